"""A final state as the start of the next scenario."""

from __future__ import annotations

import json
import sys

import yaml

from judge.ruling.model import Outcome

_HEADING = "# The state at the end of a ruling. List what happens next under `actions`.\n"
_ASSUMED = "# What `assumed` lists rests on a default. To state it as a fact, take it out of that list.\n"
_PAST = "# What led here, for the cards that look back. It needs no change.\n"


def _dumped(value: object, one_line: bool = False) -> str:
    style, width = (True, sys.maxsize) if one_line else (None, None)
    return yaml.safe_dump(value, sort_keys=False, allow_unicode=True, default_flow_style=style, width=width)


def saved_state(game: str, outcome: Outcome) -> str:
    state = json.loads(json.dumps(outcome.view.saved()))  # plain values only, and no anchors
    records = {key: state.pop(key) for key in list(state) if key.startswith("past_")}
    text = _dumped({"game": game, **state})
    text = _HEADING + (_ASSUMED if "assumed: [" in text else "") + text + (_PAST if records else "")
    for key, entries in records.items():
        text += f"{key}:\n" + "".join(f"- {_dumped(each, one_line=True)}" for each in entries)
    return text + ("" if "actions" in state else "actions:\n")
