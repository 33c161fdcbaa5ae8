"""Numbers. One that a card does not have is None, and fails every comparison."""

from __future__ import annotations

from collections.abc import Callable

from judge.effects.vocabulary import OWN_ARGUMENT
from judge.games.yugioh.effects.nodes import (
    Aspect,
    Node,
    Number,
    Player,
    Test,
    Text,
    word,
)
from judge.games.yugioh.effects.scope import Scope
from judge.games.yugioh.effects.words.logic import past
from judge.games.yugioh.effects.words.properties import legible
from judge.games.yugioh.rules import life
from judge.games.yugioh.rules.continuous.characteristics import (
    aspect_of,
    is_monster,
    known,
    level_of,
    original_level_of,
    rank_of,
    stat_of,
)
from judge.games.yugioh.rules.counters import counters_on
from judge.games.yugioh.rules.defaults import assume_zones
from judge.games.yugioh.rules.summons.procedures import scale_of
from judge.games.yugioh.rules.zones import MAIN_ZONES, pointed_squares, square
from judge.games.yugioh.state import Card, Duel
from judge.games.yugioh.terms import FIELD

_REMEMBERED = "paid", "them", "those", "event_card", "cards_of"


def _comes_without(scope: Scope, card: Card, name: str) -> bool:
    """A ban on Summons finds no value in a "?" (Q&A 6294)."""
    if not (scope.event and scope.event.kind == "summoned" and scope.event.card is card and card.definition.known):
        return False
    return (name == "atk" and card.printed.atk is None) or (name == "defense" and card.printed.defense is None)


def _stat(name: str, says: str, value: Callable[[Duel, Card], int | None]) -> None:
    @word("number", says, name=name)
    def measured(scope: Scope, card: Card) -> int | None:
        if scope.limiting and _comes_without(scope, card, name):
            return None
        return value(scope.duel, known(scope.duel, card)) if legible(scope, card) else None


_stat("atk", "ATK", lambda duel, card: stat_of(duel, card, "atk"))
_stat("defense", "DEF", lambda duel, card: stat_of(duel, card, "defense"))
_stat("original_atk", "original ATK", lambda duel, card: stat_of(duel, card, "atk", original=True))
_stat("original_def", "original DEF", lambda duel, card: stat_of(duel, card, "defense", original=True))
_stat("printed_atk", "printed ATK", lambda duel, card: card.printed.atk)
_stat("printed_def", "printed DEF", lambda duel, card: card.printed.defense)
_stat("level", "Level", level_of)
_stat("original_level", "original Level", lambda duel, card: original_level_of(card) or None)
_stat("rank", "Rank", lambda duel, card: (is_monster(duel, card) and rank_of(card)) or None)
_stat("link_rating", "Link Rating", lambda duel, card: len(card.printed.arrows) or None)
_stat("scale", "Pendulum Scale", lambda duel, card: None if card.printed.scale is None else scale_of(duel, card))


@word("number", "{0} plus {1}", name="+")
def plus(scope: Scope, card: Card, left: Number, right: Number) -> int:
    return scope.number(left, card) + scope.number(right, card)


@word("number", "{0} minus {1}", name="-")
def minus(scope: Scope, card: Card, left: Number, right: Number) -> int:
    return scope.number(left, card) - scope.number(right, card)


@word("number", "{0} × {1}", name="*")
def multiplied(scope: Scope, card: Card, left: Number, right: Number) -> int:
    return scope.number(left, card) * scope.number(right, card)


@word("number", "half of {0}")
def half(scope: Scope, card: Card, number: Number) -> int:
    return life.half(scope.number(number, card))


@word("number", "the difference between {0} and {1}")
def difference(scope: Scope, card: Card, left: Number, right: Number) -> int:
    return abs(scope.number(left, card) - scope.number(right, card))


@word("number", "the number of {0}", flags="counts")
def count(scope: Scope, card: Card, cards: Test) -> int:
    remembers = all(isinstance(source, Node) and source.op in _REMEMBERED for source in cards.sources)
    if remembers and cards.op == "and" and Node("monster") in cards.args:  # as a Trap Monster was on the field
        cards = Node("and", *(Node("formerly", test) if test.op == "monster" else test for test in cards.args))
    return len(scope.find(cards, moved=remembers))


@word("number", "the {1} of {0}", flags="counts")
def of(scope: Scope, card: Card, cards: Test, number: Number) -> int | None:
    """The total for those cards, each as it was last where the effect knew it."""
    values = [value for each in scope.valued(cards) if (value := _value(scope, number, each)) is not None]
    return sum(values) if values else None


def _value(scope: Scope, number: Node | int, card: Card) -> int | None:
    """A Trap Monster that has left the field has the values that it had there."""
    value = scope.measure(number, card)
    return scope.measure(number, card.was) if value is None and card.was and card.was.guise else value


@word("number", "the highest {1} of any {0}", flags="counts")
def highest(scope: Scope, card: Card, cards: Test, number: Number) -> int | None:
    return max((v for each in scope.find(cards) if (v := scope.measure(number, each)) is not None), default=None)


@word("number", "the lowest {1} of any {0}", flags="counts")
def lowest(scope: Scope, card: Card, cards: Test, number: Number) -> int | None:
    return min((v for each in scope.find(cards) if (v := scope.measure(number, each)) is not None), default=None)


@word("number", "{0} before it moved")
def had(scope: Scope, card: Card, number: Number) -> int | None:
    return scope.measure(number, card.was) if card.was else None


@word("number", "the number of different values of {0} among {1}", flags="counts")
def distinct(scope: Scope, card: Card, aspect: Aspect, cards: Test) -> int:
    shown = (each for each in scope.find(cards) if legible(scope, each))
    return len({value for each in shown for value in aspect_of(scope.duel, each, aspect)})


@word("number", "the LP of {0}")
def lp(scope: Scope, card: Card, player: Player) -> int:
    return sum(scope.duel.lp[side] for side in scope.players(player, card))


@word("number", "{0} Counters")
def counters(scope: Scope, card: Card, name: Text) -> int:
    """A card that has paid with itself counts those that it had."""
    paid = (
        card.was is not None and card.uid == scope.source.uid and "cost" in card.cause.why and card.place not in FIELD
    )
    return counters_on(card.was if paid and card.was else card, name)


@word("number", "materials")
def materials_held(scope: Scope, card: Card) -> int:
    return len(card.materials)


@word("number", "the number of times this turn that this happened: {0}")
def times(scope: Scope, card: Card, test: Test) -> int:
    return len(past(scope, test, scope.duel.history))


@word("number", "the amount in the event", reads="event")
def event_amount(scope: Scope, card: Card) -> int:
    return scope.event.amount if scope.event else 0


@word("number", "the amount in the event that led to its Summon")
def summoning_amount(scope: Scope, card: Card) -> int:
    event = scope.this.summon.event
    return event.amount if event else 0


@word("number", "that amount", reads="amount")
def amount(scope: Scope, card: Card) -> int:
    """What the effect last rolled, picked, paid, removed, dealt or gained, other than by way of `amount` itself."""
    return int(scope.value("amount"))


@word("number", "the number “{0}”", reads=OWN_ARGUMENT)
def number_of(scope: Scope, card: Card, name: Text) -> int:
    """What `name := ...` has bound. The bare name means the same."""
    return int(scope.value(name))


@word("number", "turns since it arrived or was Set")
def turns_here(scope: Scope, card: Card) -> int:
    return scope.duel.turn - card.turn


@word("number", "the number of free Main Monster Zones of {0}")
def free_zones(scope: Scope, card: Card, player: Player) -> int:
    sides = scope.players(player, card)
    return sum(len(MAIN_ZONES) - sum(m.zone in MAIN_ZONES for m in scope.duel.pile(side, "monsters")) for side in sides)


@word("number", "the number of its user's free zones that this card points to")
def free_pointed_zones(scope: Scope, card: Card) -> int:
    assume_zones(scope.duel)
    taken = {monster.zone for monster in scope.duel.pile(scope.you, "monsters")}
    return sum(square(scope.you, zone) in pointed_squares(scope.this) for zone in MAIN_ZONES if zone not in taken)


@word("number", "the number of its Chain Link")
def chain_link(scope: Scope, card: Card) -> int:
    return scope.link.number if scope.link else 0


@word("number", "attacks made this turn")
def attacks_made(scope: Scope, card: Card) -> int:
    return card.attacks


@word("number", "{0} on the field")
def on_field(scope: Scope, card: Card, number: Number) -> int | None:
    """For a card that has left the field, what it had there."""
    return scope.measure(number, card.was if card.was and card.place not in FIELD else card)


@word("number", "{0}")
def varying(scope: Scope, card: Card, number: Number) -> int | None:
    """In a modifier that `give` or `impose` leaves: the number is worked out afresh for each card and moment."""
    return scope.measure(number, card)


@word("number", "the lower of {0} and {1}")
def lesser(scope: Scope, card: Card, left: Number, right: Number) -> int:
    return min(scope.number(left, card), scope.number(right, card))


@word("test", "with an odd {0}")
def odd(scope: Scope, card: Card, number: Number) -> bool:
    return scope.number(number, card) % 2 == 1


@word("number", "{0} divided by {1}, rounded down")
def per(scope: Scope, card: Card, number: Number, divisor: Number) -> int:
    return scope.number(number, card) // max(1, scope.number(divisor, card))


_stat("original_scale", "original Pendulum Scale", lambda duel, card: card.printed.scale)
