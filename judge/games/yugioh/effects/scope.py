"""The point of view from which an effect tree is read: whose effect it is, and what it has picked so far."""

from __future__ import annotations

from functools import cache
from operator import attrgetter
from typing import Any

from msgspec import Struct, field
from msgspec.structs import replace

from judge.engine.door import Statement
from judge.engine.ledger import words_under
from judge.engine.stops import Undetermined
from judge.games.yugioh.effects.bindings import Bindings
from judge.games.yugioh.effects.model import Effect
from judge.games.yugioh.effects.nodes import Node
from judge.games.yugioh.state import NOBODY, Card, Cause, Duel, Event, Link, Modifier, Refusal, Value
from judge.games.yugioh.terms import FIELD, PILES, Location
from judge.ruling.phrases import Mention, Phrase, prose

PLACE_NAMES: dict[Location, Phrase] = {
    "hand": prose("hand"),
    "deck": prose("Deck"),
    "extra": prose("Extra Deck"),
    "gy": prose("GY"),
    "banishment": prose("banishment"),
    "material": prose("Xyz Materials"),
    **dict.fromkeys((*FIELD, "limbo", "gone"), prose("field")),
}
_WHEREABOUTS: dict[Location, Phrase] = {
    "banishment": prose("banished"),
    "material": prose("Xyz Material"),
    "gone": prose("out of play"),
    "limbo": prose("not on the field"),
    **dict.fromkeys(FIELD, prose("on the field")),
}
_SOURCES: dict[str, tuple[Location, ...]] = {"field": FIELD} | {place: (place,) for place in PILES}
# An action's other keys are its own; these also answer for whatever it sets off.
SHARED_KEYS = ("choose", "optional", "random")
_AIMED_AT = ("target", "that_target", "all_targets", "every_target", "nth_target", "foe", "attacker", "attack_target")
_UNKNOWN_BY = attrgetter("definition", "owner", "controller", "place", "position")  # all that tells Unknown cards apart


def whereabouts(place: Location) -> Phrase:
    return _WHEREABOUTS.get(place) or prose("in the {place}", place=PLACE_NAMES[place])


def whose_place(duel: Duel, card: Card) -> Phrase:
    return prose("{player}'s {place}", player=duel.table.names[card.controller], place=PLACE_NAMES[card.place])


@cache
def _reasons(why: str, how: tuple[str, ...]) -> frozenset[str]:
    return frozenset((why, *how))


class Hidden(Undetermined):
    """A test needed to know what an Unknown card is, or with `asks`, something else that the file leaves unsaid."""

    def __init__(self, duel: Duel, card: Card, asks: Phrase | None = None) -> None:
        self.duel, self.card, self.asks = duel, card, asks

    def kept(self) -> Hidden:
        """Fit to be stored. Its traceback would tie the whole stack into a cycle, which is slow to free."""
        return self.with_traceback(None)

    @property
    def question(self) -> Phrase:  # type: ignore[override]
        if self.asks:
            return self.asks
        card = self.card.was if self.card.was and self.card.place == "gone" else self.card
        if card.definition.name.endswith(" Token"):
            return prose(
                "The result depends on what {card} is. Give its stats under `cards:`.",
                card=Mention(card.definition.name),
            )
        fix = prose("Name the cards there that matter.")
        if (card.controller, card.place) in self.duel.gaps.provided:
            fix = prose("Name the cards that the effect uses: in a line, picks after `+` and materials after `$`.")
        elif card.place == "deck":
            fix = prose("Name the cards there that matter, or set `deck_size` so that none is left.")
        return prose(
            "The result depends on an Unknown card in {where}. {fix}", where=whose_place(self.duel, card), fix=fix
        )


class NotYet(Exception):
    """While an activation is checked, a value depends on a pick that comes later."""


class TargetLost(NotYet):
    """A value is that of a target which is no longer there, so the action that needs it is not done."""


class Scope(Struct, eq=False):
    duel: Duel
    you: int
    source: Card
    effect: Effect | None = None
    why: str = "effect"
    user: int = NOBODY  # whose effect it is; at first `you`
    chooser: int = NOBODY  # who picks, where a part is done by the other player; at first `you`
    action: int = 0  # at first the Duel's
    bindings: Bindings = field(default_factory=Bindings)
    tops: dict[tuple[object, ...], list[Card]] = {}  # what chance has put on top of a Deck
    rejected: dict[str, Refusal] = {}  # why a card of that name was no option
    events: tuple[Event, ...] = ()  # what the effect answers
    event: Event | None = None  # the one being tested
    link: Link | None = None
    listed: bool = False  # `action` is its own, not that of what set it off
    checking: bool = False  # nothing is being done yet
    earlier: frozenset[str] | None = None  # while checking a later part: where earlier parts move cards
    leaving: frozenset[int] | None = frozenset()  # the cards that those parts may move, if that can be told
    arriving: tuple[Card, ...] | None = ()  # those cards as they would arrive
    entering: tuple[Card, ...] | None = ()  # the monsters that those parts may Summon, as they lie now
    applied: bool = False  # it came with a monster's Summon, so that monster is not unaffected by it
    unpaid: bool = False  # while checking: a cost is still to be paid, and may free a zone
    peeks: bool = False  # its user's own face-down cards count as what they are
    tried: list[tuple[str, bool]] | None = None  # if kept: the actions performed, and whether each was done
    sampling: bool = False  # one card stands in for all the targets, to see whether the effect can work on it
    lost: tuple[int, ...] | None = None  # the targets that had left, or were face-down, when the link began to resolve
    attack_over: bool = False  # the attack had been stopped when the link began to resolve
    spared: tuple[Card, ...] = ()  # the cards in place of whose destruction this is done
    disposals: tuple[tuple[Node, str], ...] = ()  # how the materials that pass each test are used up
    landing: Node | None = None  # a test that a monster must pass in the zone to which it is Summoned
    applied_at: int = 0  # for a modifier: the clock when it began to apply
    limiting: bool = False  # past Summons are being counted against a limit

    def __post_init__(self) -> None:
        if self.user == NOBODY:
            self.user = self.chooser = self.you
            self.action = self.duel.action

    @classmethod
    def of_modifier(cls, duel: Duel, modifier: Modifier) -> Scope:
        scope = cls(duel, modifier.you, modifier.source, modifier.effect, applied_at=modifier.stamp)
        if modifier.bindings:
            scope.bindings.update(modifier.bindings)
        return scope

    @classmethod
    def of_link(cls, duel: Duel, link: Link) -> Scope:
        scope = cls(duel, link.player, link.source, link.effect)
        scope.bindings.update(link.bindings)
        scope.link = link
        scope.action, scope.listed = link.action, link.listed
        return scope.answering(link.events)

    def answering(self, events: tuple[Event, ...]) -> Scope:
        self.events, self.event = events, events[-1] if events else None
        return self

    def but(self, **changes: object) -> Scope:
        """A view with some fields changed. It shares the bindings."""
        return replace(self, **changes)

    def knowing(self, **names: Value) -> Scope:
        """A view with bindings of its own: those so far, and these."""
        return replace(self, bindings=Bindings(self.bindings, **names))

    @property
    def targets(self) -> tuple[Card, ...]:
        return self.bindings.cards("target") if self.bindings else ()

    @property
    def this(self) -> Card:
        return self.duel.last_known(self.source)

    @property
    def agent(self) -> Card:
        """The card as what it was when its effect was activated."""
        return self.link.card if self.link else self.source

    def cause(self, *how: str) -> Cause:
        agent = self.link.card if self.link else self.source
        return Cause(_reasons(self.why, how), self.user, agent)

    def recall(self, name: str) -> tuple[Card, ...]:
        """The cards bound to the name: none, if the part that binds it was not done."""
        if self.checking and name not in self.bindings:
            raise NotYet
        return self.bindings.cards(name)

    def value(self, name: str) -> int | str:
        """Like `recall`, for a number, a fact or a declaration."""
        if self.checking and name not in self.bindings:
            raise NotYet
        value = self.bindings.get(name, 0)
        return 0 if isinstance(value, tuple) else value

    def given(self, *keys: str) -> Statement:
        """The words under the first of these keys that the action has."""
        usable = keys if self.listed else tuple(filter(SHARED_KEYS.__contains__, keys))
        if not (self.action and usable):
            return Statement(self.action, keys[0])
        action = self.duel.table.actions[self.action - 1]
        for key in usable:
            if key in action.fields:
                return Statement(self.action, key, words_under(action, key))
        return Statement(self.action, usable[0])

    def stated(self, key: str) -> Any:
        """The value under a key. Of `position` and `zone`, which have one for each monster, the next."""
        action = self.duel.action_of(self.action)
        if key in ("position", "zone"):
            return next(iter(self.duel.door.unused(self.given(key))), None) if action and key in action.fields else None
        return action.fields.get(key) if action and (self.listed or key in SHARED_KEYS) else None

    def spend(self, key: str, word: str | None) -> None:
        """The value that was stated under this key, if any, has had its effect."""
        if word is not None:
            self.duel.door.use(self.given(key), word)

    def players(self, who: str, card: Card | None = None) -> tuple[int, ...]:
        """The turn player first. "controller" and "owner" are those of the card in question."""
        duel = self.duel
        if who in ("you", "opponent"):
            return (self.you if who == "you" else 1 - self.you,)
        if who == "each":
            return duel.player, 1 - duel.player
        if who == "turn_player":
            return (duel.player,)
        if who == "event_player":
            return (self.event.cause.player,) if self.event and self.event.cause.player >= 0 else ()
        cards = [card] if card else self.bindings.cards("them") or self.targets or [self.this]
        cards = [c.was if c.was and c.place not in FIELD else c for c in map(duel.last_known, cards)]
        return tuple(dict.fromkeys(c.owner if who == "owner" else c.controller for c in cards))

    def holds(self, test: Node | None, card: Card | None = None) -> bool:
        """Whether the card, by default this one, passes."""
        return test is None or bool(test.passes(self, card or self.this))

    def matches(self, test: Node, event: Event) -> bool:
        """Whether the event is one that the test describes."""
        if test.events and event.kind not in test.events:
            return False
        outer, self.event = self.event, event
        try:
            return bool(test.passes(self, event.card or self.this))
        finally:
            self.event = outer

    def measure(self, value: Node | int, card: Card | None = None) -> int | None:
        """None for a value that the card does not have."""
        return value if isinstance(value, int) else value.run(self, card or self.this, *value.args)

    def number(self, value: Node | int, card: Card | None = None) -> int:
        return value if isinstance(value, int) else value.run(self, card or self.this, *value.args) or 0

    def candidates(self, test: Node, moved: bool = False) -> list[Card]:
        duel = self.duel
        found: list[Card] = []
        for source in test.sources:
            if source is None or isinstance(source, str):
                for side in (duel.player, 1 - duel.player) if test.side is None else (self.you ^ test.side,):
                    for place in FIELD if source is None else _SOURCES[source]:
                        for uid in duel.piles[side, place]:
                            found.append(duel.cards[uid])
            elif source.word.refers:
                for card in source.word.refers(self, *source.args):
                    if now := (duel.last_known(card) if moved else duel.live((card.uid, card.life))):
                        found.append(now)
        return found

    def sift(self, test: Node, moved: bool = False) -> tuple[list[Card], Hidden | None]:
        """The cards that pass, and whether an Unknown one might. With `moved`, a reference outlives a move."""
        found: dict[int, Card] = {}
        doubt, passed_over, passes = None, None, test.passes
        for card in self.candidates(test, moved):
            blank = not card.definition.known and card.place == "deck" and test.is_general
            if blank and passed_over and _UNKNOWN_BY(card) == _UNKNOWN_BY(passed_over):
                continue  # as unknown as the last one
            try:
                if passes(self, card):
                    found[card.uid] = card
                    continue
            except Hidden as hidden:
                doubt = hidden.kept()
            passed_over = card if blank else None
        return list(found.values()), doubt

    def find(self, test: Node, moved: bool = False) -> list[Card]:
        """All the cards that pass."""
        found, doubt = self.sift(test, moved)
        if doubt:
            raise doubt
        return found

    def valued(self, test: Node) -> list[Card]:
        """The cards whose values are asked for, moved or not. A target that was lost before the link began has none."""
        found = self.find(test, moved=True)
        if self.lost is not None and self.link and any(part.op in _AIMED_AT for part in test.conjuncts()):
            found = [each for each in found if each.uid not in self.lost]
            if not found:
                raise TargetLost
        return found

    def perform(self, action: Node | None) -> bool:
        """Carry an action out. True if it was done."""
        if action is None:
            return True
        try:
            result = action.run(self, *action.args)
        except TargetLost:
            result = False
        done = self.bindings.keep(action, result, self.why in ("cost", "procedure"))
        if self.tried is not None:
            self.tried.append((action.op, done))
        return done

    def obstacle(self, action: Node | None) -> Refusal | None:
        """What would keep an action from being carried out now."""
        if action is None or action.word.can is None:
            return None
        checking, self.checking = self.checking, True
        try:
            refusal: Refusal | None = action.word.can(self, *action.args)
        except NotYet:
            return None
        finally:
            self.checking = checking
        return refusal
