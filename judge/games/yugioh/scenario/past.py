"""Reads a saved state's records of the past: events, and cards as they then were."""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from typing import Any

from judge.engine.door import Door
from judge.engine.journal import Findings
from judge.games.yugioh.effects.model import BARE_ACTIVATION, Effect
from judge.games.yugioh.rules.continuous.characteristics import frozen
from judge.games.yugioh.rules.continuous.modifiers import effects_of
from judge.games.yugioh.scenario.record_schema import NO_VALUE
from judge.games.yugioh.scenario.setup import Setup
from judge.games.yugioh.state import NOBODY, Card, Cause, Characteristics, Duel, Event, Link, Summon

Entry = Mapping[str, Any]


def restore_card(setup: Setup, entry: Entry) -> None:
    """Give a card of the board its past."""
    duel, card = setup.duel, setup.find(entry["id"])
    if card is None or card.definition.name != entry["card"] or card.place != entry["place"]:
        return  # the user has since changed the board
    card = duel.put(amended(setup, card, entry))
    duel.put(card._replace(used=(*card.used, *((str(use["limit"]), use["effect"]) for use in entry.get("uses", ())))))
    lent = {effect.number: effect.lender for effect in effects_of(duel, card)}
    duel.used += tuple(("phase", card.ref, lent.get(n) or n, duel.phase) for n in entry.get("phase_effects", ()))
    duel.used += tuple(
        ("spared", card.ref, record_of(setup, card.controller, by).ref) for by in entry.get("spared_by", ())
    )
    duel.began += tuple(((card.ref, each["effect"]), each["since"]) for each in entry.get("began", ()))
    duel.turned_up |= {card.uid} if entry.get("turned_up") else set()
    duel.clock = max([duel.clock, card.stamp, *(since for _, since in duel.began)])


def event_of(setup: Setup, entry: Entry) -> Event:
    player, kind = setup.side(entry["player"]), entry["event"]
    cause = _cause(setup, player, entry)
    base = outlined(setup.duel, _identified(setup, player, entry), kind, cause)
    card = _frozen(setup, amended(setup, base, entry), entry)
    event = Event(
        kind,
        card,
        cause._replace(agent=card) if entry.get("by_itself") else cause,
        record_of(setup, player, entry["against"]) if "against" in entry else None,
        victim=player if "amount" in entry else NOBODY,
        detail=str(entry.get("detail", "")),
        stamp=entry.get("since", 0),
        **{key: entry[key] for key in ("amount", "negated", "moment", "phase") if key in entry},
    )
    return event._replace(link=_link(setup, event, card, entry)) if "effect" in entry else event


def _link(setup: Setup, event: Event, card: Card, entry: Entry) -> Link:
    player = setup.side(entry["player"])
    acting = (event.cause.agent if event.kind == "targeted" else None) or card
    before = record_of(setup, player, entry["before"]) if "before" in entry else acting
    effect, opens = _effect(setup.duel, before, entry), entry.get("opens", False)
    targets = tuple(record_of(setup, player, each) for each in entry.get("targets", ()))
    return Link(1, acting.controller, effect, before, acting, acting, 1, opens, bindings=(("target", targets),))


def _effect(duel: Duel, card: Card, entry: Entry) -> Effect:
    effect = next((each for each in effects_by_number(duel, card) if each.number == entry["effect"]), None)
    effect = effect or BARE_ACTIVATION._replace(number=entry["effect"])
    modes = effect.modes[entry["mode"] - 1 :] if "mode" in entry else ()
    return effect.with_mode(modes[0]) if modes else effect


def effects_by_number(duel: Duel, card: Card) -> Iterator[Effect]:
    """Those that a number may mean: its own, and then those that it may have from other cards."""
    yield from card.definition.own
    for other in duel.cards:
        yield from other.gained if other.uid == card.uid else other.definition.grants


def _cause(setup: Setup, player: int, entry: Entry) -> Cause:
    doer = setup.side(entry["by"]) if "by" in entry else NOBODY
    agent = record_of(setup, player, entry["agent"]) if "agent" in entry else None
    return Cause(frozenset(map(str, entry.get("how", ()))), doer, agent)


def bare(card: Card, player: int, moves_ago: int = 0) -> Card:
    """What a record says of the card, or of an earlier life of it, by naming it and no more."""
    return Card(card.uid, card.definition, player, player, "gone", life=card.life - moves_ago)


def outlined(duel: Duel, card: Card, kind: str, cause: Cause) -> Card:
    """What an event implies of its bare card. One that has not moved since still has the same past."""
    if now := duel.live(card.ref):
        return card._replace(place=now.place, summon=now.summon, cause=now.cause, was=now.was)
    return card._replace(cause=cause) if kind == "move" else card


def record_of(setup: Setup, player: int, entry: Entry) -> Card:
    return _frozen(setup, amended(setup, _identified(setup, player, entry), entry), entry)


def _identified(setup: Setup, player: int, entry: Entry) -> Card:
    name = entry["card"]
    card = setup.by_id(entry["id"], name, player) if "id" in entry else setup.ghost(name, player)
    return bare(card, player, entry.get("moves_ago", 0))


def amended(setup: Setup, card: Card, entry: Entry) -> Card:
    """The card with whatever the record says of it."""
    sides = {key: setup.side(entry[key]) for key in ("owner", "controller") if key in entry}
    card = card._replace(**sides, **{key: entry[key] for key in ("place", "position", "zone") if key in entry})
    card = card.marked(*entry.get("marks", ()))._replace(
        turn=entry.get("on_turn", card.turn), stamp=entry.get("arrived", card.stamp)
    )
    player = card.controller
    if "was" in entry:
        was = amended(setup, bare(card, player, 1), entry["was"])
        card = card._replace(was=_frozen(setup, was, entry["was"]))
    if "cause" in entry:
        card = card._replace(cause=_cause(setup, player, entry["cause"]))
    return card._replace(summon=_summon(setup, player, card.summon, entry["summon"])) if "summon" in entry else card


def _summon(setup: Setup, player: int, summon: Summon, entry: Entry) -> Summon:
    def records(key: str) -> tuple[Card, ...]:
        return tuple(record_of(setup, player, each) for each in entry[key]) if key in entry else getattr(summon, key)

    return summon._replace(
        methods=frozenset(map(str, entry["methods"])) if "methods" in entry else summon.methods,
        origin=entry.get("origin", summon.origin),
        agent=record_of(setup, player, entry["agent"]) if "agent" in entry else summon.agent,
        event=event_of(setup, entry["answering"]) if "answering" in entry else summon.event,
        materials=records("materials"),
        price=records("price"),
    )


def printed_look(duel: Duel, card: Card) -> Characteristics | None:
    """How the card looks where it lies if nothing modifies it."""
    alone = Card(NOBODY, card.definition, 0, 0, card.place, card.position, marks=card.marks)
    return frozen(Duel(duel.table, Door(Findings(silent=True))), alone).look


def _frozen(setup: Setup, card: Card, entry: Entry) -> Card:
    look = printed_look(setup.duel, card)
    for key, value in entry.get("look", {}).items():
        look = look and look._replace(**{key: _value(key, value)})
    return card._replace(look=look)


def _value(key: str, value: Any) -> object:
    if isinstance(value, tuple):
        return frozenset(map(str, value))
    if key in ("name", "type"):
        return "" if value == NO_VALUE else str(value)
    return int(value) if value.isdecimal() and len(value) < 16 else None
