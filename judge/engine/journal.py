"""The record of one path: its steps, its ordering graphs and its history."""

from __future__ import annotations

from collections.abc import Hashable, Iterable, Mapping, Sequence
from functools import lru_cache
from typing import Any, Self

from judge.engine.ledger import Ledger
from judge.engine.stops import Rules, Undetermined, rule_ids
from judge.ruling.model import History, Ordering, Remark, Shift, Step
from judge.ruling.phrases import Phrase, Text, prose

MOST_RULES_PER_STEP = 5
MOST_STEPS = 20_000
MOST_HISTORIES = 256

# Each entry links to the one before, so that forks share their past.
_Trail = tuple[Step | Ordering, "_Trail"] | None


@lru_cache(maxsize=4096)
def _step_rules(rules: Rules, leads: tuple[str, ...]) -> tuple[str, ...]:
    ids = rule_ids(rules)[:MOST_RULES_PER_STEP]
    lead = next((id_ for id_ in leads if id_ in ids), None)
    return tuple(sorted(ids, key=lambda id_: id_ != lead))


class Findings:
    """What all the paths of one ruling share. The dicts are ordered sets."""

    def __init__(self, without: frozenset[str] = frozenset(), silent: bool = False) -> None:
        self.without = without
        self.silent = silent  # only the final states are wanted, so steps are counted and not kept
        self.leads: Mapping[str, tuple[str, ...]] = {}  # see `Emphasis.leads`
        self.notes: dict[Remark, None] = {}
        self.assumed: dict[Remark, None] = {}
        self.questions: dict[Text, None] = {}
        self.in_view: set[Text] = set()  # the questions known to be about a card that the table sees
        self.halted = False
        self.consulted: set[Any] = set()  # rule ids, and the questions that defaults stood in for
        self.ledger = Ledger()
        self.work = 0
        self.exhausted = False  # the budget of work ran out
        self.scattered = False  # a hit fell at random that could have been tallied


class Journal:
    def __init__(self, findings: Findings) -> None:
        self.findings = findings
        self.section: tuple[Text, ...] = ()
        self.last = 0
        self._trail: _Trail = None
        self._order: tuple[str, ...] = ()
        self._chains: tuple[tuple[str, ...], ...] = ()
        # The pasts of the paths merged into this one, and how much of its own history they replace.
        self._pasts: frozenset[History] | None = frozenset({History()})
        self._merged_at = (0, 0)

    def fork(self) -> Self:
        twin = object.__new__(type(self))
        twin.__dict__.update(self.__dict__)
        return twin

    def step(
        self,
        rules: Rules,
        phrase: Phrase,
        causes: int | Iterable[int] = (),
        *,
        label: Text = "",
        depth: int = 0,
        routine: bool = False,
        missed: bool = False,
        decisive: bool = False,
        private: bool = False,
        node: str = "",
        quote: str = "",
        row: Mapping[Any, Text] | None = None,
        changes: Sequence[Shift] = (),
    ) -> int:
        """Record a step under the current `section` and return its id. A cause of 0 is no cause."""
        if self.last >= MOST_STEPS:
            raise Undetermined(
                prose("Play runs past {most:,} steps. Split the scenario, or say where it stops.", most=MOST_STEPS)
            )
        self.last += 1
        self.findings.work += 1
        if self.findings.silent:
            return self.last
        ids = _step_rules(rules, self.findings.leads.get(phrase.kind, ()))
        if not ids:
            raise ValueError(f"the step {phrase.kind!r} needs a rule")
        distinct = {causes} if isinstance(causes, int) else {*causes}
        distinct.discard(0)
        earlier = tuple(sorted(distinct) if len(distinct) > 1 else distinct)
        step = Step(
            self.last,
            phrase,
            ids,
            earlier,
            self.section,
            label,
            depth,
            routine,
            missed,
            decisive,
            private,
            node,
            quote,
            row,
            changes,
        )
        self._trail = (step, self._trail)
        return self.last

    def changed(self, id_: int, shifts: Iterable[Shift]) -> None:
        """Add to the changes of a step that was told before they were made."""
        trail = self._trail
        while trail and not (isinstance(trail[0], Step) and trail[0].id == id_):
            trail = trail[1]
        if trail and isinstance(step := trail[0], Step):
            fuller = step._replace(changes=(*step.changes, *shifts))
            self._trail = (fuller, trail[1] if trail is self._trail else self._trail)

    @property
    def latest(self) -> Step | None:
        return self._trail[0] if self._trail and isinstance(self._trail[0], Step) else None

    def retell(self, step: Step) -> None:
        """Put this in the place of the earlier step with its id."""
        if not self.findings.silent:
            self._trail = (step, self._trail)

    def keep(self, ordering: Ordering) -> None:
        self._trail = (ordering, self._trail)

    def resolving(self, card: str) -> None:
        """This card's effect begins to resolve."""
        self._order += (card,)

    def chain(self, cards: Iterable[str]) -> None:
        """A chain is complete, with these cards from its first link."""
        self._chains += (tuple(cards),)

    def note(self, rules: Rules, text: Text) -> None:
        self.findings.notes[Remark(text, rule_ids(rules))] = None

    def assume(self, rules: Rules, text: Text) -> None:
        self.findings.assumed[Remark(text, rule_ids(rules))] = None

    def consult(self, rule: Hashable) -> None:
        """A rule that differs under other options was used, so those options are worth a rerun."""
        self.findings.consulted.add(rule)

    def entries(self) -> tuple[tuple[Step, ...], tuple[Ordering, ...]]:
        steps: dict[int, Step] = {}
        orderings, trail = [], self._trail
        while trail:
            entry, trail = trail
            if isinstance(entry, Step):
                steps.setdefault(entry.id, entry)  # the latest form of a step stands
            else:
                orderings.append(entry)
        return tuple(map(steps.__getitem__, sorted(steps))), tuple(reversed(orderings))

    def history(self) -> History:
        return History(self._order, self._chains)

    def histories(self) -> frozenset[History] | None:
        order, chains = self._order[self._merged_at[0] :], self._chains[self._merged_at[1] :]
        if self._pasts is None or not (order or chains):
            return self._pasts
        return frozenset(History(past.order + order, past.chains + chains) for past in self._pasts)

    def absorb(self, other: Journal) -> None:
        """Another path has reached the same state. Its history still counts for claims about order."""
        ours, theirs = self.histories(), other.histories()
        both = None if ours is None or theirs is None else ours | theirs
        self._pasts = both if both and len(both) <= MOST_HISTORIES else None
        self._merged_at = (len(self._order), len(self._chains))
