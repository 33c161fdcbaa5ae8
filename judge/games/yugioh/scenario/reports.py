"""The `players` of a ruling."""

from __future__ import annotations

from typing import Any

from judge.games.yugioh.rules.chain.limits import spent
from judge.games.yugioh.rules.continuous.characteristics import level_of, rank_of, shown_stat
from judge.games.yugioh.rules.summons.procedures import scale_of
from judge.games.yugioh.rules.summons.summon_rules import needs_proper_summon
from judge.games.yugioh.rules.zones import zone_name
from judge.games.yugioh.state import ZONES, Card, Duel, own_id
from judge.games.yugioh.terms import FIELD, Location
from judge.ruling.model import Players
from judge.scenario.names import UNKNOWN


def report(duel: Duel, public: bool) -> Players:
    return {name: _player(duel, player, public) for player, name in enumerate(duel.table.names)}


def in_order(duel: Duel, player: int, place: Location) -> list[Card]:
    """Piles whose order means nothing are sorted, so that equal states look equal."""
    cards = duel.pile(player, place)
    if len(cards) > 1 and place != "deck":
        cards.sort(
            key=lambda card: (card.zone, not card.definition.known, card.definition.name, card.position, card.proper)
        )
    return cards


def _player(duel: Duel, player: int, public: bool) -> dict[str, object]:
    values: dict[str, Any] = {"lp": duel.lp[player]}
    for key, place in ZONES.items():
        values[key] = cards = []
        for card in in_order(duel, player, place) if duel.piles[player, place] else ():
            cards.append(_card(duel, card, public) if card.definition.known or card.position else {"card": UNKNOWN})
    if public:  # sorted by name, a face-down card would show how its own compares with its neighbours'
        for key in ("extra", "banished"):
            values[key].sort(key=lambda card: (card["card"] == UNKNOWN, card.get("position", "")))
    return values | {"deck_size": len(duel.piles[player, "deck"]), "normal_summoned": ("normal", player) in duel.used}


def _card(duel: Duel, card: Card, public: bool) -> dict[str, object]:
    secret = public and card.hidden
    values: dict[str, object] = {"card": UNKNOWN if secret else card.definition.name}
    if card.label and own_id(card) and not secret:
        values["id"] = card.label
    if card.position:
        values["position"] = card.position
    if card.zone:
        values["zone"] = zone_name(card.zone)
    if card.place in FIELD:
        values["owner"] = duel.table.names[card.owner]
        if card.turn == duel.turn:
            values["this_turn"] = True
    if secret or not card.definition.known:
        return values
    if (
        card.place not in ("hand", "deck")
        and (card.place, card.position) != ("extra", "face-down")
        and needs_proper_summon(card)
    ):
        values["proper"] = card.proper
    return values | _on_field(duel, card) if card.place in FIELD else values


def _on_field(duel: Duel, card: Card) -> dict[str, object]:
    values: dict[str, object] = {}
    if card.place == "monsters":
        stats = {
            "atk": shown_stat(duel, card, "atk"),
            "def": shown_stat(duel, card, "defense"),
            "level": level_of(duel, card),
        }
        values = {key: value for key, value in stats.items() if value is not None}
        if rank := rank_of(card):
            values["rank"] = rank
        values["materials"] = _materials(duel, card) if card.materials else []
    if "scale" in card.marks:
        values["scale"] = scale_of(duel, card)
    values["counters"] = dict(card.counters)
    if host := duel.live(card.host):
        values["equipped_to"] = own_id(host) or host.definition.name
    for effect in card.definition.own:
        if effect.limits and not card.face_down and spent(duel, card.controller, card, effect):
            values["used"] = True
    return values


def _materials(duel: Duel, card: Card) -> list[dict[str, str]]:
    return [{"card": name} for name in sorted(duel.cards[uid].definition.name for uid in card.materials)]
