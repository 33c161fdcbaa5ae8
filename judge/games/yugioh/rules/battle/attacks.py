"""An attack, from its declaration to the end of the Damage Step."""

from __future__ import annotations

from contextlib import suppress
from typing import cast

from judge.engine.door import Option, Statement
from judge.engine.stops import Undetermined
from judge.games.yugioh.effects.nodes import Node
from judge.games.yugioh.effects.scope import Scope
from judge.games.yugioh.rules.battle.further_attacks import further_refusal, spent_refusal
from judge.games.yugioh.rules.chain.costs import toll_for
from judge.games.yugioh.rules.chain.events import emit
from judge.games.yugioh.rules.chain.picks import options_of
from judge.games.yugioh.rules.chain.triggers import collect_triggers
from judge.games.yugioh.rules.continuous.attack_bans import ban_under_way
from judge.games.yugioh.rules.continuous.characteristics import frozen, stat_of
from judge.games.yugioh.rules.continuous.lingering import expire
from judge.games.yugioh.rules.continuous.modifiers import any_law, applying, barred, meeting, prohibition, unaffected
from judge.games.yugioh.rules.continuous.state_checks import settle
from judge.games.yugioh.rules.destruction import doomed, shields_against
from judge.games.yugioh.rules.life import inflict
from judge.games.yugioh.rules.movement import DESTROY, move
from judge.games.yugioh.rules.positions import turn_face_up
from judge.games.yugioh.state import Attack, Card, Cause, Duel, Event, Refusal
from judge.games.yugioh.terms import DAMAGE_STEP, Timing
from judge.games.yugioh.wording.messages import WRONG_MOMENT, illegal, refuse, shown, tell
from judge.ruling.phrases import prose

STOP = "stop"
_BATTLE = frozenset({"battle"})


def attacker_refusal(duel: Duel, card: Card) -> Refusal | None:
    if card.controller != duel.player:
        return refuse(duel, "YGO-5.2", "not_own_turn", WRONG_MOMENT, player=card.controller)
    if card.place != "monsters":
        return refuse(duel, "YGO-5.2", "attacker_absent", WRONG_MOMENT, duel.narration.last_on(card.uid), card=card)
    if card.position != "attack" and (card.face_down or not applying(duel, card, "attacks_in_defense")):
        return refuse(duel, "YGO-5.2", "not_in_attack_position", after=duel.narration.last_on(card.uid), card=card)
    return spent_refusal(duel, card)


def target_refusal(duel: Duel, attacker: Card, target: Card | None, chosen: bool = False) -> Refusal | None:
    """`target` is None for a direct attack. With `chosen`, the attack on it is under way."""
    defenders = duel.pile(1 - duel.player, "monsters")
    blocked = any(not applying(duel, defender, "no_obstacle") for defender in defenders)
    if target is None and blocked and not applying(duel, attacker, "attacks_directly"):
        return refuse(duel, "YGO-5.3", "no_direct_attack", card=attacker, player=1 - duel.player)
    if target and target not in defenders:
        return refuse(duel, "YGO-5.3", "not_a_defender", after=duel.narration.last_on(target.uid), card=target)
    if refusal := further_refusal(duel, attacker, target):
        return refusal
    if chosen:
        return ban_under_way(duel, attacker, target)
    cause = Cause(_BATTLE, duel.player, attacker)
    deed = prose("attack {card}", card=shown(target)) if target and not target.hidden else prose("make this attack")
    going_on = "again" if duel.attack and duel.attack.attacker == attacker.ref else ""  # a replay declares nothing
    refusal = barred(duel, Event("attack", attacker, cause, target, detail=going_on), attacker, deed)
    refusal = refusal or (target and _ban_on_attacking(duel, attacker, target))
    if not (refusal or going_on) and (price := _price(duel, attacker, target)):
        refusal = _paying(duel, attacker).obstacle(price)
    return refusal and refusal.citing("YGO-5.3")


def _ban_on_attacking(duel: Duel, attacker: Card, target: Card) -> Refusal | None:
    """A ban that covers a group of monsters acts on their attacker, which may be unaffected (Q&A 8050, 14200)."""
    event = Event("attacked", target, Cause(_BATTLE, duel.player, attacker), attacker)
    for ban in () if duel.waives(duel.action) else meeting(duel, event, target, "cannot"):
        for_group = ban.affects is not None and ban.affects.op not in ("this", "its_monster")
        if not (for_group and unaffected(duel, attacker, Scope.of_modifier(duel, ban))):
            return prohibition(duel, ban, target, "be attacked", "YGO-9.2", event.cause)
    return None


def _price(duel: Duel, attacker: Card, target: Card | None) -> Node | None:
    return toll_for(duel, Event("attack", attacker, Cause(_BATTLE, duel.player, attacker), target), attacker)


def _paying(duel: Duel, attacker: Card) -> Scope:
    return Scope(duel, attacker.controller, attacker, why="cost")


def open_targets(duel: Duel, attacker: Card) -> list[Option[Card | str | None]]:
    """What the monster may attack. A direct attack is None."""
    defender = duel.table.names[1 - duel.player]
    monsters = [card for card in duel.pile(1 - duel.player, "monsters") if not target_refusal(duel, attacker, card)]
    options = cast("list[Option[Card | str | None]]", options_of(duel, monsters))
    return options + (
        [] if target_refusal(duel, attacker, None) else [Option(None, prose("a direct attack"), ("direct", defender))]
    )


def unmade_attack(duel: Duel) -> Refusal | None:
    """Why the turn player cannot end the Battle Step yet."""
    in_battle_step = duel.phase == "battle" and not (duel.timing or duel.battle_over)
    for card in duel.pile(duel.player, "monsters") if in_battle_step else ():
        for modifier in applying(duel, card, "must_attack"):
            if not (attacker_refusal(duel, card) or _price(duel, card, None)) and open_targets(duel, card):
                return refuse(duel, ("YGO-5.2", "YGO-9.1"), "must_attack", card=card, source=modifier.source)
    return None


def declare(duel: Duel, attacker: Card, target: Card | None) -> None:
    if price := _price(duel, attacker, target):
        _paying(duel, attacker).perform(price)
    duel.later()
    attacker = duel.put(attacker._replace(attacks=attacker.attacks + 1))
    duel.used = tuple(use for use in duel.used if use[0] != "battle")
    after = [duel.narration.last_on(card.uid) for card in (attacker, target) if card]
    kind = "attacks" if target else "attacks_directly"
    rules = ("YGO-5.3", "YGO-5.2", *(["YGO-9.1"] if attacker.attacks > 1 or attacker.position != "attack" else []))
    step = tell(duel, rules, kind, after, player=duel.player, card=attacker, target=target)
    duel.attack, duel.timing = Attack(attacker.ref, target and target.ref, duel.action, step), "attack"
    _aim(
        duel,
        [Event("attack", attacker, Cause(_BATTLE, duel.player, attacker), target, step=step)],
        attacker,
        target,
        step,
    )


def _aim(duel: Duel, events: list[Event], attacker: Card, target: Card | None, step: int) -> None:
    if target:
        events.append(Event("attacked", target, Cause(_BATTLE, duel.player, attacker), attacker, step=step))
    emit(duel, events)
    settle(duel)
    collect_triggers(duel)


def redirect_refusal(duel: Duel, attacker: Card, target: Card) -> Refusal | None:
    event = Event("attack", attacker, Cause(_BATTLE, duel.player, attacker), target, detail="again")
    for ban in meeting(duel, event, attacker, "cannot"):
        if ban.node.uses("even_if_redirected"):
            return prohibition(duel, ban, attacker, prose("attack {card}", card=shown(target)), "YGO-5.41", event.cause)
    return None


def redirect(scope: Scope, target: Card | None) -> None:
    """An effect gives the attack another target, or makes it a direct one."""
    duel = scope.duel
    assert duel.attack is not None
    attacker = duel.cards[duel.attack.attacker[0]]
    text = prose("The attack of {card} is now on {target}.") if target else prose("The attack of {card} is now direct.")
    step = tell(duel, "YGO-5.30", text, [duel.attack.step], card=attacker, target=target, decisive=True)
    duel.attack = duel.attack._replace(target=target and target.ref, step=step, disturbed=False)
    if target:
        emit(duel, [Event("attacked", target, Cause(_BATTLE, duel.player, attacker), attacker, step=step)])


def calculate_now(duel: Duel) -> None:
    """An effect performs damage calculation, which leaves no window before it."""
    _reach(duel, "before_calculation", announced=False)
    _reach(duel, "calculation", announced=False)
    _reach(duel, "after_calculation")


def replay_due(duel: Duel) -> bool:
    attack = duel.attack
    attacker = attack and duel.live(attack.attacker)
    if not (attack and attacker) or attack.stopped or duel.timing != "attack":
        return False
    return attack.disturbed or target_refusal(duel, attacker, duel.live(attack.target), chosen=True) is not None


def _tell_late_ban(duel: Duel, attack: Attack) -> None:
    attacker, target = duel.live(attack.attacker), duel.live(attack.target)
    if attacker and target and any_law(duel, "cannot"):
        with suppress(Undetermined):  # a remark is not worth a question
            if target_refusal(duel, attacker, target):
                tell(duel, "YGO-5.5", "ban_too_late", [attack.step, duel.door.last], card=target, decisive=True)


def replay(duel: Duel, given: Statement) -> None:
    """The attacker picks a target again, or stops."""
    assert duel.attack is not None
    attack, attacker = duel.attack, duel.cards[duel.attack.attacker[0]]
    duel.narration.cause = attack.step
    duel.narration.cause = tell(duel, "YGO-5.5", "replay", [duel.door.last], card=attacker)
    options = open_targets(duel, attacker)
    compelled = applying(duel, attacker, "must_attack") if options else []
    if not compelled or duel.waives(given.action):
        options.append(Option(STOP, prose("no attack"), (STOP,)))
    elif STOP in given.words:
        refusal = refuse(duel, ("YGO-5.5", "YGO-9.1"), "must_attack", card=attacker, source=compelled[0].source)
        raise illegal(refusal, given.action)
    duel.put(attacker.marked("replayed"))
    target = duel.door.pick(
        prose("what {card} attacks after the replay", card=shown(attacker)), options, given, "YGO-5.5"
    )
    if isinstance(target, str):
        tell(duel, ("YGO-5.5", "YGO-5.2"), "attack_abandoned", card=attacker, missed=True)
        duel.door.unreached(duel.action_of(attack.action), prose("the attack does not go through"))
        _end_attack(duel)
        return
    duel.later()
    step = tell(duel, "YGO-5.5", "attacks_again" if target else "attacks_again_directly", card=attacker, target=target)
    duel.door.unreached(duel.action_of(attack.action), prose("the attack is replayed"))
    duel.attack = Attack(attack.attacker, target and target.ref, given.action or attack.action, step)
    _aim(duel, [], attacker, target, step)


def continue_attack(duel: Duel) -> None:
    """Nobody responds any further, so the attack goes on to its next timing."""
    assert duel.attack is not None
    attack = duel.attack
    duel.action, duel.narration.cause, duel.door.section = attack.action, attack.step, ()
    target = duel.live(attack.target)
    if replay_due(duel):
        replay(duel, Statement(0, "replay"))
    elif duel.timing == "attack" and attack.stopped:
        _tell_stopped(duel, attack)
        duel.history = tuple(
            e._replace(detail="stopped") if e.kind == "attack" and e.step == attack.step else e for e in duel.history
        )
        _end_attack(duel)
    elif duel.timing == "damage_end":
        _end_attack(duel)
    elif duel.timing in DAMAGE_STEP[:3] and (
        attack.stopped or (attack.target and (not target or target.controller == duel.player))
    ):
        _tell_stopped(duel, attack)
        _enter(duel, "damage_end")
    elif duel.in_damage_step:
        _enter(duel, DAMAGE_STEP[DAMAGE_STEP.index(duel.timing) + 1])
    else:
        _tell_late_ban(duel, attack)
        _enter(duel, DAMAGE_STEP[0])


def _end_attack(duel: Duel) -> None:
    """What was to last for this battle ends with it, even if no damage was calculated (Q&A 15260)."""
    duel.attack, duel.timing = None, ""
    expire(duel, "calculation")
    expire(duel, "damage_step")


def _tell_stopped(duel: Duel, attack: Attack) -> None:
    attacker = duel.live(attack.attacker)
    card = attacker or duel.cards[attack.attacker[0]]
    kind = "attacker_gone" if attacker is None else "attack_over" if attack.stopped else "target_left"
    gone = attack.attacker if attacker is None else attack.target
    cause = duel.narration.stopped if kind == "attack_over" else duel.narration.last_on(gone[0]) if gone else 0
    tell(duel, "YGO-5.6", kind, [cause], card=card, missed=True)
    duel.door.unreached(duel.action_of(attack.action), prose("the attack does not go through"))


def _enter(duel: Duel, timing: Timing) -> None:
    _reach(duel, timing)
    collect_triggers(duel)


def _reach(duel: Duel, timing: Timing, announced: bool = True) -> None:
    assert duel.attack is not None
    duel.later()
    duel.tick()  # the battle is later than the arrival, or the flip, of the monsters in it
    attack, target, events = duel.attack, duel.live(duel.attack.target), []
    if timing == "damage_start" and attack.target is None:
        _note_direct(duel)
    if timing == "after_calculation":
        _calculate(duel, attack)
    duel.timing, duel.narration.cause = timing, attack.step
    step = tell(
        duel, ("YGO-5.7", "YGO-5.1", "YGO-5.5") if timing == "damage_start" else "YGO-5.7", timing, routine=True
    )
    if timing == "before_calculation" and target and target.face_down:
        target = turn_face_up(duel, target, "defense")
        duel.narration.touched[target.uid] = tell(duel, ("YGO-5.10", "YGO-4.8"), "flipped_by_attack", card=target)
        duel.attack = attack._replace(flipped=True)
    elif timing == "after_calculation":
        expire(duel, "calculation")
        fighters = [card for ref in (attack.attacker, attack.target) if (card := duel.live(ref))]
        events = [Event("battled", card, Cause(_BATTLE, card.controller, card), step=step) for card in fighters]
        if attack.flipped and target and not target.face_down:
            events.append(
                Event("flipped", target, Cause(_BATTLE, duel.player), step=duel.narration.touched[target.uid])
            )
    elif timing == "damage_end":
        _remove_beaten(duel, attack)
    emit(duel, [*events, Event("timing", detail=timing, step=step)] if announced else events)
    settle(duel)


def _note_direct(duel: Duel) -> None:
    """An attack that was declared on a monster may have become a direct one, by a replay or an effect."""
    declared = next((event for event in reversed(duel.history) if event.kind == "attack"), None)
    if declared and declared.other:
        duel.history = tuple(e._replace(detail="turned_direct") if e is declared else e for e in duel.history)


def _calculate(duel: Duel, attack: Attack) -> None:
    attacker, target = duel.cards[attack.attacker[0]], duel.live(attack.target)
    stances = applying(duel, attacker, "attacks_in_defense") if attacker.position != "attack" else []
    atk = stat_of(duel, attacker, "atk") or 0
    for modifier in stances[-1:]:
        atk = Scope.of_modifier(duel, modifier).number(modifier.node.args[0], attacker)
        text = prose("{card} attacks in Defense Position, and battles as if its ATK were {value}.")
        tell(duel, "YGO-9.1", text, [attack.step], card=attacker, value=atk, decisive=True)
    after = [duel.narration.last_on(card.uid) for card in (attacker, target) if card]
    if target is None:
        _damage(duel, attacker, None, atk, "YGO-5.11")
        if not atk:
            tell(duel, "YGO-5.11", "no_damage_dealt", after, card=attacker, missed=True, decisive=True)
        return
    defending = target.position != "attack"
    other = stat_of(duel, target, "defense" if defending else "atk") or 0
    rule = "YGO-5.14" if defending else "YGO-5.13" if atk == other else "YGO-5.12"
    values = {"card": attacker, "atk": atk, "target": target, "value": other, "stat": "DEF" if defending else "ATK"}
    duel.narration.cause = tell(duel, rule, "compared", after, **values)
    beaten = [(attacker, target)] if atk > other or (atk == other > 0 and not defending) else []
    beaten += [(target, attacker)] if not defending and other >= atk and other > 0 else []
    threats = [(Scope(duel, victor.controller, victor, why="battle"), loser) for victor, loser in beaten]
    shields = shields_against(threats)  # the battle's own damage does not change them (Q&A 21608)
    piercing = defending and bool(applying(duel, attacker, "piercing"))
    if atk < other:
        _damage(duel, target, attacker, other - atk, rule)
    elif not defending or piercing:
        _damage(duel, attacker, target, atk - other, "YGO-5.15" if piercing else rule)
    if not beaten:
        tell(duel, rule, "standoff", card=attacker, target=target, missed=True, decisive=True)
    for card in doomed(threats, shields) if 0 not in duel.lp else ():
        shielded = ["YGO-9.36"] if applying(duel, card, "indestructible") else []  # but not against battle
        duel.put(duel.cards[card.uid].marked("beaten"))
        duel.narration.touched[card.uid] = tell(duel, (rule, "YGO-5.16", *shielded), "beaten", card=card)


def _damage(duel: Duel, dealer: Card, other: Card | None, amount: int, rule: str) -> None:
    inflict(duel, 1 - dealer.controller, amount, Cause(_BATTLE, dealer.controller, frozen(duel, dealer)), rule, other)


def _remove_beaten(duel: Duel, attack: Attack) -> None:
    """Monsters that beat each other leave together, so neither sees the other go."""
    pair = [
        duel.last_known(duel.cards[ref[0]]._replace(life=ref[1])) for ref in (attack.attacker, attack.target) if ref
    ]
    beaten = [
        (card, victor)
        for card, victor in zip(pair, reversed(pair), strict=True)
        if duel.live(card.ref) and "beaten" in card.marks
    ]
    if not beaten:
        return
    cards = [card for card, _ in beaten]
    after = [duel.narration.last_on(card.uid) for card in cards]
    step = tell(duel, ("YGO-5.16", "YGO-3.5"), "destroyed_by_battle", after, cards=cards, decisive=True)
    victors = [Scope(duel, 1 - card.controller, frozen(duel, victor), why="battle") for card, victor in beaten]
    move(victors[0], cards, DESTROY, step, victors)
