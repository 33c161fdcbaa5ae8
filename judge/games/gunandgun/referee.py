"""Plays a Gun and Gun scenario for the core."""

from __future__ import annotations

from collections.abc import Callable, Iterable
from typing import Any

from judge.engine.door import Door
from judge.engine.game import Referee
from judge.engine.ledger import Entry
from judge.engine.stops import Illegal
from judge.games.gunandgun.effects import guns, reveals, zones
from judge.games.gunandgun.rules import decks, hits, lasting_effects, loading, plays, shots, skills, turns
from judge.games.gunandgun.rules.defeat import check_defeat
from judge.games.gunandgun.rules.force import doubt_out_of_play
from judge.games.gunandgun.rules.table import Match, Table
from judge.games.gunandgun.scenario import accounts, actions, defaults, reports
from judge.games.gunandgun.scenario.moves import moves
from judge.games.gunandgun.scenario.schema import VARIANTS
from judge.games.gunandgun.scenario.setup import Setup
from judge.games.gunandgun.state import State
from judge.ruling.model import Move, Players
from judge.ruling.phrases import Text, prose, term
from judge.scenario.mistakes import ScenarioError
from judge.scenario.schema import Action, Scenario

HANDLERS = {
    kind: handler
    for module in (decks, guns, hits, lasting_effects, loading, plays, reveals, shots, skills, turns, zones)
    for kind, handler in module.EFFECTS.items()
}


class GunAndGunReferee(Referee[State]):
    budget = 50_000
    accounts = True
    showing = ("play", "skill", "react", "use")
    concealing = ("set", "load", "draft")

    def __init__(self, scenario: Scenario) -> None:
        super().__init__(scenario)
        options = scenario.options
        variants = frozenset(options.get("variants", ())) | ({"double-edge"} if "double_edge" in options else set())
        self._position = Setup(scenario, variants)
        self.match = Match(
            actions=self._position.actions,
            variants=variants,
            double_edge=options.get("double_edge", "per-turn"),
            spares_stated="spare_guns" in scenario.more,
            turn_stated="player" in self._position.turn,
            definitions=self._position.definitions,
            handlers=HANDLERS,
        )

    def edition(self) -> tuple[Text, ...]:
        titles = {variant: term(title) for variant, title in VARIANTS.items()}
        titles["double-edge"] = prose("Double Edge ({how_often})", how_often=term(self.match.double_edge))
        return tuple(title for variant, title in titles.items() if variant in self.match.variants)

    def start(self, door: Door) -> State:
        if self._position.mistakes:
            raise ScenarioError(self._position.mistakes)
        t = Table(self.match, self._position.state.copy(), door)
        for question in self._position.doubts:
            door.doubt(question)
        if self.scenario.actions:
            doubt_out_of_play(t)
        for player in t.players:
            if len(player.guns) == 1 and t.state.phase != "setup":
                t.assume(defaults.UNSTATED_GUN, player=player.name)
            if player.gunner is None:
                t.assume(defaults.UNSTATED_GUNNER, player=player.name)
        t.then(t.task(check_defeat), *([t.task(turns.start_turn)] if t.state.phase == "start" else []))
        return t.state

    def act(self, state: State, action: Action, door: Door) -> None:
        _perform(Table(self.match, state, door, action.number), actions.take, self.match.actions[action.number - 1])

    def work(self, state: State, door: Door) -> bool:
        if not state.agenda:
            t = Table(self.match, state, door, state.acted)
            if state.turn_ends and actions.turn_is_cut_short(t):
                t.because(door.last)
                _perform(t, turns.end_turn)
                return True
            return False
        task = state.agenda[0]
        t = Table(self.match, state, door, task.action, task.trace)
        if task.holds and task.holds(t):
            return False
        state.agenda = state.agenda[1:]
        _perform(t, task.run, *task.args)
        return True

    def finish(self, state: State, door: Door) -> None:
        state.passed = True

    def shows(self, state: State, action: Action) -> bool:
        if action.verb == "draft":
            return "blind-draft" not in self.match.variants
        return action.verb in self.showing or (action.verb == "load" and action.fields.get("face") == "up")

    def left_over(self, state: State, entry: Entry, door: Door) -> Text | None:
        return accounts.fate(state, entry)

    def winner(self, state: State) -> str | None:
        return state.winner

    def report(self, state: State, public: bool = False) -> Players:
        return reports.report(self.match, state, public)

    def board(self, state: State, public: bool = False) -> list[str]:
        return reports.board(self.match, state, public)

    def save(self, state: State) -> dict[str, Any]:
        return reports.save(self.scenario, self.match, state)

    def moves(self, state: State, door: Door) -> Iterable[Move]:
        return list(moves(Table(self.match, state, door)))


def _perform(t: Table, run: Callable[..., None], *args: object) -> None:
    try:
        run(t, *args)
    except Illegal as illegal:
        t.rest_on(illegal.rules)
        actions.doubt_refusal(t, illegal)
        raise
    finally:
        t.door.section = ()
    check_defeat(t)
