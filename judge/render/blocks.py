"""The parts of a page. They hold plain text, which each format escapes in its own way."""

from __future__ import annotations

from collections.abc import Sequence

from judge.frozen import Frozen
from judge.scenario.mistakes import printable


class Title(Frozen, frozen=True):
    text: str
    aside: str = ""


class Verdict(Frozen, frozen=True):
    """The answer. `tone` is "legal", "illegal", "undetermined" or nothing."""

    word: str
    text: str
    tone: str = ""


class Heading(Frozen, frozen=True):
    text: str


class Paragraph(Frozen, frozen=True):
    text: str
    quiet: bool = False


class Item(Frozen, frozen=True):
    """`code` is a line to type; `aside` is a source or the like; `bare` leaves the bullet out."""

    text: str
    rules: tuple[str, ...] = ()
    term: str = ""
    code: str = ""
    aside: str = ""
    depth: int = 0
    bare: bool = False
    more: tuple[str, ...] = ()  # further lines of the text


class Items(Frozen, frozen=True):
    """A list. With `anchors`, the terms are rule ids that citations link to."""

    items: Sequence[Item]
    anchors: bool = False


class Line(Frozen, frozen=True):
    """A step, or without a number the heading of a section of steps."""

    number: str | None
    text: str
    rules: tuple[str, ...] = ()
    depth: int = 0
    label: str = ""
    missed: bool = False
    quote: str = ""


class Steps(Frozen, frozen=True):
    lines: Sequence[Line]


class Table(Frozen, frozen=True):
    """With `cites`, the last column holds rule ids."""

    columns: Sequence[str]
    rows: Sequence[Sequence[str]]
    cites: bool = False


class Verbatim(Frozen, frozen=True):
    """A drawing, or with `wraps` the text of a file."""

    lines: Sequence[str]
    wraps: bool = False


Block = Title | Verdict | Heading | Paragraph | Items | Steps | Table | Verbatim
Page = list[Block]


def one_line(text: str) -> str:
    return printable(" ".join(text.split()))


def capital(text: str) -> str:
    return text[:1].upper() + text[1:]


def plural(count: int, noun: str) -> str:
    return f"{count:,} {noun}" if count == 1 else f"{count:,} {noun}s"


def section(heading: str, items: Sequence[Item]) -> Page:
    return [Heading(heading), Items(items)] if items else []
