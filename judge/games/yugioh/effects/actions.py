"""What an action must declare: its wording, when it can be done, what it yields, and what it moves."""

from __future__ import annotations

from collections.abc import Callable

from judge.effects.vocabulary import Function
from judge.frozen import Frozen
from judge.games.yugioh.effects.nodes import VOCABULARY, F, Reach, Word


class Yield(Frozen, frozen=True):
    """The type of an action's result, and the names under which later parts find it.

    An action that yields cards returns them, and counts as done if there are any. One that yields a value returns
    a `Result`. Either may return False. It never binds a name itself.
    """

    type: str
    names: tuple[str, ...]
    deed: str = ""


NOTHING = Yield("", ())
THEM = Yield("cards", ("them",))
EXCAVATED = Yield("cards", ("excavated", "them"))
AMOUNT = Yield("number", ("amount",))
DECLARATION = Yield("", ("declared",))
FACT = Yield("", ("noted",))


def those(deed: str) -> Yield:
    """Cards that `those(deed)` finds, together with any that an earlier part did the same to. In a cost, `paid`."""
    return Yield("cards", (deed, "them"), deed)


class Movement(Frozen, frozen=True):
    """Where the cards of the first argument lie, and where they go: a place, "summon", or "" if they stay."""

    acts_on: Reach
    to: str
    origin: str = ""  # where it takes cards that no argument names
    materials_to: str = ""  # where the cards of the second argument go


NO_MOVE = Movement("", "")  # it has no cards of its own. A word that joins actions moves what its parts do


def always(*_: object) -> None:
    """As `can`: nothing keeps the action from being tried."""


def action_word(
    says: str,
    *,
    can: Function,
    yields: Yield,
    moves: Movement,
    name: str = "",
    lends: str = "",
    flags: str = "",
    like: Function | None = None,
) -> Callable[[F], F]:
    """Enter an action in the vocabulary. `can` takes the same arguments, and gives what stands in its way.

    A wrapper is `like` the function whose parameters it takes.
    """

    def enter(run: F) -> F:
        entry = Word(
            name=name or run.__name__.rstrip("_"),
            type="action",
            parameters=VOCABULARY.parameters(like or run, 1),
            says=says,
            run=run,
            result=yields.type,
            binds=yields.names,
            lends=tuple(lends.split()),
            flags=frozenset(flags.split()),
            places=frozenset(moves.origin.split()),
            can=can,
            moves=moves.to,
            materials_to=moves.materials_to,
            acts_on=moves.acts_on,
            deed=yields.deed,
        )
        VOCABULARY.enter(entry)
        return run

    return enter
