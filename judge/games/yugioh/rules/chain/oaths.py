"""Limits on "the turn you activate this", which look back as well as forward."""

from __future__ import annotations

from judge.games.yugioh.effects.model import Effect
from judge.games.yugioh.effects.nodes import Node
from judge.games.yugioh.effects.scope import Scope
from judge.games.yugioh.rules.summons.summon_rules import counts_against_limit
from judge.games.yugioh.state import Duel, Event, Modifier, Refusal
from judge.games.yugioh.wording.descriptions import Description
from judge.games.yugioh.wording.messages import NEVER, refuse, shown, tell
from judge.ruling.phrases import prose


def broken_oath(scope: Scope, effect: Effect) -> Refusal | None:
    duel = scope.duel
    for event in duel.history if effect.oath else ():
        if (
            effect.oath
            and scope.matches(effect.oath, _as_earlier(scope, effect.oath, event))
            and (not event.negated or counts_against_limit(duel, event))
            and not _fell_short(duel, effect.oath, event)
        ):
            if event.card and not event.card.definition.known and "normal" in (event.card.summon.methods or ()):
                duel.door.assume("YGO-4.2", prose("`normal_summoned` means that a monster was Summoned, and not Set."))
            rules = ("YGO-9.18", "YGO-5.19") if event.detail == "stopped" else "YGO-9.18"
            return refuse(duel, rules, "oath_broken", NEVER, event.step, card=shown(scope.source), bars=effect.oath)
    return None


def _as_earlier(scope: Scope, oath: Node, event: Event) -> Event:
    """What the oath excepts as this effect's doing does not cover what the card did before (Q&A 20998)."""
    if event.detail == "turned_direct" and oath.uses("directly") and not oath.uses("declaring"):
        return event._replace(other=None)
    own = event.cause.agent is not None and event.cause.agent.uid == scope.source.uid
    excepts = own and Node("not", Node("by_card", Node("this"))) in oath.walk()
    return event._replace(cause=event.cause._replace(agent=None)) if excepts else event


def _fell_short(duel: Duel, oath: Node, event: Event) -> bool:
    """An attack that was stopped, or turned on a monster, is still an attack, but never became a direct one."""
    if event.kind != "attack" or event.detail == "turned_direct" or not oath.uses("directly") or oath.uses("declaring"):
        return False
    since = duel.history[duel.history.index(event) + 1 :]
    aimed = next((later.kind for later in since if later.kind in ("attack", "attacked")), "")
    return event.detail == "stopped" or aimed == "attacked"  # Q&A 20220


def swear(scope: Scope, effect: Effect, tag: str) -> None:
    if effect.oath:
        duel, turn = scope.duel, scope.duel.turn
        step = tell(
            duel,
            "YGO-9.18",
            "oath",
            card=shown(scope.source),
            bars=Description(effect.oath, "forbidden", duel.sides(scope.you)),
        )
        oath = Modifier(
            Node("cannot", effect.oath), scope.source, scope.you, duel.tick(), until="turn", turns=(turn, turn)
        )
        duel.linger((*duel.lingering, oath._replace(tag=tag, step=step)))
