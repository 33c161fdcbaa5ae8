"""In a language without Latin letters, no English is left in a ruling, and the same steps are told."""

import html
import re
from functools import cache
from pathlib import Path

import pytest
from msgspec import Struct
from msgspec.structs import asdict

from judge.adjudicate import load_file, rule_scenario
from judge.cli.files import WITH_CARD_DATA, scenario_files
from judge.games import load_game
from judge.locale import Language, speaking
from judge.render.answer import point
from judge.render.drawing import as_dot
from judge.render.graph import dependency_graph, graph_page
from judge.render.html import as_html
from judge.render.markdown import as_markdown
from judge.render.pages.comparison import comparison_page
from judge.render.pages.moves import moves_page
from judge.render.pages.ruling import ruling_page
from judge.render.pages.traces import traces_page
from judge.render.terminal import as_text
from judge.ruling.comparison import Account, compare
from judge.ruling.redaction import for_the_table, without_quotes
from judge.ruling.subjects import subjects
from judge.ruling.traces import trace_card
from tests.plain_data import data_in

SCENARIOS = [
    path for path in scenario_files(Path(__file__).parent.parent / "scenarios") if path.parent.name != WITH_CARD_DATA
]
LATIN = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ"
CYRILLIC = "абвгдежзийклмнопрстуфхцчшщАБВГДЕЖЗИЙКЛМНОПРСТУФХЦЧШЩ"
THERE = str.maketrans(LATIN, CYRILLIC)
# Rule ids, addresses, what is to be typed into a file, and printed card text.
UNTRANSLATED = re.compile(r"[A-Z]+-[\w.]+|\S+\.(?:com|gg)\S*|`[^`]*`|“[^”]*”")
SENTENCES = ("text", "source", "reason", "questions", "question", "label", "advice", "given", "pending")


class Cipher(Language):
    """English, letter for letter."""

    code = "xx"

    def message(self, wording):
        return re.sub(r"(\{\w+)|[A-Za-z]+", lambda found: found[1] or found[0].translate(THERE), wording)

    def name(self, card):
        return card.translate(THERE)


class Mute(Language):
    def message(self, wording):
        raise AssertionError(f"a sentence is made while ruling: {wording}")

    name = message


@cache
def ruled(path, passing=True):
    scenario = load_file(path)
    with speaking(Mute()):
        return rule_scenario(scenario, passing)._replace(title="", question="", file="", scenario="")


def own_words(value, catalogue, key=""):
    """The names that the file makes up, for players, copies, places and the like."""
    if isinstance(value, dict):
        for name, item in value.items():
            if name not in ("title", "question", "notes", "source", "expect", "text"):
                yield from own_words(name, catalogue)
                yield from own_words(item, catalogue, name)
    elif isinstance(value, list):
        for item in value:
            yield from own_words(item, catalogue, key)
    elif key in ("id", "base", "location", "explore", "team") or not (value.islower() or catalogue.find(value)):
        yield from re.findall("[A-Za-z]+", value)


def strings(value, wanted, key=""):
    if isinstance(value, dict):
        return [text for name, item in value.items() for text in strings(item, wanted, name) if name != "players"]
    if isinstance(value, list):
        return [text for item in value for text in strings(item, wanted, key)]
    return [value] if isinstance(value, str) and key in wanted else []


def pages(path):
    ruling = ruled(path)
    yield from (ruling_page(each, verbose=True, board=True) for each in (ruling, without_quotes(for_the_table(ruling))))
    yield moves_page(ruled(path, passing=False), None)
    for outcome in ruling.outcomes[:1]:
        yield graph_page(dependency_graph(outcome, ruling.emphasis))
        subject = subjects(ruling)[-1]
        yield traces_page(ruling, subject, trace_card(ruling, subject, [], [0]), [], True)


def english(texts, path):
    data = data_in(path)
    if isinstance(data.get("sheets"), str):
        data["sheets"] = data_in(path.parent / data["sheets"])
    own = set(own_words(data, load_game(data["game"]).catalogue()))
    return [
        text
        for text in dict.fromkeys(texts)
        if not own.issuperset(re.findall("[A-Za-z]{2,}", UNTRANSLATED.sub("", text)))
    ]


def shown(block):
    """The words of a page, but for the lines to type and the quotations."""
    if isinstance(block, Struct):
        return [
            text for key, item in asdict(block).items() if key not in ("code", "quote", "tone") for text in shown(item)
        ]
    return (
        [text for item in block for text in shown(item)]
        if isinstance(block, list | tuple)
        else [str(block or "")] * (block is not True)
    )


@pytest.mark.parametrize("path", SCENARIOS, ids=lambda path: f"{path.parent.name}/{path.stem}")
def test_no_english_is_left_and_the_same_is_said(path):
    with speaking(Cipher()):
        texts = shown(list(pages(path))) + strings(ruled(path).to_json(), SENTENCES)
        said = point(ruled(path)).sentences
    assert not english(texts, path)
    assert said == point(ruled(path)).sentences


@pytest.mark.parametrize("game", sorted({path.parent.name for path in SCENARIOS}))
def test_no_format_adds_english_of_its_own(game):
    path = next(path for path in SCENARIOS if path.parent.name == game and not ruled(path).open_points)
    ruling = ruled(path)
    ruling = ruling._replace(outcomes=without_quotes(ruling).outcomes)
    with speaking(Cipher()):
        page = ruling_page(ruling, verbose=True, board=True)
        body = re.sub(r"(?s)<style>.*?</style>|<[^>]*>|\bjudge\b|\b[\da-f]{8}\b", " ", as_html(ruling))
        labels = re.findall(r'label="(.*?)"', as_dot(dependency_graph(ruling.outcomes[0], ruling.emphasis)))
        texts = [as_text(page), as_markdown(page).replace("```text", ""), body, *labels]
    assert not english(html.unescape("\n".join(texts)).replace("\\l", " ").splitlines(), path)


def test_a_comparison_is_translated(tmp_path):
    accounts = []
    for name, life in (("1", 8000), ("2", 500)):
        path = tmp_path / f"{name}.yaml"
        path.write_text(
            f"game: yugioh\nplayers: {{A: {{lp: {life}}}, B: {{}}}}\nactions: [{'end_turn' * (life > 500)}]"
        )
        accounts.append(Account(ruled(path), load_file(path).actions))
    with speaking(Cipher()):
        page = comparison_page(compare(*accounts), (accounts[0].ruling, accounts[1].ruling), ("1", "2"))
    assert not english(shown(page), path)
