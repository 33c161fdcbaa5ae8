"""The phases of a turn, and what must be done before each may end."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from functools import partial

from judge.engine.door import Option, Statement
from judge.engine.precedence import Queue
from judge.engine.stops import Undetermined
from judge.games.yugioh.effects.model import Effect
from judge.games.yugioh.effects.nodes import Node, kept_node
from judge.games.yugioh.effects.scope import Scope
from judge.games.yugioh.rules.chain.events import REACTIONS, emit
from judge.games.yugioh.rules.chain.limits import phase_key, renew
from judge.games.yugioh.rules.chain.picks import options_of
from judge.games.yugioh.rules.chain.triggers import activate_alone, collect_triggers
from judge.games.yugioh.rules.continuous.lingering import expire, make_returns
from judge.games.yugioh.rules.continuous.modifiers import active_zone_of, barred, cause_of, effects_of, in_force
from judge.games.yugioh.rules.continuous.state_checks import carry_out, settle
from judge.games.yugioh.rules.life import draw
from judge.games.yugioh.rules.movement import DISCARD, move
from judge.games.yugioh.state import Card, Cause, Duel, Event, Modifier, PendingTrigger, Refusal
from judge.games.yugioh.terms import PHASES, Phase
from judge.games.yugioh.wording.messages import NEVER, mention, refuse, shown, tell
from judge.games.yugioh.wording.terms import choice_words
from judge.ruling.phrases import prose, term

HAND_SIZE = 6
_ENTRY_RULES = {"battle": ("YGO-2.5", "YGO-5.1", "YGO-2.1"), "main2": ("YGO-2.1", "YGO-2.5", "YGO-8.1", "YGO-8.3")}
PHASE_NAMES = {phase: term(choice_words("phase", phase)) for phase in PHASES}
Duty = PendingTrigger | Modifier


def phase_triggers(duel: Duel, card: Card) -> Iterator[PendingTrigger]:
    """The card's triggers for this phase that have not been activated in it."""
    event = Event("phase", detail=duel.phase, action=duel.action)
    for effect in effects_of(duel, card):
        test = effect.event
        if effect.kind == "trigger" and test and "phase" in test.events and _in_active_zone(card, effect):
            fresh = phase_key(duel, card, effect) not in duel.used
            if fresh and Scope(duel, card.controller, card, effect).matches(test, event):
                yield PendingTrigger(card, effect, (event,))


def _in_active_zone(card: Card, effect: Effect) -> bool:
    """An unread trigger that follows its card works wherever the card has been moved to."""
    return active_zone_of(card) in effect.active_zones or (
        "anywhere" in effect.active_zones and card.place not in ("deck", "material")
    )


def duties(duel: Duel) -> list[Duty]:
    """The mandatory triggers and the upkeep of this phase that are still to be done."""
    if duel.timing or duel.cache.concerns.isdisjoint(("phase", *REACTIONS)):
        return []
    cards = [duel.cards[uid] for uid in duel.cache.notable]
    timed = [card for card in cards if "phase" in card.definition.awaits or card.gained or card.materials]
    found: list[Duty] = [met for card in timed for met in phase_triggers(duel, card) if met.effect.mandatory]
    event = Event("phase", detail=duel.phase)
    for modifier in in_force(duel, *REACTIONS):
        waits = _upkeep(duel, modifier) not in duel.used and (not modifier.bound or duel.live(modifier.bound))
        if waits and Scope.of_modifier(duel, modifier).matches(modifier.node.args[0], event):
            found.append(modifier)
    return found


def _upkeep(duel: Duel, modifier: Modifier) -> tuple[object, ...]:
    return "upkeep", modifier.source.ref, modifier.bound, modifier.node, modifier.stamp, duel.phase


def mark_done(duel: Duel, duty: Duty) -> None:
    duel.used += (phase_key(duel, duty.card, duty.effect) if isinstance(duty, PendingTrigger) else _upkeep(duel, duty),)


def holder_of(duty: Duty) -> Card:
    return duty.card if isinstance(duty, PendingTrigger) else duty.source


def do_duty(duel: Duel) -> bool:
    """Do the next thing that this phase requires. False if there is none."""
    pending = duties(duel)
    if not pending:
        return False
    queue: Queue[Duty] = Queue(duel.door, PHASE_NAMES[duel.phase])
    keys = [f"duty {duel.door.last}.{index}" for index in range(len(pending))]
    sides = [duty.card.controller if isinstance(duty, PendingTrigger) else duty.you for duty in pending]
    for key, duty in zip(keys, pending, strict=True):
        queue.add(key, duty, shown(holder_of(duty)))
    for before, first in zip(keys, sides, strict=True):
        for after, second in zip(keys, sides, strict=True):
            if first == duel.player != second:
                queue.require(before, after, "YGO-8.15")
    duty = next(queue.drain(partial(_first, duel)))
    duel.narration.cause, duel.door.section = 0, ()
    if isinstance(duty, PendingTrigger):
        activate_alone(duel, duty)
        return True
    duel.later()
    mark_done(duel, duty)
    if duty.node.op == "once":
        duel.linger(modifier for modifier in duel.lingering if modifier is not duty)
    duel.narration.joint = "YGO-2.3"
    carry_out(duel, duty, (Event("phase", detail=duel.phase),))
    if duty.tag == "rider" and _removes_at_end(duty.node) and duel.live(duty.bound):
        duel.linger((*duel.lingering, duty._replace(turns=(duel.turn + 1, duel.turn + 1))))
        text = prose("{card} is still on the field, so that is tried again in the next End Phase.")
        tell(duel, "YGO-9.51", text, [duel.door.last], card=duel.live(duty.bound))
    conclude(duel)
    return True


def _removes_at_end(modifier: Node) -> bool:
    return any(modifier.args == (Node("phase", "end"), Node(op, Node("it"))) for op in ("destroy", "banish"))


def _first(duel: Duel, ready: list[Duty]) -> Duty:
    options = [Option(duty, mention(holder_of(duty)), (holder_of(duty).definition.name,)) for duty in ready]
    return duel.door.pick(
        prose("what is done next in the {phase}", phase=PHASE_NAMES[duel.phase]),
        options,
        Statement(0, "trigger"),
        "YGO-8.15",
    )


def conclude(duel: Duel) -> None:
    """Something has been done outside a chain."""
    settle(duel)
    collect_triggers(duel)


def battle_refusal(duel: Duel) -> Refusal | None:
    if duel.turn == 1:
        return refuse(duel, "YGO-2.5", "no_battle_on_turn_one", NEVER)
    for modifier in in_force(duel, "skips"):
        if modifier.node.args[0] == "battle" and modifier.you == duel.player:
            if modifier.turns[0] < duel.turn:
                wording = "The result depends on whether the Battle Phase that {source} skips has been used up."
                raise Undetermined(prose(wording, source=shown(modifier.source)))
            return refuse(
                duel, "YGO-2.7", prose("{source} skips this Battle Phase"), NEVER, source=shown(modifier.source)
            )
    entering = Event("timing", cause=Cause(player=duel.player), detail="battle_start")
    return barred(duel, entering, None, "conduct the Battle Phase")


def end_battle_phase(duel: Duel, first: Sequence[Card] = ()) -> None:
    """Go to the End Step. What is due to happen to the cards `first` waits for their triggers, where it may."""
    held = [modifier for modifier in duel.lingering if any(_may_wait(duel, modifier, card) for card in first)]
    duel.linger(modifier for modifier in duel.lingering if modifier not in held)
    duel.later()
    duel.timing, duel.narration.cause, duel.door.section = "battle_end", 0, ()
    emit(duel, [Event("timing", detail="battle_end", step=tell(duel, "YGO-5.1", "battle_end", routine=True))])
    duel.linger((*duel.lingering, *(modifier._replace(tag="held") for modifier in held)))
    conclude(duel)


def _may_wait(duel: Duel, modifier: Modifier, card: Card) -> bool:
    """A player orders their own effects of the End Step, and the turn player's come first (Q&A 11172)."""
    due = modifier.node.op == "once" and modifier.node.args[0] == kept_node("reaches", "battle_end")
    return due and modifier.bound == card.ref and not modifier.tag and card.controller in (modifier.you, duel.player)


def do_held(duel: Duel) -> bool:
    """Do one thing that has waited for a trigger of the End Step. False if there is none."""
    modifier = next((each for each in duel.lingering if each.tag == "held"), None)
    if modifier is None:
        return False
    duel.linger(other for other in duel.lingering if other is not modifier)
    if duel.live(modifier.bound):
        duel.later()
        carry_out(duel, modifier, (Event("timing", detail="battle_end"),))
        conclude(duel)
    return True


def move_on(duel: Duel) -> None:
    """One step towards `duel.heading`."""
    assert duel.heading is not None
    turn, phase, duel.action = duel.heading
    duel.narration.cause, duel.door.section = 0, ()
    if do_duty(duel):
        return
    if duel.phase == "battle" and duel.timing != "battle_end":
        end_battle_phase(duel)
    elif duel.phase == "end":
        _end_turn(duel)
    elif duel.phase == "standby" and (turn, phase) == (duel.turn, "main1") and (modifier := skip_of(duel, "main1")):
        _tell_skipped(duel, modifier, "main1")
        duel.heading = None  # the player has yet to say whether the Battle Phase follows
    else:
        _enter(duel, _after(duel, duel.phase))


def _after(duel: Duel, phase: Phase) -> Phase:
    assert duel.heading is not None
    if phase == "main1" and (duel.heading[0] > duel.turn or duel.heading[1] not in ("battle", "main2")):
        tell(duel, "YGO-2.5", "battle_skipped", player=duel.player, routine=True)
        return "end"
    return PHASES[PHASES.index(phase) + 1]


def skip_of(duel: Duel, phase: Phase) -> Modifier | None:
    for modifier in in_force(duel, "skips") if phase in PHASES[:3] else ():
        skipped, player = modifier.node.args
        if skipped == phase and duel.player in Scope.of_modifier(duel, modifier).players(player):
            return modifier
    return None


def _tell_skipped(duel: Duel, modifier: Modifier, phase: Phase) -> None:
    text = prose("{player}'s {phase} is skipped, because of {source}.")
    values = {"player": duel.player, "phase": PHASE_NAMES[phase], "source": shown(modifier.source)}
    tell(duel, "YGO-2.7", text, [cause_of(duel, modifier)], decisive=True, **values)


def _enter(duel: Duel, phase: Phase) -> None:
    while duel.heading and (modifier := skip_of(duel, phase)):
        if duel.heading[:2] == (duel.turn, phase):
            if phase == "main1":
                raise Undetermined(prose("The result depends on the phase that follows two skipped ones. Start there."))
            duel.heading = duel.turn, PHASES[PHASES.index(phase) + 1], duel.heading[2]
        _tell_skipped(duel, modifier, phase)
        duel.linger(other for other in duel.lingering if other is not modifier)
        phase = _after(duel, phase)
    if duel.phase == "battle":
        expire(duel, "battle_phase")
    duel.phase, duel.timing = phase, ""
    duel.later()
    arrived = duel.heading is not None and duel.heading[:2] == (duel.turn, phase)
    if arrived:
        duel.heading = None
    rules = _ENTRY_RULES.get(phase, ("YGO-2.1", "YGO-8.1", "YGO-8.3"))
    duel.narration.cause = tell(
        duel, rules, "phase_begins", player=duel.player, phase=PHASE_NAMES[phase], routine=not arrived
    )
    if phase == "draw":
        _normal_draw(duel)
    if phase == "battle":
        emit(duel, [Event("timing", cause=Cause(player=duel.player), detail="battle_start")])
    conclude(duel)


def _normal_draw(duel: Duel) -> None:
    count = 1
    for modifier in in_force(duel, "normal_draw"):
        if modifier.you == duel.player:
            count = Scope.of_modifier(duel, modifier).number(modifier.node.args[0])
    draw(rule_scope(duel), duel.player, count, "YGO-2.2")


def rule_scope(duel: Duel) -> Scope:
    return Scope(duel, duel.player, duel.nobody, why="rule")


def ready_to_discard(duel: Duel) -> bool:
    """Do one thing of those that come before the hand size is checked. True once none is left."""
    if do_duty(duel):
        return False
    duel.later()
    if make_returns(duel):
        conclude(duel)
        return False
    return True


def _hand_size(duel: Duel) -> int | None:
    """The turn player's limit, if there is one."""
    for modifier in sorted(in_force(duel, "hand_limit", "no_hand_limit"), key=lambda each: -each.stamp):
        if modifier.node.op == "no_hand_limit":
            return None
        scope, (player, number) = Scope.of_modifier(duel, modifier), modifier.node.args
        if duel.player in scope.players(player):
            return scope.number(number)
    return HAND_SIZE


def excess_cards(duel: Duel) -> int:
    limit = _hand_size(duel)
    return 0 if limit is None else max(0, len(duel.piles[duel.player, "hand"]) - limit)


def discard_down(duel: Duel, given: Statement) -> None:
    hand, count, name = duel.pile(duel.player, "hand"), excess_cards(duel), duel.table.names[duel.player]
    cards = duel.door.pick_several(
        prose("what {name} discards for hand size", name=name), options_of(duel, hand), count, count, given, "YGO-2.6"
    )
    duel.later()
    duel.timing, duel.narration.cause = "discard", 0
    move(
        rule_scope(duel),
        cards,
        DISCARD,
        tell(duel, "YGO-2.6", "discards_down", player=duel.player, cards=list(map(shown, cards)), decisive=True),
    )
    conclude(duel)


def _end_turn(duel: Duel) -> None:
    if not ready_to_discard(duel):
        return
    if excess_cards(duel):
        discard_down(duel, rule_scope(duel).given("choose"))
        return
    if duel.timing != "discard" and len(duel.piles[duel.player, "hand"]) <= HAND_SIZE:
        tell(duel, "YGO-2.6", "hand_size_met", player=duel.player, routine=True)
    expire(duel, "turn")
    duel.turn, duel.player, duel.cache.laws = duel.turn + 1, 1 - duel.player, None
    duel.last_turn, duel.history, duel.narration.lost = duel.history, (), ()
    renew(duel)
    duel.narration.cause = tell(duel, "YGO-2.1", "turn_begins", player=duel.player, turn=duel.turn)
    _enter(duel, "draw")
