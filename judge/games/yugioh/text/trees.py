"""A phrase's meaning while it is being read: nested tuples, which become Nodes once nothing in them is open.

A lower-case operator is a word of the notation. An upper-case one, such as IT, stands for something that only
the whole effect can settle. Printed names keep a leading quotation mark, so that none is taken for a word.
"""

from __future__ import annotations

from collections.abc import Callable
from functools import lru_cache
from typing import Any

from judge.effects.vocabulary import NotationError
from judge.games.yugioh.effects import words  # noqa: F401  (importing it enters the vocabulary)
from judge.games.yugioh.effects.nodes import CHOICES, WORDS, Node
from judge.games.yugioh.text.names import with_names
from judge.games.yugioh.text.tokens import NAME
from judge.text.combinators import Declined

Tree = Any  # a word, a number, None for an optional phrase that is absent, or (operator, *arguments)

_FIELD_PLACES = {"field", "spell_zone", "field_zone", "pendulum_zone", "extra_monster_zone", "main_monster_zone"}
_PLACES = {*_FIELD_PLACES, "hand", "deck", "extra", "gy", "banishment"}


def op_of(tree: Tree) -> str:
    op = tree[0] if type(tree) is tuple else tree
    return op if type(op) is str else str(op)


def args_of(tree: Tree) -> tuple[Tree, ...]:
    return tree[1:] if isinstance(tree, tuple) else ()


def make(op: str, *args: Tree) -> Tree:
    """Absent arguments are left out and a LIST is spliced in. `and` and `or` are kept flat."""
    flat: list[Tree] = []
    joins = op in ("and", "or")
    for arg in args:
        if type(arg) is tuple and (arg[0] == "LIST" or (joins and arg[0] == op)):
            flat += parts_of(make(op, *arg[1:]), op) if joins and arg[0] == "LIST" else arg[1:]
        elif arg is not None:
            flat.append(arg)
    if joins:
        if len(flat) > 1 and len(distinct := dict.fromkeys(flat)) > 1:
            return op, *distinct
        return flat[0] if flat else None
    return (op, *flat) if flat or op == "LIST" else op


def parts_of(tree: Tree, op: str = "and") -> tuple[Tree, ...]:
    if type(tree) is tuple:
        return tree[1:] if tree[0] == op else (tree,)
    return () if tree is None or tree == op else (tree,)


@lru_cache(maxsize=4096)
def walk(tree: Tree) -> tuple[Tree, ...]:
    """The tree and all below it, but for the arguments that are fixed choices, such as a Summon's method."""
    found, args = [tree], args_of(tree)
    if args and isinstance(tree[0], str) and _takes_choices(tree[0]):
        word = WORDS[tree[0]]
        args = tuple(arg for index, arg in enumerate(args) if word.parameter_at(index).type not in CHOICES)
    for arg in args:
        found += walk(arg)
    return tuple(found)


@lru_cache(maxsize=1024)
def _takes_choices(op: str) -> bool:
    return op in WORDS and any(parameter.type in CHOICES for parameter in WORDS[op].parameters)


def has(tree: Tree, *ops: str) -> bool:
    return not _ops_in(tree).isdisjoint(ops)


@lru_cache(maxsize=1024)
def _ops_in(tree: Tree) -> frozenset[str]:
    return frozenset(map(op_of, walk(tree)))


def rewritten(tree: Tree, change: Callable[[Tree], Tree]) -> Tree:
    """The tree with `change` applied to each part, from the leaves up."""
    return change(make(tree[0], *(rewritten(arg, change) for arg in tree[1:])) if isinstance(tree, tuple) else tree)


@lru_cache(maxsize=1024)
def places_of(test: Tree) -> frozenset[str]:
    """Where the cards that pass a test lie. Empty if the test does not say."""
    op = op_of(test)
    if op in ("and", "or"):
        each = [places_of(arg) for arg in args_of(test)]
        return frozenset().union(*each) if op == "and" or all(each) else frozenset()
    return frozenset({"field" if op in _FIELD_PLACES else op} if op in _PLACES else ())


def refers(test: Tree) -> bool:
    """Whether the test names particular cards."""
    op = op_of(test)
    if op in ("and", "or"):
        return (any if op == "and" else all)(map(refers, args_of(test)))
    return op in ("IT", "THAT", "DONE", "TARGET", "DESTROYER", "REST_OF") or (
        op in WORDS and WORDS[op].refers is not None
    )


def events_of(test: Tree) -> frozenset[str]:
    op = op_of(test)
    if op in ("and", "or"):
        return frozenset().union(*map(events_of, args_of(test)))
    return WORDS[op].events if op in WORDS else frozenset()


def is_about_this(test: Tree) -> bool:
    return all("this" in parts_of(way) for way in parts_of(test, "or")) and test is not None


def node(tree: Tree, wanted: str) -> Node:
    """Raises Declined if anything in the tree is still open, or does not fit."""
    try:
        made = Node.typed(_value(tree, wanted), wanted)
    except NotationError as error:
        raise Declined(str(error)) from None
    if not isinstance(made, Node):
        raise Declined(f"not of type {wanted}")
    return with_names(made) if wanted == "action" else made


def maybe_node(tree: Tree, wanted: str) -> Node | None:
    return None if tree is None else node(tree, wanted)


@lru_cache(maxsize=4096)  # cards have many tests in common
def _value(tree: Tree, wanted: str) -> Any:
    if isinstance(tree, int):
        return tree
    if isinstance(tree, str) and (wanted == "text" or wanted in CHOICES):
        return tree.removeprefix(NAME)
    op, args = op_of(tree), args_of(tree)
    if op not in WORDS:
        raise NotationError(f"{op} is not settled")
    return Node(op, *map(_value, args, WORDS[op].types(len(args))))
