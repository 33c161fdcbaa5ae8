"""Looks for the wordings of `english/cues.txt` and `english/topics.txt` within a sentence, without reading it all."""

from __future__ import annotations

from collections.abc import Iterator

from judge.games.yugioh.text.phrasebook import rule
from judge.games.yugioh.text.tokens import Tokens
from judge.text.combinators import Input, Readings


def opens(cue: str, words: Tokens) -> bool:
    parser = rule(cue)
    return bool(words and (parser.first is None or words[0] in parser.first) and parser.read(Input(words), 0))


def _found(cue: str, words: Tokens) -> Iterator[tuple[int, Readings]]:
    """The cue's readings at each position that has any."""
    parser = rule(cue)
    if parser.first is None or not parser.first.isdisjoint(words):
        text, first = Input(words), parser.first
        for at, word in enumerate(words):
            if (first is None or word in first) and (readings := parser.read(text, at)):
                yield at, readings


def starts(cue: str, words: Tokens) -> Iterator[int]:
    """Each position at which the cue begins."""
    return (at for at, _ in _found(cue, words))


def mentions(cue: str, words: Tokens) -> bool:
    return next(_found(cue, words), None) is not None


def named(cue: str, words: Tokens) -> frozenset[str]:
    """The meanings of all the cue's wordings, which may overlap."""
    return frozenset(value for _, readings in _found(cue, words) for value, _ in readings)


def terms(cue: str, words: Tokens) -> frozenset[str]:
    """The meanings of the longest wordings, from left to right. One that means `nothing` only hides shorter ones."""
    parser, text, at, found = rule(cue), Input(words), 0, set[str]()
    while at < len(words):
        readings = parser.read(text, at)
        at = max((end for _, end in readings), default=at + 1)
        found.update(value for value, end in readings if end == at)
    return frozenset(found - {"nothing"})
