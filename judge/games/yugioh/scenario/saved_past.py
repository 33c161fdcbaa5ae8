"""Writes what a saved state must keep beyond its board: spent limits, lingering effects and earlier events."""

from __future__ import annotations

from collections.abc import Iterator
from typing import Any

from judge.effects.bindings import name_read
from judge.games.yugioh.effects.nodes import Node
from judge.games.yugioh.rules.chain.limits import phase_key
from judge.games.yugioh.rules.continuous.lingering import FOREVER
from judge.games.yugioh.rules.continuous.modifiers import effects_of
from judge.games.yugioh.rules.summons.summon_rules import method_name
from judge.games.yugioh.scenario.earlier import EVENTS, GUESSED
from judge.games.yugioh.scenario.midturn import LEFT_OPEN
from judge.games.yugioh.scenario.past import bare
from judge.games.yugioh.scenario.record_schema import NAME_LIMITS
from judge.games.yugioh.scenario.recording import MOVE, SUMMON, Record, Recorder, given
from judge.games.yugioh.scenario.setup import methods_of
from judge.games.yugioh.state import ZONES, Card, Cause, Duel, Event, Modifier, Summon, Value
from judge.games.yugioh.terms import FIELD, STATED_MARKS
from judge.ruling.phrases import Phrase

PLACES: dict[str, str] = {place: key for key, place in ZONES.items()} | dict.fromkeys(FIELD, "field")
_EVENT_WORDS: dict[str, str] = {kind: word for word, kind in EVENTS.items()}
# The marks that a card's own keys give it.
_SHOWN = {*STATED_MARKS, "scale", "as_spell", "as_trap", "resummoned", "perhaps_resummoned", "repositioned"}


class SavedPast:
    def __init__(self, duel: Duel, recorder: Recorder) -> None:
        self.duel, self.recorder = duel, recorder

    def of_duel(self) -> Record:
        return {
            "guesses": list(map(_guess, self.duel.gaps.guesses)),
            "doubtful_picks": list(map(_guess, self.duel.gaps.doubtful_picks)),
            "past_cards": list(filter(None, map(self._card_past, self.duel.cards))),
            "past_events": list(filter(None, self._played())),
        }

    def of_player(self, player: int) -> Record:
        duel = self.duel
        modifiers = (s for s in duel.lingering if s.you == player and (not s.bound or duel.live(s.bound)))
        uses = [use for use in duel.used if use[0] in NAME_LIMITS and use[1] == player]
        normal_summons = duel.used.count(("normal", player))
        past = {
            "normal_summoned": normal_summons > 0,
            "normal_summons": normal_summons > 1 and normal_summons,
            "extra_normal_summoned": ("extra normal", player) in duel.used,
            "pendulum_summoned": ("pendulum", player) in duel.used,
            "used": [self._use(*use) for use in uses],
            "in_force": [self._standing(modifier) for modifier in modifiers],
        }
        stated = [(event, event.card) for event in duel.history if event.moment < 0 and event.card]
        own = [
            self._stated(e, card)
            for e, card in stated
            if (e.victim if e.kind == "damage" else card.controller) == player
        ]
        # Without the key, the board would imply events that `past_events` has already.
        return given(past) | ({"earlier": own} if own or uses or len(stated) < len(duel.history) else {})

    def _use(self, limit: Any, player: Any, name: Any, number: Any, do: object = None) -> Record:
        modes = (effect.modes for effect in self.duel.table.definition_of(name).effects if effect.number == number)
        mode = next((at for at, mode in enumerate(next(modes, ()), 1) if mode.do == do), 0) if do else 0
        effect = {} if limit == "name-shared" else {"effect": number}
        return {"card": name, **effect, "limit": limit} | given({"mode": mode})

    def _stated(self, event: Event, card: Card) -> Record:
        link, names = event.link, self.duel.table.names
        before = link.before if link else card.was
        values = {
            "event": _EVENT_WORDS.get(event.kind, event.kind),
            "card": card.definition.name,
            "id": self.recorder.live_id(card),
            "method": method_word(card.summon) if event.kind == "summoned" else "",
            "assumed": ["method"] if event.detail == GUESSED else [],
            "from": before and event.kind != "damage" and PLACES.get(before.place),
            "to": PLACES.get(card.place) if event.kind == "move" else "",
            "how": sorted(event.cause.why),
            "by": names[event.cause.player] if event.cause.player >= 0 else "",
            "phase": event.phase,
            "effect": link and link.effect.number,
            "amount": event.amount,
            "negated": event.negated,
            "since": event.stamp,
        }
        return given(values)

    def _played(self) -> Iterator[Record]:
        for event in self.duel.last_turn:
            if record := self.recorder.event(event):
                yield record | {"last_turn": True}
        yield from (self.recorder.event(event) for event in self.duel.history if event.moment >= 0)

    def _card_past(self, card: Card) -> Record:
        """What the card's own keys leave out."""
        duel, recorder, on_field = self.duel, self.recorder, card.place in FIELD
        if card.place in ("limbo", "gone") or (not card.definition.known and card.place in ("hand", "deck")):
            return {}
        summon, stated = card.summon, Summon()
        if card.place == "monsters" and summon.methods is not None:
            stated = Summon(methods_of(method_word(summon)), ZONES.get(PLACES.get(summon.origin, ""), ""))
            stated = stated._replace(materials=summon.materials if stated_materials(card) else ())
        shown = card._replace(marks=card.marks & _SHOWN if on_field else frozenset(), summon=stated)
        used = [(limit, number) for limit, number in card.used if not (on_field and is_own(card, number))]
        spared = [use[2] for use in duel.used if use[:2] == ("spared", card.ref)]
        timed = [e.number for e in effects_of(duel, card) if phase_key(duel, card, e) in duel.used]
        began = [{"effect": key[1], "since": since} for key, since in duel.began if key[0] == card.ref and since]
        values = recorder.changes(card, shown._replace(cause=Cause(), was=None), SUMMON) | given(
            {
                "on_turn": card.turn > 0 and (card.turn != duel.turn or card.place == "hand") and card.turn,
                "arrived": not on_field and card.stamp,
                "uses": [{"effect": number, "limit": limit} for limit, number in used],
                "phase_effects": timed,
                "spared_by": [self._named(ref) for ref in spared],
                "began": began,
                "turned_up": card.uid in duel.turned_up,
            }
        )
        return values and {"card": card.definition.name, "id": recorder.id_of(card), "place": card.place} | values

    def _named(self, ref: Any) -> Record:
        uid, life = ref
        card = self.duel.cards[uid]
        return self.recorder.record(bare(card, card.controller, card.life - life), card.controller)

    def _standing(self, modifier: Modifier) -> Record:
        duel, source = self.duel, modifier.source
        node = Node("each", modifier.affects, modifier.node) if modifier.affects else modifier.node
        words = {name_read(part) or part.op for part in node.walk()}
        words |= {"them"} if node.op == "has_effects_of" else set()
        bindings = {key: value for key, value in modifier.bindings if key in words}
        declared = bindings.pop("declared", "")
        moved = {
            key: [self.recorder.record(card, modifier.you, MOVE) for card in cards]
            for key, cards in bindings.items()
            if isinstance(cards, tuple) and not all(map(self.recorder.live_id, cards))
        }
        record = (
            {}
            if self.recorder.live_id(source)
            else self.recorder.record(source, modifier.you) | {"arrived": source.stamp}
        )
        assumed = [key for stamp, key in duel.gaps.unstated_terms if stamp == modifier.stamp]
        values = {
            "card": source.definition.name,
            "source": self.recorder.live_id(source),
            "on": self.recorder.live_id(duel.live(modifier.bound)),
            "applies": repr(node),
            "declare": declared,
            "refers": {key: self._referred(value) for key, value in bindings.items() if key not in moved},
            "from_turn": modifier.turns[0] if modifier.turns[0] > duel.turn or assumed else 0,
            "until": modifier.until if modifier.until == "battle_phase" else "",
            "until_turn": modifier.turns[1] if modifier.turns[1] < FOREVER else 0,
            "tag": modifier.tag.partition(":")[0],
            "since": modifier.stamp,
            "assumed": assumed,
            "as": record,
            "recalls": moved,
        }
        return given(values)

    def _referred(self, value: Value) -> list[str]:
        return list(map(self.recorder.live_id, value)) if isinstance(value, tuple) else [str(int(value))]


def is_own(card: Card, number: int) -> bool:
    return any(effect.number == number for effect in card.definition.own)


def stated_materials(card: Card) -> list[str]:
    """What a monster of the starting board is said to have been Summoned with."""
    return [] if card.was else [material.definition.name for material in card.summon.materials]


def method_word(summon: Summon) -> str:
    return "set" if "set" in (summon.methods or ()) else method_name(summon).lower()


def _guess(question: Phrase) -> str:
    return str(question.values["question"] if question.wording == LEFT_OPEN.wording else question)
