"""Triggers and cards that take no part in an event, though a player might expect them to. The ruling says why."""

from __future__ import annotations

from judge.games.hearthstone.effects.nodes import Selector
from judge.games.hearthstone.rules import stats
from judge.games.hearthstone.rules.evaluation import abilities, fits
from judge.games.hearthstone.rules.events.triggers import (
    Event,
    Trigger,
    is_secret,
    matches,
    named,
    occasion,
    triggers_of,
    waiting_for,
)
from judge.games.hearthstone.rules.table import Table
from judge.games.hearthstone.state import Entity, Scope

_BODIES = frozenset({"minion", "character"})
_OWN_DEEDS = frozenset({"casting", "play", "after_play", "proposed_attack", "attack"})
_EITHER_TURN = frozenset({"turn_start", "turn_end"})  # the events to which a Secret reacts on its owner's turn too


def may_queue(t: Table, trigger: Trigger, event: Event) -> bool:
    entity = t.get(trigger.uid)
    secret = is_secret(t, trigger)
    if secret and entity.side == t.state.current and event.kind not in _EITHER_TURN:
        t.log("HS-K12", t.say("secret_own_turn", card=entity), missed=True, private=True, decisive=True)
        return False
    newcomer = (entity.uid, entity.side, entity.age) not in t.state.witnesses
    if event.witnessed and (newcomer or (trigger.mark and (0, 0, trigger.mark.age) not in t.state.witnesses)):
        phrase = t.say("trigger_too_new", card=named(t, trigger))
        t.log("HS-D2", phrase, missed=True, decisive=True, private=t.mention(entity).hidden)
        return False
    return True


def tell_of_absent(t: Table, event: Event) -> None:
    """Name the cards that would have reacted, had they not died or been Silenced."""
    kind, subject = f"on {event.kind}", t.get(event.subject)
    if event.kind == "death" and "silenced" in subject.flags and "deathrattle" in subject.card.by_kind:
        t.log(("HS-K10", "HS-K29"), t.say("deathrattle_silenced", card=subject), missed=True, decisive=True)
    if kind not in t.state.concerns:
        return
    if event.kind == "damage" and kind in subject.card.by_kind and stats.dying(t, subject):
        _tell_of_unsurvived(t, subject)
    if event.kind == "after_summon" and event.witnessed and any(triggers_of(t, subject, kind)):
        t.log("HS-D2", t.say("trigger_too_new", card=subject), missed=True, routine=True)
    if t.state.players[t.state.current].secrets and not subject.card.unknown:
        _tell_of_own_secrets(t, event)
    for entity in [entity for entity in t.state.entities.values() if kind in entity.card.by_kind]:
        silenced = "silenced" in entity.flags and entity.zone == "board"
        died = entity.zone == "dead" and entity.uid != subject.uid and (event.kind == "death" or event.witnessed)
        if (silenced or died) and not subject.card.unknown:
            triggers = triggers_of(t, entity.unflagged("silenced") if silenced else entity, kind)
            if any(trigger.ability["zone"] == "play" and matches(t, trigger, event) for trigger in triggers):
                rules, why = (("HS-K10",), "trigger_silenced") if silenced else (("HS-4a", "HS-7"), "trigger_dead")
                cause = t.state.blame.get(entity.uid, 0)
                phrase = t.say(why, card=entity, why=occasion(t, event))
                t.log(rules, phrase, (t.trace.cause, cause), missed=True, decisive=True)


def _tell_of_own_secrets(t: Table, event: Event) -> None:
    """Name the Secrets of the player on turn that would have reacted, had they been the opponent's."""
    side = t.state.current
    if event.kind in _OWN_DEEDS and t.get(event.subject).side == side:
        for entity in t.zone(side, "secrets"):
            triggers = triggers_of(t, entity, f"on {event.kind}") if entity.uid != event.subject else ()
            unmet = (each for each in triggers if not matches(t, each, event))
            if any(matches(t, each._replace(side=1 - side), event) for each in unmet):
                t.log("HS-K12", t.say("secret_own_turn", card=entity), missed=True, private=True)


def _tell_of_unsurvived(t: Table, entity: Entity) -> None:
    for trigger in triggers_of(t, entity, "on damage"):
        if {"itself", "alive"} <= {filter_.op for filter_ in trigger.ability["subject"]}:
            rule = "HS-K39" if trigger.ability["once"] else "HS-10b"
            t.log(rule, t.say("trigger_unsurvived", card=entity), missed=True, decisive=True)


def doubler(t: Table, side: int, *perks: str) -> Entity | None:
    """The card in play that gives the player one of these perks."""
    own = (entity for entity in t.in_play() if entity.side == side and entity.zone == "board")
    return next((entity for entity in own for perk in abilities(t, entity, "perk") if perk.args[0] in perks), None)


def tell_of_countered(t: Table, spell: Entity) -> None:
    """Name the minions that the spell would have set off."""
    for event in (Event("play", spell.uid), Event("after_play", spell.uid)):
        for trigger in waiting_for(t, event.kind):
            if (
                t.get(trigger.uid).zone == "board"
                and trigger.ability["condition"] is None
                and matches(t, trigger, event)
            ):
                t.miss(("HS-K27", "HS-D3"), "trigger_countered", card=t.get(trigger.uid), subject=spell)


def tell_of_spared(t: Table, s: Scope, cards: Selector) -> None:
    """Name the locations and Dormant minions that stand among the characters which an effect harms."""
    pool = cards["cards"] if cards.op == "random" else cards
    if pool.op != "every" or not any(filter_.op in _BODIES for filter_ in pool["filters"]):
        return
    filters = tuple(filter_ for filter_ in pool["filters"] if filter_.op not in _BODIES)
    for entity in (*t.zone(0, "board"), *t.zone(1, "board")):
        if entity.card.kind == "location" and fits(t, s, entity, filters):
            t.miss("HS-S5", "location_spared", card=entity)
        elif "dormant" in entity.flags and fits(t, s, entity, filters):
            t.miss("HS-K36", "dormant_spared", card=entity)


def tell_of_latecomers(t: Table, event: Event, clock: int) -> None:
    if t.state.clock == clock:
        return
    for trigger in waiting_for(t, event.kind):
        if trigger.age > clock and not t.get(event.subject).card.unknown and matches(t, trigger, event):
            private = t.mention(t.get(trigger.uid)).hidden
            t.log("HS-2c", t.say("trigger_late", card=named(t, trigger)), missed=True, decisive=True, private=private)
