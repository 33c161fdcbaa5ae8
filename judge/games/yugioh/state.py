"""A Duel as data. Every record is immutable, so a copy of the Duel shares them all."""

from __future__ import annotations

from collections.abc import Callable, Hashable, Iterable, Sequence
from typing import Literal, TypeAlias

from msgspec import Struct, field
from msgspec.structs import astuple, replace

from judge.engine.door import Door
from judge.engine.stops import Rules, rule_ids
from judge.frozen import Frozen
from judge.games.yugioh.cards.printed import Kind, PrintedCard
from judge.games.yugioh.effects.model import DOUBTFUL, CardDefinition, Effect, concerns_of
from judge.games.yugioh.effects.nodes import Node
from judge.games.yugioh.terms import DAMAGE_STEP, FIELD, PILES, EventKind, Location, Mark, Phase, Position, Timing
from judge.ruling.phrases import Phrase, Text
from judge.scenario.schema import Action

NOBODY = -1
SAVED_ID = "saved-"

Ref = tuple[int, int]  # a card in one location: its uid and its life
Value: TypeAlias = "tuple[Card, ...] | int | str"  # what a name in an effect stands for
# The keys of a file and of a ruling, and the place that each means.
ZONES: dict[str, Location] = {
    "hand": "hand",
    "deck": "deck",
    "extra": "extra",
    "graveyard": "gy",
    "banished": "banishment",
    "monsters": "monsters",
    "spells": "spells",
    "field": "field_zone",
}


class Characteristics(Frozen, frozen=True, gc=False):
    """The values that a card showed at one moment."""

    name: str
    kinds: frozenset[Kind]
    attributes: frozenset[str]
    type: str
    level: int | None
    atk: int | None
    defense: int | None


class Cause(Frozen, frozen=True, gc=False):
    """`why` holds "effect", "cost", "battle", "procedure" or "rule", and how: "destroyed", "discarded" and so on."""

    why: frozenset[str] = frozenset()
    player: int = NOBODY
    agent: Card | None = None
    banisher: Cause | None = None  # the effect that banished the card in place of its going to the GY


class Summon(Frozen, frozen=True, gc=False):
    """`methods` holds each name of the Summon, such as {"special", "link"}. None where the file does not say."""

    methods: frozenset[str] | None = None
    origin: Location | Literal[""] = ""
    materials: tuple[Card, ...] = ()
    agent: Card | None = None  # the card whose effect or procedure made it
    event: Event | None = None  # what that effect answered
    price: tuple[Card, ...] = ()  # the cards that its own procedure used up


class Card(Frozen, frozen=True, gc=False):
    uid: int
    definition: CardDefinition
    owner: int
    controller: int
    place: Location
    position: Position = ""
    zone: int = 0
    label: str = ""  # its id in the file
    life: int = 0  # counts its moves, since a card that moves is a new card
    stamp: int = 0  # the clock when it arrived or was last turned face-up
    turn: int = -9  # the turn in which it arrived or was Set
    proper: bool = False
    marks: frozenset[Mark] = frozenset()
    attacks: int = 0
    used: tuple[tuple[str, int], ...] = ()  # each use of an effect that is limited for this copy
    counters: tuple[tuple[str, int], ...] = ()
    materials: tuple[int, ...] = ()
    host: Ref | None = None  # the monster that it is equipped or tied to
    gained: tuple[Effect, ...] = ()
    guise: PrintedCard | None = None  # the monster that a Trap has become
    summon: Summon = Summon()
    cause: Cause = Cause()
    was: Card | None = None  # itself just before its last move
    look: Characteristics | None = None  # set on a record of the past

    @property
    def ref(self) -> Ref:
        return self.uid, self.life

    @property
    def printed(self) -> PrintedCard:
        return self.guise or self.definition.printed

    @property
    def face_down(self) -> bool:
        return self.position in ("set", "face-down")

    @property
    def hidden(self) -> bool:
        return self.place in ("hand", "deck") or self.position in ("set", "face-down")

    def marked(self, *marks: Mark) -> Card:
        return self._replace(marks=self.marks.union(marks)) if marks else self

    def unmarked(self, *marks: Mark) -> Card:
        return self._replace(marks=self.marks.difference(marks))


def own_id(card: Card) -> str:
    """Its id, unless that was made up to save a state, and so means nothing to the user."""
    return "" if card.label.startswith(SAVED_ID) else card.label


def _listed_order(card: Card) -> tuple[int, int]:
    return card.stamp if card.was and card.was.place != "deck" else 0, card.uid


class Event(Frozen, frozen=True, gc=False):
    """Something that happened, or that is being checked before it does. Simultaneous events share a `moment`."""

    kind: EventKind
    card: Card | None = None  # as it is afterwards
    cause: Cause = Cause()
    other: Card | None = None  # the attack target, or the monster that a material made
    link: Link | None = None
    victim: int = NOBODY
    amount: int = 0
    detail: str = ""
    negated: bool = False
    moment: int = 0
    stamp: int = 0
    phase: Phase | Literal[""] = ""
    step: int = 0
    action: int = 0


class Link(Frozen, frozen=True, gc=False):
    number: int
    player: int
    effect: Effect
    before: Card  # the card as it lay before the activation
    card: Card  # as it was activated
    source: Card  # after the cost was paid
    speed: int
    opens: bool  # it is the activation of a Spell or Trap Card, not only of an effect
    events: tuple[Event, ...] = ()
    action: int = 0
    listed: bool = True  # its action is its own, not that of what set it off
    bindings: tuple[tuple[str, Value], ...] = ()
    step: int = 0
    negated: Literal["", "activation", "effect"] = ""
    negated_at: int = 0

    @property
    def targets(self) -> tuple[Card, ...]:
        return next((cards for name, cards in self.bindings if name == "target" and isinstance(cards, tuple)), ())


class Modifier(Frozen, frozen=True, gc=False):
    """A modifier in force: from a continuous effect, or left by one that has resolved."""

    node: Node
    source: Card
    you: int
    stamp: int
    affects: Node | None = None
    bound: Ref | None = None  # the one card that it was applied to
    effect: Effect | None = None  # the continuous effect or restriction that it comes from
    until: str = "lasting"
    turns: tuple[int, int] = (0, 0)  # the first and the last turn in which it applies
    bindings: tuple[tuple[str, Value], ...] = ()
    tag: str = ""  # "own": only its own card can get it; "oath:N": sworn with Link N; "rider": it came with a Summon
    step: int = 0
    action: int = 0


class PendingTrigger(Frozen, frozen=True):
    """A trigger that waits for the next chain. `listed` is the `trigger` action that names it."""

    card: Card
    effect: Effect
    events: tuple[Event, ...]
    listed: int = 0
    doubt: Text = ""  # the question on which it depends whether it was met at all


class Arrival(Frozen, frozen=True):
    """A monster on its way to the field."""

    card: Card
    side: int
    zone: int
    position: Position
    summon: Summon
    step: int = 0


class Attack(Frozen, frozen=True):
    attacker: Ref
    target: Ref | None
    action: int
    step: int
    disturbed: bool = False  # a monster joined or left the defending field
    stopped: bool = False
    flipped: bool = False  # the target was face-down when the Damage Step began
    chained: bool = False  # damage calculation has had its one chain


class Refusal(Frozen, frozen=True, gc=False):
    """Why something may not be done. Of several, the highest `rank` is the most telling."""

    rules: Rules
    reason: Phrase
    rank: int = 3
    causes: tuple[int, ...] = ()

    def citing(self, *rules: str) -> Refusal:
        """With these rules too, after its own."""
        return self._replace(rules=(*rule_ids(self.rules), *rules))


class Table(Frozen, frozen=True):
    """What never changes during a scenario."""

    names: tuple[str, ...]
    region: str
    master_rule: int
    actions: tuple[Action, ...]
    definition_of: Callable[[str], CardDefinition]  # by name, also for a card that is not in the Duel
    waived: frozenset[int] = frozenset()  # the illegal actions that are let pass
    supposed: Phrase | None = None  # in a rerun: the question whose default answer is taken to be wrong


class DuelOver(Exception):
    """The Duel has been won or drawn, and the state stops as it is."""


class Gaps(Struct):
    """What the file leaves out, and how it has settled what cards leave open."""

    unlisted_extra: tuple[int, ...] = ()  # the players whose Extra Deck may hold more
    provided: tuple[tuple[int, str], ...] = ()  # the Decks and Extra Decks that hold what an activation needs
    unlisted_materials: tuple[Ref, ...] = ()
    unstated_deck_sizes: tuple[int, ...] = ()  # the players whose Deck has the default size
    unstated_positions: tuple[Ref, ...] = ()  # the lasting cards that are face-up only by default
    unstated_lenders: tuple[tuple[Ref, tuple[str, ...]], ...] = ()  # the materials that may have given effects
    unstated_terms: tuple[tuple[int, str], ...] = ()  # by its stamp, a stated value that lacks this key
    unlisted_zones: bool = False  # some card on the field has no stated zone
    perhaps_set: tuple[tuple[Ref, int], ...] = ()  # each with the action that would activate the card
    guesses: tuple[Phrase, ...] = ()  # the questions on whose default answers play has gone on
    doubtful_picks: tuple[Phrase, ...] = ()  # as guesses, but asked only if an action fails
    repeating: tuple[tuple[int, bool], ...] = ()  # what the file says under `repeats`, by uid


class Caches(Struct):
    """What could be worked out again from the cards and the lingering effects."""

    notable: tuple[int, ...] = ()  # the cards that have, or may gain, effects
    # The words of all modifiers and the events of all triggers that the Duel has had anywhere, and DOUBTFUL if it has
    # had such text. Nothing else can be in force, met or in doubt, so most checks of the rules stop here.
    concerns: frozenset[str] = frozenset()
    copies: dict[str, tuple[int, ...]] = {}  # the listed and created cards, by name and by id; never mutated
    laws: dict[str, list[Modifier]] | None = None  # the modifiers that may be in force, by word
    reading: set[Hashable] = set()  # the values being worked out, to stop one that depends on itself


class Lapse(Frozen, frozen=True):
    """A modifier that hindered, why it no longer applies, and the step that ended it."""

    modifier: Modifier
    why: Phrase
    step: int


class Narration(Struct):
    """What the steps need in order to be told. It decides nothing, so Duels that differ only here are equal."""

    cause: int = 0  # the step that what happens now follows from
    joint: str = ""  # the rule of the conjunction that leads to the next step
    chains: int = 0
    shuffles: tuple[int, ...] = ()  # whose Deck, each time
    touched: dict[int, int] = {}  # the last step that changed each card
    lost: tuple[tuple[Ref, Refusal], ...] = ()  # the triggers that cannot activate, and why
    surveyed: frozenset[Hashable] = frozenset()  # what has been told of the cards on the field
    as_surveyed: list[Card] = []  # the records of which there is nothing more to tell; never mutated
    values: dict[Ref, tuple[int | None, int | None]] = {}  # each ATK and DEF as last told; never mutated
    hindering: dict[Hashable, Modifier] = {}  # the negations, bans and protections last seen; never mutated
    lapses_noted: object = None  # the `Caches.laws` from which `hindering` was taken
    lapses: dict[Hashable, Lapse] = {}  # those that have ended since, and have not been told; never mutated
    stopped: int = 0  # the step that stopped the attack

    def last_on(self, uid: int) -> int:
        """The last step that changed the card, or 0."""
        return self.touched.get(uid, 0)


_NO_CARDS: dict[tuple[int, Location], tuple[int, ...]] = {(player, pile): () for player in (0, 1) for pile in PILES}


class Duel(Struct, eq=False):
    """Its own attributes are the state that the rules know. `gaps`, `cache` and `narration` hold the rest."""

    # The source of what a rule does.
    nobody = Card(NOBODY, CardDefinition(PrintedCard("the rules", frozenset())), 0, 0, "gone")

    table: Table
    door: Door
    gaps: Gaps = field(default_factory=Gaps)
    cache: Caches = field(default_factory=Caches)
    narration: Narration = field(default_factory=Narration)
    cards: list[Card] = []
    piles: dict[tuple[int, Location], tuple[int, ...]] = field(default_factory=_NO_CARDS.copy)
    lp: tuple[int, int] = (8000, 8000)
    winner: str | None = None
    turn: int = 3
    player: int = 0
    phase: Phase = "main1"
    timing: Timing = ""
    heading: tuple[int, Phase, int] | None = None  # the turn and phase being moved to, and by which action
    attack: Attack | None = None
    battle_over: bool = False  # an effect has ended the Battle Phase
    arrivals: tuple[Arrival, ...] = ()  # a Summon that may still be negated
    summoner: int = 0
    chain: tuple[Link, ...] = ()
    clock: int = 0
    moment: int = 0
    latest: int = 0  # the last moment before the window opened
    recent: tuple[Event, ...] = ()  # since triggers were last put on a chain
    window: tuple[Event, ...] | None = None  # what fast effects may now answer; None in an open state
    triggers_next: bool = False  # something has finished, so triggers come next
    history: tuple[Event, ...] = ()  # this turn's
    last_turn: tuple[Event, ...] = ()
    waiting: tuple[PendingTrigger, ...] = ()
    in_hand: tuple[PendingTrigger, ...] = ()  # the hand triggers left out of the chain being built
    due: tuple[tuple[Modifier, tuple[Event, ...]], ...] = ()  # what happens at once, without a chain
    lingering: tuple[Modifier, ...] = ()
    began: tuple[tuple[tuple[Ref, int], int], ...] = ()  # since when each conditional "becomes" has applied
    used: tuple[tuple[Hashable, ...], ...] = ()  # each use of something limited for a player
    shuffled: frozenset[frozenset[int]] = frozenset()  # the runs of cards in the Decks whose order is chance
    turned_up: frozenset[int] = frozenset()  # seen on top of a Deck, so that taking them is no search
    action: int = 0  # the action whose consequences are being played out
    begun: bool = False
    ending: bool = False
    unprompted: tuple[tuple[Hashable, str], ...] = ()  # the positions passed since a player last acted
    stuck: bool = False  # in a loop of mandatory effects

    def copy(self) -> Duel:
        gaps, cache, cards, piles = replace(self.gaps), replace(self.cache), self.cards[:], self.piles.copy()
        narration = replace(self.narration, touched=self.narration.touched.copy())
        return replace(self, gaps=gaps, cache=cache, narration=narration, cards=cards, piles=piles)

    def key(self) -> Hashable:
        _table, _door, gaps, _cache, _narration, cards, piles, *rest = astuple(self)
        return tuple(cards), tuple(piles.values()), astuple(gaps), *rest

    def pile(self, player: int, place: Location) -> list[Card]:
        cards = self.cards
        return [cards[uid] for uid in uids] if (uids := self.piles[player, place]) else []

    def on_field(self, places: Sequence[Location] = FIELD) -> list[Card]:
        """The turn player's cards first."""
        piles, cards, found = self.piles, self.cards, []
        for side in (1, 0) if self.player else (0, 1):
            for place in places:
                for uid in piles[side, place]:
                    found.append(cards[uid])
        return found

    def live(self, ref: Ref | None) -> Card | None:
        """The card, unless it has moved since."""
        return card if ref and ref[0] >= 0 and (card := self.cards[ref[0]]).life == ref[1] else None

    def last_known(self, card: Card) -> Card:
        """The card as it is, or as it was just before it moved."""
        now = self.cards[card.uid] if card.uid >= 0 else card
        if now.life == card.life:
            return now
        return now.was if now.was and now.was.life == card.life else card

    def put(self, card: Card) -> Card:
        """Replace the record of a card that stays where it is."""
        old, self.cards[card.uid] = self.cards[card.uid], card
        if card.definition.governs or card.gained or old.gained or card.materials or old.materials:
            self.cache.laws = None
            if card.gained is not old.gained:
                self.cache.concerns |= concerns_of(card.gained)
        return card

    def relocate(self, card: Card, top: bool = False) -> Card:
        """Replace the record of a card, and move it to the pile that the new record names."""
        old = self.cards[card.uid]
        if old.place == "deck":
            self._take_from_deck(old)
        if old.place in PILES:
            key = old.controller, old.place
            at = (pile := self.piles[key]).index(card.uid)
            self.piles[key] = pile[:at] + pile[at + 1 :]
        elif old.place == "material" and (host := self.live(old.host)):
            self.put(host._replace(materials=tuple(uid for uid in host.materials if uid != card.uid)))
        if card.place in PILES:
            key = card.controller, card.place
            self.piles[key] = (card.uid, *self.piles[key]) if top else (*self.piles[key], card.uid)
        if self.attack and (1 - self.player, "monsters") in (
            (old.controller, old.place),
            (card.controller, card.place),
        ):
            self.attack = self.attack._replace(disturbed=True)
        return self.put(card)

    def create(self, definition: CardDefinition, owner: int, place: Location, **fields: object) -> Card:
        card = Card(len(self.cards), definition, owner, owner, place)._replace(**fields)
        self.cards.append(card)
        copies = self.cache.copies = self.cache.copies.copy()
        for name in {card.label, definition.name}:
            copies[name] = (*copies.get(name, ()), card.uid)
        if place in PILES:
            self.piles[card.controller, place] += (card.uid,)
        if definition.effects or definition.in_extra_deck:
            self.cache.notable += (card.uid,)
            self.cache.laws = None
            self.cache.concerns |= definition.concerns | {DOUBTFUL} if definition.unofficial else definition.concerns
        return card

    def linger(self, modifiers: Iterable[Modifier]) -> None:
        """Replace the lingering effects."""
        modifiers = tuple(modifiers)
        if modifiers or self.lingering:
            self.lingering, self.cache.laws = modifiers, None
            self.cache.concerns |= {modifier.node.op for modifier in modifiers}

    def tick(self) -> int:
        self.clock += 1
        return self.clock

    def later(self) -> None:
        """What happens from now on is not simultaneous with what went before."""
        self.moment += 1

    def change_lp(self, player: int, by: int) -> None:
        now = max(0, self.lp[player] + by)
        self.lp = (now, self.lp[1]) if player == 0 else (self.lp[0], now)

    def sides(self, player: int) -> tuple[str, str]:
        """The names of the player and their opponent."""
        return self.table.names[player], self.table.names[1 - player]

    def waives(self, action: int) -> bool:
        return action in self.table.waived

    def shuffle(self, *players: int) -> None:
        """A shuffled Deck is kept in its listed order. Cards that came to it are last, unless they were put on top."""
        self.narration.shuffles += players
        for player in players:
            cards = self.pile(player, "deck")
            on_top = next((at for at, card in enumerate(cards) if not card.life), 0)
            cards[on_top:] = sorted(cards[on_top:], key=_listed_order)
            self.piles[player, "deck"] = uids = tuple([card.uid for card in cards])
            self._unshuffle(uids)
            self.shuffled |= {frozenset(uids)} if uids else set()
            self.turned_up = self.turned_up.difference(uids)

    def turn_up(self, player: int, depth: int, uids: Sequence[int]) -> None:
        """These cards are found under the top `depth` of the Deck. Chance still orders them among themselves."""
        pile = self.piles[player, "deck"]
        self.piles[player, "deck"] = (*pile[:depth], *uids, *[uid for uid in pile[depth:] if uid not in uids])
        self._unshuffle(uids)
        self.shuffled |= {frozenset(uids)} if len(uids) > 1 else set()
        self.turned_up = self.turned_up.union(uids)

    def _unshuffle(self, uids: Sequence[int]) -> None:
        if self.shuffled:
            self.shuffled = frozenset(filter(None, (run.difference(uids) for run in self.shuffled)))

    def _take_from_deck(self, card: Card) -> None:
        """A card that was not turned up had to be looked for, and so the Deck is shuffled."""
        if card.uid not in self.turned_up:
            self.shuffle(card.controller)
        self._unshuffle([card.uid])
        self.turned_up -= {card.uid}

    def action_of(self, number: int) -> Action | None:
        return self.table.actions[number - 1] if number else None

    @property
    def in_damage_step(self) -> bool:
        return self.timing in DAMAGE_STEP
