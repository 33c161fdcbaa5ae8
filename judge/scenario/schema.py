"""The keys and verbs of one game's scenarios, and the scenario that they are read into."""

from __future__ import annotations

from collections.abc import Callable, Mapping, Sequence

from judge.frozen import Frozen
from judge.locale import gettext
from judge.scenario.lenient.split_names import is_nothing
from judge.scenario.mistakes import Place
from judge.scenario.names import Reading
from judge.scenario.nodes import Node, Pairs, Scalar
from judge.scenario.shapes import Fields, Flag, ListOf, Number, PlayerName, Record, Reference, Schema, Shape, pairs_of
from judge.scenario.spelling import did_you_mean, fold, in_english, label, spellings, word_meant

# The keys that mean the same in every game. A verb lists those that it takes.
PICKS: dict[str, Shape] = {
    "target": ListOf(Reference()),
    "cost": ListOf(Reference(numbers=True)),
    "choose": ListOf(Reference(numbers=True)),
    "optional": Flag(),
    "mode": Number(1, 99),
    "random": ListOf(Reference("true", "false", "heads", "tails", numbers=True)),
}


class Verb(Frozen, frozen=True):
    """`takes` is the shape of the verb's object; None for a verb without one. With `bare` it may be left out."""

    takes: Shape | None
    keys: Mapping[str, Shape] = {}
    bare: bool = False


class Action(Frozen, frozen=True):
    """`fields[verb]` is the verb's object, if it has one."""

    number: int
    verb: str
    by: str | None
    fields: Fields

    @property
    def place(self) -> Place:
        return self.fields.place

    def stating(self, key: str, value: object) -> Action:
        """The same action with this value under the key, or with None, without the key."""
        fields = Fields(self.place, **{k: v for k, v in {**self.fields, key: value}.items() if v is not None})
        fields.places = self.fields.places
        return self._replace(fields=fields)


class Actions(Shape):
    """One action: a verb with its keys. `aliases` covers verbs and keys alike."""

    def __init__(self, verbs: Mapping[str, Verb], aliases: Mapping[str, str] | None = None) -> None:
        self.verbs = verbs
        self.spellings = spellings(verbs, aliases)
        self.records = {}
        for name, verb in verbs.items():
            keys = {name: verb.takes or Flag(), "by": PlayerName(), **verb.keys}
            others = {"player": "by", "who": "by", **(aliases or {})}
            self.records[name] = Record(keys, {alias: key for alias, key in others.items() if key in keys})

    def read(self, node: Node, reading: Reading) -> Action | None:
        if type(node) is Scalar:
            node = Pairs(node.place, ((node, Scalar(node.place, "")),))
        pairs = pairs_of(node, reading)
        brackets = type(node) is Pairs and node.brackets
        verbs = self._verbs_among(pairs)
        if len(verbs) > 1 and brackets:  # a piece of a name, cut off at its comma, may look like a verb
            verbs = self._verbs_among([(key, value) for key, value in pairs if not is_nothing(value)]) or verbs
        if len(verbs) != 1:
            self._no_single_verb(node.place, pairs, verbs, reading)
            return None
        verb = verbs[0]
        if self.verbs[verb].takes is None or self.verbs[verb].bare:
            pairs = tuple([pair for pair in pairs if not self._is_bare(verb, *pair)])
        fields = self.records[verb].read(Pairs(node.place, pairs, brackets), reading)
        if fields is None:
            return None
        if self.verbs[verb].takes is None and verb in fields:
            reading.mistake(
                node.place, gettext("`{verb}` cannot be false.", verb=verb), gettext("Take the action out instead.")
            )
        return Action(0, verb, fields.get("by"), fields)

    def _verbs_among(self, pairs: Sequence[tuple[Scalar, Node]]) -> list[str]:
        """A word that is a verb, but also a key of another verb of the action, is that key."""
        named = [verb for key, _ in pairs if (verb := self.spellings.get(fold(key.text), "")) in self.verbs]
        if not named:
            named = [verb for key, _ in pairs if (verb := word_meant(key.text, self.spellings) or "") in self.verbs]
        if len(named) == 1:
            return named
        return [verb for verb in dict.fromkeys(named) if not any(verb in self.verbs[other].keys for other in named)]

    def _is_bare(self, verb: str, key: Scalar, value: Node) -> bool:
        nothing = type(value) is Scalar and (value.empty or in_english(value.text, ["true"]) in ("true", "yes"))
        return nothing and word_meant(key.text, self.spellings) == verb

    def _no_single_verb(
        self, place: Place, pairs: tuple[tuple[Scalar, Node], ...], verbs: list[str], reading: Reading
    ) -> None:
        if verbs:
            reading.mistake(
                place,
                gettext("this action has several verbs: {verbs}.", verbs=", ".join(verbs)),
                gettext("Give each its own `-` line."),
            )
        else:
            odd = next(
                (key.text for key, _ in pairs if not any(r.key_meant(key.text) for r in self.records.values())), ""
            )
            form = (
                gettext("Write it as `- {{by: PLAYER, VERB: CARD}}`. ")
                if " " in odd or label(odd) in reading.players
                else ""
            )
            fix = did_you_mean(
                odd, self.verbs, gettext("{form}The verbs are {verbs}.", form=form, verbs=", ".join(self.verbs))
            )
            if not odd and any(type(value) is Scalar and ": " in value.text for _, value in pairs):
                fix = gettext("Put a comma before each key.")
            reading.mistake(
                place, gettext("`{odd}` is not a verb.", odd=odd) if odd else gettext("this action has no verb."), fix
            )

    def schema(self) -> Schema:
        bare = [name for name, verb in self.verbs.items() if verb.takes is None or verb.bare]
        records = [each.schema() | {"required": [name]} for name, each in self.records.items()]
        return {"anyOf": [*records, {"enum": bare}]}


class Layout(Frozen, frozen=True):
    """`player` also reads `expect`, so it must know every key that a ruling reports.

    `more` holds the game's own top-level keys. They are read before `players`. `prepare` may change the top-level
    parts before any is read, to bring in what another file holds.
    """

    player: Record
    actions: Actions
    options: Record = Record({})
    turn: Record | None = None
    definition: Record | None = None
    more: Mapping[str, Shape] = {}
    most_players: int = 2
    prepare: Callable[[dict[str, Node], Reading], None] | None = None
    deck_list: Callable[[str, str], Mapping[str, Sequence[str]]] | None = None  # reads one, from its text and file
    zones: tuple[str, ...] = ()  # a player's keys whose cards have come out of that list


class Scenario(Frozen, frozen=True):
    game: str
    file: str
    text: str
    about: Fields
    options: Fields
    turn: Fields
    cards: Fields
    more: Fields
    players: Fields
    actions: tuple[Action, ...]
    expect: Fields | None
    claims: Fields
    taken: Mapping[str, str]
    document: Node  # as it was written
    ids: frozenset[str] = frozenset()  # those that the file gives to cards
    deck_lists: Mapping[str, list[str]] = {}  # each player's cards, those of a Side Deck too
    waived: frozenset[int] = frozenset()  # illegal actions that are let pass, to see what the players did
    settled: Mapping[tuple[object, int], object] = {}  # answers that no line can give, by question and action
