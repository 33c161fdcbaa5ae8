"""One path through a scenario: its actions in turn, and the rewind after an illegal one."""

from __future__ import annotations

from collections.abc import Hashable
from typing import Any

from judge.engine.door import Door
from judge.engine.game import Referee, State
from judge.engine.journal import Findings
from judge.engine.ledger import Entry
from judge.engine.stops import Illegal, Question, Undetermined
from judge.ruling.model import IllegalAction, Move
from judge.ruling.phrases import Text, illegal_action, prose
from judge.scenario.mistakes import Mistake


def _no_commit() -> None:
    """For a door at rest. One that still pointed back at its play could be freed only by the slow cycle collector."""


class _Checkpoint:
    """The position just before an action."""

    def __init__(self, state: State, door: Door) -> None:
        self.state, self.door = state.copy(), door.fork()
        self.door.commit = _no_commit
        self._number: int | None = None

    def number(self, numbers: dict[Hashable, int]) -> int:
        if self._number is None:
            self._number = numbers.setdefault(self.state.key(), len(numbers))
        return self._number


class Play:
    """With `passing` false, play stops after the last action and lists the moves open then."""

    def __init__(self, referee: Referee[Any], state: State, door: Door, passing: bool) -> None:
        self.referee, self.state, self.door, self.passing = referee, state, door, passing
        self.illegal: IllegalAction | None = None
        self.rewound: _Checkpoint | None = None  # the position just before the illegal action
        self.moves: tuple[Move, ...] = ()
        self._checkpoints: tuple[_Checkpoint, ...] = ()
        self._acting = self._finished = self._stopped = False
        self._fallback: _Checkpoint | None = None  # where play stays if what follows an illegal action is in question
        self._numbers: dict[Hashable, int] = {}
        # The checkpoints up to the first open point, doubt or rule that differs by option. All forks share the list.
        self._beginning: list[_Checkpoint] = []

    def fork(self, state: State | None = None) -> Play:
        twin = object.__new__(Play)
        twin.__dict__.update(self.__dict__)
        twin.state, twin.door = state or self.state.copy(), self.door.fork()
        return twin

    def resumed(self, referee: Referee[Any], findings: Findings) -> Play | None:
        """For a referee with other options: the play just before the action in which an option first counted."""
        if not self._beginning:
            return None
        *earlier, last = self._beginning
        play = Play(referee, last.state.copy(), last.door.fork(), self.passing)
        play.door.findings, play._checkpoints, play._numbers = findings, tuple(earlier), self._numbers
        return play

    def key(self) -> Hashable:
        """Paths merge only if they would also rewind to the same position."""
        taken = len(self._checkpoints)
        live = self.door.in_doubt() | ({taken} if self._acting else set())
        rewinds = tuple(self._checkpoints[n - 1].number(self._numbers) for n in sorted(live) if 0 < n <= taken)
        rewinds += (self.rewound.number(self._numbers),) if self.rewound else ()
        stage = taken, self._acting, self._finished, self._stopped
        return self.state.key(), self.door.key(), stage, self.illegal, rewinds

    def action_starts(self) -> tuple[int, ...]:
        """The id of the first step of each action taken."""
        return tuple([checkpoint.door.last + 1 for checkpoint in self._checkpoints])

    def ask(self, question: Text) -> None:
        """The path stops at this question. A card that a player is in the act of using is no secret."""
        if self._acting and isinstance(question, Question):
            action = self.referee.scenario.actions[len(self._checkpoints) - 1]
            if action.verb in self.referee.showing and action.fields.get(action.verb) in question.names:
                question = Question.about(question, in_view=True)
        self.door.doubt(question)

    def advance(self) -> bool:
        """Do the next atomic piece. False once the path is complete."""
        door = self.door  # a rewind puts another in its place
        door.findings.work += 1
        door.commit = self._commit
        try:
            return self._next()
        except Illegal as illegal:
            self._rewind(illegal.with_traceback(None))  # which would tie the whole stack into a cycle
            return True
        except Undetermined:
            if self._fallback is None:
                raise
            self._stop_at(self._fallback)
            return True
        finally:
            door.commit = _no_commit

    def _next(self) -> bool:
        referee, state, door = self.referee, self.state, self.door
        actions = referee.scenario.actions
        if referee.winner(state) is None and not self._stopped:
            if referee.work(state, door):
                return True
            if self._acting:
                self._acting = False
                return True
            if not self.illegal and len(self._checkpoints) < len(actions):
                self._checkpoints += (_Checkpoint(state, door),)
                if not (door.findings.consulted or door.findings.questions or door.forked):
                    self._beginning[:] = self._checkpoints
                self._acting = True
                referee.act(state, actions[len(self._checkpoints) - 1], door)
                return True
            if not self._finished:
                self._finished = True
                if self.passing:
                    referee.finish(state, door)
                else:
                    self.moves = tuple(referee.moves(state, door))
                return True
        elif not self.illegal and len(self._checkpoints) < len(actions):
            door.note((), prose("Actions listed after the end of the game are not carried out."))
        if misnamed := door.misnamed():
            raise misnamed
        if self.passing and referee.accounts:
            door.close(actions[: len(self._checkpoints)], self._fate)
        return False

    def _fate(self, entry: Entry) -> Text | Mistake | None:
        if self.referee.winner(self.state) is not None:
            return prose("the game ended first")
        if self.door.findings.halted:
            return prose("play stops at a question")
        fate = self.referee.left_over(self.state, entry, self.door)
        if self.illegal and (fate is None or isinstance(fate, Mistake)):
            return prose("play stops at action {action}", action=self.illegal.action)
        return fate

    def _commit(self) -> None:
        self._checkpoints = (*self._checkpoints[:-1], _Checkpoint(self.state, self.door))

    def _rewind(self, illegal: Illegal) -> None:
        number = illegal.action or len(self._checkpoints)
        if not 0 < number <= len(self._checkpoints) or (self.illegal and number >= self.illegal.action):
            raise ValueError(f"action {number} was found illegal, but it is not in play") from illegal
        checkpoint, before = self._checkpoints[number - 1], self.door
        self.rewound = _Checkpoint(illegal.position, checkpoint.door) if illegal.position else checkpoint
        self.state, self.door = (checkpoint if self.passing else self.rewound).state.copy(), checkpoint.door.fork()
        self.door.follow(before)
        self._checkpoints = self._checkpoints[: number - 1]
        self._acting = self._finished = False
        self.illegal = IllegalAction(number, illegal.rules, illegal.reason)
        causes = [cause for cause in illegal.causes if cause <= self.door.last]
        self.door.step(illegal.rules, illegal_action(number, illegal.reason), causes, missed=True)
        self._fallback = None if self.door.in_doubt() else _Checkpoint(self.rewound.state, self.door)

    def _stop_at(self, fallback: _Checkpoint) -> None:
        """No answer could make the action legal, so the verdict stands without one."""
        before, self.state, self.door = self.door, fallback.state.copy(), fallback.door.fork()
        self.door.follow(before)
        self._stopped, self._fallback = True, None
        self.door.note((), prose("What was pending is left unresolved: its result turns on something unknown."))
