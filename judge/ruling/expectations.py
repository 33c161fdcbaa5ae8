"""Checks a ruling against an `expect` block or a claim."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Mapping
from fractions import Fraction
from functools import partial
from typing import Any, NamedTuple

from judge.ruling.keys import Keys
from judge.ruling.model import History, Outcome, Ruling
from judge.scenario.names import UNKNOWN, Word
from judge.scenario.reader import NOBODY


class Difference(NamedTuple):
    """`path` names the value, such as ("players", "A", "lp")."""

    path: tuple[str, ...]
    want: Any
    got: Any


def plain(value: Any, title: Callable[[str], str]) -> Any:
    """A block as the reader gives it, in the terms of the JSON ruling."""
    if isinstance(value, dict):
        return {str(key): plain(item, title) for key, item in value.items()}
    if isinstance(value, tuple):
        return [plain(item, title) for item in value]
    return title(str(value)) if isinstance(value, Word) else value


def differences(want: Mapping[str, Any], ruling: Ruling) -> list[Difference]:
    found = []
    if want.get("verdict", ruling.verdict) != ruling.verdict:
        found.append(Difference(("verdict",), want["verdict"], ruling.verdict))
    if not ruling.outcomes and "verdict" not in want:
        found.append(Difference(("outcomes",), "at least one", "none"))
    for outcome in ruling.outcomes:
        found += [item for item in outcome_differences(want, outcome, ruling) if item not in found]
    if "outcomes" in want:
        found += unaccounted(want["outcomes"], ruling)
    return found


def outcome_differences(
    want: Mapping[str, Any], outcome: Outcome, ruling: Ruling, history: History | None = None
) -> Iterator[Difference]:
    """Order and chains are checked on `history`, by default that of the path shown."""
    action = outcome.illegal.action if outcome.illegal else None
    if want.get("illegal_action", action) != action:
        yield Difference(("illegal_action",), want["illegal_action"], action)
    if "cites" in want:
        cited = outcome.cited | {id_ for remark in ruling.notes + ruling.assumed for id_ in remark.rules}
        if missing := [id_ for id_ in want["cites"] if id_ not in cited]:
            yield Difference(("cites",), missing, sorted(cited))
    if "winner" in want and want["winner"] != (outcome.winner or NOBODY):
        yield Difference(("winner",), want["winner"], outcome.winner)
    order, chains = (history or outcome).order, (history or outcome).chains
    if "chains" in want and want["chains"] != (got := [list(chain) for chain in chains]):
        yield Difference(("chains",), want["chains"], got)
    rest = iter(order)
    if not all(name in rest for name in want.get("order", ())):
        yield Difference(("order",), want["order"], list(order))
    for player, values in want.get("players", {}).items():
        for key, value in values.items():
            if not same(value, outcome.players[player].get(key), ruling.keys, key):
                yield Difference(("players", player, key), value, outcome.players[player].get(key))


def same(want: Any, got: Any, keys: Keys, key: str = "", unseen: bool | None = None) -> bool:
    """Whether `got` has everything that `want` names.

    `unseen` is for a public `got`: it is the answer wherever a name or a value is kept from the table.
    """
    if unseen is not None and (got is None or (got == UNKNOWN and key == "card")):
        return unseen
    if isinstance(want, dict):
        got = {"card": got} if isinstance(got, str) else got
        return isinstance(got, dict) and all(
            same(value, got.get(name), keys, name, unseen) for name, value in want.items()
        )
    if isinstance(want, list):
        got = [] if got is None else got
        if not isinstance(got, list) or len(want) != len(got):
            return False
        fits = partial(same, keys=keys, unseen=unseen)
        return all(map(fits, want, got)) or (key not in keys.ordered and _pair_off(want, got, fits))
    if want is False:
        return not got
    if isinstance(want, int) and isinstance(got, list):
        return want == len(got)
    if isinstance(want, str) and isinstance(got, dict):
        return same(want, got.get("card"), keys, "card", unseen)
    return bool(want == got or (isinstance(want, str) and want == str(got)))


def _pair_off(want: list[Any], got: list[Any], fits: Callable[[Any, Any], bool]) -> bool:
    import networkx as nx  # slow to import, and a ruling with nothing to order does without it

    pairs: nx.Graph[int] = nx.Graph([(i, ~j) for i, w in enumerate(want) for j, g in enumerate(got) if fits(w, g)])
    return len(nx.max_weight_matching(pairs)) == len(want)


def unaccounted(entries: list[Mapping[str, Any]], ruling: Ruling) -> Iterator[Difference]:
    unmatched = set(range(len(ruling.outcomes)))
    for number, entry in enumerate(entries, 1):
        hits = [i for i, outcome in enumerate(ruling.outcomes) if not any(outcome_differences(entry, outcome, ruling))]
        unmatched -= set(hits)
        odds = [ruling.outcomes[i].probability for i in hits]
        total = NOBODY if all(p is None for p in odds) else str(sum((p or 0 for p in odds), Fraction(0)))
        if not hits:
            yield Difference(("outcomes", str(number)), "an outcome like this", "none")
        elif entry.get("probability", total) != total:
            yield Difference(("outcomes", str(number), "probability"), entry["probability"], total)
    if unmatched:
        yield Difference(("outcomes",), "an entry for each", f"{len(unmatched)} that match no entry")
