"""Finds the actions and top-level keys that a slip of indentation has made part of some free text."""

from __future__ import annotations

import re
from collections.abc import Collection, Mapping
from functools import lru_cache
from itertools import pairwise

from judge.locale import gettext
from judge.scenario.mistakes import Mistake, Place
from judge.scenario.nodes import Items, Node, Pairs, Scalar
from judge.scenario.spelling import in_english

_FREE_TEXT = ("title", "question", "notes", "note", "source", "text", "description", "comment")
# Free text with a deeper line or a dash below it. Most files have none, and need no closer look.
_OPENS_FREE_TEXT = re.compile(rf"\n([^\w\n]{{0,40}}+)(?:{'|'.join(_FREE_TEXT)})\b.*\n++(?!\1\w|\Z)")
_PARTS = ("actions", "players", "turn", "options", "cards", "expect", "claims")
_ACTORS = ("by", "player", "who")
_LINE = (
    r"""\s*(?P<dash>[-*+•・●◦－–—]\s*)?(?P<brace>[{｛]\s*)?["']?(?P<word>\w[\w -]{0,30}?)["']?\s*"""
    r"(?:(?P<colon>[:：])\s*(?P<rest>.*?))??\s*(?:#.*)?"
)


def swallowed(root: Node, text: str, verbs: Collection[str], spellings: Mapping[str, str]) -> list[Mistake]:
    """One mistake for each free text that holds such a line. `spellings` maps folded words to verbs."""
    if text.isascii() and "\r" not in text and not _OPENS_FREE_TEXT.search(f"\n{text.lower()}"):
        return []
    lines = text.replace("\r\r\n", "\n").splitlines()
    marks = _marks(root, [])
    ends = [*[mark.place.line for mark, _ in marks[1:]], len(lines) + 1]
    found = []
    for (key, value), end in zip(marks, ends, strict=True):
        if value is None or end <= key.place.line + 1:
            continue
        # After `|` or a quote, `- attack: first` may well be a sentence, unless it carries on the list of actions.
        declared = type(value) is Scalar and value.quoted and not _follows_actions(root, key)
        for number, line in enumerate(lines[key.place.line : end - 1], key.place.line + 1):
            if what := _what(line, verbs, spellings, declared):
                found.append(_mistake(key, number, line, what))
                break
    return found


def _marks(node: Node, found: list[tuple[Node, Node | None]]) -> list[tuple[Node, Node | None]]:
    """Adds each key and item in the order of the file, with its value if that is free text."""
    if type(node) is Items:
        for item in node.items:
            found.append((item, None))
            _marks(item, found)
    elif type(node) is Pairs:
        for key, value in node.pairs:
            if _is_free_text(key.text):
                found.append((key, value))
            else:
                found.append((key, None))
                _marks(value, found)
    return found


@lru_cache(maxsize=1024)
def _is_free_text(key: str) -> bool:
    return in_english(key, _FREE_TEXT) in _FREE_TEXT


def _follows_actions(root: Node, key: Node) -> bool:
    keys = [each for each, _ in root.pairs] if type(root) is Pairs else []
    return any(in_english(before.text, _PARTS) == "actions" and after is key for before, after in pairwise(keys))


def _what(line: str, verbs: Collection[str], spellings: Mapping[str, str], declared: bool) -> str:
    if not (parts := re.fullmatch(_LINE, line[:200])):
        return ""
    word = in_english(parts["word"], {*_ACTORS, *spellings} if parts["dash"] or parts["brace"] else _PARTS)
    verb = spellings.get(word) in verbs
    if parts["colon"] and ((word in _ACTORS and (parts["dash"] or parts["brace"])) or (verb and parts["brace"])):
        return gettext("an action")
    if verb and parts["dash"] and not declared:
        return gettext("an action")
    opens_a_block = parts["colon"] and parts["rest"][:1] in ("", "[", "{")
    return (
        gettext("the key `{word}`", word=word)
        if word in _PARTS and opens_a_block and not (parts["dash"] or declared)
        else ""
    )


def _mistake(key: Node, number: int, line: str, what: str) -> Mistake:
    assert isinstance(key, Scalar)
    place = Place(key.place.file, number, len(line) - len(line.lstrip()) + 1)
    move = (
        gettext("Move it into the list under `actions:`")
        if what == gettext("an action")
        else gettext("Line it up with `game:`")
    )
    cause = gettext(
        "this looks like {what}, but it stands inside the text of `{word}` (line {line}).",
        what=what,
        word=key.text,
        line=key.place.line,
    )
    return Mistake(place, cause, gettext("{move}, or reword it if it is only a remark.", move=move))
