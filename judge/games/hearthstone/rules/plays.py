"""The Sequences of playing a card, and of using a Hero Power or a location (HS-S1 to HS-S6)."""

from __future__ import annotations

from typing import NamedTuple

from judge.effects.nodes import walk
from judge.engine.stops import Illegal, Undetermined
from judge.games.hearthstone.effects.nodes import Effects, Node
from judge.games.hearthstone.rules import costs, requirements, stats, targets, zones
from judge.games.hearthstone.rules.evaluation import abilities, holds, resolve, scope_of
from judge.games.hearthstone.rules.events.bystanders import doubler, tell_of_countered
from judge.games.hearthstone.rules.events.queues import announce, happen
from judge.games.hearthstone.rules.events.triggers import Event
from judge.games.hearthstone.rules.mechanics import payment, powers
from judge.games.hearthstone.rules.phases import begin_sequence, end_sequence, phase, settle
from judge.games.hearthstone.rules.table import Table
from judge.games.hearthstone.rules.unread_text import bears_on_playing, check_usable, on_cost, unread_question
from judge.games.hearthstone.state import Entity, Mark, Scope
from judge.ruling.model import PLACE
from judge.ruling.phrases import Mention, prose

SEQUENCES = {
    "minion": "HS-S1",
    "spell": "HS-S2",
    "weapon": "HS-S3",
    "hero": "HS-S4",
    "location": "HS-S5",
    "power": "HS-S6",
}
_MOOD_RULES = {"combo": "HS-K17", "outcast": "HS-K38"}
_LANDS_IN = {"minion": "board", "location": "board", "weapon": "weapon"}
LOCATION_REST = 2  # its owner's turns that begin before it is ready again


class Plan(NamedTuple):
    """A play as declared: the scope of the card's text, its Battlecries and the rest of what it does when played."""

    scope: Scope
    battlecries: Effects
    text: Effects
    mode: bool = False
    power: int | None = None  # which of its abilities a minion uses
    host: int | None = None  # the opponent, if it is played on that side
    spent: Event | None = None
    held_at: int | None = None

    @property
    def effects(self) -> Effects:
        return (*self.battlecries, *self.text)


def moods(t: Table, entity: Entity) -> frozenset[str]:
    """The conditions that are fixed as a card is played."""
    player = t.state.players[entity.side]
    found = {
        "combo": any(deed.kind == "played" and deed.turn == t.state.turn for deed in player.history),
        "outcast": entity.uid in player.hand[:1] + player.hand[-1:],
        "rightmost": entity.uid in player.hand[-1:],
        "leftmost": entity.uid in player.hand[:1],
        "central": len(player.hand) % 2 == 1 and player.hand[len(player.hand) // 2] == entity.uid,
        "quickdraw": "drawn" in entity.flags,
    }
    return frozenset(mood for mood, holds in found.items() if holds)


def modes(t: Table, entity: Entity) -> Effects:
    """What `mode` picks among: a minion's abilities once it is in play, or else the options of Choose One."""
    ability = powers.powers_of(t, entity)
    return ability["options"] if ability else choices(t, entity)


def choices(t: Table, entity: Entity) -> Effects:
    options: Effects = next((ability.args[0] for ability in abilities(t, entity, "choose_one")), ())
    return options


def plan_for(t: Table, entity: Entity, mode: int | None) -> Plan:
    """`mode` counts from 0. None takes every option of a Choose One card."""
    if powers.powers_of(t, entity) and mode is not None:
        return Plan(scope_of(entity), (), modes(t, entity)[mode : mode + 1], power=mode)
    return plan_of_text(t, entity, mode)


def plan_of_text(t: Table, entity: Entity, mode: int | None) -> Plan:
    options = choices(t, entity)
    if mode is None and options:
        options = _combined(t, entity, options)
    picked = options if mode is None else options[mode : mode + 1]
    battlecries = tuple(ability.args[0] for ability in abilities(t, entity, "battlecry"))
    text = tuple(ability.args[0] for ability in abilities(t, entity, "text"))
    flanks = tuple(each.uid for each in costs.flanking(t, entity))
    return Plan(
        Scope(entity.uid, entity.side, moods=moods(t, entity), flanks=flanks),
        battlecries,
        (*picked, *text),
        bool(options),
    )


def _combined(t: Table, entity: Entity, options: Effects) -> Effects:
    if both := abilities(t, entity, "choose_one")[0]["both"]:
        return tuple(both)
    if sum(option.op == "transform" and option.args[0].op == "this" for option in options) > 1:
        raise Undetermined(
            prose(
                "What {card} becomes with both of its options is not known. Define it under `cards:`.",
                card=Mention(entity.card.name),
            )
        )
    return options


def check_readable(t: Table, entity: Entity) -> None:
    if entity.card.unknown:
        raise t.undetermined(entity)
    on_play = [a for kind in ("unread", "text", "battlecry") for a in abilities(t, entity, kind)]
    for term in walk(tuple(on_play), into=lambda term: term.op in ("text", "battlecry", "do")):
        if term.op == "unknown_effect" or (term.op == "unread" and bears_on_playing(entity, term)):
            raise Undetermined(unread_question(entity, term.args[0], played=True))


def check_playable(t: Table, entity: Entity) -> None:
    """Raises Illegal if the card, Hero Power or location cannot be used, whatever it is aimed at."""
    side, kind = entity.side, entity.card.kind
    shown = {"card": entity, "player": t.name(side)}
    if side != t.state.current:
        raise Illegal((SEQUENCES.get(kind, "HS-S2"), "HS-S14"), t.say("not_on_turn", **shown))
    check_usable(t, entity)
    if entity.zone == "board":
        if kind == "minion":
            powers.check_usable(t, entity)
        elif entity.wait:
            raise Illegal("HS-S5", t.say("location_resting", **shown))
        return
    if kind == "power" and entity.attacks > t.perk(side, "power_uses"):
        raise Illegal("HS-S6", t.say("power_used", **shown))
    if kind == "power" and not (entity.card.by_kind.keys() & {"text", "choose_one", "unread"}):
        raise Illegal("HS-S6", t.say("power_passive", **shown))
    if "unread" in entity.card.by_kind or entity.card.unknown:
        check_readable(t, entity)
    for source, words in on_cost(t, entity):
        raise Undetermined(unread_question(source, words, played=source.uid == entity.uid))
    price = costs.cost(t, entity)
    if "unplayable" in costs.keywords(t, entity):
        raise Illegal(SEQUENCES[kind], t.say("unplayable", **shown))
    payment.check(t, entity, price, SEQUENCES[kind])
    if not all(holds(t, scope_of(entity), ability.args[0]) for ability in abilities(t, entity, "needs")):
        raise Illegal(SEQUENCES[kind], t.say("would_do_nothing", **shown))
    if kind in ("minion", "location") and not any(zones.has_room(t, each) for each in _sides_for(t, entity)):
        raise Illegal("HS-K20", t.say("board_full", **shown))
    if (entity.card.has("secret") or entity.card.printed.is_open or entity.card.is_open) and (
        bar := zones.secret_bar(t, entity, side)
    ):
        raise Illegal("HS-K12", t.say(bar, **shown))


def _sides_for(t: Table, entity: Entity) -> tuple[int, ...]:
    return stats.sides(entity.side, "both" if stats.has(t, entity, "either_side") else "you")


def check_side(t: Table, entity: Entity, side: int) -> None:
    """A minion or location is to be put on this player's board."""
    if side not in _sides_for(t, entity):
        raise Illegal("HS-K34", t.say("own_side_only", card=entity))
    if not zones.has_room(t, side):
        raise Illegal("HS-K20", t.say("board_full", card=entity, player=t.name(side)))


def check_plan(t: Table, entity: Entity, plan: Plan) -> None:
    """A spell, Hero Power or location needs a target if it takes one, and whatever its first action needs."""
    if entity.card.kind not in ("spell", "power") and entity.zone != "board":
        return
    if plan.power is not None and powers.is_spent(entity, plan.power):
        raise Illegal("HS-K51", t.say("power_spent", card=entity, mode=plan.power + 1))
    filters = targets.requirement(t, plan.scope, plan.effects)
    rule = SEQUENCES[entity.card.kind]
    if filters is not None and not targets.legal_targets(t, plan.scope, filters):
        raise Illegal(rule, t.say("no_target", card=entity))
    if plan.text and (lack := requirements.lack(t, plan.scope, plan.text)):
        raise Illegal((*requirements.RULES[lack], rule), t.say(lack, card=entity, player=t.name(entity.side)))


def play(t: Table, entity: Entity, plan: Plan, index: int | None) -> None:
    """Pay, and schedule the card's Sequence. `index` is a minion's or location's place on the board."""
    begin_sequence(t)
    side, kind = entity.side, entity.card.kind
    if entity.zone == "hand":
        plan = plan._replace(held_at=t.state.players[side].hand.index(entity.uid))
    if entity.zone != "board":
        plan = _pay(t, entity, plan)
    elif plan.power is not None:
        powers.spend(t, entity, plan.power)
        shown = {"player": t.name(side), "card": entity, "mode": plan.power + 1, "at": _at(t, plan)}
        t.trace = t.trace._replace(cause=t.tell("HS-K51", "use_ability", **shown))
    else:
        t.trace = t.trace._replace(
            cause=t.tell("HS-S5", "use_location", player=t.name(side), card=entity, at=_at(t, plan))
        )
    entity, t.state.focus = t.get(entity.uid), plan.scope.target
    if kind == "power":
        phase(t, prose("Hero Power Phase"), _use_power, plan)
        phase(t, prose("Inspire Phase"), announce, Event("after_power", entity.uid, plan.scope.target, witnessed=True))
    elif plan.power is not None:
        phase(t, prose("Ability Phase"), _perform, plan, plan.text, "text")
    elif entity.zone == "board":
        phase(t, prose("Location Phase"), _use_location, plan)
        phase(t, prose("After Use Phase"), announce, Event("after_location", entity.uid, witnessed=True))
    else:
        if plan.scope.target and t.get(plan.scope.target).side == side and kind == "spell":
            t.record(side, "cast_on_friend", entity.card)
        if kind == "spell":
            zones.move(t, entity._replace(age=t.next_age()), "cast")
            phase(t, prose("On Play Phase"), _offer_to_counter, plan)
            phase(t, prose("Spell Text Phase"), _spell_text, plan)
            phase(t, prose("After Spell Phase"), _after_spell, entity.uid)
        else:
            _place(t, entity, plan, index)
    t.then(end_sequence)


def _at(t: Table, plan: Plan) -> object:
    return t.say("aimed_at", card=t.get(plan.scope.target)) if plan.scope.target else ""


def _pay(t: Table, entity: Entity, plan: Plan) -> Plan:
    side, price, currency = entity.side, costs.cost(t, entity), costs.currency(t, entity)
    rules = (SEQUENCES[entity.card.kind], "HS-K21", *(("HS-4d", "HS-D12") if costs.is_changed(t, entity) else ()))
    rules += ("HS-K1",) if plan.scope.target and targets.is_behind_taunt(t, side, t.get(plan.scope.target)) else ()
    kind = "use_power" if entity.card.kind == "power" else "play" if currency == "mana" else f"play_for_{currency}"
    shown = t.mention(entity)._replace(hidden=entity.card.has("secret"))
    gifts = costs.use_up_discounts(t, entity)
    paid = payment.pay(t, entity, price, currency)
    if entity.zone == "hand":
        t.shift(entity._replace(zone="cast"), PLACE, "hand", _LANDS_IN.get(entity.card.kind))
        t.put(t.get(entity.uid)._replace(paid=price))
    t.trace = t.trace._replace(cause=t.tell(rules, kind, player=t.name(side), card=shown, cost=paid, at=_at(t, plan)))
    for gift in gifts:
        stats.enchant(t, t.get(entity.uid), Mark(gift))
    finale = {"finale"} if not t.state.players[side].mana else set()
    spent = Event("spend_corpses" if currency == "corpses" else "spend_mana", entity.uid, amount=paid, player=side)
    scope = plan.scope._replace(moods=plan.scope.moods | finale)
    return plan._replace(scope=scope, spent=spent if paid and currency in ("mana", "corpses") else None)


def _place(t: Table, entity: Entity, plan: Plan, index: int | None) -> None:
    side, kind = entity.side if plan.host is None else plan.host, entity.card.kind
    played, row = entity, t.zone(side, "board")
    host = row[index] if index is not None and index < len(row) else None
    if host and stats.has(t, entity, "magnetic") and "mech" in host.card.printed.races and "dormant" not in host.flags:
        _magnetize(t, entity, host, plan)
        return
    if kind in ("minion", "location"):
        entity = zones.enter_board(t, entity, side, index)
        t.cite(*(("HS-K37",) if entity.card.has("magnetic") else ()), *(("HS-D6",) if entity.card.radiates else ()))
        t.log(("HS-K34", SEQUENCES[kind]), t.say("placed", card=entity), routine=True)
        zones.arrive(t, entity)
    elif kind == "weapon":
        entity = zones.move(t, entity._replace(age=t.next_age()), "weapon")
        t.log(("HS-K33", "HS-S3"), t.say("equip", player=t.name(side), card=entity), routine=True)
    else:
        _become_hero(t, entity)
    phase(t, prose("On Play Phase"), _on_play, plan)
    if kind != "location":
        phase(t, prose("Equip Phase") if kind == "weapon" else prose("Battlecry Phase"), _battlecry, plan)
    phase(t, prose("After Play Phase"), _after_play, played, plan.scope.target)


def _magnetize(t: Table, entity: Entity, host: Entity, plan: Plan) -> None:
    gifts = [Node("stats", stats.attack(t, entity), stats.max_health(t, entity))]
    for ability in (*entity.card.abilities, *(mark.ability for mark in entity.marks if mark.ability.op != "stats")):
        if ability.op not in ("battlecry", "text", "cost", "set_cost", "overload") and ability != Node(
            "keyword", "magnetic"
        ):
            gifts.append(ability)
    age = t.next_age()
    for gift in gifts:
        host = stats.enchant(t, host, Mark(gift, age=age, source=entity.card))
    entity = zones.move(t, entity, "spent")
    t.log("HS-K37", t.say("magnetized", card=entity, host=host), decisive=True)
    phase(t, prose("On Play Phase"), _on_play, plan)
    phase(t, prose("After Play Phase"), _after_play, entity, 0)


def _become_hero(t: Table, entity: Entity) -> None:
    side, hero = entity.side, t.hero(entity.side)
    entity = zones.move(t, entity, "cast")
    t.put(hero._replace(card=entity.card).unflagged("frozen"))
    t.change(side, armor=t.state.players[side].armor + entity.card.printed.armor)
    t.shift(hero, "armor", None, t.state.players[side].armor)
    t.tell("HS-S4", "new_hero", player=t.name(side), card=entity, armor=entity.card.printed.armor)
    if entity.card.printed.power:
        replace_power(t, side, t.create(t.match.library.card(entity.card.printed.power), side))
    zones.move(t, entity, "spent")


def replace_power(t: Table, side: int, power: Entity) -> None:
    t.put(t.power(side)._replace(zone="gone"))
    t.change(side, power=zones.move(t, power._replace(age=t.next_age()), "power", side).uid)
    t.tell("HS-S6", "new_power", player=t.name(side), card=t.power(side))


def _offer_to_counter(t: Table, plan: Plan) -> None:
    happen(t, [Event("casting", plan.scope.source, plan.scope.target)])
    t.then(_on_play, plan)


def _on_play(t: Table, plan: Plan) -> None:
    entity = t.get(plan.scope.source)
    if plan.spent:
        happen(t, [plan.spent])
    if "countered" in entity.flags:
        if abilities(t, entity, "overload"):
            t.miss(("HS-K27", "HS-K16"), "no_overload", card=entity)
        tell_of_countered(t, entity)
        return
    for ability in abilities(t, entity, "overload"):
        overload(t, entity.side, ability.args[0])
    for ability in abilities(t, entity, "on_played"):
        resolve(t, plan.scope._replace(gap=plan.held_at), ability.args[0], t.trace.cause)
    happen(t, [Event("play", entity.uid, plan.scope.target, player=None if plan.host is None else 1 - plan.host)])
    if entity.card.kind == "minion" and entity.zone == "board" and "dormant" not in entity.flags:
        t.then(announce, Event("summon", entity.uid))


def overload(t: Table, side: int, crystals: int) -> None:
    t.change(side, overload=t.state.players[side].overload + crystals)
    t.record(side, "overloaded", amount=crystals)
    step = t.tell("HS-K16", "overload", player=t.name(side), amount=crystals)
    happen(t, [Event("overload", t.hero(side).uid, amount=crystals, trace=zones.caused(t, step))])


def _battlecry(t: Table, plan: Plan) -> None:
    entity = t.get(plan.scope.source)
    twice = t.perk(plan.scope.side, "battlecries") or stats.has(t, entity, "shouts_twice")
    for again in range(2 if twice else 1):
        if plan.battlecries:
            t.then(_perform, plan, plan.battlecries, "battlecry_again" if again else "battlecry")
    if plan.text:
        t.then(_perform, plan, plan.text, "text")
    if entity.card.kind == "weapon":
        t.then(announce, Event("equip", entity.uid))
        t.then(zones.retire_weapons, entity.side)


def _perform(t: Table, plan: Plan, effects: Effects, kind: str) -> None:
    entity, target = t.get(plan.scope.source), t.state.focus
    rules = [SEQUENCES[entity.card.kind], *(("HS-K28",) if kind.startswith("battlecry") else ())]
    rules += ("HS-K35",) if plan.mode and kind == "text" else ("HS-4c",) if kind == "battlecry_again" else ()
    asked = {term.args[0] for effect in effects for term in effect.walk() if term.op == "played_with"}
    rules += (rule for mood, rule in _MOOD_RULES.items() if mood in asked)
    if entity.zone == "dead" or (target and t.get(target).zone not in ("board", "hero")):
        rules.append("HS-D4")
    if target:
        words = stats.keywords(t, t.get(target))
        rules += ("HS-6", *(("HS-K15",) if "elusive" in words else ()), *(("HS-K3",) if "stealth" in words else ()))
    rules.append("HS-10")
    if entity.card.has("rewind"):
        t.door.assume("HS-K52", prose("Rewind is not used: `random` gives the result that was kept."))
    t.door.resolving(entity.card.name)
    source = doubler(t, plan.scope.side, "battlecries") if kind == "battlecry_again" else None
    step = t.tell(tuple(rules), "battlecry_doubled" if source else kind, card=entity, source=source or "")
    # A minion that was stolen in its On Play Phase works for its new controller.
    scope = plan.scope._replace(side=entity.side, target=target, it=(target,) if target else ())
    resolve(t, scope, Node.trusted("do", (effects,)), step)


def _after_play(t: Table, played: Entity, target: int) -> None:
    uid, entity = played.uid, t.get(played.uid)
    _count_as_played(t, played)
    if entity.zone not in ("board", "weapon", "spent"):
        t.log(("HS-6", SEQUENCES[entity.card.kind]), t.say("no_subject", card=entity), missed=True, decisive=True)
        return
    happen(t, [Event("after_play", uid, target, witnessed=True, player=played.side)])
    if entity.card.kind == "minion" and entity.zone == "board" and "dormant" not in entity.flags:
        t.then(announce, Event("after_summon", uid, witnessed=True))


def _count_as_played(t: Table, entity: Entity) -> None:
    """Only now, so that a card's own text does not count it among the cards played."""
    t.record(entity.side, "played", entity.card)
    if "created" in entity.flags:
        t.record(entity.side, "played_created", entity.card)
    for ability in abilities(t, entity, "after_played") if "countered" not in entity.flags else ():
        resolve(t, scope_of(entity), ability["effect"], t.trace.cause)


def _spell_text(t: Table, plan: Plan) -> None:
    entity = t.get(plan.scope.source)
    if "countered" in entity.flags:
        return
    if entity.card.has("secret") or entity.card.is_open:
        t.then(zones.place_secret, entity.uid, entity.side)
        return
    t.then(_perform, plan, plan.text, "text")
    if t.perk(entity.side, "spells") or stats.has(t, entity, "casts_twice"):
        t.then(_cast_again, plan)


def _cast_again(t: Table, plan: Plan) -> None:
    """With no death step before it (HS-S2), and only if its target is still legal (HS-D13)."""
    entity, filters = t.get(plan.scope.source), targets.requirement(t, plan.scope, plan.text)
    if abilities(t, entity, "overload"):
        t.door.assume(
            "HS-K16", prose("{card} Overloads once, though it is cast twice.", card=Mention(entity.card.name))
        )
    if filters is not None and t.state.focus and targets.objection(t, plan.scope, t.get(t.state.focus), filters):
        t.log("HS-D13", t.say("recast_no_target", card=entity), missed=True, decisive=True)
    else:
        t.under(t.tell(("HS-D13", "HS-S2"), "recast", card=entity))
        t.then(_perform, plan, plan.text, "text")


def _after_spell(t: Table, uid: int) -> None:
    entity = t.get(uid)
    _count_as_played(t, entity)
    if entity.zone == "cast":
        zones.move(t, entity, "spent")
    if "countered" not in entity.flags:
        happen(t, [Event("after_play", uid, t.state.focus, witnessed=True)])


def _use_power(t: Table, plan: Plan) -> None:
    if plan.spent:
        happen(t, [plan.spent])
    for _ in range(2 if t.perk(plan.scope.side, "hero_powers") else 1):
        t.then(_perform, plan, plan.text, "text")
    t.then(_exhaust_power, plan.scope.source)


def _exhaust_power(t: Table, uid: int) -> None:
    power = t.get(uid)
    t.put(power._replace(attacks=power.attacks + 1))
    t.record(power.side, "used_power")
    hero, spent = t.hero(power.side), ("perk", "next_power_damage")
    t.put(hero._replace(marks=tuple(m for m in hero.marks if (m.ability.op, m.ability.args[0]) != spent)))


def _use_location(t: Table, plan: Plan) -> None:
    entity = t.get(plan.scope.source)
    entity = t.put(entity._replace(damage=entity.damage + 1, wait=LOCATION_REST))
    summons = any(term.op == "summon" for term in walk(plan.text))
    if stats.dying(t, entity) and summons and not zones.has_room(t, entity.side):
        t.then(settle, True)
    t.then(_perform, plan, plan.text, "text")
