"""Events, and the triggers that wait for them."""

from __future__ import annotations

from collections.abc import Iterator

from judge.effects.nodes import walk
from judge.frozen import Frozen
from judge.games.hearthstone.cards.definition import kind_of, ungated
from judge.games.hearthstone.effects.nodes import Effect, Node
from judge.games.hearthstone.rules.evaluation import holds, scope_of, surely_fits
from judge.games.hearthstone.rules.order import Seat
from judge.games.hearthstone.rules.table import Table
from judge.games.hearthstone.state import Entity, Mark, Scope, Trace
from judge.games.hearthstone.terms import EventKind
from judge.ruling.phrases import Mention, Phrase

# The events of a card's own arrival, to which it does not react.
_ARRIVALS = frozenset({"play", "after_play", "summon", "after_summon", "casting", "equip", "spend_mana"})


class Event(Frozen, frozen=True):
    """`subject` is the card that it happens to, or the hero of the player. `other` is the cause, target or defender.

    With `witnessed`, only the cards that were in play when the Sequence began may react (HS-D2).
    """

    kind: EventKind
    subject: int
    other: int = 0
    amount: int = 0
    witnessed: bool = False
    trace: Trace = Trace()
    player: int | None = None  # who played the card, if that is not its controller


class Trigger(Frozen, frozen=True):
    """An `on` or `deathrattle` ability where it stands: on a card, or in an enchantment of it."""

    uid: int
    ability: Node
    side: int
    age: int
    mark: Mark | None = None

    @property
    def seat(self) -> Seat:
        return Seat(self.uid, self.age)

    @property
    def is_deathrattle(self) -> bool:
        return self.ability.op == "deathrattle"

    @property
    def effect(self) -> Effect:
        effect: Effect = self.ability["effect"]
        return effect


def triggers_of(t: Table, entity: Entity, heading: str) -> Iterator[Trigger]:
    """`heading` is "deathrattle", or "on" and a kind of event."""
    printed = () if "silenced" in entity.flags else entity.card.by_kind.get(heading, ())
    for gate, ability in printed:
        if ability not in entity.lost and holds(t, scope_of(entity), gate):
            yield Trigger(entity.uid, ability, entity.side, entity.age)
    for mark in entity.marks:
        for gate, ability in ungated(mark.ability):
            if kind_of(ability) == heading and holds(t, scope_of(entity), gate):
                side = entity.side if mark.side is None else mark.side
                yield Trigger(entity.uid, ability, side, mark.age or entity.age, mark)
    for ability in entity.aura:
        if kind_of(ability) == heading:
            yield Trigger(entity.uid, ability, entity.side, entity.age)


def waiting_for(t: Table, event_kind: EventKind) -> list[Trigger]:
    """Every trigger on this kind of event that is where it works, whatever its filters."""
    kind = f"on {event_kind}"
    return _waiting_for(t, kind) if kind in t.state.concerns else []


def _works_while_dormant(ability: Node) -> bool:
    """Unread words that speak of awakening may."""
    unread = (term["words"] for term in walk(ability) if term.op == "unknown_effect")
    return ability["zone"] == "dormant" or any("awaken" in words.lower() for words in unread)


def _waiting_for(t: Table, kind: str) -> list[Trigger]:
    found, entities = list[Trigger](), t.state.entities
    for entity in t.in_play():
        if kind in entity.card.by_kind or entity.marks or entity.aura:
            found += (each for each in triggers_of(t, entity, kind) if each.ability["zone"] in ("play", "anywhere"))
    for player in t.state.players:
        for uid in player.board:
            if "dormant" in (entity := entities[uid]).flags and entity.zone == "board":
                found += (each for each in triggers_of(t, entity, kind) if _works_while_dormant(each.ability))
        for uid in filter(entities.__contains__, player.hand + player.deck):
            if uid > 0 and (kind in (entity := entities[uid]).card.by_kind or entity.marks):
                held = triggers_of(t, entity, kind)
                found += (each for each in held if each.ability["zone"] in (entity.zone, "unplayed", "anywhere"))
    return found


def met_by(t: Table, event: Event, waiting: list[Trigger] | None = None) -> list[Trigger]:
    """The triggers whose event this is, with the subject's own Deathrattles."""
    waiting = waiting_for(t, event.kind) if waiting is None else waiting
    found = [each for each in waiting if matches(t, each, event)] if waiting else []
    subject = t.get(event.subject)
    if event.kind == "death":
        found += triggers_of(t, subject, "deathrattle")
    elif event.kind in ("draw", "discard", "trade", "destroyed"):
        found += (each for each in triggers_of(t, subject, f"on {event.kind}") if each.ability["zone"] == "itself")
    return found


def matches(t: Table, trigger: Trigger, event: Event) -> bool:
    if event.kind in _ARRIVALS and trigger.uid == event.subject:
        return False
    s, ability = scope_for(trigger, event), trigger.ability
    subject = t.get(event.subject) if event.player is None else t.get(event.subject)._replace(side=event.player)
    if event.amount < ability["least"] or not surely_fits(t, s, subject, ability["subject"]):
        return False
    return not ability["other"] or (bool(event.other) and surely_fits(t, s, t.get(event.other), ability["other"]))


def scope_for(trigger: Trigger, event: Event) -> Scope:
    focus = "nothing" if trigger.is_deathrattle else trigger.ability["focus"]
    it = {"subject": (event.subject,), "other": (event.other,), "nothing": ()}[focus]
    return Scope(trigger.uid, trigger.side, 0, event.subject, event.other, event.amount, it)


def is_secret(t: Table, trigger: Trigger) -> bool:
    return trigger.mark is None and t.get(trigger.uid).zone == "secrets" and not t.get(trigger.uid).card.is_open


def named(t: Table, trigger: Trigger) -> Mention:
    """A trigger in an enchantment goes by the name of the card that gave it."""
    entity = t.get(trigger.uid)
    if trigger.mark and trigger.mark.source and not trigger.is_deathrattle:
        return Mention(trigger.mark.source.name, entity.uid, entity.zone == "hand")
    return t.mention(entity)._replace(name=entity.card.name)


def occasion(t: Table, event: Event) -> Phrase:
    subject = t.get(event.subject)
    return t.say(f"on_{event.kind}", subject=subject, player=t.name(subject.side))
