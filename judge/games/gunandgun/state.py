"""The position and its pending work, as data. All but `Player` and `State` is immutable, so copies are cheap."""

from __future__ import annotations

from collections.abc import Callable, Hashable, Iterator
from itertools import chain
from operator import attrgetter
from typing import Any, Literal, NamedTuple

from judge.frozen import Frozen
from judge.games.gunandgun.cards.catalogue import Definition
from judge.games.gunandgun.effects.nodes import Ability, Span, Zone
from judge.ruling.model import Shift
from judge.ruling.phrases import Mention, Text

PILES = (Zone.HAND, Zone.VOLTAGE, Zone.DISCARD, Zone.GADGETS, Zone.SET)
OPEN_PILES = (Zone.DISCARD, Zone.GADGETS)
_ALIKE = attrgetter("alike")


class Card:
    """One physical card. Copies that nothing tells apart are equal, whatever their `uid`.

    `home` is the deck that it is known to come from. `rounds` is what it counts as while it is loaded face up.
    """

    __slots__ = ("alike", "home", "id", "kind", "name", "printed", "rounds", "uid", "up")

    def __init__(
        self, uid: int, printed: Definition, id_: str = "", home: str = "", up: bool = False, rounds: int = 1
    ) -> None:
        self.uid, self.printed, self.id, self.home, self.up, self.rounds = uid, printed, id_, home, up, rounds
        self.name, self.kind = printed.name, printed.kind
        # A string keeps its hash.
        self.alike = f"{printed.name}\0{id_}\0{up}\0{rounds}\0{printed.text}{printed.unread}\0{home}"

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Card) and self.alike == other.alike

    def __hash__(self) -> int:
        return hash(self.alike)

    def turned(self, up: bool = False, rounds: int = 1) -> Card:
        return Card(self.uid, self.printed, self.id, self.home, up, rounds)

    def mention(self, hidden: bool = False) -> Mention:
        return Mention(self.name, self.uid, hidden)


Cards = tuple[Card, ...]


class Trace:
    """Where something stands in the ruling. It has no bearing on play, so all traces are equal and states merge."""

    __slots__ = ("causes", "label", "node", "section")

    def __init__(
        self, causes: tuple[int, ...] = (), section: tuple[Text, ...] = (), label: Text = "", node: str = ""
    ) -> None:
        self.causes, self.section, self.label, self.node = causes, section, label, node

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Trace)

    def __hash__(self) -> int:
        return 0

    def after(self, *steps: int) -> Trace:
        return Trace(self.causes + steps, self.section, self.label, self.node)


NO_TRACE = Trace()


class Slot(Frozen, frozen=True):
    """One gun of one player, with its deck."""

    player: int
    number: int


class Gun(Frozen, frozen=True):
    card: Card
    deck_of: str
    deck: Cards
    loaded: Cards = ()
    fired: bool = False
    up: bool = True
    sealed: bool = False
    loads: int = 0  # cards loaded by hand this turn
    mixed: tuple[tuple[int, int], ...] = ()  # the slices of the deck whose order is unknown
    sized: bool = True  # whether the size of the deck is known, and not just the usual one
    trace: Trace = NO_TRACE  # the loads that its next shot goes back to

    def key(self) -> Hashable:
        flags = (self.fired, self.up, self.sealed, self.loads, self.mixed)
        return self.card.alike, self.deck_of, tuple(map(_ALIKE, self.deck)), _unordered(self.loaded), flags


class Run(NamedTuple):
    """The coins of a Toss that faced their player. With `endless` it stands for every run at least this long."""

    length: int
    endless: bool = False


class Use(Frozen, frozen=True):
    """One ability about to resolve, or resolving, for the player `you`."""

    card: Card
    you: int
    ability: Ability
    rules: tuple[str, ...] = ()  # those that give it its moment
    gun: Slot | None = None  # "that gun"
    many: int = 0  # "as many": the HIT or the draw that it answers, or the last amount picked
    x: int = 0
    burst: bool = False
    run: Run | None = None
    attack: int | None = None  # the shot or skill that it acts on, as a place in `State.attacks`
    made_by: int = 0  # the action that made it, if it is a lasting effect
    stage: int = 0  # among simultaneous effects, a lower stage goes first
    trace: Trace = NO_TRACE

    def side(self, enemy: bool) -> int:
        return 1 - self.you if enemy else self.you


class LastingEffect(Frozen, frozen=True):
    """`waiting` is true until the turn that ends it has begun."""

    use: Use
    span: Span
    waiting: bool = False

    @property
    def ends_with(self) -> int | None:
        """The player whose next turn it runs to, if it outlasts this one."""
        if self.span is Span.THROUGH_OWN_TURN:
            return self.use.you
        return 1 - self.use.you if self.span in (Span.NEXT_TURN, Span.THROUGH_ENEMY_TURN) else None

    @property
    def active(self) -> bool:
        return not (self.waiting and self.span is Span.NEXT_TURN)


class Attack(Frozen, frozen=True):
    """A shot, a skill, or HIT from an effect, while it can still be changed. `hit` is its running total.

    After an endless run of coins the true total may be higher (`or_more`) or lower (`or_less`).
    """

    kind: Literal["shot", "skill", "effect"]
    card: Card
    by: int
    victim: int
    hit: int
    base: int = 0
    or_more: bool = False
    or_less: bool = False
    gun: Slot | None = None
    rounds: int = 0
    row: int = 0  # the row of the HIT table, until its extra effect is due
    unanswerable: Use | None = None  # what forbids reactions
    again: bool = False  # its gun has shot before in this turn
    may_shoot: bool = False
    cancelled: bool = False
    replaced: bool = False
    returned: Attack | None = None  # the skill that will send its HIT back
    factor: int = 1
    rules: tuple[str, ...] = ()  # those behind the effect that deals it
    answers: tuple[tuple[Card, Trace], ...] = ()
    trace: Trace = NO_TRACE


class Task(Frozen, frozen=True):
    """One atomic piece of work for the action `action`. It waits for the next action while `holds` says so."""

    run: Callable[..., None]
    args: tuple[object, ...]
    action: int
    trace: Trace
    holds: Callable[..., bool] | None = None


class Player:
    def __init__(self, name: str) -> None:
        self.name = name
        self.gunner: Card | None = None
        self.skill: Card | None = None
        self.skill_used = False
        self.burst: bool | None = None  # whether the skill was used with BURST, if that is known
        self.life = 0
        self.burn = self.shock = 0
        self.used: dict[str, int] = {}  # uses this turn of the cards that have a limit
        self.used_in_game: dict[str, int] = {}
        self.actions_played = 0
        self.double_edge_used = False
        self.had_turn = False
        self.seal_unknown = False  # one gun is sealed, and the file does not say which
        self.spared = False  # the ruling has said that defeat is postponed
        self.lost = False
        self.piles: dict[Zone, Cards] = dict.fromkeys(PILES, ())
        self.guns: tuple[Gun, ...] = ()

    def shift(self, key: str, before: int) -> Shift:
        """The change that has just been made to `life`, as it is reported."""
        return Shift(self.name, key, max(before, 0), max(self.life, 0))

    def cards(self) -> Iterator[Card]:
        """Those of the decks, wherever they lie."""
        return chain(*self.piles.values(), *(zone for gun in self.guns for zone in (gun.loaded, gun.deck)))

    def copy(self) -> Player:
        twin = object.__new__(Player)
        twin.__dict__.update(self.__dict__)
        twin.piles, twin.used, twin.used_in_game = dict(self.piles), dict(self.used), dict(self.used_in_game)
        return twin

    def key(self) -> Hashable:
        values = dict(self.__dict__)
        values["piles"] = tuple(map(_unordered, self.piles.values()))
        values["guns"] = tuple(gun.key() for gun in self.guns)
        values["used"], values["used_in_game"] = frozenset(self.used.items()), frozenset(self.used_in_game.items())
        return tuple(values.values())


def _unordered(cards: Cards) -> Hashable:
    return tuple(sorted(map(_ALIKE, cards)))


class State:
    def __init__(self, players: tuple[Player, ...]) -> None:
        self.players = players
        self.turn = 0
        self.number = 3
        self.phase: Literal["setup", "opening", "start", "main", "down"] = "main"
        self.spares: tuple[Gun, ...] = ()
        self.lasting: tuple[LastingEffect, ...] = ()
        self.agenda: tuple[Task, ...] = ()  # the next task is first
        self.attacks: tuple[Attack, ...] = ()  # the latest is last
        self.triggered: tuple[Use, ...] = ()
        self.resolving: tuple[tuple[int, Card], ...] = ()  # actions and reactions on their way to a discard pile
        self.opened = self.acted = 0  # the actions from the last one that was no reaction, to the latest
        self.passed = False  # no action follows
        self.turn_ends = False  # an effect has ended the turn
        self.winner: str | None = None

    def copy(self) -> State:
        twin = object.__new__(State)
        twin.__dict__.update(self.__dict__)
        twin.players = tuple(map(Player.copy, self.players))
        return twin

    def key(self) -> Hashable:
        return tuple({**self.__dict__, "players": tuple(player.key() for player in self.players)}.values())

    def gun(self, slot: Slot) -> Gun:
        return self.players[slot.player].guns[slot.number]

    def change_gun(self, slot: Slot, **changes: Any) -> None:
        player, at = self.players[slot.player], slot.number
        player.guns = (*player.guns[:at], player.guns[at]._replace(**changes), *player.guns[at + 1 :])

    def change_attack(self, at: int, **changes: Any) -> None:
        self.attacks = (*self.attacks[:at], self.attacks[at]._replace(**changes), *self.attacks[at + 1 :])

    def slots(self, player: int) -> list[Slot]:
        return [Slot(player, number) for number in range(len(self.players[player].guns))]
