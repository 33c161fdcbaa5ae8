"""The steps of a phase as the rows of a table."""

from __future__ import annotations

from collections.abc import Mapping

from judge.games.fate.rules.entry import Hands
from judge.games.fate.scenario.actions import Turn
from judge.games.fate.state import Servant, State
from judge.games.fate.wording.phrases import say
from judge.ruling.phrases import Phrase, Text, commas, prose, semicolons

_COLUMNS: tuple[Text, ...] = (
    prose("turn"),
    prose("card"),
    prose("against"),
    prose("winner"),
    prose("HP"),
    prose("MP"),
    prose("arithmetic"),
)


class Rows:
    """In a battle of two, each Servant has its own column."""

    def __init__(self, state: State, hands: Hands, duels: Mapping[Servant, Servant]) -> None:
        self._state, self._duels = state, duels
        self._order = {servant: index for index, servant in enumerate(hands)}
        names = [servant.mention for servant in hands]
        aimed_at = {uid for hand in hands.values() for turn in hand for uid in turn.targets}
        only_two = len(hands) == 2 and hands.keys() == set(duels.values()) and aimed_at <= {s.uid for s in hands}
        self._named = only_two
        self._columns = (_COLUMNS[0], *names, *_COLUMNS[3:]) if self._named else _COLUMNS

    def row(
        self,
        number: int,
        one: Servant,
        other: Servant | None,
        cards: tuple[Turn | Text, Turn | Text],
        winner: Text,
        *sums: Phrase,
    ) -> dict[Text, Text]:
        other = other or self._duels.get(one)
        sides = [(one, cards[0]), (other, cards[1])] if other else [(one, cards[0])]
        if other and self._duels and self._order.get(other, len(self._order)) < self._order[one]:
            sides.reverse()
        played, hp, mp = [], [], []
        for servant, card in sides:
            played.append(self._cell(servant, card))
            hp.append(_figure(name := servant.mention, servant.hp))
            mp.append(_figure(name, self._state.master_of(servant).mp))
        cells = (str(number), played[0], played[1] if other else "", winner, commas(hp), commas(mp), semicolons(sums))
        return dict(zip(self._columns, cells, strict=True))

    def _cell(self, servant: Servant, card: Turn | Text) -> Text:
        text = card.written if isinstance(card, Turn) else card
        if self._named:
            return text
        return say("cell_owned", servant=servant.mention, card=text) if text else servant.mention


def _figure(servant: Text, value: int | None) -> Phrase:
    return prose("{key} {value}", key=servant, value="?" if value is None else value)
