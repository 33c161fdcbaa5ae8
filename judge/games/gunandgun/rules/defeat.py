"""Defeat, which is checked after every piece of work."""

from __future__ import annotations

from judge.engine.door import Option
from judge.engine.stops import Undetermined
from judge.games.gunandgun.effects.nodes import Timing, Zone
from judge.games.gunandgun.rules.decks import put_to_use
from judge.games.gunandgun.rules.force import binding, uses_of
from judge.games.gunandgun.rules.table import Table
from judge.games.gunandgun.scenario import defaults
from judge.games.gunandgun.state import Gun, Player, Slot, Trace
from judge.games.gunandgun.wording.phrases import say
from judge.ruling.model import WINNER, Shift
from judge.ruling.phrases import Phrase, prose

DEADLY_SHOCK = 5
Cause = tuple[str, Phrase]


def _cause(t: Table, player: int, turn_end: bool) -> Cause | None:
    own = t.players[player]
    if own.lost:
        return "GNG-1.5", say("has lost", player=own.name)
    if own.life <= 0:
        return "GNG-1.5", say("out of life", player=own.name)
    if len(own.guns) == 2 and not (own.guns[0].up or own.guns[1].up):
        return "GNG-1.6", say("out of guns", player=own.name)
    if turn_end and player == t.state.turn and own.shock >= DEADLY_SHOCK:
        return "GNG-7.8", say("shocked", player=own.name, count=own.shock)
    if all(gun.deck for gun in own.guns):
        return None
    return _out_of_cards(t, player)


def _out_of_cards(t: Table, player: int) -> Cause | None:
    own = t.players[player]
    if len(own.guns) < 2:
        raise Undetermined(
            prose("{player}'s one listed deck is empty, so defeat turns on the other. List both guns.", player=own.name)
        )
    if not any(gun.deck for gun in own.guns):
        t.assume(defaults.DECKS_RUN_OUT)
        _doubt_sizes(t, own, own.guns)
        return "GNG-1.5", say("out of cards", player=own.name)
    if own.seal_unknown:
        names = [gun.card.mention() for gun in own.guns]
        options = [Option(Slot(player, 1 - n), gun, (f"{gun.name}: {{sealed: true}}",)) for n, gun in enumerate(names)]
        put_to_use(t, t.door.fact(prose("which gun of {player} is sealed", player=own.name), options))
    for sealed, other in (own.guns, own.guns[::-1]):
        if sealed.sealed and not other.deck:
            _doubt_sizes(t, own, (other,))
            return "GNG-1.5", say("out of unsealed cards", player=own.name, gun=other.card.mention())
    return None


def _doubt_sizes(t: Table, player: Player, guns: tuple[Gun, ...]) -> None:
    """An open run of coins empties a deck of any size, sooner or later."""
    if not all(gun.sized for gun in guns) and not (t.variant("toss") and t.door.forked):
        t.door.doubt(
            prose(
                "Whether {player} runs out of cards turns on the size of their decks. Add `deck_size`.",
                player=player.name,
            )
        )


def _is_safe(player: Player) -> bool:
    """The usual case, which is worth telling quickly."""
    for gun in player.guns:
        if not (gun.deck and gun.up):
            return False
    return player.life > 0 and not (player.lost or player.spared or player.shock)


def check_defeat(t: Table, turn_end: bool = False) -> None:
    if t.state.phase == "setup" or t.state.winner:
        return
    if all(map(_is_safe, t.players)):
        return
    causes = {player: cause for player in (0, 1) if (cause := _cause(t, player, turn_end))}
    for player, own in enumerate(t.players):
        protection = binding(t, player, "cannot lose") if player in causes else []
        if protection:
            words = say("spared", cause=causes.pop(player)[1], card=protection[0].card.mention(), player=own.name)
            if not own.spared:
                _after_last_step(t)
                t.step(("GNG-1.7", "GNG-1.5"), words, protection[0].trace.causes, missed=True, decisive=True)
        own.spared = bool(protection)
    if causes:
        _end_game(t, causes)


def _after_last_step(t: Table) -> None:
    t.trace = Trace((t.door.last,), t.trace.section)


def _tell_what_is_too_late(t: Table) -> None:
    """Recoil and the like, which players expect to see before the game is called."""
    _after_last_step(t)
    for shot in t.state.attacks:
        for use in uses_of(t, shot.card, shot.by, Timing.ROW):
            if use.ability.is_on_row(shot.row):
                t.tell(use, ("GNG-5.8", "GNG-1.5"), say("too late"), missed=True)
    for use in t.state.triggered:
        t.tell(use, "GNG-1.5", say("too late"), missed=True)


def _end_game(t: Table, causes: dict[int, Cause]) -> None:
    state = t.state
    _after_last_step(t)
    rules, reasons = tuple(rule for rule, _ in causes.values()), [reason for _, reason in causes.values()]
    if len(causes) == 2:
        state.winner = "draw"
        t.step(
            (*rules, "GNG-1.8"),
            say("draw", causes=reasons),
            decisive=True,
            changes=[Shift("draw", WINNER, None, "draw")],
        )
    else:
        state.winner = t.name(1 - next(iter(causes)))
        t.step(
            rules,
            say("wins", cause=reasons[0], player=state.winner),
            decisive=True,
            changes=[Shift(state.winner, WINNER, None, state.winner)],
        )
    if state.attacks:
        t.assume(defaults.DEFEAT_AT_ONCE)
    _tell_what_is_too_late(t)
    for player in causes:
        t.players[player].lost = True
    for player, card in state.resolving:
        t.add(player, Zone.DISCARD, [card])
    state.agenda = state.attacks = state.triggered = state.resolving = ()
