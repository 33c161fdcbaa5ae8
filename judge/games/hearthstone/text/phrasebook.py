"""The phrases of `english/*.txt` and `cards/phrases.txt`. Their meanings are notation, which may call helpers.

In a pattern, `@0` is a blank that the game fills in as it runs, printed as `{0}`.
"""

from __future__ import annotations

import re
from pathlib import Path
from typing import Any, NamedTuple

from judge.effects import notation
from judge.effects.vocabulary import NotationError
from judge.games.hearthstone.effects.nodes import VOCABULARY, Helpers, Node
from judge.games.hearthstone.text import selections  # noqa: F401  (it declares its helpers)
from judge.games.hearthstone.text.macros import HELPERS
from judge.games.hearthstone.text.names import NAMING
from judge.text.combinators import Declined, Input, Parser, Readings, token
from judge.text.phrases import Builder, Dialect, Phrasebook, PhraseError

FILES = (*sorted(Path(__file__).with_name("english").glob("*.txt")), Path(__file__).parent.parent / "cards/phrases.txt")
_NUMBERS = {
    word: n
    for n, word in enumerate(["zero", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten"])
}
_IN_NAMES = frozenset({"of", "the", "'s", ",", "and", "in", "to", "for", "a"})
_LONGEST_NAME = 7
_BARE_NAME = re.compile(r"""["][^"]*["]|\b([a-z]\w*)\b(?![(=])""")


class Context(NamedTuple):
    """What the parsers know beside the tokens: the sentence as it is spelt, and the helpers of its card."""

    text: str
    helpers: Helpers


class _Name(Parser):
    """Capitalised words, as they are spelt. A helper then finds the card, or declines."""

    def read(self, text: Input, at: int) -> Readings:
        found: Readings = []
        words: tuple[Any, ...] = text.tokens[at : at + _LONGEST_NAME]
        for end, word in enumerate(words, at + 1):
            if word.raw[0].isupper():
                found.append((text.context.text[words[0].start : word.end], end))
            elif not found or word not in _IN_NAMES:
                break
        return found


def _number(word: str) -> int | None:
    return int(word) if word.isdecimal() and word.isascii() and len(word) <= 5 else _NUMBERS.get(word)


def _signed(word: str) -> int | None:
    return int(word) if word.startswith(("+", "-")) and re.fullmatch(r".[0-9]{1,5}", word) else None


def _quoted(word: str) -> str | None:
    return word[1:-1] if len(word) > 2 and word[0] in '"“' else None


_TERMINALS: dict[str, Parser] = {
    "n": token(_number),
    "signed": token(_signed),
    "quoted": token(_quoted),
    "name": _Name(),
}


def _meaning(text: str) -> Builder:
    try:
        template, called = notation.template(text), notation.calls(text)
    except NotationError as error:
        raise PhraseError(str(error)) from None
    fixed = VOCABULARY.choices.values()
    bare = (name for name in _BARE_NAME.findall(text) if name and not any(name in words for words in fixed))
    for name in (*called, *bare):
        if name not in VOCABULARY and name not in HELPERS and name not in (*NAMING, "quoted"):
            raise PhraseError(f"`{name}` is neither a word of the notation nor a helper")

    def build(values: tuple[Any, ...], context: Context) -> object:
        try:
            return template(notation.Context(Node, (), values, context.helpers))
        except NotationError:
            raise Declined from None

    return build


PHRASES = Phrasebook(FILES, Dialect(_meaning, _TERMINALS, spelt=lambda word: re.sub(r"@(\d)", r"{\1}", word)))
