"""Finds cards by name, in any of the data's languages, or by id. A key is an English name, or else an id."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from functools import cache, lru_cache
from importlib.util import find_spec
from pathlib import Path
from typing import TYPE_CHECKING

from judge.cards.index import Index
from judge.cards.upkeep import built_index
from judge.games.hearthstone.cards.printed import PrintedCard
from judge.scenario.mistakes import Place, refusal
from judge.scenario.names import Catalogue
from judge.scenario.spelling import fold

if TYPE_CHECKING:
    from judge.cards.builder import Entry

RECORD_FORMAT = 8  # raise it when `indexing` changes what it stores
NICKNAMES = Path(__file__).with_name("nicknames.yaml")
_REMEMBERED = 8192
_CLASSIC = ("CORE", "LEGACY", "EXPERT1")
_RETIRED = "CORE_HIDDEN"  # copies from past Core sets, which the data does not keep up to date


class Cards(Catalogue):
    missing_hint = "Check the spelling, give the card's id, or define the card under `cards:`."

    def __init__(self, index: Index) -> None:
        self._index = index
        self.by_id = lru_cache(_REMEMBERED)(self._by_id)
        self.meant = lru_cache(_REMEMBERED)(self._meant)
        self.serials = cache(self._serials)
        self.obtainable = cache(self._obtainable)

    def find(self, text: str) -> str | None:
        """Tokens that share a name share that key too, so that an action can name whichever is in play."""
        found = self.meant(text)
        if not found:
            return None
        if len(found) > 1 and len({printed.name for printed in found}) > 1:
            return None
        name = found[0].name
        return name if len(found) > 1 or self.meant(name) == found else found[0].id

    def candidates(self, text: str) -> tuple[str, ...]:
        return (key,) if (key := self.find(text)) else tuple(printed.id for printed in self.meant(text))

    def title(self, key: str) -> str:
        printed = self.by_id(key)
        return printed.name if printed else key

    def names(self) -> Iterable[str]:
        return self._index.names()

    def names_with(self, folded: str) -> Iterable[str]:
        return self._index.names_with(folded)

    def fits(self, text: str) -> list[str]:
        """Cards that no deck can hold, of adventures and other modes, count only where no other fits."""
        keys = super().fits(text)
        return [key for key in keys if self.fame(key)] or keys

    def fame(self, key: str) -> int:
        return sum((each.collectible) * (1 + (each.set in _CLASSIC)) for each in self.meant(key)[:1])

    def named(self, name: str) -> list[PrintedCard]:
        """Every card with this English name, the likeliest first."""
        rows = sorted(self._index.alike(name), key=lambda row: (row.rank, len(row.key), row.key))
        return [printed for row in rows if not row.rank % 2 and (printed := self.by_id(row.key))]

    def collectible(self) -> Iterator[PrintedCard]:
        """One card for each collectible name."""
        for name in sorted({record["name"] for _, record in self._index.records() if record.get("collectible")}):
            yield next(printed for printed in (*self.meant(name), *self.named(name)) if printed.collectible)

    def standard(self) -> Iterator[PrintedCard]:
        """The collectible cards of the sets that are in Standard."""
        return (printed for printed in self.obtainable() if "standard" in printed.traits)

    def _obtainable(self) -> tuple[PrintedCard, ...]:
        """Every printing that a deck may hold, the Core and Legacy ones first."""
        found = (PrintedCard.of(record) for _, record in self._index.records() if record.get("collectible"))
        today = (printed for printed in found if printed.set not in (_RETIRED, "VANILLA"))
        return tuple(sorted(today, key=lambda printed: printed.set not in _CLASSIC))

    def _serials(self) -> dict[int, str]:
        return {record.get("serial", 0): id_ for id_, record in self._index.records()}

    def _by_id(self, id_: str) -> PrintedCard | None:
        record = self._index.record(id_)
        return PrintedCard.of(record) if record else None

    def _meant(self, text: str) -> tuple[PrintedCard, ...]:
        """The different cards that a name may mean. Reprints are one card."""
        if exact := self.by_id(text):
            return (exact,)
        faces: dict[object, PrintedCard] = {}
        for key in sorted(self._index.candidates(text), key=lambda key: (len(key), key)):
            if printed := self.by_id(key):
                faces.setdefault(printed.face, printed)
        found = tuple(faces.values())
        found = tuple(printed for printed in found if printed.set != _RETIRED) or found
        if not any(printed.collectible for printed in found) and (name := nicknames().get(fold(text))):
            return self.meant(name)
        return found


@cache
def nicknames() -> dict[str, str]:
    """Full names by folded nickname."""
    import yaml

    listed = yaml.load(NICKNAMES.read_bytes(), getattr(yaml, "CBaseLoader", yaml.BaseLoader))
    return {fold(nickname): name for name, short in listed.items() for nickname in short}


def build() -> str:
    """The build of the installed card data."""
    return _installed("hearthstone_data").split(".")[0]


@cache
def _installed(package: str) -> str:
    """The package's version, found without importing or opening it."""
    spec = find_spec(package)
    if spec is None or spec.origin is None:
        raise refusal(Place(package.replace("_", "-")), "this package is not installed.", "Install judge again.")
    for folder in Path(spec.origin).parent.parent.glob(f"{package}-*.dist-info"):
        return folder.stem.split("-")[1]
    from importlib.metadata import version  # slow to import

    return version(package)


def cards() -> Cards:
    """The cards of the installed build, indexed on first use."""
    label = f"Indexing the Hearthstone cards of build {build()}, once"
    # The library decides which tags of the data are read.
    stamp = f"{_installed('hearthstone_data')}/{_installed('hearthstone')}/{RECORD_FORMAT}"
    return _cards_of(built_index("hearthstone", stamp, _entries, label))


@lru_cache(maxsize=4)
def _cards_of(index: Index) -> Cards:
    return Cards(index)


def _entries() -> Iterable[Entry]:
    from judge.games.hearthstone.cards.indexer import entries

    return entries()
