"""A card's current Attack, Health and keywords."""

from __future__ import annotations

from contextlib import suppress

from judge.engine.door import Opened
from judge.engine.stops import Undetermined
from judge.games.hearthstone.effects.nodes import Node
from judge.games.hearthstone.rules.evaluation import abilities, amount, holds, scope_of
from judge.games.hearthstone.rules.table import Table
from judge.games.hearthstone.state import HERO_HEALTH, Entity, Mark, Veil

# What a hero gets from its weapon.
_WIELDED = frozenset(
    {"windfury", "mega_windfury", "poisonous", "lifesteal", "cleave", "cant_attack_heroes", "immune_attacking"}
    | {"forgetful", "tireless", "ignores_taunt", "shared_lifesteal"}
)


def attack(t: Table, entity: Entity) -> int:
    """Enchantments oldest first, then auras (HS-4d), and last the card's own text (HS-D12)."""
    if entity.card.unknown:
        raise t.undetermined(entity)
    value = 0 if entity.card.kind == "hero" else entity.card.printed.attack
    for ability in (*(mark.ability for mark in entity.marks), *entity.aura) if entity.marks or entity.aura else ():
        value = _changed_attack(t, entity, value, ability)
    if "silenced" not in entity.flags:
        for kind in ("stats", "set_attack"):
            for gate, ability in entity.card.by_kind.get(kind, ()):
                if holds(t, scope_of(entity), gate):
                    value = _changed_attack(t, entity, value, ability)
    if entity.zone == "hero" and entity.side == t.state.current and (weapon := t.weapon(entity.side)):
        value += attack(t, weapon)
    return max(value, 0)


def sets_own_attack(entity: Entity) -> bool:
    return "set_attack" in entity.card.by_kind and "silenced" not in entity.flags


def _changed_attack(t: Table, entity: Entity, value: int, ability: Node) -> int:
    if ability.op == "stats":
        return value + amount(t, scope_of(entity), ability.args[0])
    return amount(t, scope_of(entity), ability.args[0]) if ability.op == "set_attack" else value


def max_health(t: Table, entity: Entity) -> int:
    if entity.card.unknown:
        raise t.undetermined(entity)
    value = HERO_HEALTH if entity.card.kind == "hero" else entity.card.printed.health
    for mark in entity.marks:
        if mark.ability.op == "stats":
            value += mark.ability.args[1]
        elif mark.ability.op == "set_health":
            value = mark.ability.args[0]
    value += entity.aura_health
    return value if value > 0 else 0


def health(t: Table, entity: Entity) -> int:
    return max_health(t, entity) - entity.damage


def mortally_wounded(t: Table, entity: Entity) -> bool:
    if entity.card.kind in ("spell", "power") or entity.card.unknown:
        return False
    most, damage = max_health(t, entity), entity.damage
    return not (isinstance(damage, Veil) and most >= damage.most) and most <= damage


def dying(t: Table, entity: Entity) -> bool:
    return "destroyed" in entity.flags or entity.zone in ("dead", "gone") or mortally_wounded(t, entity)


def keywords(t: Table, entity: Entity) -> set[str]:
    found = abilities(t, entity, "keyword")
    words = {ability.args[0] for ability in found} if found else set()
    if entity.zone == "hero" and entity.side == t.state.current and (weapon := t.weapon(entity.side)):
        words |= keywords(t, weapon) & _WIELDED
    return words.difference(entity.lost) if words else words


def has(t: Table, entity: Entity, keyword: str) -> bool:
    return keyword in keywords(t, entity)


def reshape(t: Table, old: Entity, new: Entity) -> Entity:
    """Store a change that may move maximum Health. A fall takes from the damage first (HS-K22)."""
    if new.damage and not new.card.unknown and (fall := max_health(t, old) - max_health(t, new)) > 0:
        new = new._replace(damage=max(new.damage - fall, 0))
    return t.put(new)


def note_change(t: Table, old: Entity, new: Entity) -> None:
    """The next step is the one that changes this character's Attack and Health."""
    if new.zone in ("board", "hero") and not new.card.unknown and not t.door.findings.silent:
        with suppress(Undetermined, Opened):  # a stat that rests on something unknown is not worth a question
            t.shift(new, "health", health(t, old), health(t, new))
            t.shift(new, "attack", attack(t, old), attack(t, new))


def enchant(t: Table, entity: Entity, mark: Mark) -> Entity:
    changed = entity._replace(marks=(*entity.marks, mark))
    if mark.ability.op == "keyword":
        changed = changed._replace(lost=changed.lost - {mark.ability.args[0]})
    elif mark.ability.op == "set_health":
        changed = changed._replace(damage=0)
    return reshape(t, entity, changed)


def lose(t: Table, entity: Entity, keyword: str) -> Entity:
    marks = tuple(m for m in entity.marks if m.ability.op != "keyword" or m.ability.args[0] != keyword)
    lasting = entity.card.has(keyword) or entity.aura or "whilst" in (a.op for a in entity.card.abilities)
    return t.put(entity._replace(marks=marks, lost=entity.lost | {keyword} if lasting else entity.lost))


def spell_damage(t: Table, side: int, school: str = "") -> int:
    """Summed as it is needed, not at aura updates (HS-K11)."""
    total = 0
    for entity in t.in_play_for("spell_damage"):
        for ability in abilities(t, entity, "spell_damage"):
            bonus, only, whose = ability.args
            if only in (None, school) and side in sides(entity.side, whose):
                total += amount(t, scope_of(entity), bonus)
    return total


def sides(side: int, whose: str) -> tuple[int, ...]:
    return (side,) if whose == "you" else (1 - side,) if whose == "opponent" else (side, 1 - side)
