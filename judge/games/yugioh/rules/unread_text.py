"""Text that nobody has read: where it could matter, the ruling asks about it."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Sequence

from judge.engine.stops import Question, Undetermined
from judge.games.yugioh.cards.catalogue import cards
from judge.games.yugioh.effects.model import Effect
from judge.games.yugioh.effects.topics import Subject
from judge.games.yugioh.rules.continuous.modifiers import active_zone_of, is_stated, negation
from judge.games.yugioh.rules.unread_reach import event_topics, state_topics
from judge.games.yugioh.state import Card, Duel, Event
from judge.games.yugioh.wording.messages import mention
from judge.ruling.phrases import prose, quote, sentences

UNKNOWN_SUBJECT = Subject()


def question(card: Card, effect: Effect) -> Question:
    quoted = quote(effect.text, closing=True) if effect.text else prose(".")
    text = prose(
        "The result may depend on text of {card} that could not be read{quoted} Write `unread: ignore` on "
        "the card if that plays no part, or reword it with `text:`.",
        card=mention(card),
        quoted=quoted,
    )
    if page := cards().page(card.definition.name):
        text = sentences([text, prose("Its official text: {page}", page=page)])
    return Question.about(text, not card.hidden, (card.label, card.definition.name))


def require_read(card: Card, *kinds: str) -> None:
    """Stop if the card has unread text of one of these kinds."""
    for effect in card.definition.unread:
        if effect.kind in kinds:
            raise Undetermined(question(card, effect))


def require_usable(card: Card) -> None:
    """Stop if unread text may restrict the card's activations. One whose event is a Summon restricts only that."""
    for effect in card.definition.unread:
        if effect.kind == "restriction" and effect.event is None:
            raise Undetermined(question(card, effect))


def require_no_stray(duel: Duel, card: Card, *kinds: str) -> None:
    """Stop if an unread effect that answers nobody knows what could be the one that an action means.

    It may also have answered the card's last move, or something just before it, unless a known trigger did.
    """
    explained = any(uid == card.uid for (uid, _), _ in duel.narration.lost)
    lain = (card, card.was) if card.was and not explained else (card,)
    for effect in (*card.definition.unread, *card.gained):
        if effect.unread and effect.kind in kinds and effect.event is None and any(in_place(c, effect) for c in lain):
            raise Undetermined(question(card, effect))


def note_translation(duel: Duel, card: Card) -> None:
    if card.definition.unofficial:
        text = prose(
            "The English text of {card} is a fan translation. The official wording may differ.", card=mention(card)
        )
        duel.door.assume("YGO-9.37", text)


def doubt_unread(duel: Duel, anything: bool = False) -> None:
    """Ask about whatever could be applying by itself in this position, or with `anything`, to any move from it."""
    for uid in duel.cache.notable:
        if (card := duel.cards[uid]).definition.unofficial and not card.hidden:
            note_translation(duel, card)
        for effect, subject in _by_itself(card) if card.definition.unread or card.gained else ():
            if in_place(card, effect) and not is_negated(duel, card, effect):
                own = subject.own if card.place == "monsters" else frozenset()
                if anything or not (subject.topics | (own - {"summon"})).isdisjoint(state_topics(duel, card)):
                    duel.door.doubt(question(card, effect))


def doubt_topic(duel: Duel, topic: str, cards: Iterable[Card]) -> None:
    """Ask about whatever these cards could be doing by themselves on this topic, though play has not reached it."""
    for card in cards:
        for effect, subject in _by_itself(card):
            if topic in subject.topics and in_place(card, effect) and not is_negated(duel, card, effect):
                duel.door.doubt(question(card, effect))


def doubt_events(duel: Duel, events: Sequence[Event]) -> None:
    """Ask about whatever could have prevented these events, changed them, or been set off by them."""
    for uid in duel.cache.notable:
        card = duel.cards[uid]
        for effect, subject in _by_itself(card) if card.definition.unread or card.gained else ():
            if _was_in_force(duel, card, effect) and any(_reaches(duel, event, card, subject) for event in events):
                duel.door.doubt(question(card, effect))


def _reaches(duel: Duel, event: Event, card: Card, subject: Subject) -> bool:
    is_own = event.card is not None and event.card.uid == card.uid
    return not (subject.topics | subject.own if is_own else subject.topics).isdisjoint(event_topics(duel, event))


def _was_in_force(duel: Duel, card: Card, effect: Effect) -> bool:
    """A card that has only just left, as a cost or a material, may still have had its say."""
    if in_place(card, effect):
        return not is_negated(duel, card, effect)
    just_left = card.was is not None and in_place(card.was, effect)
    return just_left and (card.place == "material" or any(e.card and e.card.uid == card.uid for e in duel.recent))


def _by_itself(card: Card) -> Iterator[tuple[Effect, Subject]]:
    """A mandatory effect whose event was read is left out: it is asked about when it would activate."""
    for effect in card.definition.unread + card.gained:
        if effect.unread and (effect.kind == "continuous" or (effect.mandatory and effect.event is None)):
            yield effect, effect.subject or UNKNOWN_SUBJECT


def in_place(card: Card, effect: Effect) -> bool:
    if (effect.inherited and effect not in card.gained) or (effect.lent and card.place != "material"):
        return False
    return bool(effect.lent) or "anywhere" in effect.active_zones or active_zone_of(card) in effect.active_zones


def is_negated(duel: Duel, card: Card, effect: Effect) -> bool:
    """Text that may make its card immune may also keep it from being negated."""
    by = negation(duel, card) if effect.kind == "continuous" else None
    subject = effect.subject or UNKNOWN_SUBJECT
    return by is not None and (is_stated(by) or (subject.topics | subject.own).isdisjoint(("effects", "negation")))
