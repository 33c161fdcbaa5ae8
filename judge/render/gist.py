"""The point of a ruling: the few steps that answer the question, and the rule that decides."""

from __future__ import annotations

from collections.abc import Collection, Sequence
from functools import cached_property

from judge.frozen import Frozen
from judge.render.lines import Line, length, lines_of
from judge.ruling.emphasis import Emphasis, Reason
from judge.ruling.model import PLACE, WINNER, Step
from judge.ruling.phrases import Mention, Phrase, clause, mentions, parts, prose, reading, term

MOST_WORDS, MOST_LINES, MOST_CITED, MOST_WORDS_OF_LINE = 56, 4, 2, 45
# What a step weighs: by its kind, by its rule, and by how it bears on the question and on the point.
_DEED, _DECISIVE, _VITAL = 2, 3, 6
_UNUSUAL_RULE, _ASKED, _NEXT_TO_THE_POINT, _SAID_BEFORE = 2, 2, 3, -3
_RESULT, _NOT_YET_NAMED, _TERM_ASKED, _NUMBER_ASKED, _BESIDE_THE_QUESTION = 2, 2, 3, 6, -3
_WORTH_TELLING, _SURPRISING = 4, 7


class Clause(Frozen, frozen=True):
    """A clause of the answer. `rule` is given if it is cited, and `why` if the rule adds a clause of its own."""

    text: Phrase
    line: Line
    rule: str = ""
    why: str = ""


class Question(Frozen, frozen=True):
    """`ids` are the only steps that can be the point, where the file says what it is about.

    `terms` are rules and kinds of step, and `numbers` are blanks with their values.
    """

    cards: Collection[str] = ()
    ids: Collection[int] = ()
    terms: Collection[str] = ()
    numbers: Collection[tuple[str, int]] = ()


def _wins(line: Line) -> bool:
    return any(shift.key == WINNER for shift in line.step.changes)


def _is_positive(value: object) -> bool:
    return not isinstance(value, int) or value > 0


class Gist:
    def __init__(self, steps: Sequence[Step], emphasis: Emphasis, question: Question) -> None:
        self._emphasis, self._question = emphasis, question
        self._steps = {step.id: step for step in steps}
        self._lines = lines_of([step for step in steps if not step.routine], emphasis)
        self._weights = {line.step.id: self._weight(line) for line in self._lines}

    def told(self, whole: bool) -> list[Clause]:
        """In the order of play. Unless the steps are the `whole` story, only a surprise is told."""
        asked = [line for line in self._lines if any(step.id in self._question.ids for step in line.steps)]
        point = max(asked or self._lines, key=self._rank, default=None)
        if point is None or (not whole and self._weights[point.step.id] < _SURPRISING):
            return []
        said = [self._said(point, cited=True)]
        musts = {reading(line.text): line for line in self._lines if self._must_follow(line, point)}
        said += [self._said(line) for line in musts.values() if line.text != point.text]
        last = [line for line in self._lines if line.step.decisive and line.kind not in self._emphasis.minor][-1:]
        closing = [line for line in self._lines if line.kind in self._emphasis.closing][-1:] if whole else []
        if closing and (closing == last or closing[0].step.changes):
            said += [self._said(line) for line in closing if all(line is not each.line for each in said)]
        rest = [line for line in self._lines if all(line is not each.line for each in said)] if whole else []
        while rest and len(said) < MOST_LINES:
            gains = [(self._gain(line, said, line in last), self._rank(line)) for line in rest]
            best = max(gains)
            line = rest.pop(gains.index(best))
            if best[0] < _WORTH_TELLING:
                break
            cited = [each.rule for each in said if each.rule]
            new = self._rule(line) not in cited and len(cited) < MOST_CITED and self._is_telling(line)
            if line.kind in self._emphasis.idle and not new:
                continue  # without its reason it says nothing
            untold = [other for other in self._lines if other is not line and all(other is not c.line for c in said)]
            more = [self._said(line, new)] + [self._said(other) for other in untold if self._are_paired(line, other)]
            if length(each.text for each in said + more) <= MOST_WORDS:
                said += more
                rest = [other for other in rest if all(other is not each.line for each in more)]
        return sorted(self._aptly_cited(said), key=lambda each: each.line.step.id)

    def turning_point(self, after: int, cards: Collection[str]) -> list[Clause]:
        """Of the steps that follow this one, the first that does something to the cards, or else the weightiest."""
        unsaid = self._emphasis.idle | self._emphasis.quiet
        later = [line for line in self._lines if line.step.id > after and line.kind not in unsaid and not _wins(line)]
        theirs = [line for line in later if any(card.name in cards for card in line.step.cards)]
        telling = [line for line in later if self._rule(line) not in self._emphasis.bland]
        best = theirs[0] if theirs else max(telling or later, key=self._rank, default=None)
        return [self._said(best, cited=True)] if best else []

    def _aptly_cited(self, said: list[Clause]) -> list[Clause]:
        """Where the rule of the point says next to nothing, that of another line that is told takes its place."""
        point, *others = said
        apt = [each for each in others if self._rule(each.line) not in self._emphasis.bland and not _wins(each.line)]
        if point.rule not in self._emphasis.bland or point.why or point.line.step.missed or not apt:
            return said
        best = next((each for each in apt if each.rule), None) or max(apt, key=lambda each: self._rank(each.line))
        return [self._said(point.line), *(self._said(each.line, True) if each is best else each for each in others)]

    def _is_telling(self, line: Line) -> bool:
        """Whether its rule is worth citing beside that of the point."""
        reason = self._reason(line)
        unusual = self._weights[line.step.id] >= _SURPRISING and self._rule(line) not in self._emphasis.plain
        return (
            unusual or self._rule(line) in self._question.terms or bool(reason and reason[1].weight >= _WORTH_TELLING)
        )

    def _reason(self, line: Line) -> tuple[str, Reason] | None:
        return self._emphasis.reason(line.step, self._question.terms)

    def _must_follow(self, line: Line, point: Line) -> bool:
        ends = _wins(line) or line is self._last_blow or line.kind in self._emphasis.always
        return ends or self._are_paired(line, point) or self._undoes(line, point)

    def _undoes(self, line: Line, point: Line) -> bool:
        """Whether the card that the point says was spared is moved after all."""
        if point.kind not in self._emphasis.spared or line.step.id < point.step.id or line.kind in self._emphasis.idle:
            return False
        spared = {card.name for card in mentions(point.step.phrase.values.get("card"))}
        return any(shift.key == PLACE and shift.card and shift.card.name in spared for shift in line.step.changes)

    @cached_property
    def _last_blow(self) -> Line | None:
        """The line that took the last of a player's life, if somebody wins by that."""
        if not any(map(_wins, self._lines)):
            return None
        emptied = (
            line
            for line in reversed(self._lines)
            for shift in line.step.changes
            if shift.key in self._emphasis.totals and not shift.card and not _is_positive(shift.after)
        )
        return next(emptied, None)

    def _are_paired(self, one: Line, other: Line) -> bool:
        together = one.step.section == other.step.section or bool(set(one.step.cards) & set(other.step.cards))
        return together and {one.kind, other.kind} <= self._emphasis.paired

    def _rank(self, line: Line) -> tuple[int, int]:
        """Of equals the later is taken: a scenario leads up to its question."""
        return self._weights[line.step.id], line.step.id

    def _weight(self, line: Line) -> int:
        emphasis, step, kind = self._emphasis, line.step, line.kind
        reason = self._reason(line)
        if kind in emphasis.idle and not reason:
            return 0
        if kind in emphasis.recitals and length([line.text]) > MOST_WORDS_OF_LINE:
            return 0
        if kind in emphasis.minor:
            weight = 1
        elif kind in emphasis.vital or (step.missed and step.decisive):
            weight = _VITAL
        else:
            weight = _DECISIVE if step.decisive or step.missed else _DEED * (kind in emphasis.deeds)
        weight += reason[1].weight if reason else _UNUSUAL_RULE * (self._rule(line) not in emphasis.plain)
        if self._rule(line) in self._question.terms:
            weight = max(weight, _DECISIVE + _UNUSUAL_RULE) + _TERM_ASKED
        weight += _NUMBER_ASKED * self._has_number(step)
        asked = self._cards_asked(line)
        return max(1, weight + (_ASKED + (asked > 1) if asked else -bool(self._question.cards)))

    def _cards_asked(self, line: Line) -> int:
        named = {card.name for each in line.steps for card in each.cards}
        named.update(source.name for source in [self._source(line.step)] if source)
        return len(named.intersection(self._question.cards))

    def _has_number(self, step: Step) -> bool:
        phrases = [part for part in parts(step.phrase) if isinstance(part, Phrase)] if self._question.numbers else []
        return any(phrase.values.get(blank) == number for blank, number in self._question.numbers for phrase in phrases)

    def _gain(self, line: Line, said: Sequence[Clause], last: bool) -> int:
        """What a line adds to those that are told, the first of which is the point. The `last` is the result."""
        point, weight = said[0].line, self._weights[line.step.id]
        if not weight or any(line.text == each.line.text for each in said):
            return 0
        near = self._leads_to(line, point) or self._leads_to(point, line)
        near = near or any(each.line.step.missed and self._leads_to(line, each.line) for each in said)
        again = any(line.kind == each.line.kind and line.step.missed for each in said)
        elsewhere = bool(self._question.ids) and line.step.id not in self._question.ids and not near
        named = {card.name for each in said for card in each.line.step.cards}
        fresh = weight > _ASKED and any(c.name in self._question.cards and c.name not in named for c in line.step.cards)
        more = _NEXT_TO_THE_POINT * (near and weight >= _DEED) + _NOT_YET_NAMED * fresh + _RESULT * last
        if near or self._cards_asked(line) or not self._question.cards:
            more += _TERM_ASKED * (line.kind in self._question.terms)
        elif not (last or line.kind in self._emphasis.vital | self._emphasis.paired):
            more += _BESIDE_THE_QUESTION * {self._rule(line), line.kind}.isdisjoint(self._question.terms)
        return weight + more + _SAID_BEFORE * (again + elsewhere)

    def _leads_to(self, cause: Line, effect: Line) -> bool:
        """Directly, or through steps that only say that an effect begins."""
        wanted = {step.id for step in cause.steps}
        causes = {id_ for step in effect.steps for id_ in step.causes}
        through = [self._steps[id_] for id_ in causes if id_ in self._steps]
        causes.update(id_ for step in through if step.phrase.kind in self._emphasis.sources for id_ in step.causes)
        return bool(wanted & causes)

    def _source(self, step: Step) -> Mention | None:
        """The card whose effect this step is."""
        for cause in (self._steps.get(id_) for id_ in reversed(step.causes)):
            if cause and cause.phrase.kind in self._emphasis.sources and cause.section == step.section:
                return next(mentions(cause.phrase.values.get("card")), None)
        return None

    def _rule(self, line: Line) -> str:
        reason = self._reason(line)
        return reason[0] if reason else "".join(line.step.rules[:1])

    def _said(self, line: Line, cited: bool = False) -> Clause:
        source = self._source(line.step)
        alike = [each for each in self._lines if each.text == line.text and self._source(each.step) == source]
        text = clause(line.said if line.step.missed else line._replace(times=sum(each.times for each in alike)).said)
        if source and line.kind in self._emphasis.worked and source not in line.step.cards:
            text = prose("{clause}, by the effect of {card}", clause=text, card=source)
        if not (cited and line.step.rules):
            return Clause(text, line)
        if why := reason[1].wording if (reason := self._reason(line)) else "":
            text = prose("{card}: {detail}", card=text, detail=term(why))
        return Clause(prose("{clause} ({rule})", clause=text, rule=self._rule(line)), line, self._rule(line), why)
