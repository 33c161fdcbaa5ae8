"""Reads the sentences that start no chain: continuous effects, restrictions, procedures and material lines."""

from __future__ import annotations

from functools import partial

from judge.games.yugioh.effects.model import ANYWHERE, ON_FIELD, Effect, zones_among
from judge.games.yugioh.text.assembly import Linker, timeless
from judge.games.yugioh.text.binding import Mention
from judge.games.yugioh.text.macros import SELECTIONS, with_tests
from judge.games.yugioh.text.source import Source, meanings, only_meaning
from judge.games.yugioh.text.trees import (
    Tree,
    args_of,
    events_of,
    has,
    make,
    maybe_node,
    node,
    op_of,
    parts_of,
    places_of,
    rewritten,
    walk,
)
from judge.text.combinators import Declined

_IN_BATTLE = {"damage_step": "damage_step", "damage_step_only": "damage_step", "calculation": ("at", "calculation")}
_TRIBUTE_WORDS = "summoned_by_tributing", "summoned_face_up_by_tributing"


def read_static(source: Source, text: str) -> tuple[Effect, ...] | None:
    """A reminder that does nothing has no effects."""
    return only_meaning(source, (partial(_effects, source, said) for said in meanings("static", source.words(text))))


def read_materials(source: Source, text: str) -> tuple[Effect, Tree] | None:
    """The material line, and its tree for the sentences that speak of "the above cards"."""

    def line(tree: Tree) -> tuple[Effect, Tree]:
        settled = Linker(True).settle(rewritten(tree, lambda part: None if part == "SHOWN" else part))
        return Effect("materials", target=node(settled, "cards"), text=text), settled

    found = only_meaning(
        source, (partial(lambda tree: line(tree)[0], tree) for tree in meanings("materials", source.words(text)))
    )
    return found and line(meanings("materials", source.words(text))[0])


def _effects(source: Source, said: Tree) -> tuple[Effect, ...]:
    builders = {
        "CONTINUOUS": _continuous,
        "RESTRICTION": _restriction,
        "PROCEDURE": _procedure,
        "OPENS": _opening,
        "UPKEEP": _upkeep,
        "THEREUPON": _thereupon,
        "BEQUEST": _bequest,
        "IN_ANY_POSITION": _in_any_position,
        "WORKS_FROM": _works_from,
    }
    return tuple(builders[part[0]](source, args_of(part)) for part in parts_of(said, "LIST"))


def _under(said: tuple[Tree, ...], op: str) -> tuple[Tree, ...]:
    return tuple(arg for part in said if op_of(part) == op for arg in args_of(part))


def _modifiers(said: tuple[Tree, ...]) -> list[Tree]:
    return [part for part in said if not op_of(part).isupper()]


def _linker(source: Source, said: tuple[Tree, ...]) -> tuple[Linker, Tree]:
    """With the condition heard. In the text of an Equip Spell, "it" is the equipped monster."""
    linker = Linker(source.is_monster, above=source.above)
    facts = make("and", *_under(said, "PROVIDED"))
    if has(facts, "IT"):
        bearers = {part[1] for part in said if op_of(part) == "each"}
        linker.given = [linker.this] if bearers == {"this"} else []
    provided = facts and linker.hear_fact(facts)
    if "equip" in source.printed.kinds and not any(m.ref == "its_monster" for m in linker.given):
        linker.given = [*(m for m in linker.given if m.ref and not m.is_this), Mention("its_monster", True)]
    return linker, provided


def _continuous(source: Source, said: tuple[Tree, ...]) -> Effect:
    linker, provided = _linker(source, said)
    for time in {part for each in said for part in walk(each) if op_of(part) in ("SPAN", "OATH")}:
        # "If this card attacks, ... during the Damage Step only" is a further condition.
        if time[1] not in _IN_BATTLE or not has(provided, "battling", "attacker", "attack_target"):
            raise Declined("a continuous effect has a duration")
        if time[1] == "damage_step" and _changes_stats(said):
            raise Declined("it does not say from when")
        provided = make("and", provided, _IN_BATTLE[time[1]] if _changes_stats(said) else None)
    if (
        has(provided, "battling", "attacker", "attack_target")
        and _changes_stats(said)
        and not has(("LIST", *said), "SPAN")
    ):
        raise Declined("it does not say for which part of the battle")
    modifiers = [linker.modifier(timeless(part)) for part in _modifiers(said)]
    tree = make("LIST", *modifiers)
    if has(("LIST", *said), "WORN") and not source.is_monster:
        raise Declined("on an older Equip Spell it also says what the card can be equipped to")
    if has(tree, "becomes_declared", "attacks_in_a_row") or any(map(_has_moving_bound, walk(tree))):
        raise Declined("a continuous effect needs what only a resolution works out")
    if any(_fixes_itself(part) for part in walk(tree)) or (
        has(tree, "pick") and not has(tree, "instead", "may_instead", "whenever")
    ):
        raise Declined("a continuous effect picks cards, or sets a value from itself")
    if (
        has(tree, "whenever")
        and not source.is_modern
        and has(tree, "pick", "takes_damage", "destroy")
        and "Each time" in (source.printed.text or "")
    ):
        raise Declined("older printings word Trigger Effects so too")
    acts = [part[2] for part in walk(tree) if op_of(part) in ("instead", "may_instead")]
    bearers = [part[1] for part in modifiers if op_of(part) == "each"]
    active_zones = (
        source.active_zones(*parts_of(provided))
        or source.active_zones(*acts)
        or source.active_zones(*bearers)
        or source.home
    )
    if source.is_monster and has(tree, "its_monster"):
        if has(tree, "whenever") and "equip" not in source.printed.kinds:
            raise Declined('"that monster" is not one that it is equipped to')
        active_zones = frozenset({"equipped"})
    if (source.is_passing and "field" in active_zones) or (
        has(tree, "whenever") and linker.undated and has(tree, "impose")
    ):
        raise Declined("it applies without a chain, on a card that does not stay")
    effect = Effect("continuous", active_zones, provided=maybe_node(provided, "test"), limits=_under(said, "LIMIT"))
    on_link_summon = effect.provided == node(("happened", ("and", "this", ("summoned", "link"))), "test")
    if source.is_monster and (provided is None or on_link_summon) and all(map(_limits_use, modifiers)):
        effect = effect._replace(kind="restriction", active_zones=ANYWHERE)
    return effect._replace(applies=tuple(node(modifier, "modifier") for modifier in modifiers))


def _upkeep(source: Source, said: tuple[Tree, ...]) -> Effect:
    """A maintenance cost is not an effect."""
    return _continuous(source, said)._replace(kind="restriction")


def _thereupon(source: Source, said: tuple[Tree, ...]) -> Effect:
    """What binds a player once the card's own Summon has succeeded."""
    lingers = Linker(True).action(said[0])
    if not (source.is_monster and source.has_one_own_way) or op_of(lingers) != "impose":
        raise Declined("it binds a player after a Summon that is not the card's one own way")
    own_summon = "and", "this", ("summoned", "special"), "by_itself"
    return Effect("restriction", applies=(node(("whenever", own_summon, lingers), "modifier"),))


def _bequest(source: Source, said: tuple[Tree, ...]) -> Effect:
    """What a material does for the monster made with it. That is not the monster's own effect, to be negated."""
    heir, *modifiers = said
    if has(("LIST", *modifiers), "IT", "THAT", "this", "gains_atk", "gains_def", "SPAN"):
        raise Declined("what a material gives has a pronoun, a value or a duration")
    effect = _continuous(source, (make("each", "this", *modifiers),))
    return effect._replace(kind="restriction", active_zones=ON_FIELD, inherited=node(Linker(True).settle(heir), "test"))


def _in_any_position(source: Source, said: tuple[Tree, ...]) -> Effect:
    return _continuous(source, said)._replace(active_zones=frozenset({"field", "set"}))


def _works_from(source: Source, said: tuple[Tree, ...]) -> Effect:
    posts = frozenset(part for part in said if isinstance(part, str))
    return _continuous(source, tuple(part for part in said if part not in posts))._replace(active_zones=posts)


def _changes_stats(said: tuple[Tree, ...]) -> bool:
    return has(("LIST", *said), "gains_atk", "gains_def", "atk_becomes", "def_becomes")


def _fixes_itself(modifier: Tree) -> bool:
    """A value that is always a multiple of itself has no place in the order of modifiers."""
    own = rewritten(modifier, lambda part: 0 if op_of(part) == "of" else part)
    if op_of(modifier) in ("original_atk_becomes", "original_def_becomes"):
        return has(own, "atk", "defense", "original_atk", "original_def")
    return op_of(modifier) in ("atk_becomes", "def_becomes") and has(own, "atk", "defense")


def _has_moving_bound(modifier: Tree) -> bool:
    """The engine takes these numbers as they stand, which only a resolution works out."""
    return op_of(modifier) in ("scale_becomes", "attacks_on_monsters") and not isinstance(modifier[1], int)


def _limits_use(modifier: Tree) -> bool:
    """ "Cannot be used as material" is not an effect."""
    bans = args_of(modifier)[1:] if modifier[:2] == ("each", "this") else ()
    return bool(bans) and all(op_of(ban) == "cannot" and events_of(ban[1]) == {"material"} for ban in bans)


def _restriction(source: Source, said: tuple[Tree, ...]) -> Effect:
    linker, provided = _linker(source, said)
    modifiers = [linker.modifier(part) for part in _modifiers(said)]
    if has(("LIST", *modifiers), "equips_only") and "equip" not in source.printed.kinds:
        raise Declined("only an Equip Spell says what it is equipped to")
    if "each" in map(op_of, modifiers) and not source.is_monster and has(("LIST", *modifiers), *_TRIBUTE_WORDS):
        raise Declined("only a monster is Tribute Summoned")
    if "normal_until_resummoned" in modifiers and "gemini" not in source.printed.kinds:
        raise Declined("only a Gemini monster is Summoned again")
    applies = tuple(node(modifier, "modifier") for modifier in modifiers)
    return Effect("restriction", ANYWHERE, provided=maybe_node(provided, "test"), applies=applies)


def _procedure(source: Source, said: tuple[Tree, ...]) -> Effect:
    linker, provided = _linker(source, said)
    origin = places_of(make("and", *_under(said, "ORIGIN")))
    active_zones = origin or frozenset({"extra" if source.printed.kinds & {"fusion", "synchro", "xyz", "link"} else ""})
    if not source.is_monster or not active_zones <= {"hand", "gy", "extra", "deck"}:
        raise Declined("a procedure does not say from where")

    def others(part: Tree) -> Tree:
        if op_of(part) not in SELECTIONS or ("including", "this") in part:
            return part
        return with_tests(part, lambda test: make("and", test, ("not", "this")))

    costs = _under(said, "COST")
    cost = linker.cost(rewritten(costs[0], others)) if costs else None
    bases = _under(said, "ON_TOP")
    do = (
        ("overlay", "this", linker.settle(bases[0]))
        if bases
        else make("special_summon", "this", *_under(said, "MANNERS"))
    )
    return Effect(
        "procedure",
        zones_among(active_zones),
        provided=maybe_node(provided, "test"),
        cost=maybe_node(cost, "action"),
        do=node(do, "action"),
        limits=tuple("name" for _ in _under(said, "LIMIT")),
    )


def _opening(source: Source, said: tuple[Tree, ...]) -> Effect:
    """What it takes to activate a card that stays on the field."""
    if source.is_monster or source.is_passing:
        raise Declined("only a card that stays on the field has a bare activation")
    linker, provided = _linker(source, said)
    cost = linker.cost(make("and", *_under(said, "COST")))
    return Effect("activation", provided=maybe_node(provided, "test"), cost=maybe_node(cost, "action"))
