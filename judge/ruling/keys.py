"""What a game's reported keys mean, so that a position can be compared and told without knowing the game."""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from typing import Any

from judge.frozen import Frozen
from judge.ruling.phrases import Mention, Phrase, Text, commas, prose, reading, term

_NAMING = ("card", "id", "text")  # in every game, these only say which card it is
NONE = prose("none")


def name_of(card: Any) -> str:
    return str(card.get("card", card.get("name", "")) if isinstance(card, dict) else card)


def counted(items: Iterable[Text]) -> list[Text]:
    alike: dict[object, list[Text]] = {}
    for item in items:
        alike.setdefault(reading(item), []).append(item)
    return [
        one if not more else prose("{item} ×{count}", item=one, count=len(more) + 1) for one, *more in alike.values()
    ]


class Keys(Frozen, frozen=True):
    """Each field names keys of a ruling's `players`, or of the cards in them."""

    labels: Mapping[str, str] = {}  # the words for a key, where they are not the key itself
    choices: tuple[str, ...] = ()  # their values are fixed words, where those of other keys are names
    bare: Mapping[str, Mapping[str, str]] = {}  # told by their value alone, in these words
    vital: tuple[str, ...] = ()  # a player's, told even at 0
    stats: tuple[str, ...] = ()  # a card's, told even at 0
    books: tuple[str, ...] = ()  # they only keep the books, and are not told
    arbitrary: tuple[str, ...] = ()  # equal positions may differ in them
    identifying: tuple[str, ...] = ()  # they tell one copy of a card from another
    ceilings: Mapping[str, str] = {}  # told only where they differ from the key that they limit
    owner: str = ""  # told only where it is not the player who holds the card
    ordered: tuple[str, ...] = ()  # zones whose order counts
    sized: tuple[str, ...] = ()  # zones whose size has a key of its own
    acts: Mapping[str, Phrase] = {}  # "may ...", for the verbs that do not take "it" as they stand

    def label(self, key: str) -> Phrase:
        return term(self.labels.get(key) or key.replace("_", " "))

    def told(self, key: str) -> bool:
        return key not in _NAMING and key not in self.books

    def whose(self, player: str, key: str) -> Phrase:
        return prose("{player}'s {key}", player=player, key=self.label(key))

    def pair(self, key: str, value: object) -> Phrase:
        return prose("{key} {value}", key=self.label(key), value=value)

    def shown(self, value: Any, key: str = "") -> Text:
        """A reported value in words."""
        if isinstance(value, bool):
            return prose("yes") if value else prose("no")
        if isinstance(value, list):
            return prose("{cards}", cards=counted(self.shown(name_of(item), key) for item in value))
        if isinstance(value, dict):
            return commas(self.pair(name, self.shown(item, name)) for name, item in value.items()) if value else NONE
        if isinstance(value, str):
            return term(value) if key in self.choices else Mention(value)
        return NONE if value is None else str(value)

    def particulars(self, card: Any, holder: str = "") -> Text:
        """What is reported of a card besides its name, and does not go without saying."""
        values = card if isinstance(card, dict) else {}
        usual = {self.owner: holder} | {key: values.get(limited) for key, limited in self.ceilings.items()}
        told = [
            self._particular(key, value)
            for key, value in values.items()
            if self.told(key) and usual.get(key) != value and (value or (type(value) is int and key in self.stats))
        ]
        return commas(told) if told else ""

    def _particular(self, key: str, value: Any) -> Phrase:
        if key in self.bare:
            return term(self.bare[key].get(value, value))
        return self.label(key) if value is True else self.pair(key, self.shown(value, key))

    def card(self, card: Any, holder: str = "") -> Text:
        name, told = Mention(name_of(card)), self.particulars(card, holder)
        return prose("{card} ({particulars})", card=name, particulars=told) if told else name
