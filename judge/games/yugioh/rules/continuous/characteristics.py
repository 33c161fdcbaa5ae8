"""A card's current name, kinds and numbers: what is printed, under the modifiers in force."""

from __future__ import annotations

from collections.abc import Iterator
from functools import lru_cache, partial
from operator import attrgetter

from judge.engine.stops import Undetermined
from judge.games.yugioh.cards.printed import Kind, kinds_among
from judge.games.yugioh.effects.model import CardDefinition
from judge.games.yugioh.effects.nodes import Node, kept_node
from judge.games.yugioh.effects.scope import Hidden, Scope
from judge.games.yugioh.rules.continuous.modifiers import any_law, applying, negation
from judge.games.yugioh.state import Card, Characteristics, Duel, Modifier
from judge.games.yugioh.wording.messages import mention
from judge.ruling.phrases import prose, term

# For ATK and for DEF: the words that add to it, that set it, and that set its original value.
STAT_WORDS = {
    "atk": ("gains_atk", "atk_becomes", "original_atk_becomes"),
    "defense": ("gains_def", "def_becomes", "original_def_becomes"),
}
_VALUE_WORDS = {stat: (*words, "unstated") for stat, words in STAT_WORDS.items()}
# Every word that a function of this file asks about.
_LOOK_WORDS = frozenset(
    {
        *(word for words in STAT_WORDS.values() for word in words),
        *("name_becomes", "is_tuner", "attribute_becomes", "also_attribute", "type_becomes"),
        *("gains_level", "level_becomes", "unstated"),
    }
)
_NAMING = frozenset({"name_becomes", "is_tuner"})  # those that it asks about for a Spell or Trap
_EQUIP, _SCALE, _SET_SPELL = kinds_among({"spell", "equip"}), kinds_among({"spell", "pendulum"}), kinds_among({"spell"})
_CONTINUOUS = {f"as_{kind}": kinds_among({kind, "continuous"}) for kind in ("spell", "trap")}


def known(duel: Duel, card: Card) -> Card:
    if not card.definition.known:
        raise Hidden(duel, card)
    return card


def _latest(duel: Duel, card: Card, op: str) -> Modifier | None:
    if op not in duel.cache.concerns or (key := (op, card.uid)) in duel.cache.reading or card.face_down:
        return None
    duel.cache.reading.add(key)
    try:
        found = applying(duel, card, op)
    finally:
        duel.cache.reading.discard(key)
    return found[-1] if found else None


def name_of(duel: Duel, card: Card) -> str:
    if card.look:
        return card.look.name
    changed = _latest(duel, known(duel, card), "name_becomes")
    return changed.node.args[0] if changed else card.definition.counts_as


def kinds_of(duel: Duel, card: Card) -> frozenset[Kind]:
    """Of an Unknown card, only what its place tells."""
    if card.look:
        return card.look.kinds
    kinds = card.printed.kinds
    if card.place == "spells" and "monster" in kinds:
        if as_card := card.marks & _CONTINUOUS.keys():
            return _CONTINUOUS[min(as_card)]
        return _SCALE if "scale" in card.marks else _EQUIP if card.host else _SET_SPELL
    if card.place == "spells" and "equipping" in card.marks:
        return kinds | {"equip"}
    if "gemini" in kinds and is_plain_gemini(card) and not is_negated_gemini(duel, card):
        kinds = kinds - {"effect"} | {"normal"}
    return kinds | {"tuner"} if _latest(duel, card, "is_tuner") else kinds


def is_plain_gemini(card: Card) -> bool:
    """Whether its own text makes it a Normal Monster where it lies."""
    showing = card.place == "gy" or (card.place == "monsters" and not card.face_down)
    words = (node.op for effect in card.definition.own for node in effect.applies)
    return showing and "resummoned" not in card.marks and "normal_until_resummoned" in words


def is_negated_gemini(duel: Duel, card: Card) -> bool:
    """It is an effect that makes it a Normal Monster. What negates only Effect Monsters does not reach it."""
    if card.place != "monsters" or not any_law(duel, "negated") or (key := ("gemini", card.uid)) in duel.cache.reading:
        return False
    duel.cache.reading.add(key)
    try:
        return negation(duel, card) is not None
    finally:
        duel.cache.reading.discard(key)


def require_gemini_state(duel: Duel, card: Card) -> None:
    if "perhaps_resummoned" in card.marks and not is_negated_gemini(duel, card):
        asked = prose("The result depends on whether {card} has been Normal Summoned again.", card=mention(card))
        raise Hidden(duel, card, prose("{asked} Add `gemini_summoned: true` or `false` to it.", asked=asked))


def is_monster(duel: Duel, card: Card) -> bool:
    if card.look or card.place == "spells":
        return "monster" in kinds_of(duel, card)
    return "monster" in (card.guise or card.definition.printed).kinds


def attributes_of(duel: Duel, card: Card) -> frozenset[str]:
    if card.look:
        return card.look.attributes
    if not is_monster(duel, known(duel, card)):
        return frozenset()
    changed, added = _latest(duel, card, "attribute_becomes"), _latest(duel, card, "also_attribute")
    return frozenset([changed.node.args[0] if changed else card.printed.attribute, *(added.node.args if added else ())])


def type_of(duel: Duel, card: Card) -> str:
    if card.look:
        return card.look.type
    if not is_monster(duel, known(duel, card)):
        return ""
    changed = _latest(duel, card, "type_becomes")
    return str(changed.node.args[0]) if changed else card.printed.type


def original_level_of(card: Card) -> int:
    return _stated(card, "original_level_is", card.printed.level)


def rank_of(card: Card) -> int:
    return _stated(card, "original_rank_is", card.printed.rank)


def _stated(card: Card, op: str, printed: int) -> int:
    for node in card.definition.conditions:
        if node.op == op:
            return int(node.args[0])
    return printed


def level_of(duel: Duel, card: Card) -> int | None:
    if card.look:
        return card.look.level
    level, key = original_level_of(known(duel, card)), ("level", card.uid)
    if not level or not is_monster(duel, card):
        return None
    if card.face_down or key in duel.cache.reading or not any_law(duel, "gains_level", "level_becomes"):
        return level
    duel.cache.reading.add(key)
    try:
        for modifier in applying(duel, card, "gains_level", "level_becomes"):
            level = _amount(duel, modifier, card) + (level if modifier.node.op == "gains_level" else 0)
    finally:
        duel.cache.reading.discard(key)
    return max(1, level)


def _amount(duel: Duel, modifier: Modifier, card: Card) -> int:
    return Scope.of_modifier(duel, modifier).number(modifier.node.args[0], card)


def stat_of(duel: Duel, card: Card, stat: str, original: bool = False) -> int | None:
    """`stat` is "atk" or "defense". None where the card has none, and for a "?" off the field."""
    if card.look and not original:
        return card.look.atk if stat == "atk" else card.look.defense
    printed = known(duel, card).printed
    base = printed.atk if stat == "atk" else printed.defense
    # A Monster Card that is equipped still has its printed values, for a text that speaks of them.
    if not (is_monster(duel, card) or (card.host and "monster" in printed.kinds)):
        return None
    if stat == "defense" and "link" in printed.kinds:
        return None
    if card.place != "monsters":
        return base
    key = stat, original, card.uid
    if duel.cache.concerns.isdisjoint(_VALUE_WORDS[stat]) or card.face_down or key in duel.cache.reading:
        return base or 0
    duel.cache.reading.add(key)
    try:
        return _modified(duel, card, stat, base or 0, original)
    finally:
        duel.cache.reading.discard(key)


def _modified(duel: Duel, card: Card, stat: str, base: int, original: bool) -> int:
    gains, becomes, rebases = STAT_WORDS[stat]
    modifiers = applying(duel, card, rebases) if original else applying(duel, card, gains, becomes, rebases)
    unstated = "unstated" in duel.cache.concerns and _is_unstated(duel, card, stat)
    value, activated, continuous, masked = base, 0, 0, 0
    if len(modifiers) > 1 and any(modifier.node.op == becomes for modifier in modifiers):
        modifiers = [each for modifier in modifiers for each in _per_equip(duel, modifier, card)]
    kept_at = None  # a continuous "becomes" applies again over a later change of the original value
    for modifier in _in_order(duel, modifiers, stat):
        op, lasting = modifier.node.op, modifier.effect is not None or modifier.affects is not None
        scales = op == becomes and lasting and _reads_own(modifier, stat)
        so_far = max(0, value + activated + continuous)
        amount = _amount(duel, modifier, _showing(duel, card, stat, so_far) if scales else card)
        if op == gains and lasting:
            continuous += amount
        elif op == gains:
            activated += amount
        elif op == rebases:
            value = amount if kept_at is None else kept_at
            continuous, masked, unstated = continuous + masked, 0, False
        elif lasting and not (scales or is_for_calculation(modifier)):
            kept_at = amount
            value, activated, continuous, masked = amount, 0, continuous + masked, 0
        else:
            value, activated, continuous, masked, unstated = amount, 0, 0, masked + continuous, False
    if unstated:
        key = "atk" if stat == "atk" else "def"
        raise Undetermined(
            prose(
                "{card}'s {stat} depends on how it was Summoned. State its `{key}`.",
                card=mention(card),
                stat=term(key.upper()),
                key=key,
            )
        )
    return max(0, value + activated + continuous)


def _is_unstated(duel: Duel, card: Card, stat: str) -> bool:
    return any(modifier.node.args[0] == stat for modifier in applying(duel, card, "unstated"))


def _in_order(duel: Duel, modifiers: list[Modifier], stat: str) -> list[Modifier]:
    """A continuous doubling or halving is worked out again from a later original value (Q&As 13056, 19234)."""
    if len(modifiers) < 2:
        return modifiers
    _, becomes, rebases = STAT_WORDS[stat]
    ordered = sorted(modifiers, key=partial(_turn_of, duel, becomes))
    for index, modifier in enumerate(ordered):
        if modifier.node.op == becomes and modifier.effect and _reads_own(modifier, stat):
            return ordered[:index] + sorted(ordered[index:], key=lambda later: later.node.op != rebases)
    return ordered


def _per_equip(duel: Duel, modifier: Modifier, card: Card) -> Iterator[Modifier]:
    """A gain from the monsters that its own effect equipped is one for each, begun as it was equipped (Q&A 10336)."""
    amount = modifier.node.args[0]
    if not (modifier.node.op.startswith("gains") and isinstance(amount, Node) and amount.uses("placed_by")):
        yield modifier
        return
    worn = next(node.args[0] for node in amount.walk() if node.op in ("of", "count"))
    scope, before = Scope.of_modifier(duel, modifier), 0
    equips = sorted(scope.find(worn), key=attrgetter("stamp"))
    for index, equip in enumerate(equips, 1):
        total = scope.knowing(them=tuple(equips[:index])).number(_over(amount, worn), card)
        yield modifier._replace(node=Node(modifier.node.op, total - before), stamp=max(modifier.stamp, equip.stamp))
        before = total


def _over(amount: Node, cards: Node) -> Node:
    """The amount, with `them` in place of these cards."""
    if amount == cards:
        return Node("them")
    return Node(amount.op, *(_over(arg, cards) if isinstance(arg, Node) else arg for arg in amount.args))


def _reads_own(modifier: Modifier, stat: str) -> bool:
    """Whether it doubles or halves the value that the card has by then."""
    amount = modifier.node.args[0]
    return isinstance(amount, Node) and amount.op in ("*", "half") and kept_node(stat) in amount.args


def _showing(duel: Duel, card: Card, stat: str, value: int) -> Card:
    return card._replace(look=_look(duel, card)._replace(**{stat: value}))


def _turn_of(duel: Duel, becomes: str, modifier: Modifier) -> tuple[bool, int]:
    """Changes apply in the order in which they began to."""
    began = dict(duel.began).get((modifier.source.ref, modifier.effect.number), 0) if modifier.effect else 0
    return modifier.node.op == becomes and is_for_calculation(modifier), max(modifier.stamp, began)


def is_for_calculation(modifier: Modifier) -> bool:
    """A value that is taken for damage calculation only is the latest change, and so replaces all others."""
    provided = modifier.effect and modifier.effect.provided
    return provided is not None and ("at", ("calculation",)) in ((n.op, n.args) for n in provided.conjuncts())


def shown_stat(duel: Duel, card: Card, stat: str) -> int | None:
    """None also where the file does not say enough."""
    try:
        return stat_of(duel, card, stat)
    except Undetermined:
        return None


def frozen(duel: Duel, card: Card) -> Card:
    """A record of the card as it now looks, which later changes leave alone."""
    if card.look or not card.definition.known:
        return card
    kinds = card.definition.printed.kinds
    disguised = card.guise or "gemini" in kinds or (card.place == "spells" and (card.host or "monster" in kinds))
    words = _LOOK_WORDS if "monster" in kinds else _NAMING
    if disguised or "equipping" in card.marks or (not words.isdisjoint(duel.cache.concerns) and any_law(duel, *words)):
        return card._replace(look=_look(duel, card))
    looks, key = _printed_looks(card.definition), card.place == "monsters"
    if key not in looks:
        looks[key] = _look(duel, card)
    return card._replace(look=looks[key])


@lru_cache(maxsize=1024)
def _printed_looks(definition: CardDefinition) -> dict[bool, Characteristics]:
    """How the card looks while nothing modifies any card, by whether it is in a Monster Zone."""
    return {}


def _look(duel: Duel, card: Card) -> Characteristics:
    stats = shown_stat(duel, card, "atk"), shown_stat(duel, card, "defense")
    kinds, attributes = kinds_of(duel, card), attributes_of(duel, card)
    return Characteristics(name_of(duel, card), kinds, attributes, type_of(duel, card), level_of(duel, card), *stats)


def aspect_of(duel: Duel, card: Card, aspect: str) -> frozenset[str | int]:
    """The card's values in one respect, for comparing it with another."""
    printed = known(duel, card).printed
    if aspect == "attribute":
        return attributes_of(duel, card)
    if aspect == "card_type":
        return card.definition.printed.kinds & {"monster", "spell", "trap"}
    value: str | int | None
    if aspect == "name":
        value = name_of(duel, card)
    elif aspect == "original_name":
        value = card.definition.counts_as
    elif aspect == "type":
        value = type_of(duel, card) or None
    elif aspect in ("original_type", "original_attribute"):
        value = (printed.type if aspect == "original_type" else printed.attribute) or None
    elif aspect == "rank":
        value = rank_of(known(duel, card)) or None
    else:
        value = (
            level_of(duel, card) if aspect == "level" else stat_of(duel, card, "atk" if aspect == "atk" else "defense")
        )
    return frozenset(() if value is None else (value,))


def as_monster_card(duel: Duel, card: Card) -> Card:
    """In a Spell & Trap Zone it is still a "Fiend Monster Card" or a "Fusion Monster Card", by what is printed."""
    printed = card.definition.printed
    if not card.definition.known or "monster" not in printed.kinds or card.face_down:
        return card
    kinds, stats = kinds_of(duel, card) | printed.kinds, (printed.level or None, printed.atk, printed.defense)
    attributes = frozenset([printed.attribute])
    return card._replace(look=Characteristics(name_of(duel, card), kinds, attributes, printed.type, *stats))
