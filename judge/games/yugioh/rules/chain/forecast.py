"""What the earlier parts of an effect may have done, for checking a later part before the effect is activated."""

from __future__ import annotations

from functools import lru_cache
from itertools import pairwise

from judge.games.yugioh.effects.nodes import Node
from judge.games.yugioh.effects.scope import Hidden, NotYet, Scope
from judge.games.yugioh.rules.chain.picks import demand_of, everything, pool_of, takes_materials
from judge.games.yugioh.rules.movement import renewed
from judge.games.yugioh.state import Card
from judge.games.yugioh.terms import Location

_PILES: dict[str, Location] = {"hand": "hand", "deck": "deck", "gy": "gy", "banishment": "banishment"}


def after(scope: Scope, part: Node, later: tuple[Node, ...]) -> Scope:
    """The view from which the `later` parts are checked."""
    moving = [node for node in part.walk() if node.word.moves]
    leaving, arriving = scope.leaving, scope.arriving
    for node in (node for node in moving if node.word.moves != "summon"):
        cards = _might_take(scope, node)
        if node.word.acts_on:
            leaving = None if cards is None or leaving is None else leaving | {card.uid for card in cards}
        if node.op == "destroy":
            continue  # it may never reach the GY, so a later part cannot count on it (Q&A 20676)
        if cards is None or arriving is None or node.word.moves not in _PILES:
            arriving = None
        else:
            arriving += tuple(_arrived(card, _PILES[node.word.moves]) for card in cards)
    entering = scope.entering
    for node in (node for node in moving if node.word.moves == "summon"):
        cards = _might_take(scope, node)
        entering = None if cards is None or entering is None else (*entering, *cards)
    if _is_measured(part, later) and (cards := _might_take(scope, part)):
        scope = scope.knowing(**{part.word.deed: tuple(cards)})
    earlier = (scope.earlier or frozenset()) | {node.word.moves for node in moving}
    return scope.but(earlier=earlier, leaving=leaving, arriving=arriving, entering=entering)


def _arrived(card: Card, place: Location) -> Card:
    return renewed(card, "extra" if place in ("hand", "deck") and card.definition.in_extra_deck else place)


def _might_take(scope: Scope, action: Node) -> list[Card] | None:
    """None where that cannot be told yet."""
    if not action.word.acts_on or action.uses("top") or (scope.sampling and takes_several_targets(scope)):
        return None
    try:
        if demand := demand_of(scope, action.args[0]):
            pool, doubt = pool_of(scope, demand, None)
            return None if doubt or scope.earlier else pool
        return None if scope.earlier and action.args[0].is_general else everything(scope, action.args[0])
    except (NotYet, Hidden):
        return None


def takes_several_targets(scope: Scope) -> bool:
    target = scope.effect and scope.effect.target
    return target is not None and not (target.op == "pick" and target.args[0] == 1)


def _is_measured(part: Node, later: tuple[Node, ...]) -> bool:
    """Whether the part's cards are settled already, and the later parts ask only for their values."""
    if not (part.word.deed and part.word.acts_on and part.args[0].type == "test") or part.word.moves == "summon":
        return False
    acted_on = any(node.op == "those" for each in later for node in each.walk(("of", "shares")))
    return not acted_on and any(each.uses("those") for each in later)


@lru_cache(maxsize=1024)
def foreseeing(parts: tuple[Node, ...]) -> tuple[Node, ...]:
    """Where the second pick is measured against the first, or competes with it, the first must leave it something."""
    if _summons_material(parts):
        picks = Node("such_that", parts[0].args[0], Node("allowing", "summon", parts[-1]))
        return Node.trusted(parts[0].op, (picks, *parts[0].args[1:]), parts[0].name), *parts[1:]
    if len(parts) < 2 or not all(
        part.args and isinstance(part.args[0], Node) and part.args[0].type == "cards" for part in parts[:2]
    ):
        return parts
    first, second, *rest = parts
    deed = first.word.deed
    if not (first.word.moves or second.args[0].op == "at_random") or not any(
        node.op == "those" and node.args[0] == deed for node in second.args[0].walk()
    ):
        if not _compete(first, second):
            return parts
        check = Node("sparing", second)
    else:
        check = Node("allowing_each" if second.args[0].op == "at_random" else "allowing", deed, second)
    picks = Node("such_that", first.args[0], check)
    return Node.trusted(first.op, (picks, *first.args[1:]), first.name), second, *rest


def _summons_material(parts: tuple[Node, ...]) -> bool:
    """Whether a monster is picked and Summoned, and then must be material for another (Q&A 8772)."""
    if len(parts) < 2 or parts[0].op != "special_summon" or parts[0].args[0].op != "pick":
        return False
    return "afterwards" in parts[-1].word.flags and takes_materials(parts[-1]) and parts[-1].uses("those")


def _compete(first: Node, second: Node) -> bool:
    """Whether both parts pick from one pile off the field, and the first puts nothing where the second picks."""
    picks = first.args[0], second.args[0]
    if not (first.word.moves and all(pick.op == "pick" and pick.args[1].is_general for pick in picks)):
        return False
    piles, later = (set(pick.args[1].sources) for pick in picks)
    return first.word.moves not in later and bool(piles & later - {None, "field"})


def missed_draw(scope: Scope, action: Node, side: int) -> bool:
    """Whether each player is to draw and then do this, and this one drew nothing (Q&A 21860)."""
    do = scope.effect and scope.effect.do
    steps = pairwise(do.args) if do and do.op == "then" else ()
    follows = any(one.op == "draw" and one.args[1:] == ("each",) and action in two.args for one, two in steps)
    return follows and all(card.controller != side for card in scope.bindings.cards("draw"))


def is_on_chain(scope: Scope) -> bool:
    """Whether the effect is past its activation."""
    return scope.link is None or bool(scope.link.step and scope.link.number <= len(scope.duel.chain))


def is_main_part(scope: Scope, *ops: str) -> bool:
    """Whether an activation is being checked whose worth lies in an action with one of these words."""
    do = scope.effect and scope.effect.do
    if not (do and scope.checking and scope.why == "effect" and scope.link) or scope.earlier is not None:
        return False
    if is_on_chain(scope):
        return False
    with_limits = do.op == "also" and all(part.op == "impose" for part in do.args[1:])
    return (do.args[0] if with_limits or do.op in ("then", "if_you_do") else do).op in ops
