"""What a file leaves to a default is still open after its state has been saved."""

import pytest
import yaml

from judge.render.saved_state import saved_state
from tests.properties import rule

# The scenario up to the break, and the actions after it.
PLAYS = yaml.safe_load("""
when a minion wakes:
  - game: hearthstone
    players: {A: {health: 5, hand: [The Coin]}, B: {board: [{card: Imprisoned Felmaw, dormant: true}]}}
    actions: [{play: The Coin}]
  - [end_turn]
Corpses:
  - game: hearthstone
    cards:
      Rite: {kind: spell, cost: 0, text: Spend 3 Corpses to deal 5 damage to the enemy hero.}
    players: {A: {hero: death knight, board: [Wisp], hand: [Moonfire, Rite]}, B: {health: 5}}
    actions: [{play: Moonfire, target: Wisp}]
  - [{play: Rite}]
the progress of a Quest:
  - game: hearthstone
    cards:
      Errand: {kind: spell, cost: 1, text: "Sidequest: Cast 5 spells. Reward: Deal 5 damage to the enemy hero."}
    players: {A: {secrets: [Errand], hand: [The Coin, The Coin]}, B: {health: 5}}
    actions: [{play: The Coin}]
  - [{play: The Coin}]
the size of a gun's deck:
  - game: gunandgun
    options: {variants: [bainagan]}
    players:
      A:
        gunner: Kiruko
        guns: [Enra, Kasane]
        hand: [Overheat, Overheat, Unknown, Unknown, Unknown, Unknown, Unknown,
          Unknown, Unknown, Unknown, Unknown, Unknown]
      B: {gunner: Hibana, guns: [Datara, Uwan]}
    actions: []
  - [{play: Overheat, from: Enra, cost: [Unknown, Unknown, Unknown, Unknown, Unknown]}]
who goes first:
  - game: gunandgun
    options: {variants: [exchange]}
    players: {A: {gunner: Kiruko, guns: [Enra, Nue]}, B: {gunner: Amata, guns: [Kasane, Uwan]}}
    actions: []
  - [{by: A, exchange: Enra, random: Baku}]
""")


@pytest.mark.parametrize("name", PLAYS)
def test_a_saved_state_still_asks_about(name):
    start, after = PLAYS[name]
    (outcome,) = rule(start).outcomes
    saved = yaml.safe_load(saved_state(start["game"], outcome))
    assert rule(start | {"actions": start["actions"] + after}).verdict == "undetermined"
    assert rule(saved | {"actions": after}).verdict == "undetermined"
