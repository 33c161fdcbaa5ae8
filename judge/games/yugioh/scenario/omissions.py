"""An action is illegal only if it is so whatever the file leaves out: an Extra Deck, Xyz Materials, a position."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from functools import lru_cache, partial

from judge.engine.door import Door
from judge.engine.journal import Findings
from judge.engine.stops import Illegal, Undetermined
from judge.games.yugioh.cards.library import unknown
from judge.games.yugioh.effects.model import CardDefinition
from judge.games.yugioh.state import Card, Duel, DuelOver
from judge.games.yugioh.wording.messages import mention
from judge.ruling.phrases import Phrase, prose, sentences
from judge.scenario.mistakes import ScenarioError
from judge.scenario.schema import Action

Verb = Callable[[Duel, Action], None]
Supposition = tuple[Phrase, Callable[[Duel], None]]  # the question, and one answer put into a Duel
_EXTRA_DECK_SIZE = 15
_MATERIAL_COUNTS = (1, 2, 3, 8)
# A limit that is spent, or a card that was Set this turn, is so whatever an earlier effect did.
_CERTAIN = ("YGO-6.3", "YGO-6.4", "YGO-9.15", "YGO-9.16", "YGO-9.17")


def take(verb: Verb, duel: Duel, action: Action) -> None:
    try:
        _take(verb, duel, action)
    except Illegal as illegal:
        certain = illegal.rules[0] in _CERTAIN or illegal.reason.kind == "normal_summon_spent"
        guesses = duel.gaps.guesses or duel.gaps.doubtful_picks
        if guesses and illegal.action in (None, action.number) and not certain:
            raise Undetermined(sentences(guesses)) from None
        raise


def _take(verb: Verb, duel: Duel, action: Action) -> None:
    """Take the action. If it is illegal, try it again with each thing left out supposed to be otherwise."""
    suppositions = list(_suppositions(duel, action))
    if not suppositions:
        verb(duel, action)
        return
    before, door = duel.copy(), duel.door.fork()
    try:
        verb(duel, action)
    except Illegal as illegal:
        if illegal.action not in (None, action.number):
            raise
        if len(questions := dict(suppositions)) > 1:
            suppositions.append((sentences(questions), partial(_suppose_all, list(questions.values()))))
        for question, suppose in suppositions:
            trial = before.copy()
            trial.door = _retracing(door, duel.door)
            suppose(trial)
            if _might_pass(verb, trial, action):
                raise Undetermined(question) from None
        raise


def _retracing(before: Door, after: Door) -> Door:
    """A door that gives the answers of the path just taken, and leaves no trace in the ruling."""
    door = before.fork()
    door.findings = Findings(before.findings.without, silent=True)
    door.script, door.forks = [fork.taken for fork in after.forks if after.script is not None], []
    door.commit = lambda: None
    return door


def _might_pass(verb: Verb, trial: Duel, action: Action) -> bool:
    try:
        verb(trial, action)
    except (Illegal, ScenarioError):
        return False
    except (Undetermined, DuelOver, IndexError):  # the last: an open point no longer has the answer that was taken
        return True
    return True


def _suppose_all(answers: list[Callable[[Duel], None]], duel: Duel) -> None:
    for suppose in answers:
        suppose(duel)


def _suppositions(duel: Duel, action: Action) -> Iterator[Supposition]:
    word = action.fields.get(action.verb)
    copies = duel.cache.copies.get(word, ()) if isinstance(word, str) else ()
    if any(_uses_extra_deck(duel.cards[uid].definition) for uid in copies):
        for player in duel.gaps.unlisted_extra:
            question = prose(
                "Whether action {action} is legal depends on {player}'s Extra Deck. List it under `extra`, or write "
                "`extra: []`.",
                action=action.number,
                player=duel.table.names[player],
            )
            yield from ((question, partial(_fill_extra_deck, player, face)) for face in ("face-up", "face-down"))
    for host in with_unlisted_materials(duel):
        question = prose(
            "Whether action {action} is legal depends on the materials of {card}. List them under `materials`, "
            "or write `materials: []`.",
            action=action.number,
            card=mention(host),
        )
        yield from ((question, partial(_attach, host.uid, count)) for count in _MATERIAL_COUNTS)
    for ref, activated_by in duel.gaps.perhaps_set:
        if action.number <= activated_by and (card := duel.live(ref)):
            question = prose(
                "Whether action {action} is legal depends on whether {card} was Set. Give it `position: set` or "
                "`position: face-up`.",
                action=action.number,
                card=mention(card),
            )
            yield question, partial(_set, card.uid)


@lru_cache(maxsize=1024)
def _uses_extra_deck(definition: CardDefinition) -> bool:
    effects = (each for effect in definition.effects for each in (effect, *effect.modes))
    return any(node and node.uses("extra") for e in effects for node in (e.provided, e.cost, e.target, e.do))


def provide_extra_decks(duel: Duel) -> None:
    """One that is taken to hold what is needed gets its Unknown cards, if its player uses a card that looks there."""
    for player in (player for player, zone in duel.gaps.provided if zone == "extra"):
        words = [
            each.fields.get(each.verb) for each in duel.table.actions if each.by in (None, duel.table.names[player])
        ]
        if any(card.definition.name in words and _uses_extra_deck(card.definition) for card in duel.cards):
            _fill_extra_deck(player, "face-down", duel)


def with_unlisted_materials(duel: Duel) -> list[Card]:
    """The monsters whose materials the file left out, or that such a monster has become material of."""
    hosts = {}
    for uid, life in duel.gaps.unlisted_materials:
        card = duel.cards[uid]
        if host := duel.live(card.host if card.place == "material" else (uid, life)):
            hosts[host.uid] = host
    return list(hosts.values())


def _fill_extra_deck(player: int, face: str, duel: Duel) -> None:
    for _ in range(_EXTRA_DECK_SIZE - len(duel.piles[player, "extra"])):
        duel.create(unknown("monster"), player, "extra", position=face)


def _attach(uid: int, count: int, duel: Duel) -> None:
    host = duel.cards[uid]
    added = [duel.create(unknown(), host.owner, "material", host=host.ref).uid for _ in range(count)]
    duel.put(host._replace(materials=(*host.materials, *added)))


def _set(uid: int, duel: Duel) -> None:
    duel.put(duel.cards[uid]._replace(position="set"))
