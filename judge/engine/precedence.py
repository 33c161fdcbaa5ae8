"""The precedence graph that orders pending work. What runs next is a node with nothing before it."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from typing import Generic, TypeVar

from judge.engine.journal import Journal
from judge.ruling.model import Edge, Ordering
from judge.ruling.phrases import Mention, Phrase, Text

T = TypeVar("T")


class Queue(Generic[T]):
    """Built for one batch of work and never stored in a state. A step names its item with `node=key`."""

    def __init__(self, journal: Journal, title: Text) -> None:
        self._journal, self._title = journal, title
        self._edges: dict[tuple[str, str], str] = {}
        self._items: dict[str, T] = {}
        self._cards: dict[str, Mention | Phrase] = {}

    def add(self, key: str, item: T, card: Mention | Phrase) -> None:
        """`key` must be unique on the whole path; `journal.last` helps to make it so."""
        self._items[key], self._cards[key] = item, card

    def require(self, before: str, after: str, rule: str) -> None:
        """`rule` puts one item before another. The first rule given for a pair is the one kept."""
        if rule not in self._journal.findings.without:
            self._edges.setdefault((before, after), rule)

    def drain(self, settle: Callable[[list[T]], T]) -> Iterator[T]:
        """Yield the items in order. Where several are ready, `settle` asks the door which goes first."""
        if len(self._items) < 2 and not self._edges:
            yield from self._items.values()
            return
        import networkx as nx  # slow to import, and a ruling with nothing to order does without it

        graph: nx.DiGraph[str] = nx.DiGraph()
        graph.add_nodes_from(self._items)
        for (before, after), rule in self._edges.items():
            graph.add_edge(before, after, rule=rule)
        # `graph.edges` would tie the graph into a cycle, which is slow to free.
        edges = tuple([Edge(one, other, to[other]["rule"]) for one, to in graph.adjacency() for other in to])
        self._journal.keep(Ordering(self._title, self._cards, edges))
        while graph:
            ready = [key for key, before in graph.pred.items() if not before]
            if not ready:
                raise ValueError(f"the rules order {self._title} in a circle: {nx.find_cycle(graph)}")
            key = ready[0]
            if len(ready) > 1:
                first = settle([self._items[key] for key in ready])
                key = next(key for key in ready if self._items[key] is first)
            graph.remove_node(key)
            yield self._items[key]
