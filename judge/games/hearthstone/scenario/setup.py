"""Builds the starting position from a scenario, and finds what is impossible in it."""

from __future__ import annotations

import re
from collections import Counter
from collections.abc import Callable
from functools import partial

from judge.effects.vocabulary import NotationError
from judge.engine.door import Door, Opened
from judge.engine.stops import Undetermined
from judge.games.hearthstone.cards.definition import Card, unknown_card
from judge.games.hearthstone.cards.enchantments import enchantment
from judge.games.hearthstone.cards.library import printed_card
from judge.games.hearthstone.cards.pool import OUTDATED
from judge.games.hearthstone.cards.printed import CLASSES, Kind, PrintedCard, plain_text
from judge.games.hearthstone.effects.bindings import read_abilities
from judge.games.hearthstone.effects.nodes import Node
from judge.games.hearthstone.effects.words.kinds import SHOWN_KEYWORDS
from judge.games.hearthstone.rules import costs, stats
from judge.games.hearthstone.rules.auras import update_auras
from judge.games.hearthstone.rules.mechanics import counters
from judge.games.hearthstone.rules.table import CIRCLE, Match, Table
from judge.games.hearthstone.rules.unread_text import doubt_unread
from judge.games.hearthstone.scenario import omissions
from judge.games.hearthstone.state import (
    BOARD_SIZE,
    HAND_SIZE,
    HERO_AGE,
    HERO_HEALTH,
    MOST_MANA,
    MOST_SECRETS,
    Deed,
    Entity,
    Flag,
    Mark,
    Player,
    Row,
    State,
    blank_uids,
    half_turn,
)
from judge.games.hearthstone.terms import DeedKind
from judge.ruling.phrases import Mention, prose
from judge.scenario.mistakes import Mistake, Place, ScenarioError
from judge.scenario.names import UNKNOWN
from judge.scenario.schema import Scenario
from judge.scenario.shapes import Fields

DECK_SIZE, FIRST_TURN = 20, 3
ZONE_LIMITS: dict[Row, int] = {
    "board": BOARD_SIZE,
    "weapon": 1,
    "secrets": MOST_SECRETS,
    "hand": HAND_SIZE,
    "deck": 500,
}
_KINDS: dict[Row, tuple[Kind, ...]] = {"board": ("minion", "location"), "weapon": ("weapon",), "secrets": ("spell",)}
_PLAYABLE: tuple[Kind, ...] = ("minion", "spell", "weapon", "hero", "location")
_BUFF = re.compile(r"\s*([+-]?\d{1,5})\s*/\s*([+-]?\d{1,5})\s*")
_COUNTED_DEEDS: dict[str, DeedKind] = {"attacks": "hero_attacked", "hero_power_used": "used_power"}
_FLAGS: tuple[Flag, ...] = ("frozen", "silenced", "created", "borrowed", "in_place", "copied")


def basic_hero(hero_class: str) -> str:
    return f"HERO_{CLASSES.index(hero_class.replace(' ', '_')) + 1:02}"


def set_up(scenario: Scenario, match: Match, door: Door) -> State:
    current = match.names.index(scenario.turn["player"]) if "player" in scenario.turn else 0
    state = State([Player(0, 0), Player(0, 0)], current, scenario.turn.get("number", FIRST_TURN))
    _Setup(Table(match, state, door)).lay_out([scenario.players[name] for name in match.names])
    return state


def _once_only(card: Card) -> list[Node]:
    return [
        ability for gated in card.by_kind.values() for _, ability in gated if ability.op == "on" and ability["once"]
    ]


class _Setup:
    def __init__(self, t: Table) -> None:
        self.t, self.library = t, t.match.library
        self.mistakes: list[Mistake] = []
        self.stated: list[tuple[int, Fields]] = []

    def wrong(self, place: Place, cause: str, fix: str) -> None:
        self.mistakes.append(Mistake(place, cause, fix))

    def lay_out(self, players: list[Fields]) -> None:
        t = self.t
        for side, fields in enumerate(players):
            self._player(side, fields)
        for side, fields in enumerate(players):
            for zone in ZONE_LIMITS:
                self._zone(side, zone, fields)
        self._check_order()
        for uid, _ in self.stated:
            _start_of_game(t, t.get(uid))
        self._work_out(partial(update_auras, t, quietly=True))
        for uid, fields in self.stated:
            self._work_out(partial(self._show, uid, fields))
        for side, fields in enumerate(players):
            self._work_out(partial(self._show_hero, side, fields))
        if self.mistakes:
            raise ScenarioError(self.mistakes)
        self._work_out(partial(update_auras, t, quietly=True))
        for entity in t.state.entities.values() if t.match.actions else ():
            doubt_unread(t, entity)
            if entity.card.origin == OUTDATED:
                t.door.note(
                    (),
                    prose(
                        "The text of {card} is not what its definition was written for.", card=Mention(entity.card.name)
                    ),
                )

    def _work_out(self, part: Callable[[], None]) -> None:
        """Nothing can be asked yet, so a value that cannot be worked out makes the verdict undetermined."""
        try:
            part()
        except Undetermined as doubt:
            self.t.door.doubt(doubt.question)
        except Opened:
            self.t.door.doubt(prose("A stated value depends on the order of play. Give each card its `played`."))
        except RecursionError:
            self.t.door.doubt(CIRCLE)

    def _player(self, side: int, fields: Fields) -> None:
        t = self.t
        basic = self.library.card(basic_hero(fields.get("hero", "mage")))
        hero_card = self._named(fields, "hero_card", "hero") or basic
        power_card = self._named(fields, "hero_power", "power") or self.library.card(hero_card.printed.power)
        most = fields.get("max_health", max(fields.get("health", 0), HERO_HEALTH))
        if not 0 < fields.get("health", most) <= most:
            self.wrong(fields.where("health"), "a hero cannot start on this Health.", f"Write 1 to {most}.")
        marks = (Mark(Node("set_health", most)),) if most != HERO_HEALTH else ()
        hero = t.create(hero_card, side)._replace(zone="hero", age=HERO_AGE, attacks=fields.get("attacks", 0))
        flags = frozenset[Flag]({"frozen"} if fields.get("frozen") else ())
        t.put(
            hero._replace(
                damage=most - fields.get("health", most), flags=flags, marks=marks + self._lasting(side, fields, True)
            )
        )
        power = t.create(power_card, side)._replace(
            zone="power", age=HERO_AGE, attacks=int(fields.get("hero_power_used", 0))
        )
        stated_count = {"progress": fields["hero_power_progress"]} if "hero_power_progress" in fields else {}
        t.put(_counted(power, stated_count))
        crystals, locked = fields.get("max_mana", MOST_MANA), fields.get("locked", 0)
        if locked > crystals:
            self.wrong(fields.where("locked"), "more crystals are locked than the player has.", "Raise `max_mana`.")
        mana = fields.get("mana", max(crystals - locked, 0))
        temporary = fields.get("temporary_mana", max(mana - crystals + locked, 0))
        counts = {key: fields.get(key, 0) for key in ("armor", "overload", "fatigue", "corpses", "extra_turns")}
        t.state.in_play = None
        t.state.players[side] = Player(
            hero.uid,
            power.uid,
            mana=mana,
            max_mana=crystals,
            locked=locked,
            mana_limit=fields.get("mana_limit", MOST_MANA),
            temporary_mana=min(temporary, mana),
            history=self._history(fields),
            history_from=fields.get("history_from", 0 if "history" in fields else t.state.turn),
            stated=frozenset(fields.keys() & {"died", "corpses"}).difference(fields.get("assumed", ())),
            shuffled=fields.get("shuffled", False),
            **counts,
        )

    def _named(self, fields: Fields, key: str, kind: Kind) -> Card | None:
        if key not in fields:
            return None
        return self._card(Fields(fields.where(key), card=fields[key]), (kind,))

    def _history(self, fields: Fields) -> tuple[Deed, ...]:
        turn = self.t.state.turn
        deeds = [Deed("died", turn - 3, self._card(each, ("minion",))) for each in fields.get("died", ())]
        for each in fields.get("history", ()):
            card = self._card(each, (*_PLAYABLE, "power")) if "card" in each else None
            deeds += [Deed(each["did"], turn - each.get("turns_ago", 0), card, each.get("amount", 1))] * each.get(
                "times", 1
            )
        deeds += (Deed("played", turn, self._card(each, _PLAYABLE)) for each in fields.get("cards_played", ()))
        for key, kind in _COUNTED_DEEDS.items():
            if key in fields and not any(deed.kind == kind and deed.turn == turn for deed in deeds):
                deeds += [Deed(kind, turn)] * int(fields[key])
        return tuple(deeds)

    def _zone(self, side: int, zone: Row, player: Fields) -> None:
        listed = player.get(zone, ())
        if not listed and zone != "deck":
            return
        if len(listed) > ZONE_LIMITS[zone]:
            cause = f"`{zone}` holds at most {ZONE_LIMITS[zone]}, and this one has {len(listed)}."
            self.wrong(player.where(zone), cause, "Take some out.")
        entities = [self._entity(side, zone, fields) for fields in listed]
        uids = tuple(entity.uid for entity in entities)
        if zone == "deck":
            size = player.get("deck_size", max(DECK_SIZE, len(uids)))
            if size < len(uids):
                self.wrong(player.where("deck_size"), f"the deck lists {len(uids)} cards.", "Raise `deck_size`.")
            uids += blank_uids(side, size - len(uids))
        if zone == "secrets":
            for name, count in Counter(
                e.card.name for e in entities if "objective" not in e.card.printed.traits
            ).items():
                if count > 1 and name != UNKNOWN:
                    self.wrong(player.where(zone), f"a player cannot have {name} in play twice.", "Take one out.")
        self.t.change(side, **{zone: uids})

    def _card(self, fields: Fields, kinds: tuple[Kind, ...]) -> Card:
        key, place = fields["card"], fields.where("card")
        if key == UNKNOWN:
            return self._unknown(fields, kinds)
        known = self.library.defined.get(key)
        meant = [known.printed] if known else list(self.library.cards.meant(key))
        found = [p for p in meant if p.kind in kinds] or ([] if known else self._namesake(key, kinds))
        if not found:
            what = f"is a {meant[0].kind}" if meant else "has no card"
            self.wrong(
                place,
                f"{self.library.title(key)} {what}, so it cannot be here.",
                f"This place takes a {' or '.join(kinds)}.",
            )
            return unknown_card(kinds[0])
        printed = self._among(found, fields)
        written = self.library.written(with_text(printed, fields["text"])) if "text" in fields else None
        card = written or known or self.library.as_printed(printed)
        if parts := fields.get("parts"):
            found_parts = (self._card(Fields(fields.where("parts"), card=part), _PLAYABLE) for part in parts)
            return self.library.assembled(self.library.as_printed(printed), tuple(found_parts))
        return self.library.waived(card) if "unread" in fields else card

    def _unknown(self, fields: Fields, kinds: tuple[Kind, ...]) -> Card:
        """One that the file puts face-up in play has no text, unless an effect made it."""
        card = unknown_card(kinds[0] if len(kinds) < 3 else "")
        face_up = kinds in (_KINDS["board"], _KINDS["weapon"]) and not fields.get("created")
        if face_up or "text" in fields or "unread" in fields:
            return self.library.written(with_text(card.printed, fields.get("text", "")))
        return card

    def _namesake(self, name: str, kinds: tuple[Kind, ...]) -> list[PrintedCard]:
        """The name usually means a card of another kind. Even a retired collectible is likelier than a token."""
        fitting = [printed for printed in self.library.cards.named(name) if printed.kind in kinds]
        return sorted(fitting, key=lambda printed: not printed.collectible)[:1]

    def _among(self, found: list[PrintedCard], fields: Fields) -> PrintedCard:
        """Of cards that share a name, the one whose stats and keywords are those stated."""
        for key in ("attack", "health", "max_health", "taunt", "rush", "charge") if len(found) > 1 else ():
            if key in fields:
                shown = {"attack": lambda p: p.attack, "health": lambda p: p.health, "max_health": lambda p: p.health}
                found = [p for p in found if shown.get(key, lambda p, k=key: k in p.traits)(p) == fields[key]] or found
        if len(found) > 1 and len({(p.attack, p.health, self._reading(p, fields)) for p in found}) > 1:
            options = ", ".join(f"{p.id} ({p.attack}/{p.health}{f', “{p.text}”' * bool(p.text)})" for p in found[:12])
            self.wrong(
                fields.where("card"), f"several cards are named {found[0].name}.", f"Write the id of one: {options}."
            )
        return found[0]

    def _reading(self, printed: PrintedCard, fields: Fields) -> object:
        """Printings that are worded differently may still play alike."""
        card = printed_card(self.library.cards, printed)
        return None if "text" in fields else printed.digest if "unread" in card.by_kind else card.abilities

    def _entity(self, side: int, zone: Row, fields: Fields) -> Entity:
        card = self._card(fields, _KINDS.get(zone, _PLAYABLE))
        if zone == "secrets" and not (card.unknown or card.is_open or card.printed.waits_in_play):
            self.wrong(fields.where("card"), f"{card.name} is not a Secret.", "Move it to `hand` or `deck`.")
        flags = set(filter(fields.get, _FLAGS))
        flags |= {"original"} if fields.get("created") is False else set()
        flags |= {"empty"} if fields.get("remembers") == () else set()
        flags |= {"sick" if zone == "board" else "drawn"} if fields.get("this_turn") else set()
        sleep = self._sleep(card, zone, fields)
        flags |= set() if sleep is None else {"dormant"}
        entity = self.t.create(card, side)._replace(
            zone=zone,
            age=fields.get("played", 0) if zone in _KINDS else 0,
            label=str(fields.get("id", "")),
            marks=self._buff(fields) + self._lasting(side, fields, False),
            flags=frozenset(flags),
            lost=frozenset(_once_only(card) if fields.get("spent") else ()),
            attacks=fields.get("attacks", 0),
            wait=fields.get("cooldown", 0) if sleep is None else sleep,
            since=fields.get("held_since", len(self.t.state.players[side].history)) if zone == "hand" else 0,
            memory=self._memory(fields) if "remembers" in fields else (),
        )
        self.stated.append((entity.uid, fields))
        counts = dict(fields.get("counters", {})) | ({"progress": fields["progress"]} if "progress" in fields else {})
        if "progress" in fields.get("assumed", ()) and "progress" in counts:
            fact = omissions.saved(Mention(entity.card.name), "progress", (1, 2, 3, 30), "HS-K45")
            counts["progress"] += self.t.suppose(fact)
            entity = entity.flagged("uncounted")
        return self.t.put(_counted(entity, counts))

    def _memory(self, fields: Fields) -> tuple[Card, ...]:
        return tuple(self._card(Fields(fields.place, card=name), _PLAYABLE) for name in fields["remembers"])

    def _sleep(self, card: Card, zone: Row, fields: Fields) -> int | None:
        """The turns for which it stays Dormant, 0 if no count wakes it, or None if it is awake."""
        printed: int | None = next((ability.args[0] for _, ability in card.by_kind.get("dormant", ())), None)
        sleeper = printed is not None and zone == "board" and not fields.get("silenced")
        if card.has("permanent") and zone == "board":
            return 0
        if fields.get("dormant", "wakes_in" in fields or (sleeper and fields.get("this_turn"))):
            if printed and printed > 1 and "wakes_in" not in fields and not fields.get("this_turn"):
                return self.t.suppose(omissions.waking(Mention(card.name), printed)) or printed
            turns = int(fields.get("wakes_in", printed or 0))
            if "wakes_in" in fields.get("assumed", ()) and turns > 1:
                fact = omissions.saved(Mention(card.name), "wakes_in", tuple(range(1, turns)), "HS-K36")
                return self.t.suppose(fact) or turns
            return turns
        if (
            sleeper
            and "dormant" not in fields
            and not any(fields.get(sign) for sign in ("damage", "attacks", "frozen"))
        ):
            return self.t.suppose(omissions.sleep(Mention(card.name))) or None
        return None

    def _buff(self, fields: Fields) -> tuple[Mark, ...]:
        if "buff" not in fields:
            return ()
        if found := _BUFF.fullmatch(plain_text(fields["buff"])):
            return (Mark(Node("stats", int(found[1]), int(found[2]))),)
        self.wrong(
            fields.where("buff"), f"`{fields['buff']}` is not a buff.", "Write Attack and Health, such as +1/+2."
        )
        return ()

    def _lasting(self, side: int, fields: Fields, on_hero: bool) -> tuple[Mark, ...]:
        marks: tuple[Mark, ...] = ()
        for each in fields.get("enchantments", ()):
            marks += self._enchantment(side, each, fields, on_hero)
        return (*marks, *self._effects(fields))

    def _enchantment(self, side: int, entry: Fields, host: Fields, on_hero: bool) -> tuple[Mark, ...]:
        t, place = self.t, entry.where("id")
        printed = self.library.cards.by_id(str(entry["id"]))
        if printed is None or printed.kind != "enchantment":
            self.wrong(place, f"`{entry['id']}` is not the id of an enchantment.", "Write one such as CS2_092e.")
            return ()
        key = entry.get("from") or next(iter(printed.family), "")
        giver = self.library.find(key) if key else None
        found = enchantment(self.library.cards, printed, giver, on_hero)
        if not found.sized and not host.keys() & {"attack", "health", "max_health", "cost", "buff", "durability"}:
            self.wrong(place, f"the size of {printed.name} varies.", "Give the card its `attack`, `health` or `cost`.")
        owner = t.match.names.index(entry["for"]) if "for" in entry else side
        ago = entry.get("turns_ago", 0)
        until = half_turn(t.state.turn - ago, (owner == t.state.current) == (ago % 2 == 0), found.until, found.turns)
        until = until and max(until, 2 * t.state.turn + 1)
        source, serves = giver or Card(printed), owner if found.for_giver and owner != side else None
        plain = found.is_on_show
        return tuple(
            Mark(ability, until) if plain else Mark(ability, until, entry.get("played", 0), source, serves)
            for ability in found.abilities
        )

    def _effects(self, fields: Fields) -> tuple[Mark, ...]:
        marks: list[Mark] = []
        for effect in fields.get("effects", ()):
            until = (
                2 * effect["ends_with_turn"] + 1
                if "ends_with_turn" in effect
                else 2 * effect.get("ends_before_turn", 0)
            )
            side = self.t.match.names.index(effect["for"]) if "for" in effect else None
            source = self.library.find(effect["from"]) if "from" in effect else None
            marks += (
                Mark(ability, until, effect.get("played", 0), source, side) for ability in self._abilities(effect)
            )
        return tuple(marks)

    def _abilities(self, effect: Fields) -> tuple[Node, ...]:
        try:
            abilities: tuple[Node, ...] = read_abilities(effect["does"])
            check_enchantments(abilities)
        except NotationError as error:
            self.wrong(
                effect.where("does"), f"{error}.", "Write it in the notation of the docs, such as `stats(2, 0)`."
            )
            return ()
        return abilities

    def _check_order(self) -> None:
        seen: dict[int, Fields] = {}
        for uid, fields in self.stated:
            if (age := self.t.get(uid).age) and seen.setdefault(age, fields) is not fields:
                cause = f"`played: {age}` is also on line {seen[age].where('played').line}."
                self.wrong(
                    fields.where("played"), cause, "Both players share one order of play: number each card once."
                )

    def _show(self, uid: int, fields: Fields) -> None:
        """Make a card show the values that the file states, auras included."""
        t, entity = self.t, self.t.get(uid)
        for word in filter(fields.__contains__, SHOWN_KEYWORDS):
            if fields[word] and not stats.has(t, entity, word):
                entity = stats.enchant(t, entity, Mark(Node("keyword", word)))
            elif not fields[word] and stats.has(t, entity, word):
                entity = t.put(entity._replace(lost=entity.lost | {word}))
        if entity.card.unknown:
            if fields.keys() & {"attack", "health", "damage"}:
                self.wrong(
                    fields.place, "an Unknown card has no stats.", "Define a card with these stats under `cards:`."
                )
            return
        if entity.card.kind in ("minion", "weapon", "location"):
            entity = self._show_health(entity, fields)
            if "attack" in fields and (more := fields["attack"] - stats.attack(t, entity)):
                entity = stats.enchant(t, entity, Mark(Node("stats", more, 0)))
                if stats.attack(t, entity) != fields["attack"]:
                    self.wrong(
                        fields.where("attack"), f"{entity.card.name} cannot have this Attack.", "Leave `attack` out."
                    )
        if "cost" in fields and entity.zone in ("hand", "deck") and (more := fields["cost"] - costs.cost(t, entity)):
            stats.enchant(t, entity, Mark(Node("cost", more)))

    def _show_health(self, entity: Entity, fields: Fields) -> Entity:
        t, key = self.t, next((key for key in ("durability", "health") if key in fields), "damage")
        now, left = stats.max_health(t, entity), fields.get("durability", fields.get("health"))
        most = now if left is None else left + fields["damage"] if "damage" in fields else max(now, left)
        most = fields.get("max_health", most)
        if most != now:
            entity = stats.enchant(t, entity, Mark(Node("stats", 0, most - now)))
        damage = fields.get("damage", 0) if left is None else most - left
        if damage < 0 or damage != fields.get("damage", damage):
            self.wrong(fields.where(key), "`health`, `damage` and `max_health` do not agree.", "Give only two of them.")
        elif damage >= most and entity.zone in _KINDS and "dormant" not in entity.flags:
            self.wrong(
                fields.where(key),
                f"{entity.card.name} would already be gone, as it has {most} at most.",
                "Take it out, or mend its values.",
            )
        return t.put(entity._replace(damage=max(damage, 0)))

    def _show_hero(self, side: int, fields: Fields) -> None:
        t, this_turn = self.t, 2 * self.t.state.turn + 1
        if "attack" in fields and (more := fields["attack"] - stats.attack(t, t.hero(side))):
            stats.enchant(t, t.hero(side), Mark(Node("stats", more, 0), this_turn))
        if "hero_power_cost" in fields and (more := fields["hero_power_cost"] - costs.cost(t, t.power(side))):
            stats.enchant(t, t.power(side), Mark(Node("cost", more)))
        if fields.get("immune") and not stats.has(t, t.hero(side), "immune"):
            stats.enchant(t, t.hero(side), Mark(Node("keyword", "immune"), this_turn))


def _counted(entity: Entity, counts: dict[str, int]) -> Entity:
    unsaid_ = not counts and counters.may_have_counted(entity.card, entity.zone)
    return (entity.flagged("uncounted") if unsaid_ else entity)._replace(counters=tuple(sorted(counts.items())))


def _start_of_game(t: Table, entity: Entity) -> None:
    """What a card that started in the deck has left with its player, unless the file gives that already."""
    if any(ability.uses("unknown_effect") for _, ability in entity.card.by_kind.get("start_of_game", ())):
        wording = "The Start of Game text of {card} was not understood. It is taken to have left nothing unstated."
        t.door.assume("HS-K53", prose(wording, card=t.mention(entity)))
    for _, ability in entity.card.by_kind.get("from_the_start", ()) if "created" not in entity.flags else ():
        hero, stated = t.hero(entity.side), dict(entity.counters).get("met")
        new = [each for each in ability["abilities"] if all(mark.ability != each for mark in hero.marks)]
        if new and stated is None and ability["proviso"]:
            stated = not t.suppose(omissions.start(t.mention(entity)))
        if stated is None or stated:
            t.put(hero._replace(marks=(*hero.marks, *(Mark(each, source=entity.card) for each in new))))


def with_text(printed: PrintedCard, text: str) -> PrintedCard:
    """The data's flags for mechanics go with the text that they describe."""
    traits = tuple(
        trait for trait in printed.traits if trait in ("legendary", "epic", "rare", "common", "secret", "objective")
    )
    return printed._replace(text=plain_text(text), traits=traits + ("quest",) * printed.is_quest)


def check_enchantments(abilities: tuple[Node, ...]) -> None:
    """An enchantment's numbers are fixed when it is given, and a trigger must do something."""
    for ability in abilities:
        if ability.op in ("stats", "set_health", "set_attack", "cost", "set_cost") and any(
            isinstance(a, Node) for a in ability.args
        ):
            raise NotationError(f"`{ability.op}` takes plain numbers here")
        if ability.op == "on" and ability["effect"] is None:
            raise NotationError("`on` needs an effect")
