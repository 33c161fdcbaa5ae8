"""A state as the ruling reports it, as a drawing, and as the start of the next scenario."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable
from typing import Any

from judge.games.gunandgun.cards.catalogue import cards
from judge.games.gunandgun.effects.nodes import Kind, Span
from judge.games.gunandgun.rules.lasting_effects import WAITING_SPANS
from judge.games.gunandgun.rules.table import Match
from judge.games.gunandgun.scenario.setup import had_turn_by_default
from judge.games.gunandgun.state import OPEN_PILES, PILES, Card, Gun, LastingEffect, Player, State
from judge.games.gunandgun.wording.phrases import say
from judge.locale.width import pad, wrapped
from judge.ruling.model import Players
from judge.ruling.phrases import Mention, Phrase, Text, commas, prose, term
from judge.scenario.names import UNKNOWN
from judge.scenario.schema import Scenario

Record = dict[str, Any]
_WIDTH = 78


def _in_order(zone: Iterable[Card]) -> list[Card]:
    """A zone without an order is listed by name, so that equal states are reported alike."""
    return sorted(zone, key=lambda card: (card.name == UNKNOWN, card.alike))


def _card(card: Card, hidden: bool = False) -> Record:
    if hidden:
        return {"card": UNKNOWN}
    return {"card": card.name, "id": card.id} if card.id else {"card": card.name}


def _round(card: Card, public: bool) -> Record:
    size = {} if card.rounds == 1 else {"rounds": card.rounds}
    return _card(card, public and not card.up) | {"face": "up" if card.up else "down"} | size


def _gun(match: Match, state: State, gun: Gun, public: bool) -> Record:
    secret = public and state.phase == "setup" and not gun.up
    record = _card(gun.card, secret)
    if not secret and (gun.deck_of != gun.card.name or "exchange" in match.variants):
        record["deck_of"] = gun.deck_of
    loaded = sorted(_in_order(gun.loaded), key=lambda card: not card.up)
    return record | {
        "loaded": [_round(card, public) for card in loaded],
        "deck": [_card(card, public) for card in gun.deck],
        "deck_size": len(gun.deck),
        "fired": gun.fired,
        "face": "up" if gun.up else "down",
        "sealed": gun.sealed,
    }


def _effect(state: State, lasting: LastingEffect) -> Record:
    use = lasting.use
    effects = [effect.ability for effect in use.card.printed.script.lasting()]
    record: Record = {"card": use.card.name}
    if len(effects) > 1:
        record["effect"] = effects.index(use.ability) + 1
    return record | ({"gun": state.gun(use.gun).card.name} if use.gun else {})


def _lasting_of(state: State, player: int) -> list[LastingEffect]:
    own = (lasting for lasting in state.lasting if lasting.use.you == player)
    return sorted(own, key=lambda lasting: str(_effect(state, lasting)))


def report(match: Match, state: State, public: bool) -> Players:
    players: Players = {}
    for number, player in enumerate(state.players):
        players[player.name] = {
            "gunner": player.gunner and _card(player.gunner),
            "life": max(player.life, 0),
            "skill": player.skill and _card(player.skill, public and not player.skill_used),
            "skill_used": player.skill_used,
            "guns": [_gun(match, state, gun, public) for gun in player.guns],
            **{
                zone.value: [_card(card, public and zone not in OPEN_PILES) for card in _in_order(player.piles[zone])]
                for zone in PILES
            },
            "burn": player.burn,
            "shock": player.shock,
            "effects": [_effect(state, lasting) for lasting in _lasting_of(state, number)],
        }
    return players


def _names(zone: list[Record]) -> Text:
    counts = Counter((card["card"], card.get("face") == "up") for card in zone)
    words = (_faced(name, True) if up else Mention(name) for name, up in counts)
    return commas(
        word if count == 1 else f"{word} ×{count}" for word, count in zip(words, counts.values(), strict=True)
    )


def _faced(name: str, up: bool) -> Phrase:
    return prose("{card} ({place})", card=Mention(name), place=say("face up" if up else "face down"))


def board(match: Match, state: State, public: bool) -> list[str]:
    lines: list[str] = []
    for own, (name, player) in zip(state.players, report(match, state, public).items(), strict=True):
        counters = [
            f"{term(kind)} {player[kind]}" for kind in ("life", "burn", "shock") if player[kind] or kind == "life"
        ]
        on_turn = [prose("on turn")] if own is state.players[state.turn] and state.phase != "setup" else []
        rows: list[tuple[Text, Text]]
        rows = [
            (Mention(gun["card"]), _gun_line(whole, gun)) for whole, gun in zip(own.guns, player["guns"], strict=True)
        ]
        if player["skill"]:
            rows.append((term("skill"), _faced(player["skill"]["card"], player["skill_used"])))
        zones = [zone for zone in (*map(str, PILES), "effects") if player[zone] or zone in PILES[:2]]
        rows += [(term(zone), _names(player[zone]) if player[zone] else "-") for zone in zones]
        heading = [name, *([own.gunner.mention()] if own.gunner else ()), *counters, *on_turn]
        lines += wrapped(" · ".join(map(str, heading)), _WIDTH, "", "")
        for label, text in rows:
            lines += wrapped(str(text), _WIDTH, f"  {pad(str(label), 10)} ", " " * 13)
    return lines


def _gun_line(gun: Gun, record: Record) -> Text:
    if record["card"] == UNKNOWN:
        return say("face down")
    chambers = "".join(("◆" if card.up else "●") * card.rounds for card in gun.loaded)
    deck = prose("deck {count}") if gun.deck_of == gun.card.name else prose("deck {count} of {gun}")
    flags = ((prose("fired"), gun.fired), (prose("sealed"), gun.sealed), (say("face down"), not gun.up))
    known = [card for card in record["loaded"] if card["card"] != UNKNOWN]
    parts: list[Text] = [chambers.ljust(gun.card.printed.max_load, "○")[:40]]
    parts += (deck.filled(count=len(gun.deck), gun=Mention(gun.deck_of)), *(word for word, on in flags if on))
    return " · ".join(map(str, (*parts, *([_names(known)] if known else ()))))


def save(scenario: Scenario, match: Match, state: State) -> Record:
    saved: Record = {"options": dict(scenario.options)} if scenario.options else {}
    saved["turn"] = {"player": state.players[state.turn].name, "number": state.number, "phase": _saved_phase(state)}
    if state.phase == "setup" and not match.turn_stated and all(_untouched(player) for player in state.players):
        del saved["turn"]["player"]
    if not scenario.actions and state.phase == "main":  # the first action may yet show that it is set-up
        stated = scenario.turn.keys() - scenario.turn.get("assumed", ())
        saved["turn"] |= _given({"assumed": [key for key in saved["turn"] if key not in stated]})
    if scenario.cards:
        saved["cards"] = dict(scenario.cards)
    if match.spares_stated:
        saved["spare_guns"] = [_saved_gun(match, gun, ()) for gun in state.spares]
    saved["players"] = {player.name: _saved_player(match, state, number) for number, player in enumerate(state.players)}
    return saved


def _untouched(player: Player) -> bool:
    return all(gun.deck_of == gun.card.name for gun in player.guns)


def _saved_phase(state: State) -> str:
    """Play rests only in set-up or a main phase, unless the game ended elsewhere."""
    return state.phase if state.phase in ("setup", "opening") else "main"


def _given(record: Record) -> Record:
    return {key: value for key, value in record.items() if value}


def _saved_card(match: Match, card: Card, homes: tuple[str, ...], **more: object) -> Record | str:
    """`homes` are the decks that a reader would take it to come from."""
    key = cards().gunner_key(card.name) if card.kind == Kind.GUNNER else card.name
    record = _card(card) | {"card": key} | more
    if card.printed.text != match.definitions[key].text:
        record["text"] = card.printed.text
    if card.printed.unread != match.definitions[key].unread:
        record["unread"] = card.printed.unread
    if card.home and (card.home,) != homes:
        record["deck_of"] = card.home
    return record if len(record) > 1 else key


def _saved_zone(match: Match, zone: Iterable[Card], decks: tuple[str, ...]) -> list[Record | str] | int:
    saved = []
    for card in zone:
        homes = tuple(deck for deck, _ in card.printed.decks if deck in decks)
        sized = card.up and card.printed.script.standing("counts as")
        more = ({"face": "up"} if card.up else {}) | ({"rounds": card.rounds} if sized else {})
        saved.append(_saved_card(match, card, homes, **more))
    return len(saved) if all(card == UNKNOWN for card in saved) else saved


def _saved_gun(match: Match, gun: Gun, decks: tuple[str, ...]) -> Record:
    deck = [_saved_card(match, card, (gun.deck_of,)) for card in gun.deck]
    while deck and deck[-1] == UNKNOWN:
        deck.pop()
    record = _saved_card(match, gun.card, (), deck_size=len(gun.deck))
    assert isinstance(record, dict)
    rest: Record = {"deck": deck, "loaded": _saved_zone(match, gun.loaded, decks), "face": not gun.up and "down"}
    rest["deck_of"] = gun.deck_of != gun.card.name and gun.deck_of
    rest["assumed"] = not gun.sized and ["deck_size"]
    rest["shuffled"] = gun.mixed == ((0, len(gun.deck)),)
    rest["mixed"] = not rest["shuffled"] and [[start + 1, end] for start, end in gun.mixed]
    return record | _given(rest | {key: getattr(gun, key) for key in ("fired", "sealed", "loads")})


def _saved_effect(match: Match, state: State, lasting: LastingEffect) -> Record:
    card = lasting.use.card
    source = _saved_card(match, Card(card.uid, card.printed), ())
    record = _effect(state, lasting) | (source if isinstance(source, dict) else {"card": source})
    if lasting.span in WAITING_SPANS:
        record["waiting"] = lasting.waiting
    return record | ({"x": lasting.use.x} if lasting.use.x and lasting.span is not Span.ONCE else {})


def _saved_player(match: Match, state: State, number: int) -> Record:
    player = state.players[number]
    decks = tuple(gun.deck_of for gun in player.guns)
    saved: Record = {
        key: _saved_card(match, card, ()) for key, card in (("gunner", player.gunner), ("skill", player.skill)) if card
    }
    saved["life"] = player.life
    if player.skill_used:
        saved |= {"skill_used": True} | ({} if player.burst is None else {"burst": player.burst})
    if player.had_turn != had_turn_by_default(state, number):
        saved["had_turn"] = player.had_turn
    counts = ("burn", "shock", "used", "used_in_game", "actions_played", "double_edge_used", "lost")
    return saved | _given(
        {
            "guns": [_saved_gun(match, gun, decks) for gun in player.guns],
            **{zone.value: _saved_zone(match, player.piles[zone], decks) for zone in PILES},
            "effects": [_saved_effect(match, state, lasting) for lasting in _lasting_of(state, number)],
            **{key: getattr(player, key) for key in counts},
        }
    )
