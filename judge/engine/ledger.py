"""The values that a file's actions state. Each is used, illegal, never reached, or a mistake in the file."""

from __future__ import annotations

from collections.abc import Callable, Container, Iterable, Iterator
from itertools import groupby

from judge.frozen import Frozen
from judge.locale import gettext
from judge.ruling.model import Remark
from judge.ruling.phrases import Mention, Phrase, Text, prose
from judge.scenario.mistakes import Mistake, Place
from judge.scenario.schema import Action

Slot = tuple[int, str, int]  # an action's number, one of its keys, and a place in that key's list
_UNUSED = prose("In action {action}, {values} is unused: {why}.")
_SOMETIMES_UNUSED = prose("In action {action}, {values} is unused in some outcomes: {why}.")


def words_under(action: Action, key: str) -> tuple[str, ...]:
    value = action.fields.get(key, ())
    if type(value) is tuple:
        return value
    return (str(value).lower() if type(value) is bool else str(value),)


class Entry(Frozen, frozen=True, gc=False):
    """One stated value."""

    action: Action
    key: str
    item: int
    word: str

    @property
    def slot(self) -> Slot:
        return self.action.number, self.key, self.item

    @property
    def place(self) -> Place:
        return getattr(self.word, "place", None) or self.action.fields.where(self.key)


def entries_of(actions: Iterable[Action], but: Container[Slot] = ()) -> list[Entry]:
    """All but who acts and the verb's object, without which the action could not be taken."""
    entries = []
    for action in actions:
        for key in action.fields:
            if key != "by" and key != action.verb:
                for item, word in enumerate(words_under(action, key)):
                    if (action.number, key, item) not in but:
                        entries.append(Entry(action, key, item, word))
    return entries


class Ledger:
    """What became of the stated values, over all the paths of one ruling."""

    def __init__(self) -> None:
        self.used: set[Slot] = set()
        self.unreached: dict[Slot, tuple[Entry, Text]] = {}
        self.stray: dict[Slot, tuple[Entry, Mistake | None]] = {}

    def strays(self) -> list[Entry]:
        """The values that no path had any use for."""
        return [entry for slot, (entry, _) in self.stray.items() if slot not in self.used | self.unreached.keys()]

    def mistake(self, entry: Entry, title: Callable[[str], str]) -> Mistake:
        cause = gettext(
            "nothing in action {number} calls for {title}.", number=entry.action.number, title=_quoted([entry], title)
        )
        fix = gettext("Take it out, or move it to the key and the action that it is meant for.")
        return self.stray[entry.slot][1] or Mistake(entry.place, cause, fix)

    def remarks(self, title: Callable[[str], str]) -> Iterator[Remark]:
        """One note for each key with values that some path did not use."""
        never: Text = prose("play does not come to it")
        left = {slot: (entry, never) for slot, (entry, _) in self.stray.items()} | self.unreached
        rows = ((slot[:2], slot in self.used, why, entry) for slot, (entry, why) in sorted(left.items()))
        for ((number, _), sometimes, why), same in groupby(rows, key=lambda row: row[:3]):
            values = _quoted([row[3] for row in same], title)
            unused = _SOMETIMES_UNUSED if sometimes else _UNUSED
            yield Remark(unused.filled(action=number, values=values, why=why))


def _quoted(entries: list[Entry], title: Callable[[str], str]) -> Phrase:
    words = [Mention(title(str(entry.word))) for entry in entries if isinstance(entry.word, str | int)]
    return (prose("`{key}: {words}`", words=words) if words else prose("`{key}`")).filled(key=entries[0].key)
