"""Tries every answer to every open point, merging equal states between atomic pieces of work."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Callable, Collection, Hashable, Iterator
from functools import partial
from math import inf, prod

import msgspec

from judge.engine.door import Door, Fork, Opened
from judge.engine.odds import Branch, Ending
from judge.engine.play import Play
from judge.engine.stops import Impossible, TooManyAnswers, Undetermined, Unexplored, Untallied
from judge.engine.tallies import Counts, Expansion, spanned
from judge.frozen import Frozen
from judge.ruling.model import OpenPoint, Ordering, Players, Step
from judge.ruling.phrases import prose
from judge.ruling.spread import common_start
from judge.scenario.mistakes import ScenarioError

MOST_OUTCOMES = 20_000  # and as many states in play at once, which bounds memory
# A run of chance is cut off once it is this long and this unlikely to go on.
TAIL_ROUNDS = 24
TAIL_MASS = 2.0**-24
MOST_SHARINGS = 6_000  # of tallied hits, that are listed as outcomes of their own
MOST_UNTALLIED = 1_500  # the work after which hits are tallied
_TRIES_TO_TALLY, _EVERY_TARGET = 4, 0
_FAR = 64  # how many budgets a guess from one path must come to
_SAMPLE = 32  # states, from whose cost that of a whole round is foreseen
_WORK_OF_AN_OUTCOME, _WAYS_TO_A_STEP = 3, 128
_Entries = tuple[tuple[Step, ...], tuple[Ordering, ...]]
_canonical = msgspec.json.Encoder(enc_hook=str.__str__, order="deterministic").encode  # for subclasses of str


class FinalState(Frozen, frozen=True):
    play: Play
    players: Players
    entries: _Entries | None = None  # its steps and graphs, if they are not the door's
    report: Callable[[bool], Players] | None = None  # where it stands for several states


class _LiveState:
    """A state still to be played, its place in the tree, and a bound on its probability."""

    def __init__(self, play: Play, branch: Branch, mass: float) -> None:
        self.play, self.branch, self.mass = play, branch, mass


class _Crowded(Exception):
    """Play has grown wide, and has hits that could be tallied."""


class _Exhausted(Exception):
    """The budget has run out, or is about to."""


def explore(play: Play) -> Explorer:
    """Hits are tallied only where play grows wide, and only on the targets whose share of them nothing reads."""
    explorer = Explorer(play, gives_way=not play.referee.scenario.settled)  # a tally would pass over those answers
    try:
        return explorer.run()
    except _Crowded:
        opening, untallied = explorer.opening, frozenset[int]()
    for _ in range(_TRIES_TO_TALLY):
        start = opening.fork()
        start.door.untallied = untallied
        try:
            return Explorer(start).run()
        except Untallied as read:
            if read.target == _EVERY_TARGET:
                break
            untallied |= {read.target}
    return Explorer(opening).run()


class Explorer:
    """After `run`, `root` leads to `finals` by index, or to an Ending."""

    def __init__(self, play: Play, gives_way: bool = False) -> None:
        self.root = Branch()
        self.finals: list[FinalState] = []
        self.mistakes: list[ScenarioError] = []
        self.forks: dict[OpenPoint, Fork] = {}  # where each open point was first met
        self.opening = play  # just before the first open point, once that is met
        self.overflowed = False  # some path met an open point with too many answers
        self._gives_way, self._tallies = gives_way, play.door.untallied is not None
        self._findings, self._budget = play.door.findings, play.referee.budget
        self._stopped: list[Door] = []  # of the paths that ended in a question, or were given up
        self._seen: dict[Hashable, int] = {}
        self._veiled: list[Play] = []  # the ends of play whose tallied hits are yet to be shared out

    def run(self) -> Explorer:
        frontier, rounds = [_LiveState(self.opening, self.root, 1.0)], 0
        try:
            while frontier and not (rounds >= TAIL_ROUNDS and sum(live.mass for live in frontier) < TAIL_MASS):
                frontier, rounds = self._round(frontier), rounds + 1
            for live in frontier:
                live.branch.end = Ending.UNEXPLORED
            if self._tallies:
                self._share_out()
        except _Exhausted:
            self._findings.exhausted = True
            self._stopped += [live.play.door for live in frontier] + [final.play.door for final in self.finals]
            self._give_up()
        return self

    def so_far(self) -> tuple[Step, ...]:
        """The steps with which every path begins, where none reaches an outcome."""
        doors = [self.opening.door] if self._tallies else self._stopped
        return common_start(door.entries()[0] for door in doors)

    def _round(self, frontier: list[_LiveState]) -> list[_LiveState]:
        waiting: dict[Hashable, _LiveState] = {}
        for live in self._paced(frontier):
            if self._run_to_open_point(live):
                _merge(waiting, live)
        following: dict[Hashable, _LiveState] = {}
        for live in self._paced(waiting.values()):
            for child in self._try_each_answer(live):
                _merge(following, child)
            if len(following) > MOST_OUTCOMES:
                raise _Exhausted
        return list(following.values())

    def _paced(self, lives: Collection[_LiveState]) -> Iterator[_LiveState]:
        """Gives up as soon as a sample shows that the rest would take far more than the budget."""
        before = self._findings.work
        for done, live in enumerate(lives):
            if done >= _SAMPLE:
                self._afford((self._findings.work - before) * (len(lives) - done) // done * 2 // 3)
            yield live

    def _afford(self, more: int = 0) -> None:
        work = self._findings.work + more
        if self._gives_way and work > MOST_UNTALLIED and self._findings.scattered and self.root.point:
            raise _Crowded
        if work > self._budget or len(self.finals) > MOST_OUTCOMES:
            raise _Exhausted

    def _share_out(self) -> None:
        entries = [play.door.entries() for play in self._veiled]
        sharers = [
            play.referee.sharer(play.state, steps) for play, (steps, _) in zip(self._veiled, entries, strict=True)
        ]

        def final(end: int, counts: Counts) -> int:
            self._findings.work += _WORK_OF_AN_OUTCOME
            self._afford()
            state, steps = sharers[end](counts)
            report = partial(ranges, end) if expansion.grouped else None
            return self._final(self._veiled[end].fork(state), (steps, entries[end][1]), report)

        def ranges(end: int, public: bool) -> Players:
            play = self._veiled[end]
            sharer = play.referee.sharer(play.state, ())
            extremes = (sharer(defaultdict(partial(int, hits)))[0] for hits in (0, expansion.most_hits))
            players: Players = spanned(*(play.referee.report(state, public) for state in extremes))
            return players

        def spend(ways: int) -> None:
            self._findings.work += 1 + ways // _WAYS_TO_A_STEP
            self._afford()

        # A claim may turn on a value that a range leaves open.
        expansion = Expansion(final, spend, inf if self.opening.referee.scenario.claims else MOST_SHARINGS)
        self.root = expansion.of(self.root)
        if expansion.grouped:
            grouped = prose(
                "The hits can fall in too many ways to list. Outcomes that differ only in the damage to the survivors "
                "are given as one, with ranges. Its odds are exact; its steps and its board are one example."
            )
            self.opening.door.note((), grouped)

    def _give_up(self) -> None:
        points = [
            prose("{question} (action {action})", question=p.question, action=p.action) if p.action else p.question
            for p in self.forks
        ]
        first = list(dict.fromkeys(points))[:4]
        question = prose(
            "There are too many ways for this to go: the limit is {work:,} steps of work or {most:,} outcomes. "
            "{advice}",
            work=self._budget,
            most=MOST_OUTCOMES,
            advice=prose("Pin down {points}.", points=first) if first else prose("Split the scenario."),
        )
        self._findings.questions[question] = None

    def _run_to_open_point(self, live: _LiveState) -> bool:
        """Leave `live` just before the piece of work that holds its next open point. False if it ended instead."""
        probe, pieces = live.play.fork(), 0
        probe.door.script = None
        # Most rulings have no open point. Once one is met, a copy before each piece costs less than playing twice.
        copying, before = self.root.point is not None, live.play
        try:
            while probe.advance():
                self._afford()
                before, pieces = (probe.fork(), 0) if copying else (before, pieces + 1)
        except Opened:
            live.play, before.door.script = before, None
            for _ in range(pieces):
                before.advance()
            return True
        except (Undetermined, Unexplored, ScenarioError) as stop:
            live.branch.end = self._ending(stop, probe)
            return False
        if not self._tallies:
            live.branch.end = self._final(probe)
        elif probe.rewound:  # the position to rewind to would need its hits shared out as well
            raise Untallied(_EVERY_TARGET)
        else:
            live.branch.end = len(self._veiled)
            self._veiled.append(probe)
        return False

    def _try_each_answer(self, live: _LiveState) -> Iterator[_LiveState]:
        scripts: list[tuple[list[int], list[Fork]]] = [([], [])]
        while scripts:
            self._afford()
            began, (script, known), play = self._findings.work, scripts.pop(), live.play.fork()
            forks: list[Fork] = []
            play.door.script, play.door.forks, play.door.known = script, forks, known
            ending = None
            try:
                play.advance()
            except (Undetermined, Unexplored, ScenarioError) as stop:
                ending = self._ending(stop, play)
            branch, mass = live.branch, live.mass
            for depth, fork in enumerate(forks):
                if depth >= len(script):
                    branch.split(fork.point, fork.odds, fork.scatter)
                    self.forks.setdefault(fork.point, fork)
                    before, known = [earlier.taken for earlier in forks[:depth]], forks[: depth + 1]
                    scripts += (([*before, other], known) for other in range(len(branch.children) - 1, 0, -1))
                branch = branch.children[fork.taken]
                mass *= float(fork.odds[fork.taken]) if fork.odds else 1
            if not script and len(forks) > 1:  # draws in one piece of work cannot merge, so their ways multiply
                ways = prod(len(fork.odds) for fork in forks if fork.odds)
                self._afford(ways * (self._findings.work - began) // _FAR)
            if ending is None:
                yield _LiveState(play, branch, mass)
            else:
                branch.end = ending

    def _ending(self, stop: Exception, play: Play) -> Ending:
        if isinstance(stop, ScenarioError):
            self.mistakes.append(stop)
            return Ending.IMPOSSIBLE if isinstance(stop, Impossible) else Ending.MISTAKE
        if isinstance(stop, Undetermined):
            self.overflowed |= isinstance(stop, TooManyAnswers)
            play.ask(stop.question)
            self._stopped.append(play.door)
            return Ending.UNDETERMINED
        return Ending.UNEXPLORED

    def _final(
        self, play: Play, entries: _Entries | None = None, report: Callable[[bool], Players] | None = None
    ) -> int:
        players = report(False) if report else play.referee.report(play.state)
        if not self.finals and self.root.point is None:
            self.finals.append(FinalState(play, players, entries, report))  # the only path: nothing to compare it with
            return 0
        rewound = play.rewound and _canonical(play.referee.report(play.rewound.state))
        illegal = play.illegal and (play.illegal.action, rewound)
        key = (_canonical(players), play.referee.winner(play.state), illegal, play.moves)
        index = self._seen.setdefault(key, len(self.finals))
        if index == len(self.finals):
            self.finals.append(FinalState(play, players, entries, report))
        else:
            self.finals[index].play.door.absorb(play.door)
        return index


def _merge(lives: dict[Hashable, _LiveState], live: _LiveState) -> None:
    first = lives.setdefault(live.play.key(), live)
    if first is not live:
        first.play.door.absorb(live.play.door)
        first.mass += live.mass
        live.branch.same_as = first.branch
