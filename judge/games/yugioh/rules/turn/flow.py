"""Moves a Duel on while both players pass."""

from __future__ import annotations

from judge.games.yugioh.rules.battle.attacks import continue_attack
from judge.games.yugioh.rules.chain.events import lose
from judge.games.yugioh.rules.chain.resolution import resolve_chain
from judge.games.yugioh.rules.chain.triggers import chain_triggers, collect_triggers, pass_window
from judge.games.yugioh.rules.continuous.state_checks import settle_before_arrival
from judge.games.yugioh.rules.summons.summon_rules import complete
from judge.games.yugioh.rules.turn.phases import conclude, do_held, end_battle_phase, move_on
from judge.games.yugioh.state import Duel
from judge.games.yugioh.wording.messages import refuse


def advance(duel: Duel) -> bool:
    """Do the next thing that needs no player. False in an open state."""
    if duel.chain:
        resolve_chain(duel)
        if duel.attack and duel.timing == "calculation":
            duel.attack = duel.attack._replace(chained=True)
        if not duel.arrivals:
            _stop_after_discard(duel)
            collect_triggers(duel)
    elif duel.arrivals:
        settle_before_arrival(duel)
        complete(duel)
        conclude(duel)
    elif duel.triggers_next:
        chain_triggers(duel)
    elif duel.window is not None:
        pass_window(duel)
    elif duel.attack:
        continue_attack(duel)
    elif duel.timing == "battle_end" and do_held(duel):
        pass
    elif duel.battle_over:
        duel.battle_over, duel.heading = False, duel.heading or (duel.turn, "main2", duel.action)
        end_battle_phase(duel)
    elif duel.heading:
        move_on(duel)
    else:
        return False
    return True


def _stop_after_discard(duel: Duel) -> None:
    """Only one chain may follow the discard for hand size."""
    if duel.timing == "discard":
        waiting, duel.waiting, duel.recent = duel.waiting, (), ()
        for met in waiting:
            lose(duel, met.card, refuse(duel, "YGO-2.6", "after_discard", after=met.events[-1].step))


def run_on(duel: Duel) -> None:
    """Until the next open state."""
    while advance(duel):
        pass


def is_window(duel: Duel) -> bool:
    """Whether a player could start a chain at this point."""
    if duel.chain or duel.triggers_next:
        return False
    if duel.arrivals or duel.window is not None:
        return duel.heading is None
    return not (duel.attack or duel.heading or duel.battle_over)
