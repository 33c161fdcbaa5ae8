"""Make the README's pictures from real rulings: python docs/pictures/make.py"""

from __future__ import annotations

import io
import re
from pathlib import Path

from rich.console import Console
from rich.terminal_theme import DIMMED_MONOKAI

from judge.adjudicate import rule_scenario
from judge.cli.files import load
from judge.render.drawing import as_svg
from judge.render.graph import dependency_graph
from judge.render.pages.ruling import ruling_page
from judge.render.terminal import PIPED_WIDTH, coloured
from judge.ruling.redaction import without_quotes

SCENARIO = "yugioh/mirror-force-and-typhoon"
# Rich's template fetches a web font and credits its site in a comment. A picture should need no other file.
_FOREIGN = re.compile(r"\s*(?:@font-face \{.*?\}|<!--.*?-->)", re.DOTALL)


def pictures() -> dict[str, str]:
    """The ruling and its graph."""
    ruling = without_quotes(rule_scenario(load(SCENARIO)))
    page = ruling_page(ruling)
    console = Console(file=io.StringIO(), record=True, width=PIPED_WIDTH)
    for line in coloured(page, PIPED_WIDTH):
        console.print(line, soft_wrap=True)
    terminal = console.export_svg(title=f"judge rule {SCENARIO}", theme=DIMMED_MONOKAI, unique_id="ruling")
    graph = dependency_graph(ruling.outcomes[0], ruling.emphasis)
    return {"ruling.svg": _FOREIGN.sub("", terminal), "graph.svg": as_svg(graph, (ruling.title, graph.legend))}


if __name__ == "__main__":
    for name, svg in pictures().items():
        Path(__file__).with_name(name).write_text(svg, "utf-8")
