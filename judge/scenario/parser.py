"""From text to nodes, within the limits."""

from __future__ import annotations

import re
from collections.abc import Callable
from typing import Any, TypeVar

import yaml
from yaml import AliasEvent, MappingEndEvent, ScalarEvent, SequenceEndEvent

from judge.frozen import Frozen
from judge.locale import gettext, marked
from judge.records import record
from judge.scenario.lenient.wrappers import unwrapped
from judge.scenario.limits import MOST_ALIASES, MOST_DEPTH, MOST_TEXT, MOST_VALUES, PastLimit, past_limit
from judge.scenario.mistakes import Mistake, Place, ScenarioError, refusal
from judge.scenario.nodes import Items, Node, Pairs, Scalar, outline, plain

_LOADER = getattr(yaml, "CBaseLoader", yaml.BaseLoader)
_LONG = 64
_SCALARS = frozenset({Scalar})
# What YAML would read without complaint, but not as it was meant. Most files have none of it, and skip the mender.
# Each pattern comes with characters of which it needs one, since looking for those is far quicker.
_SUSPECT = (
    ("#", re.compile(r" #\d")),  # Jinzo #7
    (":", re.compile(r":(?<!\b[A-Z]:)[^\s/=]")),  # lp:7500, but not I:P, a web address or :=
    ("&*!?", re.compile(r"[:,\[{\n-] *[&*!?]")),  # a name or a bullet that looks like an anchor, an alias or a tag
    ("\n", re.compile(r"\n *+(?:-[^\s-]|\+|[A-Z]:\S)")),  # a dash or a player without a space after it
)
_WIDE_MARKS = "：，、［］｛｝“”„‘•・●◦－–—\u3000"

# What to say for each of the parser's complaints, by some of its words.
_ADVICE = (
    (
        "mapping values are not allowed",
        marked("this line is indented further than the one above, or that one lacks a colon."),
        marked("Line it up with the keys that it belongs with."),
    ),
    (
        "could not find expected ':'",
        marked("this line is neither `key: value` nor an item of a list."),
        marked("Add a colon after its key, or `- ` before it, or `#` to make it a comment."),
    ),
    (
        "expected key",
        marked("this does not line up with the keys above it, or something follows a closed bracket or quote."),
        marked("Indent keys that belong together alike, and the items of a list under their key."),
    ),
    (
        "expected '-'",
        marked("this does not line up with the items of the list above it."),
        marked("Start each item with `- `, and indent an item's further keys under its first."),
    ),
    (
        "sequence entries are not allowed",
        marked("a list cannot start here."),
        marked("Put the first `- ` on a line of its own."),
    ),
    (
        "expected ','",
        marked("a comma or a closing bracket is missing before this."),
        marked("Put commas between the entries."),
    ),
    ("node content", marked("a value is missing here."), marked("Take out the extra comma or bracket.")),
    ("escape", marked("a backslash in double quotes starts an escape."), marked("Use single quotes.")),
    (
        "document start",
        marked("this does not line up with the first line of the file."),
        marked("Indent the top-level keys alike."),
    ),
)


T = TypeVar("T")


class Document(Frozen, frozen=True):
    """`mistakes` are faults of syntax that the rest of the file could be read past."""

    root: Node
    mistakes: tuple[Mistake, ...] = ()


def parse(text: str, file: str) -> Node:
    """The nodes of a file that is not read by a layout of its own."""

    def root(parsed: Document) -> Node:
        if parsed.mistakes:
            raise ScenarioError(parsed.mistakes)
        return parsed.root

    return interpret(text, file, root)


def interpret(text: str, file: str, read: Callable[[Document], T]) -> T:
    """What `read` makes of the text. Mixed tabs and spaces are accepted if they make sense in just one way."""
    spaced = unwrapped(text, file)
    if len(spaced) == 1:
        return read(_parsed(spaced[0], file))
    tried, readings, errors = set(), [], []
    for each in spaced:
        try:
            parsed = _parsed(each, file)
            if (shape := outline(parsed.root)) not in tried:
                tried.add(shape)
                readings.append(read(parsed))
        except PastLimit:
            raise
        except ScenarioError as error:
            errors.append(error.mistakes)
    if len(readings) == 1:
        return readings[0]
    tabbed = next((number for number, line in enumerate(text.split("\n"), 1) if re.match(" *[\t\u3000]", line)), 0)
    cause = (
        gettext("the indentation mixes tabs and spaces, and can be read in two ways.")
        if readings
        else gettext("the indentation mixes tabs and spaces.")
    )
    mixed = Mistake(Place(file, tabbed, 1), cause, gettext("Indent with spaces only."))
    raise ScenarioError([mixed, *(() if readings else min(errors, key=len))])


def _is_suspect(text: str) -> bool:
    text = "\n" + text.lstrip("\n")  # a part of a file has blank lines for the rest
    if re.match(r"\n[^#\w]", text) or (not text.isascii() and any(map(text.__contains__, _WIDE_MARKS))):
        return True
    return any(any(map(text.__contains__, needed)) and pattern.search(text) for needed, pattern in _SUSPECT)


def _parsed(text: str, file: str) -> Document:
    if not _is_suspect(text) and (root := _if_valid(text, file)):
        return Document(root)
    from judge.scenario.lenient.yaml_repair import Mender, unmasked

    mender = Mender(text, file)
    mended = mender.mended()
    if mender.mistakes and (root := _if_valid(text, file)):
        return Document(root)
    try:
        return Document(_Builder(mended, file, unmasked).root(), tuple(mender.mistakes))
    except yaml.YAMLError as error:
        if root := _if_valid(text, file):  # some rare YAML that the mender does not know
            return Document(root)
        raise ScenarioError([*mender.mistakes, _syntax_mistake(error, mended, file)]) from None


def _if_valid(text: str, file: str) -> Node | None:
    try:
        return _Builder(text, file).root()
    except yaml.YAMLError:
        return None


def _syntax_mistake(error: yaml.YAMLError, text: str, file: str) -> Mistake:
    if isinstance(error, yaml.reader.ReaderError):
        odd = yaml.reader.Reader.NON_PRINTABLE.search(text)
        place = Place(file, text.count("\n", 0, odd.start() if odd else 0) + 1, 1)
        return Mistake(place, gettext("this line holds a control character."), gettext("Type the line again."))
    problem = str(getattr(error, "problem", error))
    mark = getattr(error, "context_mark" if "expected ':'" in problem else "problem_mark", None)
    place = Place(file, mark.line + 1, mark.column + 1) if mark else Place(file)
    for words, cause, fix in _ADVICE:
        if words in problem:
            return Mistake(place, gettext(cause), gettext(fix))
    return Mistake(
        place,
        gettext("this is not valid YAML: {problem}.", problem=problem),
        gettext("Check the indentation, quotes and brackets."),
    )


class _Builder:
    """Builds nodes from the parser's events, which unlike its own composer lets the limits stop it early."""

    def __init__(self, text: str, file: str, unmask: Callable[[str], str] | None = None) -> None:
        self._next = _LOADER(text).get_event
        self._file, self._unmask = file, unmask
        self._anchors: dict[str, tuple[Node, int, int]] = {}
        self._values = self._aliases = 0
        self._has_plain_keys = not unmask and "<<" not in text

    def root(self) -> Node:
        documents: list[Node] = []
        while (kind := type(self._next())) is not yaml.StreamEndEvent:
            if kind is yaml.DocumentStartEvent:
                node = self._document()
                if not (type(node) is Scalar and node.empty):
                    documents.append(node)
            if len(documents) > 1:
                cause = gettext("a second scenario starts here, after `---`.")
                raise refusal(documents[1].place, cause, gettext("Give each its own file, or take the `---` out."))
        return documents[0] if documents else Scalar(Place(self._file, 1, 1), "")

    def _document(self) -> Node:
        """One loop, since a call for each of a file's values would double the time that this takes."""
        next_event, file, as_written, values = self._next, self._file, not self._unmask, self._values
        opened: list[tuple[Any, Place, list[Node], int]] = []  # each with what came before it, and the count then
        nodes: list[Node] = []
        while opened or not nodes:
            while (kind := type(event := next_event())) is ScalarEvent and as_written and opened:
                mark, text = event.start_mark, event.value
                if event.anchor or len(text) >= _LONG or values >= MOST_VALUES:
                    break
                nodes.append(Scalar(record(Place, (file, mark.line + 1, mark.column + 1)), text, bool(event.style)))
                values += 1
            before = values
            if kind is MappingEndEvent or kind is SequenceEndEvent:
                inner, (event, place, nodes, before) = nodes, opened.pop()
                if kind is SequenceEndEvent:
                    nodes.append(Items(place, tuple(inner), bool(event.flow_style)))
                else:
                    nodes.append(Pairs(place, self._pairs(inner), bool(event.flow_style)))
            else:
                mark, values = event.start_mark, values + 1
                place = record(Place, (file, mark.line + 1, mark.column + 1))
                if kind is ScalarEvent:
                    nodes.append(self._scalar(event, place))
                    values += len(event.value) // _LONG  # or an alias of a long text would multiply it for nothing
                elif kind is AliasEvent:
                    node, count = self._alias(event.anchor, place, len(opened))
                    nodes.append(node)
                    values += count
                elif len(opened) >= MOST_DEPTH:
                    raise past_limit(place, MOST_DEPTH, gettext("levels of nesting"))
                else:
                    opened.append((event, place, nodes, before))
                    nodes = []
                    continue
            if event.anchor and kind is not AliasEvent:
                self._anchors[event.anchor] = nodes[-1], values - before, _height(nodes[-1])
            if values > MOST_VALUES:
                raise past_limit(nodes[-1].place, MOST_VALUES, gettext("values in a file, aliases counted in full"))
        self._values = values
        return nodes[0]

    def _pairs(self, nodes: list[Any]) -> tuple[tuple[Scalar, Node], ...]:
        keys = nodes[::2]
        if self._has_plain_keys and _SCALARS.issuperset(map(type, keys)):
            return tuple(zip(keys, nodes[1::2]))  # noqa: B905 (`strict` costs more than all the rest)
        return _paired(nodes)

    def _scalar(self, event: Any, place: Place) -> Scalar:
        text = self._unmask(event.value) if self._unmask else event.value
        if len(text) > MOST_TEXT:
            raise past_limit(place, MOST_TEXT, gettext("characters in one value"))
        return plain(place, text) if self._unmask and not event.style else Scalar(place, text, bool(event.style))

    def _alias(self, name: str, place: Place, depth: int) -> tuple[Node, int]:
        """The node, and how many values it holds."""
        self._aliases += 1
        if self._aliases > MOST_ALIASES:
            raise past_limit(place, MOST_ALIASES, gettext("aliases in a file"))
        if name not in self._anchors:
            fix = gettext("Mark an earlier, finished value with `&{name}`, or put this one in quotes.", name=name)
            raise refusal(place, gettext("`*{name}` stands for nothing.", name=name), fix)
        node, values, height = self._anchors[name]
        if depth + height > MOST_DEPTH:
            raise past_limit(place, MOST_DEPTH, gettext("levels of nesting"))
        return node, values


def _height(node: Node) -> int:
    if isinstance(node, Scalar):
        return 0
    return 1 + max(map(_height, node.items if isinstance(node, Items) else (v for _, v in node.pairs)), default=0)


def _paired(nodes: list[Node]) -> tuple[tuple[Scalar, Node], ...]:
    pairs: list[tuple[Scalar, Node]] = []
    merged: list[Node] = []
    rest = iter(nodes)
    for key in rest:
        value = next(rest)
        if not isinstance(key, Scalar):
            raise refusal(
                key.place,
                gettext("a key must be a plain word."),
                gettext("Write `key: value`, in one pair of brackets."),
            )
        if key.text == "<<":
            merged += value.items if isinstance(value, Items) else (value,)
        else:
            pairs.append((Scalar(key.place, key.whole) if key.tail else key, value))
    for other in merged:
        if not isinstance(other, Pairs):
            raise refusal(other.place, gettext("`<<` can only take in a mapping."), gettext("Write `<<: *name`."))
        given = {key.text for key, _ in pairs}
        pairs += (pair for pair in other.pairs if pair[0].text not in given)
    return tuple(pairs)
