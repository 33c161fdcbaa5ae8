"""Effects that outlast their resolution, and their end."""

from __future__ import annotations

from collections.abc import Sequence

from judge.engine.stops import Undetermined
from judge.games.yugioh.cards.printed import ATTRIBUTES, TYPES
from judge.games.yugioh.effects.model import spread
from judge.games.yugioh.effects.nodes import Node
from judge.games.yugioh.effects.scope import Scope
from judge.games.yugioh.rules.continuous.characteristics import STAT_WORDS
from judge.games.yugioh.rules.movement import SEND, TO_HAND, by_rule, move, renewed, would_be_banished
from judge.games.yugioh.rules.positions import hand_over
from judge.games.yugioh.rules.zones import monster_zones
from judge.games.yugioh.state import Card, Duel, Modifier
from judge.games.yugioh.wording.messages import shown, tell
from judge.ruling.phrases import prose

FOREVER = 10**9
COPIED = 1000  # added to the numbers of copied effects
# These do something as they end.
RETURNS = ("control_returns", "returns_to_field")
# An activated "becomes" masks earlier activated changes for good. One of the original value spares gains and losses.
_MASKS = {becomes: (gains, becomes) for gains, becomes, _ in STAT_WORDS.values()}
_MASKS |= {original: (becomes, original) for _, becomes, original in STAT_WORDS.values()}


def span(duel: Duel, you: int, duration: str) -> tuple[int, int]:
    """The first and the last turn of a duration that begins now."""
    turn, own = duel.turn, duel.player == you
    last = {"lasting": FOREVER, "next_turn": turn + 1, "coming_turn": turn + 1}
    last |= {"your_next_turn": turn + 1 + own, "their_turn": turn + own, "their_next_turn": turn + 2 - own}
    if duration == "your_coming_turn":
        return last["your_next_turn"], last["your_next_turn"]
    last["their_third_turn"] = turn + own + 4
    return turn + (duration == "coming_turn"), last.get(duration, turn)


def baked(scope: Scope, modifier: Node, card: Card | None) -> Node:
    """The modifier with its numbers as they are now."""
    for declared in str(scope.bindings.get("declared")).split("/") if modifier.op == "becomes_declared" else ():
        aspect = "attribute" if declared in ATTRIBUTES else "type" if declared in TYPES else ""
        if aspect and modifier.args in ((), (aspect,)):
            return Node(f"{aspect}_becomes", declared)
    return Node(
        modifier.op,
        *(
            scope.number(a, card) if isinstance(a, Node) and a.type == "number" and a.op != "varying" else a
            for a in modifier.args
        ),
    )


def leave(
    scope: Scope, duration: str, modifiers: Sequence[Node], card: Card | None = None, tag: str = ""
) -> list[Modifier]:
    """Put modifiers in force, on one card or on the game. Their `step` is the next step to be told."""
    duel, added = scope.duel, list[Modifier]()
    template = Modifier(modifiers[0], scope.this, scope.you, duel.tick())._replace(
        bound=card and card.ref,
        until=duration,
        turns=span(duel, scope.you, duration),
        bindings=tuple(scope.bindings.items()),
        tag=tag,
        step=duel.door.last + 1,
        action=scope.action,
    )
    if tag == "own" and duration == "lasting" and scope.effect and scope.effect.number >= COPIED:
        for copy in (s for s in duel.lingering if s.node.op == "has_effects_of" and s.bound == template.bound):
            template = template._replace(until=copy.until, turns=copy.turns)  # it ends with the effect that was copied
    for modifier in modifiers:
        added += (
            template._replace(node=baked(scope, node, card), affects=affects) for node, affects in spread(modifier)
        )
    masked = {op for each in added for op in _MASKS.get(each.node.op, ())} if card else set()
    duel.linger((*(s for s in duel.lingering if s.bound != template.bound or s.node.op not in masked), *added))
    if card and any(each.node.op == "has_effects_of" for each in added):
        _copy_effects(duel, card.uid)
    return added


def _copy_effects(duel: Duel, uid: int) -> None:
    """Bring the effects that the card has from others into line with the modifiers on it."""
    card = duel.cards[uid]
    copying = (s for s in duel.lingering if s.node.op == "has_effects_of" and s.bound == card.ref)
    models = [model for s in copying for model in Scope.of_modifier(duel, s).bindings.cards("them")]
    copied = [
        effect._replace(number=COPIED * number + effect.number)
        for number, model in enumerate(models, 1)
        for effect in model.definition.own
        if effect.kind in ("ignition", "quick", "trigger", "continuous") and "pendulum" not in effect.active_zones
    ]
    duel.put(card._replace(gained=(*(effect for effect in card.gained if effect.number < COPIED // 2), *copied)))
    duel.cache.notable += () if uid in duel.cache.notable else (uid,)


def is_over(duel: Duel, modifier: Modifier, moment: str) -> bool:
    return modifier.turns[1] <= duel.turn if moment == "turn" else modifier.until == moment


def expire(duel: Duel, moment: str) -> None:
    """`moment` is "turn" for the end of the turn, or one of the shorter durations."""
    over = [modifier for modifier in duel.lingering if is_over(duel, modifier, moment)]
    if over:
        duel.linger(modifier for modifier in duel.lingering if not is_over(duel, modifier, moment))
    for uid in [s.bound[0] for s in over if s.bound and s.node.op == "has_effects_of"]:
        _copy_effects(duel, uid)
    for modifier in {s.step: s for s in over if not s.bound or duel.live(s.bound)}.values():
        fixed = any(s.node.op in _MASKS for s in over if s.step == modifier.step)
        rules = ("YGO-9.26", "YGO-9.33") if fixed else "YGO-9.26"
        tell(duel, rules, "effect_ends", [modifier.step], card=shown(modifier.source), routine=not fixed)


def make_returns(duel: Duel) -> bool:
    """Give back what was taken or banished until the End Phase. False if there is nothing to give back."""
    due = [s for s in duel.lingering if s.node.op in RETURNS and is_over(duel, s, "turn")]
    duel.linger(modifier for modifier in duel.lingering if modifier not in due)
    for modifier in due:
        card, duel.narration.cause = duel.live(modifier.bound), modifier.step
        if card and modifier.node.op == "control_returns" and card.controller == modifier.you:
            hand_over(by_rule(duel, card), [card], "control_returns")
        elif card and modifier.node.op == "returns_to_field":
            bring_back(duel, card)
    return bool(due)


def bring_back(duel: Duel, card: Card) -> None:
    """Return a card that was banished for a while to the hand or the Monster Zone that it came from."""
    if card.was and card.was.place == "hand":
        move(by_rule(duel, card), [card], TO_HAND)
    else:
        _return_to_field(duel, card)


def _side_to_return_to(duel: Duel, was: Card) -> int:
    """Control that was taken for a time ends with the banishment. Any other control lasts (Q&A 16154, 17476)."""
    arrivals = (e for e in reversed((*duel.last_turn, *duel.history)) if e.kind in ("summoned", "control"))
    last = next((event for event in arrivals if event.card and event.card.ref == was.ref), None)
    if "held" in was.marks and not (last and last.kind == "summoned"):
        return 1 - was.controller
    if last is None and was.controller != was.owner:
        wording = "The result depends on how {card} came to its owner's opponent. Start the scenario before that."
        raise Undetermined(prose(wording, card=shown(was)))
    return was.controller


def _return_to_field(duel: Duel, card: Card) -> None:
    was = card.was or card._replace(position="attack")
    side = _side_to_return_to(duel, was)
    zones = monster_zones(duel, card, side)
    if not zones or "monster" not in card.printed.kinds:
        rules, why = (("YGO-3.12", "YGO-6.15"), "no_monster") if zones else (("YGO-3.12", "YGO-3.1"), "no_zone")
        if would_be_banished(duel, card._replace(place="spells" if zones else "monsters", position="face-up")):
            tell(duel, (*rules, "YGO-9.30"), "stays_banished", card=card, missed=True, decisive=True)
        else:
            move(by_rule(duel, card), [card], SEND, tell(duel, rules, f"{why}_to_return", card=card))
        return
    back = renewed(card, "monsters", was.position)._replace(zone=zones[0], stamp=duel.tick(), summon=was.summon)
    back = back._replace(controller=side).marked("was_set")  # it forgets what a flipped one does (Q&A 22304)
    duel.narration.touched[card.uid] = tell(
        duel, ("YGO-3.12", "YGO-9.26", "YGO-3.8"), "returns_to_field", card=duel.relocate(back)
    )
