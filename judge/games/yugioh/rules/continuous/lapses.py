"""Tells of a negation, a ban or a protection that has ended, at the moment when it would have mattered."""

from __future__ import annotations

from collections.abc import Callable, Hashable, Iterable
from functools import partial

from judge.engine.door import Door, Opened
from judge.engine.journal import Findings
from judge.engine.stops import Undetermined
from judge.games.yugioh.rules.continuous.modifiers import all_laws, any_law, basis, cause_of, meeting, negation
from judge.games.yugioh.state import Card, Duel, Event, Lapse, Modifier
from judge.games.yugioh.wording.messages import mention, phrase, shown, tell

_KINDS = {
    "negated": "no_longer_negates",
    "negates_links": "no_longer_negates",
    "cannot": "no_longer_stops",
    "indestructible": "no_longer_protects",
    "banish_instead": "no_longer_banishes",
}
_BY_EVENT = ("cannot", "indestructible", "banish_instead")


def note_lapses(duel: Duel) -> None:
    """Compare what is in force with what was, when the field was last surveyed."""
    narration = duel.narration
    if duel.cache.concerns.isdisjoint(_KINDS) or not (any_law(duel, *_KINDS) or narration.hindering):
        return
    if narration.lapses_noted is duel.cache.laws and not any_law(duel, "negated"):
        return  # the same modifiers as last time, and nothing that could negate one
    now: dict[Hashable, Modifier] = {}
    negators: dict[Hashable, Modifier] = {}
    for modifier in filter(_can_lapse, all_laws(duel)):
        by = negator(duel, modifier.source) if modifier.effect else None
        key = modifier.source.ref, modifier.node, modifier.affects, modifier.bound
        (negators if by else now)[key] = by or modifier
    ended = {key: _lapse(duel, was, negators.get(key)) for key, was in narration.hindering.items() if key not in now}
    narration.hindering, narration.lapses_noted = now, duel.cache.laws
    if ended or not narration.lapses.keys().isdisjoint(now):
        narration.lapses = {key: lapse for key, lapse in (narration.lapses | ended).items() if key not in now}


def negator(duel: Duel, card: Card) -> Modifier | None:
    try:
        return negation(duel, card)
    except Undetermined:
        return None  # it is asked about if it comes to matter


def _can_lapse(modifier: Modifier) -> bool:
    """Whether it hinders, and under no condition."""
    effect = modifier.effect
    plain = effect is None or (effect.kind != "restriction" and effect.provided is None and not effect.limits)
    return plain and modifier.node.op in _KINDS


def _lapse(duel: Duel, modifier: Modifier, by: Modifier | None) -> Lapse:
    source, now = shown(modifier.source), duel.live(modifier.source.ref)
    if by:
        return Lapse(modifier, phrase(duel, "lapse_negated", card=source, source=shown(by.source)), cause_of(duel, by))
    if modifier.effect is None:
        return Lapse(modifier, phrase(duel, "lapse_ended", card=source), modifier.step)
    kind = "lapse_moved" if now is None else "lapse_face_down" if now.face_down else "lapse_ended"
    return Lapse(modifier, phrase(duel, kind, card=source), duel.narration.last_on(source.uid))


def tell_lapses(duel: Duel, card: Card, ops: Iterable[str], hindered: Callable[[Duel], object]) -> list[int]:
    """Tell each lapse with one of these words but for which the card would now be `hindered`. Gives the steps."""
    steps = []
    for key, lapse in list(duel.narration.lapses.items()):
        modifier = lapse.modifier
        moved_itself = modifier.source.uid == card.uid and not duel.live(modifier.source.ref)
        if modifier.node.op in ops and not moved_itself and _would_hinder(duel, modifier, hindered):
            source = modifier.source.ref
            duel.narration.lapses = {
                k: v for k, v in duel.narration.lapses.items() if k != key and v.modifier.source.ref != source
            }
            values = {"why": lapse.why, "card": mention(card), "decisive": True, "private": mention(card).hidden}
            steps.append(tell(duel, basis(modifier), _KINDS[modifier.node.op], [lapse.step], **values))
            break
    return steps


def _would_hinder(duel: Duel, modifier: Modifier, hindered: Callable[[Duel], object]) -> bool:
    """Tried on a copy with a door of its own, so that nothing is asked or assumed for the sake of a remark."""
    twin = duel.copy()
    twin.door = Door(Findings(silent=True))
    twin.cache.laws = {modifier.node.op: [modifier._replace(effect=None)]}
    try:
        return bool(hindered(twin)) and not twin.door.findings.questions
    except (Undetermined, Opened):
        return False


def tell_unhindered(duel: Duel, events: Iterable[Event]) -> None:
    """These events are about to enter the record."""
    joint, duel.narration.joint = duel.narration.joint, ""
    for event in events:
        card = event.card and (event.card.was if event.kind == "move" else event.card)
        if card and card.definition.known:
            outer, duel.narration.cause = duel.narration.cause, event.step or duel.narration.cause
            tell_lapses(duel, card, _BY_EVENT, partial(_meets, event, card))
            duel.narration.cause = outer
    duel.narration.joint = joint


def _meets(event: Event, card: Card, duel: Duel) -> bool:
    destroyed = event.kind == "move" and "destroyed" in event.cause.why
    return any(meeting(duel, event, card, "cannot", "banish_instead", *["indestructible"] * destroyed))
