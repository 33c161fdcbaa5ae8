"""Two accounts of one event: where they first part, and whether that changes the result."""

from __future__ import annotations

from collections import Counter
from collections.abc import Callable, Iterator, Mapping, Sequence
from functools import partial
from itertools import takewhile, zip_longest
from typing import Any, NamedTuple

from judge.ruling.changes import cards_in, in_order
from judge.ruling.keys import Keys
from judge.ruling.model import Outcome, Players, Ruling, Step
from judge.ruling.phrases import (
    Phrase,
    Text,
    either,
    prose,
    semicolons,
    series,
)
from judge.ruling.spread import shared_steps
from judge.scenario.mistakes import Place
from judge.scenario.schema import Action

_or_else = series("{first}; or {second}")


class Account(NamedTuple):
    ruling: Ruling
    actions: Sequence[Action]


class Gap(NamedTuple):
    """One thing that the accounts tell differently."""

    what: Phrase
    first: Text
    second: Text


class Comparison(NamedTuple):
    """`same` is None if either ruling is undetermined. `overlap` counts the final states that both can reach."""

    same: bool | None
    start: Sequence[Gap]
    action: Gap | None
    action_number: int
    steps: tuple[Step | None, Step | None] | None
    result: Sequence[Gap]
    overlap: int


def compare(first: Account, second: Account) -> Comparison:
    rulings = first.ruling, second.ruling
    ours, theirs = (_ends(ruling) for ruling in rulings)
    number, action = _action_gap(first, second)
    return Comparison(
        same=None if any(ruling.asked for ruling in rulings) else ours == theirs,
        start=_start_gaps(*rulings),
        action=action,
        action_number=number,
        steps=_step_gap(first.ruling.outcomes, second.ruling.outcomes),
        result=list(_result_gaps(*rulings)) if ours and theirs else [],
        overlap=len(ours.keys() & theirs.keys()),
    )


def _ends(ruling: Ruling) -> dict[object, object]:
    """Each final state with its probability. Outcomes that differ only in their books count as one."""
    ends: dict[object, Any] = {}
    for outcome in ruling.outcomes:
        end = (repr(in_order(outcome.players, ruling.keys)), outcome.winner, bool(outcome.illegal))
        odds = (ends.get(end, 0), outcome.probability)
        ends[end] = None if None in odds else sum(odds)
    return ends


def _as_stated(saved: Any) -> Any:
    """A default counts like the same value written out."""
    if isinstance(saved, dict):
        return {key: _as_stated(value) for key, value in saved.items() if key != "assumed"}
    return list(map(_as_stated, saved)) if isinstance(saved, list) else saved


def _start_gaps(ours: Ruling, theirs: Ruling) -> list[Gap]:
    """A saved state has what a report leaves out, such as the turn and the order of play, with defaults filled in."""
    one, other = (_as_stated(ruling.start.saved()) for ruling in (ours, theirs))
    written = _state_gaps([one.pop("players")], [other.pop("players")], ours.keys)
    reported = _state_gaps([ours.start.players(False)], [theirs.start.players(False)], ours.keys)
    gaps = [
        Gap(
            prose("the {key}", key=ours.keys.label(key)),
            *(flow(state[key]) if state.get(key) else prose("the usual") for state in (one, other)),
        )
        for key in {**one, **other}
        if in_order(one.get(key) or None, ours.keys) != in_order(other.get(key) or None, ours.keys)
    ]
    return gaps + list({gap.what: gap for gap in (*written, *reported)}.values())


def _action_gap(ours: Account, theirs: Account) -> tuple[int, Gap | None]:
    for number, (one, other) in enumerate(zip_longest(ours.actions, theirs.actions), 1):
        if not (one and other and _same_action(one, other)):
            what = prose("Action {action}", action=number)
            return number, Gap(what, _as_written(one, ours.ruling), _as_written(other, theirs.ruling))
    return 0, None


def _same_action(one: Action, other: Action) -> bool:
    """`by` may be left out where only one player can be meant."""
    ours, theirs = (_meaning({**action.fields, "by": None}) for action in (one, other))
    return (one.verb, ours) == (other.verb, theirs) and (one.by == other.by or None in (one.by, other.by))


def _meaning(value: Any) -> Any:
    """A value without the places at which it was written."""
    if isinstance(value, Mapping):
        return {key: _meaning(item) for key, item in value.items()}
    return [_meaning(item) for item in value if not isinstance(item, Place)] if isinstance(value, tuple) else value


def _as_written(action: Action | None, ruling: Ruling) -> Phrase:
    if action is None:
        return prose("no such action")
    first, *rest = ruling.scenario.split("\n")[action.place.line - 1 :] or [""]
    under = takewhile(lambda line: _indent(line) > _indent(first), rest)
    written = " ".join(" ".join([first, *under]).split()).removeprefix("- ")
    return prose("line {line}: {written}", line=action.place.line, written=written)


def _indent(line: str) -> int:
    return len(line) - len(line.lstrip())


def flow(value: Any) -> str:
    """A value as a scenario would give it on one line."""
    if isinstance(value, Mapping):
        return "{" + ", ".join(f"{key}: {flow(item)}" for key, item in value.items()) + "}"
    if isinstance(value, list):
        return flow(value[0]) if len(value) == 1 else f"[{', '.join(map(flow, value))}]"
    return str(value).lower() if isinstance(value, bool) else str(value)


def _step_gap(ours: Sequence[Outcome], theirs: Sequence[Outcome]) -> tuple[Step | None, Step | None] | None:
    """Only steps that every outcome of an account has are its own: the rest lie past an open point."""
    if not (ours and theirs):
        return None
    told = ([step for step in shared_steps(outcomes) if not step.routine] for outcomes in (ours, theirs))
    for one, other in zip_longest(*told):
        if not (one and other and one.phrase == other.phrase):
            return one, other
    return None


def _result_gaps(ours: Ruling, theirs: Ruling) -> Iterator[Gap]:
    for what, told in ((prose("Verdict"), _legality), (prose("Winner"), _winner)):
        one, other = (dict.fromkeys(map(told, ruling.outcomes)) for ruling in (ours, theirs))
        if one != other:
            yield Gap(what, either(one), either(other))
    first, second = ([outcome.players for outcome in ruling.outcomes] for ruling in (ours, theirs))
    yield from _state_gaps(first, second, ours.keys)


def _legality(outcome: Outcome) -> Text:
    return prose("action {action} is illegal", action=outcome.illegal.action) if outcome.illegal else prose("legal")


def _winner(outcome: Outcome) -> Text:
    return prose("draw") if outcome.winner == "draw" else outcome.winner or prose("nobody yet")


def _state_gaps(ours: Sequence[Players], theirs: Sequence[Players], keys: Keys) -> Iterator[Gap]:
    """Each side is the states that one account allows."""
    for player in ours[0]:
        for key in dict.fromkeys(key for state in (*ours, *theirs) for key in state[player]):
            one, other = (_values(states, player, key, keys) for states in (ours, theirs))
            if one.keys() != other.keys():
                yield Gap(keys.whose(player, key), *_told_apart(one, other, keys, key))


def _values(states: Sequence[Players], player: str, key: str, keys: Keys) -> dict[str, Any]:
    """The different values, the plainest first."""
    values = {repr(in_order(value := state[player].get(key), keys, key, books=True) or None): value for state in states}
    return dict(sorted(values.items(), key=lambda pair: (len(pair[0]), pair[0])))


def _told_apart(ours: dict[str, Any], theirs: dict[str, Any], keys: Keys, key: str) -> tuple[Phrase, Phrase]:
    """The values in the fewest words that still differ."""

    def in_full(value: Any) -> Text:
        cards = Counter(map(keys.card, value)) if isinstance(value, list) and any(cards_in(value)) else None
        return semicolons(cards.elements()) if cards else keys.shown(value, key)

    ways: tuple[Callable[[Any], Text], ...] = (partial(keys.shown, key=key), in_full, flow)
    for words in ways:
        one, other = (dict.fromkeys(map(words, values.values())) for values in (ours, theirs))
        if one != other:
            break
    return _alternatives(list(one)), _alternatives(list(other))


def _alternatives(words: list[Text], most: int = 4) -> Phrase:
    if len(words) > most:
        words[most - 1 :] = [prose("{count:,} others", count=len(words) - most + 1)]
    return _or_else(words)
