"""Reads one card's text. What is not understood stays as an `unread` ability or an `unknown_effect`, with its words."""

from __future__ import annotations

import re
from collections.abc import Mapping
from typing import Any

from judge.effects.nodes import flat, walk
from judge.effects.vocabulary import NotationError
from judge.games.hearthstone.cards.catalogue import Cards
from judge.games.hearthstone.cards.printed import PrintedCard, digest_of
from judge.games.hearthstone.effects.bindings import read_abilities
from judge.games.hearthstone.effects.nodes import Abilities, Node
from judge.games.hearthstone.text import reasons
from judge.games.hearthstone.text.assembly import Draft, aimed_at_hand, as_objective, as_secret
from judge.games.hearthstone.text.fine_print import as_played
from judge.games.hearthstone.text.macros import HELPERS, does, mentions, require
from judge.games.hearthstone.text.names import Namer
from judge.games.hearthstone.text.phrasebook import PHRASES, Context
from judge.games.hearthstone.text.pronouns import untyped
from judge.games.hearthstone.text.tokens import LONGEST_SENTENCE, Sentence, sentences
from judge.games.hearthstone.text.topics import ALWAYS, PLAYED, Topics
from judge.text.combinators import Declined, Parse, parse

# A card with one of these becomes another card, whose own text says the rest.
_UPGRADES = re.compile(r"\b(Corrupt|Forge|Infuse \((\d+)( \w+)?\)): .*", re.DOTALL)
_UPGRADED = {"Corrupt": "Corrupted", "Forge": "Forged", "Infuse": "Infused"}
# A Spellstone's count is not read, but it can move only on one kind of event.
_COUNTS_UP = re.compile(r"\((Play|Cast|Gain \d+ Armor|Restore|Overload|Equip|Take|Attack)\b[^)]* to upgrade\.\)")
_COUNTED = {
    "Play": "play", "Cast": "play", "Gain": "armor", "Restore": "heal", "Overload": "overload", "Equip": "equip",
    "Take": "damage", "Attack": "attack",
}  # fmt: skip
# The data's flags that say when unread words work, or that they hide a keyword.
_LABELS = ("battlecry", "deathrattle")
_KEYWORDS = (
    "taunt",
    "divine_shield",
    "stealth",
    "reborn",
    "charge",
    "rush",
    "windfury",
    "poisonous",
    "lifesteal",
    "elusive",
)
MOST_SENTENCES = 30


def read_card(printed: PrintedCard, cards: Cards, invented: bool = False, waived: bool = False) -> Abilities:
    return Reader(printed, cards, invented, waived).read()


class Reader:
    """With `waived`, the sentences that are not understood are left out."""

    def __init__(self, printed: PrintedCard, cards: Cards, invented: bool = False, waived: bool = False) -> None:
        self._declined: list[str | Sentence] = []  # a reason, or a sentence that has no one meaning
        self._defined: dict[Sentence, Abilities] = {}
        self._printed, self._namer = printed, Namer(cards, printed, invented)
        self.helpers = HELPERS | self._namer.helpers() | {"quoted": self._quoted, "phrase": self._phrase}
        self._waived, self._topics = waived, Topics(printed, self.helpers)

    def read(self, definitions: Mapping[str, str] | None = None) -> Abilities:
        """`definitions` has the notation for some sentences, each under its digest."""
        text, upgrade = self._printed.text, self._upgrade()
        if upgrade:
            text = _UPGRADES.sub("", text)
        elif count := _COUNTS_UP.search(text):
            text, upgrade = text.replace(count[0], ""), () if self._waived else (_watch_count(count),)
        parts = sentences(text)
        for sentence in parts:
            if notation := (definitions or {}).get(digest_of(sentence.text)):
                self._defined[sentence] = read_abilities(notation, self.helpers)
        rest = " ".join(sentence.text for sentence in parts if sentence not in self._defined)
        if len(parts) > MOST_SENTENCES or (self._printed.kind == "spell" and _mixes_boosts(rest)):
            self._declined.append(reasons.TOO_LONG if len(parts) > MOST_SENTENCES else reasons.MIXED_BOOSTS)
            return self._all_unread()
        meanings = [self._defined.get(sentence) or self._sentence(sentence) for sentence in parts]
        for given_up in range(len(parts) + 1):
            known = [meaning if index < len(parts) - given_up else None for index, meaning in enumerate(meanings)]
            try:
                abilities = self._flagged((*as_played(self._assemble(parts, known)), *upgrade))
            except (Declined, NotationError) as error:
                self._declined += [] if given_up else [(isinstance(error, Declined) and str(error)) or reasons.NO_JOIN]
                continue
            if "objective" in self._printed.traits:
                abilities = as_objective(abilities)
                if any(each.op == "text" for each in abilities):  # what stays in play is not known
                    continue
            if "aims_at_hand" in self._printed.traits:
                abilities = aimed_at_hand(abilities)
            return as_secret(abilities) if Node("keyword", "secret") in abilities else abilities
        return self._all_unread()

    @property
    def reasons(self) -> list[str]:
        """Why each sentence was declined. Finding that is slow, and a ruling never asks."""
        return [self._why_unread(each) if isinstance(each, Sentence) else each for each in self._declined]

    def _sentence(self, sentence: Sentence) -> Any:
        if (meaning := self._meaning("sentence", sentence)) is None and sentence not in self._defined:
            self._declined.append(sentence)
        return meaning

    def _meaning(self, rule: str, sentence: Sentence, length: int | None = None) -> Any:
        """None unless it has just one."""
        if len(sentence.tokens) > LONGEST_SENTENCE:
            return None
        meanings = {tuple(flat(meaning)) for meaning in self._parsed(rule, sentence, length).meanings}
        return meanings.pop() if len(meanings) == 1 else None

    def _parsed(self, rule: str, sentence: Sentence, length: int | None = None, thorough: bool = False) -> Parse:
        return parse(PHRASES.rule(rule), sentence.tokens[:length], Context(sentence.text, self.helpers), thorough)

    def _why_unread(self, sentence: Sentence) -> str:
        if len(sentence.tokens) > LONGEST_SENTENCE:
            return reasons.TOO_LONG
        parsed = self._parsed("sentence", sentence, thorough=True)
        if parsed.meanings:
            return reasons.AMBIGUOUS
        if parsed.declined and parsed.furthest == len(sentence.tokens):
            return str(parsed.declined) or reasons.UNSUITED
        return reasons.NO_PHRASE

    def _assemble(self, parts: list[Sentence], meanings: list[Any]) -> Abilities:
        draft = Draft(self._printed.kind)
        before: Abilities = ()  # the occasions of the last sentence, if it was unread and stood alone
        for index, (sentence, meaning) in enumerate(zip(parts, meanings, strict=True)):
            if sentence in self._defined:
                draft.define(self._defined[sentence])
                before = ()
            elif meaning is not None:
                draft.add(meaning)
                before = ()
            elif self._waived:
                draft.add(self._keywords(sentence))
            else:
                before = self._add_unread(draft, sentence, not index, before)
        return draft.finish()

    def _keywords(self, sentence: Sentence) -> Abilities:
        """What is kept of a sentence that is waived."""
        return (*_secret(sentence), *self._topics.about(sentence, True).keywords)

    def _add_unread(self, draft: Draft, sentence: Sentence, first: bool, before: Abilities) -> Abilities:
        """Returns the occasions that a sequel to this sentence takes over."""
        about, unknown = self._topics.about(sentence, first), Node("unknown_effect", sentence.text)
        occasions = about.occasions
        if (heading := self._heading(sentence)) is not None:
            draft.add(heading)
            elsewhere = tuple(each for each in occasions if each["zone"] != "play")
            draft.done += [Node("unread", sentence.text, when=elsewhere)] if elsewhere else []
            return ()
        draft.done += _secret(sentence)
        if about.sequel and draft.steps and not before:
            draft.steps[-1] = unknown  # it may change the sentence before it
            draft.done += [Node("unread", sentence.text, when=occasions)] if occasions else []
            return ()
        if about.sequel:
            used = self._topics.is_spent_by_use() or self._printed.kind == "location" or PLAYED in occasions
            chosen = any(each.op == "choose_one" for each in draft.done)
            occasions += before or (PLAYED if used or chosen else ALWAYS,)
        if not draft.used_not_placed:
            draft.close()  # what follows does not belong to the ability before this one
        labels = [each["kind"] for each in occasions if each["kind"] in _LABELS and self._printed.kind != "spell"]
        rest = tuple(dict.fromkeys(each for each in occasions if each["kind"] not in _LABELS))
        draft.done += (*about.keywords, *(Node(label, unknown) for label in labels))
        if rest or not labels:
            draft.done.append(Node("unread", sentence.text, when=(rest if first else (*rest, PLAYED)) or (PLAYED,)))
        return occasions

    def _all_unread(self) -> Abilities:
        """The sentences do not fit together, so none of them counts as read."""
        parts = sentences(self._printed.text)
        if self._waived:
            return self._keywords(parts[0]) if parts else ()
        if len(parts) > MOST_SENTENCES:
            return (Node("unread", self._printed.text, "anywhere"),)
        abouts = [self._topics.about(sentence, not index) for index, sentence in enumerate(parts)]
        usual = PLAYED if self._printed.kind == "spell" or self._topics.is_spent_by_use() else ALWAYS
        occasions = dict.fromkeys((usual, *(each for about in abouts for each in about.occasions)))
        return (Node("unread", self._printed.text, when=tuple(occasions)),)

    def _flagged(self, abilities: Abilities) -> Abilities:
        """Where the data says that the card has more than was read, its unread words are what gives it."""
        unread = next((each for each in abilities if each.op == "unread"), None)
        if unread is None or self._printed.kind not in ("minion", "weapon"):
            return abilities
        traits, terms = self._printed.traits, set(walk(abilities))
        missing = [label for label in _LABELS if label in traits and all(term.op != label for term in terms)]
        abilities += tuple(Node(label, Node("unknown_effect", unread["words"])) for label in missing)
        if any(word in traits and Node("keyword", word) not in terms for word in _KEYWORDS):
            return tuple(each.but(when=(*each["when"], ALWAYS)) if each is unread else each for each in abilities)
        return abilities

    def _heading(self, sentence: Sentence) -> Any:
        """The keywords and the label or trigger that an unread sentence opens with: they say when it matters."""
        for length, word in enumerate(sentence.tokens, 1):
            if word in (":", ",") and (heading := self._meaning("heading", sentence, length)) is not None:
                lists_on = word == "," and {",", "or", "and"} & set(sentence.tokens[length : length + 2])
                if lists_on or ":" in sentence.tokens[length:]:
                    return None
                effect = Node("unknown_effect", sentence.text)
                holders = [part for part in heading if not isinstance(part, Node) or part.op == "on"]
                if self._topics.place(sentence) and any(isinstance(part, Node) for part in holders):
                    return None
                return (*(part for part in heading if part not in holders), does(tuple(holders), effect))
        return None

    def _quoted(self, text: str) -> Abilities:
        draft = Draft("minion")
        for sentence in sentences(text):
            if (meaning := self._meaning("sentence", sentence)) is None:
                raise Declined
            draft.add(meaning)
        return draft.finish()

    def _phrase(self, text: str) -> Node:
        """For a definition: an effect in the grammar's words. They must take no target."""
        meaning = self._meaning("effects", sentences(text)[0])
        require(meaning and not mentions(meaning, "one"))
        effect: Node = Node.typed(meaning, "Effect")
        return untyped(effect)

    def _upgrade(self) -> Abilities:
        found = _UPGRADES.search(self._printed.text)
        word = found[1].split()[0] if found else ""
        into = [p for p in self._namer.family() if word and p.text.startswith(_UPGRADED[word])]
        if not found or len(into) != 1 or "equal to" in found[0] or len(found[2] or "") > 2:
            return ()
        change = Node("transform", "this", Node("card", into[0].id))
        if word == "Forge":
            return (Node("forge", change),)
        if word == "Corrupt":
            return (Node("on", "play", "friendly", change, condition="corrupts", zone="hand", focus="nothing"),)
        kind = self._meaning("kinds", sentences(found[3])[0]) if found[3] else ("minion",)
        if kind is None:
            return ()
        fallen = Node("count", Node("every", ("friendly", kind, Node("past", "died", "while_held"))))
        enough = Node("holds", fallen, "at_least", int(found[2]))
        return (Node("on", "death", ("friendly", kind), change, condition=enough, zone="hand", focus="nothing"),)


def _watch_count(count: re.Match[str]) -> Node:
    event = _COUNTED[count[1].split()[0]]
    whose = {"other" if event == "heal" else "subject": "friendly"}
    return Node("on", event, effect=Node("unknown_effect", count[0]), zone="hand", focus="nothing", **whose)


def _mixes_boosts(text: str) -> bool:
    """A spell on which Spell Damage raises one number and not another needs a definition."""
    unquoted = re.sub(r'"[^"]*"', "", text)
    return "$" in unquoted and bool(re.search(r"(?<![$\d])\d+ damage", unquoted))


def _secret(sentence: Sentence) -> Abilities:
    """A Secret is one, whether or not the rest is read."""
    return (Node("keyword", "secret"),) if sentence.tokens[:2] == ("secret", ":") else ()
