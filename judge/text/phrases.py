"""Turns a game's phrase files into parsers, each phrase only when a sentence first reaches it.

A file has headings, `rule:`, each over indented lines of the form `pattern => meaning`. A line that is indented by
six spaces continues the one above. Any file may add lines to any rule.

In a pattern, `<rule>` is another rule, `<rule>*` and `<rule>+` repeat it, `{a|b}` is one of several wordings and
`[a|b]` may be left out. A rule whose name begins with `_` only lists wordings, and has no value. In a meaning, `$1` is
the value of the first part that has one, or None if that was left out. Without `=>` the meaning is that value.
"""

from __future__ import annotations

import re
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from functools import cached_property
from pathlib import Path
from typing import Any, NamedTuple

from judge.text.combinators import (
    SILENT,
    Choice,
    Declined,
    Input,
    Opening,
    Parser,
    Readings,
    Row,
    many,
    maybe,
    one_of,
    seq,
    unbuilt,
)

MOST_READINGS = 2000
_PIECE = re.compile(r"<\w+>[*+]?|[][{}|]|[^][{}|\s]+")
_CLOSING = {"[": "]", "{": "}"}

# Makes a phrase's value from those of its parts and from `Input.context`. It may raise Declined.
Builder = Callable[[tuple[Any, ...], Any], Any]
# A pattern's part: a word, "<rule>", or a group, which is its opening bracket followed by its wordings.
Part = str | tuple[Any, ...]


class PhraseError(Exception):
    """A fault in a phrase file."""


class Line(NamedTuple):
    text: str
    file: str = ""
    number: int = 0


class Dialect(NamedTuple):
    """What a game's phrases are made of."""

    meaning: Callable[[str], Builder]  # raises PhraseError for one that names no word of the game
    terminals: Mapping[str, Parser]  # rules that are code
    listed: Callable[[Sequence[Any]], Any] = tuple  # the value of a repetition, or of a group with several values
    spelt: Callable[[str], str] = str  # a pattern's word, as the tokens that it stands for


class Phrasebook:
    """`given` holds rules whose lines are made by code."""

    def __init__(self, files: Iterable[Path], dialect: Dialect, given: Mapping[str, Iterable[str]] = {}) -> None:
        self.files, self.dialect, self._given = tuple(files), dialect, given
        self._rules: dict[str, Parser] = dict(dialect.terminals)

    @cached_property
    def lines(self) -> dict[str, list[Line]]:
        found = {name: list(map(Line, lines)) for name, lines in self._given.items()}
        for path in self.files:
            lines: list[Line] | None = None
            for number, text in enumerate(path.read_text("utf-8").splitlines(), 1):
                if text.lstrip()[:1] in ("", "#"):
                    continue
                if text[0] != " " and text[-1] == ":":
                    lines = found.setdefault(text[:-1], [])
                elif text[0] != " " or lines is None:
                    raise PhraseError(f"{path.name}:{number}: a phrase is indented, under a heading such as `action:`")
                elif text.startswith("      ") and lines:
                    lines[-1] = lines[-1]._replace(text=f"{lines[-1].text} {text.strip()}")
                else:
                    lines.append(Line(text, path.name, number))
        return found

    def rule(self, name: str) -> Parser:
        if name not in self._rules:
            if name not in self.lines:
                raise PhraseError(f"there is no rule <{name}>")
            self._rules[name] = _Rule([Phrase(self, line) for line in self.lines[name]])
        return self._rules[name]

    def phrases(self) -> Iterator[tuple[str, Phrase]]:
        """Each phrase, with the name of its rule."""
        return ((name, Phrase(self, line)) for name, lines in self.lines.items() for line in lines)

    def faults(self) -> list[str]:
        """Loads every phrase, and lists what is wrong, each with its file and line."""
        found = []
        for name, lines in self.lines.items():
            for line in lines:
                try:
                    Phrase(self, line).load()
                except PhraseError as error:
                    found.append(str(error))
                except RecursionError:
                    return [f"{line.file}:{line.number}: <{name}> leads to a rule that begins with itself"]
        return list(dict.fromkeys(found))


class _Rule(Choice):
    def __init__(self, phrases: list[Phrase]) -> None:
        super().__init__(phrases, MOST_READINGS)
        self._by_token[""] = [], []  # nothing starts at the end of the words


class Phrase(Parser):
    """One line of a phrase file."""

    def __init__(self, book: Phrasebook, line: Line) -> None:
        self.book, self.line = book, line
        self.pattern, _, self.meaning = line.text.partition("=>")
        self.first = self._first(self._parts())

    @cached_property
    def needs(self) -> frozenset[str]:
        found: set[str] = set()
        for part in self._all_parts:
            if isinstance(part, str) and not _is_rule(part):
                found.update(part.split())
            elif part[0] != "[" and part[-2:] != ">*" and len(first := self._first([part]) or ()) == 1:
                found.update(first)
        return frozenset(found)

    @cached_property
    def opening(self) -> Opening | None:
        return self._row.opening

    def load(self) -> tuple[Row, Builder]:
        """Raises PhraseError for a rule, a word or a value that does not exist."""
        return self._row, self._build

    @cached_property
    def _all_parts(self) -> list[Part]:
        return list(self._parts())

    @cached_property
    def _row(self) -> Row:
        return Row(list(map(self._parser, self._all_parts)))

    @cached_property
    def _build(self) -> Builder:
        if not self.meaning:
            return unbuilt
        blanks = [int(digits) for digits in re.findall(r"\$(\d+)", self.meaning)]
        if max(blanks, default=0) > (count := sum(map(_has_value, self._all_parts))):
            raise self._fault(f"the meaning uses ${max(blanks)}, and the pattern has {count} values")
        try:
            return self.book.dialect.meaning(self.meaning.strip())
        except PhraseError as error:
            raise self._fault(str(error)) from None

    def read(self, text: Input, at: int) -> Readings:
        found = []
        for values, end in self._row.paths(text, at):
            try:
                found.append((self._build(values, text.context), end))
            except Declined as declined:
                text.declined.append((end - at, declined.with_traceback(None)))  # which would keep all that was read
        return found

    def _fault(self, cause: str) -> PhraseError:
        return PhraseError(f"{self.line.file}:{self.line.number}: {cause}")

    def _rule(self, part: str) -> Parser:
        name = part.strip("<>*+")
        if name not in self.book.lines and name not in self.book.dialect.terminals:
            raise self._fault(f"there is no rule <{name}>")
        return self.book.rule(name)

    def _parts(self, pieces: Iterator[str] | None = None, closing: str = "") -> Iterator[Part]:
        pieces = pieces or (match[0] for match in _PIECE.finditer(self.pattern))
        for piece in pieces:
            if piece in _CLOSING:
                wordings: list[list[Part]] = [[]]
                for part in self._parts(pieces, _CLOSING[piece]):
                    wordings.append([]) if part == "|" else wordings[-1].append(part)
                if not all(wordings):
                    raise self._fault("a wording is empty: put what may be left out in square brackets")
                yield (piece, *wordings)
            elif piece == closing:
                return
            elif piece in "]}" or (piece == "|" and not closing):
                raise self._fault(f"this `{piece}` belongs to no group")
            else:
                yield self.book.dialect.spelt(piece)
        if closing:
            raise self._fault(f"a `{closing}` is missing")

    def _first(self, parts: Iterable[Part]) -> frozenset[str] | None:
        """The tokens that a pattern can start with, if they are known."""
        found: list[frozenset[str] | None] = []
        for part in parts:
            if isinstance(part, tuple):
                found += map(self._first, part[1:])
            else:
                found.append(self._rule(part).first if _is_rule(part) else frozenset(part.split()[:1]))
            if part[0] != "[" and part[-2:] != ">*":
                break
        return _union(found)

    def _parser(self, part: Part) -> Parser:
        listed = self.book.dialect.listed
        if isinstance(part, tuple):
            build = (lambda *values: values[0] if len(values) == 1 else listed(values)) if _has_value(part) else None
            group = one_of(*(seq(*map(self._parser, wording), build=build) for wording in part[1:]))
            return group if part[0] == "{" else maybe(group, None if build else SILENT)
        if not _is_rule(part):
            return seq(part)
        if part[-1] == ">":
            return self._rule(part)
        return seq(many(self._rule(part), least=int(part[-1] == "+")), build=listed)


def _is_rule(part: str) -> bool:
    return part[0] == "<" and ">" in part[-2:]


def _has_value(part: Part) -> bool:
    if isinstance(part, str):
        return _is_rule(part) and part[1] != "_"
    return any(_has_value(inner) for wording in part[1:] for inner in wording)


def _union(firsts: Iterable[frozenset[str] | None]) -> frozenset[str] | None:
    found: set[str] = set()
    for first in firsts:
        if first is None:
            return None
        found |= first
    return frozenset(found)
