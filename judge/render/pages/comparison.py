"""Two accounts of one event, side by side."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from typing import Any

from judge.render.answer import answer
from judge.render.blocks import Item, Page, Title, Verdict, capital, section
from judge.render.pages.ruling import rules_cited
from judge.ruling.comparison import Comparison, Gap
from judge.ruling.model import FORMAT, Ruling, Step
from judge.ruling.outline import Outline
from judge.ruling.phrases import (
    Phrase,
    prose,
    sentences,
    tr,
)

Pair = tuple[Ruling, Ruling]
_LONGEST_NAME = 16
_AS_IT_IS = prose("{what}")
_WORDS = {
    True: (prose("SAME RESULT."), "legal"),
    False: (prose("DIFFERENT RESULTS."), "illegal"),
    None: (prose("UNDETERMINED."), "undetermined"),
}


def comparison_page(comparison: Comparison, rulings: Pair, names: Sequence[str]) -> Page:
    terms = names if max(map(len, names)) <= _LONGEST_NAME else (tr("first"), tr("second"))

    def sides(what: str, first: Item, second: Item) -> list[Item]:
        return [Item(what), first._replace(term=terms[0], depth=1), second._replace(term=terms[1], depth=1)]

    def gaps(found: Sequence[Gap], wording: Phrase = _AS_IT_IS) -> list[Item]:
        told = (
            (capital(str(wording.filled(what=gap.what))), Item(str(gap.first)), Item(str(gap.second))) for gap in found
        )
        return [item for each in told for item in sides(*each)]

    word, tone = _WORDS[comparison.same]
    parting = gaps(comparison.start, prose("{what}, at the start")) + gaps(
        [comparison.action] if comparison.action else []
    )
    if comparison.steps:
        steps = (_step(step, ruling) for step, ruling in zip(comparison.steps, rulings, strict=True))
        parting += sides(tr("The first step that differs"), *steps)
    verdicts = zip(terms, map(answer, rulings), strict=True)
    answers = [Item(f"{verdict.word} {verdict.text}", term=term) for term, verdict in verdicts]
    page: Page = [Title(tr("{names}", names=list(names)), str(rulings[0].edition[0]))]
    page.append(Verdict(str(word), str(sentences(_sentences(comparison, rulings, names))), tone))
    page += section(tr("Where they part"), parting) + section(tr("How the results differ"), gaps(comparison.result))
    page += section(tr("Each account's ruling"), answers)
    return page + rules_cited(rulings[0]._replace(rules={**rulings[0].rules, **rulings[1].rules}), page)


def _step(step: Step | None, ruling: Ruling) -> Item:
    if step is None:
        return Item(tr("Nothing more happens.") if len(ruling.outcomes) == 1 else tr("What comes next is left open."))
    return Item(tr("Step {step}: {text}", step=_number(step, ruling), text=step.text), step.rules[:1])


def _number(step: Step, ruling: Ruling) -> str:
    return Outline(ruling.outcomes[0].steps if ruling.outcomes else ruling.so_far, ruling.emphasis).number(step.id)


def _where(comparison: Comparison, rulings: Pair) -> Phrase | None:
    if comparison.start:
        return prose("before any action, over {what}", what=comparison.start[0].what)
    if comparison.action:
        return prose("at action {action}", action=comparison.action_number)
    numbers = [_number(step, ruling) for step, ruling in zip(comparison.steps or (), rulings, strict=False) if step]
    return prose("at step {step}", step=numbers[0]) if numbers else None


def _sentences(comparison: Comparison, rulings: Pair, names: Sequence[str]) -> Iterator[Phrase]:
    where = _where(comparison, rulings)
    parted = (
        prose("The accounts first part {where}", where=where) if where else prose("The accounts tell of the same play")
    )
    if comparison.same is None:
        told = prose("{clause}. The results cannot be compared yet.")
    elif comparison.same:
        told = prose("{clause}, but that does not change the result.") if where else prose("{clause}.")
    elif comparison.overlap:
        told = prose("{clause}, and the possible results or their odds change. They can still end alike.")
    else:
        told = prose("{clause}, and the result changes.") if where else prose("The results differ.")
    yield told.filled(clause=parted)
    for name, ruling in zip(names, rulings, strict=True):
        if ruling.asked:
            yield prose("In {account}: {question}", account=name, question=ruling.asked[0])


def _gap_json(gap: Gap) -> dict[str, str]:
    return {key: str(value) for key, value in gap._asdict().items()}


def comparison_json(comparison: Comparison, rulings: Pair) -> dict[str, Any]:
    steps = comparison.steps
    cited = {id_ for step in steps or () if step for id_ in step.rules}
    return {
        "format": FORMAT,
        "game": rulings[0].game,
        "same_result": comparison.same,
        "verdicts": [ruling.verdict for ruling in rulings],
        "questions": [question for ruling in rulings for question in ruling.questions],
        "start": [_gap_json(gap) for gap in comparison.start],
        "action": comparison.action and _gap_json(comparison.action),
        "steps": steps and [step and step.to_json() for step in steps],
        "result": [_gap_json(gap) for gap in comparison.result],
        "rules": rulings[0].rules_json(cited) | rulings[1].rules_json(cited),
    }
