"""What a link could do, or is sure to do, read off its effect tree before it resolves."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from contextlib import suppress

from judge.games.yugioh.effects.nodes import Node
from judge.games.yugioh.effects.scope import Hidden, NotYet, Scope, whose_place
from judge.games.yugioh.rules.chain.picks import Demand, demand_of, everything, pool_of
from judge.games.yugioh.rules.chain.unknown_picks import is_in_view, unknown_options
from judge.games.yugioh.rules.continuous.modifiers import in_force, meeting
from judge.games.yugioh.state import Card, Event
from judge.games.yugioh.terms import FIELD
from judge.games.yugioh.wording.messages import shown
from judge.ruling.phrases import proviso

# What stands under these words is optional, or happens after the link has resolved.
_UNSURE = ("at_next", "rewrite", "may", "some", "either", "rather", "give", "impose", "toss", "call_toss", "roll")
_OF_MATERIALS = {"made_with", "materials_that_were", "materials_used", "distinct_materials"}


def _origins(scope: Scope, cards: Node) -> set[str]:
    """The places from which a selection might take cards."""
    if cards.type == "cards":
        tests = [arg for arg in cards.args if isinstance(arg, Node) and arg.type != "number"]
        chosen = tests[:1] if cards.op != "together" else tests
        return {place for test in chosen for place in _origins(scope, test)}
    places = set()
    for source in cards.sources:
        if not isinstance(source, Node):
            places.add(source or "field")
        elif source.word.places:
            places |= source.word.places
        else:
            places |= {card.place for card in scope.candidates(source)}
    return {"field" if place in FIELD else place for place in places}


def _possible(scope: Scope, node: Node) -> Iterator[Node]:
    """The parts of an effect, without those that were ruled out when it was activated."""
    parts = () if "quotes" in node.word.flags else node.args
    if node.op == "only_if" and (holds := _settled(scope, node.args[0])) is not None:
        parts = node.args[1:2] if holds else node.args[2:]
    yield node
    for arg in parts:
        if isinstance(arg, Node):
            yield from _possible(scope, arg)


def _settled(scope: Scope, test: Node) -> bool | None:
    """The answer to a test on what was noted, paid or used as material (Q&A 10690, 23240). None for any other."""
    if test.op == "noted":
        return bool(scope.bindings.get("noted"))
    words = {node.op for node in test.walk(("made_with", "materials_that_were"))} - {">=", "==", "or", "of", "this"}
    if words and words <= _OF_MATERIALS:
        return scope.holds(test)
    counts = test.op in (">=", "==") and isinstance(test.args[0], Node) and isinstance(test.args[1], int)
    asked = test.args[0] if counts else test
    on_cost = asked.op in ("fits", "count", "of") and asked.args[0].op == "paid" and "paid" in scope.bindings
    return scope.holds(test) if on_cost else None


def movements(scope: Scope) -> Iterator[tuple[str, set[str]]]:
    """Each move that the effect includes, even as an option or for later: where to, and from where."""
    for node in _possible(scope, scope.effect.do) if scope.effect and scope.effect.do else ():
        if node.word.moves and node.op != "destroy":
            first = node.args[0] if node.args else None
            takes_cards = isinstance(first, Node) and first.type in ("cards", "test")
            yield node.word.moves, set(node.word.places) or (_origins(scope, first) if takes_cards and first else set())
        if node.word.materials_to:
            yield node.word.materials_to, _origins(scope, node.args[1])


def _sure(scope: Scope, node: Node) -> Iterator[Node]:
    if node.op == "only_if":
        try:
            branch = node.args[1:2] if scope.holds(node.args[0]) else node.args[2:]
        except NotYet:
            return
        for action in branch:
            yield from _sure(scope, action)
    elif node.op not in _UNSURE:
        yield node
        for arg in node.args:
            if isinstance(arg, Node) and arg.type == "action":
                yield from _sure(scope, arg)


def sure_to_destroy(scope: Scope, asker: Scope, test: Node | None) -> int:
    """How many cards on the field that pass the asker's test the effect would destroy, whatever is picked.

    With no test, cards anywhere count.
    """
    if scope.effect is None or scope.effect.do is None:
        return 0
    checking, count, negated = scope.knowing().but(checking=True), 0, set()
    for node in _sure(checking, scope.effect.do):
        if "negates_activation" in node.word.flags or node.op == "negate_effect":
            checking.bindings["them"] = tuple(event.card for event in scope.events if event.card)
        if "negates_activation" in node.word.flags or node.op == "negate_summon":
            # What is negated so is no longer on the field.
            negated |= {e.card.uid for e in scope.events if e.card and (e.link is None or e.link.opens)}
        if "destroys" in node.word.flags:
            try:
                count += _victims(checking, node.args[0], asker, test, negated)
            except NotYet:
                continue
        if node.word.deed and node.word.acts_on and node.args[0].type == "test":
            with suppress(NotYet, Hidden):  # later parts may be measured by these cards
                checking.bindings[node.word.deed] = tuple(everything(checking, node.args[0]))
    return count


def _victims(scope: Scope, cards: Node, asker: Scope, test: Node | None, spared: set[int]) -> int:
    def counts(card: Card) -> bool:
        if card.face_down and cards.uses("seen"):
            return False  # what it is will be known only as the effect resolves
        return test is None or (card.place in FIELD and card.uid not in spared and asker.holds(test, card))

    demand = demand_of(scope, cards)
    if demand is None:
        return sum(map(counts, everything(scope, cards)))
    pool = pool_of(scope, demand, None)[0]
    return max(0, min(demand.least, len(pool)) - sum(not counts(card) for card in pool))


def inflicts(scope: Scope, victims: Sequence[int]) -> bool | None:
    """Whether the effect inflicts damage on one of these players as it resolves. None if it only might."""
    do = scope.effect and scope.effect.do
    if not do:
        return False

    def hits(node: Node) -> bool:
        return not set(scope.players(node.args[1] if node.args[1:] else "opponent")).isdisjoint(victims)

    parts = list(do.walk(("at_next", "give", "impose", "rewrite")))
    blows = [node for node in parts if node.op == "damage"]
    relative = any(node.args[1:] and node.args[1] not in ("you", "opponent", "each") for node in blows)
    if do.uses("apply_effect") or relative or (blows and do.uses("for_player")):
        return None
    if not any(map(hits, blows)):
        return False
    blow = Event("damage", scope.agent, scope.cause(), amount=1)
    if all(any(meeting(scope.duel, blow._replace(victim=side), scope.agent, "no_damage")) for side in victims):
        return False  # damage that will not be taken does not count (Q&A 17806)
    diverting = in_force(scope.duel, "no_damage", "no_next_damage", "heals_instead", "other_takes")
    if any(modifier.node.uses("by_effect") or not modifier.node.uses("by_battle") for modifier in diverting):
        return None
    by_chance = any(node.op in ("toss", "call_toss", "roll") for node in parts)
    settled = not by_chance and not any(node.op == "only_if" and node.uses("damage") for node in parts)
    return (settled and any(node.op == "damage" and hits(node) for node in _sure(scope.knowing(), do))) or None


def bound_to_graveyard(scope: Scope) -> bool:
    """Whether the effect cannot resolve without moving a card out of a GY."""
    checking = scope.knowing().but(checking=True)
    for node in _sure(checking, scope.effect.do) if scope.effect and scope.effect.do else ():
        cards = node.args[0] if node.word.moves and node.args else None
        if isinstance(cards, Node) and cards.type in ("cards", "test"):
            try:
                demand = demand_of(checking, cards)
                pool = pool_of(checking, demand, None)[0] if demand else checking.sift(cards)[0]
            except NotYet:
                continue
            lying = [card.place == "gy" for card in pool]
            if lying and (all(lying) if demand else any(lying)):
                if demand:
                    _require_no_other(checking, demand)
                return True
    return False


def _require_no_other(scope: Scope, demand: Demand) -> None:
    """An Unknown card outside the GYs might be picked instead. A search goes by the listed cards, and says so."""
    for doubt in unknown_options(scope, (part.test for part in demand.parts)):
        if not is_in_view(doubt):
            wording = "no Unknown card in {where} could be picked for {card}"
            assumed = proviso(wording, where=whose_place(scope.duel, doubt.card), card=shown(scope.source))
            scope.duel.door.assume("YGO-9.25", assumed)
        elif doubt.card.place != "gy":
            raise doubt
