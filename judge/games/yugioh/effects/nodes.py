"""Yu-Gi-Oh!'s vocabulary: the types of its arguments, what a word declares, and what is known of a test."""

from __future__ import annotations

from collections.abc import Callable, Collection
from functools import lru_cache
from typing import Any, ClassVar, Literal, TypeAlias, TypeVar

from judge.effects import nodes
from judge.effects.notation import Context, read
from judge.effects.vocabulary import BareName, Function, Vocabulary
from judge.effects.vocabulary import Word as AnyWord
from judge.games.yugioh.cards.printed import ATTRIBUTES, TYPES

F = TypeVar("F", bound=Function)

# Parameter types that take one of some fixed words.
CHOICES: dict[str, tuple[str, ...]] = {
    "player": ("you", "opponent", "each", "turn_player", "event_player", "controller", "owner"),
    "place": ("hand", "deck", "extra", "gy", "banishment", "field", "summon", "anywhere"),
    "method": ("normal", "tribute", "flip", "special", "ritual", "fusion", "synchro", "xyz", "link", "pendulum"),
    "phase": ("draw", "standby", "main", "main1", "battle", "main2", "end"),
    "timing": (
        *("battle_start", "damage_start", "before_calculation", "calculation", "after_calculation"),
        *("damage_end", "battle_end"),
    ),
    "duration": (
        *("turn", "next_turn", "your_next_turn", "their_turn", "their_next_turn", "coming_turn"),
        *("your_coming_turn", "their_third_turn", "battle_phase", "damage_step", "calculation", "lasting"),
    ),
    "manner": (
        *(
            "in_attack",
            "in_defense",
            "in_face_up_defense",
            "face_down",
            "in_either_defense",
            "in_any_position",
            "in_attack_or_set",
            "to_their_field",
            "to_pointed_zone",
            "to_linked_zone",
        ),
        "ignoring_conditions",
        *("as_ritual", "as_fusion", "as_synchro", "as_xyz", "as_link"),
    ),
    "aspect": (
        "name",
        "original_name",
        "attribute",
        "type",
        "level",
        "rank",
        "card_type",
        "atk",
        "defense",
        "original_type",
        "original_attribute",
    ),
    "deed": ("destroy", "send", "discard", "tribute", "banish", "add", "draw", "summon", "detach", "reveal", "place"),
    "continuous": ("spell", "trap"),
    "attribute": ATTRIBUTES,
    "type": TYPES,
}


# Where the cards of an action's first argument must lie. Empty for an action that has no such argument.
Reach = Literal["", "anywhere", "field", "off_field"]


class Word(AnyWord, frozen=True, kw_only=True):
    """`says` words it for a reader, with `{0}` for an argument and `{rest}` for the repeated ones."""

    flags: frozenset[str] = frozenset()
    events: frozenset[str] = frozenset()  # a test: the kinds of event that it is about
    places: frozenset[str] = frozenset()  # a test: where the cards that pass it lie. An action: where it takes them
    refers: Function | None = None  # a test: gives the very cards that it stands for
    # An action's declarations, which `actions.action_word` requires.
    can: Function | None = None
    moves: str = ""
    materials_to: str = ""
    acts_on: Reach = ""
    deed: str = ""


_ANNOTATIONS = {"Change": "modifier", "SpellOrTrap": "continuous", "MonsterType": "type"}
_ANNOTATIONS |= {
    t.title(): t for t in ("test", "cards", "number", "action", "text", *CHOICES) if t not in _ANNOTATIONS.values()
}
VOCABULARY: Vocabulary[Word] = Vocabulary(
    literals={
        "number": lambda value: type(value) is int,
        "text": lambda value: isinstance(value, str) and type(value) is not BareName,
    },
    product="*",
    annotations=_ANNOTATIONS,
    choices=CHOICES,
    serves={("test", "cards")},  # as all the cards that pass it
    references={"cards": "cards_of", "test": "cards_of", "number": "number_of"},
)
WORDS = VOCABULARY.words


class Node(nodes.Node):
    """What the rules ask of a test by the thousand is worked out as it is made."""

    __slots__ = ("events", "is_general", "passes", "side", "sources")
    vocabulary: ClassVar[Vocabulary[Word]] = VOCABULARY
    word: Word

    def _fill(self, word: AnyWord, args: tuple[object, ...], name: str) -> None:
        super()._fill(word, args, name)
        op = self.op
        # A test with its arguments in place. It takes the scope and the card.
        self.passes: Callable[[Any, Any], object] = _bound(self.run, args) if args and self.type == "test" else self.run
        self.events: frozenset[str] = self.word.events
        if op in ("and", "or"):
            self.events = frozenset().union(*(arg.events for arg in self.args))
        # The references and places in which to look for the cards that pass a test. None stands for the field.
        self.sources: tuple[Node | str | None, ...] = self._sources()
        # Whose cards a test is confined to: 0 for its user's, 1 for the opponent's, None for both.
        self.side: int | None = {"yours": 0, "theirs": 1}.get(op)
        if op == "and":
            self.side = next((arg.side for arg in self.args if arg.side is not None), None)
        # It speaks of no particular card, so it says the same of all copies that lie alike.
        self.is_general: bool = op == "this" or not self.word.refers
        for arg in args:
            if isinstance(arg, Node) and not arg.is_general:
                self.is_general = False

    def _sources(self) -> tuple[Node | str | None, ...]:
        if self.word.refers:
            return (self,)
        if self.op == "or":
            return tuple(dict.fromkeys(source for arg in self.args for source in arg.sources))
        if self.op == "and":
            return tuple(min((arg.sources for arg in self.args), key=_vagueness))
        return tuple(sorted(self.word.places)) or (None,)

    def conjuncts(self) -> tuple[Node, ...]:
        """The tests that must all hold for this one to."""
        return tuple(part for arg in self.args for part in arg.conjuncts()) if self.op == "and" else (self,)


def _bound(run: Function, args: tuple[object, ...]) -> Callable[[Any, Any], object]:
    if len(args) > 1:
        return lambda scope, card: run(scope, card, *args)
    (only,) = args
    return lambda scope, card: run(scope, card, only)


# For a tree that the rules build again and again: it is checked once, and what is worked out about it lasts.
kept_node: Callable[..., Node] = lru_cache(maxsize=1024)(Node)


def _vagueness(sources: tuple[Node | str | None, ...]) -> int:
    return 2 if None in sources and len(sources) == 1 else int(not all(isinstance(s, Node) for s in sources))


# The annotations that give a word's parameters their types.
Test: TypeAlias = Node
Cards: TypeAlias = Node
Number: TypeAlias = Node | int
Action: TypeAlias = Node
Change: TypeAlias = Node  # a modifier
Text: TypeAlias = str
Player: TypeAlias = str
Place: TypeAlias = str
Method: TypeAlias = str
Phase: TypeAlias = str
Timing: TypeAlias = str
Duration: TypeAlias = str
Manner: TypeAlias = str
Aspect: TypeAlias = str
Deed: TypeAlias = str
SpellOrTrap: TypeAlias = str
Attribute: TypeAlias = str
MonsterType: TypeAlias = str

_SUPPLIED = {"test": 2, "number": 2, "cards": 1, "modifier": 0}  # the scope, and the card in question


def word(
    type_: Literal["test", "number", "cards", "modifier"],
    says: str,
    *,
    name: str = "",
    events: str = "",
    places: str = "",
    refers: Function | None = None,
    reads: str = "",
    lends: str = "",
    flags: str = "",
    like: tuple[Function, int] | None = None,
) -> Callable[[F], F]:
    """Enter a function in the vocabulary, under its own name without a trailing underscore.

    A wrapper is `like` the function whose parameters it takes, after so many that it supplies.
    """

    def enter(run: F) -> F:
        declared, supplied = like or (run, _SUPPLIED[type_])
        entry = Word(
            name=name or declared.__name__.rstrip("_"),
            type=type_,
            parameters=VOCABULARY.parameters(declared, supplied),
            says=says,
            run=run,
            result="cards" if type_ == "cards" else "",
            lends=tuple(lends.split()),
            reads=reads,
            flags=frozenset(flags.split()),
            events=frozenset(events.split()),
            places=frozenset(places.split()),
            refers=refers,
        )
        VOCABULARY.enter(entry)
        return run

    return enter


def expression(text: str, wanted: str, names: Collection[str] = ()) -> Node:
    """Raises NotationError unless the text is one expression of the wanted type. `names` are bound around it."""
    node: Node = read(text, wanted, Context(Node, names))
    return node
