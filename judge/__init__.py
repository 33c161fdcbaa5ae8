"""A rulings adjudicator for card games. The names in `__all__` are the whole public surface."""

from __future__ import annotations

from collections.abc import Mapping
from os import PathLike
from typing import TYPE_CHECKING

from judge.scenario.mistakes import ScenarioError

if TYPE_CHECKING:
    from judge.engine.session import Session
    from judge.ruling.model import Ruling

__all__ = ["Ruling", "ScenarioError", "format_ruling", "rule", "session"]

# Each function imports what it needs, since every command imports this module and start-up time counts.


def __getattr__(name: str) -> type[Ruling]:
    if name != "Ruling":
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    from judge.ruling.model import Ruling

    return Ruling


def rule(path: str | PathLike[str] | Mapping[str, object]) -> Ruling:
    """Rule on a scenario: a file, or a mapping with a file's keys. Raises `ScenarioError` for a mistake in it."""
    from judge.adjudicate import rule_file

    return rule_file(path)


def session(path: str | PathLike[str] | Mapping[str, object]) -> Session:
    """Open a scenario, given as for `rule`, to go on from its last action."""
    from judge.adjudicate import load, open_session

    return open_session(load(path))


def format_ruling(
    ruling: Ruling, format: str = "text", *, verbose: bool = False, public: bool = False, lang: str = "en"
) -> str:
    """The ruling as `judge rule` prints it: "text", "json", "markdown" or "html"."""
    from judge.games import language_of
    from judge.locale import speaking
    from judge.render.formats import FORMATS, Look, rendered
    from judge.ruling.redaction import for_the_table

    if format not in FORMATS:
        raise ValueError(f"the format must be one of {', '.join(FORMATS)}, not {format!r}")
    if (language := language_of(lang, ruling.game)) is None:
        raise ValueError(f"the language {lang!r} is not available for {ruling.game}")
    with speaking(language):
        return rendered(for_the_table(ruling) if public else ruling, Look(format, verbose))
