"""The ways in which a path through a scenario can stop short."""

from __future__ import annotations

from typing import Any

from judge.ruling.phrases import Phrase, Text, prose
from judge.scenario.mistakes import ScenarioError

Rules = str | tuple[str, ...]


def rule_ids(rules: Rules) -> tuple[str, ...]:
    return (rules,) if isinstance(rules, str) else tuple(dict.fromkeys(rules))


class Illegal(Exception):
    """An action breaks a rule. Raise it at any point: play rewinds to just before that action.

    `reason` is a clause without a full stop. `action` is needed only for an action before the current one.
    `position` is the state to rewind to, where play ran on past it in search of a moment at which the action is legal.
    """

    position: Any = None

    def __init__(self, rules: Rules, reason: Phrase, action: int | None = None, causes: tuple[int, ...] = ()) -> None:
        super().__init__(rules, reason)
        self.rules, self.reason, self.action, self.causes = rule_ids(rules), reason, action, causes


class Question(Phrase):
    """A question about one card. Its text alone cannot say whether an open copy is meant, or a hidden one."""

    in_view: bool = False
    names: tuple[str, ...] = ()

    @classmethod
    def about(cls, text: Text, in_view: bool, names: tuple[str, ...] = ()) -> Question:
        """`names` are the words of a file that mean the card."""
        phrase = text if isinstance(text, Phrase) else prose("{text}", text=text)
        return cls(phrase.kind, phrase.values, phrase.wording, in_view=in_view, names=names)


class Undetermined(Exception):
    """Unread text or a missing fact decides what comes next. The question names it and says how to go on."""

    def __init__(self, question: Text) -> None:
        super().__init__(question)
        self.question = question


class TooManyAnswers(Undetermined):
    """One open point has more answers than can be tried."""


class Unexplored(Exception):
    """This path is the endless tail of a run of chance; its probability is reported as unexplored."""


class Impossible(ScenarioError):
    """The file states a result of chance that cannot occur on this path."""


class Untallied(Exception):
    """A rule needs to know how many of the tallied hits this target took."""

    def __init__(self, target: int) -> None:
        super().__init__(target)
        self.target = target
