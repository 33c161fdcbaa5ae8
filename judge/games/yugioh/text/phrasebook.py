"""The Yu-Gi-Oh! phrase files of `english/`, and the trees that their meanings make."""

from __future__ import annotations

import ast
from collections.abc import Iterator
from functools import cache, lru_cache, partial
from pathlib import Path

from judge.effects.notation import OPERATORS
from judge.games.yugioh.cards.printed import ATTRIBUTES, TYPES
from judge.games.yugioh.effects.nodes import CHOICES, WORDS
from judge.games.yugioh.text.macros import MACROS
from judge.games.yugioh.text.marks import MARKS
from judge.games.yugioh.text.tokens import COUNTER, NAME, NUMBER, Tokens
from judge.games.yugioh.text.trees import Tree, make
from judge.scenario.spelling import did_you_mean
from judge.text.combinators import SILENT, Input, Parse, Parser, Readings, parse, seq, token
from judge.text.phrases import Builder, Dialect, Phrasebook, PhraseError

FOLDER = Path(__file__).with_name("english")


@cache
def phrasebook() -> Phrasebook:
    return Phrasebook(sorted(FOLDER.rglob("*.txt")), DIALECT, dict(_printed_kinds()))


def rule(name: str) -> Parser:
    return phrasebook().rule(name)


@lru_cache(maxsize=4096)
def readings(name: str, words: Tokens, thorough: bool = False) -> Parse:
    return parse(rule(name), words, thorough=thorough)


def _printed_kinds() -> Iterator[tuple[str, list[str]]]:
    for kind, values in (("type", TYPES), ("attribute", ATTRIBUTES)):
        yield f"{kind}_name", [f"{value.lower()} => {value!r}" for value in values]
        yield kind, [f"{value.lower()} => {value.lower().replace(' ', '_').replace('-', '_')}" for value in values]


class _Skip(Parser):
    """Passes over words of any kind, within one part of a sentence. With none to pass, it is the end of the words."""

    def __init__(self, least: int, most: int) -> None:
        self.least, self.most = least, most

    def read(self, text: Input, at: int) -> Readings:
        words, end = text.tokens, at
        if not self.most:
            return [(SILENT, at)] if at == len(words) else []
        found: Readings = [] if self.least else [(SILENT, at)]
        while end < len(words) and len(found) < self.most and words[end] not in (":", ";", "."):
            end += 2 if words[end] in (NUMBER, NAME, COUNTER) else 1
            found.append((SILENT, end))
        return found


@cache
def _known() -> frozenset[str]:
    return MARKS.union(WORDS, MACROS, *CHOICES.values())


def _meaning(text: str) -> Builder:
    try:
        template = ast.parse(text.replace("$", "_"), mode="eval").body
    except SyntaxError:
        raise PhraseError("the brackets, commas or quotes of the meaning do not match") from None
    for part in ast.walk(template):
        if isinstance(part, ast.Name) and part.id not in _known() and not part.id[1:].isdigit():
            hint = did_you_mean(part.id, _known(), "A new mark is entered in marks.py.")
            raise PhraseError(f"`{part.id}` is no word, macro or mark. {hint}")
    return _builder(template)


def _builder(template: ast.expr) -> Builder:
    """The template is taken apart once, since a phrase is read many times."""
    match template:
        case ast.Name(id=name) if name[0] == "_":
            index = int(name[1:]) - 1
            return lambda values, _: values[index]
        case ast.Name(id=name):
            word = SILENT if name == "SILENT" else name
            return lambda values, _: word
        case ast.Constant(value=value):
            return lambda values, _: value
        case ast.Call(func=ast.Name(id=name) as function, args=args) if name[0] == "_":
            parts = list(map(_builder, (function, *args)))
            return lambda values, _: _applied(*[part(values, _) for part in parts])
        case ast.Call(func=ast.Name(id=op), args=args):
            pass
        case ast.List(elts=args):
            op = "LIST"
        case ast.BoolOp(op=sign, values=args):
            op = OPERATORS[type(sign)]
        case ast.UnaryOp(op=unary, operand=operand):
            op, args = "not" if isinstance(unary, ast.Not) else "MINUS", [operand]
        case ast.BinOp(left=left, op=operator, right=right):
            op, args = OPERATORS[type(operator)], [left, right]
        case ast.Compare(left=left, ops=[relation], comparators=[right]):
            op, args = OPERATORS[type(relation)], [left, right]
        case _:
            raise PhraseError(f"a phrase cannot mean {ast.unparse(template)}")
    parts, apply = list(map(_builder, args)), MACROS.get(op) or partial(make, op)
    match parts:  # the usual numbers of arguments, without a list
        case [only]:
            return lambda values, _: apply(only(values, _))
        case [first, second]:
            return lambda values, _: apply(first(values, _), second(values, _))
    return lambda values, _: apply(*[part(values, _) for part in parts])


def _applied(op: str, *args: Tree) -> Tree:
    return MACROS[op](*args) if op in MACROS else make(op, *args)


DIALECT = Dialect(
    _meaning,
    {
        "n": seq(NUMBER, token(int)),
        "name": seq(NAME, token(str)),
        "counter": seq(COUNTER, token(str)),
        # For cues only: a sentence that is read has no word passed over.
        "_word": _Skip(1, 1),
        "_gap": _Skip(0, 60),
        "_end": _Skip(0, 0),
    },
    listed=lambda values: make("LIST", *values),
    spelt=lambda word: f"{NUMBER} {word}" if word.isdigit() else word,
)
