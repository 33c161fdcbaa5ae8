"""The keys and verbs of a Yu-Gi-Oh! scenario."""

from __future__ import annotations

from typing import Any

from judge.games.yugioh.cards.own_cards import bring_in
from judge.games.yugioh.cards.printed import ARROWS, ATTRIBUTES, MONSTER_KINDS, TYPES
from judge.games.yugioh.effects.definitions import EFFECTS
from judge.games.yugioh.effects.nodes import CHOICES
from judge.games.yugioh.scenario.record_schema import EFFECT_NUMBER, NAME_LIMITS, PAST, RECORD
from judge.games.yugioh.state import ZONES
from judge.games.yugioh.terms import PHASES
from judge.games.yugioh.text.defined import SENTENCES
from judge.scenario.deck_lists import Decks
from judge.scenario.names import Reading, Word
from judge.scenario.nodes import Scalar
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

MOST_STAT = 1_000_000


class Declaration(Text):
    """A card's name in any spelling, or a word such as "fusion". The card need not be in the file."""

    def convert(self, node: Scalar, reading: Reading) -> Word:
        is_kind = node.text.strip().lower() in MONSTER_KINDS  # "Fusion" is also a name of a Spell
        return Word.at(node.text if is_kind else reading.catalogue.find(node.text) or node.text, node.place)


class FlagOrCount(Number):
    """`true` is 1."""

    def convert(self, node: Scalar, reading: Reading) -> Any:
        return super().convert(node, reading) if node.text.strip().isdigit() else Flag().convert(node, reading)

    def schema(self) -> dict[str, Any]:
        return {"type": ["boolean", "integer"]}


_PHASE = OneOf(
    *PHASES,
    aliases={
        **{"dp": "draw", "sp": "standby", "bp": "battle", "ep": "end", "main": "main1", "main phase": "main1"},
        **{f"{short}{n}": f"main{n}" for short in ("m", "mp", "main phase ") for n in (1, 2)},
    },
)
_POSITION_ALIASES = {
    **dict.fromkeys(("atk", "attack position", "face-up attack", "face-up attack position"), "attack"),
    **dict.fromkeys(("def", "defence", "defense position", "face-up defense", "face-up defense position"), "defense"),
    **dict.fromkeys(("face-down defense", "face-down defense position"), "set"),
}
_POSITION = OneOf("attack", "defense", "set", "face-up", "face-down", aliases=_POSITION_ALIASES)
_BATTLE_POSITION = OneOf("attack", "defense", "set", aliases=_POSITION_ALIASES | {"face-down": "set"})
_ZONE = OneOf("1", "2", "3", "4", "5", "left", "right", aliases={"left emz": "left", "right emz": "right"})
_PLACE = OneOf(
    "hand", "deck", "extra", "graveyard", "banished", "field", aliases={"gy": "graveyard", "extra deck": "extra"}
)
_METHOD = OneOf(*CHOICES["method"], "set")
_STAT = Number(0, MOST_STAT)
_UNREAD = OneOf("ignore")

_CARD_KEYS: dict[str, Shape] = {
    "position": _POSITION,
    "zone": _ZONE,
    "this_turn": Flag(),
    "materials": Zone(card({"owner": PlayerName(), "proper": Flag(), "unread": _UNREAD})),
    "more_materials": Flag(),
    "equipped_to": Reference(),
    "counters": MapOf(Text(), Number(0, 1000)),
    "owner": PlayerName(),
    "proper": Flag(),
    "used": Flag(),
    "used_effects": ListOf(EFFECT_NUMBER),
    "atk": _STAT,
    "def": _STAT,
    "level": Number(1, 99),
    "rank": Number(0, 13),
    "scale": Number(0, 99),
    "attacked": FlagOrCount(0, 99),
    "changed_position": Flag(),
    "was_set": Flag(),
    "equipped_by_other": Flag(),
    "negated": Flag(),
    "gemini_summoned": Flag(),
    "treated_as": OneOf("continuous-spell", "continuous-trap"),
    "summoned": OneOf(*CHOICES["method"], "normal-set"),
    "summoned_from": _PLACE,
    "trap_zone": Number(1, 5),
    "set_on_turn": Number(0, 100_000),
    "since": Number(0, 10**9),
    "inherits": ListOf(CardName()),
    "may_inherit": ListOf(CardName()),
    "assumed": ListOf(OneOf("position")),
    "as_stated": Flag(),
    "unread": _UNREAD,
    "until": OneOf("turn", "lasting"),
    "own_effect": Flag(),
    "repeats": Flag(),
    "token": Record(
        {"attribute": OneOf(*ATTRIBUTES), "type": OneOf(*TYPES), "level": Number(1, 99), "atk": _STAT, "def": _STAT},
        required=("attribute", "type", "level"),
    ),
}
_CARD = card(
    _CARD_KEYS,
    {
        "attack": "atk",
        "defense": "def",
        "pos": "position",
        **dict.fromkeys(("xyz materials", "mats"), "materials"),
        "equipped": "equipped_to",
        "target": "equipped_to",
    },
)
_EARLIER = Record(
    {
        "event": OneOf("summon", "set", "activate", "move", "attack", "battle", "damage"),
        "card": CardName(),
        "id": Text(),
        "method": _METHOD,
        "from": _PLACE,
        "to": _PLACE,
        "how": ListOf(Text()),
        "by": PlayerName(),
        "phase": _PHASE,
        "effect": Number(0, 299),
        "amount": Number(),
        "negated": Flag(),
        "since": Number(0, 10**9),
        "assumed": ListOf(OneOf("method")),
    },
    required=("event",),
)
_IN_FORCE = Record(
    {
        "card": CardName(),
        "declare": Declaration(),
        "on": Reference(),
        "source": Reference(),
        "applies": Text(),
        "from_turn": Number(0, 10**9),
        "until": OneOf(*CHOICES["duration"]),
        "until_turn": Number(0, 10**9),
        "column": Number(1, 5),
        "refers": MapOf(Text(), ListOf(Text())),
        "tag": OneOf("own", "oath", "rider"),
        "as": RECORD,
        "recalls": MapOf(Text(), ListOf(RECORD)),
        "assumed": ListOf(OneOf("until", "own_effect")),
        "since": Number(0, 10**9),
    },
    required=("card",),
    short="card",
)
_USED = Record(
    {"card": CardName(), "effect": EFFECT_NUMBER, "mode": Number(1, 99), "limit": OneOf(*NAME_LIMITS)},
    required=("card",),
    short="card",
)
_PLAYER = Record(
    {
        "lp": Number(0, 10**9),
        **{zone: Zone(_CARD) for zone in ZONES},
        "deck_size": Number(0, 500),
        "deck_list": Text(),
        "provided": ListOf(OneOf("deck", "extra")),
        "shuffled": Flag(),
        "shuffled_runs": ListOf(Record({"from": Number(1, 500), "to": Number(1, 500)}, required=("from", "to"))),
        "more_extra": Flag(),
        "normal_summoned": Flag(),
        "pendulum_summoned": Flag(),
        "summons": Number(0, 500),
        "used": ListOf(_USED),
        "in_force": ListOf(_IN_FORCE),
        "earlier": ListOf(_EARLIER),
        "normal_summons": Number(1, 99),
        "extra_normal_summoned": Flag(),
        "assumed": ListOf(OneOf("deck_size", "zones")),
    },
    {
        **dict.fromkeys(("life", "life points", "lifepoints"), "lp"),
        **dict.fromkeys(("gy", "grave"), "graveyard"),
        **dict.fromkeys(("backrow", "spells and traps", "spells/traps", "s/t", "traps", "spell & trap zone"), "spells"),
        **dict.fromkeys(("banishment", "banish", "removed from play"), "banished"),
        **dict.fromkeys(("extra deck", "ed"), "extra"),
        **dict.fromkeys(("field spell", "field zone"), "field"),
        **dict.fromkeys(("monster zone", "monster zones"), "monsters"),
        "main deck": "deck",
        "summoned": "summons",
    },
)
DEFINITION = Record(
    {
        "kind": Text(),
        "level": Number(0, 13),
        "rank": Number(0, 13),
        "arrows": ListOf(
            OneOf(
                *ARROWS,
                aliases={
                    **{"top": "n", "bottom": "s", "left": "w", "right": "e", "up": "n", "down": "s"},
                    **{"top-left": "nw", "top-right": "ne", "bottom-left": "sw", "bottom-right": "se"},
                },
            )
        ),
        "scale": Number(0, 13),
        "attribute": OneOf(*ATTRIBUTES),
        "type": OneOf(*TYPES),
        "atk": _STAT,
        "def": _STAT,
        "text": Text(),
        "pendulum_text": Text(),
        "effects": EFFECTS,
        "sentences": SENTENCES,
        "archetypes": MapOf(Text(), Flag()),
        "unread": _UNREAD,
    },
    {
        "attack": "atk",
        "defense": "def",
        "link arrows": "arrows",
        "pendulum scale": "scale",
        "pendulum effect": "pendulum_text",
    },
)

_CARDS = ListOf(Reference())
_ANSWERS = {key: PICKS[key] for key in ("choose", "optional", "random")}
_PLACING: dict[str, Shape] = {"position": _BATTLE_POSITION, "zone": _ZONE}
_SUMMON = {**_ANSWERS, **_PLACING, "tributes": _CARDS, "materials": _CARDS, "cost": PICKS["cost"]}
_WINDOWS = (
    "attack",
    "damage_start",
    "before_calculation",
    "calculation",
    "after_calculation",
    "damage_end",
    "battle_end",
)
_ACTIVATION = {
    **PICKS,
    **_SUMMON,
    **{key: ListOf(shape) for key, shape in _PLACING.items()},
    "effect": Number(0, 299),
    "declare": Declaration(),
    "at": OneOf(*(window.replace("_", "-") for window in _WINDOWS)),
}
_AIM = Reference("direct", "stop", aliases={"directly": "direct", "direct attack": "direct"})
_PENDULUM_ENTRY = Record({"card": Reference(), **_PLACING}, required=("card",), short="card")


def _decks_of(text: str, file: str) -> Decks:
    from judge.games.yugioh.decks.contents import decks_of  # few scenarios have one, and start-up time counts

    return decks_of(text, file)


LAYOUT = Layout(
    player=_PLAYER,
    actions=Actions(
        {
            **{verb: Verb(Reference(), _SUMMON) for verb in ("normal_summon", "set", "special_summon")},
            **{
                verb: Verb(Reference(), {**_ANSWERS, "position": _BATTLE_POSITION})
                for verb in ("flip_summon", "change_position")
            },
            "pendulum_summon": Verb(ListOf(_PENDULUM_ENTRY), _ANSWERS),
            **{verb: Verb(Reference(), _ACTIVATION) for verb in ("activate", "chain", "trigger")},
            "missed": Verb(Reference()),
            "resolve": Verb(None, _ANSWERS),
            "attack": Verb(Reference(), {**_ANSWERS, "target": ListOf(_AIM)}),
            "replay": Verb(_AIM, _ANSWERS),
            "phase": Verb(_PHASE, _ANSWERS),
            "discard": Verb(_CARDS, _ANSWERS, bare=True),
            "end_turn": Verb(None, _ANSWERS),
        },
        {
            **dict.fromkeys(("summon", "ns", "tribute summon"), "normal_summon"),
            **dict.fromkeys(("ss", "synchro summon", "xyz summon", "link summon"), "special_summon"),
            **dict.fromkeys(("respond", "response"), "chain"),
            **dict.fromkeys(("play", "use"), "activate"),
            "forgot": "missed",
            "flip": "flip_summon",
            "pass": "resolve",
            "tribute": "tributes",
            "player": "by",
        },
    ),
    options=Record(
        {
            "region": OneOf("tcg", "ocg"),
            "master_rule": OneOf("2020", "4", aliases={"mr4": "4", "5": "2020", "mr5": "2020"}),
        },
        {"mr": "master_rule"},
    ),
    turn=Record(
        {"player": PlayerName(), "number": Number(1, 100_000), "phase": _PHASE, "done": Flag(), "discarded": Flag()}
    ),
    definition=DEFINITION,
    more={"definitions": Text(), **PAST},
    prepare=bring_in,
    deck_list=_decks_of,
    zones=tuple(ZONES),
)
