from tests.helpers import check
from tests.yugioh.shorthand import case

SET_THIS_TURN = """# An activation that no window of an attack allows
A: monsters: [Soldier]
B: monsters: [Imp], spells: [{card: Mirror Force, this_turn: true}]
A> attack: Soldier, target: Imp
B! activate: Mirror Force
B= lp: 7500"""


def test_it_is_refused_before_the_battle_is_played_out():
    steps = [step.text for step in check(case(SET_THIS_TURN).scenario).outcomes[0].steps]
    refusal, damage = (
        next(at for at, text in enumerate(steps) if words in text) for words in ("is illegal", "battle damage")
    )
    assert refusal < damage
