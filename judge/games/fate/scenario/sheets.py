"""Character sheets from other files, laid under what the scenario itself says.

A sheets file has `players`, `cards` and `options` as a scenario has them, so a saved state serves as one.
"""

from __future__ import annotations

from collections.abc import Callable, Mapping
from functools import partial, reduce
from pathlib import Path

from judge.games.fate.scenario.newcomers import Newcomers
from judge.locale import gettext
from judge.scenario.lenient.decoding import read_text
from judge.scenario.lenient.split_names import is_nothing
from judge.scenario.limits import MOST_BYTES, past_limit
from judge.scenario.mistakes import refusal
from judge.scenario.named_files import file_beside
from judge.scenario.names import Reading
from judge.scenario.nodes import Items, Node, Pairs, Scalar
from judge.scenario.parser import parse
from judge.scenario.shapes import Record, Text, pairs_of
from judge.scenario.spelling import label

MOST_FILES = 100
_TAKEN = ("options", "cards", "players")
_LEFT = ("game", "title", "question", "about", "notes", "source", "actions", "expect", "claims")
_FILE = Record(dict.fromkeys(_TAKEN + _LEFT, Text()))

_Merge = Callable[[str, Node, Node], Node]


class Sheets:
    """Merges nodes before they are read, so that each mistake keeps the file and line that it is in."""

    def __init__(self, master: Record, servant: Record, options: Record) -> None:
        self._records = master, servant, options

    def __call__(self, parts: dict[str, Node], reading: Reading) -> None:
        if "sheets" not in parts or is_nothing(parts["sheets"]):
            return
        names = parts["sheets"].items if isinstance(parts["sheets"], Items) else (parts["sheets"],)
        if len(names) > MOST_FILES:
            raise past_limit(parts["sheets"].place, MOST_FILES, gettext("sheets files"))
        paths = [file_beside(name, "party.sheets.yaml") for name in names if isinstance(name, Scalar)]
        if sum(path.stat().st_size for path in paths) > MOST_BYTES:
            raise past_limit(parts["sheets"].place, MOST_BYTES, gettext("bytes in all sheets files"))
        files = [_load(path, reading) for path in paths]
        layers = [*files, dict(parts)]
        defined = {label(key.text) for layer in layers for key, _ in _pairs(layer.get("cards"))}
        merger = _Merger(*self._records, reading, Newcomers(reading, parts.get("actions"), defined))
        for key in _TAKEN:
            if nodes := [layer[key] for layer in layers if key in layer]:
                parts[key] = reduce(partial(merger.part, key), nodes)


def _load(path: Path, reading: Reading) -> Mapping[str, Node]:
    root = parse(read_text(path), str(path))
    keys = {_FILE.key_meant(key.text) for key, _ in root.pairs} if isinstance(root, Pairs) else set()
    if not keys & {"players", "cards"}:
        raise refusal(root.place, gettext("this file holds no sheets."), gettext("List its Masters under `players:`."))
    return _FILE.sort(root, reading)


class _Merger:
    def __init__(self, master: Record, servant: Record, options: Record, reading: Reading, new: Newcomers) -> None:
        self._master, self._servant, self._options, self._reading = master, servant, options, reading
        self._newcomers = new

    def part(self, key: str, under: Node, over: Node) -> Node:
        if key == "options":
            return self._by_key(under, over, self._options.key_meant)
        if key == "players":
            over = self._without_slips(under, over)
        return self._by_key(under, over, label, self._masters if key == "players" else self._sheets)

    def _without_slips(self, under: Node, over: Node) -> Node:
        """Report the Masters and Servants of `over` that seem meant for others, and leave those Masters out."""
        known = {label(name.text): self._servants(master) for name, master in _pairs(under)}
        written = [(name, master, self._servants(master)) for name, master in _pairs(over)]
        changed = {(label(name.text), key) for name, _, own in written for s in own for key in self._names(s)[:1]}
        untouched = {
            self._values(servant)[-1].whole: name.text
            for name, _ in _pairs(under)
            for servant in known[label(name.text)]
            if self._names(servant) and not any((label(name.text), key) in changed for key in self._names(servant))
        }
        named = {label(name.text) for name, _, _ in written}
        masters = [name.text for name, _ in _pairs(under) if label(name.text) not in named]
        everyones = {key for own in known.values() for servant in own for key in self._names(servant)}
        kept = []
        for name, master, own in written:
            own = [servant for servant in own if self._names(servant)]
            if label(name.text) not in known and _pairs(master):
                brings = any(self._names(s)[0] not in everyones or "deck" in self._keys(s) for s in own)
                has_level = any(self._master.key_meant(key.text) == "level" for key, _ in _pairs(master))
                if not self._newcomers.master(name, brings, has_level, masters):
                    continue
            theirs = {key for servant in known.get(label(name.text), ()) for key in self._names(servant)}
            for servant in own:
                if self._names(servant)[0] not in theirs and everyones:
                    self._newcomers.servant(self._values(servant), self._keys(servant), untouched, name.text)
            kept.append((name, master))
        return over if len(kept) == len(written) else Pairs(over.place, tuple(kept))

    def _servants(self, master: Node) -> list[Node]:
        lists = (value for key, value in _pairs(master) if self._master.key_meant(key.text) == "servants")
        return [self._spelt_out(node) for value in lists for node in _items(value)]

    def _keys(self, servant: Node) -> set[str | None]:
        return {self._servant.key_meant(key.text) for key, _ in _pairs(servant)}

    def _by_key(
        self, under: Node, over: Node, meaning: Callable[[str], str | None], merge: _Merge | None = None
    ) -> Pairs:
        """A key that is unknown or given twice is kept, for the reader to report."""
        pairs = list(pairs_of(under, self._reading))
        places = {meaning(key.text): index for index, (key, _) in enumerate(pairs)}
        for key, value in pairs_of(over, self._reading):
            if (meant := meaning(key.text)) and (index := places.pop(meant, None)) is not None:
                pairs[index] = (pairs[index][0], merge(meant, pairs[index][1], value) if merge else value)
            else:
                pairs.append((key, value))
        return Pairs(over.place, tuple(pairs), any(isinstance(node, Pairs) and node.brackets for node in (under, over)))

    def _masters(self, _: str, under: Node, over: Node) -> Node:
        return self._by_key(under, over, self._master.key_meant, self._value_of_master)

    def _sheets(self, _: str, under: Node, over: Node) -> Node:
        return self._by_key(under, over, self._servant.key_meant, lambda key, old, new: old if key == "card" else new)

    def _value_of_master(self, key: str, under: Node, over: Node) -> Node:
        """Servants are matched by name, so that a scenario can change the HP of one and leave the rest."""
        if key != "servants":
            return over
        servants = [self._spelt_out(node) for node in _items(under)]
        places = {name: index for index, servant in enumerate(servants) for name in self._names(servant)}
        for servant in map(self._spelt_out, _items(over)):
            if (index := places.pop(next(iter(self._names(servant)), ""), None)) is None:
                servants.append(servant)
            else:
                servants[index] = self._sheets(key, servants[index], servant)
        return Items(over.place, tuple(servants))

    def _spelt_out(self, node: Node) -> Node:
        """`Saber` and `Saber: {hp: 40}` as the mappings that they stand for."""
        card = Scalar(node.place, "card")
        if isinstance(node, Scalar):
            return Pairs(node.place, ((card, node),))
        if isinstance(node, Pairs) and len(node.pairs) == 1 and isinstance(rest := node.pairs[0][1], Pairs):
            return Pairs(node.place, ((card, node.pairs[0][0]), *rest.pairs), rest.brackets)
        return node

    def _values(self, servant: Node) -> list[Scalar]:
        """A Servant's id, if it has one, and then its name."""
        values = {self._servant.key_meant(k.text): v for k, v in _pairs(servant) if isinstance(v, Scalar)}
        return [values[key] for key in ("id", "card") if key in values]

    def _names(self, servant: Node) -> list[str]:
        return [label(value.whole) for value in self._values(servant)]


def _pairs(node: Node | None) -> tuple[tuple[Scalar, Node], ...]:
    """Those that are there. The reader reports what is no mapping."""
    if isinstance(node, Items):
        return tuple(pair for item in node.items for pair in _pairs(item))
    return node.pairs if isinstance(node, Pairs) else ()


def _items(node: Node) -> tuple[Node, ...]:
    return () if is_nothing(node) else node.items if isinstance(node, Items) else (node,)
