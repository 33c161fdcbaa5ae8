"""Sentences that a definition supplies, in a card whose other sentences are read."""

from __future__ import annotations

import re
from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import pairwise

from judge.frozen import Frozen
from judge.games.yugioh.cards.printed import PrintedCard
from judge.games.yugioh.effects.definitions import EFFECTS, read_effects
from judge.games.yugioh.effects.model import Effect
from judge.games.yugioh.effects.nodes import Node
from judge.games.yugioh.text.tokens import Sentence, plain, sentences
from judge.scenario.mistakes import Place, refusal
from judge.scenario.shapes import Fields, Flag, ListOf, MapOf, Record, Text

assert isinstance(EFFECTS.item, Record)
ROWS = ListOf(Record({**EFFECTS.item.keys, "each": Flag()}))
SENTENCES = MapOf(Text(), ROWS)
# Kinds of a row that has no `kind`: it adds to the effect before it, adds to each effect, or is a bullet to pick.
RIDER, RIDER_ON_EACH, MODE = "rider", "rider on each", "mode"
_KEYS = {
    RIDER: ("limit", "oath", "bars", "quick_if", "provided", "do", "each"),
    MODE: ("provided", "cost", "target", "do"),
}
# Stands in for the effect that such a row belongs to. What the row refers to is checked once the two are joined.
_HOST = {"kind": "activation", "if": "activated", "cost": "discard(this)", "target": "pick(1, card)"}
_NUMBER = re.compile(r"([1-9]\d?)(?:-([1-9]\d?)|\.([1-9]\d?))?")


class DefinedSentences(Frozen, frozen=True):
    """The effects of the sentences from `first` to `last`, or of one bullet of a sentence."""

    first: int
    last: int
    bullet: int
    effects: tuple[Effect, ...]
    place: Place


def read_defined(fields: Fields, printed: PrintedCard) -> tuple[DefinedSentences, ...]:
    """Of a mapping read by SENTENCES. Raises ScenarioError for a mistake."""
    found, known = [], [sentence for box in boxes(printed) for sentence in box]
    for key, rows in fields.items():
        place = fields.where(key)
        if not (match := _NUMBER.fullmatch(key)):
            raise refusal(place, f"`{key}` is no sentence's number.", "Write `2`, `2-3`, or `2.1` for a bullet.")
        first, last, bullet = int(match[1]), int(match[2] or match[1]), int(match[3] or 0)
        if not first <= last <= len(known) or bullet > len(known[first - 1].bullets):
            fix = f"Count from 1, the Pendulum Effect first: it has {len(known)}."
            raise refusal(place, f"{printed.name} has no sentence `{key}`.", fix)
        found.append(DefinedSentences(first, last, bullet, tuple(_effect(row, bool(bullet)) for row in rows), place))
    found.sort(key=lambda each: (each.first, each.last, each.bullet))
    for one, other in pairwise(found):
        if other.first <= one.last and not 0 < one.bullet < other.bullet:
            raise refusal(other.place, f"sentence {other.first} is defined twice.", "Keep one of the two.")
    return tuple(found)


def _effect(row: Fields, in_bullet: bool) -> Effect:
    if row.keys() & {"kind", "materials"}:
        if "each" in row:
            raise refusal(row.where("each"), "`each` is for a rider, which has no `kind`.", "Take one of them out.")
        return read_effects([row])[0]
    kind = MODE if in_bullet else RIDER
    if row.keys() - _KEYS[kind] or not row:
        raise refusal(row.place, "this effect has no `kind`.", f"Add one. A {kind} has only {', '.join(_KEYS[kind])}.")
    (effect,) = read_effects([Fields(row.place, **(_HOST | row))])
    own = {part: getattr(effect, part) if part in row else None for part in ("cost", "target")}
    return effect._replace(kind=RIDER_ON_EACH if row.get("each") else kind, event=None, **own)


@lru_cache(maxsize=16)
def boxes(printed: PrintedCard) -> tuple[Sequence[Sentence], Sequence[Sentence]]:
    """The sentences of the Pendulum Effect and of the text. They are numbered through in that order, from 1."""
    return sentences(plain(printed.pendulum_text), printed.name), sentences(plain(printed.text or ""), printed.name)


def with_defined(box: Sequence[Sentence], start: int, defined: Sequence[DefinedSentences]) -> Iterator[Sentence]:
    """The sentences of a box whose first is number `start`. Those that are defined together become one."""
    for number, sentence in enumerate(box, start):
        for each in (each for each in defined if each.first <= number <= each.last):
            if each.bullet:
                bullets = list(sentence.bullets)
                text = " ".join(part.text for part in bullets[each.bullet - 1])
                bullets[each.bullet - 1] = (Sentence(text, defined=each.effects),)
                sentence = sentence._replace(bullets=tuple(bullets))
                continue
            if number == each.first:
                span = box[number - start : each.last - start + 1]
                yield Sentence(" ".join(part.whole for part in span), defined=each.effects)
            break
        else:
            yield sentence


def with_added(effect: Effect, rider: Effect) -> Effect:
    """The effect with what a defined rider adds to it."""
    return effect._replace(
        limits=tuple(dict.fromkeys((*effect.limits, *rider.limits))),
        oath=_joined("or", effect.oath, rider.oath),
        bars=_joined("or", effect.bars, rider.bars),
        quick_if=_joined("or", effect.quick_if, rider.quick_if),
        provided=_joined("and", effect.provided, rider.provided),
        do=effect.do if effect.modes else _joined("also", effect.do, rider.do),
        modes=tuple(mode._replace(do=_joined("also", mode.do, rider.do)) for mode in effect.modes),
        text=f"{effect.text} {rider.text}".strip(),
    )


def _joined(op: str, first: Node | None, second: Node | None) -> Node | None:
    return Node(op, first, second) if first and second else first or second
