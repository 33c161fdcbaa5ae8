"""Tallied hits give the very outcomes, odds and steps that playing each hit gives."""

import json
from collections import Counter

import pytest

import judge
from judge.engine import exploration

YETI, RAPTOR, CROCOLISK = "Chillwind Yeti", "Bloodfen Raptor", "River Crocolisk"


def board(card, enemies, ours=(), then=(), **hero):
    numbered = [{"card": name, "played": number} for number, name in enumerate(enemies, 10)]
    return {
        "game": "hearthstone",
        "players": {"A": {"hand": [card, "Moonfire"], "board": list(ours)}, "B": {"board": numbered, **hero}},
        "actions": [{"by": "A", "play": card}, *then],
    }


def boosted(*enemies, **more):
    return board("Arcane Missiles", enemies, ["Kobold Geomancer"], **more)


BOARDS = {
    "plain": boosted(YETI, RAPTOR, CROCOLISK),
    "a hero that may die": boosted(RAPTOR, CROCOLISK, health=3),
    "armor and a shield": boosted("Silvermoon Guardian", RAPTOR, armor=1),
    "a trigger on damage": boosted("Acolyte of Pain", RAPTOR),
    "a trigger on all damage": boosted("Frothing Berserker", RAPTOR),
    "new targets": boosted("Grim Patron", RAPTOR),
    "attack while damaged": boosted("Amani Berserker", RAPTOR),
    "an aura that dies": boosted("Murloc Warleader", "Bluegill Warrior", YETI),
    "a deathrattle that reads health": boosted("Abomination", RAPTOR),
    "a later hit": boosted(YETI, RAPTOR, then=[{"by": "A", "play": "Moonfire", "target": YETI}]),
    "a later pick": boosted(CROCOLISK, RAPTOR, then=[{"by": "A", "play": "Moonfire"}]),
    "a later illegal action": boosted(YETI, RAPTOR, then=[{"by": "B", "attack": YETI, "target": "A"}]),
    "a later turn": boosted(YETI, RAPTOR, then=["end_turn"]),
    "both sides": board("Mad Bomber", [RAPTOR], [CROCOLISK]),
    "jugglers": board("Unleash the Hounds", ["Haunted Creeper", CROCOLISK], ["Knife Juggler", "Knife Juggler"]),
}


def ruled(monkeypatch, scenario, tallied):
    monkeypatch.setattr(exploration, "MOST_UNTALLIED", 0 if tallied else 10**9)
    return judge.rule(scenario)


def odds(ruling):
    return {
        json.dumps([each.players, each.winner, each.illegal and each.illegal.action], sort_keys=True): each.probability
        for each in ruling.outcomes
    }


@pytest.mark.parametrize("name", BOARDS)
def test_the_outcomes_and_their_odds_are_those_of_hits_played_one_by_one(monkeypatch, name):
    tallied, played = (ruled(monkeypatch, BOARDS[name], tallied) for tallied in (True, False))
    assert len(played.outcomes) > 1
    assert (tallied.verdict, tallied.questions, odds(tallied)) == (played.verdict, played.questions, odds(played))
    assert {point.subject for point in tallied.open_points} == {point.subject for point in played.open_points}
    assert (set(tallied.notes), set(tallied.assumed)) == (set(played.notes), set(played.assumed))


@pytest.mark.parametrize("name", ["plain", "a hero that may die", "a trigger on damage", "a later turn"])
def test_each_outcome_tells_a_path_that_leads_to_it(monkeypatch, name):
    scenario = BOARDS[name]
    for outcome in ruled(monkeypatch, scenario, tallied=True).outcomes:
        hits = [step.changes[0] for step in outcome.steps if step.phrase.kind == "damage"]
        aimed = {**scenario["actions"][0], "random": [hit.card.name if hit.card else hit.player for hit in hits]}
        (played,) = judge.rule({**scenario, "actions": [aimed, *scenario["actions"][1:]]}).outcomes
        assert [step.to_json() for step in outcome.steps] == [step.to_json() for step in played.steps]
        saved = [each.view.saved()["players"]["B"] for each in (outcome, played)]
        histories = [Counter(map(str, each.pop("history", ()))) for each in saved]
        assert (outcome.players, saved[0], histories[0]) == (played.players, saved[1], histories[1])


def test_ways_too_many_to_list_are_grouped_by_what_survives_with_exact_odds(monkeypatch):
    def survivors(ruling):
        found = Counter()
        for each in ruling.outcomes:
            found[each.winner, *(card["card"] for card in each.players["B"]["board"])] += each.probability
        return found

    scenario = boosted(YETI, RAPTOR, CROCOLISK, health=4)
    listed = ruled(monkeypatch, scenario, tallied=True)
    monkeypatch.setattr(exploration, "MOST_SHARINGS", 5)
    grouped = ruled(monkeypatch, scenario, tallied=True)
    assert grouped.verdict == "legal" and survivors(grouped) == survivors(listed)
    assert len(grouped.outcomes) == len(survivors(listed)) < len(listed.outcomes)
    for players in (grouped.outcomes[0].players, grouped.outcomes[0].view.players(True)):
        assert players["B"]["board"][0]["health"] == "1-5"
    claimed = ruled(monkeypatch, scenario | {"claims": {"A": {"winner": "A"}}}, tallied=True)
    assert odds(claimed) == odds(listed)


def test_fourteen_hits_at_five_minions_have_exact_odds():
    enemies = [YETI, RAPTOR, CROCOLISK, "Acolyte of Pain", "Boulderfist Ogre"]
    ruling = judge.rule(board("Astalor, the Flamebringer", enemies, health=12))
    assert ruling.verdict == "legal" and sum(outcome.probability for outcome in ruling.outcomes) == 1
    assert {outcome.winner for outcome in ruling.outcomes} == {"A", None}
