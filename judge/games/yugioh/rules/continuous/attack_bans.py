"""The bans that bear on an attack whose target has been chosen."""

from __future__ import annotations

from judge.games.yugioh.effects.nodes import Node
from judge.games.yugioh.rules.continuous.modifiers import meeting, prohibition
from judge.games.yugioh.state import Card, Cause, Duel, Event, Refusal


def ban_under_way(duel: Duel, attacker: Card, target: Card | None) -> Refusal | None:
    """A ban on choosing a monster as the target no longer matters once it has been chosen (Q&A 8594, 20160)."""
    event = Event("attack", attacker, Cause(frozenset({"battle"}), duel.player, attacker), target, detail="again")
    for ban in () if duel.waives(duel.action) else meeting(duel, event, attacker, "cannot"):
        if not _is_about_choice(ban.node.args[0]):
            return prohibition(duel, ban, attacker, "attack", "YGO-9.2", event.cause)
    return None


def _is_about_choice(test: Node) -> bool:
    return any(part.op == "against" for part in test.conjuncts()) and not test.uses("even_if_redirected")
