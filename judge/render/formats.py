"""A ruling in each of its formats. Each imports its own modules, since start-up time counts."""

from __future__ import annotations

import json
from collections.abc import Mapping
from typing import TYPE_CHECKING, Any

from judge.frozen import Frozen

if TYPE_CHECKING:
    from judge.render.blocks import Page
    from judge.ruling.model import Ruling

FORMATS = ("text", "json", "markdown", "html")


class Look(Frozen, frozen=True):
    form: str
    verbose: bool = False
    board: bool = False
    outcome: int | None = None
    terminal: bool = False


def as_json(value: object) -> str:
    return json.dumps(value, ensure_ascii=False) + "\n"


def typeset(page: Page, form: str | None, terminal: bool = True) -> str:
    if form == "markdown":
        from judge.render.markdown import as_markdown

        return as_markdown(page)
    from judge.render.terminal import as_text

    return as_text(page, terminal)


def rendered(ruling: Ruling, look: Look, file: str = "", more: Mapping[str, object] | None = None) -> str:
    """`file` is given where there are several. `more` holds further fields for the JSON."""
    if look.form == "json":
        data: dict[str, Any] = {**ruling.to_json(), **(more or {})}
        if look.outcome:
            data["outcomes"] = [data["outcomes"][look.outcome - 1]]
        return as_json({"file": file, **data} if file else data)
    if look.form == "html":
        from judge.render.html import as_html

        return as_html(ruling, look.verbose, look.outcome)
    from judge.render.blocks import Paragraph
    from judge.render.pages.ruling import ruling_page

    page = ruling_page(ruling, look.verbose, look.board, look.outcome)
    if file and ruling.title and not ruling.public:
        page.insert(1, Paragraph(file, quiet=True))
    return typeset(page, look.form, look.terminal)
