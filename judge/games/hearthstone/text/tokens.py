"""Card text as sentences of tokens."""

from __future__ import annotations

import re
from typing import NamedTuple

# Asides that only repeat what the text or the rules already say. Any other is left in, to be read or declined.
_REMINDERS = re.compile(
    r"\s*\((?:\+\d+ Attack/\+\d+ Health|\{\d\} left!|Ready!?|chosen randomly|at random|your choice|Last Drink!"
    r"|targets? (?:chosen randomly|are random)|in mint condition)\.?\)"
    r"|WARNING: Bots may explode\.|TOXIC WASTE: Handle with care\."
    r"|^(?:Hero Power|Passive(?: Hero Power)?|Corrupted|Infused|Forged|Mini|Gigantic)\b[.,]?(?-i:(?! [a-z]))",
    re.IGNORECASE,
)
_TOKEN = re.compile(
    r"""(?P<quoted>["“][^"“”]*["”])
    | \((?P<bracketed>\d+)\)
    | (?P<possessive>'s\b | (?<=s)'(?=\s)(?!\s(?:spell|card|to|into|on)\b))
    | (?P<word>(?<![\w])[+-]?[$\#]?\d+%?(?![\w']) | \{\d\} | \w+(?:'(?!s\b)\w+)* | [^\s'-])""",
    re.VERBOSE,
)
# A sentence that changes the one before it so closely that the grammar reads the two as one.
_RUNS_ON = re.compile(r"\s*(?:If yours costs more|(?:Any )?[Ee]xcess damage|Excess damages|Reward:)")
LONGEST_SENTENCE = 80


class Token(str):
    """A word in lower case. `start` and `end` are its place in the sentence, and `raw` its spelling there."""

    raw: str
    start: int
    end: int


class Sentence(NamedTuple):
    text: str
    tokens: tuple[Token, ...]


def sentences(text: str) -> list[Sentence]:
    text = _REMINDERS.sub("", text).strip()
    found, start, depth = [], 0, 0
    matches = list(_TOKEN.finditer(text))
    for match, following in zip(matches, [*matches[1:], None], strict=False):
        depth += (match[0] == "(") - (match[0] == ")")
        closes = match[0] in ".!" or match[0][-2:] in ('."', '!"', ".”", ".'")
        aside_follows = following is not None and following[0] == "(" and match[0] not in ".!"
        closes = closes and not _RUNS_ON.match(text, match.end())
        if following is None or (closes and depth <= 0 and not aside_follows and not following[0][0].islower()):
            if tokens := _tokens(words := text[start : match.end()].strip()):
                found.append(Sentence(words, tokens))
            start = match.end()
    return found


def _tokens(text: str) -> tuple[Token, ...]:
    tokens = []
    for match in _TOKEN.finditer(text):
        word = (
            "'s"
            if match["possessive"]
            else match["bracketed"] or match["quoted"] or match[0].replace("$", "").replace("#", "").lower()
        )
        token = Token(word)
        token.raw, (token.start, token.end) = match[0], match.span()
        tokens.append(token)
    while tokens and tokens[-1] in (".", "!"):
        tokens.pop()
    return tuple(tokens)
