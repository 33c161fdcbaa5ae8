"""Cards that change in the hand: by Shatter, by joining another, and by being Prepared (HS-K49, HS-K50)."""

from __future__ import annotations

from judge.engine.stops import Illegal, Undetermined
from judge.games.hearthstone.effects.nodes import Node
from judge.games.hearthstone.rules import costs, stats
from judge.games.hearthstone.rules.evaluation import abilities
from judge.games.hearthstone.rules.events.queues import happen
from judge.games.hearthstone.rules.events.triggers import Event
from judge.games.hearthstone.rules.table import Table
from judge.games.hearthstone.state import HAND_SIZE, Entity, Mark
from judge.ruling.phrases import prose


def shatter(t: Table, uid: int) -> None:
    """One half goes to each end of the hand."""
    entity = t.get(uid)
    side, hand = entity.side, t.state.players[entity.side].hand
    if entity.zone != "hand" or stats.has(t, entity, "unbroken"):
        return
    if len(hand) >= HAND_SIZE:
        question = prose("What becomes of {card}, when the hand has no room for its second half, is not known.")
        raise Undetermined(question.filled(card=t.mention(entity)))
    first, second = (t.match.library.card(half["id"]) for half in abilities(t, entity, "shatter")[0]["halves"])
    step = t.tell("HS-K49", "shatters", card=entity)
    right = t.put(entity._replace(uid=t.create(second, side).uid, card=second, label=""))
    t.put(entity._replace(card=first))
    t.change(side, hand=(uid, *(each for each in hand if each != uid), right.uid))
    if t.state.scopes and uid in t.scope.it:
        t.remember(it=(*t.scope.it, right.uid))
    t.under(step)
    happen(t, [Event("shatter", uid)])


def join(t: Table, side: int) -> None:
    """Two halves in one hand become one card, where the left one is."""
    hand = t.zone(side, "hand") if "fuses" in t.state.concerns else []
    for at, entity in enumerate(hand):
        for _, ability in entity.card.by_kind.get("fuses", ()):
            later = hand[at + 1 : at + 2] if ability["adjacent"] else hand[at + 1 :]
            if other := next((each for each in later if each.card.printed.id == ability["partner"]["id"]), None):
                marks = entity.marks + tuple(mark for mark in other.marks if mark not in entity.marks)
                whole = t.put(entity._replace(card=t.match.library.card(ability["whole"]["id"]), marks=marks))
                t.change(side, hand=tuple(each.uid for each in hand if each is not other))
                t.put(other._replace(zone="gone"))
                t.tell("HS-K49", "joins", card=entity, other=other, whole=whole)
                join(t, side)
                return


def check_preparing(t: Table, entity: Entity) -> None:
    mana, price = t.state.players[entity.side].mana, costs.cost(t, entity)
    if not price:
        raise Illegal("HS-K50", t.say("costs_nothing", card=entity))
    if mana >= price:
        question = prose(
            "How much mana it takes to Prepare {card}, with more at hand than its Cost needs, is not known."
        )
        raise Undetermined(question.filled(card=t.mention(entity)))


def prepare(t: Table, uid: int, spent: int) -> None:
    entity = stats.enchant(t, t.get(uid), Mark(Node("cost", -spent - 1)))
    stats.enchant(t, entity, Mark(Node("keyword", "unplayable"), 2 * t.state.turn + 1))
    happen(t, [Event("prepare", uid, amount=spent + 1)])
