"""One turn of a phase: costs are paid, cards meet, and all the damage lands together."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from operator import attrgetter

from judge.engine.door import Option
from judge.engine.precedence import Queue
from judge.games.fate.rules import gaps, skills
from judge.games.fate.rules.clashes import BEATS, GONE, IDLE, TIE, UNOPPOSED, Clash, clashes
from judge.games.fate.rules.damage import Hit, Side, printed_damage, share_on_loss
from judge.games.fate.rules.phase import Phase
from judge.games.fate.rules.table import StepFields
from judge.games.fate.scenario.actions import Turn
from judge.games.fate.scenario.terms import ATTACKS
from judge.games.fate.state import Servant, Skill
from judge.games.fate.wording.phrases import say
from judge.ruling.phrases import Phrase, Text, prose, sentences

_ACTIVE = attrgetter("active")


def _supported(turn: Turn) -> Text:
    return say("supported", card=turn.mention, support=turn.support) if turn.guards or turn.skills else turn.mention


def _sums(clash: Clash, hits: list[Hit]) -> list[Phrase]:
    """The arithmetic of a row. Whom it hurts goes without saying where there is a winner and one hit."""
    if clash.kind == GONE:
        return [say("sum_gone", servant=clash.other.mention)]
    if clash.kind == TIE or len(hits) > 1:
        return [say("sum_for", servant=hit.target.mention, sum=hit.arithmetic) for hit in hits]
    return [say("sum_unopposed" if clash.kind == UNOPPOSED else "sum_dealt", sum=hit.arithmetic) for hit in hits]


class TurnPlay:
    def __init__(self, phase: Phase, number: int, fighting: list[Servant]) -> None:
        self.phase, self.table, self.number = phase, phase.table, number
        for servant in fighting:
            skills.lose_turn(phase, number, servant)
        self.turns = {servant: phase.hands[servant][number - 1] for servant in fighting}
        for servant, turn in self.turns.items():
            for skill in skills.activated(turn):
                skills.begin(phase, servant, skill)
        self.sides = {each: Side(each, turn, skills.in_force(phase, each)) for each, turn in self.turns.items()}
        self.clashes = list(clashes(self.turns, phase.state.servants, phase.duels))
        self.winners = self._winners()
        self.payments: dict[Servant, list[int]] = {}
        self._hp_before: dict[Servant, int] = {}

    def play(self) -> dict[Servant, int]:
        """Returns each Servant's HP before the damage of this turn."""
        for servant, turn in self.turns.items():
            if turn.phantasm or turn.skills:
                paid = [self.phase.pay_for_skill(servant, self.number, skill) for skill in turn.skills if skill.active]
                self.payments[servant] = [*paid, self.phase.pay_for_phantasm(servant, self.number)]
        for stage in self._stages():
            stage()
        for servant in self.turns:
            if servant.hp == 0:
                self._endure(servant)
        for servant, turn in self.turns.items():
            if turn.phantasm or turn.skills:
                skills.stun(self.phase, self.number, servant, turn)
        skills.run_down(self.phase)
        return self._hp_before

    def _stages(self) -> Iterator[Callable[[], None]]:
        stages = {"heal": self._heal, "damage": self._strike}
        if not any(skill.heal for side in self.sides.values() for skill in side.skills):
            return iter([self._strike])
        door, batch = self.table.door, self.table.door.last
        queue = Queue[Callable[[], None]](door, prose("Turn {number}", number=self.number))
        for name, stage in stages.items():
            queue.add(f"{name} {batch}", stage, say(f"stage_{name}"))
        queue.require(f"heal {batch}", f"damage {batch}", "FATE-S.9")
        options = [Option(stage, say(f"stage_{name}")) for name, stage in stages.items()]
        return queue.drain(lambda _: door.fact(prose("what applies first"), options))

    def _heal(self) -> None:
        for servant, side in self.sides.items():
            if servant.hp != 0:
                skills.heal(self.phase, self.number, servant, side.skills)

    def _strike(self) -> None:
        self._hp_before = {servant: servant.health for servant in self.turns}
        for clash in self.clashes:
            if (clash.one, clash.other, self.number) not in self.phase.struck:
                self._record(clash)

    def _winners(self) -> set[Servant]:
        """In a mixed melee, only a card that was met by another can win the turn."""
        ahead, held = set(), set()
        for kind, one, other, _ in self.clashes:
            if kind in (BEATS, TIE) and (not self.phase.mixed or self.turns[other].attacks):
                ahead.add(one)
                held |= {one, other} if kind == TIE else {other}
        return ahead - held

    def _hit(self, attacker: Servant, defender: Servant, share: Skill | None = None) -> list[Hit]:
        turn = self.turns[attacker]
        if turn.phantasm and not printed_damage(attacker, turn):
            return []
        hit = Hit(self.table, self.sides[attacker], self.sides[defender], defender in self.winners, share)
        if hit.amount and any(skill.evade for skill in self.sides[defender].skills):
            hit.sure = next((skill for skill in self.sides[attacker].skills if skill.sure_hit), None)
            if hit.sure:
                hit.rules.append("FATE-S.10")
            elif skill := skills.evasion(self.phase, defender, self.sides[defender].skills):
                hit.evade(skill)
        return [hit]

    def _shields(self, servant: Servant) -> bool:
        phantasm = self.turns[servant].phantasm
        return bool(phantasm and phantasm.reduce)

    def _hits(self, clash: Clash) -> list[Hit]:
        kind, one, other, _ = clash
        if kind in (IDLE, GONE):
            return []
        if kind == TIE and self.table.options.tie == "neither":
            return [hit for a, b in ((one, other), (other, one)) if self._shields(b) for hit in self._hit(a, b)]
        hits = self._hit(one, other)
        if kind == TIE:
            return hits + self._hit(other, one)
        between_attack_cards = kind == BEATS and self.turns[one].card in ATTACKS and self.turns[other].card in ATTACKS
        if between_attack_cards:
            gaps.need_number(other, self.sides[other].skills, "on_loss")
        if between_attack_cards and (share := share_on_loss(self.sides[other])):
            return hits + self._hit(other, one, share)
        return hits

    def _record(self, clash: Clash) -> None:
        kind, one, other, _ = clash
        ours, theirs = self.turns[one], self.turns.get(other)
        hits = self._hits(clash)
        rules = [*clash.rules, *(rule for hit in hits for rule in hit.rules), *self._further_rules(clash, hits)]
        if "FATE-S.13" in rules:  # it takes the place of the rule for ties
            rules.remove("FATE-G.1")
        causes = [self.phase.opening, *self.payments.get(one, ()), *self.payments.get(other, ())]
        card, answer = _supported(ours), _supported(theirs) if theirs else ""
        meeting = "shielded" if "FATE-S.13" in rules else kind
        parts = [say(meeting, turn=self.number, one=one.mention, card=card, other=other.mention, answer=answer)]
        sums, before = _sums(clash, hits), {hit.target: hit.target.hp for hit in hits}
        for hit in hits:
            causes += hit.target.cause, *hit.causes
            parts += [say("sure_hit", skill=hit.sure.mention)] if hit.sure else []
            parts.append(self._land(hit, rules))
        if not hits and kind != GONE:
            parts.append(say("no_damage"))
            rules += ("FATE-2.6",) if kind in (BEATS, UNOPPOSED) else ()
        for servant in (one, other):
            if servant in self.winners and self.turns[servant].guards:
                struck = any(hit.target is servant for hit in hits) and kind == UNOPPOSED
                parts.append(say("guard_bypassed" if struck else "guard_wasted", servant=servant.mention))
                sums.append(say("sum_wasted", servant=servant.mention))
                rules += ("FATE-3.3", "FATE-G.14") if self.phase.mixed else ("FATE-3.3",)
        winner = one.mention if kind in (BEATS, UNOPPOSED) else say(f"cell_{kind}")
        row = self.phase.rows.row(self.number, one, other, (ours, theirs or ""), winner, *sums)
        how = StepFields(
            row=row, missed=kind == GONE, changes=[target.shift("hp", hp) for target, hp in before.items()]
        )
        step = self.table.step(list(dict.fromkeys(rules)), sentences(parts), causes, **how)
        for hit in hits:
            hit.target.cause = step

    def _land(self, hit: Hit, rules: list[str]) -> Phrase:
        target = hit.target
        if hit.amount > target.health:
            rules.append("FATE-G.3")
        target.hp = max(target.health - hit.amount, 0)
        return say("takes", servant=target.mention, sum=hit.arithmetic, hp=target.hp)

    def _further_rules(self, clash: Clash, hits: list[Hit]) -> Iterator[str]:
        """Those for support and for melees."""
        ours = self.turns[clash.one]
        theirs = self.turns.get(clash.other, ours)
        if ours.stunned or theirs.stunned:
            yield "FATE-S.11"
        if clash.kind == TIE and (self._shields(clash.one) or self._shields(clash.other)):
            yield "FATE-S.13"
        if any(skill.turns > 1 for hit in hits for skill in hit.skills):
            yield "FATE-S.8"
        if ours.guards or theirs.guards:
            yield "FATE-G.2"
        if any(map(_ACTIVE, ours.skills + theirs.skills)):
            yield "FATE-S.1"
        if self.phase.paired and any(hit.by_ally for hit in hits):
            yield "FATE-5.1"
        if self.phase.mixed and (ours.sweeps or theirs.sweeps):
            yield "FATE-5.3"
        if self.phase.mixed and any({"FATE-3.1", "FATE-3.2"}.intersection(hit.rules) for hit in hits):
            yield "FATE-G.10"

    def _endure(self, servant: Servant) -> None:
        master = self.phase.state.master_of(servant)
        holding = [skill for skill in self.sides[servant].skills if skill.endure]
        unused = [skill for skill in holding if skill.name not in master.battle.endured]
        if not unused:
            gaps.need_number(servant, self.sides[servant].skills, "endure")
        if not holding:
            return
        # One that was paid for on this turn goes first.
        skill = min(unused or holding, key=lambda skill: not skill.active)
        if unused:
            master.battle = master.battle._replace(endured=(*master.battle.endured, skill.name))
            hp = skill.endure
            hp = hp if isinstance(hp, int) else max(self.table.options.points(hp, servant.max_hp), 1)
            servant.hp = min(hp, servant.sheet.max_hp or hp)
        kind = "endures" if unused else "endured"
        phrase = say(kind, servant=servant.mention, skill=skill.mention, hp=servant.hp)
        row = self.phase.rows.row(
            self.number, servant, None, (skill.mention, ""), "", say(f"cell_{kind}", hp=servant.hp)
        )
        how = StepFields(
            decisive=bool(unused), missed=not unused, row=row, changes=[servant.shift("hp", 0)] * bool(unused)
        )
        servant.cause = self.table.step(("FATE-6.1", "FATE-2.6", "FATE-S.5"), phrase, servant.cause, **how)
