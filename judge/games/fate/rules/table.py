"""The table at which one action is played. It records steps, and lists the defaults that they rest on."""

from __future__ import annotations

from collections.abc import Iterable, Mapping, Sequence
from functools import cache
from typing import NamedTuple, NoReturn, TypedDict, Unpack

from judge.engine.door import Door
from judge.engine.journal import MOST_RULES_PER_STEP
from judge.engine.stops import Illegal
from judge.games.fate.state import Options, State
from judge.games.fate.wording.phrases import PHRASES, joined, say
from judge.ruling.model import Shift
from judge.ruling.phrases import Phrase, Text

# The option that replaces a default. Once the file sets it, that point is no longer assumed.
_OPTIONS = {"FATE-G.1": "tie", "FATE-G.3": "rounding", "FATE-G.5": "max_seals", "FATE-G.8": "upkeep"}


class Objection(NamedTuple):
    """Why something is not allowed."""

    rules: tuple[str, ...]
    reason: Phrase
    cause: int = 0


class StepFields(TypedDict, total=False):
    """The further fields of a step."""

    routine: bool
    missed: bool
    decisive: bool
    private: bool
    node: str
    row: Mapping[Text, Text]
    changes: Sequence[Shift]


class Table:
    """All that the rules need to carry out one action."""

    def __init__(self, state: State, door: Door, options: Options, chosen: frozenset[str]) -> None:
        self.state, self.door, self.options = state, door, options
        self._chosen = chosen
        self._assumed: set[str] = set()

    def step(
        self, rules: Sequence[str], phrase: Phrase, causes: int | Iterable[int] = (), **how: Unpack[StepFields]
    ) -> int:
        """The source's rules are cited first, since a step holds only a few and defaults are listed anyway."""
        self.rest_on(rules)
        return self.door.step(tuple(sorted(rules, key=_is_default)), phrase, causes, **how)

    def assume(self, rule: str, kind: str, /, **values: object) -> None:
        self.door.assume(rule, say(kind, **values))

    def refuse(self, objections: Sequence[Objection]) -> NoReturn:
        """All the rules that an action breaks are given at once, so that it can be mended at once."""
        rules = list(dict.fromkeys(rule for objection in objections for rule in objection.rules))
        self.rest_on(rules)
        reason = joined("also", [objection.reason for objection in objections])
        causes = tuple(objection.cause for objection in objections)
        raise Illegal(tuple(sorted(rules, key=_is_default))[:MOST_RULES_PER_STEP], reason, causes=causes)

    def rest_on(self, rules: Sequence[str]) -> None:
        for rule in rules:
            if rule not in self._assumed:
                self._assumed.add(rule)
                kind = f"{rule} beyond its option" if _OPTIONS.get(rule) in self._chosen else rule
                if kind in PHRASES:
                    self.door.assume(rule, say(kind))


@cache
def _is_default(rule: str) -> bool:
    return not rule[len("FATE-")].isdigit()
