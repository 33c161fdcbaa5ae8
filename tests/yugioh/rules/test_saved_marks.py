"""What a card's past has marked it with is still so in a saved state."""

import pytest
import yaml

from judge.render.saved_state import saved_state
from tests.properties import rule

BODY = {"kind": "effect monster", "level": 4, "attribute": "FIRE", "type": "Pyro", "atk": 0, "def": 0}
SNIPE = {"kind": "activation", "target": "pick(1, monster and field and summoned_from(hand))", "do": "destroy(target)"}
SEIZE = {"kind": "ignition", "target": "pick(1, monster and gy)", "do": "equip(target, this)"}
ARM = {"kind": "activation", "do": "equip(pick(1, monster and gy), pick(1, monster and yours and field))"}
CARDS = {
    "Ember": BODY,
    "Collector": BODY | {"effects": [SEIZE]},
    "Snipe": {"kind": "normal spell", "effects": [SNIPE]},
    "Arm": {"kind": "normal spell", "effects": [ARM]},
}
FLIPPED = (
    {
        "monsters": [{"card": "Ember", "summoned": "special", "summoned_from": "hand"}],
        "hand": ["Book of Moon", "Snipe"],
    },
    [{"activate": "Book of Moon", "target": "Ember"}, {"flip_summon": "Ember"}],
    {"activate": "Snipe", "target": "Ember"},
)
EQUIPPED = (
    {
        "monsters": ["Collector"],
        "graveyard": ["Ember"],
        "hand": ["Arm"],
        "spells": [{"card": "Skill Drain", "position": "set"}],
    },
    [{"activate": "Arm"}],
    {"activate": "Skill Drain"},
)


@pytest.mark.parametrize(("mark", "play"), [("was_set", FLIPPED), ("equipped_by_other", EQUIPPED)])
def test_a_saved_state_plays_on_with_the_mark(mark, play):
    player, before, last = play
    start = {"game": "yugioh", "cards": CARDS, "players": {"A": player, "B": {}}}
    saved = saved_state("yugioh", rule(start | {"actions": before}).outcomes[0])
    whole, resumed = rule(start | {"actions": [*before, last]}), rule(yaml.safe_load(saved) | {"actions": [last]})
    assert f"{mark}: true" in saved
    assert (resumed.verdict, resumed.outcomes[0].players) == (whole.verdict, whole.outcomes[0].players)


def test_a_saved_state_keeps_the_use_of_an_effect_from_a_material():
    gift = BODY | {"effects": [{"kind": "ignition", "lent": "xyz", "limit": "turn", "do": "gain(100)"}]}
    host = {"kind": "xyz monster", "rank": 4, "atk": 0, "def": 0, "text": "2 Level 4 monsters"}
    players = {"A": {"monsters": [{"card": "Host", "materials": ["Gift"]}]}, "B": {}}
    use = {"actions": [{"activate": "Host"}]}
    first = rule({"game": "yugioh", "cards": {"Gift": gift, "Host": host}, "players": players} | use)
    again = rule(yaml.safe_load(saved_state("yugioh", first.outcomes[0])) | use)
    assert (first.verdict, again.verdict) == ("legal", "illegal")
