"""What a game's players want to hear first. The answer that is read aloud, and the short page, are made by it."""

from __future__ import annotations

from collections.abc import Callable, Container, Mapping
from operator import attrgetter
from typing import Any

from judge.frozen import Frozen

ANY = ""  # in `reasons`: a step of any kind


class Brief(Frozen, frozen=True):
    """How like steps are said as one. Each wording has the blanks of the step's phrase, or fewer.

    Steps that differ only in `card` are joined by `several`. With `summed`, those that differ only in `amount` are
    added up first. `one` is for a step that stands alone.
    """

    several: str = ""
    one: str = ""
    summed: str = ""


class Reason(Frozen, frozen=True):
    """What a rule says of a step, as a clause to follow a colon; nothing if the step says it itself.

    `weight` is how far that departs from what a player would expect.
    """

    wording: str = ""
    weight: int = 4


_REPLY = 7  # the weight of a reason that was asked for


class Emphasis(Frozen, frozen=True):
    """The sets hold kinds of step, as `kind` gives them."""

    kind: Callable[[Any], str] = attrgetter("phrase.kind")  # of a Step
    # Citations
    leads: Mapping[str, tuple[str, ...]] = {}  # by a phrase's kind: the first of these that a step cites goes first
    plain: frozenset[str] = frozenset()  # the rules that every player knows
    bland: frozenset[str] = frozenset()  # the rules that only say that a card or a turn does what it does
    textual: frozenset[str] = frozenset()  # the rules that turn on a card's wording, which is then quoted
    # The short page
    quiet: frozenset[str] = frozenset()  # left to --verbose, like routine steps, but public
    lead_ins: frozenset[str] = frozenset()  # left out if the next step says what their card does
    tails: Mapping[str, str] = {}  # told as the end of the step before, which is `text`
    # The answer
    reasons: Mapping[tuple[str, str], Reason] = {}  # by kind and rule; the first that fits a step is taken
    terms: Mapping[str, tuple[str, ...]] = {}  # a pattern in a question, and the rules and kinds that it asks about
    replies: Mapping[tuple[str, str], str] = {}  # like `reasons`, but only where the rule is asked about
    numbered: Mapping[str, str] = {}  # a blank, and the pattern by which a question gives its number
    vital: frozenset[str] = frozenset()  # as telling as something that did not happen
    always: frozenset[str] = frozenset()  # the answer would mislead without them
    spared: frozenset[str] = frozenset()  # they say that their `card` stays, so a later move of it is told too
    deeds: frozenset[str] = frozenset()  # not decisive, but told if they bear on the question
    minor: frozenset[str] = frozenset()  # decisive, but the first to go
    recitals: frozenset[str] = frozenset()  # they word a card's effect, which may be too long to be said aloud
    idle: frozenset[str] = frozenset()  # told only if there is nothing else
    sources: frozenset[str] = frozenset()  # they say whose effect begins
    worked: frozenset[str] = frozenset()  # they do not say whose effect they are, so the answer adds it
    closing: frozenset[str] = frozenset()  # they give the result, so the last is told, unless play goes on
    paired: frozenset[str] = frozenset()  # such steps about one card are told together or not at all
    briefs: Mapping[str, Brief] = {}
    owned: frozenset[str] = frozenset()  # kinds whose `card` follows its owner, and so takes no article
    # The net result
    totals: Mapping[str, str] = {}  # a player's reported keys that count life, each with its unit
    board: str = "board"
    zones: tuple[str, ...] = ()  # the reported keys that make up the board
    stats: tuple[str, ...] = ()  # a card's reported numbers, said as 4/5

    def reason(self, step: Any, asked: Container[str] = ()) -> tuple[str, Reason] | None:
        """The rule that makes a Step worth telling, if one does. A rule that is `asked` about comes first."""
        kind = self.kind(step)
        found = [(rule, self.reasons.get((kind, rule)) or self.reasons.get((ANY, rule))) for rule in step.rules]
        replies = ((rule, self.replies.get((kind, rule))) for rule in step.rules if rule in asked)
        found += [(rule, Reason(wording, _REPLY)) for rule, wording in replies if wording is not None]
        given = ((rule, why) for rule, why in found if why)
        return max(given, key=lambda pair: (pair[0] in asked, pair[1].weight), default=None)
