"""The words of a hand, whether it is a list of turns or a line such as `B A Q+G Excalibur@Archer`.

What each name stands for depends on the sheets, so the turns are put together later, in `submissions`.
"""

from __future__ import annotations

import re
import unicodedata
from collections.abc import Iterator
from functools import lru_cache
from itertools import accumulate
from typing import NamedTuple

from judge.frozen import Frozen
from judge.games.fate.scenario.terms import CARD_WORDS, NONE, TURN_ALIASES, TURNS
from judge.locale import gettext, marked
from judge.records import record
from judge.scenario.lenient.split_names import as_line
from judge.scenario.mistakes import Place
from judge.scenario.names import Reading
from judge.scenario.nodes import Items, Node, Pairs, Scalar
from judge.scenario.shapes import ListOf, Record, Reference, Schema, Shape, Single
from judge.scenario.spelling import did_you_mean, fold

MOST_WORDS_IN_A_HAND = 500
MOST_WORDS_IN_A_NAME = 16

CARD, NAME, MARK, REPEAT = "card", "name", "mark", "repeat"
SUPPORTING, AIMED, OPEN, CLOSE, APART = "+", "@", "(", ")", ","
_DASHES = frozenset("-–—_")
_MARKS = {"+": SUPPORTING, "@": AIMED, "&": AIMED, "(": OPEN, "[": OPEN, ")": CLOSE, "]": CLOSE}
_MARKS |= dict.fromkeys([*",;:./|>→⇒·、。", *_DASHES], APART)
_BETWEEN_TURNS = frozenset(",;/|>→⇒+@")
_PIECE = re.compile(r"×(?:10|[1-9])(?!\d)|[^\W_]+|\S")
_TIMES = re.compile(r"(?:(?<=[\s)\]])x|(?<=\b[baqg])x|[×*] ?)(?=(?:10|[1-9])\b)", re.IGNORECASE)
_TURN_NUMBER = re.compile(r"(?:t|turn|턴)?(\d{1,2})(?:턴|t)?")
_RUN_TOGETHER = re.compile("np|버스터|아츠|방어|보구|.")


class Token(NamedTuple):
    kind: str
    text: str
    place: Place


class _Piece(Frozen, frozen=True, gc=False):
    """A word, or one mark. `alone` is for a dash that touches no word."""

    text: str
    place: Place
    alone: bool = False


def _pieces(node: Scalar) -> Iterator[_Piece]:
    text = _TIMES.sub("×", unicodedata.normalize("NFKC", node.text).replace("->", ">").replace("=>", ">"))
    for found in _PIECE.finditer(text):
        alone = found[0] in _DASHES and not fold(text[max(found.start() - 1, 0) : found.end() + 1])
        yield _Piece(found[0], node.place, alone)


@lru_cache(maxsize=1)
def _beginnings(names: tuple[str, ...]) -> dict[str, set[str]]:
    found: dict[str, set[str]] = {}
    for name in names:
        for letters in list(accumulate(filter(None, map(fold, _PIECE.findall(name)))))[:-1]:
            found.setdefault(letters, set()).add(name)
    return found


class _Line:
    """Turns pieces into tokens. The longest known name wins, so that names may hold spaces and punctuation."""

    def __init__(self, pieces: list[_Piece | Token], reading: Reading) -> None:
        self.pieces, self.reading = pieces, reading
        self.tokens: list[Token] = []
        self.dashes: list[int] = []
        self.numbered = 0

    def read(self) -> tuple[Token, ...]:
        at = 0
        while at < len(self.pieces):
            piece = self.pieces[at]
            if isinstance(piece, Token):
                self.tokens.append(piece)
            elif not piece.text.isalnum():
                self._mark(piece)
            elif end := self._known(at) or self._plain(at) or self._shortened(at):
                at = end - 1
            else:
                self._unknown(piece)
            at += 1
        if self.dashes and not self._dashes_separate():
            for index in self.dashes:
                self.tokens[index] = Token(CARD, NONE, self.tokens[index].place)
        return tuple(self.tokens)

    def _dashes_separate(self) -> bool:
        """Dashes part the turns if there is one for nearly each. Otherwise a lone dash is an empty turn."""
        return len(self.dashes) >= TURNS - 2 and sum(token.kind != MARK for token in self.tokens) >= len(self.dashes)

    def _mark(self, piece: _Piece) -> None:
        if piece.alone:
            self.dashes.append(len(self.tokens))
        if piece.text in _MARKS:
            self.tokens.append(Token(MARK, _MARKS[piece.text], piece.place))
        elif piece.text[1:].isdigit() and self.tokens:
            self.tokens.append(Token(REPEAT, piece.text[1:], piece.place))
        else:
            self._unknown(piece)

    def _known(self, at: int) -> int:
        """Take the card or name that starts here, and return where it ends; or 0."""
        reading, place = self.reading, self.pieces[at].place
        aimed = bool(self.tokens) and self.tokens[-1][:2] == (MARK, AIMED)
        for end, folded, crossed in reversed(list(self._runs(at))):
            if folded in CARD_WORDS and not aimed and not crossed:
                self.tokens.append(Token(CARD, CARD_WORDS[folded], place))
                return end
            name = reading.ids.get(folded) or reading.defined.get(folded) or reading.players.get(folded)
            if name and crossed <= set(spelt := unicodedata.normalize("NFKC", name)):
                past = self._past_own_marks(spelt, end)
                # In `Charisma A Q`, the A is a card if the skill is Charisma A+.
                if past > end or spelt[-1].isalnum() or fold(self.pieces[end - 1].text) not in CARD_WORDS:
                    self.tokens.append(Token(NAME, name, place))
                    return past
        return 0

    def _runs(self, at: int) -> Iterator[tuple[int, str, frozenset[str]]]:
        """Each run of words that starts here: its end, its letters, and the marks between turns that it crosses."""
        folded, crossed, initials = "", frozenset[str](), True
        for end, piece in enumerate(self.pieces[at : at + MOST_WORDS_IN_A_NAME], at + 1):
            if isinstance(piece, Token):
                return
            if piece.text in _BETWEEN_TURNS:
                crossed |= {piece.text}
            elif piece.text.isalnum():
                folded += (letters := fold(piece.text))
                initials = initials and len(letters) == 1 and letters in CARD_WORDS
                if end == at + 1 or not initials:  # `B B` is two cards, even with a Servant named BB
                    yield end, folded, crossed

    def _past_own_marks(self, name: str, at: int) -> int:
        """The `++` of `Charisma A++` is part of the name."""
        for mark in re.split(r"[^\W_]", name)[-1].replace(" ", ""):
            if at < len(self.pieces) and self.pieces[at].text == mark:
                at += 1
        return at

    def _plain(self, at: int) -> int:
        """Take a turn's number, or letters run together as in `BAQGG`."""
        text, place = self.pieces[at].text, self.pieces[at].place
        folded = fold(text)
        letters = _RUN_TOGETHER.findall(folded)
        if number := _TURN_NUMBER.fullmatch(folded):
            self.tokens.append(Token(MARK, APART, place))
            if int(number[1]) != self.numbered + 1:
                cause = gettext(
                    "`{word}` stands where turn number {numbered} should.", word=text, numbered=self.numbered + 1
                )
                self.reading.mistake(
                    place, cause, gettext("Number every turn in order, or none. `B x3` repeats a card.")
                )
            self.numbered = int(number[1])
        elif all(letter in CARD_WORDS for letter in letters):
            self.tokens += (Token(CARD, CARD_WORDS[letter], place) for letter in letters)
        elif folded not in ("turn", "턴"):
            return 0
        return at + 1

    def _shortened(self, at: int) -> int:
        """Take the first words of just one name on the sheets, as `Charisma` is of `Charisma B`."""
        beginnings = _beginnings(tuple(self.reading.defined.values()))
        for end, folded, crossed in reversed(list(self._runs(at))):
            if len(names := beginnings.get(folded, set())) == 1 and not crossed:
                (name,) = names
                self.reading.taken[" ".join(piece.text for piece in self.pieces[at:end])] = name
                self.tokens.append(Token(NAME, name, self.pieces[at].place))
                return end
        return 0

    def _unknown(self, piece: _Piece) -> None:
        known = [*CARD_WORDS.values(), *self.reading.defined.values()]
        otherwise = gettext("Write B, A, Q, G, none, or the name of a Noble Phantasm or skill on the sheet.")
        fix = did_you_mean(piece.text, known, otherwise) if len(piece.text) > 2 else otherwise
        self.reading.mistake(
            piece.place, gettext("`{word}` is not a card, nor a name on any sheet.", word=piece.text), fix
        )


class _CardWord(Single):
    what = marked("a card, a Noble Phantasm or a skill")
    takes_null = True

    def convert(self, node: Scalar, reading: Reading) -> Token | None:
        if card := NONE if node.empty else CARD_WORDS.get(fold(node.text)):
            return Token(CARD, card, node.place)
        name = reading.card(node.whole, node.place, short=True)
        return Token(NAME, str(name), node.place) if name else None


class Hand(Shape):
    """The tokens of a whole hand."""

    _turn = Record(
        {"card": _CardWord(), "support": ListOf(_CardWord()), "target": ListOf(Reference())}, TURN_ALIASES, ("card",)
    )

    def read(self, node: Node, reading: Reading) -> tuple[Token, ...]:
        if type(node) is Scalar and node.empty:
            return ()
        pieces: list[_Piece | Token] = []
        for item in node.items if type(node) is Items else (node,):
            if pieces and isinstance(pieces[-1], _Piece):
                pieces.append(_Piece(",", item.place))
            pieces += self._item(item, reading)
        if len(pieces) > MOST_WORDS_IN_A_HAND:
            cause = gettext("this hand is past the limit of {most} words and marks.", most=MOST_WORDS_IN_A_HAND)
            reading.mistake(node.place, cause, gettext("Write one phase of {turns} turns.", turns=TURNS))
            return ()
        return _Line(pieces, reading).read()

    def _item(self, node: Node, reading: Reading) -> Iterator[_Piece | Token]:
        if type(node) is Scalar:
            if card := NONE if node.empty else CARD_WORDS.get(node.text):
                yield record(Token, (CARD, card, node.place))
            else:
                yield from _pieces(node)
        elif type(node) is Items:
            reading.mistake(
                node.place, gettext("a turn cannot be a list."), gettext("Write `{{card: buster, support: [guard]}}`.")
            )
        elif node.pairs and all(_TURN_NUMBER.fullmatch(fold(key.text)) for key, _ in node.pairs):
            for number, turn in node.pairs:
                yield from (*_pieces(number), *self._item(turn, reading))
        elif (line := as_line(node)) and not self._turn.key_meant(node.pairs[0][0].text):
            yield from _pieces(line)  # a name with a colon in it
        else:
            yield from self._mapping(node, reading)

    def _mapping(self, node: Pairs, reading: Reading) -> Iterator[Token]:
        if turn := self._turn.read(node, reading):
            yield turn["card"]
            for support in turn.get("support", ()):
                yield from (Token(MARK, SUPPORTING, support.place), support)
            for target in turn.get("target", ()):
                yield from (Token(MARK, AIMED, target.place), Token(NAME, str(target), target.place))

    def schema(self) -> Schema:
        turn: Schema = {"anyOf": [{"type": ["string", "null"]}, self._turn.schema()]}
        return {"anyOf": [{"type": ["string", "object"]}, {"type": "array", "items": turn}]}
