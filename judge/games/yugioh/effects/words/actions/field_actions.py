"""Actions on cards that stay on the field: their values, positions and control."""

from __future__ import annotations

from collections.abc import Sequence
from functools import partial
from typing import Any

from judge.games.yugioh.effects.actions import (
    NO_MOVE,
    NOTHING,
    THEM,
    Movement,
    action_word,
    always,
    those,
)
from judge.games.yugioh.effects.nodes import (
    WORDS,
    Cards,
    Change,
    Duration,
    Manner,
    Node,
    Number,
    Test,
    kept_node,
)
from judge.games.yugioh.effects.scope import Scope
from judge.games.yugioh.effects.words.actions.card_actions import able
from judge.games.yugioh.rules import movement, positions
from judge.games.yugioh.rules.chain.events import notice_as_arrived
from judge.games.yugioh.rules.chain.forecast import is_main_part, is_on_chain
from judge.games.yugioh.rules.chain.idleness import comes_too_late, is_idle, is_idle_on, lacks_levels
from judge.games.yugioh.rules.chain.picks import lacking, select
from judge.games.yugioh.rules.continuous import lingering
from judge.games.yugioh.rules.continuous.characteristics import (
    is_plain_gemini,
    kinds_of,
    known,
    name_of,
    stat_of,
)
from judge.games.yugioh.rules.continuous.modifiers import applying, negation
from judge.games.yugioh.rules.continuous.survey import note_values, reach_rules, value_shifts
from judge.games.yugioh.rules.zones import monster_zones
from judge.games.yugioh.state import Card, Refusal
from judge.games.yugioh.terms import FIELD, Position
from judge.games.yugioh.wording.descriptions import Description
from judge.games.yugioh.wording.messages import mention, phrase, refuse, shown, tell
from judge.games.yugioh.wording.terms import choice_words
from judge.ruling.phrases import Mention, Phrase, prose, term

_TARGET = ("target", "that_target")
_FURTHER_ATTACKS = ("attacks_per_turn", "attacks_on_monsters", "attacks_each_monster")
_STAT_RULES = {"gains": "YGO-9.32", "becomes": "YGO-9.33", "original": "YGO-9.35"}


_EVEN_FACE_DOWN = frozenset(
    {
        "cannot",
        "once",
        "banished_on_leaving",
        "to_bottom_on_leaving",
        "indestructible",
        "spared_once",
        "double_damage",
        "inflicts_double",
    }
)


def _holds_face_down(scope: Scope, modifier: Node, card: Card) -> bool:
    lost = card.uid in (scope.lost or ()) and _needs_face_up(scope, modifier)
    return modifier.op in _EVEN_FACE_DOWN and not lost


def _needs_face_up(scope: Scope, modifier: Node) -> bool:
    """A ban on activations, or a lasting one on attacks, misses a target turned face-down (Q&As 19466, 22770)."""
    if modifier.op == "cannot" and "attack" in modifier.args[0].events and scope.effect and scope.effect.do:
        gifts = (node.args for node in scope.effect.do.walk() if node.op == "give")
        return any(args[1] == "lasting" and modifier in args for args in gifts)
    return modifier == Node("cannot", Node("activated"))


def _give_refusal(scope: Scope, modifiers: Sequence[Node], card: Card) -> Refusal | None:
    duel = scope.duel
    if card.place in FIELD and card.face_down and not _apply_face_down(scope, modifiers, card):
        negates = any(node.op == "negated" for node in modifiers)
        return refuse(duel, ("YGO-4.9", "YGO-9.22") if negates else "YGO-4.9", "is_face_down", card=card)
    if any(node.op == "attacks_in_a_row" and not _may_follow_up(scope, node, card) for node in modifiers):
        return refuse(duel, ("YGO-9.6", "YGO-5.2"), "no_attack_to_follow", card=card)
    if refusal := _lacks_value(scope, {node.op for node in modifiers}, card):
        return refusal
    if not scope.checking and any(_has_no_model(scope, node) for node in modifiers):
        return refuse(duel, "YGO-9.37", prose("there is no monster left to take the value from"))
    if (is_main_part(scope, "give") or _only_permits(scope, modifiers, card)) and all(
        is_idle_on(scope, node, card) for node in modifiers
    ):
        return refuse(duel, ("YGO-9.47", "YGO-9.6"), "unchanged_by", source=shown(scope.source), card=card)
    if [node.op for node in modifiers] == ["gains_atk"] and _leads(scope, modifiers[0]):
        change = modifiers[0].args[0]
        if isinstance(change, int) and change < 0 and stat_of(duel, card, "atk") == 0:
            return refuse(duel, ("YGO-9.47", "YGO-9.32"), "unchanged_by", source=shown(scope.source), card=card)
    if len(modifiers) == 1 and _leads(scope, modifiers[0]) and lacks_levels(duel, modifiers[0], card):
        return refuse(duel, "YGO-9.6", prose("the Level of {card} cannot be reduced by that much"), card=card)
    if scope.checking and _is_spent_on(scope, modifiers, card):
        return refuse(duel, ("YGO-9.47", "YGO-9.6"), "unchanged_by", source=shown(scope.source), card=card)
    only_negates = all(node.op == "negated" for node in modifiers) and not (scope.checking and _also_alters(scope))
    plain = ("effect" not in card.printed.kinds and not card.guise) or _surely_plain(card)
    if scope.checking and only_negates and plain and "monster" in kinds_of(duel, known(duel, card)):
        return refuse(duel, ("YGO-9.6", "YGO-9.3"), "no_effects", card=card)
    # A monster that this very effect has Summoned is negated as it comes, whatever else negates it.
    if only_negates and not scope.bindings.get("summon") and negation(duel, card):
        return refuse(duel, "YGO-9.6", "already_negated", card=card)
    return None


def _apply_face_down(scope: Scope, modifiers: Sequence[Node], card: Card) -> bool:
    """The effect's own monster, or its target, gains some things even so (Q&As 14694, 15698, 19562, 19636)."""
    meant = is_on_chain(scope) and any(each.ref == card.ref for each in (scope.source, *scope.targets))
    ways = (*_FURTHER_ATTACKS, "piercing", "indestructible_once") if meant else ()
    return all(_holds_face_down(scope, node, card) or node.op in ways for node in modifiers)


def _has_no_model(scope: Scope, modifier: Node) -> bool:
    """Whether a value is to become the total of a group, and that group is empty (Q&A 20696)."""
    amount = modifier.args[0] if modifier.op in ("atk_becomes", "def_becomes") else None
    group = amount.args[0] if isinstance(amount, Node) and amount.op == "of" else None
    return group is not None and group.is_general and not scope.find(group)


def _only_permits(scope: Scope, modifiers: Sequence[Node], card: Card) -> bool:
    """Whether a way to attack is all that an effect being activated has for this monster (Q&A 13522, 15700)."""
    do = scope.effect and scope.effect.do
    permits = [node.op for node in modifiers] in (["piercing"], ["attacks_directly"])
    if not (do and scope.checking and scope.lost is None and permits):
        return False
    if scope.this.host == card.ref:
        return sum(node.op == "its_monster" for node in do.walk()) == 1
    aims = [node for node in do.walk() if node.op in _TARGET]
    return len(aims) == 1 and any(target.ref == card.ref for target in scope.targets)


def _is_spent_on(scope: Scope, modifiers: Sequence[Node], card: Card) -> bool:
    """Whether the effect makes the ATK 0 and negates, and the card has neither left to lose."""
    do = scope.effect and scope.effect.do
    zeroes = kept_node("atk_becomes", 0) in modifiers and do is not None and do.uses("negated")
    if not zeroes or stat_of(scope.duel, card, "atk") != 0:
        return False
    plain = not ("effect" in card.printed.kinds or card.guise or card.gained) or _surely_plain(card)  # Q&A 20262
    return plain or negation(scope.duel, card) is not None


def _may_follow_up(scope: Scope, modifier: Node, card: Card) -> bool:
    """Not if it has its next attack anyway (Q&A 19182)."""
    duel, attack = scope.duel, scope.duel.attack
    allowances = applying(duel, card, "attacks_per_turn")
    if any(card.attacks < Scope.of_modifier(duel, s).number(s.node.args[0], card) for s in allowances):
        return False
    return attack is not None and attack.attacker == card.ref and card.attacks < scope.number(modifier.args[0], card)


def _surely_plain(card: Card) -> bool:
    return is_plain_gemini(card) and "perhaps_resummoned" not in card.marks


def _lacks_value(scope: Scope, ops: set[str], card: Card) -> Refusal | None:
    """The modifiers change only a Level, or only DEF, and the monster has none."""
    kinds = card.printed.kinds
    if ops <= {"gains_level", "level_becomes"} and kinds & {"xyz", "link"}:
        return refuse(
            scope.duel, "YGO-10.14" if "xyz" in kinds else "YGO-10.8", "no_such_value", card=card, value="Level"
        )
    if ops <= {"gains_def", "def_becomes"} and "link" in kinds:
        return refuse(scope.duel, "YGO-10.8", "no_such_value", card=card, value="DEF")
    return None


def _also_alters(scope: Scope) -> bool:
    """Whether the effect does something else to the opponent or its target, which does not depend on negating it."""
    do = scope.effect and not scope.effect.target and scope.effect.do
    if (
        do
        and do.op == "also"
        and any(part.op == "impose" and Node("by", "opponent") in part.walk() for part in do.args)
    ):
        return True
    parts = scope.effect.do.walk() if scope.effect and scope.effect.target and scope.effect.do else ()
    gifts = (part for node in parts if node.op == "also" for part in node.args if part.op == "give")
    return any(
        any(node.op in _TARGET for node in gift.args[0].walk())
        and any(modifier.op != "negated" for modifier in gift.args[2:])
        for gift in gifts
    )


def _can_give(scope: Scope, cards: Node, duration: str, *modifiers: Node) -> Refusal | None:
    if is_main_part(scope, "give") and comes_too_late(scope.duel, duration, modifiers):
        return refuse(scope.duel, ("YGO-9.47", "YGO-9.6"), "changes_nothing", source=shown(scope.source))
    aimed = scope.targets if cards.op in _TARGET else scope.find(cards) if cards.op == "its_monster" else ()
    unmoved = scope.earlier == frozenset() or cards.op == "its_monster"
    if unmoved and any(_only_permits(scope, modifiers, card) for card in aimed):
        scope = scope.but(earlier=None, link=None)  # a later part, but the only one for which there is a target
    return lacking(scope, cards, "apply its effect to", partial(_give_refusal, scope, modifiers))


@action_word("{0}, {1}: {rest}", can=_can_give, yields=THEM, moves=NO_MOVE)
def give(scope: Scope, cards: Cards, duration: Duration, *modifiers: Change) -> Sequence[Card]:
    """Apply modifiers to particular cards, for as long as they stay. Their numbers are fixed now."""
    rider = _comes_with_summon(scope, cards, modifiers)
    scope = scope.but(applied=True) if rider or _only_watches(modifiers) else scope
    found = able(scope, cards, "apply its effect to", partial(_give_refusal, scope, modifiers))
    if not rider and [node.op for node in modifiers] == ["level_becomes"] and _leads(scope, modifiers[0]):
        found = [card for card in found if not is_idle_on(scope, modifiers[0], card)]
    numbers = all("number" in node.word.flags or node.op == "attribute_becomes" for node in modifiers)  # Q&A 13594
    as_spell = scope.agent.place == "spells" and "monster" in scope.agent.printed.kinds  # Q&A 22932
    summoned_itself = {card.uid for card in scope.bindings.cards("summon")} == {scope.source.uid}
    fixes = any(node.op in ("atk_becomes", "def_becomes") for node in modifiers)  # with a Summon, it stays (Q&A 15338)
    arrived = summoned_itself and not (scope.agent.guise or as_spell or fixes)
    halves = any(part.op == "half" for node in modifiers for part in node.walk())
    for card in found:
        on_itself = kept_node("this") in cards.conjuncts() and scope.agent.place == "monsters"
        own = numbers and (on_itself or (arrived and card.uid == scope.source.uid))
        scales = all(node.op == "scale_becomes" for node in modifiers)
        own |= scales and kept_node("this") in cards.conjuncts()  # Q&A 13438, 18544
        added = lingering.leave(scope, duration, modifiers, card, "rider" if rider else "own" if own else "")
        _tell_given(scope, card, duration, [modifier.node for modifier in added], halves)
    if any("level" in node.op for node in modifiers):
        summoned = {card.ref for card in scope.bindings.cards("summon")}
        notice_as_arrived(scope.duel, [card for card in found if card.ref in summoned])
    return found


def _leads(scope: Scope, modifier: Node) -> bool:
    """Whether the rest of the effect depends on this change being made."""
    do = scope.effect and scope.effect.do
    return do is not None and do.op in ("if_you_do", "then") and modifier in do.args[0].args


def _only_watches(modifiers: Sequence[Node]) -> bool:
    """Whether all that is to happen will happen to other cards, so that this one is not affected (Q&A 16586)."""
    own = ("it", "them", "this", *_TARGET)
    return bool(modifiers) and all(node.op == "whenever" and not any(map(node.args[1].uses, own)) for node in modifiers)


def _comes_with_summon(scope: Scope, cards: Node, modifiers: Sequence[Node]) -> bool:
    """Whether it says how monsters that this effect has just Summoned are to leave the field."""
    summoned = {card.ref for card in scope.bindings.cards("summon")}
    if (
        not summoned
        or cards.type != "test"
        or any(node.op not in ("once", "banished_on_leaving") for node in modifiers)
    ):
        return False
    return all(card.ref in summoned for card in scope.sift(cards)[0])


def _tell_given(scope: Scope, card: Card, duration: str, nodes: list[Node], halves: bool) -> None:
    duel = scope.duel
    rules = [
        next((r for part, r in _STAT_RULES.items() if node.op.startswith(part)), "YGO-9.33")
        for node in nodes
        if "stats" in node.word.flags
    ]
    rules += ["YGO-9.32"] if halves else []
    rules += (
        rule
        for op, rule in (("negated", "YGO-9.22"), ("unaffected", "YGO-9.27"))
        if any(node.op == op for node in nodes)
    )
    holder = prose("itself") if card.uid == scope.source.uid else card
    values: dict[str, Any] = {
        "source": shown(scope.source),
        "card": holder,
        "what": [_as_given(scope, node) for node in nodes],
    }
    kind = "given_stats" if any("stats" in node.word.flags for node in nodes) else "given"
    now = note_values(duel, card) if kind == "given_stats" else ""
    values["changes"] = value_shifts(duel, card) if now else ()
    routine = all(node.op == "flag" or (node.op == "cannot" and "token" in card.printed.kinds) for node in nodes)
    until = choice_words("duration", duration)
    duel.narration.touched[card.uid] = tell(
        duel, (*rules, "YGO-9.26"), kind, until=until, now=now, routine=routine, decisive=bool(rules), **values
    )


def _as_given(scope: Scope, modifier: Node) -> Description:
    words = Description(modifier, "given", scope.duel.sides(scope.you))
    words.meanings = {"this": shown(scope.source), "them": prose("it")}
    return words


def _with_names(scope: Scope, modifier: Node) -> Description | Phrase:
    """The modifier in words, naming the cards that it refers to as far as they are public."""
    words = Description(modifier, sides=scope.duel.sides(scope.you))
    them, declared = scope.bindings.cards("them"), str(scope.bindings.get("declared", ""))
    words.meanings = {"this": shown(scope.source)}
    named = len(them) == 1 and kept_node("them") in modifier.walk(("once", "whenever"))
    if named and not them[0].hidden:
        words.meanings["them"] = shown(them[0])
    if declared.islower():
        words.meanings["declared"] = prose("of the kind {kind}", kind=term(declared.title()))
    elif declared:
        words.meanings["declared"] = prose("named {card}", card=Mention(declared))
    if named and them[0].hidden:  # the name stays outside the tree, where a public ruling can veil it
        return _banning_by_name(scope, modifier, mention(them[0])) or words
    return words


def _banning_by_name(scope: Scope, modifier: Node, card: Mention) -> Phrase | None:
    by_name = {Node("activated"), Node("by", "you"), Node("shares", "name", Node("them"))}
    if modifier.op != "cannot" or set(modifier.args[0].conjuncts()) != by_name:
        return None
    return phrase(scope.duel, "cannot_activate_name", player=scope.you, card=card)


def _can_impose(scope: Scope, duration: str, *modifiers: Node) -> Refusal | None:
    alone = is_main_part(scope, "impose") and scope.effect and scope.effect.do and scope.effect.do.op == "impose"
    if alone and all(is_idle(scope, node, duration) for node in modifiers):
        return refuse(scope.duel, ("YGO-9.47", "YGO-9.6"), "changes_nothing", source=shown(scope.source))
    return None


@action_word("{0}: {1} {rest}", can=_can_impose, yields=NOTHING, moves=NO_MOVE)
def impose(scope: Scope, duration: Duration, first: Change, *rest: Change) -> bool:
    """Put modifiers in force for the players, or for whichever cards `each` finds from moment to moment."""
    modifiers = first, *rest
    lingering.leave(scope, duration, modifiers)
    what = [_with_names(scope, node) for node in modifiers]
    if scope.duel.narration.joint == "YGO-9.12" and all(node.op == "cannot" for node in modifiers):
        scope.duel.narration.joint = ""  # a restriction is joined by "but", which only works like "and if you do"
    tell(
        scope.duel,
        ("YGO-9.26", *reach_rules(modifiers)),
        "imposed",
        source=shown(scope.source),
        what=what,
        until=choice_words("duration", duration),
    )
    return True


def _loss_refusal(scope: Scope, atk: Number, defense: Number, card: Card) -> Refusal | None:
    for stat, loss in (("atk", scope.number(atk)), ("defense", scope.number(defense))):
        if card.face_down or (loss and (stat_of(scope.duel, card, stat) or 0) < loss):
            return refuse(scope.duel, "YGO-9.6", "cannot_lose", card=card, amount=loss, stat=stat[:3].upper())
    return None


def _can_lose(scope: Scope, cards: Node, atk: Number, defense: Number) -> Refusal | None:
    return lacking(scope, cards, "weaken", partial(_loss_refusal, scope, atk, defense))


@action_word("make {0} lose exactly {1} ATK and {2} DEF", can=_can_lose, yields=THEM, moves=NO_MOVE, flags="stats")
def lose_exactly(scope: Scope, cards: Cards, atk: Number, defense: Number) -> Sequence[Card]:
    if not able(scope, cards, "weaken", partial(_loss_refusal, scope, atk, defense)):
        return []
    losses = [Node(op, -scope.number(loss)) for op, loss in (("gains_atk", atk), ("gains_def", defense)) if loss]
    return give(scope, cards, "lasting", *losses)


def _wanted_position(card: Card, manner: str) -> Position:
    return positions.BY_MANNER.get(manner, "defense" if card.position == "attack" else "attack")


def _position_refusal(scope: Scope, manner: str, card: Card) -> Refusal | None:
    if manner == "in_defense" and card.position == "set" and not _speaks_of_face_down(scope):
        manner = "face_down"  # it is in Defense Position already, and nothing says to flip it
    return positions.position_refusal(scope, card, _wanted_position(card, manner))


def _speaks_of_face_down(scope: Scope) -> bool:
    effect = scope.effect
    parts = (effect.event, effect.provided, effect.cost, effect.target, effect.do) if effect else ()
    return any(node.op == "face_down" for part in parts if part for node in part.walk())


def _follows_negation(scope: Scope, cards: Node) -> bool:
    """Whether it turns the target, or the monster answered, once a link is negated (Q&A 12702, 21398)."""
    do = scope.effect and scope.effect.do
    if not do or do.op not in ("then", "if_you_do") or do.args[0].op not in ("negate_activation", "negate_effect"):
        return False
    return scope.earlier == frozenset() and any(map(cards.uses, (*_TARGET, "event_card")))


def _can_reposition(scope: Scope, cards: Node, manner: str = "") -> Refusal | None:
    scope = scope.but(earlier=None) if _follows_negation(scope, cards) else scope
    return lacking(scope, cards, "change the position of", partial(_position_refusal, scope, manner))


@action_word(
    "change the battle position of {0} ({1})", can=_can_reposition, yields=those("place"), moves=Movement("field", "")
)
def change_position(scope: Scope, cards: Cards, manner: Manner = "") -> Sequence[Card]:
    """Without a manner, from Attack to Defense Position or back."""
    found = able(scope, cards, "change the position of", partial(_position_refusal, scope, manner))
    changes = [(card, _wanted_position(card, manner)) for card in found]
    return positions.reposition(scope, changes, ("YGO-9.37", "YGO-4.6")) if changes else []


def _control_refusal(scope: Scope, side: int, card: Card) -> Refusal | None:
    return positions.control_refusal(scope, card, side, freed=scope.unpaid or bool(scope.earlier))


def _can_take(scope: Scope, cards: Node, duration: str = "lasting") -> Refusal | None:
    return lacking(scope, cards, "take control of", partial(_control_refusal, scope, scope.you))


@action_word("take control of {0} ({1})", can=_can_take, yields=THEM, moves=Movement("field", ""))
def take_control(scope: Scope, cards: Cards, duration: Duration = "lasting") -> Sequence[Card]:
    duel = scope.duel
    found = able(scope, cards, "take control of", partial(_control_refusal, scope, scope.you))
    taken = positions.hand_over(scope, found) if found else []
    refs = {card.ref for card in taken}
    duel.linger(s for s in duel.lingering if s.node.op != "control_returns" or s.bound not in refs)
    for card in taken if duration != "lasting" else ():
        lingering.leave(scope, duration, [Node("control_returns")], card)
        tell(duel, "YGO-9.26", "control_lasts", card=card, until=choice_words("duration", duration), routine=True)
    return taken


def _swap_refusal(scope: Scope, card: Card) -> Refusal | None:
    duel = scope.duel
    if not monster_zones(duel, card, card.controller, [card.uid]):
        return refuse(duel, "YGO-3.9", "no_zone_freed", card=card)
    return positions.control_refusal(scope, card, 1 - card.controller, freed=True)


def _can_swap(scope: Scope, *sides: Node) -> Refusal | None:
    return next(
        filter(None, (lacking(scope, cards, "exchange", partial(_swap_refusal, scope)) for cards in sides)), None
    )


@action_word("exchange control of {0} and {1}", can=_can_swap, yields=THEM, moves=NO_MOVE)
def swap_control(scope: Scope, first: Cards, second: Cards) -> Sequence[Card]:
    if _can_swap(scope, first, second):
        return []
    pair = [
        card for cards in (first, second) for card in select(scope, cards, "exchange", partial(_swap_refusal, scope))
    ]
    if len(movement.affected(scope, pair)) != 2 or pair[0].controller == pair[1].controller:
        return []
    refs = {card.ref for card in pair}
    scope.duel.linger(s for s in scope.duel.lingering if s.node.op != "control_returns" or s.bound not in refs)
    scope.duel.narration.joint = "YGO-7.8"
    return positions.hand_over(scope, pair)


def _can_banish_until(scope: Scope, cards: Node, duration: str) -> Refusal | None:
    return scope.obstacle(Node("banish", cards))


@action_word(
    "banish {0}, to return {1}", can=_can_banish_until, yields=those("banish"), moves=Movement("anywhere", "banishment")
)
def banish_until(scope: Scope, cards: Cards, duration: Duration) -> Sequence[Card]:
    aimed = scope.sift(cards)[0] if cards.type == "test" else []
    unseen = bool(aimed) and all(card.face_down and card.place == "monsters" for card in aimed)
    banished: Sequence[Card] = WORDS["banish_face_down" if unseen else "banish"].run(scope, cards)
    for card in banished:
        for_good = any(
            s.node.op == "banished_on_leaving" and s.bound == card.was.ref for s in scope.duel.lingering if card.was
        )
        if card.place == "banishment" and card.was and card.was.place in ("monsters", "hand") and not for_good:
            lingering.leave(scope, duration, [Node("returns_to_field")], card)
            tell(scope.duel, "YGO-9.26", "will_return", card=card, until=choice_words("duration", duration))
    return banished


@action_word("give {0} the name of {2}, {1}", can=always, yields=THEM, moves=NO_MOVE)
def copy_name(scope: Scope, cards: Cards, duration: Duration, models: Test) -> Sequence[Card]:
    names = [name_of(scope.duel, model) for model in scope.find(models, moved=True)]
    return give(scope, cards, duration, Node("name_becomes", names[0])) if names else []


@action_word("give {0} the original name of {2}, {1}", can=always, yields=THEM, moves=NO_MOVE)
def copy_original_name(scope: Scope, cards: Cards, duration: Duration, models: Test) -> Sequence[Card]:
    names = [known(scope.duel, model).definition.counts_as for model in scope.find(models, moved=True)]
    return give(scope, cards, duration, Node("name_becomes", names[0])) if names else []
