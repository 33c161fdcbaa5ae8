"""The answer, in a sentence or two that a judge can read aloud."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Sequence

from judge.frozen import Frozen
from judge.render.blocks import Verdict
from judge.render.gist import Clause, Gist, Question
from judge.render.lines import aloud, length
from judge.render.net_result import net_result
from judge.render.summary import Fact, losses, split, winner_words
from judge.ruling.model import WINNER, Outcome, Ruling, Step
from judge.ruling.phrases import (
    Mention,
    Phrase,
    Text,
    cited,
    clause,
    mentions,
    prose,
    reading,
    semicolons,
    sentence,
    sentences,
    term,
)
from judge.ruling.spread import odds_words, probability_of, shared_steps
from judge.ruling.steps import illegal_step, own_step, speaks_of
from judge.ruling.subjects import asked_about, numbers_asked, terms_asked

MOST_WITH_BOARD = 50  # words
MOST_NAMED_POINTS = 3
MOST_LOSSES, MOST_OUTCOMES_SURVEYED = 2, 64
_VERDICTS = {"legal": prose("LEGAL."), "illegal": prose("ILLEGAL."), "undetermined": prose("UNDETERMINED.")}
_YES, _NO = prose("YES."), prose("NO.")
_LIKELY = prose("{fact} with probability {odds}.")


class Point(Frozen, frozen=True):
    """The answer's sentences, the rules that they cite, the steps that those rules decide, and what each adds."""

    sentences: Sequence[Text]
    rules: Sequence[str] = ()
    steps: Sequence[Step] = ()
    whys: Sequence[str] = ()


def answer(ruling: Ruling, found: Point | None = None) -> Verdict:
    word, told = verdict_word(ruling.verdict), list((found or point(ruling)).sentences)
    if ruling.allowed is not None:
        word = str(_YES if ruling.allowed else _NO)
    if ruling.focus and ruling.verdict == "illegal" and ruling.allowed is not False:
        told.insert(
            0, prose("But a later action is illegal.") if ruling.allowed else prose("Play does not get that far.")
        )
    if ruling.focus_taken:
        told.insert(0, prose("But what follows is undetermined."))
    if (provisos := ruling.provisos) and (ruling.verdict != "undetermined" or ruling.focus_taken):
        told.insert(len(told) * (ruling.verdict == "illegal"), prose("Provided that {provisos}.", provisos=provisos))
    return Verdict(word, sentence(sentences(told)), ruling.verdict)


def verdict_word(verdict: str) -> str:
    return str(_VERDICTS[verdict])


def point(ruling: Ruling) -> Point:
    outcomes, asked = ruling.outcomes, ruling.asked
    if ruling.verdict == "undetermined":
        return Point([asked[0] if len(asked) == 1 else prose("{count} points must be settled.", count=len(asked))])
    if ruling.verdict == "illegal":
        found = _illegal(ruling)
        if len(outcomes) == 1 and not (ruling.public and outcomes[0].probability is None):
            return found
    elif len(outcomes) == 1 and not (ruling.public and outcomes[0].probability is None):
        return _story(ruling, outcomes[0])
    elif odds := _odds(ruling):
        return _by_the_odds(ruling, odds)
    else:
        said = _true_of_all(ruling, _question(ruling, outcomes[0]))
        if not said and len(outcomes) > 1 and not ruling.public:
            found = _example(ruling, outcomes[0], asked_about(ruling))
            return found._replace(sentences=[_open_end(ruling), *found.sentences])
        found = _point(said, [said] if said else [])
    return found._replace(sentences=[*found.sentences, _open_end(ruling)])


def _true_of_all(ruling: Ruling, question: Question) -> list[Clause]:
    """The point, where the open points do not touch it; or else a surprise in the steps before they part."""
    outcomes = ruling.outcomes
    if 1 < len(outcomes) <= MOST_OUTCOMES_SURVEYED and not ruling.public:
        said = Gist(outcomes[0].steps, ruling.emphasis, question).told(whole=True)
        for outcome in outcomes[1:]:
            if not any(each.rule for each in said):
                break
            theirs = Gist(outcome.steps, ruling.emphasis, _question(ruling, outcome)).told(whole=True)
            texts = {reading(each.text) for each in theirs}
            said = [each for each in said if reading(each.text) in texts]
        if any(each.rule for each in said):
            return said
    return Gist(shared_steps(outcomes), ruling.emphasis, question).told(whole=False)


def _open_end(ruling: Ruling) -> Phrase:
    if len(ruling.outcomes) == 1:
        return prose("What follows depends on {points}.", points=_depends(ruling))
    count = prose("There are {count:,} possible outcomes, depending on {points}.", count=len(ruling.outcomes))
    return count.filled(points=_depends(ruling))


def _odds(ruling: Ruling) -> list[Fact]:
    return (list(_who_wins(ruling)) or _what_is_lost(ruling)) if len(ruling.outcomes) > 1 else []


def _by_the_odds(ruling: Ruling, odds: Sequence[Fact]) -> Point:
    """The odds first, and then the reason: a surprise that all outcomes share, or how the first fact comes about."""
    shared, outcome = shared_steps(ruling.outcomes), ruling.outcomes[odds[0].outcomes[0]]
    question = _question(ruling, outcome)
    first = _joined(map(clause, [*(fact.text for fact in odds), _open_end(ruling)]))
    certain = len(odds[0].outcomes) == len(ruling.outcomes)
    said = _true_of_all(ruling, question) if certain else Gist(shared, ruling.emphasis, question).told(whole=False)
    found = _point(said, [said]) if said else _example(ruling, outcome, [card.name for card in mentions(odds[0].text)])
    return found._replace(sentences=[first, *found.sentences])


def _example(ruling: Ruling, outcome: Outcome, cards: Sequence[str]) -> Point:
    """What happens to the cards in this outcome, once it has parted from the others."""
    gist = Gist(outcome.steps, ruling.emphasis, _question(ruling, outcome))
    said = gist.turning_point(len(shared_steps(ruling.outcomes)), cards)
    return _point(said, [])._replace(sentences=[prose("In one such outcome, {clause}.", clause=c.text) for c in said])


def _illegal(ruling: Ruling) -> Point:
    faults = list(dict.fromkeys(outcome.illegal for outcome in ruling.outcomes if outcome.illegal))
    action = faults[0].action if faults else 0
    if {fault.action for fault in faults} != {action}:
        return Point([prose("However it goes, one of the actions is not allowed.")])
    refused = (
        prose("Action {action} is not allowed: {reason}.")
        if len(faults) == 1
        else prose("Action {action} is not allowed in any outcome. In the first: {reason}.")
    )
    step, reason = illegal_step(ruling.outcomes[0]), faults[0].phrase
    rules = (step or faults[0]).rules[:1]
    if rules and (why := ruling.emphasis.reasons.get((reason.kind, rules[0]))) and why.wording:
        reason = prose("{clause}, and {reason}", clause=reason, reason=term(why.wording))
    told = [cited(refused.filled(action=action, reason=aloud(reason, ruling.emphasis)), rules)]
    rewind = prose("Rewind to just before action {action}.", action=action)
    return Point([*told, rewind], rules, [step] if step else [])


def _question(ruling: Ruling, outcome: Outcome) -> Question:
    cards = asked_about(ruling)
    ids = {step.id for step in outcome.steps for card in ruling.about if card in cards and speaks_of(step, str(card))}
    for action in (*ruling.about, ruling.focus):
        if start := own_step(outcome, action) if isinstance(action, int) else None:
            theirs = {start.id}
            for step in outcome.steps:
                theirs |= {step.id} if theirs.intersection(step.causes) else set()
            ids |= theirs
            cards += [card.name for card in start.cards]
    return Question(cards, ids, terms_asked(ruling), numbers_asked(ruling))


def _story(ruling: Ruling, outcome: Outcome) -> Point:
    question = _question(ruling, outcome)
    said = Gist(outcome.steps, ruling.emphasis, question).told(whole=True)
    lines = [each.line for each in said]
    net = net_result(ruling, lines, question.cards, MOST_WITH_BOARD - length(each.text for each in said))
    more = [net] if net and not outcome.winner else []
    if outcome.winner and not any(shift.key == WINNER for line in lines for shift in line.step.changes):
        more = [prose("{clause}.", clause=winner_words(outcome.winner))]
    silent = [card for card in ruling.about if isinstance(card, str) and not question.ids]
    first = [prose("Nothing happens to {cards}.", cards=list(map(Mention, silent)))] if silent else []
    # The first sentence ends with its rule, where that leaves something for the second.
    half = next((at for at, each in enumerate(said[:-1], 1) if each.rule), len(said) - 1)
    found = _point(said, [said[:half], said[half:]] if half > 0 and not (first or more) else [said] * bool(said))
    return found._replace(sentences=[*first, *found.sentences, *more][:2] or [prose("Nothing happens.")])


def _point(said: Sequence[Clause], groups: Sequence[Sequence[Clause]]) -> Point:
    deciding = [each for each in said if each.rule]
    told = [_joined(each.text for each in group) for group in groups]
    steps = [each.line.step for each in deciding]
    return Point(told, [each.rule for each in deciding], steps, [each.why for each in deciding])


def _joined(clauses: Iterable[Phrase]) -> Phrase:
    return prose("{clause}.", clause=semicolons(clauses))


def _depends(ruling: Ruling) -> Sequence[Text]:
    questions = list(dict.fromkeys(point.question for point in ruling.open_points))
    if len(questions) > MOST_NAMED_POINTS:
        questions[MOST_NAMED_POINTS - 1 :] = [
            prose("{count} more open points", count=len(questions) - MOST_NAMED_POINTS + 1)
        ]
    return questions or [prose("what the file leaves open")]


def _who_wins(ruling: Ruling) -> Iterator[Fact]:
    for winner in dict.fromkeys(outcome.winner for outcome in ruling.outcomes if outcome.winner):
        won = [index for index, outcome in enumerate(ruling.outcomes) if outcome.winner == winner]
        if len(won) == len(ruling.outcomes):
            yield Fact(prose("{fact} in every outcome.", fact=winner_words(winner)), won)
        elif (odds := probability_of(won, ruling)) is None:
            some = prose("{fact} in {count:,} of the outcomes.", fact=winner_words(winner), count=len(won))
            yield Fact(some, won)
        else:
            yield Fact(_LIKELY.filled(fact=winner_words(winner), odds=odds_words(odds)), won)


def _what_is_lost(ruling: Ruling) -> list[Fact]:
    """Of the cards in question, or of all if that is short enough to say."""
    lost = losses(split(ruling).apart, ruling.keys) if len(ruling.outcomes) <= MOST_OUTCOMES_SURVEYED else []
    asked = asked_about(ruling)
    facts = [fact for fact in lost if any(card.name in asked for card in mentions(fact.text))] or lost
    odds = [(fact, probability_of(fact.outcomes, ruling)) for fact in facts if len(facts) <= MOST_LOSSES]
    return [fact._replace(text=_LIKELY.filled(fact=fact.text, odds=odds_words(share))) for fact, share in odds if share]
