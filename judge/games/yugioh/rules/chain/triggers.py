"""Puts the waiting triggers on a chain, in the order that the precedence graph gives."""

from __future__ import annotations

from collections.abc import Hashable
from contextlib import suppress
from functools import partial
from itertools import pairwise, product
from operator import attrgetter

from judge.engine.door import Option, Statement
from judge.engine.precedence import Queue
from judge.engine.stops import Undetermined
from judge.games.yugioh.effects.model import about_itself
from judge.games.yugioh.effects.nodes import Node, kept_node
from judge.games.yugioh.effects.scope import Scope
from judge.games.yugioh.rules.chain.activation import activate, asked_for, choose_activation, join_mandatory
from judge.games.yugioh.rules.chain.events import fell_in_battle, lose, notice
from judge.games.yugioh.rules.chain.legality import (
    Activation,
    card_refusal,
    damage_step_refusal,
    drafted,
    effect_refusal,
    with_modes,
)
from judge.games.yugioh.rules.chain.limits import phase_key
from judge.games.yugioh.rules.chain.picks import likeness
from judge.games.yugioh.rules.continuous.modifiers import active_zone_of
from judge.games.yugioh.rules.continuous.state_checks import stop_loop
from judge.games.yugioh.rules.defaults import is_otherwise
from judge.games.yugioh.rules.editions import uncertain_in_tcg, under_master_rule_4
from judge.games.yugioh.rules.unread_text import question, require_usable
from judge.games.yugioh.state import Card, Duel, Event, Link, PendingTrigger, Refusal
from judge.games.yugioh.terms import FIELD
from judge.games.yugioh.wording.messages import NEVER, illegal, mention, most_telling, phrase, refuse, shown, tell
from judge.ruling.phrases import prose

MOST_UNPROMPTED_CHAINS = 300


def collect_triggers(duel: Duel) -> None:
    """A chain, a Summon or a step of the turn is over. Find out which triggers may follow it."""
    duel.triggers_next, duel.window, duel.narration.cause = True, None, 0
    for uid in duel.cache.notable if duel.recent else ():
        card = duel.cards[uid]
        if not card.definition.awaits:
            continue
        for effect in card.definition.own if card.place == "hand" else ():
            if (
                effect.kind == "trigger"
                and "hand" in effect.active_zones
                and effect.event
                and not about_itself(effect.event)
            ):
                notice(duel, card, effect, duel.recent)
        if card.stamp > duel.recent[0].stamp and card.place != "hand":
            _tell_if_late(duel, card)
    waiting, duel.waiting = duel.waiting, ()
    for met in waiting:
        if refusal := _lapsed(duel, met):
            lose(duel, duel.cards[met.card.uid], refusal, decisive=met.card.place != "hand")
        else:
            if (now := duel.live(met.card.ref)) and now.controller != met.card.controller:
                met = met._replace(card=now)  # it is its new controller's to activate
            last = tuple(event for event in met.events if event.moment == duel.moment)
            duel.waiting += (met._replace(events=last) if last and _can_miss(met) else met,)


def _can_miss(met: PendingTrigger) -> bool:
    return met.effect.can_miss and not met.effect.mandatory and not _is_battle_phase_trigger(met)


def _tell_if_late(duel: Duel, card: Card) -> None:
    """The card has only just arrived. Say so if it would have been triggered, had it come sooner."""
    if any(met.card.ref == card.ref for met in duel.waiting):
        return
    for effect in card.definition.own:
        if effect.kind == "trigger" and (test := effect.event) and active_zone_of(card) in effect.active_zones:
            scope, earlier = (
                Scope(duel, card.controller, card, effect),
                (e for e in duel.recent if e.stamp < card.stamp),
            )
            with suppress(Undetermined):
                if not about_itself(test) and (event := next((e for e in earlier if scope.matches(test, e)), None)):
                    lose(
                        duel, card, refuse(duel, "YGO-8.14", "arrived_late", after=event.step, card=card), decisive=True
                    )


def _lapsed(duel: Duel, met: PendingTrigger) -> Refusal | None:
    card, now, event = shown(met.card), duel.live(met.card.ref), met.events[-1]
    if all(_was_negated(duel, each) for each in met.events):
        text = prose("the activation that {card} would answer was negated", card=card)
        return Refusal(("YGO-9.19", "YGO-9.52"), text, causes=(event.step,))
    if now is None:
        moved = duel.cards[met.card.uid]
        if met.card.place == "hand" or moved.place == "deck" or not under_master_rule_4(duel, "YGO-8.12"):
            return refuse(duel, "YGO-8.12", "trigger_moved", after=duel.narration.last_on(moved.uid), card=card)
    elif now.face_down and now.place in FIELD and not met.card.face_down:
        uncertain_in_tcg(duel, "YGO-8.13")
        return refuse(duel, ("YGO-8.13", "YGO-4.5"), "trigger_hidden", after=duel.narration.last_on(now.uid), card=card)
    if _can_miss(met) and event.moment != duel.moment and not met.doubt:
        return _missed(duel, met.card, event)
    return None


def _was_negated(duel: Duel, event: Event) -> bool:
    link = event.link if event.kind == "activated" else None
    return link is not None and any(e.negated and e.link and e.link.step == link.step for e in duel.history)


def _missed(duel: Duel, card: Card, event: Event) -> Refusal:
    """A missed timing, with what came after the trigger's event."""
    later = [each for each in duel.recent if each.moment > event.moment]
    link = next((each for each in reversed(later) if each.kind == "resolved"), None)
    why = next((why for why in ("cost", "material") if why in event.cause.why), "later")
    if link and link.card and why == "later":
        why = "link" if link.step > event.step else "part"
    values = {"card": shown(card), "source": link and link.card and shown(link.card)}
    causes = event.step, max((each.step for each in later), default=0)
    return Refusal("YGO-8.10", phrase(duel, f"missed_{why}", **values), causes=causes)


def trigger_activations(duel: Duel, met: PendingTrigger) -> list[Activation] | Refusal:
    """The ways in which a waiting trigger can be activated now."""
    card = duel.live(met.card.ref) or met.card
    if met.doubt:
        raise Undetermined(met.doubt)
    if met.effect.unread:
        raise Undetermined(question(card, met.effect))
    require_usable(card)
    action = met.listed or met.events[-1].action or duel.action
    bids = (Activation(card, met.effect, False, 0, action, bool(met.listed), events) for events in _answerable(met))
    activations = asked_for(duel, [activation for bid in bids for activation in with_modes(bid)])
    refusals = [_refusal(duel, activation) for activation in activations]
    legal = [activation for activation, refusal in zip(activations, refusals, strict=True) if not refusal]
    return legal or most_telling(
        [*filter(None, refusals), refuse(duel, "YGO-9.4", "no_such_effect", 0, card=shown(card))]
    )


def _answerable(met: PendingTrigger) -> list[tuple[Event, ...]]:
    """An optional trigger that goes by an amount answers one of the amounts that met it (Q&A 21594)."""
    amounts = dict.fromkeys(event.amount for event in met.events)
    if len(amounts) < 2 or met.effect.mandatory or not any(a.uses("event_amount") for a in met.effect.actions()):
        return [met.events]
    return [tuple(event for event in met.events if event.amount == amount) for amount in amounts]


def _refusal(duel: Duel, activation: Activation) -> Refusal | None:
    link = drafted(duel, activation)
    if _summons_itself(link) and any(
        _summons_itself(other) for other in duel.chain if other.player == activation.player
    ):
        uncertain_in_tcg(duel, "YGO-8.8")
        return refuse(duel, "YGO-8.8", "second_hand_trigger", card=shown(activation.card), player=activation.player)
    return card_refusal(duel, activation) or damage_step_refusal(duel, link) or effect_refusal(duel, link)


def _summons_itself(link: Link) -> bool:
    """Whether it could do so from the hand, even if it is activated in the GY (Q&A 24006)."""
    effect = link.effect
    if (
        (link.before.place != "hand" and "hand" not in effect.active_zones)
        or effect.mandatory
        or effect.kind != "trigger"
    ):
        return False
    summons = (node for action in effect.actions() for node in action.walk() if node.op == "special_summon")
    return any(part.op == "this" for node in summons for part in node.args[0].walk())


def _is_private(duel: Duel, met: PendingTrigger) -> bool:
    """Whether it is one of the hand triggers that the regions order differently."""
    card, event = met.card, met.effect.event
    returned = card.was is not None and card.was.place in FIELD and event is not None and about_itself(event)
    revealed = any(s.bound == card.ref and s.node == kept_node("flag", "revealed") for s in duel.lingering)
    return card.place == "hand" and not (met.effect.mandatory or returned or revealed)


def goes_with_fast_effects(duel: Duel, met: PendingTrigger) -> bool:
    if _is_private(duel, met):
        duel.door.consult("YGO-8.7")
    return _is_private(duel, met) and duel.table.region == "ocg"


def _groups(duel: Duel, going: list[PendingTrigger]) -> list[int]:
    """Each one's place among the four groups of YGO-8.5, or after them under YGO-8.7."""
    usual = [2 * (not met.effect.mandatory) + (met.card.controller != duel.player) for met in going]
    late = [len(going) > 1 and _is_private(duel, met) for met in going]
    # They start with the player who did not add the last link.
    last = max((group for group, waits in zip(usual, late, strict=True) if not waits), default=1)
    ocg = [4 + (group % 2 == last % 2) if waits else group for group, waits in zip(usual, late, strict=True)]
    if _ranks(ocg) != _ranks(usual):
        duel.door.consult("YGO-8.7")
    return ocg if duel.table.region == "ocg" else usual


def _ranks(groups: list[int]) -> list[int]:
    return list(map(sorted(set(groups)).index, groups))


def chain_triggers(duel: Duel) -> None:
    """Activate the mandatory triggers and those that the file lists. Then fast effects have their window."""
    waiting, duel.waiting, duel.triggers_next, duel.narration.cause = duel.waiting, (), False, 0
    duel.window = tuple([event for event in duel.recent if event.kind not in ("activated", "targeted")])
    duel.recent, duel.latest = (), duel.moment
    going = []
    for met in _one_at_a_time(duel, waiting) if len(waiting) > 1 else waiting:
        if met.listed or met.effect.mandatory:
            going += _occurrences(duel, met)
        elif not met.doubt:
            refusal = refuse(duel, ("YGO-8.4", "YGO-8.6"), "trigger_declined", after=met.events[-1].step, card=met.card)
            if _is_private(duel, met) and duel.table.region == "ocg":
                duel.narration.lost += ((met.card.ref, refusal),)  # it may yet follow a fast effect, so nothing is told
            else:
                lose(duel, met.card, refusal, routine=met.card.place == "hand")
            duel.in_hand += (met,) if _is_private(duel, met) else ()
    if going:
        _watch_for_loop(duel, going)
        queue = _ordered(duel, going)
        for key, met in queue.drain(partial(_first, duel)):
            _activate(duel, met, key, len(going))
    if len(duel.chain) > 1:
        cards, steps = [shown(link.card) for link in duel.chain], [link.step for link in duel.chain]
        duel.narration.cause = 0
        tell(duel, ("YGO-8.5", "YGO-8.4"), "triggers_ordered", steps, cards=cards, decisive=True)
    if duel.chain:
        duel.triggers_next = False
        join_mandatory(duel, after_triggers=True)


def _is_battle_phase_trigger(met: PendingTrigger) -> bool:
    return met.events[-1].kind == "timing" and met.events[-1].detail in ("battle_start", "battle_end")


def _one_at_a_time(duel: Duel, waiting: tuple[PendingTrigger, ...]) -> list[PendingTrigger]:
    """Of the triggers that are set for the Battle Phase's start or end, all but one wait for a later chain."""
    timed = list(filter(_is_battle_phase_trigger, waiting))
    due = [met for met in timed if met.listed or met.effect.mandatory]
    if len(timed) < 2 or not due:
        return list(waiting)
    listed = sorted((met for met in due if met.listed), key=attrgetter("listed"))
    ours = [met for met in due if met.card.controller == duel.player]
    first = listed[0] if listed else _first(duel, [("", met) for met in ours or due])[1]
    duel.waiting, duel.triggers_next = tuple(met for met in timed if met is not first), True
    return [met for met in waiting if met is first or met not in timed]


def _occurrences(duel: Duel, met: PendingTrigger) -> list[PendingTrigger]:
    """Some mandatory triggers activate for each time that their event happened, and their text does not tell."""
    moments, name = sorted({event.moment for event in met.events}), shown(met.card)
    if not met.effect.mandatory or len(moments) < 2:
        return [met]
    repeats = dict(duel.gaps.repeating).get(met.card.uid)
    if repeats is None:
        text = prose(
            "{name} activates once, although its event happened {count} times before the chain.",
            name=name,
            count=len(moments),
        )
        duel.door.assume("YGO-8.4", text)
        asked = prose(
            "The result depends on whether {name} activates for each time that its event happened, or only once.",
            name=name,
        )
        repeats = is_otherwise(
            duel, prose("{asked} See its rulings, and give it `repeats: true` or `false`.", asked=asked), strict=True
        )
    if not repeats:
        return [met]
    each = [met._replace(events=tuple(e for e in met.events if e.moment == moment)) for moment in moments]
    return [each[0], *(later._replace(listed=0) for later in each[1:])]


def join_from_hand(duel: Duel, met: PendingTrigger) -> None:
    """A hand trigger is added to a chain that already holds a fast effect. Raises Illegal where it cannot be."""
    last, card = duel.chain[-1], shown(met.card)
    if not goes_with_fast_effects(duel, met):
        raise illegal(refuse(duel, ("YGO-8.7", "YGO-8.6"), "trigger_too_late", after=last.step, card=card))
    if last.speed == 3:
        values = {"card": card, "speed": 1, "last": shown(last.card), "needed": 3}
        raise illegal(refuse(duel, ("YGO-7.3", "YGO-8.7"), "too_slow", NEVER, last.step, **values))
    duel.in_hand = tuple(other for other in duel.in_hand if other.card.ref != met.card.ref)
    _activate(duel, met, "", len(duel.chain) + 1)
    join_mandatory(duel)


def _ordered(duel: Duel, going: list[PendingTrigger]) -> Queue[tuple[str, PendingTrigger]]:
    queue: Queue[tuple[str, PendingTrigger]] = Queue(
        duel.door, prose("Chain {chain} is built", chain=duel.narration.chains + 1)
    )
    groups: dict[int, list[tuple[str, PendingTrigger]]] = {}
    for index, (met, place) in enumerate(zip(going, _groups(duel, going), strict=True)):
        key = f"trigger {duel.door.last}.{index}"
        queue.add(key, (key, met), shown(met.card))
        groups.setdefault(place, []).append((key, met))
    for earlier, later in pairwise(sorted(groups)):
        for (before, _), (after, _) in product(groups[earlier], groups[later]):
            queue.require(before, after, "YGO-8.7" if later >= 4 else "YGO-8.5")
    for group in groups.values():
        listed = sorted((met.listed, key) for key, met in group if met.listed)
        for (_, before), (_, after) in pairwise(listed):
            queue.require(before, after, "YGO-8.5")
    return queue


def _first(duel: Duel, ready: list[tuple[str, PendingTrigger]]) -> tuple[str, PendingTrigger]:
    options = [
        Option(
            item,
            mention(met.card),
            (met.card.definition.name,),
            (likeness(duel, met.card), met.effect.number, met.listed),
        )
        for item in ready
        for met in item[1:]
    ]
    return duel.door.pick(
        prose("which trigger is Chain Link {link}", link=len(duel.chain) + 1),
        options,
        Statement(0, "trigger"),
        "YGO-8.5",
    )


def _activate(duel: Duel, met: PendingTrigger, key: str, together: int) -> None:
    activations = trigger_activations(duel, met)
    if isinstance(activations, Refusal):
        if met.listed:
            raise illegal(activations, met.listed)
        duel.narration.cause = met.events[-1].step
        lose(duel, met.card, activations, routine=activations.reason.kind == "condition_unmet")
        return
    activate(duel, choose_activation(duel, activations), _placing(duel, met, together), key)


def _placing(duel: Duel, met: PendingTrigger, together: int) -> tuple[str, ...]:
    """The rules that let the trigger activate, and gave it its link."""
    event, card = met.events[-1], met.card
    rules = ["YGO-8.15", "YGO-2.3"] if event.kind == "phase" else ["YGO-8.4"]
    if together > 1:
        rules = ["YGO-8.5"]
    elif _is_battle_phase_trigger(met):
        rules.append("YGO-8.19")
    if card.place == "hand" and not met.effect.mandatory and (together > 1 or duel.table.region == "ocg"):
        rules.append("YGO-8.7")
    if event.kind == "flipped":
        rules.append("YGO-5.10" if duel.in_damage_step else "YGO-4.8")
    elif event.kind != "phase" and (event.moment < duel.latest or _after_negation(duel, met)):
        rules.append("YGO-8.11")
    if event.kind == "move" and "battle" in event.cause.why and met.effect.event and _names_doer(met.effect.event):
        rules.append("YGO-9.36")
    if met.effect.event and met.effect.event.uses("leaves_field"):
        rules.append("YGO-3.10")
    if card.place == "hand" and card.stamp > event.stamp:
        rules.append("YGO-8.14")
    if event.kind == "timing" and fell_in_battle(duel, card):
        rules.append("YGO-5.20")
    if duel.live(card.ref) is None:
        rules.append("YGO-8.12")
    if card.place == "extra" and card.face_down:
        rules.append("YGO-8.13")
    return tuple(rules)


def _after_negation(duel: Duel, met: PendingTrigger) -> bool:
    """Whether it has kept the timing only because the link below was negated."""
    return met.effect.can_miss and any(e.kind == "negated" and e.detail == "activation" for e in duel.window or ())


def _names_doer(test: Node) -> bool:
    return test.uses("by")


def activate_alone(duel: Duel, met: PendingTrigger) -> None:
    """A trigger that is set for a phase starts a chain of its own."""
    duel.used += (phase_key(duel, met.card, met.effect),)
    duel.window = ()
    _activate(duel, met, "", 1)
    if duel.chain:
        join_mandatory(duel)


def _watch_for_loop(duel: Duel, going: list[PendingTrigger]) -> None:
    if any(met.listed for met in going):
        return
    lying = tuple((card.place, card.controller, card.position, card.counters) for card in duel.cards)
    position: Hashable = (duel.lp, lying, tuple((met.card.uid, met.effect.number) for met in going), duel.used)
    seen = [index for index, (earlier, _) in enumerate(duel.unprompted) if earlier == position]
    if seen or len(duel.unprompted) > MOST_UNPROMPTED_CHAINS:
        stop_loop(duel, [name for _, name in duel.unprompted[seen[0] if seen else -10 :]])
    duel.unprompted += tuple((position, met.card.definition.name) for met in going)


def pass_window(duel: Duel) -> None:
    if duel.window:
        duel.narration.cause = 0
        tell(duel, ("YGO-8.2", "YGO-8.6"), "no_response_made", [duel.window[-1].step], routine=True)
    duel.window, duel.in_hand = None, ()
