"""Words an effect tree for a reader. A word's own template serves, except where English needs more."""

from __future__ import annotations

import re
from collections.abc import Callable, Sequence
from typing import Any

from judge.games.yugioh.effects.nodes import CHOICES, Node
from judge.games.yugioh.wording.nouns import ADJECTIVE, NOUN, Nouns, is_definite, options, places_in
from judge.games.yugioh.wording.terms import choice_words
from judge.ruling.phrases import listing

_RELATIONS = {"<": "below", "<=": "at most", "==": "", "!=": "not", ">=": "at least", ">": "above"}
_SPANS = {"happened": "this turn", "just": "just now"}
_SUBJECTS = {
    "activated": "card or effect",
    **dict.fromkeys(("summoned", "summoning", "attack", "attacked", "battled"), "monster"),
}
_PLAYER = "the user|the opponent|either player"
_DONE_BY_PLAYERS = re.compile(r"cannot be (activated|(?:Normal |Special |Flip |or )*(?:Summoned|Set))$")
_TIDYING = (
    (rf"by a card effect by ({_PLAYER})(?: by card)?", r"by \1's card effect"),
    (rf"by ({_PLAYER}) by a card effect", r"by \1's card effect"),
    (rf"by ({_PLAYER}) by card", r"by \1's card"),
    (rf"when damage would be taken by ({_PLAYER}), it becomes 0", r"\1 takes no damage"),
    (rf"when damage would be taken by ({_PLAYER}), it is ", r"damage to \1 is "),
    (r"(?:once, when|each time) it is the (\w+ Phase)", r"in the \1"),
    (r"(?:once, when|each time) it is (at the |before |after |during )", r"\1"),
    (r"Special Summoned and that was Summoned from", "Special Summoned from"),
    (r"gains (ATK|DEF) equal to -", r"loses \1 equal to "),
    (r"the number of the card paid", "the number of cards paid"),
    (r"different values of (\w+) among (.*?)\b(monster|card)\b", r"different \1s among \2\3s"),
    (r"\b(and|,) other than ", "other than "),
    (r"\bin a banishment", "in banishment"),
    (r"(leaves the field\b[^,;]*) from the field", r"\1"),
    (r"other than (?=(?:Fusion|Synchro|Xyz|Link|Ritual|Pendulum) monster\b)", "other than a "),
    (r"\b(?:a|any|each|all) (?=(?:the|this|that) )", ""),
    (r"\ba (?=[\"“]?(?:[AEIOaeiou]|Xyz))", "an "),
    (r"\ban? other\b", "another"),
    (r" plus 0\b", ""),
    (r"\b1 (\w+)\(s\)", r"1 \1"),
    (r"\b(\d+ \w+)\(s\)", r"\1s"),
    (r"used as Tribute Material", "Tributed for a Tribute Summon"),
    (r" *\(\)| +(?=[,;:])", ""),
    (r" {2,}", " "),
)


def describe(value: Any, wanted: str = "") -> str:
    """`wanted` is the type in whose place the value stands: as "cards", a test becomes a noun.

    As "forbidden", an event is worded as what cannot happen. As "given", a modifier is on one card.
    """
    text = _event(value, forbidden=True) if wanted == "forbidden" else _said(value, wanted)
    for pattern, replacement in _TIDYING:
        text = re.sub(pattern, replacement, text)
    return text.strip()


def _said(value: object, wanted: str = "") -> str:
    if not isinstance(value, Node):
        return choice_words(wanted, str(value)) if wanted in CHOICES else str(value)
    if value.name:
        return f"{_said(Node.trusted(value.op, value.args), wanted)} (call that “{value.name}”)"
    if wanted == "given" and value.op == "cannot":
        return _event(value.args[0], "it", forbidden=True)
    if value.type == "modifier":
        return _modifier(value, "it")
    if value.type != "test":
        return _SPECIAL[value.op](*value.args) if value.op in _SPECIAL else _filled(value)
    if wanted == "cards":
        return _noun(value) if is_definite(value) else f"all {_noun(value, plural=True)}"
    return _noun(value) if wanted == "noun" else _event(value) if _is_event(value) else _condition(value)


def _filled(node: Node) -> str:
    if node.op == "those":
        return f"{NOUN}{_those(*node.args)}"
    types = node.word.types(len(node.args))
    if "counts" in node.word.flags or node.word.refers:
        types = ["noun" if type_ == "test" and index < 2 else type_ for index, type_ in enumerate(types)]
    args = [_argument(arg, type_) for arg, type_ in zip(node.args, types, strict=True)]
    says, fixed = node.word.says, sum(not parameter.repeats for parameter in node.word.parameters)
    if says.startswith("|"):  # the arguments, with these words between them
        return says[1:].join(args)
    rest = listing(args[fixed:], "or" if node.type == "test" else "and") if args[fixed:] else ""
    return says.format(*args[:fixed], *[""] * fixed, rest=rest)


def _argument(arg: Any, type_: str) -> str:
    if type_ in ("test", "noun") and arg.op in ("including", "different", "same"):
        return _filled(arg)
    return _said(arg, "noun" if type_ == "test" and arg.word.refers else type_)


def _clause(test: Node) -> str:
    """One test, as it follows a noun."""
    if test.op in ("fits", "exists") or (test.op in _RELATIONS and _stands_alone(test)):
        return f"if {_condition(test)}"
    if test.op in _RELATIONS and test.args[0].op == "turns_here":
        return f"with its turns there {_RELATIONS[test.op]} {_said(test.args[1])}"
    return _filled(test)


_NOUNS = Nouns(_clause)


def _noun(test: Node, plural: bool = False) -> str:
    return _NOUNS.phrase([test], plural)


def _leaves(test: Node) -> list[Node]:
    return [leaf for arg in test.args for leaf in _leaves(arg)] if test.op in ("and", "or", "not") else [test]


def _of_event(test: Node) -> bool:
    return "on_event" in test.word.flags


def _is_event(test: Node) -> bool:
    return any(map(_of_event, _leaves(test)))


def _stands_alone(test: Node) -> bool:
    """Whether it says something of the Duel, not of the card in question."""
    if test.op in _RELATIONS:
        left = test.args[0]
        return not isinstance(left, Node) or left.op in ("+", "-", "*") or left.word.says.startswith(("the ", "that "))
    return all(map(_stands_alone, test.args)) if test.op in ("and", "or", "not") else "condition" in test.word.flags


def _condition(test: Node, negated: bool = False) -> str:
    if test.op == "not":
        return _condition(test.args[0], not negated)
    if test.op in ("and", "or") and not negated:
        return f" {test.op} ".join(map(_condition, test.args))
    no = "not " * negated
    if test.op in ("exists", "is_listed"):
        if is_definite(cards := test.args[0]):
            if placed := re.fullmatch(r"(.*) \(((?:in|on) [^()]*)\)", _noun(cards)):
                return f"{placed[1]} is {no}{placed[2]}"
            if described := re.fullmatch(r"(.*) \(([^()]*)\)", _noun(cards)):
                is_noun = re.search(r"\b(monster|Spell|Trap|card)\b", described[2].partition(" in ")[0])
                return f"{described[1]} is {no}{'a ' * bool(is_noun)}{described[2]}"
            return f"{_noun(cards)} is {no}there"
        noun, _, owner = _noun(cards).partition(" that the ")
        article = "no" if negated else "a"
        return f"the {owner} {article} {noun}" if owner.endswith("controls") else f"there is {article} {_noun(cards)}"
    if test.op == "fits":
        return f"{_noun(test.args[0])} is {no}a {_noun(test.args[1])}"
    if test.op in _RELATIONS and isinstance(test.args[0], Node) and test.args[0].op == "times":
        often = f"{no}{_RELATIONS[test.op]} {_said(test.args[1])}"
        return _past(test.args[0].args[0], f"{often} times this turn")
    if test.op in _SPANS and len(test.args) == 1:
        return _past(test.args[0], _SPANS[test.op], negated)
    if test.op in _RELATIONS:
        whose = "" if _stands_alone(test) else "its "
        return f"{whose}{_said(test.args[0])} is {no}{_RELATIONS[test.op]} {_said(test.args[1])}"
    if test.op in ("during", "turn_of", "at", "damage_step"):
        return f"it is {no}{_filled(test).removeprefix('during ')}"
    if _stands_alone(test):
        return f"it is not true that {_condition(test)}" if negated else _filled(test)
    text = _NOUNS.marked(test)
    plain = text.lstrip("~=").removeprefix("that ")
    return f"this card {'' if plain.startswith('was ') else 'is '}{no}{'a ' * (text[0] == '=')}{plain}"


def _past(test: Node, when: str, negated: bool = False) -> str:
    """An event as something that has happened: "the opponent has activated a monster effect this turn"."""
    text, has = _event(test), "has not" if negated else "has"
    if ", or " not in text and " while " not in text:
        if done := re.fullmatch(rf"(an? .*?) is (activated|(?:\w+ )?Summoned) by ({_PLAYER})(?!')(.*)", text):
            return f"{done[3]} {has} {done[2]} {done[1]}{done[4]} {when}"
        if done := re.fullmatch(r"(an? [^()]*?|this card) is (?!is )(.*)", text):
            return f"{done[1]} {has} been {done[2]} {when}"
    return f"this {has} happened {when}: {text}"


def _event(test: Node, subject: str = "", forbidden: bool = False) -> str:
    """Who or what, the verb, and then how. `subject` serves where the test names no cards."""
    if test.op == "or" and not all(option.op != "and" for option in test.args):
        return (", and " if forbidden else ", or ").join(_event(option, subject, forbidden) for option in test.args)
    verbs, manner, about, conditions = _sorted_parts(test)
    usual = next((noun for kind, noun in _SUBJECTS.items() if test.events == {kind}), "card")
    if about or not subject:
        noun = _NOUNS.phrase(about, usual=usual)
        subject = f"{subject}, if a {noun}," if subject else f"a {noun}"
    verb = (
        " and ".join(_verb(part, forbidden) for part in verbs)
        .replace(" and is ", " and ")
        .replace(" and cannot be ", " and ")
    )
    if "as a card" in manner and test.events == {"activated"}:
        manner.remove("as a card")
        subject = re.sub(r"\b(Spell|Trap)\b(?!/)", r"\1 Card", subject.replace("card or effect", "Spell/Trap"), count=1)
    elif test.events == {"activated"}:
        subject = re.sub(r"\bmonster\b", "monster effect", subject, count=1)
    if not verbs:
        return " ".join(manner)
    doers = [way for way in manner if re.fullmatch(rf"by (?:{_PLAYER})", way)]
    if len(doers) == 1 and (deed := _DONE_BY_PLAYERS.fullmatch(verb)):
        manner.remove(doers[0])
        does = deed[1].replace("activated", "activate").replace("Summoned", "Summon")
        subject, verb = (
            f"{doers[0].removeprefix('by ')} cannot {does}".replace("either player cannot", "neither player can"),
            subject,
        )
    if verb.startswith(("it is", "damage", "LP")):
        subject, manner = "", [*manner, *([f"from {subject}"] if about or not subject.startswith("a ") else [])]
    return " ".join([subject, verb, *manner]) + "".join(f" while {_condition(part)}" for part in conditions)


def _sorted_parts(test: Node) -> tuple[list[Node], list[str], list[Node], list[Node]]:
    verbs, manner, about, conditions = list[Node](), list[str](), list[Node](), list[Node]()
    for part in test.conjuncts():
        if part.events:
            verbs.append(part)
        elif part.op == "was":
            before = list(part.args[0].conjuncts())
            manner += (f"from the {listing(places_in(each), 'or')}" for each in before if places_in(each))
            about += (each for each in before if not places_in(each))
        elif _is_event(part):
            manner.append(_manner(part))
        else:
            (conditions if _stands_alone(part) else about).append(part)
    return verbs, manner, about, conditions


def _manner(test: Node) -> str:
    if test.op == "not":
        return (
            "as an effect"
            if test.args[0].op == "as_card"
            else f"other than {_manner(test.args[0])}".replace("than is ", "than by being ")
        )
    if test.op == "or" and all(option.op == "includes" for option in test.args):
        return f"with an effect that would {listing([_included(*option.args) for option in test.args], 'or')}"
    if test.op == "before_activation":
        ways = (
            f"from the {places_in(way)[0]}" if places_in(way) else _NOUNS.marked(way) for way in options(test.args[0])
        )
        return listing([way if way.startswith("from ") else f"if it was {way.lstrip('~=')}" for way in ways], "or")
    if test.op == "includes":
        return f"with an effect that would {_included(*test.args)}"
    if test.op in ("and", "or"):
        return (" or " if test.op == "or" else " ").join(map(_manner, test.args))
    if test.op == "as_card":
        return "as a card"
    return _filled(test) if _of_event(test) else f"as a {_noun(test)}"


def _included(to: str, origin: str) -> str:
    deed = {"summon": "Special Summon", "banishment": "banish a card"}.get(
        to, f"move a card to the {choice_words('place', to)}"
    )
    return deed if origin == "anywhere" else f"{deed} from the {choice_words('place', origin)}"


def _verb(test: Node, forbidden: bool) -> str:
    if test.op in ("or", "and"):
        return " or ".join(_event(option, " ", forbidden).strip() for option in options(test))
    text = " ".join(_filled(test).split())
    if not forbidden:
        return text
    first, _, rest = text.partition(" ")
    if first == "its":
        return f"cannot have {text.replace(' is ', ' ', 1)}"
    if first in ("it", "damage", "LP"):
        return re.sub(r" (is|are) ", " cannot be ", text, count=1)
    return f"cannot {dict(zip(('is', 'has'), ('be', 'have'), strict=True)).get(first, first.removesuffix('s'))} {rest}"


def _modifier(node: Node, subject: str) -> str:
    op, args, named = node.op, node.args, subject if subject != "it" else ""
    if op == "each":
        whom = _noun(args[0]) if is_definite(args[0]) else f"each {_noun(args[0])}"
        return _modifiers(args[1:], whom)
    if op in ("gains_atk", "gains_def"):
        loses = isinstance(args[0], int) and args[0] < 0
        return f"{subject} {'loses' if loses else 'gains'} {_counted(-args[0] if loses else args[0], op[-3:].upper())}"
    if op == "cannot":
        return _event(args[0], named, forbidden=True)
    if op == "indestructible":
        return _event(Node("and", Node("destroyed"), args[0]), named, forbidden=True)
    if op in ("instead", "may_instead"):
        threat = _event(Node("and", Node("destroyed"), args[0]), named).replace(" is destroyed", " would be destroyed")
        return f"if {threat}, {'its user may' if op == 'may_instead' else 'its user must'} {_said(args[1])} instead"
    if op == "banish_instead":
        return f"if {_event(args[0], named).replace(' is ', ' would be ', 1)}, it is banished instead"
    if op in ("whenever", "once"):
        return f"{'each time' if op == 'whenever' else 'once, when'} {_event(args[0], named)}, {_said(args[1])}"
    if op == "negates_links":
        return re.sub(r"^a (.*) is activated(.*)", r"each activated \1\2 is negated", _event(args[0]))
    if args and isinstance(args[0], Node) and args[0].events == {"damage"}:
        says = node.word.says.removesuffix(" ({0})").format("", *map(_said, args[1:]))
        outcome = re.sub(r"^(the )?damage ", "it ", says)
        return f"when {_event(args[0], named).strip().replace(' is ', ' would be ', 1)}, {outcome}"
    text = _filled(node)
    owner = f"{subject}'s" if len(subject.split()) < 3 and named else "its"
    if op == "negated" and named:
        return f"the effects of {subject} are negated"
    if text.startswith("it "):
        return subject + text[2:]
    text = f"its {text}" if text.startswith(("ATK", "DEF", "original", "Level", "Pendulum")) else text
    return (
        owner + text[3:] if text.startswith("its ") and owner != "its" else f"for {subject}, {text}" if named else text
    )


def _modifiers(nodes: Sequence[Node], subject: str) -> str:
    """The subject is named once, and is "it" from then on."""
    texts = [_modifier(node, subject) for node in nodes]
    pronouns = {f"for {subject}, ": "", f"the effects of {subject} ": "its effects ", f"{subject} ": "it "}
    for index, text in enumerate(texts[1:], 1):
        opening = next((opening for opening in pronouns if text.startswith(opening)), "")
        texts[index] = pronouns.get(opening, "") + text.removeprefix(opening)
    return listing(texts) if texts else ""


def _number_of(count: Any, test: Node, check: Node | None = None, before: str = "", after: str = "") -> str:
    if isinstance(count, int):
        text = f"{before}{count}{after} {_noun(test, plural=count > 1 or bool(after))}"
    else:
        text = f"{_noun(test, plural=True)}, {before or 'as many as '}{_said(count)}"
    if check is None:
        return text
    return (
        f"{text}, where {_condition(check)}"
        if _stands_alone(check)
        else f"{text}, {_NOUNS.marked(check).lstrip(ADJECTIVE)}"
    )


def _up_to(count: Any, test: Node, check: Node | None = None) -> str:
    return _number_of(count, test, check, before="up to ")


def _at_least(count: Any, test: Node, check: Node | None = None) -> str:
    return _number_of(count, test, check, after=" or more")


def _at_random(count: Any, test: Node) -> str:
    return f"{_number_of(count, test)}, at random"


def _all_but(count: Any, test: Node) -> str:
    return _number_of(count, test, before="all but ")


def _together(*parts: Node) -> str:
    return " + ".join(f"1 {_noun(p)}" if p.type == "test" and not is_definite(p) else _said(p, "cards") for p in parts)


def _count(test: Node) -> str:
    return f"the number of {_noun(test, plural=True)}"


def _counted(amount: Any, unit: str) -> str:
    return f"{amount} {unit}" if isinstance(amount, int) else f"{unit} equal to {_said(amount)}"


def _for(player: str, verb: str, rest: str) -> str:
    doer = choice_words("player", player).replace("either", "each")
    return f"{verb} {rest}" if player == "you" else f"{doer} {verb}s {rest}"


def _impose(duration: str, *modifiers: Node, subject: str = "it") -> str:
    text = _modifiers(modifiers, subject)
    return text if duration == "lasting" else f"{choice_words('duration', duration)}, {text}"


def _give(cards: Node, duration: str, *modifiers: Node) -> str:
    several = cards.type == "test" and not is_definite(cards)
    return _impose(duration, *modifiers, subject=f"each {_noun(cards)}" if several else _said(cards, "cards"))


def _only_if(test: Node, action: Node, otherwise: Node | None = None) -> str:
    return f"if {_condition(test)}, {_said(action)}" + (f"; if not, {_said(otherwise)}" if otherwise else "")


_DEEDS = {
    "tribute": "Tributed",
    "summon": "Summoned",
    "send": "sent",
    "draw": "drawn",
    "add": "moved",
    "place": "placed",
}


def _those(deed: str) -> str:
    return f"the {_DEEDS.get(deed, f'{deed}ed')} card(s)"


def _add(cards: Node) -> str:
    taken = re.sub(
        r" in (the \w+'s (?:Deck|GY|Extra Deck|banishment)(?: or \w+)?)$", r" from \1", _said(cards, "cards")
    )
    return f"add {taken} to the hand"


def _pay(amount: Any) -> str:
    return f"pay {_counted(amount, 'LP')}"


def _draw(count: Any, player: str = "you") -> str:
    return _for(player, "draw", _counted(count, "card" if count == 1 else "cards"))


def _gain(amount: Any, player: str = "you") -> str:
    return _for(player, "gain", _counted(amount, "LP"))


def _damage(amount: Any, player: str = "opponent") -> str:
    return f"inflict {_counted(amount, 'damage')} to {choice_words('player', player)}"


_WORDERS: tuple[Callable[..., str], ...] = (
    *(_up_to, _at_least, _at_random, _all_but, _together, _count),
    *(_impose, _give, _only_if, _add, _pay, _draw, _gain, _damage),
)
_SPECIAL = {"pick": _number_of} | {worder.__name__[1:]: worder for worder in _WORDERS}
