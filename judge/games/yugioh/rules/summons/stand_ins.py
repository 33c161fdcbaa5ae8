"""Materials that count as something else for one Summon, or come from where that Summon does not usually reach."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from itertools import product

from judge.frozen import Frozen
from judge.games.yugioh.effects.nodes import Node
from judge.games.yugioh.effects.scope import Hidden, Scope
from judge.games.yugioh.rules.chain.limits import spend
from judge.games.yugioh.rules.continuous.characteristics import frozen
from judge.games.yugioh.rules.continuous.modifiers import applying, basis, cause_of, in_force, unaffected
from judge.games.yugioh.rules.summons.summon_rules import conditions
from judge.games.yugioh.state import Card, Characteristics, Duel, Modifier
from judge.games.yugioh.wording.messages import shown, tell

_ON_MATERIAL = "material_as", "xyz_level", "substitute", "whole_material", "double_material"
_USED_ONCE = "whole_material", "extra_material", "extra_tribute"


class StandIn(Frozen, frozen=True):
    """One way for a card to count: as these records, by leave of this modifier."""

    card: Card
    seen: tuple[Card, ...]
    by: Modifier | None = None

    @property
    def op(self) -> str:
        return self.by.node.op if self.by else ""


def as_monster(duel: Duel, card: Card) -> Card:
    """A Monster Card that is used from a Spell & Trap Zone counts as the monster printed on it."""
    if card.place != "spells":
        return card
    printed = card.definition.printed
    stats = printed.level or None, printed.atk, printed.defense
    look = Characteristics(
        card.definition.counts_as, printed.kinds, frozenset({printed.attribute}), printed.type, *stats
    )
    return card._replace(place="monsters", look=look)


def _is_for(duel: Duel, modifier: Modifier, monster: Card, card: Card | None = None) -> bool:
    return Scope.of_modifier(duel, modifier).knowing(it=(card,) if card else ()).holds(modifier.node.args[0], monster)


def _changed(scope: Scope, card: Card, changes: Iterable[Node]) -> Card:
    look = frozen(scope.duel, card).look
    if look is None:
        raise Hidden(scope.duel, card)
    for change in changes:
        if change.op in ("is_tuner", "is_non_tuner"):
            look = look._replace(kinds=look.kinds | {"tuner"} if change.op == "is_tuner" else look.kinds - {"tuner"})
        elif change.op == "level_becomes":
            look = look._replace(level=scope.measure(change.args[0], card))
        elif change.op == "name_becomes":
            look = look._replace(name=change.args[0])
        elif change.op == "looks_like":
            for model in scope.find(change.args[0], moved=True)[:1]:
                aspects, printed = change.args[1], model.printed
                look = look._replace(
                    name=model.definition.counts_as if "name" in aspects else look.name,
                    type=printed.type if "type" in aspects else look.type,
                    attributes=frozenset({printed.attribute}) if "attribute" in aspects else look.attributes,
                )
    return card._replace(look=look)


def _listed_names(monster: Card, part: str) -> list[str]:
    line = monster.definition.materials
    nodes = line.target.walk(("not",)) if line and line.target and not conditions(monster, "exact_materials") else ()
    words = ("named", "archetype") if part else ("named",)
    return list(dict.fromkeys(name for node in nodes if node.op in words for name in node.args if part in name))


def _changes(duel: Duel, modifier: Modifier, monster: Card, card: Card) -> list[Sequence[Node]]:
    """Each set of changes that the modifier allows the card."""
    op, args = modifier.node.op, modifier.node.args
    if op == "xyz_level":
        return [[Node("level_becomes", args[0])]] if monster.printed.rank else []
    if not _is_for(duel, modifier, monster, card):
        return []
    if op == "substitute":
        tuner = [Node("is_tuner")] if "synchro" in monster.printed.kinds else []
        return [[Node("name_becomes", name), *tuner] for name in _listed_names(monster, "".join(args[1:]))]
    return [args[1:]]


def ways_to_count(duel: Duel, you: int, monster: Card, card: Card) -> list[StandIn]:
    """As itself first."""
    seen = as_monster(duel, card)
    found = [StandIn(card, (seen,))]
    # Xyz Material has no effects of its own (Q&A 24036).
    for modifier in applying(duel, card, *_ON_MATERIAL) if card.place != "material" else ():
        for changes in _changes(duel, modifier, monster, card):
            other = _changed(Scope.of_modifier(duel, modifier), seen, changes)
            twin = [other._replace(uid=-2 - card.uid)] if modifier.node.op == "double_material" else []
            found.append(StandIn(card, (other, *twin), modifier))
    for node in conditions(monster, "accepts"):
        own = Scope(duel, you, monster, why="procedure")
        if own.holds(node.args[1], card):
            found.append(StandIn(card, (_changed(own, seen, node.args[2:]),), Modifier(node, monster, you, 0)))
    return found


def countings(duel: Duel, you: int, monster: Card, cards: Sequence[Card], least: int) -> Iterator[tuple[StandIn, ...]]:
    """Each way for the cards to count together, the plainest first. The material line asks for `least` cards."""
    ways = list(product(*[ways_to_count(duel, you, monster, card) for card in cards]))
    if len(ways) == 1:  # each as itself
        yield ways[0]
        return
    for counting in sorted(ways, key=lambda counting: sum(each.by is not None for each in counting)):
        ops = [each.op for each in counting]
        accepted = Counter(each.by.node for each in counting if each.by and each.op == "accepts")
        if not (
            ("fusion" in monster.printed.kinds and ops.count("substitute") > 1)
            or ("whole_material" in ops and len(cards) > 1)
            or ("double_material" in ops and least < 3)
            or any(count > node.args[0] for node, count in accepted.items())
        ):
            yield counting


def extras(duel: Duel, you: int, monster: Card, op: str) -> tuple[dict[Modifier, list[Card]], Hidden | None]:
    """The further cards that modifiers with this word let a player use, and whether an Unknown one might be such."""
    found, doubt = {}, None
    for modifier in in_force(duel, op):
        if modifier.you == you and _is_for(duel, modifier, monster):
            scope = Scope.of_modifier(duel, modifier).but(peeks=True)
            is_effect = not (modifier.effect and modifier.effect.kind == "restriction")
            cards, hidden = scope.sift(modifier.node.args[1])
            found[modifier] = [card for card in cards if not (is_effect and unaffected(duel, card, scope))]
            doubt = doubt or hidden
    return found, doubt


def leave_for(
    duel: Duel, offers: dict[Modifier, list[Card]], further: Sequence[Card], cards: Sequence[Card]
) -> tuple[StandIn, ...] | None:
    """The modifier under which each of the `further` cards is used, if there are enough. `cards` are all those used."""
    open_ = [
        modifier
        for modifier in offers
        if all(map(Scope.of_modifier(duel, modifier).knowing(picked=tuple(cards)).holds, modifier.node.args[3:]))
    ]
    for leaves in product(*([modifier for modifier in open_ if card in offers[modifier]] for card in further)):
        if all(n <= Scope.of_modifier(duel, s).number(s.node.args[2]) for s, n in Counter(leaves).items()):
            return tuple(StandIn(card, (), by) for card, by in zip(further, leaves, strict=True))
    return None


def use(duel: Duel, stand_ins: Sequence[StandIn]) -> list[int]:
    """Tell what stands in, and spend what allowed it. Gives the steps."""
    steps = []
    for modifier in dict.fromkeys(each.by for each in stand_ins if each.by):
        cards = [shown(each.card) for each in stand_ins if each.by == modifier]
        kind = "counts_otherwise" if modifier.node.op in (*_ON_MATERIAL, "accepts") else "used_from_elsewhere"
        rules = "YGO-10.30", "YGO-9.1" if modifier.node.op == "accepts" else basis(modifier)
        source = shown(modifier.source)
        steps.append(tell(duel, rules, kind, [cause_of(duel, modifier)], cards=cards, source=source, decisive=True))
        if modifier.effect:
            spend(duel, modifier.you, modifier.source, modifier.effect)
        elif modifier.node.op in _USED_ONCE:
            duel.linger(other for other in duel.lingering if other != modifier)
    return steps


def as_used(material: Card, stand_ins: Sequence[StandIn]) -> Card:
    """A material is remembered as the Tuner or non-Tuner that it counted as (Q&A 44)."""
    looks = (each.seen[0].look for each in stand_ins if each.seen and each.by and each.card.uid == material.uid)
    look, was = next(looks, None), material.was
    if look is None or was is None or ("tuner" in look.kinds) == ("tuner" in (was.look or was.printed).kinds):
        return material
    return material._replace(was=was._replace(look=look))
