"""What is printed on a card, before its text is understood."""

from __future__ import annotations

from collections.abc import Collection
from typing import Literal, get_args

from judge.frozen import Frozen

ATTRIBUTES = ("DARK", "LIGHT", "EARTH", "WATER", "FIRE", "WIND", "DIVINE")
TYPES = (
    *("Aqua", "Beast", "Beast-Warrior", "Creator God", "Cyberse", "Dinosaur", "Divine-Beast", "Dragon", "Fairy"),
    *("Fiend", "Fish", "Illusion", "Insect", "Machine", "Plant", "Psychic", "Pyro", "Reptile", "Rock"),
    *("Sea Serpent", "Spellcaster", "Thunder", "Warrior", "Winged Beast", "Wyrm", "Zombie"),
)
Kind = Literal[
    "monster", "spell", "trap", "normal", "effect", "ritual", "fusion", "synchro", "xyz", "link", "pendulum",
    "tuner", "flip", "gemini", "spirit", "toon", "union", "token",
    "quick-play", "continuous", "equip", "field", "counter",
]  # fmt: skip
KINDS: tuple[Kind, ...] = get_args(Kind)
CARD_TYPES: tuple[Kind, ...] = ("monster", "spell", "trap")
MONSTER_KINDS: tuple[Kind, ...] = KINDS[KINDS.index("normal") : KINDS.index("quick-play")]
SPELL_TRAP_KINDS: tuple[Kind, ...] = ("normal", "quick-play", "continuous", "equip", "field", "ritual", "counter")
EXTRA_DECK_KINDS: frozenset[Kind] = frozenset({"fusion", "synchro", "xyz", "link"})
TOKEN_KINDS: frozenset[Kind] = frozenset({"monster", "normal", "token"})
# As the card's controller sees them: "n" points at the opponent.
ARROWS = ("nw", "n", "ne", "w", "e", "sw", "s", "se")


class PrintedCard(Frozen, frozen=True):
    """`kinds` holds one of CARD_TYPES and its further kinds, such as {"spell", "quick-play"}.

    `atk` and `defense` are None for a printed "?" and where the card has none. `text` is None where the
    wording is not at hand, and empty for a card with flavour text only. An Extra Deck monster's opens with its
    material line. `digest` identifies the wording, so that a definition notices errata.
    """

    name: str
    kinds: frozenset[Kind]
    attribute: str = ""
    type: str = ""
    level: int = 0
    rank: int = 0
    arrows: tuple[str, ...] = ()
    atk: int | None = None
    defense: int | None = None
    scale: int | None = None
    text: str | None = None
    pendulum_text: str = ""
    digest: str = ""


def kinds_among(words: Collection[str]) -> frozenset[Kind]:
    return frozenset(filter(words.__contains__, KINDS))
