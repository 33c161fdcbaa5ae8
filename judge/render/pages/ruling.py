"""The page of a ruling: the answer first, then the reasons."""

from __future__ import annotations

import re
from collections.abc import Iterable
from pathlib import PurePath

from msgspec.structs import astuple

from judge.frozen import Frozen
from judge.render.answer import Point, answer, point
from judge.render.blocks import Block, Heading, Item, Items, Page, Paragraph, Title, Verbatim, Verdict, section
from judge.render.outcomes import in_outcome, open_points, outcome_heading, result, several
from judge.render.repair import repair_page
from judge.render.steps import step_blocks
from judge.ruling.keys import Keys, counted
from judge.ruling.model import Claim, Outcome, Remark, Ruling, View
from judge.ruling.outline import Outline
from judge.ruling.phrases import (
    Mention,
    Phrase,
    commas,
    prose,
    sentence,
    sentences,
    term,
    tr,
)
from judge.ruling.rulebook import Rule
from judge.ruling.spread import odds_words

MOST_IDLE_POINTS = 4
_RULE_ID = re.compile(r"[A-Z]+-[\w.]*\w", re.ASCII)


def ruling_page(ruling: Ruling, verbose: bool = False, board: bool = False, outcome: int | None = None) -> Page:
    """`outcome` picks one outcome, from 1, to show in full."""
    found = point(ruling)
    page = opening(ruling, found) + (position(tr("Board before"), ruling.start, ruling.keys) if board else [])
    page += reasons(ruling, found, verbose, outcome, headed=board)
    if board and ruling.outcomes:
        page += position_after(ruling, outcome)
    page += repair_page(ruling, verbose) + remarks(ruling)
    return page + (rules_cited(ruling, page) if verbose else deciding_rules(ruling, found.rules))


def title(ruling: Ruling) -> Title:
    name = ruling.title.strip() or PurePath(ruling.file).name or tr("Ruling")
    return Title(name, " · ".join(map(str, ruling.edition)))


def opening(ruling: Ruling, found: Point) -> Page:
    page: Page = [title(ruling)]
    if ruling.question.strip():
        page.append(Paragraph(ruling.question))
    if ruling.claims:
        page += [_whose(ruling), Items([Item(claim.reason, term=name) for name, claim in ruling.claims.items()])]
    page.append(answer(ruling, found))
    if len(ruling.asked) > 1:
        page.append(Items([Item(question) for question in ruling.questions]))
    return page


def reasons(ruling: Ruling, found: Point, verbose: bool, number: int | None, headed: bool = False) -> Page:
    """With `headed`, the steps have a heading even where they could follow the answer without one."""
    if len(ruling.outcomes) > 1 and number is None:
        return several(ruling, verbose)
    if not ruling.outcomes:
        shared = ruling.so_far if ruling.halted else ()
        steps = step_blocks(Outline(shared, ruling.emphasis), shared, verbose) if shared else []
        return ([Heading(tr("In every outcome")), *steps] if steps else []) + open_points(ruling)
    outcome = ruling.outcomes[(number or 1) - 1]
    outline = Outline(outcome.steps, ruling.emphasis)
    for step, rule, why in zip(found.steps, found.rules, found.whys, strict=False):
        outline.explain(step.id, rule, why)
    steps = step_blocks(outline, outcome.steps, verbose, _quoted(ruling, outcome, found))
    page: Page = []
    if len(ruling.outcomes) > 1:
        page = outcome_heading(ruling, number or 1)
    elif steps and ruling.asked:
        settled = tr("Until play stops") if ruling.halted else tr("If that makes no difference")
        page = [Heading(tr("One way that it can go") if ruling.open_points else settled)]
    elif steps and headed:
        page = [Heading(tr("Steps"))]
    return page + steps + result(ruling, outcome, verbose) + open_points(ruling)


def _quoted(ruling: Ruling, outcome: Outcome, found: Point) -> set[int]:
    """For each deciding step whose rule turns on a card's wording, the last step up to it that quotes that card."""
    quoted = set()
    for rule, step in zip(found.rules, found.steps, strict=False):
        if rule in ruling.emphasis.textual:
            quoting = [each for each in outcome.steps[: step.id] if each.quote and each.cards]
            quoted.update([each.id for each in quoting if each.id == step.id or each.cards[0] in step.cards[:1]][-1:])
    return quoted


def remarks(ruling: Ruling) -> Page:
    notes = _remarks(ruling.notes)
    idle = list(dict.fromkeys(point.question for point in ruling.idle_points))
    notes += [
        Item(tr("It makes no difference to the result {question}.", question=question))
        for question in idle[:MOST_IDLE_POINTS]
    ]
    if len(idle) > MOST_IDLE_POINTS:
        notes.append(
            Item(tr("Nor do the other open points of this kind ({count}).", count=len(idle) - MOST_IDLE_POINTS))
        )
    if ruling.unexplored:
        notes.append(
            Item(
                tr(
                    "An endless run of chance is cut off; its probability is {odds}.",
                    odds=odds_words(ruling.unexplored),
                )
            )
        )
    taken = [
        Item(tr("“{written}” is taken as {card}.", written=written, card=Mention(name)))
        for written, name in ruling.taken.items()
        if written != str(Mention(name))
    ]
    return (
        section(tr("Names taken"), taken)
        + section(tr("Notes"), notes)
        + section(tr("Assumed"), _remarks(ruling.assumed))
    )


def rules_cited(ruling: Ruling, page: Page, more: Iterable[str] = ()) -> Page:
    """The rules that this page cites, and no others."""
    words = {*cited_in(ruling, page), *more}
    rules = [rule for id_, rule in ruling.rules.items() if id_ in words]
    return [Heading(tr("Rules cited")), rule_items(rules)] if rules else []


def cited_in(ruling: Ruling, blocks: Iterable[Block]) -> list[str]:
    return [id_ for text in _texts(list(blocks)) for id_ in _RULE_ID.findall(text) if id_ in ruling.rules]


def deciding_rules(ruling: Ruling, ids: Iterable[str]) -> Page:
    """These in full, with the first that each claim breaks."""
    wanted = dict.fromkeys([*ids, *(id_ for claim in ruling.claims.values() for id_ in claim.rules[:1])])
    rules = [ruling.rules[id_] for id_ in wanted if id_ in ruling.rules]
    heading = tr("Deciding rule") if len(rules) == 1 else tr("Deciding rules")
    return [Heading(tr("{heading} (--verbose gives the others)", heading=heading)), rule_items(rules)] if rules else []


def rule_items(rules: Iterable[Rule]) -> Items:
    items = [
        Item(
            str(term(rule.text)),
            term=rule.id,
            aside=tr("Source ({standing}): {source}", standing=term(rule.standing), source=rule.origin),
        )
        for rule in rules
    ]
    return Items(items, anchors=True)


def _texts(value: object) -> Iterable[str]:
    if isinstance(value, str):
        yield value
    elif isinstance(value, list | tuple | Frozen):
        for item in astuple(value) if isinstance(value, Frozen) else value:
            yield from _texts(item)


def _remarks(found: Iterable[Remark]) -> list[Item]:
    return [Item(remark.text, remark.rules) for remark in found]


def _whose(ruling: Ruling) -> Verdict:
    def named(holds: bool | None) -> list[str]:
        return [name for name, claim in ruling.claims.items() if claim.holds is holds]

    told = [prose("{player}'s version stands.", player=name) for name in named(True)]
    told += [_perhaps(ruling.claims[name]).filled(player=name) for name in named(None)]
    if wrong := [prose("{player}'s", player=name) for name in named(False)]:
        told.append(prose("{whose} {whose:version does|versions do} not stand.", whose=wrong))
    return Verdict("", str(sentences(told)))


def _perhaps(claim: Claim) -> Phrase:
    if claim.probability is None:
        return prose("{player}'s version is not settled.")
    return prose("{player}'s version stands with probability {odds}.", odds=odds_words(claim.probability))


def shown_outcome(ruling: Ruling, number: int | None) -> int:
    return (number or 1) if len(ruling.outcomes) > 1 else 0


def position_after(ruling: Ruling, number: int | None, listed: bool = False) -> Page:
    outcome = ruling.outcomes[(number or 1) - 1]
    heading = prose("Board to rewind to") if outcome.rewind else prose("Board after")
    view = (outcome.rewind or outcome).view
    return position(in_outcome(heading, shown_outcome(ruling, number)), view, ruling.keys, listed)


def position(heading: str, view: View, keys: Keys, listed: bool = False) -> Page:
    """The game's drawing, or a list where it has none. `listed` gives the list as well."""
    drawing = view.board(False)
    page: Page = [Heading(heading), Verbatim(drawing)] if drawing else [Heading(heading)]
    if drawing and not listed:
        return page
    items = []
    for player, values in view.players(False).items():
        told = {key: value for key, value in values.items() if value or key in keys.vital}
        plain = [keys.pair(key, keys.shown(value, key)) for key, value in told.items() if not isinstance(value, list)]
        items.append(Item(sentence(commas(plain)), term=player))
        for key, cards in told.items():
            if isinstance(cards, list):
                first, *more = map(str, counted(keys.card(card, player) for card in cards))
                items.append(Item(first, term=str(keys.label(key)), depth=1, more=tuple(more)))
    return [*page, Items(items)]
