"""The worked scenarios hold, and between them they use every rule."""

import re
from contextlib import suppress
from functools import cache
from pathlib import Path

import pytest
import yaml

from judge.adjudicate import load_file, rule_file, rule_scenario, unmet
from judge.cli.files import scenario_files
from judge.engine.play import Play
from judge.games import GAMES, load_game
from judge.ruling.rulebook import STANDINGS
from judge.scenario.mistakes import ScenarioError
from tests.properties import same_under_any_hash_seed, sound

ROOT = Path(__file__).parent.parent
SCENARIOS = [path for path in scenario_files(ROOT / "scenarios") if path.parent.name in GAMES]
RULE_ID = re.compile(r"\b(?:YGO|HS|GNG|FATE)-[A-Z]{0,2}\.?\d+(?:\.\d+)*[a-z]?\b")


def scenarios_of(game):
    return [path for path in SCENARIOS if path.parent.name == game]


@cache
def ruling_of(path):
    return rule_scenario(load_file(path))


@pytest.mark.parametrize("path", SCENARIOS, ids=lambda path: f"{path.parent.name}/{path.stem}")
def test_a_scenario_gets_the_ruling_that_it_expects(path):
    scenario = load_file(path)
    assert scenario.game == path.parent.name
    assert scenario.about.get("title")
    assert scenario.expect
    assert not unmet(scenario, ruling_of(path))
    sound(ruling_of(path))


@pytest.mark.parametrize("game", GAMES)
def test_each_rule_is_cited_by_a_scenario_or_says_why_not(game):
    cited = {id_ for path in scenarios_of(game) for id_ in ruling_of(path).rules}
    rulebook = load_game(game).rulebook
    assert [id_ for id_, rule in rulebook.items() if id_ not in cited and not rule.uncited] == []
    assert [id_ for id_ in cited if rulebook[id_].uncited] == [], "these are cited after all"


@pytest.mark.parametrize("game", GAMES)
def test_each_rule_has_its_text_source_and_standing(game):
    for rule in load_game(game).rulebook.values():
        assert rule.text and rule.source and rule.standing in STANDINGS, rule.id


@pytest.mark.parametrize("game", GAMES)
def test_rules_read_one_at_a_time_are_those_of_the_whole_file(game):
    whole = yaml.load((load_game(game).folder / "rulebook.yaml").read_text("utf-8"), yaml.BaseLoader)
    rules = load_game(game).rulebook.values()
    assert [(rule.chapter, rule.id, rule.text, rule.source, rule.standing, rule.uncited) for rule in rules] == [
        (chapter, id_, row["text"], row["source"], row["standing"], row.get("uncited", ""))
        for chapter, rows in whole.items()
        for id_, row in rows.items()
    ]


def test_every_rule_id_in_the_project_exists():
    known = {id_ for game in GAMES for id_ in load_game(game).rulebook}
    files = [ROOT / "README.md", *(ROOT / "docs").glob("*.md"), *SCENARIOS]
    files += [path for path in (ROOT / "judge").rglob("*") if path.suffix in (".py", ".yaml")]
    used = {(id_, str(path.relative_to(ROOT))) for path in files for id_ in RULE_ID.findall(path.read_text("utf-8"))}
    assert sorted(pair for pair in used if pair[0] not in known) == []


@pytest.mark.parametrize("game", GAMES)
def test_the_starter_scenario_is_legal(game):
    assert rule_file(load_game(game).folder / "starter.yaml").verdict == "legal"


@pytest.mark.parametrize("game", GAMES)
def test_rulings_are_the_same_under_any_hash_seed(game, tmp_path):
    same_under_any_hash_seed(scenarios_of(game), tmp_path)


@pytest.mark.parametrize("options", [{}, {"master_rule": "4"}, {"region": "ocg"}], ids=["as written", "mr4", "ocg"])
def test_a_rerun_that_skips_the_beginning_gives_the_notes_of_a_whole_one(monkeypatch, options):
    def notes():
        for scenario in map(load_file, scenarios_of("yugioh")):
            with suppress(ScenarioError):  # not every board can arise under the other options
                yield from rule_scenario(scenario._replace(options={**scenario.options, **options})).notes

    resumed = list(notes())
    monkeypatch.setattr(Play, "resumed", lambda *_: None)
    assert list(notes()) == resumed
    assert any("would" in note.text for note in resumed)
