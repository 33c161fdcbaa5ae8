"""Unread text stops a ruling when it could matter, and only then."""

import pytest

from tests.hearthstone.plays import after, invented, play

PING, HIT = "hero_power: B", "{attack: Oddity, target: B}"


def ruling_with(words, where, actions, kind="minion"):
    hand = "hand: [Twisting Nether, Wisp" + (", Oddity]" if where == "hand" else f"], {where}: [Oddity]")
    return play(hand, "", actions, invented(words, kind))


@pytest.mark.parametrize(
    ("words", "where", "idle", "reaching"),
    [
        ("Battlecry: Juggle the moon.", "hand", PING, "play: Oddity"),
        ("Deathrattle: Juggle the moon.", "board", HIT, "play: Twisting Nether"),
        ("At the end of your turn, juggle the moon.", "board", PING, "end_turn"),
        ("After you play a Naga, spell, or moon, juggle it.", "board", PING, "play: Wisp"),
        ("After a moon attacks, juggle it.", "board", PING, HIT),
        ("Costs (1) less for each moon.", "hand", PING, "play: Oddity"),
        ("Your moons cost (1) less.", "board", HIT, "play: Wisp"),
        ("Each turn this is in your hand, juggle the moon.", "hand", PING, "end_turn"),
        ("After you play a moon while this is in your hand, juggle it.", "hand", PING, "play: Wisp"),
        ("After you play a moon, summon this from your deck.", "deck", PING, "play: Wisp"),
    ],
)
def test_unread_text_is_asked_about_when_play_reaches_it(words, where, idle, reaching):
    assert ruling_with(words, where, idle).verdict == "legal"
    ruling = ruling_with(words, where, reaching)
    assert ruling.verdict == "undetermined"
    assert "moon" in str(ruling.questions[0])
    assert "unread: ignore" in str(ruling.questions[0])


@pytest.mark.parametrize(
    ("words", "where", "verdict"),
    [
        ("Battlecry: Juggle the moon. Then juggle it again.", "board", "legal"),
        ("Battlecry: Juggle the moon. Your opponent draws a moon.", "board", "legal"),
        ("The moon is juggled.", "deck", "legal"),
        ("Whenever a moon gains Attack, this does too (wherever it is).", "deck", "undetermined"),
        ("The moon is juggled.", "board", "undetermined"),
        ("Battlecry: Draw a card. Moons are juggled.", "board", "undetermined"),
        ("While this is in your hand, the moon is juggled.", "hand", "undetermined"),
    ],
)
def test_words_of_no_known_occasion_are_always_asked_about(words, where, verdict):
    assert ruling_with(words, where, PING).verdict == verdict


@pytest.mark.parametrize(
    ("words", "a", "b", "action"),
    [
        ("Costs (1) less for each moon.", "mana: 0, hand: [Oddity]", "", "play: Oddity"),
        ("Your moons cost (1) less.", "mana: 0, board: [Oddity], hand: [Fireball]", "", "play: Fireball"),
        ("Can attack while the moon is up.", "board: [{card: Oddity, this_turn: true}]", "", HIT),
        ("Moons let this pass.", "board: [Oddity]", "board: [Voidwalker]", HIT),
        ("Can be played on the moon.", f"hand: [Oddity], board: [{'Wisp, ' * 7}]", "", "play: Oddity"),
    ],
)
def test_an_action_is_not_illegal_while_unread_text_could_permit_it(words, a, b, action):
    assert play(a, b, action, invented(words)).verdict == "undetermined"


def test_an_idle_unread_card_leaves_an_illegal_action_illegal():
    a = "board: [{card: Oddity, this_turn: true}]"
    assert play(a, "", HIT, invented("Deathrattle: Juggle the moon.")).verdict == "illegal"


def test_a_waiver_keeps_what_is_read():
    words = invented("Taunt. Deathrattle: Draw a card. The moon is juggled.")
    waived = "board: [{card: Oddity, unread: ignore}]"
    assert play("board: [Wisp]", waived, "{attack: Wisp, target: B}", words).verdict == "illegal"
    _, b = after("hand: [Fireball]", waived, "{play: Fireball, target: Oddity}", words)
    assert len(b["hand"]) == 1


def test_a_waiver_under_cards_covers_a_card_that_is_made():
    parts = "hand: [Unstable Portal]", "", "{play: Unstable Portal, random: Oddity}, {play: Oddity}"
    words = invented("Battlecry: Juggle the moon.")
    assert "under `cards:`" in str(play(*parts, words).questions[0])
    assert play(*parts, words.replace("cost: 1", "cost: 1, unread: ignore")).verdict == "legal"


@pytest.mark.parametrize("key", ['text: ""', "unread: ignore"])
def test_a_quest_that_plays_no_part_can_be_waived(key):
    a = f"hand: [Wisp], secrets: [{{card: Oddity, {key}}}]"
    assert play(a, "", "play: Wisp", invented("Quest: Summon 6 moons. Reward: The Sun.", "spell")).verdict == "legal"


def test_an_unread_trigger_that_may_awaken_a_dormant_minion_is_asked_about():
    words = invented("Starts Dormant. After you use your Hero Power, this awakens the moon.")
    assert play("board: [{card: Oddity, dormant: true}]", "", PING, words).verdict == "undetermined"


def test_an_unread_start_of_game_is_named_under_the_assumptions():
    ruling = ruling_with("Start of Game: Juggle the moon.", "deck", PING)
    assert ruling.verdict == "legal"
    assert any("Start of Game text of Oddity" in each.text for each in ruling.assumed)


def test_an_unread_secret_is_still_found_as_a_secret():
    words = invented("Secret: When your hero takes fatal damage, juggle the moon.", "spell")
    a = "hand: [Fireball], board: [Mad Scientist], deck: [Oddity]"
    ruling = play(a, "", "{play: Fireball, target: Mad Scientist}", words)
    assert [card["card"] for card in ruling.outcomes[0].players["A"]["secrets"]] == ["Oddity"]
