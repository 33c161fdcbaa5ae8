"""YAML as raw strings, lists and pairs that know their line and column."""

from __future__ import annotations

from collections.abc import Hashable
from typing import final

from judge.frozen import Frozen
from judge.scenario.mistakes import Place

NULLS = frozenset({"~", "null", "Null", "NULL"})


@final
class Scalar(Frozen, frozen=True, gc=False):
    """`tail` is a ` #7` and what follows it: a comment to YAML, but perhaps the end of a name."""

    place: Place
    text: str
    quoted: bool = False
    tail: str = ""

    @property
    def empty(self) -> bool:
        return not self.quoted and (not self.text or self.text in NULLS)

    @property
    def whole(self) -> str:
        return self.text + self.tail


@final
class Items(Frozen, frozen=True, gc=False):
    """In `brackets`, a comma that parts two items may belong to a name."""

    place: Place
    items: tuple[Node, ...]
    brackets: bool = False


@final
class Pairs(Frozen, frozen=True, gc=False):
    place: Place
    pairs: tuple[tuple[Scalar, Node], ...]
    brackets: bool = False


Node = Scalar | Items | Pairs


def plain(place: Place, text: str) -> Scalar:
    """An unquoted value, with its tail set apart."""
    at = text.find(" #")
    if at > 0 and text[at + 2 : at + 3].isdigit():
        return Scalar(place, text[:at].rstrip(), False, text[at:])
    return Scalar(place, text)


def outline(node: Node) -> Hashable:
    """The node without its places."""
    if isinstance(node, Scalar):
        return node.text
    if isinstance(node, Items):
        return tuple(map(outline, node.items))
    return tuple((key.text, ":", outline(value)) for key, value in node.pairs)
