"""The keys with which a saved state records the past. People need not write them."""

from __future__ import annotations

from typing import get_args

from judge.games.yugioh.effects.model import LIMITS
from judge.games.yugioh.terms import PHASES, EventKind, Location, Mark, Position
from judge.scenario.shapes import CardName, Flag, ListOf, Number, OneOf, PlayerName, Record, Schema, Shape, Text

NAME_LIMITS = tuple(limit for limit in LIMITS if limit.startswith(("name", "duel")))
MOST_EVENTS = 2_000
NO_VALUE = "?"
EFFECT_NUMBER = Number(-99, 99_999)  # effects from other cards have high ones


class _Nested(Record):
    """Records hold one another, so their JSON Schema would have no end."""

    def schema(self) -> Schema:
        return {"type": "object"}


_LOCATION = OneOf(*get_args(Location))
_TIME = Number(0, 10**9)
_LOOK = Record(
    {key: ListOf(Text()) for key in ("kinds", "attributes")}
    | {key: Text() for key in ("name", "type", "level", "atk", "defense")}
)
_CAUSE = _Nested({"how": ListOf(Text()), "by": PlayerName()})
_SUMMON = _Nested({"methods": ListOf(Text()), "origin": _LOCATION})
_WAS = _Nested({})
_AS_IT_WAS: dict[str, Shape] = {
    "moves_ago": Number(0, 10**6),
    "owner": PlayerName(),
    "controller": PlayerName(),
    "place": _LOCATION,
    "position": OneOf(*filter(None, get_args(Position))),
    "zone": Number(1, 7),
    "marks": ListOf(OneOf(*get_args(Mark))),
    "on_turn": _TIME,
    "arrived": _TIME,
    "look": _LOOK,
    "summon": _SUMMON,
    "cause": _CAUSE,
    "was": _WAS,
}
RECORD = _Nested({"card": CardName(), "id": Text(), **_AS_IT_WAS}, required=("card",))
_WAS.keys |= _AS_IT_WAS
_CAUSE.keys["agent"] = _SUMMON.keys["agent"] = RECORD
_SUMMON.keys |= {"materials": ListOf(RECORD), "price": ListOf(RECORD)}

_EVENT = _Nested(
    {
        "event": OneOf(*get_args(EventKind)),
        "player": PlayerName(),
        **RECORD.keys,
        **_CAUSE.keys,
        "by_itself": Flag(),
        "against": RECORD,
        "amount": Number(),
        "detail": Text(),
        "negated": Flag(),
        "last_turn": Flag(),
        "phase": OneOf(*PHASES),
        "since": _TIME,
        "moment": Number(-1, 10**9),
        "effect": EFFECT_NUMBER,
        "mode": Number(1, 99),
        "opens": Flag(),
        "before": RECORD,
        "targets": ListOf(RECORD),
    },
    required=("event", "player", "card"),
)
_SUMMON.keys["answering"] = _EVENT
_CARD_PAST = _Nested(
    {
        **RECORD.keys,
        "uses": ListOf(Record({"effect": EFFECT_NUMBER, "limit": Text()}, required=("effect", "limit"))),
        "phase_effects": ListOf(EFFECT_NUMBER),
        "spared_by": ListOf(RECORD),
        "began": ListOf(Record({"effect": EFFECT_NUMBER, "since": _TIME}, required=("effect", "since"))),
        "turned_up": Flag(),
    },
    required=("card", "id", "place"),
)
PAST: dict[str, Shape] = {
    "guesses": ListOf(Text()),
    "doubtful_picks": ListOf(Text()),
    "past_cards": ListOf(_CARD_PAST),
    "past_events": ListOf(_EVENT, MOST_EVENTS),
}
