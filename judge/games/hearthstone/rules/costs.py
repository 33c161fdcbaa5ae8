"""What a card or Hero Power costs now (HS-K21)."""

from __future__ import annotations

from collections.abc import Iterator

from judge.games.hearthstone.cards.definition import ungated
from judge.games.hearthstone.effects.nodes import Node
from judge.games.hearthstone.rules import order, stats
from judge.games.hearthstone.rules.evaluation import amount, holds, scope_of, surely_fits
from judge.games.hearthstone.rules.table import Table
from judge.games.hearthstone.rules.unread_text import on_cost, unread_question
from judge.games.hearthstone.state import Entity, Mark, Scope

_CHANGES = ("cost", "set_cost")
_Change = tuple[Node, Scope, order.Seat]


def cost(t: Table, entity: Entity) -> int:
    """One-off changes, then other cards' auras by age, then the card's own text (HS-4d, HS-D12)."""
    if entity.card.unknown:
        raise t.undetermined(entity)
    value, own = entity.card.printed.cost, scope_of(entity)
    if entity.zone not in ("hand", "power", "deck", "aside", "gone"):
        return value if entity.paid is None else entity.paid
    for source, words in on_cost(t, entity) if t.state.action else ():
        t.door.doubt(unread_question(source, words))
    for mark in entity.marks:
        value = _changed(t, own, value, mark.ability)
    if entity.zone in ("hand", "power"):
        for change, s, _ in _in_order(t, list(_from_others(t, entity))):
            value = _changed(t, s, value, change)
        for each in flanking(t, entity) if "neighbours_cost" in t.state.concerns else ():
            value += sum(ability["change"] for _, ability in each.card.by_kind.get("neighbours_cost", ()))
        for kind in _CHANGES:
            for gate, change in entity.card.by_kind.get(kind, ()):
                value = _changed(t, own, value, change) if holds(t, own, gate) else value
    return max(value, 0)


def is_changed(t: Table, entity: Entity) -> bool:
    """Whether anything acts on the Cost, even if the changes cancel out."""
    return cost(t, entity) != entity.card.printed.cost or any(c.op in _CHANGES for c, _, _ in _from_others(t, entity))


def keywords(t: Table, entity: Entity) -> set[str]:
    """Those of a card in the hand, with what other cards give it there."""
    return stats.keywords(t, entity) | {each.args[0] for each, _, _ in _from_others(t, entity) if each.op == "keyword"}


def currency(t: Table, entity: Entity) -> str:
    """What its Cost is paid in."""
    words = keywords(t, entity)
    return next((each for each in ("their_health", "health", "corpses", "armor") if f"costs_{each}" in words), "mana")


def flanking(t: Table, entity: Entity) -> list[Entity]:
    """The cards on either side of one in a hand."""
    hand = t.state.players[entity.side].hand
    at = hand.index(entity.uid) if entity.uid in hand else None
    return [] if at is None else [t.get(uid) for uid in hand[max(at - 1, 0) : at] + hand[at + 1 : at + 2]]


def _changed(t: Table, s: Scope, value: int, change: Node) -> int:
    if change.op == "set_cost":
        return amount(t, s, change.args[0])
    if change.op != "cost":
        return value
    changed, least = value + amount(t, s, change.args[0]), change.args[1]
    return max(changed, min(value, least)) if least else changed


def _from_others(t: Table, entity: Entity) -> Iterator[_Change]:
    for giver in t.in_play_for("discount"):
        if "discount" in giver.card.by_kind or giver.marks:
            for discount, mark in _discounts(t, giver):
                if _applies(t, giver, discount, entity):
                    seat = order.Seat(giver.uid, mark.age if mark and mark.age else giver.age)
                    yield from ((change, scope_of(giver), seat) for change in discount["changes"])


def _discounts(t: Table, giver: Entity) -> Iterator[tuple[Node, Mark | None]]:
    printed = () if "silenced" in giver.flags else giver.card.by_kind.get("discount", ())
    marked = [(pair, mark) for mark in giver.marks for pair in ungated(mark.ability) if pair[1].op == "discount"]
    for (gate, discount), mark in (*((pair, None) for pair in printed), *marked):
        if holds(t, scope_of(giver), gate):
            yield discount, mark


def _applies(t: Table, giver: Entity, discount: Node, entity: Entity) -> bool:
    filters = discount["cards"]
    for_power = any(filter_.op == "hero_power" for filter_ in filters)
    return for_power == (entity.zone == "power") and surely_fits(t, scope_of(giver), entity, filters)


def _in_order(t: Table, changes: list[_Change]) -> list[_Change]:
    """Sums need no order. A floor or a set cost does."""
    unlike = len({change for change, _, _ in changes}) > 1
    if not unlike or all(
        change.op != "set_cost" and not (change.op == "cost" and change.args[1]) for change, _, _ in changes
    ):
        return changes
    ordered: list[_Change] = []
    for each in changes:
        earlier = (each[2] == other[2] or order.is_older(t, other[2], each[2], "HS-4d") for other in ordered)
        ordered.insert(sum(earlier), each)
    return ordered


def use_up_discounts(t: Table, entity: Entity) -> list[Node]:
    """End the "next card" effects that this play takes. Returns what all such effects give it, other than a cost."""
    gifts = [change for change, _, _ in _from_others(t, entity) if change.op not in _CHANGES]
    for giver in (t.hero(0), t.hero(1)):
        if giver.marks:
            used = [(d, mark) for d, mark in _discounts(t, giver) if d["once"] and _applies(t, giver, d, entity)]
            t.put(giver._replace(marks=tuple(mark for mark in giver.marks if all(mark is not m for _, m in used))))
    return gifts
