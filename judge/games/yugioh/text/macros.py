"""The operators of the phrase files that are worked out at once. Each may decline its phrase."""

from __future__ import annotations

from collections.abc import Callable

from judge.games.yugioh.cards.catalogue import cards as catalogue
from judge.games.yugioh.text.tokens import NAME
from judge.games.yugioh.text.trees import (
    Tree,
    args_of,
    events_of,
    has,
    is_about_this,
    make,
    op_of,
    parts_of,
    places_of,
    refers,
    rewritten,
)
from judge.text.combinators import Declined

MACROS: dict[str, Callable[..., Tree]] = {}
SELECTIONS = ("pick", "up_to", "at_least", "at_random", "as_many")
_SAYS_FIELD: tuple[str, ...] = (
    "face_up",
    "face_down",
    "attack_position",
    "defense_position",
    "was_summoned",
    "pointed",
    "token",
)
_SAYS_FIELD += ("linked", "co_linked", "co_linked_to_this", "in_column", "summoned_from", "normal_summoned_or_set")


def macro(work: Callable[..., Tree]) -> Callable[..., Tree]:
    MACROS[work.__name__.rstrip("_").upper()] = work
    return work


def with_tests(cards: Tree, change: Callable[[Tree], Tree]) -> Tree:
    """A selection with the test of each of its parts changed."""
    op, args = op_of(cards), args_of(cards)
    if op in SELECTIONS:
        return (op, args[0], change(args[1]), *args[2:])
    if op == "together":
        return (op, *(with_tests(part, change) for part in args))
    return (op, with_tests(args[0], change), args[1]) if op == "such_that" else change(cards)


def tests_of(cards: Tree) -> list[Tree]:
    found: list[Tree] = []
    with_tests(cards, found.append)
    return found


@macro
def refine(cards: Tree, *more: Tree) -> Tree:
    """Further words about the cards. Those about the group as a whole become a check on the selection."""
    said = parts_of(make("and", *more))
    checks = make("and", *(args_of(part)[0] for part in said if op_of(part) == "GROUP"))
    tests = [part for part in said if op_of(part) != "GROUP"]
    if tests:
        where = [test for test in tests if places_of(test) or test in ("yours", "theirs")]
        cards = with_tests(cards, lambda test: _more(test, where if test == "this" != cards else tests))
    if checks is None:
        return cards
    if op_of(cards) in SELECTIONS[:3] and cards[:2] != ("pick", 1):
        return (*cards[:3], make("and", *cards[3:], checks))
    if op_of(cards) != "together":
        raise Declined("words about a group are said of one card")
    return "such_that", cards, checks


def _more(test: Tree, tests: list[Tree]) -> Tree:
    places = [places_of(part) for part in (test, *tests) if places_of(part)]
    if len(places) > 1 and any(place != {"field"} for place in places):
        raise Declined("it is in two places")
    return make("and", test, *tests)


@macro
def located(cards: Tree, default: Tree = None) -> Tree:
    """Cards whose place is said, or follows from the verb or from a word such as "face-up"."""

    def place(test: Tree) -> Tree:
        if places_of(test) or refers(test) or op_of(test) == "ABOVE":
            return test
        if default is None and not any(op_of(part) in _SAYS_FIELD for part in parts_of(test)):
            raise Declined("it does not say where the cards lie")
        return make("and", test, default or "field")

    return with_tests(cards, place)


@macro
def placed(cards: Tree) -> Tree:
    """Cards whose place is said in so many words."""
    if not all(places_of(test) or refers(test) for test in tests_of(cards)):
        raise Declined("it does not say where the cards lie")
    return cards


@macro
def unplaced(cards: Tree) -> Tree:
    if any(has(test, "yours", "theirs") or places_of(test) for test in tests_of(cards)):
        raise Declined("the cards have a place already")
    return cards


@macro
def within(cards: Tree, places: Tree) -> Tree:
    """Cards that lie nowhere but in these places."""
    if not all(places_of(test) <= set(parts_of(places, "LIST")) for test in tests_of(cards)):
        raise Declined("the cards lie where the verb cannot reach")
    return cards


@macro
def either_of(*choices: Tree) -> Tree:
    """ "1 A or 1 B"."""
    if any(op_of(choice) != "pick" or choice[1] != 1 or len(choice) > 3 for choice in choices):
        raise Declined("the alternatives are not single cards")
    tests = [choice[2] for choice in choices]
    if has(tests[0], "IMPLIED") and places_of(tests[-1]) != {"field"}:
        raise Declined("the place that is said last may be that of both")
    if op_of(tests[0]) == "named":  # "1 X, or 1 card that mentions it"
        tests = [_replaced(test, "MENTIONS_IT", ("mentions", tests[0][1])) for test in tests]
    return "pick", 1, make("or", *tests)


@macro
def apart(first: Tree, second: Tree) -> Tree:
    """Two picks, each with a place of its own."""
    if has(first, "IMPLIED") and has(second, "yours") and places_of(tests_of(second)[0]) - {"field"}:
        raise Declined("the place that is said last may be that of both")
    return "together", first, second


@macro
def each_of(names: Tree) -> Tree:
    return make("together", *(("pick", 1, name) for name in parts_of(names, "or")))


@macro
def event(subject: Tree, happening: Tree) -> Tree:
    """Where a card that has moved is said to lie, that is where it was before."""
    ways = parts_of(happening, "or")
    if len(ways) > 1 and not events_of(happening) <= {"move"}:
        return make("or", *(event(subject, way) for way in ways))
    if has(subject, "IMPLIED") and any(has(way, "banished", "sent") and not has(way, "by_battle") for way in ways):
        raise Declined('"your card" need not have been on the field')
    said = parts_of(subject)
    moved = events_of(happening) & {"move", "material"}
    on_field = any(op_of(part) in _SAYS_FIELD for part in said) or has(happening, "leaves_field")
    on_field |= has(subject, "counters", "equipped_with", "materials_held")
    if not (moved and (on_field or places_of(subject) or has(subject, "yours", "theirs"))):
        return make("and", subject, happening)
    own = [part for part in said if refers(part) or part == ("not", "this")]
    before = make(
        "and", *(part for part in said if part not in own), "field" if on_field and not places_of(subject) else None
    )
    return make("and", *own, happening, ("was", before))


@macro
def after_move(player: str, move: Tree) -> Tree:
    """The card is still where that move put it, and this is the first Standby Phase since."""
    places = [place for deed, place in (("sent", "gy"), ("banished", "banishment")) if deed in parts_of(move)]
    if len(places) != 1 or not is_about_this(move):
        raise Declined("it is not clear where the card has gone")
    return make("LIST", ("exists", ("and", "this", places[0])), ("first_standby_since", player, move))


@macro
def there_is(amount: Tree, *more: Tree) -> Tree:
    """`amount` is SOME(comparison, number, test)."""
    if op_of(amount) in ("and", "or"):
        return make(amount[0], *(there_is(part, *more) for part in amount[1:]))
    _, compare, number, test = amount
    said = parts_of(make("and", test, *more))
    groups = [part[1] for part in said if op_of(part) == "GROUP"]
    test = located(refine(None, *(part for part in said if op_of(part) != "GROUP")))
    if groups:
        if len(groups) > 1 or op_of(groups[0]) != "different" or compare != ">=":
            raise Declined("a group is counted by other than what differs")
        return compare, ("distinct", groups[0][1], test), number
    if (compare, number) in ((">=", 1), ("==", 0)):
        return ("exists", test) if number else ("not", ("exists", test))
    return compare, ("count", test), number


@macro
def minus(number: Tree) -> Tree:
    return -number if isinstance(number, int) else ("-", 0, number)


@macro
def times_(number: Tree, factor: Tree) -> Tree:
    return number if factor is None else factor if number == 1 else ("*", number, factor)


@macro
def stats(which: Tree, change: str, number: Tree) -> Tree:
    """The modifiers for a change of ATK, DEF or both. In `number`, SAME is the value that is being changed."""
    words = {"atk": "atk", "defense": "def", "original_atk": "original_atk", "original_def": "original_def"}

    def one(stat: str) -> Tree:
        return change.format(words[stat]), _replaced(number, "SAME", stat)

    if change.startswith("gains") and has(which, "original_atk", "original_def"):
        raise Declined("an original value is gained")
    return make("LIST", *map(one, parts_of(which, "LIST")))


def _replaced(tree: Tree, old: str, new: Tree) -> Tree:
    return (
        tuple(_replaced(part, old, new) for part in tree) if isinstance(tree, tuple) else new if tree == old else tree
    )


@macro
def any_of(op: str, values: Tree, *before: Tree) -> Tree:
    return make("or", *(make(op, *before, value) for value in parts_of(values, "LIST")))


@macro
def all_of(op: str, values: Tree) -> Tree:
    return make("LIST", *(make(op, value) for value in parts_of(values, "LIST")))


@macro
def bounded(stat: Tree, bound: Tree) -> Tree:
    """A bound is a test on SAME, the value in question."""
    return _replaced(bound, "SAME", stat)


@macro
def joined(op: str, first: Tree, *rest: Tree) -> Tree:
    others = parts_of(make("LIST", *rest), "LIST")
    return make(op, first, *others) if others else first


@macro
def select(count: Tree, test: Tree) -> Tree:
    """`count` lists a word of SELECTIONS and its number."""
    return refine((count[1], count[2], None), test)


@macro
def number_of(test: Tree) -> Tree:
    return there_is(("SOME", ">=", 2, test))[1]


@macro
def default(value: Tree, otherwise: Tree) -> Tree:
    return otherwise if value in (None, ("LIST",)) else value


@macro
def alike(amounts: Tree) -> Tree:
    """In "a A or a B in your GY" the place is that of both."""
    first, last = amounts[1], amounts[-1]
    if amounts[0] == "or" and has(first, "named") and op_of(parts_of(last[3])[0]) == "named":
        raise Declined("a list of names is one phrase")
    names = parts_of(first[3], "or") if op_of(first) == "SOME" else ()
    if amounts[0] == "and" and names[1:] and all(op_of(name) == "named" for name in names):  # "A", "B", and "C"
        return make("and", *(alike(("and", (*first[:3], name), last))[1] for name in names), last)
    if op_of(first) != "SOME" or places_of(first[3]):
        return amounts
    if has(last, "not") and not has(first, "not"):
        raise Declined("the exception may be meant for both")
    where = [part for part in parts_of(last[3]) if places_of(part) or part in ("yours", "theirs")]
    return amounts[0], (*first[:3], make("and", first[3], *where)), last


@macro
def only(cards: Tree, test: Tree) -> Tree:
    """There are such cards, and all of them pass the test."""
    return make("and", ("exists", cards), ("not", ("exists", make("and", cards, ("not", test)))))


@macro
def holds(holder: Tree, test: Tree) -> Tree:
    """Where a card lies is asked of the card as it is now; anything else, as the effect last knew it."""
    if holder == "this" and has(test, "continuous"):
        raise Declined("it says where the card lies, which a phrase of its own reads")
    return ("exists", make("and", holder, test[1])) if op_of(test) == "LIES" else ("fits", holder, test)


@macro
def fights(fighter: Tree, how: Tree) -> Tree:
    """`how` lists the fighter's part in the battle, the other monster's, and what that monster must be."""
    _, part, other_part, *other = how
    if part in ("BATTLED", "ATTACKED"):
        return make(part, fighter, *other)
    # An attack on a face-down monster is still that once the attack has flipped it.
    other = [_replaced(test, "face_down", ("or", "face_down", "flipped_by_attack")) for test in other]
    if refers(fighter):
        opposed = [("exists", make("and", "foe", test)) for test in other]
    else:
        sides = {"yours": "theirs", "theirs": "yours"}
        side = next((sides[word] for word in parts_of(fighter) if word in sides), None)
        if other and side is None:
            raise Declined("it does not say whose the other monster is")
        opposed = [("exists", make("and", other_part, side, test)) for test in other]
    return make("and", ("exists", make("and", fighter, part)), *opposed)


@macro
def from_(cards: Tree, place: str) -> Tree:
    """The verb says where this card is."""
    return with_tests(cards, lambda test: make("and", test, place) if test == "this" else test)


@macro
def single(cards: Tree) -> Tree:
    """One card, since the order of several would be a further choice."""
    if not (refers(cards) or (op_of(cards) == "pick" and cards[1] == 1)):
        raise Declined("the order of several cards would be a further choice")
    return cards


@macro
def spells(cards: Tree) -> Tree:
    if not all(has(test, "continuous", "field_spell", "named") for test in tests_of(cards)):
        raise Declined("only a Continuous or Field card is placed")
    return cards


@macro
def usable(where: Tree) -> Tree:
    """The other player's face-down monsters are no material."""
    return (
        where
        if "yours" in parts_of(where) or not has(where, "field")
        else make("and", where, ("or", "yours", "face_up"))
    )


@macro
def summon(cards: Tree, details: Tree) -> Tree:
    said = parts_of(make("LIST", details), "LIST")
    manners = [manner for part in said if op_of(part) == "MANNER" for manner in args_of(part)]
    cards = placed(refine(cards, *(part for part in said if op_of(part) != "MANNER")))
    if not (refers(cards) or op_of(cards) in (*SELECTIONS, "together", "such_that")):
        raise Declined('"all" may be more than there are zones for')
    if op_of(cards) == "as_many" and (
        set(manners) - {"in_attack", "in_defense", "face_down", "ignoring_conditions"}
        or cards[3:]
        or has(cards, "extra")
    ):
        raise Declined("other zones than the free Main Monster Zones would count")
    return make("special_summon", cards, *manners)


@macro
def token_name(name: str) -> Tree:
    if not name.endswith(("Token", "Tokens", "Token(s)")):
        raise Declined("the name is not that of a Token")
    return name.removesuffix("(s)").removesuffix("s")


@macro
def guise(*kinds: str) -> Tree:
    return " ".join(kinds).replace("trap", "trap continuous").strip()


@macro
def restat(owned: Tree, change: str, number: Tree, span: Tree) -> Tree:
    """`owned` pairs cards with some of their values."""
    return make("each", owned[1], stats(make("LIST", *owned[2:]), change, number), span)


@macro
def ban(player: Tree, banned: Tree) -> Tree:
    """`banned` lists the events, then for how long."""
    _, events, *spans = banned
    if events == "BATTLE_PHASE":
        whose = [("turn_of", part[1]) for part in parts_of(make("and", player))]
        return make("LIST", ("cannot", make("and", ("reaches", "battle_start"), *whose)), *spans)
    if player == ("LIST",):  # for "neither player", "their" is each one's own
        events = rewritten(events, lambda part: None if part == "theirs" else part)
    if has(events, "sent"):  # it is that player's cards that cannot be sent
        player = {("by", "you"): "yours", ("by", "opponent"): "theirs"}.get(player)
    return make("LIST", ("cannot", make("and", events, player)), *spans)


@macro
def resolved(activation: Tree) -> Tree:
    if events_of(activation) != {"activated"}:
        raise Declined("only an activation resolves")
    return _replaced(activation, "activated", "resolved")


@macro
def same_kind(kinds: Tree, other: Tree) -> Tree:
    return make("or", *(make("and", kind, ("fits", other, kind)) for kind in parts_of(kinds, "or")))


@macro
def summoned_so(methods: Tree) -> Tree:
    """A monster that was Set is "a Normal Summoned monster" too (Q&A 21022)."""
    return "normal_summoned_or_set" if methods == "normal" else any_of("was_summoned", methods)


@macro
def described(adjectives: Tree, head: Tree) -> Tree:
    if has(adjectives, "was_summoned", "normal_summoned_or_set", "attacker"):
        raise Declined('"that Special Summoned monster" says which one, and is a phrase of its own')
    return make("and", "THAT", adjectives, head)


@macro
def suffix(name: str) -> Tree:
    """An archetype that is printed after its noun, unlike a card's name in that place."""
    if catalogue().record(name.removeprefix(NAME)):
        raise Declined("the name is that of a card, not of an archetype")
    return "archetype", name


@macro
def extreme(test: Tree, which: str, stat: Tree) -> Tree:
    """The one with the highest or lowest value, the player's pick if several are tied."""
    return "pick", 1, make("and", placed(test), ("==", stat, (which, test, stat)))


@macro
def taken(cards: Tree, action: Tree) -> Tree:
    """ "Take 1 card and either ..." picks the card for whichever is done."""
    if (op_of(placed(cards)) != "pick" and not refers(cards)) or not all(
        part[1] == "IT" for part in parts_of(action, "either")
    ):
        raise Declined("what is taken is not one pick for every action")
    return _replaced(action, "IT", cards)


@macro
def as_it_was(kind: Tree) -> Tree:
    """A monster that is attached as material or lies in a Spell & Trap Zone is no monster as it goes."""
    return ("was", make("and", kind, ("not", "attached"))) if has(kind, "monster") else kind


@macro
def stated(test: Tree) -> Tree:
    """The effect of "an opponent's monster" may come from anywhere."""
    said = parts_of(test)
    return make("and", *(part for part in said if part not in ("field", "IMPLIED"))) if "IMPLIED" in said else test


@macro
def kind(test: Tree) -> Tree:
    """In "Quick-Play Spell or Trap", a word that only a Spell can have says nothing of the Trap."""
    parts = parts_of(test)
    narrowing = [word for word in parts if word in ("quick_play", "field_spell", "ritual")]
    if "spell_trap" not in parts or not narrowing:
        return test
    rest = (part for part in parts if part != "spell_trap" and part not in narrowing)
    return make("and", *rest, make("or", make("and", *narrowing, "spell"), "trap"))


@macro
def kinds(first: Tree, others: Tree) -> Tree:
    """A leading "face-up" or "Set" is said of every alternative that does not say otherwise."""
    sides = [word for word in parts_of(first) if word in ("face_up", "face_down")]
    return make("or", first, others if has(others, "face_up", "face_down") else make("and", *sides, others))


@macro
def even_unseen(facts: Tree) -> Tree:
    """For a card that destroys itself, a face-down monster is one that "is not" of its archetype (Q&A 18696)."""
    return rewritten(facts, lambda part: None if part == "SHOWN" else part)
