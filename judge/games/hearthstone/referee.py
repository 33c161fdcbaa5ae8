"""Plays one Hearthstone scenario."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from typing import Any

from judge.engine.door import Door
from judge.engine.game import Alternative, Referee
from judge.engine.journal import Findings
from judge.engine.ledger import Entry
from judge.engine.stops import Undetermined
from judge.games.hearthstone.cards.catalogue import cards
from judge.games.hearthstone.cards.library import Library
from judge.games.hearthstone.cards.printed import RACES, SCHOOLS, Kind, PrintedCard
from judge.games.hearthstone.rules.mechanics.volleys import Sharer
from judge.games.hearthstone.rules.table import CIRCLE, Match, Table
from judge.games.hearthstone.scenario.accounts import fate
from judge.games.hearthstone.scenario.actions import Declaration, open_moves
from judge.games.hearthstone.scenario.reports import Saver, draw_board, report_player
from judge.games.hearthstone.scenario.setup import set_up, with_text
from judge.games.hearthstone.state import State
from judge.ruling.model import Move, Players, Step
from judge.ruling.phrases import Text, prose
from judge.scenario.mistakes import Mistake, ScenarioError
from judge.scenario.schema import Action, Scenario
from judge.scenario.shapes import Fields

_DISPUTES = {
    "HS-D7": prose("If a dead minion's aura still applied to those that died with it, as one report has it,"),
    "HS-D8": prose("If a dead minion's Attack aura lasted through the Death Phase, as it once did,"),
}


class HearthstoneReferee(Referee[State]):
    accounts = True
    concealing = ("play",)

    def __init__(self, scenario: Scenario, match: Match | None = None) -> None:
        super().__init__(scenario)
        self.match = match or _match(scenario)
        self._listed: set[str] = set()
        players = scenario.players.values()
        self._knights = any(player.get("hero") == "death knight" or "corpses" in player for player in players)
        self._corpses = self._knights

    def edition(self) -> tuple[Text, ...]:
        dominant = self.match.dominant
        return () if dominant is None else (prose("dominant player {player}", player=self.match.names[dominant]),)

    def start(self, door: Door) -> State:
        state = set_up(self.scenario, self.match, door)
        t = Table(self.match, state, door)
        self._listed = {name for entity in state.entities.values() for name in t.names_of(entity)}
        texts = (entity.card.printed.text for entity in state.entities.values())
        self._corpses = self._knights or any("Corpse" in text for text in texts)
        return state

    def act(self, state: State, action: Action, door: Door) -> None:
        t = Table(self.match, state, door)

        def present(word: str) -> bool:
            made = (deed.card.name for player in state.players for deed in player.history if deed.card)
            return word in self._listed or word in made or any(word in t.names_of(e) for e in state.entities.values())

        try:
            Declaration(t, action, present).carry_out()
        except RecursionError:
            raise Undetermined(CIRCLE) from None
        t.flush()

    def work(self, state: State, door: Door) -> bool:
        if not state.agenda:
            door.section = ()
            return False
        Table(self.match, state, door).run_next()
        return True

    def left_over(self, state: State, entry: Entry, door: Door) -> Text | Mistake | None:
        first_unused = any(each.key == entry.key and not each.item for each in door.left_over([entry.action]))
        return fate(state, entry, self.match.library.title(entry.word), first_unused)

    def winner(self, state: State) -> str | None:
        return state.winner

    def report(self, state: State, public: bool = False) -> Players:
        t = self._onlooker(state)
        corpses = self._knights if public else self._corpses
        return {name: report_player(t, side, public, corpses) for side, name in enumerate(self.match.names)}

    def save(self, state: State) -> dict[str, Any]:
        saved = Saver(self._onlooker(state)).save()
        for side, player in enumerate(saved["players"].values()):
            player.pop("corpses", None)
            have = state.players[side]
            player |= {"corpses": have.corpses} if "corpses" in have.stated or (self._corpses and have.corpses) else {}
            player |= {"assumed": ["corpses"]} if "corpses" in player and "corpses" not in have.stated else {}
        return saved

    def moves(self, state: State, door: Door) -> Iterable[Move]:
        return list(open_moves(self._onlooker(state)))

    def board(self, state: State, public: bool = False) -> list[str]:
        return draw_board(self._onlooker(state))

    def shows(self, state: State, action: Action) -> bool:
        if action.verb != "play":
            return False
        t, word = self._onlooker(state), action.fields["play"]
        meant = [entity.card for entity in state.entities.values() if word in t.names_of(entity)]
        return bool(meant) and not any(card.has("secret") or "secret" in card.printed.traits for card in meant)

    def sharer(self, state: State, steps: tuple[Step, ...]) -> Sharer:
        return Sharer(self._onlooker(state), steps)

    def alternatives(self, consulted: set[str]) -> Iterator[Alternative]:
        if "HS-D1" in consulted and self.match.dominant is None:
            for side, name in enumerate(self.match.names):
                other = HearthstoneReferee(self.scenario, self.match._replace(dominant=side))
                when = prose("If {player} is the hidden first player (`{line}`),")
                yield Alternative(when.filled(player=name, line=f"options: {{dominant: {name}}}"), ("HS-D1",), other)
        for rule, when in _DISPUTES.items():
            if rule in consulted:
                yield Alternative(when, (rule,), HearthstoneReferee(self.scenario, self.match._replace(disputed=rule)))
        for fact in [fact for fact in self.match.unsaid if fact.key in consulted]:
            for value in fact.others:
                other = HearthstoneReferee(self.scenario, self.match._replace(supposed=(fact, value)))
                yield Alternative("", (), other, question=fact.question)

    def _onlooker(self, state: State) -> Table:
        """A table for looking at a state: what it asks and assumes goes into no ruling."""
        return Table(self.match, state, Door(Findings()))


def _match(scenario: Scenario) -> Match:
    names, library = tuple(map(str, scenario.players)), Library(cards())
    mistakes: list[Mistake] = []
    for key, fields in scenario.cards.items():
        if fields.keys() == {"unread"} and library.cards.meant(key):
            library.waiving.add(library.title(key))
        elif printed := _defined(library, key, fields, mistakes):
            real = "text" not in fields and library.cards.by_id(printed.id)
            card = library.as_printed(printed) if real else library.written(printed)
            card = library.waived(card) if "unread" in fields else card
            is_one_of_several = key == printed.id != printed.name
            library.defined[key] = library.defined[printed.id if is_one_of_several else printed.name] = card
    if mistakes:
        raise ScenarioError(mistakes)
    dominant = names.index(scenario.options["dominant"]) if "dominant" in scenario.options else None
    watched = frozenset(library.title(card) for claim in scenario.claims.values() for card in claim.get("order", ()))
    return Match(library, names, scenario.actions, {}, {}, {}, dominant, watched=watched)


def _defined(library: Library, key: str, fields: Fields, mistakes: list[Mistake]) -> PrintedCard | None:
    """A card under `cards:`. What it leaves out comes from the known card of that name, if there is one."""
    known = next(iter(library.cards.meant(key)), None)
    guess: Kind = "weapon" if "durability" in fields else "minion" if "health" in fields else "spell"
    printed = known or PrintedCard(str(key), str(key), fields.get("kind", guess), classes=("neutral",))
    values = {name: fields[name] for name in ("kind", "cost", "attack", "health") if name in fields}
    if "durability" in fields:
        values["health"] = fields["durability"]
    if "type" in fields:
        values["races"] = tuple(race for race in RACES if race in fields["type"] or "all" in fields["type"])
        values["school"] = next((school for school in SCHOOLS if school in fields["type"]), "")
    printed = printed._replace(**values)
    if printed.kind in ("minion", "weapon", "location") and printed.health < 1:
        needs = "health" if printed.kind == "minion" else "durability"
        mistakes.append(Mistake(fields.place, f"the {printed.kind} {key} has no {needs}.", f"Add `{needs}:`."))
        return None
    return with_text(printed, fields["text"]) if "text" in fields else printed
