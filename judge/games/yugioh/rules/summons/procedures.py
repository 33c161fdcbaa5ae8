"""What the turn player does without a chain: Special Summons by procedure, Set Spells and changes of position."""

from __future__ import annotations

from collections.abc import Sequence

from judge.engine.door import Option, Statement
from judge.games.yugioh.effects.model import Effect
from judge.games.yugioh.effects.scope import Scope, whereabouts
from judge.games.yugioh.rules.chain.costs import pay
from judge.games.yugioh.rules.chain.events import emit
from judge.games.yugioh.rules.chain.limits import over_limit, spend
from judge.games.yugioh.rules.chain.oaths import broken_oath, swear
from judge.games.yugioh.rules.chain.picks import materials_named
from judge.games.yugioh.rules.continuous.characteristics import kinds_of, known, level_of
from judge.games.yugioh.rules.continuous.modifiers import active_zone_of, applying, barred
from judge.games.yugioh.rules.movement import graveyard_lock, renewed, to_spell_zone
from judge.games.yugioh.rules.positions import position_refusal, reposition
from judge.games.yugioh.rules.summons.materials import (
    field_recipe,
    named_materials,
    pick_materials,
    recipe_refusal,
    summon_with,
)
from judge.games.yugioh.rules.summons.summon_rules import (
    announce,
    begin,
    conditions,
    counts_against_limit,
    crowd_refusal,
    needs_proper_summon,
    summon_by,
    summon_refusal,
)
from judge.games.yugioh.rules.unread_text import require_read
from judge.games.yugioh.rules.zones import (
    spell_zone_refusal,
    spell_zones,
    summon_zones,
    zone_number,
    zone_refusal,
    zone_words,
)
from judge.games.yugioh.state import Arrival, Card, Duel, Event, Modifier, Refusal
from judge.games.yugioh.terms import BATTLE_POSITIONS, Location, Position
from judge.games.yugioh.wording.messages import (
    NEVER,
    WRONG_MOMENT,
    mention,
    most_telling,
    refuse,
    shown,
    tell,
    tell_places,
)
from judge.ruling.phrases import Mention, prose, term


def procedure_scope(duel: Duel, player: int, card: Card, action: int, effect: Effect | None = None) -> Scope:
    scope = Scope(duel, player, card, effect, why="procedure")
    scope.action, scope.listed, scope.peeks = action, bool(action), True
    return scope


def main_phase_refusal(duel: Duel, player: int) -> Refusal | None:
    if player != duel.player:
        return refuse(duel, "YGO-2.4", "not_own_main_phase", WRONG_MOMENT, player=player, other=duel.player)
    if duel.phase not in ("main1", "main2"):
        return refuse(duel, "YGO-2.4", "not_main_phase", WRONG_MOMENT, phase=duel.phase.title())
    if duel.chain or duel.arrivals or duel.window is not None:
        return refuse(duel, "YGO-2.4", "not_open_state", WRONG_MOMENT)
    return None


def out_of_place(duel: Duel, card: Card, rule: str, place: Location) -> Refusal | None:
    if card.place == place:
        return None
    values = {"card": card, "place": whereabouts(card.place), "wanted": whereabouts(place)}
    return refuse(duel, rule, "out_of_place", WRONG_MOMENT, after=duel.narration.last_on(card.uid), **values)


def sets_as_spell(scope: Scope) -> bool:
    duel, card = scope.duel, scope.source
    if "monster" not in known(duel, card).printed.kinds:
        return True
    return bool(conditions(card, "set_as_spell")) and not (
        scope.stated("tributes") or scope.stated("position") == "defense"
    )


def spell_set_refusal(scope: Scope, card: Card, side: int) -> Refusal | None:
    duel, stated = scope.duel, scope.stated("zone")
    placed = renewed(card, "spells", "set")._replace(controller=side)
    if refusal := barred(duel, Event("set", placed, scope.cause()), card, "be Set"):
        return refusal
    if "field" in known(duel, card).printed.kinds or (card.place == "limbo" and card.zone):
        return None
    return spell_zone_refusal(duel, card, side, zone_number(stated) if stated else 0)


def _without(leave: Modifier, card: Card) -> Modifier:
    """A card that is Set again is no longer one that the earlier effect Set (Q&A 16020)."""
    bindings = (
        (name, tuple(each for each in value if each.uid != card.uid) if isinstance(value, tuple) else value)
        for name, value in leave.bindings
    )
    return leave._replace(bindings=tuple(bindings))


def set_spell(scope: Scope, card: Card, side: int) -> Card:
    duel, stated = scope.duel, scope.stated("zone")
    zone = 0
    if "field" not in card.printed.kinds:
        zone = card.zone if card.place == "limbo" else zone_number(stated) if stated else spell_zones(duel, side)[0]
    scope.spend("zone", str(zone))
    scope.spend("position", "set")
    placed = to_spell_zone(scope, card, side, zone, "set")
    if card.place == "limbo":  # Set again where it lies, it is the same card
        placed = duel.put(placed._replace(life=card.life, was=card.was))
        kept = (s for s in duel.lingering if s.bound != card.ref)  # as when a monster is turned face-down
        duel.linger(_without(s, card) if s.node.op == "usable_at_once" else s for s in kept)
    where = zone_words(zone) if zone else prose("the Field Zone")
    named = shown(card) if scope.why == "effect" and card.place != "hand" else placed
    rules = ("YGO-6.2", "YGO-3.2", *(["YGO-9.1"] if "monster" in card.printed.kinds else []))
    duel.narration.touched[card.uid] = step = tell(duel, rules, "sets", player=side, card=named, zone=where)
    tell_places(duel, step, [placed])
    emit(duel, [Event("set", placed, scope.cause(), step=step)])
    return placed


def manual_refusal(scope: Scope, flipping: bool) -> Refusal | None:
    """Why a monster cannot be Flip Summoned, or have its position changed by hand."""
    duel, card = scope.duel, scope.source
    if refusal := out_of_place(duel, card, "YGO-4.6", "monsters"):
        return refusal
    if flipping and not card.face_down:
        return refuse(duel, ("YGO-4.8", "YGO-4.6"), "not_face_down", card=card)
    position: Position = "defense" if card.position == "attack" else "attack"
    if scope.stated("position") not in (None, position):
        return refuse(duel, "YGO-4.8" if flipping else "YGO-4.6", "manual_position", card=card)
    if refusal := position_refusal(scope, card, position):
        return refusal
    after = duel.narration.last_on(card.uid)
    if card.turn == duel.turn or card.attacks:
        return refuse(duel, "YGO-4.7", "has_attacked" if card.attacks else "arrived_this_turn", after=after, card=card)
    if "repositioned" in card.marks:
        return refuse(duel, "YGO-4.6", "already_repositioned", after=after, card=card)
    return summon_refusal(scope, card, scope.you, position, summon_by(scope, card, "flip")) if flipping else None


def change_by_hand(scope: Scope, flipping: bool) -> None:
    duel = scope.duel
    scope.spend("position", scope.stated("position"))
    card = duel.put(scope.source.marked("repositioned"))
    if flipping:
        arrival = Arrival(card, scope.you, card.zone, "attack", summon_by(scope, card, "flip"))
        begin(scope, announce(scope, [arrival], ("YGO-4.8", "YGO-4.6", "YGO-4.7")))
    else:
        reposition(scope, [(card, "defense" if card.position == "attack" else "attack")], ("YGO-4.6", "YGO-4.7"))


def special_ways(scope: Scope) -> list[Effect | str] | Refusal:
    """The procedures by which the card can now be Special Summoned: its own, or a method of the rulebook."""
    duel, card = scope.duel, known(scope.duel, scope.source)
    ways: list[Effect | str] = [
        e
        for e in card.definition.own
        if e.kind == "procedure" and active_zone_of(card) in e.active_zones and not e.unread
    ]
    if card.place == "extra" and card.face_down:
        ways = [*(method for method in ("synchro", "xyz", "link") if method in card.printed.kinds), *ways]
    if paid := scope.given("materials", "tributes", "cost").words:
        ways = [way for way in ways if isinstance(way, str) or way.cost or _takes_materials(way)] or ways
    refusals = [_way_refusal(scope, way) or _needless_payment(scope, way, paid) for way in ways]
    if legal := [way for way, refusal in zip(ways, refusals, strict=True) if not refusal]:
        return legal
    require_read(card, "procedure")
    if refusals:
        return most_telling(filter(None, refusals))
    rules = [
        "YGO-10.1",
        *(rule for kind, rule in (("fusion", "YGO-10.17"), ("ritual", "YGO-10.19")) if kind in card.printed.kinds),
        *(["YGO-10.3"] if conditions(card, "must_be", "must_first") else []),
    ]
    return refuse(duel, tuple(rules), "no_procedure", WRONG_MOMENT, card=shown(card), place=whereabouts(card.place))


def _takes_materials(way: Effect) -> bool:
    return way.do is not None and any(node.op != "special_summon" and node.word.moves for node in way.do.walk())


def _needless_payment(scope: Scope, way: Effect | str, paid: Sequence[str]) -> Refusal | None:
    if not paid or isinstance(way, str) or way.cost or _takes_materials(way):
        return None
    return refuse(
        scope.duel,
        "YGO-10.1",
        "procedure_is_free",
        card=shown(scope.source),
        cards=[Mention(str(word)) for word in paid],
    )


def _way_refusal(scope: Scope, way: Effect | str) -> Refusal | None:
    duel, card = scope.duel, scope.source
    if isinstance(way, str):
        recipe, given = field_recipe(scope, way), materials_named(scope)
        if not given.words:
            return recipe_refusal(scope, recipe, card)
        return named if isinstance(named := named_materials(scope, recipe, card, given), Refusal) else None
    own = procedure_scope(duel, scope.you, card, scope.action, way)
    if (refusal := over_limit(duel, scope.you, card, way)) and not _all_negated(duel, scope.you, card):
        return refusal.citing("YGO-10.4")
    # From the GY, a procedure is one of the card's effects, unless it is the card's only way to be Summoned.
    if card.place == "gy" and not needs_proper_summon(card) and (lock := graveyard_lock(duel, card)):
        return lock
    if not own.but(peeks=False).holds(way.provided):
        by_name = way.provided and any(node.op in ("archetype", "named") for node in way.provided.walk())
        rules = ("YGO-10.1", "YGO-9.5", *(["YGO-9.3"] if by_name else []))
        return refuse(duel, rules, "condition_unmet", card=shown(card), needs=way.provided)
    return broken_oath(own, way) or own.obstacle(way.cost) or own.but(unpaid=bool(way.cost)).obstacle(way.do)


def _all_negated(duel: Duel, player: int, card: Card) -> bool:
    """Whether this turn's Summons of that name by procedure were all negated, and so do not count."""
    attempts = [
        event
        for event in duel.history
        if event.kind == "summoned" and event.cause.player == player and event.card
        if event.card.definition.name == card.definition.name
        and {"special", "procedure"} <= (event.card.summon.methods or set())
    ]
    return bool(attempts) and all(event.negated and not counts_against_limit(duel, event) for event in attempts)


def special_summon(scope: Scope, ways: list[Effect | str]) -> None:
    duel, card = scope.duel, scope.source
    if len(ways) > 1 and not scope.given("materials", "tributes", "cost").words:
        ways = [way for way in ways if not (isinstance(way, str) or way.cost)] or ways
    options = [
        Option(way, term(way) if isinstance(way, str) else prose("its procedure {number}", number=-way.number))
        for way in ways
    ]
    way = duel.door.pick(
        prose("how {card} is Summoned", card=mention(card)), options, Statement(scope.action, ""), "YGO-10.1"
    )
    if isinstance(way, str):
        recipe = field_recipe(scope, way)
        summon_with(scope, recipe, card, pick_materials(scope, recipe, card))
        return
    own = procedure_scope(duel, scope.you, card, scope.action, way)
    spend(duel, scope.you, card, way)
    pay(own, way.cost)
    duel.narration.cause = duel.door.last if way.cost else duel.narration.cause
    own.source = duel.cards[card.uid]
    own.perform(way.do)
    swear(own, way, "oath")


def scale_of(duel: Duel, card: Card) -> int:
    changed = applying(duel, card, "scale_becomes")
    return int(changed[-1].node.args[0] if changed else card.printed.scale or 0)


def pendulum_refusal(scope: Scope, card: Card) -> Refusal | None:
    """Why this monster cannot be among those Pendulum Summoned."""
    duel = scope.duel
    scales = sorted(scale_of(duel, c) for c in duel.pile(scope.you, "spells") if "scale" in c.marks)
    if len(scales) < 2:
        return refuse(duel, ("YGO-10.12", "YGO-3.4"), "no_scales", NEVER, player=scope.you)
    if ("pendulum", scope.you) in duel.used:
        return refuse(duel, "YGO-10.12", "pendulum_summon_spent", NEVER, player=scope.you)
    if card.place != "hand" and (card.place, card.position) != ("extra", "face-up"):
        return refuse(duel, "YGO-10.12", "not_for_pendulum", WRONG_MOMENT, card=card)
    if "monster" not in kinds_of(duel, known(duel, card)) or not scales[0] < (level_of(duel, card) or 0) < scales[1]:
        return refuse(duel, "YGO-10.12", "outside_scales", card=shown(card), low=scales[0], high=scales[1])
    return summon_refusal(scope, card, scope.you, "attack", summon_by(scope, card, "special", "pendulum"))


def pendulum_summon(scope: Scope, entries: Sequence[tuple[Card, str | None, str | None]]) -> Refusal | None:
    """Each entry is a card, with its stated zone and position. Those with the fewest zones open take theirs first."""
    duel, zones = scope.duel, dict[int, int]()
    if refusal := crowd_refusal(duel, len(entries)):
        return refusal
    for card, stated, _ in sorted(entries, key=lambda entry: (not entry[1], entry[0].place != "extra")):
        free = summon_zones(scope, card, scope.you, taken=list(zones.values()))
        if card.place == "extra" and not stated and len(entries) > 1 and _crowded_out(duel, scope.you, entries):
            free.reverse()
        zone = zone_number(stated) if stated else free[0] if free else 0
        if zone not in free:
            return zone_refusal(duel, card, scope.you, 0 if zone in zones.values() else zone).citing("YGO-10.12")
        zones[card.uid] = zone
    if any(position == "set" for _, _, position in entries):
        return refuse(
            duel, "YGO-10.1", "wrong_position", card=prose("a monster"), position="face-down Defense Position"
        )
    duel.used += (("pendulum", scope.you),)
    arrivals = [
        Arrival(
            card,
            scope.you,
            zones[card.uid],
            BATTLE_POSITIONS[position or "attack"],
            summon_by(scope, card, "special", "pendulum"),
        )
        for card, _, position in entries
    ]
    begin(scope, announce(scope, arrivals, "YGO-10.12"))
    return None


def _crowded_out(duel: Duel, side: int, entries: Sequence[tuple[Card, str | None, str | None]]) -> bool:
    """Whether the Main Monster Zones cannot hold them all."""
    return len(entries) + sum(monster.zone <= 5 for monster in duel.pile(side, "monsters")) > 5
