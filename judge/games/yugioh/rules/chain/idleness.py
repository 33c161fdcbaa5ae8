"""Whether a modifier would change nothing, so that the effect which gives it cannot be activated."""

from __future__ import annotations

from collections.abc import Sequence

from judge.games.yugioh.effects.model import spread
from judge.games.yugioh.effects.nodes import Node, kept_node
from judge.games.yugioh.effects.scope import NotYet, Scope
from judge.games.yugioh.rules.continuous.characteristics import (
    STAT_WORDS,
    attributes_of,
    kinds_of,
    level_of,
    stat_of,
    type_of,
)
from judge.games.yugioh.rules.continuous.modifiers import any_law, applying
from judge.games.yugioh.rules.life import PASSING_ON
from judge.games.yugioh.rules.turn.phases import battle_refusal
from judge.games.yugioh.rules.unread_text import doubt_topic
from judge.games.yugioh.state import Card, Duel

_ATTACKS = ("attacks_directly", "attacks_per_turn", "attacks_on_monsters", "attacks_each_monster")
# The words of an immunity that leaves out no sort of card.
_ANY_EFFECT = frozenset({"unaffected", "and", "or", "not", "by_effect", "by_card", "card", "this", "it", "target"})
_SWITCHED = {"atk_becomes": "defense", "def_becomes": "atk"}
_UNSTACKED = ("extra_normal_summon", "indestructible", "double_damage")  # Q&A 14162, 21650


def is_idle_on(scope: Scope, modifier: Node, card: Card) -> bool:
    duel, op, args = scope.duel, modifier.op, modifier.args
    if op == "cannot" and args[0].op == "activated":  # Q&A 22322
        return any(other.node == modifier and other.bound == card.ref for other in duel.lingering)
    if card.face_down or not card.definition.known:
        return False
    try:
        if op == "level_becomes":
            return level_of(duel, card) == scope.number(args[0], card)
        if op in _SWITCHED and args[0] == kept_node(_SWITCHED[op]):
            return False  # even equal values are switched (Q&A 13224)
        for stat, words in STAT_WORDS.items():
            if op == words[1]:  # it does something if it takes the place of other changes (Q&A 16, 14850)
                return stat_of(duel, card, stat) == scope.number(args[0], card) and not applying(duel, card, *words)
        if op in ("gains_atk", "gains_def"):
            return scope.number(args[0], card) == 0
    except NotYet:
        return False
    if op == "gains_level":
        return level_of(duel, card) == 1 and lacks_levels(duel, modifier, card)
    if op == "attribute_becomes":
        return attributes_of(duel, card) == {args[0]}
    if op == "type_becomes":
        return bool(type_of(duel, card) == args[0])
    if op == "is_tuner":
        return "tuner" in kinds_of(duel, card)
    if op == "unaffected" and card.ref == scope.source.ref:  # Q&A 16112
        return any(_ANY_EFFECT.issuperset(n.op for n in s.node.walk()) for s in applying(duel, card, op))
    single = op in (*_ATTACKS, "piercing", "double_damage", "inflicts_double")  # Q&A 8634
    single = single or (op == "once" and _permits_attacks(args[1]))
    if single and any(other.node == modifier for other in applying(duel, card, op)):
        return True
    doubt_topic(duel, "battle", [card] if single else [])
    return False


def lacks_levels(duel: Duel, modifier: Node, card: Card) -> bool:
    """Whether it would take the Level below 1 (Q&A 12944, 22100, 22200)."""
    change = modifier.args[0] if modifier.op == "gains_level" else None
    return isinstance(change, int) and change < 0 and 0 < (level_of(duel, card) or 0) <= -change


def _serves_battle(modifier: Node) -> bool:
    if modifier.op == "whenever":
        return Node("reaches", "damage_start") in modifier.args[0].conjuncts()
    doubles = modifier.op in ("double_damage", "inflicts_double") and modifier.uses("by_battle")
    return doubles or modifier.op in (*_ATTACKS, "piercing")


def comes_too_late(duel: Duel, duration: str, modifiers: Sequence[Node]) -> bool:
    """Whether they serve only this turn's battles, and there will be none (Q&A 16582, 20422, 20660)."""
    singles = [node for modifier in modifiers for node, _ in spread(modifier)]
    if duration not in ("turn", "battle_phase") or not singles or not all(map(_serves_battle, singles)):
        return False
    return duel.phase in ("main2", "end") or (duel.phase != "battle" and battle_refusal(duel) is not None)


def _permits_attacks(action: Node) -> bool:
    return action.op == "give" and all(modifier.op in _ATTACKS for modifier in action.args[2:])


def _is_unharmed(duel: Duel, player: int) -> bool:
    """Whether the damage calculation that is under way can give the player no damage (Q&A 22610)."""
    attack = duel.attack if duel.timing == "calculation" else None
    attacker, target = (duel.live(attack.attacker), duel.live(attack.target)) if attack else (None, None)
    if not (attacker and target) or attacker.position != "attack" or any_law(duel, *PASSING_ON):
        return False
    defending = target.position != "attack"
    lead = (stat_of(duel, attacker, "atk") or 0) - (stat_of(duel, target, "defense" if defending else "atk") or 0)
    if attacker.controller == player:
        return lead >= 0
    return lead <= 0 or (defending and not applying(duel, attacker, "piercing"))


def is_idle(scope: Scope, modifier: Node, duration: str) -> bool:
    """For one that is put in force for a player: it permits what they already may do, or no longer can."""
    duel = scope.duel
    if modifier.op == "no_next_damage" and modifier.uses("by_battle") and not modifier.uses("by_effect"):
        return duration == "turn" and duel.phase in ("main2", "end")
    if comes_too_late(duel, duration, [modifier]):
        return True
    if modifier.op == "extra_normal_summon" and duration == "turn" and ("extra normal", scope.you) in duel.used:
        return True  # a player has only one such Summon in a turn (Q&A 12842)
    if duration == "damage_step" and modifier == Node(
        "no_damage", Node("and", Node("takes_damage", "you"), Node("by_battle"))
    ):
        return _is_unharmed(duel, scope.you)
    for node, affects in spread(modifier):
        if node.op not in (*_ATTACKS, *_UNSTACKED) or duration != "turn":
            return False
        mutual = node.op == "double_damage" and Node("takes_damage", "each") in node.walk()
        again = any((s.node, s.affects) == (node, affects) and (mutual or s.you == scope.you) for s in duel.lingering)
        if not again:
            return False
    return True
