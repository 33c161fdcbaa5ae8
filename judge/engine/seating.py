"""What a game tells the reader of lines: which verb a card takes, and where it lies if nobody said."""

from __future__ import annotations

from collections.abc import Collection, Mapping, Sequence

from judge.frozen import Frozen

USE, SUMMON = "", "summon"  # the verbs of a line that no file has: a card alone, and whichever Summon fits
TARGET, PAID, PICK = "@", "$", "+"
# The keys of an action that name cards, each with the mark that places them alike.
CARD_KEYS = {"target": TARGET, "cost": PAID, "tributes": PAID, "materials": PAID, "choose": PICK, "gun": TARGET}


class Spot(Frozen, frozen=True):
    """Where a card is put: a key of a player, and the card's own keys there. Without a zone it is put nowhere."""

    zone: str
    keys: Mapping[str, object] = {}
    theirs: bool = False  # on the side of the other player
    spent: bool = False  # the action uses the card up, so that the same words later mean another copy
    deep: bool = False  # below the cards that nobody named, where it is not drawn


class Use(Frozen, frozen=True):
    """A clause that acts. `held` has the zones in which its player has the card, and `paid` those of each `$` card."""

    verb: str
    card: str
    player: str
    other: str
    chained: bool
    on_turn: bool
    held: tuple[str, ...]
    spent: bool  # the player has used up a copy
    paid: tuple[str, ...]
    aims: bool  # it has a target or a pick
    keys: Mapping[str, object]
    answer: str = ""  # the card that the next clause chains to it


class Way(Frozen, frozen=True):
    """One reading of a Use. Without a verb the card is only put in its spot, and without a spot it is there already."""

    verb: str
    spot: Spot | None = None
    first: str = ""  # a verb that the same card must take before it can take this one
    telling: bool = False  # if no reading is legal, the reason against this one is given
    taken: tuple[str, str] | None = None  # the player and the card, if that is read as having changed sides


class Seating:
    """This base places no card, and so suits a game whose cards are all made up by the user."""

    verbs: Mapping[str, str] = {"end": "end_turn"}  # words of a line that are not the file's
    bare: tuple[str, ...] = ()  # the verbs that a line may leave without an object, though a file may not
    nobodys: tuple[str, ...] = ()  # the verbs that open a clause without a player
    chains = True  # whether `>` parts clauses
    named = False  # whether a verb's object is a card of the catalogue
    misplaced: tuple[str, ...] = ()  # the rules that a card in the wrong spot breaks
    deck_size = 0
    unchained: tuple[str, ...] = ()  # the reasons against a response that starts a chain of its own
    # The piles of a deck list that may be taken as unknown, in that order, each with the keys that its player then has.
    unseen: Mapping[str, Mapping[str, object]] = {}

    def in_play(self, card: str, face_down: bool) -> Spot | None:
        """For `has:` and `set:`."""
        return None

    def ways(self, use: Use) -> Sequence[Way]:
        """The likeliest first. The first that is legal is taken."""
        return [Way(use.verb)] if use.verb else []

    def laid(self, use: Use, way: Way) -> Spot | None:
        """Where the action leaves its card, if that copy is still to be used."""
        return None

    def spots(self, use: Use, way: Way, mark: str, card: str) -> Sequence[Spot]:
        """For a target, a cost or a pick, the likeliest first."""
        return ()

    def action(self, use: Use, way: Way, marked: Mapping[str, Sequence[str]]) -> dict[str, object]:
        """The action's keys, given the words after each mark."""
        keys = {TARGET: "target", PAID: "cost", PICK: "choose"}
        return {way.verb: use.card or True, **{keys[mark]: words for mark, words in marked.items() if words}}

    def unnamed(self, use: Use, way: Way) -> Sequence[Spot]:
        """One Spot for each card that the action pays with, where the line need not say which."""
        return ()

    def unlisted(self, listed: Collection[str], filled: Collection[str]) -> Mapping[str, object]:
        """The keys for a player of whose zones the line lists some, and has put cards in others."""
        return {}
