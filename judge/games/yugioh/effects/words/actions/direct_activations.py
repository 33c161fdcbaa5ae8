"""Activating a card in the course of another card's effect."""

from __future__ import annotations

from collections.abc import Sequence

from judge.engine.stops import Undetermined
from judge.games.yugioh.effects.actions import Movement, action_word, those
from judge.games.yugioh.effects.nodes import WORDS, Cards, Node
from judge.games.yugioh.effects.scope import Scope
from judge.games.yugioh.rules.chain.legality import Activation, activation_event, drafted
from judge.games.yugioh.rules.chain.picks import demand_of, pool_of
from judge.games.yugioh.rules.continuous.modifiers import barred, in_force
from judge.games.yugioh.state import Card, Refusal
from judge.games.yugioh.wording.messages import shown, tell_refusal
from judge.ruling.phrases import prose


def _doubt(scope: Scope, card: Card) -> Undetermined:
    wording = "The result depends on how the text of {card} bears on a card that {source} activates. See its rulings."
    return Undetermined(prose(wording, card=shown(card), source=shown(scope.source)))


def _ban_on(scope: Scope, card: Card) -> Refusal | None:
    link = drafted(scope.duel, Activation(card, card.definition.opening, opens=True))
    return barred(scope.duel, activation_event(link._replace(number=0)), card, "be activated")


def _ban(scope: Scope, cards: Node) -> Refusal | None:
    """What forbids activating each of the cards that could be taken (Q&A 8764, 14280)."""
    for modifier in in_force(scope.duel, "toll", "cannot"):
        if not modifier.node.args[0].uses("activated"):
            continue
        demand = demand_of(scope, cards)
        pool = pool_of(scope, demand, None)[0] if demand else scope.sift(cards)[0]
        bans = [_ban_on(scope, card) for card in pool]
        if modifier.node.op == "toll" or any(bans) != all(bans):
            raise _doubt(scope, modifier.source)
        if bans[0]:
            return bans[0]
    return None


def _can_activate(scope: Scope, cards: Node) -> Refusal | None:
    return scope.obstacle(Node("place_face_up", cards)) or _ban(scope, cards)


@action_word("activate {0} directly", can=_can_activate, yields=those("place"), moves=Movement("anywhere", "field"))
def activate_directly(scope: Scope, cards: Cards) -> Sequence[Card]:
    """It makes no link. The ruling asks if activations have a price, or the card's own has any text."""
    placing = Node("place_face_up", cards)
    if not scope.obstacle(placing) and (refusal := _ban(scope, cards)):
        tell_refusal(scope.duel, refusal, "cannot_do", source=shown(scope.source), verb="activate", decisive=True)
        return []
    placed: Sequence[Card] = WORDS["place_face_up"].run(scope, cards)
    for card in placed:
        opening = card.definition.opening
        terms = (opening.event, opening.provided, opening.cost, opening.target, opening.limits, opening.oath)
        if any(terms) or opening.do or opening.modes or opening.unread:
            raise _doubt(scope, card)
    return placed
