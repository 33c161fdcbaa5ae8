"""The verbs of a scenario that need an open state: Summons, Sets, attacks and the passing of the turn."""

from __future__ import annotations

from collections.abc import Callable, Sequence

from judge.engine.door import Statement
from judge.games.yugioh.effects.scope import Scope
from judge.games.yugioh.rules.accounts import account_procedure
from judge.games.yugioh.rules.battle import attacks
from judge.games.yugioh.rules.chain.picks import options_of
from judge.games.yugioh.rules.summons import normal_summons, procedures
from judge.games.yugioh.rules.summons.procedures import main_phase_refusal, out_of_place, procedure_scope
from judge.games.yugioh.rules.turn import phases
from judge.games.yugioh.rules.turn.flow import advance, run_on
from judge.games.yugioh.scenario.card_lookup import named_cards, the_card
from judge.games.yugioh.state import Card, Duel, Refusal
from judge.games.yugioh.terms import PHASES
from judge.games.yugioh.wording.messages import NEVER, illegal, refuse, shown, tell
from judge.ruling.phrases import prose
from judge.scenario.schema import Action

Check = Callable[[Scope], Refusal | None]


def reach_open_state(duel: Duel, action: Action) -> None:
    run_on(duel)
    begin_action(duel, action)


def begin_action(duel: Duel, action: Action, commit: bool = True) -> None:
    """What was pending has happened, and stays if the action turns out to be illegal."""
    duel.door.section, duel.narration.cause, duel.unprompted = (), 0, ()
    if commit:
        duel.door.commit()
    duel.action = action.number


def _in_main_phase(duel: Duel, action: Action, check: Check) -> Scope:
    """The scope of the named card, for which this Main Phase action is legal."""
    reach_open_state(duel, action)

    def refusal_for(card: Card) -> Refusal | None:
        return main_phase_refusal(duel, card.controller) or check(
            procedure_scope(duel, card.controller, card, action.number)
        )

    card = the_card(duel, action, action.fields[action.verb], refusal_for)
    duel.later()
    values = {"player": duel.player, "phase": phases.PHASE_NAMES[duel.phase]}
    tell(duel, ("YGO-2.4", "YGO-8.1", "YGO-7.1"), "open_state", routine=True, **values)
    return procedure_scope(duel, card.controller, card, action.number)


def normal_summon(duel: Duel, action: Action) -> None:
    scope = _in_main_phase(duel, action, lambda scope: normal_summons.normal_refusal(scope, False))
    normal_summons.normal_summon(scope, False)
    account_procedure(scope, "Tributes", "materials", "cost")


def set_refusal(scope: Scope) -> Refusal | None:
    if not procedures.sets_as_spell(scope):
        return normal_summons.normal_refusal(scope, True)
    return out_of_place(scope.duel, scope.source, "YGO-6.2", "hand") or procedures.spell_set_refusal(
        scope, scope.source, scope.you
    )


def set_(duel: Duel, action: Action) -> None:
    scope = _in_main_phase(duel, action, set_refusal)
    if procedures.sets_as_spell(scope):
        procedures.set_spell(scope, scope.source, scope.you)
    else:
        normal_summons.normal_summon(scope, True)
    account_procedure(scope, "Tributes", "materials", "cost")
    phases.conclude(duel)


def flip_summon(duel: Duel, action: Action) -> None:
    procedures.change_by_hand(_in_main_phase(duel, action, lambda scope: procedures.manual_refusal(scope, True)), True)


def change_position(duel: Duel, action: Action) -> None:
    """For a face-down monster that is its Flip Summon."""
    scope = _in_main_phase(duel, action, lambda scope: procedures.manual_refusal(scope, scope.source.face_down))
    procedures.change_by_hand(scope, scope.source.face_down)
    if not duel.arrivals:
        phases.conclude(duel)


def special_refusal(scope: Scope) -> Refusal | None:
    return ways if isinstance(ways := procedures.special_ways(scope), Refusal) else None


def special_summon(duel: Duel, action: Action) -> None:
    open_ways = {}

    def check(scope: Scope) -> Refusal | None:
        if isinstance(ways := procedures.special_ways(scope), Refusal):
            return ways
        open_ways[scope.source.uid] = ways
        return None

    scope = _in_main_phase(duel, action, check)
    procedures.special_summon(scope, open_ways[scope.source.uid])
    account_procedure(scope, "materials", "cost" if scope.source.definition.in_extra_deck else "")


def pendulum_summon(duel: Duel, action: Action) -> None:
    reach_open_state(duel, action)
    entries: list[tuple[Card, str | None, str | None]] = []

    def refusal_for(card: Card) -> Refusal | None:
        if any(card.uid == taken.uid for taken, _, _ in entries):
            return refuse(duel, "YGO-10.12", "not_for_pendulum", 0, card=card)
        scope = procedure_scope(duel, card.controller, card, action.number)
        return main_phase_refusal(duel, card.controller) or procedures.pendulum_refusal(scope, card)

    for entry in action.fields["pendulum_summon"]:
        entries.append((the_card(duel, action, entry["card"], refusal_for), entry.get("zone"), entry.get("position")))
    if not entries:
        raise illegal(refuse(duel, "YGO-10.12", "nobody_to_summon"))
    duel.later()
    if refusal := procedures.pendulum_summon(procedure_scope(duel, duel.player, entries[0][0], action.number), entries):
        raise illegal(refusal)


def _require_turn_player(duel: Duel, action: Action, rule: str) -> None:
    if action.by and action.by != duel.table.names[duel.player]:
        raise illegal(refuse(duel, rule, "not_own_turn", player=1 - duel.player))


def _before_battle(duel: Duel) -> bool:
    return duel.phase == "main1" or (duel.phase == "standby" and phases.skip_of(duel, "main1") is not None)


def battle_step_refusal(duel: Duel) -> Refusal | None:
    """Why no attack can be declared now, even by entering the Battle Phase."""
    if _before_battle(duel):
        return phases.battle_refusal(duel)
    if duel.phase != "battle" or duel.timing:
        return refuse(duel, ("YGO-5.1", "YGO-2.1"), "not_battle_step", NEVER, phase=phases.PHASE_NAMES[duel.phase])
    return None


def _until_replay(duel: Duel) -> bool:
    while not _replay_waits(duel):
        if not advance(duel):
            return False
    return True


def _replay_waits(duel: Duel) -> bool:
    return not (duel.chain or duel.triggers_next or duel.arrivals) and duel.window is None and attacks.replay_due(duel)


def attack(duel: Duel, action: Action) -> None:
    if (
        _until_replay(duel)
        and duel.attack
        and duel.attack.attacker[0] in (c.uid for c in named_cards(duel, action.fields["attack"]))
    ):
        _replay(duel, action, "target")  # people often write the second pick as another attack
        return
    reach_open_state(duel, action)
    if refusal := battle_step_refusal(duel):
        raise illegal(refusal)
    if _before_battle(duel):
        duel.heading = duel.turn, "battle", action.number
        run_on(duel)
        duel.narration.cause = 0
    attacker = the_card(duel, action, action.fields["attack"], lambda card: attacks.attacker_refusal(duel, card))
    attacks.declare(duel, attacker, _attack_target(duel, attacker, Statement.of(action, "target")))


def _attack_target(duel: Duel, attacker: Card, given: Statement) -> Card | None:
    options = attacks.open_targets(duel, attacker)
    if len(given.words) > 1:
        raise illegal(refuse(duel, "YGO-5.3", "one_attack_target"))
    if not options or (given.words and not duel.door.names_any(options, given)):
        raise illegal(_misaimed(duel, attacker, given.words))
    target = duel.door.pick(prose("what {card} attacks", card=shown(attacker)), options, given, "YGO-5.3")
    assert not isinstance(target, str)
    return target


def _misaimed(duel: Duel, attacker: Card, words: Sequence[str]) -> Refusal:
    defenders = duel.pile(1 - duel.player, "monsters")
    aims: list[Card | None] = [*defenders, None]
    if words and words[0] in ("direct", *duel.table.names):
        aims = [None]
    elif words:
        aims = sorted(named_cards(duel, words[0]), key=lambda card: card not in defenders)
    refusals = (attacks.target_refusal(duel, attacker, aim) for aim in aims)
    return next(filter(None, refusals), refuse(duel, "YGO-5.3", "not_a_defender", card=str(words[0] if words else "")))


def replay(duel: Duel, action: Action) -> None:
    due = _until_replay(duel)
    if not due:
        begin_action(duel, action)
        raise illegal(refuse(duel, "YGO-5.5", "no_replay"))
    _replay(duel, action, "replay")


def _replay(duel: Duel, action: Action, key: str) -> None:
    assert duel.attack is not None
    begin_action(duel, action)
    _require_turn_player(duel, action, "YGO-5.5")
    attacker, given = duel.cards[duel.attack.attacker[0]], Statement.of(action, key)
    if given.words[:1] not in ((), (attacks.STOP,)) and not duel.door.names_any(
        attacks.open_targets(duel, attacker), given
    ):
        raise illegal(_misaimed(duel, attacker, given.words))
    attacks.replay(duel, given)


def phase(duel: Duel, action: Action) -> None:
    reach_open_state(duel, action)
    wanted = action.fields["phase"]
    ahead = PHASES.index(wanted) - PHASES.index(duel.phase)
    if ahead < 0 and wanted in ("draw", "standby") and action.by != duel.table.names[duel.player]:
        duel.heading = duel.turn + 1, wanted, action.number  # the only way to stop in those phases of a later turn
        return
    _require_turn_player(duel, action, "YGO-8.3")
    if ahead < 0:
        raise illegal(refuse(duel, "YGO-2.1", "phase_passed", phase=phases.PHASE_NAMES[wanted]))
    if wanted in ("battle", "main2") and duel.phase in PHASES[:3] and (refusal := phases.battle_refusal(duel)):
        raise illegal(refusal)
    if ahead and (refusal := attacks.unmade_attack(duel)):
        raise illegal(refusal)
    if wanted == "main2" and ahead > 1:
        duel.door.assume(
            "YGO-2.5", prose("The turn passes through the Battle Phase, without which there is no Main Phase 2.")
        )
    if ahead:
        duel.heading = duel.turn, wanted, action.number


def end_turn(duel: Duel, action: Action) -> None:
    reach_open_state(duel, action)
    _require_turn_player(duel, action, "YGO-8.3")
    if refusal := attacks.unmade_attack(duel):
        raise illegal(refusal)
    duel.heading = duel.turn + 1, "main1", action.number


def discard(duel: Duel, action: Action) -> None:
    run_on(duel)
    if duel.phase != "end":
        duel.heading = duel.turn, "end", action.number
    while advance(duel) or not phases.ready_to_discard(duel):
        pass
    begin_action(duel, action)
    _require_turn_player(duel, action, "YGO-2.6")
    given, count = Statement.of(action, "discard"), phases.excess_cards(duel)
    if not count or len(given.words) > count:
        raise illegal(refuse(duel, "YGO-2.6", "discard_count", player=duel.player, count=count))
    hand = options_of(duel, duel.pile(duel.player, "hand"))
    if given.words and not duel.door.names_any(hand, given):
        raise illegal(refuse(duel, "YGO-2.6", "material_not_at_hand", card=str(given.words[0]), player=duel.player))
    phases.discard_down(duel, given)


def resolve(duel: Duel, action: Action) -> None:
    """Both pass until the chain being built has resolved. The triggers that follow still wait."""
    if duel.arrivals and not duel.chain:
        advance(duel)
    if duel.triggers_next:
        advance(duel)
    if duel.chain:
        advance(duel)
