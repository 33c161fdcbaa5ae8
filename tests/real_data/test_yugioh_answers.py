"""Konami's Q&As whose cards are read, in random batches, each put as a case with the official answer.

The cases are in `answers/`, in the format of `tests/yugioh/shorthand.py`. They are model-written.
"""

from pathlib import Path

import pytest

from tests.yugioh.shorthand import cases

pytestmark = pytest.mark.real_data
REAL = ("A-Assault Core", "B-Buster Drake", "C-Crush Wyvern", "Aleister the Invoker", "Mask Change", "Chaos Form")
CASES = [case for path in sorted(Path(__file__).with_name("answers").glob("*.txt")) for case in cases(path, REAL)]


@pytest.mark.parametrize("case", CASES, ids=lambda case: case.title)
def test_the_ruling_is_the_official_answer(real_cards, case):
    case.check()
