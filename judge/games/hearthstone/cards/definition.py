"""A card as the engine sees it: its printed facts and the abilities read from its text."""

from __future__ import annotations

from collections.abc import Iterator
from functools import lru_cache

from judge.effects.nodes import walk
from judge.games.hearthstone.cards.printed import Kind, PrintedCard
from judge.games.hearthstone.effects.nodes import Abilities, Condition, Filters, Node
from judge.scenario.names import UNKNOWN

_ABOUT_ARRIVAL = ("drawn_this_turn", "played_with")
Gated = tuple[Condition | None, Node]  # an ability, and the condition under which the card has it


class Card:
    """Cards compare by identity. `known` is what is known of an Unknown card, such as that it is a Beast.

    `waived` says that the file has its unread sentences left out.
    """

    def __init__(
        self,
        printed: PrintedCard,
        abilities: Abilities = (),
        origin: str = "",
        known: Filters = (),
        waived: bool = False,
    ) -> None:
        self.waived = waived
        self.printed, self.abilities, self.origin, self.known = printed, abilities, origin, known
        self.name, self.kind = printed.name, printed.kind
        self.unknown = printed.id == UNKNOWN
        self.by_kind: dict[str, list[Gated]] = {}
        for condition, ability in (gated for each in abilities for gated in ungated(each)):
            self.by_kind.setdefault(kind_of(ability), []).append((condition, ability))
        # Whether it can matter how and when a copy came to the hand.
        self.has_a_past = any(term.op in _ABOUT_ARRIVAL or "while_held" in term.args for term in walk(abilities))
        self.concerns = frozenset([*self.by_kind, *[UNKNOWN] * self.unknown])  # see `State.concerns`
        self._keywords = {word.args[0] for gate, word in self.by_kind.get("keyword", ()) if gate is None}
        self.radiates = "aura" in self.by_kind or "perk" in self.by_kind
        # Whether its text alone can change its Attack or keywords.
        gated = any(gate for gate, _ in self.by_kind.get("keyword", ()))
        self.varies = gated or "stats" in self.by_kind or "set_attack" in self.by_kind
        placed = printed.is_open and "text" not in self.by_kind
        self.is_open = placed or self.has("quest") or self.has("objective")  # it stands face-up among the Secrets

    def __repr__(self) -> str:
        return self.name

    def has(self, keyword: str) -> bool:
        """Whether the keyword is printed on it, with no condition."""
        return keyword in self._keywords


def unread_words(abilities: Abilities) -> list[str]:
    return [term.args[0] for term in walk(abilities) if term.op in ("unread", "unknown_effect")]


def kind_of(ability: Node) -> str:
    """What abilities are looked up by: a trigger's event, or else the name of the term."""
    return f"on {ability.args[0]}" if ability.op == "on" else ability.op


def ungated(ability: Node) -> Iterator[Gated]:
    if ability.op == "whilst":
        yield from ((ability.args[0], inner) for inner in ability.args[1])
    else:
        yield None, ability


@lru_cache(maxsize=512)
def unknown_card(kind: Kind = "", known: Filters = ()) -> Card:
    return Card(PrintedCard(UNKNOWN, UNKNOWN, kind), known=known)
