"""Records what happens, and finds the triggers and the chainless effects that it sets off."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from functools import partial

from judge.games.yugioh.effects.model import DOUBTFUL, Effect, about_itself
from judge.games.yugioh.effects.nodes import Node, kept_node
from judge.games.yugioh.effects.scope import Hidden, Scope
from judge.games.yugioh.rules.continuous.characteristics import frozen
from judge.games.yugioh.rules.continuous.lapses import tell_unhindered
from judge.games.yugioh.rules.continuous.modifiers import active_zone_of, covers, effects_of, in_force
from judge.games.yugioh.rules.editions import uncertain_in_tcg, under_master_rule_4
from judge.games.yugioh.rules.unread_text import doubt_events
from judge.games.yugioh.state import Card, Duel, Event, Link, Modifier, PendingTrigger, Refusal
from judge.games.yugioh.terms import FIELD
from judge.games.yugioh.wording.messages import refuse, tell_refusal
from judge.ruling.phrases import Text

CARDS_PER_STEP = 20  # looking through so many cards for triggers costs about as much as a step
_RECORDED = ("attack", "summoned")
REACTIONS = ("whenever", "once")


def reactions_of(duel: Duel, cards: Iterable[Card]) -> list[Modifier]:
    """The chainless effects of cards that are about to move. They still see that move."""
    if duel.cache.concerns.isdisjoint(REACTIONS):
        return []
    uids = {card.uid for card in cards}
    return [modifier for modifier in in_force(duel, *REACTIONS) if modifier.effect and modifier.source.uid in uids]


def emit(duel: Duel, events: Iterable[Event], parting: Sequence[Modifier] = ()) -> None:
    """These events have just happened, all at once."""
    stamped: tuple[Event, ...] = ()
    kinds, cause, concerns = set(), duel.narration.cause, duel.cache.concerns
    for event in events:
        step = event.step or cause
        stamped += (
            event._replace(step=step, moment=duel.moment, stamp=duel.clock, phase=duel.phase, action=duel.action),
        )
        kinds.add(event.kind)
    if duel.narration.lapses:
        tell_unhindered(duel, stamped)
    duel.recent += stamped
    duel.history += stamped if kinds.isdisjoint(_RECORDED) else tuple(map(partial(_as_it_looked, duel), stamped))
    if DOUBTFUL in concerns:
        doubt_events(duel, stamped)
    for modifier in parting:
        _react(duel, modifier, list(filter(partial(_is_about, modifier.source), stamped)))
    for modifier in () if concerns.isdisjoint(REACTIONS) else in_force(duel, *REACTIONS):
        _react(duel, modifier, stamped)
    duel.door.findings.work += len(duel.cache.notable) // CARDS_PER_STEP
    for uid in () if kinds.isdisjoint(concerns) else duel.cache.notable:
        card = duel.cards[uid]
        if kinds.isdisjoint(card.definition.awaits) and not (card.gained or card.materials):
            continue
        for effect in effects_of(duel, card):
            if effect.kind == "trigger" and effect.event and not kinds.isdisjoint(effect.event.events):
                notice(duel, card, effect, stamped)


def _is_about(card: Card, event: Event) -> bool:
    return event.card is not None and event.card.uid == card.uid


def _as_it_looked(duel: Duel, event: Event) -> Event:
    """What attacked or was Summoned is judged, for the rest of the turn, by what it was at that time."""
    return event._replace(card=frozen(duel, event.card)) if event.card and event.kind in _RECORDED else event


def notice_as_arrived(duel: Duel, cards: Sequence[Card]) -> None:
    """These monsters were changed as they were Summoned. Find the triggers that they meet as they now are."""
    now = {card.ref: duel.cards[card.uid] for card in cards}
    summons = (event for event in duel.recent if event.kind == "summoned" and event.moment == duel.moment)
    events = [event._replace(card=now[event.card.ref]) for event in summons if event.card and event.card.ref in now]
    for card in map(duel.cards.__getitem__, duel.cache.notable if events else ()):
        for effect in effects_of(duel, card) if all(met.card.ref != card.ref for met in duel.waiting) else ():
            if effect.kind == "trigger" and effect.event and "summoned" in effect.event.events:
                notice(duel, card, effect, events)


def _react(duel: Duel, modifier: Modifier, events: Sequence[Event]) -> None:
    scope = Scope.of_modifier(duel, modifier)
    met = tuple([e for e in events if scope.matches(modifier.node.args[0], e) and _concerns(duel, modifier, e)])
    if met:
        duel.due += ((modifier, met),)
        if modifier.node.op == "once":
            duel.linger(other for other in duel.lingering if other is not modifier)


def _missed_activation(duel: Duel, card: Card, event: Event) -> bool:
    """A card on the field answers a link's resolving only if it was already there when the link was activated."""
    if event.kind != "resolved" or card.place not in FIELD or event.link is None:
        return False
    return as_at_activation(duel, card, event.link) is None


def as_at_activation(duel: Duel, card: Card, link: Link) -> Card | None:
    """The card as it lay at the activation, before any change of control (Q&A 11752). None if it came later."""
    for event in reversed(duel.history):
        if event.kind == "control" and event.other and event.other.ref == card.ref:
            card = event.other
        elif event.kind == "activated" and event.link and event.link.number == link.number:
            return card if card.stamp <= event.stamp else None
    return card


def _concerns(duel: Duel, modifier: Modifier, event: Event) -> bool:
    if modifier.effect and _missed_activation(duel, duel.last_known(modifier.source), event):
        return False
    if event.card is None:
        return not modifier.bound or duel.live(modifier.bound) is not None
    return covers(duel, modifier, event.card.was if event.kind == "move" and event.card.was else event.card)


def notice(duel: Duel, card: Card, effect: Effect, events: Sequence[Event]) -> None:
    """Put a trigger among the waiting ones, if its card is in place and one of the events is its own."""
    test, post = effect.event, active_zone_of(card)
    follows = "anywhere" in effect.active_zones and card.place not in ("material", "limbo", "gone")
    follows = follows or (fell_in_battle(duel, card) and _strikes_back(effect))
    if test is None or not (follows or post in effect.active_zones) or "activating" in card.marks:
        return
    scope = Scope(duel, card.controller, card, effect)
    doubt: Text = ""
    strikes = duel.timing == "damage_end" and _strikes_back(effect) and not effect.unread
    if strikes and not scope.sift(kept_node("foe"))[0]:
        return  # the battle has destroyed that monster already
    try:
        met = tuple(
            event for event in events if scope.matches(test, event) and not _missed_activation(duel, card, event)
        )
    except Hidden as hidden:
        if effect.mandatory:
            raise
        met, doubt = tuple(events), hidden.question
    if not met:
        _near_miss(scope, test, events)
    elif (_asks_to_be_there(effect) and _came_with(card, test, (*_just_done(duel), *events))) or (
        post in effect.active_zones and _fell_beside(card, met) and _came_with(card, test, events)
    ):
        lose(duel, card, refuse(duel, "YGO-8.14", "arrived_late", after=met[-1].step, card=card), decisive=True)
    elif post in effect.active_zones or _may_act_from(duel, card, met[-1]):
        _wait(duel, PendingTrigger(card, effect, met, doubt=doubt))


def fell_in_battle(duel: Duel, card: Card) -> bool:
    """Whether the card has just been destroyed by the battle whose Damage Step is ending."""
    attack = duel.attack
    if attack is None or duel.timing != "damage_end" or card.place == "gone" or "battle" not in card.cause.why:
        return False
    return card.was is not None and card.was.ref in (attack.attacker, attack.target)


def _strikes_back(effect: Effect) -> bool:
    """Whether it must act, as the Damage Step ends, on the monster that its card battled."""
    ends = effect.mandatory and effect.event == kept_node("reaches", "damage_end")
    return ends and (effect.unread or (effect.do is not None and effect.do.uses("foe") and not effect.do.uses("this")))


def _just_done(duel: Duel) -> list[Event]:
    """What earlier parts of the resolving effect did at this same moment, other than using up materials."""
    moves = (event for event in duel.recent if event.kind == "move" and event.moment == duel.moment)
    return [event for event in moves if "effect" in event.cause.why and "material" not in event.cause.why]


def _came_with(card: Card, test: Node, events: Sequence[Event]) -> bool:
    """Whether the card reached the field or the GY only as these events, which need not be about it, happened."""
    if card.place == "hand" or any(map(about_itself, test.args if test.op == "or" else (test,))):
        return False
    return any(event.kind in ("move", "summoned") and event.card and event.card.ref == card.ref for event in events)


def _fell_beside(card: Card, met: Sequence[Event]) -> bool:
    """A trigger in the GY does not see the moves of other cards that leave along with its own (Q&A 6502, 15578)."""
    return card.place == "gy" and all(e.kind == "move" and e.card and e.card.uid != card.uid for e in met)


def _asks_to_be_there(effect: Effect) -> bool:
    """A condition such as "while this card is in your GY" is about the time of the event as well."""
    facts = effect.provided.conjuncts() if effect.provided else ()
    either_place = {"field", "gy"} <= effect.active_zones  # moving from one to the other is being in neither
    return either_place or any(fact.op == "exists" and about_itself(fact.args[0]) for fact in facts)


def _wait(duel: Duel, met: PendingTrigger) -> None:
    for index, other in enumerate(duel.waiting):
        if other.card.ref == met.card.ref and other.effect.number == met.effect.number:
            merged = other._replace(events=other.events + tuple(e for e in met.events if e not in other.events))
            duel.waiting = (*duel.waiting[:index], merged, *duel.waiting[index + 1 :])
            return
    duel.waiting += (met,)


def _may_act_from(duel: Duel, card: Card, event: Event) -> bool:
    if not (card.face_down or card.place == "deck"):
        return True
    if card.place == "extra" and under_master_rule_4(duel, "YGO-8.13"):
        return True
    uncertain_in_tcg(duel, "YGO-8.13")
    lose(duel, card, refuse(duel, "YGO-8.13", "trigger_hidden", after=event.step, card=card.was or card), decisive=True)
    return False


def lose(duel: Duel, card: Card, refusal: Refusal, **flags: bool) -> None:
    """A trigger cannot activate. The reason is kept, in case an action names it."""
    flags.setdefault("private", card.place == "hand" and not (card.was and not card.was.hidden))
    step = tell_refusal(duel, refusal, "trigger_lost", **flags)
    duel.narration.lost += ((card.ref, refusal._replace(causes=(step,))),)


def _near_miss(scope: Scope, test: Node, events: Sequence[Event]) -> None:
    """A card has moved in a way that resembles its trigger: say what was lacking."""
    duel, card = scope.duel, scope.source
    event = next((e for e in events if e.kind == "move" and e.card and e.card.uid == card.uid), None)
    if event is None or not about_itself(test) or not card.was:
        return
    parts = [part for part in test.conjuncts() if part.op != "this"]
    failed = [part for part in parts if not scope.matches(part, event)]
    diverted = "diverted" in event.cause.why and any(part.op == "sent" for part in failed)
    if len(failed) != 1 or not (diverted or len(parts) > 1) or (card.hidden and card.was.hidden):
        return
    origin = {"material": "YGO-10.15", "limbo": "YGO-8.17" if "monster" in card.printed.kinds else "YGO-9.19"}
    ops, why = {node.op for node in failed[0].walk()}, event.cause.why
    if diverted:
        rule, kind = "YGO-9.30", "unmet_diverted"
    elif "was" in ops and card.was.place in origin:
        rule, kind = origin[card.was.place], f"unmet_{card.was.place}"
    elif "by_effect" in ops and why & {"cost", "battle"}:
        rule, kind = ("YGO-9.7", "unmet_cost") if "cost" in why else ("YGO-9.36", "unmet_battle")
    else:
        rule, kind = "YGO-9.36" if "battle" in why else "YGO-9.4", "trigger_unmet"
    lose(
        duel, card, refuse(duel, rule, kind, after=event.step, card=card, needs=test), decisive=kind != "trigger_unmet"
    )
