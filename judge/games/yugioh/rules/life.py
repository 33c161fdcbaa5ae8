"""Life Points, drawing, and the ways in which they end a Duel."""

from __future__ import annotations

from collections.abc import Iterator

from judge.engine.stops import Rules, rule_ids
from judge.games.yugioh.effects.scope import Scope
from judge.games.yugioh.rules.chain.events import emit
from judge.games.yugioh.rules.chain.forecast import is_on_chain
from judge.games.yugioh.rules.chain.limits import spend
from judge.games.yugioh.rules.chain.picks import options_of
from judge.games.yugioh.rules.continuous.modifiers import any_law, barred, basis, cause_of, meeting
from judge.games.yugioh.rules.deck_order import top_cards
from judge.games.yugioh.rules.movement import Way, move, prospect
from judge.games.yugioh.rules.order import first_by
from judge.games.yugioh.state import Card, Cause, Duel, DuelOver, Event, Modifier, Refusal
from judge.games.yugioh.wording.messages import refuse, shown, tell, tell_refusal
from judge.ruling.model import WINNER, Shift
from judge.ruling.phrases import Mention, prose

DRAW = Way("hand", "draws", ("drawn",))
PASSING_ON = ("both_take", "other_takes")
# In the order of YGO-5.17. Each applies once, however many cards say it.
_MODIFIERS = (
    *("inflicts_double", *PASSING_ON, "as_effect_damage", "heals_instead"),
    *(
        "no_damage",
        "no_next_damage",
        "may_take_no_damage",
        "halve_damage",
        "double_damage",
        "damage_becomes",
        "no_damage_up_to",
    ),
)


def half(number: int) -> int:
    return (number + 1) // 2


def inflict(duel: Duel, victim: int, amount: int, cause: Cause, rules: Rules, other: Card | None = None) -> int:
    """Deal damage, and give what was taken. `other` is the monster that the dealer battled."""
    event = Event("damage", cause.agent, cause, other, victim=victim, amount=amount)
    return _deal(duel, event, rules, _MODIFIERS if any_law(duel, *_MODIFIERS) else ())


def _deal(duel: Duel, event: Event, rules: Rules, modifiers: tuple[str, ...]) -> int:
    """`event.step` is the step of the last modifier that applied."""
    meant = event.victim
    while op := _next_modifier(duel, event, modifiers):
        ordered = "YGO-5.17" not in duel.door.findings.without
        modifiers = modifiers[modifiers.index(op) + 1 :] if ordered else tuple(m for m in modifiers if m != op)
        found = (s for s in _meeting(duel, event, op) if event.amount and _used(duel, s))
        if modifier := next(found, None):
            event = _modified(duel, event, modifier)
            if op == "both_take":
                _deal(duel, event._replace(victim=1 - event.victim), rules, modifiers)
    if event.amount > 0:
        duel.change_lp(event.victim, -event.amount)
        kind = "battle_damage" if "battle" in event.cause.why else "effect_damage"
        values = {"player": event.victim, "amount": event.amount, "lp": duel.lp[event.victim], "card": event.card}
        emit(duel, [event._replace(step=tell(duel, rules, kind, [event.step], decisive=True, **values))])
    return max(event.amount, 0) if event.victim == meant else 0  # what is passed on was not taken (Q&A 14812)


def _meeting(duel: Duel, event: Event, op: str) -> Iterator[Modifier]:
    return (modifier for modifier in meeting(duel, event, event.card, op) if not _comes_with(duel, modifier, event))


def _comes_with(duel: Duel, modifier: Modifier, damage: Event) -> bool:
    """A monster's effect does not yet apply to damage that is simultaneous with its Summon (Q&A 13506)."""
    if modifier.effect is None or "effect" not in damage.cause.why:
        return False
    summons = (e for e in duel.history if e.kind == "summoned" and e.moment == duel.moment and e.cause == damage.cause)
    return any(e.card and e.card.ref == modifier.source.ref for e in summons)


def _next_modifier(duel: Duel, event: Event, modifiers: tuple[str, ...]) -> str:
    found: dict[Mention, str] = {}
    for op in modifiers:
        for modifier in _meeting(duel, event, op):
            found.setdefault(Mention(modifier.source.definition.name), op)
    return first_by(duel, "YGO-5.17", prose("what changes the damage next"), found) if found else ""


def _modified(duel: Duel, event: Event, modifier: Modifier) -> Event:
    op, amount, victim, cause = modifier.node.op, event.amount, event.victim, event.cause
    cited = ("YGO-5.17", basis(modifier)) if "battle" in cause.why else basis(modifier)
    changed = event._replace(amount=_new_amount(duel, modifier, amount))
    if op == "other_takes":
        changed = event._replace(victim=1 - victim)
    elif op == "as_effect_damage":
        changed = event._replace(cause=cause._replace(why=frozenset({"effect"})))
    elif op == "heals_instead":
        duel.change_lp(victim, amount)
    elif op == "no_damage_up_to" and changed.amount:
        return event
    kind = op if op in _MODIFIERS[1:5] else "damage_changed" if changed.amount else "damage_prevented"
    values = {"source": modifier.source, "player": victim, "amount": changed.amount or amount, "lp": duel.lp[victim]}
    flags = {"missed": not changed.amount, "decisive": not changed.amount}
    step = tell(duel, cited, kind, [event.step, cause_of(duel, modifier)], **flags, **values)
    if op == "heals_instead":
        emit(duel, [event._replace(kind="gain", step=step)])
    return changed._replace(step=step)


def _new_amount(duel: Duel, modifier: Modifier, amount: int) -> int:
    op, args = modifier.node.op, modifier.node.args
    stated = Scope.of_modifier(duel, modifier).number(args[1]) if len(args) > 1 else 0
    results = {"inflicts_double": 2 * amount, "double_damage": 2 * amount, "halve_damage": half(amount)}
    results |= {"both_take": amount, "damage_becomes": stated, "no_damage_up_to": amount if amount > stated else 0}
    return results.get(op, 0)


def _used(duel: Duel, modifier: Modifier) -> bool:
    if modifier.node.op == "may_take_no_damage":
        question = prose(
            "whether {player} uses {card} to take no damage",
            player=duel.table.names[modifier.you],
            card=shown(modifier.source),
        )
        scope = Scope.of_modifier(duel, modifier)
        named = duel.door.take(options_of(duel, [modifier.source]), scope.given("choose"))
        if not (named or duel.door.confirm(question, scope.given("optional"))):
            return False
        scope.spend("optional", "true")
    if modifier.node.op == "no_next_damage":
        duel.linger(other for other in duel.lingering if other != modifier)
    if modifier.effect:
        spend(duel, modifier.you, modifier.source, modifier.effect)
    return True


def check_life(duel: Duel) -> None:
    if 0 in duel.lp:
        losers = [player for player in (0, 1) if duel.lp[player] == 0]
        end_duel(duel, losers, "YGO-1.4", "no_life")


def end_duel(duel: Duel, losers: list[int], rules: Rules, kind: str, **values: object) -> None:
    duel.door.section, duel.narration.joint = (), ""
    for question in duel.gaps.guesses:
        duel.door.doubt(question)
    if len(losers) == 2:
        step = tell(duel, rules, "drawn_duel" if kind == "no_life" else "both_win", [duel.door.last], decisive=True)
        duel.winner = "draw"
    else:
        step = tell(duel, rules, kind, [duel.door.last], player=losers[0], other=1 - losers[0], decisive=True, **values)
        duel.winner = duel.table.names[1 - losers[0]]
    duel.door.changed(step, [Shift(duel.winner, WINNER, None, duel.winner)])
    raise DuelOver


def draw_refusal(scope: Scope, player: int, count: int) -> Refusal | None:
    duel, deck = scope.duel, scope.duel.piles[player, "deck"]
    if deck and any_law(duel, "cannot"):
        event = prospect(scope, duel.cards[deck[0]], DRAW)
        if refusal := barred(duel, event._replace(cause=event.cause._replace(player=player)), None, "draw"):
            return refusal
    # Cards that an earlier part returns may be drawn, but an empty Deck bars the activation (Q&As 15192, 20132).
    refilled = "deck" in (scope.earlier or ()) and bool(deck or is_on_chain(scope))
    if scope.checking and len(deck) < count and not refilled:
        return refuse(duel, "YGO-9.6", "deck_too_small", player=player, count=count)
    return None


def draw(scope: Scope, player: int, count: int, rules: Rules = "YGO-9.37") -> list[Card]:
    duel = scope.duel
    if refusal := draw_refusal(scope, player, count):
        tell_refusal(duel, refusal, "no_draw", player=player, decisive=True)
        return []
    by_chance = any(not run.isdisjoint(duel.piles[player, "deck"][:count]) for run in duel.shuffled)
    by_chance = by_chance and any(card.definition.known for card in duel.pile(player, "deck"))
    cards = top_cards(scope, player, count)
    if cards:
        rules = (*rule_ids(rules), "YGO-9.38") if by_chance else rules
        step = tell(duel, rules, "draws_cards", player=player, cards=cards, decisive=scope.why == "effect")
        cards = move(scope.but(user=player), cards, DRAW, step)
    if len(cards) < count:
        end_duel(duel, [player], "YGO-1.5", "decked_out")
    if cards and not duel.piles[player, "deck"]:
        tell(duel, "YGO-1.5", "deck_emptied", [duel.door.last], player=player)
    return cards
