"""Words on particular zones, and on what is equipped to what."""

from __future__ import annotations

from collections.abc import Sequence
from functools import partial

from judge.games.yugioh.effects.actions import THEM, Movement, action_word, those
from judge.games.yugioh.effects.bindings import Result
from judge.games.yugioh.effects.nodes import (
    WORDS,
    Cards,
    Manner,
    Node,
    Number,
    Test,
    word,
)
from judge.games.yugioh.effects.scope import Scope
from judge.games.yugioh.effects.words.actions.card_actions import able
from judge.games.yugioh.rules import zones
from judge.games.yugioh.rules.chain.picks import lacking
from judge.games.yugioh.rules.defaults import assume_zones
from judge.games.yugioh.rules.summons.bans import blanket_ban
from judge.games.yugioh.rules.summons.summon_rules import take_zone
from judge.games.yugioh.rules.unread_text import doubt_topic
from judge.games.yugioh.state import Card, Refusal
from judge.games.yugioh.wording.messages import refuse, tell


@word("test", "in zone {0} {rest}")
def in_zone(scope: Scope, card: Card, number: Number, *others: Number) -> bool:
    """Zones are numbered from 1 to 5 as their controller sees them."""
    assume_zones(scope.duel)
    return card.place in ("monsters", "spells") and card.zone in map(scope.number, (number, *others))


@word("test", "that a {0} points to", flags="counts")
def pointed_by(scope: Scope, card: Card, test: Test) -> bool:
    assume_zones(scope.duel)
    return any(
        zones.points_to(other, card) and scope.holds(test, other) for other in scope.duel.on_field(("monsters",))
    )


def _as_it_lay(card: Card) -> Card:
    was = card.was if card.was and card.place not in ("monsters", "spells", "limbo") else card
    return was._replace(place="spells") if was.place == "limbo" else was  # its activation was negated


@word("test", "in the column of {0}")
def in_column_of(scope: Scope, card: Card, cards: Test) -> bool:
    """One that has left the field counts where it was."""
    assume_zones(scope.duel)
    lain = (_as_it_lay(each) for each in scope.find(cards, moved=True))
    return zones.column(card) is not None and zones.column(card) in map(zones.column, lain)


@word("test", "equipped to a {0}", places="spells", flags="counts")
def equipped_to(scope: Scope, card: Card, test: Test) -> bool:
    """For a card as it was before a move, that includes a monster which left at the same time."""
    duel = scope.duel
    if card.place != "spells" or card.host is None:
        return False
    host, now = duel.live(card.host), duel.cards[card.host[0]]
    if not (host or duel.live(card.ref)) and now.stamp == duel.cards[card.uid].stamp:
        host = now.was
    return host is not None and ("equipping" in card.marks or "equip" in card.printed.kinds) and scope.holds(test, host)


def _can_summon_to(scope: Scope, cards: Node, where: Node, *manners: str) -> Refusal | None:
    return scope.but(landing=where).obstacle(Node("special_summon", cards, *manners))


@action_word(
    "Special Summon {0} to a zone where it is {1} ({rest})",
    can=_can_summon_to,
    yields=those("summon"),
    moves=Movement("off_field", "summon"),
)
def special_summon_to(scope: Scope, cards: Cards, where: Test, *manners: Manner) -> Result | bool:
    """The test is on the monster as it would stand there."""
    result: Result | bool = WORDS["special_summon"].run(scope.but(landing=where), cards, *manners)
    return result


@word("number", "the number of Link Monsters that point to it")
def pointers(scope: Scope, card: Card) -> int:
    assume_zones(scope.duel)
    return sum(zones.points_to(other, card) for other in scope.duel.on_field(("monsters",)))


@word("number", "the number of {0} equipped to it", flags="counts")
def equips(scope: Scope, card: Card, test: Test) -> int:
    worn = (other for other in scope.duel.on_field(("spells",)) if other.host == card.ref)
    return sum(scope.holds(test, each) for each in worn if "equipping" in each.marks or "equip" in each.printed.kinds)


@word("number", "the number of other cards in its column")
def column_mates(scope: Scope, card: Card) -> int:
    assume_zones(scope.duel)
    others = (other for other in scope.duel.on_field(("monsters", "spells")) if other.uid != card.uid)
    return sum(zones.column(other) == zones.column(card) for other in others)


def _open_zones(scope: Scope, card: Card, where: Node, side: int) -> list[int]:
    free = zones.monster_zones(scope.duel, card, side, scope.leaving or ())
    return [zone for zone in free if scope.holds(where, card._replace(controller=side, zone=zone))]


def _move_refusal(scope: Scope, where: Node, side: int | None, card: Card) -> Refusal | None:
    side = card.controller if side is None else side
    if card.place == "monsters" and _open_zones(scope, card, where, side):
        return None
    return refuse(scope.duel, "YGO-3.1", "no_monster_zone", card=card, player=side)


def _can_move(scope: Scope, cards: Node, where: Node) -> Refusal | None:
    return lacking(scope, cards, "move", partial(_move_refusal, scope, where, None))


@action_word("move {0} to a Main Monster Zone where it is {1}", can=_can_move, yields=THEM, moves=Movement("field", ""))
def move_to(scope: Scope, cards: Cards, where: Test) -> Sequence[Card]:
    """On its controller's field. With the test `card`, any free one will do."""
    duel, moved = scope.duel, []
    for card in able(scope, cards, "move", partial(_move_refusal, scope, where, None)):
        free = _open_zones(scope, card, where, card.controller)
        zone = take_zone(scope, card, card.controller, free, scope.stated("zone"))
        moved.append(duel.put(card._replace(zone=zone)))
        step = tell(duel, "YGO-3.1", "changes_zone", card=card, zone=zones.zone_words(zone), decisive=True)
        duel.narration.touched[card.uid] = step
    return moved


def _can_take_to(scope: Scope, cards: Node, where: Node) -> Refusal | None:
    room = lacking(scope, cards, "take control of", partial(_move_refusal, scope, where, scope.you))
    return room or scope.obstacle(Node("take_control", cards))


@action_word(
    "take control of {0}, in a zone where it is {1}", can=_can_take_to, yields=THEM, moves=Movement("field", "")
)
def take_control_to(scope: Scope, cards: Cards, where: Test) -> Sequence[Card] | bool:
    if _can_take_to(scope, cards, where):
        return False
    taken: Sequence[Card] = WORDS["take_control"].run(scope.but(landing=where), cards)
    return taken


def _can_summon_home(scope: Scope, cards: Node) -> Refusal | None:
    return scope.obstacle(Node("special_summon", cards))


@action_word(
    "Special Summon {0} to their owners' fields, face-up or in face-down Defense Position",
    can=_can_summon_home,
    yields=those("summon"),
    moves=Movement("off_field", "summon"),
)
def special_summon_to_owners(scope: Scope, cards: Test) -> Sequence[Card]:
    summoned: list[Card] = []
    for owner, *manners in (("you", "in_any_position"), ("opponent", "in_any_position", "to_their_field")):
        if scope.find(theirs := Node("and", cards, Node("owned_by", owner))):
            result = WORDS["special_summon"].run(scope, theirs, *manners)
            summoned += result.value if result else ()
    return summoned


@word("test", "that can be Special Summoned ({rest})")
def summonable(scope: Scope, card: Card, *manners: Manner) -> bool:
    """Zones are not looked at."""
    return (
        not scope.knowing(it=(card,))
        .but(unpaid=True, earlier=None)
        .obstacle(Node("special_summon", Node("it"), *manners))
    )


@word("test", "its user can Special Summon monsters at all ({0})", flags="condition")
def free_to_summon(scope: Scope, card: Card, sort: Test | None = None) -> bool:
    """A ban on only some monsters does not count, unless they are just those of the sort given (Q&A 13608)."""
    if blanket_ban(scope, sort=sort):
        return False
    doubt_topic(scope.duel, "summon", map(scope.duel.cards.__getitem__, scope.duel.cache.notable))
    return True
