"""A ruling, as plain data."""

from __future__ import annotations

from collections.abc import Callable, Container, Mapping, Sequence
from fractions import Fraction
from functools import cache, partial
from operator import itemgetter
from typing import Any, Generic, TypeVar

from judge.frozen import Frozen
from judge.ruling.emphasis import Emphasis
from judge.ruling.keys import Keys
from judge.ruling.phrases import Mention, Phrase, Text, mentions, parts, prose, sentence, term
from judge.ruling.rulebook import Rule

Players = dict[str, dict[str, Any]]
Json = dict[str, Any]
T = TypeVar("T")

FORMAT = 1  # of the JSON
PLACE, WINNER = "place", "winner"


class Shift(Frozen, frozen=True):
    """One change that a step makes, under a key of the ruling's `players`: to a player's value, or to a card's.

    Under PLACE, `before` and `after` are the zones that a card moves between. Under WINNER, `after` is the winner.
    """

    player: str
    key: str
    before: object
    after: object
    card: Mention | None = None


class Step(Frozen, frozen=True):
    """One thing that happened, or did not, with the rules that decide it."""

    id: int
    phrase: Phrase
    rules: tuple[str, ...]
    causes: tuple[int, ...]
    section: tuple[Text, ...] = ()  # the headings that it stands under, outermost first
    label: Text = ""  # a short tag in the margin, such as "Link 2"
    depth: int = 0  # nesting below its section
    routine: bool = False  # shown only with --verbose
    missed: bool = False  # something that did not happen
    decisive: bool = False  # belongs in the answer that is read aloud
    private: bool = False  # its mere presence would give a hidden card away
    node: str = ""  # the key of the Ordering node that it carries out
    quote: str = ""  # the printed words that decide it
    row: Mapping[Any, Text] | None = None  # the same step as a table row, by column; the last is for prose
    changes: Sequence[Shift] = ()

    @property
    def text(self) -> str:
        return sentence(self.phrase)

    @property
    def quotation(self) -> str:
        """A built-in card's words have a translation."""
        return str(term(self.quote))

    @property
    def cards(self) -> tuple[Mention, ...]:
        return tuple(mentions(self.phrase))

    def to_json(self) -> Json:
        plain = {"id": self.id, "text": self.text, "rules": list(self.rules), "causes": list(self.causes)}
        return plain | ({"missed": True} if self.missed else {}) | ({"quote": self.quotation} if self.quote else {})


class Edge(Frozen, frozen=True):
    before: str
    after: str
    rule: str


class Ordering(Frozen, frozen=True):
    """The precedence graph of one queue. Nodes map a key, unique in the outcome, to what it stands for."""

    title: Text
    nodes: Mapping[str, Mention | Phrase]
    edges: tuple[Edge, ...]


class Remark(Frozen, frozen=True):
    """A note or an assumption."""

    phrase: Text
    rules: tuple[str, ...] = ()

    @property
    def text(self) -> str:
        return str(self.phrase)

    def to_json(self) -> Json:
        return {"text": self.text, "rules": list(self.rules)}


class IllegalAction(Frozen, frozen=True):
    action: int
    rules: tuple[str, ...]
    phrase: Phrase  # the reason, as a clause
    shown: frozenset[str] = frozenset()  # the cards that its player openly tried to use
    private: bool = False  # the reason speaks of something that is still hidden

    @property
    def reason(self) -> str:
        return str(prose("{clause}.", clause=self.phrase))


class Answer(Frozen, frozen=True):
    """One way to settle an open point, and the line of the file that would say so, if there is one."""

    label: Text
    line: str = ""


class OpenPoint(Frozen, frozen=True):
    """A pick, a chance or a fact that the file leaves open. `action` is 0 if the line belongs to no action."""

    kind: str
    question: Text
    action: int
    answers: tuple[Answer, ...]
    advice: Text = ""  # where the lines go, and what to do about an answer without one

    @property
    def subject(self) -> tuple[str, Text, int]:
        """The same wherever the point comes up, whatever its answers are there."""
        return self.kind, self.question, self.action

    def to_json(self) -> Json:
        answers = [{"label": str(answer.label), "line": answer.line} for answer in self.answers]
        asked = {"kind": self.kind, "question": str(self.question), "action": self.action or None}
        return asked | {"answers": answers, "advice": str(self.advice)}


class Pick(Frozen, frozen=True):
    """An open point, and the answer taken."""

    question: Text
    answer: Text

    @property
    def phrase(self) -> Phrase:
        return prose("{question}: {answer}", question=self.question, answer=self.answer)


class Way(Frozen, frozen=True):
    picks: tuple[Pick, ...]
    probability: Fraction

    @property
    def given(self) -> tuple[str, ...]:
        return tuple(str(pick.phrase) for pick in self.picks)


class History(Frozen, frozen=True):
    """The order in which effects began to resolve, and the chains, on one path."""

    order: tuple[str, ...] = ()
    chains: tuple[tuple[str, ...], ...] = ()


class Move(Frozen, frozen=True):
    """Something that a player might do now, whether it is allowed, and the rules that say so.

    `allowed` is None where unread text or a missing fact decides.
    """

    player: str
    verb: str
    card: Mention | None
    allowed: bool | None
    rules: tuple[str, ...]
    reason: Text = ""


class View(Frozen, frozen=True):
    """A state, for what is made only on demand. Each function takes `public`, except `saved`."""

    players: Callable[[bool], Players]
    board: Callable[[bool], list[str]]
    saved: Callable[[], dict[str, Any]]

    def __reduce__(self) -> tuple[Any, ...]:
        """The functions hold a whole game with its card index, so their results are pickled in their place."""
        players, boards = ({public: make(public) for public in (False, True)} for make in (self.players, self.board))
        return View, (players.__getitem__, boards.__getitem__, self.saved().copy)


class Rewind(Frozen, frozen=True):
    """The position just before an illegal action, and what is still open in it: a chain, an attack."""

    view: View
    pending: tuple[Text, ...]


class Repair(Frozen, frozen=True):
    """`reached` is where the illegal action and those after it led, if that could be worked out."""

    undo: tuple[Phrase, ...]  # the last action first
    policy: tuple[Rule, ...]
    reached: Players | None = None
    exposed: tuple[Phrase, ...] = ()
    one_way: bool = False  # open points leave other ways
    draws: bool = True  # the game has hidden cards to ask about

    def to_json(self) -> Json:
        return {
            "undo": list(map(sentence, self.undo)),
            "reached": self.reached,
            "hidden": None if self.reached is None else list(map(sentence, self.exposed)),
            "one_of_several": self.one_way,
            "policy": {rule.id: {"text": str(term(rule.text)), "source": str(rule.origin)} for rule in self.policy},
        }


class OnDemand(Generic[T]):
    """A value that is costly, and seldom wanted."""

    def __init__(self, make: Callable[[], T]) -> None:
        self._make = cache(make)

    def __call__(self) -> T:
        return self._make()

    def __reduce__(self) -> tuple[Any, ...]:
        return OnDemand, (partial(itemgetter(0), [self()]),)


class Outcome(Frozen, frozen=True):
    """One final state. `steps` is one path to it; `histories` covers them all, or is None if they are too many."""

    probability: Fraction | None
    ways: tuple[Way, ...]
    illegal: IllegalAction | None
    winner: str | None
    order: tuple[str, ...]
    chains: tuple[tuple[str, ...], ...]
    players: Players
    steps: tuple[Step, ...]
    orderings: tuple[Ordering, ...]
    histories: frozenset[History] | None
    moves: tuple[Move, ...]
    view: View
    action_starts: tuple[int, ...]  # the id of the first step of each action taken
    rewind: Rewind | None = None  # given with `illegal`

    @property
    def cited(self) -> set[str]:
        return set().union(*[step.rules for step in self.steps])

    def to_json(self, told: dict[int, Json]) -> Json:
        """`told` keeps the steps by identity, since outcomes share most of theirs."""
        for step in self.steps:
            if id(step) not in told:
                told[id(step)] = step.to_json()
        return {
            "probability": _fraction(self.probability),
            "ways": [{"given": list(way.given), "probability": str(way.probability)} for way in self.ways],
            "illegal": self._fault(),
            "winner": self.winner,
            "order": list(self.order),
            "chains": [list(chain) for chain in self.chains],
            "players": self.players,
            "steps": [told[id(step)] for step in self.steps],
        }

    def _fault(self) -> Json | None:
        illegal, rewind = self.illegal, self.rewind
        if not (illegal and rewind):
            return None
        fault = {"action": illegal.action, "rules": list(illegal.rules), "reason": illegal.reason}
        return fault | {"position": rewind.view.players(False), "pending": list(map(str, rewind.pending))}


class Claim(Frozen, frozen=True):
    """`holds` is None if the claim is true of some outcomes only."""

    holds: bool | None
    phrase: Phrase
    probability: Fraction | None = None
    step: int | None = None  # where it goes wrong
    rules: tuple[str, ...] = ()
    outcome: int | None = None  # the outcome, from 1, that `step` belongs to, where there are several
    secret: bool = False  # whether it holds turns on hidden cards

    @property
    def reason(self) -> str:
        return str(self.phrase)

    def to_json(self) -> Json:
        return {
            "holds": self.holds,
            "reason": self.reason,
            "probability": _fraction(self.probability),
            "outcome": self.outcome or (1 if self.step else None),
            "step": self.step,
            "rules": list(self.rules),
        }


class Ruling(Frozen, frozen=True):
    """The verdict on a scenario and its reasons. `to_json` gives the documented fields."""

    game: str
    verdict: str
    asked: tuple[Text, ...]  # the questions that leave it undetermined
    notes: tuple[Remark, ...]
    assumed: tuple[Remark, ...]
    claims: Mapping[str, Claim]
    unexplored: Fraction
    rules: Mapping[str, Rule]
    outcomes: tuple[Outcome, ...]
    title: str
    question: str
    edition: tuple[Text, ...]  # the game's title, then the options in force
    open_points: tuple[OpenPoint, ...]  # those that part the outcomes
    idle_points: tuple[OpenPoint, ...]  # those that change nothing
    taken: Mapping[str, str]  # short or foreign names, and the full name taken for each
    start: View
    file: str
    scenario: str
    data_version: str
    emphasis: Emphasis
    keys: Keys
    public: bool = False  # it names no hidden card and gives no what-ifs
    in_view: frozenset[Text] = frozenset()  # the questions known to be about a card that the table sees
    so_far: tuple[Step, ...] = ()  # where there is no outcome, the steps before the questions
    halted: bool = False  # the outcomes are where play stops, not what follows if a doubt is idle
    repair: OnDemand[Repair] | None = None  # where the same action is illegal in every outcome
    focus: int = 0  # the action whose legality is asked about, if one is
    focus_taken: bool = False  # that action is legal, though what follows it is undetermined
    about: tuple[str | int, ...] = ()  # the cards and the actions that the file says it is about

    @property
    def allowed(self) -> bool | None:
        """Whether that action may be taken. None if that is in question, or play stops before it."""
        stops = {outcome.illegal.action if outcome.illegal else self.focus + 1 for outcome in self.outcomes}
        if self.verdict == "undetermined":
            return self.focus_taken or None
        if not self.focus or min(stops) < self.focus:
            return None
        return self.focus not in stops if len(stops) == 1 or self.focus not in stops else None

    @property
    def provisos(self) -> list[Phrase]:
        """The assumptions that the answer itself must give."""
        inside = (part for remark in self.assumed for part in parts(remark.phrase))
        return [part for part in inside if isinstance(part, Phrase) and part.kind == "proviso"]

    @property
    def questions(self) -> tuple[str, ...]:
        return tuple(map(str, self.asked))

    def __repr__(self) -> str:
        return f"<Ruling {self.game}: {self.verdict}, {len(self.outcomes)} outcome(s), {len(self.asked)} question(s)>"

    def to_json(self) -> Json:
        """The ruling as `judge rule --format json` prints it."""
        told: dict[int, Json] = {}
        return {
            "format": FORMAT,
            "game": self.game,
            "title": self.title,
            "verdict": self.verdict,
            "questions": list(self.questions),
            "notes": [note.to_json() for note in self.notes],
            "assumed": [assumption.to_json() for assumption in self.assumed],
            "claims": {name: claim.to_json() for name, claim in self.claims.items()},
            "unexplored": str(self.unexplored),
            "open_points": [point.to_json() for point in self.open_points],
            "repair": self.repair().to_json() if self.repair else None,
            "names_taken": dict(self.taken),
            "rules": self.rules_json(self.rules),
            "outcomes": [outcome.to_json(told) for outcome in self.outcomes],
        }

    def rules_json(self, ids: Container[str]) -> Json:
        return {
            id_: {"text": str(term(rule.text)), "source": str(rule.origin), "standing": rule.standing}
            for id_, rule in self.rules.items()
            if id_ in ids
        }


def _fraction(value: Fraction | None) -> str | None:
    return None if value is None else str(value)
