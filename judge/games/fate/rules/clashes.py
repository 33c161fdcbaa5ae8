"""Which cards meet on a turn, and which of them wins."""

from __future__ import annotations

from collections.abc import Iterator, Mapping, Sequence
from enum import StrEnum
from typing import NamedTuple

from judge.games.fate.scenario.actions import Turn
from judge.games.fate.scenario.terms import ARTS, BUSTER, GUARD, NONE, PHANTASM, QUICK
from judge.games.fate.state import Servant

_BEATS = {ARTS: QUICK, QUICK: BUSTER, BUSTER: ARTS}


class Meeting(StrEnum):
    BEATS = "beats"
    TIE = "tie"
    UNOPPOSED = "unopposed"
    IDLE = "idle"
    GONE = "gone"


BEATS, TIE, UNOPPOSED, IDLE, GONE = Meeting


class Clash(NamedTuple):
    """One row of a phase. Unless it is a tie or idle, `one` is the Servant whose card prevails or was aimed."""

    kind: Meeting
    one: Servant
    other: Servant
    rules: tuple[str, ...]


def clashes(
    turns: Mapping[Servant, Turn], servants: Sequence[Servant], duels: Mapping[Servant, Servant]
) -> Iterator[Clash]:
    """`turns` holds the cards of those still fighting. `duels` gives the opponent of each who has only one."""
    met: set[tuple[Servant, Servant]] = set()
    for one, turn in turns.items():
        if not turn.attacks:
            other = duels.get(one)
            if other and other in turns and not turns[other].attacks and (other, one) not in met:
                met.add((one, other))
                yield Clash(IDLE, one, other, _passive_rules(turn) + _passive_rules(turns[other]))
        for other in map(servants.__getitem__, turn.targets):
            if other not in turns:
                yield Clash(GONE, one, other, ("FATE-5.2", "FATE-G.13"))
            elif (other, one) not in met:
                met.add((one, other))
                yield _meeting(one, turn, other, turns[other])


def _passive_rules(turn: Turn) -> tuple[str, ...]:
    return ("FATE-2.4",) if turn.card == GUARD else ("FATE-G.2",)


def _meeting(one: Servant, ours: Turn, other: Servant, theirs: Turn) -> Clash:
    if theirs.card in (GUARD, NONE):
        return Clash(BEATS, one, other, _passive_rules(theirs))
    if one.uid not in theirs.targets:
        return Clash(UNOPPOSED, one, other, ("FATE-5.2", "FATE-G.10"))
    if ours.card == theirs.card:
        return Clash(TIE, one, other, ("FATE-G.1",))
    if PHANTASM in (ours.card, theirs.card):
        rule, wins = "FATE-2.5", ours.card == PHANTASM
    else:
        rule, wins = "FATE-2.3", _BEATS[ours.card] == theirs.card
    return Clash(BEATS, one, other, (rule,)) if wins else Clash(BEATS, other, one, (rule,))
