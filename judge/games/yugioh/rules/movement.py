"""Moves cards from one location to another, wherever the rules and other cards divert them."""

from __future__ import annotations

from collections.abc import Sequence

from judge.engine.stops import Undetermined
from judge.frozen import Frozen
from judge.games.yugioh.effects.scope import Scope
from judge.games.yugioh.rules.chain.events import emit, reactions_of
from judge.games.yugioh.rules.continuous.characteristics import frozen
from judge.games.yugioh.rules.continuous.modifiers import (
    all_laws,
    any_law,
    applying,
    barred,
    cause_of,
    in_force,
    meeting,
    negation,
    prohibition,
    unaffected,
)
from judge.games.yugioh.rules.zones import spell_zones
from judge.games.yugioh.state import Card, Cause, Duel, Event, Modifier, Refusal, Summon
from judge.games.yugioh.terms import FIELD, Location, Mark, Position
from judge.games.yugioh.wording.messages import (
    CANNOT_BE_DONE,
    mention,
    phrase,
    refuse,
    shown,
    tell,
    tell_places,
    tell_refusal,
    untold,
)
from judge.ruling.phrases import Mention, Phrase, prose, term

_NO_CAUSE = Cause()
_DIVERTING = ("to_bottom_on_leaving", "to_top_instead", "banished_on_leaving", "banish_instead")
_DEEDS = {"gy": "be sent to the GY", "banishment": "be banished", "hand": "go to the hand", "deck": "go to the Deck"}


class Way(Frozen, frozen=True):
    """Where cards are to go, and how: `deed` is the phrase for it, and `how` what their events will say."""

    to: Location
    deed: str
    how: tuple[str, ...] = ()
    position: Position = ""
    top: bool = False
    rule: str = "YGO-3.5"
    across: bool = False  # to the hand of the player who does not own the card


SEND = Way("gy", "sends", ("sent",))
DISCARD = Way("gy", "discards", ("discarded",))
TRIBUTE = Way("gy", "tributes", ("tributed",))
DETACH = Way("gy", "detaches", ("detached",), rule="YGO-10.15")
DESTROY = Way("gy", "destroys", ("destroyed",))
BANISH = Way("banishment", "banishes", position="face-up", rule="YGO-3.6")
BANISH_FACE_DOWN = BANISH._replace(deed="banishes_face_down", position="face-down")
TO_HAND = Way("hand", "adds")
TO_DECK = Way("deck", "shuffles")


class _Landing(Frozen, frozen=True):
    place: Location
    position: Position = ""
    note: str = ""  # the phrase that explains a diversion, or why there is none
    rules: tuple[str, ...] = ()
    by: Modifier | None = None


def renewed(
    card: Card, place: Location, position: Position = "", was: Card | None = None, cause: Cause = _NO_CAUSE
) -> Card:
    """The new card that a card becomes by moving."""
    proper = card.proper and place not in ("hand", "deck") and (place, position) != ("extra", "face-down")
    before = was or card
    before = before._replace(was=None) if before.was else before
    owner, life = card.owner, card.life + 1
    return Card(
        card.uid,
        card.definition,
        owner,
        owner,
        place,
        position,
        0,
        card.label,
        life,
        proper=proper,
        cause=cause,
        was=before,
    )


def prospect(scope: Scope, card: Card, way: Way) -> Event:
    cause = scope.cause(*way.how)
    return Event("move", renewed(card, way.to, way.position, cause=cause), cause, link=scope.link)


def _landing(scope: Scope, card: Card, way: Way, together: Sequence[Card] = ()) -> _Landing:
    kinds = card.definition.printed.kinds
    if "token" in kinds:
        return _Landing("gone", note="token_vanishes", rules=("YGO-10.20",))
    plain = "pendulum" not in kinds and not (card.definition.in_extra_deck and way.to in ("hand", "deck"))
    if plain and scope.duel.cache.concerns.isdisjoint(_DIVERTING):
        return _Landing(way.to, way.position)
    for modifier in applying(scope.duel, card, "to_bottom_on_leaving") if card.place in FIELD else ():
        if card.definition.in_extra_deck:
            return _Landing("extra", "face-down", "back_to_extra", ("YGO-9.30", "YGO-3.5"), modifier)
        return _Landing("deck", "", "to_bottom_instead", ("YGO-9.30",), modifier)
    pendulum = way.to == "gy" and "pendulum" in kinds
    banishing = _banishing(scope, card, way, together)
    for modifier in applying(scope.duel, card, "to_top_instead") if way.to == "gy" and card.place in FIELD else ():
        if banishing and not (banishing.by and banishing.by.node.op == "banish_instead"):  # Q&A 8220
            wording = "The result depends on which of two effects decides where {card} goes. See its rulings."
            raise Undetermined(prose(wording, card=shown(card)))
        return _Landing("deck", "", "to_top_instead", ("YGO-9.30",), modifier)
    if banishing and banishing.place == "banishment":
        return (
            banishing._replace(rules=("YGO-9.30", "YGO-10.13", "YGO-3.6"))
            if pendulum and card.place in FIELD
            else banishing
        )
    if pendulum and card.place in FIELD:
        return _Landing("extra", "face-up", "pendulum_to_extra", ("YGO-10.13",))
    if way.to in ("hand", "deck") and card.definition.in_extra_deck:
        return _Landing("extra", "face-down", "back_to_extra", ("YGO-3.5",))
    if pendulum and not banishing:
        return _Landing("gy", "", "pendulum_to_gy", ("YGO-10.13",))
    return banishing or _Landing(way.to, way.position)


def _banishing(scope: Scope, card: Card, way: Way, together: Sequence[Card]) -> _Landing | None:
    """What comes of the effects that would banish the card instead, if there are any."""
    duel = scope.duel
    if not any_law(duel, "banished_on_leaving", "banish_instead"):
        return None
    found = applying(duel, card, "banished_on_leaving") if card.place in FIELD else []
    if way.to == "banishment":
        face_up = found and way.position == "face-down"
        return _Landing("banishment", "face-up", "banished_face_up", ("YGO-9.40",), found[0]) if face_up else None
    if way.to == "gy":
        found += meeting(duel, prospect(scope, card, way), card, "banish_instead")
    # A card's continuous effect ends as it leaves, so it diverts neither itself nor what leaves with it.
    leaving = {each.uid for each in together}
    lasting = [s for s in found if not (s.effect and s.node.op == "banish_instead" and s.source.uid in leaving)]
    if not lasting:
        return _Landing(way.to, way.position, "banisher_gone", ("YGO-9.25", "YGO-9.30"), found[0]) if found else None
    if all(_ends_without(duel, modifier, together) for modifier in lasting):
        return _Landing(way.to, way.position, "banishing_ends", ("YGO-9.25", "YGO-9.30"), lasting[0])
    for ban in meeting(duel, prospect(scope, card, BANISH), card, "cannot"):
        return _Landing(way.to, way.position, "banishing_barred", ("YGO-9.2", "YGO-9.30"), ban)
    rules = ("YGO-9.30", "YGO-3.6", *(["YGO-9.40"] if way.to != "gy" else []))
    return _Landing("banishment", "face-up", "banished_instead", rules, lasting[0])


def _ends_without(duel: Duel, modifier: Modifier, leaving: Sequence[Card]) -> bool:
    """Whether a continuous effect's condition fails once these cards have left (Q&A 18276)."""
    condition = modifier.effect and modifier.effect.provided
    if not (condition and leaving and modifier.node.op == "banish_instead" and condition.uses("exists")):
        return False
    twin = duel.copy()
    for card in leaving:
        twin.relocate(renewed(card, "limbo"))
    return not Scope.of_modifier(twin, modifier).holds(condition)


def _as_it_leaves(duel: Duel, card: Card) -> Card:
    """It notes control that was for a time only, which a monster that is banished for a while does not return to."""
    for loan in duel.lingering:
        if loan.node.op == "control_returns" and loan.bound == card.ref and loan.you == card.controller:
            return frozen(duel, card.marked("held"))
    return frozen(duel, card)


def would_be_banished(duel: Duel, card: Card) -> bool:
    """Whether the card would be banished in place of being sent to the GY by the rules."""
    return _landing(by_rule(duel, card), card, SEND).place == "banishment"


def move_refusal(scope: Scope, card: Card, way: Way) -> Refusal | None:
    """Why the card cannot be moved this way."""
    duel = scope.duel
    if "leaving" in card.marks and way.to in ("hand", "deck") and card.uid != scope.source.uid:
        return refuse(duel, "YGO-6.5", "bound_for_gy", card=card)
    if "beaten" in card.marks and way.to in ("hand", "deck", "extra"):
        return refuse(duel, "YGO-5.16", "target_beaten", card=card)
    if way.position == "face-down" and "token" in card.printed.kinds:
        return refuse(duel, "YGO-10.20", "token_face_down", card=card)
    if any_law(duel, "cannot") and (refusal := _ban_on_move(scope, card, way) or _ban_on_material(scope, card)):
        return refusal
    if card.place == "gy" and scope.why == "effect" and not scope.checking:
        return graveyard_lock(duel, card)
    if scope.why != "effect" and ("sent" in way.how or way.to in ("hand", "deck")) and scope.why != "rule":
        landing = _landing(scope, card, way)
        if landing.place != way.to and not (way.to == "deck" and landing.place == "extra"):
            after = cause_of(duel, landing.by) if landing.by else 0
            source = landing.by.source if landing.by else card
            kind = "would_not_arrive" if source.uid == card.uid else "would_be_diverted"
            values = {"card": card, "source": source, "deed": _DEEDS[way.to]}
            return refuse(duel, ("YGO-9.7", *landing.rules), kind, CANNOT_BE_DONE, after, **values)
    return None


def _ban_on_move(scope: Scope, card: Card, way: Way) -> Refusal | None:
    """Where an effect has the other player act, a ban on what a player may do goes by that player (Q&A 14632)."""
    duel, event = scope.duel, prospect(scope, card, way)
    deed = "be Tributed" if "tributed" in way.how else _DEEDS.get(way.to, "be moved")
    if scope.chooser == scope.user or duel.waives(duel.action):
        return barred(duel, event, card, deed)
    theirs = event._replace(cause=Cause(frozenset(way.how), scope.chooser, event.cause.agent))
    for seen in (event, theirs):
        for ban in meeting(duel, seen, card, "cannot"):
            if ban.node.uses("by_effect") == (seen is event):
                return prohibition(duel, ban, card, deed, "YGO-9.2", seen.cause)
    return None


def _ban_on_material(scope: Scope, card: Card) -> Refusal | None:
    """A contact Fusion uses Fusion Material (Q&A 23266). A ban that lists several methods is on their Summons only."""
    duel, source = scope.duel, scope.source
    contact = scope.why == "procedure" and source.place == "extra" and "fusion" in source.printed.kinds
    if not contact or "monster" not in card.printed.kinds or duel.waives(duel.action):
        return None
    result = renewed(source, "monsters", "attack")._replace(summon=Summon(frozenset({"special", "fusion"})))
    for ban in meeting(duel, Event("material", card, scope.cause(), result), card, "cannot"):
        if any(node.op == "used_as" and node.args == ("fusion",) for node in ban.node.walk()):
            deed = prose("be used as {method} Material", method=term("Fusion"))
            return prohibition(duel, ban, card, deed, "YGO-10.18", scope.cause())
    return None


def graveyard_lock(duel: Duel, card: Card) -> Refusal | None:
    for modifier in in_force(duel, "locks_graveyards"):
        return refuse(duel, "YGO-9.25", "graveyard_locked", card=card, source=modifier.source)
    return None


def affected(scope: Scope, cards: Sequence[Card]) -> list[Card]:
    """The cards that this effect can touch. Each of the others gets a step."""
    duel, touched = scope.duel, []
    for card in cards:
        if shield := unaffected(duel, card, scope):
            after = [cause_of(duel, shield)]
            tell(duel, "YGO-9.27", "unaffected", after, card=card, source=scope.source, missed=True, decisive=True)
        else:
            touched.append(card)
    return touched


def movable(scope: Scope, cards: Sequence[Card], way: Way) -> list[Card]:
    able = []
    for card in affected(scope, cards):
        if refusal := move_refusal(scope, card, way):
            tell_refusal(scope.duel, refusal, "stays", card=card, decisive=True)
        else:
            able.append(card)
    return able


def move(scope: Scope, cards: Sequence[Card], way: Way, step: int = 0, movers: Sequence[Scope] = ()) -> list[Card]:
    """Move the cards at once, and give them as they are afterwards. Without `step`, the move is told here.

    `movers` gives each card a cause of its own.
    """
    if not cards:
        return []
    duel = scope.duel
    landings = [_landing(scope, card, way, cards) for card in cards]
    if placing := any_law(duel, "placed_on_leaving") and way == DESTROY:
        landings = _with_placings(scope, cards, landings)
    befores = [_as_it_leaves(duel, card) if card.place in FIELD else card for card in cards]
    passed = () if step or duel.door.findings.silent else _defences_passed(scope, cards, way)
    parting, stamp, moved = reactions_of(duel, cards), duel.tick(), []
    for before, landing, mover in zip(befores, landings, movers or [scope] * len(cards), strict=True):
        cause = mover.cause(*way.how, "diverted") if landing.place != way.to else mover.cause(*way.how)
        if landing.place == "banishment" and landing.by and landing.by.node.op == "banish_instead":
            cause = cause._replace(banisher=Cause(frozenset({"effect"}), landing.by.you, landing.by.source))
        card = renewed(before, landing.place, landing.position, cause=cause)
        card = card._replace(controller=1 - card.owner) if way.across and card.place == "hand" else card
        top = (way.top and landing.note != "to_bottom_instead") or landing.note == "to_top_instead"
        moved.append(duel.relocate(card._replace(stamp=stamp, turn=duel.turn), top))
    if placing:
        moved = [_as_continuous(duel, card) if card.place == "limbo" else card for card in moved]
    step = step or _tell_move(scope, moved, way, passed)
    tell_places(duel, step, moved)
    for card, landing in zip(moved, landings, strict=True):
        duel.narration.touched[card.uid] = step
        if landing.note:
            source = landing.by.source if landing.by else card
            after = [step, cause_of(duel, landing.by) if landing.by else 0]
            values = {"card": card, "source": source, "decisive": landing.place not in (way.to, "gone")}
            duel.narration.touched[card.uid] = tell(duel, landing.rules, landing.note, after, **values)
        elif card.was and card.was.controller != card.owner and card.was.place in FIELD:
            tell(duel, "YGO-3.5", "to_owner", [step], card=card, player=card.owner)
    if way.deed == TO_DECK.deed:
        # A card that goes to the bottom instead is shuffled in only with others (Q&A 23592).
        mixed = (card for card, at in zip(moved, landings, strict=True) if at.note != "to_bottom_instead")
        duel.shuffle(*{card.owner for card in mixed if card.place == "deck"})
    events = [Event("move", card, card.cause, step=step) for card in moved]
    if placing:
        events += (Event("placed", card, card.cause, step=step) for card in moved if card.place == "spells")
    emit(duel, events, parting)
    for before in befores:
        release_materials(duel, before, step)
    return moved


def _with_placings(scope: Scope, cards: Sequence[Card], landings: list[_Landing]) -> list[_Landing]:
    """The destroyed monsters that are placed as Continuous Spells wait in limbo until the others have left."""
    duel, landings = scope.duel, list(landings)
    room = [len(spell_zones(duel, side)) for side in (0, 1)]
    for card in cards:
        room[card.controller] += card.place == "spells"
    gone = {card.ref for card in cards}
    for equip in duel.on_field(("spells",)):
        room[equip.controller] += equip.host in gone and equip.ref not in gone and _is_equip(equip)
    for index, card in enumerate(cards):
        own = any(node.uses("placed_on_leaving") for effect in card.definition.own for node in effect.applies)
        # Its own text applies though it is beaten. Another card's must outlast the destruction (Q&A 24064).
        offered = own or any(s.source.ref not in gone for s in applying(duel, card, "placed_on_leaving"))
        if not (offered and card.place == "monsters" and not card.face_down and room[card.controller]):
            continue
        asked = prose("whether {card} is placed as a Continuous Spell", card=shown(card))
        if not duel.door.confirm(asked, scope.given("optional")):
            continue
        by = landings[index].by
        for_gy = landings[index].place == "gy" or (
            by and by.node.op == "banish_instead" and not by.node.uses("destroyed")
        )
        if not for_gy or (own and negation(duel, card)) or card.controller != card.owner:
            raise Undetermined(prose("The result depends on {asked}. No ruling on this case is built in.", asked=asked))
        room[card.controller] -= 1
        landings[index] = _Landing("limbo", "face-up", "placed_instead", ("YGO-9.30", "YGO-3.2"))
    return landings


def _is_equip(card: Card) -> bool:
    return "equipping" in card.marks or "equip" in card.printed.kinds


def _as_continuous(duel: Duel, card: Card) -> Card:
    for equip in duel.pile(card.controller, "spells") if not spell_zones(duel, card.controller) else ():
        if equip.host and not duel.live(equip.host) and _is_equip(equip):
            step = tell(duel, "YGO-6.10", "equip_lost", card=equip, decisive=True)
            move(by_rule(duel, equip), [duel.put(equip._replace(host=None))], DESTROY, step)
    zone = spell_zones(duel, card.controller)[0]
    return duel.relocate(card._replace(place="spells", zone=zone).marked("as_spell"))


def _defences_passed(scope: Scope, cards: Sequence[Card], way: Way) -> tuple[str, ...]:
    """The rules by which the cards' own protections, which a player might count on, do not stop this move."""
    if scope.duel.cache.concerns.isdisjoint(("unaffected", "indestructible")):
        return ()
    rules = {"unaffected": "YGO-9.27"} if scope.why in ("cost", "procedure") else {}
    rules |= {} if "destroyed" in way.how else {"indestructible": "YGO-9.29"}
    theirs = [card for card in cards if card.place in FIELD and card.controller != scope.you]
    laws = all_laws(scope.duel) if theirs and rules and any_law(scope.duel, *rules) else ()
    return tuple(
        rules[law.node.op]
        for law in laws
        if law.node.op in rules
        and any(law.bound == card.ref or (law.source.ref == card.ref and _is_on_itself(law)) for card in theirs)
    )


def _is_on_itself(law: Modifier) -> bool:
    return law.affects is not None and law.affects.op == "this"


def _tell_move(scope: Scope, cards: list[Card], way: Way, passed: tuple[str, ...]) -> int:
    duel = scope.duel
    if duel.door.findings.silent:
        return untold(duel)
    itself = scope.why == "effect" and [card.uid for card in cards] == [scope.source.uid]
    extra_only = way.to in ("hand", "deck") and all(card.place == "extra" for card in cards)
    deed: Phrase = phrase(
        duel,
        "returns" if extra_only else way.deed,
        cards=prose("itself") if itself else [_as_moved(card) for card in cards],
    )
    rules: tuple[str, ...] = {"cost": ("YGO-9.7", way.rule), "procedure": ("YGO-10.1", way.rule)}.get(
        scope.why, (way.rule,)
    )
    if scope.why == "cost" and way.rule == "YGO-3.5":
        rules = ("YGO-9.7",)
    if scope.why == "cost" and any(card.uid == scope.source.uid for card in cards):
        rules += ("YGO-9.8",)
    if scope.why == "procedure" and "tributed" in way.how:
        rules += ("YGO-4.4",) if all((card.was or card).controller == scope.you for card in cards) else ("YGO-9.1",)
    from_deck = [card for card in cards if card.was and card.was.place == "deck"]
    if from_deck and way == TO_HAND:
        # YGO-3.5 says nothing of a search, and YGO-9.3 says what one may find.
        rules = (*("YGO-9.37" if rule == way.rule else rule for rule in rules), "YGO-9.3")
    elif (
        rules == ("YGO-3.5",)
        and way.how in ((), ("sent",))
        and all((card.was or card).place not in FIELD for card in cards)
    ):
        rules = ("YGO-9.37", *rules)  # YGO-3.5 is about cards that leave the field
    decisive = scope.why in ("effect", "rule") and not (itself or way.to == "deck" == (cards[0].was or cards[0]).place)
    after = [duel.narration.last_on(card.uid) for card in cards]
    values = {"card": scope.source, "player": scope.chooser, "deed": deed, "decisive": decisive}
    return tell(duel, (*rules, *passed), f"moved_by_{scope.why}", after, **values)


def _as_moved(card: Card) -> Mention:
    """A card that an effect takes from the Deck to the hand is shown."""
    return shown(card) if card.place == "hand" and card.was and card.was.place == "deck" else mention(card)


def by_rule(duel: Duel, card: Card) -> Scope:
    return Scope(duel, card.controller, card, why="rule")


def release_materials(duel: Duel, host: Card, step: int) -> None:
    """An Xyz Monster has left the field."""
    if host.materials and (materials := [duel.cards[u] for u in host.materials if duel.cards[u].host == host.ref]):
        told = tell(duel, "YGO-10.15", "materials_released", [step], cards=materials, card=host)
        move(by_rule(duel, host), materials, SEND, told)


def tell_not_leaving(duel: Duel, card: Card, step: int) -> None:
    """The card was turned face-down, handed over or attached. Say so where an effect waits for it to leave."""
    tied = [other for other in duel.on_field(("spells",)) if other.host == card.ref and "trap" in other.printed.kinds]
    tests = (effect.event for effect in card.definition.own if effect.event and "move" in effect.event.events)
    if card.place in FIELD and (tied or any(node.op in ("leaves_field", "field") for t in tests for node in t.walk())):
        tell(duel, "YGO-3.10", "not_leaving", [step], card=shown(card), missed=True, decisive=True)


def attach(scope: Scope, cards: Sequence[Card], host: Card, step: int, transfer: bool = False) -> list[Card]:
    """Put the cards under a monster. Their own materials go with them only with `transfer`."""
    duel, attached = scope.duel, []
    for card in cards:
        held = [duel.cards[uid] for uid in card.materials] if transfer else []
        for each in (card, *held):
            record = renewed(each, "material", was=frozen(duel, each), cause=scope.cause("material"))
            attached.append(duel.relocate(record._replace(host=host.ref, stamp=duel.clock)))
            duel.narration.touched[each.uid] = step
        tell_not_leaving(duel, card, step)
        release_materials(duel, card, step)
    tell_places(duel, step, attached)
    host = duel.cards[host.uid]
    duel.put(host._replace(materials=host.materials + tuple(card.uid for card in attached)))
    return attached


def to_spell_zone(scope: Scope, card: Card, side: int, zone: int, position: Position, *marks: Mark) -> Card:
    """Place a card in a Spell & Trap Zone, or with zone 0, in the Field Zone."""
    duel = scope.duel
    for old in duel.pile(side, "field_zone") if not zone else ():
        move(by_rule(duel, old), [old], SEND, tell(duel, "YGO-6.8", "field_replaced", card=old))
    placed = renewed(card, "spells" if zone else "field_zone", position, frozen(duel, card), scope.cause())
    placed = duel.relocate(
        placed._replace(controller=side, zone=zone, stamp=duel.tick(), turn=duel.turn).marked(*marks)
    )
    release_materials(duel, card, duel.narration.cause)
    return placed
