"""What the words of a scenario stand for: cards, ids and players."""

from __future__ import annotations

import re
from collections.abc import Iterable, Mapping, Sequence
from functools import cached_property
from itertools import filterfalse
from typing import TYPE_CHECKING

from judge.locale import gettext, marked, spoken
from judge.locale.glossary import meanings
from judge.scenario.limits import MOST_MISTAKES, MOST_NAME, MOST_VALUES, past_limit
from judge.scenario.mistakes import Mistake, Place, ScenarioError
from judge.scenario.spelling import Vocabulary, closest, either, fitting, fold, is_short_for, label, words_of

if TYPE_CHECKING:
    from judge.scenario.nodes import Scalar  # it imports msgspec, which `judge --help` does without

UNKNOWN = "Unknown"
_EAST_ASIAN = "[\u3040-\ud7af]"
_CARDS = marked("cards")
_MOST_LISTED = 8
_MOST_WEIGHED = 60
_MOST_ADVISED = 12  # a search of all names is slow, and a refusal must be quick


class Word(str):
    """A name in its full spelling, with the place where it was written."""

    __slots__ = ("place",)
    place: Place

    @classmethod
    def at(cls, text: str, place: Place) -> Word:
        word = cls(text)
        word.place = place
        return word


class Catalogue:
    """The cards that a game knows. This base knows none."""

    missing_hint = marked("Check the spelling, or define the card under `cards:`.")
    partial = False  # whether the game has cards that are not at hand

    def find(self, text: str) -> str | None:
        """The key of the card with this name, in any language, or this number or nickname."""
        return None

    def candidates(self, text: str) -> Sequence[str]:
        """Where `find` gives None because several cards share the name: what to write for each."""
        return ()

    def is_spelt_out(self, text: str) -> bool:
        """Whether the text is a card's whole name in some language, where that can be told from a nickname."""
        return False

    def title(self, key: str) -> str:
        """The English name that rulings print. Most keys are that name."""
        return key

    def local_names(self, language: str) -> Mapping[str, str]:
        """The names that rulings print in that language, by the English ones."""
        return {}

    def names(self) -> Iterable[str]:
        """Every name that `find` accepts, for suggestions. It may be slow."""
        return ()

    def names_with(self, folded: str) -> Iterable[str]:
        """At least the names that hold these letters, once they are folded."""
        return self.names()

    def fits(self, text: str) -> list[str]:
        """The keys of the cards whose names the text is whole words of, the likeliest first."""
        longest = max(words_of(text), key=len, default="")
        names = {name: name for name in self.names_with(longest)} if len(fold(text)) > 1 else {}
        foreign = re.search(_EAST_ASIAN, text) is not None
        # Other languages that use Latin letters would make many English words ambiguous.
        own = {name: key for name in fitting(text, names) if (key := self.find(name))}
        keys = {key for name, key in own.items() if foreign or name == self.title(key)}
        return sorted(keys, key=lambda key: (-self.fame(key), len(self.title(key)), key))

    def fame(self, key: str) -> int:
        """Higher for the cards that people more often mean."""
        return 0


class Reading:
    """What is known while one file is read, and the mistakes found so far.

    `present` has the keys of the cards on the board, each with the name that it was written under.
    """

    def __init__(self, catalogue: Catalogue) -> None:
        self.catalogue = catalogue
        self.mistakes: list[Mistake] = []
        self.players: dict[str, str] = {}
        self.defined: dict[str, str] = {}
        self.ids: dict[str, str] = {}
        self.ids_given: set[str] = set()
        self.present: dict[str, str] = {}
        self.taken: dict[str, str] = {}
        self.deck_lists: dict[str, list[str]] = {}  # by player
        self.refused: list[str] = []  # the names that have had their message
        self.on_the_board = True
        self.expecting = False
        self.first_look = True
        self.must_look_again = False
        self._copies = 0
        self._own_names: dict[str, str] = {}  # most names come several times
        self._fits: dict[tuple[str, int], list[str]] = {}

    def mistake(self, place: Place, cause: str, fix: str) -> None:
        if len(self.mistakes) >= MOST_MISTAKES:
            more = Mistake(
                Place(place.file),
                gettext("only the first {most} mistakes are shown.", most=MOST_MISTAKES),
                gettext("Mend them first."),
            )
            raise ScenarioError([*self.mistakes, more])
        self.mistakes.append(Mistake(place, cause, fix))

    def count_copies(self, count: int, place: Place) -> None:
        """A few characters can stand for many cards, which count towards the limit all the same."""
        self._copies += count
        if self._copies > MOST_VALUES:
            raise past_limit(place, MOST_VALUES, gettext("values in a file, copies counted in full"))

    def key_of(self, text: str) -> str | None:
        """The card whose own name, number or nickname this is."""
        if len(text) > MOST_NAME:
            return None
        folded = label(text)
        if folded == "unknown" or (not text.isascii() and "unknown" in meanings(text)):
            return UNKNOWN
        key = self.defined.get(folded) or self.catalogue.find(text)
        return key or (self.catalogue.find(text.replace(" and ", " & ")) if " and " in text else None)

    def knows(self, text: str) -> bool:
        folded = label(text)
        return bool(folded in self.ids or folded in self.players or self.key_of(text))

    def has_on_board(self, text: str) -> bool:
        """Whether a card of the board has just this English name."""
        key = self.key_of(text)
        return key is not None and key in self.present and fold(self.catalogue.title(key)) == fold(text)

    def spelt(self, node: Scalar) -> str:
        """The node's text, with its ` #7` if that is part of a name and not a comment."""
        if not node.tail:
            return node.text
        number = re.split(r"(?<=\d)(?!\d)", node.tail, maxsplit=1)[0]
        # Without all the cards at hand, a bare number may well end the name of one that is missing.
        doubtful = self.catalogue.partial and number == node.tail and label(node.text) not in self.players
        return node.whole if self.knows(node.text + number) or (doubtful and self.key_of(node.text)) else node.text

    def card(self, text: str, place: Place, short: bool = False, quoted: bool = False) -> Word | None:
        """A card by its name or by whole words of it. A misspelling is suggested, never substituted.

        With `short`, the cards on the board come first, and then those of the deck lists. `quoted` insists on the
        card whose own name it is.
        """
        if text in self._own_names:
            return Word.at(self._own_names[text], place)
        key = self.key_of(text)
        if key and (text == (title := self.catalogue.title(key)) or fold(title) == fold(text)):
            if not quoted and (others := self._also_meant(text, key, short)):
                longer = self._listed(others)
                cause = gettext("`{text}` is a card's own name, and also short for {names}.", text=text, names=longer)
                fix = gettext('Write the longer name, or `"{text}"` in quotes.', text=text)
                return self._refuse(text, Mistake(place, cause, fix))
            self._own_names[text] = key
            return Word.at(key, place)
        fits = self._present_meant(text, key) if short and len(text) <= MOST_NAME else []
        fits = fits or self._in_deck_lists(text, key)
        if len(fits) > 1:
            return self._refuse(text, self.several(text, place, fits, marked("cards of this file")))
        if key := fits[0] if fits else key:
            self.taken[text] = self.catalogue.title(key)
            return Word.at(key, place)
        # Without all the cards at hand, the words may be the whole name of one that is missing.
        return self.by_fragment(text, place, not self.catalogue.partial)

    def by_fragment(self, text: str, place: Place, searching: bool = True) -> Word | None:
        """The one card of all whose name the text is whole words of."""
        if any(label(text) == label(other) or is_short_for(text, other) for other in self.refused):
            return None
        searching &= len(text) <= MOST_NAME and len(self.mistakes) < _MOST_ADVISED
        fits = self.catalogue.fits(text) if searching and not self.catalogue.candidates(text) else []
        if len(fits) != 1:
            return self._refuse(text, self.several(text, place, fits) if fits else self._no_such_card(text, place))
        self.taken[str(text)] = self.catalogue.title(fits[0])
        return Word.at(fits[0], place)

    def several(self, text: str, place: Place, keys: Sequence[str], what: str = _CARDS) -> Mistake:
        cause = gettext("`{text}` fits several {what}.", text=text, what=spoken().message(what))
        names, more = self._listed(keys), len(keys) - _MOST_LISTED
        if more <= 0:
            return Mistake(place, cause, gettext("Write {names}.", names=names))
        fix = gettext("Write {names}, or more of the name: {count:,} others fit too.", names=names, count=more)
        return Mistake(place, cause, fix)

    def _refuse(self, text: str, mistake: Mistake) -> Word | None:
        if label(text) not in map(label, self.refused):
            self.refused.append(text[:MOST_NAME])
            self.mistake(*mistake)
        return None

    def _also_meant(self, text: str, key: str, short: bool) -> list[str]:
        """The other cards at hand that a card's own name is short for, where that card is not at hand itself."""
        if key in self.present or self.expecting:
            return []
        as_printed = text == self.catalogue.title(key)
        return (self._present_meant(text, key) if short and not as_printed else []) or self._in_deck_lists(text, key)

    def _in_deck_lists(self, text: str, key: str | None) -> list[str]:
        if not self.deck_lists:
            return []
        listed = {other: self.catalogue.title(other) for keys in self.deck_lists.values() for other in keys}
        if len(text) > MOST_NAME or (key in listed and fold(text) == fold(listed[key or ""])) or key == UNKNOWN:
            return []
        return fitting(text, listed)

    def reference(self, text: str, place: Place, quoted: bool = False) -> Word | None:
        """An id, a player or a card."""
        folded = label(text)
        if found := self.ids.get(folded) or self.players.get(folded):
            return Word.at(found, place)
        if self.first_look:  # it may be something further down the board
            self.must_look_again = True
            return Word.at(text, place)
        return self.card(text, place, True, quoted)

    def _present_meant(self, text: str, key: str | None) -> list[str]:
        """The cards on the board that the text may stand for. `key` is the card that it names by itself, if any."""
        title = self.catalogue.title
        if key and key in self.present and not is_short_for(text, title(key)):
            return []  # its name in another language, its number, or a nickname like no part of its name
        if (text, len(self.present)) not in self._fits:
            shared = self.catalogue.candidates(text)
            self._fits[text, len(self.present)] = [
                other
                for other, written in self.present.items()
                if (other in shared if shared and not key else is_short_for(text, title(other)))
                or (not key and not shared and is_short_for(text, written))
            ]
        return self._fits[text, len(self.present)]

    def _listed(self, keys: Sequence[str]) -> str:
        titles = [self.catalogue.title(key) for key in keys]
        return either((titles if len(set(titles)) == len(titles) else keys)[:_MOST_LISTED])

    def _no_such_card(self, text: str, place: Place) -> Mistake:
        if len(text) > MOST_NAME:
            cause = gettext("`{text}...` is too long for a name.", text=text[:40])
            return Mistake(place, cause, gettext("The limit is {most} characters.", most=MOST_NAME))
        if shared := self.catalogue.candidates(text):
            cause = gettext("several cards are named `{text}`.", text=text)
            return Mistake(place, cause, gettext("Write {names}.", names=self._listed(shared)))
        return Mistake(place, gettext("no card is named `{text}`.", text=text), self._advice(text))

    def _advice(self, text: str) -> str:
        hint = spoken().message(self.catalogue.missing_hint)
        if re.search(r" #\d+$", text) and self.key_of(text.rpartition(" #")[0]):
            return gettext("If the number is a comment, put a space after the `#`. {hint}", hint=hint)
        if (owner := re.match(r"(.+?)['’]s ", text)) and label(owner[1]) in self.players:
            return gettext("Write the card's name alone. To tell copies apart, give one an `id` and write that.")
        own = [*self.defined.values(), *self.ids.values(), *self.players.values()]
        own += map(self.catalogue.title, (*self.present, *(key for keys in self.deck_lists.values() for key in keys)))
        found = closest(text, own) if not self.on_the_board else []
        if not found and len(self.mistakes) < _MOST_ADVISED:
            found = closest(text, [*own, *self._likely_names(text)])
        if not found:
            return hint
        return gettext("Did you mean {found}?", found=either(found)) + (f" {hint}" if self.catalogue.partial else "")

    def _likely_names(self, text: str) -> list[str]:
        """Names in other languages are offered only where the best match is one."""
        known = self._latin_names if fold(text).isascii() else self._all_names
        names = known.closest(text, _MOST_WEIGHED)
        english = [name for name in names if self.catalogue.title(self.key_of(name) or "") == name]
        alike = names and english and (names[0] == english[0] or fold(text) in fold(english[0]))
        return english if alike else names

    @cached_property
    def _latin_names(self) -> Vocabulary:
        """About half of all names, and the only ones that a text in Latin letters can be a misspelling of."""
        return Vocabulary(filterfalse(re.compile(_EAST_ASIAN).search, self.catalogue.names()))

    @cached_property
    def _all_names(self) -> Vocabulary:
        return Vocabulary(self.catalogue.names())
