"""Card text that was not read. Where play reaches what it is about, the verdict is undetermined and it is quoted."""

from __future__ import annotations

from collections.abc import Iterator

from judge.effects.nodes import walk
from judge.engine.stops import Question, Undetermined
from judge.games.hearthstone.effects.nodes import Node
from judge.games.hearthstone.rules.evaluation import fits, scope_of
from judge.games.hearthstone.rules.table import Table
from judge.games.hearthstone.state import IN_PLAY, Entity
from judge.ruling.phrases import Mention, prose, quote

_IN_VIEW = ("board", "weapon", "hero", "power", "cast")
# Unread words do not say at which step of a Sequence they act, so each step is the same occasion.
_OCCASION_OF = {
    "casting": "play", "after_play": "play", "after_summon": "summon", "proposed_attack": "attack",
    "after_attack": "attack", "overheal": "heal",
}  # fmt: skip
_OF_PLAYING = ("always", "played", "cost", "prices", "arrival")


def unread_question(entity: Entity, text: str, played: bool = False) -> Question:
    given = (mark.source for mark in entity.marks if any(term.args[:1] == (text,) for term in walk(mark.ability)))
    source, secret = (
        next(filter(None, given), None),
        entity.card.has("secret") or "secret" in entity.card.printed.traits,
    )
    in_view = (played or entity.zone in _IN_VIEW or not entity.is_hidden) and not secret
    if source:
        question = prose("An enchantment from {card} was not understood, and it could matter here{text} {fix}")
        fix = prose("Say what it does under `effects`, or take it out if it plays no part.")
    else:
        question = prose("The text of {card} was not understood, and it could matter here{text} {fix}")
        fix = prose("Reword it with `text:`, or write `unread: ignore` if that plays no part.")
        if not _is_listed(entity):
            fix = prose(
                "Reword it with `text:`, or write `unread: ignore` for it under `cards:` if that plays no part."
            )
    card = Mention((source or entity.card).name, entity.uid, not in_view)
    return Question.about(question.filled(card=card, text=quote(text, closing=True), fix=fix), in_view)


def _is_listed(entity: Entity) -> bool:
    """Whether the file has an entry for it, in which a key can be written."""
    return entity.zone not in ("hero", "power") and "created" not in entity.flags


def doubt_unread(t: Table, entity: Entity) -> None:
    """Called when a card comes to lie in a zone."""
    if entity.marks or "unread" in entity.card.by_kind:
        arrived = t.state.action and entity.zone == "board"
        for words, occasion in _waiting(entity):
            if occasion["kind"] == "always" or (arrived and occasion["kind"] == "arrival"):
                t.door.doubt(unread_question(entity, words))


def doubt_at(t: Table, kind: str, uid: int) -> None:
    """An event happens to this card."""
    for entity, words in concerned(t, _OCCASION_OF.get(kind, kind), uid) if "unread" in t.state.concerns else ():
        t.door.doubt(unread_question(entity, words))


def check_usable(t: Table, entity: Entity) -> None:
    """Unread words may permit or forbid this card's attack or use, so they come before any objection."""
    for source, words in concerned(t, "use", entity.uid):
        raise Undetermined(unread_question(source, words))


def concerned(t: Table, kind: str, uid: int) -> Iterator[tuple[Entity, str]]:
    """The unread words that are about this occasion, each with its card."""
    held = t.state.entities.values() if "unread" in t.state.concerns else ()
    for entity in [each for each in held if "unread" in each.card.by_kind or (each.marks and _unread_of(each))]:
        if (entity.uid == uid and kind in ("play", "summon")) or _is_secret_at_rest(t, entity, kind):
            continue
        for words, occasion in _waiting(entity, entity.uid == uid):
            if occasion["kind"] == kind and fits(t, scope_of(entity), t.get(uid), occasion["subject"]) is not False:
                yield entity, words


def on_cost(t: Table, entity: Entity) -> list[tuple[Entity, str]]:
    """The unread words that may change what this card costs."""
    waiting = _waiting(entity) if entity.marks or "unread" in entity.card.by_kind else ()
    own = [(entity, words) for words, occasion in waiting if occasion["kind"] == "cost"]
    return [*own, *concerned(t, "prices", entity.uid)]


def bears_on_playing(entity: Entity, ability: Node) -> bool:
    """A minion or weapon can be played in spite of words that only wait for some later event."""
    if entity.card.kind not in ("minion", "weapon") or entity.card.has("magnetic"):
        return True
    return any(each["kind"] in _OF_PLAYING or each["zone"] != "play" for each in _occasions(ability))


def _is_secret_at_rest(t: Table, entity: Entity, kind: str) -> bool:
    own_turn = entity.zone == "secrets" and entity.side == t.state.current and not kind.startswith("turn_")
    return own_turn and not entity.card.is_open


def _waiting(entity: Entity, is_subject: bool = False) -> Iterator[tuple[str, Node]]:
    """The occasions that count where the card lies. A card that has just died or left is still party to that."""
    zones = {"anywhere", "play" if entity.zone in IN_PLAY or (is_subject and entity.zone == "dead") else entity.zone}
    if entity.zone in ("dead", "gone", "spent", "aside") and not is_subject:
        return
    for ability in _unread_of(entity):
        yield from ((ability["words"], each) for each in _occasions(ability) if each["zone"] in zones)


def _unread_of(entity: Entity) -> list[Node]:
    printed = () if "silenced" in entity.flags else entity.card.by_kind.get("unread", ())
    return [*(ability for _, ability in printed), *(m.ability for m in entity.marks if m.ability.op == "unread")]


def _occasions(ability: Node) -> tuple[Node, ...]:
    always = Node("occasion", "always")
    return ability["when"] or (always, always.but(zone=ability["zone"]))
