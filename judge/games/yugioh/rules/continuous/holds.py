"""Control of a monster that lasts only while a continuous effect applies to it."""

from __future__ import annotations

from judge.engine.stops import Undetermined
from judge.games.yugioh.effects.scope import Scope
from judge.games.yugioh.rules.continuous.modifiers import applying, cause_of
from judge.games.yugioh.rules.movement import by_rule
from judge.games.yugioh.rules.positions import control_refusal, hand_over
from judge.games.yugioh.state import Card, Duel
from judge.games.yugioh.wording.messages import shown
from judge.ruling.phrases import prose


def note_hold(duel: Duel, card: Card) -> None:
    """A monster that starts with its holder, who does not own it, is there because of the hold."""
    if card.owner != card.controller and any(s.you == card.controller for s in applying(duel, card, "held")):
        duel.put(card.marked("held"))


def shift_holds(duel: Duel) -> bool:
    """Hand over one monster on which a hold has begun or ended."""
    for card in duel.on_field(("monsters",)):
        taken = "held" in card.marks
        holds = applying(duel, card, "held")
        rivals = [modifier for modifier in holds if modifier.you != card.controller]
        if taken and (rivals or _changed_hands_again(duel, card)):
            wording = "The result depends on which of the effects that give control of {card} prevails. Ask a judge."
            raise Undetermined(prose(wording, card=shown(card)))
        if taken and not holds:
            duel.narration.cause = duel.door.last
            hand_over(by_rule(duel, card), [duel.put(card.unmarked("held"))], "control_returns")
            return True
        if rivals and not control_refusal(scope := Scope.of_modifier(duel, rivals[-1]), card, rivals[-1].you):
            duel.narration.cause = cause_of(duel, rivals[-1])
            hand_over(scope, [duel.put(card.marked("held"))])
            return True
    return False


def _changed_hands_again(duel: Duel, card: Card) -> bool:
    changes = [e.card for e in duel.history if e.kind == "control" and e.card and e.card.ref == card.ref]
    return len(changes) > 1 and "held" in changes[-1].marks and "held" in changes[-2].marks
