"""Abilities that change damage or healing before it lands (HS-S11)."""

from __future__ import annotations

from judge.games.hearthstone.effects.nodes import Node
from judge.games.hearthstone.rules.evaluation import abilities, resolve, scope_of, surely_fits
from judge.games.hearthstone.rules.mechanics import counters
from judge.games.hearthstone.rules.table import Table
from judge.games.hearthstone.state import FIRST_NEW_AGE, Entity

_SHIELD_HITS, _STURDY = "shield_hits", 3


def raised(t: Table, source: Entity | None, amount: int) -> int:
    """With what other cards add to its source's damage, and then with any doubling."""
    boosts = [
        ability
        for giver in t.in_play_for("boost")
        if source and ("boost" in giver.card.by_kind or giver.marks)
        for ability in abilities(t, giver, "boost")
        if surely_fits(t, scope_of(giver), source, ability["sources"])
    ]
    amount += sum(each["more"] for each in boosts)
    for each in boosts:
        amount *= each["times"]
    return amount


def replaced(t: Table, source: Entity | None, victim: Entity, amount: int) -> bool:
    """Whether a ward takes the place of this hit. What it does instead is scheduled."""
    for giver in (entity for entity in t.in_play_for("ward") if "ward" in entity.card.by_kind):
        s = scope_of(giver)
        for ward in abilities(t, giver, "ward"):
            if source and surely_fits(t, s, victim, ward["victims"]) and surely_fits(t, s, source, ward["sources"]):
                step = t.log(
                    "HS-S11", t.say("warded", card=victim, source=source, ward=giver), missed=True, decisive=True
                )
                if ward["effect"]:
                    event = s._replace(subject=victim.uid, other=source.uid, amount=amount, it=(victim.uid,))
                    resolve(t, event, ward["effect"], step)
                return True
    return False


def shield_holds(t: Table, victim: Entity) -> bool:
    """Whether a Divine Shield that takes three hits outlasts this one."""
    if not t.perk(victim.side, "sturdy_shields"):
        return False
    listed = victim.flagged("uncounted") if victim.age < FIRST_NEW_AGE else victim
    hits = counters.count(t, listed, _SHIELD_HITS) + 1
    counters.set_count(t, victim, hits if hits < _STURDY else 0, _SHIELD_HITS)
    return hits < _STURDY


def healing_harms(t: Table, side: int) -> bool:
    """Whether this healing is damage instead. An effect that was for the next healing only is used up."""
    if not t.perk(side, "next_healing_harms"):
        return bool(t.perk(side, "healing_harms"))
    hero, spent = t.hero(side), Node("perk", "next_healing_harms")
    t.put(hero._replace(marks=tuple(mark for mark in hero.marks if mark.ability != spent)))
    t.change(side, perks=tuple(each for each in t.state.players[side].perks if each[0] != "next_healing_harms"))
    return True
