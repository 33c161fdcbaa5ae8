"""What a card may be aimed at. It is checked once, when the action is declared (HS-6)."""

from __future__ import annotations

from judge.effects.nodes import walk
from judge.engine.stops import Illegal
from judge.games.hearthstone.effects.nodes import Effects, Filters, Node
from judge.games.hearthstone.rules import stats
from judge.games.hearthstone.rules.evaluation import holds, surely_fits
from judge.games.hearthstone.rules.table import Table
from judge.games.hearthstone.state import Entity, Scope
from judge.games.hearthstone.wording.descriptions import Description

# A condition with one of these is about what the effect itself does, so it cannot be read beforehand.
_READ_LATER = frozenset({"it", "chosen", "struck", "tally", "coin_toss", "joust", "kills"})


def requirement(t: Table, s: Scope, effects: Effects) -> Filters | None:
    """What the target must be, or None if these effects take none as things stand."""
    return next((found for effect in effects if (found := _wanted(t, s, effect)) is not None), None)


def _wanted(t: Table, s: Scope, term: Node) -> Filters | None:
    if term.op == "chosen":
        filters: Filters = term.args[0]
        return filters
    if not term.uses("chosen"):
        return None
    if term.op == "when" and not any(inner.op in _READ_LATER for inner in walk(term["condition"])):
        branch = term["effect"] if holds(t, s, term["condition"]) else term["otherwise"]
        return _wanted(t, s, branch) if branch else None
    return requirement(t, s, tuple(walk(term.args, into=lambda _: False)))


def candidates(t: Table) -> list[Entity]:
    locations = [entity for side in (0, 1) for entity in t.zone(side, "board") if entity.card.kind == "location"]
    return [*t.characters(), *locations]


def objection(t: Table, s: Scope, target: Entity, filters: Filters) -> Illegal | None:
    source = t.get(s.source)
    rule = {"minion": "HS-K28", "power": "HS-S6", "spell": "HS-S2", "location": "HS-S5"}.get(source.card.kind, "HS-K28")
    if "dormant" in target.flags:
        return Illegal("HS-K36", t.say("target_dormant", card=target))
    wrong_kind = (target.card.kind == "location") != any(filter_.op == "location" for filter_ in filters)
    if wrong_kind or target.zone not in ("board", "hero") or not surely_fits(t, s, target, filters):
        rules = (rule, "HS-6", *(("HS-S5",) if target.card.kind == "location" else ()))
        return Illegal(rules, t.say("target_unfit", card=target, source=source, needs=Description(filters)))
    words = stats.keywords(t, target)
    if "elusive" in words and source.card.kind in ("spell", "power"):
        return Illegal(("HS-K15", rule), t.say("target_elusive", card=target))
    return hidden_from(t, s.side, target, words)


def hidden_from(t: Table, side: int, target: Entity, words: set[str]) -> Illegal | None:
    if target.side != side and "stealth" in words:
        return Illegal("HS-K3", t.say("target_stealth", card=target))
    if target.side != side and "immune" in words:
        return Illegal("HS-K14", t.say("target_immune", card=target))
    return None


def guards(t: Table, side: int) -> list[Entity]:
    """The minions whose Taunt is at work (HS-K1)."""
    return [e for e in t.minions(side) if stats.keywords(t, e) & {"taunt", "stealth", "immune"} == {"taunt"}]


def is_behind_taunt(t: Table, side: int, target: Entity) -> bool:
    return target.side != side and not stats.has(t, target, "taunt") and bool(guards(t, target.side))


def legal_targets(t: Table, s: Scope, filters: Filters) -> list[Entity]:
    return [entity for entity in candidates(t) if not objection(t, s, entity, filters)]


def named_targets(t: Table, word: str) -> list[Entity]:
    """The cards in play that a word of the file may mean."""
    present = [entity for side in (0, 1) for entity in (t.hero(side), *t.zone(side, "board"))]
    return [entity for entity in present if word in t.names_of(entity)]
