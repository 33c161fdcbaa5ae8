"""The catalogues and glossaries lack nothing. `python .ci/catalogues.py` says what to translate."""

from importlib.util import module_from_spec, spec_from_file_location
from pathlib import Path

import pytest
from msgspec.structs import astuple

from judge.games import load_game
from judge.locale.glossary import FOLDER, glossary
from judge.locale.translation import SHARED
from judge.scenario.scalars import OneOf, Shape
from judge.scenario.schema import Actions
from judge.scenario.shapes import Record

SPEC = spec_from_file_location("catalogues", Path(__file__).parents[2] / ".ci" / "catalogues.py")
catalogues = module_from_spec(SPEC)
SPEC.loader.exec_module(catalogues)
SOURCES = sorted(FOLDER.glob("*/*.po"))


def named(path):
    return f"{path.parent.name}/{path.stem}"


@pytest.mark.parametrize("path", SOURCES, ids=named)
def test_no_catalogue_lacks_a_message_or_is_stale(path):
    catalogue = catalogues.updated(path)
    assert not list(catalogues.faults(catalogue)), "translate these, and run python .ci/catalogues.py"
    stale = [
        suffix for suffix, data in catalogues.files(catalogue).items() if path.with_suffix(suffix).read_bytes() != data
    ]
    assert not stale, "run python .ci/catalogues.py"


@pytest.mark.parametrize(
    ("translation", "fault"),
    [("", "untranslated"), ("引く。", "other blanks"), ("{player}{card}", "other blanks"), ("{player}は引く。", "")],
)
def test_a_translation_must_keep_its_blanks(translation, fault):
    catalogue = catalogues.Catalog()
    catalogue.add("{player} {count:draws|draw}.", translation)
    assert [found.startswith(fault) for found in catalogues.faults(catalogue)] == [True] * bool(fault)


def words_in(value):
    if isinstance(value, Actions):
        yield from words_in(value.records)
    elif isinstance(value, OneOf):
        yield from (word for word in value.words if not word.isdigit())
    elif isinstance(value, Record):
        yield from (*value.keys, *words_in(value.keys))
    elif isinstance(value, Shape | dict | tuple):
        inner = vars(value) if isinstance(value, Shape) else value
        for item in inner.values() if isinstance(inner, dict) else inner:
            yield from words_in(item)


@pytest.mark.parametrize("path", [path for path in SOURCES if path.stem != SHARED], ids=named)
def test_every_key_verb_and_fixed_word_can_be_written_in_the_language(path):
    words = set(words_in(astuple(load_game(path.stem).layout)))
    assert len(words) > 40
    assert not sorted(words - glossary(path.parent.name).keys())
