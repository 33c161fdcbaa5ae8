"""A page as text, in colour where it goes to a terminal."""

from __future__ import annotations

import os
import re
import sys
from collections.abc import Iterable, Iterator, Sequence
from itertools import groupby, zip_longest
from typing import TYPE_CHECKING

from rich.cells import cell_len

from judge.locale.width import pad, wrap_words
from judge.render.blocks import (
    Block,
    Heading,
    Items,
    Line,
    Page,
    Paragraph,
    Steps,
    Table,
    Title,
    Verbatim,
    Verdict,
    one_line,
)
from judge.scenario.mistakes import printable

if TYPE_CHECKING:
    from rich.text import Text

Spans = list[tuple[str, str]]  # a line, as pieces of text, each with its style

PIPED_WIDTH = 80
LEAST_WIDTH, MOST_WIDTH = 40, 110
_TONES = {"legal": "bold green", "illegal": "bold red", "undetermined": "bold yellow", "": "bold"}
_RULE, _MISSED, _QUIET = "cyan", "yellow", "dim"
_FORCING = ("FORCE_COLOR", "TTY_COMPATIBLE")  # by which a pipe is taken for a terminal
_MOST_TERM = 16
_GAP = "  "


def as_text(page: Page, terminal: bool = False) -> str:
    """With `terminal`, the width and colours are those of standard output."""
    if terminal and (sys.stdout.isatty() or any(map(os.environ.get, _FORCING))):
        from rich.console import Console  # slow to import, and piped text does without it

        if (console := Console()).is_terminal:
            with console.capture() as capture:
                width = max(LEAST_WIDTH, min(console.width, MOST_WIDTH))
                console.print(*coloured(page, width), sep="\n", soft_wrap=True)
            return capture.get()
    return "".join(f"{_plain(line).rstrip()}\n" for line in _lines(page, PIPED_WIDTH))


def coloured(page: Page, width: int) -> Iterator[Text]:
    from rich.text import Text

    for spans in _lines(page, width):
        line = Text.assemble(*spans)
        line.rstrip()
        yield line


def _lines(page: Page, width: int) -> Iterator[Spans]:
    for before, block in zip([None, *page], page, strict=False):
        if before is not None and (isinstance(block, Heading) or not isinstance(before, Heading)):
            yield []
        yield from _block(block, width)


def _plain(line: Spans) -> str:
    return "".join([text for text, _ in line])


def _styled(texts: Iterable[str], style: str = "", indent: str = "") -> list[Spans]:
    return [[(indent + text, style)] for text in texts]


def _block(block: Block, width: int) -> Iterator[Spans]:
    match block:
        case Title():
            yield from _title(block, width)
        case Verdict(word, text, tone):
            first, *rest = wrap(f"{word} {text}", width)
            yield [(first[: len(word)], _TONES[tone]), (first[len(word) :], "bold")]
            yield from _styled(rest, "bold")
        case Heading(text):
            yield from _styled(wrap(text, width), "bold underline")
        case Paragraph(text, quiet):
            yield from _styled(wrap(text, width), _QUIET if quiet else "")
        case Items():
            yield from _items(block, width)
        case Steps(steps):
            yield from _steps(steps, width)
        case Table():
            yield from _table(block, width)
        case Verbatim(drawn):
            yield from _styled(map(printable, drawn))


def wrap(text: str, width: int) -> list[str]:
    return wrap_words(one_line(text), width)


def _title(title: Title, width: int) -> Iterator[Spans]:
    text, aside = one_line(title.text), one_line(title.aside)
    if cell_len(text) + cell_len(aside) + 3 <= width:
        yield [(text, "bold"), (" " * (width - cell_len(text) - cell_len(aside)), ""), (aside, _QUIET)]
        return
    yield from _styled(wrap(text, width), "bold")
    yield from _styled(filter(None, wrap(aside, width)), _QUIET)


def _items(block: Items, width: int) -> Iterator[Spans]:
    columns = {item.depth: 0 for item in block.items}
    for item in block.items:
        if (length := cell_len(one_line(item.term))) <= _MOST_TERM:
            columns[item.depth] = max(columns[item.depth], length)
    for item in block.items:
        indent, term, column = "  " * (item.depth + 1), one_line(item.term), columns[item.depth]
        if cell_len(term) > _MOST_TERM or (term and not (item.text or item.code or item.rules)):
            yield from _styled(wrap(term, width - len(indent)), "bold", indent)
            lead = " " * (column + 2)
        else:
            lead = pad(term, column + 2) if term else " " * columns.get(0, 0) if item.bare else "- "
        room = width - len(indent) - cell_len(lead)
        text = f"{item.text} ({', '.join(item.rules)})" if item.rules else item.text
        texts = [*filter(None, wrap(text, room)), *(line for more in item.more for line in wrap(more, room))]
        body = [_with_rules(line, item.rules) for line in texts]
        if code := one_line(item.code):
            if body and cell_len(texts[-1]) + cell_len(code) + 2 <= room:
                body[-1].append((f"  {code}", "green"))
            else:
                body += _styled(wrap(code, room), "green")
        body += _styled(filter(None, wrap(item.aside, room)), _QUIET)
        for line in body:
            yield [(indent, ""), (lead, _RULE if block.anchors else "bold" if term else ""), *line]
            lead = " " * cell_len(lead)


def _with_rules(text: str, rules: Sequence[str]) -> Spans:
    pieces = re.split(f"({'|'.join(map(re.escape, rules))})", text) if rules else [text]
    return [(piece, _RULE if at % 2 else "") for at, piece in enumerate(pieces)]


def _steps(steps: Sequence[Line], width: int) -> Iterator[Spans]:
    digits = max(2, *(len(step.number or "") for step in steps))
    margin = max((len(id_) for step in steps for id_ in step.rules), default=0) + 2
    for is_heading, group in groupby(steps, lambda step: step.number is None):
        run = list(group)
        labels = {step.depth: 0 for step in run}
        for step in run:
            labels[step.depth] = max(labels[step.depth], cell_len(step.label) + 2 if step.label else 0)
        for step in run:
            indent = " " * (digits + 2 + 2 * min(step.depth, 6))
            if is_heading:
                yield from _styled(wrap(step.text, width - len(indent)), "bold", indent)
            else:
                label = pad(one_line(step.label), max(size for depth, size in labels.items() if depth <= step.depth))
                number = f"{step.number:>{digits}}".ljust(len(indent))
                yield from _step(step, [(number, _QUIET), (label, "magenta")], width, margin)


def _step(step: Line, lead: Spans, width: int, margin: int) -> Iterator[Spans]:
    """The rules stand in the right margin, one to a line, and share the last line if they are more than the lines."""
    indent = cell_len(_plain(lead))
    room = width - indent - margin
    body = [(line, _MISSED if step.missed else "") for line in wrap(step.text, room)]
    body += [(line, "dim italic") for line in wrap(f"“{step.quote}”", room)] if step.quote else []
    rules, rest = list(step.rules[: len(body) - 1]), step.rules[len(body) - 1 :]
    if indent + cell_len(body[-1][0]) + 2 + len(", ".join(rest)) <= width:
        rules.append(", ".join(rest))
    else:
        rules += [*rest[:1], *wrap(", ".join(rest[1:]), width - indent)]
    for line, ids in zip_longest(body, rules):
        left, ids = [*lead, line or ("", "")], ids or ""
        if _plain(left).strip() or ids:
            yield [*left, (" " * (width - cell_len(_plain(left)) - len(ids)), ""), (ids, _RULE)]
        lead = [(" " * indent, "")]


def _table(table: Table, width: int) -> Iterator[Spans]:
    """Where a table of steps is too wide, each row's rules and the cell before them go on a line of their own."""
    rows = [[one_line(cell) for cell in row] for row in (table.columns, *table.rows)]
    widths = [max(map(cell_len, cells)) for cells in zip(*rows, strict=True)]
    below: list[Line] = []
    if table.cites and sum(widths) + len(_GAP) * (len(widths) - 1) > width:
        below = [Line(None, row.pop(-2), tuple(row.pop().split(", "))) for row in rows]
    widths = _column_widths(rows, width)
    for number, row in enumerate(rows):
        for cells in zip_longest(*map(wrap, row, widths), fillvalue=""):
            yield [(_GAP.join(map(pad, cells, widths)), "" if number else "bold")]
        if not number:
            yield [("─" * (width if below else sum(widths) + len(_GAP) * (len(widths) - 1)), _QUIET)]
        elif below:
            margin = max(map(len, below[number].rules)) + 2
            yield from _step(below[number], [(" " * (widths[0] + len(_GAP)), "")], width, margin)


def _column_widths(rows: list[list[str]], width: int) -> list[int]:
    """Narrow the column that has most to spare. Only a very long word is broken: a number would be misread."""
    columns = list(zip(*rows, strict=True))
    widths = [max(1, *map(cell_len, cells)) for cells in columns]
    words = [max((cell_len(word) for cell in cells for word in cell.split()), default=1) for cells in columns]
    while sum(widths) + len(_GAP) * (len(widths) - 1) > width:
        spare = [have - need for have, need in zip(widths, words, strict=True)]
        if max(spare) <= 0 and max(widths) <= _MOST_TERM:
            break
        widths[spare.index(max(spare)) if max(spare) > 0 else widths.index(max(widths))] -= 1
    return widths
