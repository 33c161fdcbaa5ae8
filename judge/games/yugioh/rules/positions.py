"""Battle positions, turning cards over, and changes of control."""

from __future__ import annotations

from judge.engine.stops import Rules, rule_ids
from judge.games.yugioh.effects.nodes import Node
from judge.games.yugioh.effects.scope import Scope
from judge.games.yugioh.rules.chain.events import emit
from judge.games.yugioh.rules.continuous.modifiers import barred, meeting, prohibition
from judge.games.yugioh.rules.editions import under_master_rule_4
from judge.games.yugioh.rules.movement import DESTROY, SEND, by_rule, move, tell_not_leaving, to_spell_zone
from judge.games.yugioh.rules.zones import monster_zones, spell_zones
from judge.games.yugioh.state import Card, Duel, Event, Modifier, Refusal
from judge.games.yugioh.terms import Position
from judge.games.yugioh.wording.messages import refuse, shown, tell

POSITION_NAMES = {"attack": "Attack Position", "defense": "Defense Position", "set": "face-down Defense Position"}
BY_MANNER: dict[str, Position] = {
    "in_attack": "attack",
    "in_defense": "defense",
    "in_face_up_defense": "defense",
    "face_down": "set",
}
# A face-down card is still the one whose control was taken, or that must be returned.
_SURVIVES_FLIP = ("control_returns",)


def pose_refusal(duel: Duel, card: Card, position: Position) -> Refusal | None:
    """Why such a monster can never be in this position."""
    kinds = card.printed.kinds
    if "link" in kinds and position != "attack":
        return refuse(duel, "YGO-10.8", "link_position", card=card)
    if "token" in kinds and position == "set":
        return refuse(duel, "YGO-10.20", "token_face_down", card=card)
    return None


def position_refusal(scope: Scope, card: Card, position: Position) -> Refusal | None:
    duel = scope.duel
    if card.place != "monsters" or card.position == position:
        return refuse(duel, "YGO-9.6", "already_in_position", card=card, position=POSITION_NAMES[position])
    event = Event("position", card._replace(position=position), scope.cause(), detail=card.position)
    refusal = pose_refusal(duel, card, position) or barred(duel, event, card, "change its battle position")
    return refusal or (setting_refusal(scope, card) if position == "set" else None)


def setting_refusal(scope: Scope, card: Card) -> Refusal | None:
    """Turning or Summoning a monster face-down Sets it, for a ban on all Setting but not for one on Normal Sets."""
    event = Event("set", card._replace(position="set"), scope.cause())
    for ban in meeting(scope.duel, event, card, "cannot"):
        if not (ban.affects or ban.bound or any(map(ban.node.uses, ("monster", "summoned")))):
            return prohibition(scope.duel, ban, card, "be Set", "YGO-9.2", event.cause)
    return None


def turn_face_up(duel: Duel, card: Card, position: Position) -> Card:
    return duel.put(card._replace(position=position, stamp=duel.tick()))


def reposition(scope: Scope, cards: list[tuple[Card, Position]], rules: Rules) -> list[Card]:
    """Change the positions of monsters, all at once."""
    duel, events, changed = scope.duel, [], []
    for card, position in cards:
        cited = (*rule_ids(rules), "YGO-4.9") if position == "set" else rules
        step = tell(
            duel,
            cited,
            "repositioned",
            card=shown(card),
            position=POSITION_NAMES[position],
            decisive=scope.why == "effect",
        )
        if position == "set" and card.guise and "trap" in card.guise.kinds:
            back_to_spell_zone(scope, card, "set")
            continue
        if position == "set":
            tell_not_leaving(duel, card, step)
            now = turn_face_down(duel, card)
        else:
            now = turn_face_up(duel, card, position) if card.face_down else duel.put(card._replace(position=position))
        duel.narration.touched[card.uid] = step
        changed.append(now)
        events.append(Event("position", now, scope.cause(), detail=card.position, step=step))
        if card.face_down:
            events.append(Event("flipped", now, scope.cause(), step=step))
    emit(duel, events)
    return changed


def back_to_spell_zone(scope: Scope, card: Card, position: Position) -> None:
    duel = scope.duel
    kept = [card.was.zone] if card.was and card.was.place == "spells" and under_master_rule_4(duel, "YGO-6.12") else []
    if zones := kept or spell_zones(duel, card.controller):
        placed = to_spell_zone(scope, card, card.controller, zones[0], position)
        kind = "trap_monster_set" if position == "set" else "trap_monster_negated"
        duel.narration.touched[card.uid] = tell(duel, "YGO-6.12", kind, card=shown(placed))
    else:
        move(by_rule(duel, card), [card], SEND, tell(duel, "YGO-6.12", "trap_monster_lost", card=card))


def _is_own_oath(modifier: Modifier, card: Card) -> bool:
    """Whether it is what the card itself cannot do in the turn in which it used an effect."""
    own = modifier.tag.startswith("oath") and modifier.source.ref == card.ref
    return own and any(test.op == "this" for test in modifier.node.args[0].conjuncts())


def _is_on_its_battles(modifier: Modifier, card: Card) -> bool:
    """Whether it changes the damage from this one monster's battles, and so was applied to it (Q&A 21014)."""
    test = modifier.node.args[0] if modifier.node.args and not modifier.bound else None
    if not (isinstance(test, Node) and test.events == {"damage"} and test.uses("by_battle")):
        return False
    known = dict(modifier.bindings) | dict.fromkeys(("this", "this_as_it_lies"), (modifier.source,))
    meant = (known.get(node.op) for node in test.walk() if node.op in ("this", "this_as_it_lies", "target", "them"))
    return any(isinstance(cards, tuple) and [each.ref for each in cards] == [card.ref] for cards in meant)


def turn_face_down(duel: Duel, card: Card) -> Card:
    duel.linger(s for s in duel.lingering if s.bound != card.ref or s.node.op in _SURVIVES_FLIP)
    duel.linger(s for s in duel.lingering if not _is_own_oath(s, card))
    duel.linger(s for s in duel.lingering if not _is_on_its_battles(s, card))
    for other in duel.on_field():
        if other.host == card.ref:
            duel.put(other._replace(host=None))
    card = card._replace(position="set", counters=(), used=(), gained=(), host=None)
    return duel.put(card.unmarked("resummoned", "perhaps_resummoned").marked("was_set"))


def control_refusal(scope: Scope, card: Card, side: int, freed: bool = False) -> Refusal | None:
    duel = scope.duel
    if card.place != "monsters" or card.controller == side:
        return refuse(duel, "YGO-9.6", "already_controlled", card=card, player=side)
    if scope.checking and not freed and not monster_zones(duel, card, side):
        return refuse(duel, "YGO-3.9", "no_monster_zone", card=card, player=side)
    return barred(duel, Event("control", card._replace(controller=side), scope.cause()), card, "change control")


def hand_over(scope: Scope, cards: list[Card], kind: str = "takes_control") -> list[Card]:
    """Give each monster to the other player, at once. One that finds no zone is destroyed."""
    duel, leaving, stamp = scope.duel, [card.uid for card in cards], scope.duel.tick()
    taken, events = [], []
    for card in cards:
        side = 1 - card.controller
        zones = monster_zones(duel, card, side, leaving)
        zones = [zone for zone in zones if scope.holds(scope.landing, card._replace(controller=side, zone=zone))]
        leaving.remove(card.uid)
        if not zones:
            move(by_rule(duel, card), [card], DESTROY, tell(duel, "YGO-3.9", "no_zone_to_take", card=card, player=side))
            continue
        wanted = scope.stated("zone")
        zone = int(wanted) if wanted and wanted.isdigit() and int(wanted) in zones else zones[0]
        scope.spend("zone", str(zone))
        now = duel.relocate(card._replace(controller=side, zone=zone, stamp=stamp))
        duel.narration.touched[card.uid] = step = tell(
            duel,
            ("YGO-3.9", "YGO-2.3") if kind == "control_returns" else "YGO-3.9",
            kind,
            card=now,
            player=side,
            decisive=True,
        )
        tell_not_leaving(duel, now, step)
        _end_with_control(duel, now)
        taken.append(now)
        events.append(Event("control", now, scope.cause(), card, step=step))
    emit(duel, events)
    return taken


def _end_with_control(duel: Duel, card: Card) -> None:
    """What applied "while you control it" does not come back with the monster (Q&A 22726)."""
    for tie in [s for s in duel.lingering if s.node.op == "while_controlled" and s.bound == card.ref]:
        duel.linger(s for s in duel.lingering if (s.bound, s.stamp) != (tie.bound, tie.stamp))
        tell(duel, "YGO-9.26", "effect_ends", [duel.door.last], card=shown(tie.source))
