"""What one piece of work has at hand: the state, the door, and the means to schedule more work and to tell of it."""

from __future__ import annotations

from collections.abc import Callable, Iterable
from typing import Any, TypeVarTuple

from msgspec import Struct

from judge.engine.door import Door, Option, Statement
from judge.engine.stops import Rules, Undetermined, rule_ids
from judge.frozen import Frozen
from judge.games.hearthstone.cards.definition import Card, kind_of, ungated
from judge.games.hearthstone.cards.pool import Pool
from judge.games.hearthstone.scenario.omissions import Omission
from judge.games.hearthstone.state import MOST_MANA, Deed, Entity, Frame, Row, Scope, State, Trace, blank
from judge.games.hearthstone.terms import DeedKind
from judge.games.hearthstone.wording.phrases import PHRASES, say
from judge.ruling.model import Shift
from judge.ruling.phrases import Mention, Phrase, Text, prose
from judge.scenario.schema import Action

Args = TypeVarTuple("Args")
CIRCLE = prose("Some abilities depend on one another in a circle. Reword one of them with `text:`.")
NAME_IT = prose("Name it with `random`, or with `choose` if it was Discovered.")
_UNKNOWN_IN = {
    "aside": prose("an Unknown card that an effect made"),
    "board": prose("an Unknown card on {player}'s board"),
    "hand": prose("an Unknown card in {player}'s hand"),
    "deck": prose("an Unknown card in {player}'s deck"),
}
_REFLEXIVE = frozenset({"damage", "heal", "gift", "doomed"})  # steps in which a card may act on itself


class Match(Frozen, frozen=True):
    """What does not change during a scenario. `disputed` names the one disputed rule that is read the other way.

    `watched` are the cards whose order of resolution a claim is about. `uids` numbers cards by how they came to be,
    so that a card has the same number on every path. `unsaid` gathers the facts for which a default has stood in, and
    `supposed` is the one that is otherwise in this run, with its value.
    """

    library: Pool
    names: tuple[str, ...]
    actions: tuple[Action, ...]
    uids: dict[tuple[object, ...], int]
    unsaid: dict[Omission, None]
    reported: dict[Entity, dict[str, Any]]  # the values of cards that nothing else bears on
    dominant: int | None = None
    disputed: str = ""
    watched: frozenset[str] = frozenset()
    rehearsing: bool = False
    supposed: tuple[Omission, int] | None = None


def _concerns(entity: Entity) -> frozenset[str]:
    given = (*[mark.ability for mark in entity.marks], *entity.aura)
    return entity.card.concerns | {kind_of(inner) for ability in given for _, inner in ungated(ability)}


def _in_play(state: State) -> list[Entity]:
    return [
        entity
        for p in state.players
        for uid in (p.hero, p.power, *p.board, *p.weapon, *p.secrets, *p.cast)
        if (entity := state.entities[uid]).zone != "dead" and "dormant" not in entity.flags
    ]


class Table(Struct, eq=False):
    match: Match
    state: State
    door: Door
    trace: Trace = Trace()
    later: list[Frame] = []
    cited: tuple[str, ...] = ()
    _changes: tuple[Shift, ...] = ()
    # While a selector is read: what is to be done with its cards, the Unknown cards that might fit, and
    # the cards that its earlier parts have taken.
    purpose: str = ""
    unsure: list[Entity] = []
    picked: frozenset[int] = frozenset()

    # Work

    def then(self, work: Callable[[Table, *Args], None], *args: *Args) -> None:
        """Schedule `work(table, *args)` after what this piece has scheduled so far, and before all older work."""
        self.later.append((work, args, self.trace._replace(cited=self.cited) if self.cited else self.trace))

    def run_next(self) -> None:
        work, args, trace = self.state.agenda.pop()
        self.trace, self.cited = trace._replace(cited=()) if trace.cited else trace, trace.cited
        try:
            work(self, *args)
        except RecursionError:
            raise Undetermined(CIRCLE) from None
        if self.later:
            self.flush()

    def flush(self) -> None:
        self.state.agenda += reversed(self.later)

    def under(self, step: int) -> None:
        """What follows is caused by that step, and is shown inside it."""
        self.trace = Trace(step, self.trace.depth + 1, self.trace.section)

    # Entities

    def get(self, uid: int) -> Entity:
        return self.state.entities.get(uid) or blank(uid)

    def put(self, entity: Entity) -> Entity:
        state = self.state
        old, state.entities[entity.uid], state.in_play = state.entities.get(entity.uid), entity, None
        if not (old and old.card is entity.card and old.marks is entity.marks and old.aura is entity.aura):
            state.concerns |= _concerns(entity) if entity.marks or entity.aura else entity.card.concerns
        return entity

    def create(self, card: Card, side: int) -> Entity:
        state, uids = self.state, self.match.uids
        origin = (state.action, state.scopes[-1].source if state.scopes else 0, card, side)
        nth = 0
        while (uid := uids.setdefault((*origin, nth), len(uids) + 1)) in state.entities:
            nth += 1
        return self.put(Entity(uid, card, side, "aside", flags=frozenset({"created"})))

    def next_age(self) -> int:
        self.state.clock += 1
        return self.state.batch or self.state.clock

    def hero(self, side: int) -> Entity:
        return self.state.entities[self.state.players[side].hero]

    def power(self, side: int) -> Entity:
        return self.state.entities[self.state.players[side].power]

    def zone(self, side: int, zone: Row) -> list[Entity]:
        uids, stored = getattr(self.state.players[side], zone), self.state.entities.get
        return [entity for uid in uids if (entity := stored(uid) or blank(uid)).zone == zone] if uids else []

    def weapon(self, side: int) -> Entity | None:
        return next(reversed(self.zone(side, "weapon")), None) if self.state.players[side].weapon else None

    def minions(self, side: int) -> list[Entity]:
        return [e for e in self.zone(side, "board") if e.card.kind == "minion" and "dormant" not in e.flags]

    def characters(self) -> list[Entity]:
        return [e for side in (0, 1) for e in (self.hero(side), *self.minions(side)) if e.zone != "dead"]

    def in_play(self) -> tuple[Entity, ...]:
        """Every card whose abilities are at work."""
        if self.state.in_play is None:
            self.state.in_play = tuple(_in_play(self.state))
        return self.state.in_play

    def in_play_for(self, kind: str) -> tuple[Entity, ...]:
        """The same, for a search that only abilities of this kind can answer."""
        return self.in_play() if kind in self.state.concerns else ()

    # Players

    def change(self, side: int, **values: Any) -> None:
        self.state.players[side], self.state.in_play = self.state.players[side]._replace(**values), None

    def record(self, side: int, kind: DeedKind, card: Card | None = None, amount: int = 1) -> None:
        """Only the order of plays and deaths is ever asked about. The rest is kept sorted, so that paths merge."""
        history, deed = self.state.players[side].history, Deed(kind, self.state.turn, card, amount)
        at = len(history)
        while at and not {kind, history[at - 1].kind} & {"played", "died"} and history[at - 1].rank > deed.rank:
            at -= 1
        self.change(side, history=(*history[:at], deed, *history[at:]))

    def perk(self, side: int, name: str) -> int:
        """The sum of a player's perks of one name, as of the last aura update."""
        perks = self.state.players[side].perks
        return sum(amount for perk, amount in perks if perk == name) if perks else 0

    def mana_limit(self, side: int) -> int:
        return max(
            self.state.players[side].mana_limit, MOST_MANA + more if (more := self.perk(side, "mana_cap")) else 0
        )

    def name(self, side: int) -> str:
        return self.match.names[side]

    # The resolving ability

    @property
    def scope(self) -> Scope:
        return self.state.scopes[-1]

    def remember(self, **values: Any) -> None:
        self.state.scopes = (*self.state.scopes[:-1], self.scope._replace(**values))

    # The file's answers

    def given(self, key: str) -> Statement:
        return Statement.of(self.match.actions[self.state.action - 1] if self.state.action else None, key)

    def meet(self, key: str, *facts: str) -> None:
        if self.state.action and key in self.match.actions[self.state.action - 1].fields:
            self.state.met |= {(self.state.action, key, fact) for fact in facts}

    def sure_of(self, entities: Iterable[Entity]) -> None:
        """Chance has one possible result. That takes no entry under `random`, but the file may list it."""
        self.meet("random", *(f"sure {name}" for entity in entities for name in self.names_of(entity)))

    def suppose(self, fact: Omission) -> int:
        """0 for the default, or the value that this run tries in its place."""
        self.door.assume(fact.rules, fact.default)
        self.door.consult(fact.key)
        self.match.unsaid[fact] = None
        return self.match.supposed[1] if self.match.supposed and self.match.supposed[0] == fact else 0

    def names_of(self, entity: Entity) -> tuple[str, ...]:
        if self.is_hero(entity):
            return (self.name(entity.side),)
        card = entity.card
        return (entity.label, card.printed.id, card.name) if entity.label else (card.name, card.printed.id, card.name)

    def option(self, entity: Entity, merge: bool = True) -> Option[Entity]:
        """With `merge`, copies that differ only in their place and age are one option."""
        alike = entity._replace(uid=0, age=0) if merge else None
        if alike and entity.zone == "hand" and not entity.card.has_a_past:
            alike = alike._replace(since=0, flags=frozenset())
        row = getattr(self.state.players[entity.side], entity.zone) if entity.zone in ("board", "hand") else ()
        position = row.index(entity.uid) + 1 if entity.uid in row else 0
        return Option(entity, self.label(entity), self.names_of(entity), alike, 1, position)

    def by_chance(self, question: Text, entities: list[Entity]) -> Entity:
        """Copies on the board stand in different places, so they are told apart unless the file names them."""
        given = self.given("random")
        self.meet("random", "asked")
        self.sure_of(entities if len(entities) == 1 else ())
        named = self.door.unused(given)[:1] if given.words else []
        options = [
            self.option(e, e.zone != "board" or any(word in self.names_of(e) for word in named)) for e in entities
        ]
        if len(options) > 1 and len({option.alike for option in options}) == 1 and options[0].alike:
            self.door.take(options, given)  # the door sees one result here, but the file may list it
        if not named and len({option.names for option in options}) < len(options):
            alike = [self.option(entity).alike for entity in entities]
            options = [o._replace(shadowed=True) if alike[n] in alike[:n] else o for n, o in enumerate(options)]
        return self.door.chance(question, options, given)

    def undetermined(self, entity: Entity) -> Undetermined:
        card = _UNKNOWN_IN.get(entity.zone, prose("an Unknown card of {player}")).filled(player=self.name(entity.side))
        fix = (
            prose("List the deck, and give its `deck_size`.")
            if entity.zone == "deck"
            else prose("Name it in the file.")
        )
        fix = NAME_IT if "created" in entity.flags else fix
        return Undetermined(prose("The ruling depends on what {card} is. {fix}", card=card, fix=fix))

    # Words

    def is_hero(self, entity: Entity) -> bool:
        return entity.uid == self.state.players[entity.side].hero

    def label(self, entity: Entity) -> Phrase:
        """A card among the answers to a question."""
        if self.is_hero(entity):
            return say("hero", player=self.name(entity.side), card=self.mention(entity))
        owned = say("owned", player=self.name(entity.side), card=self.mention(entity))
        return prose("{card} ({id})", card=owned, id=entity.label) if entity.label else owned

    def about(self, s: Scope, question: Phrase) -> Phrase:
        """A question about the resolving ability, with its `card` and its `player`."""
        return question.filled(card=Mention(self.get(s.source).card.name), player=self.name(s.side))

    def mention(self, entity: Entity) -> Mention:
        if entity.uid == self.state.players[entity.side].hero:
            return Mention(f"{self.name(entity.side)}'s hero", entity.uid, False)
        return Mention(entity.card.name, entity.uid, entity.is_hidden)

    def say(self, kind: str, /, **values: object) -> Phrase:
        source, card = values.get("source"), values.get("card")
        if kind in _REFLEXIVE and isinstance(source, Entity) and isinstance(card, Entity) and source.uid == card.uid:
            values["card"] = say("itself")
        for key, value in values.items():
            if type(value) is Entity or type(value) is list:
                values[key] = self._worded(value, "player" in values)
        return Phrase(kind, values, PHRASES[kind])

    def _worded(self, value: object, owner_named: bool) -> object:
        if not isinstance(value, Entity):
            return [self._worded(item, owner_named) for item in value] if isinstance(value, list) else value
        if self.is_hero(value):
            return self.label(value)
        if value.zone == "board" and not owner_named:
            for uid in self.state.players[1 - value.side].board:
                if self.state.entities[uid].card.name == value.card.name:
                    return say("owned", player=self.name(value.side), card=self.mention(value))
        return self.mention(value)

    def cite(self, *rules: str) -> None:
        """The next step rests on these rules too."""
        self.cited += rules

    def shift(self, entity: Entity, key: str, before: object, after: object) -> None:
        """The next step makes this change to a card, or for a hero to its player."""
        if before != after:
            card = None if self.is_hero(entity) else self.mention(entity)
            self._changes += (Shift(self.name(entity.side), key, before, after, card),)

    def log(self, rules: Rules, phrase: Phrase, causes: Iterable[int] = (), **flags: Any) -> int:
        ids, self.cited = (*rule_ids(rules), *self.cited), ()
        self.door.section = self.trace.section
        if self._changes:
            flags["changes"], self._changes = self._changes, ()
        return self.door.step(ids, phrase, causes or self.trace.cause, depth=self.trace.depth, **flags)

    def tell(self, rules: Rules, kind: str, /, **values: object) -> int:
        return self.log(rules, self.say(kind, **values))

    def miss(self, rules: Rules, kind: str, /, **values: object) -> int:
        """Something did not happen."""
        return self.log(rules, self.say(kind, **values), missed=True)
