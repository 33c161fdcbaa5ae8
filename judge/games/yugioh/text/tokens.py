"""Cuts printed text into sentences, and a sentence into the tokens that the phrase files are written in."""

from __future__ import annotations

import re
from collections.abc import Iterator
from functools import lru_cache

from judge.frozen import Frozen
from judge.games.yugioh.effects.model import Effect

Tokens = tuple[str, ...]

# A number, a quoted name and a counter's name are two tokens each: one of these marks, then the value.
NUMBER, NAME, COUNTER = "#", '"', "@"

_TYPOGRAPHY = {"“": '"', "”": '"', "’": "'", "•": "●", "\r": "\n"}
_TOKEN = re.compile(
    r"""(?=\S)(\x00|"(?P<name>[^"]+)"|(?P<number>\d{1,6})(?![\da-z])
    |(?<=[a-z\d)]\ )(?P<counter>(?:[A-Z][\w'-]*\ )*[A-Z][\w']*)[ -]Counter(?:s|\(s\))?(?!\ Trap|\w)
    |[Ll]ink(?=-\d)|[Nn]on-|'s\b|\w+(?:-\w+)*(?:\(s\))?|\S)""",
    re.VERBOSE,
)
_PLURALS = """monster card spell trap tuner token effect counter material level rank zone gy deck hand name type
    attribute position phase target attack owner player gain lose become control activate summon draw take destroy
    inflict battle declare point mention list leave send discard banish pay add shuffle reveal resolve include make
    tribute return set negate change equal time rating scale condition choose place say treat"""
_PAYING = "banish tribute send discard pay return shuffle remove reveal detach destroy target place declare"
_GERUNDS = {verb.removesuffix("e") + "ing": verb for verb in _PAYING.split()}
# Forms that differ in number, or only in the age of the printing, are one token.
_STEMS = {
    **{word + "s": word for word in _PLURALS.split()},
    **_GERUNDS,
    **{"are": "is", "were": "was", "have": "has", "does": "do", "an": "a", "those": "that", "copies": "copy"},
    **{"graveyard": "gy", "graveyards": "gy", "non-": "non", "'": "'s", "fewer": "less", "×": "x", "they": "it"},
    **{"them": "it", "tosses": "toss", "fields": "field", "banishes": "banish"},
}
_OLD_TERMS = re.compile(
    r"^\(s\)|Life Points?|-Types?\b|-Attribute\b"
    r"|(?<=[Mm]aterial) Monsters?\b(?!\(s\) (?:that|listed))|\bpoints of (?=damage)|(?<=\d )points\b(?! of)"
)
_SIGNS_OF_AGE = ("(s)", "oint", "-Type", "-Attribute", "aterial Monster")  # quicker to look for than those terms


class Sentence(Frozen, frozen=True):
    """`bullets` are those printed under it, each as its own sentences. `defined` is what a definition says it means."""

    text: str
    bullets: tuple[tuple[Sentence, ...], ...] = ()
    defined: tuple[Effect, ...] | None = None
    trails: bool = False  # it goes on from a defined sentence

    @property
    def whole(self) -> str:
        return " ".join(
            [self.text, *("● " + " ".join(part.text for part in bullet) for bullet in self.bullets)]
        ).strip()


@lru_cache(maxsize=16)
def plain(text: str) -> str:
    for mark, usual in _TYPOGRAPHY.items():  # quicker than `translate`, since there are few
        text = text.replace(mark, usual)
    return "\n".join(filter(None, map(" ".join, map(str.split, text.split("\n")))))


@lru_cache(maxsize=256)
def tokens(text: str, own_name: str) -> Tokens:
    """The card's own name is known as a whole, even if it holds quotation marks."""
    found: list[str] = []
    text = text.replace("\x00", "?").replace(f'"{own_name}"', "\x00")
    if any(map(text.__contains__, _SIGNS_OF_AGE)):
        pieces = text.split('"')
        pieces[::2] = [_OLD_TERMS.sub(lambda old: "LP" if old[0][0] == "L" else "", piece) for piece in pieces[::2]]
        text = '"'.join(pieces)
    for whole, name, number, counter in _TOKEN.findall(text):
        if name or whole == "\x00":
            found += NAME, NAME + (name or own_name)
        elif counter:
            found += COUNTER, NAME + counter
        elif number:
            found += NUMBER, number
        else:
            found.append(_stem(whole))
    return tuple(found[:-1] if found[-1:] == ["."] else found)


@lru_cache(maxsize=4096)
def _stem(spelt: str) -> str:
    word = spelt.lower().removesuffix("(s)")
    return "?" if word in (NUMBER, NAME, COUNTER) else _STEMS.get(word, word)


@lru_cache(maxsize=64)
def masked(text: str, own_name: str) -> str:
    """The text with its quoted names blanked out, letter for letter."""
    text = text.replace(f'"{own_name}"', f'"{"_" * len(own_name)}"')
    return re.sub(r'"[^"\n]*"', lambda name: f'"{"_" * (len(name[0]) - 2)}"', text)


def sentences(text: str, own_name: str) -> list[Sentence]:
    found: list[Sentence] = []
    for line in text.split("\n"):
        prose, *bullets = line.split("●")
        found += map(Sentence, _split(prose, own_name))
        for bullet in bullets:
            last = found.pop() if found else Sentence("")
            found.append(last._replace(bullets=(*last.bullets, tuple(map(Sentence, _split(bullet, own_name))))))
    return found


def _split(line: str, own_name: str) -> Iterator[str]:
    shape, depth, start = masked(line, own_name), 0, 0
    for mark in re.finditer(r"[()]|\.\)|\.(?<!\b[A-Z]\.)", shape):
        depth = max(0, depth + (mark[0] == "(") - mark[0].endswith(")"))
        if not depth and "." in mark[0] and re.match(r' [A-Z("]| ?$', shape[mark.end() : mark.end() + 2]):
            yield line[start : mark.end()].strip()
            start = mark.end()
    if line[start:].strip():
        yield line[start:].strip()


def cut(words: Tokens, mark: str) -> tuple[Tokens | None, Tokens]:
    """What stands before and after the first such mark outside brackets. Without one, None and all the words."""
    depth = 0
    for index, word in enumerate(words if mark in words else ()):
        depth += (word == "(") - (word == ")")
        if word == mark and depth <= 0:
            return words[:index], words[index + 1 :]
    return None, words
