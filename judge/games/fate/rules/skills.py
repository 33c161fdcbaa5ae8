"""Skills over time: which are in force, how often they may be used, and their healing, evading and stunning."""

from __future__ import annotations

from collections.abc import Sequence

from judge.engine.stops import Undetermined
from judge.games.fate.rules.phase import Phase
from judge.games.fate.rules.scenes import recovered
from judge.games.fate.scenario.actions import Turn
from judge.games.fate.scenario.terms import NONE
from judge.games.fate.state import LastingEffect, Servant, Skill
from judge.games.fate.wording.phrases import say
from judge.ruling.model import Shift
from judge.ruling.phrases import Phrase


def activated(turn: Turn) -> list[Skill]:
    skills = [skill for skill in turn.skills if skill.active] if turn.skills else []
    return [*skills, turn.phantasm.effect] if turn.phantasm else skills


def _own(phase: Phase, servant: Servant) -> list[Skill]:
    sheet, master = servant.sheet, phase.state.master_of(servant)
    if not (sheet.skills or (master.in_battle and master.battle.lasting)):
        return []
    lasting = {each.name for each in master.battle.lasting} if master.in_battle else set()
    skills = (*sheet.skills, *(phantasm.effect for phantasm in sheet.phantasms if phantasm.name in lasting))
    return [skill for skill in skills if not skill.active or skill.name in lasting]


def in_force(phase: Phase, servant: Servant) -> list[Skill]:
    """Its own, and those that allies extend."""
    skills = _own(phase, servant)
    for ally in phase.allies(servant) if len(phase.hands) > 2 else ():
        skills += (skill._replace(on_loss="", endure=0) for skill in _own(phase, ally) if skill.allies)
    return skills


def begin(phase: Phase, servant: Servant, skill: Skill) -> None:
    """Using a skill that is still in force starts it afresh."""
    master = phase.state.master_of(servant)
    battle = master.battle
    lasting = (*(each for each in battle.lasting if each.name != skill.name), LastingEffect(skill.name, skill.turns))
    master.battle = battle._replace(lasting=lasting, used=battle.used + (skill.name,) * bool(skill.uses))
    for covered in (servant, *phase.allies(servant) * skill.allies) if skill.evade else ():
        if (master := phase.state.master_of(covered)).in_battle:
            master.battle = master.battle._replace(evaded=tuple(n for n in master.battle.evaded if n != skill.name))


def run_down(phase: Phase) -> None:
    """A turn is over."""
    for master in map(phase.state.master_of, phase.present()):
        if master.in_battle and master.battle.lasting:
            left = tuple(LastingEffect(name, turns - 1) for name, turns in master.battle.lasting if turns > 1)
            master.battle = master.battle._replace(lasting=left)


def _tell(
    phase: Phase, number: int, servant: Servant, skill: Skill, rules: tuple[str, ...], phrase: Phrase, *changes: Shift
) -> int:
    row = phase.rows.row(number, servant, None, (skill.mention, ""), "", say(f"cell_{phrase.kind}", **phrase.values))
    return phase.table.step(rules, phrase, (phase.opening, servant.cause), row=row, changes=changes)


def heal(phase: Phase, number: int, servant: Servant, skills: Sequence[Skill]) -> None:
    for skill in (skill for skill in skills if skill.heal):
        amount = skill.heal if isinstance(skill.heal, int) else phase.table.options.points(skill.heal, servant.max_hp)
        before = servant.health
        servant.hp, gain, capped = recovered(before, amount, servant.sheet.max_hp, "HP")
        phrase = say("heals", turn=number, skill=skill.mention, servant=servant.mention, gain=gain)
        servant.cause = _tell(
            phase, number, servant, skill, ("FATE-2.6", "FATE-S.9", *capped), phrase, servant.shift("hp", before)
        )


def evasion(phase: Phase, servant: Servant, skills: Sequence[Skill]) -> Skill | None:
    """The skill that evades a hit now, which is counted against it. One without a count goes first."""
    master = phase.state.master_of(servant)
    evaded = master.battle.evaded
    ready = [skill for skill in skills if skill.evade is True or evaded.count(skill.name) < skill.evade]
    skill = min(ready, key=lambda skill: (skill.evade is not True, not skill.active), default=None)
    if skill and skill.evade is not True:
        master.battle = master.battle._replace(evaded=(*evaded, skill.name))
    return skill


def stun(phase: Phase, number: int, servant: Servant, turn: Turn) -> None:
    for skill in (skill for skill in activated(turn) if skill.stun):
        targets = [phase.state.servants[uid] for uid in turn.targets]
        if not targets and servant not in phase.duels:
            raise Undetermined(say("stuns_whom", servant=servant.mention, skill=skill.mention, turn=number))
        for target in (each for each in targets or [phase.duels[servant]] if each in phase.present() and each.hp):
            master = phase.state.master_of(target)
            master.battle = master.battle._replace(stunned=max(master.battle.stunned, skill.stun))
            phrase = say("stuns", turn=number, skill=skill.mention, servant=target.mention, turns=skill.stun)
            target.cause = _tell(phase, number, servant, skill, ("FATE-2.6", "FATE-S.11"), phrase)


def lose_turn(phase: Phase, number: int, servant: Servant) -> None:
    """If the Servant is stunned, its turn becomes an empty one."""
    master, hand = phase.state.master_of(servant), phase.hands[servant]
    if master.battle.stunned:
        master.battle = master.battle._replace(stunned=master.battle.stunned - 1)
        phase.hands[servant] = (*hand[: number - 1], Turn(NONE, stunned=True), *hand[number:])
