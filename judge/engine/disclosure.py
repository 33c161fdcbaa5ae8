"""What an illegal action shows to the table: a card that was openly tried, or nothing of one that was to lie hidden."""

from __future__ import annotations

from collections.abc import Callable
from typing import Any

from judge.engine.game import Referee, State
from judge.ruling.changes import cards_in
from judge.ruling.expectations import plain
from judge.ruling.keys import name_of
from judge.ruling.model import IllegalAction
from judge.ruling.phrases import Mention, is_kind, parts, stood_in
from judge.ruling.steps import values_of
from judge.scenario.schema import Action


def disclosed(
    illegal: IllegalAction, referee: Referee[Any], state: State, title: Callable[[str], str]
) -> IllegalAction:
    """`state` is the position just before the action."""
    reason = stood_in(illegal.phrase)
    action = referee.scenario.actions[illegal.action - 1]
    shown = concealed = frozenset[str]()
    if referee.shows(state, action):
        shown = _named_by(action, referee, state, title)
    elif action.verb in referee.concealing:
        concealed = _named_by(action, referee, state, title)
    private = any(
        (type(part) is Mention and part.hidden and part.name not in shown) or is_kind(part, *referee.private_reasons)
        for part in parts(reason)
    )
    if concealed and not private:
        private = not concealed.isdisjoint(value for value in values_of(reason) if isinstance(value, str))
    return illegal._replace(shown=shown, private=private)


def _named_by(action: Action, referee: Referee[Any], state: State, title: Callable[[str], str]) -> frozenset[str]:
    cards = cards_in(referee.report(state)) if referee.scenario.ids else ()
    ids = {card["id"]: name_of(card) for card in cards if "id" in card}
    words = map(str, values_of(plain(action.fields.get(action.verb, ()), title)))
    return frozenset(ids.get(word, word) for word in words)
