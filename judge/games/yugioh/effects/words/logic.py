"""Logic, comparisons and conditions."""

from __future__ import annotations

import operator
from collections.abc import Callable

from judge.engine.stops import Undetermined
from judge.games.yugioh.effects.nodes import (
    Action,
    Cards,
    Node,
    Number,
    Phase,
    Player,
    Test,
    Text,
    Timing,
    word,
)
from judge.games.yugioh.effects.scope import Hidden, Scope
from judge.games.yugioh.rules.continuous.characteristics import as_monster_card
from judge.games.yugioh.rules.continuous.modifiers import applying
from judge.games.yugioh.rules.summons.summon_rules import counts_against_limit
from judge.games.yugioh.state import Card, Event
from judge.games.yugioh.wording.messages import mention, shown
from judge.ruling.phrases import prose, proviso

_OP = operator.attrgetter("op")


@word("test", "| and ")
def and_(scope: Scope, card: Card, first: Test, second: Test, *rest: Test) -> bool:
    """One test that fails settles it, whatever an Unknown card would say to the others."""
    doubt, tests = None, (first, second) + rest  # noqa: RUF005
    if card.place == "spells" and "monster_card" in map(_OP, tests):
        card = as_monster_card(scope.duel, card)
    for test in tests:
        try:
            if not test.passes(scope, card):
                return False
        except Hidden as hidden:
            doubt = hidden.kept()
    if doubt:
        raise doubt
    return True


@word("test", "| or ")
def or_(scope: Scope, card: Card, first: Test, second: Test, *rest: Test) -> bool:
    """One test that holds settles it."""
    doubt = None
    for test in (first, second, *rest):
        try:
            if test.passes(scope, card):
                return True
        except Hidden as hidden:
            doubt = hidden.kept()
    if doubt:
        raise doubt
    return False


@word("test", "not {0}")
def not_(scope: Scope, card: Card, test: Test) -> bool:
    return not test.passes(scope, card)


def _is_deck_size(number: Node | int) -> bool:
    if not isinstance(number, Node) or number.op != "count":
        return False
    return {test.op for test in number.args[0].conjuncts()} - {"card", "yours", "theirs"} == {"deck"}


def _require_deck_sizes(scope: Scope) -> None:
    """The default will do for having enough cards, but says nothing about who has more."""
    duel, unstated = scope.duel, scope.duel.gaps.unstated_deck_sizes
    if len(unstated) > 1:
        wording = "The result depends on the sizes of the Decks, which {card} compares. Give each player `deck_size`."
        raise Undetermined(prose(wording, card=shown(scope.source)))
    for player in unstated:
        assumed = proviso("{player}'s Deck starts with the default of 30 cards", player=duel.table.names[player])
        duel.door.assume("YGO-9.37", assumed)


def _comparison(sign: str, says: str, compare: Callable[[int, int], bool]) -> None:
    @word("test", says, name=sign)
    def compared(scope: Scope, card: Card, left: Number, right: Number) -> bool:
        if type(right) is not int and _is_deck_size(right) and _is_deck_size(left):
            _require_deck_sizes(scope)
        first, second = scope.measure(left, card), scope.measure(right, card)
        return first is not None and second is not None and compare(first, second)


_comparison("<", "with {0} below {1}", operator.lt)
_comparison("<=", "with {0} at most {1}", operator.le)
_comparison("==", "with {0} equal to {1}", operator.eq)
_comparison("!=", "with {0} other than {1}", operator.ne)
_comparison(">=", "with {0} at least {1}", operator.ge)
_comparison(">", "with {0} above {1}", operator.gt)


@word("test", "there is a {0}", flags="condition")
def exists(scope: Scope, card: Card, cards: Cards) -> bool:
    found, doubt = scope.sift(cards)
    if doubt and not found:
        raise doubt
    return bool(found)


@word("test", "there is a listed {0}", flags="condition counts")
def is_listed(scope: Scope, card: Card, cards: Test) -> bool:
    """Like `exists`, but an Unknown card sets nothing off."""
    return bool(scope.sift(cards)[0])


@word("test", "{0} is {1}", flags="condition")
def fits(scope: Scope, card: Card, cards: Test, test: Test) -> bool:
    """One of the cards passes the test, or did when it was last where the effect knew it."""
    return any(scope.holds(test, each) for each in scope.find(cards, moved=True))


@word("test", "during the {0}", flags="condition")
def during(scope: Scope, card: Card, phase: Phase) -> bool:
    return scope.duel.phase.startswith(phase)


@word("test", "during {0}'s turn", flags="condition")
def turn_of(scope: Scope, card: Card, player: Player) -> bool:
    return scope.duel.player in scope.players(player, card)


@word("test", "{0}", flags="condition battle_event")
def at(scope: Scope, card: Card, timing: Timing) -> bool:
    if timing == "battle_start":
        return any(event.detail == timing for event in scope.duel.window or ())
    return scope.duel.timing == timing


@word("test", "during the Damage Step", flags="condition damage_step")
def damage_step(scope: Scope, card: Card) -> bool:
    return scope.duel.in_damage_step


def past(scope: Scope, test: Node, events: tuple[Event, ...]) -> list[Event]:
    found = [event for event in events if scope.matches(test, event)]
    if scope.limiting and _limits_monster_effects(scope, test):
        return found
    return [
        event for event in found if not event.negated or (scope.limiting and counts_against_limit(scope.duel, event))
    ]


def _limits_monster_effects(scope: Scope, test: Node) -> bool:
    """A limit on monster effects alone counts a negated activation (Q&A 23088). A wider one does not (Q&A 22342)."""
    activating = scope.event is not None and scope.event.kind == "activated"
    return activating and {Node("activated"), Node("monster")} <= set(test.conjuncts())


@word("test", "this has happened this turn: {0}", flags="condition")
def happened(scope: Scope, card: Card, test: Test) -> bool:
    return bool(past(scope, test, scope.duel.history))


@word("test", "last turn, this happened: {0}", flags="condition")
def happened_last_turn(scope: Scope, card: Card, test: Test) -> bool:
    return bool(past(scope, test, scope.duel.last_turn))


@word("test", "the condition that it checked at activation was met", reads="noted", flags="condition")
def noted(scope: Scope, card: Card) -> bool:
    return bool(scope.value("noted"))


@word("test", "this card was Set before its activation", flags="condition")
def activated_from_set(scope: Scope, card: Card) -> bool:
    return scope.link is not None and scope.link.before.position == "set"


@word("test", "that inflicts piercing battle damage")
def pierces(scope: Scope, card: Card) -> bool:
    return any(applying(scope.duel, card, "piercing"))


@word("test", "with the note “{0}”")
def flagged(scope: Scope, card: Card, flag: Text) -> bool:
    return any(modifier.node.args[0] == flag for modifier in applying(scope.duel, card, "flag"))


@word("test", "this is {0}'s first Standby Phase since this happened: {1}", flags="condition")
def first_standby_since(scope: Scope, card: Card, player: Player, test: Test) -> bool:
    """The test is on this card's last move."""
    duel, card = scope.duel, scope.this
    if card.was is None:
        asked = prose("The result depends on how and when {card} came to where it is.", card=mention(card))
        raise Hidden(
            duel,
            card,
            prose('{asked} Start the scenario before that, or write `text: ""` if it plays no part.', asked=asked),
        )
    if duel.player not in scope.players(player) or not scope.matches(test, Event("move", card, card.cause)):
        return False
    moves = (e for e in (*duel.last_turn, *duel.history) if e.kind == "move" and e.card and e.card.ref == card.ref)
    before_standby, turns = any(event.phase == "draw" for event in moves), duel.turn - card.turn
    if player == "each":
        return turns == (0 if before_standby else 1)
    return turns in (1, 2) or (turns == 0 and before_standby)


@word("test", "even during the Damage Step", flags="damage_step condition")
def even_in_damage_step(scope: Scope, card: Card) -> bool:
    return True


@word("test", "its text does not say if this is possible in the Damage Step", flags="damage_step condition")
def perhaps_in_damage_step(scope: Scope, card: Card) -> bool:
    if scope.duel.in_damage_step:
        raise Undetermined(
            prose(
                "The result depends on whether {card} can be activated in the Damage Step, which its text does not "
                "say. Reword it with `text:`, adding (even during the Damage Step) or (except during the Damage "
                "Step) before the colon.",
                card=shown(scope.source),
            )
        )
    return True


@word("test", "this could be done now: {0}", flags="condition")
def could(scope: Scope, card: Card, action: Action) -> bool:
    """For a later part that must be possible at activation, though it may come to nothing."""
    return not scope.knowing().obstacle(action)
