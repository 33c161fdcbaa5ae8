"""What to write in the file to settle an open point. A line is offered only where it gives that very answer."""

from __future__ import annotations

import json
import re
from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Sequence
from typing import Any, NamedTuple

from judge.engine.door import Fork, Option
from judge.engine.game import Game
from judge.ruling.changes import cards_in
from judge.ruling.keys import name_of
from judge.ruling.model import Answer, OpenPoint, Players
from judge.ruling.phrases import Mention, Phrase, Text, either, prose, sentences
from judge.scenario.schema import Action, Scenario
from judge.scenario.shapes import ListOf

_NEEDS_QUOTES = re.compile(r"[,:#\[\]{}]|^[\"'@`!&*%|>]")


class _Line(NamedTuple):
    text: str = ""
    replaces: str = ""  # the key of the action that it stands in for
    leads: bool = False  # it first answers earlier open points, which would otherwise take its word
    copies: tuple[str, ...] = ()  # the cards whose copies the file cannot tell apart


def with_lines(
    points: Iterable[OpenPoint], forks: Iterable[Fork], game: Game, scenario: Scenario, start: Players
) -> tuple[OpenPoint, ...]:
    """`forks` are in the order of play, so that each answer gets the shortest line."""
    found: dict[tuple[str, Text, int], dict[Text, _Line]] = {point.subject: {} for point in points}
    offered: dict[tuple[str, Text, int], set[tuple[str, ...]]] = {point: set() for point in found}
    for fork in forks:
        if (lines := found.get(fork.point.subject)) is None:
            continue
        # A point may come up again, such as for each missile. Then only a new candidate is worth a line.
        known = offered[fork.point.subject]
        for answer, option in zip(fork.point.answers, fork.options, strict=True):
            if answer.label not in lines and option.names not in known:
                line = _line(fork, option, game, scenario)
                if not (line.text and any(line.text == other.text for other in lines.values())):
                    lines[answer.label] = line
        known.update(option.names for option in fork.options if option.names)
    listed = Counter(map(name_of, cards_in(start)))
    return tuple(
        OpenPoint(
            kind,
            question,
            action,
            tuple(Answer(label, line.text) for label, line in lines.items()),
            sentences([*_about_copies(lines.values(), listed), *_where(kind, action, lines.values())]),
        )
        for (kind, question, action), lines in found.items()
    )


def _where(kind: str, action: int, lines: Iterable[_Line]) -> Iterator[Phrase]:
    line = next((line for line in lines if line.text), None)
    if line is None:
        return
    if kind == "fact":
        yield prose("To settle it, add to the file:")
    elif not action:
        yield prose("To settle it, add as an action, where it happens:")
    else:
        how = (
            prose("write in action {action}, in place of its `{key}`")
            if line.replaces
            else prose("add to action {action}")
        )
        leading = prose("To settle it, {how} (the list starts with an answer to the points before it):")
        yield (leading if line.leads else prose("To settle it, {how}:")).filled(
            how=how.filled(action=action, key=line.replaces)
        )


def _about_copies(lines: Iterable[_Line], listed: Counter[str]) -> Iterator[Phrase]:
    names = list(dict.fromkeys(name for line in lines for name in line.copies))
    if written := [Mention(name) for name in names if listed[name] > 1]:
        yield prose("To name one copy of {cards}, give each an `id`, and use that.", cards=either(written))
    if made := [Mention(name) for name in names if listed[name] <= 1]:
        yield prose("A file cannot tell apart the copies of {cards} that are made during play.", cards=either(made))


def _line(fork: Fork, option: Option[Any], game: Game, scenario: Scenario) -> _Line:
    if not option.names:
        return _Line()
    if fork.point.kind == "fact":
        return _Line(option.names[0])
    action = scenario.actions[fork.point.action - 1] if fork.point.action else None
    key = fork.key or (action.verb if action and action.fields.get(action.verb) in option.names else "")
    if copies := _confused(option, fork.options):
        return _Line(copies=copies if key else _object(action, game))
    if not key:
        return _Line(option.names[0])
    if action is None:
        return _Line(f"{key}: {_words(option)[0]}" if key in game.layout.actions.verbs else "")
    shape = game.layout.actions.records[action.verb].keys.get(key)
    earlier = [each for each in fork.earlier if (each.point.action, each.key) == (action.number, key)]
    if any(each.scatter for each in earlier):
        return _Line()  # the path does not say where its earlier hits fell
    if not isinstance(shape, ListOf):  # one word must serve every such point of the action
        words = {word for each in earlier for word in _words(each.options[each.taken])}.union(_words(option))
        fits = shape is not None and len(words) == 1
        return _Line(f"{key}: {words.pop()}", key if key in action.fields else "") if fits else _Line()
    if not _words(option):
        return _Line()  # an empty list reads as no answer
    if fork.point.kind != "chance" and not any(_would_take(each, option) for each in earlier):
        earlier = []
    listed = _with_answers(action, key, [*earlier, fork._replace(options=(option,), taken=0)], game.catalogue().title)
    text = listed[0] if len(listed) == 1 and not option.names[0].startswith("[") else f"[{', '.join(listed)}]"
    return _Line(f"{key}: {text}", key if key in action.fields else "", bool(earlier))


def _object(action: Action | None, game: Game) -> tuple[str, ...]:
    word = action and action.fields.get(action.verb)
    return (game.catalogue().title(word),) if isinstance(word, str) else ()


def _with_answers(action: Action, key: str, forks: Sequence[Fork], title: Callable[[str], str]) -> list[str]:
    """The file's own list with these answers. A word of it that left an answer open gives way to that answer."""
    own = action.fields.get(key, ())
    words = [_quoted(title(str(word))) for word in own]
    free = set(range(len(own)))
    for fork in forks:
        free -= {index for number, under, index in fork.used if (number, under) == (action.number, key)}
        for part in _parts(fork.options[fork.taken]):
            index = min((index for index in free if own[index] in part.names), default=None)
            if index is None:
                words += _words(part)
            else:
                free.remove(index)
                words[index] = _words(part)[0]
    return words


def _parts(option: Option[Any]) -> Sequence[Option[Any]]:
    return (option,) if option.parts is None else option.parts


def _words(option: Option[Any]) -> list[str]:
    """A name in brackets is a run of words, such as the sides of several coins."""
    names = (part.names[0] for part in _parts(option) if part.names)
    return [name[1:-1] if name.startswith("[") else _quoted(name) for name in names]


def _quoted(word: str) -> str:
    return json.dumps(word, ensure_ascii=False) if _NEEDS_QUOTES.search(word) else word


def _would_take(earlier: Fork, option: Option[Any]) -> bool:
    names = {name for other in earlier.options for part in _parts(other) for name in part.names}
    return any(part.names[0] in names for part in _parts(option) if part.names)


def _confused(option: Option[Any], options: Sequence[Option[Any]]) -> tuple[str, ...]:
    """The cards for which this answer's words would mean another answer as well, or instead."""
    if option.shadowed:
        return (option.names[-1],)
    ours = _parts(option)
    for other in options:
        if other is not option and not other.shadowed and _could_mean(ours, _parts(other)):
            return tuple(part.names[-1] for part in ours if not any(part.value is p.value for p in _parts(other))) or (
                ours[0].names[-1],
            )
    return ()


def _could_mean(ours: Sequence[Option[Any]], theirs: Sequence[Option[Any]]) -> bool:
    if len(ours) != len(theirs) or not ours:
        return False
    left = list(theirs)
    for part in sorted(ours, key=lambda part: part.names[:1] == part.names[-1:]):  # ids first: they fit one card only
        index = next((i for i, other in enumerate(left) if part.names and part.names[0] in other.names), None)
        if index is None:
            return False
        del left[index]
    return True
