"""An action is not called illegal while unread text might allow it."""

from __future__ import annotations

from collections.abc import Iterator

from judge.engine.stops import Illegal, Undetermined
from judge.games.yugioh.effects.model import ACTIVATED, Effect
from judge.games.yugioh.rules.chain.picks import takes_materials
from judge.games.yugioh.rules.unread_text import UNKNOWN_SUBJECT, in_place, is_negated, note_translation, question
from judge.games.yugioh.state import Card, Duel
from judge.scenario.schema import Action

_SUMMONS = ("normal_summon", "set", "flip_summon", "special_summon", "pendulum_summon")
_DEEDS = {
    **dict.fromkeys(_SUMMONS, "summon"),
    **dict.fromkeys(("activate", "chain", "trigger"), "activation"),
    **dict.fromkeys(("attack", "replay"), "attack"),
}
_MAIN_PHASE_RULE = "YGO-2.4"


def require_no_permission(duel: Duel, action: Action, illegal: Illegal) -> None:
    """Stop if unread text could allow the action: on a card that it names, wherever that lies, or on one in force."""
    named = {uid for word in _words(tuple(action.fields.values())) for uid in duel.cache.copies.get(word, ())}
    actors = [
        duel.cards[uid] for word in _words(action.fields.get(action.verb)) for uid in duel.cache.copies.get(word, ())
    ]
    for card in actors:
        note_translation(duel, card)
    deed = _DEEDS.get(action.verb, "")
    if deed == "summon" and illegal.rules[0] == _MAIN_PHASE_RULE:
        return
    nodes = (n for card in actors for e in card.definition.effects for do in e.actions() for n in do.walk())
    summons = deed == "activation" and {n.op for n in nodes if n.op.endswith("_summon") or takes_materials(n)}
    wanted = {deed, "summon"} if summons else {deed}
    # An effect that Summons with materials may use cards that the action does not name.
    unnamed = bool(summons and summons - {"special_summon", "normal_summon"})
    for card in map(duel.cards.__getitem__, duel.cache.notable):
        for effect in (*card.definition.unread, *card.gained):
            permits = _permits(effect)
            involved = card.uid in named or (unnamed and card.place != "deck")
            unlisted = (
                action.verb == "special_summon" and card.place in ("hand", "gy") and "materials" not in action.fields
            )
            if (
                ("summon" in wanted and "own_summon" in permits and (card in actors or (summons and involved)))
                or ("summon" in wanted and "material" in permits and (involved or unlisted))
                or (permits & wanted and _could_apply(duel, card, effect, card in actors))
                or (deed == "activation" and card in actors and _is_due(duel, action, effect))
            ):
                raise Undetermined(question(card, effect))


def _permits(effect: Effect) -> frozenset[str]:
    if not effect.unread or effect.kind == "materials":
        return frozenset()
    if effect.subject:
        return effect.subject.permits
    if effect.kind in ACTIVATED:
        return frozenset()
    return frozenset({"own_summon"}) if effect.kind == "procedure" else UNKNOWN_SUBJECT.permits


def _is_due(duel: Duel, action: Action, effect: Effect) -> bool:
    """Whether the action could mean an unread trigger of this phase, which a card may use as it is activated."""
    phases = [node.args[0] for node in effect.event.walk() if node.op == "phase"] if effect.event else []
    return effect.unread and action.fields.get("effect") in (None, effect.number) and duel.phase in phases


def _could_apply(duel: Duel, card: Card, effect: Effect, acts: bool) -> bool:
    if effect.kind in ("restriction", "procedure"):
        return acts
    if effect.inherited or effect.lent:
        return in_place(card, effect)
    return not is_negated(duel, card, effect) if in_place(card, effect) else acts


def _words(value: object) -> Iterator[str]:
    if isinstance(value, str):
        yield value
    elif isinstance(value, tuple | dict):
        for item in value.values() if isinstance(value, dict) else value:
            yield from _words(item)
