"""Steps as they are said aloud: like ones joined, added up or counted."""

from __future__ import annotations

from collections import Counter
from collections.abc import Hashable, Iterable, Iterator, Sequence
from itertools import groupby
from typing import Any

from judge.frozen import Frozen
from judge.locale import ENGLISH, pieces, speaking
from judge.ruling.emphasis import Emphasis
from judge.ruling.model import Step
from judge.ruling.phrases import (
    HIDDEN,
    Mention,
    Phrase,
    aside,
    mentions,
    prose,
    reading,
    sentence,
)
from judge.scenario.names import UNKNOWN

_UNNAMED = prose("an unknown card")


class Line(Frozen, frozen=True):
    """One sentence, and the steps that it stands for."""

    text: Phrase
    steps: Sequence[Step]
    kind: str
    times: int = 1

    @property
    def step(self) -> Step:
        return self.steps[-1]

    @property
    def said(self) -> Phrase:
        if self.times == 1:
            return self.text
        return aside(self.text, prose("twice") if self.times == 2 else prose("{count} times", count=self.times))


def length(phrases: Iterable[object]) -> int:
    """Always in English words, so that every language is told the same steps."""
    with speaking(ENGLISH):
        return sum(len(sentence(phrase).split()) for phrase in phrases)


def lines_of(steps: Sequence[Step], emphasis: Emphasis) -> list[Line]:
    def alike(entry: tuple[Step, bool]) -> Hashable:
        step, summed = entry
        brief = emphasis.briefs.get(emphasis.kind(step))
        if brief is None or not brief.several or summed:
            return step.id
        return step.section, step.decisive, emphasis.reason(step), _blanks(step, brief.several, but="card")

    lines = []
    for _, group in groupby(_summed(steps, emphasis), alike):
        run = list(group)
        step, summed = run[-1]
        brief = emphasis.briefs.get(emphasis.kind(step))
        cards = [each.phrase.values.get("card") for each, _ in run]
        if brief and len(run) > 1 and not _repeats(cards):
            line = _line(step, emphasis, brief.several, card=_names(cards, emphasis))
            lines.append(line._replace(steps=[each for each, _ in run]))
        else:
            wording = "" if brief is None else brief.summed if summed else brief.one
            lines += [_line(each, emphasis, wording) for each, _ in run]
    return list(_without_repeats(lines))


def _repeats(cards: Sequence[object]) -> bool:
    """One card that is met twice is not two copies."""
    known = [card for card in cards if not isinstance(card, Mention) or not card.hidden]
    return len(set(map(repr, known))) < len(known)


def _summed(steps: Sequence[Step], emphasis: Emphasis) -> Iterator[tuple[Step, bool]]:
    """Each total stands where its last part did."""
    parts: dict[Hashable, list[Step]] = {}
    for step in steps:
        brief = emphasis.briefs.get(step.phrase.kind)
        key = _blanks(step, brief.summed, but="amount") if brief and brief.summed else step.id
        parts.setdefault(key, []).append(step)
    for *earlier, last in sorted(parts.values(), key=lambda alike: alike[-1].id):
        if earlier:
            total = sum(int(str(step.phrase.values["amount"])) for step in (*earlier, last))
            last = last._replace(phrase=last.phrase.filled(amount=total))
        yield last, bool(earlier)


def _blanks(step: Step, wording: str, but: str) -> Hashable:
    """Equal for steps that the wording cannot tell apart, other than by one blank."""
    names = (name for _, name, _ in pieces(wording) if name and name != but)
    values = (step.phrase.values[name] for name in names)
    return wording, *(tuple(mentions(value)) or reading(value) for value in values)


def _without_repeats(lines: Sequence[Line]) -> Iterator[Line]:
    """What happens again is counted."""
    for _, group in groupby(lines, lambda line: line.text):
        run = list(group)
        yield run[-1]._replace(times=1 if run[-1].step.missed else len(run))


def _line(step: Step, emphasis: Emphasis, wording: str = "", **more: object) -> Line:
    wording, values = wording or step.phrase.wording, {**step.phrase.values, **more}
    if step.phrase.kind not in ("series", "aside"):  # keep only what is said, so that lines that read alike are equal
        values = {name: values[name] for _, name, _ in pieces(wording) if name}
    text = aloud(Phrase(step.phrase.kind, values, wording), emphasis)
    return Line(text, [step], emphasis.kind(step))


def aloud(value: Any, emphasis: Emphasis) -> Any:
    """The placeholder Unknown is no card's name."""
    if isinstance(value, Phrase) and value.kind != "series":
        kept = ("card",) if value.kind in emphasis.owned else ()
        return value.filled(**{key: aloud(item, emphasis) for key, item in value.values.items() if key not in kept})
    if isinstance(value, Mention):
        return _UNNAMED if value.name == UNKNOWN else value
    if isinstance(value, list) and value and all(isinstance(item, Mention) for item in value):
        return _names(value, emphasis) if any(item.name in (UNKNOWN, HIDDEN) for item in value) else value
    return value


def _names(cards: Sequence[object], emphasis: Emphasis) -> Phrase:
    one = {reading(card): aloud(card, emphasis) for card in cards}
    several = {UNKNOWN: prose("{count} unknown cards"), HIDDEN: prose("{count} hidden cards")}
    told = [
        one[name]
        if count == 1
        else several.get(str(name), prose("{card} ×{count}")).filled(card=one[name], count=count)
        for name, count in Counter(map(reading, cards)).items()
    ]
    return prose("{cards}", cards=told)
