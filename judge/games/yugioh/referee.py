"""Plays a Yu-Gi-Oh! scenario for the core."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Sequence
from contextlib import suppress
from typing import Any

from judge.engine.door import Door
from judge.engine.game import Alternative, Referee
from judge.engine.ledger import Entry
from judge.engine.stops import Illegal
from judge.games.yugioh.cards.library import Library
from judge.games.yugioh.rules.accounts import fate
from judge.games.yugioh.rules.chain.triggers import collect_triggers
from judge.games.yugioh.rules.continuous.state_checks import settle
from judge.games.yugioh.rules.defaults import defaults_used
from judge.games.yugioh.rules.permissions import require_no_permission
from judge.games.yugioh.rules.turn.flow import advance
from judge.games.yugioh.rules.turn.phases import do_duty
from judge.games.yugioh.scenario import actions, chain_actions, midturn, omissions, repair
from judge.games.yugioh.scenario.reports import report
from judge.games.yugioh.scenario.setup import Setup
from judge.games.yugioh.state import Duel, DuelOver, Table
from judge.games.yugioh.wording.messages import shown, tell
from judge.ruling.model import Move, Players, Step
from judge.ruling.phrases import Phrase, Text, commas, prose, term
from judge.scenario.mistakes import Mistake, ScenarioError
from judge.scenario.schema import Action, Scenario

VERBS: dict[str, Callable[[Duel, Action], None]] = {
    "normal_summon": actions.normal_summon,
    "set": actions.set_,
    "flip_summon": actions.flip_summon,
    "change_position": actions.change_position,
    "special_summon": actions.special_summon,
    "pendulum_summon": actions.pendulum_summon,
    "activate": chain_actions.activate_,
    "chain": chain_actions.chain,
    "trigger": chain_actions.trigger,
    "missed": repair.missed,
    "resolve": actions.resolve,
    "attack": actions.attack,
    "replay": actions.replay,
    "phase": actions.phase,
    "discard": actions.discard,
    "end_turn": actions.end_turn,
}
_BY_MASTER_RULE = ("YGO-6.12", "YGO-8.12", "YGO-8.13", "YGO-10.4", "YGO-10.5")


class YuGiOhReferee(Referee[Duel]):
    budget = 40_000
    accounts = waives = True
    showing = ("normal_summon", "flip_summon", "special_summon", "pendulum_summon", "activate", "chain", "trigger")
    concealing = ("set",)

    def __init__(self, scenario: Scenario, library: Library, table: Table | None = None) -> None:
        super().__init__(scenario)
        options, names = scenario.options, tuple(map(str, scenario.players))
        self.library = library
        self.table = table or Table(
            names,
            options.get("region", "tcg"),
            int(options.get("master_rule", 2020)),
            scenario.actions,
            library.definition,
            scenario.waived,
        )

    def edition(self) -> tuple[Phrase, ...]:
        return term(self.table.region.upper()), _rules_name(self.table.master_rule)

    def start(self, door: Door) -> Duel:
        setup = Setup(self.scenario, self.library, self.table, door)
        setup.build()
        if not setup.mistakes:
            midturn.apply(setup)
        if setup.mistakes:
            raise ScenarioError(setup.mistakes)
        return setup.duel

    def act(self, state: Duel, action: Action, door: Door) -> None:
        state.door, state.table = door, self.table
        if not state.stuck:
            try:
                omissions.take(VERBS[action.verb], state, action)
            except DuelOver:
                return
            except Illegal as illegal:
                if illegal.action in (None, action.number):
                    require_no_permission(state, action, illegal)
                raise

    def work(self, state: Duel, door: Door) -> bool:
        if state.stuck or (state.begun and not state.ending):
            return False
        state.door, state.table = door, self.table
        try:
            return (advance(state) or do_duty(state)) if state.begun else _begin(state)
        except DuelOver:
            return True

    def finish(self, state: Duel, door: Door) -> None:
        state.ending = True

    def left_over(self, state: Duel, entry: Entry, door: Door) -> Text | Mistake | None:
        return fate(state, entry)

    def winner(self, state: Duel) -> str | None:
        return state.winner

    def report(self, state: Duel, public: bool = False) -> Players:
        return report(state, public)

    def save(self, state: Duel) -> dict[str, Any]:
        from judge.games.yugioh.scenario.saving import Saver

        return Saver(state, self.scenario).save()

    def board(self, state: Duel, public: bool = False) -> list[str]:
        from judge.games.yugioh.scenario.diagram import board

        return board(state, public)

    def pending(self, state: Duel) -> list[Phrase]:
        attack, open_ = state.attack, []
        if attack and not attack.stopped:
            open_.append(prose("the attack of action {action}", action=attack.action))
        if state.arrivals:
            open_.append(prose("the Summon, which can still be negated"))
        if state.chain:
            links = commas(
                prose("Link {number} {card}", number=link.number, card=shown(link.card)) for link in state.chain
            )
            open_.append(prose("the chain ({links})", links=links))
        return open_

    def moves(self, state: Duel, door: Door) -> Iterable[Move]:
        from judge.games.yugioh.scenario.moves import moves

        state.door, state.table = door, self.table
        with suppress(DuelOver):
            return list(moves(state))
        return ()

    def exposed(self, before: Duel, after: Duel, steps: Sequence[Step]) -> Iterable[Phrase]:
        return repair.exposed(before, after, steps)

    def policy(self) -> tuple[str, ...]:
        return ("YGO-P1",) if self.table.region == "tcg" else ()

    def alternatives(self, consulted: set[str]) -> Iterable[Alternative]:
        table = self.table
        for question, strict in defaults_used(consulted):
            supposing = YuGiOhReferee(self.scenario, self.library, table._replace(supposed=question))
            yield Alternative("", (), supposing, question=question, strict=strict)
        if rules := tuple(rule for rule in _BY_MASTER_RULE if rule in consulted):
            other = 4 if table.master_rule == 2020 else 2020
            when = prose("Under Master Rule 4") if other == 4 else prose("Under the 2020 rules")
            yield self._under(table._replace(master_rule=other), when, rules)
        if "YGO-8.7" in consulted:
            region = "ocg" if table.region == "tcg" else "tcg"
            yield self._under(
                table._replace(region=region), prose("In the {region}", region=term(region.upper())), ("YGO-8.7",)
            )

    def _under(self, table: Table, when: Phrase, rules: tuple[str, ...]) -> Alternative:
        return Alternative(when, rules, YuGiOhReferee(self.scenario, self.library, table), resumes=True)


def _begin(duel: Duel) -> bool:
    duel.begun = True
    if (duel.turn, duel.phase) == (1, "draw"):
        tell(duel, ("YGO-2.2", "YGO-1.3"), "no_first_draw", player=duel.player, missed=True, decisive=True)
    settle(duel)
    if duel.recent:
        collect_triggers(duel)
    return True


def _rules_name(master_rule: int) -> Phrase:
    return prose("Master Rule 4") if master_rule == 4 else prose("2020 rules")
