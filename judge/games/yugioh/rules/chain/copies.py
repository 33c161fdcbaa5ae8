"""An effect that applies another card's. It pays no cost for that, and targets as it is activated."""

from __future__ import annotations

from collections.abc import Iterator

from judge.engine.stops import Undetermined
from judge.games.yugioh.effects.bindings import Bindings
from judge.games.yugioh.effects.model import Effect
from judge.games.yugioh.effects.nodes import (
    Node,
)
from judge.games.yugioh.effects.scope import Scope
from judge.games.yugioh.rules.chain.costs import fix_targets, targets_refusal
from judge.games.yugioh.rules.continuous.characteristics import known
from judge.games.yugioh.rules.unread_text import question
from judge.games.yugioh.state import Card
from judge.games.yugioh.wording.messages import shown, tell
from judge.ruling.phrases import prose

COPIED_TARGET = "copied"
_TARGET_WORDS = ("target", "that_target", "all_targets", "every_target")


def borrowed(scope: Scope, card: Card, event: Node | None = None) -> Effect | None:
    """The card's activation effect, or its trigger whose event has this part."""
    definition = known(scope.duel, card).definition
    if event is None:
        effect = definition.opening if definition.opening.number else None
    else:
        triggers = [effect for effect in definition.own if effect.kind == "trigger"]
        effect = next((e for e in triggers if e.event and event in e.event.walk()), None)
        effect = effect or next(iter(definition.unread), None)
    if effect and (effect.unread or any(mode.unread for mode in effect.modes)):
        raise Undetermined(question(card, effect))
    if effect and effect.modes:
        if any(mode.target for mode in effect.modes):
            raise _not_ruled(scope, card)
        effect = effect._replace(do=Node("either", *(mode.do for mode in effect.modes)), modes=())
    if effect and effect.do and any(map(effect.do.uses, ("paid", "noted", "nth_target"))):
        raise _not_ruled(scope, card)
    if effect and effect.event and event is None and scope.duel.chain[: scope.link.number - 1 if scope.link else 0]:
        raise _not_ruled(scope, card)
    return effect


def _not_ruled(scope: Scope, card: Card) -> Undetermined:
    wording = "The result depends on how the effect of {card} works when {source} applies it. Define {source} for that."
    return Undetermined(prose(wording, card=shown(card), source=shown(scope.source)))


def viewed(scope: Scope, effect: Effect) -> Scope:
    """The other card's effect as this one's user sees it, with the events that it would answer."""
    effect = effect._replace(cost=scope.effect and scope.effect.cost)  # the file's `cost` is the copying effect's
    view = scope.but(effect=effect, bindings=Bindings(), why="effect", peeks=False, sampling=False, earlier=None)
    if effect.kind == "activation" and effect.event:
        duel = scope.duel
        return view.answering(tuple(e for e in duel.window or duel.history[-8:] if view.matches(effect.event, e)))
    return view


def is_usable(scope: Scope, effect: Effect | None) -> bool:
    if effect is None:
        return False
    view = viewed(scope, effect)
    if effect.kind == "activation" and effect.event and not (view.events and scope.duel.window):
        return False
    if effect.kind == "activation" and not view.holds(effect.provided):
        return False
    view.listed = False  # the file's `target` may be the copying effect's own
    return not (targets_refusal(view, effect.target) if effect.target else view.obstacle(effect.do))


def copied_by(scope: Scope, action: Node) -> Iterator[tuple[Card, Effect]]:
    for card in scope.find(action.args[0], moved=True)[:1]:
        if effect := borrowed(scope, card, *action.args[1:]):
            yield card, effect


def _copies(node: Node) -> bool:
    return "copies" in node.word.flags


def aim_copies(scope: Scope, effect: Effect) -> None:
    """The card to be copied is known once the cost is paid and the targets are fixed."""
    for action in effect.do.where(_copies) if effect.do else ():
        for _, copied in copied_by(scope, action):
            if copied.target:
                view = viewed(
                    scope, copied._replace(target=copied.target, do=effect.do if effect.target else copied.do)
                )
                targets = scope.bindings[COPIED_TARGET] = tuple(fix_targets(view, copied.target, False))
                tell(scope.duel, "YGO-9.9", "targets", card=shown(scope.source), cards=list(targets))
