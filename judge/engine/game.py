"""What a game gives the core."""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import Callable, Hashable, Iterable, Mapping, Sequence
from functools import cached_property
from pathlib import Path
from typing import Any, Generic, NamedTuple, Protocol, Self, TypeVar

from judge.engine.door import Door
from judge.engine.ledger import Entry
from judge.engine.seating import Seating
from judge.frozen import Frozen
from judge.ruling.emphasis import Emphasis
from judge.ruling.keys import Keys
from judge.ruling.model import Move, Players, Step
from judge.ruling.phrases import Phrase, Phrases, Text
from judge.ruling.rulebook import Rule, load_rulebook
from judge.scenario.mistakes import Mistake
from judge.scenario.names import Catalogue
from judge.scenario.schema import Action, Layout, Scenario


class State(Protocol):
    """The position and its pending work, as data."""

    def copy(self) -> Self:
        """An independent copy. It is made for every action and fork, so it must be cheap."""

    def key(self) -> Hashable:
        """Equal for states that will play out alike. It leaves out step ids."""


S = TypeVar("S", bound=State)


class Alternative(Frozen, frozen=True):
    """Options under which the result might differ. `when` opens the note: "Under Master Rule 4".

    With `resumes`, the options count only where they are consulted, so the rerun need not start from the beginning.
    With `question`, it is a fact that the file leaves out: the ruling asks that if the verdict or the winner changes,
    and with `strict` if anything in the result does.
    """

    when: Text
    rules: tuple[str, ...]
    referee: Referee[Any]
    resumes: bool = False
    question: Text = ""
    strict: bool = False


class Referee(ABC, Generic[S]):
    """Plays one scenario. It keeps nothing that changes: that is all in the state.

    Each call of `act`, `work` or `finish` is atomic: at an open point it is run again from a copy for each
    answer, and equal states merge between calls. So it must be deterministic, and a long run of chance
    should be cut into one `work` call for each draw.
    """

    budget = 60_000  # calls and steps, over all paths, before a ruling gives up: a few seconds
    showing: tuple[str, ...] = ()  # the verbs that show their card to the table
    concealing: tuple[str, ...] = ()  # the verbs that may lay their card face down
    private_reasons: tuple[str, ...] = ()  # the kinds of reason that speak of something hidden without naming a card
    draws = True  # whether play can draw, search or shuffle hidden cards
    waives = False  # whether its rules can let the actions of `scenario.waived` pass
    accounts = False  # whether its rules account for every stated value

    def __init__(self, scenario: Scenario) -> None:
        self.scenario = scenario

    def edition(self) -> tuple[Text, ...]:
        """The options in force, for the ruling's heading."""
        return ()

    @abstractmethod
    def start(self, door: Door) -> S:
        """Set the position up, without picks. Raises ScenarioError for an impossible board."""

    @abstractmethod
    def act(self, state: S, action: Action, door: Door) -> None:
        """Take an action, or raise Illegal. `door.commit()` keeps what has happened so far from the rewind."""

    def work(self, state: S, door: Door) -> bool:
        """Do one piece of the work that needs no further action. False, with no change, if there is none."""
        return False

    def finish(self, state: S, door: Door) -> None:
        """No action follows: all players pass. `work` is called again afterwards."""

    def left_over(self, state: S, entry: Entry, door: Door) -> Text | Mistake | None:
        """Play is over, and no rule has accounted for this value. By default that is a mistake in the file.

        Raise Illegal, with the action's number, if the card does not allow it. Return a clause that says why it was
        never reached, or a Mistake with better advice than the usual.
        """
        return None

    @abstractmethod
    def winner(self, state: S) -> str | None:
        """A player's name, "draw" or None. Once it is set, play stops."""

    @abstractmethod
    def report(self, state: S, public: bool = False) -> Players:
        """The `players` of the JSON ruling. With `public`, hidden cards are named Unknown."""

    @abstractmethod
    def save(self, state: S) -> dict[str, Any]:
        """The top-level keys, other than `game`, of a scenario that starts in this state."""

    @abstractmethod
    def moves(self, state: S, door: Door) -> Iterable[Move]:
        """What each player may and may not do now, without passing first."""

    def board(self, state: S, public: bool = False) -> list[str]:
        """A drawing of the field, at most 78 columns wide, if the game has one."""
        return []

    def shows(self, state: S, action: Action) -> bool:
        """Whether the table sees the action's card, even if the action is illegal."""
        return action.verb in self.showing

    def pending(self, state: S) -> Sequence[Text]:
        """What players may still respond to, each as a noun phrase that names no hidden card."""
        return []

    def exposed(self, before: S, after: S, steps: Sequence[Step]) -> Iterable[Phrase]:
        """With `waives`: the hidden cards that these steps drew, searched, showed or shuffled, in sentences."""
        return ()

    def policy(self) -> tuple[str, ...]:
        """The sections of tournament policy on repairing the game after an illegal action."""
        return ()

    def sharer(self, state: S, steps: tuple[Step, ...]) -> Callable[[Mapping[int, int]], tuple[S, tuple[Step, ...]]]:
        """For a game that calls `Door.scatter`: a final state and its steps, given each target's tallied hits."""
        return lambda _: (state, steps)

    def alternatives(self, consulted: set[str]) -> Iterable[Alternative]:
        """The reruns that the rules given to `door.consult` make worthwhile."""
        return ()


class EffectReport(NamedTuple):
    """One effect taken apart. `facts` maps a heading, such as "Cost", to what the card says under it."""

    kind: str
    facts: Mapping[str, str]
    text: str = ""
    unread: bool = False


class CardReport(NamedTuple):
    name: str
    facts: Mapping[str, str]
    origin: str
    effects: Sequence[EffectReport]


class Coverage(NamedTuple):
    cards: int
    fully_read: int
    effects: int
    effects_read: int
    unread: Sequence[tuple[str, int]]  # the commonest unread phrases, with their counts
    reasons: Sequence[tuple[str, int]] = ()  # why text was declined, with counts
    defined: int = 0  # of the fully read cards, those that have a definition


class Game(ABC):
    """A game's folder has `game.py` with one instance of this, `GAME`, beside `rulebook.yaml` and `starter.yaml`."""

    key: str
    title: str
    folder: Path
    layout: Layout
    phrases: Phrases
    keys = Keys()
    emphasis = Emphasis()

    @cached_property
    def rulebook(self) -> Mapping[str, Rule]:
        return load_rulebook(self.folder / "rulebook.yaml")

    @abstractmethod
    def catalogue(self) -> Catalogue: ...

    @abstractmethod
    def referee(self, scenario: Scenario) -> Referee[Any]: ...

    def seating(self, scenario: Scenario) -> Seating:
        """For a line that is typed in place of a file."""
        return Seating()

    def data_version(self) -> str:
        """Which card data rulings rest on."""
        return "built in"

    def find_card(self, name: str) -> str | None:
        """The key to explain a card by, which may be one that the user keeps a definition of."""
        return self.catalogue().find(name)

    def explain(self, key: str) -> CardReport | None:
        """Take apart the card with this catalogue key, if the game has cards."""
        return None

    def coverage(self) -> Coverage | None:
        """How much of the card data is read, if the game reads printed text."""
        return None

    def standard_coverage(self) -> Coverage | None:
        """The same for the cards of Standard, if the game has such a format."""
        return None
