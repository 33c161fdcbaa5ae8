"""The events before a scenario starts: those that the file lists, and those that its board implies."""

from __future__ import annotations

from collections.abc import Iterator

from judge.games.yugioh.cards.library import unknown
from judge.games.yugioh.effects.model import BARE_ACTIVATION
from judge.games.yugioh.rules.defaults import is_otherwise
from judge.games.yugioh.scenario.past import Entry, event_of
from judge.games.yugioh.scenario.setup import Setup, methods_of
from judge.games.yugioh.state import NOBODY, ZONES, Card, Cause, Duel, Event, Link, Summon
from judge.games.yugioh.terms import EventKind, Location
from judge.games.yugioh.wording.messages import mention
from judge.ruling.phrases import prose
from judge.scenario.shapes import Fields

EVENTS: dict[str, EventKind] = {"summon": "summoned", "activate": "activated", "battle": "battled"}
GUESSED = "guessed"  # the detail of a Summon whose method is a default


def recall_events(setup: Setup) -> None:
    duel, played = setup.duel, list[Event]()
    for entry in setup.scenario.more.get("past_events", ()):
        event = _supposed(setup, event_of(setup, entry))
        duel.moment = max(duel.moment, event.moment + 1)
        if entry.get("last_turn"):
            duel.last_turn += (event,)
        else:
            played.append(event)
    for player, fields in enumerate(setup.scenario.players.values()):
        listed = [_supposed(setup, _event(setup, player, entry)) for entry in fields.get("earlier", ())]
        if not any("earlier" in each for each in setup.scenario.players.values()):
            listed += _implied(setup, player, fields)
        own = [event for event in played if event.card and event.card.controller == player]
        duel.history += (*listed, *_unlisted(setup, player, fields, listed + own))
    duel.history += tuple(played)


def _supposed(setup: Setup, event: Event) -> Event:
    """A Summon whose method was a default when the state was saved still is one, unless its card now says."""
    if event.detail != GUESSED or not event.card:
        return event
    if not event.card.definition.known:
        method = _summoned_or_set(setup.duel, event.card.controller)
        card = event.card._replace(summon=Summon(frozenset({method})))
        return event._replace(kind="set" if method == "set" else "summoned", card=card)
    now = setup.duel.live(event.card.ref)
    if now and now.summon.methods:
        return event._replace(card=event.card._replace(summon=now.summon), detail="")
    special = _came_specially(setup.duel, event.card)
    return event._replace(card=event.card._replace(summon=Summon(frozenset({"special"}), "hand"))) if special else event


def _unlisted(setup: Setup, player: int, fields: Fields, listed: list[Event]) -> Iterator[Event]:
    made = [
        e for e in listed if e.kind in ("summoned", "set") and e.card and "special" not in (e.card.summon.methods or ())
    ]
    unmade = fields.get("normal_summoned") and not made
    # A Set spends the Normal Summon too, and a face-down monster suggests one.
    unsure = unmade and "summons" not in fields and any(card.face_down for card in setup.duel.pile(player, "monsters"))
    methods = [_summoned_or_set(setup.duel, player) if unsure else "normal"] if unmade else []
    methods += ["special"] * (
        fields.get("summons", 0) - len(methods) - sum(event.kind == "summoned" for event in listed)
    )
    if "special" in methods:
        text = prose(
            "The `summons` of {player} that the file does not describe were Special Summons.",
            player=setup.duel.table.names[player],
        )
        setup.duel.door.assume("YGO-10.1", text)
    for method in methods:
        monster = Card(
            NOBODY, unknown("monster"), player, player, "monsters", "attack", summon=Summon(frozenset({method}))
        )
        kind: EventKind = "set" if method == "set" else "summoned"
        detail = GUESSED if unsure else ""
        yield Event(kind, monster, Cause(frozenset(), player), detail=detail, moment=-1, phase="main1", stamp=1)


def _summoned_or_set(duel: Duel, player: int) -> str:
    asked = prose(
        "The result depends on whether {player} has Normal Summoned or Set a monster.", player=duel.table.names[player]
    )
    return "set" if is_otherwise(duel, prose("{asked} Say which under `earlier`.", asked=asked)) else "normal"


def _came_specially(duel: Duel, card: Card) -> bool:
    """A monster that arrived this turn is taken for the turn's Normal Summon."""
    asked = prose("The result depends on how {card} was Summoned.", card=mention(card))
    return is_otherwise(duel, prose("{asked} Give it `summoned: normal` or `summoned: special`.", asked=asked))


def _implied(setup: Setup, player: int, fields: Fields) -> Iterator[Event]:
    """Where the file lists no events: the activations and Summons that the board itself tells of."""
    duel, normal = setup.duel, False
    for entry in fields.get("used", ()):
        yield _event(setup, player, {"event": "activate", "card": entry["card"], "effect": entry.get("effect", 1)})
    for card in duel.on_field(("monsters",)):
        if card.owner == player and card.turn == duel.turn:
            unsure = not (normal or card.summon.methods or card.face_down or fields.get("normal_summoned"))
            special = normal or (unsure and _came_specially(duel, card))
            usual = "special" if special else "set" if card.face_down else "normal"
            summon = card.summon if card.summon.methods else Summon(frozenset({usual}), "hand")
            normal |= "special" not in (summon.methods or ())
            came = card._replace(summon=summon, was=card._replace(place=summon.origin or "hand"))
            kind: EventKind = "set" if "set" in (summon.methods or ()) else "summoned"
            detail = GUESSED if unsure else ""
            yield Event(kind, came, Cause(frozenset(), player), detail=detail, moment=-1, phase="main1", stamp=1)


def _event(setup: Setup, player: int, entry: Entry) -> Event:
    kind, real = EVENTS.get(entry["event"]) or entry["event"], setup.find(entry.get("id"))
    card = setup.ghost(entry.get("card", "Unknown"), player)._replace(uid=real.uid if real else NOBODY)
    usual = "field" if kind not in ("summoned", "set") else "extra" if card.definition.in_extra_deck else "hand"
    before = card._replace(place=_place(card, entry.get("from", usual)))
    method = entry.get("method", "set" if kind == "set" else "special")
    summon = Summon(methods_of(method), before.place)
    to = entry.get("to", "graveyard" if kind == "move" else "field")
    card = card._replace(place="monsters" if kind == "summoned" else _place(card, to), summon=summon, was=before)
    doer = setup.side(entry["by"]) if "by" in entry else player
    cause = Cause(frozenset(map(str, entry.get("how", ("effect",)))), doer)
    event = Event(kind, card, cause, victim=player, amount=entry.get("amount", 0), negated=entry.get("negated", False))
    if kind == "activated":
        effect = next((e for e in card.definition.own if e.number == entry.get("effect", 1)), BARE_ACTIVATION)
        card = (
            before
            if "monster" in card.printed.kinds or effect.kind != "activation"
            else before._replace(place="spells")
        )
        event = event._replace(
            card=card, link=Link(1, player, effect, before, card, card, 1, effect.kind == "activation")
        )
    detail = GUESSED if entry.get("assumed") else ""
    return event._replace(detail=detail, moment=-1, stamp=entry.get("since", 1), phase=entry.get("phase", "main1"))


def _place(card: Card, word: str) -> Location:
    """On the field, a card lay in the zone for its kind."""
    if word != "field":
        return ZONES[word]
    kinds = card.printed.kinds
    return "field_zone" if "field" in kinds else "spells" if kinds & {"spell", "trap"} else "monsters"
