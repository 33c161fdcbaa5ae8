"""Finds steps in an outcome."""

from __future__ import annotations

from collections.abc import Iterator, Mapping

from judge.ruling.model import Outcome, Step
from judge.ruling.phrases import Mention, Phrase


def speaks_of(step: Step, name: str) -> bool:
    """Whether the step has this card or player among its values."""
    return name in values_of(step.phrase)


def values_of(value: object) -> Iterator[object]:
    """The plain values inside a phrase, a list or a mapping."""
    if isinstance(value, Mention):
        yield value.name
    elif isinstance(value, Phrase):
        for item in value.values.values():
            yield from values_of(item)
    elif isinstance(value, Mapping):
        yield from values_of(list(value.values()))
    elif isinstance(value, list | tuple):
        for item in value:
            yield from values_of(item)
    else:
        yield value


def illegal_step(outcome: Outcome) -> Step | None:
    return next((step for step in outcome.steps if step.phrase.kind == "illegal"), None)


def own_step(outcome: Outcome, action: int) -> Step | None:
    """The step that is this action. What was pending may resolve first, and that has earlier causes."""
    starts = outcome.action_starts
    if not 0 < action <= len(starts):
        return None
    end = starts[action] if action < len(starts) else len(outcome.steps) + 1
    theirs = [step for step in outcome.steps[starts[action - 1] - 1 : end - 1] if not step.routine]
    begun = [step for step in theirs if not step.causes and step.cards]
    linked = [step for step in theirs if step.quote]  # the activation of a card, which an event may have caused
    return next(iter(linked[-1:] or begun or theirs), None)
