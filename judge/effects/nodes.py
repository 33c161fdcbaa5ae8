"""An effect tree: a word with its arguments, checked as it is made."""

from __future__ import annotations

from collections.abc import Callable, Hashable, Iterator
from typing import Any, ClassVar, Self, TypeVar, cast

from judge.effects.vocabulary import REQUIRED, NotationError, Vocabulary, Word

T = TypeVar("T")
_BETWEEN = ("and", "or")


class Node:
    """Immutable. Its arguments are nodes, numbers, text or tuples of those. `name` is what its result is bound to.

    A game ties the class to its vocabulary with a subclass.
    """

    __slots__ = ("_hash", "_ops", "_walks", "args", "name", "op", "run", "type", "word")
    vocabulary: ClassVar[Vocabulary[Word]]
    args: tuple[Any, ...]

    def __init__(self, op: str, /, *args: object, **named: object) -> None:
        word = self.vocabulary[op]
        if named or self.vocabulary.padded:
            args = self._arranged(word, args, named)
        self._fill(word, tuple(self._checked(word, args)) if args or word.parameters else (), "")

    @classmethod
    def trusted(cls, op: str, args: tuple[object, ...] = (), name: str = "") -> Self:
        """A node of arguments that are known to fit."""
        node = object.__new__(cls)
        node._fill(cls.vocabulary[op], args, name)
        return node

    def _fill(self, word: Word, args: tuple[object, ...], name: str) -> None:
        self.word, self.op, self.run, self.type, self.args, self.name = word, word.name, word.run, word.type, args, name
        self._hash = hash((word.name, args, name))  # kept, since states are compared at every fork
        self._walks: dict[Hashable, tuple[Self, ...]] | None = None
        self._ops: frozenset[str] | None = None

    def _arranged(self, word: Word, args: tuple[object, ...], named: dict[str, object]) -> tuple[object, ...]:
        """Each argument in its place, with the default for one that is left out."""
        names = [parameter.name for parameter in word.parameters]
        if len(args) > len(names) or any(name not in names[len(args) :] for name in named):
            raise NotationError(f"`{word.name}` takes {', '.join(names) or 'no arguments'}")
        values = [*args, *map(named.get, names[len(args) :])]
        while values and values[-1] is None and not self.vocabulary.padded:
            values.pop()
        for index, parameter in enumerate(word.parameters[: len(values)]):
            if values[index] is None:
                if parameter.default is REQUIRED:
                    raise NotationError(f"`{word.name}` needs `{parameter.name}`")
                values[index] = parameter.default
        return tuple(values)

    def _checked(self, word: Word, args: tuple[object, ...]) -> Iterator[object]:
        for index, (type_, arg) in enumerate(zip(word.types(len(args)), args, strict=True)):
            if (isinstance(arg, Node) and arg.type == type_) or arg is word.parameter_at(index).default:
                yield arg
            elif (value := self._as(arg, type_)) is not None:
                yield value
            else:
                wanted = self.vocabulary.wanted(type_)
                raise NotationError(f"`{word.name}` takes {wanted} where it was given `{written(arg)}`")

    @classmethod
    def typed(cls, value: object, type_: str) -> Any:
        """The value as that type. One item stands for a list, and a word's name for the word."""
        if (found := cls._as(value, type_)) is None:
            raise NotationError(f"this should be of type {type_}, and `{written(value)}` is not")
        return found

    @classmethod
    def _as(cls, value: object, type_: str) -> object:
        vocabulary = cls.vocabulary
        if type_ in vocabulary.lists:
            return tuple(cls.typed(item, vocabulary.lists[type_]) for item in flat(value))
        if isinstance(value, Node):
            return value if value.type == type_ or (value.type, type_) in vocabulary.serves else None
        if type_ in vocabulary.choices:
            return str(value) if isinstance(value, str) and value in vocabulary.choices[type_] else None
        if type_ in vocabulary.literals and vocabulary.literals[type_](value):
            return str(value) if isinstance(value, str) else value
        if isinstance(value, Name):
            return cls(vocabulary.references[type_], value.name) if type_ in vocabulary.references else None
        if isinstance(value, str):
            is_text = type_ in vocabulary.literals and vocabulary.literals[type_]("")
            return None if is_text else cls._as(cls(str(value)), type_)
        if isinstance(value, tuple) and (op := vocabulary.sequences.get(type_)):
            items = [cls.typed(item, type_) for item in flat(value)]
            steps = [step for item in items for step in (item.args[0] if item.op == op else (item,))]
            return steps[0] if len(steps) == 1 else cls.trusted(op, (tuple(steps),))
        return None

    def __getitem__(self, name: str) -> Any:
        index = self.word.index_of(name)
        return self.args[index] if index < len(self.args) else self.word.parameters[index].default

    def but(self, **changes: object) -> Self:
        args = (changes.get(self.word.parameter_at(at).name, arg) for at, arg in enumerate(self.args))
        return self.trusted(self.op, tuple(args), self.name)

    def called(self, name: str) -> Self:
        """The same, with its result bound to the name."""
        if not self.word.result:
            raise NotationError(f"`{self.op}` yields nothing that `{name}` could stand for")
        if name in self.vocabulary:
            raise NotationError(f"`{name}` is a word of the notation, so it cannot be a name")
        return self.trusted(self.op, self.args, name)

    def parts(self) -> Iterator[Self]:
        """The nodes among its arguments."""
        return (cast("Self", arg) for arg in flat(self.args) if isinstance(arg, Node))

    def walk(self, skipping: tuple[str, ...] = ()) -> Iterator[Self]:
        """This node and all below it, but not what stands under one of the words `skipping`."""
        if self._walks is None:
            self._walks = {}
        if skipping not in self._walks:
            below = (node for part in self.parts() for node in part.walk(skipping))
            self._walks[skipping] = () if self.op in skipping else (self, *below)
        return iter(self._walks[skipping])

    def where(self, trait: Callable[[Self], object]) -> tuple[Self, ...]:
        """The nodes of this tree that have the trait. They are kept, so it must be a function of the node alone."""
        if self._walks is None or trait not in self._walks:
            found = tuple(filter(trait, self.walk()))
            assert self._walks is not None
            self._walks[trait] = found
        return self._walks[trait]

    def uses(self, op: str) -> bool:
        """Whether the word stands anywhere in this tree."""
        if self._ops is None:
            self._ops = frozenset(node.op for node in self.walk())
        return op in self._ops

    def __eq__(self, other: object) -> bool:
        if not isinstance(other, Node) or self._hash != other._hash:
            return False
        return self is other or (self.op == other.op and self.args == other.args and self.name == other.name)

    def __hash__(self) -> int:
        return self._hash

    def __reduce__(self) -> tuple[object, ...]:
        return self.trusted, (self.op, self.args, self.name)

    def __repr__(self) -> str:
        """The node as it is written in a definition."""
        return f"({self.name} := {self._written()})" if self.name else self._written()

    @property
    def is_infix(self) -> bool:
        return not self.op.isidentifier() or self.op in _BETWEEN

    def _written(self) -> str:
        if self.is_infix or self.op == "not":
            operands = [f"({arg})" if isinstance(arg, Node) and arg.is_infix else repr(arg) for arg in self.args]
            return f"not {operands[0]}" if self.op == "not" else f" {self.op} ".join(operands)
        vocabulary, shown, by_name = self.vocabulary, [], False
        for index, arg in enumerate(self.args):
            parameter = self.word.parameter_at(index)
            if arg is None or (vocabulary.padded and arg == parameter.default):
                by_name = True
                continue
            quoted = isinstance(arg, str) and not (parameter.type in vocabulary.choices and arg.isidentifier())
            shown.append((f"{parameter.name}=" if by_name else "") + (repr(arg) if quoted else written(arg)))
        return f"{self.op}({', '.join(shown)})" if shown else self.op


class Name:
    """A bound name as it was written, before its place tells its type."""

    def __init__(self, name: str) -> None:
        self.name = name

    def __str__(self) -> str:
        return self.name


def written(value: object) -> str:
    """The notation for a value, which reads back as that value."""
    return f"[{', '.join(map(written, value))}]" if isinstance(value, tuple) else str(value)


def flat(value: object) -> Iterator[Any]:
    if type(value) is tuple:
        for item in value:
            if type(item) is tuple:
                yield from flat(item)
            elif item is not None:
                yield item
    elif value is not None:
        yield value


def walk(value: object, into: Callable[[Any], bool] = lambda _: True) -> Iterator[Any]:
    """Every node in a value, outermost first. `into` says whether to look inside one."""
    for item in flat(value):
        if isinstance(item, Node):
            yield item
            if into(item):
                yield from walk(item.args, into)


def rewritten(value: T, change: Callable[[Any], Node | None]) -> T:
    """The value with each outermost node for which `change` gives another replaced by it."""
    if isinstance(value, tuple):
        return cast("T", tuple(rewritten(item, change) for item in value))
    if isinstance(value, Node):
        return cast("T", change(value) or value.trusted(value.op, rewritten(value.args, change), value.name))
    return value
