"""Actions that Summon."""

from __future__ import annotations

from collections.abc import Sequence
from functools import lru_cache, partial
from typing import Any

from judge.engine.stops import Undetermined
from judge.games.yugioh.cards.printed import TOKEN_KINDS, PrintedCard, kinds_among
from judge.games.yugioh.effects.actions import (
    NO_MOVE,
    NOTHING,
    Movement,
    action_word,
    those,
)
from judge.games.yugioh.effects.bindings import Result
from judge.games.yugioh.effects.model import CardDefinition
from judge.games.yugioh.effects.nodes import (
    Attribute,
    Cards,
    Manner,
    MonsterType,
    Node,
    Number,
    Text,
)
from judge.games.yugioh.effects.scope import NotYet, Scope
from judge.games.yugioh.effects.words.actions.card_actions import chosen
from judge.games.yugioh.rules.chain.picks import demand_of, lacking, names_of, options_of, select
from judge.games.yugioh.rules.chain.unknown_picks import is_in_view
from judge.games.yugioh.rules.movement import SEND, affected, by_rule, move
from judge.games.yugioh.rules.positions import BY_MANNER
from judge.games.yugioh.rules.summons import normal_summons, summon_rules
from judge.games.yugioh.rules.zones import pointed_squares, square, summon_zones, zone_refusal
from judge.games.yugioh.state import NOBODY, Arrival, Card, Refusal, Summon
from judge.games.yugioh.terms import Position
from judge.games.yugioh.wording.messages import illegal, refuse, shown, tell, tell_refusal
from judge.ruling.phrases import prose

Manners = Sequence[str]


def _side(scope: Scope, manners: Manners) -> int:
    return 1 - scope.you if "to_their_field" in manners else scope.you


def _forced(scope: Scope, manners: Manners) -> Position:
    if "in_either_defense" in manners:
        return "set" if scope.stated("position") == "set" else "defense"
    return next((BY_MANNER[manner] for manner in manners if manner in BY_MANNER), "")


def _summon(scope: Scope, card: Card, manners: Manners) -> Summon:
    methods = [manner.removeprefix("as_") for manner in manners if manner.startswith("as_")]
    used = scope.bindings.cards("paid") if scope.why == "procedure" else ()
    return summon_rules.summon_by(scope, card, "special", *methods, materials=used)


def _zones(scope: Scope, card: Card, manners: Manners, taken: Sequence[int] = ()) -> list[int]:
    side = _side(scope, manners)
    zones = summon_zones(scope, card, side, scope.leaving or (), taken)
    if scope.landing:
        arrived = summon_rules.projected(card, side, "attack", Summon())
        zones = [zone for zone in zones if scope.holds(scope.landing, arrived._replace(zone=zone))]
    if "to_pointed_zone" in manners:
        pointer = scope.duel.live(scope.source.ref)
        return [zone for zone in zones if pointer and square(side, zone) in pointed_squares(pointer)]
    if "to_linked_zone" in manners:
        pointed = {target for monster in scope.duel.on_field(("monsters",)) for target in pointed_squares(monster)}
        return [zone for zone in zones if square(side, zone) in pointed]
    return zones


def _may_be_freed(scope: Scope) -> bool:
    return scope.checking and (scope.unpaid or scope.leaving is None)


def _refusal(scope: Scope, manners: Manners, card: Card) -> Refusal | None:
    duel, side = scope.duel, _side(scope, manners)
    if card.place == "monsters":
        return refuse(duel, "YGO-9.6", "already_there", card=card, place="field")
    summon, position = _summon(scope, card, manners), _forced(scope, manners) or "attack"
    if refusal := summon_rules.summon_refusal(scope, card, side, position, summon, "ignoring_conditions" in manners):
        return refusal
    if _may_be_freed(scope) or _zones(scope, card, manners):
        return None
    return zone_refusal(duel, card, side, 0).citing(
        *(["YGO-9.43"] if scope.earlier or (scope.link and scope.link.effect.cost) else [])
    )


def room_refusal(scope: Scope, count: int, manners: Manners) -> Refusal | None:
    side = _side(scope, manners)
    if count > 1 and not _may_be_freed(scope) and len(_zones(scope, scope.duel.nobody, manners)) < count:
        return refuse(scope.duel, ("YGO-3.1", "YGO-9.6"), "too_few_zones", player=side, count=count)
    return None


def _within_room(scope: Scope, cards: Node, manners: Manners) -> Node:
    """An `up_to` that asks for no more monsters than there are zones."""
    if cards.uses("extra"):
        return cards
    room = max(1, len(_zones(scope, scope.duel.nobody, manners)))
    return Node("up_to", min(scope.number(cards.args[0]), room), *cards.args[1:])


def _at_least_one(scope: Scope, cards: Node) -> Node:
    """Where an earlier part is yet to say how many monsters come, there must be one that can (Q&A 9466)."""
    try:
        if cards.op in ("pick", "up_to", "as_many"):
            scope.number(cards.args[0])
    except NotYet:
        return Node("pick", 1, cards.args[1])
    return cards


def _can_summon(scope: Scope, cards: Node, *manners: str) -> Refusal | None:
    cards = _at_least_one(scope, cards)
    if cards.op == "up_to" and cards.args[2:] and not _may_be_freed(scope):
        cards = _within_room(scope, cards, manners)  # what is asked of the group may take several (Q&A 20130)
    demand = demand_of(scope, cards)
    staying = [card for card in scope.targets if scope.leaving is not None and card.uid not in scope.leaving]
    aimed = len(staying) if "target" in cards.op else 0
    if cards.op == "and" and any(part.op in ("target", "that_target") for part in cards.args):
        aimed = sum(scope.holds(cards, card) for card in staying)
    least = (1 if demand.partial else demand.least) if demand else aimed
    room = summon_rules.crowd_refusal(scope.duel, least) or room_refusal(scope, least, manners)
    try:
        return lacking(scope, cards, "Special Summon", partial(_refusal, scope, manners)) or room
    except NotYet:
        if demand is None or len(demand.parts) > 1:
            raise
    # Which monsters qualify depends on a pick to come, but one of their sort must be there to Summon.
    sort = [test for test in demand.parts[0].test.conjuncts() if test.is_general]
    if not any(test.sources != (None,) for test in sort):
        return room
    loose = Node("pick", 1, Node("and", *sort) if sort[1:] else sort[0])
    return lacking(scope, loose, "Special Summon", partial(_refusal, scope, manners)) or room


def _stated(scope: Scope, key: str, card: Card, cards: Sequence[Card]) -> str | None:
    """A list goes with the monsters in the order in which the action names them, even if one of those cannot come."""
    words, named = scope.given(key).words, scope.given("target", "choose").words
    if len(words) == len(named) > 1:
        namesakes = [other.uid for other in cards if names_of(other) == names_of(card)]
        theirs = [word for word, name in zip(words, named, strict=True) if name in names_of(card)]
        if card.uid in namesakes[: len(theirs)]:
            return theirs[namesakes.index(card.uid)]
    stated: str | None = scope.stated(key)
    return stated


def _position(scope: Scope, card: Card, cards: Sequence[Card], manners: Manners) -> Position:
    """A position that stands alone is for every monster that has the choice."""
    words, forced = scope.given("position").words, _forced(scope, manners)
    stated = words[0] if len(words) == 1 else _stated(scope, "position", card, cards)
    if "in_either_defense" in manners:
        forced = "set" if stated == "set" else "defense"
    elif "in_attack_or_set" in manners:
        forced = "set" if stated == "set" else "attack"
    elif "in_any_position" in manners and stated == "set":
        forced = "set"
    only = forced or ("attack" if "link" in card.printed.kinds and len(cards) > 1 else stated)
    if len(words) == 1 and stated != only and scope.why != "procedure":
        stated = None
    return summon_rules.stated_position(scope, card, stated, forced)


def _with_room(scope: Scope, cards: list[Card], manners: Manners) -> tuple[list[Card], list[Card]]:
    """Those that the player Summons where the zones are too few for all, and those left over."""
    if len(cards) < 2 or scope.why == "procedure" or any(card.place in ("extra", "gone") for card in cards):
        return cards, []
    duel, able = scope.duel, [card for card in cards if not _refusal(scope, manners, card)]
    room = len(_zones(scope, duel.nobody, manners))
    if not 0 < room < len(able):
        return cards, []
    question = prose(
        "what {player} Summons with {card}, for lack of zones",
        player=duel.table.names[scope.you],
        card=shown(scope.source),
    )
    taken = duel.door.pick_several(question, options_of(duel, able), room, room, scope.given("choose"), "YGO-3.13")
    surplus = [card for card in able if card not in taken]
    tell(duel, "YGO-3.13", "too_few_zones_for", cards=list(map(shown, surplus)), missed=True, decisive=True)
    return [card for card in cards if card not in surplus], surplus


def _has_just_summoned(scope: Scope) -> bool:
    duel = scope.duel
    return scope.link is not None and any(
        e.kind == "summoned" and e.moment == duel.moment and e.step > scope.link.step for e in duel.history
    )


def _bring(scope: Scope, cards: Sequence[Card], manners: Manners) -> Result:
    """Summon at once as many of the cards as can come."""
    duel, side, arrivals = scope.duel, _side(scope, manners), list[Arrival]()
    cards, surplus = _with_room(scope, affected(scope, cards), manners)
    if cards and (crowd := summon_rules.crowd_refusal(duel, 2)):
        if _has_just_summoned(scope):  # only the first of the two Summons is made (Q&A 18176)
            tell_refusal(duel, crowd, "not_summoned", card=shown(cards[0]), decisive=True)
            return Result(False, ())
        if cards[1:]:
            wording = "The result depends on how {card} resolves while monsters must be Summoned singly."
            raise Undetermined(prose("{asked} See its rulings.", asked=prose(wording, card=shown(scope.source))))
    for card in cards:
        zones = _zones(scope, card, manners, [arrival.zone for arrival in arrivals])
        if refusal := _refusal(scope, manners, card) or (None if zones else zone_refusal(duel, card, side, 0)):
            if scope.why == "procedure":  # what was Tributed for it has made no room
                raise illegal(refusal, scope.action)
            tell_refusal(duel, refusal, "not_summoned", card=shown(card), decisive=True)
            continue
        own_side = side == scope.you or scope.why == "procedure" or len(scope.given("zone").words) > 1
        zone = summon_rules.take_zone(
            scope, card, side, zones, _stated(scope, "zone", card, cards) if own_side else None
        )
        arrivals.append(
            Arrival(card, side, zone, _position(scope, card, cards, manners), _summon(scope, card, manners))
        )
    contact = scope.why == "procedure" and any("fusion" in card.printed.kinds for card in cards)
    arrivals = summon_rules.announce(
        scope,
        arrivals,
        ("YGO-10.18", "YGO-10.1")
        if contact
        else ("YGO-10.1", "YGO-9.1", "YGO-9.4")
        if scope.why == "procedure"
        else ("YGO-10.1", "YGO-10.22")
        if len({arrival.position for arrival in arrivals}) > 1
        else "YGO-10.1",
    )
    if scope.why == "procedure":
        summon_rules.begin(scope, arrivals)
        return Result(True, ())
    summoned = summon_rules.arrive(scope, arrivals) if arrivals else []
    if stranded := [card for card in surplus if card.place == "banishment"]:
        move(by_rule(duel, stranded[0]), stranded, SEND, tell(duel, "YGO-3.13", "left_without_zone", cards=stranded))
    return Result(bool(summoned), summoned)


@action_word(
    "Special Summon {0} ({rest})", can=_can_summon, yields=those("summon"), moves=Movement("off_field", "summon")
)
def special_summon(scope: Scope, cards: Cards, *manners: Manner) -> Result | bool:
    demand = demand_of(scope, cards)
    least = demand.least if demand and not demand.partial else 1
    if whole := cards.op in ("every_target", "all_targets"):
        least = len(scope.find(cards))  # "both" come, or neither does (Q&A 12356)
    if (demand or whole) and (
        refusal := summon_rules.crowd_refusal(scope.duel, least) or room_refusal(scope, least, manners)
    ):
        tell_refusal(scope.duel, refusal, "cannot_do", source=shown(scope.source), verb="Special Summon")
        return False
    if demand and cards.op == "up_to":
        cards = _within_room(scope, cards, manners)
    elif demand and cards.op == "as_many":
        cards = Node("as_many", min(demand.most, _room_for(scope, cards.args[1], manners)), cards.args[1])
    return _bring(scope, chosen(scope, cards, "Special Summon", partial(_refusal, scope, manners)), manners)


def _room_for(scope: Scope, test: Node, manners: Manners) -> int:
    """How many of the monsters that pass the test, or may, find a zone together. A search goes by the listed cards."""
    (cards, doubt), taken = scope.sift(test), list[int]()
    for card in [*cards, doubt.card] if doubt and is_in_view(doubt) else cards:
        taken += _zones(scope, card, manners, taken)[:1]
    return len(taken)


@lru_cache(maxsize=256)
def _token_definition(printed: PrintedCard) -> CardDefinition:
    return CardDefinition(printed, origin="the card that Summons it")


def _token(scope: Scope, name: str, type_: str, attribute: str, level: Number, atk: Number, defense: Number) -> Card:
    stats = [0 if isinstance(stat, Node) else stat for stat in (atk, defense)]  # a "?" is originally 0
    printed = PrintedCard(
        name, TOKEN_KINDS, attribute, type_, scope.number(level), atk=stats[0], defense=stats[1], text=""
    )
    return Card(NOBODY, _token_definition(printed), scope.you, scope.you, "gone")


def _can_token(scope: Scope, count: Node | int, *args: Any) -> Refusal | None:
    token, manners = _token(scope, *args[:6]), args[6:]
    number = scope.number(count)
    crowd = summon_rules.crowd_refusal(scope.duel, number)
    return _refusal(scope, manners, token) or crowd or room_refusal(scope, number, manners)


@action_word(
    "Special Summon {0} {1} ({2}/{3}/Level {4}/ATK {5}/DEF {6}) {rest}",
    can=_can_token,
    yields=those("summon"),
    moves=Movement("", "summon"),
)
def summon_tokens(
    scope: Scope,
    count: Number,
    name: Text,
    type_: MonsterType,
    attribute: Attribute,
    level: Number,
    atk: Number,
    defense: Number,
    *manners: Manner,
) -> Result | bool:
    facts = name, type_, attribute, level, atk, defense
    if refusal := _can_token(scope, count, *facts, *manners):
        tell_refusal(scope.duel, refusal, "cannot_do", source=shown(scope.source), verb="Special Summon", decisive=True)
        return False
    token, side = _token(scope, *facts), _side(scope, manners)
    stats = zip(("atk_becomes", "def_becomes"), (atk, defense), strict=True)
    worked_out = [Node(op, scope.number(stat)) for op, stat in stats if isinstance(stat, Node)]
    tokens = [scope.duel.create(token.definition, side, "gone") for _ in range(scope.number(count))]
    result = _bring(scope, tokens, manners)
    if worked_out and not isinstance(result.value, int | str) and result.value:
        scope.knowing(them=tuple(result.value)).perform(Node("give", Node("them"), "lasting", *worked_out))
    return result


def guise_of(name: str, kinds: str, type_: str, attribute: str, level: int, atk: int, defense: int) -> PrintedCard:
    return PrintedCard(
        name, kinds_among({"monster", *kinds.split()}), attribute, type_, level, atk=atk, defense=defense
    )


def _disguised(scope: Scope, kinds: str, type_: str, attribute: str, *numbers: Number) -> Card:
    facts = guise_of(scope.source.definition.name, kinds, type_, attribute, *map(scope.number, numbers))
    return scope.this._replace(guise=facts)


def _can_disguise(scope: Scope, *args: Any) -> Refusal | None:
    return _refusal(scope, args[6:], _disguised(scope, *args[:6]))


@action_word(
    "Special Summon this card as a monster ({0}: {1}/{2}/Level {3}/ATK {4}/DEF {5}) {rest}",
    can=_can_disguise,
    yields=those("summon"),
    moves=Movement("", "summon"),
)
def summon_as_monster(
    scope: Scope,
    kinds: Text,
    type_: MonsterType,
    attribute: Attribute,
    level: Number,
    atk: Number,
    defense: Number,
    *manners: Manner,
) -> Result | bool:
    """The text lists its kinds, such as "normal trap" for a Normal Monster that is still a Trap."""
    if not scope.duel.live(scope.source.ref):
        return False
    scope.duel.narration.joint = "YGO-6.12"
    return _bring(scope, [_disguised(scope, kinds, type_, attribute, level, atk, defense)], manners)


def _as_monster(scope: Scope, monster: Card) -> Scope:
    return scope.but(source=monster, why="procedure", peeks=True)


def _normal_refusal(scope: Scope, least: int, monster: Card) -> Refusal | None:
    if least and scope.stated("position") in ("set", "defense"):
        raise Undetermined(
            prose("The result depends on whether {card} also allows a Tribute Set.", card=shown(scope.source))
        )
    if monster.place == "monsters" and monster.uid not in scope.duel.cache.notable:
        return refuse(scope.duel, "YGO-9.6", "already_there", card=monster, place="field")
    return normal_summons.normal_refusal(_as_monster(scope, monster), False, least)


def _enter_normal(method: str, least: int) -> None:
    def can(scope: Scope, monsters: Node) -> Refusal | None:
        # An earlier part may bring the monster, its Tributes or its zone.
        return None if scope.earlier else lacking(scope, monsters, "Summon", partial(_normal_refusal, scope, least))

    says = f"right after resolving, {method.title()} Summon {{0}}"

    @action_word(says, name=f"{method}_summon", can=can, yields=NOTHING, moves=NO_MOVE, flags="afterwards")
    def run(scope: Scope, monsters: Cards) -> bool:
        found = select(scope, monsters, "Summon", partial(_normal_refusal, scope, least))[:1]
        if not found or _normal_refusal(scope, least, found[0]):
            tell(scope.duel, "YGO-9.37", "nothing_found", card=shown(scope.source), verb="Summon", missed=True)
            return False
        normal_summons.normal_summon(_as_monster(scope, found[0]), False, least)
        return True


_enter_normal("normal", 0)
_enter_normal("tribute", 1)
