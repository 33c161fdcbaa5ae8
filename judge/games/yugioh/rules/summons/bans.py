"""Bans and limits that keep a player from Special Summoning any monster at all."""

from __future__ import annotations

from collections.abc import Iterator
from contextlib import contextmanager

from judge.games.yugioh.effects.nodes import Node
from judge.games.yugioh.effects.scope import Scope
from judge.games.yugioh.rules.continuous.modifiers import in_force, prohibition
from judge.games.yugioh.rules.summons.summon_rules import summon_cause
from judge.games.yugioh.state import Event, Refusal, Summon
from judge.ruling.phrases import prose

_JOINING = ("not", "or", "and", "<", "<=", "==", ">=", ">")


def _any_summon(scope: Scope, *methods: str) -> Event:
    """The user's next Special Summon, of no monster in particular."""
    monster = scope.duel.nobody._replace(controller=scope.you, summon=Summon(frozenset({"special", *methods})))
    return Event("summoned", monster, summon_cause(scope), stamp=scope.duel.clock + 1)


@contextmanager
def having_summoned(scope: Scope) -> Iterator[None]:
    """Meanwhile, the turn's history holds one more Special Summon by the user."""
    duel, history = scope.duel, scope.duel.history
    duel.history += (_any_summon(scope),)
    try:
        yield
    finally:
        duel.history = history


def blanket_ban(scope: Scope, *methods: str, sort: Node | None = None) -> Refusal | None:
    """A ban on only some monsters does not count (Q&A 9460, 10794)."""
    duel = scope.duel
    for ban in in_force(duel, "cannot"):
        test = ban.node.args[0]
        parts = [part for part in test.conjuncts() if part.op != "monster" and part != sort]
        if ban.bound or ban.affects or "summoned" not in test.events or any(map(_is_about_card, parts)):
            continue
        view, event = Scope.of_modifier(duel, ban).but(limiting=True), _any_summon(scope, *methods)
        if all(view.matches(part, event) for part in parts):
            return prohibition(duel, ban, None, prose("Special Summon"), "YGO-9.2", event.cause)
    return None


def _is_about_card(test: Node) -> bool:
    if test.op in _JOINING:
        return any(isinstance(arg, Node) and _is_about_card(arg) for arg in test.args)
    return "condition" not in test.word.flags and test.op not in ("summoned", "by", "times", "occasions")
