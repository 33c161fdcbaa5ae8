"""How often a monster may attack, and whom its further attacks must be on."""

from __future__ import annotations

from judge.engine.stops import Undetermined
from judge.games.yugioh.effects.scope import Scope
from judge.games.yugioh.rules.continuous.modifiers import applying
from judge.games.yugioh.state import Card, Duel, Event, Modifier, Refusal
from judge.games.yugioh.wording.messages import NEVER, refuse, shown
from judge.ruling.phrases import prose

_ON_MONSTERS = ("attacks_on_monsters", "attacks_each_monster")


def _made(duel: Duel, attacker: Card) -> int:
    """Its attacks before the one in question, which during a replay has been declared already."""
    return attacker.attacks - (duel.attack is not None and duel.attack.attacker == attacker.ref)


def _most(duel: Duel, modifier: Modifier, attacker: Card) -> int:
    return Scope.of_modifier(duel, modifier).number(modifier.node.args[0], attacker)


def _is_free(duel: Duel, attacker: Card) -> bool:
    """Whether it has an attack left that may be on anything."""
    made = _made(duel, attacker)
    if not made or any(made < _most(duel, s, attacker) for s in applying(duel, attacker, "attacks_per_turn")):
        return True
    if not any(made + 1 == modifier.node.args[0] for modifier in applying(duel, attacker, "attacks_in_a_row")):
        return False
    attacks = [event.card for event in duel.history if event.kind == "attack" and event.card]
    return bool(attacks) and attacks[-1].ref == attacker.ref


def _earlier_targets(duel: Duel, attacker: Card) -> list[Card | None]:
    attacks = _declarations(duel, attacker)[: _made(duel, attacker)]
    if "replayed" in attacker.marks or len(attacks) < _made(duel, attacker) or any(e.moment < 0 for e in attacks):
        raise Undetermined(
            prose(
                "The result depends on what {card} has attacked this turn. List those attacks under `actions`, each "
                "with the target that it had in the end.",
                card=shown(attacker),
            )
        )
    ended = next((e.moment for e in _declarations(duel, attacker)[len(attacks) :]), duel.moment + 1)
    met = (e.card for e in duel.history if _is_aimed_by(e, attacker) and e.moment < ended)
    return [*(event.other for event in attacks), *met]  # a changed target counts too (Q&A 10214)


def _declarations(duel: Duel, attacker: Card) -> list[Event]:
    return [e for e in duel.history if e.kind == "attack" and e.card and e.card.ref == attacker.ref]


def _is_aimed_by(event: Event, attacker: Card) -> bool:
    return event.kind == "attacked" and event.other is not None and event.other.ref == attacker.ref


def _only_went_direct(duel: Duel, attacker: Card) -> bool:
    """A direct attack that was declared counts, even if it was given up at a replay (Q&A 14804)."""
    declared = [e for e in _declarations(duel, attacker)[: _made(duel, attacker)] if e.moment >= 0]
    return bool(declared) and not any(_is_aimed_by(event, attacker) for event in duel.history)


def _has_one_on_monsters(duel: Duel, attacker: Card) -> bool:
    modifiers = applying(duel, attacker, *_ON_MONSTERS)
    return any(not s.node.args or _made(duel, attacker) < _most(duel, s, attacker) for s in modifiers)


def lapsed_refusal(duel: Duel, attacker: Card) -> Refusal | None:
    """Why a further attack that has been declared cannot go on (Q&A 11046, 22230)."""
    if _is_free(duel, attacker) or _has_one_on_monsters(duel, attacker):
        return None
    return refuse(duel, "YGO-5.2", prose("no effect gives {card} this further attack any longer"), card=attacker)


def spent_refusal(duel: Duel, attacker: Card) -> Refusal | None:
    """Why the monster has no attack left at all."""
    if _is_free(duel, attacker):
        return None
    if not _has_one_on_monsters(duel, attacker):
        return refuse(duel, "YGO-5.2", "attack_spent", NEVER, card=attacker)
    if _only_went_direct(duel, attacker) or None in _earlier_targets(duel, attacker):
        return refuse(duel, ("YGO-5.2", "YGO-9.1"), "attacked_directly", NEVER, card=attacker)
    return None


def further_refusal(duel: Duel, attacker: Card, target: Card | None) -> Refusal | None:
    """Why an attack that it has only for monsters cannot be this one."""
    modifiers = applying(duel, attacker, *_ON_MONSTERS)
    if not modifiers or _is_free(duel, attacker):
        return None
    if target is None:
        return refuse(duel, ("YGO-5.2", "YGO-9.1"), "only_on_monsters", card=attacker)
    if any(s.node.args and _made(duel, attacker) < _most(duel, s, attacker) for s in modifiers):
        return None
    if any(other and other.ref == target.ref for other in _earlier_targets(duel, attacker)):
        return refuse(duel, ("YGO-5.2", "YGO-9.1"), "attacked_that_one", card=attacker, target=target)
    return None
