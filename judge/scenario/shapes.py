"""The shapes of a scenario's values. Each reads a node and describes itself as JSON Schema.

A shape reports a mistake to the `Reading` and returns None, so that one run finds them all.
"""

from __future__ import annotations

import re
from collections.abc import Mapping, Sequence
from typing import Any

from judge.locale import gettext
from judge.scenario.lenient.split_names import as_line, entries, is_nothing, remarked, without_strays
from judge.scenario.limits import MOST_CARDS
from judge.scenario.mistakes import Place
from judge.scenario.names import UNKNOWN, Reading, Word
from judge.scenario.nodes import NULLS, Items, Node, Pairs, Scalar, plain
from judge.scenario.scalars import (
    CardName,
    Flag,
    NewId,
    Number,
    OneOf,
    PlayerName,
    Reference,
    Schema,
    Shape,
    Single,
    Text,
    is_password,
)
from judge.scenario.spelling import did_you_mean, fold, label, spellings, whole_number, word_meant

# A layout needs no other module for its shapes.
__all__ = [
    "CardName",
    "Fields",
    "Flag",
    "ListOf",
    "MapOf",
    "NewId",
    "Number",
    "OneOf",
    "PlayerName",
    "Record",
    "Reference",
    "Schema",
    "Shape",
    "Single",
    "Text",
    "Zone",
    "card",
    "pairs_of",
]

_COUNT = re.compile(r"(\d{1,9}) ?(\D{1,30})|(\D{1,30}?) ?(\d{1,9}[^\x00-\x7f]?)")


class Fields(dict[str, Any]):
    """The keys that a mapping gave, under their proper names. Keys left out are absent: games hold the defaults."""

    __slots__ = ("place", "places")

    def __init__(self, place: Place, **values: Any) -> None:
        if values:
            self.update(values)
        self.place = place
        self.places: dict[str, Place] = {}

    def where(self, key: str) -> Place:
        return self.places.get(key, self.place)


class ListOf(Shape):
    """A list, as a tuple. One item may stand alone, and nothing at all is an empty list."""

    def __init__(self, item: Shape, most: int = MOST_CARDS) -> None:
        self.item, self.most = item, most

    def read(self, node: Node, reading: Reading) -> Any:
        items: Sequence[Node] = node.items if type(node) is Items else (node,)
        if not items or (type(node) is not Items and is_nothing(node) and not self._is_word(node, reading)):
            return ()
        if self.item.wordlike and len(items) <= 3 * self.most:
            items = entries(node, reading)
        if len(items) > self.most:
            cause = gettext("this list is past the limit of {most:,} entries.", most=self.most)
            reading.mistake(node.place, cause, gettext("Keep to what matters for the ruling."))
            return ()
        values = []
        for item in items:
            if not (type(item) is Scalar and item.empty) and (value := self.item.read(item, reading)) is not None:
                values.append(value)
        return tuple(values)

    def _is_word(self, node: Node, reading: Reading) -> bool:
        """Whether a `none` means something of its own here."""
        if type(node) is not Scalar or node.empty or not fold(node.text):
            return False
        own = (reading.ids, reading.players, reading.defined, getattr(self.item, "spellings", ()))
        return any(fold(node.text) in words for words in own)

    def schema(self) -> Schema:
        item = self.item.schema()
        return {"anyOf": [{"type": "array", "items": item}, item, {"type": "null"}]}


def pairs_of(node: Node, reading: Reading) -> tuple[tuple[Scalar, Node], ...]:
    if type(node) is Pairs:
        return node.pairs
    if type(node) is Items and all(type(item) is Pairs for item in node.items):  # a dash before each key
        return tuple(pair for item in node.items for pair in pairs_of(item, reading))
    if not is_nothing(node):
        reading.mistake(node.place, gettext("this should be a mapping."), gettext("Write it as `key: value` pairs."))
    return ()


class Record(Shape):
    """A mapping with known keys. With `short`, a bare value stands for that key, as a name stands for a card."""

    def __init__(
        self,
        keys: Mapping[str, Shape],
        aliases: Mapping[str, str] | None = None,
        required: tuple[str, ...] = (),
        short: str | None = None,
        stats: tuple[str, ...] = (),
    ) -> None:
        self.keys, self.required, self.short, self.stats = dict(keys), required, short, stats
        self.spellings = spellings(keys, aliases)
        self.wordlike = short is not None and self.keys[short].wordlike

    def read(self, node: Node, reading: Reading) -> Fields | None:
        fields = Fields(node.place)
        if type(node) is Pairs and len(node.pairs) != 1:
            given = self.sort(node, reading)
        elif self.short and type(node) is Scalar and (node.tail or node.text)[-1:].isalnum():  # a bare name, as most
            given = {self.short: node}
        else:
            given = self.sort(self._spelt_out(node, self.short, reading) if self.short else self._said(node), reading)
        for key in given:
            shape, value = self.keys[key], given[key]
            if type(value) is Scalar and value.text in NULLS and not value.quoted and _skips_null(shape):
                if reading.expecting:
                    fields[key], fields.places[key] = None, value.place
                continue
            fields.places[key] = value.place
            if (read := shape.read(value, reading)) is not None:
                fields[key] = read
        if reading.expecting or not self.required:
            return fields
        complete = True
        for key in self.required:
            complete &= key in fields
            if key not in fields.places:
                reading.mistake(
                    node.place, gettext("`{key}` is missing here.", key=key), gettext("Add `{key}:`.", key=key)
                )
        return fields if complete else None

    def _said(self, node: Node) -> Node:
        """`buster 3, arts 2, quick 2` as the mapping that it stands for."""
        details = self.details(node.text, node.place) if type(node) is Scalar and not node.empty else ()
        return Pairs(node.place, details) if details else node

    def _spelt_out(self, node: Node, short: str, reading: Reading) -> Node:
        """`Name`, `Name (set)` and `Name: {position: set}` as the mappings that they stand for."""
        key = Scalar(node.place, short)
        if type(node) is Scalar:
            name, remark = remarked(node.whole)
            details = self.details(remark, node.place) if remark and not reading.knows(node.whole) else ()
            return Pairs(node.place, ((key, plain(node.place, name) if details else node), *details))
        if type(node) is not Pairs or len(node.pairs) != 1:
            return node
        (first, rest), line = node.pairs[0], as_line(node)
        meant = self.key_meant(first.text)
        if meant == short:
            return node
        if line and reading.knows(remarked(reading.spelt(line))[0]):
            return self._spelt_out(line, short, reading)
        if meant:
            return node
        if type(rest) is Scalar and (rest.empty or (details := self.details(rest.text, rest.place))):
            return Pairs(node.place, ((key, first), *(() if rest.empty else details)))
        if type(rest) is Pairs:
            return Pairs(node.place, ((key, first), *rest.pairs), rest.brackets)
        return Pairs(node.place, ((key, line),)) if line else node

    def details(self, remark: str, place: Place) -> tuple[tuple[Scalar, Node], ...]:
        """The keys that some words settle, each a flag, a count or the value of one key only; or none if any is not."""
        details = []
        for word in re.split("[,，、]", remark):
            settled = [
                (Scalar(place, key), Scalar(place, "true" if isinstance(shape, Flag) else word.strip()))
                for key, shape in self.keys.items()
                if (isinstance(shape, Flag) and key == self.key_meant(word))
                or (isinstance(shape, OneOf) and not fold(word).isdigit() and word_meant(word, shape.spellings))
            ]
            if counts := None if settled else self._counts(word.strip()):
                details += [(Scalar(place, key), Scalar(place, number)) for key, number in counts]
                continue
            if len(settled) != 1:
                return ()
            details += settled
        return tuple(details)

    def _counts(self, words: str) -> list[tuple[str, str]]:
        """`2 materials`, `damage 2`, or the `stats` as in `4/5`."""
        if self.stats and (stats := re.fullmatch(r"(\d+)/(\d+)", words)):
            return list(zip(self.stats, stats.groups(), strict=True))
        found = _COUNT.fullmatch(words)
        key = self.key_meant(found[2] or found[3]) if found else None
        return [(key, found[1] or found[4])] if found and key and isinstance(self.keys[key], Number | Zone) else []

    def key_meant(self, text: str) -> str | None:
        return self.spellings.get(fold(text)) or word_meant(text, self.spellings)

    def sort(self, node: Node, reading: Reading) -> dict[str, Node]:
        """The node's values under their proper keys, still unread."""
        if type(node) is Pairs:
            pairs = without_strays(node, self.key_meant, reading) if node.brackets else node.pairs
        else:
            pairs = pairs_of(node, reading)
        found: dict[str, Node] = {}
        for written, value in pairs:
            key = written.text if written.text in self.keys else self.key_meant(written.text)
            if key is None:
                reading.mistake(
                    written.place,
                    gettext("`{word}` is not a key here.", word=written.text),
                    self._advice(written, reading),
                )
            elif key in found:
                first = next(each for each, _ in pairs if key in (each.text, self.key_meant(each.text)))
                cause = gettext("`{key}` is given twice; the first is on line {line}.", key=key, line=first.place.line)
                reading.mistake(written.place, cause, gettext("Keep one of them."))
            else:
                found[key] = value
        return found

    def _advice(self, written: Scalar, reading: Reading) -> str:
        known = gettext("The keys here are {keys}.", keys=", ".join(self.keys) or "-")
        if label(written.text) in reading.players:
            return gettext("A player belongs under `players:`, indented like the others. {known}", known=known)
        for key, shape in self.keys.items():
            inner = shape.value if isinstance(shape, MapOf) else shape.item if isinstance(shape, ListOf) else shape
            if isinstance(inner, Record) and inner.key_meant(written.text):
                return gettext(
                    "It is a key within `{key}`: check its indentation and brackets. {known}", key=key, known=known
                )
        return did_you_mean(written.text, self.keys, known)

    def schema(self) -> Schema:
        properties = {key: shape.schema() for key, shape in self.keys.items()}
        record: Schema = {"type": ["object", "null"], "properties": properties, "additionalProperties": False}
        return {"anyOf": [record, self.keys[self.short].schema()]} if self.short else record


def _skips_null(shape: Shape) -> bool:
    return isinstance(shape, Single) and not shape.takes_null


class MapOf(Shape):
    """A mapping whose keys the user picks."""

    def __init__(self, key: Shape, value: Shape) -> None:
        self.key, self.value = key, value

    def read(self, node: Node, reading: Reading) -> Fields:
        fields = Fields(node.place)
        for written, value in pairs_of(node, reading):
            key = self.key.read(Scalar(written.place, written.text, True), reading)
            if key in fields.places:
                reading.mistake(
                    written.place, gettext("`{key}` is given twice.", key=key), gettext("Keep one of them.")
                )
            elif key is not None:
                fields.places[key] = written.place
                if (read := self.value.read(value, reading)) is not None:
                    fields[key] = read
        return fields

    def schema(self) -> Schema:
        return {"type": ["object", "null"], "additionalProperties": self.value.schema()}


class Zone(ListOf):
    """Cards, each as Fields with `card`. A number is that many Unknown cards, or a count in `expect`."""

    def read(self, node: Node, reading: Reading) -> Any:
        if type(node) is not Scalar or (count := whole_number(node.text)) is None or is_password(node.text):
            return super().read(node, reading)
        if (node.quoted or count > MOST_CARDS) and reading.catalogue.find(node.text):
            return super().read(node, reading)
        if not 0 <= count <= MOST_CARDS:
            cause = gettext(
                "`{word}` is neither a card nor a number of cards from 0 to the limit of {most}.",
                word=node.text,
                most=MOST_CARDS,
            )
            reading.mistake(node.place, cause, gettext("Write a list of cards, or how many Unknown cards there are."))
            return ()
        if reading.expecting:
            return count
        reading.count_copies(count, node.place)
        return tuple(Fields(node.place, card=Word.at(UNKNOWN, node.place)) for _ in range(count))

    def schema(self) -> Schema:
        return {"anyOf": [*super().schema()["anyOf"], {"type": "integer", "minimum": 0, "maximum": MOST_CARDS}]}


def card(keys: Mapping[str, Shape], aliases: Mapping[str, str] | None = None, stats: tuple[str, ...] = ()) -> Record:
    """A card in a zone: a name, or a mapping with `card`, `id`, `text` and the game's keys."""
    common = {"card": CardName(), "id": NewId(), "text": Text()}
    return Record(common | dict(keys), {"name": "card", **(aliases or {})}, ("card",), "card", stats)
