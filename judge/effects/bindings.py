"""Checks, as an effect is loaded, that each name in it is bound before it is read."""

from __future__ import annotations

from collections.abc import Mapping

from judge.effects.nodes import Node, flat
from judge.effects.vocabulary import OWN_ARGUMENT, NotationError

Bound = Mapping[str, str]  # each name, with the type of what it stands for, or "" if its own word settles that


class Unbound(NotationError):
    def __init__(self, node: Node, name: str) -> None:
        self.node, self.name = node, name
        super().__init__(f"`{node}` refers to nothing, since no earlier part of this effect binds `{name}`")


def bound_after(value: object, bound: Bound) -> Bound:
    """The names that are bound once the value has been worked out, from left to right. Raises NotationError."""
    for node in flat(value):
        if isinstance(node, Node):
            bound = _after(node, bound)
    return bound


def name_read(node: Node) -> str:
    return str(node.args[0]) if node.word.reads == OWN_ARGUMENT else node.word.reads


def _after(node: Node, bound: Bound) -> Bound:
    word = node.word
    if name := name_read(node):
        if name not in bound:
            raise Unbound(node, name)
        if bound[name] and node.vocabulary.references.get(bound[name]) != node.op:
            raise NotationError(f"`{name}` stands for a value of type {bound[name]}, which does not fit here")
    if word.lends:
        lent = [name for name in word.lends if name not in bound]
        inner = bound_after(node.args, {**bound, **dict.fromkeys(lent, "")})
        bound = {name: type_ for name, type_ in inner.items() if name not in lent}
    elif node.args:
        bound = bound_after(node.args, bound)
    if word.binds or node.name:
        bound = {**bound, **dict.fromkeys(word.binds, ""), **({node.name: word.result} if node.name else {})}
    return bound
