"""Words that look back: on this turn, on a card's last move, and on its Summon."""

from __future__ import annotations

from judge.games.yugioh.cards.printed import ATTRIBUTES, MONSTER_KINDS, TYPES
from judge.games.yugioh.effects.nodes import (
    Aspect,
    Node,
    Number,
    Player,
    Test,
    word,
)
from judge.games.yugioh.effects.scope import Hidden, Scope
from judge.games.yugioh.effects.words.event_tests import happening
from judge.games.yugioh.effects.words.logic import past
from judge.games.yugioh.effects.words.properties import word_for
from judge.games.yugioh.rules.continuous.characteristics import aspect_of, name_of
from judge.games.yugioh.state import Card, Event
from judge.games.yugioh.wording.messages import shown
from judge.ruling.phrases import prose

# The words for what a monster is, as against where and how it lies.
_TRAITS = frozenset(
    {"and", "or", "not", "<", "<=", "==", ">=", ">", "level", "atk", "defense", "named", "archetype", *MONSTER_KINDS}
    | {word_for(name) for name in (*ATTRIBUTES, *TYPES)}
)


@word("test", "to which this has happened this turn: {0}")
def underwent(scope: Scope, card: Card, test: Test) -> bool:
    """The card in question, as it lies now, was the card of such an event, and has not been turned face-down since."""
    own = [event for event in scope.duel.history if event.card and event.card.ref == card.ref]
    hidings = [at for at, event in enumerate(own) if event.kind == "position" and event.card and event.card.face_down]
    return bool(past(scope, test, tuple(own[max(hidings, default=0) :])))


@word("test", "this was tried this turn, even if it was negated: {0}", flags="condition")
def attempted(scope: Scope, card: Card, test: Test) -> bool:
    return any(scope.matches(test, event) for event in scope.duel.history)


@word("number", "the number of occasions this turn on which this happened: {0}")
def occasions(scope: Scope, card: Card, test: Test) -> int:
    """Unlike `times`, it counts once what several cards did together."""
    return len({(event.stamp, event.moment) for event in past(scope, test, scope.duel.history)})


@happening("", "in this turn")
def this_turn_only(scope: Scope, event: Event) -> bool:
    """For a destruction that is set for this End Phase, and is not tried again in a later one."""
    return True


@word("test", "that was there before this card")
def came_before(scope: Scope, card: Card) -> bool:
    """Cards that are drawn together arrive at once."""
    return card.stamp < scope.this.stamp


@happening("", "since this effect was applied")
def since_applied(scope: Scope, event: Event) -> bool:
    """For a modifier that `give` or `impose` has left."""
    return event.stamp >= scope.applied_at


@happening("", "as one of {0} or more at the same time ({1})")
def among_several(scope: Scope, event: Event, count: Number, test: Test) -> bool:
    """So many events of the same moment, this one included, pass the test."""
    alike = [e for e in scope.duel.history if (e.moment, e.stamp) == (event.moment, event.stamp)]
    return len(past(scope, test, tuple(alike))) >= scope.number(count)


@word("test", "this has just happened: {0}", flags="condition")
def just(scope: Scope, card: Card, test: Test) -> bool:
    """In the window that the event opened, until the chain that is built there resolves."""
    return bool(past(scope, test, scope.duel.window or ()))


@word("test", "nothing has been done in this phase yet", flags="condition")
def phase_start(scope: Scope, card: Card) -> bool:
    duel = scope.duel
    return not duel.chain and not any(e.phase == duel.phase and e.kind != "phase" for e in duel.history)


@word("test", "that was a {0} before it moved", flags="counts")
def was(scope: Scope, card: Card, test: Test) -> bool:
    """The card just before its last move. If that was to be "sent to the GY", it must be such a card there too."""
    before, awaited = card.was, (scope.effect.event, scope.effect.provided) if scope.effect else ()
    if before is None:
        return False
    if card.guise and before.place == "gy" and scope.event and not scope.limiting:
        return False  # it was a Trap there, so no monster has come from the GY (Q&A 23154)
    as_spell = any(part.op in ("spell", "trap", "spell_trap") for part in test.conjuncts())
    monster = as_spell and card.place == "gy" and "monster" in card.printed.kinds and card.uid != scope.source.uid
    if monster and scope.event and any(part and _needs_sending(scope, part) for part in awaited):
        return False  # it is no Spell there (Q&A 12456)
    if before.place != "monsters" or card.hidden or scope.event is None:
        return scope.holds(test, before)
    traits = [part for part in test.conjuncts() if all(node.op in _TRAITS for node in part.walk())]
    if not all(scope.holds(part, before) for part in test.conjuncts() if part not in traits):
        return False
    there = all(scope.holds(part, before) for part in traits)
    by_gy = card.place == "gy" and any(part and _needs_sending(scope, part) for part in awaited)
    # A face-down one may count as "your monster" (Q&A 22066), but not as a card in a zone (Q&A 15040).
    unseen = before.face_down and not there and Node("monster") in test.conjuncts()
    if not (by_gy or unseen):
        return there
    here = all(scope.holds(part, card) for part in traits)
    if here and not there and not (before.face_down and (by_gy or "tributed" in card.cause.why)):
        wording = (
            "The result depends on whether {card} goes by what {moved} was on the field or by what it is now, which "
            "differs among cards with this wording. See its rulings."
        )
        raise Hidden(scope.duel, card, prose(wording, card=shown(scope.source), moved=shown(card)))
    return here


def _needs_sending(scope: Scope, test: Node) -> bool:
    """Not if the event is met in another way, as "destroyed by battle or sent to the GY" can be (Q&A 23788)."""
    parts = [part for part in test.conjuncts() if part.uses("sent")]
    others = (way for part in parts if part.op == "or" for way in part.args if way.uses("by_battle"))
    in_battle = (way for way in others if not (way.uses("sent") or way.uses("was")))
    return bool(parts) and not any(scope.event and scope.matches(way, scope.event) for way in in_battle)


@word("test", "that came to where it is so: {0}")
def came(scope: Scope, card: Card, test: Test) -> bool:
    """The test is on the card's last move."""
    if card.was is None:
        wording = "The result depends on how {card} came to where it is. Start the scenario before that."
        raise Hidden(scope.duel, card, prose(wording, card=shown(card)))
    return scope.matches(test, Event("move", card, card.cause))


@word("test", "that was put there by the effect of {0}")
def placed_by(scope: Scope, card: Card, test: Test) -> bool:
    """One that the file starts in a Spell & Trap Zone is taken to have been."""
    if card.was is None:
        wording = "{card} was put where it is by the effect of {source}."
        scope.duel.door.assume("YGO-9.25", prose(wording, card=shown(card), source=shown(scope.source)))
    return card.was is None or (card.cause.agent is not None and scope.holds(test, card.cause.agent))


@word("test", "the link before is {0}'s", flags="condition")
def answering(scope: Scope, card: Card, player: Player) -> bool:
    number = scope.link.number if scope.link else len(scope.duel.chain) + 1
    return number > 1 and scope.duel.chain[number - 2].player in scope.players(player)


@word("test", "Summoned by the effect of {0}")
def summoned_by(scope: Scope, card: Card, test: Test) -> bool:
    """A monster that has been turned face-down has lost this."""
    if "was_set" in card.marks:
        return False
    if card.place == "monsters" and card.summon.agent is None and "special" in (card.summon.methods or ("special",)):
        wording = "The result depends on what Summoned {card}. Start the scenario before that Summon."
        raise Hidden(scope.duel, card, prose(wording, card=shown(card)))
    return card.place == "monsters" and card.summon.agent is not None and scope.holds(test, card.summon.agent)


@word("test", "that has not been face-down since it was Summoned")
def stayed_face_up(scope: Scope, card: Card) -> bool:
    """For what a monster gains by the way of its Summon, and loses when it is turned face-down (Q&A 19376)."""
    return "was_set" not in card.marks and "set" not in (card.summon.methods or ())


@word("test", "that mentions the name of {0}")
def mentions_any(scope: Scope, card: Card, cards: Test) -> bool:
    named = scope.find(cards, moved=True)
    return any(scope.holds(Node("mentions", name_of(scope.duel, other)), card) for other in named)


@word("test", "Summoned using a monster of its own name")
def made_with_namesake(scope: Scope, card: Card) -> bool:
    return scope.holds(Node("made_with", Node("named", name_of(scope.duel, card))), card)


def _materials(scope: Scope, card: Card) -> tuple[Card, ...]:
    if "was_set" in card.marks and scope.effect and scope.effect.kind == "continuous":
        return ()  # Q&A 11352
    summon = card.summon
    methods = card.printed.kinds if summon.methods is None else summon.methods
    made = not methods.isdisjoint(("fusion", "synchro", "link"))
    if made and card.place == "monsters" and card.was is None and not summon.materials:
        wording = "The result depends on what {card} was Summoned with. Add its `materials`."
        raise Hidden(scope.duel, card, prose(wording, card=shown(card)))
    return summon.materials


@word("number", "the number of materials used for its Summon")
def materials_used(scope: Scope, card: Card) -> int:
    """Of Tributes, only the monsters (Q&A 20590)."""
    used = _materials(scope, card)
    if "tribute" in (card.summon.methods or ()):
        return sum((each.was or each).place not in ("spells", "field_zone") for each in used)
    return len(used)


@word("number", "the number of {0} that its own procedure used up", flags="counts")
def price_paid(scope: Scope, card: Card, test: Test) -> int:
    """Each is tested as it was just before."""
    if card.place == "monsters" and card.was is None and not card.summon.materials:
        wording = "The result depends on what {card} was Summoned with. Start the scenario before that Summon."
        raise Hidden(scope.duel, card, prose(wording, card=shown(card)))
    used = (each.was or each for each in card.summon.price or (card.summon.materials if card.was is None else ()))
    return sum(scope.holds(test, each._replace(position="attack") if each.face_down else each) for each in used)


@word("number", "the number of different values of {0} among the materials of its Summon")
def distinct_materials(scope: Scope, card: Card, aspect: Aspect) -> int:
    return len({aspect_of(scope.duel, each.was or each, aspect) for each in _materials(scope, card)} - {frozenset()})


@word("number", "the number of times this turn that this was tried, even if it was negated: {0}")
def attempts(scope: Scope, card: Card, test: Test) -> int:
    return sum(scope.matches(test, event) for event in scope.duel.history)


@word("number", "the number of {0} used for its Summon", flags="counts")
def materials_that_were(scope: Scope, card: Card, test: Test) -> int:
    """Each is tested as it was just before it was used."""
    used = (material.was or material for material in _materials(scope, card))
    return sum(scope.holds(test, each._replace(position="attack") if each.face_down else each) for each in used)


@word("number", "the total {1} of each {0} used for its Summon", flags="counts")
def materials_total(scope: Scope, card: Card, test: Test, number: Number) -> int:
    used = (material.was or material for material in _materials(scope, card))
    shown_ = (each._replace(position="attack") if each.face_down else each for each in used)
    return sum(scope.number(number, each) for each in shown_ if scope.holds(test, each))


@word("number", "the number of this turn's uses of this effect by this card")
def uses(scope: Scope, card: Card) -> int:
    """Those that were negated count."""
    links = (event.link for event in scope.duel.history if event.kind == "activated" and event.link)
    own = scope.source.ref, scope.effect and scope.effect.number
    return sum((link.before.ref, link.effect.number) == own for link in links)


@happening("move", "is lost with its monster ({0})")
def follows_monster(scope: Scope, event: Event, test: Test) -> bool:
    """For an Equip Card that the rules destroy. The test is on that monster's move."""
    equip = event.cause.agent
    if not (equip and equip.host and event.card and equip.uid == event.card.uid and "rule" in event.cause.why):
        return False
    moves = (e for e in scope.duel.history if e.kind == "move" and e.card and e.card.was)
    return any(e.card and e.card.was and e.card.was.ref == equip.host and scope.matches(test, e) for e in moves)


@happening("placed", "is placed in a Spell & Trap Zone as a Continuous Spell or Trap")
def is_placed(scope: Scope, event: Event) -> bool:
    return True


@happening("", "including an effect that Fusion Summons")
def includes_fusion(scope: Scope, event: Event) -> bool:
    nodes = (node for action in event.link.effect.actions() for node in action.walk()) if event.link else ()
    return any(node.op.startswith("fusion_") or "as_fusion" in node.args for node in nodes)


@word("number", "the number of times last turn that this happened: {0}")
def times_last_turn(scope: Scope, card: Card, test: Test) -> int:
    return len(past(scope, test, scope.duel.last_turn))


@word("number", "the number of the turn")
def turn_number(scope: Scope, card: Card) -> int:
    return scope.duel.turn


@word("test", "this has happened in this Duel: {0}", flags="condition")
def ever(scope: Scope, card: Card, test: Test) -> bool:
    """Only this turn and the last are known."""
    if past(scope, test, (*scope.duel.last_turn, *scope.duel.history)):
        return True
    if scope.duel.turn > 1:
        wording = "The result depends on what {card} needs to have happened in this Duel. Play that in the scenario."
        raise Hidden(scope.duel, scope.this, prose(wording, card=shown(scope.source)))
    return False
