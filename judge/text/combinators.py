"""Parsers that find every reading of a token sequence, so that an ambiguous sentence can be declined.

There is no wildcard: each token is consumed by a word, or by a `token` test that gives it a value.
"""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Callable, Iterable, Mapping, Sequence
from functools import cached_property
from itertools import compress
from math import inf
from typing import Any, NamedTuple

# Each reading of a parser at a position: its value, and the position after it.
Readings = list[tuple[Any, int]]


class Declined(Exception):
    """Raised by a builder: these words parse, but mean nothing that the engine can run. It says why."""


class _Silent:
    """The value of fixed words. A sequence does not pass it to its builder."""


SILENT = _Silent()


class Input:
    """`context` is whatever a grammar's own parsers need to know, such as the card that is being read.

    Unless it is `thorough`, a parser is not tried if it needs a word that is not there, or cannot get past its first
    part. The readings are the same, but `furthest` and `declined` say less about a sentence that has none.
    """

    def __init__(self, tokens: Sequence[str], context: Any = None, thorough: bool = False) -> None:
        self.tokens, self.context, self.thorough = tuple(tokens), context, thorough
        self.words = frozenset(tokens)
        self.padded = (*tokens, "", "")  # so that the end can be looked at too
        self.furthest = 0
        self.declined: list[tuple[int, Declined]] = []  # each with the number of tokens that it spans
        self.memo: defaultdict[int, dict[Parser, Readings]] = defaultdict(dict)  # by position


class Parser:
    """`first` is the set of tokens that a reading can start with, or None if that is not known."""

    first: frozenset[str] | None = None
    is_word = False  # it reads any one token of `first`, and has no value

    @cached_property
    def needs(self) -> frozenset[str]:
        """Tokens that every reading holds."""
        return frozenset()

    @cached_property
    def opening(self) -> Opening | None:
        return None

    def read(self, text: Input, at: int) -> Readings:
        raise NotImplementedError


# The first part of a parser, or None if that is one word, and the tokens that may follow it, if they are known.
Opening = tuple[Parser | None, frozenset[str] | None]


Part = Parser | str


class _Words(Parser):
    def __init__(self, words: str, value: Any = SILENT) -> None:
        self.words, self.value = tuple(words.split()), value
        self.first = frozenset(self.words[:1]) or None
        self.is_word = len(self.words) == 1 and value is SILENT

    def read(self, text: Input, at: int) -> Readings:
        end = at + len(self.words)
        if text.tokens[at:end] != self.words:
            return []
        if end > text.furthest:
            text.furthest = end
        return [(self.value, end)]


class _Token(Parser):
    def __init__(self, value_of: Callable[[str], Any]) -> None:
        self.value_of = value_of

    def read(self, text: Input, at: int) -> Readings:
        value = self.value_of(text.tokens[at]) if at < len(text.tokens) else None
        if value is None:
            return []
        text.furthest = max(text.furthest, at + 1)
        return [(value, at + 1)]


class Row(Parser):
    """Parts one after another."""

    def __init__(self, parts: Sequence[Parser], build: Callable[..., Any] | None = None) -> None:
        self.build, self.first = build, parts[0].first
        self._steps = [(part.first, None if part.is_word else part.read) for part in parts]
        lead, second = parts[0], parts[1].first if parts[1:] else None
        self.opening = (None, second) if lead.is_word else (lead, second) if isinstance(lead, Choice) else None

    def paths(self, text: Input, at: int) -> list[tuple[tuple[Any, ...], int]]:
        """Each reading, as the values of its parts."""
        paths: list[tuple[tuple[Any, ...], int]] = [((), at)]
        tokens = text.padded
        for first, read in self._steps:  # most of the time of reading a card is spent here
            longer = []
            for values, start in paths:
                if first is None or tokens[start] in first:
                    if read:
                        for value, end in read(text, start):
                            longer.append((values if value is SILENT else values + (value,), end))  # noqa: RUF005
                    else:
                        longer.append((values, start + 1))
                        if start >= text.furthest:
                            text.furthest = start + 1
            if not longer:
                return longer
            paths = longer
        return paths

    def read(self, text: Input, at: int) -> Readings:
        found = []
        for values, end in self.paths(text, at):
            try:
                found.append((self.build(*values) if self.build else unbuilt(values), end))
            except Declined:
                continue
        return found


def unbuilt(values: tuple[Any, ...], _context: object = None) -> Any:
    """The value of parts that have no builder."""
    return values if len(values) > 1 else values[0] if values else SILENT


class Choice(Parser):
    """Any of several parsers, all tried. Past `most` readings it is too ambiguous. It must not begin with itself."""

    def __init__(self, parsers: Iterable[Parser], most: float = inf) -> None:
        self._parsers, self._most = tuple(parsers), most
        self._starts = frozenset[str]().union(*(parser.first or () for parser in self._parsers))
        self.first = None if any(parser.first is None for parser in self._parsers) else self._starts
        self.is_word = all(parser.is_word for parser in self._parsers)
        self._by_token: dict[str | None, tuple[list[Parser], list[frozenset[str]]]] = {}

    def read(self, text: Input, at: int) -> Readings:
        if (found := text.memo[at].get(self)) is not None:
            return found
        tokens, found = text.padded, []
        parsers, needs = self._by_token.get(tokens[at]) or self._starting(tokens[at])
        after: dict[Parser, set[str]] = {}  # many parsers open alike
        for parser in parsers if text.thorough else compress(parsers, map(text.words.issuperset, needs)):
            if (opening := parser.opening) and not text.thorough:
                lead, second = opening
                if lead is None:
                    if second and tokens[at + 1] not in second:
                        continue
                else:
                    if (following := after.get(lead)) is None:
                        following = after[lead] = set()
                        for _, end in lead.read(text, at):
                            following.add(tokens[end])
                    if not following or (second and following.isdisjoint(second)):
                        continue
            for reading in parser.read(text, at):
                if reading not in found:
                    found.append(reading)
        if len(found) > self._most:
            raise TooAmbiguous
        text.memo[at][self] = found
        return found

    def _starting(self, token: str) -> tuple[list[Parser], list[frozenset[str]]]:
        """The parsers that may start with the token, and the tokens that each needs."""
        key = token if token in self._starts else None
        if key not in self._by_token:
            parsers = [parser for parser in self._parsers if parser.first and key in parser.first]
            parsers += (parser for parser in self._parsers if parser.first is None)
            self._by_token[key] = parsers, [parser.needs for parser in parsers]
        return self._by_token[key]


class _Maybe(Parser):
    def __init__(self, part: Parser, default: Any) -> None:
        self.part, self.default = part, default

    def read(self, text: Input, at: int) -> Readings:
        if at > text.furthest:
            text.furthest = at
        part, without = self.part, (self.default, at)
        if part.first is None or text.padded[at] in part.first:
            found = part.read(text, at)
            return found if without in found else [*found, without]
        return [without]


class _Repeat(Parser):
    def __init__(self, item: Parser, following: Parser, least: int) -> None:
        self.item, self.following, self.least = item, following, least
        self.first = item.first if least else None

    def read(self, text: Input, at: int) -> Readings:
        found: Readings = [] if self.least else [((), at)]
        paths: Readings = [((value,), end) for value, end in self.item.read(text, at) if end > at]
        while paths:
            found += (path for path in paths if len(path[0]) >= self.least)
            paths = [
                ((*values, value), end)
                for values, start in paths[:MOST_PATHS]
                for value, end in self.following.read(text, start)
                if end > start
            ]
            if len(paths) > MOST_PATHS:
                raise TooAmbiguous
        return found


MOST_PATHS = 500


class TooAmbiguous(Exception):
    """So many readings that none can be trusted."""


def _parser(part: Part) -> Parser:
    if not isinstance(part, str):
        return part
    return one_of(*(_Words(words) for words in part.split("|"))) if "|" in part else _Words(part)


def seq(*parts: Part, build: Callable[..., Any] | None = None) -> Parser:
    """Parts in a row. A string is fixed words, with `|` between wordings; an empty wording makes it optional.

    `build` gets the values of the other parts. Without it the value is the one value, or a tuple of several.
    """
    if len(parts) == 1 and build is None:
        return _parser(parts[0])
    return Row([_parser(part) for part in parts], build)


def one_of(*parts: Part) -> Parser:
    return _parser(parts[0]) if len(parts) == 1 else Choice(map(_parser, parts))


def means(table: Mapping[str, Any]) -> Parser:
    """Fixed wordings, each with its value."""
    return one_of(*(_Words(words, value) for key, value in table.items() for words in key.split("|")))


def maybe(part: Part, default: Any = None) -> Parser:
    """The part's value, or `default` without it. For optional fixed words, write "words|" instead."""
    return _Maybe(_parser(part), default)


def many(part: Part, between: Part | None = None, least: int = 1) -> Parser:
    """A tuple of `least` or more, with the fixed words `between` them."""
    item = _parser(part)
    return _Repeat(item, item if between is None else seq(between, item), least)


def token(value_of: Callable[[str], Any]) -> Parser:
    """One token of a class, such as a number or a quoted name. The function gives None for any other."""
    return _Token(value_of)


class Parse(NamedTuple):
    """The different meanings of a whole sentence, and how many tokens the longest attempt got through.

    `declined` is the refusal of the longest phrase whose words fitted.
    """

    meanings: tuple[Any, ...]
    furthest: int
    declined: Declined | None = None

    @property
    def understood(self) -> bool:
        return len(self.meanings) == 1


def parse(parser: Parser, tokens: Sequence[str], context: Any = None, thorough: bool = True) -> Parse:
    text, meanings = Input(tokens, context, thorough), []
    try:
        for value, end in parser.read(text, 0):
            if end == len(text.tokens) and value not in meanings:
                meanings.append(value)
    except (TooAmbiguous, RecursionError):
        return Parse((), text.furthest)
    if not text.declined:
        return Parse(tuple(meanings), text.furthest)
    _, declined = max(text.declined, key=lambda each: each[0])
    return Parse(tuple(meanings), text.furthest, declined)
