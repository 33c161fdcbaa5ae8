"""Actions that move cards."""

from __future__ import annotations

from collections.abc import Sequence
from functools import partial

from judge.engine.stops import Undetermined
from judge.games.yugioh.cards.printed import EXTRA_DECK_KINDS
from judge.games.yugioh.effects.actions import (
    EXCAVATED,
    NO_MOVE,
    NOTHING,
    THEM,
    Movement,
    action_word,
    always,
    those,
)
from judge.games.yugioh.effects.nodes import (
    Cards,
    Node,
    Number,
    Player,
    Reach,
    Test,
)
from judge.games.yugioh.effects.scope import PLACE_NAMES, NotYet, Scope
from judge.games.yugioh.rules import destruction, life, movement
from judge.games.yugioh.rules.chain.events import emit
from judge.games.yugioh.rules.chain.forecast import is_main_part
from judge.games.yugioh.rules.chain.picks import answers, lacking, options_of, select
from judge.games.yugioh.rules.chain.unknown_picks import Usable
from judge.games.yugioh.rules.continuous.modifiers import any_law, unaffected
from judge.games.yugioh.rules.deck_order import top_cards
from judge.games.yugioh.rules.movement import Way
from judge.games.yugioh.state import Card, Event, Refusal
from judge.games.yugioh.wording.messages import refuse, shown, tell, tell_refusal
from judge.ruling.phrases import prose


def chosen(scope: Scope, cards: Node, verb: str, usable: Usable | None) -> list[Card]:
    """Like `select`, but says why where something kept every option away."""
    scope.rejected.clear()
    found = select(scope, cards, verb, usable)
    if not found and scope.rejected:
        tell_refusal(
            scope.duel,
            next(iter(scope.rejected.values())),
            "cannot_do",
            source=shown(scope.source),
            verb=verb,
            decisive=True,
        )
    elif not found and cards.type == "cards" and scope.link:
        rule = "YGO-8.9" if scope.link.effect.mandatory else "YGO-9.37"
        tell(scope.duel, rule, "nothing_found", card=shown(scope.source), verb=verb, missed=True, decisive=True)
    for refusal in dict(scope.rejected).values() if found and cards.op == "all_but" else ():
        tell_refusal(scope.duel, refusal, "passed_over", source=shown(scope.source))
    return found


def able(scope: Scope, cards: Node, verb: str, refusal_for: Usable) -> list[Card]:
    """The selected cards that the action can work on. Each of the others gets a step."""
    found = []
    for card in movement.affected(scope, chosen(scope, cards, verb, refusal_for)):
        if refusal := refusal_for(card):
            tell_refusal(scope.duel, refusal, "unchanged", source=shown(scope.source), card=card)
        else:
            found.append(card)
    return found


def _move_refusal(scope: Scope, way: Way, card: Card) -> Refusal | None:
    duel = scope.duel
    spent = "destroyed" in way.how and card.place in ("gy", "banishment")
    changes_hands = way.across and card.controller == card.owner
    if spent or (card.place == way.to and way.to != "deck" and not changes_hands):
        return refuse(duel, "YGO-9.6", "already_there", card=card, place=PLACE_NAMES[card.place])
    if "beaten" in card.marks and scope.why == "cost" and not (scope.effect and scope.effect.mandatory):
        return refuse(duel, "YGO-5.16", prose("{card} has been beaten in battle, and cannot pay a cost"), card=card)
    if card.place == "gone":  # Q&A 21364
        return refuse(duel, "YGO-10.20", prose("{card} has left the field, and no longer exists"), card=shown(card))
    if card in scope.spared:
        return refuse(duel, "YGO-9.30", "being_destroyed", card=card)
    aimed = scope.checking and any(target.ref == card.ref for target in scope.targets)  # YGO-9.42
    if "tributed" in way.how and not aimed and (shield := unaffected(duel, card, scope)):
        return refuse(duel, "YGO-9.27", "material_unaffected", card=card, source=shield.source)
    return None if "destroyed" in way.how and way.to == "gy" else movement.move_refusal(scope, card, way)


def _is_end_phase_duty(scope: Scope) -> bool:
    """A monster that must go back in the End Phase, as a Spirit does, stays if it has been turned face-down."""
    is_duty = bool(scope.effect and scope.effect.mandatory) and any(event.kind == "phase" for event in scope.events)
    return is_duty and scope.duel.phase == "end"


def _lose_excavated(scope: Scope, cards: Node) -> bool:
    """While no excavated card can be added to the hand, the one that would have been goes to the GY."""
    duel, turned_up = scope.duel, [card for card in scope.find(Node("excavated")) if card.place == "deck"]
    if not turned_up or not all(movement.move_refusal(scope, card, movement.TO_HAND) for card in turned_up):
        return False
    if lost := select(scope, cards, "add"):
        text = prose("{cards} cannot be added to the hand, and so must go to the GY.")
        step = tell(duel, ("YGO-9.49", "YGO-9.2"), text, cards=list(map(shown, lost)), decisive=True)
        movement.move(movement.by_rule(duel, lost[0]), lost, movement.SEND, step)
    return True


def _sends_itself_in_vain(scope: Scope, cards: Node) -> Refusal | None:
    """The rest of the effect depends on the monster's reaching the GY."""
    do = scope.effect and scope.effect.do
    if cards.op == "this" and do and do.op == "if_you_do" and is_main_part(scope, "send"):
        return movement.move_refusal(scope.but(why="cost"), scope.this, movement.SEND)
    return None


def _is_delayed_disposal(scope: Scope, cards: Node) -> bool:
    """What a resolved effect has left to be done to a card is done wherever the card ends up (Q&A 21946)."""
    return cards.op == "it" and scope.effect is None and scope.link is None


def _in_full(cards: Node, meant: Sequence[Card], done: Sequence[Card]) -> Sequence[Card]:
    """An action on "both" or on a number of cards counts as done only if it was done to them all."""
    return () if cards.op in ("all_targets", "every_target", "pick") and len(done) < len(meant) else done


def _unseen(scope: Scope, way: Way) -> Scope:
    """A face-down card that goes to the hand is never shown, so it cannot pay a cost that asks what it is."""
    return scope.but(peeks=False) if way.to == "hand" and scope.why == "cost" and scope.peeks else scope


def _doubt_extra_deck_cost(scope: Scope, cards: Node, found: Sequence[Card], way: Way) -> None:
    """A cost that names only the Deck cannot take an Extra Deck monster, and only `shuffle_in_or_extra` tells."""
    if way.to != "deck" or scope.why != "cost" or any(map(cards.uses, EXTRA_DECK_KINDS)):
        return
    for card in (card for card in found if card.definition.in_extra_deck and card.uid != scope.source.uid):
        wording = "The result depends on whether this cost can be paid with {card}, which would go to the Extra Deck."
        fix = prose("It cannot if the text names only the Deck.")
        raise Undetermined(prose("{asked} {fix}", asked=prose(wording, card=shown(card)), fix=fix))


def _barred_from_hand(scope: Scope, cards: Node, way: Way) -> Refusal | None:
    """A ban that would hold for whatever card an earlier part puts in the hand (Q&A 7752)."""
    if "hand" not in (scope.earlier or ()) or cards.op != "pick" or tuple(cards.args[1].sources) != ("hand",):
        return None
    side = scope.you if cards.args[1].side == 0 else 1 - scope.you
    refusal = movement.move_refusal(scope, scope.duel.nobody._replace(place="hand", owner=side, controller=side), way)
    reason = prose("{card} would banish a card from the hand, and an effect forbids that", card=shown(scope.source))
    return refusal and refusal._replace(reason=reason)


def _enter(name: str, deed: str, says: str, way: Way) -> None:
    verb = says.replace(" {0}", "")
    destroys = "destroyed" in way.how
    reach: Reach = (
        "field" if destroys or "tributed" in way.how else "off_field" if way.deed == "returns_to_gy" else "anywhere"
    )

    def can(scope: Scope, cards: Node) -> Refusal | None:
        scope = _unseen(scope, way)
        if way.to == "hand" and "excavated" not in scope.bindings and cards.uses("excavated"):
            cards = Node("top", 1, "you")  # which cards will be turned up is not known, but they are the Deck's
        if name == "send" and (refusal := _sends_itself_in_vain(scope, cards)):
            return refusal._replace(rules="YGO-9.50")
        if name == "banish" and (refusal := _barred_from_hand(scope, cards, way)):
            return refusal
        return lacking(scope, cards, verb, partial(_move_refusal, scope, way), every=scope.why in ("cost", "procedure"))

    @action_word(
        says,
        name=name,
        can=can,
        yields=those(deed),
        moves=Movement(reach, way.to),
        flags="destroys" if destroys else "",
    )
    def run(scope: Scope, cards: Cards) -> Sequence[Card]:
        scope = _unseen(scope, way)
        if name == "add" and cards.uses("excavated") and _lose_excavated(scope, cards):
            return []
        found = chosen(scope, cards, verb, partial(_move_refusal, scope, way))
        if name != "shuffle_in_or_extra":
            _doubt_extra_deck_cost(scope, cards, found, way)
        if cards.op == "this" and way.to in ("hand", "deck") and _is_end_phase_duty(scope):
            found = [card for card in found if not (card.face_down and card.place == "monsters")]
        if destroys:
            found = [card for card in found if card.place not in ("gy", "banishment")]
            barred = any(movement.move_refusal(scope, card, way) for card in found) and way.to != "gy"
            if way.to != "gy":
                scope.duel.narration.joint = "YGO-9.12"  # "destroy it, and if you do, banish it"
            gone = destruction.destroy(scope, found, movement.DESTROY if barred else way)
            if barred and len(gone) == 1 and not movement.move_refusal(scope, gone[0], way):
                gone = movement.move(scope, gone, movement.BANISH)  # the ban was its own (Q&A 13944)
            return _in_full(cards, found, gone)
        found = [card for card in found if card.place != way.to or way.to == "deck"]
        moved = movement.move(scope, movement.movable(scope, found, way), way)
        # "Send to the GY" and "return to the hand" or "to the Deck" count only the cards that get there.
        if ("sent" in way.how and not _is_delayed_disposal(scope, cards)) or way.to in ("hand", "deck"):
            places = (way.to, "extra") if way.to == "deck" or name == "return_to_hand_or_extra" else (way.to,)
            moved = [card for card in moved if card.place in places]
        return _in_full(cards, found, moved)


_enter("destroy", "destroy", "destroy {0}", movement.DESTROY)
_enter(
    "destroy_and_banish",
    "destroy",
    "destroy and banish {0}",
    movement.BANISH._replace(deed="destroys_and_banishes", how=("destroyed",)),
)
_enter("send", "send", "send {0} to the GY", movement.SEND)
_enter("return_to_gy", "send", "return {0} to the GY", Way("gy", "returns_to_gy", rule="YGO-3.6"))
_enter("discard", "discard", "discard {0}", movement.DISCARD)
_enter("discard_to_gy", "discard", "discard {0} to the GY", movement.DISCARD._replace(how=("discarded", "sent")))
_enter("tribute", "tribute", "Tribute {0}", movement.TRIBUTE)
_enter("detach", "detach", "detach {0}", movement.DETACH)
_enter("banish", "banish", "banish {0}", movement.BANISH)
_enter("banish_face_down", "banish", "banish {0} face-down", movement.BANISH_FACE_DOWN)
_enter("add", "add", "put {0} in the hand", movement.TO_HAND)
_enter("return_to_hand_or_extra", "add", "return {0} to the hand or Extra Deck", movement.TO_HAND)
_enter("shuffle_in", "add", "shuffle {0} into the Deck", movement.TO_DECK)
_enter("shuffle_in_or_extra", "add", "shuffle {0} into the Deck or Extra Deck", movement.TO_DECK)
_enter("to_top", "add", "place {0} on top of the Deck", Way("deck", "places_on_top", top=True))
_enter("to_bottom", "add", "place {0} on the bottom of the Deck", Way("deck", "places_on_bottom"))
_enter(
    "to_extra_face_up", "add", "add {0} to the Extra Deck face-up", Way("extra", "adds_to_extra", position="face-up")
)


def _is_sure_to_count(count: Node) -> bool:
    """Whether it counts all that an earlier part moves, so that a ban on drawing stands in the way (Q&A 9288).

    Cards of one kind, or those that are destroyed, may turn out to be none (Q&A 7262, 15790).
    """
    words = ("count", "those", "and", "yours", "theirs", *["monster"] * (Node("those", "summon") in count.walk()))
    plain = all(node.op in words for node in count.walk())
    return plain and Node("those", "destroy") not in count.walk()


def _can_draw(scope: Scope, count: Node | int, player: str = "you") -> Refusal | None:
    try:
        number = scope.number(count)
    except NotYet:
        if isinstance(count, Node) and count.op == "count" and count.args[0].op in ("those", "them"):
            # "The same number" is at least one, though the Deck may be refilled first (Q&A 9476, 16388).
            return next(filter(None, (life.draw_refusal(scope, side, 0) for side in scope.players(player))), None)
        if isinstance(count, Node) and _is_sure_to_count(count):
            return next(filter(None, (life.draw_refusal(scope, side, 0) for side in scope.players(player))), None)
        if isinstance(count, int) or count.op != "+":
            raise
        number = 1  # "that many, +1" draws a card whatever is picked (Q&A 15192)
    if number < 1 and scope.earlier is None:
        return refuse(scope.duel, "YGO-9.6", "nothing_to", card=shown(scope.source), verb="draw", what=prose("a card"))
    return next(filter(None, (life.draw_refusal(scope, side, number) for side in scope.players(player))), None)


@action_word("draw {0} ({1})", can=_can_draw, yields=those("draw"), moves=Movement("", "hand", origin="deck"))
def draw(scope: Scope, count: Number, player: Player = "you") -> Sequence[Card]:
    number, rules = scope.number(count), ("YGO-9.37", "YGO-7.8") if player == "each" else "YGO-9.37"
    drawn = [card for side in scope.players(player) if number > 0 for card in life.draw(scope, side, number, rules)]
    return drawn


def _can_excavate(scope: Scope, count: Node | int, player: str = "you") -> Refusal | None:
    number, side = scope.number(count), scope.players(player)[0]
    deck = scope.duel.pile(side, "deck")
    if len(deck) < number:
        return refuse(scope.duel, "YGO-9.6", "deck_too_small", player=side, count=number)
    return _ban_on_sending_excavated(scope, side)


def _ban_on_sending_excavated(scope: Scope, side: int) -> Refusal | None:
    """Cards that must then go to the GY are not even looked at while they cannot (Q&A 6278)."""
    do, deck = scope.effect and scope.effect.do, scope.duel.piles[side, "deck"]
    if not (do and deck and any_law(scope.duel, "cannot")):
        return None
    parts = do.walk(("may", "only_if", "either", "rather", "some", "or_else"))
    if Node("send", Node("excavated")) not in parts:
        return None
    return movement.move_refusal(scope, scope.duel.cards[deck[0]], movement.SEND)


@action_word("excavate the top {0} of the Deck ({1})", can=_can_excavate, yields=EXCAVATED, moves=NO_MOVE)
def excavate(scope: Scope, count: Number, player: Player = "you") -> Sequence[Card]:
    side = scope.players(player)[0]
    # A printed number is excavated in full or not at all, and a counted one as far as the Deck goes (Q&A 6786, 21214).
    refusal = _can_excavate(scope, count, player) if isinstance(count, int) else _ban_on_sending_excavated(scope, side)
    if refusal:
        tell_refusal(scope.duel, refusal, "cannot_do", source=shown(scope.source), verb="excavate", decisive=True)
        return []
    cards = tuple(top_cards(scope, side, scope.number(count)))
    if cards:
        tell(scope.duel, "YGO-9.37", "excavates", player=side, cards=list(map(shown, cards)))
    return cards


@action_word("shuffle the Deck ({0})", can=always, yields=NOTHING, moves=NO_MOVE)
def shuffle_deck(scope: Scope, player: Player = "you") -> bool:
    for side in scope.players(player):
        scope.duel.shuffle(side)
        tell(scope.duel, "YGO-9.38", "shuffles_deck", player=side)
    return True


def _can_reveal(scope: Scope, cards: Node) -> Refusal | None:
    return lacking(scope, cards, "reveal")


@action_word("reveal or look at {0}", can=_can_reveal, yields=those("reveal"), moves=Movement("anywhere", ""))
def reveal(scope: Scope, cards: Cards) -> Sequence[Card]:
    found = select(scope, cards, "reveal")
    if found:
        own = all(card.controller == scope.you for card in found) and found[0].place != "deck"
        seer = 1 - scope.you if own else scope.you
        tell(scope.duel, ("YGO-9.37", "YGO-3.7"), "reveals", source=shown(scope.source), player=seer, cards=found)
        emit(scope.duel, [Event("revealed", card, scope.cause()) for card in found if own])
    return found


def _can_choose(scope: Scope, cards: Node) -> Refusal | None:
    return lacking(scope, cards, "choose")


@action_word("choose {0}", can=_can_choose, yields=THEM, moves=Movement("anywhere", ""))
def choose(scope: Scope, cards: Cards) -> Sequence[Card]:
    """A pick at resolution, for `them` to refer to."""
    test = cards.args[1] if cards.op == "pick" else None
    if test and Node("event_card") in test.conjuncts() and not any(node.word.places for node in test.walk()):
        # Only its values are wanted, so it may have moved on since the event (Q&A 11244).
        options, count = options_of(scope.duel, scope.find(test, moved=True)), scope.number(cards.args[0])
        question = prose("what is chosen for {card}", card=shown(scope.source))
        enough = len(options) >= count
        return (
            scope.duel.door.pick_several(question, options, count, count, answers(scope), "YGO-9.37") if enough else ()
        )
    return select(scope, cards, "choose")


@action_word(
    "have this card banished in place of being sent to the GY when the chain ends",
    can=always,
    yields=NOTHING,
    moves=NO_MOVE,
)
def banished_when_spent(scope: Scope) -> bool:
    if card := scope.duel.live(scope.source.ref):
        scope.duel.put(card.marked("spent_to_banishment"))
    return False


def _can_find(scope: Scope, test: Node) -> Refusal | None:
    return lacking(scope, Node("pick", 1, Node("and", test, Node("yours"), Node("deck"))), "excavate")


@action_word(
    "excavate cards from the Deck until there is a {0}", can=_can_find, yields=EXCAVATED, moves=NO_MOVE, flags="counts"
)
def excavate_until(scope: Scope, test: Test) -> Sequence[Card]:
    depths = range(1, len(scope.duel.pile(scope.you, "deck")) + 1)
    return excavate(scope, next((n for n in depths if scope.holds(test, top_cards(scope, scope.you, n)[-1])), 0))


@action_word(
    "have this card shuffled into the Deck in place of being sent to the GY", can=always, yields=NOTHING, moves=NO_MOVE
)
def shuffled_when_spent(scope: Scope) -> bool:
    if card := scope.duel.live(scope.source.ref):
        scope.duel.put(card.marked("spent_to_deck"))
    return False


_ACROSS = movement.TO_HAND._replace(deed="adds_across", across=True)


def _can_hand_over(scope: Scope, cards: Node) -> Refusal | None:
    return lacking(scope, cards, "add", partial(_move_refusal, scope, _ACROSS))


@action_word(
    "put {0} in the hand of the player who does not own it",
    can=_can_hand_over,
    yields=those("add"),
    moves=Movement("anywhere", "hand"),
)
def add_across(scope: Scope, cards: Cards) -> Sequence[Card]:
    found = chosen(scope, cards, "add", partial(_move_refusal, scope, _ACROSS))
    moved = movement.move(scope, movement.movable(scope, found, _ACROSS), _ACROSS)
    return [card for card in moved if card.place == "hand"]
