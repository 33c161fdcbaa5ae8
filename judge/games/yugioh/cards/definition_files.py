"""The built-in definitions, in `definitions/`. A card's part is found by its heading, and only that part is parsed."""

from __future__ import annotations

import os
import re
from collections.abc import Iterator
from functools import cache
from pathlib import Path

from judge.frozen import Frozen
from judge.games.yugioh.effects.definitions import EFFECTS
from judge.games.yugioh.text.defined import SENTENCES
from judge.scenario.mistakes import Place, ScenarioError, refusal
from judge.scenario.names import Catalogue, Reading
from judge.scenario.nodes import Pairs, Scalar
from judge.scenario.parser import parse
from judge.scenario.shapes import Fields

FOLDER = Path(__file__).with_name("definitions")
_HEADING = re.compile(rb"\n([^\s#].*):$", re.MULTILINE)
_UNINDENTED = re.compile(rb"\n[^\s#]")


class Section(Frozen, frozen=True):
    """What stands under a card's heading, which is on line `line`."""

    path: Path
    line: int
    text: str


class DefinitionEntry(Frozen, frozen=True):
    """A definition: of the `whole` card, or else of some `sentences`. `digest` is that of the text it was made from."""

    digest: str
    whole: tuple[Fields, ...] | None
    sentences: Fields


@cache
def _files() -> dict[str, bytes]:
    """By name. There are hundreds, so no Path is made for them."""
    found = {}
    for entry in os.scandir(FOLDER):
        if entry.name.endswith(".yaml"):
            with open(entry, "rb", buffering=0) as file:
                found[entry.name] = b"\n" + file.read().replace(b"\r", b"")
    return found


@cache
def _index() -> dict[bytes, tuple[str, int]]:
    """Each heading as it is spelt, with its file and its place there. One pass costs less than one search."""
    return {found[1]: (file, found.start()) for file, data in _files().items() for found in _HEADING.finditer(data)}


def headings() -> Iterator[tuple[str, Path]]:
    """Each defined card, and its file."""
    for file, data in sorted(_files().items()):
        for heading in map(bytes.decode, _HEADING.findall(data)):
            yield heading[1:-1].replace("''", "'") if heading[0] == "'" else heading, FOLDER / file


def section(name: str) -> Section | None:
    for spelling in (name, "'" + name.replace("'", "''") + "'"):
        if found := _index().get(heading := spelling.encode(errors="replace")):
            file, at = found
            data, start = _files()[file], at + len(b"\n:\n") + len(heading)
            following = _UNINDENTED.search(data, start - 1)
            text = data[start : following.start() if following else None].decode()
            return Section(FOLDER / file, data.count(b"\n", 0, at + 1), text)
    return None


@cache
def written(name: str) -> DefinitionEntry | None:
    """Raises ScenarioError for a mistake in the definition."""
    if (found := section(name)) is None:
        return None
    root = parse("\n" * (found.line - 1) + f"card:\n{found.text}", found.path.name)
    assert isinstance(root, Pairs)
    body, reading = root.pairs[0][1], Reading(Catalogue())
    pairs = body.pairs if isinstance(body, Pairs) else ((Scalar(body.place, "all", True), body),)
    named = {key.text: value for key, value in pairs if key.text in ("digest", "all")}
    numbered = Pairs(body.place, tuple(pair for pair in pairs if pair[0].text not in named))
    digest = named.get("digest")
    definition = DefinitionEntry(
        digest.text if isinstance(digest, Scalar) else "",
        EFFECTS.read(named["all"], reading) if "all" in named else None,
        SENTENCES.read(numbered, reading),
    )
    if reading.mistakes:
        raise ScenarioError(reading.mistakes)
    if ("all" in named) == bool(numbered.pairs):
        place = Place(found.path.name, found.line, 1)
        raise refusal(place, f"{name} needs either `all` or the numbers of sentences.", "Give one of the two.")
    return definition
