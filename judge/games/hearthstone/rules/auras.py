"""Aura updates. Between them, each card keeps what it was last given (HS-1c)."""

from __future__ import annotations

from judge.effects.nodes import rewritten
from judge.games.hearthstone.effects.nodes import Node
from judge.games.hearthstone.rules import stats
from judge.games.hearthstone.rules.evaluation import abilities, amount, gather, scope_of, select
from judge.games.hearthstone.rules.table import Table
from judge.games.hearthstone.state import Entity, Scope


def update_auras(t: Table, after_deaths: bool = False, quietly: bool = False) -> None:
    """With `after_deaths`, this is the update that leaves Health auras as they are (HS-4a, HS-4b)."""
    if t.state.concerns.isdisjoint(("aura", "perk")):
        return
    in_play = t.in_play()
    givers = [entity for entity in in_play if entity.card.radiates or entity.marks]
    given: dict[int, tuple[Node, ...]] = {}
    perks: tuple[list[tuple[str, int]], ...] = ([], [])
    for giver in givers:
        s = scope_of(giver)
        for aura in abilities(t, giver, "aura"):
            gifts = tuple(fixed(t, s, gift) for gift in aura.args[1])
            for entity in gather(t, s, aura.args[0])[0]:
                given[entity.uid] = given.get(entity.uid, ()) + gifts
        for perk in abilities(t, giver, "perk"):
            for side in stats.sides(giver.side, perk.args[2]):
                perks[side].append((perk.args[0], amount(t, s, perk.args[1])))
    for entity in in_play:
        if entity.aura or entity.aura_health or entity.uid in given:
            _give(t, entity, given.get(entity.uid, ()), after_deaths, quietly)
    for side, player in enumerate(t.state.players):
        if player.perks != tuple(perks[side]):
            _set_perks(t, side, tuple(perks[side]), after_deaths)


def fixed(t: Table, s: Scope, ability: Node) -> Node:
    """The ability with its amounts worked out, as they are when it is given."""
    if ability.op not in ("stats", "set_attack", "set_health", "cost", "set_cost", "spell_damage"):
        settled = ability.uses("now") or ability.uses("those")
        return rewritten(ability, lambda term: _as_now(t, s, term)) if settled else ability
    if not any(isinstance(arg, Node) for arg in ability.args):
        return ability
    return Node.trusted(ability.op, tuple(amount(t, s, arg) if isinstance(arg, Node) else arg for arg in ability.args))


def _as_now(t: Table, s: Scope, term: Node) -> Node | None:
    if term.op == "now":
        return Node("plus", amount(t, s, term), 0)
    return Node("all_of", tuple(map(_replica, select(t, s, term)))) if term.op == "those" else None


def _replica(entity: Entity) -> Node:
    """What makes this card again, with its lasting enchantments."""
    made = Node("unseen", entity.card.kind) if entity.card.unknown else Node("card", entity.card.printed.id)
    gifts = tuple(mark.ability for mark in entity.marks if not mark.until)
    return Node("altered", made, gifts) if gifts else made


def _give(t: Table, entity: Entity, aura: tuple[Node, ...], after_deaths: bool, quietly: bool) -> None:
    bonus = sum(gift.args[1] for gift in aura if gift.op == "stats")
    if aura == entity.aura and bonus == entity.aura_health:
        return
    if not after_deaths:
        changed = stats.reshape(t, entity, entity._replace(aura=aura, aura_health=bonus))
        if not quietly and not entity.card.unknown and entity.zone == "board":
            _tell_change(t, entity, changed)
        return
    if bonus < entity.aura_health:
        t.tell(("HS-4b", "HS-4a"), "aura_lingers", card=entity)
    for rule, is_stat in (("HS-D8", True), ("HS-D7", False)):
        lost = tuple(gift for gift in entity.aura if gift not in aura and (gift.op == "stats") == is_stat)
        if lost:
            t.door.consult(rule)
            aura += lost if t.match.disputed == rule else ()
            if not is_stat:
                t.log(("HS-4c", "HS-4a"), t.say("aura_ends", card=entity), routine=True)
            elif any(gift.args[0] for gift in lost):
                t.log(("HS-4b", "HS-D8"), t.say("aura_attack_ends", card=entity), routine=True)
    t.put(entity._replace(aura=aura))


def _tell_change(t: Table, old: Entity, new: Entity) -> None:
    rescued = stats.mortally_wounded(t, old) and not stats.mortally_wounded(t, new)
    rules = ("HS-4d", "HS-4a", *(("HS-K22", "HS-4b") if old.aura_health != new.aura_health else ()))
    rules += ("HS-D12",) if stats.sets_own_attack(new) else ()
    same = (stats.attack(t, old), old.aura_health) == (stats.attack(t, new), new.aura_health)
    stats.note_change(t, old, new)
    shown = {"card": new, "attack": stats.attack(t, new), "health": stats.health(t, new)}
    kind = "aura_rescues" if rescued else "aura_falls" if new.damage < old.damage else "aura_update"
    t.log(rules, t.say(kind, **shown), decisive=kind != "aura_update", routine=same)


def _set_perks(t: Table, side: int, perks: tuple[tuple[str, int], ...], after_deaths: bool) -> None:
    if after_deaths and len(perks) < len(t.state.players[side].perks):
        t.door.consult("HS-D7")
        if t.match.disputed == "HS-D7":
            return
        t.tell(("HS-4c", "HS-4a", "HS-4b"), "perk_ends", player=t.name(side))
    t.change(side, perks=perks)
