"""What happens by itself, without a chain, as soon as an action or a link is over."""

from __future__ import annotations

from collections.abc import Hashable
from contextlib import suppress
from itertools import product

from judge.engine.stops import Undetermined
from judge.games.yugioh.effects.model import DOUBTFUL
from judge.games.yugioh.effects.nodes import Node, kept_node
from judge.games.yugioh.effects.scope import Scope
from judge.games.yugioh.rules.battle.further_attacks import lapsed_refusal
from judge.games.yugioh.rules.chain.picks import pick_group
from judge.games.yugioh.rules.continuous.attack_bans import ban_under_way
from judge.games.yugioh.rules.continuous.characteristics import STAT_WORDS, aspect_of
from judge.games.yugioh.rules.continuous.holds import shift_holds
from judge.games.yugioh.rules.continuous.modifiers import (
    any_law,
    applying,
    basis,
    cause_of,
    in_force,
    meeting,
    negation,
)
from judge.games.yugioh.rules.continuous.survey import survey
from judge.games.yugioh.rules.counters import held_by_effect
from judge.games.yugioh.rules.destruction import destroy
from judge.games.yugioh.rules.life import check_life, end_duel
from judge.games.yugioh.rules.movement import DESTROY, SEND, by_rule, move, prospect
from judge.games.yugioh.rules.order import in_turn
from judge.games.yugioh.rules.positions import back_to_spell_zone, position_refusal, reposition
from judge.games.yugioh.rules.summons.summon_rules import CROWDING, conditions
from judge.games.yugioh.rules.unread_text import doubt_unread
from judge.games.yugioh.state import Card, Duel, DuelOver, Event, Modifier, Refusal
from judge.games.yugioh.terms import DAMAGE_STEP
from judge.games.yugioh.wording.messages import shown, tell, tell_refusal
from judge.ruling.phrases import Mention, prose, term

MOST_ROUNDS = 200
_ENFORCED = ("held", "negated", "forced_into", "destroys_itself", "sends_itself", *CROWDING)
_FIXES = (STAT_WORDS["atk"][1], STAT_WORDS["defense"][1])


def settle(duel: Duel) -> None:
    outer, section = duel.narration.cause, duel.door.section
    for _ in range(MOST_ROUNDS):
        check_life(duel)
        if duel.due and in_force(duel, "wins"):
            break  # a drawn card wins before an effect can destroy it (Q&A 11350)
        if not ((duel.due and _react(duel)) or _drop_equips(duel) or _enforce(duel)):
            break
    else:
        stop_loop(duel, [modifier.source.definition.name for modifier, _ in duel.due])
    duel.narration.cause, duel.door.section = outer, section
    concerns = duel.cache.concerns
    if "negated" in concerns and any_law(duel, "negated"):
        _lose_own_boosts(duel)
        _lose_own_counters(duel)
    if duel.began or not concerns.isdisjoint(_FIXES):
        _note_beginnings(duel)
    if duel.attack:
        _check_attacker(duel)
    if DOUBTFUL in concerns:
        doubt_unread(duel)
    survey(duel)
    if "wins" in concerns and (wins := in_force(duel, "wins")):
        end_duel(
            duel, sorted({1 - s.you for s in wins}), ("YGO-1.6", "YGO-9.4"), "wins_by_text", card=shown(wins[0].source)
        )


def _enforce(duel: Duel) -> bool:
    """Do one thing that a modifier in force calls for."""
    concerns = duel.cache.concerns
    return not concerns.isdisjoint(_ENFORCED) and (
        ("held" in concerns and shift_holds(duel))
        or (any_law(duel, "negated") and (_unmask_traps(duel) or _drop_own_equips(duel)))
        or (not concerns.isdisjoint(CROWDING) and _thin_out(duel))
        or ("forced_into" in concerns and _force_positions(duel))
        or ("destroys_itself" in concerns and _self_destruct(duel))
        or ("sends_itself" in concerns and _self_send(duel))
    )


def stop_loop(duel: Duel, names: list[str]) -> None:
    uids = {card.definition.name: card.uid for card in duel.cards}  # they have all activated, so each is in view
    cards = [Mention(name, uids[name]) for name in dict.fromkeys(names)]
    duel.door.section = ()
    tell(duel, "YGO-7.10", "loop", [duel.door.last], cards=cards, decisive=True)
    duel.door.halt(
        prose(
            "The mandatory effects of {cards} form a loop that does not end. The Head Judge must rule on it.",
            cards=cards,
        )
    )
    if duel.table.region == "tcg":
        procedure = prose(
            "By TCG policy, a loop that leads to a win is played out. Otherwise the judge sends the card that mainly "
            "causes it to the GY; of several, the one activated last."
        )
        duel.door.note("YGO-P3", procedure)
    duel.stuck = True
    raise DuelOver


def _react(duel: Duel) -> bool:
    together = [each for each in duel.due if each[1][0].moment == duel.due[0][1][0].moment]
    together.sort(key=lambda each: each[0].you != duel.player)  # Q&A 11346
    first = next((each for each in together if len(together) > 1 and _destroys_in_vain(duel, *each)), together[0])
    duel.due = tuple(each for each in duel.due if each is not first)
    if _is_outlived(duel, *first):
        source = first[0].source
        text = prose("{card} is no longer face-up on the field once that is over, so its effect does not apply.")
        tell(duel, "YGO-9.4", text, [duel.narration.last_on(source.uid)], card=shown(source), missed=True)
    else:
        carry_out(duel, *first)
    return True


def _is_outlived(duel: Duel, modifier: Modifier, events: tuple[Event, ...]) -> bool:
    """A continuous effect that changes LP waits for the resolving one, and its card must last (Q&A 12738)."""
    source, now = modifier.source, duel.live(modifier.source.ref)
    if not modifier.effect or modifier.node.args[1].op not in ("damage", "gain") or (now and not now.face_down):
        return False
    return not any(event.card and event.card.uid == source.uid for event in events)


def _destroys_in_vain(duel: Duel, modifier: Modifier, events: tuple[Event, ...]) -> bool:
    """Destructions that fall due together are simultaneous, so a card that goes still protects (Q&A 12506)."""
    action = modifier.node.args[1]
    if action.op != "destroy" or action.args[0].type != "test" or not any_law(duel, "indestructible"):
        return False
    scope = _answering(duel, modifier, events)
    victims = scope.sift(action.args[0])[0]
    return any(any(meeting(duel, prospect(scope, card, DESTROY), card, "indestructible")) for card in victims)


def _answering(duel: Duel, modifier: Modifier, events: tuple[Event, ...]) -> Scope:
    scope = Scope.of_modifier(duel, modifier).answering(events)
    if modifier.bound:
        scope.bindings["it"] = (duel.cards[modifier.bound[0]],)
    return scope


def carry_out(duel: Duel, modifier: Modifier, events: tuple[Event, ...]) -> None:
    """Do what a `whenever` or a `once` says."""
    scope = _answering(duel, modifier, events)
    picks_here = scope.given("choose").words or scope.given("random").words
    if modifier.action and events[0].kind == "phase" and not picks_here:
        scope.action = modifier.action  # its pick may stand on the action that set it up
    after = [cause_of(duel, modifier), *(event.step for event in events)]
    duel.narration.cause = 0
    leaving = ["YGO-3.10"] if modifier.node.args[0].uses("leaves_field") else []
    duel.narration.cause = tell(
        duel, (basis(modifier), "YGO-9.4", *leaving), "applies_at_once", after, card=shown(modifier.source)
    )
    if modifier.tag == "rider" or kept_node("those", "summon") in modifier.node.args[1].walk():
        scope.applied = True
        duel.narration.joint = "YGO-9.41" if any_law(duel, "unaffected") else duel.narration.joint
    scope.perform(modifier.node.args[1])
    duel.narration.joint = ""


def _drop_equips(duel: Duel) -> bool:
    for uid in duel.piles[0, "spells"] + duel.piles[1, "spells"]:
        if "equipping" in (card := duel.cards[uid]).marks or "equip" in card.definition.printed.kinds:
            break
    else:
        return False
    loose = [card for card in duel.on_field(("spells",)) if _is_loose(duel, card)]
    for card in loose:
        after = [duel.narration.last_on(card.host[0]) if card.host else duel.door.last]
        step = tell(duel, "YGO-6.10", "equip_lost", after, card=card, decisive=True)
        move(by_rule(duel, card), [duel.put(card._replace(host=None))], DESTROY, step)
    return bool(loose)


def _is_loose(duel: Duel, card: Card) -> bool:
    equips = "equipping" in card.marks or ("equip" in card.printed.kinds and not card.face_down)
    if not equips or "activating" in card.marks:
        return False
    host, scope = duel.live(card.host), Scope(duel, card.controller, card)
    return host is None or not all(scope.holds(node.args[0], host) for node in conditions(card, "equips_only"))


def _drop_own_equips(duel: Duel) -> bool:
    """A Monster Card of the starting board is taken to be equipped by its monster's effect, unless it equips itself."""
    for card in duel.on_field(("spells",)):
        host = duel.live(card.host)
        if not host or "monster" not in card.printed.kinds or "equipped_by_other" in card.marks:
            continue
        taken = any(node.args[1].op in ("this", "them") and node.args[0].op != "this" for node in _equippings(host))
        taken = taken and not any(node.args[0].op == "this" for node in _equippings(card))
        if (taken or card.was) and (by := negation(duel, host)):
            text = prose("{monster}'s effects are negated, so it can no longer hold {card}, which is destroyed.")
            step = tell(duel, "YGO-6.17", text, [cause_of(duel, by)], card=card, monster=host, decisive=True)
            move(by_rule(duel, card), [card], DESTROY, step)
            return True
    return False


def _equippings(card: Card) -> list[Node]:
    nodes = (node for effect in card.definition.own for action in effect.actions() for node in action.walk())
    return [node for node in nodes if node.op in ("equip", "equip_union")]


def _thin_out(duel: Duel) -> bool:
    """Bring each field within the limits on what a player may control."""
    for modifier in in_force(duel, *CROWDING):
        sides = (duel.player, 1 - duel.player)
        fields = [[m for m in duel.pile(side, "monsters") if _counts_as_face_up(duel, m)] for side in sides]
        if modifier.node.op == "only_one_in_play":
            fields = [fields[0] + fields[1], []]
        excesses = [_excesses(duel, modifier, monsters) for monsters in fields]
        by_side = dict(zip(sides, excesses, strict=True))
        for side in in_turn(duel, sides, shown(modifier.source)) if all(excesses) else sides:
            if groups := by_side[side]:
                scope = Scope(duel, side, modifier.source, why="rule")
                question = prose(
                    "which monsters {player} gives up for {card}",
                    player=duel.table.names[side],
                    card=shown(modifier.source),
                )
                cards = pick_group(scope, question, groups, scope.given("choose"), "YGO-9.31")
                only = modifier.node.op.startswith("only_one")
                rules = ("YGO-9.45" if only else "YGO-9.31", *(["YGO-7.8"] if all(excesses) else []))
                after = [cause_of(duel, modifier), *(duel.narration.last_on(card.uid) for card in cards)]
                values = {"cards": cards, "source": modifier.source, "player": side, "decisive": True}
                step = tell(duel, rules, "excess", after, **values)
                move(scope, cards, DESTROY if only else SEND, step)
                return True
    return False


def _counts_as_face_up(duel: Duel, card: Card) -> bool:
    """A monster that an attack has flipped is left alone until damage has been calculated."""
    battling = _just_flipped(duel) and duel.attack and duel.attack.target == card.ref
    return not (card.face_down or "summoning" in card.marks or battling)


def _just_flipped(duel: Duel) -> bool:
    return duel.attack is not None and duel.attack.flipped and duel.timing in DAMAGE_STEP[:3]


def _unmask_traps(duel: Duel) -> bool:
    """A Trap Monster stops being a monster once it is negated as a Trap."""
    for card in duel.on_field(("monsters",)):
        by = negation(duel, card) if card.guise and "trap" in card.guise.kinds else None
        if by and by.affects and any(node.op in ("trap", "spell_trap") for node in by.affects.walk()):
            duel.narration.cause = cause_of(duel, by)
            back_to_spell_zone(by_rule(duel, card), card, "face-up")
            return True
    return False


def _excesses(duel: Duel, modifier: Modifier, monsters: list[Card]) -> list[list[Card]]:
    """Each set of monsters whose going would meet the limit. Of monsters that clash, the earlier stays."""

    def earliest(cards: list[Card]) -> list[Card]:
        first = min(max(card.stamp, modifier.stamp) for card in cards)
        return [card for card in cards if max(card.stamp, modifier.stamp) == first]

    op, what = modifier.node.op, modifier.node.args[0]
    limited = modifier.source in monsters and not negation(duel, modifier.source)
    kinds: dict[Hashable, list[Card]] = {}
    for monster in monsters:
        if not isinstance(what, Node):
            kinds.setdefault(aspect_of(duel, monster, what), []).append(monster)
        elif limited and not negation(duel, monster) and Scope.of_modifier(duel, modifier).holds(what, monster):
            kinds.setdefault(what, []).append(monster)
    if op == "one_kind":
        if mixed := [monster for monster in monsters if len(aspect_of(duel, monster, what)) > 1]:
            return [mixed]
        kept = [same for same in kinds.values() if set(same) & set(earliest(monsters))]
        return [[m for m in monsters if m not in same] for same in kept] if len(kinds) > 1 else []
    clashes = [same for same in kinds.values() if len(same) > 1]
    choices = product(*map(earliest, clashes)) if clashes else ()
    return [[m for same in clashes for m in same if m not in stay] for stay in choices]


def settle_before_arrival(duel: Duel) -> None:
    """What a Summon uses up has left, and its monster is not there yet (Q&A 12666)."""
    if any_law(duel, "destroys_itself") and _self_destruct(duel):
        settle(duel)


def _self_destruct(duel: Duel) -> bool:
    """ "If ..., destroy this card" applies as soon as it is so, without a chain."""
    for modifier in () if _just_flipped(duel) else in_force(duel, "destroys_itself"):
        scope, card = Scope.of_modifier(duel, modifier), duel.cards[modifier.source.uid]
        if not any(meeting(duel, prospect(scope, card, DESTROY), card, "indestructible")):
            waited = duel.timing == "after_calculation" and duel.attack is not None and duel.attack.flipped
            rules = (*(["YGO-5.40"] if waited else []), "YGO-9.25", "YGO-9.4")
            kind = "destroys_itself_late" if waited else "applies_at_once"
            duel.narration.cause = tell(duel, rules, kind, [duel.door.last], card=shown(card), decisive=waited)
            return bool(destroy(scope, [card]))
    return False


def _self_send(duel: Duel) -> bool:
    for modifier in () if _just_flipped(duel) else in_force(duel, "sends_itself"):
        card = duel.cards[modifier.source.uid]
        duel.narration.cause = tell(duel, "YGO-9.4", "applies_at_once", [duel.door.last], card=shown(card))
        return bool(move(Scope.of_modifier(duel, modifier), [card], SEND))
    return False


def _force_positions(duel: Duel) -> bool:
    for card in duel.on_field(("monsters",)):
        for modifier in applying(duel, card, "forced_into")[-1:] if not card.face_down else ():
            scope, position = Scope.of_modifier(duel, modifier), modifier.node.args[0].removeprefix("in_")
            if "summoning" not in card.marks and not position_refusal(scope, card, position):
                duel.narration.cause = cause_of(duel, modifier)
                reposition(scope, [(card, position)], (basis(modifier), "YGO-4.6"))
                return True
    return False


def _note_beginnings(duel: Duel) -> None:
    """A continuous "becomes" begins to apply when its condition is met. On the starting board, that was long ago."""
    with suppress(Undetermined):  # it is asked about if the value comes to matter
        keys = [(s.source.ref, s.effect.number) for s in in_force(duel, *_FIXES) if s.effect and s.effect.provided]
        known = dict(duel.began)
        duel.began = tuple((key, known[key] if key in known else duel.action and duel.tick()) for key in keys)


def _lose_own_boosts(duel: Duel) -> None:
    """What a monster's effect did to its own numbers ends for good once its effects are negated."""
    for ref in {s.bound: None for s in duel.lingering if s.tag == "own"}:
        if (card := duel.live(ref)) and (by := negation(duel, card)):
            duel.linger(s for s in duel.lingering if s.bound != ref or s.tag != "own")
            rules = ("YGO-9.39", "YGO-9.20", *(["YGO-9.35"] if card.printed.atk is None else []))
            tell(duel, rules, "own_boost_lost", [cause_of(duel, by)], card=card)


def _lose_own_counters(duel: Duel) -> None:
    for card in duel.on_field():
        if card.counters and (kinds := held_by_effect(card)) and (by := negation(duel, card)):
            duel.put(card._replace(counters=tuple(pair for pair in card.counters if pair[0] not in kinds)))
            after = [cause_of(duel, by)]
            duel.narration.touched[card.uid] = tell(
                duel, "YGO-9.39", "own_counters_lost", after, card=card, names=list(map(term, kinds))
            )


def _check_attacker(duel: Duel) -> None:
    attack = duel.attack
    if attack and not attack.stopped and duel.timing in ("attack", "damage_start", "before_calculation", "calculation"):
        attacker = duel.live(attack.attacker)
        if attacker is None or not _keeps_stance(duel, attacker) or attacker.controller != duel.player:
            duel.attack, duel.narration.stopped = (
                attack._replace(stopped=True),
                duel.narration.last_on(attack.attacker[0]),
            )
        elif duel.timing == "attack" and (refusal := _grounded(duel, attacker) or lapsed_refusal(duel, attacker)):
            duel.attack = attack._replace(stopped=True)
            duel.narration.stopped = tell_refusal(
                duel, refusal._replace(rules=("YGO-5.19", "YGO-5.6", "YGO-9.2")), "attack_barred", decisive=True
            )


def _keeps_stance(duel: Duel, attacker: Card) -> bool:
    """Whether its battle position lets its attack go on."""
    if attacker.face_down or not applying(duel, attacker, "attacks_in_defense"):
        return attacker.position == "attack"
    own = [e.kind for e in duel.history if e.kind in ("attack", "position") and e.card and e.card.ref == attacker.ref]
    if own[-1:] == ["position"] and attacker.position != "attack":  # the other way round it does (Q&A 14250)
        wording = "The result depends on whether {card} goes on attacking in its new position. See its rulings."
        raise Undetermined(prose(wording, card=shown(attacker)))
    return True


def _grounded(duel: Duel, attacker: Card) -> Refusal | None:
    """Why the monster can attack neither directly nor a monster."""
    directly = ban_under_way(duel, attacker, None)
    if not directly:
        return None
    targets = duel.pile(1 - duel.player, "monsters") or [attacker]
    return directly if all(ban_under_way(duel, attacker, each) for each in targets) else None
