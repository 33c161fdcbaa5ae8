"""The shapes of values that are written as one word or line."""

from __future__ import annotations

import re
from abc import ABC, abstractmethod
from collections.abc import Mapping
from typing import Any

from judge.locale import gettext, marked
from judge.scenario.lenient.split_names import as_line, entries
from judge.scenario.limits import MOST_NAME
from judge.scenario.names import UNKNOWN, Reading, Word
from judge.scenario.nodes import Items, Node, Pairs, Scalar
from judge.scenario.spelling import fold, label, spellings, whole_number, word_meant

Schema = dict[str, Any]
_LEAST_PASSWORD = 100_000  # below it, a number without a leading zero is an amount and not a card
_FLAGS = spellings((), dict.fromkeys(("true", "yes", "y", "on", "1"), "true"))
_FLAGS |= spellings((), dict.fromkeys(("false", "no", "n", "off", "0"), "false"))


class Shape(ABC):
    wordlike = False  # whether it is written as a word or a name, so that commas can part several

    @abstractmethod
    def read(self, node: Node, reading: Reading) -> Any: ...

    @abstractmethod
    def schema(self) -> Schema: ...


class Single(Shape):
    """A value written as one word or line."""

    what = marked("text")
    wordlike = True
    takes_null = False

    def read(self, node: Node, reading: Reading) -> Any:
        line = node if type(node) is Scalar else self._line(node, reading)
        if line is None:
            reading.mistake(
                node.place,
                gettext("this should be one value, not a list or mapping."),
                gettext("Write {wanted}.", wanted=self.wanted()),
            )
        elif not (line.text or line.quoted or self.takes_null):
            reading.mistake(
                node.place,
                gettext("a value is missing here."),
                gettext("Write {wanted}, or take the key out.", wanted=self.wanted()),
            )
        else:
            return self.convert(line, reading)
        return None

    def _line(self, node: Items | Pairs, reading: Reading) -> Scalar | None:
        """A list of one stands for its item."""
        if type(node) is Pairs:
            return as_line(node)
        items = entries(node, reading)
        if len(items) != 1:
            return None
        return items[0] if isinstance(items[0], Scalar) else as_line(items[0])

    @abstractmethod
    def convert(self, node: Scalar, reading: Reading) -> Any: ...

    def wanted(self) -> str:
        """What is to be written."""
        return gettext(self.what)

    def misfit(self, node: Scalar, reading: Reading, fix: str = "") -> None:
        reading.mistake(
            node.place,
            gettext("`{word}` does not fit here.", word=node.text),
            fix or gettext("Write {wanted}.", wanted=self.wanted()),
        )

    def schema(self) -> Schema:
        return {"type": ["string", "number"]}


class Text(Single):
    wordlike = False

    def _line(self, node: Items | Pairs, reading: Reading) -> Scalar | None:
        """Lines such as `Battlecry: Draw a card.` are a mapping to YAML. Lower-case keys are really meant as one."""
        if type(node) is Items or node.brackets or any(key.text.islower() for key, _ in node.pairs):
            return super()._line(node, reading)
        lines = [f"{key.text}: {value.whole}" for key, value in node.pairs if type(value) is Scalar]
        return Scalar(node.place, " ".join(lines)) if len(lines) == len(node.pairs) else None

    def convert(self, node: Scalar, reading: Reading) -> Word:
        return Word.at(node.whole, node.place)


class Number(Single):
    what = marked("a whole number from {least:,} to {most:,}")

    def __init__(self, least: int = 0, most: int = 1_000_000_000) -> None:
        self.least, self.most = least, most

    def wanted(self) -> str:
        return gettext(self.what, least=self.least, most=self.most)

    def convert(self, node: Scalar, reading: Reading) -> int | None:
        number = whole_number(node.text)
        if number is not None and self.least <= number <= self.most:
            return number
        if number is None and re.fullmatch(r"\d{1,3}\.\d{3}", node.text):
            self.misfit(
                node, reading, gettext("If the point parts thousands, write {word}.", word=node.text.replace(".", ""))
            )
        else:
            self.misfit(node, reading)
        return None

    def schema(self) -> Schema:
        return {"type": "integer", "minimum": self.least, "maximum": self.most}


class Flag(Single):
    what = marked("`true` or `false`")

    def convert(self, node: Scalar, reading: Reading) -> bool | None:
        flag = word_meant(node.text, _FLAGS)
        if flag is None:
            reading.mistake(
                node.place,
                gettext("`{word}` is neither true nor false.", word=node.text),
                gettext("Write {wanted}.", wanted=self.wanted()),
            )
        return None if flag is None else flag == "true"

    def schema(self) -> Schema:
        return {"type": "boolean"}


class OneOf(Single):
    """One of some words. `aliases` maps other spellings to them."""

    def __init__(self, *words: str, aliases: Mapping[str, str] | None = None) -> None:
        self.words = words
        self.spellings = spellings(words, aliases)

    def wanted(self) -> str:
        return gettext("one of {words}", words=", ".join(self.words))

    def convert(self, node: Scalar, reading: Reading) -> str | None:
        word = word_meant(node.text, self.spellings)
        if word is None:
            self.misfit(node, reading)
        return word

    def schema(self) -> Schema:
        return {"enum": [*self.words, *(int(word) for word in self.words if word.isdigit())]}


class PlayerName(Single):
    what = marked("a player's name")

    def convert(self, node: Scalar, reading: Reading) -> Word | None:
        folded = label(reading.spelt(node))
        if name := reading.players.get(folded) or reading.players.get(folded.removeprefix("player")):
            return Word.at(name, node.place)
        players = ", ".join(reading.players.values())
        reading.mistake(
            node.place,
            gettext("no player is named `{word}`.", word=node.text),
            gettext("The players are {players}.", players=players),
        )
        return None


class CardName(Single):
    """A card's own name. With `free`, the file makes the name up, as with a character."""

    what = marked("a card's name")

    def __init__(self, free: bool = False) -> None:
        self.free = free

    def convert(self, node: Scalar, reading: Reading) -> Word | None:
        text = node.whole if self.free else reading.spelt(node) if node.tail else node.text
        if self.free and not reading.expecting and len(text) <= MOST_NAME:
            reading.defined.setdefault(label(text), text)
        word = reading.card(text, node.place, not reading.on_the_board, node.quoted)
        if word and reading.on_the_board and word != UNKNOWN:
            reading.present.setdefault(str(word), text)
        return word


class NewId(Single):
    """A label by which actions tell copies apart."""

    what = marked("a short label")

    def convert(self, node: Scalar, reading: Reading) -> Word:
        folded = label(node.whole)
        if not reading.expecting and (folded in reading.ids_given or folded in reading.players):
            reading.mistake(
                node.place,
                gettext("the id `{word}` is already in use.", word=node.whole),
                gettext("Give each card its own id."),
            )
        reading.ids_given.add(folded)
        return Word.at(reading.ids.setdefault(folded, node.whole), node.place)


class Reference(Single):
    """An id, a player, a card, or one of some `words`. With `numbers`, a small number is given as its digits."""

    what = marked("a card, an id or a player")

    def __init__(self, *words: str, aliases: Mapping[str, str] | None = None, numbers: bool = False) -> None:
        self.spellings = spellings(words, aliases)
        self.numbers = numbers

    def convert(self, node: Scalar, reading: Reading) -> Word | None:
        text = reading.spelt(node)
        folded = label(text)
        if folded not in reading.ids and folded not in reading.players:
            if (word := self.spellings.get(folded)) and not reading.has_on_board(text):
                return Word.at(word, node.place)
            number = whole_number(text) if self.numbers else None
            if number is not None and number < _LEAST_PASSWORD and not is_password(text):
                return Word.at(str(number), node.place)
            if not reading.key_of(text) and (word := self._stand_in(text, reading)):
                return Word.at(word, node.place)
        return reading.reference(text, node.place, node.quoted)

    def _stand_in(self, text: str, reading: Reading) -> str | None:
        """`yes` for `true`, `head` for `heads`, `Player A` for `A`."""
        word = word_meant(text, self.spellings) or self.spellings.get(_FLAGS.get(fold(text), ""))
        return word or reading.players.get(fold(text).removeprefix("player"))

    def schema(self) -> Schema:
        return {"type": ["string", "number", "boolean"]}


def is_password(text: str) -> bool:
    return len(text) > 4 and text.startswith(("0", "０"))
