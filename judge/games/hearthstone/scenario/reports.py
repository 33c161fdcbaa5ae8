"""A state as the ruling reports it, draws it and saves it."""

from __future__ import annotations

from collections.abc import Callable
from typing import Any

from judge.effects.nodes import written
from judge.engine.door import Opened
from judge.engine.stops import Undetermined
from judge.games.hearthstone.cards.definition import Card
from judge.games.hearthstone.cards.pool import WRITTEN
from judge.games.hearthstone.effects.words.kinds import SHOWN_KEYWORDS
from judge.games.hearthstone.rules import costs, stats
from judge.games.hearthstone.rules.mechanics import counters
from judge.games.hearthstone.rules.table import Table
from judge.games.hearthstone.scenario.schema import NOTATION_FORMAT
from judge.games.hearthstone.state import FIRST_NEW_AGE, HERO_HEALTH, MOST_MANA, Deed, Entity, Mark, Row
from judge.games.hearthstone.wording.phrases import keyword_name
from judge.ruling.phrases import Mention, commas, prose
from judge.scenario.mistakes import Place, refusal
from judge.scenario.names import UNKNOWN

_ZONES: tuple[Row, ...] = ("board", "weapon", "secrets", "hand", "deck")
_USUAL_KEYWORDS = ("taunt", "divine_shield", "stealth", "reborn")
_TILE = 11
Values = dict[str, Any]


def report_player(t: Table, side: int, public: bool, with_corpses: bool) -> Values:
    player, hero = t.state.players[side], t.hero(side)
    values: Values = {
        "hero": hero_class(hero.card),
        "health": stats.health(t, hero),
        "armor": player.armor,
        "attack": _if_known(stats.attack, t, hero),
        "frozen": "frozen" in hero.flags,
        "immune": _if_known(stats.has, t, hero, "immune"),
        "hero_power": t.power(side).card.name,
        "mana": player.mana,
        "max_mana": player.max_mana,
        "overload": player.overload,
        "locked": player.locked,
        "fatigue": player.fatigue,
        "max_health": stats.max_health(t, hero),
        "deck_size": len(player.deck),
    }
    if with_corpses:
        values["corpses"] = player.corpses
    for zone in _ZONES:
        values[zone] = cards = []
        for entity in map(t.state.entities.get, getattr(player, zone)):
            cards.append({"card": UNKNOWN} if entity is None or (public and entity.is_hidden) else _report(t, entity))
    return values


def _if_known(value: Callable[..., Any], *args: Any) -> Any:
    """None for a value that rests on an Unknown card, on an unknown order or on itself."""
    try:
        return value(*args)
    except (Undetermined, Opened, RecursionError):
        return None


def hero_class(card: Card) -> str:
    return card.printed.classes[0].replace("_", " ") if card.printed.classes != ("neutral",) else "mage"


def _report(t: Table, entity: Entity) -> Values:
    """Outcomes share most of their cards, and most cards' values follow from their own records."""
    if entity.zone == "hand" or entity.marks or entity.aura or entity.card.varies:
        return _values(t, entity)
    if (values := t.match.reported.get(entity)) is None:
        values = t.match.reported[entity] = _values(t, entity)
    return values.copy()


def _values(t: Table, entity: Entity) -> Values:
    values: Values = {"card": entity.card.name}
    if entity.label:
        values["id"] = entity.label
    if entity.card.unknown:
        return values | ({"frozen": True} if "frozen" in entity.flags else {})
    _if_known(_add_stats, t, entity, values)
    if entity.zone == "secrets" and entity.card.is_open and "uncounted" not in entity.flags:
        values["progress"] = 0
    values |= {name: count for name, count in entity.counters if name == "progress" and count}
    return values


def _add_stats(t: Table, entity: Entity, values: Values) -> None:
    kind = entity.card.kind
    if kind in ("minion", "weapon"):
        values["attack"] = stats.attack(t, entity)
    if kind == "minion":
        most = stats.max_health(t, entity)
        values |= {"health": most - entity.damage, "max_health": most, "damage": entity.damage}
    elif kind in ("weapon", "location"):
        values["durability"] = stats.health(t, entity)
    if kind in ("minion", "weapon"):
        words = stats.keywords(t, entity)
        values |= {word: True for word in SHOWN_KEYWORDS if word in words} if words else {}
        values |= {flag: True for flag in ("frozen", "silenced") if flag in entity.flags}
    if "sick" in entity.flags:
        values["this_turn"] = True
    if entity.wait or "dormant" in entity.flags or "dormant" in entity.card.by_kind:
        values |= _waiting(entity)
    if entity.zone == "hand":
        values["cost"] = costs.cost(t, entity)


def _counts(entity: Entity) -> Values:
    others = dict(entity.counters)
    known = "uncounted" not in entity.flags and counters.may_have_counted(entity.card, entity.zone)
    progress = others.pop("progress", 0 if known else None)
    return ({} if progress is None else {"progress": progress}) | ({"counters": others} if others else {})


def _waiting(entity: Entity) -> Values:
    dormant = "dormant" in entity.flags
    if not dormant and "sick" in entity.flags and "dormant" in entity.card.by_kind:
        return {"dormant": False}  # or it would be read back as just played
    values = {"dormant": dormant, "wakes_in" if dormant else "cooldown": entity.wait}
    return {key: value for key, value in values.items() if value}


def draw_board(t: Table) -> list[str]:
    """The second player above, the first below."""
    above, below = ([_hero_line(t, side), *_row(t, side)] for side in (1, 0))
    return [*above, "-" * (7 * _TILE), *below[1:], below[0]]


def _hero_line(t: Table, side: int) -> str:
    player, weapon = t.state.players[side], t.weapon(side)
    health = prose("{player}: {health} Health", player=t.name(side)[:16], health=stats.health(t, t.hero(side)))
    parts = [prose("{health} +{armor}", health=health, armor=player.armor) if player.armor else health]
    parts.append(prose("mana {mana}/{crystals}", mana=player.mana, crystals=player.max_mana))
    parts += [prose("hand {count}", count=len(player.hand)), prose("deck {count}", count=len(player.deck))]
    parts += [prose("Secrets {count}", count=len(player.secrets))] if player.secrets else []
    if weapon:
        shown = _report(t, weapon)
        parts.append(
            prose("weapon {attack}/{left}", attack=shown.get("attack", "?"), left=shown.get("durability", "?"))
        )
    return str(commas(parts))[:78]


def _row(t: Table, side: int) -> list[str]:
    tiles = []
    for values in (_report(t, entity) for entity in t.zone(side, "board")):
        first, _, rest = str(Mention(values["card"])).partition(" ")
        numbers = f"{values['attack']}/{values['health']}" if "health" in values else str(values.get("durability", "?"))
        marks = "".join(str(keyword_name(word))[0] for word in (*_USUAL_KEYWORDS, "frozen") if values.get(word))
        tiles.append((first, rest, f"{numbers} {marks}"))
    return (
        ["".join(f"{tile[line][: _TILE - 1]:{_TILE}}" for tile in tiles).rstrip() for line in range(3)]
        if tiles
        else [str(prose("(no minions)"))]
    )


class Saver:
    """Writes a state as the keys of a scenario. Enchantments and lingering effects are written in the notation."""

    def __init__(self, t: Table) -> None:
        self.t = t
        self.cards: dict[str, Values] = {}
        present = [*t.in_play(), *t.zone(0, "board"), *t.zone(1, "board")]
        ages = [entity.age for entity in {e.uid: e for e in present}.values() if entity.age > 0]
        marks = {mark.age for entity in present for mark in entity.marks if mark.age > 0}
        # Cards that share an age are of unknown order among themselves, which is saved as no number.
        self.ranks = {age: rank for rank, age in enumerate(sorted({a for a in ages if ages.count(a) == 1} | marks), 1)}

    def save(self) -> Values:
        t = self.t
        saved: Values = {
            "notation": NOTATION_FORMAT,
            "turn": {"player": t.name(t.state.current), "number": t.state.turn},
        }
        if t.match.dominant is not None:
            saved["options"] = {"dominant": t.name(t.match.dominant)}
        players = {t.name(side): self._player(side) for side in (0, 1)}
        for card in t.match.library.defined.values():
            self._key(card)
        self.cards |= {name: {"unread": "ignore"} for name in sorted(t.match.library.waiving)}
        return saved | ({"cards": self.cards} if self.cards else {}) | {"players": players}

    def _player(self, side: int) -> Values:
        t, player = self.t, self.t.state.players[side]
        hero, power = t.hero(side), t.power(side)
        values: Values = {"hero": hero_class(hero.card), "health": stats.health(t, hero)}
        values |= {"mana": player.mana, "max_mana": player.max_mana, "deck_size": len(player.deck)}
        most = stats.max_health(t, hero)
        rest = [m for m in hero.marks if m.ability.op != "set_health"]
        rest = [m._replace(ability=m.ability.but(health=0)) if m.ability.op == "stats" else m for m in rest]
        usual = {
            "hero_card": bool(hero.card.printed.collectible or hero.card.abilities) and self._key(hero.card),
            "hero_power": power.card.printed.id != hero.card.printed.power and self._key(power.card),
            "hero_power_used": bool(power.attacks),
            "max_health": most != HERO_HEALTH and most,
            "attacks": hero.attacks,
            "frozen": "frozen" in hero.flags,
            "mana_limit": player.mana_limit != MOST_MANA and player.mana_limit,
            "shuffled": player.shuffled,
            **{
                key: getattr(player, key)
                for key in ("armor", "temporary_mana", "overload", "locked", "fatigue", "corpses", "extra_turns")
            },
            **{str(zone): self._zone(side, zone) for zone in _ZONES},
            "effects": [self._effect(mark) for mark in rest],
            "history": [self._deed(deed) for deed in player.history],
        }
        values |= {key: value for key, value in usual.items() if value}
        if (progress := _counts(power).get("progress")) is not None:
            values["hero_power_progress"] = progress
        if not player.history_from:
            values.setdefault("history", [])
        elif player.history or player.history_from != t.state.turn:
            values["history_from"] = player.history_from
        return values | ({"died": []} if "died" in player.stated else {})

    def _deed(self, deed: Deed) -> Values:
        card, amount = deed.card and self._key(deed.card), deed.amount
        values = {"did": deed.kind, "card": card, "turns_ago": self.t.state.turn - deed.turn}
        return {key: value for key, value in values.items() if value} | ({"amount": amount} if amount != 1 else {})

    def _zone(self, side: int, zone: Row) -> list[Values | str]:
        cards = [self._entity(entity) for entity in self.t.zone(side, zone)]
        while zone == "deck" and cards and cards[-1] == UNKNOWN:
            cards.pop()
        return cards

    def _key(self, card: Card) -> str:
        printed, library = card.printed, self.t.match.library
        if card.unknown:
            return card.name
        if card in library.parts:
            return printed.id
        if card.origin != WRITTEN and (key := next((k for k, each in library.defined.items() if each is card), None)):
            values = {"cost": printed.cost, "attack": printed.attack, "health": printed.health}
            types = [*printed.races, *filter(None, [printed.school])]
            self.cards.setdefault(key, values | {"type": types} | ({"unread": "ignore"} if card.waived else {}))
            return key
        if library.defined.get(card.name) is card or (card.origin == WRITTEN and not library.cards.by_id(printed.id)):
            fields = {"kind": printed.kind, "cost": printed.cost, "attack": printed.attack, "health": printed.health}
            types = [*printed.races, *filter(None, [printed.school])]
            waived = card.waived and library.defined.get(card.name) is card
            more = (
                {"text": printed.text} | ({"type": types} if types else {}) | ({"unread": "ignore"} if waived else {})
            )
            self.cards.setdefault(card.name, fields | more)
            return card.name
        if (usual := library.cards.by_id(printed.id)) and usual.attack != printed.attack:
            cause = f"this state cannot be saved: it has a {printed.name} of a size that the card data lacks."
            raise refusal(Place("--save-state"), cause, "Add the further actions to the scenario itself.")
        meant = library.cards.meant(card.name)
        return card.name if [p.face for p in meant] == [printed.face] else printed.id

    def _entity(self, entity: Entity) -> Values | str:
        card = entity.card
        usual = {
            "id": entity.label,
            "unread": card.waived and "ignore",
            "played": entity.zone in ("board", "weapon", "secrets") and self.ranks.get(entity.age),
            "damage": entity.damage,
            "this_turn": bool(entity.flags & {"sick", "drawn"}),
            **{
                flag: flag in entity.flags
                for flag in ("frozen", "silenced", "created", "borrowed", "in_place", "copied")
            },
            "attacks": entity.attacks,
            "spent": any(not isinstance(lost, str) for lost in entity.lost),
            "effects": [self._effect(mark) for mark in entity.marks],
            "parts": [self._key(each) for each in self.t.match.library.parts.get(card, ())],
            "remembers": [self._key(each) for each in entity.memory],
        }
        values: Values = {key: value for key, value in usual.items() if value}
        values |= {word: False for word in SHOWN_KEYWORDS if word in entity.lost}
        values |= _waiting(entity) | _counts(entity)
        if entity.zone == "board" and "dormant" in card.by_kind and not self._was_supposed(entity, "HS-K36"):
            values.setdefault("dormant", False)
        defaults = {"wakes_in": self._was_supposed(entity, "HS-K36"), "progress": "uncounted" in entity.flags}
        if assumed := [key for key, default in defaults.items() if default and key in values]:
            values["assumed"] = assumed
        values |= {"created": False} if "original" in entity.flags else {}
        values |= {"remembers": []} if "empty" in entity.flags and not entity.memory else {}
        if (
            entity.zone == "hand"
            and entity.since != len(self.t.state.players[entity.side].history)
            and "while_held" in written(card.abilities)
        ):
            values["held_since"] = entity.since
        key = self._key(card)
        if card.unknown and not card.origin and entity.zone in ("board", "weapon"):
            values["created"] = True  # or it would be read back as having no text
        if card.origin == WRITTEN and self.cards.get(key, {}).get("text") != card.printed.text:
            values["text"] = card.printed.text
        return {"card": key} | values if values else key

    def _was_supposed(self, entity: Entity, rule: str) -> bool:
        """Whether play took a default under this rule for a card of that name on the starting board."""
        cards = (fact.fact.values["card"] for fact in self.t.match.unsaid if rule in fact.rules)
        return entity.age < FIRST_NEW_AGE and any(card.name == entity.card.name for card in cards)

    def _effect(self, mark: Mark) -> Values | str:
        usual = {
            "from": mark.source and self._key(mark.source),
            "for": mark.side is not None and self.t.name(mark.side),
            "played": self.ranks.get(mark.age),
            "ends_with_turn" if mark.until % 2 else "ends_before_turn": mark.until // 2,
        }
        values = {key: value for key, value in usual.items() if value}
        return {"does": written(mark.ability)} | values if values else written(mark.ability)
