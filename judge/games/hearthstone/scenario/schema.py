"""The keys and verbs of a Hearthstone scenario."""

from __future__ import annotations

from judge.games.hearthstone.cards.printed import CLASSES, RACES, SCHOOLS
from judge.games.hearthstone.effects.words.kinds import SHOWN_KEYWORDS
from judge.games.hearthstone.scenario.deck_codes import decks_of
from judge.games.hearthstone.state import FIRST_NEW_AGE
from judge.games.hearthstone.terms import DEEDS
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
    Shape,
    Text,
    Zone,
    card,
)

NOTATION_FORMAT = 1
STATES = ("frozen", "silenced", "this_turn", "created", "borrowed", "in_place", "copied")
_STAT = Number(0, 100_000)
_SIGNED = Number(-100_000, 100_000)
_MOST_DEEDS = 3000
_TURNS = Number(0, 200)

_EFFECT = Record(
    {
        "does": Text(),
        "from": CardName(),
        "for": PlayerName(),
        "played": Number(1, FIRST_NEW_AGE - 1),
        "ends_with_turn": Number(1, 1000),
        "ends_before_turn": Number(1, 1000),
    },
    required=("does",),
    short="does",
)
_ENCHANTMENT = Record(
    {
        "id": Text(),
        "from": CardName(),
        "for": PlayerName(),
        "played": Number(1, FIRST_NEW_AGE - 1),
        "turns_ago": _TURNS,
    },
    required=("id",),
    short="id",
)
_CARD_KEYS: dict[str, Shape] = {
    "played": Number(1, FIRST_NEW_AGE - 1),
    "damage": _STAT,
    "buff": Text(),
    "unread": OneOf("ignore"),
    "attack": _STAT,
    "health": _SIGNED,
    "max_health": _STAT,
    "durability": _SIGNED,
    "cost": _STAT,
    "attacks": Number(0, 99),
    "dormant": Flag(),
    "wakes_in": Number(1, 200),
    "cooldown": Number(0, 2),
    "spent": Flag(),
    "effects": ListOf(_EFFECT),
    "enchantments": ListOf(_ENCHANTMENT),
    "parts": ListOf(CardName()),
    "remembers": ListOf(CardName()),
    "progress": _SIGNED,
    "counters": MapOf(Text(), _SIGNED),
    "assumed": ListOf(OneOf("wakes_in", "progress")),
    "held_since": Number(0, 100_000),
    **{flag: Flag() for flag in (*SHOWN_KEYWORDS, *STATES)},
}
_CARD_ALIASES = {
    "atk": "attack", "hp": "health", "shield": "divine_shield", "bubble": "divine_shield", "stealthed": "stealth",
    "damaged": "damage", "order": "played", "name": "card", "summoning sick": "this_turn", "asleep": "this_turn",
    "just played": "this_turn", "attacks made": "attacks", "attacked": "attacks", "used": "spent", "freeze": "frozen",
    "silence": "silenced", "mana": "cost",
}  # fmt: skip
_ZONE = Zone(card(_CARD_KEYS, _CARD_ALIASES, stats=("attack", "health")))
_DEED = Record(
    {"did": OneOf(*DEEDS), "card": CardName(), "amount": _STAT, "turns_ago": _TURNS, "times": Number(1, 100)},
    required=("did",),
)
_HEROES = {"dh": "demon hunter", "dk": "death knight", "lock": "warlock", "pally": "paladin"}
_CLASS = OneOf(*(name.replace("_", " ") for name in CLASSES), aliases=_HEROES)

PLAYER = Record(
    {
        "hero": _CLASS,
        "hero_card": CardName(),
        "hero_power": CardName(),
        "hero_power_cost": _STAT,
        "hero_power_used": Flag(),
        "hero_power_progress": _STAT,
        "health": _SIGNED,
        "max_health": _STAT,
        "armor": _STAT,
        "attack": _STAT,
        "attacks": Number(0, 99),
        "frozen": Flag(),
        "immune": Flag(),
        "mana": Number(0, 100),
        "max_mana": Number(0, 100),
        "mana_limit": Number(1, 100),
        "temporary_mana": Number(0, 100),
        "overload": Number(0, 100),
        "locked": Number(0, 100),
        "fatigue": _STAT,
        "corpses": _STAT,
        "assumed": ListOf(OneOf("corpses")),
        "deck_size": Number(0, 500),
        "deck_list": Text(),
        **dict.fromkeys(("board", "hand", "deck", "secrets", "weapon"), _ZONE),
        "cards_played": Zone(card({})),
        "died": Zone(card({})),
        "history": ListOf(_DEED, _MOST_DEEDS),
        "history_from": Number(1, 1000),
        "shuffled": Flag(),
        "effects": ListOf(_EFFECT),
        "enchantments": ListOf(_ENCHANTMENT),
        "extra_turns": Number(0, 89),
    },
    {
        "class": "hero", "hp": "health", "life": "health", "armour": "armor", "minions": "board", "field": "board",
        "battlefield": "board", "crystals": "max_mana", "mana crystals": "max_mana", "overloaded": "overload",
        "locked mana": "locked", "played this turn": "cards_played", "cards played this turn": "cards_played",
        "graveyard": "died", "power": "hero_power", "attacks made": "attacks", "library": "deck",
    },
)  # fmt: skip

_NAMED = ListOf(Reference(*SHOWN_KEYWORDS, numbers=True))
_DRAWN = ListOf(Reference("true", "false", "heads", "tails", *SHOWN_KEYWORDS, numbers=True))
_RESULTS = {"choose": _NAMED, "random": _DRAWN}
_AIMED = {"target": PICKS["target"], "mode": PICKS["mode"], **_RESULTS}
_VERBS = {
    "play": Verb(Reference(), _AIMED | {"position": Number(1, 99), "for": PlayerName()}),
    "attack": Verb(
        Reference(), {"target": ListOf(Reference("face", aliases={"hero": "face", "direct": "face"})), **_RESULTS}
    ),
    "hero_power": Verb(Reference(), _AIMED, bare=True),
    "use": Verb(Reference(), _AIMED),
    "trade": Verb(Reference(), _RESULTS),
    "prepare": Verb(Reference(), _RESULTS),
    "forge": Verb(Reference(), _RESULTS),
    "end_turn": Verb(None, _RESULTS),
    "concede": Verb(None),
}
_VERB_ALIASES = {
    "cast": "play", "equip": "play", "summon": "play", "power": "hero_power", "hp": "hero_power", "end": "end_turn",
    "pass": "end_turn", "surrender": "concede", "resign": "concede", "activate": "use", "on": "target",
    "option": "mode", "discover": "choose", "slot": "position", "player": "by",
}  # fmt: skip

LAYOUT = Layout(
    player=PLAYER,
    actions=Actions(_VERBS, _VERB_ALIASES),
    options=Record({"dominant": PlayerName()}),
    turn=Record({"player": PlayerName(), "number": Number(1, 89), "phase": OneOf("main")}),
    definition=Record(
        {
            "kind": OneOf("minion", "spell", "weapon", "location"),
            **dict.fromkeys(("cost", "attack", "health", "durability"), _STAT),
            "type": ListOf(OneOf(*RACES, "all", *SCHOOLS)),
            "text": Text(),
            "unread": OneOf("ignore"),
        },
        {"atk": "attack", "hp": "health", "mana": "cost", "tribe": "type", "race": "type", "school": "type"},
    ),
    deck_list=decks_of,
    zones=("board", "hand", "deck", "secrets", "weapon", "died", "cards_played"),
    more={"notation": Number(NOTATION_FORMAT, NOTATION_FORMAT)},
)
