"""Turns what happens in a Duel into steps and refusals."""

from __future__ import annotations

from collections.abc import Iterable
from typing import Any

from judge.engine.stops import Illegal, Rules, rule_ids
from judge.games.yugioh.effects.nodes import Node
from judge.games.yugioh.state import ZONES, Card, Duel, Refusal
from judge.games.yugioh.wording.descriptions import Description
from judge.games.yugioh.wording.phrases import PHRASES
from judge.ruling.model import PLACE, Shift
from judge.ruling.phrases import Mention, Phrase, term

# How telling a refusal is: the wrong moment says least, since another moment may be right.
WRONG_MOMENT, WRONG_EVENT, CANNOT_BE_DONE, NEVER = 1, 2, 3, 4
_STEP_KEYS = frozenset({"label", "routine", "missed", "decisive", "private", "node", "quote", "changes"})
# Blanks that take one of a closed set of the game's own words.
_TERMS = frozenset(
    {"verb", "deed", "until", "stat", "value", "method", "kind", "position", "phase", "place", "side", "name"}
)
_LP_CHANGES = frozenset({"pays", "gains_lp", "loses_lp", "effect_damage", "battle_damage", "heals_instead"})
_REPORTED = {place: key for key, place in ZONES.items()}
_UNTOLD = Phrase("", {}, "")


def mention(card: Card) -> Mention:
    """A card that has just left public view is still known."""
    hidden = card.hidden and (card.place == "deck" or card.was is None or card.was.hidden or card.face_down)
    return Mention(card.definition.name, card.uid, hidden)


def shown(card: Card) -> Mention:
    return Mention(card.definition.name, card.uid, False)


def phrase(duel: Duel, kind: str | Phrase, /, **values: Any) -> Phrase:
    """Cards become mentions, and the numbers under `player` and `other` become names."""
    return _phrase(duel, kind, values)


def _phrase(duel: Duel, kind: str | Phrase, values: dict[str, Any]) -> Phrase:
    for key, value in values.items():
        if (sort := type(value)) is Mention:
            continue
        if sort is str:
            if key in _TERMS:
                values[key] = term(value)
            elif key == "card":
                values[key] = Mention(value)
        elif sort is Card:
            values[key] = mention(value)
        elif sort is list:
            values[key] = [mention(item) if isinstance(item, Card) else item for item in value]
        elif sort is Node:
            values[key] = Description(value)
        elif key in ("player", "other"):
            values[key] = duel.table.names[value]
    needs = values.get("needs") or values.get("what")
    if needs and isinstance(needs, Description) and not needs.sides:
        user = values.get("source") or values.get("card")
        if isinstance(user, Mention) and user.uid >= 0:
            needs.sides = duel.sides(duel.cards[user.uid].controller)
    return Phrase(kind, values, PHRASES[kind]) if isinstance(kind, str) else kind.filled(**values)


def tell(duel: Duel, rules: Rules, kind: str | Phrase, after: Iterable[int] = (), /, **values: Any) -> int:
    """Record a step that follows from `duel.story.cause` and the steps `after`. A word may bring its own `prose`."""
    if duel.door.findings.silent:
        return untold(duel)
    flags = {}
    for key in _STEP_KEYS.intersection(values):
        flags[key] = values.pop(key)
    if duel.narration.joint and not flags.get("routine"):
        rules, duel.narration.joint = (*rule_ids(rules), duel.narration.joint), ""
    told = _phrase(duel, kind, values)
    if kind in _LP_CHANGES if isinstance(kind, str) else "lp" in values:
        flags["changes"] = (Shift(values["player"], "lp", None, values["lp"]),)
    return duel.door.step(rules, told, (duel.narration.cause, *after), **flags)


def untold(duel: Duel) -> int:
    """A step of a rerun, which is only counted."""
    return duel.door.step((), _UNTOLD)


def tell_places(duel: Duel, step: int, cards: Iterable[Card]) -> None:
    """The step put these cards where they now are."""
    if not duel.door.findings.silent:
        names = duel.table.names
        shifts = [
            Shift(names[c.controller], PLACE, c.was and _REPORTED.get(c.was.place), _REPORTED.get(c.place), mention(c))
            for c in cards
        ]
        duel.door.changed(step, shifts)


def refuse(
    duel: Duel, rules: Rules, kind: str | Phrase, /, rank: int = CANNOT_BE_DONE, after: int = 0, **values: Any
) -> Refusal:
    return Refusal(rules, _phrase(duel, kind, values), rank, (after,) if after else ())


def illegal(refusal: Refusal, action: int | None = None) -> Illegal:
    return Illegal(refusal.rules, refusal.reason, action, refusal.causes)


def tell_refusal(duel: Duel, refusal: Refusal, kind: str | Phrase, /, **values: Any) -> int:
    """Record that something did not happen, for this reason."""
    # YGO-9.6 is about activating, so it explains nothing that fails later.
    rules = tuple(rule for rule in rule_ids(refusal.rules) if rule != "YGO-9.6") or "YGO-9.37"
    return tell(duel, rules, kind, refusal.causes, reason=refusal.reason, missed=True, **values)


def most_telling(refusals: Iterable[Refusal]) -> Refusal:
    return max(refusals, key=lambda refusal: refusal.rank)
