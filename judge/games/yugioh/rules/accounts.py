"""Holds a Chain Link to what its action states: each value is used, illegal, or never reached."""

from __future__ import annotations

from collections import Counter
from collections.abc import Sequence
from functools import lru_cache

from judge.engine.door import Statement
from judge.engine.ledger import Entry
from judge.engine.stops import Undetermined
from judge.games.yugioh.effects.nodes import Node
from judge.games.yugioh.effects.scope import SHARED_KEYS, Scope
from judge.games.yugioh.rules.chain.picks import is_named, names_of, takes_materials
from judge.games.yugioh.rules.positions import POSITION_NAMES
from judge.games.yugioh.rules.unread_text import question
from judge.games.yugioh.state import Card, Duel, Link
from judge.games.yugioh.wording.messages import illegal, refuse, shown
from judge.games.yugioh.wording.phrases import say
from judge.ruling.phrases import Phrase, prose, term
from judge.scenario.mistakes import Mistake
from judge.scenario.schema import Action

# The keys that name what the card itself uses, with the rule and the reason against a value that it does not.
_OWN_KEYS = {
    "target": ("YGO-9.9", "no_such_target"),
    "cost": ("YGO-9.7", "no_such_cost"),
    "tributes": ("YGO-9.7", "no_such_tribute"),
    "materials": ("YGO-10.1", "no_such_material"),
}
_OPTIONAL = ("may", "some", "either", "rather")
_PAYING = ("pay", "pick_amount", "remove_counters")


def unused_by(scope: Scope) -> list[Entry]:
    """What is left of the values that this effect may draw on."""
    left = scope.duel.door.left_over(scope.duel.table.actions[scope.action - 1 : scope.action]) if scope.action else []
    return left if scope.listed or not left else [entry for entry in left if entry.key in SHARED_KEYS]


def tell_readings(scope: Scope, before: Sequence[Entry], meaning: Phrase, *keys: str) -> None:
    """Say which of these keys have stood in for another, since `before` was what was left."""
    if doubtful := [entry for entry in before if entry.key in keys]:
        left = {entry.slot for entry in unused_by(scope)}
        for key in dict.fromkeys(entry.key for entry in doubtful if entry.slot not in left):
            scope.duel.door.read_as(Statement(scope.action, key), meaning, "YGO-9.9")


def _use_names(scope: Scope, key: str, cards: Sequence[Card]) -> None:
    door, given = scope.duel.door, scope.given(key)
    for card in cards:
        if name := next((name for name in names_of(card) if name in door.unused(given)), None):
            door.use(given, name)


def _nodes(scope: Scope) -> tuple[Node, ...]:
    return tuple(scope.effect.do.walk(("rewrite",))) if scope.effect and scope.effect.do else ()


def _may_take_materials(scope: Scope) -> bool:
    """Another card's effect that it applies may be such a Summon."""
    do = scope.effect and scope.effect.do
    return do is not None and _summons_with_materials(do)


@lru_cache(maxsize=1024)
def _summons_with_materials(do: Node) -> bool:
    return any(takes_materials(node) or "copies" in node.word.flags for node in do.walk(("rewrite",)))


def _picks(node: Node) -> bool:
    """Whether this one action has a player pick cards."""
    return node.type == "action" and (
        takes_materials(node)
        or any(isinstance(arg, Node) and arg.type == "cards" and arg.op != "at_random" for arg in node.args)
    )


def _refuse(scope: Scope, entry: Entry) -> Exception:
    """Unread text may call for the value, unless an effect that was read is the one in use."""
    if scope.source.definition.unread and not (scope.effect and scope.effect.number):
        return Undetermined(question(scope.source, scope.source.definition.unread[0]))
    rule, kind = _OWN_KEYS[entry.key]
    return illegal(refuse(scope.duel, rule, kind, card=str(entry.word), source=shown(scope.source)), scope.action)


def account_activation(scope: Scope, link: Link, mode: int) -> None:
    """The cost is paid and the targets are fixed. Raises Illegal for a value that resolving cannot use either."""
    duel, effect, door = scope.duel, link.effect, scope.duel.door
    action = duel.action_of(link.action)
    if not (link.listed and action and unused_by(scope)):
        return
    if action.fields.get("effect") == effect.number or link.opens:
        door.read(action, "effect")
    if (at := door.read(action, "at")) and at.replace("-", "_") != duel.timing:
        raise illegal(refuse(duel, "YGO-5.7", "not_in_that_window", card=shown(link.card), at=at), link.action)
    door.use(scope.given("mode"), str(mode))
    nodes = _nodes(scope)
    if effect.kind == "trigger" and not effect.mandatory and not any(node.op in _OPTIONAL for node in nodes):
        door.use(scope.given("optional"), "true")  # the "you can" is that of the trigger itself
    if not effect.cost:
        door.use(scope.given("cost"), "0")
    if link.opens and not any(node.word.moves == "summon" for node in nodes):
        door.use(scope.given("zone"), str(link.card.zone))
    picks, before = any(map(_picks, nodes)), unused_by(scope)
    if not (effect.target or picks):
        _use_names(scope, "target", [card for event in link.events for card in (event.card,) if card])
        tell_readings(
            scope, before, prose("the card that {card} answers: it does not target", card=shown(link.card)), "target"
        )
    materials = _may_take_materials(scope)
    if not materials:
        before = unused_by(scope)
        _use_names(scope, "materials", scope.targets)
        tell_readings(scope, before, prose("the target of {card}", card=shown(link.card)), "materials")
        _use_names(scope, "materials", [e.card for e in link.events if e.kind == "material" and e.card])
    later = {
        "target": picks and not effect.target,
        "cost": not effect.cost and (picks or any(node.op in _PAYING for node in nodes)),
        "tributes": materials or any(node.op == "tribute" for node in nodes),
        "materials": materials or picks,
    }
    for entry in unused_by(scope):
        if not later.get(entry.key, True):
            raise _refuse(scope, entry)


def account_claim(duel: Duel, link: Link) -> None:
    """A mandatory effect that joined the chain by itself has been listed, after its targets and cost were settled."""
    scope = Scope.of_link(duel, link)
    _use_names(scope, "target", scope.targets)
    _use_names(scope, "cost", scope.bindings.cards("paid"))
    account_activation(scope, link, 0)


def account_negation(scope: Scope) -> None:
    keys = () if scope.listed else SHARED_KEYS
    scope.duel.door.unreached(
        scope.duel.action_of(scope.action), prose("{card} does not apply", card=shown(scope.source)), *keys
    )


def perform_as_stated(scope: Scope, link: Link) -> bool:
    """Carry the link's effect out, and then account for what its action states."""
    before, lp = unused_by(scope), scope.duel.lp[scope.you]
    if not before:
        return scope.perform(link.effect.do)
    scope.tried = []
    done = scope.perform(link.effect.do)
    if any(node.op == "pay" for node in _nodes(scope)):
        scope.duel.door.use(scope.given("cost"), str(lp - scope.duel.lp[scope.you]))
    meaning = prose("a pick that is made as {card} resolves", card=shown(link.card))
    tell_readings(scope, before, prose("{meaning}: it does not target", meaning=meaning), "target")
    tell_readings(scope, before, prose("{meaning}: it is no cost", meaning=meaning), "cost")
    if not _may_take_materials(scope):
        tell_readings(scope, before, meaning, "materials", "tributes")
    if left := unused_by(scope):
        _account_resolution(scope, link, left)
    return done


def _undone(scope: Scope, succeeded: bool) -> list[Node]:
    """The effect's actions that were not tried, or with `succeeded`, that did not succeed."""
    actions = [node for node in _nodes(scope) if node.type == "action"]
    missing = Counter(node.op for node in actions) - Counter(op for op, ok in scope.tried or () if ok or not succeeded)
    return [node for node in actions if missing[node.op]]


def _account_resolution(scope: Scope, link: Link, left: list[Entry]) -> None:
    duel, door, nodes, action = scope.duel, scope.duel.door, _nodes(scope), left[0].action
    undone, answered = _undone(scope, True), link.number < len(duel.chain)
    missed = [node for node in undone if _picks(node) or node.op in _PAYING]
    # A pick that a player could have made, and for which the card named would not do, was reached.
    cut_short = not any(node.op in _OPTIONAL for node in nodes) and any(map(_picks, _undone(scope, False)))
    excused = bool(missed) and (
        answered or cut_short or any(not _picks(n) or takes_materials(n) or is_named(scope, n) for n in missed)
    )
    picks = any(map(_picks, nodes)) or _picked_on_activation(link, action)
    for entry in left:
        if entry.key in _OWN_KEYS or (entry.key == "choose" and picks):
            unreached = excused or (entry.key == "choose" and bool(undone) and not missed)
        else:
            unreached = bool(undone) or (answered and entry.key in ("position", "zone") and "summon" in scope.bindings)
        if unreached:
            door.unreached(
                action, prose("part of the effect of {card} is not carried out", card=shown(link.card)), entry.key
            )
        elif entry.key in _OWN_KEYS:
            raise _refuse(scope, entry)
        elif entry.key == "choose" and picks and link.listed:
            door.require(Statement.of(action, "choose"), "YGO-9.9", say("no_such_pick", source=shown(link.card)))
        elif entry.key == "position" and len(scope.given("position").words) == 1 and scope.bindings.get("summon"):
            values = {"card": shown(scope.bindings.cards("summon")[0]), "position": POSITION_NAMES[entry.word]}
            raise illegal(refuse(duel, "YGO-10.1", "wrong_position", 0, 0, **values), link.action)


def _picked_on_activation(link: Link, action: Action) -> bool:
    """Whether it had a target or a cost to pick, for which `choose` is the only thing said."""
    target, cost = link.effect.target, link.effect.cost
    aimed = target is not None and "target" not in action.fields
    return aimed or (cost is not None and "cost" not in action.fields and any(map(_picks, cost.walk())))


def account_procedure(scope: Scope, used: str, *stand_ins: str) -> None:
    """A Summon or a Set has been made. Raises Illegal for a card or an amount that it had no use for.

    `stand_ins` are the keys that, if the Summon drew on them, were read as what it `used`.
    """
    scope.spend("cost", "0")
    for entry in unused_by(scope):
        if entry.key in _OWN_KEYS:
            raise _refuse(scope, entry)
    for key in stand_ins:
        if scope.given(key).words not in ((), ("0",)):
            scope.duel.door.read_as(scope.given(key), prose("the {used} of the Summon", used=term(used)))


def fate(duel: Duel, entry: Entry) -> Phrase | Mistake | None:
    """Of a value that no rule has accounted for. It may be meant for an optional trigger that nothing activated."""
    action = entry.action
    offers = (node for card in duel.cards for effect in card.definition.own for node in effect.applies)
    if entry.key == "optional" and any(node.op.startswith("may_") for node in offers):
        return prose("no optional replacement is open then")
    word = action.fields.get(action.verb)
    for card in duel.cards if entry.key in SHARED_KEYS and action.verb not in ("trigger", "chain") else ():
        if word in names_of(card) and any(e.kind == "trigger" and not e.mandatory for e in card.definition.own):
            cause = f"nothing in action {action.number} calls for `{entry.key}: {entry.word}`."
            line = f"- {{trigger: {word}, {entry.key}: {entry.word}}}"
            return Mistake(entry.place, cause, f"An optional trigger is an action of its own: `{line}`.")
    return None
