"""Picks cards for a cost, a target or an effect. The file answers, or each answer is explored."""

from __future__ import annotations

from collections import Counter
from collections.abc import Hashable, Iterator, Sequence
from itertools import combinations

from judge.engine.door import MOST_COMBINATIONS, Option, Statement, group_of
from judge.engine.stops import Rules, TooManyAnswers, rule_ids
from judge.frozen import Frozen
from judge.games.yugioh.effects.nodes import Node
from judge.games.yugioh.effects.scope import Hidden, Scope, whose_place
from judge.games.yugioh.rules.chain.unknown_picks import Usable, ban_on_unknown, is_in_view, unknown_options
from judge.games.yugioh.rules.defaults import rely_on_pick
from judge.games.yugioh.rules.provisos import is_provided
from judge.games.yugioh.rules.zones import points_to
from judge.games.yugioh.state import NOBODY, Card, Duel, Refusal, own_id
from judge.games.yugioh.terms import FIELD, LEFT
from judge.games.yugioh.wording.descriptions import Description
from judge.games.yugioh.wording.messages import illegal, mention, refuse, shown
from judge.ruling.phrases import Phrase, prose, term, with_stand_in

ANY_NUMBER = 99
_WITH_MATERIALS = ("fusion_", "ritual_", "synchro_", "xyz_", "link_", "normal_summon", "tribute_summon", "overlay")
_UNSEEN = ("hand", "deck", "extra")


class Part(Frozen, frozen=True):
    least: int
    most: int
    test: Node
    checks: tuple[Node, ...] = ()  # on the cards of this part alone


class Demand(Frozen, frozen=True):
    """What a word of type "cards" asks for. `checks` are tests on the whole group, which they know as `picked`."""

    parts: tuple[Part, ...]
    checks: tuple[Node, ...] = ()
    by_chance: bool = False
    picker: int | None = None
    partial: bool = False  # with too few cards, those that there are will do

    @property
    def least(self) -> int:
        return self.parts[0].least if len(self.parts) == 1 else sum(part.least for part in self.parts)

    @property
    def most(self) -> int:
        return self.parts[0].most if len(self.parts) == 1 else sum(part.most for part in self.parts)


def demand_of(scope: Scope, cards: Node) -> Demand | None:
    """None for a plain test, which takes every card that passes it."""
    return None if cards.type == "test" else cards.run(scope, *cards.args)


def likeness(duel: Duel, card: Card) -> Hashable:
    """Equal for copies that nothing tells apart but their column."""
    basics = card.definition, own_id(card), card.owner, card.controller, card.place, card.position, card.proper
    bound = tuple(modifier.node for modifier in duel.lingering if modifier.bound == card.ref)
    if card.place not in FIELD:
        return basics, bound, card.host, card.used, card.turn == duel.turn and card.place != "hand"
    ref, attack = card.ref, duel.attack
    held = tuple(duel.cards[uid].definition for uid in card.materials)
    tied = tuple(other.definition for other in duel.on_field(("spells",)) if other.host == ref)
    involved = tuple(link.number for link in duel.chain if any(ref == c.ref for c in (link.source, *link.targets)))
    battling = attack and (ref == attack.attacker, ref == attack.target)
    own = card.marks, card.attacks, card.used, card.counters, card.host, card.turn == duel.turn
    pointers = tuple(other.uid for other in duel.on_field(("monsters",)) if points_to(other, card))
    placing = card.zone if card.printed.arrows else (card.zone >= LEFT, pointers)
    return basics, bound, held, tied, involved, battling, own, placing


def names_of(card: Card) -> tuple[str, ...]:
    return (card.label, card.definition.name) if card.label else (card.definition.name,)


def options_of(duel: Duel, cards: Sequence[Card]) -> list[Option[Card]]:
    if len(cards) < 2 or len({card.definition.name for card in cards}) == len(cards):
        return [Option(card, mention(card), names_of(card)) for card in cards]
    copies = Counter(card.definition.name for card in cards)
    alike = [likeness(duel, card) if copies[card.definition.name] > 1 else None for card in cards]
    kinds = Counter(name for name, _ in {(card.definition.name, like) for card, like in zip(cards, alike, strict=True)})
    return [
        Option(
            card, mention(card) if kinds[card.definition.name] == 1 else _told_apart(duel, card), names_of(card), like
        )
        for card, like in zip(cards, alike, strict=True)
    ]


def _told_apart(duel: Duel, card: Card) -> Phrase:
    where = whose_place(duel, card)
    if card.zone:
        where = prose("{where}, zone {zone}", where=where, zone=card.zone)
    return prose("{card} ({where})", card=mention(card), where=card.label or where)


def _left_out(scope: Scope, test: Node) -> int:
    """A Spell or Trap that is being played is not among the cards that it acts on, unless it names itself."""
    passing = scope.link is not None and scope.link.opens and Node not in map(type, test.sources)
    return scope.source.uid if passing else NOBODY


def _without(cards: list[Card], uid: int) -> list[Card]:
    return [card for card in cards if card.uid != uid] if uid != NOBODY else cards


def everything(scope: Scope, test: Node) -> list[Card]:
    return _without(scope.find(test), _left_out(scope, test))


def pool_of(
    scope: Scope, demand: Demand, usable: Usable | None, enough: int = 0, named: str = ""
) -> tuple[list[Card], Hidden | None]:
    """The cards that could be picked: only `enough`, or those so `named`. Why others fail is in `scope.rejected`."""
    pool: dict[int, Card] = {}
    doubt = None
    for part in demand.parts:
        found, hidden = scope.sift(part.test)
        doubt, left_out = doubt or hidden, _left_out(scope, part.test)
        for card in [card for card in found if named in names_of(card)] if named else found:
            try:
                refusal = usable(card) if usable and card.uid != left_out else None
            except Hidden as unknown:
                doubt = unknown.kept()
                continue
            if refusal:
                scope.rejected.update(dict.fromkeys(names_of(card), refusal))
            elif card.uid != left_out:
                pool[card.uid] = card
                if len(pool) == enough:
                    return list(pool.values()), None
    tests = [part.test for part in demand.parts] if doubt else ()
    if doubt and usable and not doubt.asks and (refusal := ban_on_unknown(scope, tests, usable)):
        scope.rejected.setdefault(doubt.card.definition.name, refusal)
        doubt = None
    return list(pool.values()), doubt


def satisfies(scope: Scope, demand: Demand, cards: Sequence[Card]) -> bool:
    if not demand.least <= len(cards) <= demand.most or arranged(scope, demand.parts, cards) is None:
        return False
    return not demand.checks or all(map(scope.knowing(picked=tuple(cards)).holds, demand.checks))


def arranged(scope: Scope, parts: Sequence[Part], cards: Sequence[Card]) -> list[Card] | None:
    """The cards in the order of the parts that they fill, if they can fill them all."""
    if not parts:
        return None if cards else []
    part, fitting = parts[0], [card for card in cards if scope.holds(parts[0].test, card)]
    sizes = range(part.least, min(part.most, len(fitting)) + 1)
    for size in sizes if len(parts) > 1 else [size for size in sizes if size == len(cards)]:
        for group in combinations(fitting, size):
            if part.checks and not all(map(scope.knowing(picked=group).holds, part.checks)):
                continue
            uids = {card.uid for card in group}
            if (rest := arranged(scope, parts[1:], [card for card in cards if card.uid not in uids])) is not None:
                return [*group, *rest]
    return None


def subsets(duel: Duel, pool: Sequence[Card], least: int, most: int) -> Iterator[list[Card]]:
    """Each group of those sizes, once for all its interchangeable forms."""
    copies: dict[Hashable, list[Card]] = {}
    for index, option in enumerate(options_of(duel, pool)):
        copies.setdefault(option.alike or index, []).append(option.value)
    groups = (group for size in range(least, min(most, len(pool)) + 1) for group in _drawn(list(copies.values()), size))
    for count, group in enumerate(groups):
        if count > 4 * MOST_COMBINATIONS:
            raise TooManyAnswers(
                prose("There are too many ways to pick the cards for an effect or a Summon. Name them.")
            )
        yield group


def _drawn(copies: list[list[Card]], size: int) -> Iterator[list[Card]]:
    if size == 0:
        yield []
    elif size <= sum(map(len, copies)):
        for count in range(min(size, len(copies[0])), -1, -1):
            for rest in _drawn(copies[1:], size - count):
                yield copies[0][:count] + rest


def named_groups(duel: Duel, pool: Sequence[Card], words: Sequence[str]) -> Iterator[list[Card]]:
    """The groups that these words, one for each card, could mean."""
    named = [card for card in pool if card.definition.name in words or (card.label and card.label in words)]
    if sorted(card.definition.name for card in named) == sorted(set(words)) and len(named) == len(words):
        yield sorted(named, key=lambda card: words.index(card.definition.name))  # each word means just one card
        return
    for group in subsets(duel, named, len(words), len(words)):
        left = Counter(words)
        for card in sorted(group, key=lambda card: not left[card.label]):
            left[card.label if left[card.label] else card.definition.name] -= 1
        if not +left:
            yield sorted(group, key=lambda card: min(words.index(n) for n in names_of(card) if n in words))


def pick_group(
    scope: Scope, question: Phrase, groups: Sequence[list[Card]], given: Statement, rules: Rules
) -> list[Card]:
    """One of the groups: that which has the most of the cards named, and the fewest others."""
    door, words = scope.duel.door, scope.duel.door.unused(given)
    hits = [_hits(group, words) for group in groups]
    if best := max(hits):
        groups = [group for group, hit in zip(groups, hits, strict=True) if hit == best]
        groups = [group for group in groups if len(group) == best] or groups
        if given.key == "choose" and len(groups) > 1:  # the later names are for later picks
            enough = next(n for n in range(len(words) + 1) if any(_hits(g, words[:n]) == best for g in groups))
            groups = [group for group in groups if _hits(group, words[:enough]) == best]
    if len(groups) > 1:
        groups = list({frozenset(Counter(likeness(scope.duel, c) for c in g).items()): g for g in groups}.values())
    rivals = {card.uid: card for group in groups for card in group} if len(groups) > 1 else {}
    each = {option.value.uid: option for option in options_of(scope.duel, list(rivals.values()))}
    options = [group_of([each.get(c.uid) or Option(c, mention(c), names_of(c)) for c in g]) for g in groups]
    picked = door.pick(question, options, Statement(given.action, given.key) if best else given, rules)
    for card in picked:
        if not (card.uid == scope.source.uid and given.key == "choose" and _includes_itself(scope)):
            door.take(options_of(scope.duel, [card]), given)
    return picked


def _includes_itself(scope: Scope) -> bool:
    """Whether the effect counts its own card among those that it picks, so that the card is no pick of its user's."""
    nodes = scope.effect.do.walk() if scope.effect and scope.effect.do and scope.why == "effect" else ()
    return any(node.op in ("together", "including") and node.uses("this") for node in nodes)


def _hits(group: Sequence[Card], words: Sequence[str]) -> int:
    left, hits = list(words), 0
    for card in group:
        if name := next((name for name in names_of(card) if name in left), None):
            left.remove(name)
            hits += 1
    return hits


def lacking(scope: Scope, cards: Node, verb: str, usable: Usable | None = None, every: bool = False) -> Refusal | None:
    """Why there is nothing to `verb`. With `every`, a cost needs each card that a plain test names."""
    duel, demand = scope.duel, demand_of(scope, cards)
    rules = {"cost": "YGO-9.7", "procedure": "YGO-10.1"}.get(scope.why, "YGO-9.6")
    if demand is None:
        return _lacking_all(scope, cards, verb, usable, every, rules)
    if scope.earlier and any(_may_be_supplied(scope, part.test) for part in demand.parts):
        return None
    scope.rejected = {}
    any_will_do = len(demand.parts) == 1 and not demand.checks and scope.checking
    pool, doubt = pool_of(scope, demand, usable, max(demand.least, 1) if any_will_do else 0)
    if demand.most > 0 and next(valid_groups(scope, demand, pool), None) is not None:
        return None
    if doubt and demand.most > 0:
        if is_provided(scope, doubt):
            return None
        raise doubt
    named = (scope.rejected[name] for name in scope.given("choose", "cost").words if name in scope.rejected)
    nothing = refuse(duel, rules, "nothing_to", card=scope.source, verb=verb, what=Description(cards, "cards"))
    if refusal := next(named, None) or next(iter(scope.rejected.values()), None):
        refusal = refusal._replace(rules=(*rule_ids(refusal.rules), rules))
    else:
        refusal = nothing.citing("YGO-9.3") if scope.why == "effect" and scope.given("choose").words else nothing
    if any(source in _UNSEEN for part in demand.parts for source in part.test.sources):
        # Whether a card there came close is more than the table may know.
        told = nothing.reason
        if scope.earlier is not None:  # a later part is tried in stages, and which of them fails would tell too
            told = prose("{card} has nothing to {verb}", card=mention(scope.source), verb=term(verb))
        return refusal._replace(reason=with_stand_in(refusal.reason, told, rules))
    return refusal


def _may_be_supplied(scope: Scope, test: Node) -> bool:
    """Whether an earlier part of the effect may bring a card that passes the test."""
    earlier = scope.earlier or ()
    try:
        takes_monsters = test.uses("monster") or test.uses("card")
        if "summon" in earlier and "field" in test.sources and test.side == 0 and takes_monsters:
            summoned = (_on_field(scope, card) for card in scope.entering or ())
            if scope.entering is None or any(scope.holds(test, card) for card in summoned):
                return True
        if not any(source in earlier for source in test.sources):
            return False
        return scope.arriving is None or any(scope.holds(test, card) for card in scope.arriving)
    except Hidden:
        return True


def _on_field(scope: Scope, card: Card) -> Card:
    return card._replace(place="monsters", position="attack", controller=scope.you)


# A later part that one of these rules stands against keeps the whole effect from being activated.
_BINDING = frozenset({"YGO-3.1", "YGO-9.2", "YGO-9.31", "YGO-9.45", "YGO-10.2", "YGO-10.3"})


def _binds(earlier: frozenset[str], refusal: Refusal, aimed: bool) -> bool:
    idle = refusal.reason.kind in ("no_effects", "already_in_position") and bool(earlier) and "summon" not in earlier
    unfit = refusal.reason.kind in ("link_position", "token_face_down")  # Q&A 15298, 21398
    never = unfit and (aimed or "summon" not in earlier)
    return idle or never or not _BINDING.isdisjoint(rule_ids(refusal.rules))


def _lacking_all(scope: Scope, test: Node, verb: str, usable: Usable | None, every: bool, rules: str) -> Refusal | None:
    found, doubt = scope.sift(test)
    found = _without(found, _left_out(scope, test))
    refusals = list(filter(None, map(usable, found))) if usable else []
    if refusals and (every or len(refusals) == len(found)):
        optional = scope.earlier is not None and not _binds(scope.earlier, refusals[0], test.uses("target"))
        return None if optional else refusals[0]._replace(rules=(*rule_ids(refusals[0].rules), rules))
    short = test.uses("top") and _outruns_deck(scope, test, len(found))
    if not short and (found or scope.earlier is not None):
        return None
    if doubt:
        raise doubt
    return refuse(scope.duel, rules, "nothing_to", card=scope.source, verb=verb, what=Description(test, "cards"))


def _outruns_deck(scope: Scope, test: Node, count: int) -> bool:
    return any(node.op == "top" and count < scope.number(node.args[0]) for node in test.conjuncts())


def valid_groups(scope: Scope, demand: Demand, pool: Sequence[Card]) -> Iterator[list[Card]]:
    least = 1 if demand.partial else max(demand.least, 1)
    if len(demand.parts) == 1 and not demand.checks and scope.checking:
        return iter([list(pool[:least])] if len(pool) >= least else [])
    return (group for group in subsets(scope.duel, pool, least, demand.most) if satisfies(scope, demand, group))


def answers(scope: Scope) -> Statement:
    """Where the file names this pick. A key that the effect has no use for may stand in for `choose`."""
    effect = scope.effect
    if scope.why == "cost" and effect and any(action.where(_may_summon) for action in effect.actions()):
        return scope.given("cost", "tributes", "choose")  # `materials` are for the Summon
    if scope.why in ("cost", "procedure"):
        return scope.given("cost", "tributes", "materials", "choose")
    spare = [key for key in ("target", "cost") if effect and not getattr(effect, key)]
    uses_materials = effect and effect.do and effect.do.where(takes_materials)
    return scope.given("choose", *spare, *([] if uses_materials else ["tributes", "materials"]))


def _may_summon(node: Node) -> bool:
    return node.op.endswith(("_summon", "apply_effect"))


def is_for_overlay(scope: Scope, given: Statement) -> bool:
    """Whether these are the `materials` of a procedure that has a cost apart from the monster that it overlays."""
    do = scope.effect.do if scope.effect and scope.why == "procedure" and given.key == "materials" else None
    return do is not None and do.uses("overlay")


def takes_materials(node: Node) -> bool:
    """Whether this is a Summon for which monsters are used up."""
    return node.type == "action" and node.op.startswith(_WITH_MATERIALS)


def materials_named(scope: Scope) -> Statement:
    """Where the file names the materials of a Summon. People also call them its cost."""
    return scope.given("materials", "tributes", *([] if scope.effect and scope.effect.cost else ["cost"]))


def select(
    scope: Scope, cards: Node, verb: str, usable: Usable | None = None, given: Statement | None = None
) -> list[Card]:
    """The cards that a selection gives now. A plain test gives even those that are not usable."""
    found = _selected(scope, cards, verb, usable, given or answers(scope))
    _bind(scope, cards, found)
    return found


def _bind(scope: Scope, cards: Node, found: list[Card]) -> None:
    """Give a named selection its cards. Those of `together` come in the order of its parts."""
    if cards.name:
        scope.bindings[cards.name] = tuple(found)
    if cards.op in ("such_that", "picked_by"):
        _bind(scope, cards.args[0], found)
    for part in cards.args if cards.op == "together" and any(node.name for node in cards.walk()) else ():
        demand = demand_of(scope, part) or Demand((Part(1, 1, part),))
        own = [card for card in found if any(scope.holds(p.test, card) for p in demand.parts)][: demand.most]
        _bind(scope, part, own)
        found = [card for card in found if card not in own]


def _selected(scope: Scope, cards: Node, verb: str, usable: Usable | None, given: Statement) -> list[Card]:
    duel, demand = scope.duel, demand_of(scope, cards)
    if demand is None:
        found = everything(scope, cards)
        if scope.why != "effect" and given.key != "choose":  # `choose` is for a pick, and this is none
            for card in found:
                duel.door.take(options_of(duel, [card]), given)
        return found
    if len(demand.parts) == len(given.words) == 1 and given.words[0].isdigit():
        if not (given.key == "cost" and scope.effect and scope.effect.cost and scope.effect.cost.uses("pay")):
            demand = _sized(scope, demand, int(given.words[0]), usable)
            duel.door.use(given)
        given = Statement(given.action, given.key)
    pool, doubt = pool_of(scope, demand, usable)
    if doubt and len(pool) < demand.least and not demand.by_chance and is_provided(scope, doubt):
        return _supplied(scope, demand, pool, doubt.card)
    if doubt and (len(pool) < demand.least or demand.by_chance or _is_wanted(duel, doubt.card, given, pool)):
        raise doubt
    if doubt and not (given.words or scope.checking):
        names = {name for card in pool if card.place not in ("deck", "extra") for name in names_of(card)}
        in_view = any(map(is_in_view, unknown_options(scope, (part.test for part in demand.parts))))
        rely_on_pick(duel, scope.action, names, shown(scope.source), in_view)
    if (
        (given.key == "choose" or (is_for_overlay(scope, given) and verb != "use as material"))
        and (scope.why != "effect" or verb == "target")
        and not _hits(pool, duel.door.unused(given))
    ):
        given = Statement(given.action, "target" if verb == "target" else "cost")  # `choose` is for a later pick
    if not scope.checking and any("deck" in part.test.sources for part in demand.parts):
        duel.shuffle(*{card.owner for card in pool if card.place == "deck"})  # a Deck that was searched
    picker = scope.chooser if demand.picker is None else demand.picker
    question = prose(
        "what {player} picks to {verb} with {card}",
        player=duel.table.names[picker],
        verb=term(verb),
        card=shown(scope.source),
    )
    rules = "YGO-9.7" if scope.why == "cost" else "YGO-9.9"
    if demand.by_chance:
        return _by_chance(scope, pool, demand.most, verb)
    if len(demand.parts) > 1 or demand.checks:
        try:
            groups = _open_groups(scope, demand, pool, given)
        except TooManyAnswers:
            asked = prose("There are too many answers to {question}. Name the cards.", question=question)
            raise TooManyAnswers(asked) from None
        picked = pick_group(scope, question, groups, given, rules) if groups else []
        return arranged(scope, demand.parts, picked) or []
    least = min(demand.least, len(pool)) if verb == "discard" or demand.partial else demand.least
    if len(pool) < max(least, 1) or demand.most < 1:
        return []
    broken = [rule for name in given.words if name in scope.rejected for rule in rule_ids(scope.rejected[name].rules)]
    named_for = ["YGO-9.3"] if given.words and not broken and scope.why == "effect" else []
    return duel.door.pick_several(
        question, options_of(duel, pool), least, demand.most, given, (*broken, rules, *named_for)
    )


def _open_groups(scope: Scope, demand: Demand, pool: list[Card], given: Statement) -> list[list[Card]]:
    """A group that the file names stands, though an Unknown card might allow others."""
    try:
        return list(valid_groups(scope, demand, pool))
    except Hidden:
        words = scope.duel.door.unused(given)
        named = named_groups(scope.duel, pool, words) if words else ()
        if groups := [list(group) for group in named if satisfies(scope, demand, group)]:
            return groups
        raise


def _supplied(scope: Scope, demand: Demand, pool: list[Card], like: Card) -> list[Card]:
    """The listed cards that fit, and Unknown ones for the rest."""
    duel = scope.duel
    for card in pool:
        duel.door.take(options_of(duel, [card]), answers(scope))
    blanks = [card for card in duel.pile(like.controller, like.place) if not card.definition.known]
    if like.place == "deck" and not scope.checking:
        duel.shuffle(like.owner)
    return [*pool, *blanks][: demand.least]


def _sized(scope: Scope, demand: Demand, count: int, usable: Usable | None) -> Demand:
    """The file says how many cards are picked, and not which. Raises Illegal if so many cannot be."""
    sized = demand._replace(parts=(demand.parts[0]._replace(least=count, most=count),))
    pool, doubt = pool_of(scope, sized, usable)
    if not demand.least <= count <= demand.most or not (doubt or next(valid_groups(scope, sized, pool), None)):
        raise illegal(refuse(scope.duel, "YGO-9.7", "not_that_many", card=scope.source, count=count), scope.action)
    return sized


def _is_wanted(duel: Duel, card: Card, given: Statement, pool: Sequence[Card]) -> bool:
    words = set(duel.door.unused(given)) - {name for other in pool for name in names_of(other)}
    return not words.isdisjoint(names_of(card))


def _by_chance(scope: Scope, pool: list[Card], count: int, verb: str) -> list[Card]:
    if count >= len(pool):
        scope.duel.door.foregone(options_of(scope.duel, pool), scope.given("random"))
        for card in pool:  # with nothing left to chance, people name it as a pick
            scope.duel.door.take(options_of(scope.duel, [card]), answers(scope))
        return pool
    picked = []
    for _ in range(count):
        question = prose("the card that chance gives {card} to {verb}", card=shown(scope.source), verb=term(verb))
        card = scope.duel.door.chance(question, options_of(scope.duel, pool), scope.given("random"))
        pool = [other for other in pool if other.uid != card.uid]
        picked.append(card)
    return picked


def is_named(scope: Scope, action: Node) -> bool:
    """Whether the file names a card that this action could act on."""
    words = {*scope.duel.door.unused(answers(scope)), *scope.duel.door.unused(scope.given("random"))}
    for node in action.walk() if words else ():
        if node.type == "action" and node.args and isinstance(cards := node.args[0], Node) and cards.type != "action":
            demand = demand_of(scope, cards) if cards.type == "cards" else None
            tests = [part.test for part in demand.parts] if demand else [cards] if cards.type == "test" else []
            if any(name in words for test in tests for card in scope.sift(test)[0] for name in names_of(card)):
                return True
    return False
