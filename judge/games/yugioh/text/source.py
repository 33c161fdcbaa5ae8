"""The text box being read, and where the effects in it work."""

from __future__ import annotations

import re
from collections.abc import Callable, Iterable, Iterator
from functools import lru_cache
from typing import NamedTuple, TypeVar

from msgspec.structs import astuple

from judge.frozen import Frozen
from judge.games.yugioh.cards.printed import PrintedCard
from judge.games.yugioh.effects.model import LASTING_KINDS, ActiveZone, zones_among
from judge.games.yugioh.effects.nodes import Node
from judge.games.yugioh.text.cues import starts
from judge.games.yugioh.text.phrasebook import readings
from judge.games.yugioh.text.tokens import Tokens, masked, tokens
from judge.games.yugioh.text.trees import Tree, args_of, make, op_of, parts_of, places_of
from judge.text.combinators import Declined

T = TypeVar("T")

# Only printings that show what targets have these.
_MODERN = re.compile(r"(?<!FLIP):(?!\n)|;|\bGYs?\b|\bLP\b|and if you do|You can only activate 1|[Tt]arget \d")


class Source(NamedTuple):
    """`pendulum`: the box is that of the Pendulum Effect. `above`: the card's material line, as read.

    `waives`: unread sentences play no part, so they cast no doubt on the others.
    `declines` gathers the reasons for which readings of the sentence at hand were given up.
    """

    printed: PrintedCard
    declines: list[str]
    pendulum: bool = False
    above: Tree = None
    waives: bool = False

    @property
    def is_monster(self) -> bool:
        return "monster" in self.printed.kinds and not self.pendulum

    @property
    def is_trap(self) -> bool:
        return "trap" in self.printed.kinds

    @property
    def is_passing(self) -> bool:
        """A Spell or Trap that leaves the field once it has resolved."""
        return "monster" not in self.printed.kinds and not self.printed.kinds & LASTING_KINDS

    @property
    def is_modern(self) -> bool:
        return _is_modern(self.printed)

    @property
    def has_one_own_way(self) -> bool:
        """Whether "Summoned this way" can mean only one Summon of the card."""
        return _own_ways(self.printed) == 1

    @property
    def home(self) -> frozenset[ActiveZone]:
        return frozenset({"pendulum" if self.pendulum else "field"})

    def words(self, text: str) -> Tokens:
        return tokens(text, self.printed.name)

    def shape(self, text: str) -> str:
        return masked(text, self.printed.name)

    def active_zones(self, *trees: Tree) -> frozenset[ActiveZone]:
        """Where the first of these trees that speaks of this card says that it lies. Empty if none says."""
        for said in (said for tree in trees for said in _about_this(tree)):
            if "equipped" in said or ("spell_zone" in said and self.is_monster):
                return frozenset({"equipped"}) if self.is_monster else self.home
            if "pendulum_zone" in said:
                return frozenset({"pendulum"})
            places = places_of(make("and", *said))
            if "face_down" in said:
                raise Declined("it works while the card is face-down")
            if places:
                return zones_among(places - {"field"}) | (self.home if "field" in places else frozenset())
        return frozenset()


@lru_cache(maxsize=16)
def _is_modern(printed: PrintedCard) -> bool:
    return "pendulum" in printed.kinds or bool(_MODERN.search(masked(printed.text or "", printed.name)))


@lru_cache(maxsize=16)
def _own_ways(printed: PrintedCard) -> int:
    return len(list(starts("_own_way", tokens(printed.text or "", printed.name))))


def _about_this(tree: Tree) -> Iterator[tuple[Tree, ...]]:
    if "this" in parts_of(tree):
        yield parts_of(tree)
    elif op_of(tree) not in ("not", "was", "happened", "of", "targets"):
        for arg in args_of(tree):
            yield from _about_this(arg)


def meanings(rule: str, words: Tokens | None) -> tuple[Tree, ...]:
    """Every reading of the words. A part that a sentence does not have has the one reading None."""
    return (None,) if words is None else readings(rule, words).meanings


def only_meaning(source: Source, candidates: Iterable[Callable[[], T]]) -> T | None:
    """What the candidates that are not declined give, if they all give the same."""
    found: list[T] = []
    for candidate in candidates:
        try:
            found.append(candidate())
        except Declined as declined:
            source.declines.append(str(declined))
    if len(found) > 1 and len(set(map(_essence, found))) > 1:
        source.declines.insert(0, "it has several meanings")
        return None
    return found[0] if found else None


def _essence(value: object) -> object:
    """Equal for values that differ only in the order or the grouping of their tests."""
    if isinstance(value, Node):
        args = [_essence(arg) for arg in value.args]
        return value.op, frozenset(args) if value.op in ("and", "or") else tuple(args)
    if isinstance(value, Frozen):
        value = astuple(value)
    return tuple(map(_essence, value)) if isinstance(value, tuple) else value
