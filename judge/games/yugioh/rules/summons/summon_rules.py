"""What all Summons share: who may be Summoned, where to, the window to negate it, and the arrival."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from itertools import count

from judge.engine.stops import Rules, rule_ids
from judge.games.yugioh.cards.printed import EXTRA_DECK_KINDS
from judge.games.yugioh.effects.model import Effect
from judge.games.yugioh.effects.nodes import Node
from judge.games.yugioh.effects.scope import Scope
from judge.games.yugioh.rules.chain.events import emit
from judge.games.yugioh.rules.continuous.characteristics import aspect_of, frozen, known
from judge.games.yugioh.rules.continuous.modifiers import (
    any_law,
    basis,
    cause_of,
    in_force,
    meeting,
    negation,
    prohibition,
)
from judge.games.yugioh.rules.editions import under_master_rule_4
from judge.games.yugioh.rules.movement import graveyard_lock, renewed
from judge.games.yugioh.rules.positions import POSITION_NAMES, pose_refusal, setting_refusal
from judge.games.yugioh.rules.unread_text import require_read
from judge.games.yugioh.rules.zones import needs_arrow, summon_zones, zone_number, zone_refusal, zone_words
from judge.games.yugioh.state import Arrival, Card, Cause, Duel, Event, Refusal, Summon
from judge.games.yugioh.terms import BATTLE_POSITIONS, FIELD, LEFT, Position
from judge.games.yugioh.wording.messages import illegal, refuse, shown, tell, tell_places
from judge.ruling.phrases import prose, term

OWN_METHODS = EXTRA_DECK_KINDS | {"ritual"}
CROWDING = ("one_kind", "one_of_each", "only_one", "only_one_in_play")
_METHOD_NAMES = ("tribute", "normal", "flip", "ritual", "fusion", "synchro", "xyz", "link", "pendulum", "special")


def method_name(summon: Summon) -> str:
    return next((name for name in _METHOD_NAMES if name in (summon.methods or ())), "special").title()


def summon_by(scope: Scope, card: Card, *methods: str, materials: Sequence[Card] = ()) -> Summon:
    ways = frozenset((*methods, scope.why))
    price = scope.bindings.cards("paid") if scope.why == "procedure" else ()
    return Summon(ways, card.place, tuple(materials), scope.agent, scope.events[-1] if scope.events else None, price)


def summon_cause(scope: Scope) -> Cause:
    """The Summon is that of the player who makes it, whoever's effect lets them (Q&A 8592)."""
    return scope.cause()._replace(player=scope.you)


def projected(card: Card, side: int, position: Position, summon: Summon) -> Card:
    """The card as it would arrive."""
    if card.place == "monsters":
        return card._replace(position=position, summon=summon)
    return renewed(card, "monsters", position)._replace(controller=side, summon=summon, guise=card.guise)


def conditions(card: Card, *ops: str) -> list[Node]:
    """The card's own Summon conditions, which nothing negates."""
    return [node for node in card.definition.conditions if node.op in ops] if card.definition.conditions else []


def needs_proper_summon(card: Card) -> bool:
    return not OWN_METHODS.isdisjoint(card.printed.kinds) or bool(
        card.definition.conditions and conditions(card, "must_first", "must_be")
    )


def _unmet(scope: Scope, card: Card, event: Event, op: str) -> Node | None:
    own = Scope(scope.duel, scope.you, card)
    return next((node.args[0] for node in conditions(card, op) if not own.matches(node.args[0], event)), None)


def summon_refusal(
    scope: Scope,
    card: Card,
    side: int,
    position: Position,
    summon: Summon,
    ignoring: bool = False,
) -> Refusal | None:
    """Why the monster cannot be Summoned or Set this way. Zones are not looked at."""
    duel = scope.duel
    require_read(card, "restriction")
    if card.definition.known and "monster" not in card.printed.kinds:
        return refuse(duel, "YGO-9.3", "not_a_monster", card=card)
    if position == "set" and "special" in (summon.methods or ()) and (refusal := setting_refusal(scope, card)):
        return refusal
    if (
        card.definition.known
        and card.place != "gy"
        and not (needs_proper_summon(card) or any_law(duel, "cannot", *CROWDING))
    ):
        return pose_refusal(duel, card, position)  # nothing else could object
    methods = summon.methods or frozenset()
    after = projected(card, side, position, summon)
    event = Event("set" if "set" in methods else "summoned", after, summon_cause(scope))
    if "special" in methods and (refusal := _improper(scope, card, event, ignoring)):
        return refusal
    for modifier in meeting(duel, event, card, "cannot"):
        own = modifier.effect is not None and modifier.effect.kind == "restriction" and modifier.source.uid == card.uid
        # A limit on how often it is Summoned is no Summoning condition (Q&A 7100).
        if not (own and ignoring) or any(map(modifier.node.uses, ("happened", "times"))):
            deed = (
                prose("be Set") if "set" in methods else prose("be {method} Summoned", method=term(method_name(summon)))
            )
            refusal = prohibition(duel, modifier, card, deed, "YGO-9.2", event.cause)
            return refusal.citing("YGO-10.3") if own and "special" in methods else refusal
    known(duel, card)  # only a prohibition can be told without knowing the card
    if card.place == "gy" and scope.why == "effect" and not scope.checking and (lock := graveyard_lock(duel, card)):
        return lock
    crowded = None if position == "set" else _crowded(duel, after, card)
    return pose_refusal(duel, card, position) or crowded


def _improper(scope: Scope, card: Card, event: Event, ignoring: bool) -> Refusal | None:
    if not needs_proper_summon(card) or event.card is None:
        return None
    duel, methods = scope.duel, event.card.summon.methods or frozenset()
    first, always = _unmet(scope, card, event, "must_first"), _unmet(scope, card, event, "must_be")
    as_written = bool(conditions(card, "must_first", "must_be")) and not (first or always)
    own_way = as_written or bool(methods & card.printed.kinds & OWN_METHODS)
    if card.place in ("gy", "banishment", "spells") or card.position == "face-up":
        if not (card.proper or own_way):
            return refuse(
                duel, ("YGO-10.2", "YGO-10.3"), "not_proper", after=duel.narration.last_on(card.uid), card=card
            )
        first = None
    elif "ritual" in card.printed.kinds and not (own_way or ignoring or _calls_for_ritual(scope)):
        return refuse(duel, ("YGO-10.2", "YGO-10.19", "YGO-10.23"), "ritual_only", card=card)
    if "fusion" in methods and scope.effect and _skips_materials(scope.effect, card) and not ignoring:
        reason = prose("{card} must be Fusion Summoned with its own materials, and this Summon uses none")
        return refuse(duel, ("YGO-10.41", "YGO-10.3"), reason, card=card)
    if (unmet := first or always) and not ignoring:
        rules = ("YGO-10.18", "YGO-10.3") if "fusion" in methods else ("YGO-10.3", "YGO-10.2")
        return refuse(duel, rules, "summon_condition", card=card, needs=unmet)
    return None


def _skips_materials(effect: Effect, card: Card) -> bool:
    """Whether a Summon that is only treated as a Fusion Summon meets a monster that insists on its materials."""
    treated = effect.do is not None and any("as_fusion" in node.args for node in effect.do.walk())
    return treated and bool(conditions(card, "exact_materials"))


def _calls_for_ritual(scope: Scope) -> bool:
    """Whether the effect Special Summons Ritual Monsters as such, or a card by its name."""
    nodes = scope.effect.do.walk() if scope.effect and scope.effect.do and scope.why == "effect" else ()
    tests = (test for node in nodes if node.op == "special_summon" for test in node.args[0].walk(("not",)))
    return any(test.op in ("ritual", "named") for test in tests)


def _crowded(duel: Duel, card: Card, lying: Card) -> Refusal | None:
    """A limit on what one player may control that this face-up monster would break, even by using the others up."""
    if not any_law(duel, *CROWDING):
        return None
    everyone = [m for m in duel.on_field(("monsters",)) if not m.face_down and m.uid != card.uid]
    for modifier in in_force(duel, *CROWDING):
        op, what = modifier.node.op, modifier.node.args[0]
        others = [m for m in everyone if m.controller == card.controller or op == "only_one_in_play"]
        if op.startswith("only_one"):
            scope = Scope.of_modifier(duel, modifier)
            # A negated copy limits nothing, but the newcomer's own text still counts it (Q&A 8610, 13394).
            counted = [m for m in others if modifier.source.uid == card.uid or not negation(duel, m)]
            holder = modifier.source.uid == card.uid or modifier.source in counted
            clash = [m for m in counted if holder and scope.holds(what, m) and scope.holds(what, card)]
        else:
            ours = _aspect_before_summon(duel, lying, what)
            clash = [m for m in others if (aspect_of(duel, m, what) == ours) == (op == "one_of_each")]
        if clash:
            rules = ("YGO-9.45", "YGO-9.1") if op.startswith("only_one") else ("YGO-9.31", basis(modifier))
            values = {"card": shown(card), "monster": clash[0], "source": modifier.source}
            return refuse(duel, rules, "crowded", after=cause_of(duel, modifier), **values)  # type: ignore[arg-type]
    return None


def _aspect_before_summon(duel: Duel, card: Card, aspect: str) -> frozenset[str | int]:
    """Its Type or Attribute where it lies, whatever the field will make of that (Q&A 10788, 23812)."""
    if card.place in FIELD or card.guise:
        return frozenset({card.printed.type if aspect == "type" else card.printed.attribute})
    return aspect_of(duel, card, aspect)


def second_copy_refusal(duel: Duel, card: Card, side: int) -> Refusal | None:
    """Why a card of which a player can only control 1 cannot be put face-up in their Spell & Trap Zone."""
    scope = Scope(duel, side, card)
    for limit in conditions(card, "only_one", "only_one_in_play"):
        for other in duel.on_field():
            counted = other.uid != card.uid and (other.controller == side or limit.op == "only_one_in_play")
            if counted and not other.face_down and scope.holds(limit.args[0], other):
                return refuse(duel, ("YGO-9.45", "YGO-9.1"), "crowded", card=shown(card), monster=other, source=other)
    return None


def stated_position(scope: Scope, card: Card, stated: str | None, forced: Position = "") -> Position:
    """Attack Position, unless the effect or the file says otherwise."""
    if (stated and stated != (forced or stated)) or (stated == "set" and not forced):
        reason = refuse(scope.duel, "YGO-10.1", "wrong_position", card=shown(card), position=POSITION_NAMES[stated])
        raise illegal(reason, scope.action)
    if stated and (refusal := pose_refusal(scope.duel, card, BATTLE_POSITIONS[stated])):
        raise illegal(refusal, scope.action)
    scope.spend("position", stated)
    return forced or BATTLE_POSITIONS.get(stated, "attack")


def take_zone(scope: Scope, card: Card, side: int, zones: Sequence[int], stated: str | None) -> int:
    """The stated zone, or the first of those open."""
    zone = zone_number(stated) if stated else zones[0] if zones else 0
    if zone not in zones:
        open_anyway = zone in summon_zones(scope, card, side)
        reason = refuse(scope.duel, "YGO-10.9", "zone_not_allowed", card=shown(card), zone=zone_words(zone))
        raise illegal(reason if open_anyway else zone_refusal(scope.duel, card, side, zone), scope.action)
    scope.spend("zone", stated)
    return zone


def crowd_refusal(duel: Duel, count: int) -> Refusal | None:
    """Why so many monsters cannot be Special Summoned at once."""
    for modifier in in_force(duel, "summons_singly") if count > 1 else ():
        text = prose("{source} forbids Special Summoning 2 or more monsters at the same time")
        return refuse(duel, "YGO-9.2", text, source=modifier.source)
    return None


def announce(scope: Scope, arrivals: Sequence[Arrival], rules: Rules, after: Sequence[int] = ()) -> list[Arrival]:
    """Tell who is Summoned, how and where to."""
    duel, told = scope.duel, list[Arrival]()
    for arrival in arrivals:
        card, zone = arrival.card, arrival.zone
        cited = [*rule_ids(rules), *_zone_rules(duel, arrival)]
        if "token" in card.printed.kinds:
            cited.append("YGO-10.20")
        elif card.place in ("gy", "banishment") and needs_proper_summon(card):
            cited.append("YGO-10.2")
        kind = "summons" if arrival.side == scope.you else "summons_across"
        where = {"position": POSITION_NAMES[arrival.position], "zone": zone_words(zone), "other": arrival.side}
        name = card if arrival.position == "set" else shown(card)
        telling = "special" in (arrival.summon.methods or ())
        causes = [*after, duel.narration.last_on(card.uid)]
        values = {"player": scope.you, "method": method_name(arrival.summon), "card": name, **where}
        step = tell(duel, tuple(cited), kind, causes, decisive=telling, **values)
        told.append(arrival._replace(step=step))
    return told


def _zone_rules(duel: Duel, arrival: Arrival) -> list[str]:
    card = arrival.card
    if card.place != "extra":
        again = card.was is not None and card.was.place == "monsters" and card.place != "monsters"
        arrowless = card.definition.in_extra_deck and (bool(card.printed.arrows) or duel.table.master_rule == 4)
        rules = {"YGO-3.1": True, "YGO-3.8": again, "YGO-10.5": arrowless}
        return [rule for rule, applies in rules.items() if applies and card.place != "monsters"]
    if arrival.zone < LEFT:
        return ["YGO-10.5", "YGO-10.9" if needs_arrow(duel, card) else "YGO-3.1"]
    second = any(monster.zone >= LEFT for monster in duel.pile(arrival.side, "monsters"))
    return ["YGO-10.10"] if second else ["YGO-10.5", "YGO-3.3"]


def begin(scope: Scope, arrivals: Sequence[Arrival]) -> None:
    """The monsters are on their way, and may still have their Summon negated."""
    duel, pending = scope.duel, []
    for arrival in arrivals:
        card = arrival.card
        if card.place == "monsters":
            card = duel.put(card._replace(position=arrival.position, stamp=duel.tick()).marked("summoning"))
        else:
            card = duel.relocate(
                card._replace(place="limbo", position=arrival.position, controller=arrival.side, was=card)
            )
        pending.append(arrival._replace(card=card))
    duel.arrivals, duel.summoner = tuple(pending), scope.you


def summoning_events(duel: Duel) -> tuple[Event, ...]:
    return tuple(
        Event("summoning", a.card._replace(summon=a.summon), a.card.cause._replace(player=duel.summoner), step=a.step)
        for a in duel.arrivals
    )


def arrive(scope: Scope, arrivals: Sequence[Arrival]) -> list[Card]:
    """The Summon succeeds."""
    duel, stamp, events, arrived = scope.duel, scope.duel.tick(), [], []
    for arrival in arrivals:
        card = _placed(scope, arrival, stamp)
        arrived.append(card)
        duel.narration.touched[card.uid] = arrival.step
        tell_places(duel, arrival.step, [] if arrival.card.place == "monsters" else [card])
        events.append(Event("summoned", card._replace(summon=arrival.summon), summon_cause(scope), step=arrival.step))
        if "flip" in (arrival.summon.methods or ()):
            events.append(Event("flipped", card, scope.cause(), step=arrival.step))
        used = (material for material in arrival.summon.materials if duel.live(material.ref))
        events += (Event("material", material, scope.cause(), card, step=arrival.step) for material in used)
    for card in arrived:
        _apply_on_arrival(duel, card)
    emit(duel, events)
    return [duel.cards[card.uid] for card in arrived]


def _placed(scope: Scope, arrival: Arrival, stamp: int) -> Card:
    duel, summon = scope.duel, arrival.summon
    card = duel.cards[arrival.card.uid]
    if card.place == "monsters":
        return duel.put(_summoned_in_place(card, summon))
    before = card.was if card.place == "limbo" and card.was else card
    after = projected(frozen(duel, before)._replace(guise=arrival.card.guise), arrival.side, arrival.position, summon)
    event, methods = Event("summoned", after, scope.cause()), summon.methods or frozenset()
    first = bool(conditions(card, "must_first", "must_be")) and not any(
        _unmet(scope, before, event, op) for op in ("must_first", "must_be")
    )
    proper = card.proper or first or bool(methods & card.printed.kinds & OWN_METHODS)
    after = after._replace(zone=arrival.zone, stamp=stamp, turn=duel.turn, proper=proper, materials=card.materials)
    if after.guise and "trap" in after.guise.kinds and before.place == "spells":
        after = after._replace(life=before.life)  # still a Trap on the field, so what targeted it still does
    for uid in card.materials:
        duel.put(duel.cards[uid]._replace(host=after.ref))
    return duel.relocate(after._replace(gained=tuple(inheritance(duel, after))))


def _summoned_in_place(card: Card, summon: Summon) -> Card:
    """After a Flip or Gemini Summon, it still counts as Summoned in the way that first brought it to the field."""
    again = "normal" in (summon.methods or ())
    if card.summon.methods is not None:
        summon = card.summon._replace(methods=card.summon.methods | {"normal" if again else "flip"})
    card = card._replace(summon=summon).unmarked("summoning", "perhaps_resummoned")
    return card.marked("resummoned") if again else card


def as_inherited(effects: Iterable[tuple[str, Effect]]) -> list[Effect]:
    """Each material gives an effect of its own (Q&A 16364), unless only one of its name may (Q&A 17694)."""
    gained: dict[int, Effect] = {}
    given: list[Effect] = []
    for name, effect in effects:
        limited = "name" in effect.limits or (effect.inherited is not None and effect.inherited.uses("happened"))
        if not (limited and effect in given):
            number = next(n for n in count(effect.number + 200, 10) if n not in gained)
            gained[number] = effect._replace(number=number, inherited=None, counted_as=(name, effect.number))
            given.append(effect)
    return list(gained.values())


def inheritance(duel: Duel, card: Card) -> list[Effect]:
    gained = as_inherited(
        (material.definition.name, effect)
        for material in card.summon.materials
        for effect in material.definition.effects
        if effect.inherited and Scope(duel, card.controller, material).holds(effect.inherited, card)
    )
    if gained and card.uid not in duel.cache.notable:
        duel.cache.notable += (card.uid,)
    return gained


def _apply_on_arrival(duel: Duel, card: Card) -> None:
    """A value that a monster's own text fixes once, as it is Summoned."""
    outer = duel.narration.cause
    for modifier in in_force(duel, "on_arrival"):
        if modifier.source.uid == card.uid:
            duel.narration.cause = duel.narration.touched[card.uid]
            Scope.of_modifier(duel, modifier).perform(modifier.node.args[0])
    duel.narration.cause = outer


def complete(duel: Duel) -> None:
    """Nobody has negated the pending Summon, or what is left of it."""
    arrivals, duel.arrivals = [a for a in duel.arrivals if duel.live(a.card.ref)], ()
    if arrivals:
        duel.later()
        cards = [shown(arrival.card) for arrival in arrivals]
        duel.narration.cause = 0
        rules = ("YGO-8.16", "YGO-10.1") if "special" in (arrivals[0].summon.methods or ()) else "YGO-8.16"
        tell(duel, rules, "summon_succeeds", [arrival.step for arrival in arrivals], cards=cards, routine=True)
        arrive(Scope(duel, duel.summoner, arrivals[0].summon.agent or arrivals[0].card, why="procedure"), arrivals)


def negate_summon(scope: Scope) -> list[Card]:
    duel = scope.duel
    arrivals, duel.arrivals = [a for a in duel.arrivals if duel.live(a.card.ref)], ()
    if arrivals and duel.chain:  # the Summon is the action before those of this chain
        first = duel.chain[0]
        duel.door.unreached(duel.action_of(first.action - first.listed), prose("the Summon is negated"))
    for arrival in arrivals:
        card = duel.cards[arrival.card.uid]
        still_proper = card.proper and card.place == "monsters"  # by the Summon that first brought it
        duel.put(card._replace(proper=still_proper).marked("negated"))
        values = {"card": shown(card), "source": scope.source, "missed": True, "decisive": True}
        duel.narration.touched[card.uid] = tell(
            duel, ("YGO-8.17", "YGO-8.16"), "summon_negated", [arrival.step], **values
        )
        after = projected(
            card.was if card.place == "limbo" and card.was else card, arrival.side, arrival.position, arrival.summon
        )
        cause = scope.cause()._replace(player=duel.summoner)
        event = Event("summoned", after, cause, negated=True, moment=duel.moment, stamp=duel.clock + 1)
        duel.history += (event,)
        _lift_oaths(duel, card, event)
    return [duel.cards[arrival.card.uid] for arrival in arrivals]


def _lift_oaths(duel: Duel, card: Card, negated: Event) -> None:
    """A limit on "the turn you Special Summon this card" goes with the Summon."""
    sworn = [s for s in duel.lingering if s.tag == "oath" and s.source.uid == card.uid]
    if sworn and not counts_against_limit(duel, negated):
        duel.linger(modifier for modifier in duel.lingering if modifier not in sworn)


def counts_against_limit(duel: Duel, event: Event) -> bool:
    """Whether something that was negated still counts towards a limit."""
    if event.kind != "summoned":
        return False
    counts = under_master_rule_4(duel, "YGO-10.4")
    duel.door.note(
        "YGO-10.4",
        prose("Here a negated Summon counts towards limits on Summoning.")
        if counts
        else prose("Here a negated Summon does not count towards limits on Summoning."),
    )
    return counts
