"""The keys and verbs of a Gun and Gun scenario."""

from __future__ import annotations

from typing import Any

from judge.games.gunandgun.cards.catalogue import KINDS
from judge.locale import gettext, marked
from judge.scenario.limits import MOST_CARDS
from judge.scenario.names import Reading
from judge.scenario.nodes import Node, Scalar
from judge.scenario.schema import PICKS, Actions, Layout, Verb
from judge.scenario.shapes import (
    CardName,
    Flag,
    ListOf,
    MapOf,
    Number,
    OneOf,
    PlayerName,
    Record,
    Reference,
    Schema,
    Shape,
    Text,
    Zone,
    card,
)
from judge.scenario.spelling import fold, whole_number

MOST_LIFE = 999
DOUBLE_EDGE = ("per-turn", "every-card", "per-game")
VARIANTS = {
    "exchange": "Exchange",
    "bainagan": "Bainagan",
    "toss": "Toss",
    "blind-draft": "blind draft",
    "double-edge": "Double Edge",
}


class _Deck(Zone):
    """A number in place of the list is the size of the whole deck."""

    def read(self, node: Node, reading: Reading) -> Any:
        cards = super().read(node, reading)
        counted = isinstance(node, Scalar) and whole_number(node.text) is not None
        return len(cards) if counted and isinstance(cards, tuple) else cards


class _LoneCard(Shape):
    """A gunner or a skill: one card, which a ruling reports as null if the file names none."""

    def __init__(self) -> None:
        self.card = card(_UNREAD)

    def read(self, node: Node, reading: Reading) -> Any:
        if isinstance(node, Scalar) and node.empty:
            return False if reading.expecting else None
        return self.card.read(node, reading)

    def schema(self) -> Schema:
        return self.card.schema()


class _History(Shape):
    """What has happened earlier. A position may state it, but a ruling does not report it."""

    def __init__(self, shape: Shape) -> None:
        self.shape = shape

    def read(self, node: Node, reading: Reading) -> Any:
        if reading.expecting:
            reading.mistake(
                node.place,
                gettext("a ruling does not report this key."),
                gettext("Take it out of `expect` or the claim."),
            )
        return self.shape.read(node, reading)

    def schema(self) -> Schema:
        return self.shape.schema()


class _Cost(Number):
    what = marked("a whole number from 0 to 99, or X")

    def convert(self, node: Scalar, reading: Reading) -> Any:
        return "X" if fold(node.text) == "x" else super().convert(node, reading)

    def schema(self) -> Schema:
        return {"anyOf": [super().schema(), {"enum": ["X", "x"]}]}


_COUNT = Number(0, MOST_CARDS)
_FACE = OneOf("up", "down", aliases={"face up": "up", "face down": "down"})
_UNREAD: dict[str, Shape] = {"unread": _History(OneOf("ignore"))}
_CARD_KEYS: dict[str, Shape] = {"deck_of": _History(CardName())} | _UNREAD
_CARD = card(_CARD_KEYS)
_GUN = card(
    {
        "loaded": Zone(card(_CARD_KEYS | {"face": _FACE, "rounds": _COUNT})),
        "deck": _Deck(_CARD),
        "deck_size": _COUNT,
        "deck_of": CardName(),
        "fired": Flag(),
        "face": _FACE,
        "sealed": Flag(),
        "assumed": _History(ListOf(OneOf("deck_size"))),
        "loads": _History(_COUNT),
        "shuffled": _History(Flag()),
        "mixed": _History(ListOf(ListOf(Number(1, MOST_CARDS)))),
        **_UNREAD,
    },
    {"gun": "card", "rounds": "loaded", "ammo": "loaded", "shot": "fired"},
)
_EFFECT = card(
    _UNREAD | {"effect": Number(1, 99), "gun": CardName(), "waiting": _History(Flag()), "x": _History(_COUNT)}
)
_TURN: dict[str, Shape] = {
    "player": PlayerName(),
    "number": Number(1),
    "phase": OneOf("setup", "opening", "start", "main"),
}
_USES = MapOf(CardName(), _COUNT)
_PLAYER = Record(
    {
        "gunner": _LoneCard(),
        "life": Number(-100 * MOST_LIFE, 100 * MOST_LIFE),
        "skill": _LoneCard(),
        "skill_used": Flag(),
        "burst": _History(Flag()),
        "guns": ListOf(_GUN),
        "hand": Zone(_CARD),
        "voltage": Zone(_CARD),
        "discard": Zone(_CARD),
        "gadgets": Zone(_CARD),
        "set": Zone(_CARD),
        "burn": Number(0, 100 * MOST_LIFE),
        "shock": Number(0, 100 * MOST_LIFE),
        "effects": Zone(_EFFECT),
        "used": _History(_USES),
        "used_in_game": _History(_USES),
        "actions_played": _History(_COUNT),
        "double_edge_used": _History(Flag()),
        "had_turn": _History(Flag()),
        "lost": _History(Flag()),
    },
    {
        **dict.fromkeys(("hp", "lp", "health"), "life"),
        **dict.fromkeys(("volt", "volts"), "voltage"),
        **dict.fromkeys(("discard pile", "graveyard", "gy", "trash"), "discard"),
        **dict.fromkeys(("set cards", "reactions"), "set"),
        "burn counters": "burn",
        "shock counters": "shock",
    },
)
_DEFINITION = Record(
    {
        "kind": OneOf(*map(str, KINDS)),
        "text": Text(),
        "unread": OneOf("ignore"),
        "cost": _Cost(0, 99),
        "burst_cost": Number(0, 99),
        "additional_cost": Record({"rounds": Number(0, 99), "gun": CardName()}, required=("rounds", "gun")),
        "decks": MapOf(CardName(), Number(1, 99)),
        "gunner": CardName(),
        "speed": Number(0, 99),
        "hand_size": Number(0, 99),
        "life": Number(1, MOST_LIFE),
        "weight": Number(0, 99),
        "max_load": Number(0, 99),
        "load_limit": Number(0, 99),
        "table": MapOf(Number(1, 99), Number(0, MOST_LIFE)),
    },
    {"type": "kind"},
)

_ZONE_WORDS = ("hand", "voltage", "discard", "gadgets", "set", "loaded")
_SIDES = {"me": "self", "heads": "self", "enemy": "opponent", "tails": "opponent"}
# Any action may set off any effect, so all of them take all the keys.
_KEYS: dict[str, Shape] = PICKS | {
    "choose": ListOf(Reference(*_ZONE_WORDS, numbers=True)),
    "random": ListOf(Reference("self", "opponent", aliases=_SIDES, numbers=True)),
    "from": ListOf(Reference()),
    "gun": ListOf(Reference()),
    "face": _FACE,
    "order": ListOf(Reference()),
    "double_edge": ListOf(Reference("true", "false")),
}
_VERBS = {
    **{verb: Verb(Reference(), _KEYS) for verb in ("play", "set", "load", "shoot", "exchange")},
    **{verb: Verb(Reference(), _KEYS | {"x": _COUNT}) for verb in ("skill", "react", "use")},
    "ability": Verb(Reference(), _KEYS, bare=True),
    "end_turn": Verb(None, _KEYS),
    "draft": Verb(Reference(), _KEYS | {"for": PlayerName()}),
    "begin": Verb(None, _KEYS),
}
_ACTION_ALIASES = {
    **{"fire": "shoot", "reaction": "react", "end": "end_turn", "into": "gun", "deck": "from"},
    **{"coin": "random", "coins": "random", "pay": "cost"},
}
_VARIANT = OneOf(
    *VARIANTS,
    aliases={
        "coin toss": "toss",
        "draft": "blind-draft",
    },
)

LAYOUT = Layout(
    player=_PLAYER,
    actions=Actions(_VERBS, _ACTION_ALIASES),
    options=Record({"variants": ListOf(_VARIANT), "double_edge": OneOf(*DOUBLE_EDGE)}),
    turn=Record(_TURN | {"assumed": ListOf(OneOf(*_TURN))}),
    definition=_DEFINITION,
    more={"spare_guns": ListOf(_GUN)},
)
