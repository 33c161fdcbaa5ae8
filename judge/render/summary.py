"""Many outcomes summed up as statements, each true of some of them."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from judge.frozen import Frozen
from judge.render.blocks import Heading, Page, Paragraph, Table
from judge.ruling.changes import Change, changes
from judge.ruling.keys import Keys
from judge.ruling.model import Outcome, Ruling
from judge.ruling.phrases import (
    Mention,
    Phrase,
    Text,
    prose,
    semicolons,
    tr,
)
from judge.ruling.spread import Setting, odds_words, settings
from judge.scenario.names import UNKNOWN

MOST_SETTINGS, MOST_FACTS = 6, 30
_LOST = prose("{card} leaves {whose}")


class Fact(Frozen, frozen=True):
    """`outcomes` are the indexes of those in which it is true."""

    text: Phrase
    outcomes: Sequence[int]


class Split(NamedTuple):
    """What changes in every outcome, and what else changes in each."""

    common: list[Change]
    apart: list[list[Change]]


def split(ruling: Ruling) -> Split:
    start, known = ruling.start.players(False), dict[tuple[object, ...], Text]()
    found = [changes(start, outcome.players, ruling.keys, known) for outcome in ruling.outcomes]
    common = set(found[0]).intersection(*found[1:])
    apart = [[change for change in theirs if change not in common] for theirs in found]
    return Split([change for change in found[0] if change in common], apart)


def winner_words(winner: str) -> Phrase:
    return prose("The game is a draw") if winner == "draw" else prose("{player} wins", player=winner)


def summary(ruling: Ruling, apart: Sequence[Sequence[Change]]) -> Page:
    """Who wins, what survives, what arrives, then the players' values."""
    facts = [*_endings(ruling.outcomes), *moves(apart, "left", ruling.keys), *moves(apart, "came", ruling.keys)]
    facts += _values(ruling, apart)
    told, under = facts[:MOST_FACTS], settings(ruling)
    if under and len(under) <= MOST_SETTINGS and any(len(setting.odds) > 1 for setting in under):
        page = [block for setting in under for block in _odds(setting, told)]
    else:
        rows = [
            (str(fact.text), tr("{count:,} of {total:,}", count=len(fact.outcomes), total=len(apart))) for fact in told
        ]
        page = [Heading(tr("Summary")), Table((tr("What happens"), tr("Outcomes")), rows)] if rows else []
    if len(facts) > MOST_FACTS:
        page.append(
            Paragraph(
                tr("Left out: {count:,} lesser {count:difference|differences}.", count=len(facts) - MOST_FACTS),
                quiet=True,
            )
        )
    return page


def _odds(setting: Setting, facts: Sequence[Fact]) -> Page:
    rows = [(str(fact.text), str(odds_words(odds))) for fact in facts if (odds := setting.of(fact.outcomes))]
    heading = (
        tr("The odds, given {picks}", picks=semicolons(pick.phrase for pick in setting.given))
        if setting.given
        else tr("The odds")
    )
    return [Heading(heading), Table((tr("What happens"), tr("Probability")), rows)] if rows else []


def _endings(outcomes: Sequence[Outcome]) -> list[Fact]:
    found: dict[Phrase, list[int]] = {}
    for index, outcome in enumerate(outcomes):
        if outcome.illegal:
            found.setdefault(prose("Action {action} is illegal", action=outcome.illegal.action), []).append(index)
        if outcome.winner:
            found.setdefault(winner_words(outcome.winner), []).append(index)
    return [Fact(*entry) for entry in found.items()]


def moves(apart: Sequence[Sequence[Change]], kind: str, keys: Keys) -> Iterator[Fact]:
    """The cards that "left" a zone, told as those that it keeps, or that "came" to one."""
    moved: dict[Change, list[int]] = {}
    for index, theirs in enumerate(apart):
        for change in theirs:
            if change.kind == kind and change.card != UNKNOWN:
                moved.setdefault(change._replace(detail=""), []).append(index)
    copies = Counter(change[:4] for change in moved)
    for change, indexes in sorted(moved.items()):
        card: Text = Mention(change.card)
        if several := change.copy or copies[change[:4]] > 1:
            card = prose("{card} ({count} or more)", card=card, count=change.copy + 1)
        if kind == "came" or several:
            fact = prose("{whose} gains {card}") if kind == "came" else prose("{whose} loses {card}")
        else:
            fact, indexes = prose("{whose} keeps {card}"), sorted(set(range(len(apart))).difference(indexes))
        yield Fact(fact.filled(whose=keys.whose(change.player, change.key), card=card), indexes)


def losses(apart: Sequence[Sequence[Change]], keys: Keys) -> list[Fact]:
    """The cards that leave a zone in some outcomes only. Copies of one card are left to the summary."""
    left: dict[Change, list[int]] = {}
    for index, theirs in enumerate(apart):
        for change in (each for each in theirs if each.kind == "left" and each.card != UNKNOWN):
            left.setdefault(change._replace(detail=""), []).append(index)
    copied = {change[:4] for change in left if change.copy}
    return [
        Fact(_LOST.filled(card=Mention(change.card), whose=keys.whose(change.player, change.key)), indexes)
        for change, indexes in sorted(left.items())
        if change[:4] not in copied
    ]


def _values(ruling: Ruling, apart: Sequence[Sequence[Change]]) -> Iterator[Fact]:
    varying, keys = {change[:2] for theirs in apart for change in theirs if change.kind == "value"}, ruling.keys
    for player, key in sorted(varying):
        values = [outcome.players[player].get(key) for outcome in ruling.outcomes]
        ends: dict[Text, list[int]] = {}
        for index, value in sorted(enumerate(values), key=lambda pair: -pair[1] if type(pair[1]) is int else 0):
            ends.setdefault(keys.shown(value, key), []).append(index)
        for value, indexes in ends.items():
            yield Fact(prose("{whose} ends at {value}", whose=keys.whose(player, key), value=value), indexes)
