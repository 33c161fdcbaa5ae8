"""The one door for picks, chance and unknown facts. The file answers, or the explorer tries each answer."""

from __future__ import annotations

from collections import Counter
from collections.abc import Callable, Hashable, Iterable, Iterator, Mapping, Sequence
from fractions import Fraction
from typing import Any, Generic, TypeVar

from judge.engine.journal import Findings, Journal
from judge.engine.ledger import Entry, Slot, entries_of, words_under
from judge.engine.odds import Scatter
from judge.engine.stops import Illegal, Impossible, Question, Rules, TooManyAnswers, rule_ids
from judge.frozen import Frozen
from judge.locale import gettext
from judge.ruling.model import Answer, OpenPoint
from judge.ruling.phrases import Mention, Phrase, Text, either, prose, reading
from judge.scenario.mistakes import Mistake, Place
from judge.scenario.schema import Action

T = TypeVar("T")
MOST_COMBINATIONS = 5000
_OPTIONS_TO_A_STEP, _KNOWN_OPTIONS_TO_A_STEP = 4, 256  # in the count of work


class Option(Frozen, Generic[T], frozen=True):
    """`names` are the words of a file that mean this option, the most exact first.

    Options with the same `alike`, other than None, are interchangeable copies and are tried once.
    """

    value: T
    label: Text
    names: tuple[str, ...] = ()
    alike: Hashable = None
    weight: int | Fraction = 1
    position: int = 0  # its place in a row, from 1, to tell it from its namesakes
    shadowed: bool = False  # its name would mean an identical copy before it
    parts: tuple[Option[Any], ...] | None = None  # the members of a group


class Statement(Frozen, frozen=True, gc=False):
    """The words under one key of one action."""

    action: int = 0
    key: str = "choose"
    words: tuple[str, ...] = ()

    @classmethod
    def of(cls, action: Action | None, key: str) -> Statement:
        if action is None:
            return cls(0, key)
        return cls(action.number, key, words_under(action, key))


class Fork(Frozen, frozen=True):
    """An open point met on a path: the odds of its answers, if it is chance, and the answer taken.

    The rest is for the line that would settle it: the key, the file's words used so far, and the path's earlier forks.
    """

    point: OpenPoint
    odds: tuple[Fraction, ...] | None
    taken: int
    options: Sequence[Option[Any]]
    key: str
    used: frozenset[Slot]
    earlier: tuple[Fork, ...]
    scatter: Scatter | None = None  # with it, `taken` and `odds` go by its `tried`


class Opened(Exception):
    """An open point was met while no script was being followed."""


class Door(Journal):
    """What the rules of a game talk to. Questions are noun clauses: "which card A discards"."""

    def __init__(self, findings: Findings, settled: Mapping[tuple[object, int], object] | None = None) -> None:
        super().__init__(findings)
        self._settled = settled  # the labels of answers given in a session, by question and action
        self.script: Sequence[int] | None = None
        self.forks: list[Fork] = []
        self.untallied: frozenset[int] | None = None  # while hits are tallied, the targets whose hits are not
        self.known: Sequence[Fork] = ()  # the forks that `script` answers, as an earlier try met them
        self.commit: Callable[[], None] = lambda: None
        self._met: tuple[Fork, ...] = ()
        self._used: frozenset[Slot] = frozenset()
        self._unreached: frozenset[tuple[Slot, Text]] = frozenset()
        self._unanswered: tuple[tuple[Statement, Phrase, tuple[str, ...], bool], ...] = ()

    def pick(self, question: Text, options: Sequence[Option[T]], given: Statement, rules: Rules) -> T:
        """A player picks one. `rules` are those broken by naming a card that is no option."""
        if (named := self.take(options, given)) is not None:
            return named.value
        self._went_unanswered(question, given, rules)
        return self._open("pick", question, _distinct(options), given).value

    def pick_several(
        self, question: Text, options: Sequence[Option[T]], least: int, most: int, given: Statement, rules: Rules
    ) -> list[T]:
        """A player picks `least` to `most`. Where the file names enough, no more are taken."""
        left, picked = list(options), list[T]()
        while len(picked) < most and (named := self.take(left, given)) is not None:
            left = [option for option in left if option is not named]
            picked.append(named.value)
        if len(picked) >= most or (picked and len(picked) >= least):
            return picked
        self._went_unanswered(question, given, rules)
        sizes = range(min(least - len(picked), len(left)), min(most - len(picked), len(left)) + 1)
        groups = [group_of(group) for size in sizes for group in _limited(_combinations(_copies(left), size), question)]
        return picked + self._open("pick", question, groups, given).value

    def confirm(self, question: Text, given: Statement) -> bool:
        """A player may do something or not. One stated answer serves every such question of its action."""
        if given.words:
            self.use(given)
            return given.words[0] == "true"
        options = [Option(True, prose("yes"), ("true",)), Option(False, prose("no"), ("false",))]
        return self._open("pick", question, options, given).value

    def chance(self, question: Text, options: Sequence[Option[T]], given: Statement) -> T:
        """Chance picks one, by weight. The file's results are used in order; a sure result takes none."""
        distinct = _distinct(options)
        if len(distinct) == 1:
            self.foregone(options, given)
            return distinct[0].value
        for index, word in self._unused(given):
            named = _distinct([option for option in options if word in option.names])
            if not named:
                labels = either(list({reading(option.label): option.label for option in distinct}.values())[:12])
                place = getattr(word, "place", Place(f"action {given.action}"))
                raise Impossible(
                    [
                        Mistake(
                            place,
                            gettext("`{word}` cannot be {question}.", word=word, question=question),
                            gettext("It could be {labels}.", labels=labels),
                        )
                    ]
                )
            return self._by_word("chance", question, named, given, index).value
        return self._open("chance", question, distinct, given).value

    def scatter(
        self,
        question: Text,
        options: Sequence[Option[T]],
        rooms: tuple[tuple[int, int], ...],
        held: int,
        given: Statement,
    ) -> T | None:
        """Chance picks one, each as likely. None is a hit to be tallied with the `held` so far: see `Scatter`."""
        played = [index for index, (_, room) in enumerate(rooms) if room <= held]
        tried = (*([None] if held < sum(room for _, room in rooms) else []), *played)
        answer = tried[self._fork("chance", question, options, given, Scatter(rooms, tried))]
        return None if answer is None else options[answer].value

    def fact(self, question: Text, options: Sequence[Option[T]]) -> T:
        """Something that the file leaves unsaid. Each option's first name is the line that would say it."""
        return self._open("fact", question, options, Statement(key="")).value

    def take(self, options: Sequence[Option[T]], given: Statement) -> Option[T] | None:
        """Use up the first unused word that names an option. Unlike copies under that name are a pick."""
        for index, word in self._unused(given):
            if named := [option for option in options if word in option.names]:
                if len(named) == 1:
                    self._used |= {(given.action, given.key, index)}
                    return named[0]
                question = prose("which {card} is meant", card=Mention(named[0].names[-1]))
                return self._by_word("pick", question, _distinct(named, keep=True), given, index)
        return None

    def supplied(self, given: Statement, fits: Callable[[str], bool]) -> Statement:
        """The words for a pick among too many cards to list. A door that knows more than the file supplies one."""
        return given

    def use(self, given: Statement, word: str | None = None) -> None:
        """A rule has acted on these words without a pick: on them all, or on the first unused one equal to `word`."""
        if given.words and (items := [item for item, each in self._unused(given) if word in (None, each)]):
            self._used |= {(given.action, given.key, item) for item in (items if word is None else items[:1])}

    def read(self, action: Action | None, key: str, default: Any = None) -> Any:
        """The value under a key, for a rule that acts on the whole of it."""
        if action is None or key not in action.fields:
            return default
        self.use(Statement.of(action, key))
        return action.fields[key]

    def unreached(self, action: Action | None, why: Text, *keys: str) -> None:
        """Play will not come to what is left under these keys, or under any. `why` is a clause: "it was negated"."""
        if left := [entry for entry in self.left_over([action] if action else ()) if not keys or entry.key in keys]:
            known = dict(self._unreached)
            self._unreached |= {(entry.slot, why) for entry in left if entry.slot not in known}

    def require(self, given: Statement, rules: Rules, reason: Phrase) -> None:
        """The action is illegal unless these words are yet used, or found unreached. They fill the blank `cards`."""
        self._unanswered += ((given, reason, rule_ids(rules), True),)

    def foregone(self, options: Sequence[Option[T]], given: Statement) -> None:
        """Chance has no say, so it takes no word. One that names what happens anyway is no mistake."""
        for item, word in self._unused(given):
            if any(word in option.names for option in options):
                self._unreached |= {
                    ((given.action, given.key, item), prose("chance has only one possible result there"))
                }

    def read_as(self, given: Statement, meaning: Text, rules: Rules = ()) -> None:
        """Say that a value under another key, or on another action, was taken for its one meaning."""
        read = prose(
            "The `{key}` of action {action} is read as {meaning}.", key=given.key, action=given.action, meaning=meaning
        )
        self.assume(rules, read)

    def left_over(self, actions: Iterable[Action]) -> list[Entry]:
        return entries_of(actions, self._used)

    def close(self, actions: Iterable[Action], fate: Callable[[Entry], Text | Mistake | None]) -> None:
        """Enter a finished path in the ledger. `fate` is asked about each value that no rule has accounted for."""
        ledger, known = self.findings.ledger, dict(sorted(self._unreached, key=lambda pair: repr(reading(pair))))
        fates = [(entry, known.get(entry.slot) or fate(entry)) for entry in self.left_over(actions)]
        ledger.used |= self._used
        for entry, why in fates:
            if why is not None and not isinstance(why, Mistake):
                ledger.unreached.setdefault(entry.slot, (entry, why))
            else:
                ledger.stray.setdefault(entry.slot, (entry, why))

    def doubt(self, question: Text) -> None:
        """Make the verdict undetermined, but play on to show what happens otherwise."""
        self.findings.questions[question] = None
        # Past an open point, a card may be in view on this path only.
        if isinstance(question, Question) and question.in_view and not self.forked:
            self.findings.in_view.add(question)

    def halt(self, question: Text) -> None:
        """Make the verdict undetermined, since play cannot go on from here."""
        self.doubt(question)
        self.findings.halted = True

    def follow(self, other: Door) -> None:
        """Carry on with the script of the door that this one replaces."""
        self.findings, self.script, self.forks, self._met = other.findings, other.script, other.forks, other._met
        self.known = other.known

    @property
    def forked(self) -> bool:
        """Whether this path has passed an open point."""
        return bool(self._met)

    def unused(self, given: Statement) -> list[str]:
        return [word for _, word in self._unused(given)] if given.words else []

    def names_any(self, options: Sequence[Option[T]], given: Statement) -> bool:
        return any(word in option.names for word in self.unused(given) for option in options)

    def misnamed(self) -> Illegal | None:
        """The first action with a pick that went unanswered while a card that it names was never taken."""
        if not self._unanswered:
            return None
        unreached = dict(self._unreached)
        for given, reason, rules, excusable in sorted(self._unanswered, key=lambda entry: entry[0].action):
            left = (w for i, w in self._unused(given) if not (excusable and (given.action, given.key, i) in unreached))
            if cards := [Mention(str(word), hidden=True) for word in left]:
                return Illegal(rules, reason.filled(cards=cards), given.action)
        return None

    def in_doubt(self) -> set[int]:
        """The actions that `misnamed` may yet find illegal."""
        return {given.action for given, *_ in self._unanswered if self.unused(given)}

    def key(self) -> Hashable:
        return self._used, self._unreached, frozenset(self.in_doubt()) if self._unanswered else None

    def _unused(self, given: Statement) -> Sequence[tuple[int, str]]:
        if not given.words:
            return ()
        return [(i, word) for i, word in enumerate(given.words) if (given.action, given.key, i) not in self._used]

    def _went_unanswered(self, question: Text, given: Statement, rules: Rules) -> None:
        if self.unused(given):
            reason = prose("{cards} cannot be picked for {question}", question=question)
            self._unanswered += ((given, reason, rule_ids(rules), False),)

    def _by_word(
        self, kind: str, question: Text, named: Sequence[Option[T]], given: Statement, index: int
    ) -> Option[T]:
        option = self._open(kind, question, named, given)
        self._used |= {(given.action, given.key, index)}
        return option

    def _open(self, kind: str, question: Text, options: Sequence[Option[T]], given: Statement) -> Option[T]:
        if len(options) == 1:
            return options[0]
        if not options:
            raise ValueError(f"no options for {question}")
        if self._settled and (wanted := self._settled.get((question, given.action))):
            for option, label in zip(options, _unique_labels(options), strict=True):
                if _as_phrase(label) == wanted:
                    self.assume((), prose("As answered, {question}: {answer}.", question=question, answer=label))
                    return option
        return options[self._fork(kind, question, options, given)]

    def _fork(
        self, kind: str, question: Text, options: Sequence[Option[T]], given: Statement, scatter: Scatter | None = None
    ) -> int:
        if self.script is None:
            raise Opened
        taken = self.script[len(self.forks)] if len(self.forks) < len(self.script) else 0
        if len(self.forks) < len(self.known):
            self.findings.work += len(options) // _KNOWN_OPTIONS_TO_A_STEP
            fork = self.known[len(self.forks)]._replace(taken=taken, earlier=self._met)
        else:
            self.findings.work += len(options) // _OPTIONS_TO_A_STEP
            answers = tuple(Answer(_as_phrase(label)) for label in _unique_labels(options))
            point, odds = OpenPoint(kind, question, given.action, answers), None
            if scatter:
                odds = (Fraction(1),) * len(scatter.tried)  # only a bound
            elif kind == "chance":
                total = sum(option.weight for option in options)
                odds = tuple(Fraction(option.weight, total) for option in options)
            fork = Fork(point, odds, taken, options, given.key, self._used, self._met, scatter)
        self.forks.append(fork)
        self._met += (fork,)
        return taken


def _as_phrase(label: Text) -> Text:
    """As a phrase, a card is the same answer whichever copy it is."""
    return prose("{card}", card=label) if isinstance(label, Mention) else label


def _unique_labels(options: Sequence[Option[T]]) -> list[Text]:
    """Answers that read alike would be taken for one, and their odds added up."""
    labels = [option.label for option in options]
    counts = Counter(map(reading, labels))
    if len(counts) == len(labels):
        return labels
    for index, option in enumerate(options):
        if option.position and counts[reading(option.label)] > 1:
            labels[index] = prose("{label} (position {position})", label=option.label, position=option.position)
    counts, seen = Counter(map(reading, labels)), Counter[Hashable]()
    for index, label in enumerate(labels):
        if (copies := counts[key := reading(label)]) > 1:
            seen[key] += 1
            labels[index] = prose("{label} (copy {copy} of {copies})", label=label, copy=seen[key], copies=copies)
    return labels


def _copies(options: Sequence[Option[T]]) -> list[list[Option[T]]]:
    copies: dict[Hashable, list[Option[T]]] = {}
    for index, option in enumerate(options):
        copies.setdefault(index if option.alike is None else (option.alike,), []).append(option)
    return list(copies.values())


def _distinct(options: Sequence[Option[T]], keep: bool = False) -> list[Option[T]]:
    if len(options) < 2 or not [option for option in options if option.alike is not None]:
        return list(options)
    return [
        same[0] if keep or len(same) == 1 else same[0]._replace(weight=sum(option.weight for option in same))
        for same in _copies(options)
    ]


def _combinations(copies: list[list[Option[T]]], size: int) -> Iterator[list[Option[T]]]:
    if size == 0:
        yield []
    elif size <= sum(map(len, copies)):
        for count in range(min(size, len(copies[0])), -1, -1):
            for rest in _combinations(copies[1:], size - count):
                yield copies[0][:count] + rest


def _limited(groups: Iterator[list[Option[T]]], question: Text) -> Iterator[list[Option[T]]]:
    for count, group in enumerate(groups):
        if count >= MOST_COMBINATIONS:
            too_many = prose("There are over {most:,} answers to {question}. Name the cards.")
            raise TooManyAnswers(too_many.filled(most=MOST_COMBINATIONS, question=question))
        yield group


def group_of(options: Sequence[Option[T]]) -> Option[list[T]]:
    """Several options, picked together."""
    names = ", ".join(option.names[0] for option in options if option.names)
    label = prose("{cards}", cards=[option.label for option in options])
    return Option([option.value for option in options], label, (f"[{names}]",), parts=tuple(options))
