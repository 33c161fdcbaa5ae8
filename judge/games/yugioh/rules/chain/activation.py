"""Adds a link to the chain: places the card, pays the cost and fixes the targets."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Sequence
from itertools import permutations

from judge.engine.door import Option, Statement
from judge.engine.precedence import Queue
from judge.engine.stops import Undetermined
from judge.games.yugioh.effects.model import LASTING_KINDS
from judge.games.yugioh.effects.scope import PLACE_NAMES, Scope
from judge.games.yugioh.rules.accounts import account_activation, tell_readings, unused_by
from judge.games.yugioh.rules.chain.announcements import tell_activation, tell_allowed
from judge.games.yugioh.rules.chain.copies import COPIED_TARGET, aim_copies
from judge.games.yugioh.rules.chain.costs import cost_range, fix_targets, pay, targets_refusal
from judge.games.yugioh.rules.chain.events import emit
from judge.games.yugioh.rules.chain.legality import (
    Activation,
    activation_event,
    activations_for,
    as_activated,
    drafted,
    full_cost,
    judged,
    summons,
)
from judge.games.yugioh.rules.chain.limits import spend
from judge.games.yugioh.rules.chain.oaths import swear
from judge.games.yugioh.rules.chain.picks import is_named, likeness
from judge.games.yugioh.rules.continuous.characteristics import frozen
from judge.games.yugioh.rules.continuous.modifiers import any_law, applying, unaffected
from judge.games.yugioh.rules.continuous.state_checks import settle, stop_loop
from judge.games.yugioh.rules.editions import uncertain_in_tcg
from judge.games.yugioh.rules.movement import to_spell_zone
from judge.games.yugioh.rules.positions import turn_face_up
from judge.games.yugioh.rules.unread_text import question
from judge.games.yugioh.rules.zones import MAIN_ZONES, PENDULUM_ZONES, spell_zones, zone_number
from judge.games.yugioh.state import Card, Duel, Event, Link
from judge.games.yugioh.terms import Mark
from judge.games.yugioh.wording.messages import illegal, mention, shown, tell, tell_places
from judge.ruling.phrases import prose

MOST_UNPROMPTED_LINKS = 30


def asked_for(duel: Duel, activations: Sequence[Activation]) -> list[Activation]:
    """Those that agree with their action's `effect`, `mode` and `target`."""
    action = duel.action_of(activations[0].action) if activations and activations[0].listed else None
    if action is None:
        return list(activations)
    fields = action.fields
    if "effect" in fields:
        activations = [
            activation for activation in activations if activation.effect.number == fields["effect"]
        ] or _openings(activations, fields["effect"])
    if "mode" in fields:
        activations = [
            activation
            for activation in activations
            if activation.mode == fields["mode"] or activation.effect.unread or _chooses_later(activation)
        ]
    if "target" not in fields or len(activations) < 2:
        return list(activations)
    return [each for each in activations if each.effect.target or each.effect.unread] or list(activations)


def _chooses_later(activation: Activation) -> bool:
    """An effect without bullets may still leave a choice, which `mode` answers as it resolves."""
    return (
        not activation.mode
        and activation.effect.do is not None
        and any(map(activation.effect.do.uses, ("either", "rather", "apply_effect")))
    )


def _openings(activations: Sequence[Activation], number: int) -> list[Activation]:
    """Where a lasting card can be activated in only one way, 0 and 1 both mean that way."""
    lasting = [
        activation for activation in activations if activation.opens and activation.card.printed.kinds & LASTING_KINDS
    ]
    return lasting if number in (0, 1) and len(activations) == 1 else []


def choose_activation(duel: Duel, activations: Sequence[Activation]) -> Activation:
    """Of several legal bids, the one that has a use for what the action names. If that is not one, the player picks."""
    if len(activations) == 1:
        return activations[0]
    hints: tuple[Callable[[Duel, Activation], bool], ...] = (
        _fits_cost,
        _fits_targets,
        _fits_choice,
        lambda _, activation: activation.effect.number != 0,
    )
    for hint in hints:
        if len(activations) > 1:
            activations = [activation for activation in activations if hint(duel, activation)] or activations
    if len(activations) == 1:
        return activations[0]
    options = [
        _option(duel, activation, len({other.effect.number for other in activations}) > 1) for activation in activations
    ]
    return duel.door.pick(
        prose("how {card} is activated", card=shown(activations[0].card)),
        options,
        Statement(activations[0].action, ""),
        "YGO-7.1",
    )


def _option(duel: Duel, activation: Activation, several: bool) -> Option[Activation]:
    line = (
        f"effect: {activation.effect.number}"
        if several
        else f"mode: {activation.mode}"
        if activation.mode
        else "an `id` for the copy"
    )
    label = prose("from the {place}", place=PLACE_NAMES[activation.card.place])
    if several or activation.mode:
        label = (
            prose("effect {number}", number=activation.effect.number)
            if several
            else prose("mode {number}", number=activation.mode)
        )
    amount = activation.events[-1].amount if activation.events else 0
    if amount and not (several or activation.mode):
        label, line = prose("for the {amount} LP", amount=amount), "the card under `choose`"
    return Option(
        activation, label, (line,), (likeness(duel, activation.card), activation.effect.number, activation.mode, amount)
    )


def _fits_cost(duel: Duel, activation: Activation) -> bool:
    scope = Scope.of_link(duel, drafted(duel, activation))
    words, (least, most) = scope.given("cost").words, cost_range(scope, activation.effect.cost)
    named = int(words[0]) if most and len(words) == 1 and words[0].isdecimal() else len(words)
    return not named or least <= named <= most


def _fits_targets(duel: Duel, activation: Activation) -> bool:
    """A mandatory effect is legal even where it cannot have the targets that are named."""
    scope, effect = Scope.of_link(duel, drafted(duel, activation)), activation.effect
    named = effect.mandatory and scope.given("target").words
    return not (named and effect.target and targets_refusal(scope, effect.target, strict=False))


def _fits_choice(duel: Duel, activation: Activation) -> bool:
    return activation.effect.do is not None and is_named(
        Scope.of_link(duel, drafted(duel, activation)), activation.effect.do
    )


def activate(duel: Duel, activation: Activation, rules: tuple[str, ...] = (), node: str = "") -> None:
    """The bid has been judged legal. `rules` are those that gave a trigger its place."""
    if activation.effect.unread:
        raise Undetermined(question(activation.card, activation.effect))
    duel.later()
    duel.narration.chains += not duel.chain
    duel.door.section = (prose("Chain {chain}", chain=duel.narration.chains),)
    if activation.action:
        duel.action = activation.action
    link = drafted(duel, activation)
    cost = full_cost(duel, link)
    duel.narration.cause = 0
    tell_allowed(duel, link)
    duel.narration.cause = step = tell_activation(duel, link, rules, node)
    _spend_haste(duel, activation)
    card = _opened(duel, activation) if activation.opens else activation.card
    spend(duel, activation.player, card, activation.effect)
    if activation.opens and any(event.kind == "phase" for event in activation.events):
        duel.used += (("phase", card.ref, activation.effect.number, duel.phase),)
    duel.narration.touched[card.uid] = step
    if card.place != activation.card.place:
        tell_places(duel, step, [card])
    acting = frozen(duel, as_activated(duel.cards[card.uid])) if duel.live(card.ref) else card
    link = link._replace(card=acting, source=card, step=step)
    scope = Scope.of_link(duel, link)
    stated = unused_by(scope)
    pay(scope, cost)
    if cost and stated:
        tell_readings(scope, stated, prose("the cost of {card}", card=mention(card)), "choose", "materials", "tributes")
        stated = unused_by(scope)
    if cost:
        scope.source = duel.cards[card.uid]
    _aim(scope, link)
    if stated:
        tell_readings(scope, stated, prose("the target of {card}", card=mention(card)), "choose", "cost")
        account_activation(scope, link, activation.mode)
    link = link._replace(source=scope.source, bindings=tuple(scope.bindings.items()))
    duel.chain += (link,)
    swear(scope, activation.effect, f"oath:{link.number}")
    targeted = (
        Event("targeted", target, scope.cause(), link=link)
        for target in (*scope.targets, *scope.bindings.cards(COPIED_TARGET))
    )
    duel.tick()  # it is later than the arrival of the cards that count it
    emit(duel, [activation_event(link), *targeted])
    settle(duel)


def _spend_haste(duel: Duel, activation: Activation) -> None:
    """An effect that lets a card be activated in the turn in which it was Set may do so only once."""
    if activation.opens and activation.card.face_down and activation.card.turn == duel.turn:
        leaves = applying(duel, activation.card, "usable_at_once")
        if leaves and all(each.effect and each.effect.limits for each in leaves) and leaves[0].effect:
            spend(duel, leaves[0].you, leaves[0].source, leaves[0].effect)


def _aim(scope: Scope, link: Link) -> None:
    duel, effect = scope.duel, link.effect
    if effect.target:
        targets = fix_targets(scope, effect.target, effect.mandatory)
        scope.bindings["target"] = scope.bindings["them"] = tuple(targets)
        after = [duel.narration.last_on(card.uid) for card in targets]
        if targets:
            tell(
                duel,
                ("YGO-9.9", *_target_rules(scope, targets)),
                "targets",
                after,
                card=shown(link.card),
                cards=targets,
            )
        else:
            tell(duel, "YGO-8.9", "no_target", card=shown(link.card), missed=True)
    aim_copies(scope, effect)
    # What was paid may have taken away the means to resolve, and a pair of targets could not be judged one by one.
    unchecked = effect.cost or len(scope.targets) > 1 or (effect.do and effect.do.uses("cards_of"))
    if unchecked and not effect.mandatory and (refusal := scope.knowing().obstacle(effect.do)):
        raise illegal(refusal, link.action)


def _target_rules(scope: Scope, targets: Sequence[Card]) -> Iterator[str]:
    if any(paid.ref == target.ref for paid in scope.bindings.cards("paid") for target in targets):
        yield "YGO-9.46"
    if any_law(scope.duel, "unaffected") and any(unaffected(scope.duel, target, scope) for target in targets):
        yield "YGO-9.42"


def _opened(duel: Duel, activation: Activation) -> Card:
    card, kinds = activation.card, activation.card.printed.kinds
    marks: list[Mark] = ["scale"] if "monster" in kinds else [] if kinds & LASTING_KINDS else ["leaving"]
    marks.append("activating")
    if card.place != "hand":
        return duel.put(turn_face_up(duel, card, "face-up").marked(*marks))
    scope, zone = Scope.of_link(duel, drafted(duel, activation)), 0
    if "field" not in kinds:
        stated = None if summons(activation.effect) else scope.stated("zone")
        free = spell_zones(duel, activation.player, PENDULUM_ZONES if "monster" in kinds else MAIN_ZONES)
        if any(do.uses("place_as_scale") for do in activation.effect.actions()):
            free.sort(key=PENDULUM_ZONES.__contains__)  # it keeps out of the way of the Scales that it places
        zone = zone_number(stated) if stated else free[0]
    return to_spell_zone(scope, card, activation.player, zone, "face-up", *marks)


def join_mandatory(duel: Duel, after_triggers: bool = False) -> None:
    """Mandatory Quick Effects answer the last link by themselves, the turn player's first."""
    start = len(duel.chain)
    while ready := list(_mandatory_activations(duel)):
        if len(duel.chain) - start >= MOST_UNPROMPTED_LINKS:
            stop_loop(duel, [link.card.definition.name for link in duel.chain[start:]])
        if after_triggers or len(ready) > 1:
            uncertain_in_tcg(duel, "YGO-8.5")
        while ready:  # all that answer one link join, though only the first follows it directly (Q&A 6350)
            node, joining = _first_to_join(duel, ready)
            activate(duel, joining._replace(action=duel.action), ("YGO-8.9", "YGO-7.6"), node)
            ready = [each for each in ready if each.card.uid != joining.card.uid and duel.live(each.card.ref)]


def _first_to_join(duel: Duel, activations: list[Activation]) -> tuple[str, Activation]:
    queue: Queue[tuple[str, Activation]] = Queue(
        duel.door, prose("Chain Link {link} is added", link=len(duel.chain) + 1)
    )
    items = [(f"answer {duel.door.last}.{index}", activation) for index, activation in enumerate(activations)]
    for item in items:
        queue.add(item[0], item, shown(item[1].card))
    for (before, first), (after, second) in permutations(items, 2):
        if first.player == duel.player != second.player:
            queue.require(before, after, "YGO-8.5")

    def pick(ready: list[tuple[str, Activation]]) -> tuple[str, Activation]:
        options = [
            Option(item, mention(activation.card), alike=(likeness(duel, activation.card), activation.effect.number))
            for item in ready
            for activation in item[1:]
        ]
        return duel.door.pick(
            prose("which effect is Chain Link {link}", link=len(duel.chain) + 1), options, Statement(key=""), "YGO-8.5"
        )

    return next(queue.drain(pick))


def _mandatory_activations(duel: Duel) -> Iterator[Activation]:
    for uid in duel.cache.notable:
        card = duel.cards[uid]
        if card.definition.must_answer:
            for activation in activations_for(duel, card):
                if (
                    activation.effect.mandatory
                    and activation.effect.event
                    and isinstance(ready := judged(duel, activation), Activation)
                ):
                    yield ready
