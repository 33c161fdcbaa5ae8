"""Writes the past of a Duel for a saved state. A record says only what `past` would not take for granted."""

from __future__ import annotations

from contextlib import suppress
from itertools import count
from typing import Any

from msgspec.structs import asdict

from judge.engine.stops import Undetermined
from judge.games.yugioh.effects.model import Effect
from judge.games.yugioh.rules.continuous.characteristics import frozen
from judge.games.yugioh.scenario import past
from judge.games.yugioh.scenario.record_schema import NO_VALUE
from judge.games.yugioh.state import NOBODY, SAVED_ID, Card, Cause, Duel, Event, Link, Summon
from judge.games.yugioh.terms import PILES

Record = dict[str, Any]

# How far back a record goes: the card alone, its last move too, or also what it was Summoned with.
CARD, MOVE, SUMMON = range(3)
_DEPTHS = {"move": MOVE, "material": MOVE, "set": SUMMON, "summoned": SUMMON}


def given(values: Record) -> Record:
    return {key: value for key, value in values.items() if value}


class Recorder:
    """`ids` has an id for each card that a record speaks of, by uid."""

    def __init__(self, duel: Duel) -> None:
        self.duel = duel
        self.ids = {card.uid: card.label for card in duel.cards if card.label}
        taken = set(self.ids.values())
        self._free = (id_ for number in count(1) if (id_ := f"{SAVED_ID}{number}") not in taken)

    def id_of(self, card: Card | None) -> str:
        """Nothing for an Unknown card in a hand or a Deck, which stays a plain word for the user to replace."""
        if card is None or card.uid < 0:
            return ""
        now = self.duel.cards[card.uid]
        if card.uid not in self.ids and (now.definition.known or now.place not in ("hand", "deck")):
            self.ids[card.uid] = next(self._free)
        return self.ids.get(card.uid, "")

    def live_id(self, card: Card | None) -> str:
        """An id for a card that still lies where it was known, or nothing."""
        return self.id_of(card) if card and self.duel.live(card.ref) and card.place in PILES else ""

    def event(self, event: Event) -> Record:
        """Nothing for one that has no card, such as the start of a phase."""
        if not (card := event.card):
            return {}
        player = event.victim if event.victim >= 0 else card.controller
        values = {"event": event.kind, "player": self.duel.table.names[player]} | self._identity(card)
        named = card if "id" in values else card._replace(uid=NOBODY)
        base = past.outlined(self.duel, past.bare(named, player), event.kind, event.cause)
        values |= self.changes(card, base, _DEPTHS.get(event.kind, CARD)) | self._look(card)
        values |= self._cause(event.cause, player)
        if event.kind != "move" and values.get("agent") == self.record(card, player):
            values["by_itself"] = bool(values.pop("agent"))
        values |= {"amount": event.amount} if event.victim >= 0 else {}
        more: Record = {"against": event.other and self.record(event.other, player), "detail": event.detail}
        more |= {"negated": event.negated, "phase": event.phase, "since": event.stamp, "moment": event.moment}
        return values | given(more) | (self._link(event.link, player) if event.link else {})

    def _link(self, link: Link, player: int) -> Record:
        before = self.record(link.before, player)
        values = {
            "mode": self.mode(link.before, link.effect),
            "opens": link.opens,
            "before": before != self.record(link.card, player) and before,
            "targets": [self.record(target, player) for target in link.targets],
        }
        return {"effect": link.effect.number} | given(values)

    def mode(self, card: Card, effect: Effect) -> int:
        """Which of its bullets the effect is, or 0."""
        whole = next((each for each in past.effects_by_number(self.duel, card) if each.number == effect.number), effect)
        return next((number for number, mode in enumerate(whole.modes, 1) if mode.do == effect.do), 0)

    def record(self, card: Card, player: int, depth: int = CARD) -> Record:
        return self._identity(card) | self.changes(card, past.bare(card, player), depth) | self._look(card)

    def _identity(self, card: Card) -> Record:
        id_ = self.id_of(card)
        moves_ago = id_ and self.duel.cards[card.uid].life - card.life
        return given({"card": card.definition.name, "id": id_, "moves_ago": moves_ago})

    def changes(self, card: Card, base: Card, depth: int) -> Record:
        """Where the card differs from `base`."""
        names, player = self.duel.table.names, card.controller
        values = {
            "owner": card.owner != base.owner and names[card.owner],
            "controller": player != base.controller and names[player],
            "place": card.place != base.place and card.place,
            "position": card.position != base.position and card.position,
            "zone": card.zone != base.zone and card.zone,
            "marks": sorted(card.marks - base.marks),
            "summon": self._summon(card.summon, base.summon, player, depth),
        }
        if depth >= MOVE and card.cause is not base.cause:
            values["cause"] = self._cause(card.cause, player)
        if depth >= MOVE and card.was and card.was is not base.was:
            # A monster that is banished for a time comes back with its Summon.
            inner = SUMMON if depth == SUMMON and card.place == "banishment" else CARD
            was = self.changes(card.was, past.bare(card, player, 1), inner) | self._look(card.was)
            values["was"] = {"place": card.was.place} | was
        return given(values)

    def _cause(self, cause: Cause, player: int) -> Record:
        by = cause.player >= 0 and self.duel.table.names[cause.player]
        return given({"how": sorted(cause.why), "by": by, "agent": self._agent(cause.agent, player)})

    def _agent(self, card: Card | None, player: int) -> Record | None:
        return self.record(card, player) if card and card.definition is not self.duel.nobody.definition else None

    def _summon(self, summon: Summon, base: Summon, player: int, depth: int) -> Record:
        values: Record = {
            "methods": summon.methods != base.methods and sorted(summon.methods or ()),
            "origin": summon.origin != base.origin and summon.origin,
        }
        if depth == SUMMON and (summon.agent is not base.agent or summon.materials is not base.materials):
            values |= {
                "materials": [self.record(card, player, MOVE) for card in summon.materials],
                "price": [self.record(card, player, MOVE) for card in summon.price],
            }
            answered = summon.event and self.event(summon.event)
            return given(values | {"agent": self._agent(summon.agent, player), "answering": answered})
        return given(values)

    def _look(self, card: Card) -> Record:
        with suppress(Undetermined):
            card = frozen(self.duel, card)
        printed = past.printed_look(self.duel, card)
        if not (card.look and printed):
            return {}
        changed = {key: value for key, value in asdict(card.look).items() if value != getattr(printed, key)}
        look = {key: sorted(value) if isinstance(value, frozenset) else value for key, value in changed.items()}
        return given({"look": {key: NO_VALUE if value in (None, "") else value for key, value in look.items()}})
