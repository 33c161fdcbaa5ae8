"""Which modifiers are in force, and on which cards. They are a projection: nothing here changes the Duel."""

from __future__ import annotations

from collections.abc import Iterator
from itertools import chain, count
from operator import attrgetter

from judge.engine.stops import Undetermined
from judge.games.yugioh.effects.model import Effect, spread
from judge.games.yugioh.effects.nodes import Node
from judge.games.yugioh.effects.scope import Scope
from judge.games.yugioh.rules.chain.limits import spent
from judge.games.yugioh.state import Card, Cause, Duel, Event, Modifier, Refusal
from judge.games.yugioh.terms import FIELD
from judge.games.yugioh.wording.descriptions import Description
from judge.games.yugioh.wording.messages import CANNOT_BE_DONE, mention, refuse
from judge.ruling.phrases import Phrase, prose

# A card with one of these marks is face-up, but its continuous effects have not begun or have ended.
_DORMANT = frozenset({"activating", "summoning", "beaten", "leaving"})
_STAMP = attrgetter("stamp")
_IN_BATTLE = ("attacker", "attack_target", "battling")


def active_zone_of(card: Card) -> str:
    """Where a card lies, as far as its effects are concerned: one of `effects.POSTS`, or "" for none."""
    if card.place not in FIELD:
        return "" if card.position == "face-down" and card.place == "banishment" else card.place
    if card.position == "set":
        return "set"
    if card.place == "spells" and "monster" in card.definition.printed.kinds:
        return "pendulum" if "scale" in card.marks else "equipped"
    return "field"


def effects_of(duel: Duel, card: Card) -> tuple[Effect, ...]:
    effects = card.definition.own + card.gained
    for uid in card.materials:
        for effect in duel.cards[uid].definition.effects:
            if effect.lent and Scope(duel, card.controller, card).holds(effect.lent):
                number = _free_number(effects, effect.number + 100)  # each material lends an effect of its own
                effects += (effect._replace(number=number, lender=(uid, effect.number)),)
    return effects


def _free_number(effects: tuple[Effect, ...], least: int) -> int:
    taken = {effect.number for effect in effects}
    return next(number for number in count(least, 10) if number not in taken)


def _laws(duel: Duel) -> dict[str, list[Modifier]]:
    if duel.cache.laws is None:
        duel.cache.laws = {}  # a test of a lent effect may ask again
        laws: dict[str, list[Modifier]] = {}
        for each in duel.lingering:
            if each.turns[0] <= duel.turn:
                laws.setdefault(each.node.op, []).append(each)
        for uid in duel.cache.notable:
            card = duel.cards[uid]
            for effect in effects_of(duel, card) if card.definition.governs or card.gained or card.materials else ():
                if effect.applies and _in_active_zone(card, effect):
                    for modifier in effect.applies:
                        for node, affects in spread(modifier):
                            each = Modifier(node, card, card.controller, card.stamp, affects, None, effect)
                            laws.setdefault(node.op, []).append(each)
        duel.cache.laws = laws
    return duel.cache.laws


def all_laws(duel: Duel) -> Iterator[Modifier]:
    """Every modifier that might be in force."""
    return chain.from_iterable(_laws(duel).values())


def _in_active_zone(card: Card, effect: Effect) -> bool:
    if effect.kind == "restriction":
        return "anywhere" in effect.active_zones or active_zone_of(card) in effect.active_zones
    dormant = card.marks & _DORMANT
    # Where a beaten monster itself goes is still decided by its own text.
    return active_zone_of(card) in effect.active_zones and (
        not dormant or (dormant == {"beaten"} and _banishes_itself(effect))
    )


def _banishes_itself(effect: Effect) -> bool:
    return all(node.op.endswith("_on_leaving") for modifier in effect.applies for node, _ in spread(modifier))


def any_law(duel: Duel, *ops: str) -> bool:
    """A quick look: whether a modifier with one of these words might be in force."""
    return not (duel.cache.concerns.isdisjoint(ops) or _laws(duel).keys().isdisjoint(ops))


def in_force(duel: Duel, *ops: str) -> list[Modifier]:
    """The modifiers with these words, earliest first."""
    if duel.cache.concerns.isdisjoint(ops):
        return []
    laws, found = _laws(duel), []
    for op in filter(laws.__contains__, ops):
        for modifier in laws[op]:
            if _active(duel, modifier):
                found.append(modifier)
    return sorted(found, key=_STAMP) if len(found) > 1 else found


def applying(duel: Duel, card: Card, *ops: str) -> list[Modifier]:
    """Those of `in_force` that apply to this card."""
    if duel.cache.concerns.isdisjoint(ops):
        return []
    laws, found = _laws(duel), []
    for op in filter(laws.__contains__, ops):
        for modifier in laws[op]:
            if covers(duel, modifier, card) and _active(duel, modifier):
                found.append(modifier)
    return sorted(found, key=_STAMP) if len(found) > 1 else found


def _active(duel: Duel, modifier: Modifier, seen: tuple[int, ...] = ()) -> bool:
    effect = modifier.effect
    if effect is None:
        return True
    if effect.kind != "restriction" and negation(duel, modifier.source, seen):
        return False
    return _condition_met(duel, modifier, effect)


def _condition_met(duel: Duel, modifier: Modifier, effect: Effect) -> bool:
    if effect.limits and spent(duel, modifier.you, modifier.source, effect):
        return False
    if effect.provided is None:
        return True
    key = modifier.source.uid, effect.number
    if key in duel.cache.reading:
        return False
    duel.cache.reading.add(key)
    try:
        return Scope.of_modifier(duel, modifier).holds(effect.provided)
    finally:
        duel.cache.reading.discard(key)


def covers(duel: Duel, modifier: Modifier, card: Card, even_unaffected: bool = False) -> bool:
    """A modifier that names no cards acts on the players, so no card is unaffected by it."""
    if modifier.bound:
        return modifier.bound == (card.uid, card.life)
    affects = modifier.affects
    if affects is None:
        return True
    if (affects.op == "this" and card.uid != modifier.source.uid) or (
        affects.sources == (None,) and card.place not in FIELD
    ):
        return False
    scope = Scope.of_modifier(duel, modifier)
    # What a monster's resolved effect has left on its target is past being resisted (Q&A 6496).
    even_unaffected |= affects.op == "its_monster" and basis(modifier) == "YGO-9.1"
    # A ban on attacking a monster does nothing to that monster (Q&A 17676).
    even_unaffected |= modifier.node.op == "cannot" and modifier.node.args[0].op == "attacked"
    return scope.holds(affects, card) and (even_unaffected or not unaffected(duel, card, scope))


def unaffected(duel: Duel, card: Card, by: Scope) -> Modifier | None:
    """The modifier that lets the card ignore this effect."""
    if "unaffected" not in duel.cache.concerns or card.place not in FIELD or by.why != "effect" or by.applied:
        return None
    for modifier in _laws(duel).get("unaffected", ()):
        key = "unaffected", card.uid, modifier.source.uid, by.source.uid
        if key in duel.cache.reading:
            continue
        duel.cache.reading.add(key)
        try:
            scope = Scope.of_modifier(duel, modifier)
            scope.bindings["it"] = (card,)
            agent = _as_it_is(duel, by.agent)
            acting = Event("effect", agent, by.cause()._replace(agent=agent), link=by.link)
            if (
                covers(duel, modifier, card)
                and scope.matches(modifier.node.args[0], acting)
                and _shields(duel, modifier, by)
            ):
                return modifier
        finally:
            duel.cache.reading.discard(key)
    return None


def _as_it_is(duel: Duel, agent: Card) -> Card:
    """A monster that is still face-up where it activated is judged by its values now (Q&A 21816)."""
    now = duel.live(agent.ref) if agent.look and agent.place == "monsters" else None
    return now._replace(controller=agent.controller) if now and not now.face_down else agent


def _shields(duel: Duel, modifier: Modifier, against: Scope) -> bool:
    """An effect cannot get past a card's immunity by negating that immunity."""
    ignored = () if _came_too_late(duel, modifier, against) else (-1 - against.source.uid,)
    return _active(duel, modifier, ignored)


def _came_too_late(duel: Duel, immunity: Modifier, against: Scope) -> bool:
    """One that begins with a battle never begins for a monster that is negated by then (Q&A 13908)."""
    condition = immunity.effect and immunity.effect.provided
    if not (duel.attack and against.link is None and condition and any(map(condition.uses, _IN_BATTLE))):
        return False
    declared = next((event.stamp for event in reversed(duel.history) if event.kind == "attack"), 0)
    return against.applied_at <= declared


def negation(duel: Duel, card: Card, seen: tuple[int, ...] = ()) -> Modifier | None:
    """What negates the card's effects. `seen` holds the cards being asked about, and as -1 - uid, those to ignore."""
    for modifier in _laws(duel).get("negated", ()) if "negated" in duel.cache.concerns else ():
        source = modifier.source
        if (not modifier.bound and -1 - source.uid in seen) or not covers(duel, modifier, card):
            continue
        if modifier.effect is None:
            return modifier
        if source.uid in seen:
            if source.stamp == card.stamp and source.uid != card.uid and len(seen) == 1:
                names = sorted(map(mention, (source, card)))
                raise Undetermined(
                    prose(
                        "{cards} negate each other. Say which applied first: "
                        "`since: 1` on it, `since: 2` on the other.",
                        cards=names,
                    )
                )
            if source.stamp < card.stamp:  # of two that negate each other, the earlier wins
                return modifier
        elif _active(duel, modifier, (*seen, card.uid)):
            return modifier
    return None


def meeting(duel: Duel, event: Event, about: Card | None, *ops: str) -> Iterator[Modifier]:
    """The modifiers whose first argument describes this event. `about` is its card as it lies now."""
    laws = {} if duel.cache.concerns.isdisjoint(ops) else _laws(duel)
    for op in ops:
        for modifier in laws.get(op, ()):
            test = modifier.node.args[0]
            if test.events and event.kind not in test.events:
                continue
            on_player = _binds_player(modifier, event)
            if (modifier.bound or modifier.affects) and not (about and covers(duel, modifier, about, on_player)):
                continue
            scope = Scope.of_modifier(duel, modifier)
            scope.limiting, scope.peeks = True, event.kind == "summoned"  # a player knows what they Summon face-down
            if _is_own_summon_limit(modifier, event):
                scope.you = event.cause.player  # it speaks to whoever Summons it
            if _active(duel, modifier) and scope.matches(test, event):
                yield modifier


def _binds_player(modifier: Modifier, event: Event) -> bool:
    """It is the player who cannot target (Q&A 10702, 14906, 16280), or activate a whole group's effects (18234)."""
    if event.kind == "activated" and modifier.node.op == "cannot":
        return modifier.affects is not None and not modifier.affects.uses("its_monster")
    return event.kind == "targeted"


def _is_own_summon_limit(modifier: Modifier, event: Event) -> bool:
    own = event.kind == "summoned" and event.card is not None and event.card.uid == modifier.source.uid
    return own and event.cause.player >= 0 and modifier.effect is not None and modifier.effect.kind == "restriction"


def barred(duel: Duel, event: Event, about: Card | None, deed: str | Phrase, rules: str = "YGO-9.2") -> Refusal | None:
    """Why an event may not happen. `deed` finishes the words "it cannot ..."."""
    for modifier in meeting(duel, event, about, "cannot") if "cannot" in duel.cache.concerns else ():
        if duel.waives(duel.action):
            return None
        return prohibition(duel, modifier, about, deed, rules, event.cause)
    return None


def prohibition(
    duel: Duel, modifier: Modifier, about: Card | None, deed: str | Phrase, rules: str, cause: Cause
) -> Refusal:
    why = "YGO-9.18" if modifier.tag.startswith("oath") else basis(modifier)
    kind = "barred" if about else "barred_player"
    if about and modifier.source.uid == about.uid and modifier.effect:
        kind = "barred_by_own_text"
    bars = Description(modifier.node.args[0], "forbidden", duel.sides(modifier.you))
    values = {"card": about, "deed": deed, "source": modifier.source, "player": modifier.you, "bars": bars}
    over_rules = ["YGO-9.1"] if cause.why & {"procedure", "battle"} else []  # it is the rules that would allow it
    cited = (rules, *_barring_rules(modifier.node.args[0]), *over_rules, why)
    return refuse(duel, cited, kind, CANNOT_BE_DONE, cause_of(duel, modifier), **values)


def _barring_rules(test: Node) -> Iterator[str]:
    ops = {node.op for node in test.walk()}
    if "in_response_to" in ops:
        yield "YGO-7.9"
    if {"summoned", "happened"} <= ops:
        yield "YGO-10.4"
    if "activated" in ops and ops & {"gy", "hand"} and "before_activation" not in ops:
        yield "YGO-9.8"


def basis(modifier: Modifier) -> str:
    """The rule under which a modifier applies."""
    if modifier.effect is None:
        return "YGO-9.26"
    return "YGO-9.1" if modifier.effect.kind == "restriction" else "YGO-9.25"


def is_stated(modifier: Modifier) -> bool:
    """Whether it comes from a key on a card of the starting board, and so has no other source."""
    return modifier.effect is None and not modifier.action and modifier.bound == modifier.source.ref


def cause_of(duel: Duel, modifier: Modifier) -> int:
    return modifier.step or duel.narration.last_on(modifier.source.uid)
