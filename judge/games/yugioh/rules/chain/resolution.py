"""Resolves a chain, last link first."""

from __future__ import annotations

from functools import partial
from operator import attrgetter

from judge.engine.door import Option, Statement
from judge.engine.precedence import Queue
from judge.games.yugioh.effects.model import LASTING_KINDS
from judge.games.yugioh.effects.nodes import Node, kept_node
from judge.games.yugioh.effects.scope import Scope
from judge.games.yugioh.rules.accounts import account_negation, perform_as_stated
from judge.games.yugioh.rules.chain.events import emit
from judge.games.yugioh.rules.chain.legality import activation_event
from judge.games.yugioh.rules.chain.limits import refund, spend
from judge.games.yugioh.rules.chain.reach import bound_to_graveyard
from judge.games.yugioh.rules.continuous.characteristics import is_monster
from judge.games.yugioh.rules.continuous.lapses import tell_lapses
from judge.games.yugioh.rules.continuous.modifiers import (
    all_laws,
    any_law,
    barred,
    basis,
    cause_of,
    in_force,
    is_stated,
    meeting,
    negation,
    unaffected,
)
from judge.games.yugioh.rules.continuous.state_checks import settle
from judge.games.yugioh.rules.movement import BANISH, SEND, TO_DECK, affected, by_rule, move, move_refusal
from judge.games.yugioh.rules.summons.summon_rules import complete
from judge.games.yugioh.state import Card, Duel, Event, Link, Modifier, Ref, Refusal
from judge.games.yugioh.terms import FIELD
from judge.games.yugioh.wording.descriptions import Description
from judge.games.yugioh.wording.messages import refuse, shown, tell, tell_refusal
from judge.games.yugioh.wording.phrases import say
from judge.ruling.phrases import prose

_KEPT_FACE_DOWN = ("extra_monster_zone", "declared", "fusion", "synchro", "xyz", "flip")


def resolve_chain(duel: Duel) -> None:
    door, title = duel.door, prose("Chain {chain}", chain=duel.narration.chains)
    summon_pending = bool(duel.arrivals)
    door.chain(link.card.definition.name for link in duel.chain)
    door.section, duel.narration.cause, duel.window, duel.in_hand = (title,), 0, None, ()
    closed = tell(duel, "YGO-7.4", "chain_closes", [duel.chain[-1].step], routine=True)
    queue: Queue[int] = Queue(door, prose("{title} resolves", title=title))
    for link in duel.chain:
        queue.add(_node(duel, link), link.number, shown(link.card))
        if link.number > 1:
            queue.require(_node(duel, link), _node(duel, duel.chain[link.number - 2]), "YGO-7.5")
    door.section = (title, prose("It resolves backwards") if len(duel.chain) > 1 else prose("It resolves"))
    for number in queue.drain(lambda ready: _first(duel, ready)):
        _resolve(duel, duel.chain[number - 1])
    _clear(duel, closed)
    door.section = ()
    if summon_pending:
        complete(duel)


def _node(duel: Duel, link: Link) -> str:
    return f"link {duel.narration.chains}.{link.number}"


def _first(duel: Duel, ready: list[int]) -> int:
    options = [Option(number, prose("Chain Link {number}", number=number)) for number in ready]
    return duel.door.pick(prose("which link resolves next"), options, Statement(key=""), "YGO-7.5")


def _resolve(duel: Duel, link: Link) -> None:
    duel.action, duel.narration.cause = link.action, link.step
    margin = {"card": shown(link.card), "label": prose("Link {number}", number=link.number), "node": _node(duel, link)}
    if link.negated == "activation":
        tell(duel, "YGO-9.19", "link_skipped", [link.negated_at], missed=True, **margin)
        account_negation(Scope.of_link(duel, link))
        _end_with(duel, link)
        return
    duel.later()
    duel.door.resolving(link.card.definition.name)
    link = _intercepted(duel, link)
    scope = Scope.of_link(duel, link)
    if refusal := _silenced(duel, link) or _uprooted(duel, link) or _held_in_graveyard(scope):
        duel.narration.cause = tell_refusal(duel, refusal, "link_idle", decisive=link.negated != "effect", **margin)
        account_negation(scope)
        _equip_anyway(duel, link)
        _tie_anyway(scope, link)
    else:
        rules, kind = _resolving(duel, link)
        after = [duel.narration.last_on(link.card.uid)] if kind != "link_resolves" else []
        if kind == "link_escapes" and (negator := negation(duel, link.card)) and not is_stated(negator):
            kind, margin = "link_outruns", margin | {"source": shown(negator.source)}
        duel.narration.cause = tell(duel, rules, kind, after, decisive=kind != "link_resolves", **margin)
        if duel.narration.lapses:
            for step in tell_lapses(duel, link.card, ("negated", "negates_links"), partial(_silenced, link=link)):
                duel.narration.cause = step
        if duel.attack or scope.targets:
            _note_lost(scope)
        begun = duel.door.last
        _tell_losses(scope)
        before = duel.door.last
        if not perform_as_stated(scope, link) and duel.door.last == before:
            _tell_nothing_done(scope, link, before if before > begun else 0)
    duel.narration.joint = ""
    if (card := duel.live(link.card.ref)) and "activating" in card.marks:
        duel.narration.touched[card.uid] = duel.narration.cause
        duel.put(card._replace(stamp=duel.tick()).unmarked("activating"))
    _end_with(duel, link)
    emit(duel, [activation_event(link)._replace(kind="resolved", step=duel.narration.cause)])
    settle(duel)


def _end_with(duel: Duel, link: Link) -> None:
    """End what was in force only for this link's resolution."""
    tag = f"link:{link.number}"
    if duel.lingering and any(modifier.tag == tag for modifier in duel.lingering):
        duel.linger(modifier for modifier in duel.lingering if modifier.tag != tag)


def _tell_nothing_done(scope: Scope, link: Link, loss: int) -> None:
    """`loss` is the step that told of a card which the link has lost, if one did."""
    duel, flags = scope.duel, {"missed": True, "decisive": True}
    if loss and link.targets:
        tell(duel, ("YGO-9.10", "YGO-3.8"), "nothing_left", [loss], card=shown(link.card), **flags)
        return
    tests = [node for node in link.effect.do.walk() if node.op == "and"] if link.effect.do else []
    for test in (test for test in tests if Node("event_card") in test.args):
        needs = Description(Node("and", Node("monster"), *(arg for arg in test.args if arg.op != "event_card")), "noun")
        for card in (duel.live(event.card.ref) for event in scope.events if event.card and event.kind == "summoned"):
            if card and duel.narration.last_on(card.uid) > link.step and card not in scope.sift(test)[0]:
                values = {"source": shown(link.card), "card": shown(card), "needs": needs}
                tell(duel, "YGO-9.37", "no_longer_fits", [duel.narration.last_on(card.uid)], **values, **flags)
                return
    rule = "YGO-8.9" if link.effect.mandatory else "YGO-9.37"
    tell(duel, rule, "nothing_done", [loss], card=shown(link.card), **flags)


def _intercepted(duel: Duel, link: Link) -> Link:
    """Apply the continuous effects that act on a link as it resolves, until one has negated it."""
    if not any_law(duel, "intercepts"):
        return link
    event = activation_event(link)
    watchers = list(meeting(duel, event, link.card, "intercepts"))
    for modifier in watchers:
        if _silenced(duel, link):
            break
        scope = Scope.of_modifier(duel, modifier).answering((event,))
        if not scope.obstacle(action := modifier.node.args[1]):
            after = [link.step, cause_of(duel, modifier)]
            rules = basis(modifier), "YGO-9.4"
            duel.narration.cause = tell(duel, rules, "applies_at_once", after, card=shown(modifier.source))
            scope.perform(action)
            link = duel.chain[link.number - 1]
            for each in watchers if link.negated else ():  # those with no choice all applied at once (Q&A 20452)
                if each.effect and (each is modifier or each.node.args[1].op != "may"):
                    spend(duel, each.you, each.source, each.effect)
    return link


def _equip_anyway(duel: Duel, link: Link) -> None:
    """Being equipped is no effect of an Equip Spell, so negating its effects does not stop that."""
    card, targets = duel.live(link.card.ref), link.targets
    host = duel.live(targets[0].ref) if len(targets) == 1 else None
    if not (link.opens and card and host and "equip" in card.printed.kinds) or host.place != "monsters":
        return
    if link.effect.do == Node("equip", Node("this"), Node("target")) and not host.face_down:
        card = duel.put(card._replace(host=host.ref).marked("equipping"))
        step = tell(duel, "YGO-6.13", "equips", card=card, monster=host, decisive=True)
        emit(duel, [Event("equipped", card, Scope.of_link(duel, link).cause(), host, step=step)])


def _tie_anyway(scope: Scope, link: Link) -> None:
    """A lasting card keeps its target though its effects are negated, and applies to it once they are not."""
    card, do = scope.duel.live(link.card.ref), link.effect.do
    if link.opens and link.targets and card and not card.face_down and do and do.op == "tie":
        scope.perform(do)


def _tell_losses(scope: Scope) -> None:
    """Say what has become of the cards that the link is aimed at: its targets, or the monsters just Summoned."""
    duel, activated = scope.duel, scope.link.step if scope.link else 0
    for target in scope.targets:
        touched = duel.narration.last_on(target.uid)
        if not duel.live(target.ref):
            tell(duel, ("YGO-3.8", "YGO-9.10"), "target_gone", [touched], card=target, missed=True, decisive=True)
        elif duel.cards[target.uid] != target or touched > activated:
            _tell_changed(scope, duel.cards[target.uid])
    if scope.effect and scope.effect.do and scope.effect.do.uses("event_card"):
        for card in (event.card for event in scope.events if event.card and event.kind == "summoned"):
            if not duel.live(card.ref):
                tell(duel, "YGO-3.8", "summoned_gone", [duel.narration.last_on(card.uid)], card=card, missed=True)


def _note_lost(scope: Scope) -> None:
    """Keep apart the targets and battling monsters that were lost since the activation: they have no values."""
    duel, activated = scope.duel, scope.link.step if scope.link else 0
    targets = [(target, duel.live(target.ref)) for target in scope.targets]
    lost = [was.uid for was, now in targets if not now or (now.face_down and not was.face_down)]
    fighters = filter(None, (duel.attack.attacker, duel.attack.target) if duel.attack else ())
    lost += [ref[0] for ref in fighters if not duel.live(ref) and _left_after(duel, ref, activated)]
    scope.attack_over = duel.attack is not None and duel.attack.stopped and duel.timing == "attack"
    if targets or lost:
        scope.lost = tuple(lost)


def _left_after(duel: Duel, ref: Ref, step: int) -> bool:
    moves = (event for event in duel.history if event.kind == "move" and event.step > step)
    return any(event.card and event.card.was and event.card.was.ref == ref for event in moves)


def _tell_changed(scope: Scope, target: Card) -> None:
    """Something has happened to a target. Say whether it still qualifies, and whether that matters."""
    duel, effect = scope.duel, scope.effect
    if effect and effect.do and target not in scope.sift(kept_node("that_target"))[0]:
        checks = any(node.op in ("that_target", "all_targets") for node in effect.do.walk())
        values = {"card": shown(target), "source": shown(scope.source), "missed": checks, "decisive": True}
        kind = "target_changed" if checks else "target_changed_still"
        needs = Description(effect.target, "cards", duel.sides(scope.you)) if effect.target else ""
        change = say("now_face_down") if target.face_down else say("now_unfit", needs=needs)
        if checks or not (target.face_down and effect.do.op == "give"):  # that says for itself why it fails
            tell(duel, "YGO-9.10", kind, [duel.narration.last_on(target.uid)], change=change, **values)


def _resolving(duel: Duel, link: Link) -> tuple[tuple[str, ...], str]:
    card, now = link.card, duel.live(link.card.ref)
    gone = now is None or now.face_down
    if card.place == "monsters" and gone and negation(duel, card):
        return ("YGO-9.21", "YGO-7.7"), "link_escapes"
    if now is None and link.source.ref == card.ref:
        needs_itself = any(action.uses("this") for action in link.effect.actions())
        return ("YGO-7.7", "YGO-7.5", *(["YGO-3.8"] if needs_itself else [])), "link_outlives_card"
    if card.place in ("spells", "field_zone") and now is None and not link.opens:
        return ("YGO-6.7", "YGO-7.5"), "paid_with_itself"
    lasting = link.opens and bool(card.printed.kinds & LASTING_KINDS)
    picks = not lasting and _picks_on_field(link)
    rules = {
        "YGO-7.5": True,
        "YGO-6.6": lasting,
        "YGO-9.9": picks,
        "YGO-9.28": picks
        and not link.targets
        and any(law.node.args[0].uses("targeted") for law in all_laws(duel) if law.node.op == "cannot"),
        "YGO-7.7": now is not None and now.face_down and not card.face_down,
        "YGO-9.10": any(duel.narration.last_on(target.uid) > link.step for target in link.targets),
    }
    return tuple(filter(rules.get, rules)), "link_resolves"


def _picks_on_field(link: Link) -> bool:
    """Whether it picks a card on the field only as it resolves, which is not targeting."""
    return any(action.where(_is_field_pick) for action in link.effect.actions())


def _is_field_pick(node: Node) -> bool:
    return node.op in ("pick", "up_to") and any(source in (None, "field") for source in node.args[1].sources)


def _silenced(duel: Duel, link: Link) -> Refusal | None:
    """Why the link's effect is negated as it resolves."""
    if link.negated:
        return refuse(duel, "YGO-9.20", "effect_was_negated", after=link.negated_at)
    if not any_law(duel, "negated", "negates_links"):
        return None
    card, now = link.card, duel.live(link.card.ref)
    if any(meeting(duel, Event("negated", card, link=link, detail="effect"), now or card, "cannot")):
        return None
    for modifier in meeting(duel, activation_event(link), card, "negates_links"):
        if not (now and unaffected(duel, now, Scope.of_modifier(duel, modifier))):
            return _negated_by(duel, modifier, "YGO-9.25" if modifier.effect else "YGO-9.23")
    if card.place not in FIELD:
        return None
    if not is_monster(duel, card):
        found = negation(duel, now or card)
        return found and _negated_by(duel, found, "YGO-9.23")
    if now and not now.face_down:
        found = negation(duel, now)
    else:
        found = next((s for s in duel.lingering if s.node.op == "negated" and s.bound == card.ref), None)
        found = found or (_negation_face_down(duel, now) if now else None)
    return found and _negated_by(duel, found, "YGO-9.22" if found.bound else "YGO-9.21")


def _negation_face_down(duel: Duel, card: Card) -> Modifier | None:
    """One that goes by a monster's zone or card type, and does not ask that it be face-up (Q&A 22008, 22552)."""
    for modifier in in_force(duel, "negated"):
        test = modifier.affects
        if test and any(map(test.uses, _KEPT_FACE_DOWN)) and not test.uses("face_up"):
            turned_up = card._replace(position="defense")
            if Scope.of_modifier(duel, modifier).holds(test, turned_up):
                return modifier
    return None


def _negated_by(duel: Duel, modifier: Modifier, rule: str) -> Refusal:
    rules = (rule, "YGO-9.20", basis(modifier))
    kind = "stated_negated" if is_stated(modifier) else "effect_is_negated"
    return refuse(duel, rules, kind, after=cause_of(duel, modifier), source=shown(modifier.source))


def _uprooted(duel: Duel, link: Link) -> Refusal | None:
    source, now = link.source, duel.live(link.source.ref)
    lasting = source.place in ("spells", "field_zone") and "leaving" not in source.marks
    if lasting and (now is None or now.face_down):
        return refuse(duel, ("YGO-6.7", "YGO-6.6"), "card_must_stay", after=duel.narration.last_on(source.uid))
    return None


def _held_in_graveyard(scope: Scope) -> Refusal | None:
    for modifier in in_force(scope.duel, "locks_graveyards"):
        if bound_to_graveyard(scope):
            return _negated_by(scope.duel, modifier, "YGO-9.25")
    return None


def _clear(duel: Duel, closed: int) -> None:
    """Used Spells and Traps, and whatever was negated and not moved, go to the GY together."""
    chain, duel.chain, duel.narration.cause = duel.chain, (), 0
    duel.used = tuple(use for use in duel.used if use[0] != "chain")
    if duel.lingering:
        lasting = (s for s in duel.lingering if not s.bound or duel.live(s.bound))
        duel.linger(s._replace(tag="oath") if ":" in s.tag else s for s in lasting)
    used = [card for link in chain if (card := duel.live(link.card.ref)) and card.marks & {"leaving", "negated"}]
    marked = filter(attrgetter("marks"), duel.cards)
    used += [c for c in marked if c.place == "limbo" and "negated" in c.marks and "summoning" not in c.marks]
    used = list({card.uid: card for card in used}.values())
    for card in list(used):
        way = BANISH if "spent_to_banishment" in card.marks else TO_DECK if "spent_to_deck" in card.marks else None
        if way and not move_refusal(by_rule(duel, card), card._replace(marks=frozenset()), way):
            used.remove(card)
            move(by_rule(duel, card), [card], way)
    if used:
        rules = ("YGO-6.5", "YGO-9.19") if any("negated" in card.marks for card in used) else "YGO-6.5"
        after = [closed, *(duel.narration.last_on(card.uid) for card in used)]
        move(by_rule(duel, used[0]), used, SEND, tell(duel, rules, "chain_cleared", after, cards=used))
    settle(duel)


def answered_link(scope: Scope) -> Link | None:
    """The link that this effect was activated in response to."""
    link = next((event.link for event in scope.events if event.link), None)
    return scope.duel.chain[link.number - 1] if link and link.number <= len(scope.duel.chain) else None


def negation_refusal(scope: Scope, link: Link, what: str) -> Refusal | None:
    if scope.link and scope.link.effect.mandatory and scope.link.number > link.number + 1:
        text = prose("{card} does not follow that Chain Link directly", card=shown(scope.source))
        return Refusal("YGO-7.6", text)
    negating = Event("negated", link.card, scope.cause(), link=link, detail=what)
    return barred(scope.duel, negating, scope.duel.live(link.card.ref) or link.card, "be negated")


def negate_link(scope: Scope, what: str) -> list[Card]:
    """`what` is "activation" or "effect". Gives the card, if it is negated."""
    duel, link = scope.duel, answered_link(scope)
    if link is None or link.negated in ("activation", what):
        return []
    card = duel.live(link.card.ref)
    if card and not affected(scope, [card]):
        return []
    if refusal := negation_refusal(scope, link, what):
        tell_refusal(duel, refusal, "unchanged", source=shown(scope.source), card=shown(link.card), decisive=True)
        return []
    rules = ["YGO-9.19" if what == "activation" else "YGO-9.20"]
    if what == "activation":
        rules += _undo_activation(duel, link)
    values = {"source": shown(scope.source), "card": shown(link.card), "decisive": True}
    step = tell(duel, tuple(rules), f"negates_{what}", [link.step], **values)
    duel.chain = tuple(each._replace(negated=what, negated_at=step) if each is link else each for each in duel.chain)
    if what == "activation" and link.opens and card:
        duel.relocate(card._replace(place="limbo").marked("negated").unmarked("leaving"))
    emit(duel, [Event("negated", link.card, scope.cause(), link=link, detail=what, step=step)])
    return [link.card]


def _undo_activation(duel: Duel, link: Link) -> list[str]:
    """A negated activation never happened, for most purposes. Gives the rules for what that frees."""
    freed = ["YGO-9.17"] if refund(duel, link.player, link.card, link.effect) else []
    if link.effect.oath or (link.effect.cost and link.effect.cost.uses("forgo_battle")):
        duel.linger(modifier for modifier in duel.lingering if modifier.tag != f"oath:{link.number}")
        freed.append("YGO-9.18")
    duel.history = tuple(e._replace(negated=True) if e.link and e.link.step == link.step else e for e in duel.history)
    return freed
