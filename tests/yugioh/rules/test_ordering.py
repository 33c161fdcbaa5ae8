"""Taking an ordering rule away opens a question wherever the order matters."""

from pathlib import Path

import pytest

from judge.adjudicate import load_file, rule_scenario
from tests.helpers import ruled
from tests.yugioh.shorthand import case

ORDERING = frozenset({"YGO-5.17", "YGO-7.5", "YGO-7.8", "YGO-8.5", "YGO-8.7", "YGO-8.15"})
WORKED = sorted((Path(__file__).parents[3] / "scenarios" / "yugioh").glob("*.yaml"))
BODY = "level: 4, attribute: DARK, type: Fiend, atk: 1000, def: 0"
HUSH = "When a Spell Card is activated (Quick Effect): Negate the activation, and if you do, draw 1 card."
PLAYS = {
    "links": (
        "YGO-7.5",
        """A: monsters: [Gale], hand: [Rush Recklessly]
        B: monsters: [Drake]
        A> activate: Gale, target: Drake
        A> chain: Rush Recklessly, target: Drake""",
    ),
    "triggers": (
        "YGO-8.5",
        f"""card Spite: {BODY}, text: "If this card is destroyed: Inflict 500 damage to your opponent."
        A: monsters: [Spite], hand: [Dark Hole], lp: 500
        B: monsters: [Spite], lp: 500
        A> activate: Dark Hole""",
    ),
    "mandatory Quick Effects": (
        "YGO-8.5",
        f"""card Hush: {BODY}, text: "{HUSH}"
        A: monsters: [Hush], hand: [Pot of Greed, Imp]
        B: monsters: [Hush], hand: [Imp]
        A> activate: Pot of Greed""",
    ),
    "a phase's effects": (
        "YGO-8.15",
        f"""card Drip: {BODY}, text: "During the End Phase: Inflict 500 damage to your opponent."
        A: monsters: [Drip], lp: 500
        B: monsters: [Drip], lp: 500
        A> end_turn: true""",
    ),
    "both players": (
        "YGO-7.8",
        """card Delve: kind: normal spell, effects: [{kind: activation, do: "for_player(each, draw(2))"}]
        A: hand: [Delve], deck_size: 2
        B: deck_size: 2, spells: [Silt]
        card Silt: kind: normal trap, effects: [{kind: activation, do: "for_player(each, send(top(1, you)))"}]
        A> activate: Delve
        B> chain: Silt""",
    ),
    "changes to damage": (
        "YGO-5.17",
        """card Fix: kind: continuous trap, effects: [{kind: continuous, applies: "damage_becomes(by_battle, 1000)"}]
        card Pad: kind: continuous trap, effects: [{kind: continuous, applies: "halve_damage(by_battle)"}]
        A: monsters: [Soldier]
        B: spells: [Fix, Pad]
        A> attack: Soldier, target: direct""",
    ),
}


@pytest.mark.parametrize(("rule", "play"), PLAYS.values(), ids=PLAYS)
def test_without_its_rule_an_order_that_matters_is_open(rule, play):
    scenario = case("# A case\n" + "\n".join(line.strip() for line in play.splitlines())).scenario
    (usual,) = ruled(scenario).outcomes
    opened = ruled(scenario, without=frozenset({rule}))
    assert opened.open_points and len(opened.outcomes) > 1
    assert usual.players in [outcome.players for outcome in opened.outcomes]


@pytest.mark.parametrize("path", WORKED, ids=lambda path: path.stem)
def test_without_any_ordering_rule_no_worked_scenario_changes_in_silence(path):
    scenario = load_file(path)
    usual = rule_scenario(scenario)
    if any(ordering.edges for outcome in usual.outcomes for ordering in outcome.orderings):
        bare = rule_scenario(scenario, without=ORDERING)
        results = [outcome.players for outcome in bare.outcomes]
        assert bare.questions or all(outcome.players in results for outcome in usual.outcomes)
        assert len(results) == len(usual.outcomes) or bare.open_points or bare.questions
