"""Actions that put a card on the field, or under a monster, without a Summon."""

from __future__ import annotations

from collections.abc import Sequence
from functools import partial

from judge.engine.stops import Undetermined
from judge.games.yugioh.effects.actions import (
    NO_MOVE,
    NOTHING,
    THEM,
    Movement,
    action_word,
    always,
    those,
)
from judge.games.yugioh.effects.nodes import (
    Cards,
    Node,
    Player,
    SpellOrTrap,
    word,
)
from judge.games.yugioh.effects.scope import Scope
from judge.games.yugioh.effects.words.actions.card_actions import able
from judge.games.yugioh.rules import movement
from judge.games.yugioh.rules.chain.events import emit
from judge.games.yugioh.rules.chain.picks import demand_of, lacking, options_of, select
from judge.games.yugioh.rules.summons import procedures
from judge.games.yugioh.rules.summons.summon_rules import conditions, second_copy_refusal
from judge.games.yugioh.rules.zones import MAIN_ZONES, PENDULUM_ZONES, spell_zone_refusal, spell_zones
from judge.games.yugioh.state import Card, Event, Refusal
from judge.games.yugioh.terms import Mark
from judge.games.yugioh.wording.messages import mention, refuse, shown, tell, tell_refusal
from judge.ruling.phrases import prose

_ONE_HOST = ("this", "target", "that_target")


def _attach_refusal(scope: Scope, host: Card | None, card: Card) -> Refusal | None:
    if "token" in card.printed.kinds:
        return refuse(scope.duel, ("YGO-10.14", "YGO-10.20"), "token_material", card=card)
    return refuse(scope.duel, "YGO-10.15", "own_material", card=card) if host and host.uid == card.uid else None


def _can_attach(scope: Scope, cards: Node, hosts: Node) -> Refusal | None:
    known = scope.sift(hosts)[0] if any(part.op in _ONE_HOST for part in hosts.conjuncts()) else []
    usable = partial(_attach_refusal, scope, known[0] if len(known) == 1 else None)
    return lacking(scope, cards, "attach", usable) or lacking(scope, hosts, "attach to")


@action_word("attach {0} to {1} as material", can=_can_attach, yields=THEM, moves=Movement("anywhere", "material"))
def attach(scope: Scope, cards: Cards, hosts: Cards) -> Sequence[Card]:
    holders = [host for host in select(scope, hosts, "attach to") if "xyz" in host.printed.kinds]
    for host in movement.affected(scope, holders)[:1]:
        if found := able(scope, cards, "attach", partial(_attach_refusal, scope, host)):
            step = tell(
                scope.duel,
                ("YGO-10.15", "YGO-3.10", *(["YGO-10.21"] if host.face_down else [])),
                "attaches",
                cards=list(map(shown, found)),
                card=host,
                decisive=True,
            )
            return movement.attach(scope, found, host, step)
    return []


def _place_refusal(scope: Scope, among: Sequence[int], card: Card) -> Refusal | None:
    if card.place == "spells" or (scope.link and scope.link.opens and card.uid == scope.source.uid):
        return None
    if scope.checking and scope.unpaid:
        return None
    if refusal := second_copy_refusal(scope.duel, card, scope.you):
        return refusal  # even if an earlier part would remove the other copy (Q&A 23988)
    if scope.checking and scope.earlier:
        return None
    locked = card.place == "gy" and not scope.checking and movement.graveyard_lock(scope.duel, card)
    return locked or (
        None if "field" in card.printed.kinds else spell_zone_refusal(scope.duel, card, scope.you, 0, among)
    )


def _equip_refusal(scope: Scope, hosts: Sequence[Card], card: Card) -> Refusal | None:
    """An effect cannot equip another card to a monster that the card's own text does not allow."""
    own = Scope(scope.duel, scope.you, card)
    for limit in conditions(card, "equips_only") if hosts and card.uid != scope.source.uid else ():
        if not any(own.holds(limit.args[0], host) for host in hosts):
            reason = prose("{card} cannot be equipped to {monster}")
            return refuse(scope.duel, "YGO-6.9", reason, card=shown(card), monster=shown(hosts[0]))
    return _place_refusal(scope, MAIN_ZONES, card)


def _can_equip(scope: Scope, cards: Node, hosts: Node) -> Refusal | None:
    settled = scope.sift(hosts)[0] if hosts.op == "this" else ()
    return lacking(scope, cards, "equip", partial(_equip_refusal, scope, settled)) or lacking(scope, hosts, "equip")


def _with_room(scope: Scope, cards: list[Card]) -> list[Card]:
    """Those that the player picks where the Spell & Trap Zones are too few for all."""
    duel, room = scope.duel, len(spell_zones(scope.duel, scope.you))
    if not 0 < room < len(cards) or any(card.place == "spells" for card in cards):
        return cards
    player, source = duel.table.names[scope.you], shown(scope.source)
    question = prose("what {player} equips with {card}, for lack of zones", player=player, card=source)
    return duel.door.pick_several(question, options_of(duel, cards), room, room, scope.given("choose"), "YGO-3.13")


def _is_hidden_source(scope: Scope, card: Card) -> bool:
    return card.uid == scope.source.uid and card.place == "monsters" and card.face_down


def _lose_unequipped(scope: Scope, cards: Node) -> None:
    for card in movement.affected(scope, scope.find(cards)):
        if card.place in ("hand", "monsters") and not _is_hidden_source(scope, card):
            step = tell(scope.duel, "YGO-6.16", "nothing_to_equip", card=shown(card), decisive=True)
            movement.move(movement.by_rule(scope.duel, card), [card], movement.SEND, step)


def _lose_for_lack_of_zone(scope: Scope, cards: Node) -> None:
    for card in movement.affected(scope, [card for card in scope.find(cards) if card.place == "monsters"]):
        if not _is_hidden_source(scope, card):
            text = prose("{card} has no Spell & Trap Zone in which to be equipped, and so goes to the GY.")
            step = tell(scope.duel, "YGO-6.30", text, card=shown(card), decisive=True)
            movement.move(movement.by_rule(scope.duel, card), [card], movement.SEND, step)


@action_word("equip {0} to {1}", can=_can_equip, yields=THEM, moves=Movement("anywhere", "field"))
def equip(scope: Scope, cards: Cards, hosts: Cards) -> Sequence[Card]:
    duel, equipped = scope.duel, []
    found = [card for card in select(scope, hosts, "equip") if card.place == "monsters" and not card.face_down]
    if not found and cards.type == hosts.type == "test":
        _lose_unequipped(scope, cards)
    elif found and cards.type == "test" and not spell_zones(duel, scope.you):
        _lose_for_lack_of_zone(scope, cards)
    for host in found[:1]:
        for card in _with_room(scope, able(scope, cards, "equip", partial(_equip_refusal, scope, [host]))):
            if _is_hidden_source(scope, card):
                continue
            if card.place != "spells":
                if card.uid == host.uid or not (zones := spell_zones(duel, scope.you)):
                    continue
                card = movement.to_spell_zone(scope, card, scope.you, zones[0], "face-up")
            own = host.uid == scope.source.uid
            card = card.unmarked("equipped_by_other") if own else card.marked("equipped_by_other")
            card = duel.put(card._replace(host=host.ref).marked("equipping").unmarked("leaving"))
            duel.narration.touched[card.uid] = duel.narration.touched[host.uid] = step = tell(
                duel, "YGO-6.9", "equips", card=card, monster=host
            )
            emit(duel, [Event("equipped", card, scope.cause(), host, step=step)])
            equipped.append(card)
    return equipped


@action_word("stay tied to {0}", can=always, yields=NOTHING, moves=NO_MOVE)
def tie(scope: Scope, cards: Cards) -> bool:
    """From now on `its_monster` means that monster, for as long as it is face-up."""
    summoned = (each for each in scope.bindings.cards("summon") if each.uid == scope.source.uid)  # by this very effect
    duel, card = scope.duel, scope.duel.live(next(summoned, scope.source).ref)
    found = select(scope, cards, "stay tied to")[:1]
    if scope.agent.place == "monsters" and not scope.bindings.cards("summon"):
        found = movement.affected(scope, found)  # unlike a Trap, a monster keeps no hold on it (Q&A 6496, 13834)
    for monster in found:
        if card and not (card.face_down or monster.face_down):
            duel.put(card._replace(host=monster.ref))
            tell(duel, "YGO-6.6", "tied", card=card, monster=monster)
            return True
    return False


_SET_AS_MONSTER = Node("special_summon", Node("it"), "face_down")


def _stays_a_monster(scope: Scope, card: Card) -> bool:
    """To Set "a card" that is a monster is to Summon it face-down. A text that names monsters Sets them as Spells."""
    if "monster" not in card.printed.kinds or card.place in ("spells", "limbo") or card.uid == scope.source.uid:
        return False
    effect = scope.effect
    picks = [node.args[0] for node in effect.do.walk() if node.op == "set"] if effect and effect.do else []
    picks += [effect.target] if effect and effect.target and any("target" in node.op for node in picks) else []
    return not any(node.uses("monster") or node.uses("settable_as_spell") for node in picks)


def _set_refusal(scope: Scope, card: Card) -> Refusal | None:
    if _stays_a_monster(scope, card):
        return scope.knowing(it=(card,)).obstacle(_SET_AS_MONSTER)
    if card.place == "spells":
        return None
    locked = card.place == "gy" and not scope.checking and movement.graveyard_lock(scope.duel, card)
    refusal = locked or procedures.spell_set_refusal(
        scope.but(listed=False), card, card.controller if card.place == "limbo" else scope.you
    )
    return None if refusal and refusal.reason.kind == "no_spell_zone" and _frees_spell_zone(scope) else refusal


def _frees_spell_zone(scope: Scope) -> bool:
    """Whether an earlier part of the effect may make room (Q&A 18664)."""
    if not (scope.checking and scope.earlier):
        return False
    return scope.leaving is None or not scope.leaving.isdisjoint(scope.duel.piles[scope.you, "spells"])


def _can_set(scope: Scope, cards: Node) -> Refusal | None:
    demand = demand_of(scope, cards)
    needed = demand.least if demand and not (demand.partial or scope.unpaid or scope.earlier) else 0
    if needed > max(1, len(spell_zones(scope.duel, scope.you))) and not cards.uses("field_spell"):
        return Refusal(("YGO-3.2", "YGO-9.6"), prose("it needs {count} free Spell & Trap Zones", count=needed))
    return lacking(scope, cards, "Set", partial(_set_refusal, scope))


@word("test", "its user could Set a Spell or Trap", flags="condition")
def free_to_set(scope: Scope, card: Card) -> bool:
    return not procedures.spell_set_refusal(scope.but(listed=False), scope.this, scope.you)


@action_word("Set {0}", can=_can_set, yields=those("place"), moves=Movement("anywhere", "field"))
def set_(scope: Scope, cards: Cards) -> Sequence[Card]:
    placed = []
    for card in able(scope, cards, "Set", partial(_set_refusal, scope)):
        if _stays_a_monster(scope, card):
            placed += [scope.duel.cards[card.uid]] if scope.knowing(it=(card,)).perform(_SET_AS_MONSTER) else []
            continue
        if card.place == "spells":
            card = card._replace(place="limbo")  # it is Set again where it lies
        if not _set_refusal(scope, card):
            placed.append(
                procedures.set_spell(
                    scope.but(listed=False), card, card.controller if card.place == "limbo" else scope.you
                )
            )
    return placed


def _too_few_zones(scope: Scope, cards: Node, among: Sequence[int]) -> Refusal | None:
    """Two Scales are placed together or not at all (Q&A 8408)."""
    demand = demand_of(scope, cards) if among == PENDULUM_ZONES else None
    if demand and not demand.partial and demand.least > max(1, len(spell_zones(scope.duel, scope.you, among))):
        return Refusal(("YGO-3.4", "YGO-9.6"), prose("it needs both Pendulum Zones free"))
    return None


def _enter_placing(name: str, says: str, among: Sequence[int], *marks: Mark) -> None:
    def can(scope: Scope, cards: Node) -> Refusal | None:
        room = None if scope.unpaid or scope.earlier else _too_few_zones(scope, cards, among)
        return lacking(scope, cards, "place", partial(_place_refusal, scope, among)) or room

    @action_word(says, name=name, can=can, yields=those("place"), moves=Movement("anywhere", "field"))
    def place(scope: Scope, cards: Cards) -> Sequence[Card]:
        duel, placed = scope.duel, []
        if refusal := _too_few_zones(scope, cards, among):
            tell_refusal(duel, refusal, "cannot_do", source=shown(scope.source), verb="place", decisive=True)
            return []
        for card in able(scope, cards, "place", partial(_place_refusal, scope, among)):
            zones = [0] if "field" in card.printed.kinds else spell_zones(duel, scope.you, among)
            if zones and card.place != "spells":
                placed.append(movement.to_spell_zone(scope, card, scope.you, zones[0], "face-up", *marks))
                duel.narration.touched[card.uid] = tell(
                    duel, ("YGO-9.37", "YGO-3.2"), "places", source=shown(scope.source), card=placed[-1]
                )
        return placed


_enter_placing("place_face_up", "place {0} face-up on the field", MAIN_ZONES)
_enter_placing("place_as_scale", "place {0} in a Pendulum Zone", PENDULUM_ZONES, "scale")


def _continuous_refusal(scope: Scope, to_owner: bool, card: Card) -> Refusal | None:
    if card.place == "spells":
        return refuse(scope.duel, "YGO-9.6", "already_there", card=card, place="Spell & Trap Zone")
    if "token" in card.printed.kinds:
        raise Undetermined(
            prose("The result depends on whether {card} can be placed in a Spell & Trap Zone.", card=mention(card))
        )
    return _place_refusal(scope.but(you=card.owner) if to_owner else scope, MAIN_ZONES, card)


def _can_place_as(scope: Scope, cards: Node, kind: str, player: str = "you") -> Refusal | None:
    return lacking(scope, cards, "place", partial(_continuous_refusal, scope, player == "owner"))


@action_word(
    "place {0} in a Spell & Trap Zone, as a Continuous {1} ({2})",
    can=_can_place_as,
    yields=those("place"),
    moves=Movement("anywhere", "field"),
)
def place_as_continuous(scope: Scope, cards: Cards, kind: SpellOrTrap, player: Player = "you") -> Sequence[Card]:
    """The player is `you` or `owner`."""
    duel, placed = scope.duel, []
    for card in able(scope, cards, "place", partial(_continuous_refusal, scope, player == "owner")):
        side = card.owner if player == "owner" else scope.you
        if zones := spell_zones(duel, side):
            placed.append(
                movement.to_spell_zone(
                    scope, card, side, zones[0], "face-up", "as_spell" if kind == "spell" else "as_trap"
                )
            )
            values = {"source": shown(scope.source), "card": placed[-1], "kind": kind.title(), "decisive": True}
            duel.narration.touched[card.uid] = tell(duel, ("YGO-9.37", "YGO-3.2"), "places_as", **values)
    emit(duel, [Event("placed", card, scope.cause()) for card in placed])
    return placed


@action_word("this card stays on the field", can=always, yields=NOTHING, moves=NO_MOVE)
def remain(scope: Scope) -> bool:
    if card := scope.duel.live(scope.source.ref):
        scope.duel.put(card.unmarked("leaving"))
    return card is not None
