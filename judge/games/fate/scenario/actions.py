"""What a `battle` action submits: hands of turns, pairs and retreats, with every name looked up on the sheets."""

from __future__ import annotations

from collections.abc import Sequence
from typing import NamedTuple

from judge.frozen import Frozen
from judge.games.fate.scenario.lines import AIMED, CARD, CLOSE, MARK, OPEN, REPEAT, SUPPORTING, Token
from judge.games.fate.scenario.setup import Setup
from judge.games.fate.scenario.terms import ANTI_UNIT, ATTACKS, GUARD, NONE, PHANTASM, UNSUMMONED, Kind
from judge.games.fate.state import Phantasm, Sheet, Skill
from judge.games.fate.wording.phrases import joined, say
from judge.locale import gettext
from judge.ruling.phrases import Mention, Phrase, Text, listing
from judge.scenario.mistakes import Place
from judge.scenario.schema import Action
from judge.scenario.shapes import Fields


class Turn(Frozen, frozen=True, gc=False):
    """One turn of a hand. `guards` and `skills` are in support. `lacking` is what it names but the sheet has not."""

    card: Kind
    phantasm: Phantasm | None = None
    guards: int = 0
    skills: tuple[Skill, ...] = ()
    targets: tuple[int, ...] = ()
    lacking: str = ""
    stunned: bool = False

    @property
    def attacks(self) -> bool:
        return self.card == PHANTASM or self.card in ATTACKS

    @property
    def sweeps(self) -> bool:
        """Whether it is an anti-army or greater Noble Phantasm."""
        return self.phantasm is not None and self.phantasm.scale != ANTI_UNIT

    @property
    def mention(self) -> Mention | Phrase:
        return self.phantasm.mention if self.phantasm else say("stunned" if self.stunned else self.card)

    @property
    def support(self) -> list[Mention | Phrase]:
        return [*[say(GUARD)] * self.guards, *(skill.mention for skill in self.skills)]

    @property
    def written(self) -> Text:
        card = say("cell_stunned" if self.stunned else "cell_none") if self.card == NONE else self.mention
        return joined("sum", [card, *self.support]) if self.guards or self.skills else card

    def aimed(self, targets: tuple[int, ...]) -> Turn:
        return Turn(self.card, self.phantasm, self.guards, self.skills, targets)


_PLAIN: dict[str, Turn] = {card: Turn(card) for card in Kind}


class Retreat(NamedTuple):
    """Without `after_turn`, it is made on reaching 0 HP."""

    servant: int
    after_turn: int | None
    seals: int


class Submission(NamedTuple):
    """Servants are given by their uid."""

    hands: dict[int, tuple[Turn, ...]]
    pairs: tuple[tuple[int, ...], ...]
    retreats: tuple[Retreat, ...]


class Submissions:
    """Reads a file's actions in order, leaving what is wrong in the setup's mistakes."""

    def __init__(self, setup: Setup) -> None:
        self._setup = setup
        self._servants = setup.state.servants
        self._fighting: list[int] = []
        self._companions = {name: master.companion for name, master in setup.state.masters.items()}

    def new_scene(self) -> None:
        """A Master's name stands for their first Servant again."""
        for name, master in self._setup.state.masters.items():
            summoned = (s.uid for s in self._setup.state.servants_of(master) if s.status != UNSUMMONED)
            self._companions[name] = next(summoned, None)

    def read(self, action: Action) -> Submission:
        written: Fields = action.fields["battle"]
        self._fighting = []
        lines: dict[int, Sequence[Token]] = {}
        for word, tokens in written.items():
            uid = self._servant(word, written.where(word))
            if uid in lines:
                self._setup.mistake(
                    written.where(word),
                    gettext("`{word}` has two hands in this phase.", word=word),
                    gettext("Keep one of them."),
                )
            elif uid is not None:
                lines[uid] = tokens
        if not written:
            self._setup.mistake(
                action.place, gettext("this battle has no hands."), gettext("Add a line for each: `Saber: B A Q ...`.")
            )
        self._fighting = list(lines)
        hands = {uid: self._hand(self._servants[uid].sheet, tokens) for uid, tokens in lines.items()}
        retreats = (self._retreat(fields) for fields in action.fields.get("retreat", ()))
        return Submission(hands, self._pairs(action.fields), tuple(retreat for retreat in retreats if retreat))

    def companion(self, action: Action) -> int | None:
        """The Servant that an `accompany` action names. For that scene, its Master's name stands for it."""
        self._fighting = []
        uid = self._servant(action.fields["accompany"], action.fields.where("accompany"), action.by)
        if uid is not None:
            self._companions[self._servants[uid].sheet.master] = uid
        return uid

    def adjusted(self, action: Action) -> int | None:
        """The Servant whose HP an `adjust` action changes, or whose Master it stands for."""
        self._fighting = []
        fields = action.fields
        if not fields.keys() & {"hp", "mp", "seals"}:
            self._setup.mistake(
                action.place, gettext("this adjusts nothing."), gettext("Add `hp`, `mp` or `seals`, such as `hp: -20`.")
            )
        if not fields.get("reason"):
            self._setup.mistake(
                action.place, gettext("this adjustment gives no reason."), gettext("Add `reason:`, for the record.")
            )
        if "hp" not in fields and fields["adjust"] in self._setup.state.masters:
            return None
        return self._servant(fields["adjust"], fields.where("adjust"))

    def _servant(self, word: str, place: Place, master: str | None = None) -> int | None:
        """Of several that fit the word, the one that is in the battle, is that Master's, or is a companion."""
        found = self._setup.servants_called(word)
        own = self._setup.state.masters[master].profile.servants if master else ()
        for likely in (self._fighting, own, self._companions.values()):
            found = tuple(uid for uid in found if uid in likely) or found
        if len(found) == 1:
            return found[0]
        if found:
            self._setup.mistake(
                place,
                gettext("several Servants are named `{word}`.", word=word),
                gettext("Write its `id` or its Master's name."),
            )
        else:
            names = listing([servant.mention.name for servant in self._servants])
            self._setup.mistake(
                place,
                gettext("`{word}` is not a Servant.", word=word),
                gettext("The Servants are {names}.", names=names),
            )
        return None

    def _pairs(self, fields: Fields) -> tuple[tuple[int, ...], ...]:
        pairs = fields.get("pairs", ())
        if [len(pair) for pair in pairs] == [1, 1]:
            pairs = (pairs[0] + pairs[1],)
        if any(len(pair) != 2 for pair in pairs):
            fix = gettext("Write `pairs: [[Saber, Archer], [Lancer, Rider]]`.")
            self._setup.mistake(fields.where("pairs"), gettext("each pair is two Servants."), fix)
        return tuple(tuple(uid for w in pair if (uid := self._servant(w, w.place)) is not None) for pair in pairs)

    def _retreat(self, fields: Fields) -> Retreat | None:
        if not fields.keys() & {"after_turn", "seals"}:
            fix = gettext("Add `after_turn`, or `seals: 2` for a retreat on reaching 0 HP.")
            self._setup.mistake(fields.place, gettext("this retreat does not say when it is made."), fix)
        uid = self._servant(fields["servant"], fields.where("servant"))
        return None if uid is None else Retreat(uid, fields.get("after_turn"), fields.get("seals", 0))

    def _hand(self, sheet: Sheet, tokens: Sequence[Token]) -> tuple[Turn, ...]:
        turns: list[Turn] = []
        places: list[Place] = []
        mark, bracketed = "", False
        for token in tokens:
            if token.kind == MARK:
                bracketed = bool(turns) and (token.text == OPEN or (bracketed and token.text != CLOSE))
                mark = token.text
                continue
            if token.kind == REPEAT:
                turns += turns[-1:] * (int(token.text) - 1)
                places += places[-1:] * (int(token.text) - 1)
            elif turns and (added := self._added(sheet, turns[-1], token, mark, bracketed)):
                turns[-1] = added
            else:
                turns.append(self._turn(sheet, token))
                places.append(token.place)
            mark = ""
        return tuple(self._named(sheet, turn, place) for turn, place in zip(turns, places, strict=True))

    def _added(self, sheet: Sheet, turn: Turn, token: Token, mark: str, bracketed: bool) -> Turn | None:
        """The turn with this word as its support or target, unless the word begins the next turn."""
        joined = mark == SUPPORTING or bracketed
        if token.kind == CARD:
            if mark == AIMED:
                fix = gettext("`@` and `&` come before a target. Support is joined with `+`, as in `B+G`.")
                self._setup.mistake(token.place, gettext("`{word}` is not a Servant.", word=token.text), fix)
            if joined and token.text != GUARD:
                return self._cannot_support(turn, token)
            return turn._replace(guards=turn.guards + 1) if joined else None
        skill = next((skill for skill in sheet.skills if skill.name == token.text), None)
        phantasm = next((phantasm for phantasm in sheet.phantasms if phantasm.name == token.text), None)
        if mark == AIMED or (not (skill or phantasm) and self._setup.servants_called(token.text)):
            uid = self._servant(token.text, token.place)
            return turn if uid is None or uid in turn.targets else turn._replace(targets=(*turn.targets, uid))
        if not joined:
            return None
        if skill:
            return turn if skill in turn.skills else turn._replace(skills=(*turn.skills, skill))
        if phantasm and turn.card == PHANTASM and not turn.phantasm:
            return turn._replace(phantasm=phantasm)
        return self._cannot_support(turn, token) if phantasm else turn._replace(lacking=token.text)

    def _cannot_support(self, turn: Turn, token: Token) -> Turn:
        fix = gettext("Only a guard or a skill is played in support. Give this card a turn of its own.")
        self._setup.mistake(token.place, gettext("`{word}` cannot support another card.", word=token.text), fix)
        return turn

    def _turn(self, sheet: Sheet, token: Token) -> Turn:
        if token.kind == CARD:
            return _PLAIN[token.text]
        if phantasm := next((phantasm for phantasm in sheet.phantasms if phantasm.name == token.text), None):
            return Turn(PHANTASM, phantasm)
        if any(skill.name == token.text for skill in sheet.skills):
            fix = gettext("Write `buster+{word}`, or `{{card: buster, support: [{word}]}}`.", word=token.text)
            self._setup.mistake(
                token.place, gettext("`{word}` is a skill, which supports a card.", word=token.text), fix
            )
        elif self._setup.servants_called(token.text):
            self._setup.mistake(
                token.place,
                gettext("`{word}` is not a card.", word=token.text),
                gettext("A target follows its card: `B@Archer`."),
            )
        return Turn(NONE, lacking=token.text)

    def _named(self, sheet: Sheet, turn: Turn, place: Place) -> Turn:
        """`NP` stands for the sheet's only Noble Phantasm."""
        if turn.card != PHANTASM or turn.phantasm:
            return turn
        if not sheet.phantasms:
            return Turn(NONE, lacking=PHANTASM)
        if len(sheet.phantasms) > 1:
            names = listing([phantasm.name for phantasm in sheet.phantasms], "or")
            fix = gettext("Name it: {names}.", names=names)
            self._setup.mistake(place, gettext("{name} has several Noble Phantasms.", name=sheet.name), fix)
        return turn._replace(phantasm=sheet.phantasms[0])
