"""What a ruling has to say, as wordings with values. A phrase becomes a sentence only when it is shown."""

from __future__ import annotations

import re
from abc import ABC, abstractmethod
from collections.abc import Callable, Hashable, Iterable, Iterator, Mapping, Sequence
from functools import lru_cache
from itertools import groupby
from typing import Any, Protocol, Self

from msgspec import Struct

from judge.frozen import Frozen
from judge.locale import Language, marked, pieces, spoken
from judge.scenario.names import UNKNOWN

Phrases = Mapping[str, str]
HIDDEN = marked("a hidden card")  # the name of a veiled card


class Mention(Frozen, frozen=True, order=True, gc=False):
    """A card in a sentence. `uid` follows one physical card; `hidden` keeps its name from a public ruling."""

    name: str
    uid: int = -1
    hidden: bool = False

    def __str__(self) -> str:
        return _worded(self, spoken())


class Phrase(Struct, eq=False):
    """An English wording, which is also its key in a catalogue, with the values for its blanks.

    A value is the user's own text, a number, a Mention, a Phrase, a Deferred, or a list of those. `kind` is what logic
    knows the phrase by. Phrases that read alike in every language are equal, whichever copy of a card they mean.
    """

    kind: str
    values: Mapping[str, Any]
    wording: str
    _reading: Hashable = None

    def filled(self, **values: object) -> Self:
        """The same wording, with more values or other ones."""
        return type(self)(self.kind, {**self.values, **values}, self.wording)

    def __str__(self) -> str:
        return _worded(self, spoken())

    def __repr__(self) -> str:
        return f"Phrase({self.kind or self.wording!r}, {self.values!r})"

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Phrase) and reading(self) == reading(other)

    def __hash__(self) -> int:
        return hash(self._reading or reading(self))


class LazyPhrase(ABC):
    """A value that is costly to put into words, so that its phrase is built only if it is shown."""

    @abstractmethod
    def phrase(self) -> Text: ...

    def key(self) -> Hashable:
        """Equal for values that read alike."""
        return reading(self.phrase())


Text = str | Mention | Phrase  # a bare string is never translated: it is a player's name, or a line of a file


class Say(Protocol):
    def __call__(self, kind: str, /, **values: object) -> Phrase: ...


def phrasebook(phrases: Phrases) -> Say:
    """The maker of a game's steps and reasons, which logic and `Emphasis` know by their kinds."""

    def say(kind: str, /, **values: object) -> Phrase:
        return Phrase(kind, values, phrases[kind])

    return say


def prose(wording: str, /, **values: object) -> Phrase:
    """A phrase that needs no kind: a question, a note, a heading. The wording is a literal, never an f-string."""
    return Phrase("", values, wording)


def proviso(wording: str, /, **values: object) -> Phrase:
    """An assumption that the answer itself must give. The wording is a clause: "A's Deck holds a Warrior"."""
    return Phrase("proviso", values, wording)


@lru_cache(maxsize=1024)
def term(words: str) -> Phrase:
    """Fixed words that come from data, such as a rule's text or a class of hero."""
    return Phrase("term", {}, words)


def quote(text: str, closing: bool = False) -> Phrase:
    """Printed card text. With `closing` it ends a sentence, after a colon, so that the sentence can do without it."""
    return Phrase("quote", {"text": text, "closing": closing}, ": “{text}”" if closing else "“{text}”")


def series(between: str, last: str = "") -> Callable[[Iterable[object]], Phrase]:
    """The maker of lists whose items are joined by this wording, and the last two by `last`."""
    final = term(last or between)
    return lambda items: Phrase("series", {"items": list(items), "last": final}, between)


_COMMA, _AND, _NEXT_SENTENCE = marked("{first}, {second}"), marked("{first} and {second}"), marked("{first} {second}")
either = series(_COMMA, "{first} or {second}")  # a plain list is joined by "and"
commas = series(_COMMA)
semicolons = series("{first}; {second}")
in_turn = series("{first}, then {second}")
sentences = series(_NEXT_SENTENCE)

# English words that have a capital only because they open a sentence.
_OPENERS = "A|After|An|As|Auras|Because|Being|Both|By|Control|Each|For|In|It|No|Nothing|Phase|That|The|There|Turn"
_OPENER, _FULL_STOP = re.compile(rf"(?:^|(?<=; ))(?:{_OPENERS}|Under|What|With) "), re.compile(r"\. (?=.)")
_NOTHING = prose("nothing")
_NAMELESS = {HIDDEN: prose("{count} hidden cards"), UNKNOWN: prose("{count} Unknown cards")}


def illegal_action(action: int, reason: Phrase) -> Phrase:
    wording = marked("Action {action} is illegal, so it is not carried out: {reason}.")
    return Phrase("illegal", {"action": action, "reason": reason}, wording)


def with_stand_in(reason: Phrase, stand_in: Phrase, rule: str) -> Phrase:
    """A reason that turns on hidden cards, with the one that the table is given whatever they are, and its rule."""
    return Phrase("stand_in", {"reason": reason, "stand_in": stand_in, "rule": rule}, "{reason}")


def stood_in(value: Any) -> Any:
    return recast(value, lambda part: part.values["stand_in"] if is_kind(part, "stand_in") else part)


def is_kind(value: object, *kinds: str) -> bool:
    return isinstance(value, Phrase) and value.kind in kinds


def sentence(value: object) -> str:
    """In words, with a capital unless it opens with a name."""
    return _worded(value, spoken(), opens=True)


def tr(wording: str, /, **values: object) -> str:
    """`prose`, in words at once: for what is being shown."""
    return _worded(Phrase("", values, wording), spoken())


def _worded(value: Any, language: Language, opens: bool = False) -> str:
    sort = type(value)
    if sort is str or sort is int:
        return str(value)
    if sort is Mention:
        return language.name(value.name) if value.name != HIDDEN else _capital(language.message(HIDDEN), opens)
    if isinstance(value, Phrase):
        values = value.values
        if value.kind == "term":
            return _capital(language.message(value.wording), opens)
        if value.kind == "series":
            return _joined(values["items"], value.wording, values["last"].wording, language, opens)
        if value.kind == "clause":
            return _worded(values["text"], _MidSentence(language), opens).removesuffix(language.full_stop)
        if value.kind == "aside":
            text = _worded(values["text"], language, opens=True).removesuffix(language.full_stop)
            values = {**values, "text": text}
        words = ""
        for fixed, blank, form in pieces(language.message(value.wording)):
            words += _capital(fixed, opens and not words)
            if blank is not None:
                filling = _worded(values[blank], language, opens and not words)
                words += language.inflected(filling, form, values[blank]) if form else filling
        return words
    if isinstance(value, list | tuple):
        return _joined(_counting_nameless(value) or [_NOTHING], _COMMA, _AND, language, opens)
    return _worded(value.phrase(), language, opens) if isinstance(value, LazyPhrase) else str(value)


class _MidSentence(Language):
    """A language in mid-sentence. Only the fixed words of a wording are changed, never a name."""

    def __init__(self, language: Language) -> None:
        self._message, self.code, self.full_stop = language.message, language.code, language.full_stop
        self.name, self.inflected = language.name, language.inflected  # type: ignore[method-assign]

    def message(self, wording: str) -> str:
        return _OPENER.sub(lambda found: found[0].lower(), _FULL_STOP.sub("; ", self._message(wording)))


def _capital(words: str, opens: bool) -> str:
    return words[:1].upper() + words[1:] if opens else words


def _joined(items: Sequence[object], between: str, last: str, language: Language, opens: bool) -> str:
    words = _worded(items[0], language, opens) if items else ""
    for number, item in enumerate(items[1:], 2):
        pair = language.message(last if number == len(items) else between)
        words = pair.format(first=words, second=_worded(item, language, between == _NEXT_SENTENCE))
    return words


def _counting_nameless(items: Sequence[object]) -> Sequence[object]:
    """Cards without a name are counted, run by run, since their order may matter."""
    told: list[object] = []
    for name, same in groupby(items, lambda item: item.name if type(item) is Mention else item):
        run = list(same)
        counts = len(run) > 1 and isinstance(name, str) and name in _NAMELESS
        told += [_NAMELESS[str(name)].filled(count=len(run))] if counts else run
    return told


def reading(value: Any) -> Hashable:
    """Equal for values that read alike."""
    if isinstance(value, Phrase):
        if value._reading is None:
            value._reading = (value.wording, *[(key, reading(item)) for key, item in value.values.items()])
        return value._reading
    if type(value) is Mention:
        return value.name
    if isinstance(value, list | tuple):
        return reading(value[0]) if len(value) == 1 else tuple(map(reading, value))
    return value.key() if isinstance(value, LazyPhrase) else value


def parts(value: object) -> Iterator[object]:
    """The value and all that is inside it. A Deferred is not opened."""
    yield value
    if isinstance(value, Phrase):
        for item in value.values.values():
            yield from parts(item)
    elif isinstance(value, list | tuple):
        for item in value:
            yield from parts(item)


def mentions(value: object) -> Iterator[Mention]:
    return (part for part in parts(value) if type(part) is Mention)


def recast(value: Any, change: Callable[[Any], Any]) -> Any:
    """The value with `change` applied to each of its parts, the innermost first."""
    if isinstance(value, Phrase) and value.values:
        value = Phrase(value.kind, {key: recast(item, change) for key, item in value.values.items()}, value.wording)
    elif isinstance(value, list | tuple):
        return [recast(item, change) for item in value]
    return change(value)


def listing(words: Sequence[str], joiner: str = "and") -> str:
    """For a message about a file, which is worded at once."""
    return _worded(either(words) if joiner == "or" and words else words, spoken())


def aside(text: object, remark: object) -> Phrase:
    """A sentence, with a remark in brackets before its full stop."""
    return Phrase("aside", {"text": text, "remark": remark}, "{text} ({remark}).")


def clause(text: object) -> Phrase:
    """One sentence or several, as a part of another."""
    if isinstance(text, Phrase) and text.kind == "series" and text.wording == _NEXT_SENTENCE:
        return semicolons(map(clause, text.values["items"]))
    return Phrase("clause", {"text": text}, "{text}")


def cited(text: object, rules: Sequence[str]) -> Phrase:
    return aside(text, commas(rules)) if rules else Phrase("aside", {"text": text}, "{text}.")
