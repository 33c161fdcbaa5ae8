"""Defaults that stand in for facts. The ruling asks about one where it could change the verdict or the winner."""

from __future__ import annotations

from collections.abc import Iterable
from typing import NamedTuple

from judge.games.yugioh.state import Duel
from judge.ruling.phrases import Mention, Phrase, prose

_FIRST_FREE = prose("An effect looks at zones or columns. A card with no `zone` stands in its first free one.")


class Default(NamedTuple):
    question: Phrase
    strict: bool  # any change in the result raises the question


def is_otherwise(duel: Duel, question: Phrase, strict: bool = False) -> bool:
    """False, but in the rerun that tries the other answer to this question."""
    duel.door.consult(Default(question, strict))
    return duel.table.supposed == question


def defaults_used(consulted: Iterable[object]) -> list[Default]:
    return sorted((each for each in consulted if isinstance(each, Default)), key=repr)


def rely_on(duel: Duel, question: Phrase) -> None:
    """The other answer cannot be played out, so the question comes up if an action fails or the Duel ends."""
    if question not in duel.gaps.guesses:
        duel.gaps.guesses += (question,)


def rely_on_pick(duel: Duel, action: int, names: set[str], source: Mention, in_view: bool) -> None:
    """A listed card is picked where an Unknown one might have been, which is `in_view` unless it lies in a Deck.

    A later action may need one of these `names` where it was. A search goes by the listed cards.
    """
    wording = "The result may depend on whether an Unknown card is picked for {card}. Name the cards picked."
    question, taken = prose(wording, card=source), max([action, *(link.action for link in duel.chain)])
    values = (value for later in duel.table.actions[taken:] for value in later.fields.values())
    words = (word for value in values for word in (value if isinstance(value, tuple) else (value,)))
    if any(isinstance(word, str) and word in names for word in words):
        rely_on(duel, question)
    elif in_view and question not in duel.gaps.doubtful_picks:
        duel.gaps.doubtful_picks += (question,)


def assume_zones(duel: Duel) -> None:
    if duel.gaps.unlisted_zones:
        duel.door.assume("YGO-3.1", _FIRST_FREE)
