"""Pays a cost and fixes targets, holding the file to the cards that it names for them."""

from __future__ import annotations

from functools import lru_cache, partial
from typing import Any

from judge.engine.door import Statement
from judge.games.yugioh.effects.nodes import Node
from judge.games.yugioh.effects.scope import NotYet, Scope, whereabouts
from judge.games.yugioh.rules.chain.forecast import takes_several_targets
from judge.games.yugioh.rules.chain.picks import (
    Demand,
    demand_of,
    is_for_overlay,
    lacking,
    named_groups,
    names_of,
    options_of,
    pool_of,
    satisfies,
    select,
    takes_materials,
)
from judge.games.yugioh.rules.chain.unknown_picks import Usable
from judge.games.yugioh.rules.continuous.modifiers import any_law, barred, meeting
from judge.games.yugioh.state import Card, Duel, Event, Refusal
from judge.games.yugioh.terms import FIELD
from judge.games.yugioh.wording.descriptions import Description
from judge.games.yugioh.wording.messages import illegal, refuse, shown
from judge.ruling.phrases import Mention, prose

_TARGETABLE = (*FIELD, "gy", "banishment")


def cost_scope(scope: Scope) -> Scope:
    return scope.but(why="procedure" if scope.why == "procedure" else "cost", peeks=True, earlier=None)


def toll_for(duel: Duel, event: Event, about: Card) -> Node | None:
    """The payment that other cards ask for an activation or an attack."""
    tolls = meeting(duel, event, about, "toll") if any_law(duel, "toll") else ()
    total = sum(Scope.of_modifier(duel, modifier).number(modifier.node.args[1]) for modifier in tolls)
    return Node("pay", total) if total else None


def pay(scope: Scope, cost: Node | None) -> None:
    if cost is None:
        return
    paying = cost_scope(scope)
    paying.bindings.setdefault("paid", ())
    door, lp = scope.duel.door, scope.duel.lp[scope.you]
    paying.perform(cost)
    given = paying.given("cost", "tributes", "materials") if scope.why == "procedure" else paying.given("cost")
    paid = paying.bindings.cards("paid")
    for amount in (lp - scope.duel.lp[scope.you] or paying.bindings.get("amount"), len(paid) or None):
        door.use(given, str(amount))
    if cost.uses("this") or cost.uses("detach"):
        paid += (scope.source,)
    for card in paid:
        door.take(options_of(scope.duel, [card]), given)
    spare = [word for word in door.unused(given) if not word.isdigit()]
    if spare and cost_range(paying, cost)[1] and not is_for_overlay(scope, given):
        reason = refuse(
            scope.duel,
            "YGO-10.1" if scope.why == "procedure" else "YGO-9.7",
            "not_for_cost",
            card=str(spare[0]),
            source=shown(scope.source),
            needs=cost,
        )
        raise illegal(paying.rejected.get(spare[0], reason), scope.action)


def cost_range(scope: Scope, cost: Node | None) -> tuple[int, int]:
    """How few and how many cards the player picks for a cost."""
    demands = [
        demand_of(scope, node) for node in (cost.walk() if cost else ()) if node.op in ("pick", "up_to", "at_least")
    ]
    return sum(d.least for d in demands if d), sum(d.most for d in demands if d)


def _target_refusal(scope: Scope, strict: bool, card: Card) -> Refusal | None:
    """With `strict`, the effect must also be able to do its work on the card."""
    duel = scope.duel
    if "beaten" in card.marks:
        return refuse(duel, "YGO-5.16", "target_beaten", card=card)
    if any_law(duel, "cannot"):
        aimed = Event("targeted", card, scope.cause(), link=scope.link)
        if refusal := barred(duel, aimed, card, "be targeted by this effect", "YGO-9.28"):
            return refusal
    if not strict or scope.effect is None or _needs_group(scope):
        return None
    trial = scope.knowing(target=(card,), them=(card,))
    trial.sampling = True
    return trial.obstacle(scope.effect.do) or _gives_no_gain(trial, card)


def _gives_no_gain(scope: Scope, card: Card) -> Refusal | None:
    """A target that is there only for its ATK to be gained must have some (Q&A 22608)."""
    amount = _gain_from_target(scope.effect.do) if scope.effect and scope.effect.do else None
    if amount and scope.measure(amount) == 0:
        return refuse(scope.duel, ("YGO-9.47", "YGO-9.6"), "unchanged_by", source=shown(scope.source), card=card)
    return None


@lru_cache(maxsize=1024)
def _gain_from_target(do: Node) -> Node | None:
    amounts = (node.args[0] for node in do.walk() if node.op == "gains_atk" and isinstance(node.args[0], Node))
    gain = next((each for each in amounts if each.op == "of" and each.args[0].op in ("target", "that_target")), None)
    mentions = sum(node.op in ("target", "that_target", "them") for node in do.walk())
    return gain if mentions == 1 else None


def _needs_group(scope: Scope) -> bool:
    """Whether one target alone cannot show that the effect works: several are picked from, or are materials."""
    do = scope.effect and scope.effect.do
    return do is not None and takes_several_targets(scope) and _takes_group(do)


@lru_cache(maxsize=1024)
def _takes_group(do: Node) -> bool:
    return any(
        takes_materials(node) or (node.op == "pick" and node.args[0] != 1 and node.args[1].uses("target"))
        for node in do.walk()
    )


def _as_group(scope: Scope, target: Node, strict: bool) -> Node:
    grouped = strict and target.type == "cards" and _needs_group(scope)
    return Node("such_that", target, Node("serving_together")) if grouped else target


def _usable(scope: Scope, strict: bool = True) -> Usable:
    return partial(_target_refusal, scope, strict)


def _given(scope: Scope) -> Statement:
    return scope.given("target", "choose", *([] if scope.effect and scope.effect.cost else ["cost"]))


def targets_refusal(scope: Scope, target: Node, strict: bool = True) -> Refusal | None:
    """Why the effect has no targets, or cannot have those that the file names."""
    checking = scope.but(checking=True, earlier=None)
    usable, target = _usable(scope, strict), _as_group(scope, target, strict)
    try:
        demand = demand_of(checking, target)
        all_named = demand is not None and len(scope.given("target").words) >= max(1, demand.least)
        if scope.unpaid and _may_be_paid(scope):
            return lacking(checking, target, "target", usable)  # the names are checked once the cost is paid
        return _misnamed(checking, target, usable) or (
            None if all_named else lacking(checking, target, "target", usable)
        )
    except NotYet:
        return None


def _may_be_paid(scope: Scope) -> bool:
    """Whether a card that the file names as a target may be one that the cost moves."""
    words, cost = set(scope.given("target").words), scope.effect and scope.effect.cost
    if not (words and cost and any(node.word.moves for node in cost.walk())):
        return False
    paid = {*scope.given("cost", "tributes").words, *(names_of(scope.source) if cost.uses("this") else ())}
    if not words.isdisjoint(paid) or scope.given("cost", "tributes").words:
        return not words.isdisjoint(paid)
    paying = cost_scope(scope).but(checking=True)
    demands = (demand_of(paying, node) for node in cost.walk() if node.op in ("pick", "up_to", "at_least"))
    payable = (card for demand in demands if demand for part in demand.parts for card in paying.sift(part.test)[0])
    return any(not words.isdisjoint(names_of(card)) for card in payable)


def _misnamed(scope: Scope, target: Node, usable: Usable) -> Refusal | None:
    duel, words, demand = scope.duel, scope.given("target").words, demand_of(scope, target)
    if not words or (len(words) > 1 and scope.effect and scope.effect.do and scope.effect.do.uses("apply_effect")):
        return None  # some of the names may be for the effect that it applies
    if demand and demand.most == len(words) == 1 and not demand.checks and _is_open_to(scope, demand, usable, words[0]):
        return None
    pool, doubt = pool_of(scope, demand, usable) if demand else (scope.find(target), None)
    names = [name for card in pool for name in names_of(card)]
    wrong = next((word for word in words if words.count(word) > names.count(word)), None)
    if wrong is None:
        complete = demand is not None and len(words) >= demand.least
        if not (demand and complete) or any(
            satisfies(scope, demand, group) for group in named_groups(duel, pool, words)
        ):
            return None
    elif doubt and wrong in names_of(doubt.card):
        raise doubt
    elif wrong in scope.rejected:
        return scope.rejected[wrong]
    elif doubt:
        _require_known(scope, demand, usable, wrong)
    rules = ("YGO-9.9", *([] if pool else ["YGO-9.6"]))
    values: dict[str, Any] = {
        "source": shown(scope.source),
        "needs": Description(target, "cards", duel.sides(scope.you)),
    }
    meant = [card for card in duel.cards if wrong in names_of(card)]
    if len(meant) != 1:
        return refuse(
            duel, rules, "wrong_target", card=str(wrong) if wrong else [Mention(str(word)) for word in words], **values
        )
    card, cited = meant[0], (*rules, *_unfit_rules(scope, target, meant[0]))
    lying = prose("face-down on the field") if card.face_down and card.place in FIELD else whereabouts(card.place)
    return refuse(duel, cited, "unfit_target", card=card, player=card.controller, place=lying, **values)


def _require_known(scope: Scope, demand: Demand | None, usable: Usable, word: str) -> None:
    """Raises Hidden if Unknown cards decide whether the named one is a target, as when the effect needs a search."""
    for part in demand.parts if demand else ():
        for card in scope.candidates(part.test):
            if word in names_of(card) and scope.holds(part.test, card):
                usable(card)


def _is_open_to(scope: Scope, demand: Demand, usable: Usable, word: str) -> bool:
    """Whether the one card named will do, which is the usual case and needs no look at the others."""
    return bool(pool_of(scope, demand, usable, 1, word)[0])


def _unfit_rules(scope: Scope, target: Node, card: Card) -> list[str]:
    """The rules that make the card what it is, for a target that it cannot be."""
    duel, asks_kind = scope.duel, any(node.op in ("effect", "normal", "level", "archetype") for node in target.walk())
    facts = {
        "YGO-10.15": card.place == "material",
        "YGO-10.11": "pendulum" in card.printed.kinds and card.place == "spells",
        "YGO-6.9": "equip" in scope.source.printed.kinds,
        "YGO-5.10": card.face_down and duel.in_damage_step,
        "YGO-3.6": card.place == "banishment",
        "YGO-3.8": card.life > 0 and card.place not in _TARGETABLE,
        "YGO-9.3": asks_kind and not card.hidden,
    }
    return [rule for rule, holds in facts.items() if holds]


def fix_targets(scope: Scope, target: Node, mandatory: bool) -> list[Card]:
    """A mandatory effect targets what it can work on, and failing that, whatever fits."""
    if target.type == "test" and len(scope.events) > 1 and target.uses("event_card"):
        target = Node("pick", 1, target)  # "that monster" is one of those to which it happened (Q&A 22352)
    strict = not (mandatory and targets_refusal(scope, target))
    stands = not mandatory and not scope.bindings  # nothing was paid since the targets were found to be there
    refusal = None if stands else targets_refusal(scope, target, strict)
    if refusal and (not mandatory or scope.given("target").words):
        raise illegal(refusal, scope.action)
    usable = _usable(scope, strict)
    cards = select(scope.but(checking=True), _as_group(scope, target, strict), "target", usable, _given(scope))
    for card in cards if target.type == "test" else ():
        scope.duel.door.take(options_of(scope.duel, [card]), scope.given("target"))
    if 0 < len(named := scope.given("target").words) < len(cards) and not named[0].isdigit():
        text = prose(
            "Action {action} names fewer targets than {card} takes, so the rest are added.",
            action=scope.action,
            card=shown(scope.source),
        )
        scope.duel.door.assume("YGO-9.9", text)
    return [card for card in cards if card.place in _TARGETABLE and not (target.type == "test" and usable(card))]
