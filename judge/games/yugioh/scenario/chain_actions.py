"""The verbs `activate`, `chain` and `trigger`: each moves the Duel on to the moment that it means."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field

from judge.engine.stops import Undetermined
from judge.games.yugioh.effects.scope import whereabouts
from judge.games.yugioh.rules.accounts import account_claim
from judge.games.yugioh.rules.chain.activation import activate, asked_for, choose_activation, join_mandatory
from judge.games.yugioh.rules.chain.legality import (
    Activation,
    activations_for,
    granted_to,
    judged,
    let_pass,
    no_activation_refusal,
)
from judge.games.yugioh.rules.chain.triggers import activate_alone, join_from_hand, trigger_activations
from judge.games.yugioh.rules.continuous.modifiers import active_zone_of, effects_of
from judge.games.yugioh.rules.defaults import rely_on
from judge.games.yugioh.rules.turn import phases
from judge.games.yugioh.rules.turn.flow import advance, is_window
from judge.games.yugioh.rules.unread_text import question, require_no_stray
from judge.games.yugioh.scenario.actions import begin_action
from judge.games.yugioh.scenario.card_lookup import named_cards, own_cards
from judge.games.yugioh.state import Card, Duel, DuelOver, PendingTrigger, Refusal
from judge.games.yugioh.wording.messages import WRONG_MOMENT, illegal, most_telling, refuse, shown, tell
from judge.ruling.phrases import prose
from judge.scenario.schema import Action

_STRAYS = "trigger", "quick", "ignition"  # a trigger that was not read may have been taken for any of these


@dataclass
class _Tries:
    """What came of the windows tried so far. The card may have moved on by the time that the last one fails."""

    refusals: list[Refusal] = field(default_factory=list)
    unread: list[Activation] = field(default_factory=list)
    first: Duel | None = None  # the first of them, if an attack was under way then


def _cards(duel: Duel, action: Action) -> list[Card]:
    word = action.fields[action.verb]
    return [card for card in named_cards(duel, word) if action.by in (None, duel.table.names[card.controller])]


def _names_trigger(duel: Duel, action: Action) -> bool:
    """Whether the action can only mean a trigger, whatever its verb."""
    number = action.fields.get("effect")
    # The card may yet move, so effects that work elsewhere count too.
    pending = (
        duel.chain or duel.arrivals or any(met.listed and met.card in _cards(duel, action) for met in duel.waiting)
    )
    named = named_cards(duel, action.fields[action.verb])
    if _is_copying(duel, named):
        return False
    aims = "target" in action.fields and any(e.target for card in named for e in card.definition.own if e.number > 0)
    kinds = {
        effect.kind
        for card in named
        for effect in (*effects_of(duel, card), *card.definition.effects, *granted_to(duel, card))
        if effect.number > 0 and number in (None, effect.number) and (effect.target or effect.modes or not aims)
        if pending
        or effect.kind == "trigger"
        or active_zone_of(card) in effect.active_zones
        or not _awaits_trigger(card)
    }
    opens = any(
        (number in (None, 0) or _is_set_continuous_trap(card))
        and card.hidden
        and ("monster" not in card.printed.kinds or "pendulum" in card.printed.kinds)
        and card.place != "deck"
        for card in _cards(duel, action)
    )
    return kinds == {"trigger"} and not opens


def _is_set_continuous_trap(card: Card) -> bool:
    return card.place == "spells" and card.face_down and {"trap", "continuous"} <= card.printed.kinds


def _awaits_trigger(card: Card) -> bool:
    return any(
        effect.kind == "trigger" and active_zone_of(card) in effect.active_zones for effect in card.definition.own
    )


def _is_copying(duel: Duel, cards: list[Card]) -> bool:
    """Whether one of the cards is about to gain another's effects, one of which may be the one that is meant."""
    uids = {card.uid for card in cards}
    going = [(link.card, link.effect) for link in duel.chain] + [(m.card, m.effect) for m in duel.waiting if m.listed]
    return any(card.uid in uids and effect.do and effect.do.uses("copy_effects") for card, effect in going)


def activate_(duel: Duel, action: Action) -> None:
    if _names_trigger(duel, action):
        trigger(duel, action)
    else:
        _start_chain(duel, action)


def chain(duel: Duel, action: Action) -> None:
    if not duel.chain and _names_trigger(duel, action):
        trigger(duel, action)
        return
    at_the_summon = _Tries()
    if duel.arrivals and not duel.chain:
        if _attempt(duel, action, at_the_summon):
            return
        advance(duel)
    while not duel.chain and (duel.triggers_next or duel.heading):
        advance(duel)
    if not (duel.chain or duel.attack or duel.window):
        phases.do_duty(duel)
    if not duel.chain:
        _start_chain(duel, action, at_the_summon.refusals)
    elif not (_claims_last_link(duel, action) or _joins_from_hand(duel, action)):
        tries = _Tries()
        if not _attempt(duel, action, tries):
            _give_up(duel, action, tries)


def _claims_last_link(duel: Duel, action: Action) -> bool:
    """A mandatory effect that has joined by itself may be listed too."""
    last = duel.chain[-1]
    if last.listed or last.card.uid not in (card.uid for card in _cards(duel, action)) or not last.effect.mandatory:
        return False
    duel.chain = (*duel.chain[:-1], last._replace(action=action.number, listed=True))
    account_claim(duel, duel.chain[-1])
    return True


def _joins_from_hand(duel: Duel, action: Action) -> bool:
    """A hand trigger that was left out when the chain began is named now."""
    left_out = [met for met in duel.in_hand if _wanted(duel, action, met) and duel.live(met.card.ref)]
    if left_out:
        duel.door.commit()
        join_from_hand(duel, left_out[0]._replace(listed=action.number))
    return bool(left_out)


def _pinned(action: Action) -> str | None:
    return str(action.fields["at"]).replace("-", "_") if "at" in action.fields else None


def _start_chain(duel: Duel, action: Action, refusals: Iterable[Refusal] = ()) -> None:
    """`refusals` are those of an earlier window."""
    at, tries = _pinned(action), _Tries(list(refusals))
    try:
        if _in_a_window(duel, action, tries):
            return
    except DuelOver:
        for activation in tries.unread:  # it may have come first
            raise Undetermined(question(activation.card, activation.effect)) from None
        # The player who loses to the attack cannot have meant to act after it.
        if tries.first and all(duel.table.names[card.controller] != duel.winner for card in _cards(duel, action)):
            _give_up(tries.first.copy(), action, tries, commit=False)
        raise
    if not tries.unread and (_start_phase_trigger(duel, action) or _after_a_duty(duel, action, tries)):
        return
    begin_action(duel, action, commit=not tries.first)
    if at == "battle_end" and duel.phase == "main1" and not phases.battle_refusal(duel):
        duel.heading = duel.turn, "battle", action.number
        while advance(duel):
            pass
    if duel.phase == "battle" and not duel.timing and at in (None, "battle_end"):
        phases.end_battle_phase(duel)
        while not is_window(duel) and advance(duel):
            pass
        if _attempt(duel, action, tries):
            return
    if not tries.refusals:
        tries.refusals.append(refuse(duel, "YGO-5.7", "no_such_window", at=str(at).replace("_", "-")))
    _give_up(duel, action, tries, commit=False)


def _in_a_window(duel: Duel, action: Action, tries: _Tries) -> bool:
    """Try each window up to the next open state."""
    while True:
        if is_window(duel) and _pinned(action) in (None, duel.timing):
            if _attempt(duel, action, tries):
                return True
            if duel.attack and not tries.first:
                tries.first = duel.copy()
                duel.door.commit()  # if no later window will do, it is refused here and the battle goes on afterwards
        if not advance(duel):
            return False


def _awaits_event(duel: Duel, action: Action) -> bool:
    effects = (effect for card in named_cards(duel, action.fields[action.verb]) for effect in card.definition.own)
    return any(effect.event and effect.event.events - {"phase"} for effect in effects)


def _after_a_duty(duel: Duel, action: Action, tries: _Tries) -> bool:
    """A card that answers an event may be waiting for what this phase has still to do."""
    if not (_awaits_event(duel, action) and phases.duties(duel)):
        return False
    if not tries.first:
        tries.first = duel.copy()
        duel.door.commit()
    while phases.do_duty(duel):
        if _in_a_window(duel, action, tries):
            return True
    return False


def _activations(duel: Duel, action: Action) -> Iterator[tuple[Card, list[Activation]]]:
    return ((card, activations_for(duel, card, action.number)) for card in _cards(duel, action))


def _attempt(duel: Duel, action: Action, tries: _Tries) -> bool:
    """Activate the named card now, if that is legal."""
    offered, refusals = list(_activations(duel, action)), tries.refusals
    activations = asked_for(duel, [activation for _, activations in offered for activation in activations])
    refusals += (no_activation_refusal(duel, card) for card, activations in offered if not activations)
    verdicts = [judged(duel, activation) for activation in activations if not activation.effect.unread]
    legal = [verdict for verdict in verdicts if isinstance(verdict, Activation)]
    unread = [activation for activation in activations if activation.effect.unread]
    tries.unread += unread
    if unread and not any(activation.effect.number for activation in legal):
        legal = []  # the bare activation of a card may not be all that the action means
    refusals += (verdict for verdict in verdicts if isinstance(verdict, Refusal))
    if not activations and offered and not refusals:
        refusals.append(refuse(duel, "YGO-9.4", "no_such_effect", card=shown(offered[0][0])))
    if duel.waives(action.number):
        legal = legal or [let_pass(duel, activation) for activation in activations if not activation.effect.unread]
    if not legal:
        return False
    section = duel.door.section
    begin_action(duel, action)
    duel.door.section = section if duel.chain else ()
    activation = choose_activation(duel, legal)
    if unread:
        text = prose(
            "Action {action} means effect {number} of {card}, not one that could not be read. `effect:` says which."
        )
        duel.door.assume(
            "YGO-9.4", text.filled(action=action.number, number=activation.effect.number, card=shown(activation.card))
        )
        rely_on(
            duel,
            prose(
                "The result may depend on which effect action {action} means. Give it `effect:`.", action=action.number
            ),
        )
    if not duel.chain and duel.window is None and not duel.arrivals and activation.player != duel.player:
        tell(duel, ("YGO-8.3", "YGO-8.1"), "passes_priority", player=duel.player, routine=True)
    activate(duel, activation)
    join_mandatory(duel)
    return True


def _give_up(duel: Duel, action: Action, tries: _Tries, commit: bool = True) -> None:
    if commit:
        duel.door.commit()
    own_cards(duel, action, action.fields[action.verb])
    for activation in (
        *tries.unread,
        *asked_for(duel, [activation for _, activations in _activations(duel, action) for activation in activations]),
    ):
        if activation.effect.unread:
            raise Undetermined(question(activation.card, activation.effect))
    for card in _cards(duel, action):
        require_no_stray(duel, card, *(_STRAYS if action.verb == "trigger" else ["trigger"]))
    fault = illegal(most_telling(tries.refusals))
    fault.position = tries.first
    raise fault


def trigger(duel: Duel, action: Action) -> None:
    cards = named_cards(duel, action.fields[action.verb])
    if action.verb == "trigger" and not any(_has_trigger(duel, card) for card in cards):
        chain(duel, action) if duel.chain and _answers_activations(cards) else _start_chain(duel, action)
        return
    if duel.chain and (_claims_last_link(duel, action) or _joins_from_hand(duel, action)):
        return
    if _await_trigger(duel, action):
        return
    if action.verb == "activate" and not _names_trigger(duel, action):
        _start_chain(duel, action)  # what was pending has brought the card to where it can itself be activated
        return
    begin_action(duel, action)
    if duel.waives(action.number):
        card = own_cards(duel, action, action.fields[action.verb])[0]
        triggers = (effect for effect in card.definition.own if effect.kind == "trigger")
        activations = asked_for(duel, [Activation(card, effect, False, 0, action.number, True) for effect in triggers])
        activate(duel, choose_activation(duel, activations))
    elif not _at_battle_end(duel, action):
        _explain_no_trigger(duel, action)


def _has_trigger(duel: Duel, card: Card) -> bool:
    lying_ready = card.place in ("hand", "spells") and card.hidden and "monster" not in card.printed.kinds
    gains = card.place == "limbo" or card.definition.in_extra_deck
    effects = (*effects_of(duel, card), *(e for m in duel.cards if gains for e in m.definition.effects if e.inherited))
    return any(effect.kind == "trigger" and not (lying_ready and "field" in effect.active_zones) for effect in effects)


def _answers_activations(cards: list[Card]) -> bool:
    return any(effect.event and "activated" in effect.event.events for card in cards for effect in card.definition.own)


def _await_trigger(duel: Duel, action: Action) -> bool:
    """Pass until the named trigger is met. False if an open state comes first."""
    fault = None
    try:
        while True:
            if refusal := _premature(duel, action):
                if fault is None:
                    fault = illegal(refusal)
                    fault.position = duel.copy()
            elif _list_waiting(duel, action) or _start_phase_trigger(duel, action):
                return True
            if not (advance(duel) or (_awaits_event(duel, action) and phases.do_duty(duel))):
                break
    except DuelOver:
        if fault is None:
            raise
    if fault:
        if duel.winner is None and _at_battle_end(duel, action):
            return True
        raise fault
    return False


def _premature(duel: Duel, action: Action) -> Refusal | None:
    """Why no trigger that the action names now can be used, if the battle may yet meet another of the card's."""
    mets = _waiting(duel, action) if duel.attack and "effect" not in action.fields else []
    numbers = {met.effect.number for met in mets}
    others = (e for met in mets for e in effects_of(duel, met.card) if e.kind == "trigger" and e.number not in numbers)
    if not any(others):
        return None
    activations = [trigger_activations(duel, met._replace(listed=action.number)) for met in mets]
    refusals = [each for each in activations if isinstance(each, Refusal)]
    return most_telling(refusals) if len(refusals) == len(activations) else None


def _at_battle_end(duel: Duel, action: Action) -> bool:
    """Go on to the Battle Phase's End Step, and pass until the named trigger is met."""
    if duel.phase != "battle" or duel.timing:
        return False
    phases.end_battle_phase(duel, _cards(duel, action))
    return _await_trigger(duel, action)


def _waiting(duel: Duel, action: Action) -> list[PendingTrigger]:
    return [met for met in duel.waiting if _wanted(duel, action, met)] if duel.triggers_next and not duel.chain else []


def _wanted(duel: Duel, action: Action, met: PendingTrigger) -> bool:
    """While the turn is passing, only a mandatory trigger can still be meant."""
    named = action.fields[action.verb] in (met.card.label, met.card.definition.name)
    by = action.by in (None, duel.table.names[met.card.controller])
    in_time = (met.effect.mandatory or duel.heading is None) and _pinned(action) in (None, duel.timing)
    return named and by and in_time and not met.listed and action.fields.get("effect") in (None, met.effect.number)


def _usable(duel: Duel, action: Action, mets: list[PendingTrigger]) -> PendingTrigger:
    """The first of these triggers that can be activated as the action says. Raises Illegal if none can."""
    begin_action(duel, action)
    refusals = []
    for met in sorted(mets, key=lambda met: ("target" in action.fields) != _targets(met)):
        activations = trigger_activations(duel, met._replace(listed=action.number))
        if not isinstance(activations, Refusal):
            if met.effect.mandatory:  # it needs no action, so the action may well mean another
                _require_no_other(duel, action, met)
            return met
        refusals.append(activations)
    _require_no_other(duel, action, mets[0])
    raise illegal(most_telling(refusals))


def _require_no_other(duel: Duel, action: Action, met: PendingTrigger) -> None:
    if "effect" not in action.fields:
        require_no_stray(duel, met.card, *_STRAYS)


def _targets(met: PendingTrigger) -> bool:
    return any(effect.target for effect in (met.effect, *met.effect.modes))


def _list_waiting(duel: Duel, action: Action) -> bool:
    if mets := _waiting(duel, action):
        chosen = _usable(duel, action, mets)
        duel.waiting = tuple(met._replace(listed=action.number) if met is chosen else met for met in duel.waiting)
    return bool(mets)


def _start_phase_trigger(duel: Duel, action: Action) -> bool:
    if duel.chain or duel.triggers_next or duel.arrivals or duel.timing:
        return False
    mets = [
        met for card in _cards(duel, action) for met in phases.phase_triggers(duel, card) if _wanted(duel, action, met)
    ]
    if mets:
        activate_alone(duel, _usable(duel, action, mets)._replace(listed=action.number))
    return bool(mets)


def _explain_no_trigger(duel: Duel, action: Action) -> None:
    word = action.fields[action.verb]
    uids = {card.uid for card in named_cards(duel, word)}
    for card in named_cards(duel, word):
        require_no_stray(duel, card, *_STRAYS)
    if "at" in action.fields:
        card = named_cards(duel, word)[0]
        flips = any(effect.event and "flipped" in effect.event.events for effect in card.definition.own)
        cited = ("YGO-5.7", "YGO-5.10" if flips else "YGO-5.16")
        raise illegal(refuse(duel, cited, "not_at_that_timing", card=shown(card), at=action.fields["at"]))
    lost = [refusal for (uid, _), refusal in duel.narration.lost if uid in uids]
    if lost:
        raise illegal(lost[-1])
    card = own_cards(duel, action, word)[0]
    phased = [e for e in effects_of(duel, card) if e.kind == "trigger" and e.event and "phase" in e.event.events]
    if phased and not any(active_zone_of(card) in effect.active_zones for effect in phased):
        place = whereabouts(card.place)
        raise illegal(refuse(duel, ("YGO-8.15", "YGO-9.5"), "trigger_elsewhere", card=shown(card), place=place))
    if test := next((effect.event for effect in phased), None):
        spent = any(use[:2] == ("phase", card.ref) and use[3] == duel.phase for use in duel.used)
        kind = "phase_trigger_spent" if spent else "not_its_phase"
        raise illegal(refuse(duel, ("YGO-2.3", "YGO-8.15"), kind, card=card, needs=test))
    negated = any(event.negated and event.kind == "summoned" for event in duel.history)
    rules = ("YGO-8.4", "YGO-4.5" if card.face_down else "YGO-8.14", *(["YGO-8.17"] if negated else []))
    tests = [effect.event for effect in card.definition.own if effect.kind == "trigger" and effect.event]
    kind, needs = ("needs_event", tests[0]) if len(tests) == 1 else ("trigger_not_met", None)
    raise illegal(refuse(duel, rules, kind, WRONG_MOMENT, duel.narration.last_on(card.uid), card=card, needs=needs))
