"""The layout of the field: columns, Link Arrows, and the zones that a card may take."""

from __future__ import annotations

from collections.abc import Collection, Sequence
from functools import cache
from itertools import filterfalse

from judge.games.yugioh.effects.scope import Scope
from judge.games.yugioh.rules.continuous.modifiers import basis, in_force
from judge.games.yugioh.rules.editions import under_master_rule_4
from judge.games.yugioh.state import Card, Duel, Modifier, Refusal
from judge.games.yugioh.terms import LEFT, RIGHT
from judge.games.yugioh.wording.messages import refuse
from judge.ruling.phrases import Phrase, prose, term

MAIN_ZONES = (1, 2, 3, 4, 5)
PENDULUM_ZONES = (1, 5)
# A square is a column and a row, as the first player sees them. Row 1 holds the Extra Monster Zones.
Square = tuple[int, int]
_STEPS = {
    "n": (0, 1),
    "ne": (1, 1),
    "e": (1, 0),
    "se": (1, -1),
    "s": (0, -1),
    "sw": (-1, -1),
    "w": (-1, 0),
    "nw": (-1, 1),
}


def zone_name(zone: int) -> str | int:
    return "left" if zone == LEFT else "right" if zone == RIGHT else zone


def zone_number(name: str) -> int:
    return {"left": LEFT, "right": RIGHT}.get(name) or int(name)


def zone_words(zone: int) -> Phrase:
    return (
        prose("the {side} Extra Monster Zone", side=term(str(zone_name(zone))))
        if zone >= LEFT
        else prose("zone {zone}", zone=zone)
    )


@cache
def square(side: int, zone: int) -> Square:
    across = {LEFT: 2, RIGHT: 4}.get(zone, zone)
    return 6 - across if side else across, 1 if zone >= LEFT else 2 * side


def column(card: Card) -> int | None:
    return square(card.controller, card.zone)[0] if card.place in ("monsters", "spells") else None


def pointed_squares(card: Card) -> list[Square]:
    if card.place != "monsters":
        return []
    (x, y), way = square(card.controller, card.zone), -1 if card.controller else 1
    return [(x + way * _STEPS[arrow][0], y + way * _STEPS[arrow][1]) for arrow in card.printed.arrows]


def points_to(card: Card, other: Card) -> bool:
    return other.place == "monsters" and square(other.controller, other.zone) in pointed_squares(card)


def co_linked(card: Card, other: Card) -> bool:
    return points_to(card, other) and points_to(other, card)


def needs_arrow(duel: Duel, card: Card) -> bool:
    """Whether, Summoned from where it lies, the monster needs an Extra Monster Zone or a zone that is pointed to."""
    if card.place != "extra":
        return False
    if "link" in card.printed.kinds or card.position == "face-up":
        return True
    return under_master_rule_4(duel, "YGO-10.5")


def monster_zones(
    duel: Duel, card: Card, side: int, leaving: Collection[int] = (), taken: Collection[int] = ()
) -> list[int]:
    """The zones open to a monster, once those `leaving` are gone and the zones `taken` are filled."""
    own = {*taken, *[monster.zone for monster in duel.pile(side, "monsters") if monster.uid not in leaving]}
    zones = list(filterfalse(own.__contains__, MAIN_ZONES))
    if card.place != "extra":
        return zones
    staying = [monster for monster in duel.on_field(("monsters",)) if monster.uid not in leaving]
    if needs_arrow(duel, card):
        pointed = {target for monster in staying for target in pointed_squares(monster)}
        zones = [zone for zone in zones if square(side, zone) in pointed]
    theirs = [
        LEFT + RIGHT - monster.zone for monster in staying if monster.controller != side
    ]  # as this side sees them
    for zone in (LEFT, RIGHT):
        free = zone not in own and zone not in theirs
        if free and (own.isdisjoint((LEFT, RIGHT)) or extra_links(staying, card, side, zone)):
            zones.append(zone)
    return zones


def summon_zones(
    scope: Scope, card: Card, side: int, leaving: Collection[int] = (), taken: Collection[int] = ()
) -> list[int]:
    """Those of `monster_zones` to which this player may Summon or Set it."""
    zones = monster_zones(scope.duel, card, side, leaving, taken)
    for modifier in in_force(scope.duel, "closes_zones"):
        if modifier.you == scope.you and modifier.source.uid not in leaving:
            zones = [zone for zone in zones if not _closes(scope.duel, modifier, card, side, zone)]
    return zones


def _closes(duel: Duel, modifier: Modifier, card: Card, side: int, zone: int) -> bool:
    there = card._replace(place="monsters", controller=side, zone=zone)
    return Scope.of_modifier(duel, modifier).holds(modifier.node.args[0], there)


def extra_links(monsters: Sequence[Card], card: Card, side: int, zone: int) -> bool:
    """Whether the card, in this Extra Monster Zone, would complete a co-linked path from the other."""
    first = next((monster for monster in monsters if monster.zone >= LEFT and monster.controller == side), None)
    if first is None or not card.printed.arrows:
        return False
    import networkx as nx  # slow to import, and most rulings do without it

    links = [each for each in monsters if each.printed.arrows]
    links.append(card._replace(place="monsters", controller=side, zone=zone))
    paths: nx.Graph[int] = nx.Graph([(a.uid, b.uid) for a in links for b in links if co_linked(a, b)])
    return first.uid in paths and card.uid in paths and nx.has_path(paths, first.uid, card.uid)


def zone_refusal(duel: Duel, card: Card, side: int, zone: int, leaving: Collection[int] = ()) -> Refusal:
    """Why a monster cannot go to this zone, or with 0, to any."""
    for modifier in in_force(duel, "closes_zones"):
        for each in monster_zones(duel, card, side, leaving):
            if zone in (0, each) and _closes(duel, modifier, card, side, each):
                reason = prose("{source} keeps monsters from being Summoned or Set to {zone}")
                return refuse(duel, ("YGO-9.2", basis(modifier)), reason, source=modifier.source, zone=zone_words(each))
    staying = [monster for monster in duel.on_field(("monsters",)) if monster.uid not in leaving]
    if not zone:
        if needs_arrow(duel, card):
            locked_out = sum(monster.zone >= LEFT and monster.controller != side for monster in staying) == 2
            rules = ("YGO-10.5", "YGO-3.3", "YGO-10.10" if locked_out else "YGO-3.1")
            return refuse(duel, rules, "no_linked_zone", card=card, player=side)
        return refuse(duel, "YGO-3.1", "no_monster_zone", card=card, player=side)
    where = zone_words(zone)
    if holder := next((m for m in staying if square(m.controller, m.zone) == square(side, zone)), None):
        return refuse(duel, "YGO-3.3" if zone >= LEFT else "YGO-3.1", "zone_taken", zone=where, card=holder)
    if zone < LEFT:
        return refuse(duel, "YGO-10.5", "zone_not_pointed", card=card, zone=where)
    if card.place != "extra":
        return refuse(duel, "YGO-3.3", "zone_for_extra_deck", card=card)
    return refuse(duel, ("YGO-3.3", "YGO-10.10"), "second_extra_zone", card=card, player=side)


def spell_zones(duel: Duel, side: int, among: Sequence[int] = MAIN_ZONES) -> list[int]:
    filled = {card.zone for card in duel.pile(side, "spells")}
    for monster in duel.pile(side, "monsters"):
        if monster.guise and "trap" in monster.guise.kinds and under_master_rule_4(duel, "YGO-6.12"):
            # The file does not say where a Trap Monster of the starting board came from.
            filled.add(monster.was.zone if monster.was else min(set(MAIN_ZONES) - filled, default=0))
    return list(filterfalse(filled.__contains__, among))


def spell_zone_refusal(
    duel: Duel, card: Card, side: int, zone: int, among: Sequence[int] = MAIN_ZONES
) -> Refusal | None:
    free = spell_zones(duel, side, among)
    if zone in free or (free and not zone):
        return None
    blocked = ("YGO-6.12",) if duel.table.master_rule == 4 and any(m.guise for m in duel.pile(side, "monsters")) else ()
    if among == PENDULUM_ZONES and zone and zone not in among:
        return refuse(duel, ("YGO-3.4", "YGO-10.11"), "not_a_pendulum_zone", card=card, zone=zone_words(zone))
    if among == PENDULUM_ZONES and not free:
        return refuse(duel, ("YGO-3.4", "YGO-10.11", "YGO-3.2", *blocked), "no_pendulum_zone", card=card, player=side)
    kind = "spell_zone_unusable" if zone else "no_spell_zone"
    return refuse(duel, ("YGO-3.2", *blocked), kind, card=card, player=side, zone=zone_words(zone))
