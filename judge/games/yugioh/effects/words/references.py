"""Words that stand for particular cards."""

from __future__ import annotations

from collections.abc import Callable, Iterable

from judge.effects.vocabulary import OWN_ARGUMENT
from judge.games.yugioh.effects.nodes import (
    Deed,
    Node,
    Number,
    Player,
    Test,
    Text,
    word,
)
from judge.games.yugioh.effects.scope import NotYet, Scope
from judge.games.yugioh.rules.chain.events import fell_in_battle
from judge.games.yugioh.rules.chain.picks import demand_of
from judge.games.yugioh.rules.deck_order import top_cards
from judge.games.yugioh.state import Card, Duel, Ref

Finder = Callable[..., Iterable[Card]]


def reference(says: str, places: str = "", reads: str = "") -> Callable[[Finder], Finder]:
    """As a test, a reference also knows its card in the event that moves it."""

    def enter(finder: Finder) -> Finder:
        @word("test", f"={says}", refers=finder, places=places, reads=reads, like=(finder, 1))
        def is_one(scope: Scope, card: Card, *args: object) -> bool:
            was = card.was if scope.event is not None and scope.event.card is card else None
            for each in finder(scope, *args):
                if each.uid == card.uid and (each.life == card.life or (was and each.life == was.life)):
                    return True
            return False

        return finder

    return enter


def _remembered(duel: Duel, *refs: Ref | None) -> list[Card]:
    return [duel.last_known(duel.cards[ref[0]]._replace(life=ref[1])) for ref in refs if ref]


@word("test", "=this card", refers=lambda scope: (scope.source,))
def this(scope: Scope, card: Card) -> bool:
    return card.uid == scope.source.uid


@reference("the target", reads="target")
def target(scope: Scope) -> Iterable[Card]:
    return scope.recall("target")


@reference("the target (if it still qualifies)", reads="target")
def that_target(scope: Scope) -> list[Card]:
    wanted = scope.effect.target if scope.effect else None
    if wanted is None or scope.checking:
        return list(target(scope))
    compared = any(node.op == "of" and node.args[0].op == "this" for node in wanted.walk())
    if compared and scope.source.place == "monsters" and not scope.duel.live(scope.source.ref):
        return []  # there is nothing left to compare it with
    demand = demand_of(scope, wanted)
    tests: list[Node] = [part.test for part in demand.parts] if demand else [wanted]
    now = map(scope.duel.last_known, target(scope))
    return [card for card in now if any(scope.holds(test, card) for test in tests)]


@reference("all the targets, if none is gone", reads="target")
def all_targets(scope: Scope) -> list[Card]:
    cards = list(that_target(scope))
    return cards if len(cards) == len(list(target(scope))) and all(scope.duel.live(card.ref) for card in cards) else []


@reference("every target, if none has left", reads="target")
def every_target(scope: Scope) -> list[Card]:
    """Unlike `all_targets`, it does not check again that they qualify."""
    cards = list(target(scope))
    return cards if all(scope.duel.live(card.ref) for card in cards) else []


@reference("target {0}", reads="target")
def nth_target(scope: Scope, number: Number) -> list[Card]:
    if scope.sampling:
        raise NotYet  # one target alone says nothing yet
    return list(target(scope))[scope.number(number) - 1 :][:1]


@reference("that card", reads="them")
def them(scope: Scope) -> Iterable[Card]:
    return scope.recall("them")


@reference("the cards of its {0} step", reads=OWN_ARGUMENT)
def those(scope: Scope, deed: Deed) -> Iterable[Card]:
    return scope.recall(deed)


@reference("the cards “{0}”", reads=OWN_ARGUMENT)
def cards_of(scope: Scope, name: Text) -> Iterable[Card]:
    """What `name := ...` has bound. The bare name means the same."""
    return scope.recall(name)


@reference("the card paid", reads="paid")
def paid(scope: Scope) -> Iterable[Card]:
    return scope.recall("paid")


@reference("that card", reads="it")
def it(scope: Scope) -> Iterable[Card]:
    """In a modifier, the card that it applies to."""
    return scope.recall("it")


@reference("card picked", reads="picked")
def picked(scope: Scope) -> Iterable[Card]:
    return scope.recall("picked")


@reference("excavated card", "deck", reads="excavated")
def excavated(scope: Scope) -> Iterable[Card]:
    return scope.bindings.cards("excavated") if scope.earlier is None else scope.recall("excavated")


@reference("the card that it answers", reads="event")
def event_card(scope: Scope) -> list[Card]:
    return [event.card for event in scope.events if event.card]


@reference("the other card in the event", reads="event")
def event_other(scope: Scope) -> list[Card]:
    """The monster that was attacked, attacking, or Summoned with this material."""
    return [event.other for event in scope.events if event.other]


@reference("the card that caused the event", reads="event")
def event_agent(scope: Scope) -> list[Card]:
    return [event.cause.agent for event in scope.events if event.cause.agent]


@reference("the equipped or tied monster")
def its_monster(scope: Scope) -> list[Card]:
    placed = (card for card in scope.bindings.cards("them") if card.uid == scope.source.uid)  # by this very effect
    return _remembered(scope.duel, next(placed, scope.this).host or scope.this.host)


@reference("card equipped to this one")
def equipment(scope: Scope) -> list[Card]:
    left = scope.event.card.was if scope.event and scope.event.kind == "move" and scope.event.card else None
    equips = (c for c in (*scope.duel.on_field(("spells",)), left) if c and c.host == scope.source.ref)
    return [card for card in equips if "equipping" in card.marks or "equip" in card.printed.kinds]


@reference("material of this card")
def material(scope: Scope) -> list[Card]:
    host = scope.duel.live(scope.source.ref)
    return [scope.duel.cards[uid] for uid in (host.materials if host else ())]


@reference("material of {0}")
def material_of(scope: Scope, hosts: Test) -> list[Card]:
    return [scope.duel.cards[uid] for host in scope.but(peeks=True).find(hosts) for uid in host.materials]


@reference("card used to Summon this one")
def used_material(scope: Scope) -> Iterable[Card]:
    return scope.this.summon.materials


@reference("the attacking monster")
def attacker(scope: Scope) -> list[Card]:
    """Once its attack has been stopped it is not attacking, unless the effect answers just that (Q&A 16808)."""
    over = scope.attack_over and not any(event.kind == "attack_negated" for event in scope.events)
    return [] if over else _remembered(scope.duel, scope.duel.attack and scope.duel.attack.attacker)


@reference("the attack target")
def attack_target(scope: Scope) -> list[Card]:
    return _remembered(scope.duel, scope.duel.attack and scope.duel.attack.target)


@reference("battling monster")
def battling(scope: Scope) -> list[Card]:
    fallen = [scope.source] if fell_in_battle(scope.duel, scope.source) else []
    return [*attacker(scope), *attack_target(scope), *fallen]


@reference("the monster that this card battles")
def foe(scope: Scope) -> list[Card]:
    """For an Equip Card, the one that its monster battles."""
    pair, host = battling(scope), scope.this.place != "monsters" and scope.this.host
    own = host[0] if host else scope.source.uid
    return [card for card in pair if card.uid != own] if any(card.uid == own for card in pair) else []


@reference("the top {0} of {1}'s Deck", "deck")
def top(scope: Scope, count: Number, player: Player) -> list[Card]:
    number = scope.number(count)
    if scope.checking:
        return [card for side in scope.players(player) for card in scope.duel.pile(side, "deck")[:number]]
    sides = scope.players(player)
    key = scope.duel.clock, sides, number  # asked once to find the cards, and again for each
    if key not in scope.tops:
        scope.tops[key] = [card for side in sides for card in top_cards(scope, side, number)]
    return list(scope.tops[key])


@reference("card that the answered effect targets", reads="event")
def answered_targets(scope: Scope) -> list[Card]:
    return [card for event in scope.events if event.link for card in event.link.targets]
