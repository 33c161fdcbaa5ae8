"""Normal Summons and Sets: the turn's own, those that an effect calls for, and a Gemini monster's second one.

A scope here has the monster as its source. If it has a link, the Summon is that effect's and uses up no allowance.
"""

from __future__ import annotations

from judge.engine.door import Statement
from judge.engine.stops import Undetermined
from judge.games.yugioh.effects.scope import Scope
from judge.games.yugioh.rules.chain.events import emit
from judge.games.yugioh.rules.chain.picks import pick_group
from judge.games.yugioh.rules.continuous.characteristics import is_negated_gemini, is_plain_gemini, known
from judge.games.yugioh.rules.continuous.modifiers import in_force
from judge.games.yugioh.rules.movement import move
from judge.games.yugioh.rules.summons.procedures import out_of_place
from judge.games.yugioh.rules.summons.stand_ins import use
from judge.games.yugioh.rules.summons.summon_rules import (
    OWN_METHODS,
    announce,
    arrive,
    begin,
    projected,
    summon_refusal,
    take_zone,
)
from judge.games.yugioh.rules.summons.tributes import (
    allowances,
    side_for,
    summon_on,
    tribute_groups,
    usual_tributes,
    way_for,
)
from judge.games.yugioh.rules.unread_text import require_read
from judge.games.yugioh.rules.zones import summon_zones, zone_words
from judge.games.yugioh.state import Arrival, Event, Refusal
from judge.games.yugioh.wording.messages import NEVER, mention, refuse, shown, tell, tell_places
from judge.ruling.phrases import prose


def _allowance(scope: Scope, setting: bool) -> tuple[object, ...] | None:
    """The Normal Summon that this would use up: the usual one, or one that an effect adds."""
    duel, usual, extra = scope.duel, ("normal", scope.you), ("extra normal", scope.you)
    more = [s.node.args[0] for s in in_force(duel, "normal_summons") if s.you == scope.you]
    if duel.used.count(usual) < max(more, default=1):
        return usual
    for modifier in in_force(duel, "extra_normal_summon") if extra not in duel.used else ():
        # An earlier Summon that could have been the further one leaves the usual one free.
        earlier = (e for e in duel.history if e.kind == "summoned" and e.stamp > modifier.stamp and e.moment >= 0)
        earlier = (e for e in earlier if "effect" not in e.cause.why)
        made = [e.card for e in earlier if e.card and "normal" in (e.card.summon.methods or ())]
        by, (test, *settable) = Scope.of_modifier(duel, modifier), modifier.node.args
        tries = [(each, scope.source) for each in (settable if setting else [test])]  # Q&A 11238, 14714
        if modifier.you == scope.you and any(by.holds(*pair) for pair in tries + [(test, card) for card in made]):
            return extra
    return None


def _named_tributes(scope: Scope) -> Statement:
    return scope.given("tributes", "materials", *([] if scope.link else ["cost"]))


def normal_refusal(scope: Scope, setting: bool, least_tributes: int = 0) -> Refusal | None:
    duel, card = scope.duel, scope.source
    again = card.place == "monsters" and not (setting or least_tributes)
    if again and "gemini" in card.printed.kinds:
        require_read(card, "continuous")
    again = again and is_plain_gemini(card)
    if not again and (refusal := out_of_place(duel, card, "YGO-4.1", "hand")):
        if "resummoned" in card.marks and not setting:
            return refuse(duel, "YGO-4.10", "already_resummoned", card=card)
        return refusal._replace(rules=("YGO-4.1", "YGO-4.6")) if setting and card.place == "monsters" else refusal
    if known(duel, card).printed.kinds & OWN_METHODS and "monster" in card.printed.kinds and not again:
        return refuse(duel, ("YGO-4.1", "YGO-10.2", "YGO-10.19"), "never_normal_summoned", card=shown(card))
    if not scope.link and _allowance(scope, setting) is None:
        return refuse(
            duel, ("YGO-4.1", "YGO-4.10") if again else "YGO-4.1", "normal_summon_spent", NEVER, player=scope.you
        )
    if again:
        if is_negated_gemini(duel, card):
            asked = prose(
                "The result depends on whether {card} can be Summoned again while it is negated.", card=mention(card)
            )
            raise Undetermined(prose("{asked} No ruling on that is built in.", asked=asked))
        return summon_refusal(scope, card, scope.you, card.position, summon_on(scope, (), False))
    if scope.stated("position") not in (None, *(("set", "defense") if setting else ("attack",))):
        return refuse(duel, "YGO-4.2", "normal_position")
    refusal = summon_refusal(scope, card, scope.you, "set" if setting else "attack", summon_on(scope, (), setting))
    if not refusal and isinstance(
        found := tribute_groups(scope, setting, _named_tributes(scope), least_tributes), Refusal
    ):
        refusal = found
    if refusal and setting and "pendulum" in card.printed.kinds:  # it may have been meant for a Pendulum Zone
        return refusal.citing("YGO-10.11")
    return refusal


def normal_summon(scope: Scope, setting: bool, least_tributes: int = 0) -> None:
    duel, card = scope.duel, scope.source
    if not scope.link:
        duel.used += (_allowance(scope, setting) or (),)
    allowed_by = "YGO-9.1" if scope.link else "YGO-4.1"
    if card.place == "monsters":
        again = Arrival(card, scope.you, card.zone, card.position, summon_on(scope, (), False))
        _summon(scope, again, ("YGO-4.10", allowed_by))
        tell(duel, "YGO-4.10", "summoned_again", card=shown(card), decisive=True)
        return
    groups = tribute_groups(scope, setting, _named_tributes(scope), least_tributes)
    assert not isinstance(groups, Refusal)
    question = prose("what {player} Tributes for {card}", player=duel.table.names[scope.you], card=mention(card))
    tributes = pick_group(scope, question, groups, _named_tributes(scope), "YGO-4.4")
    side = side_for(scope, tributes)
    if tributes:
        allowed = allowances(scope, setting, tributes) or ()
        values = {"player": scope.you, "cards": list(map(shown, tributes))}
        kind = "tributes_for" if "tributed" in way_for(allowed).how else "sends_for"
        cited = (
            ("YGO-4.3", "YGO-4.4") if all(each.controller == scope.you for each in tributes) else ("YGO-9.1", "YGO-4.3")
        )
        duel.narration.cause = tell(duel, cited, kind, use(duel, allowed), **values)
        senders = [Scope.of_modifier(duel, s) for s in in_force(duel, "sends_for_tributes") if s.you == scope.you]
        mover = senders[0] if kind == "sends_for" else scope  # they are sent by that card's effect
        tributes = move(mover, tributes, way_for(allowed), duel.narration.cause)
    zone = take_zone(scope, card, side, summon_zones(scope, card, side), scope.stated("zone"))
    scope.spend("position", scope.stated("position"))
    summon = summon_on(scope, tributes, setting)
    rules = (allowed_by, "YGO-4.2", "YGO-4.3", *(["YGO-9.1"] if len(tributes) != usual_tributes(duel, card) else []))
    if not setting:
        _summon(scope, Arrival(card, side, zone, "attack", summon), rules)
        return
    duel.later()
    placed = projected(card, scope.you, "set", summon)._replace(zone=zone, stamp=duel.tick(), turn=duel.turn)
    duel.narration.touched[card.uid] = step = tell(
        duel, rules, "sets", player=scope.you, card=placed, zone=zone_words(zone)
    )
    tell_places(duel, step, [placed])
    emit(duel, [Event("set", duel.relocate(placed), scope.cause(), step=step)])


def _summon(scope: Scope, arrival: Arrival, rules: tuple[str, ...]) -> None:
    """A Summon can be negated only if no link is left to resolve."""
    arrivals = announce(scope, [arrival], rules)
    if scope.link and scope.link.number > 1:
        scope.duel.later()
        arrive(scope, arrivals)
    else:
        begin(scope, arrivals)
