"""Actions that Summon with materials."""

from __future__ import annotations

from collections.abc import Callable, Iterable
from functools import partial

from judge.engine.stops import rule_ids
from judge.games.yugioh.effects.actions import (
    NOTHING,
    Movement,
    action_word,
    those,
)
from judge.games.yugioh.effects.bindings import Result
from judge.games.yugioh.effects.nodes import (
    Action,
    Cards,
    Node,
    Test,
    kept_node,
    word,
)
from judge.games.yugioh.effects.scope import Scope
from judge.games.yugioh.effects.words.actions.card_actions import chosen
from judge.games.yugioh.effects.words.references import reference
from judge.games.yugioh.rules.chain.picks import lacking, materials_named, select
from judge.games.yugioh.rules.movement import BANISH, TO_DECK, TRIBUTE, Way, affected
from judge.games.yugioh.rules.summons import materials, summon_rules
from judge.games.yugioh.rules.summons.materials import Recipe
from judge.games.yugioh.rules.summons.stand_ins import ways_to_count
from judge.games.yugioh.rules.zones import summon_zones, zone_refusal
from judge.games.yugioh.state import Card, Refusal
from judge.games.yugioh.wording.messages import shown, tell, tell_refusal

Cook = Callable[..., Recipe]


def _cooked(name: str, says: str, materials_to: str = "", flags: str = "") -> Callable[[Cook], Cook]:
    """Enter a Summon with materials. The function makes its Recipe."""

    def enter(cook: Cook) -> Cook:
        def usable(scope: Scope, recipe: Recipe, monster: Card) -> Refusal | None:
            given = materials_named(scope)
            refusal = materials.recipe_refusal(scope, recipe, monster)
            if refusal or not given.words:
                return refusal
            named = materials.named_materials(scope, recipe, monster, given)
            return named if isinstance(named, Refusal) and not scope.checking else None

        def can(scope: Scope, monsters: Node, *args: Node) -> Refusal | None:
            scope = _procedural(scope, name)
            recipe = cook(scope, monsters, *args)
            if not scope.entering and "summon" in (scope.earlier or ()):
                return lacking(scope, kept_node("pick", 1, monsters), "Summon", partial(_ban, scope, recipe.method))
            if entering := scope.entering:
                # The monsters that an earlier part may Summon will be there to use.
                scope = scope.knowing(summon=entering)
                recipe = recipe._replace(pool=tuple(dict.fromkeys((*recipe.pool, *entering))))
            return lacking(scope, kept_node("pick", 1, monsters), "Summon", partial(usable, scope, recipe))

        moves = Movement("", "summon", materials_to=materials_to)

        @action_word(
            says,
            name=name,
            can=can,
            yields=those("summon"),
            moves=moves,
            lends="picked",
            flags=f"counts {flags}",
            like=cook,
        )
        def run(scope: Scope, monsters: Node, *args: Node) -> Result | bool:
            scope = _procedural(scope, name)
            recipe, one = cook(scope, monsters, *args), kept_node("pick", 1, monsters)
            found = select(scope, one, "Summon", partial(usable, scope, recipe), scope.given("choose", "target"))
            # With no monster that the named materials make, those materials are what is wrong.
            found = found or select(
                scope, one, "Summon", partial(materials.recipe_refusal, scope, recipe), scope.given("choose")
            )
            hindrances = [
                r for r in scope.rejected.values() if rule_ids(r.rules)[0] != materials.METHOD_RULES[recipe.method]
            ]
            if not found and hindrances:
                tell_refusal(
                    scope.duel,
                    hindrances[0].citing(materials.METHOD_RULES[recipe.method]),
                    "cannot_do",
                    source=shown(scope.source),
                    verb="Summon",
                    decisive=True,
                )
            elif not found:
                tell(
                    scope.duel,
                    materials.METHOD_RULES[recipe.method],
                    "no_summon_possible",
                    card=shown(scope.source),
                    missed=True,
                    decisive=True,
                )
            if not found:
                return False
            cards = materials.pick_materials(scope, recipe, found[0])
            return Result(True, materials.summon_with(scope, recipe, found[0], cards))

        return cook

    return enter


def _ban(scope: Scope, method: str, monster: Card) -> Refusal | None:
    """What stands against the Summon, whatever its materials will be."""
    summon = summon_rules.summon_by(scope, monster, "special", method)
    return summon_rules.summon_refusal(scope, monster, scope.you, "attack", summon)


def _procedural(scope: Scope, name: str) -> Scope:
    """A Synchro, Xyz or Link Summon is a procedure, even when an effect calls for it."""
    return scope if name.startswith(("fusion", "ritual")) else scope.but(why="procedure")


def _recipe(scope: Scope, method: str, test: Node, check: Node | None, way: Way) -> Recipe:
    pool, doubt = scope.but(peeks=True).sift(
        test if test.uses("monster_card") else kept_node("and", kept_node("monster"), test)
    )
    unknown = [card for card in pool if not card.definition.known]
    kinds = tuple(part for part in test.conjuncts() if not any(map(_says_where, part.walk())))
    return Recipe(method, tuple(pool), check, way, kinds=kinds, doubt=doubt if not unknown else None)


@reference("the monster being Summoned", reads="picked")
def summoning(scope: Scope) -> Iterable[Card]:
    """In the check on the materials."""
    return scope.recall("summoning")


def _says_where(test: Node) -> bool:
    return bool(test.word.places or test.word.refers) or test.op in ("yours", "theirs", "face_up")


_FUSION = "Fusion Summon a {0}, using any {1} ({2})"


@_cooked("fusion_summon", _FUSION, "gy")
def _fusion(scope: Scope, monsters: Test, test: Test, check: Test | None = None) -> Recipe:
    return _recipe(scope, "fusion", test, check, materials.AS_MATERIAL)


@_cooked("fusion_by_banishing", _FUSION + ", by banishing them", "banishment")
def _fusion_by_banishing(scope: Scope, monsters: Test, test: Test, check: Test | None = None) -> Recipe:
    return _recipe(scope, "fusion", test, check, BANISH)


@_cooked("fusion_by_shuffling", _FUSION + ", by shuffling them into the Deck", "deck")
def _fusion_by_shuffling(scope: Scope, monsters: Test, test: Test, check: Test | None = None) -> Recipe:
    return _recipe(scope, "fusion", test, check, TO_DECK)


@_cooked("ritual_summon", "Ritual Summon a {0}, Tributing {1} with at least its Level in all ({2})")
def _ritual(scope: Scope, monsters: Test, test: Test, check: Test | None = None) -> Recipe:
    return _recipe(scope, "ritual", test, check, TRIBUTE)


@_cooked("ritual_summon_exactly", "Ritual Summon a {0}, Tributing {1} with exactly its Level in all ({2})")
def _ritual_exactly(scope: Scope, monsters: Test, test: Test, check: Test | None = None) -> Recipe:
    return _ritual(scope, monsters, test, check)._replace(exact=True)


@_cooked("ritual_summon_by_atk", "Ritual Summon a {0}, Tributing {1} with at least its ATK in all")
def _ritual_by_atk(scope: Scope, monsters: Test, test: Test) -> Recipe:
    return _ritual(scope, monsters, test)._replace(by_atk=True)


def _immediate(method: str) -> None:
    says = f"right after resolving, {method.title()} Summon a {{0}} ({{1}})"

    @_cooked(f"{method}_summon", says, flags="afterwards")
    def recipe(scope: Scope, monsters: Test, check: Test | None = None) -> Recipe:
        return materials.field_recipe(scope, method, check)

    @_cooked(f"{method}_summon_using", says.replace("({1})", "using any {1} ({2})"), flags="afterwards")
    def recipe_using(scope: Scope, monsters: Test, test: Test, check: Test | None = None) -> Recipe:
        usable = Node("and", test, Node("not", Node("and", Node("field"), Node("face_down"))))
        return _recipe(scope, method, usable, check, materials.AS_MATERIAL)


def _disposal(name: str, how: str) -> None:
    def disposing(scope: Scope, test: Node) -> Scope:
        return scope.but(disposals=(*scope.disposals, (test, name)))

    def can(scope: Scope, summon: Node, test: Node) -> Refusal | None:
        return disposing(scope, test).obstacle(summon)

    says, moves = (
        f"{{0}}, where each material that is a {{1}} is {how}",
        Movement("", "", materials_to=materials.DISPOSALS[name].to),
    )

    @action_word(says, name=f"materials_{name}", can=can, yields=NOTHING, moves=moves, flags="counts")
    def run(scope: Scope, summon: Action, test: Test) -> bool:
        return disposing(scope, test).perform(summon)


_disposal("banished", "banished")
_disposal("shuffled", "shuffled into the Deck")
_disposal("to_bottom", "placed on the bottom of the Deck")
_disposal("discarded", "discarded")
_disposal("sent", "sent to the GY")


for _method in ("synchro", "xyz", "link"):
    _immediate(_method)


@word("test", "that counts, as material for this card, as {0}")
def counting_as(scope: Scope, card: Card, test: Test) -> bool:
    """For a procedure that asks for a Level, which a Rank may stand for (Q&A 8828)."""
    return any(scope.holds(test, way.seen[0]) for way in ways_to_count(scope.duel, scope.you, scope.this, card))


def _overlay_refusal(scope: Scope, monster: Card, base: Card) -> Refusal | None:
    recipe = materials.field_recipe(scope, "xyz")
    summon = summon_rules.summon_by(scope, monster, "special", "xyz", materials=[base])
    if refusal := materials.material_refusal(scope, recipe, monster, base):
        return refusal
    if not summon_zones(scope, monster, scope.you, [base.uid]):
        return zone_refusal(scope.duel, monster, scope.you, 0, [base.uid])
    return summon_rules.summon_refusal(scope, monster, scope.you, "attack", summon)


def _has_base(scope: Scope, bases: Node, monster: Card) -> Refusal | None:
    return lacking(scope.but(), bases, "use as material", partial(_overlay_refusal, scope, monster))


def _can_overlay(scope: Scope, monsters: Node, bases: Node) -> Refusal | None:
    return lacking(scope, monsters, "Xyz Summon", partial(_has_base, scope, bases))


@action_word(
    "Xyz Summon {0} on top of {1}, which passes its materials on",
    can=_can_overlay,
    yields=those("summon"),
    moves=Movement("", "summon"),
)
def overlay(scope: Scope, monsters: Cards, bases: Cards) -> Result | bool:
    for monster in chosen(scope, monsters, "Xyz Summon", partial(_has_base, scope, bases))[:1]:
        usable = partial(_overlay_refusal, scope, monster)
        picked = select(scope, bases, "use as material", usable, scope.given("materials", "choose"))
        # The immunity of a monster that this effect has just Summoned does not stop it (Q&A 11302).
        arrived = {card.ref for card in scope.bindings.cards("summon")}
        if cards := picked if all(card.ref in arrived for card in picked) else affected(scope, picked):
            recipe = materials.field_recipe(scope, "xyz")
            return Result(True, materials.summon_with(scope, recipe, monster, cards, transfer=True))
    return False
