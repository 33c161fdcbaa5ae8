"""Which card a typed name means, where several names fold alike."""

from __future__ import annotations

import unicodedata
from collections.abc import Sequence

from judge.frozen import Frozen
from judge.scenario.spelling import fold

_TYPOGRAPHY = str.maketrans("‘’“”‐‑–—−", "''\"\"-----")


class Name(Frozen, frozen=True):
    """One name or number of the card `key`. Of cards that share a name, the lowest rank is meant."""

    spelling: str
    key: str
    rank: int = 0


def spelt(text: str) -> str:
    """The text without case, width or extra spaces, but with its punctuation."""
    return " ".join(unicodedata.normalize("NFKC", text).casefold().translate(_TYPOGRAPHY).split())


def folded(text: str) -> str:
    """What a name is filed under. A name made of symbols alone is filed as it is spelt."""
    return fold(text) or spelt(text)


def meant(text: str, alike: Sequence[Name]) -> tuple[str, ...]:
    """The keys that the text may mean, given the names that fold as it does: exact spellings first, then by rank."""
    if len(alike) < 2:
        return tuple(name.key for name in alike)
    wanted = spelt(text)
    fitting = [name for name in alike if spelt(name.spelling) == wanted] or alike
    best = min(name.rank for name in fitting)
    return tuple(sorted({name.key for name in fitting if name.rank == best}))
