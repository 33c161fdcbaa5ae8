"""What several outcomes share, and how the odds lie over them."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from fractions import Fraction

from judge.frozen import Frozen
from judge.ruling.model import Outcome, Pick, Ruling, Step
from judge.ruling.phrases import (
    Phrase,
    prose,
)

MOST_SETTINGS = 64


class Setting(Frozen, frozen=True):
    """One set of picks and facts, with the probability of each outcome, by its index, under them."""

    given: tuple[Pick, ...]
    odds: dict[int, Fraction]

    def of(self, indexes: Iterable[int]) -> Fraction:
        return sum((self.odds[index] for index in indexes if index in self.odds), Fraction(0))


def settings(ruling: Ruling) -> list[Setting]:
    """The odds under each set of picks. Empty unless every set accounts for all of the probability."""
    by_given: dict[tuple[Pick, ...], dict[int, Fraction]] = {}
    for index, outcome in enumerate(ruling.outcomes):
        for way in outcome.ways:
            by_given.setdefault(way.picks, {})[index] = way.probability
    if len(by_given) > MOST_SETTINGS:
        return []
    found = []
    for given in by_given:
        if any(set(given) < set(other) for other in by_given):
            continue
        odds: dict[int, Fraction] = {}
        for part in (other for other in by_given if set(other) <= set(given)):
            for index, share in by_given[part].items():
                odds[index] = odds[index] + share if index in odds else share
        if not 1 - ruling.unexplored <= sum(odds.values()) <= 1:
            return []
        found.append(Setting(given, odds))
    return found


def probability_of(indexes: Sequence[int], ruling: Ruling) -> Fraction | None:
    """The chance of any of these outcomes, or None if it depends on a pick or an unknown fact."""
    odds = [ruling.outcomes[index].probability for index in indexes]
    if None not in odds:
        return sum(filter(None, odds), Fraction(0))
    under_each = {setting.of(indexes) for setting in settings(ruling)}
    return under_each.pop() if len(under_each) == 1 else None


def shared_steps(outcomes: Sequence[Outcome]) -> tuple[Step, ...]:
    """The steps with which the paths to all of these outcomes begin."""
    return common_start(outcome.steps for outcome in outcomes)


def common_start(paths: Iterable[tuple[Step, ...]]) -> tuple[Step, ...]:
    rest = iter(paths)
    shared = next(rest, ())
    for steps in rest:
        length = 0
        for ours, theirs in zip(shared, steps, strict=False):
            if ours is not theirs and _told(ours) != _told(theirs):
                break
            length += 1
        shared = shared[:length]
    return shared


def _told(step: Step) -> object:
    return step.phrase, step.cards, step.rules


def odds_words(probability: Fraction) -> Phrase:
    """The exact fraction, and a percentage that never rounds to nothing or to certainty."""
    if probability.denominator == 1:
        return prose("certain") if probability else prose("never")
    percent = f"{float(probability) * 100:.1f}".removesuffix(".0")
    rounded = {"0": prose("under 0.1%"), "100": prose("over 99.9%")}.get(percent, f"{percent}%")
    return prose("{fraction} ({percent})", fraction=str(probability), percent=rounded)
