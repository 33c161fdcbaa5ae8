"""A card as the engine runs it: what is printed on it, and its effects."""

from __future__ import annotations

from collections.abc import Collection, Hashable, Iterable, Iterator, Sequence
from functools import lru_cache
from typing import Literal, get_args

from judge.frozen import Frozen
from judge.games.yugioh.cards.archetypes import Archetypes
from judge.games.yugioh.cards.printed import EXTRA_DECK_KINDS, PrintedCard
from judge.games.yugioh.effects.nodes import Node
from judge.games.yugioh.effects.topics import Subject

# "activation" is the activation of a Spell or Trap Card. A "restriction" is not an effect, so nothing negates it.
EffectKind = Literal[
    "activation", "ignition", "quick", "trigger", "continuous", "restriction", "procedure", "materials"
]  # fmt: skip
KINDS: tuple[EffectKind, ...] = get_args(EffectKind)
ACTIVATED = KINDS[:4]
# Where an effect works. "field" is face-up in the card's usual zone; "pendulum" and "equipped" are a monster's
# two ways of lying in a Spell & Trap Zone.
ActiveZone = Literal["field", "hand", "gy", "banishment", "deck", "extra", "pendulum", "equipped", "set", "anywhere"]
ACTIVE_ZONES: tuple[ActiveZone, ...] = get_args(ActiveZone)
LIMITS = {
    "turn": "once per turn, for each copy",
    "twice": "twice per turn, for each copy",
    "thrice": "three times per turn, for each copy",
    "chain": "once per chain",
    "chain-shared": "one of its effects per chain, for the card's name",
    "battle": "once per battle",
    "face-up": "once while it is face-up on the field",
    "name": "one use per turn for the card's name",
    "name-twice": "two uses per turn for the card's name",
    "name-thrice": "three uses per turn for the card's name",
    "name-shared": "one use per turn for the card's name, shared with its other effects",
    "name-bullet": "one use per turn of each bullet, for the card's name",
    "name-activation": "one activation per turn for the card's name",
    "name-activation-twice": "two activations per turn for the card's name",
    "duel": "one use per Duel for the card's name",
}
LASTING_KINDS = frozenset({"continuous", "field", "equip", "pendulum"})
ON_FIELD = frozenset[ActiveZone]({"field"})
ANYWHERE = frozenset[ActiveZone]({"anywhere"})
DOUBTFUL = "doubtful text"  # unread, or a fan translation


class Effect(Frozen, frozen=True):
    """One effect. With `unread`, the engine knows at most its kind, posts, event and subject."""

    kind: EffectKind
    active_zones: frozenset[ActiveZone] = ON_FIELD
    event: Node | None = None  # what it answers
    can_miss: bool = False  # worded with "when": the event must be the last thing to have happened
    mandatory: bool = False
    provided: Node | None = None  # a condition, checked at activation or for as long as it applies
    cost: Node | None = None
    target: Node | None = None
    do: Node | None = None
    modes: tuple[Effect, ...] = ()  # the bullets, of which one is activated; each has its own cost, target and `do`
    applies: tuple[Node, ...] = ()  # the modifiers of a continuous effect or a restriction
    limits: tuple[str, ...] = ()
    oath: Node | None = None  # the events barred for the whole turn in which it is used
    bars: Node | None = None  # the activations barred in response to it
    quick_if: Node | None = None  # when an Ignition Effect is a Quick Effect
    inherited: Node | None = None  # it is an effect of a monster that passes this test and used the card as material
    lent: Node | None = None  # it is an effect of an Xyz Monster that passes this test and holds the card
    granted: Node | None = None  # it is an effect of each monster that passes this test, while the card is face-up
    lender: tuple[int, int] | None = None  # once it is lent: the material's uid, and the effect's number there
    counted_as: tuple[str, int] | None = None  # a granted effect shares the limits of this card's own effect
    text: str = ""  # the printed words, where they are at hand
    unread: bool = False
    reason: Hashable = ""  # why it is unread, once made a string; any detail follows a colon
    subject: Subject | None = None  # what an unread one is about, if anything is known of that
    number: int = 0  # among the card's activated effects, from 1; among the others, from -1 down

    def with_mode(self, mode: Effect) -> Effect:
        cost = Node("also", self.cost, mode.cost) if self.cost and mode.cost else self.cost or mode.cost
        text, target = mode.text or self.text, mode.target or self.target
        timed = self._replace(event=mode.event, can_miss=mode.can_miss) if mode.event else self
        return timed._replace(cost=cost, target=target, do=mode.do, text=text, unread=mode.unread, modes=())

    def actions(self) -> Sequence[Node]:
        """All that it might do at resolution, in any mode."""
        if self.modes:
            return [effect.do for effect in (self, *self.modes) if effect.do]
        return (self.do,) if self.do else ()


@lru_cache(maxsize=1024)
def spread(node: Node, affects: Node | None = None) -> tuple[tuple[Node, Node | None], ...]:
    """A modifier as single ones, each with the test for the cards that it affects."""
    if node.op == "each":
        return tuple(single for inner in node.args[1:] for single in spread(inner, node.args[0]))
    return ((node, affects),)


def concerns_of(effects: Iterable[Effect]) -> frozenset[str]:
    """What a Duel with these effects must look out for: see `Caches.concerns`."""
    found: set[str] = set()
    for effect in effects:
        for modifier in effect.applies:
            found.update(node.op for node, _ in spread(modifier))
        if effect.kind == "trigger" and effect.event:
            found |= effect.event.events
        if effect.unread:
            found.add(DOUBTFUL)
    return frozenset(found)


class CardDefinition:
    """Shared by all copies of a card, and compared by identity. `origin` says where its effects come from.

    With `waived`, its unread effects play no part. The others keep their numbers.
    """

    def __init__(
        self,
        printed: PrintedCard,
        effects: tuple[Effect, ...] = (),
        origin: str = "",
        known: bool = True,
        waived: bool = False,
    ) -> None:
        self.printed, self.name, self.origin, self.known = printed, printed.name, origin, known
        self.archetypes = Archetypes()
        self.counts_as = printed.name
        self.waived = waived
        self.effects = tuple(effect for effect in _numbered(effects) if not (waived and _wholly_unread(effect)))
        own = tuple(effect for effect in self.effects if not (effect.inherited or effect.lent or effect.granted))
        self.own = own
        self.grants = tuple(_as_granted(printed.name, effect, own) for effect in self.effects if effect.granted)
        self.materials = next((effect for effect in own if effect.kind == "materials"), None)
        self.opening = next((effect for effect in own if effect.kind == "activation"), BARE_ACTIVATION)
        if "equip" in printed.kinds and not (self.opening.do or self.opening.modes or self.opening.unread):
            self.opening = _equipping(self.opening, own)
        self.reworded = False  # the imported text is not that from which its definition was made
        self.unofficial = False  # its text is a fan translation
        self.unread = tuple(effect for effect in self.effects if effect.unread)
        self.governs = any(effect.applies for effect in self.effects)  # it can put modifiers in force
        self.concerns = concerns_of(self.effects)
        self.awaits = frozenset().union(*(e.event.events for e in own if e.kind == "trigger" and e.event))
        self.conditions = tuple(node for effect in own if effect.kind == "restriction" for node in _on_itself(effect))
        self.must_answer = any(effect.mandatory and effect.kind == "quick" for effect in own)
        self.in_extra_deck = bool(printed.kinds & EXTRA_DECK_KINDS)

    def __repr__(self) -> str:
        return self.name


BARE_ACTIVATION = Effect("activation")


def _on_itself(effect: Effect) -> Iterator[Node]:
    """Its modifiers. A card's own condition means the same within `each(this, ...)`."""
    for node in effect.applies:
        yield from node.args[1:] if node.op == "each" and node.args[0].op == "this" else (node,)


def _as_granted(name: str, effect: Effect, own: tuple[Effect, ...]) -> Effect:
    number = next((other.number for other in own if other.do == effect.do), effect.number)
    return effect._replace(number=effect.number + 200, counted_as=(name, number), active_zones=ON_FIELD)


def _wholly_unread(effect: Effect) -> bool:
    return effect.unread or (bool(effect.modes) and all(mode.unread for mode in effect.modes))


def _equipping(opening: Effect, effects: tuple[Effect, ...]) -> Effect:
    """An Equip Spell that says nothing else targets a face-up monster and is equipped to it."""
    limits = [node.args[0] for effect in effects for node in effect.applies if node.op == "equips_only"]
    target = Node("pick", 1, Node("and", Node("face_up"), Node("monster"), Node("field"), *limits))
    return opening._replace(target=target, do=Node("equip", Node("this"), Node("target")))


def _numbered(effects: tuple[Effect, ...]) -> tuple[Effect, ...]:
    """An activation that only turns a lasting card face-up is number 0."""
    numbered, activated, others = [], 0, 0
    for effect in effects:
        if effect.kind not in ACTIVATED:
            others -= 1
            effect = effect._replace(number=others)
        elif effect.kind != "activation" or effect.do or effect.modes or effect.unread:
            activated += 1
            effect = effect._replace(number=activated)
        numbered.append(effect)
    return tuple(numbered)


def zones_among(words: Collection[str]) -> frozenset[ActiveZone]:
    return frozenset(zone for zone in ACTIVE_ZONES if zone in words)


def usual_zones(kind: EffectKind, event: Node | None) -> frozenset[ActiveZone]:
    """Where an effect works unless it says otherwise. A trigger on its own card's move follows the card."""
    follows = event is not None and event.events <= {"move", "material"} and about_itself(event)
    return ANYWHERE if kind == "restriction" or (kind == "trigger" and follows) else ON_FIELD


def about_itself(event: Node) -> bool:
    if event.op == "or":
        return all(map(about_itself, event.args))
    return event.op == "this" or (event.op == "and" and any(map(about_itself, event.args)))
