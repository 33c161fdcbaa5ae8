"""Writes a Duel as the start of another scenario."""

from __future__ import annotations

from judge.games.yugioh.rules.continuous.characteristics import is_plain_gemini
from judge.games.yugioh.rules.continuous.lingering import COPIED
from judge.games.yugioh.rules.summons.summon_rules import needs_proper_summon
from judge.games.yugioh.rules.turn.phases import duties
from judge.games.yugioh.rules.zones import zone_name
from judge.games.yugioh.scenario.omissions import with_unlisted_materials
from judge.games.yugioh.scenario.recording import Recorder, given
from judge.games.yugioh.scenario.reports import in_order
from judge.games.yugioh.scenario.saved_past import PLACES, SavedPast, is_own, method_word, stated_materials
from judge.games.yugioh.state import ZONES, Card, Duel
from judge.games.yugioh.terms import FIELD, STATED_MARKS
from judge.scenario.schema import Scenario


def _plain(value: object) -> object:
    if isinstance(value, dict):
        return {str(key): _plain(item) for key, item in value.items()}
    if isinstance(value, tuple):
        return [_plain(item) for item in value]
    return str(value) if isinstance(value, str) else value


class Saver:
    def __init__(self, duel: Duel, scenario: Scenario) -> None:
        self.duel, self.scenario = duel, scenario
        self.recorder = Recorder(duel)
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
        turn |= given({"done": done, "discarded": duel.timing == "discard"})
        # What refers to cards goes first, so that those cards have their ids.
        past = SavedPast(duel, self.recorder)
        own, shared = [past.of_player(player) for player in (0, 1)], past.of_duel()
        for card in duel.on_field():
            self.recorder.live_id(duel.live(card.host))
        players = {name: self._zones(player) | own[player] for player, name in enumerate(names)}
        saved = {"options": _plain(self.scenario.options), "turn": turn, "cards": _plain(self.scenario.cards)}
        return given(saved | {"players": players} | shared)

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
        defaults = {
            "deck_size": player in duel.gaps.unstated_deck_sizes,
            "zones": duel.gaps.unlisted_zones and player == 0,
        }
        provided = ["deck"] if (player, "deck") in duel.gaps.provided else []
        saved |= given({"assumed": list(given(defaults)), "provided": provided})
        return saved | self._shuffled(duel.piles[player, "deck"])

    def _shuffled(self, deck: tuple[int, ...]) -> dict[str, object]:
        places = ([place for place, uid in enumerate(deck, 1) if uid in run] for run in self.duel.shuffled)
        runs = sorted((run[0], run[-1]) for run in places if run)
        if runs == [(1, len(deck))]:
            return {"shuffled": True}
        return {"shuffled_runs": [{"from": first, "to": last} for first, last in runs]} if runs else {}

    def _card(self, card: Card) -> object:
        duel, definition = self.duel, card.definition
        values: dict[str, object] = {"card": definition.name, "id": self.recorder.ids.get(card.uid)}
        values |= {"position": card.position, "assumed": ["position"] if self._may_be_set(card) else []}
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
        used = (*card.summon.materials, *(duel.cards[uid] for uid in card.materials))
        if lenders := dict(duel.gaps.unstated_lenders).get(card.ref):
            saved["may_inherit"] = list(lenders)
        elif card.place == "monsters" and any(e.inherited for each in used for e in each.definition.effects):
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

    def _may_be_set(self, card: Card) -> bool:
        """Whether it is face-up only by default, and nothing has shown it to be."""
        events = (*self.duel.last_turn, *self.duel.history)
        shown = any(card.ref in (each.ref for each in (event.card, event.cause.agent) if each) for event in events)
        return card.ref in self.duel.gaps.unstated_positions and card.position == "face-up" and not shown

    def _token(self, card: Card) -> dict[str, object]:
        printed = card.printed
        facts = {"attribute": printed.attribute, "type": printed.type, "level": printed.level}
        return {"token": facts | {"atk": printed.atk or 0, "def": printed.defense or 0}}

    def _on_field(self, card: Card) -> dict[str, object]:
        duel, summon = self.duel, card.summon
        known_way = card.place == "monsters" and summon.methods is not None
        return {
            "zone": zone_name(card.zone),
            "since": card.stamp,
            "trap_zone": card.guise and card.was and card.was.zone,
            "set_on_turn": card.turn if card.face_down and 0 < card.turn < duel.turn else None,
            "materials": [self._card(duel.cards[uid]) for uid in card.materials] or stated_materials(card),
            "equipped_to": self.recorder.live_id(duel.live(card.host)),
            "counters": dict(card.counters),
            "used_effects": [number for _, number in card.used if is_own(card, number)],
            "attacked": card.attacks,
            "gemini_summoned": "resummoned" in card.marks,
            "treated_as": next((f"continuous-{kind}" for kind in ("spell", "trap") if f"as_{kind}" in card.marks), ""),
            **{mark: mark in card.marks for mark in STATED_MARKS},
            "changed_position": "repositioned" in card.marks,
            "summoned": known_way and method_word(summon).replace("set", "normal-set"),
            "summoned_from": known_way and PLACES.get(summon.origin),
            "inherits": _lenders(card),
            "as_stated": any(node.op == "on_arrival" for effect in card.definition.own for node in effect.applies),
        }


def _lenders(card: Card) -> list[str]:
    """A name for each material that gave it effects."""
    gained = [effect.counted_as for effect in card.gained if effect.counted_as and effect.number < COPIED // 2]
    return [name for name, number in gained if (name, number) == min(each for each in gained if each[0] == name)]
