"""Queues of simultaneous events, and of the triggers of one event, ordered by a graph (HS-2a, HS-2b, HS-2c).

Where the order of play is unknown, one item is settled at a time and the rest wait as pending work. Nobody is asked
about an event that nothing reacts to, or about items whose order cannot matter.
"""

from __future__ import annotations

from collections.abc import Hashable, Sequence
from functools import partial
from itertools import permutations

from judge.engine.precedence import Queue
from judge.frozen import Frozen
from judge.games.hearthstone.rules import order, unknown_cards
from judge.games.hearthstone.rules.events import rehearsal
from judge.games.hearthstone.rules.events.bystanders import may_queue, tell_of_absent, tell_of_latecomers
from judge.games.hearthstone.rules.events.rehearsal import Likeness
from judge.games.hearthstone.rules.events.trigger_resolution import fire
from judge.games.hearthstone.rules.events.triggers import (
    Event,
    Trigger,
    is_secret,
    met_by,
    named,
    occasion,
    waiting_for,
)
from judge.games.hearthstone.rules.table import Table
from judge.games.hearthstone.rules.unread_text import doubt_at
from judge.games.hearthstone.state import Trace
from judge.ruling.phrases import Phrase, prose, term

_CHANGES_NOTHING = prose("A part of the order of play is unknown. Other orders were tried there, and changed nothing.")
Edges = dict[tuple[int, int], str]  # from the number of one item to that of a later one, with the rule


class Item(Frozen, frozen=True):
    """An event, or one trigger of it. `number` tells it from the others of its queue."""

    event: Event
    seat: order.Seat
    trigger: Trigger | None = None
    number: int = 0
    standing: Likeness = Likeness()


def happen(t: Table, events: Sequence[Event]) -> None:
    """Schedule events that happened together."""
    if not events:
        return
    for event in events:
        unknown_cards.doubt_event(t, event)
        doubt_at(t, event.kind, event.subject)
    if not t.later:
        waiting: dict[str, list[Trigger]] = {}
        for event in events:
            if event.kind not in waiting:
                waiting[event.kind] = waiting_for(t, event.kind)
            if met_by(t, event, waiting[event.kind]):
                break
        else:
            for event in events:
                tell_of_absent(t, event)
            return
    if len(events) == 1:
        t.then(announce, events[0])
    else:
        items = (Item(event, order.seat(t.get(event.subject)), None, n) for n, event in enumerate(events))
        t.then(_take_turns, tuple(items), Trace(), 0)


def announce(t: Table, event: Event, node: str = "") -> None:
    """An event begins: queue its triggers, and close the queue."""
    if event.trace.cause:
        t.trace = event.trace
    unknown_cards.doubt_event(t, event)
    doubt_at(t, event.kind, event.subject)
    triggers = [trigger for trigger in met_by(t, event) if may_queue(t, trigger, event)]
    tell_of_absent(t, event)
    if not triggers:
        return
    if node:
        rules = ("HS-2b", "HS-1b", *(("HS-7",) if event.kind == "death" else ()))
        t.trace = t.trace._replace(cause=t.log(rules, t.say("event", why=occasion(t, event)), routine=True, node=node))
    if len(triggers) == 1:
        t.then(fire, triggers[0], event, "", announce)
    else:
        if len({trigger.side for trigger in triggers}) > 1:
            t.door.consult("HS-D1")
        t.then(_take_turns, tuple(Item(event, each.seat, each, n) for n, each in enumerate(triggers)), Trace(), 0)
    t.then(tell_of_latecomers, event, t.state.clock)


def _take_turns(t: Table, items: tuple[Item, ...], tag: Trace, batch: int) -> None:
    """Schedule the items as far as their order is known or harmless. `tag` makes the graph's keys unique."""
    t.door.findings.work += len(items)
    edges = _edges(t, items)
    if 2 * len(edges) == len(items) * (len(items) - 1) or t.match.rehearsing:
        graph, tag = _graph(t, items, edges, tag)
        for item in graph.drain(lambda ready: ready[0]):
            t.then(_run, item, tag)
        return
    active = _active(t, items)
    if len(_leaders(active, edges)) > 1 and not all(item.standing.group for item in active):
        t.then(_take_turns, _rehearsed(t, items, active), tag, batch)
    elif active:
        _take_one(t, items, active, edges, tag, batch)
    else:
        for item in items:
            tell_of_absent(t, item.event)


def _active(t: Table, items: Sequence[Item]) -> list[Item]:
    """The items that something would react to now."""
    waiting = {kind: waiting_for(t, kind) for kind in {item.event.kind for item in items if not item.trigger}}
    return [item for item in items if item.trigger or met_by(t, item.event, waiting[item.event.kind])]


def _rehearsed(t: Table, items: tuple[Item, ...], active: list[Item]) -> tuple[Item, ...]:
    pieces = [partial(_run, item=item, tag=Trace()) for item in active]
    names = ({named(t, trigger).name for trigger in _queue_of(t, item)} for item in active)
    claimed = [n for n, each in enumerate(names) if each & t.match.watched]
    found = rehearsal.standings(t, pieces, claimed if len(claimed) > 1 else ())
    standings = {item.number: standing for item, standing in zip(active, found, strict=True)}
    return tuple(item._replace(standing=standings.get(item.number, Likeness())) for item in items)


def _take_one(t: Table, items: tuple[Item, ...], active: list[Item], edges: Edges, tag: Trace, batch: int) -> None:
    ready = _leaders(active, edges)
    rivals = _rivals(active, ready, edges)
    wanted = rivals[order.ask_first(t, [item.seat for item in rivals], _rule_of(rivals[0])) if len(rivals) > 1 else 0]
    graph, tag = _graph(t, active, _edges(t, active) if len(rivals) > 1 else edges, tag)
    first = next(graph.drain(lambda _: wanted))
    if len(rivals) < len(ready):
        t.door.assume("HS-2a", _CHANGES_NOTHING)
    # What these items bring into play is of unknown order too. Not keeping it lets the paths of a long queue merge.
    if len(rivals) < len(ready) or len(ready) > rehearsal.TRIED_IN_FULL:
        batch = batch or t.next_age()
    silent = frozenset(item.number for item in items) - {item.number for item in active}
    over = [item for item in items if item.number in silent and (item.number, first.number) in edges]
    for item in over:
        tell_of_absent(t, item.event)
    rest = tuple(item for item in items if item is not first and item not in over)
    if any(is_secret(t, trigger) for trigger in _queue_of(t, first)):  # once it is spent, less may clash
        rest = tuple(item._replace(standing=Likeness()) for item in rest)
    t.then(_set_batch, batch or t.state.batch)
    t.then(_run, first, tag)
    t.then(_set_batch, t.state.batch)
    t.then(_go_on, first, rest, silent, tag, batch)


def _go_on(t: Table, done: Item, rest: tuple[Item, ...], silent: frozenset[int], tag: Trace, batch: int) -> None:
    """What just resolved may have brought a trigger for an event that had none. That event may have gone before it."""
    woken = _active(t, [item for item in rest if item.number in silent])
    over = [item for item in woken if order.is_older(t, item.seat, done.seat, _rule_of(item))]
    if done.trigger is None and done.event.kind == "death":
        order.forget(t, done.event.subject)
    if rest := tuple(item for item in rest if item not in over):
        t.then(_take_turns, rest, tag, batch)


def _leaders(items: list[Item], edges: Edges) -> list[Item]:
    return [item for item in items if not any((other.number, item.number) in edges for other in items)]


def _rivals(active: list[Item], ready: list[Item], edges: Edges) -> list[Item]:
    """The fewest ready items among which the order must be settled now."""
    groups = ([item for item in active if item.standing.group == each.standing.group] for each in ready)
    leaders = (_leaders(group, edges) for group in groups)
    unlike = [_unlike(group, active, edges) for group in leaders if all(item in ready for item in group)]
    return min(unlike, key=len, default=ready)


def _unlike(leaders: list[Item], active: list[Item], edges: Edges) -> list[Item]:
    """One of each set of items that do the same and are known to come before the same others."""
    found: dict[Hashable, Item] = {}
    for item in leaders:
        followers = tuple(other.number for other in active if (item.number, other.number) in edges)
        found.setdefault((item.standing.like, followers), item)
    return list(found.values())


def _edges(t: Table, items: Sequence[Item]) -> Edges:
    pairs = ((a, b, _rule_for(t, a, b)) for a, b in permutations(items, 2))
    return {(a.number, b.number): rule for a, b, rule in pairs if rule and order.holds(t, rule)}


def _queue_of(t: Table, item: Item) -> list[Trigger]:
    return [item.trigger] if item.trigger else met_by(t, item.event)


def _rule_of(item: Item) -> str:
    """The rule that orders items of its kind by the order of play."""
    return "HS-2a" if item.trigger else "HS-7" if item.event.kind == "death" else "HS-2b"


def _rule_for(t: Table, one: Item, other: Item) -> str:
    """The rule that puts one item before the other, if any is known to."""
    rule = _rule_of(one)
    if one.trigger and other.trigger:
        for why, mine, theirs in zip(
            ("HS-2a", "HS-D1", "HS-D1"), _rank(t, one.trigger), _rank(t, other.trigger), strict=True
        ):
            if mine != theirs:
                return why if mine < theirs else ""
        if t.get(one.trigger.uid).zone in ("hand", "deck"):
            return rule if one.number < other.number else ""
    if one.seat == other.seat:
        return rule if one.number < other.number else ""
    return rule if order.older(t, one.seat, other.seat) else ""


def _rank(t: Table, trigger: Trigger) -> tuple[bool, bool, int]:
    """What comes before age: a fixed priority, the dominant player, and the zone."""
    last = not trigger.is_deathrattle and trigger.ability["last"]
    return last, t.match.dominant not in (None, trigger.side), {"hand": 1, "deck": 2}.get(t.get(trigger.uid).zone, 0)


def _in_turn(t: Table, items: Sequence[Item], edges: Edges) -> list[Phrase]:
    """The cards that the order of play puts in turn, where it is known and more than one has something to do."""
    if t.door.findings.silent:
        return []
    busy = [item for item in items if item.trigger or met_by(t, item.event)]
    earlier = {item.number: sum((other.number, item.number) in edges for other in busy) for item in busy}
    ranks = {_rank(t, item.trigger)[::2] for item in busy if item.trigger}
    uids = [
        (item.trigger.uid if item.trigger else item.event.subject)
        for item in sorted(busy, key=lambda item: earlier[item.number])
    ]
    known = sorted(earlier.values()) == list(range(len(busy))) and len(ranks) <= 1
    cards = map(t.get, uids) if known and len(set(uids)) == len(uids) > 1 else ()
    return [t.say("owned", player=t.name(card.side), card=t.mention(card)) for card in cards]


def _graph(t: Table, items: Sequence[Item], edges: Edges, tag: Trace) -> tuple[Queue[Item], Trace]:
    """The queue's graph. The ruling keeps only the first, since later ones are what is left of it."""
    journal = t.door.fork() if tag.cause else t.door
    kind, of_triggers = term(items[0].event.kind.replace("_", " ")), items[0].trigger is not None
    cards = [named(t, item.trigger) if item.trigger else t.mention(t.get(item.event.subject)) for item in items]
    if not tag.cause:
        cited = ("HS-2a", "HS-2c") if of_triggers else ("HS-2b", "HS-1b")
        t.cite(*(("HS-D1",) if t.match.dominant is not None or "HS-D1" in edges.values() else ()))
        phrase = t.say("queue_triggers" if of_triggers else "queue_events", count=len(items))
        if in_turn := _in_turn(
            t, items, edges
        ):  # private, since in public it would show whether a Secret is among them
            told = "queue_order" if "HS-D1" not in edges.values() else "queue_by_player"
            tag = Trace(t.log(cited, t.say(told, cards=in_turn), private=True))
        else:
            tag = Trace(t.log(cited, phrase, routine=True, private=any(card.hidden for card in cards)))
    title = prose("Triggers on {kind}") if of_triggers else prose("Order of {kind} events")
    graph: Queue[Item] = Queue(journal, title.filled(kind=kind))
    for item, card in zip(items, cards, strict=True):
        graph.add(_key(item, tag), item, card)
    for before, after in permutations(items, 2):
        rule, first, last = edges.get((before.number, after.number)), before.number, after.number
        if rule and not any((first, item.number) in edges and (item.number, last) in edges for item in items):
            graph.require(_key(before, tag), _key(after, tag), rule)
    return graph, tag


def _key(item: Item, tag: Trace) -> str:
    return f"{tag.cause}.{item.number}"


def _run(t: Table, item: Item, tag: Trace) -> None:
    if item.trigger:
        fire(t, item.trigger, item.event, _key(item, tag), announce)
    else:
        announce(t, item.event, _key(item, tag))


def _set_batch(t: Table, batch: int) -> None:
    t.state.batch = batch
