"""Reads a whole scenario by its game's layout."""

from __future__ import annotations

import re
import unicodedata
from collections.abc import Callable, Iterable
from fractions import Fraction
from typing import Any, NamedTuple

from judge.locale import gettext, marked
from judge.scenario.deck_lists import Decks, fill_from, read_decks
from judge.scenario.indentation import swallowed
from judge.scenario.knock_ons import independent
from judge.scenario.limits import MOST_ACTIONS, MOST_NAME
from judge.scenario.mistakes import Mistake, ScenarioError, refusal
from judge.scenario.names import Catalogue, Reading, Word
from judge.scenario.nodes import Items, Node, Pairs, Scalar
from judge.scenario.parser import Document, interpret
from judge.scenario.scalars import Reference
from judge.scenario.schema import Layout, Scenario
from judge.scenario.shapes import (
    CardName,
    Fields,
    ListOf,
    MapOf,
    Number,
    OneOf,
    PlayerName,
    Record,
    Schema,
    Shape,
    Single,
    Text,
    pairs_of,
)
from judge.scenario.spelling import fold, in_english, is_short_for, label, whole_number

NOBODY = "null"
_ABOUT = ("title", "question", "notes", "source")
_AFTER_THE_BOARD = ("actions", "about", "expect", "claims")
_ALIASES = {"description": "notes", "comment": "notes", "expected": "expect"}
_documents: dict[int, tuple[Layout, Record]] = {}  # a Layout has no hash; holding it keeps its id its own


class Format(NamedTuple):
    """What the reader needs to know of a game."""

    game: str
    layout: Layout
    catalogue: Catalogue
    set_up: Callable[[Scenario], object] | None = None  # raises ScenarioError for an impossible board


class _Prose(Shape):
    """Free text, which may also be left blank or written as a list of lines."""

    def read(self, node: Node, reading: Reading) -> Word:
        return Word.at(self._flat(node), node.place)

    def _flat(self, node: Node) -> str:
        if type(node) is Scalar:
            return "" if node.empty else node.whole
        if type(node) is Items:
            return (", " if node.brackets else "\n").join(map(self._flat, node.items))
        return "\n".join(f"{key.text}: {self._flat(value)}" for key, value in node.pairs)

    def schema(self) -> Schema:
        return {"type": ["string", "number", "array", "null"]}


class _RuleId(Single):
    what = marked("a rule id")

    def convert(self, node: Scalar, reading: Reading) -> str:
        """In capitals, but for a letter after the number, as in HS-2a."""
        text = re.sub("[‐‑–—− ]", "-", unicodedata.normalize("NFKC", node.text))
        return re.sub(r"(?<=\d)[A-Z]$", lambda letter: letter[0].lower(), text.upper())


class _Winner(PlayerName):
    takes_null = True

    def convert(self, node: Scalar, reading: Reading) -> Any:
        if node.empty or (
            in_english(node.text, ["none"]) in ("none", "nobody") and label(node.text) not in reading.players
        ):
            return NOBODY
        return "draw" if in_english(node.text, ["draw"]) == "draw" else super().convert(node, reading)

    def schema(self) -> Schema:
        return {"type": ["string", "number", "null"]}


class _Probability(Single):
    what = marked("a fraction such as 3/8, or null")
    takes_null = True

    def convert(self, node: Scalar, reading: Reading) -> str | None:
        if node.empty:
            return NOBODY
        try:
            text = "".join(unicodedata.normalize("NFKC", node.text[:200]).replace("⁄", "/").lower().split())
            text = text.replace("e", "?")  # an exponent could ask for a number of any size
            return str(Fraction(text.removesuffix("%")) / (100 if text.endswith("%") else 1))
        except (ValueError, ZeroDivisionError):
            reading.mistake(
                node.place,
                gettext("`{word}` is not a probability.", word=node.text),
                gettext("Write {wanted}.", wanted=self.wanted()),
            )
            return None

    def schema(self) -> Schema:
        return {"type": ["string", "number", "null"]}


def expectation(layout: Layout) -> Record:
    outcome: dict[str, Shape] = {
        "illegal_action": Number(1),
        "cites": ListOf(_RuleId()),
        "winner": _Winner(),
        "order": ListOf(CardName()),
        "chains": ListOf(ListOf(CardName())),
        "players": MapOf(PlayerName(), layout.player),
    }
    outcomes = ListOf(Record(outcome | {"probability": _Probability()}))
    return Record({"verdict": OneOf("legal", "illegal", "undetermined"), **outcome, "outcomes": outcomes})


def document(layout: Layout) -> Record:
    """The top-level keys, in the order in which they are read."""
    if id(layout) not in _documents:
        _documents[id(layout)] = layout, _document(layout)
    return _documents[id(layout)][1]


def _document(layout: Layout) -> Record:
    expect = expectation(layout)
    keys: dict[str, Shape] = {"game": Text(), **dict.fromkeys(_ABOUT, _Prose())}
    keys["options"] = layout.options
    if layout.turn:
        keys["turn"] = layout.turn
    if layout.definition:
        keys["cards"] = MapOf(CardName(), layout.definition)
    keys |= layout.more
    keys |= {"players": MapOf(PlayerName(), layout.player), "actions": ListOf(layout.actions, MOST_ACTIONS)}
    keys["about"] = ListOf(Reference(numbers=True))
    return Record(keys | {"expect": expect, "claims": MapOf(Text(), expect)}, _ALIASES)


def json_schema(game: str, layout: Layout) -> Schema:
    """It knows the proper spelling of each key and word, where the reader takes many."""
    schema = document(layout).schema()
    schema["properties"] |= {"game": {"const": game}, "$schema": {"type": "string"}}
    return schema | {"type": "object", "required": ["game"]}


def read_scenario(text: str, file: str, format_of: Callable[[Scalar], Format]) -> Scenario:
    """Raises ScenarioError with all of the file's mistakes."""
    return interpret(text, file, lambda parsed: _scenario(parsed, text, format_of))


def read_document(root: Node, format_of: Callable[[Scalar], Format]) -> Scenario:
    """The same for a scenario that is no file."""
    return _scenario(Document(root), "", format_of)


def _values(parsed: Document, layout: Layout, reading: Reading) -> Fields:
    top = document(layout)
    root = parsed.root
    if type(root) is Pairs:  # an editor's pointer to the schema, in JSON
        root = root._replace(pairs=tuple([pair for pair in root.pairs if pair[0].text != "$schema"]))
    parts = top.sort(root, reading)
    if layout.prepare:
        layout.prepare(parts, reading)
    _declare(parts, root, layout, reading)
    if isinstance(turn := parts.get("turn"), Scalar) and (key := _of_the_turn(turn.text, reading)):
        parts["turn"] = Pairs(turn.place, ((Scalar(turn.place, key), turn),))
    decks = _deck_lists(parts["players"], layout, reading) if layout.deck_list and "players" in parts else {}
    values = Fields(root.place)
    values.places = {key: node.place for key, node in parts.items()}

    def read(keys: Iterable[str]) -> None:
        for key in filter(parts.__contains__, keys):
            reading.expecting = key in ("expect", "claims")
            values[key] = top.keys[key].read(parts[key], reading)

    board = [key for key in top.keys if key not in _AFTER_THE_BOARD]
    earlier = list(reading.mistakes)
    read(board)
    reading.first_look = False
    if reading.must_look_again:
        reading.mistakes, reading.ids_given, reading.taken, reading.refused = earlier, set(), {}, []
        read(board)
    reading.on_the_board = False
    for name, listed in decks.items():
        if name in values["players"]:
            fill_from(listed, name, values["players"], layout.zones)
    read(_AFTER_THE_BOARD)
    return values


def _of_the_turn(text: str, reading: Reading) -> str | None:
    """The key that `turn: B` or `turn: 1` leaves out."""
    return "player" if label(text) in reading.players else "number" if whole_number(text) is not None else None


def _deck_lists(players: Node, layout: Layout, reading: Reading) -> dict[str, Decks]:
    """They are read before the board, since they settle its names."""
    found = {}
    for name, player in players.pairs if type(players) is Pairs else ():
        for key, value in player.pairs if type(player) is Pairs else ():
            if layout.deck_list and fold(key.text) in ("decklist", "decklists"):
                found[name.text] = read_decks(value, layout.deck_list)
                reading.deck_lists[name.text] = [card for deck in found[name.text].values() for card in deck]
    return found


def _scenario(parsed: Document, text: str, format_of: Callable[[Scalar], Format]) -> Scenario:
    root = parsed.root
    game, layout, catalogue, set_up = format_of(_game_of(root))
    reading = Reading(catalogue)
    values = _values(parsed, layout, reading)
    reading.mistakes += swallowed(root, text, layout.actions.verbs, layout.actions.spellings)
    for word in values.get("about") or ():
        if word and word.isdecimal() and not 0 < int(word) <= len(values.get("actions", ())):
            cause = gettext("there is no action {number}.", number=word)
            reading.mistake(word.place, cause, gettext("Name a card, or count the actions from 1."))

    def part(key: str) -> Fields:
        return values.get(key) or Fields(values.where(key))

    def some(*keys: str) -> Fields:
        fields = Fields(root.place, **{key: values[key] for key in keys if key in values})
        fields.places = values.places
        return fields

    scenario = Scenario(
        game=game,
        file=root.place.file,
        text=text,
        about=some(*_ABOUT, "about"),
        options=part("options"),
        turn=part("turn"),
        cards=part("cards"),
        more=some(*layout.more),
        players=part("players"),
        actions=tuple([action._replace(number=n) for n, action in enumerate(values.get("actions", ()), 1)]),
        expect=values.get("expect"),
        claims=part("claims"),
        taken=reading.taken,
        document=root,
        ids=frozenset(reading.ids.values()),
        deck_lists=reading.deck_lists,
    )
    if misread := [*parsed.mistakes, *reading.mistakes]:
        raise ScenarioError([*misread, *independent(root, misread, _board_faults(scenario, set_up))])
    return scenario


def _board_faults(partial: Scenario, set_up: Callable[[Scenario], object] | None) -> tuple[Mistake, ...]:
    """What is impossible about as much of the board as could be read."""
    try:
        if set_up:
            set_up(partial)
    except ScenarioError as error:
        return error.mistakes
    except Exception:  # a game counts on a whole scenario, and the mistakes in hand are reported anyway
        return ()
    return ()


def _game_of(root: Node) -> Scalar:
    for key, value in root.pairs if type(root) is Pairs else ():
        if in_english(key.text, ["game"]) == "game" and type(value) is Scalar:
            return value
    if type(root) is Scalar and root.empty:
        raise refusal(
            root.place, gettext("the file is empty."), gettext("`judge new GAME` writes a scenario to start from.")
        )
    raise refusal(
        root.place,
        gettext("the file does not say which game it is about."),
        gettext("Add a line such as `game: yugioh`."),
    )


def _declare(parts: dict[str, Node], root: Node, layout: Layout, reading: Reading) -> None:
    """Learn the players and the file's own cards first, since any line may name them."""
    for key, _ in pairs_of(parts["players"], reading) if "players" in parts else ():
        reading.players.setdefault(label(key.text), key.text)
        if not 0 < len(key.text.strip()) <= MOST_NAME or fold(key.text) in ("draw", NOBODY):
            fix = gettext(
                "A name has 1 to {most} characters, and `winner` needs `draw` and `null` for itself.", most=MOST_NAME
            )
            reading.mistake(key.place, gettext("this cannot be a player's name."), fix)
    if not 2 <= len(reading.players) <= layout.most_players:
        wanted = (
            gettext("two players")
            if layout.most_players == 2
            else gettext("2 to {most} players", most=layout.most_players)
        )
        cause = gettext(
            "this game needs {wanted}, and the file has {players}.", wanted=wanted, players=len(reading.players)
        )
        reading.mistake(
            parts.get("players", root).place, cause, gettext("List each under `players:`; `B: {{}}` has no cards.")
        )
    for key, _ in pairs_of(parts["cards"], reading) if "cards" in parts else ():
        known = reading.catalogue.find(key.text)
        # A card of the user's own named Ash is not the one with that nickname.
        same = known and not is_short_for(key.text, title := reading.catalogue.title(known))
        reading.defined[label(key.text)] = known if known and (same or fold(title) == fold(key.text)) else key.text
