"""Sheets, which never change, and the Masters and Servants that play from them."""

from __future__ import annotations

from collections.abc import Hashable, Mapping
from dataclasses import dataclass
from fractions import Fraction
from math import ceil, floor
from typing import NamedTuple, TypeVar

from judge.engine.stops import Undetermined
from judge.games.fate.scenario.terms import ACTIVE, ANTI_UNIT, Status
from judge.ruling.model import Shift
from judge.ruling.phrases import Mention, Text, prose

T = TypeVar("T")
NOBODY = -1  # among the Servants that may be at stake for lack of mana


class Options(NamedTuple):
    tie: str = "neither"
    rounding: str = "down"
    max_seals: int = 3
    upkeep: str = "battle"

    def points(self, percentage: str, whole: int) -> int:
        return self.rounded(Fraction(int(percentage[:-1]) * whole, 100))

    def rounded(self, amount: Fraction) -> int:
        return floor(amount) if self.rounding == "down" else ceil(amount)


Amount = int | str  # a number of points, or a percentage such as "20%"


class Skill(NamedTuple):
    """The fields bear the names of the file's keys."""

    name: str
    uid: int
    active: bool = False
    cost: int = 0
    turns: int = 1
    uses: int = 0
    per: str = "battle"
    bonus: Amount = 0
    cards: tuple[str, ...] = ()
    phantasm_bonus: Amount = 0
    allies: bool = False
    reduce: Amount = 0
    on_loss: str = ""
    endure: Amount = 0
    heal: Amount = 0
    evade: int = 0  # so many hits, or True for all
    sure_hit: bool = False
    stun: int = 0
    text: str = ""
    unread: str = ""  # "ignore" once the file has said that nothing but its numbers plays a part
    notes: str = ""

    @property
    def mention(self) -> Mention:
        return Mention(self.name, self.uid, False)


EFFECT_KEYS = ("bonus", "phantasm_bonus", "reduce", "on_loss", "endure", "heal", "evade", "sure_hit", "stun")


class Phantasm(NamedTuple):
    name: str
    uid: int
    cost: int
    damage: int
    scale: str = ANTI_UNIT
    turns: int = 1
    allies: bool = False
    reduce: Amount = 0
    heal: Amount = 0
    sure_hit: bool = False
    stun: int = 0
    text: str = ""
    unread: str = ""
    notes: str = ""

    @property
    def mention(self) -> Mention:
        return Mention(self.name, self.uid, False)

    @property
    def effect(self) -> Skill:
        """What it does besides its damage, which works as an active skill does."""
        skill = Skill(self.name, self.uid, active=True, turns=self.turns, allies=self.allies)
        return skill._replace(reduce=self.reduce, heal=self.heal, sure_hit=self.sure_hit, stun=self.stun)


class Sheet(NamedTuple):
    """A Servant as written down. A number that the file leaves out is None, and is asked for when it matters."""

    name: str
    id: str
    mention: Mention
    master: str
    servant_class: str
    max_hp: int | None
    endurance: int | None
    deck: Mapping[str, int]
    damage: Mapping[str, int]
    phantasms: tuple[Phantasm, ...]
    skills: tuple[Skill, ...]
    notes: str


class Profile(NamedTuple):
    """A Master as written down. `side` is equal for allies; `servants` holds places in `State.servants`."""

    name: str
    level: int | None
    max_mp: int | None
    team: str
    side: str
    base: str
    servants: tuple[int, ...]
    notes: str
    masterless: bool = False  # the name stands only for a side of enemies


class LastingEffect(NamedTuple):
    """A skill or Noble Phantasm that is in force for `turns` more."""

    name: str
    turns: int


class Battle(NamedTuple):
    """One Master's part in one battle."""

    phases: int = 0
    phantasm_phases: tuple[int, ...] = ()
    endured: tuple[str, ...] = ()
    over: bool = False
    used: tuple[str, ...] = ()  # a name for each use of a skill that has a limit
    evaded: tuple[str, ...] = ()  # a name for each hit that a skill has evaded
    lasting: tuple[LastingEffect, ...] = ()
    stunned: int = 0  # the turns still to be lost


class Scene(NamedTuple):
    """What a Master has been through in the present scene.

    `fleeing` is set just after a retreat: how many cards it has still to take from the next submitted phase.
    `rescue` is the Seals declared for 0 HP meanwhile. With `may_return`, `location` is where the last scene ended.
    """

    done: tuple[str, ...] = ()
    approached: bool = False
    ignoring: tuple[str, ...] = ()
    battles: tuple[Battle, ...] = ()
    fleeing: int | None = None
    rescue: int = 0
    may_return: bool = False


def known(value: T | None, whose: Text, key: str) -> T:
    if value is None:
        wording = prose("The result depends on `{key}` for {whose}, which the file does not give. Add it there.")
        raise Undetermined(wording.filled(key=key, whose=whose))
    return value


@dataclass(slots=True, eq=False)
class Servant:
    """`cause` is the last step that changed its HP or status."""

    sheet: Sheet
    hp: int | None
    status: Status = ACTIVE
    cause: int = 0

    @property
    def mention(self) -> Mention:
        return self.sheet.mention

    @property
    def uid(self) -> int:
        return self.sheet.mention.uid

    @property
    def health(self) -> int:
        return known(self.hp, self.sheet.mention, "hp")

    def shift(self, key: str, before: object) -> Shift:
        """The change that has just been made to its `hp` or `status`."""
        return Shift(self.sheet.master, key, before, self.hp if key == "hp" else self.status.value, self.mention)

    @property
    def max_hp(self) -> int:
        return known(self.sheet.max_hp, self.mention, "max_hp")

    @property
    def endurance(self) -> int:
        return known(self.sheet.endurance, self.mention, "endurance")


@dataclass(slots=True, eq=False)
class Master:
    """`burning` holds the Servant that is lost if MP is below 0 as this scene ends; several, if it is not known which.

    `cause` is the last step that changed its MP, and `deed` the last thing that it did.
    """

    profile: Profile
    mp: int | None
    seals: int
    location: str
    companion: int | None
    burning: tuple[int, ...]
    scene: Scene
    cause: int = 0
    deed: int = 0

    @property
    def name(self) -> str:
        return self.profile.name

    @property
    def mana(self) -> int:
        return known(self.mp, self.name, "mp")

    @property
    def level(self) -> int:
        return known(self.profile.level, self.name, "level")

    @property
    def battle(self) -> Battle:
        """The latest of this scene."""
        return self.scene.battles[-1]

    @battle.setter
    def battle(self, battle: Battle) -> None:
        self.scene = self.scene._replace(battles=(*self.scene.battles[:-1], battle))

    @property
    def in_battle(self) -> bool:
        return bool(battles := self.scene.battles) and not battles[-1].over

    def shift(self, key: str, before: int | None) -> Shift:
        """The change that has just been made to its `mp` or `seals`."""
        return Shift(self.name, key, before, self.mp if key == "mp" else self.seals)

    def leave_battle(self) -> None:
        if self.in_battle:
            self.battle = self.battle._replace(over=True)

    def did(self, deed: str) -> None:
        if deed not in self.scene.done:
            self.scene = self.scene._replace(done=(*self.scene.done, deed))


@dataclass(slots=True, eq=False)
class State:
    masters: dict[str, Master]
    servants: list[Servant]

    def copy(self) -> State:
        masters = {
            name: Master(m.profile, m.mp, m.seals, m.location, m.companion, m.burning, m.scene, m.cause, m.deed)
            for name, m in self.masters.items()
        }
        return State(masters, [Servant(s.sheet, s.hp, s.status, s.cause) for s in self.servants])

    def key(self) -> Hashable:
        masters = tuple((m.mp, m.seals, m.location, m.companion, m.burning, m.scene) for m in self.masters.values())
        return masters, tuple((servant.hp, servant.status) for servant in self.servants)

    def master_of(self, servant: Servant) -> Master:
        return self.masters[servant.sheet.master]

    def servants_of(self, master: Master) -> list[Servant]:
        return [self.servants[uid] for uid in master.profile.servants]

    def companion_of(self, master: Master) -> Servant | None:
        return None if master.companion is None else self.servants[master.companion]

    def side_of(self, servant: Servant) -> str:
        return self.masters[servant.sheet.master].profile.side
