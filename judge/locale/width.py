"""Breaking text into lines by its width on a terminal, where a Japanese or Korean letter takes two columns."""

from __future__ import annotations

import re
from itertools import pairwise

from rich.cells import cell_len, chop_cells

# Japanese has no spaces, so a line may end after any of its letters, but not before a closing mark or a small kana.
_JAPANESE = (("\u3001", "\u30ff"), ("\u4e00", "\u9fff"), ("\uff01", "\uff60"))
_NO_START, _NO_END = "、。，）」』】〉！？：ーぁぃぅぇぉっゃゅょァィゥェォッャュョ・", "（「『【〈"
_ADDRESS = re.compile(r"https?://[!-~]{,120}")  # cut in two, it could not be opened
_GLUED = ("+", "−")  # a sign stays on the line of the name that it belongs to


def wrap_words(text: str, width: int) -> list[str]:
    """Single spaces part the words of `text`."""
    width, done, line, sign = max(width, 2), list[str](), "", ""
    for word in text.split(" "):
        if word in _GLUED and not sign:
            sign = f"{word} "
            continue
        word, sign, gap = sign + word, "", " "
        for part in (word,) if max(word, default="") < _JAPANESE[0][0] else _pieces(word):
            if line and cell_len(line) + len(gap) + cell_len(part) <= width:
                line += gap + part
            else:
                is_whole = cell_len(part) <= width or _ADDRESS.fullmatch(part)
                *whole, rest = [part] if is_whole else chop_cells(part, width)
                done += [line, *whole] if line else whole
                line = rest
            gap = ""
    return [*done, f"{line} {sign}".strip()]


def _pieces(word: str) -> list[str]:
    """The parts after each of which a line may end."""
    pieces = [word[0]]
    for before, after in pairwise(word):
        beside_japanese = any(first <= before <= last or first <= after <= last for first, last in _JAPANESE)
        if beside_japanese and before not in _NO_END and after not in _NO_START:
            pieces.append(after)
        else:
            pieces[-1] += after
    return pieces


def pad(text: str, width: int) -> str:
    return text + " " * (width - cell_len(text))


def wrapped(text: str, width: int, lead: str, indent: str) -> list[str]:
    """`lead` opens the first line, and `indent` the others."""
    first, *rest = wrap_words(" ".join(text.split()), width - max(cell_len(lead), len(indent)))
    return [lead + first, *(indent + line for line in rest)]
