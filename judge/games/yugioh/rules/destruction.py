"""Destruction, and what protects a card from it or takes its place."""

from __future__ import annotations

from collections.abc import Sequence

from judge.engine.stops import rule_ids
from judge.games.yugioh.effects.nodes import Node
from judge.games.yugioh.effects.scope import Hidden, Scope
from judge.games.yugioh.rules.chain.limits import spend
from judge.games.yugioh.rules.chain.picks import is_named, options_of
from judge.games.yugioh.rules.continuous.modifiers import any_law, basis, cause_of, meeting
from judge.games.yugioh.rules.defaults import rely_on
from judge.games.yugioh.rules.movement import DESTROY, Way, affected, move, prospect
from judge.games.yugioh.state import Card, Modifier, Refusal
from judge.games.yugioh.wording.messages import shown, tell, tell_refusal
from judge.ruling.phrases import Phrase, prose

_SHIELDS = "indestructible", "indestructible_once", "spared_once"


def destroy(scope: Scope, cards: Sequence[Card], way: Way = DESTROY) -> list[Card]:
    return move(scope, doomed([(scope, card) for card in affected(scope, cards)]), way)


def shields_against(threats: Sequence[tuple[Scope, Card]]) -> list[list[Modifier]]:
    """What protects each of the cards now."""
    return [_shields(by, card) if any_law(by.duel, *_SHIELDS) else [] for by, card in threats]


def doomed(threats: Sequence[tuple[Scope, Card]], shields: Sequence[list[Modifier]] = ()) -> list[Card]:
    """Of cards that would be destroyed at once, each by its own cause, those that nothing saves."""
    if not threats or not (any(shields) or any_law(threats[0][0].duel, *_SHIELDS, "instead", "may_instead")):
        return [card for _, card in threats]
    duel, left = threats[0][0].duel, []
    shields = shields or shields_against(threats)
    for (by, card), found in zip(threats, shields, strict=True):
        if not found:
            left.append((by, card))
            continue
        shield = found[0]
        rules, after = (
            (
                "YGO-9.29",
                basis(shield),
                *(["YGO-9.1"] if by.why == "battle" else []),
                *(["YGO-9.80"] if found[1:] else []),
            ),
            [cause_of(duel, shield)],
        )
        kind = "protects_itself" if shield.source.uid == card.uid else "protected"
        tell(duel, rules, kind, after, card=card, source=shield.source, missed=True, decisive=True)
    for shield in dict.fromkeys(shield for found in shields for shield in found):
        if shield.effect:
            spend(duel, shield.you, shield.source, shield.effect)
    if threats[0][0].spared:  # nothing takes the place of a card that is destroyed in place of another
        return [card for _, card in left]
    return _unreplaced(left)


def _shields(by: Scope, card: Card) -> list[Modifier]:
    """Those that work only so often are all used up together, unless another protects the card anyway."""
    duel, found = by.duel, []
    for modifier in meeting(duel, prospect(by, card, DESTROY), card, *_SHIELDS):
        if modifier.node.op == "indestructible" and not (modifier.effect and modifier.effect.limits):
            return [modifier]
        if modifier.node.op != "indestructible_once" or ("spared", card.ref, modifier.source.ref) not in duel.used:
            found.append(modifier)
    duel.used += tuple(("spared", card.ref, s.source.ref) for s in found if s.node.op == "indestructible_once")
    duel.linger(s for s in duel.lingering if s.node.op != "spared_once" or s not in found)
    return found


def _unreplaced(threats: list[tuple[Scope, Card]]) -> list[Card]:
    offers: dict[Modifier, list[Card]] = {}
    for by, card in threats:
        for modifier in meeting(by.duel, prospect(by, card, DESTROY), card, "instead", "may_instead"):
            offers.setdefault(modifier, []).append(card)
    left = [card for _, card in threats]
    for modifier, cards in offers.items():
        saved = [card for card in cards if card in left]
        if saved and _replace(threats[0][0], modifier, saved, left):
            left = [card for card in left if card not in saved]
    return [card for card in left if threats[0][0].duel.live(card.ref)]


def _replace(by: Scope, modifier: Modifier, saved: list[Card], threatened: list[Card]) -> bool:
    duel, action = by.duel, modifier.node.args[1]
    scope = Scope.of_modifier(duel, modifier)
    scope.action, scope.bindings["it"], scope.spared = by.action, tuple(saved), tuple(threatened)
    if refusal := _impossible(scope, action):
        impossible = refusal._replace(rules=("YGO-9.30", *rule_ids(refusal.rules)))
        tell_refusal(duel, impossible, "not_replaced", source=modifier.source)
        if modifier.node.op == "may_instead":
            why = prose("{card} cannot be used in place of the destruction", card=shown(modifier.source))
            duel.door.unreached(duel.action_of(by.action), why, "optional")
        return False
    if modifier.node.op == "may_instead":
        question = prose(
            "whether {player} uses {card} in place of a destruction",
            player=duel.table.names[scope.you],
            card=shown(modifier.source),
        )
        if not consents(scope, action, question):
            tell(duel, "YGO-9.30", "replacement_declined", source=modifier.source, missed=True)
            return False
    outer = duel.narration.cause
    duel.narration.cause = tell(
        duel, "YGO-9.30", "replaced", [cause_of(duel, modifier)], cards=saved, source=modifier.source, decisive=True
    )
    if modifier.effect:
        spend(duel, modifier.you, modifier.source, modifier.effect)
    scope.perform(action)
    if modifier.node.op == "may_instead" and action.uses("this"):
        duel.door.take(options_of(duel, [modifier.source]), scope.given("choose"))
    duel.narration.cause = outer
    return True


def _impossible(scope: Scope, action: Node) -> Refusal | None:
    try:
        itself = Node("destroy", Node("this"))
        return scope.obstacle(action) or (scope.obstacle(itself) if itself in action.args else None)  # Q&A 7418
    except Hidden:
        return None  # it is asked about if it is done


def consents(scope: Scope, action: Node, question: Phrase, by_name: bool = True) -> bool:
    """Whether a player does an optional action. It must be possible; with `by_name`, naming a card for it says yes."""
    named, stated = by_name and is_named(scope, action), scope.stated("optional")
    if stated is False and not named:
        scope.spend("optional", "false")
        return False
    try:
        if scope.obstacle(action):
            why = prose("the optional part of {card} cannot be done", card=shown(scope.source))
            scope.duel.door.unreached(scope.duel.action_of(scope.action), why, "optional")
            return False
    except Hidden:
        if stated or named:
            raise
        text = prose(
            "The optional part of {card} is not used, since the file lists no card for it.", card=shown(scope.source)
        )
        scope.duel.door.assume("YGO-9.37", text)
        asked = prose("The result may depend on whether the optional part of {card} is used.", card=shown(scope.source))
        rely_on(scope.duel, prose("{asked} Name a card for it, or write `optional: false`.", asked=asked))
        return False
    scope.spend("optional", "true")
    return named or scope.duel.door.confirm(question, scope.given("optional"))
