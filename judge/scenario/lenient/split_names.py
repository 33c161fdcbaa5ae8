"""Puts back together the names, sentences and numbers that YAML cuts at a comma or a colon, and cuts lists
that were typed without brackets."""

from __future__ import annotations

import re
from collections.abc import Callable, Sequence
from itertools import pairwise, takewhile

from judge.locale import gettext
from judge.scenario.limits import MOST_CARDS, past_limit
from judge.scenario.names import Reading
from judge.scenario.nodes import Items, Node, Pairs, Scalar, plain
from judge.scenario.spelling import fold, label, whole_number

_MOST_PIECES = 5  # of one name
_NOTHING = frozenset({"none", "empty", "nothing", "nil", "na", "なし", "無し", "无", "無", "없음"})
_TIMES = re.compile(r"(\d+) ?[x×] (.+)|(.+?) ?(?:(?<= )[xX]|[×*]) ?(\d+)")
_REMARK = re.compile(r"(.+?) ?[(（]([^()（）]+)[)）]")


def is_nothing(node: Node) -> bool:
    """Whether the node is one of the ways to write an empty list."""
    if type(node) is Scalar:
        return node.empty or node.text in ("", "-", "–", "—") or (not node.quoted and fold(node.text) in _NOTHING)
    return not (node.items if type(node) is Items else node.pairs)


def as_line(node: Node) -> Scalar | None:
    """The unquoted line that the node was typed as, where YAML took `Number 39: Utopia` for a mapping."""
    if type(node) is Scalar:
        return None if node.quoted else node
    if type(node) is Pairs and len(node.pairs) == 1:
        key, value = node.pairs[0]
        if type(value) is Scalar and not key.quoted and key.place == node.place:
            return Scalar(node.place, f"{key.text}: {value.text}".rstrip(), False, value.tail)
    return None


def joined(pieces: Sequence[Scalar]) -> Scalar:
    text = pieces[0].whole
    for before, piece in pairwise(pieces):
        close = piece.place[1:] == (before.place.line, before.place.column + len(before.whole) + 1)
        text += ("," if close else ", ") + piece.whole
    return plain(pieces[0].place, text)


def without_strays(node: Pairs, is_key: Callable[[str], object], reading: Reading) -> tuple[tuple[Scalar, Node], ...]:
    """In `{card: Nibiru, the Primal Being}`, YAML takes what follows the comma for a key without a value."""
    for _, value in node.pairs:
        if type(value) is Scalar and not value.text:
            return _with_strays_joined(node, is_key, reading)
    return node.pairs


def _with_strays_joined(
    node: Pairs, is_key: Callable[[str], object], reading: Reading
) -> tuple[tuple[Scalar, Node], ...]:
    pairs: list[tuple[Scalar, Node]] = []
    pieces: list[list[Scalar]] = []
    for key, value in node.pairs:
        stray = type(value) is Scalar and not value.text and not value.quoted and not key.quoted
        if (
            stray
            and pairs
            and pieces[-1]
            and (not is_key(key.text) or _are_one([*pieces[-1][:_MOST_PIECES], key], reading))
        ):
            pieces[-1].append(key)
        else:
            pairs.append((key, value))
            pieces.append([value] if type(value) is Scalar and value.text and not value.quoted else [])
    return tuple(
        (key, joined(some) if len(some) > 1 else value) for (key, value), some in zip(pairs, pieces, strict=True)
    )


def remarked(text: str) -> tuple[str, str]:
    """`Name (remark)` as the name and the remark."""
    found = _REMARK.fullmatch(text) if text.endswith((")", "）")) else None
    return (found[1], found[2]) if found else (text, "")


def entries(node: Node, reading: Reading) -> list[Node]:
    """The items of a list of words or names: one for each that was meant, and for each copy of a `2x`."""
    if type(node) is not Items:
        runs = [_cut(node, reading)]
    else:
        runs = [node.items] if node.brackets else [_cut(item, reading) for item in node.items]
    found: list[Node] = []
    for run in runs:
        for item in _whole_items(run, reading) if len(run) > 1 else run:
            found += _copies(item, reading)
    return found


def _cut(node: Node, reading: Reading) -> Sequence[Node]:
    if type(node) is not Scalar or node.quoted or (node.text.isascii() and "," not in node.whole):
        return (node,)
    text = node.whole if re.match(r" #\d+,", node.tail) else node.text
    if reading.knows(text) and len(re.findall("[,，、]", text)) == _commas_of(text, reading):
        return (node,)
    pieces = [
        plain(node.place._replace(column=node.place.column + piece.start()), piece[0].rstrip())
        for piece in re.finditer(r"[^,，、\s][^,，、]*", text)
    ]
    return [*pieces[:-1], pieces[-1]._replace(tail=node.tail)] if pieces and text == node.text else pieces


def _commas_of(text: str, reading: Reading) -> int:
    key = reading.key_of(text)
    return reading.catalogue.title(key).count(",") if key else 0


def _whole_items(items: Sequence[Node], reading: Reading) -> list[Node]:
    lines = list(map(as_line, items))
    found: list[Node] = []
    start = 0
    while start < len(items):
        may_go_on = lines[start] and start + 1 < len(lines) and lines[start + 1]
        pieces = _longest_name(lines[start : start + _MOST_PIECES], reading) if may_go_on else ()
        found.append(joined(pieces) if pieces else items[start])
        start += len(pieces) or 1
    return found


def _longest_name(lines: Sequence[Scalar | None], reading: Reading) -> list[Scalar]:
    """The longest run of two or more, from the first, that is one name or number."""
    pieces = list(filter(None, takewhile(bool, lines)))
    while len(pieces) > 1:
        if _are_one(pieces, reading):
            return pieces
        pieces.pop()
    return []


def _are_one(pieces: Sequence[Scalar], reading: Reading) -> bool:
    first, last = pieces[0].text, pieces[-1].whole
    if first[:1].isalpha() and last[-1:].isalpha() and not reading.knows(", ".join([p.text for p in pieces])):
        return False  # the usual case, with no count, remark or number to take off first
    whole = joined(pieces)
    if all(piece.text.isdigit() for piece in pieces):  # never the digits of one password
        return bool(re.fullmatch(r"\d{1,3}(?:,\d{3})+", whole.text))
    name, remark = remarked(_counted(reading.spelt(whole))[1])
    if remark and name == remarked(_counted(pieces[0].whole)[1] + ")")[0]:
        return True  # the commas are all within the remark
    if not reading.knows(name) and not reading.knows(name := whole.whole):
        return False
    if _commas_of(name, reading) >= sum(not piece.text.startswith(("the ", "of ")) for piece in pieces[1:]):
        return True
    # A name is compared without its punctuation, yet `[Frost, Nova]` is two cards. So only a name in another
    # language, whose commas are not known, can be meant.
    key = reading.key_of(name)
    if key and fold(reading.catalogue.title(key)) == fold(name):
        return False
    return all(fold(piece.text) for piece in pieces) and not all(reading.knows(piece.whole) for piece in pieces)


def _counted(text: str) -> tuple[int, str]:
    if not (text[:1].isdigit() or text[-1:].isdigit()) or not (found := _TIMES.fullmatch(text[:300])):
        return 1, text
    count = whole_number(found[1] or found[4])
    return (1, text) if count is None else (count, found[2] or found[3])


def _copies(node: Node, reading: Reading) -> list[Node]:
    line = node if type(node) is Scalar else as_line(node)
    if line is None or line.quoted or not (line.text[:1].isdigit() or (line.tail or line.text)[-1:].isdigit()):
        return [node]
    text = reading.spelt(line)
    count, name = _counted(text)
    first, _, rest = text.partition(" ")
    if name == text and first.isdecimal() and len(first) < 4 and reading.key_of(rest):
        count, name = int(first), rest
    own = label(text) in reading.defined or label(text) in reading.ids
    if name == text or own or (reading.key_of(text) and not reading.key_of(name)):
        return [node]
    if type(node) is Pairs and not reading.knows(name):
        return [node]
    if count > MOST_CARDS:
        raise past_limit(node.place, MOST_CARDS, gettext("cards in a list"))
    reading.count_copies(count, node.place)
    return [plain(node.place, name)] * count
