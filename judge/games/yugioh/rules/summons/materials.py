"""Summons that use up monsters: Fusion, Ritual, Synchro, Xyz and Link."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from itertools import product

from judge.engine.door import Statement
from judge.engine.stops import rule_ids
from judge.frozen import Frozen
from judge.games.yugioh.effects.nodes import Node
from judge.games.yugioh.effects.scope import Hidden, Scope
from judge.games.yugioh.rules.chain.picks import (
    ANY_NUMBER,
    Demand,
    Part,
    demand_of,
    materials_named,
    named_groups,
    names_of,
    pick_group,
    satisfies,
    subsets,
)
from judge.games.yugioh.rules.chain.unknown_picks import is_in_view
from judge.games.yugioh.rules.continuous.characteristics import kinds_of, level_of, stat_of
from judge.games.yugioh.rules.continuous.modifiers import any_law, barred, unaffected
from judge.games.yugioh.rules.defaults import rely_on_pick
from judge.games.yugioh.rules.movement import BANISH, DETACH, DISCARD, TO_DECK, Way, attach, move, move_refusal
from judge.games.yugioh.rules.summons.stand_ins import (
    StandIn,
    as_used,
    countings,
    extras,
    leave_for,
    use,
    ways_to_count,
)
from judge.games.yugioh.rules.summons.summon_rules import (
    announce,
    arrive,
    begin,
    projected,
    stated_position,
    summon_by,
    summon_refusal,
    take_zone,
)
from judge.games.yugioh.rules.unread_text import require_read
from judge.games.yugioh.rules.zones import summon_zones, zone_number, zone_refusal
from judge.games.yugioh.state import Arrival, Card, Duel, Event, Modifier, Refusal, Summon
from judge.games.yugioh.wording.descriptions import Description
from judge.games.yugioh.wording.messages import NEVER, illegal, mention, most_telling, refuse, shown, tell
from judge.ruling.phrases import prose, term

METHOD_RULES = {
    "link": "YGO-10.6",
    "xyz": "YGO-10.14",
    "synchro": "YGO-10.16",
    "fusion": "YGO-10.17",
    "ritual": "YGO-10.19",
}
AS_MATERIAL = Way("gy", "sends", ("material",))
DISPOSALS = {
    "banished": BANISH,
    "shuffled": TO_DECK,
    "to_bottom": Way("deck", "places_on_bottom"),
    "discarded": DISCARD,
    "sent": AS_MATERIAL,
}


class Recipe(Frozen, frozen=True):
    """One way to Summon with materials. `check` is a further test on all of them, which it knows as `picked`."""

    method: str
    pool: tuple[Card, ...]
    check: Node | None = None
    way: Way = AS_MATERIAL
    exact: bool = False  # a Ritual Summon whose Levels must match exactly
    by_atk: bool = False  # a Ritual Summon that counts ATK in place of Levels
    kinds: tuple[Node, ...] = ()  # what the effect asks of its materials, wherever they lie
    doubt: Hidden | None = None  # an Unknown card might belong to the pool


def field_recipe(scope: Scope, method: str, check: Node | None = None) -> Recipe:
    return Recipe(method, tuple(card for card in scope.duel.pile(scope.you, "monsters") if not card.face_down), check)


def _line(scope: Scope, monster: Card, method: str) -> Demand:
    if method != "ritual":
        require_read(monster, "materials")
        line = monster.definition.materials
        if line and line.target and (demand := demand_of(scope, line.target)):
            return demand
        text = prose(
            "{card} has no material line in the file, so only the rule for its Summon is applied.",
            card=mention(monster),
        )
        scope.duel.door.assume(METHOD_RULES[method], text)
    if method == "synchro":
        return Demand((Part(1, 1, Node("tuner")), Part(1, ANY_NUMBER, Node("not", Node("tuner")))))
    if method == "xyz":
        return Demand((Part(2, ANY_NUMBER, Node("==", Node("level"), monster.printed.rank)),))
    return Demand((Part(2 if method == "fusion" else 1, ANY_NUMBER, Node("monster")),))


def _own(scope: Scope, monster: Card) -> Scope:
    own = Scope(scope.duel, scope.you, monster, why="procedure")
    own.peeks = True
    return own


def _offers(scope: Scope, recipe: Recipe, monster: Card) -> dict[Modifier, list[Card]]:
    offers, _ = extras(scope.duel, scope.you, monster, "extra_material")
    fit = {card.uid for cards in offers.values() for card in cards if all(scope.holds(t, card) for t in recipe.kinds)}
    return {modifier: [card for card in cards if card.uid in fit] for modifier, cards in offers.items()}


def _pool(scope: Scope, recipe: Recipe, monster: Card) -> list[Card]:
    """With the cards that a text allows besides."""
    further = (card for cards in _offers(scope, recipe, monster).values() for card in cards)
    return list({card.uid: card for card in (*recipe.pool, *further) if card.uid != monster.uid}.values())


def _way(scope: Scope, recipe: Recipe, card: Card) -> Way:
    """How this material is used up. One that lies in the GY is banished, unless the effect says otherwise."""
    way = next((DISPOSALS[name] for test, name in scope.disposals if scope.holds(test, card)), recipe.way)
    way = BANISH if card.place == way.to == "gy" else DETACH if card.place == "material" else way
    return way if "material" in way.how else way._replace(how=(*way.how, "material"))


def material_refusal(scope: Scope, recipe: Recipe, monster: Card, card: Card) -> Refusal | None:
    """Why this one card cannot be among the materials."""
    duel, method = scope.duel, recipe.method
    if method == "xyz" and "token" in card.printed.kinds:
        return refuse(duel, ("YGO-10.14", "YGO-10.20"), "token_material", card=card)
    if method in ("synchro", "ritual") and not recipe.by_atk and _lacks_level(scope, monster, card):
        return refuse(
            duel, (METHOD_RULES[method], "YGO-10.8" if card.printed.arrows else "YGO-10.14"), "no_level", card=card
        )
    by_effect = method in ("fusion", "ritual") or (scope.link is not None and card.controller != scope.you)
    if by_effect and unaffected(duel, card, scope.but(why="effect")):
        return refuse(duel, "YGO-9.27", "material_unaffected", card=card, source=scope.source)
    disposed = method in ("fusion", "ritual") or scope.disposals
    if disposed and (refusal := move_refusal(scope, card, _way(scope, recipe, card))):
        return refusal
    return _ban(scope, method, monster, card, [card])


def _lacks_level(scope: Scope, monster: Card, card: Card) -> bool:
    ways = ways_to_count(scope.duel, scope.you, monster, card)
    return all(way.op != "whole_material" and level_of(scope.duel, way.seen[0]) is None for way in ways)


def _summon_using(scope: Scope, monster: Card, method: str, cards: Sequence[Card]) -> Summon:
    """The Summon as it would be, with its materials still where they lie."""
    return summon_by(scope, monster, "special", method, materials=[card._replace(was=None) for card in cards])


def _ban(scope: Scope, method: str, monster: Card, card: Card, cards: Sequence[Card]) -> Refusal | None:
    duel = scope.duel
    if not any_law(duel, "cannot"):
        return None
    result = projected(monster, scope.you, "attack", _summon_using(scope, monster, method, cards))
    event = Event("material", card, scope.cause(), result)
    refusal = barred(duel, event, card, prose("be used as {method} Material", method=term(method.title())))
    return refusal and refusal.citing(METHOD_RULES[method])


def _counted(
    scope: Scope, recipe: Recipe, monster: Card, line: Demand, cards: Sequence[Card]
) -> tuple[StandIn, ...] | Refusal:
    """How each card counts so that they make the monster, or why they cannot."""
    duel, at_hand = scope.duel, {card.uid for card in recipe.pool}
    leaves: tuple[StandIn, ...] | None = ()
    if further := [card for card in cards if card.uid not in at_hand]:
        leaves = leave_for(duel, _offers(scope, recipe, monster), further, cards)
    if leaves is None:
        rules = METHOD_RULES[recipe.method], "YGO-10.30"
        return refuse(duel, rules, "materials_not_allowed", cards=list(map(shown, further)), player=scope.you)
    refusals = []
    for counting in countings(duel, scope.you, monster, cards, line.least):
        if not (refusal := _misfit(scope, recipe, monster, line, counting)):
            return *leaves, *counting
        refusals.append(refusal)
    return refusals[0]


def _misfit(scope: Scope, recipe: Recipe, monster: Card, line: Demand, counting: Sequence[StandIn]) -> Refusal | None:
    duel, rule, cards = scope.duel, METHOD_RULES[recipe.method], [each.card for each in counting]
    seen, whole = [card for each in counting for card in each.seen], counting[0].op == "whole_material"
    if not whole and (refusal := _totals(duel, recipe, monster, seen)):
        return refusal
    if not (whole or satisfies(_own(scope, monster), line, seen)):
        target = monster.definition.materials and monster.definition.materials.target
        needs = Description(target, "cards") if target else prose("the usual materials")
        as_link = "YGO-10.7" if recipe.method == "link" else "YGO-10.8"
        rules = (rule, as_link) if any(card.printed.arrows for card in cards) else rule
        return refuse(duel, rules, "wrong_materials", cards=cards, card=shown(monster), needs=needs)
    # A substitute stands in on the material line only.
    picked = tuple(each.card if each.op == "substitute" else each.seen[0] for each in counting)
    if recipe.check and not scope.knowing(picked=picked, summoning=(monster,)).holds(recipe.check):
        return refuse(duel, rule, "wrong_materials", cards=cards, card=scope.source, needs=recipe.check)
    return None


def group_refusal(scope: Scope, recipe: Recipe, monster: Card, line: Demand, cards: Sequence[Card]) -> Refusal | None:
    """Why these cards, each usable, do not together make the monster."""
    duel, rule = scope.duel, METHOD_RULES[recipe.method]
    if isinstance(counted := _counted(scope, recipe, monster, line, cards), Refusal):
        return counted
    if refusal := next(filter(None, (_ban(scope, recipe.method, monster, card, cards) for card in cards)), None):
        return refusal
    leaving = [card.uid for card in cards]
    zones, stated = summon_zones(scope, monster, scope.you, leaving), scope.stated("zone")
    if not zones or (stated and zone_number(stated) not in zones):
        refusal = zone_refusal(duel, monster, scope.you, zone_number(stated) if stated else 0, leaving)
        return refusal.citing(rule)._replace(rank=NEVER)
    return summon_refusal(scope, monster, scope.you, "attack", _summon_using(scope, monster, recipe.method, cards))


def _totals(duel: Duel, recipe: Recipe, monster: Card, cards: Sequence[Card]) -> Refusal | None:
    method, named = recipe.method, shown(monster)
    if method == "link":
        rating = len(monster.printed.arrows)
        counts = product(*({1, len(card.printed.arrows) or 1} for card in cards))
        if rating not in map(sum, counts):
            return refuse(duel, ("YGO-10.6", "YGO-10.7"), "wrong_rating", cards=list(cards), card=named, rating=rating)
    elif recipe.by_atk:
        atks, wanted = [stat_of(duel, card, "atk") or 0 for card in cards], monster.printed.atk or 0
        if not sum(atks) - min(atks) < wanted <= sum(atks):
            return refuse(duel, "YGO-10.19", "wrong_atk", cards=list(cards), card=named, total=sum(atks), atk=wanted)
    elif method in ("synchro", "ritual"):
        levels, wanted = [level_of(duel, card) or 0 for card in cards], monster.printed.level
        values = {"cards": list(cards), "card": named, "total": sum(levels), "level": wanted}
        if sum(levels) < wanted or (sum(levels) > wanted and (method == "synchro" or recipe.exact)):
            return refuse(duel, METHOD_RULES[method], "wrong_levels", **values)  # type: ignore[arg-type]
        if sum(levels) - min(levels) >= wanted:
            return refuse(duel, "YGO-10.19", "spare_tribute", **values)  # type: ignore[arg-type]
    return None


def _usable(scope: Scope, recipe: Recipe, monster: Card, line: Demand) -> tuple[list[Card], Hidden | None]:
    own, pool = _own(scope, monster), []
    doubt = recipe.doubt or extras(scope.duel, scope.you, monster, "extra_material")[1]
    for card in _pool(scope, recipe, monster):
        try:
            fits = any(
                way.op == "whole_material" or any(own.holds(part.test, way.seen[0]) for part in line.parts)
                for way in ways_to_count(scope.duel, scope.you, monster, card)
            )
            if fits and not material_refusal(scope, recipe, monster, card):
                pool.append(card)
        except Hidden as hidden:
            doubt = hidden.kept()
    return pool, doubt


def _sized_groups(duel: Duel, recipe: Recipe, monster: Card, line: Demand, pool: list[Card]) -> Iterator[list[Card]]:
    most = len(monster.printed.arrows) or (monster.printed.level if recipe.method in ("synchro", "ritual") else 12)
    least = 1 if any_law(duel, "whole_material", "double_material") else line.least
    return subsets(duel, pool, least, min(line.most, 12 if recipe.by_atk else most))


def material_groups(scope: Scope, recipe: Recipe, monster: Card) -> Iterator[list[Card]]:
    """Every set of materials that would do. If there is none, but an Unknown card might make one, that is raised."""
    line = _line(_own(scope, monster), monster, recipe.method)
    pool, doubt = _usable(scope, recipe, monster, line)
    for group in _sized_groups(scope.duel, recipe, monster, line, pool):
        if not group_refusal(scope, recipe, monster, line, group):
            doubt = None
            yield group
    if doubt:
        raise doubt


def recipe_refusal(scope: Scope, recipe: Recipe, monster: Card) -> Refusal | None:
    """Why the monster cannot be Summoned this way with any materials."""
    duel = scope.duel
    if not monster.definition.known:
        if len(recipe.pool) < (1 if recipe.method in ("link", "ritual") else 2) and not recipe.doubt:
            return refuse(duel, METHOD_RULES[recipe.method], "no_materials", card=monster, player=scope.you)
    elif recipe.method not in kinds_of(duel, monster):
        return refuse(
            duel, METHOD_RULES[recipe.method], "wrong_method", card=shown(monster), method=recipe.method.title()
        )
    summon = summon_by(scope, monster, "special", recipe.method)
    # A ban may turn on the materials: then it is for each group of them to meet.
    if (refusal := summon_refusal(scope, monster, scope.you, "attack", summon)) and summon_refusal(
        scope, monster, scope.you, "attack", _summon_using(scope, monster, recipe.method, recipe.pool)
    ):
        return refusal
    if not monster.definition.known:
        raise Hidden(duel, monster)
    if next(material_groups(scope, recipe, monster), None) is None:
        return _near_miss(scope, recipe, monster)
    return None


def _near_miss(scope: Scope, recipe: Recipe, monster: Card) -> Refusal:
    """No materials will do. If some would but for the zone or another card, that is the reason."""
    duel, rule, line = scope.duel, METHOD_RULES[recipe.method], _line(_own(scope, monster), monster, recipe.method)
    for group in _sized_groups(duel, recipe, monster, line, _usable(scope, recipe, monster, line)[0]):
        refusal = group_refusal(scope, recipe, monster, line, group)
        if refusal and rule != rule_ids(refusal.rules)[0]:
            return refusal
    return refuse(duel, rule, "no_materials", card=shown(monster), player=scope.you)


def named_materials(scope: Scope, recipe: Recipe, monster: Card, given: Statement) -> list[list[Card]] | Refusal:
    """The sets of materials that the file's names could mean, or why none will do."""
    duel, words, line = scope.duel, list(given.words), _line(_own(scope, monster), monster, recipe.method)
    source = scope.source
    if (
        recipe.check
        and Node("including", Node("this")) in recipe.check.conjuncts()
        and not set(names_of(source)) & set(words)
    ):
        words.append(names_of(source)[0])  # a card that must use itself may be left out
    refusals, groups, pool = [], [], _pool(scope, recipe, monster)
    for group in named_groups(duel, pool, words):
        alone = (material_refusal(scope, recipe, monster, card) for card in group)
        if refusal := next(filter(None, alone), None) or group_refusal(scope, recipe, monster, line, group):
            refusals.append(refusal)
        else:
            groups.append(group)
    if groups or refusals:
        return groups or most_telling(refusals)
    at_hand = [name for card in pool for name in names_of(card)]
    absent = next((word for word in words if words.count(word) > at_hand.count(word)), words[0])
    is_set = any(card.face_down and absent in names_of(card) for card in duel.pile(scope.you, "monsters"))
    kind = "material_face_down" if is_set else "material_elsewhere"
    return refuse(duel, METHOD_RULES[recipe.method], kind, card=str(absent), player=scope.you)


def pick_materials(scope: Scope, recipe: Recipe, monster: Card) -> list[Card]:
    """Raises Illegal if the file names materials that will not do."""
    if not monster.definition.known:
        raise Hidden(scope.duel, monster)
    given = materials_named(scope)
    question = prose(
        "which materials {player} uses for {card}", player=scope.duel.table.names[scope.you], card=mention(monster)
    )
    if not given.words:
        groups = list(material_groups(scope, recipe, monster))
        doubt = _usable(scope, recipe, monster, _line(_own(scope, monster), monster, recipe.method))[1]
        if doubt and is_in_view(doubt):
            rely_on_pick(scope.duel, scope.action, set(), shown(monster), in_view=True)
        given = scope.given("choose") if scope.duel.door.unused(scope.given("choose")) else given
    elif isinstance(named := named_materials(scope, recipe, monster, given), Refusal):
        raise illegal(named, scope.action)
    else:
        groups = named
    return pick_group(scope, question, groups, given, METHOD_RULES[recipe.method])


def summon_with(scope: Scope, recipe: Recipe, monster: Card, cards: list[Card], transfer: bool = False) -> list[Card]:
    """Use the materials and Summon the monster. A Summon that may still be negated gives no card yet."""
    duel, method, rule = scope.duel, recipe.method, METHOD_RULES[recipe.method]
    lone = scope.given("position").words  # one that stands alone is for every monster that has the choice
    stated = lone[0] if len(lone) == 1 and method != "link" else scope.stated("position")
    position = stated_position(scope, monster, stated)
    if refusal := summon_refusal(scope, monster, scope.you, position, _summon_using(scope, monster, method, cards)):
        raise illegal(refusal, scope.action)
    links = method == "link" and any(card.printed.arrows for card in cards)
    tokens = any("token" in card.printed.kinds for card in cards)
    rules = (rule, *(["YGO-10.7"] if links else []), *(["YGO-10.20"] if tokens else []))
    kind = "ritual_tributes" if method == "ritual" else "uses_materials"
    after = [duel.narration.last_on(card.uid) for card in cards]
    counted = () if transfer else _counted(scope, recipe, monster, _line(_own(scope, monster), monster, method), cards)
    stand_ins = () if isinstance(counted, Refusal) else counted
    after += use(duel, stand_ins)
    ways = [_way(scope, recipe, card) for card in cards]
    kind = kind if all("tributed" in way.how for way in ways) else "uses_materials"
    step = tell(duel, rules, kind, after, player=scope.you, cards=list(map(shown, cards)), method=method.title())
    if method == "xyz":
        attached = attach(scope, cards, monster, step, transfer)
        used = [card for card in attached if any(card.uid == each.uid for each in cards)]  # not those transferred
    else:
        used = []
        for way in dict.fromkeys(ways):
            used += move(scope, [card for card, its in zip(cards, ways, strict=True) if its == way], way, step)
    monster = duel.cards[monster.uid]
    zone = take_zone(scope, monster, scope.you, summon_zones(scope, monster, scope.you), scope.stated("zone"))
    summon = summon_by(scope, monster, "special", method, materials=[as_used(card, stand_ins) for card in used])
    by_text = ["YGO-10.40"] if method == "xyz" and len(monster.materials) > len(used) else []
    by_text += ["YGO-9.1"] if scope.why == "procedure" and scope.effect else []
    arrivals = announce(scope, [Arrival(monster, scope.you, zone, position, summon)], (rule, *by_text), [step])
    if scope.why == "procedure" and (scope.link is None or scope.link.number == 1):
        begin(scope, arrivals)
        return []
    duel.later()
    return arrive(scope, arrivals)
