"""Play goes on from a saved state as it would have without the break."""

import pytest
import yaml

from judge.render.saved_state import saved_state
from tests.properties import rule

CARDS = yaml.safe_load("""
Imp: {level: 3, attribute: DARK, type: Fiend, atk: 1200, def: 800}
Newt: {level: 4, attribute: WATER, type: Aqua, atk: 1000, def: 500}
Wall: {level: 4, atk: 0, def: 0, effects: [{kind: continuous, applies: "each(this, indestructible_once(by_battle))"}]}
Sweeper: {level: 4, atk: 2000, def: 0, effects: [{kind: continuous, applies: "each(this, attacks_each_monster)"}]}
Sapper: {level: 4, atk: 900, def: 0, effects: [{kind: ignition, oath: this and attacks and directly, do: gain(100)}]}
Heir:
  {level: 6, atk: 0, def: 0, effects: [{kind: ignition, provided: "made_with(fiend)", do: gain(100)}]}
Healer:
  level: 4
  atk: 0
  def: 0
  text: 'You can activate 1 of these effects (but you can only use each effect of "Healer" once per turn);

    ● Gain 70 LP.

    ● Gain 90 LP.'
Camp: {kind: continuous spell, effects: [{kind: continuous, applies: extra_normal_summon(monster)}]}
Exile: {kind: normal spell, text: Target 1 monster on the field; banish it until the End Phase.}
Ban: {kind: normal spell, effects: [{kind: activation, do: "impose(turn, each(monster, cannot(attacks)))"}]}
Ward:
  kind: normal spell
  effects: [{kind: activation, do: "give(monster and yours, turn, unaffected(spell and not this))"}]
Omen: {kind: normal spell, effects: [{kind: activation, provided: "happened_last_turn(attacks)", do: gain(100)}]}
Envy:
  kind: normal spell
  effects: [{kind: activation, provided: "count(deck and yours) < count(deck and theirs)", do: gain(1)}]
Call: {kind: normal spell, text: Special Summon 1 Fiend monster from your hand.}
Fount:
  kind: continuous spell
  text: 'Once per turn: You can gain 100 LP. You can only activate 1 "Fount" per turn.'
Stock: {kind: normal spell, effects: [{kind: activation, provided: happened(added and yours), do: gain(100)}]}
Sip: {kind: normal spell, text: Draw 1 card.}
Gate: {kind: continuous trap, effects: [{kind: continuous, applies: "each(monster, gains_atk(100))"}]}
Purist: {kind: normal spell, effects: [{kind: activation, oath: summoned(special) and yours, do: gain(100)}]}
""")

# The players, the actions before the break, those after it, and the verdict.
PLAYS = yaml.safe_load("""
a protection that has been used:
  - {A: {monsters: [Imp, Newt]}, B: {monsters: [Wall]}}
  - [{attack: Imp, target: Wall}]
  - [{attack: Newt, target: Wall}]
  - legal
whom a monster has attacked:
  - {A: {monsters: [Sweeper]}, B: {monsters: [{card: Wall, position: defense}, Imp]}}
  - [{attack: Sweeper, target: Wall}]
  - [{attack: Sweeper, target: Wall}]
  - illegal
an attack on a monster is no direct one:
  - {A: {monsters: [{card: Sapper, atk: 2000, until: lasting}]}, B: {monsters: [Imp]}}
  - [{attack: Sapper, target: Imp}, {phase: main2}]
  - [{activate: Sapper}]
  - legal
the Tribute of a Summon:
  - {A: {monsters: [Imp], hand: [Heir]}, B: {}}
  - [{normal_summon: Heir, tributes: Imp}]
  - [{activate: Heir}]
  - legal
a bullet that has been used:
  - {A: {monsters: [Healer]}, B: {}}
  - [{activate: Healer, mode: 1}]
  - [{activate: Healer, mode: 2}, {activate: Healer, mode: 1}]
  - illegal
a limit on activating the card itself:
  - {A: {hand: [{card: Fount, id: first}, {card: Fount, id: second}]}, B: {}}
  - [{activate: first}]
  - [{activate: second}]
  - illegal
a further Normal Summon:
  - {A: {spells: [Camp], hand: [Imp, Newt, Wall]}, B: {}}
  - [{normal_summon: Imp}, {normal_summon: Newt}]
  - [{normal_summon: Wall}]
  - illegal
how a banished monster lay:
  - {A: {hand: [Exile]}, B: {monsters: [{card: Imp, position: set}]}}
  - [{activate: Exile, target: Imp}]
  - [end_turn, {flip_summon: Imp}]
  - legal
which card left an effect:
  - {A: {hand: [Ban, Ward], monsters: [Imp]}, B: {}}
  - [{activate: Ban}, {activate: Ward}]
  - [{attack: Imp, target: direct}]
  - legal
the last turn:
  - {A: {monsters: [Imp]}, B: {hand: [Omen]}}
  - [{attack: Imp, target: direct}, end_turn, {phase: main1}]
  - [{activate: Omen}]
  - legal
the draw of an Unknown card:
  - {A: {hand: [Sip, Stock]}, B: {}}
  - [{activate: Sip}]
  - [{activate: Stock}]
  - legal
a default size of the Decks:
  - {A: {hand: [Sip, Envy]}, B: {}}
  - [{activate: Sip}]
  - [{activate: Envy}]
  - undetermined
a Trap that was face-up only by default:
  - {A: {spells: [Gate], hand: [Sip]}, B: {}}
  - [{activate: Sip}]
  - [{activate: Gate}]
  - legal
a Summon of no stated kind:
  - {A: {monsters: [{card: Imp, this_turn: true}], hand: [Sip, Purist]}, B: {}}
  - [{activate: Sip}]
  - [{activate: Purist}]
  - undetermined
a pick that might have been an Unknown card:
  - {A: {hand: [Call, Imp, Unknown]}, B: {}}
  - [{activate: Call}]
  - [{normal_summon: Imp}]
  - undetermined
a value of no stated duration:
  - {A: {monsters: [{card: Imp, atk: 3000}], lp: 100, hand: [Sip]}, B: {monsters: [Sweeper]}}
  - [{activate: Sip}]
  - [end_turn, {attack: Sweeper, target: Imp}]
  - undetermined
""")


def saved_after(scenario, actions):
    (outcome,) = rule(scenario | {"actions": actions}).outcomes
    return yaml.safe_load(saved_state("yugioh", outcome))


@pytest.mark.parametrize("name", PLAYS)
@pytest.mark.parametrize("saves", [1, 2])
def test_a_saved_state_keeps(name, saves):
    players, before, after, verdict = PLAYS[name]
    start = {"game": "yugioh", "cards": CARDS, "players": players}
    saved = saved_after(start, before)
    saved = saved if saves == 1 else saved_after(saved, [])
    whole, resumed = rule(start | {"actions": before + after}), rule(saved | {"actions": after})
    assert whole.verdict == resumed.verdict == verdict
    assert all(ours.endswith(theirs) for ours, theirs in zip(resumed.questions, whole.questions, strict=True))
    assert [each.players for each in whole.outcomes] == [each.players for each in resumed.outcomes]


def test_a_default_becomes_a_fact_once_it_is_taken_out_of_assumed():
    players, before, after, _ = PLAYS["a default size of the Decks"]
    saved = saved_after({"game": "yugioh", "cards": CARDS, "players": players}, before)
    for player in saved["players"].values():
        player["assumed"].remove("deck_size")
    assert rule(saved | {"actions": after}).verdict == "legal"


def test_the_board_of_a_saved_state_can_be_changed():
    players, before, _, _ = PLAYS["the Tribute of a Summon"]
    saved = saved_after({"game": "yugioh", "cards": CARDS, "players": players}, before)
    saved["players"]["A"] |= {"graveyard": [], "hand": ["Sip"]}
    assert rule(saved | {"actions": [{"activate": "Sip"}, {"activate": "Heir"}]}).verdict == "legal"


def test_two_effects_in_force_are_not_taken_for_one_card():
    player = {"monsters": ["Imp"], "in_force": ["Ban", {"card": "Ward", "on": "Imp"}]}
    attack = {"actions": [{"attack": "Imp", "target": "direct"}]}
    assert rule({"game": "yugioh", "cards": CARDS, "players": {"A": player, "B": {}}} | attack).verdict == "legal"
