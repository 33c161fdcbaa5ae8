"""Why something happened, or did not."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from typing import Any

from judge.render.answer import verdict_word
from judge.render.blocks import Heading, Item, Items, Page, Paragraph, Title, Verdict
from judge.render.outcomes import change_lines, open_points, with_odds
from judge.render.pages.ruling import cited_in, deciding_rules, rules_cited
from judge.render.steps import listed
from judge.ruling.causes import carriers
from judge.ruling.changes import cards_in
from judge.ruling.keys import name_of
from judge.ruling.model import FORMAT, Move, Outcome, Ruling, Step
from judge.ruling.outline import Outline
from judge.ruling.phrases import (
    Mention,
    Phrase,
    Text,
    cited,
    either,
    prose,
    sentence,
    sentences,
    tr,
)
from judge.ruling.spread import probability_of
from judge.ruling.traces import StepNumber, Trace

MOST_TRACES, MOST_REASONS = 6, 2


def traces_page(ruling: Ruling, subject: str, traces: Sequence[Trace], moves: Sequence[Move], verbose: bool) -> Page:
    """`moves` are those with the card at the end of the file. They explain a card that no step speaks of."""
    named = _named(subject)
    page: Page = [Title(tr("Why: {subject}", subject=named), " · ".join(map(str, ruling.edition)))]
    if ruling.asked:
        page += [
            Verdict(verdict_word("undetermined"), "", "undetermined"),
            Items([Item(text) for text in ruling.questions]),
        ]
    if len(traces) > 1:
        page.append(
            Verdict(
                "",
                tr(
                    "It depends: there are {count:,} ways that this can end for {subject}.",
                    count=len(traces),
                    subject=named,
                ),
            )
        )
    for trace in traces[:MOST_TRACES]:
        outcome = ruling.outcomes[trace.outcomes[0]]
        page += [Heading(_share(trace, ruling))] if len(ruling.outcomes) > 1 else []
        page.append(Verdict("", _answer(ruling, subject, trace, moves)))
        outline = Outline(outcome.steps, ruling.emphasis)
        page += listed(outline, trace.steps if verbose else _shown(trace, outline), verbose)
        if trace.needed:
            needed = prose("Without action {actions}, it would end otherwise.", actions=either(map(str, trace.needed)))
            page.append(Paragraph(str(needed)))
        lists = (list(_orders(outcome, outline, trace.steps)), change_lines(trace.changes, ruling.keys))
        page += [Items(items) for items in lists if items]
    if len(traces) > MOST_TRACES:
        page.append(
            Paragraph(
                tr("And {count:,} more {count:way|ways}; --outcome N takes one.", count=len(traces) - MOST_TRACES), True
            )
        )
    page += open_points(ruling) if len(traces) > 1 else []
    if verbose:
        return page + rules_cited(ruling, page)
    answers = [block for block in page if isinstance(block, Verdict)]
    return page + deciding_rules(ruling._replace(claims={}), cited_in(ruling, answers))


def _shown(trace: Trace, outline: Outline) -> list[Step]:
    """As the ruling shows them. A routine step is shown if it is asked about."""
    routine = {step.id for step in trace.about}.difference(outline.hosts)
    return [outline.told.get(step.id, step) for step in trace.steps if step.id in outline.told or step.id in routine]


def _share(trace: Trace, ruling: Ruling) -> str:
    count, first = len(trace.outcomes), trace.outcomes[0] + 1
    odds = probability_of(trace.outcomes, ruling)
    if count == len(ruling.outcomes):
        return tr("In every outcome, as in outcome {first}", first=first)
    where = prose("In outcome {first}") if count == 1 else prose("In {count:,} outcomes, such as outcome {first}")
    return with_odds(where.filled(first=first, count=count), odds)


def _named(subject: str) -> Text:
    """A card, a player, or the number of a step."""
    return prose("step {step}", step=str(subject)) if isinstance(subject, StepNumber) else Mention(subject)


def _answer(ruling: Ruling, subject: str, trace: Trace, moves: Sequence[Move]) -> str:
    """What stopped it, if anything did, and how it ended."""
    if not trace.about:
        return str(sentences(_untouched(ruling, subject, trace, moves)))
    told = [step for step in trace.about if step.missed][-MOST_REASONS:]
    told += [step for step in trace.about if step.decisive][-1:] + list(trace.about[-1:])
    return str(sentences(cited(step.phrase, step.rules[:1]) for step in trace.about if step in told))


def _untouched(ruling: Ruling, subject: str, trace: Trace, moves: Sequence[Move]) -> Iterator[Phrase]:
    players = ruling.outcomes[trace.outcomes[0]].players
    places = [
        ruling.keys.whose(player, key)
        for player, values in players.items()
        for key, value in values.items()
        if str(subject) in map(name_of, cards_in([value] if isinstance(value, dict | list) else []))
    ]
    silent = (
        prose("No step speaks of {subject}, in what is ruled so far.")
        if ruling.asked
        else prose("No step speaks of {subject}.")
    )
    yield silent.filled(subject=_named(subject))
    if places and not trace.changes:
        yield prose("It stays in {places}.", places=places)
    for move in dict.fromkeys(move._replace(card=None) for move in moves):
        act = ruling.keys.acts.get(move.verb) or prose("{verb} it", verb=ruling.keys.label(move.verb))
        if move.allowed is not None:
            told = (
                prose("At the end of the file {player} may {act}, but no action does.")
                if move.allowed
                else prose("At the end of the file {player} may not {act}: {reason}.")
            )
            yield cited(told.filled(player=move.player, act=act, reason=move.reason), move.rules)


def _orders(outcome: Outcome, outline: Outline, steps: Sequence[Step]) -> Iterator[Item]:
    shown = {step.id for step in steps}
    carrier = {key: step.id for key, step in carriers(outcome.steps).items() if step.id in shown}
    for ordering in outcome.orderings:
        for edge in ordering.edges:
            before, after, rule = edge.before, edge.after, edge.rule
            if before in carrier and after in carrier:
                first, second = (
                    prose("{card} (step {step})", card=ordering.nodes[key], step=outline.number(carrier[key]))
                    for key in (before, after)
                )
                yield Item(sentence(prose("{first} comes before {second}.", first=first, second=second)), (rule,))


def traces_json(ruling: Ruling, subject: str, traces: Sequence[Trace], moves: Sequence[Move]) -> dict[str, Any]:
    ids = {id_ for trace in traces for step in trace.steps for id_ in step.rules}
    return {
        "format": FORMAT,
        "game": ruling.game,
        "verdict": ruling.verdict,
        "questions": list(ruling.questions),
        "subject": f"step {subject}" if isinstance(subject, StepNumber) else subject,
        "traces": [
            {
                "outcomes": [index + 1 for index in trace.outcomes],
                "answer": _answer(ruling, subject, trace, moves),
                "about": [step.id for step in trace.about],
                "actions": list(trace.needed),
                "steps": list(map(Step.to_json, trace.steps)),
            }
            for trace in traces
        ],
        "rules": ruling.rules_json(ids.union(*(move.rules for move in moves))),
    }
