"""From a scenario to its Ruling."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from fractions import Fraction
from functools import partial
from typing import Any

from judge.engine.door import Door
from judge.engine.exploration import Explorer, FinalState, explore
from judge.engine.game import Alternative, Game, Referee, State
from judge.engine.journal import Findings
from judge.engine.ledger import Ledger
from judge.engine.odds import Ending, Odds
from judge.engine.play import Play
from judge.ruling.changes import cards_in, contrast
from judge.ruling.expectations import plain
from judge.ruling.keys import name_of
from judge.ruling.model import Claim, OnDemand, Outcome, Remark, Repair, Rewind, Ruling, View
from judge.ruling.phrases import Text, prose, semicolons, term
from judge.ruling.rulebook import Rule
from judge.scenario.mistakes import ScenarioError
from judge.scenario.schema import Scenario


def decide(game: Game, scenario: Scenario, passing: bool = True, without: frozenset[str] = frozenset()) -> Ruling:
    """`without` takes ordering rules away. With `passing` false, the outcomes list the moves open at the end."""
    findings = Findings(without)
    try:
        return _decided(game, scenario, findings, passing)
    except ScenarioError:
        from judge.engine.misplaced_values import MOST_WORK, only_reading

        trial = partial(_trial, game, without)
        cheap = findings.work <= MOST_WORK
        if not (cheap and (reading := only_reading(scenario, game.layout.actions, findings.ledger, trial))):
            raise
    ruling = _decided(game, reading.scenario, Findings(without), passing)
    return ruling._replace(assumed=(reading.remark, *ruling.assumed))


def _trial(game: Game, without: frozenset[str], scenario: Scenario) -> Ledger | None:
    try:
        play = _begun(game.referee(scenario), Findings(without, silent=True), passing=True)
        _rule(game, play, _view(play.referee, play.state))
    except ScenarioError:
        return None
    return play.door.findings.ledger


def _decided(game: Game, scenario: Scenario, findings: Findings, passing: bool) -> Ruling:
    referee, without = game.referee(scenario), findings.without
    findings.leads = game.emphasis.leads
    play = _begun(referee, findings, passing)
    start = _view(referee, play.state.copy())
    ruling = _rule(game, play, start)
    varies = passing and findings.consulted and not findings.exhausted
    others = list(referee.alternatives(findings.consulted)) if varies else []
    if questions := _decisive(game, ruling, [other for other in others if other.question], without):
        findings = Findings(without)
        findings.leads = game.emphasis.leads
        findings.questions.update(questions)
        play = _begun(referee, findings, passing)
        ruling = _rule(game, play, start)
    notes = list(ruling.notes)
    for other in (other for other in others if not other.question):
        silent = Findings(without, silent=True)
        try:
            resumed = play.resumed(other.referee, silent) if other.resumes else None
            difference = contrast(ruling, _rule(game, resumed or _begun(other.referee, silent, passing), start))
        except ScenarioError:
            continue  # the position could not arise under those options
        if difference:
            notes.append(Remark(prose("{when} {difference}", when=other.when, difference=difference), other.rules))
    if len(notes) > len(ruling.notes):
        ruling = ruling._replace(notes=tuple(notes))
    return ruling._replace(rules=_cited(ruling, game.rulebook))


def _decisive(game: Game, ruling: Ruling, facts: Sequence[Alternative], without: frozenset[str]) -> dict[Text, None]:
    """The questions about those facts, left out of the file, that would change the verdict or the winner."""
    questions: dict[Text, None] = {}
    for fact in facts if ruling.verdict != "undetermined" else ():
        if fact.question not in questions:
            try:
                play = _begun(fact.referee, Findings(without, silent=True), passing=True)
                other = _rule(game, play, _view(fact.referee, play.state))
            except ScenarioError:
                continue  # what the file states could not have happened then
            if _stakes(other) != _stakes(ruling) or (fact.strict and contrast(ruling, other)):
                questions[fact.question] = None
    return questions


def _stakes(ruling: Ruling) -> object:
    return ruling.verdict, {(each.illegal and each.illegal.action, each.winner) for each in ruling.outcomes}


def set_up(game: Game, scenario: Scenario) -> State:
    """The starting position. Raises ScenarioError if it is impossible."""
    state: State = game.referee(scenario).start(Door(Findings(silent=True)))
    return state


def _begun(referee: Referee[Any], findings: Findings, passing: bool) -> Play:
    door = Door(findings, referee.scenario.settled)
    return Play(referee, referee.start(door), door, passing)


def _rule(game: Game, play: Play, start: View) -> Ruling:
    referee, findings, silent = play.referee, play.door.findings, play.door.findings.silent
    explorer = explore(play)
    odds = None if findings.exhausted else Odds(explorer.root)
    outcomes: list[Outcome] = []
    if odds:
        ends = odds.ends
        _weigh_mistakes(explorer, ends, findings)
        outcomes = [_outcome(game, final, index, odds) for index, final in enumerate(explorer.finals) if index in ends]
        outcomes.sort(key=lambda outcome: outcome.probability or 0, reverse=True)
    if not silent:
        _balance(game, findings)
    points = odds.points(mattering=True) if odds else ()
    if points and not silent:
        from judge.engine.suggestions import with_lines  # few scenarios leave anything open, and start-up time counts

        points = with_lines(points, explorer.forks.values(), game, referee.scenario, start.players(False))
    doubts = tuple(findings.questions)
    legality = {"illegal" if outcome.illegal else "legal" for outcome in outcomes}
    if len(legality) > 1:
        depends = prose("Whether the play is legal depends on what the file leaves open: {points}.")
        findings.questions[depends.filled(points=semicolons(point.question for point in points))] = None
    if not legality and not findings.questions:
        findings.questions[prose("Every path runs on without end. State the results of chance with `random`.")] = None
    scenario = referee.scenario
    ruling = Ruling(
        game=game.key,
        verdict="undetermined" if findings.questions else legality.pop(),
        asked=tuple(findings.questions),
        notes=tuple(findings.notes),
        assumed=(*map(_from_the_list, scenario.deck_lists), *findings.assumed),
        claims={},
        unexplored=odds.most(Ending.UNEXPLORED) if odds else Fraction(0),
        rules={},
        outcomes=tuple(outcomes),
        title=str(scenario.about.get("title", "")),
        question=str(scenario.about.get("question", "")),
        about=_about(game, scenario),
        edition=(term(game.title), *referee.edition()),
        open_points=points,
        idle_points=odds.points(mattering=False) if odds and outcomes else (),
        taken=scenario.taken,
        start=start,
        file=scenario.file,
        scenario=scenario.text,
        data_version="" if silent else game.data_version(),
        in_view=frozenset(findings.in_view),
        so_far=() if outcomes else explorer.so_far(),
        halted=findings.halted or findings.exhausted or (explorer.overflowed and not outcomes),
        emphasis=game.emphasis,
        keys=game.keys,
    )
    faults = {outcome.illegal and outcome.illegal.action for outcome in outcomes}
    if ruling.verdict == "illegal" and len(faults) == 1 and play.passing and not silent:
        first = next(final.play for final in explorer.finals if final.players is outcomes[0].players)
        ruling = ruling._replace(repair=OnDemand(partial(_repair, game, first)))
    if scenario.claims and not silent:
        ruling = ruling._replace(claims=_claims(game, scenario, ruling, doubts if outcomes else ruling.asked))
    return ruling


def _about(game: Game, scenario: Scenario) -> tuple[str | int, ...]:
    if not scenario.about.get("about"):
        return ()
    title = game.catalogue().title
    ids = {card["id"]: name_of(card) for card in cards_in(plain(scenario.players, title)) if "id" in card}
    words = plain(scenario.about["about"], title)
    return tuple(ids.get(word) or (int(word) if word.isdecimal() else word) for word in words)


def _repair(game: Game, play: Play) -> Repair:
    from judge.engine.repair import repair_of

    assert play.illegal and play.rewound
    return repair_of(game, play.referee.scenario, play.illegal.action, play.rewound.state, play.rewound.door.last)


def _from_the_list(player: str) -> Remark:
    text = prose(
        "Each card of {player}'s deck list that is named nowhere else is still in its deck, and none was sided."
    )
    return Remark(text.filled(player=player))


def _claims(game: Game, scenario: Scenario, ruling: Ruling, doubts: Sequence[Text]) -> dict[str, Claim]:
    from judge.ruling.claims import weigh  # few scenarios have claims, and start-up time counts

    versions = plain(scenario.claims, game.catalogue().title)
    return {name: weigh(version, ruling, doubts) for name, version in versions.items()}


def _weigh_mistakes(explorer: Explorer, ends: set[int | Ending], findings: Findings) -> None:
    """A mistake on every path is the file's. On some paths only, it is a question."""
    wrong = {Ending.MISTAKE, Ending.IMPOSSIBLE}
    if ends <= wrong:
        raise explorer.mistakes[0]
    if ends & wrong:
        mistake = explorer.mistakes[0].mistakes[0]
        question = prose(
            "Line {line} fits only some of the ways that this could go: {cause} Settle the open points before it.",
            line=mistake.place.line,
            cause=mistake.cause,
        )
        findings.questions[question] = None


def _balance(game: Game, findings: Findings) -> None:
    """Refuse the values that nothing called for, unless what is still in question might, and report the unused."""
    ledger = findings.ledger
    if ledger.stray or ledger.unreached:
        title = game.catalogue().title
        if not findings.questions and (strays := ledger.strays()):
            raise ScenarioError(ledger.mistake(entry, title) for entry in strays)
        findings.notes.update(dict.fromkeys(ledger.remarks(title)))


def _view(referee: Referee[Any], state: State) -> View:
    return View(partial(referee.report, state), partial(referee.board, state), partial(referee.save, state))


def _outcome(game: Game, final: FinalState, index: int, odds: Odds) -> Outcome:
    play = final.play
    steps, orderings = final.entries or play.door.entries()
    history, view = play.door.history(), _view(play.referee, play.state)
    before = play.rewound.state if play.rewound else None
    illegal = play.illegal
    if illegal and before and not play.door.findings.silent:
        from judge.engine.disclosure import disclosed  # most rulings are legal, and start-up time counts

        illegal = disclosed(illegal, play.referee, before, game.catalogue().title)
    return Outcome(
        probability=odds.probability(index),
        ways=odds.ways(index),
        illegal=illegal,
        winner=play.referee.winner(play.state),
        order=history.order,
        chains=history.chains,
        players=final.players,
        steps=steps,
        orderings=orderings,
        histories=play.door.histories(),
        moves=play.moves,
        view=view._replace(players=final.report) if final.report else view,
        action_starts=play.action_starts(),
        rewind=Rewind(_view(play.referee, before), tuple(play.referee.pending(before))) if before else None,
    )


def _cited(ruling: Ruling, rulebook: Mapping[str, Rule]) -> dict[str, Rule]:
    cited = {id_ for remark in ruling.notes + ruling.assumed for id_ in remark.rules}
    for outcome in ruling.outcomes:
        cited |= outcome.cited
        cited.update(edge.rule for ordering in outcome.orderings for edge in ordering.edges)
        cited.update(id_ for move in outcome.moves for id_ in move.rules)
    rules = {id_: rulebook[id_] for id_ in filter(cited.__contains__, rulebook)}
    if len(rules) < len(cited):
        raise LookupError(f"the rulebook has no {', '.join(sorted(cited - rules.keys()))}")
    return rules
