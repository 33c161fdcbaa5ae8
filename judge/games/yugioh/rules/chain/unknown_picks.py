"""What can be said of a pick among Unknown cards, whatever they are."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator, Sequence
from itertools import product

from judge.engine.stops import rule_ids
from judge.games.yugioh.cards.printed import ATTRIBUTES, TYPES, PrintedCard
from judge.games.yugioh.effects.model import CardDefinition
from judge.games.yugioh.effects.nodes import Node
from judge.games.yugioh.effects.scope import Hidden, Scope
from judge.games.yugioh.effects.words.properties import word_for
from judge.games.yugioh.state import Card, Refusal

Usable = Callable[[Card], Refusal | None]


def unknown_options(scope: Scope, tests: Iterable[Node]) -> Iterator[Hidden]:
    """The doubt about each sort of Unknown card that might pass a test."""
    for test in tests:
        for card in _unknown_sorts(scope, test):
            try:
                scope.holds(test, card)
            except Hidden as hidden:
                yield hidden.kept()


def is_in_view(doubt: Hidden) -> bool:
    """Whether a player can pick the card without a search."""
    return doubt.card.place not in ("deck", "extra")


def _unknown_sorts(scope: Scope, test: Node) -> Iterable[Card]:
    unknown = (card for card in scope.candidates(test) if not card.definition.known)
    return {(card.controller, card.place, card.position): card for card in unknown}.values()


def ban_on_unknown(scope: Scope, tests: Sequence[Node], usable: Usable) -> Refusal | None:
    """Why none of the Unknown cards that might pass a test could be used."""
    refusal = None
    for test in tests:
        for card in _unknown_sorts(scope, test):
            try:
                refusal = usable(card)
            except Hidden:
                refusal = _crowded_out(card, test, usable)
            if not refusal:
                return None
    return refusal


def _crowded_out(card: Card, test: Node, usable: Usable) -> Refusal | None:
    """A limit to one Type or Attribute that stands against each of those that the test allows (Q&A 12166)."""
    refusal = None
    for attribute, type_ in product(_allowed(test, ATTRIBUTES), _allowed(test, TYPES)):
        printed = PrintedCard(card.definition.name, frozenset({"monster"}), attribute, type_)
        try:
            refusal = usable(card._replace(definition=CardDefinition(printed)))
        except Hidden:
            return None
        if not refusal or "YGO-9.31" not in rule_ids(refusal.rules):
            return None
    return refusal


def _allowed(test: Node, values: Sequence[str]) -> Sequence[str]:
    by_word = {word_for(value): value for value in values}
    for part in test.conjuncts():
        words = [each.op for each in (part.args if part.op == "or" else [part])]
        if all(word in by_word for word in words):
            return [by_word[word] for word in words]
    return values
