"""Whether a card or effect may be activated now."""

from __future__ import annotations

from collections.abc import Iterator
from functools import lru_cache

from judge.engine.door import Statement
from judge.engine.stops import Undetermined
from judge.frozen import Frozen
from judge.games.yugioh.effects.model import Effect, about_itself
from judge.games.yugioh.effects.nodes import Node, kept_node
from judge.games.yugioh.effects.scope import Scope, whereabouts
from judge.games.yugioh.rules.chain.costs import cost_scope, targets_refusal, toll_for
from judge.games.yugioh.rules.chain.limits import over_limit
from judge.games.yugioh.rules.chain.oaths import broken_oath
from judge.games.yugioh.rules.continuous.characteristics import frozen, known
from judge.games.yugioh.rules.continuous.modifiers import (
    active_zone_of,
    any_law,
    applying,
    barred,
    covers,
    effects_of,
    in_force,
    negation,
)
from judge.games.yugioh.rules.summons.procedures import main_phase_refusal
from judge.games.yugioh.rules.summons.summon_rules import second_copy_refusal, summoning_events
from judge.games.yugioh.rules.unread_text import require_read, require_usable
from judge.games.yugioh.rules.zones import MAIN_ZONES, PENDULUM_ZONES, spell_zone_refusal, zone_number
from judge.games.yugioh.state import Card, Cause, Duel, Event, Link, Refusal
from judge.games.yugioh.wording.messages import NEVER, WRONG_EVENT, WRONG_MOMENT, refuse, shown
from judge.ruling.phrases import prose

EVENT_RULES = {"summoned": "YGO-8.18", "summoning": "YGO-8.16", "attack": "YGO-5.4", "attacked": "YGO-5.4"}
_PRICED = ("from_hand", "usable_at_once", "toll")
_EFFECT = frozenset({"effect"})
_WORD_RULES = {
    "damage_step": "YGO-5.7",
    "at": "YGO-5.1",
    "detach": "YGO-10.15",
    "fusion_summon": "YGO-10.17",
    "ritual_summon": "YGO-10.19",
}


class Activation(Frozen, frozen=True, gc=False):
    """An activation that a player might make. With `opens`, it is that of a Spell or Trap Card."""

    card: Card
    effect: Effect
    opens: bool = False
    mode: int = 0
    action: int = 0
    listed: bool = True
    events: tuple[Event, ...] = ()

    @property
    def player(self) -> int:
        return self.card.controller


def activations_for(duel: Duel, card: Card, action: int = 0) -> list[Activation]:
    """Every activation that the card offers where it lies, but for its triggers."""
    post, kinds = active_zone_of(known(duel, card)), card.definition.printed.kinds
    effects = effects_of(duel, card) + granted_to(duel, card)
    usable = [
        e
        for e in effects
        if e.kind in ("ignition", "quick") and (post in e.active_zones or "anywhere" in e.active_zones)
    ]
    activations = [Activation(card, effect) for effect in usable if "activating" not in card.marks]
    in_back_row = post == "set" and card.place != "monsters" and "monster" not in kinds
    if in_back_row or (post == "hand" and ("monster" not in kinds or "pendulum" in kinds)):
        opening = card.definition.opening
        activations.append(Activation(card, opening, True))
        if {"trap", "continuous"} <= kinds and not opening.number:
            asked = stated.fields.get("effect") if (stated := duel.action_of(action)) else None
            joining = (e for e in effects if _joins_opening(e, asked == e.number))
            activations += (Activation(card, _with_opening(e, opening), True) for e in joining)
    return [
        moded._replace(action=action, listed=bool(action))
        for activation in activations
        for moded in with_modes(activation)
    ]


def granted_to(duel: Duel, card: Card) -> tuple[Effect, ...]:
    """The effects that face-up cards on the field give to a monster."""
    if card.place != "monsters":
        return ()
    givers = [c for c in duel.on_field() if c.definition.grants and not c.face_down]
    return tuple(
        effect
        for giver in givers
        if "activating" not in giver.marks and not negation(duel, giver)
        for effect in giver.definition.grants
        if Scope(duel, giver.controller, giver).holds(effect.granted, card)
    )


def _joins_opening(effect: Effect, asked_for: bool) -> bool:
    """A mandatory effect of this phase may, but otherwise has a chain of its own (Q&A 13428)."""
    timed = asked_for and effect.event is not None and "phase" in effect.event.events
    answers = effect.kind == "trigger" and effect.event is not None and (timed or not effect.mandatory)
    return "field" in effect.active_zones and (effect.kind in ("ignition", "quick") or answers)


def _with_opening(effect: Effect, opening: Effect) -> Effect:
    def both(op: str, first: Node | None, second: Node | None) -> Node | None:
        return Node(op, first, second) if first and second else first or second

    cost, provided = both("also", opening.cost, effect.cost), both("and", opening.provided, effect.provided)
    return effect._replace(cost=cost, provided=provided, oath=both("or", opening.oath, effect.oath))


def with_modes(activation: Activation) -> Iterator[Activation]:
    if not activation.effect.modes:
        yield activation
    for number, mode in enumerate(activation.effect.modes, 1):
        if mode.unread and activation.card.definition.waived:
            continue
        provided = [test for test in (activation.effect.provided, mode.provided) if test]
        condition = Node("and", *provided) if len(provided) > 1 else provided[0] if provided else None
        yield activation._replace(effect=activation.effect.with_mode(mode)._replace(provided=condition), mode=number)


def no_activation_refusal(duel: Duel, card: Card) -> Refusal:
    if card.place == "monsters" and card.face_down:
        return refuse(duel, "YGO-4.5", "face_down_monster", WRONG_MOMENT, card=card)
    if any(met.card.ref == card.ref for met in duel.waiting) and duel.chain:
        return refuse(duel, ("YGO-8.4", "YGO-7.2"), "trigger_waits", card=card)
    if lost := [refusal for ref, refusal in duel.narration.lost if ref == card.ref]:
        return lost[-1]._replace(rank=WRONG_MOMENT)
    if any(effect.kind == "trigger" for effect in effects_of(duel, card)):
        return refuse(duel, ("YGO-8.4", "YGO-7.2"), "trigger_not_met", WRONG_MOMENT, card=card)
    lying = "YGO-10.11" if "scale" in card.marks else "YGO-6.1"
    rules = (
        ("YGO-9.4", *([lying] if card.place == "spells" else [])) if card.definition.effects else ("YGO-9.3", "YGO-9.4")
    )
    after = duel.narration.last_on(card.uid)
    return refuse(duel, rules, "nothing_to_activate", 0, after, card=card, place=whereabouts(card.place))


def speed_of(duel: Duel, activation: Activation) -> int:
    kinds, effect = activation.card.definition.printed.kinds, activation.effect
    if activation.opens:
        return 3 if "counter" in kinds else 2 if kinds & {"trap", "quick-play"} else 1
    if effect.kind == "quick" or ("trap" in kinds and activation.card.place != "monsters"):
        return 2
    quickening = in_force(duel, "as_quick") if effect.kind == "ignition" else []
    if any(covers(duel, modifier, activation.card, even_unaffected=True) for modifier in quickening):
        return 2
    return 2 if effect.quick_if and Scope(duel, activation.player, activation.card).holds(effect.quick_if) else 1


def as_activated(card: Card) -> Card:
    """What a Trap Monster activates is a monster effect, and not a Trap's (Q&A 16130)."""
    if card.guise is None:
        return card
    return card._replace(guise=card.guise._replace(kinds=card.guise.kinds - {"trap", "continuous"}))


def drafted(duel: Duel, activation: Activation) -> Link:
    """The link as it would be, before anything is placed or paid."""
    card = as_activated(activation.card)
    if activation.opens:
        place = "field_zone" if "field" in card.printed.kinds else "spells"
        scale = ("scale",) if "monster" in card.printed.kinds else ()
        card = card._replace(place=place, position="face-up").marked(*scale)
    speed = speed_of(duel, activation)
    return Link(
        len(duel.chain) + 1,
        card.controller,
        activation.effect,
        activation.card,
        card,
        activation.card,
        speed,
        activation.opens,
        activation.events,
        activation.action,
        activation.listed,
    )


def activation_event(link: Link) -> Event:
    return Event("activated", link.card, Cause(_EFFECT, link.player, link.card), None, link, step=link.step)


def judged(duel: Duel, activation: Activation) -> Activation | Refusal:
    """The bid with the events that it answers, or why it is not allowed now."""
    require_usable(activation.card)
    link = drafted(duel, activation)
    refusal = card_refusal(duel, activation) or _moment_refusal(duel, link)
    if refusal:
        return refusal
    if activation.effect.event:
        scope, test = Scope.of_link(duel, link), activation.effect.event
        events = tuple(event for event in _answerable(duel, activation.effect) if scope.matches(test, event))
        if not events:
            return _event_refusal(duel, scope, test)
        activation, link = activation._replace(events=events), link._replace(events=events)
    return effect_refusal(duel, link) or activation


def let_pass(duel: Duel, activation: Activation) -> Activation:
    """An illegal activation as its player meant it: in answer to what fits, or else to the last link."""
    scope, test = Scope.of_link(duel, drafted(duel, activation)), activation.effect.event
    events = [event for event in _answerable(duel, activation.effect) if test and scope.matches(test, event)]
    return activation._replace(events=tuple(events or map(activation_event, duel.chain[-1:] if test else ())))


def card_refusal(duel: Duel, activation: Activation) -> Refusal | None:
    """What holds at any moment of this turn."""
    card, kinds = activation.card, activation.card.printed.kinds
    if activation.opens and card.place == "hand":
        if "trap" in kinds and not applying(duel, card, "from_hand"):
            require_read(card, "continuous")
            for effect in card.definition.own:
                if effect.provided and any(node.uses("from_hand") for node in effect.applies):
                    cited = ("YGO-6.4", "YGO-9.1")
                    return refuse(duel, cited, "trap_from_hand_if", NEVER, card=shown(card), needs=effect.provided)
            return refuse(duel, "YGO-6.4", "trap_from_hand", NEVER, card=shown(card))
        if "quick-play" in kinds and activation.player != duel.player and not applying(duel, card, "from_hand"):
            return refuse(duel, "YGO-6.3", "quick_play_from_hand", NEVER, card=shown(card), player=activation.player)
        action = duel.action_of(activation.action)
        stated = (
            next(iter(Statement.of(action, "zone").words), None) if action and not summons(activation.effect) else None
        )
        among = PENDULUM_ZONES if "monster" in kinds else MAIN_ZONES
        if "field" not in kinds and (
            refusal := spell_zone_refusal(duel, card, activation.player, zone_number(stated or "0"), among)
        ):
            return refusal
    elif (
        activation.opens
        and card.turn == duel.turn
        and kinds & {"trap", "quick-play"}
        and not applying(duel, card, "usable_at_once")
    ):
        rule = "YGO-6.4" if "trap" in kinds else "YGO-6.3"
        return refuse(duel, rule, "set_this_turn", NEVER, duel.narration.last_on(card.uid), card=shown(card))
    return over_limit(duel, activation.player, card, activation.effect)


def summons(effect: Effect) -> bool:
    return any(map(_summons, effect.actions()))


@lru_cache(maxsize=1024)
def _summons(action: Node) -> bool:
    return any(node.word.moves == "summon" for node in action.walk())


def _moment_refusal(duel: Duel, link: Link) -> Refusal | None:
    card, effect = shown(link.card), link.effect
    if "beaten" in link.before.marks:
        return refuse(duel, "YGO-5.16", "monster_beaten", after=duel.narration.last_on(link.before.uid), card=card)
    if duel.chain:
        last = duel.chain[-1]
        if link.speed < max(2, last.speed):
            values = {"card": card, "speed": link.speed, "last": shown(last.card), "needed": max(2, last.speed)}
            outpaced = link.speed == 1 and any(other.kind == "quick" for other in link.card.definition.own)
            return refuse(
                duel, ("YGO-7.3", "YGO-7.2"), "too_slow", 0 if outpaced else WRONG_MOMENT, last.step, **values
            )
        if last.effect.bars and Scope.of_link(duel, last).matches(last.effect.bars, activation_event(link)):
            return refuse(duel, "YGO-7.9", "no_response", WRONG_EVENT, last.step, card=card, last=shown(last.card))
    elif link.speed == 1 and (refusal := main_phase_refusal(duel, link.player)):
        is_set = link.opens and link.before.place != "hand"
        return refusal._replace(rules=("YGO-2.4", "YGO-7.2", *(["YGO-6.2"] if is_set else [])))
    elif duel.arrivals and not (effect.event and "summoning" in effect.event.events):
        return refuse(duel, "YGO-8.16", "summon_pending", 0, card=card)
    elif duel.timing == "calculation" and duel.attack and duel.attack.chained:
        return refuse(duel, "YGO-5.18", "second_chain_in_calculation", WRONG_EVENT, card=card)
    elif duel.timing == "discard":
        return refuse(duel, "YGO-2.6", "after_discard", WRONG_MOMENT)
    return damage_step_refusal(duel, link)


def _flags(*nodes: Node | None) -> set[str]:
    return {flag for node in nodes if node for part in node.walk(("not",)) for flag in part.word.flags}


def _changes_stats_once_up(card: Card) -> bool:
    lasting = (e for e in card.definition.own if e.kind == "continuous" and "field" in e.active_zones)
    return any("stats" in _flags(*effect.applies) for effect in lasting)


def damage_step_rule(link: Link) -> str:
    """The rule that lets this into the Damage Step, or nothing."""
    effect, named = link.effect, _flags(link.effect.event, link.effect.provided)
    own_event = effect.kind == "trigger" and effect.event is not None and about_itself(effect.event)
    does = _flags(effect.do)
    if link.speed == 3 or effect.mandatory or own_event or "battle_event" in named or "negates_activation" in does:
        return "YGO-5.8"
    if link.speed == 2 and ("stats" in does or (link.opens and _changes_stats_once_up(link.card))):
        return "YGO-5.9"
    return "YGO-5.8" if "damage_step" in named else ""


def damage_step_refusal(duel: Duel, link: Link) -> Refusal | None:
    if not duel.in_damage_step:
        return None
    rule = damage_step_rule(link)
    if rule == "YGO-5.9" and duel.timing not in ("damage_start", "before_calculation"):
        return refuse(duel, ("YGO-5.9", "YGO-5.8"), "too_late_for_stats", WRONG_MOMENT, card=shown(link.card))
    return None if rule else refuse(duel, "YGO-5.8", "not_in_damage_step", WRONG_MOMENT, card=shown(link.card))


def _answerable(duel: Duel, effect: Effect) -> Iterator[Event]:
    if duel.chain:
        yield activation_event(duel.chain[-1])
        yield from (e for e in duel.recent if e.kind == "targeted" and e.link and e.link.number == len(duel.chain))
    elif duel.arrivals:
        yield from summoning_events(duel)
    yield Event("phase", detail=duel.phase)
    yield from (event for event in duel.window or () if event.moment == duel.latest or not effect.can_miss)


def _event_refusal(duel: Duel, scope: Scope, test: Node) -> Refusal:
    card, ops = shown(scope.source), {node.op for node in test.walk()}
    for earlier in duel.chain[:-1]:
        if scope.matches(test, activation_event(earlier)):
            values = {"card": card, "link": shown(earlier.card), "last": shown(duel.chain[-1].card)}
            cited = ("YGO-7.6", *_mismatch_rules(duel.chain[-1], ops))
            return refuse(duel, cited, "not_next_link", WRONG_EVENT, duel.chain[-1].step, **values)
    rules = [rule for kind, rule in EVENT_RULES.items() if kind in test.events]
    past = [e for e in duel.history if e.kind != "activated" and not e.negated and scope.matches(test, e)]
    if past and not (duel.chain and "activated" in test.events):
        rules = rules or ["YGO-8.10"]
        return refuse(duel, tuple(rules), "moment_passed", WRONG_EVENT, past[-1].step, card=card, needs=test)
    if "activated" in test.events:
        summoned = [e.card for e in duel.history if e.kind == "summoned" and e.card and e.moment == duel.latest]
        if not duel.chain and "YGO-8.16" in rules and summoned:
            return refuse(duel, "YGO-8.16", "summon_is_complete", WRONG_EVENT, card=card, monster=summoned[-1])
        if not duel.chain:
            return refuse(duel, ("YGO-7.6", *rules, "YGO-7.1", "YGO-7.4"), "no_link_to_answer", WRONG_EVENT, card=card)
        if "would_destroy" in ops and _negates_a_card(duel.chain[-1]):
            negator = shown(duel.chain[-1].card)
            return refuse(duel, ("YGO-9.19", "YGO-9.24"), "destroys_off_field", WRONG_EVENT, card=card, last=negator)
        rules += _mismatch_rules(duel.chain[-1], ops)
        last = duel.chain[-1]
        return refuse(
            duel,
            (*rules, "YGO-9.5"),
            "not_its_link",
            WRONG_EVENT,
            last.step,
            card=card,
            last=shown(last.card),
            needs=test,
        )
    return refuse(duel, (*rules, "YGO-9.5"), "nothing_to_answer", WRONG_EVENT, card=card, needs=test)


def _negates_a_card(link: Link) -> bool:
    answers_card = any(event.link and event.link.opens for event in link.events)
    return answers_card and {"negates_activation", "destroys"} <= _flags(link.effect.do)


def _mismatch_rules(last: Link, ops: set[str]) -> list[str]:
    """The rules that decide whether a link is of the kind that a response with these words asks for."""
    rules = ["YGO-9.24"] if ops & {"includes", "would_destroy"} else []
    rules += ["YGO-6.1"] if "as_card" in ops and "monster" not in last.card.printed.kinds else []
    rules += ["YGO-9.9"] if "targets" in ops else []
    rules += ["YGO-9.8"] if ops & {"field", "gy", "hand"} and not last.opens else []
    return [*rules, "YGO-7.6"]


def effect_refusal(duel: Duel, link: Link) -> Refusal | None:
    """The effect's own condition, what forbids it, and whether its cost, targets and resolution are possible."""
    scope, effect = Scope.of_link(duel, link), link.effect
    as_scale = ["YGO-10.11"] if link.opens and "pendulum" in link.card.printed.kinds else []
    if not scope.holds(effect.provided):
        failed = (
            next(part for part in effect.provided.conjuncts() if not scope.holds(part)) if effect.provided else None
        )
        rules = ("YGO-9.5", *word_rules(failed), *as_scale, *_uncounted_rules(duel, failed))
        return refuse(duel, rules, "condition_unmet", WRONG_EVENT, card=shown(link.card), needs=failed)
    if link.opens and (refusal := second_copy_refusal(duel, link.before, link.player)):
        return refusal
    if any_law(duel, "cannot"):
        event = activation_event(link._replace(card=frozen(duel, link.card)))
        if refusal := barred(duel, event, link.before, "be activated"):
            return refusal.citing(*as_scale, *(["YGO-9.1"] if link.opens else []))
    if refusal := broken_oath(scope, effect) or cost_scope(scope).obstacle(full_cost(duel, link)):
        return refusal.citing(*word_rules(effect.cost))
    if effect.mandatory:
        return None
    scope.unpaid = effect.cost is not None
    if link.opens and _only_on_opening(link):
        return None
    refusal = targets_refusal(scope, effect.target) if effect.target else scope.obstacle(effect.do)
    if refusal and _another_bullet_opens(scope, link):
        return None
    return refusal and refusal.citing(*word_rules(effect.do))


def _another_bullet_opens(scope: Scope, link: Link) -> bool:
    """A cost that all bullets share is paid before one is picked, so it may make the one that is named possible."""
    whole = next((e for e in link.card.definition.own if e.number == link.effect.number and e.modes and e.cost), None)
    if whole is None or not scope.given("mode").words:
        return False
    others = (whole.with_mode(mode) for mode in whole.modes if not mode.unread and mode.do != link.effect.do)
    views = ((scope.knowing().but(effect=other, listed=False), other) for other in others)
    return any(not (targets_refusal(view, e.target) if e.target else view.obstacle(e.do)) for view, e in views)


def _only_on_opening(link: Link) -> bool:
    """A lasting card can be activated for its other effects, though there is none of "all" that it then moves."""
    definition, do = link.card.definition, link.effect.do
    if not (definition.printed.kinds & {"field", "continuous"} and do and link.effect.kind == "activation"):
        return False
    cards = do.args[0] if do.word.moves and do.args and not link.effect.target else None
    every = isinstance(cards, Node) and cards.type == "test" and cards.is_general and not cards.uses("this")
    return every and any(effect.kind == "continuous" for effect in definition.own)


def _uncounted_rules(duel: Duel, condition: Node | None) -> tuple[str, ...]:
    """The rules that leave a negated Summon out of a condition that counts Summons."""
    counts = condition is not None and {"times", "summoned"} <= {node.op for node in condition.walk()}
    negated = any(event.negated and event.kind == "summoned" for event in duel.history)
    return ("YGO-8.17", "YGO-10.4") if counts and negated else ()


def word_rules(node: Node | None) -> list[str]:
    """The rules that govern what the words of a condition, cost or action speak of."""
    return [_WORD_RULES[part.op] for part in node.walk() if part.op in _WORD_RULES] if node else []


def full_cost(duel: Duel, link: Link) -> Node | None:
    """With whatever a Trap asks for being played from the hand, or in the turn in which it was Set, and any toll."""
    if duel.cache.concerns.isdisjoint(_PRICED):
        return link.effect.cost
    card = link.before
    leave = "from_hand" if card.place == "hand" else "usable_at_once" if card.turn == duel.turn else ""
    extra = sorted(applying(duel, card, leave), key=lambda modifier: len(modifier.node.args)) if link.opens else []
    costs = [*(arg for modifier in extra[:1] for arg in modifier.node.args), *filter(None, [link.effect.cost])]
    if any_law(duel, "toll") and (toll := toll_for(duel, activation_event(link), card)):
        if any(cost.uses("pay") for cost in costs):
            wording = "The result depends on the order in which the LP for {card} are paid. Ask a judge."
            raise Undetermined(prose(wording, card=shown(link.card)))
        costs.insert(0, toll)
    return kept_node("also", *costs) if len(costs) > 1 else costs[0] if costs else None
