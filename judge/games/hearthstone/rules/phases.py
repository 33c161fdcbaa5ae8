"""Outermost Phases and what follows each: aura updates, deaths, and the check for a winner (HS-4a to HS-9)."""

from __future__ import annotations

from collections.abc import Callable

from judge.games.hearthstone.rules import order, stats, zones
from judge.games.hearthstone.rules.auras import update_auras
from judge.games.hearthstone.rules.evaluation import holds
from judge.games.hearthstone.rules.events.queues import announce, happen
from judge.games.hearthstone.rules.events.trigger_resolution import fire
from judge.games.hearthstone.rules.events.triggers import Event, scope_for, waiting_for
from judge.games.hearthstone.rules.mechanics import hands
from judge.games.hearthstone.rules.table import Args, Table
from judge.games.hearthstone.scenario import omissions
from judge.games.hearthstone.state import BOARD_SIZE, Entity, Trace
from judge.ruling.model import PLACE, WINNER, Shift
from judge.ruling.phrases import Phrase, prose

_MOST_RISEN = 20
_OUT_OF_THE_GAME = frozenset({"dead", "gone", "spent", "aside"})
_NO_STARSHIP = prose(
    "The death of {card} would begin a Starship, and judge does not build those. "
    "If one is being built, put it on the board with `dormant: true`."
)


def begin_sequence(t: Table) -> None:
    """Note who is there to see it begin (HS-D2)."""
    present = [
        *t.in_play(),
        *(e for e in t.state.entities.values() if e.zone in ("hand", "deck") or "dormant" in e.flags),
    ]
    marks = ((0, 0, mark.age) for entity in present for mark in entity.marks)
    t.state.witnesses = frozenset((entity.uid, entity.side, entity.age) for entity in present).union(marks)
    t.state.death_phases = 0


def phase(t: Table, title: Phrase, work: Callable[[Table, *Args], None], *args: *Args) -> None:
    """Schedule an outermost Phase, and the steps that follow it."""
    outer = t.trace
    t.trace = Trace(outer.cause, 0, (title,))
    t.then(work, *args)
    t.then(settle)
    t.trace = outer


def settle(t: Table, forced: bool = False, after_deaths: bool = False) -> None:
    """An aura update, the Summon Resolution Step, and then deaths."""
    update_auras(t)
    summoned = [entity for entity in t.state.entities.values() if "unresolved" in entity.flags]
    if summoned:
        for entity in summoned:
            t.put(entity.unflagged("unresolved"))
        awake = [entity for entity in summoned if entity.zone == "board" and "dormant" not in entity.flags]
        happen(t, [Event("summon", entity.uid) for entity in awake if entity.card.kind == "minion"])
    if t.later:
        t.then(settle, forced, after_deaths)
    else:
        _create_deaths(t, forced, after_deaths)


def _create_deaths(t: Table, forced: bool, after_deaths: bool) -> None:
    dead = [e for e in t.in_play() if e.zone in ("board", "weapon", "hero") and stats.dying(t, e)]
    dead = [entity for entity in dead if entity.zone != "hero" or not _rises(t, entity)]
    if not dead:
        if not forced:
            _check_states(t)
        return
    dead.sort(key=lambda entity: entity.age)
    t.state.death_phases += 1
    title = (
        prose("Death Phase {count}", count=t.state.death_phases) if t.state.death_phases > 1 else prose("Death Phase")
    )
    outer = t.trace
    t.trace = Trace(outer.cause, 0, (*outer.section, title) if forced else (title,))
    rules = ("HS-4a", "HS-K31" if forced else "HS-3", "HS-7", *(("HS-8",) if after_deaths else ()))
    steps = {entity.uid: _remove(t, entity, rules) for entity in dead}
    update_auras(t, after_deaths=True)
    fallen = [entity for entity in dead if entity.zone != "hero"]
    happen(t, [Event("death", entity.uid, trace=t.trace._replace(cause=steps[entity.uid])) for entity in fallen])
    if reborn := tuple(entity.uid for entity in fallen if stats.has(t, entity, "reborn")):
        t.then(_be_reborn, reborn)
    t.then(_free_slots, tuple(entity.uid for entity in fallen))
    t.trace = outer if forced else t.trace
    t.then(settle, forced, True)


def _check_states(t: Table) -> None:
    """What happens as soon as something is so, rather than on an event (HS-K54)."""
    for side in (0, 1):
        hands.join(t, side)
    for trigger in waiting_for(t, "state"):
        event = Event("state", t.hero(trigger.side).uid)
        if holds(t, scope_for(trigger, event), trigger.ability["condition"]):
            t.then(fire, trigger, event, "", announce)
            t.then(settle)
            return


def _rises(t: Table, hero: Entity) -> bool:
    """A hero that would die spends Corpses to come back, once."""
    if not stats.has(t, hero, "rises_on_corpses") or not (spent := min(corpses_of(t, hero.side), _MOST_RISEN)):
        return False
    spend_corpses(t, hero.side, spent)
    risen = stats.lose(t, hero, "rises_on_corpses").unflagged("destroyed")
    stats.note_change(t, hero, t.put(risen._replace(damage=max(stats.max_health(t, risen) - spent, 0))))
    t.log(("HS-K29", "HS-K43"), t.say("rises", card=hero, amount=spent), decisive=True)
    return True


def corpses_of(t: Table, side: int) -> int:
    player = t.state.players[side]
    return player.corpses + (0 if "corpses" in player.stated else t.suppose(omissions.corpses(t.name(side))))


def spend_corpses(t: Table, side: int, count: int) -> None:
    t.change(side, corpses=t.state.players[side].corpses - count)
    t.record(side, "spent_corpses", amount=count)


def _remove(t: Table, entity: Entity, rules: tuple[str, ...]) -> int:
    kind = entity.card.kind
    t.put(entity._replace(zone="dead"))
    if kind != "hero":
        t.shift(entity, PLACE, entity.zone, None)
    if kind == "minion":
        t.record(entity.side, "died", entity.card)
        if "starship_piece" in entity.card.printed.traits and not is_building(t, entity.side):
            t.door.doubt(_NO_STARSHIP.filled(card=t.mention(entity)))
        if not entity.card.has("no_corpse"):
            gain_corpses(t, entity.side, 1)
    t.cite(*{"hero": ("HS-9",), "weapon": ("HS-K33",), "location": ("HS-S5",)}.get(kind, ()))
    phrase = t.say(
        "dies" if kind == "minion" else "hero_dies" if kind == "hero" else "breaks",
        card=entity,
        player=t.name(entity.side),
    )
    return t.log(rules, phrase, [t.state.blame.get(entity.uid, t.trace.cause)], decisive=kind == "minion")


def is_building(t: Table, side: int) -> bool:
    """A Starship stands on the board, out of play, from the death of its first Piece until its launch."""
    return any(entity.card.printed.is_starship and "dormant" in entity.flags for entity in t.zone(side, "board"))


def gain_corpses(t: Table, side: int, count: int) -> None:
    t.change(side, corpses=t.state.players[side].corpses + (count << t.perk(side, "corpses")))


def _be_reborn(t: Table, uids: tuple[int, ...]) -> None:
    fallen = [t.get(uid) for uid in uids]
    for side in (0, 1):
        mine = [entity for entity in fallen if entity.side == side]
        if len(mine) > 1 and len(t.zone(side, "board")) + len(mine) > BOARD_SIZE:
            fallen = [entity for entity in fallen if entity.side != side] + order.oldest_first(t, mine, "HS-7")
    for entity in order.oldest_first(t, fallen, "HS-7", ask=False):
        t.then(_rise, entity.uid)


def _rise(t: Table, uid: int) -> None:
    entity = t.get(uid)
    risen = t.create(entity.card, entity.side)
    whole = stats.has(t, entity, "reborn_whole")
    risen = risen._replace(marks=entity.marks) if whole else risen._replace(damage=entity.card.printed.health - 1)
    stats.lose(t, risen, "reborn")
    phrase = t.say("reborn_whole" if whole else "reborn", card=entity)
    t.under(t.log("HS-K26", phrase, [t.state.blame.get(uid, 0)], decisive=True))
    t.record(entity.side, "reborn", entity.card)
    t.cite("HS-K26")
    t.then(zones.summon, risen.uid, entity.side, uid)
    t.cited = ()


def _free_slots(t: Table, uids: tuple[int, ...]) -> None:
    for side, player in enumerate(t.state.players):
        t.change(
            side, **{zone: tuple(u for u in getattr(player, zone) if u not in uids) for zone in ("board", "weapon")}
        )
    for uid in uids:
        order.forget(t, uid)


def check(t: Table, midway: bool = False) -> None:
    """A hero that was removed has lost (HS-9)."""
    lost = [side for side in (0, 1) if t.hero(side).zone == "dead"]
    if lost:
        t.trace = Trace()
        causes = [t.state.blame.get(t.hero(side).uid, 0) for side in lost]
        rules = ("HS-9", "HS-D5") if midway else ("HS-9",)
        end_game(t, None if len(lost) == 2 else 1 - lost[0], rules, causes)


def end_game(t: Table, winner: int | None, rules: tuple[str, ...], causes: list[int]) -> None:
    t.state.winner = "draw" if winner is None else t.name(winner)
    phrase = t.say("draw_game" if winner is None else "wins", player=t.state.winner)
    t.log(rules, phrase, causes, decisive=True, changes=[Shift(t.state.winner, WINNER, None, t.state.winner)])
    t.state.agenda.clear()


def end_sequence(t: Table) -> None:
    check(t)
    state = t.state
    heroes = {player.hero for player in state.players}
    state.entities = {uid: e for uid, e in state.entities.items() if e.zone not in _OUT_OF_THE_GAME or uid in heroes}
    for entity in [entity for entity in state.entities.values() if entity.paid is not None]:
        t.put(entity._replace(paid=None))
    state.witnesses, state.focus = frozenset(), 0
