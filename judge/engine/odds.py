"""Exact odds of each outcome, and which open points matter, from the tree that the explorer leaves."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Hashable, Sequence
from enum import Enum
from fractions import Fraction

from judge.frozen import Frozen
from judge.ruling.model import OpenPoint, Pick, Way
from judge.ruling.phrases import Text

MOST_WAYS = 64
_ZERO, _ONE = Fraction(0), Fraction(1)


class Ending(Enum):
    """How a path ends when it reaches no outcome."""

    UNDETERMINED = "undetermined"
    UNEXPLORED = "unexplored"
    IMPOSSIBLE = "impossible"
    MISTAKE = "mistake"


End = int | Ending
_Bounds = dict[End, tuple[Fraction, Fraction]]


class Scatter(Frozen, frozen=True):
    """A hit that falls on one of several targets, each as likely.

    `rooms` has, for each answer, the target and how many hits on it may be tallied. `tried` has, for each child, the
    answer whose hit is played, or None for a hit that is tallied.
    """

    rooms: tuple[tuple[int, int], ...]
    tried: tuple[int | None, ...]


class Branch:
    """A state in the tree. It ends, or is the same as another, or splits at an open point."""

    __slots__ = ("also", "children", "end", "odds", "point", "same_as", "scatter")

    def __init__(self) -> None:
        self.end: End | None = None
        self.same_as: Branch | None = None
        self.point: OpenPoint | None = None
        self.odds: tuple[Fraction, ...] | None = None
        self.children: list[Branch] = []
        self.scatter: Scatter | None = None
        self.also: Sequence[OpenPoint] = ()  # later points of chance that `odds` takes in

    def split(self, point: OpenPoint, odds: tuple[Fraction, ...] | None, scatter: Scatter | None) -> None:
        self.point, self.odds, self.scatter = point, odds, scatter
        self.children = [Branch() for _ in odds or point.answers]


class _Node(Frozen, frozen=True):
    """A branch with all that changes nothing taken out. Children are earlier nodes, by index."""

    end: End | None = None
    point: OpenPoint | None = None
    chances: tuple[tuple[int, Fraction], ...] = ()
    picks: tuple[tuple[int, Pick], ...] = ()


class Odds:
    def __init__(self, root: Branch) -> None:
        self._nodes: list[_Node] = []
        self._index: dict[Hashable, int] = {}
        self._matter: dict[OpenPoint, bool] = {}
        self._top = self._reduce(root)
        self._bounds = self._bound() if any(node.picks for node in self._nodes) else None
        self._ways = self._spread()

    @property
    def ends(self) -> set[End]:
        return set(self._ways)

    def points(self, mattering: bool) -> tuple[OpenPoint, ...]:
        """The open points that part the outcomes, or those that do not, in the order of play."""
        if not self._matter:
            return ()
        points: dict[tuple[str, Text, int], OpenPoint] = {}
        matter = {point.subject for point, matters in self._matter.items() if matters}
        for point in self._matter:
            if (point.subject in matter) == mattering:
                answers = points[point.subject].answers if point.subject in points else ()
                points[point.subject] = point._replace(answers=tuple(dict.fromkeys(answers + point.answers)))
        return tuple(points.values())

    def ways(self, end: End) -> tuple[Way, ...]:
        return tuple(Way(given, odds) for given, odds in self._ways.get(end, {}).items())

    def probability(self, end: End) -> Fraction | None:
        """None if it depends on a pick or an unknown fact."""
        if self._bounds is None:
            return self._ways.get(end, {}).get((), _ZERO)
        least, most = self._bounds.get(end, (_ZERO, _ZERO))
        return least if least == most else None

    def most(self, end: End) -> Fraction:
        return self.probability(end) or (self._bounds or {}).get(end, (_ZERO, _ZERO))[1]

    def _reduce(self, root: Branch) -> int:
        done: dict[Branch, int] = {}
        stack = [root]
        while stack:  # not recursive: a run of chance may be thousands deep
            branch = stack[-1]
            below = [branch.same_as] if branch.same_as else branch.children
            if branch in done:
                stack.pop()
                continue
            for point in (branch.point, *branch.also) if branch.point else ():
                self._matter.setdefault(point, False)
            if waiting := [child for child in below if child not in done]:
                stack += reversed(waiting)
            elif branch.same_as:
                done[branch] = done[branch.same_as]
            else:
                done[branch] = self._node(branch, [done[child] for child in below])
        return done[root]

    def _node(self, branch: Branch, children: list[int]) -> int:
        point = branch.point
        if point is None:
            return self._add(_Node(end=branch.end))
        if branch.odds is None:  # a stated result of chance rules out the answers under which it cannot occur
            answers = list(zip(children, point.answers, strict=True))
            answers = [pair for pair in answers if self._nodes[pair[0]].end is not Ending.IMPOSSIBLE] or answers
            if len({child for child, _ in answers}) == 1:
                return answers[0][0]
            picks = tuple((child, Pick(point.question, answer.label)) for child, answer in answers)
            return self._add(_Node(point=point, picks=picks))
        if len(set(children)) == 1:
            return children[0]
        self._matter.update(dict.fromkeys((point, *branch.also), True))
        chances: dict[int, Fraction] = {}
        for child, odds in zip(children, branch.odds, strict=True):
            chances[child] = chances[child] + odds if child in chances else odds
        return self._add(_Node(chances=tuple(sorted(chances.items()))))

    def _add(self, node: _Node) -> int:
        index = self._index.setdefault(node, len(self._nodes))
        if index == len(self._nodes):
            self._nodes.append(node)
        return index

    def _bound(self) -> _Bounds:
        """The least and greatest chance of each end over all picks. Picks that move no odds are dropped."""
        bounds: list[_Bounds] = []
        for index, node in enumerate(self._nodes):
            here: _Bounds = {} if node.end is None else {node.end: (_ONE, _ONE)}
            for child, odds in node.chances:
                for end, (least, most) in bounds[child].items():
                    low, high = here.get(end, (_ZERO, _ZERO))
                    here[end] = (low + least * odds, high + most * odds)
            if node.point:
                here = _either([bounds[child] for child, _ in node.picks])
                if all(least == most for least, most in here.values()):
                    self._nodes[index] = _Node(chances=((node.picks[0][0], _ONE),))
                else:
                    self._matter[node.point] = True
            bounds.append(here)
        return bounds[self._top]

    def _spread(self) -> dict[End, dict[tuple[Pick, ...], Fraction]]:
        reach: dict[int, dict[tuple[Pick, ...], Fraction]] = defaultdict(dict, {self._top: {(): _ONE}})
        ends = {}
        for index in range(self._top, -1, -1):
            node, ways = self._nodes[index], reach.pop(index, {})
            if ways and node.end is not None:
                ends[node.end] = ways
            for given, mass in ways.items():
                moves = [(child, given, mass * odds) for child, odds in node.chances]
                for child, told, share in moves + [(child, (*given, pick), mass) for child, pick in node.picks]:
                    there = reach[child]
                    if told in there:
                        there[told] += share
                    elif len(there) < MOST_WAYS:
                        there[told] = share
        return ends


def _either(choices: list[_Bounds]) -> _Bounds:
    found: dict[End, list[tuple[Fraction, Fraction]]] = defaultdict(list)
    for choice in choices:
        for end, pair in choice.items():
            found[end].append(pair)
    return {
        end: (min(low for low, _ in pairs) if len(pairs) == len(choices) else _ZERO, max(high for _, high in pairs))
        for end, pairs in found.items()
    }
