"""Tests on events. The card in question is the event's own, as it is afterwards.

The same tests say when a trigger is met, what a player cannot do, and what has happened this turn.
"""

from __future__ import annotations

from collections.abc import Callable
from functools import wraps

from judge.engine.stops import Undetermined
from judge.games.yugioh.effects.nodes import (
    Manner,
    Method,
    Number,
    Phase,
    Place,
    Player,
    Test,
    Text,
    Timing,
    word,
)
from judge.games.yugioh.effects.scope import Scope
from judge.games.yugioh.rules.chain.reach import inflicts, movements, sure_to_destroy
from judge.games.yugioh.rules.positions import BY_MANNER
from judge.games.yugioh.state import Card, Cause, Event, Link
from judge.games.yugioh.terms import FIELD
from judge.games.yugioh.wording.messages import shown
from judge.ruling.phrases import prose

EventTest = Callable[..., bool]


def happening(kinds: str, says: str, flags: str = "") -> Callable[[EventTest], EventTest]:
    """A test that is false but for an event, of these kinds if any are named. It gets that event, not the card."""
    wanted = frozenset(kinds.split())

    def enter(test: EventTest) -> EventTest:
        @word("test", says, events=kinds, flags=f"on_event {flags}", like=(test, 2))
        @wraps(test)
        def about(scope: Scope, card: Card, *args: object) -> bool:
            event = scope.event
            return event is not None and (not wanted or event.kind in wanted) and bool(test(scope, event, *args))

        return test

    return enter


def _route(event: Event) -> tuple[str, str]:
    return (event.card.was.place, event.card.place) if event.card and event.card.was else ("", "")


def _methods(event: Event) -> frozenset[str]:
    return (event.card and event.card.summon.methods) or frozenset()


@happening("move", "moves")
def moved(scope: Scope, event: Event) -> bool:
    return True


@happening("move", "is sent to the GY")
def sent(scope: Scope, event: Event) -> bool:
    origin, place = _route(event)
    return place == "gy" and origin != "banishment" and not _ceased_to_be_a_monster(scope, event)


def _ceased_to_be_a_monster(scope: Scope, event: Event) -> bool:
    """A Trap Monster reaches the GY as a Trap, so no monster has been sent there (Q&As 14798, 19360)."""
    card, awaited = event.card, scope.effect and scope.effect.event
    if not (card and card.was and card.was.guise and awaited) or card.uid == scope.source.uid:
        return False
    ops = {node.op for node in awaited.walk(("by_card",))}
    return "monster" in ops or ("by_battle" in ops and ops.isdisjoint(("card", "trap", "spell_trap")))


@happening("move", "is destroyed")
def destroyed(scope: Scope, event: Event) -> bool:
    return "destroyed" in event.cause.why


@happening("move", "is discarded")
def discarded(scope: Scope, event: Event) -> bool:
    return "discarded" in event.cause.why


@happening("move", "is Tributed")
def tributed(scope: Scope, event: Event) -> bool:
    return "tributed" in event.cause.why


@happening("move", "is detached")
def detached(scope: Scope, event: Event) -> bool:
    return "detached" in event.cause.why


@happening("move", "is banished")
def banished(scope: Scope, event: Event) -> bool:
    return _route(event)[1] == "banishment"


@happening("move", "is added to the hand")
def added(scope: Scope, event: Event) -> bool:
    return _route(event)[1] == "hand"


@happening("move", "is drawn")
def drawn(scope: Scope, event: Event) -> bool:
    return "drawn" in event.cause.why


@happening("move", "leaves the field")
def leaves_field(scope: Scope, event: Event) -> bool:
    origin, place = _route(event)
    return origin in FIELD and place not in FIELD


@happening("summoned", "is {rest} Summoned")
def summoned(scope: Scope, event: Event, *methods: Method) -> bool:
    """By any of these methods; with none named, by any at all."""
    return not methods or not _methods(event).isdisjoint(methods)


@happening("summoning", "would be {rest} Summoned")
def would_be_summoned(scope: Scope, event: Event, *methods: Method) -> bool:
    return summoned(scope, event, *methods)


@happening("set", "is Set")
def is_set(scope: Scope, event: Event) -> bool:
    return True


@happening("material", "is used as {rest} Material")
def used_as(scope: Scope, event: Event, *methods: Method) -> bool:
    used_for = (event.other and event.other.summon.methods) or frozenset()
    return not methods or not used_for.isdisjoint(methods)


@happening("flipped", "is flipped face-up")
def flipped(scope: Scope, event: Event) -> bool:
    return True


@happening("position", "changes its battle position")
def repositioned(scope: Scope, event: Event) -> bool:
    return True


@happening("position", "changes its battle position from being {0}")
def turned_from(scope: Scope, event: Event, manner: Manner) -> bool:
    return event.detail == BY_MANNER.get(manner)


@happening("control", "changes control")
def changes_control(scope: Scope, event: Event) -> bool:
    return True


@happening("equipped", "is equipped to a monster")
def is_equipped(scope: Scope, event: Event) -> bool:
    return True


@happening("attack", "declares an attack")
def attacks(scope: Scope, event: Event) -> bool:
    return True


@happening("", "as it is declared")
def declaring(scope: Scope, event: Event) -> bool:
    """False for an attack that is under way, even at its replay."""
    return event.detail != "again"


@happening("", "even by a change of the attack target")
def even_if_redirected(scope: Scope, event: Event) -> bool:
    """For "cannot attack" a monster. "Cannot target it for attacks" limits only the attacking player's choice."""
    return True


@happening("attacked", "is targeted for an attack")
def attacked(scope: Scope, event: Event) -> bool:
    return True


@happening("attack_negated", "has its attack negated")
def attack_negated(scope: Scope, event: Event) -> bool:
    return True


@happening("battled", "has battled", "battle_event")
def battled(scope: Scope, event: Event) -> bool:
    return True


@happening("", "directly")
def directly(scope: Scope, event: Event) -> bool:
    return event.other is None


@happening("", "against a {0}", "counts")
def against(scope: Scope, event: Event, test: Test) -> bool:
    """The event's other card: the one attacked, attacking, battled, equipped, or Summoned with this material."""
    return event.other is not None and scope.holds(test, event.other)


@happening("timing", "it is {0}", "battle_event")
def reaches(scope: Scope, event: Event, timing: Timing) -> bool:
    return event.detail == timing


@happening("phase", "it is the {0}")
def phase(scope: Scope, event: Event, name: Phase) -> bool:
    return event.detail.startswith(name)


@happening("damage", "damage is taken by {0}", "battle_event")
def takes_damage(scope: Scope, event: Event, player: Player) -> bool:
    """The card in question is the one that deals it."""
    return event.victim in scope.players(player)


@happening("gain", "LP are gained by {0}")
def gains_life(scope: Scope, event: Event, player: Player) -> bool:
    return event.victim in scope.players(player)


@happening("payment", "LP are paid by {0}")
def pays_life(scope: Scope, event: Event, player: Player) -> bool:
    return event.victim in scope.players(player)


@happening("activated", "is activated")
def activated(scope: Scope, event: Event) -> bool:
    """A card or an effect. The card in question is as it was activated."""
    return True


@happening("resolved", "has resolved")
def resolved(scope: Scope, event: Event) -> bool:
    return True


@happening("negated", "is negated")
def was_negated(scope: Scope, event: Event) -> bool:
    return True


@happening("targeted", "is targeted")
def targeted(scope: Scope, event: Event) -> bool:
    return True


@happening("", "as a Spell/Trap Card, not only as an effect")
def as_card(scope: Scope, event: Event) -> bool:
    return event.link is not None and event.link.opens


@happening("", "as an activated effect")
def on_chain(scope: Scope, event: Event) -> bool:
    return event.link is not None


@happening("", "as its effect {0}")
def effect_number(scope: Scope, event: Event, number: Number) -> bool:
    return event.link is not None and event.link.effect.number == scope.number(number)


@happening("", "if it was a {0}", "counts")
def before_activation(scope: Scope, event: Event, test: Test) -> bool:
    return event.link is not None and scope.but(peeks=True, you=event.link.player).holds(test, event.link.before)


@happening("", "including an effect that does this: {0}")
def includes_action(scope: Scope, event: Event, op: Text) -> bool:
    actions = event.link.effect.actions() if event.link else ()
    return any(node.op == op for action in actions for node in action.walk())


@happening("", "in response to {0}", "counts")
def in_response_to(scope: Scope, event: Event, test: Test) -> bool:
    number = event.link.number if event.link else 0
    return 1 < number <= len(scope.duel.chain) + 1 and scope.holds(test, scope.duel.chain[number - 2].card)


@happening("", "in response to the activation of {0} as a card", "counts")
def in_response_to_card(scope: Scope, event: Event, test: Test) -> bool:
    if event.link is None or not in_response_to(scope, event, test):
        return False
    return scope.duel.chain[event.link.number - 2].opens


@happening("", "targeting a {0}", "counts")
def targets(scope: Scope, event: Event, test: Test) -> bool:
    aimed = event.link.targets if event.link else ()
    if event.kind == "resolved":  # it may have done away with them
        return any(scope.holds(test, card) for card in aimed)
    return any(scope.holds(test, now) for card in aimed if (now := scope.duel.live(card.ref)))


def _viewed(scope: Scope, link: Link) -> Scope:
    return Scope.of_link(scope.duel, link)


@happening("", "including an effect that moves a card to the {0} from the {1}")
def includes(scope: Scope, event: Event, to: Place, origin: Place) -> bool:
    moves = movements(_viewed(scope, event.link)) if event.link else ()
    return any(place == to and (origin == "anywhere" or origin in origins) for place, origins in moves)


@happening("", "with an effect that is sure to destroy at least {0} {1}", "counts")
def would_destroy(scope: Scope, event: Event, count: Number, test: Test) -> bool:
    return event.link is not None and sure_to_destroy(_viewed(scope, event.link), scope, test) >= scope.number(count)


@happening("", "with an effect that inflicts damage on {0}")
def would_damage(scope: Scope, event: Event, player: Player) -> bool:
    """As it resolves. Where that hangs on a choice, a condition or chance, the ruling asks."""
    if event.link is None:
        return False
    if (answer := inflicts(_viewed(scope, event.link), scope.players(player))) is None:
        wording = "The result depends on whether {card} counts as an effect that inflicts damage. See its rulings."
        raise Undetermined(prose(wording, card=shown(event.link.card)))
    return answer


@happening("", "in answer to this: {0}")
def set_off_by(scope: Scope, event: Event, test: Test) -> bool:
    """The test is on the event that the activated effect answers."""
    return event.link is not None and any(scope.matches(test, each) for each in event.link.events)


def _cause(scope: Scope, event: Event) -> Cause:
    """For "banished by a card effect", an effect that banishes it instead will do, even after a cost (Q&A 23992)."""
    banisher, awaited = event.cause.banisher, scope.effect and scope.effect.event
    if banisher and awaited and "effect" not in event.cause.why and awaited.uses("banished"):
        return banisher if awaited.uses("by_effect") and not awaited.uses("destroyed") else event.cause
    return event.cause


@happening("", "by {0}")
def by(scope: Scope, event: Event, player: Player) -> bool:
    """Who does it, or controls the card that does."""
    cause = _cause(scope, event)
    return cause.player in scope.players(player) and ("rule" not in cause.why or "drawn" in cause.why)


@happening("", "by a card effect")
def by_effect(scope: Scope, event: Event) -> bool:
    return "effect" in _cause(scope, event).why


@happening("", "by battle", "battle_event")
def by_battle(scope: Scope, event: Event) -> bool:
    return "battle" in event.cause.why


@happening("", "as a cost")
def by_cost(scope: Scope, event: Event) -> bool:
    return "cost" in event.cause.why


@happening("", "by a procedure, without an effect")
def by_procedure(scope: Scope, event: Event) -> bool:
    return "procedure" in event.cause.why


@happening("", "by {0}", "counts")
def by_card(scope: Scope, event: Event, test: Test) -> bool:
    """The card whose effect, cost, procedure or battle does it."""
    agent = _cause(scope, event).agent
    return agent is not None and scope.holds(test, agent._replace(position="face-up") if agent.face_down else agent)


@happening("", "by its own procedure or effect")
def by_itself(scope: Scope, event: Event) -> bool:
    agent, methods = event.cause.agent, _methods(event)
    by_rulebook = "procedure" in methods and not methods.isdisjoint(("synchro", "xyz", "link", "pendulum"))
    return agent is not None and event.card is not None and agent.uid == event.card.uid and not by_rulebook


@happening("", "in the {0}")
def in_phase(scope: Scope, event: Event, name: Phase) -> bool:
    return (event.phase or scope.duel.phase).startswith(name)


@happening("", "since this card began to apply")
def since_this(scope: Scope, event: Event) -> bool:
    return event.stamp > scope.this.stamp


@happening("", "alone")
def alone(scope: Scope, event: Event) -> bool:
    """No other card does the same at the same time."""
    if event.kind == "summoning":
        return len(scope.duel.arrivals) == 1
    destruction = scope.effect and scope.effect.event and scope.effect.event.uses("destroyed")

    def deed(each: Event) -> tuple[object, ...]:
        """What the rules clear away, such as the Spell that did it, goes afterwards."""
        how = "destroyed" in each.cause.why if destruction else _route(each)[1]
        return each.kind, each.moment, how, "rule" in each.cause.why

    return sum(deed(each) == deed(event) for each in scope.duel.history) <= 1


@word("test", "Summoned in answer to this: {0}")
def summoned_after(scope: Scope, card: Card, test: Test) -> bool:
    return card.summon.event is not None and scope.matches(test, card.summon.event)


@word("test", "that was face-down when the Damage Step began")
def flipped_by_attack(scope: Scope, card: Card) -> bool:
    attack = scope.duel.attack
    return attack is not None and attack.flipped and attack.target is not None and attack.target[0] == card.uid


@word("test", "that was face-down when it was last targeted for an attack")
def attacked_face_down(scope: Scope, card: Card) -> bool:
    aimed = (event.card for event in reversed(scope.duel.history) if event.kind == "attacked" and event.card)
    return next((then.face_down for then in aimed if then.ref == card.ref), False)


@word("test", "in a battle with a monster, even one that has left")
def in_monster_battle(scope: Scope, card: Card) -> bool:
    """It stays so until the attack ends or is replayed (Q&A 24060)."""
    attack = scope.duel.attack
    return bool(attack and attack.target and not attack.stopped and card.ref in (attack.attacker, attack.target))


@happening("", "targeting only one card")
def targets_one(scope: Scope, event: Event) -> bool:
    return event.link is not None and len(event.link.targets) == 1


@happening("negated", "its activation is negated")
def activation_negated(scope: Scope, event: Event) -> bool:
    return event.detail == "activation"


@happening("negated", "its activated effect is negated")
def effect_negated(scope: Scope, event: Event) -> bool:
    return event.detail == "effect"


@happening("", "with an effect that is sure to destroy a card anywhere")
def would_destroy_any(scope: Scope, event: Event) -> bool:
    return event.link is not None and sure_to_destroy(_viewed(scope, event.link), scope, None) > 0


@happening("revealed", "is revealed by its holder")
def revealed(scope: Scope, event: Event) -> bool:
    return True
