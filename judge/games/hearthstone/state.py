"""The position and its pending work. Entities and players are immutable, so that a copy is cheap."""

from __future__ import annotations

from collections.abc import Callable, Hashable
from typing import Literal, NoReturn

from judge.engine.stops import Untallied
from judge.frozen import Frozen
from judge.games.hearthstone.cards.definition import Card, unknown_card
from judge.games.hearthstone.effects.nodes import Node
from judge.games.hearthstone.terms import DeedKind
from judge.ruling.model import Step
from judge.ruling.phrases import Phrase

Row = Literal["board", "hand", "deck", "secrets", "weapon", "cast"]  # the zones that a player keeps in order
# A card is "aside" between being made and being placed, and "past" when it stands for an entry of the history.
Zone = Literal[Row, "hero", "power", "aside", "dead", "gone", "spent", "past"]
Flag = Literal[
    "frozen", "silenced", "destroyed", "dormant", "awake", "countered", "attacking", "borrowed", "unresolved",
    "sick", "stolen", "transformed", "drawn", "created", "original", "empty", "in_place", "copied", "uncounted",
]  # fmt: skip
BOARD_SIZE, HAND_SIZE, MOST_SECRETS, MOST_MANA, HERO_HEALTH = 7, 10, 5, 10, 30
IN_PLAY: frozenset[Zone] = frozenset({"board", "hero", "weapon", "secrets", "power", "cast"})
HIDDEN_ZONES: frozenset[Zone] = frozenset({"hand", "deck", "secrets", "aside"})
# An age is a place in the order of play. The file's `played` numbers lie between these two.
UNKNOWN_AGE, FIRST_NEW_AGE = 0, 100_000
HERO_AGE = -1


class Trace(Frozen, frozen=True):
    """Where a piece of work stands in the ruling. All traces are equal, so that they keep no states from merging."""

    cause: int = 0
    depth: int = 0
    section: tuple[Phrase, ...] = ()
    cited: tuple[str, ...] = ()  # rules that its first step rests on, beside its own

    def __hash__(self) -> int:
        return 0

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Trace)


class TalliedSteps(dict[int, Step]):
    """A tallied hit as it would be told of each target. All are equal, as traces are."""

    def __hash__(self) -> int:  # type: ignore[override]
        return 0

    def __eq__(self, other: object) -> bool:
        return isinstance(other, TalliedSteps)


class Veil:
    """Stands for the damage of a character that may have taken up to `room` tallied hits, and lives.

    A rule that uses it as a number is stopped, and play is run again with no hit on this character tallied.
    """

    def __init__(self, uid: int, damage: int, most: int, amount: int, room: int, turn: int) -> None:
        self.uid, self.damage, self.most, self.amount, self.room, self.turn = uid, damage, most, amount, room, turn
        self._values = uid, damage, most, amount, turn

    def __hash__(self) -> int:
        return self.uid

    def __eq__(self, other: object) -> bool:
        return self._values == other._values if isinstance(other, Veil) else self.read()

    def read(self, *_: object) -> NoReturn:
        raise Untallied(self.uid)

    __bool__ = __index__ = __str__ = __neg__ = __lt__ = __le__ = __gt__ = __ge__ = read
    __add__ = __radd__ = __sub__ = __rsub__ = __mul__ = __rmul__ = __floordiv__ = __mod__ = __lshift__ = read


class Mark(Frozen, frozen=True):
    """An enchantment, or on a hero an effect that lingers for its player.

    It ends at the half-turn `until`: twice a turn's number for its start, one more for its end. `side` is the player
    whom it serves, if that is not the controller of what it is on.
    """

    ability: Node
    until: int = 0
    age: int = UNKNOWN_AGE
    source: Card | None = None
    side: int | None = None


def half_turn(turn: int, is_own: bool, until: str, turns: int) -> int:
    """When an enchantment ends that is given on this turn, which may be the giver's own. 0 if it never does."""
    mine, theirs = (turn + 2, turn + 1) if is_own else (turn + 1, turn + 2)
    last = {"this_turn": turn, "their_next_turn": theirs, "your_turns": turn}
    if until == "until_your_turn":
        return 2 * mine
    return 2 * (last[until] + 2 * (turns - 1)) + 1 if until in last else 0


class Entity(Frozen, frozen=True, cache_hash=True):
    """One physical card. `aura` and `aura_health` are what other cards gave it at the last aura update.

    Of the `flags`, in_place marks a card whose place in a shuffled deck is known, and original and empty stand for
    `created: false` and `remembers: []`. `lost` holds keywords and one-time triggers that are used up. `wait` counts
    turns of dormancy or of a location's rest. `since` is the length of its player's history when it entered the hand.
    `paid` is what it cost, while it is played. A card is copied if it is a copy of an opponent's, and uncounted if
    the file leaves its `counters` out.
    """

    uid: int
    card: Card
    side: int
    zone: Zone
    age: int = UNKNOWN_AGE
    label: str = ""
    damage: int = 0
    marks: tuple[Mark, ...] = ()
    flags: frozenset[Flag] = frozenset()
    lost: frozenset[str | Node] = frozenset()
    aura: tuple[Node, ...] = ()
    aura_health: int = 0
    attacks: int = 0
    wait: int = 0
    since: int = 0
    paid: int | None = None
    memory: tuple[Card, ...] = ()
    links: tuple[int, ...] = ()  # the very cards that `memory` is of
    counters: tuple[tuple[str, int], ...] = ()

    @property
    def is_hidden(self) -> bool:
        if self.zone == "secrets":
            return not self.card.is_open
        return self.zone in HIDDEN_ZONES or (self.zone == "cast" and self.card.has("secret"))

    def flagged(self, *flags: Flag) -> Entity:
        return self._replace(flags=self.flags.union(flags))

    def unflagged(self, *flags: Flag) -> Entity:
        return self._replace(flags=self.flags.difference(flags))


class Deed(Frozen, frozen=True):
    """One entry of a player's history."""

    kind: DeedKind
    turn: int
    card: Card | None = None
    amount: int = 1

    @property
    def rank(self) -> tuple[int, str, str, int]:
        return self.turn, self.kind, self.card.name if self.card else "", self.amount


class Player(Frozen, frozen=True, cache_hash=True):
    """Zones hold uids. Through a Death Phase, `board` keeps the dead in their slots, for what they summon.

    `history` is whole from the turn `history_from` on. `stated` holds `died` and `corpses`, if the file gives them.
    """

    hero: int
    power: int
    board: tuple[int, ...] = ()
    hand: tuple[int, ...] = ()
    deck: tuple[int, ...] = ()
    secrets: tuple[int, ...] = ()
    weapon: tuple[int, ...] = ()
    cast: tuple[int, ...] = ()
    armor: int = 0
    mana: int = MOST_MANA
    max_mana: int = MOST_MANA
    mana_limit: int = MOST_MANA
    temporary_mana: int = 0
    overload: int = 0
    locked: int = 0
    fatigue: int = 0
    corpses: int = 0
    extra_turns: int = 0
    shuffled: bool = False
    perks: tuple[tuple[str, int], ...] = ()
    history: tuple[Deed, ...] = ()
    history_from: int = 0
    stated: frozenset[str] = frozenset()


class Scope(Frozen, frozen=True):
    """What the words of one resolving ability refer to.

    `subject` and `other` are the parties to its event. `it` is what it last acted on, `hit` what it last damaged or
    destroyed, and `tally` the last number that it counted. `moods` holds combo, outcast and their like.
    """

    source: int
    side: int
    target: int = 0
    subject: int = 0
    other: int = 0
    amount: int = 0
    it: tuple[int, ...] = ()
    hit: tuple[int, ...] = ()
    tally: int = 0
    moods: frozenset[str] = frozenset()
    gap: int | None = None  # the place in the hand of a played card, for the copy that it leaves behind
    flanks: tuple[int, ...] = ()  # the cards that were beside it in the hand
    whole: Node | None = None  # the effect that is resolving
    named: tuple[tuple[str, tuple[int, ...]], ...] = ()  # what `:=` has bound: cards, or one number


Frame = tuple[Callable[..., None], tuple[object, ...], Trace]


class State:
    """`agenda` is a stack of pending work, and `scopes` of the abilities that are resolving.

    `assumed` holds the pairs (older, newer) of an unknown order of play that this path has settled. `witnesses` are
    the cards that were in play when the Sequence began. `focus` is the current defender, or a spell's target.
    `met` holds, by action and key, what `accounts` needs in order to say why a stated value was not used.
    """

    def __init__(self, players: list[Player], current: int, turn: int) -> None:
        self.players, self.current, self.turn = players, current, turn
        self.entities: dict[int, Entity] = {}
        self.agenda: list[Frame] = []
        self.scopes: tuple[Scope, ...] = ()
        self.assumed: frozenset[tuple[int, int]] = frozenset()
        self.witnesses: frozenset[tuple[int, int, int]] = frozenset()
        self.met: frozenset[tuple[int, str, str]] = frozenset()
        self.focus = self.action = self.batch = 0
        self.veils: tuple[Veil, ...] = ()
        self.tallied: tuple[TalliedSteps, ...] = ()  # the hits that the veiled characters have taken between them
        self.clock = FIRST_NEW_AGE
        self.winner: str | None = None
        # For the ruling's words only: the last step that harmed each card, and a count of Death Phases.
        self.blame: dict[int, int] = {}
        self.death_phases = 0
        # The kinds of all abilities that any card has had anywhere, and UNKNOWN if there has been such a card.
        # No other kind can be at work, so most searches of the board stop here.
        self.concerns: frozenset[str] = frozenset()
        self.in_play: tuple[Entity, ...] | None = None  # kept by the Table until a card or a player changes

    def copy(self) -> State:
        twin = object.__new__(State)
        twin.__dict__.update(self.__dict__)
        twin.players, twin.entities, twin.agenda = self.players[:], self.entities.copy(), self.agenda[:]
        twin.blame, twin.in_play = self.blame.copy(), None
        return twin

    def key(self) -> Hashable:
        pending = (tuple(self.agenda), self.scopes, self.assumed, self.focus, self.batch, self.turn, self.winner)
        cards = [e._replace(since=0) if e.since and not e.card.has_a_past else e for e in self.entities.values()]
        return frozenset(cards), tuple(self.players), pending, self.met, self.veils, len(self.tallied)


def blank(uid: int) -> Entity:
    """An Unknown card of a deck. These have negative uids, and are stored only once something happens to them."""
    return Entity(uid, unknown_card(), uid % 2, "deck")


def blank_uids(side: int, count: int) -> tuple[int, ...]:
    return tuple(range(-2 + side, -2 * count - 2 + side, -2))
