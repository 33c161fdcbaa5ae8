"""Reads the notation. Python's parser finds an expression's shape; nothing is ever evaluated."""

from __future__ import annotations

import ast
import re
from collections.abc import Callable, Collection, Iterable, Mapping, Sequence
from functools import lru_cache
from typing import Any

from judge.effects.nodes import Name, Node
from judge.effects.vocabulary import BareName, Function, NotationError
from judge.frozen import Frozen

MOST_CHARACTERS = 2000
MOST_DEPTH = 30
OPERATORS: dict[type, str] = {
    **{ast.And: "and", ast.Or: "or", ast.Add: "+", ast.Sub: "-", ast.Mult: "*"},
    **{ast.Lt: "<", ast.LtE: "<=", ast.Eq: "==", ast.NotEq: "!=", ast.GtE: ">=", ast.Gt: ">"},
}
_BINDING = re.compile(r"(\w+)\s*:=")


class Context(Frozen, frozen=True):
    """What an expression is read with: a game's nodes, the names bound around it, and for a grammar's phrase, the
    values of `$1`, `$2` and so on and the helpers that it may call."""

    node: type[Node]
    names: Collection[str] = ()
    values: Sequence[object] = ()
    helpers: Mapping[str, Function] = {}


Template = Callable[[Context], Any]


def read(text: str, type_: str, context: Context) -> Any:
    """Raises NotationError unless the text is one expression of that type."""
    if ":=" in text:
        context = context._replace(names={*context.names, *names_in([text])})
    return context.node.typed(template(text)(context), type_)


def names_in(texts: Iterable[str]) -> set[str]:
    """The names that these expressions bind."""
    return {name for text in texts if ":=" in text for name in _BINDING.findall(text)}


@lru_cache(maxsize=4096)
def template(text: str) -> Template:
    """An expression that is ready to be made into nodes, any number of times."""
    return _compiled(_shape(text), 0)


def calls(text: str) -> set[str]:
    """The words and helpers that an expression calls, for checking a phrase before any text reaches it."""
    return {
        part.func.id
        for part in ast.walk(_shape(text))
        if isinstance(part, ast.Call) and isinstance(part.func, ast.Name)
    }


def _shape(text: str) -> ast.expr:
    if not text.strip():
        raise NotationError("an expression cannot be empty")
    if len(text) > MOST_CHARACTERS:
        raise NotationError(f"an expression may have {MOST_CHARACTERS:,} characters at most")
    blanked = re.sub(r"""("[^"]*"|'[^']*')|\$(\d)""", lambda m: m[1] or f"_{m[2]}", text) if "$" in text else text
    try:
        return ast.parse(f"({blanked}\n)", mode="eval").body
    except (SyntaxError, ValueError, RecursionError, MemoryError):
        raise NotationError("the brackets, commas or quotes of this expression do not match") from None


def _compiled(tree: ast.expr, depth: int) -> Template:
    if depth > MOST_DEPTH:
        raise NotationError(f"an expression may nest {MOST_DEPTH} deep at most")

    def each(*trees: ast.expr) -> list[Template]:
        return [_compiled(part, depth + 1) for part in trees]

    match tree:
        case ast.Constant(value=int() | str() | None as value):
            return lambda _: value
        case ast.Name(id=name) if name[0] == "_" and re.fullmatch(r"_[1-9]", name):
            return lambda context: _blank(context, int(name[1]))
        case ast.Name(id=name):
            bare = BareName(name)
            return lambda context: Name(name) if name in context.names and name not in context.node.vocabulary else bare
        case ast.NamedExpr(target=ast.Name(id=name), value=named):
            (inner,) = each(named)
            return lambda context: _called(context, inner(context), name)
        case ast.List(elts=items) | ast.Tuple(elts=items):
            parts = each(*items)
            return lambda context: tuple(part(context) for part in parts)
        case ast.Call(func=ast.Name(id=op), args=args, keywords=keywords) if all(key.arg for key in keywords):
            return _call(op, each(*args), {str(key.arg): each(key.value)[0] for key in keywords})
        case ast.UnaryOp(op=ast.USub(), operand=operand):
            (inner,) = each(operand)
            return lambda context: _negated(context, inner(context))
        case ast.UnaryOp(op=ast.Not(), operand=operand):
            return _call("not", each(operand), {})
        case ast.BoolOp(op=joiner, values=operands):
            return _call(OPERATORS[type(joiner)], each(*operands), {})
        case ast.BinOp(left=left, op=sign, right=right) if type(sign) in OPERATORS:
            return _call(OPERATORS[type(sign)], each(left, right), {})
        case ast.Compare(left=left, ops=[relation], comparators=[right]) if type(relation) in OPERATORS:
            return _call(OPERATORS[type(relation)], each(left, right), {})
    raise NotationError(f"`{ast.unparse(tree)}` is not part of the notation")


def _blank(context: Context, number: int) -> object:
    if number > len(context.values):
        raise NotationError("a numbered blank has no meaning here")
    return context.values[number - 1]


def _called(context: Context, value: object, name: str) -> Node:
    node = context.node(str(value)) if isinstance(value, BareName) else value
    if not isinstance(node, Node):
        raise NotationError(f"`{name}` can stand only for what a word yields")
    return node.called(name)


def _negated(context: Context, value: object) -> object:
    return -value if isinstance(value, int) else context.node(context.node.vocabulary.product, -1, value)


def _call(op: str, args: list[Template], named: dict[str, Template]) -> Template:
    def call(context: Context) -> object:
        given = [arg(context) for arg in args]
        keywords = {name: arg(context) for name, arg in named.items()}
        if op in context.helpers:
            return context.helpers[op](*given, **keywords)
        return context.node(op, *given, **keywords)

    return call
