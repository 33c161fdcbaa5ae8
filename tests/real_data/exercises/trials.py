"""Tells whether a scenario exercises an effect: the Duel must go otherwise when the effect does nothing."""

from copy import copy
from random import Random
from typing import NamedTuple

from judge.engine.door import Door
from judge.engine.journal import Findings
from judge.engine.play import Play
from judge.engine.stops import Undetermined
from judge.games.yugioh.cards import library
from judge.games.yugioh.cards.catalogue import cards
from judge.games.yugioh.cards.definition_files import written
from judge.games.yugioh.effects.model import CardDefinition, Effect, spread
from judge.games.yugioh.effects.nodes import Node
from judge.games.yugioh.referee import YuGiOhReferee
from judge.games.yugioh.rules.continuous.characteristics import frozen
from judge.games.yugioh.rules.summons.procedures import scale_of
from judge.games.yugioh.text.defined import read_defined
from judge.scenario.mistakes import ScenarioError

MOST_STEPS = 300


class Part(NamedTuple):
    """What is to be exercised: an effect, one of its bullets, or one of the modifiers that it applies."""

    design: CardDefinition
    effect: Effect
    mode: int = 0
    modifier: tuple[Node, Node | None] | None = None

    def __str__(self):
        what = f" bullet {self.mode}" if self.mode else f" {self.modifier[0].op}" if self.modifier else ""
        return f"{self.design.name}: {self.effect.kind} {abs(self.effect.number)}{what}"

    def disabled(self):
        """The card without it. An activation is left possible, and resolves with nothing done."""
        effect = self.effect
        if self.modifier:
            others = [each for node in effect.applies for each in spread(node) if each != self.modifier]
            idle = effect._replace(applies=tuple(Node("each", test, node) if test else node for node, test in others))
        elif self.mode:
            modes = (_idle(mode) if at == self.mode else mode for at, mode in enumerate(effect.modes, 1))
            idle = effect._replace(modes=tuple(modes))
        elif effect.do:
            idle = _idle(effect)
        else:  # a material line, or the bare activation of a lasting card
            never = Node("not", Node("card"))
            idle = effect._replace(provided=never, target=Node("pick", 1, never))
        twin = CardDefinition(self.design.printed, tuple(idle if e is effect else e for e in self.design.effects))
        twin.archetypes, twin.counts_as = self.design.archetypes, self.design.counts_as
        return twin


def _idle(effect):
    do = copy(effect.do)
    do.run = lambda *_: False
    return effect._replace(do=do)


def parts_of(design):
    """Those that its definition supplies or adds to, and not those that are read from its text alone."""
    definition = written(design.name)
    rows = [e for each in read_defined(definition.sentences, design.printed) for e in each.effects]
    for effect in design.effects:
        if effect.unread or not (definition.whole or any(_holds(effect, row) for row in rows)):
            continue
        if effect.applies:
            yield from (Part(design, effect, 0, each) for node in effect.applies for each in spread(node))
        elif effect.modes:
            yield from (Part(design, effect, at) for at, mode in enumerate(effect.modes, 1) if not mode.unread)
        else:
            yield Part(design, effect)


def _trees(effect):
    own = effect.do, effect.target, effect.cost, effect.provided, effect.oath, effect.bars, effect.quick_if
    return [*filter(None, own), *effect.applies, *(tree for mode in effect.modes for tree in _trees(mode))]


def _holds(effect, row):
    nodes = {node for tree in _trees(effect) for node in tree.walk()}
    return all(tree in nodes for tree in _trees(row)) and set(row.limits) <= set(effect.limits)


class Chooser(Door):
    """Settles each open point at once. It agrees to what is optional, and otherwise goes by the seed."""

    seed = 0

    def _fork(self, kind, question, options, given, scatter=None):
        return 0 if options[0].value is True else Random(self.seed * 31 + len(options)).randrange(len(options))


class Course(NamedTuple):
    """`stop` is why the play was illegal or undetermined, if it was."""

    states: list
    stop: object


def course(scenario, design, seed=0):
    """One path through the scenario, with this design for the card of its name."""
    cards_ = library.Library(cards(), scenario.cards)
    cards_._by_key[design.name] = design
    looks_at = any(do.uses("reveal") for effect in design.effects for do in effect.actions())  # only a step tells
    referee, door, states = YuGiOhReferee(scenario, cards_), Chooser(Findings(silent=not looks_at)), []
    door.seed = seed
    try:
        play = Play(referee, referee.start(door), door, passing=True)
        while len(states) < MOST_STEPS and not play.illegal and play.advance():
            states.append(_state(play.state))
        looks = [frozen(play.state, card).look for card in play.state.cards if card.definition.known]
        scales = [scale_of(play.state, card) for card in play.state.cards if "scale" in card.marks]
        shown = [step.phrase.kind for step in play.door.entries()[0] if "reveal" in step.phrase.kind]
    except (Undetermined, ScenarioError) as stop:
        return Course([], stop)
    return Course([*states, looks, scales, shown], play.illegal)


def _state(duel):
    lying = [
        (c.place, c.controller, c.position, c.zone, c.counters, c.host, c.marks, len(c.gained)) for c in duel.cards
    ]
    left = [(each.node, each.bound) for each in duel.lingering]
    events = [(event.kind, event.amount) for event in duel.history]
    timing = duel.timing, duel.window is None, duel.phase, duel.turn
    attack = duel.attack and (duel.attack.target, duel.attack.stopped)
    return lying, dict(duel.piles), left, events, timing, attack, duel.lp, duel.winner, duel.battle_over, duel.shuffled


def exercises(scenario, part, seed=0):
    """One of the two plays must be legal to its end, and neither may be in doubt."""
    played = course(scenario, part.design, seed)
    if not played.states or (played.stop and not part.modifier):
        return False
    without = course(scenario, part.disabled(), seed)
    return bool(without.states) and not (played.stop and without.stop) and played != without
