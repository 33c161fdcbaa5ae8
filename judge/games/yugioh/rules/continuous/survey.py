"""Tells what applies without a chain, as it begins to: continuous effects, and the values that they give."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import filterfalse

from judge.engine.stops import Undetermined
from judge.games.yugioh.effects.model import CardDefinition, spread
from judge.games.yugioh.effects.nodes import Node
from judge.games.yugioh.rules.continuous.characteristics import (
    STAT_WORDS,
    is_for_calculation,
    is_plain_gemini,
    shown_stat,
)
from judge.games.yugioh.rules.continuous.lapses import negator, note_lapses
from judge.games.yugioh.rules.continuous.modifiers import active_zone_of, any_law, applying, cause_of, is_stated
from judge.games.yugioh.state import Card, Duel, Modifier
from judge.games.yugioh.wording.messages import mention, shown, tell
from judge.ruling.model import Shift
from judge.ruling.phrases import Phrase, prose, term

_Stats = tuple[int | None, int | None]
_STAT_RULES = {
    op: rule for ops in STAT_WORDS.values() for op, rule in zip(ops, ("YGO-9.32", "YGO-9.34", "YGO-9.35"), strict=True)
}
_STAT_WORDS = tuple(_STAT_RULES)
_KIND_RULES = {"equip": "YGO-6.9", "pendulum": "YGO-10.11"}
# The rule that says how far a continuous effect with this word reaches.
_REACH = {
    **{"indestructible": "YGO-9.29", "unaffected": "YGO-9.27", "targeted": "YGO-9.28", "in_response_to": "YGO-7.9"},
    **dict.fromkeys(("instead", "may_instead", "banish_instead"), "YGO-9.30"),
    **dict.fromkeys(("one_kind", "one_of_each"), "YGO-9.31"),
    **dict.fromkeys(("archetype", "name_becomes", "also_attribute"), "YGO-9.3"),
    **dict.fromkeys(("pointed", "linked", "co_linked", "co_linked_to_this"), "YGO-10.9"),
}


def survey(duel: Duel) -> None:
    if duel.door.findings.silent:
        return
    note_lapses(duel)
    narration = duel.narration
    outer, narration.cause = narration.cause, 0
    steady = not any_law(duel, "negated")  # so the facts of a card follow from its record alone
    known, field = narration.as_surveyed if steady else [], duel.on_field()
    narration.as_surveyed = field if steady else []
    for card in filterfalse(known.__contains__, field):
        for rules, kind, source in _facts(duel, card):
            if (key := (card.ref, card.stamp, kind)) not in duel.narration.surveyed:
                duel.narration.surveyed |= {key}
                if not duel.door.last:  # what is so from the start follows from the position
                    duel.narration.cause = tell(duel, "YGO-2.1", "position_stated", player=duel.player, routine=True)
                after = [duel.narration.last_on(card.uid), cause_of(duel, source) if source else 0]
                flags = {"routine": source is None, "missed": source is not None, "private": card.face_down}
                tell(duel, rules, kind, after, card=card, source=source and shown(source.source), **flags)
    if narration.values or (not duel.cache.concerns.isdisjoint(_STAT_WORDS) and any_law(duel, *_STAT_WORDS)):
        for card in duel.on_field(("monsters",)):
            _tell_values(duel, card)
    narration.cause = outer


def _facts(duel: Duel, card: Card) -> Iterator[tuple[tuple[str, ...], str, Modifier | None]]:
    if "activating" in card.marks or "summoning" in card.marks:
        return
    face_down, printed = card.face_down, card.printed
    rules = _continuous_rules(card.definition, "field" if face_down else active_zone_of(card))
    if face_down and (rules or (card.place == "monsters" and card.definition.own)):
        yield rules[:1] or ("YGO-4.5",), "dormant", None
    elif rules and (by := negator(duel, card)):
        yield ("YGO-9.25", "YGO-9.20"), "continuous_stated_negated" if is_stated(by) else "continuous_negated", by
    elif rules:
        yield rules, "continuous_applies", None
    if card.materials:
        yield ("YGO-10.15",), "holds_materials", None
    if "gemini" in printed.kinds and is_plain_gemini(card) and "perhaps_resummoned" not in card.marks:
        by = negator(duel, card)
        yield (("YGO-4.11",), "is_negated_gemini", by) if by else (("YGO-4.10",), "is_plain_gemini", None)
    if card.guise:
        yield ("YGO-6.12",), "is_trap_monster", None
    elif "scale" in card.marks:
        yield ("YGO-10.11", "YGO-3.4"), "is_scale", None
    elif "token" in printed.kinds:
        yield ("YGO-10.20",), "is_token", None
    elif printed.arrows and card.place == "monsters":
        yield ("YGO-10.8", "YGO-10.9"), "is_link", None


@lru_cache(maxsize=1024)
def _continuous_rules(definition: CardDefinition, post: str) -> tuple[str, ...]:
    """The rule by which such a card applies, and those for what it does. None if it has no continuous effect."""
    nodes = [node for e in definition.own if e.kind == "continuous" and post in e.active_zones for node in e.applies]
    if not nodes:
        return ()
    kinds = definition.printed.kinds
    basis = "YGO-4.5" if "monster" in kinds and post == "field" else "YGO-6.6"
    negates = ["YGO-9.20"] if any(part.op == "negated" for node in nodes for part in node.walk()) else []
    return basis, "YGO-9.25", *reach_rules(nodes), *negates, *(_KIND_RULES[k] for k in _KIND_RULES if k in kinds)


def reach_rules(modifiers: Sequence[Node]) -> tuple[str, ...]:
    """The rules that say how far these modifiers reach."""
    rules = [_REACH[part.op] for node in modifiers for part in node.walk() if part.op in _REACH]
    rules += (_negation_rule(test) for node in modifiers for one, test in spread(node) if one.op == "negated" and test)
    return tuple(dict.fromkeys(rules))


def _negation_rule(affects: Node) -> str:
    ops = {node.op for node in affects.walk()}
    return "YGO-9.21" if "monster" in ops and "shares" not in ops else "YGO-9.23"


def note_values(duel: Duel, card: Card) -> list[Phrase]:
    """The monster's ATK and DEF in words. The survey then takes them as told."""
    return _in_words(_noted(duel, card))


def _noted(duel: Duel, card: Card) -> _Stats:
    stats = shown_stat(duel, card, "atk"), shown_stat(duel, card, "defense")
    duel.narration.values = {**duel.narration.values, card.ref: stats}
    return stats


def _in_words(stats: _Stats) -> list[Phrase]:
    return [
        prose("{number} {stat}", number=n, stat=term(stat))
        for n, stat in zip(stats, ("ATK", "DEF"), strict=True)
        if n is not None
    ]


def value_shifts(duel: Duel, card: Card) -> list[Shift]:
    """The values that were last noted."""
    stats = zip(("atk", "def"), duel.narration.values.get(card.ref, ()), strict=False)
    return [Shift(duel.table.names[card.controller], key, None, value, mention(card)) for key, value in stats]


def _tell_values(duel: Duel, card: Card) -> None:
    if card.face_down or not card.definition.known or "summoning" in card.marks:
        return
    try:
        modifiers = applying(duel, card, *_STAT_WORDS)
    except Undetermined:
        return
    if not modifiers and card.ref not in duel.narration.values:
        return
    before = duel.narration.values.get(card.ref, (card.printed.atk, card.printed.defense))
    stats = _noted(duel, card)
    if stats != before and (now := _in_words(stats)):
        rules = [_STAT_RULES[s.node.op] if s.effect or s.affects else _resolved_rule(s) for s in modifiers]
        rules += ["YGO-9.48"] if any(is_for_calculation(s) and s.node.op.endswith("becomes") for s in modifiers) else []
        after = [duel.door.last, *(cause_of(duel, modifier) for modifier in modifiers)]
        flags = {"routine": not duel.action, "decisive": bool(duel.action)}
        tell(
            duel,
            tuple(rules) or ("YGO-9.25", "YGO-9.32"),
            "new_values",
            after,
            card=card,
            now=now,
            changes=value_shifts(duel, card),
            **flags,
        )


def _resolved_rule(modifier: Modifier) -> str:
    return _STAT_RULES[modifier.node.op].replace("YGO-9.34", "YGO-9.33")
