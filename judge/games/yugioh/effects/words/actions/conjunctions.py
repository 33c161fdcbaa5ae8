"""Words that join actions, or make them optional or conditional."""

from __future__ import annotations

from itertools import takewhile

from judge.engine.door import Option, Statement
from judge.engine.stops import Undetermined, rule_ids
from judge.games.yugioh.effects.actions import (
    AMOUNT,
    FACT,
    NO_MOVE,
    NOTHING,
    action_word,
    always,
)
from judge.games.yugioh.effects.bindings import Result
from judge.games.yugioh.effects.nodes import (
    Action,
    Deed,
    Node,
    Number,
    Player,
    Test,
    kept_node,
    word,
)
from judge.games.yugioh.effects.scope import Hidden, Scope
from judge.games.yugioh.effects.words.actions.summon_actions import room_refusal
from judge.games.yugioh.rules.chain.forecast import after, foreseeing, missed_draw
from judge.games.yugioh.rules.chain.picks import answers, demand_of, is_named, takes_materials
from judge.games.yugioh.rules.chain.resolution import answered_link, negation_refusal
from judge.games.yugioh.rules.continuous.modifiers import in_force
from judge.games.yugioh.rules.destruction import consents
from judge.games.yugioh.rules.life import check_life
from judge.games.yugioh.rules.order import in_turn
from judge.games.yugioh.rules.summons.bans import blanket_ban, having_summoned
from judge.games.yugioh.rules.summons.summon_rules import crowd_refusal
from judge.games.yugioh.state import Card, Refusal
from judge.games.yugioh.wording.descriptions import Description
from judge.games.yugioh.wording.messages import shown, tell, tell_refusal
from judge.ruling.phrases import Phrase, prose


@word("test", "the next part is left a card", reads="picked", flags="condition")
def sparing(scope: Scope, card: Card, action: Action) -> bool:
    """The rules add this check where the next part picks among the same cards (Q&A 21658, 22082)."""
    count, test = action.args[0].args[:2]
    others = Node("pick", count, Node("and", test, Node("not", Node("picked"))))
    view = scope.but(earlier=None, unpaid=True)
    try:
        without = view.obstacle(Node.trusted(action.op, (others, *action.args[1:]), action.name))
        return not without or view.obstacle(action) is not None
    except Hidden:
        return True


@word("test", "the next part can then be done", reads="picked", flags="condition")
def allowing(scope: Scope, card: Card, deed: Deed, action: Action) -> bool:
    """Whether the action could be done once the cards picked had gone through that step."""
    picked = scope.recall("picked")
    freed = scope.unpaid or any(each.place == "monsters" and each.controller == scope.you for each in picked)
    entering = picked if deed == "summon" else scope.entering
    return not scope.knowing(**{deed: picked}).but(earlier=None, unpaid=freed, entering=entering).obstacle(action)


@word("test", "the next part could be done to each of them", reads="picked", flags="condition")
def allowing_each(scope: Scope, card: Card, deed: Deed, action: Action) -> bool:
    """Where chance will take one of the cards picked (Q&A 9796)."""
    return all(allowing(scope.knowing(picked=(each,)), card, deed, action) for each in scope.recall("picked"))


@word("test", "the effect can be carried out with them", reads="picked", flags="condition")
def serving_together(scope: Scope, card: Card) -> bool:
    """The rules add this check to targets that the effect needs as a group, such as the materials of a Summon."""
    picked = scope.recall("picked")
    return not scope.knowing(target=picked, them=picked).obstacle(scope.effect and scope.effect.do)


def _takes_all_alike(part: Node) -> bool:
    """Whether it acts on whatever cards are like those of an earlier part. There need be none."""
    tests = part.args[0].conjuncts() if part.word.acts_on and part.args[0].type == "test" else ()
    return any(test.op == "shares" and test.uses("those") for test in tests)


def _can_do_all(scope: Scope, *parts: Node) -> Refusal | None:
    """A later part is excused from what an earlier one may yet provide."""
    parts = foreseeing(parts)
    for index, part in enumerate(parts, 1):
        if not (index > 1 and _takes_all_alike(part)) and (refusal := scope.obstacle(part)):
            return refusal.citing("YGO-9.44") if index > 1 and part.word.moves == "summon" else refusal
        if scope.why == "effect" and parts[index:]:
            scope = after(scope.but(checking=True), part, parts[index:])
    return None


def _room_for_both(scope: Scope, *parts: Node) -> Refusal | None:
    """Two Special Summons in a row need a zone each. A monster from the Extra Deck may find one elsewhere."""
    heads = [part.args[0] if part.op in ("if_you_do", "then") and at else part for at, part in enumerate(parts)]
    plain = [part for part in heads if part.op == "special_summon" and not part.uses("extra")]
    ours = [part for part in plain if "to_their_field" not in part.args]
    return room_refusal(scope, 2, ()) if len(ours) == 2 else None


def _nothing_to_sweep(scope: Scope, *parts: Node) -> Refusal | None:
    """A part that turns over all the opponent's monsters needs one of them, though it comes second.

    One that turns over all monsters needs one besides the target that the first part destroys (Q&A 21668).
    """
    if len(parts) < 2 or parts[1].op != "change_position" or scope.earlier is not None or scope.why != "effect":
        return None
    test, *manner = parts[1].args
    if test.type != "test" or not test.is_general:
        return None
    if parts[0].op == "destroy" and parts[0].args[0].op in ("target", "that_target"):
        return scope.obstacle(Node("change_position", Node("and", test, Node("not", Node("target"))), *manner))
    return scope.obstacle(parts[1]) if test.uses("theirs") else None


def _can_do_together(scope: Scope, *parts: Node) -> Refusal | None:
    """What depends on an optional part is optional too."""
    parts = tuple(takewhile(lambda part: part.op != "may", parts))
    refusal = _can_do_all(scope, *parts) or _nothing_to_sweep(scope, *parts[:2]) or _room_for_both(scope, *parts[:2])
    ranks_up = any(part.op == "overlay" for part in parts[1:])  # Q&A 9232
    return refusal or (blanket_ban(scope, "xyz") if ranks_up else None)


def _can_do_at_once(scope: Scope, *parts: Node) -> Refusal | None:
    """Two Special Summons that are joined in this way happen at the same time (Q&A 18176)."""
    two = all(part.op == "special_summon" for part in parts[:2])
    return _can_do_together(scope, *parts) or (crowd_refusal(scope.duel, 2) if two else None)


def _can_do_in_turn(scope: Scope, *parts: Node) -> Refusal | None:
    """A second Special Summon must still be allowed once the first has been made."""
    refusal = _can_do_together(scope, *parts) or _no_second_summon(scope, parts)
    summons = [part for part in parts if part.word.moves == "summon"]
    if refusal or len(summons) < 2:
        return refusal
    with having_summoned(scope):
        return _can_do_all(scope.but(earlier=(scope.earlier or frozenset()) | {"summon"}), *summons[1:])


def _no_second_summon(scope: Scope, parts: tuple[Node, ...]) -> Refusal | None:
    """Monsters that are Summoned to be the materials of another come only if that one can follow (Q&A 14018, 23222)."""
    last = parts[-1]
    if not (takes_materials(last) and last.uses("those") and parts[0].uses("special_summon")):
        return None
    with having_summoned(scope):
        return blanket_ban(scope, last.op.partition("_")[0])


def _joined(scope: Scope, part: Node, rule: str, later: bool) -> bool:
    duel = scope.duel
    moment, events = duel.moment, len(duel.history)
    if later:
        check_life(duel)
        for modifier in in_force(duel, "wins"):
            tell(duel, "YGO-1.6", "win_not_checked", card=modifier.source, missed=True, private=True, decisive=True)
        duel.later()
    duel.narration.joint = rule if scope.why == "effect" else ""
    done, duel.narration.joint = scope.perform(part), ""
    if not done and len(duel.history) == events:
        duel.moment = moment  # nothing happened later after all
    return done


def _one_falls_short(scope: Scope, part: Node) -> Refusal | None:
    """Where the rest depends on each player's giving up so many cards, both do or neither does (Q&A 7060)."""
    action = part.args[1] if part.op == "for_player" and part.args[0] == "each" else None
    counted = action is not None and action.op == "send" and action.args[0].op == "pick"
    return scope.obstacle(part) if counted else None


def _leads_nowhere(scope: Scope, option: Node, rest: tuple[Node, ...]) -> bool:
    """An optional part cannot be begun if what must follow it is barred (Q&A 13614). A step says so."""
    try:
        refusal = rest and not scope.obstacle(option) and _can_do_together(scope.knowing(), option, *rest)
    except Hidden:
        return False
    if not refusal or "YGO-9.2" not in rule_ids(refusal.rules):
        return False
    duel, why = scope.duel, prose("the optional part of {card} cannot be done", card=shown(scope.source))
    duel.door.unreached(duel.action_of(scope.action), why, "optional")
    tell(duel, "YGO-9.2", "option_not_taken", refusal.causes, card=shown(scope.source), missed=True)
    return True


def _leaves_the_others(part: Node, following: Node | None = None) -> bool:
    """The other excavated cards are put away even if the one picked cannot be added (Q&A 6864)."""
    others = Node("excavated")
    return following is not None and others in following.args and part == Node("add", Node("pick", 1, others))


def _depending(scope: Scope, parts: tuple[Node, ...], rule: str, later: bool) -> bool:
    if refusal := _one_falls_short(scope, parts[0]) or _no_second_summon(scope, parts):
        tell_refusal(scope.duel, refusal._replace(rules=rule), "neither_done", card=shown(scope.source), decisive=True)
        return False
    foreseen = foreseeing(parts)
    if foreseen is not parts and foreseen[0].uses("sparing") and scope.obstacle(foreseen[0]):
        foreseen = parts  # only one of the two can be done by now
    for index, part in enumerate(foreseen):
        if part.op == "may" and _leads_nowhere(scope, part.args[0], foreseen[index + 1 :]):
            return False
        done = _joined(scope, part, rule, later) if index else scope.perform(part)
        if not (done or _leaves_the_others(*foreseen[index : index + 2])):
            if index + 1 < len(parts) and part.op != "may":
                tell(scope.duel, rule, "rest_not_done", [scope.duel.door.last], card=shown(scope.source), missed=True)
            return False
    return True


@action_word("|, then ", can=_can_do_in_turn, yields=NOTHING, moves=NO_MOVE)
def then(scope: Scope, first: Action, second: Action, *rest: Action) -> bool:
    return _depending(scope, (first, second, *rest), "YGO-9.11", later=True)


@action_word("|, and if that is done, ", can=_can_do_at_once, yields=NOTHING, moves=NO_MOVE)
def if_you_do(scope: Scope, first: Action, second: Action, *rest: Action) -> bool:
    following = second.args[0] if second.op == "then" else second
    if first.op == "destroy" and not rest and following == kept_node("banish", kept_node("those", "destroy")):
        at_once = Node("destroy_and_banish", *first.args)  # the card never reaches the GY (Q&A 16382)
        return scope.perform(Node("then", at_once, *second.args[1:]) if second.op == "then" else at_once)
    return _depending(scope, (first, second, *rest), "YGO-9.12", later=False)


@action_word("|, also ", can=_can_do_all, yields=NOTHING, moves=NO_MOVE)
def also(scope: Scope, first: Action, second: Action, *rest: Action) -> bool:
    return any([scope.perform(first), *(_joined(scope, part, "YGO-9.13", later=False) for part in (second, *rest))])


@action_word("|, and after that ", can=_can_do_all, yields=NOTHING, moves=NO_MOVE)
def after_that(scope: Scope, first: Action, second: Action, *rest: Action) -> bool:
    return any([scope.perform(first), *(_joined(scope, part, "YGO-9.13", later=True) for part in (second, *rest))])


def _cannot_negate(scope: Scope, parts: tuple[Node, ...]) -> Refusal | None:
    """An activation that cannot be negated leaves the other part undone too (Q&A 6906)."""
    link = answered_link(scope) if any(part.op == "negate_activation" for part in parts) else None
    return link and negation_refusal(scope, link, "activation")


@action_word("| and ", can=_can_do_all, yields=NOTHING, moves=NO_MOVE)
def both(scope: Scope, first: Action, second: Action, *rest: Action) -> bool:
    """All of the parts, or none."""
    rest = (second, *rest)
    if refusal := _can_do_all(scope.knowing(), first, *rest) or _cannot_negate(scope, rest):
        tell_refusal(
            scope.duel, refusal._replace(rules="YGO-9.14"), "neither_done", card=shown(scope.source), decisive=True
        )
        return False
    done = scope.perform(foreseeing((first, *rest))[0]) or first.op == "damage"  # even if it was reduced to 0
    return done and all(_joined(scope, part, "YGO-9.14", later=False) for part in rest)


def _asks(scope: Scope, action: Node) -> Phrase:
    player = scope.duel.table.names[scope.chooser]
    return prose(
        "whether {player} chooses to {deed}, with {card}",
        player=player,
        deed=Description(action),
        card=shown(scope.source),
    )


@action_word("optionally {0}", can=always, yields=NOTHING, moves=NO_MOVE)
def may(scope: Scope, action: Action) -> bool:
    if consents(scope, action, _asks(scope, action)):
        return scope.perform(action)
    tell(scope.duel, "YGO-9.37", "option_not_taken", card=shown(scope.source), missed=True)
    return False


def _can_do_one(scope: Scope, *parts: Node) -> Refusal | None:
    refusals, doubt = [], None
    for part in parts:
        try:
            if not (refusal := scope.obstacle(part)):
                return None
            refusals.append(refusal)
        except Hidden as hidden:  # another part may be possible anyway
            doubt = hidden.kept()
    if doubt:
        raise doubt
    return refusals[0]


@action_word("| and/or ", can=_can_do_one, yields=NOTHING, moves=NO_MOVE)
def some(scope: Scope, first: Action, second: Action, *rest: Action) -> bool:
    """One or more of the parts, at once."""
    possible, chosen = [part for part in (first, second, *rest) if not scope.obstacle(part)], list[Node]()
    for index, part in enumerate(possible):
        last_chance = not chosen and index == len(possible) - 1
        if last_chance or consents(scope, part, _asks(scope, part)):
            chosen.append(part)
    return any([scope.perform(part) for part in chosen])  # noqa: C419


def _mode(scope: Scope) -> Statement:
    """The action's `mode`, unless that has already picked a bullet."""
    number = scope.effect and scope.effect.number
    bulleted = any(effect.modes and effect.number == number for effect in scope.source.definition.effects)
    resolving = scope.effect and (scope.why == "effect" or scope.effect.kind == "restriction")
    return scope.given("mode") if resolving and not bulleted else Statement(scope.action, "")


def _is_counted(scope: Scope, part: Node) -> bool:
    """Whether the file gives a number in place of cards, and this part picks so many."""
    numbers = [int(word) for word in scope.duel.door.unused(answers(scope)) if word.isdigit()]
    demands = (demand_of(scope, node) for node in part.walk() if numbers and node.type == "cards")
    return any(demand and demand.least <= numbers[0] <= demand.most for demand in demands)


@action_word("|, or else ", can=_can_do_one, yields=NOTHING, moves=NO_MOVE)
def either(scope: Scope, first: Action, second: Action, *rest: Action) -> bool:
    """One of the parts, picked at resolution: by `mode`, or by the cards named."""
    question = prose("which of its choices {card} applies", card=shown(scope.source))
    return _one_of(scope, (first, second, *rest), question)


def _one_of(scope: Scope, parts: tuple[Node, ...], question: Phrase) -> bool:
    given = _mode(scope)
    options = [
        Option(p, prose("{deed}", deed=Description(p)), (str(n),) if given.key else ())
        for n, p in enumerate(parts, 1)
        if not scope.obstacle(p)
    ]
    options = [each for each in options if is_named(scope, each.value) or _is_counted(scope, each.value)] or options
    return bool(options) and scope.perform(scope.duel.door.pick(question, options, given, "YGO-9.37"))


def _can_be_left(scope: Scope, choice: Node, test: Node | None = None) -> Refusal | None:
    return scope.obstacle(choice)


@action_word("as the opponent chooses ({1}): {0}", can=_can_be_left, yields=NOTHING, moves=NO_MOVE)
def opponent_chooses(scope: Scope, choice: Action, test: Test | None = None) -> bool:
    """The opponent picks the part of an `either`, or does so only if the test holds. The user carries it out."""
    if choice.op != "either" or not scope.holds(test):
        return scope.perform(choice)
    card, other = shown(scope.source), 1 - scope.you
    text = prose("It is {player} who chooses which effect of {card} applies.")
    tell(scope.duel, "YGO-9.37", text, player=other, card=card, decisive=True)
    question = prose("which effect of {card} {player} chooses", card=card, player=scope.duel.table.names[other])
    return _one_of(scope, choice.args, question)


def _is_diverted(scope: Scope, price: Node) -> bool:
    """Like a cost, a price cannot be paid with a card that would not reach the GY (Q&A 20472). A step says so."""
    if price.op != "send" or not in_force(scope.duel, "banish_instead") or scope.obstacle(price):
        return False
    if refusal := scope.but(why="cost").obstacle(price):
        tell_refusal(scope.duel, refusal, "cannot_do", source=shown(scope.source), verb="send to the GY", decisive=True)
    return refusal is not None


@action_word("optionally {0}, or else {1}", can=_can_do_one, yields=NOTHING, moves=NO_MOVE)
def rather(scope: Scope, other: Action, usual: Action) -> bool:
    """The player may do the first in place of the second."""
    if scope.you != scope.user and _is_diverted(scope, other):
        return scope.perform(usual)
    if _mode(scope).words:
        return either(scope, usual, other)
    forced = scope.obstacle(usual) and not scope.obstacle(other)
    taken = forced or consents(scope, other, _asks(scope, other), by_name=not is_named(scope, usual))
    return scope.perform(other if taken else usual)


@action_word("{0}, or else {1}", can=_can_do_one, yields=NOTHING, moves=NO_MOVE)
def pay_or(scope: Scope, price: Action, forfeit: Action) -> bool:
    """An upkeep. `optional` says whether it is paid, as do `mode` and the cards named."""
    if scope.effect and scope.effect.kind == "restriction":
        scope = scope.but(why="rule")  # neither paying nor failing to is a card effect (Q&A 21360)
    if _is_diverted(scope, price):
        return scope.perform(forfeit)
    if scope.stated("optional") is None:
        return either(scope, price, forfeit)
    return scope.perform(price if consents(scope, price, _asks(scope, price)) else forfeit)


def _can_while(scope: Scope, test: Node, action: Node) -> Refusal | None:
    return scope.obstacle(action)


def _can_only_if(scope: Scope, test: Node, action: Node, otherwise: Node | None = None) -> Refusal | None:
    return None if scope.earlier is not None else scope.obstacle(action if scope.holds(test) else otherwise)


@action_word("if {0}: {1} ({2})", can=_can_only_if, yields=NOTHING, moves=NO_MOVE)
def only_if(scope: Scope, test: Test, action: Action, otherwise: Action | None = None) -> bool:
    """The third argument is what is done if not."""
    if scope.holds(test):
        return scope.perform(action)
    if otherwise is None:
        tell(scope.duel, "YGO-9.37", "part_not_applied", card=shown(scope.source), needs=test, missed=True)
    return otherwise is not None and scope.perform(otherwise)


@action_word("if still {0}: {1}", can=_can_while, yields=NOTHING, moves=NO_MOVE)
def while_still(scope: Scope, test: Test, action: Action) -> bool:
    """For older wording, which does not say whether a condition must still hold at resolution."""
    if not scope.holds(test):
        wording = (
            "The result depends on whether the condition of {card} must still hold as it resolves, which its older "
            "wording does not say. See its rulings, and reword it with `text:`."
        )
        raise Undetermined(prose(wording, card=shown(scope.source)))
    return scope.perform(action)


def _ban_on_banishing(scope: Scope, action: Node, otherwise: Node) -> Refusal | None:
    """The alternative is for a lack of cards to banish, and not for a ban (Q&A 7752)."""
    refusal = scope.obstacle(action) if action.op == "banish" else None
    return refusal if refusal and "YGO-9.2" in rule_ids(refusal.rules) else None


@action_word("{0}; if that cannot be done, {1}", can=_ban_on_banishing, yields=NOTHING, moves=NO_MOVE)
def or_else(scope: Scope, action: Action, otherwise: Action) -> bool:
    lacks = scope.obstacle(action) and not _ban_on_banishing(scope, action, otherwise)
    return scope.perform(otherwise if lacks else action)


def _as_player(scope: Scope, side: int, direct: bool) -> Scope:
    return scope.but(chooser=side, why="rule" if direct else scope.why)


def _can_make(scope: Scope, player: str, action: Node) -> Refusal | None:
    return next(filter(None, (_as_player(scope, side, True).obstacle(action) for side in scope.players(player))), None)


@action_word("make {0} do this: {1}", can=_can_make, yields=NOTHING, moves=NO_MOVE)
def make(scope: Scope, player: Player, action: Action) -> bool:
    """The effect acts on the player, so no card is unaffected by it. "yours" keeps its meaning."""
    sides = in_turn(scope.duel, scope.players(player), shown(scope.source))
    return any([_as_player(scope, side, True).perform(action) for side in sides])  # noqa: C419


def _seen_by(scope: Scope, side: int) -> Scope:
    return scope.but(you=side, chooser=side)


def _can_for(scope: Scope, player: str, action: Node) -> Refusal | None:
    return next(filter(None, (_seen_by(scope, side).obstacle(action) for side in scope.players(player))), None)


@action_word("for {0}: {1}", can=_can_for, yields=NOTHING, moves=NO_MOVE)
def for_player(scope: Scope, player: Player, action: Action) -> bool:
    """Each such player does it as if the effect were theirs, the turn player first."""
    done = []
    for side in in_turn(scope.duel, scope.players(player), shown(scope.source)):
        if player == "each" and missed_draw(scope, action, side):
            tell(scope.duel, "YGO-9.11", "rest_not_done", card=shown(scope.source), missed=True)
            continue
        scope.duel.narration.joint = "YGO-7.8" if player == "each" else scope.duel.narration.joint
        done.append(_seen_by(scope, side).perform(action))
    return any(done)


def _can_note(scope: Scope, test: Node) -> None:
    """The note is needed as soon as the activation is checked."""
    scope.bindings["noted"] = scope.holds(test)


@action_word("note whether {0}", can=_can_note, yields=FACT, moves=NO_MOVE)
def note(scope: Scope, test: Test) -> Result:
    return Result(True, scope.holds(test))


@action_word("count {0}", can=always, yields=AMOUNT, moves=NO_MOVE)
def reckon(scope: Scope, number: Number) -> Result:
    """Fixes a number as it is now, for `amount` or a name to stand for."""
    return Result(True, scope.number(number))


def _can_peeking(scope: Scope, action: Node) -> Refusal | None:
    return scope.but(peeks=True).obstacle(action)


@action_word("{0}, where the user's face-down cards count too", can=_can_peeking, yields=NOTHING, moves=NO_MOVE)
def own_face_down(scope: Scope, action: Action) -> bool:
    """For an effect that may use them as what they are, as a cost can."""
    return scope.but(peeks=True).perform(action)
