"""A game's numbered rules, kept as package data."""

from __future__ import annotations

import re
from collections.abc import Iterator, Mapping
from functools import cache
from pathlib import Path
from typing import Any

from judge.frozen import Frozen
from judge.ruling.phrases import Phrase, commas, prose, term

STANDINGS = ("official", "community", "default")
_ENTRY = re.compile(r"^(  )?([^\s#].*):\n((?:(?:    .*)?\n)*)", re.MULTILINE)  # a heading, and the lines of a rule


class Rule(Frozen, frozen=True):
    """`uncited` says why no ruling can cite the rule, where that is so."""

    id: str
    text: str
    source: str
    standing: str
    chapter: str
    uncited: str = ""
    addresses: Path | None = None  # the game's `addresses.yaml`, if it has one

    @property
    def origin(self) -> Phrase:
        """The source, or where to find one that is left out."""
        if not self.source:
            return prose("see `judge rules {rule}`", rule=self.id)
        patterns = _read(self.addresses) if self.addresses else {}
        found = [(match, address) for each, address in patterns.items() if (match := re.search(each, self.source))]
        links = [f"https://{match.expand(address)}".replace(" ", "_") for match, address in found]
        return commas([term(self.source), *links])


def _parsed(text: str) -> dict[str, Any]:
    import yaml

    return dict(yaml.load(text, getattr(yaml, "CBaseLoader", yaml.BaseLoader)))


@cache
def _read(path: Path) -> dict[str, Any]:
    return _parsed(path.read_text("utf-8"))


class Rulebook(Mapping[str, Rule]):
    """A file of the form `chapter: {id: {text, source, standing}}`. A rule is parsed only once it is asked for."""

    def __init__(self, path: Path) -> None:
        self._addresses = beside if (beside := path.with_name("addresses.yaml")).exists() else None
        self._rows: dict[str, tuple[str, str]] = {}  # each rule's chapter, and its lines
        self._rules: dict[str, Rule] = {}
        chapter = ""
        for indent, heading, lines in _ENTRY.findall(path.read_text("utf-8")):
            if indent:
                self._rows[heading] = chapter, lines
            else:
                chapter = heading

    def __getitem__(self, id_: str) -> Rule:
        if id_ not in self._rules:
            chapter, lines = self._rows[id_]
            self._rules[id_] = Rule(id=id_, chapter=chapter, addresses=self._addresses, **_parsed(lines))
        return self._rules[id_]

    def __iter__(self) -> Iterator[str]:
        return iter(self._rows)

    def __len__(self) -> int:
        return len(self._rows)


@cache
def load_rulebook(path: Path) -> Rulebook:
    return Rulebook(path)


def fingerprint(rulebook: Mapping[str, Rule]) -> str:
    """A short version of a rulebook, which changes whenever the wording of a rule does."""
    from hashlib import sha256

    return sha256(repr([(rule.id, rule.text) for rule in rulebook.values()]).encode()).hexdigest()[:8]
