"""The Yu-Gi-Oh! cards at hand: the built-in facts, and whatever the user has imported. Keys are English names.

Both hold a card as a record: the fields of `PrintedCard` that it has, and
- `passwords`, and `names` in other languages;
- `archetypes` that it is (true) or is not (false) always treated as part of, whatever its name says;
- `counts_as`, the name that it is always treated as having;
- `konami_id`, its number in Konami's database;
- imported only: `limits`, its Forbidden & Limited status by region; `unofficial` if a fan translated its text; its
  `series` and `set_codes`, and `sourced_archetypes` where those say otherwise than its name (null for a dispute).
"""

from __future__ import annotations

import json
import re
from collections.abc import Iterable, Iterator
from functools import cache, lru_cache
from itertools import filterfalse
from pathlib import Path
from typing import Any

from judge.cards.index import Index, open_index
from judge.cards.names import Name, folded, meant
from judge.games.yugioh.cards.archetypes import Archetypes
from judge.games.yugioh.cards.printed import PrintedCard
from judge.scenario.names import Catalogue

Record = dict[str, Any]

GAME = "yugioh"
FACTS = Path(__file__).with_name("facts.json")
NICKNAMES = FACTS.with_name("nicknames.yaml")
HOW_TO_IMPORT = "`judge cards sync` downloads all cards, and `judge cards import FILE` reads them from a file"
BUILT_IN_TOKENS = ("Emissary of Darkness Token", "Fluff Token", "Primal Being Token", "Sheep Token")
PASSWORD_DIGITS = 8
_DATABASE = "https://www.db.yugioh-card.com/yugiohdb/card_search.action"
_WHOLE_SET = 10_000  # any complete card list has more, and a pre-release file far fewer


class Cards(Catalogue):
    """`find` gives None for a name that several cards share; `candidates` lists them."""

    def __init__(self, index: Index | None = None) -> None:
        self._index = index
        self.has_imported = index is not None
        self._remembered = lru_cache(4096)(self._candidates)
        self._printed: dict[str, PrintedCard] = {}
        count = index.count() if index else len(built_in())
        self.partial = count < _WHOLE_SET
        if self.partial:
            cards = "1 card is" if count == 1 else f"{count:,} cards are"
            self.missing_hint += f" Only {cards} {'imported' if index else 'built in'}: {HOW_TO_IMPORT}."
        else:
            self.missing_hint += " If the card is new, `judge cards sync` may have it."

    def find(self, text: str) -> str | None:
        keys = self._remembered(text)
        return keys[0] if len(keys) == 1 else None

    def candidates(self, text: str) -> tuple[str, ...]:
        return self._remembered(text)

    def is_spelt_out(self, text: str) -> bool:
        return bool(self._named(text))

    def names(self) -> Iterable[str]:
        yield from BUILT_IN_TOKENS
        for key, record in built_in().items():
            yield key
            yield from record["names"]
        yield from (nickname for name, short in _nickname_file().items() if self.record(name) for nickname in short)
        if self._index:
            yield from self._index.names()

    def names_with(self, folded: str) -> Iterable[str]:
        return (*built_in(), *(self._index.names_with(folded) if self._index else ()))

    def fame(self, key: str) -> int:
        return (key in _nickname_file()) + (key in built_in()) + bool((self.record(key) or {}).get("limits"))

    def record(self, key: str) -> Record | None:
        """All that is known of a card. It is shared: do not change it."""
        imported: Record | None = self._index.record(key) if self._index else None
        return imported or built_in().get(key)

    def printed(self, key: str) -> PrintedCard | None:
        """None for a Token, which has no card of its own, and for a key that no card has."""
        if key not in self._printed and (record := self.record(key)):
            self._printed[key] = as_printed(record)
        return self._printed.get(key)

    def archetypes(self, key: str) -> Archetypes:
        record = self.record(key) or {}
        return Archetypes(record.get("archetypes", {}), record.get("sourced_archetypes", {}))

    def page(self, key: str) -> str:
        """The address of the card in Konami's database, if its number there is known."""
        number = (self.record(key) or {}).get("konami_id") or built_in().get(key, {}).get("konami_id")
        return f"{_DATABASE}?ope=2&cid={number}&request_locale=en" if number else ""

    def records(self) -> Iterator[Record]:
        """Every imported card, in order of name."""
        return (record for _, record in (self._index.records() if self._index else ()))

    def imported(self) -> Iterator[PrintedCard]:
        return map(as_printed, self.records())

    def version(self) -> str:
        return self._index.version if self._index else "built in"

    def built_in_digest(self, key: str) -> str:
        """The digest of the wording that the built-in facts were taken from, or "" if the card is not built in."""
        return str(built_in().get(key, {}).get("digest", ""))

    def _candidates(self, text: str) -> tuple[str, ...]:
        if text in built_in():
            return (text,)
        found = self._named(text) or self._numbered(text) or _token(text) or self._nicknamed(text)
        return found or self._named(re.sub(r"(?i) and ", " & ", text))

    def _named(self, text: str) -> tuple[str, ...]:
        imported = self._index.alike(text) if self._index else []
        filed = folded(text)
        return meant(text, [*_built_in_names(filed.isascii()).get(filed, ()), *imported])

    def _numbered(self, text: str) -> tuple[str, ...]:
        digits = folded(text)
        return self._named(digits.lstrip("0").zfill(PASSWORD_DIGITS)) if digits.isdecimal() else ()

    def _nicknamed(self, text: str) -> tuple[str, ...]:
        name = nicknames().get(folded(text))
        return (name,) if name and self.record(name) else ()


def cards() -> Cards:
    """The cards for the current data folder. It is the same object until the imported data changes."""
    return _cards_of(open_index(GAME, f"Import the cards again: {HOW_TO_IMPORT}."))


@lru_cache(maxsize=4)
def _cards_of(index: Index | None) -> Cards:
    return Cards(index)


def as_printed(record: Record) -> PrintedCard:
    fields = {field: record[field] for field in PrintedCard.__struct_fields__ if field in record}
    fields.update(kinds=frozenset(record["kinds"]), arrows=tuple(record.get("arrows", ())))
    return PrintedCard(**fields)


def own_names(record: Record) -> list[str]:
    """A card's English name and its passwords, as printed."""
    return [record["name"], *(str(password).zfill(PASSWORD_DIGITS) for password in record["passwords"])]


@cache
def built_in() -> dict[str, Record]:
    return {record["name"]: record for record in json.loads(FACTS.read_bytes())}


@cache
def _built_in_names(latin: bool) -> dict[str, list[Name]]:
    """With `latin`, only those that could fold to ASCII: the others are slow to fold."""
    filed: dict[str, list[Name]] = {}
    for key, record in built_in().items():
        for rank, names in enumerate((own_names(record), record["names"])):
            for name in filterfalse(_is_east_asian, names) if latin else names:
                filed.setdefault(folded(name), []).append(Name(name, key, rank))
    return filed


def _is_east_asian(name: str) -> bool:
    return "\u3041" <= name[0] <= "\ud7a3" and name[0].isalpha()


@cache
def nicknames() -> dict[str, str]:
    """English names by folded nickname."""
    return {folded(nickname): name for name, short in _nickname_file().items() for nickname in short}


@cache
def _nickname_file() -> dict[str, list[str]]:
    import yaml

    listed: dict[str, list[str]] = yaml.load(NICKNAMES.read_bytes(), getattr(yaml, "CBaseLoader", yaml.BaseLoader))
    return listed


def _token(text: str) -> tuple[str, ...]:
    known = tuple(name for name in BUILT_IN_TOKENS if folded(name) == folded(text))
    name = " ".join(text.split())
    # With a comma it is more likely two names run together.
    return known or ((name,) if name.endswith(" Token") and "," not in name else ())
