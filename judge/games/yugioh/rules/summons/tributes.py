"""Which monsters may be Tributed for a Normal Summon or Set."""

from __future__ import annotations

from collections.abc import Sequence
from itertools import permutations

from judge.engine.door import Statement
from judge.games.yugioh.effects.scope import Scope
from judge.games.yugioh.rules.chain.picks import named_groups, subsets
from judge.games.yugioh.rules.continuous.characteristics import level_of
from judge.games.yugioh.rules.continuous.modifiers import applying, barred, in_force, unaffected
from judge.games.yugioh.rules.movement import SEND, TRIBUTE, Way, move_refusal
from judge.games.yugioh.rules.summons.stand_ins import StandIn, extras, leave_for
from judge.games.yugioh.rules.summons.summon_rules import conditions, projected, summon_by, summon_refusal
from judge.games.yugioh.rules.zones import summon_zones, zone_number, zone_refusal
from judge.games.yugioh.state import Card, Duel, Event, Modifier, Refusal, Summon
from judge.games.yugioh.wording.messages import refuse, shown


def usual_tributes(duel: Duel, card: Card) -> int:
    level = level_of(duel, card) or 0
    return 0 if level <= 4 else 1 if level <= 6 else 2


def _counts(duel: Duel, card: Card, setting: bool) -> list[int]:
    """How many Tributes of any kind the monster may take, the usual number first."""
    usual = usual_tributes(duel, card)
    counts = [usual]
    fewer = ("tributes_allowed",) if setting else ("tributes_allowed", "tributes_allowed_face_up")
    for modifier in applying(duel, card, "tributes_required", "fewer_tributes", *fewer):
        number = modifier.node.args[0]
        if modifier.node.op == "tributes_required":
            counts[0] = number
        else:
            counts.append(number if modifier.node.op in fewer else max(0, usual - number))
    return list(dict.fromkeys(counts))


def _passes(duel: Duel, modifier: Modifier, card: Card) -> bool:
    return Scope.of_modifier(duel, modifier).but(peeks=True).holds(modifier.node.args[-1], card)


def _shortcuts(duel: Duel, card: Card, setting: bool) -> Sequence[Modifier]:
    return applying(duel, card, "summoned_by_tributing", *([] if setting else ["summoned_face_up_by_tributing"]))


def _will_do(scope: Scope, setting: bool, counts: list[int], group: Sequence[Card]) -> bool:
    """Whether there are as many as are needed, or a card's text lets these few serve."""
    duel, card = scope.duel, scope.source
    if len(group) in counts:
        return True
    doubles = sum(any(_passes(duel, s, card) for s in applying(duel, each, "double_tribute")) for each in group)
    shortcuts = _shortcuts(duel, card, setting)
    return len(group) < counts[0] <= len(group) + doubles or any(
        len(group) == s.node.args[0] and all(_passes(duel, s, each) for each in group) for s in shortcuts
    )


def side_for(scope: Scope, tributes: Sequence[Card]) -> int:
    """The player to whose field the monster comes."""
    theirs = bool(tributes) and all(card.controller != scope.you for card in tributes)
    return 1 - scope.you if theirs and conditions(scope.source, "summoned_across") else scope.you


def _offers(scope: Scope, setting: bool) -> dict[Modifier, list[Card]]:
    return {} if setting else extras(scope.duel, scope.you, scope.source, "extra_tribute")[0]


def _sendings(scope: Scope, setting: bool) -> list[tuple[Modifier, list[Card], list[Card]]]:
    """Each modifier that lets two cards be sent in place of Tributes, with the cards that each may be."""
    found = []
    for modifier in in_force(scope.duel, "sends_for_tributes"):
        if modifier.you == scope.you and not setting and _counts(scope.duel, scope.source, setting)[0] == 2:
            by = Scope.of_modifier(scope.duel, modifier)
            first, second = ([c for c in by.find(t) if not unaffected(by.duel, c, by)] for t in modifier.node.args)
            found.append((modifier, first, second))
    return found


def _pool(scope: Scope, setting: bool) -> list[Card]:
    duel = scope.duel
    cards = duel.pile(scope.you, "monsters")
    cards += duel.pile(1 - scope.you, "monsters") if conditions(scope.source, "summoned_across") else ()
    cards += (card for further in _offers(scope, setting).values() for card in further)
    cards += (card for _, first, second in _sendings(scope, setting) for card in first + second)
    return list({card.uid: card for card in cards if card.uid != scope.source.uid}.values())


def allowances(scope: Scope, setting: bool, tributes: Sequence[Card]) -> tuple[StandIn, ...] | None:
    """What lets the player use those that are not their own monsters. None if nothing does."""
    further = [card for card in tributes if (card.place, card.controller) != ("monsters", side_for(scope, tributes))]
    if not further:
        return ()
    for modifier, first, second in _sendings(scope, setting):
        if len(tributes) == 2 and any(one in first and other in second for one, other in permutations(tributes)):
            return tuple(StandIn(card, (), modifier) for card in tributes)
    return leave_for(scope.duel, _offers(scope, setting), further, tributes)


def way_for(allowed: Sequence[StandIn]) -> Way:
    sent = any(each.op == "sends_for_tributes" for each in allowed)
    return SEND if sent else TRIBUTE._replace(how=("tributed", "material"))


def tribute_groups(scope: Scope, setting: bool, given: Statement, least: int = 0) -> list[list[Card]] | Refusal:
    """The sets of at least `least` Tributes that the file's names, or its silence, could mean."""
    duel, card, words = scope.duel, scope.source, given.words
    counts, monsters = _counts(duel, card, setting), _pool(scope, setting)
    values = {"card": shown(card), "level": level_of(duel, card), "count": counts[0], "given": len(words)}
    wrong = refuse(duel, "YGO-4.3", "tribute_count", **values)  # type: ignore[arg-type]
    if max(counts) < least:
        return refuse(duel, "YGO-4.3", "needs_no_tribute", card=shown(card))
    if words:
        offered = list(named_groups(duel, monsters, words))
        if not offered:
            return refuse(duel, "YGO-4.4", "tributes_not_controlled", cards=list(map(str, words)), player=scope.you)
        if any(s.node.args[0] == len(words) for s in _shortcuts(duel, card, setting)):
            cards = list(map(shown, offered[0]))
            wrong = refuse(duel, "YGO-4.3", "tributes_unfit", card=shown(card), count=counts[0], cards=cards)
    elif scope.stated("tributes") == () and (least or 0 not in counts):
        return wrong
    else:
        count = min(number for number in counts if number >= least)
        offered = list(subsets(duel, monsters, min(count, 1), count))
        wrong = refuse(duel, "YGO-4.3", "too_few_tributes", card=shown(card), count=count, player=scope.you)
    offered = [g for g in offered if _will_do(scope, setting, counts, g) and allowances(scope, setting, g) is not None]
    refusals = [_refusal(scope, group, setting) for group in offered]
    groups = [group for group, refusal in zip(offered, refusals, strict=True) if not refusal]
    if not (groups or refusals or words or setting) and (doubt := extras(duel, scope.you, card, "extra_tribute")[1]):
        raise doubt
    return groups or next(filter(None, refusals), wrong)


def summon_on(scope: Scope, tributes: Sequence[Card], setting: bool) -> Summon:
    methods = ("set" if setting else "normal", *(["tribute"] if tributes else []))
    return summon_by(scope, scope.source, *methods, materials=tributes)


def _refusal(scope: Scope, tributes: Sequence[Card], setting: bool) -> Refusal | None:
    duel, card, leaving = scope.duel, scope.source, [tribute.uid for tribute in tributes]
    summon = summon_on(scope, tributes, setting)
    side, way = side_for(scope, tributes), way_for(allowances(scope, setting, tributes) or ())
    result = projected(card, side, "attack", summon)
    for tribute in tributes:
        used = Event("material", tribute, scope.cause(), result)
        if refusal := move_refusal(scope, tribute, way) or barred(duel, used, tribute, "be Tributed for this"):
            return refusal
    zones, stated = summon_zones(scope, card, side, leaving), scope.stated("zone")
    if not (scope.checking and scope.unpaid) and (not zones or (stated and zone_number(stated) not in zones)):
        return zone_refusal(duel, card, side, zone_number(stated) if stated else 0, leaving)
    return summon_refusal(scope, card, side, "set" if setting else "attack", summon)
