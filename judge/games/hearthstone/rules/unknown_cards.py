"""An Unknown card in play may do whatever a card that it could be does. The ruling asks once one of those would."""

from __future__ import annotations

import re
from collections.abc import Callable, Iterator
from functools import lru_cache, partial

from judge.effects.nodes import walk
from judge.engine.door import Door, Opened
from judge.engine.journal import Findings
from judge.engine.stops import Undetermined
from judge.games.hearthstone.cards.catalogue import Cards
from judge.games.hearthstone.cards.definition import Card
from judge.games.hearthstone.cards.printed import PrintedCard
from judge.games.hearthstone.effects.nodes import Filters, Node
from judge.games.hearthstone.rules.evaluation import fits, scope_of
from judge.games.hearthstone.rules.events.triggers import Event, matches, triggers_of
from judge.games.hearthstone.rules.table import NAME_IT, Table
from judge.games.hearthstone.state import Entity
from judge.games.hearthstone.wording.phrases import keyword_name
from judge.ruling.phrases import Mention, Phrase, either, prose
from judge.scenario.names import UNKNOWN

# A card is read only if its text has a word for the matter at hand. For a sentence that is not understood, that
# word is all there is to go by.
_EVENT_WORDS = {
    "casting": "cast|spell", "play": "play|cast|spell", "after_play": "play|cast|spell|spend|spent",
    "summon": "summon", "after_summon": "summon", "damage": "damage|frenzy", "death": "die|death|destroy|kill",
    "heal": "heal|restore", "proposed_attack": "attack", "after_attack": "attack", "turn_start": "start of|starts",
    "turn_end": "end of|ends", "after_power": "hero power|inspire|spend", "after_location": "location",
    "secret_revealed": "secret", "shield_lost": "divine shield", "freeze": "fr(ee|o)ze", "equip": "equip|weapon",
    "honorable_kill": "honorable", "spend_corpses": "corpse", "fatal_damage": "fatal", "trade": "trade|spend",
    "spend_mana": "you spend", "enter_hand": "enters? your hand", "returned": "enters? your hand",
    "destroyed": "destroyed", "shuffling": "shuffle",
}  # fmt: skip
_REACTS = r"when|after|\bat the\b|secret:|inspire|frenzy|spellburst|overkill|overheal|honorable|damaged by"
_LASTS = r"\b(ha(s|ve)|are|is|costs?|can't|twice|double|instead|spell damage)\b"
_LASTING = frozenset({"aura", "perk", "discount", "spell_damage"})
_ONCE = re.compile(r"(battlecry|combo|deathrattle|choose one|outcast)\b", re.I)
_OF_THE_PRINT = frozenset(
    {"minion", "spell", "weapon", "location", "race", "typed", "school", "of_class", "has", "named", "name_has"}
    | {"compare", "odd", "either", "non"}
)
_ZONES = {
    "board": prose("The Unknown minion on {player}'s board"),
    "weapon": prose("The Unknown weapon of {player}"),
    "secrets": prose("The Unknown Secret of {player}"),
    "power": prose("The Unknown Hero Power of {player}"),
}
_COULD, _COULD_AS = prose("{card} could {deed}. {fix}"), prose("{card} could {deed}, as {example} would. {fix}")
Test = Callable[[Table, Entity], bool]


def doubt_event(t: Table, event: Event) -> None:
    """An event begins, to which an Unknown card may react."""
    subject = t.get(event.subject)
    if subject.card.unknown and event.kind == "death" and _has_unknown_text(subject):
        _doubt(t, subject, ("deathrattle|reborn",), _outlives_itself, prose("act as it dies"))
    words = (_REACTS, _EVENT_WORDS.get(event.kind, event.kind))
    if subject.card.known and event.kind in ("draw", "discard"):
        _doubt(t, subject, (f"(when|if) you {event.kind} this|when drawn",), None, prose("act as it leaves"))
    for entity in _in_play(t):
        if _may_react(t, entity, event):
            _doubt(t, entity, words, partial(_reacts, event), prose("react here"))
        if event.kind in ("damage", "heal") and entity.zone != "secrets" and _counts_yet(t, entity):
            _doubt(t, entity, (_LASTS, "damage|immune|health|heal"), _lasts, prose("change what happens here"))


def doubt_lasting(t: Table, words: str) -> None:
    """An action rests on something that an aura could change. `words` is a pattern that such a text would have."""
    for entity in _in_play(t):
        if entity.zone != "secrets":
            _doubt(t, entity, (_LASTS, words), _lasts, prose("change this action"))


def doubt_keywords(t: Table, entity: Entity, *keywords: str) -> None:
    """An action would be barred if this card had one of these keywords."""
    if _has_unknown_text(entity):
        test = partial(_has_any, keywords)
        _doubt(
            t,
            entity,
            ("|".join(keywords),),
            test,
            prose("have {keywords}", keywords=either(map(keyword_name, keywords))),
        )


def _has_unknown_text(entity: Entity) -> bool:
    return entity.card.unknown and not entity.card.origin and "silenced" not in entity.flags


def _in_play(t: Table) -> list[Entity]:
    if UNKNOWN not in t.state.concerns:
        return []
    return [entity for entity in filter(_has_unknown_text, t.in_play()) if entity.zone in _ZONES]


def _was_there(t: Table, entity: Entity) -> bool:
    return (entity.uid, entity.side, entity.age) in t.state.witnesses


def _counts_yet(t: Table, entity: Entity) -> bool:
    """A card that is merely supposed to have been in the past counts from the next Sequence on."""
    return not t.match.supposed or _was_there(t, entity)


def _may_react(t: Table, entity: Entity, event: Event) -> bool:
    if not _counts_yet(t, entity) or (event.witnessed and not _was_there(t, entity)):
        return False
    if entity.zone != "secrets":
        return entity.uid != event.subject or event.kind not in ("summon", "after_summon", "equip")
    if entity.side == t.state.current:
        return event.kind == "turn_start"
    return not (event.kind == "draw" and _is_the_turns_draw(t))


def _is_the_turns_draw(t: Table) -> bool:
    drawn = [d for d in t.state.players[t.state.current].history if d.kind == "drew" and d.turn == t.state.turn]
    return len(drawn) == 1 and t.match.actions[t.state.action - 1].verb == "end_turn"


def _reacts(event: Event, t: Table, entity: Entity) -> bool:
    triggers = triggers_of(t, entity, f"on {event.kind}")
    return any(each.ability["zone"] in ("play", "anywhere") and matches(t, each, event) for each in triggers)


def _lasts(t: Table, entity: Entity) -> bool:
    return bool(_LASTING & entity.card.by_kind.keys()) or entity.card.has("shields_hero")


def _outlives_itself(t: Table, entity: Entity) -> bool:
    return bool({"deathrattle", "reborn"} & set(entity.card.printed.traits))


def _has_any(keywords: tuple[str, ...], t: Table, entity: Entity) -> bool:
    return any(word in entity.card.printed.traits or entity.card.has(word) for word in keywords)


def _doubt(t: Table, entity: Entity, words: tuple[str, ...], test: Test | None, deed: Phrase) -> None:
    card = _ZONES.get(entity.zone, prose("The Unknown card of {player}")).filled(player=t.name(entity.side))
    if any(isinstance(asked, Phrase) and asked.values.get("card") == card for asked in t.door.findings.questions):
        return
    trial = Table(t.match, t.state.copy(), Door(Findings(silent=True)))
    example = next(_examples(trial, entity, words, test), None)
    if example is not None:
        fix = prose("Name it, or write {line} if it plays no part.", line='`{card: Unknown, text: ""}`')
        fix = NAME_IT if "created" in entity.flags else fix
        t.door.doubt((_COULD_AS if example else _COULD).filled(card=card, deed=deed, example=Mention(example), fix=fix))


def _examples(t: Table, entity: Entity, words: tuple[str, ...], test: Test | None) -> Iterator[str]:
    """The cards that it could be and that pass the test. A card whose text is understood makes the better example."""
    known = (*entity.card.known, *((Node("has", "secret"),) if entity.zone == "secrets" else ()))
    filters = tuple(each for each in known if all(term.op in _OF_THE_PRINT for term in walk(each)))
    kind = "power" if entity.zone == "power" else entity.card.kind
    worded, unread = _worded(t.match.library.cards, kind, words), list[str]()
    if not any(_fitting(t, entity, _worded(t.match.library.cards, kind, ()), filters)):
        yield ""  # it is no collectible card, so nothing is known of it
    for printed in _fitting(t, entity, worded, filters):
        card = t.match.library.card(printed.id)
        try:
            if test is None or test(t, t.put(entity._replace(card=card))):
                yield card.name
        except (Undetermined, Opened):
            unread.append(card.name)
        sentences = (ability.args[0] for _, ability in card.by_kind.get("unread", ()))
        unread += (card.name for each in sentences if not _ONCE.match(each) and _mentions(each, words))
    yield from unread


def _fitting(t: Table, entity: Entity, pool: tuple[PrintedCard, ...], filters: Filters) -> Iterator[PrintedCard]:
    s = scope_of(entity)
    return (each for each in pool if fits(t, s, Entity(0, _unread_card(each), entity.side, "past"), filters))


@lru_cache(maxsize=8192)
def _unread_card(printed: PrintedCard) -> Card:
    return Card(printed._replace(text=""))


@lru_cache(maxsize=128)
def _worded(cards: Cards, kind: str, words: tuple[str, ...]) -> tuple[PrintedCard, ...]:
    return tuple(each for each in cards.obtainable() if kind in ("", each.kind) and _mentions(each.text, words))


def _mentions(text: str, words: tuple[str, ...]) -> bool:
    return all(re.search(pattern, text, re.I) for pattern in words)
