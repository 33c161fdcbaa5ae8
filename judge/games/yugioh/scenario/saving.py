"""Writes a Duel as the start of another scenario."""

from __future__ import annotations

from judge.effects.bindings import name_read
from judge.games.yugioh.effects.nodes import Node
from judge.games.yugioh.rules.chain.limits import uses
from judge.games.yugioh.rules.continuous.characteristics import is_plain_gemini
from judge.games.yugioh.rules.continuous.lingering import FOREVER
from judge.games.yugioh.rules.continuous.modifiers import effects_of
from judge.games.yugioh.rules.summons.summon_rules import method_name, needs_proper_summon
from judge.games.yugioh.rules.turn.phases import duties
from judge.games.yugioh.rules.zones import zone_name
from judge.games.yugioh.scenario.midturn import EVENTS
from judge.games.yugioh.scenario.omissions import with_unlisted_materials
from judge.games.yugioh.scenario.reports import in_order
from judge.games.yugioh.state import SAVED_ID, ZONES, Card, Duel, Event, Modifier, Value
from judge.games.yugioh.terms import FIELD, PILES, STATED_MARKS
from judge.scenario.schema import Scenario

_PLACES: dict[str, str] = {place: key for key, place in ZONES.items()} | dict.fromkeys(FIELD, "field")
_EVENTS = {kind: kind for kind in ("set", "move", "attack", "damage")} | {kind: word for word, kind in EVENTS.items()}


def _plain(value: object) -> object:
    if isinstance(value, dict):
        return {str(key): _plain(item) for key, item in value.items()}
    if isinstance(value, tuple):
        return [_plain(item) for item in value]
    return str(value) if isinstance(value, str) else value


class Saver:
    def __init__(self, duel: Duel, scenario: Scenario) -> None:
        self.duel, self.scenario = duel, scenario
        self.ids = {card.uid: card.label for card in duel.cards if card.label}
        self.texts = {
            (entry["card"], str(entry["text"]))
            for fields in scenario.players.values()
            for key in ZONES
            for entry in fields.get(key, ())
            if "text" in entry
        }

    def save(self) -> dict[str, object]:
        duel, names = self.duel, self.duel.table.names
        turn = {"player": names[duel.player], "number": duel.turn, "phase": duel.phase}
        done = duel.timing == "battle_end" or (
            duel.phase != "battle" and any(use[0] in ("phase", "upkeep") for use in duel.used) and not duties(duel)
        )
        # What refers to cards goes first, so that those cards have their ids.
        past = [self._past(player) for player in (0, 1)]
        for card in duel.on_field():
            self._id(duel.live(card.host))
        players = {name: self._zones(player) | past[player] for player, name in enumerate(names)}
        saved = {"options": _plain(self.scenario.options), "turn": turn | ({"done": True} if done else {})}
        return {
            key: value
            for key, value in (saved | {"cards": _plain(self.scenario.cards), "players": players}).items()
            if value
        }

    def _id(self, card: Card | None) -> str:
        """An id for a card that still lies where it was known, or nothing."""
        if card is None or not self.duel.live(card.ref) or card.place not in PILES:
            return ""
        taken = set(self.ids.values())
        return self.ids.setdefault(
            card.uid, next(id_ for n in range(1, len(taken) + 2) if (id_ := f"{SAVED_ID}{n}") not in taken)
        )

    def _zones(self, player: int) -> dict[str, object]:
        duel = self.duel
        zones = {key: [self._card(card) for card in in_order(duel, player, place)] for key, place in ZONES.items()}
        while zones["deck"] and zones["deck"][-1] == "Unknown":
            zones["deck"].pop()
        sizes = {"lp": duel.lp[player], "deck_size": len(duel.piles[player, "deck"])}
        saved: dict[str, object] = sizes | {key: cards for key, cards in zones.items() if cards}
        if player not in duel.gaps.unlisted_extra:
            saved["extra"] = zones["extra"]
        elif zones["extra"]:
            saved["more_extra"] = True
        return saved | self._shuffled(duel.piles[player, "deck"])

    def _shuffled(self, deck: tuple[int, ...]) -> dict[str, object]:
        places = ([place for place, uid in enumerate(deck, 1) if uid in run] for run in self.duel.shuffled)
        runs = sorted((run[0], run[-1]) for run in places if run)
        if runs == [(1, len(deck))]:
            return {"shuffled": True}
        return {"shuffled_runs": [{"from": first, "to": last} for first, last in runs]} if runs else {}

    def _card(self, card: Card) -> object:
        duel, definition = self.duel, card.definition
        values: dict[str, object] = {"card": definition.name, "id": self.ids.get(card.uid), "position": card.position}
        if (definition.name, definition.printed.text) in self.texts:
            values["text"] = definition.printed.text
        values["unread"] = "ignore" if definition.waived else None
        values["owner"] = (
            duel.table.names[card.owner] if card.owner != card.controller or card.place == "material" else None
        )
        values["this_turn"] = card.turn == duel.turn and card.place != "hand"
        if card.place in FIELD:
            values |= self._on_field(card)
        saved = {key: value for key, value in values.items() if value or key == "text"}
        if (repeats := dict(duel.gaps.repeating).get(card.uid)) is not None:
            saved["repeats"] = repeats
        if any(effect.inherited for uid in card.materials for effect in duel.cards[uid].definition.effects):
            saved.setdefault("inherits", [])
        if card in with_unlisted_materials(duel):
            saved |= {"more_materials": True} if card.materials else {}
        elif card.place == "monsters" and "xyz" in card.printed.kinds:
            saved.setdefault("materials", [])
        if definition.known and needs_proper_summon(card) and not card.proper and card.place not in ("hand", "deck"):
            saved |= {"proper": False} if (card.place, card.position) != ("extra", "face-down") else {}
        if card.place == "monsters" and is_plain_gemini(card) and "perhaps_resummoned" not in card.marks:
            saved["gemini_summoned"] = False
        if "token" in card.printed.kinds and definition.known and not card.face_down:
            saved |= self._token(card)
        return saved if len(saved) > 1 else definition.name

    def _token(self, card: Card) -> dict[str, object]:
        printed = card.printed
        facts = {"attribute": printed.attribute, "type": printed.type, "level": printed.level}
        return {"token": facts | {"atk": printed.atk or 0, "def": printed.defense or 0}}

    def _lent_uses(self, card: Card) -> list[int]:
        lent = (effect for effect in effects_of(self.duel, card) if effect.lender)
        return [e.number for e in lent for limit in e.limits for _ in range(uses(self.duel, card, e, limit))]

    def _on_field(self, card: Card) -> dict[str, object]:
        duel, summon = self.duel, card.summon
        known_way = card.place == "monsters" and summon.methods is not None
        lenders = [
            m.definition.name
            for m in summon.materials
            if card.gained and any(e.inherited for e in m.definition.effects)
        ]
        return {
            "zone": zone_name(card.zone),
            "since": card.stamp,
            "trap_zone": card.guise and card.was and card.was.zone,
            "set_on_turn": card.turn if card.face_down and 0 < card.turn < duel.turn else None,
            "materials": [self._card(duel.cards[uid]) for uid in card.materials],
            "equipped_to": self._id(duel.live(card.host)),
            "counters": dict(card.counters),
            "used_effects": [number for _, number in card.used] + self._lent_uses(card),
            "attacked": card.attacks,
            "gemini_summoned": "resummoned" in card.marks,
            "treated_as": next((f"continuous-{kind}" for kind in ("spell", "trap") if f"as_{kind}" in card.marks), ""),
            **{mark: mark in card.marks for mark in STATED_MARKS},
            "changed_position": "repositioned" in card.marks,
            "summoned": known_way
            and ("normal-set" if "set" in (summon.methods or ()) else method_name(summon).lower()),
            "summoned_from": known_way and _PLACES.get(summon.origin),
            "inherits": lenders,
            "as_stated": any(node.op == "on_arrival" for effect in card.definition.own for node in effect.applies),
        }

    def _past(self, player: int) -> dict[str, object]:
        duel = self.duel
        names = [
            use for use in duel.used if len(use) == 4 and str(use[0]).startswith(("name", "duel")) and use[1] == player
        ]
        modifiers = (s for s in duel.lingering if s.you == player and (not s.bound or duel.live(s.bound)))
        events = (
            e
            for e in duel.history
            if e.kind in _EVENTS and e.card and (e.victim if e.kind == "damage" else e.card.controller) == player
        )
        past = {
            "normal_summoned": ("normal", player) in duel.used,
            "pendulum_summoned": ("pendulum", player) in duel.used,
            "used": [{"card": name, "effect": number} if number else name for _, _, name, number in names],
            "in_force": [self._standing(modifier) for modifier in modifiers],
            "earlier": [self._event(event) for event in events],
        }
        return {key: value for key, value in past.items() if value}

    def _standing(self, modifier: Modifier) -> dict[str, object]:
        node = Node("each", modifier.affects, modifier.node) if modifier.affects else modifier.node
        words = {name_read(part) or part.op for part in node.walk()}
        bindings = {key: value for key, value in modifier.bindings if key in words}
        source = modifier.source
        values = {
            "card": source.definition.name,
            "source": self._id(source) if "this" in words else "",
            "column": source.zone if "in_column" in words else 0,
            "on": self._id(self.duel.live(modifier.bound)),
            "applies": repr(node),
            "declare": bindings.pop("declared", ""),
            "refers": {key: self._referred(value) for key, value in bindings.items()},
            "from_turn": modifier.turns[0] if modifier.turns[0] > self.duel.turn else 0,
            "until": modifier.until if modifier.until == "battle_phase" else "",
            "until_turn": modifier.turns[1] if modifier.turns[1] < FOREVER else 0,
            "tag": modifier.tag.partition(":")[0],
            "since": modifier.stamp,
        }
        return {key: value for key, value in values.items() if value}

    def _referred(self, value: Value) -> list[str]:
        return (
            [self._id(card) or card.definition.name for card in value]
            if isinstance(value, tuple)
            else [str(int(value))]
        )

    def _event(self, event: Event) -> dict[str, object]:
        assert event.card is not None
        card, link, names = event.card, event.link, self.duel.table.names
        before = link.before if link else card.was
        values = {
            "event": _EVENTS[event.kind],
            "card": card.definition.name,
            "id": self._id(card) if card.definition.effects else "",
            "method": method_name(card.summon).lower() if event.kind == "summoned" else "",
            "from": before and event.kind != "damage" and _PLACES.get(before.place),
            "to": _PLACES.get(card.place) if event.kind == "move" else "",
            "how": sorted(event.cause.why),
            "by": names[event.cause.player] if event.cause.player >= 0 else "",
            "phase": event.phase,
            "effect": link and link.effect.number,
            "amount": event.amount,
            "negated": event.negated,
            "since": event.stamp,
        }
        return {key: value for key, value in values.items() if value}
