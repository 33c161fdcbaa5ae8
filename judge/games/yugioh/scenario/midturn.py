"""What a scenario says has already happened: spent effects, changed values, lingering effects, past events."""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from typing import Any

from judge.games.yugioh.cards.library import unknown
from judge.games.yugioh.effects.definitions import read_expression
from judge.games.yugioh.effects.model import BARE_ACTIVATION, Effect
from judge.games.yugioh.effects.nodes import Node
from judge.games.yugioh.effects.scope import Scope
from judge.games.yugioh.rules.chain.limits import spend, use_key
from judge.games.yugioh.rules.continuous import lingering
from judge.games.yugioh.rules.continuous.characteristics import STAT_WORDS, level_of, shown_stat
from judge.games.yugioh.rules.continuous.modifiers import effects_of, negation
from judge.games.yugioh.rules.defaults import is_otherwise
from judge.games.yugioh.rules.summons.summon_rules import as_inherited, inheritance
from judge.games.yugioh.rules.turn.phases import duties, mark_done
from judge.games.yugioh.scenario.setup import Setup
from judge.games.yugioh.state import NOBODY, ZONES, Card, Cause, Event, Link, Summon
from judge.games.yugioh.terms import STATED_MARKS, EventKind, Location
from judge.games.yugioh.wording.messages import mention
from judge.ruling.phrases import prose, term
from judge.scenario.mistakes import ScenarioError
from judge.scenario.shapes import Fields

EVENTS: dict[str, EventKind] = {"summon": "summoned", "activate": "activated", "battle": "battled"}
_STATS = {"atk": "atk", "def": "defense"}
_BROAD = {"tribute": "normal", "normal": "normal", "flip": "flip", "set": "set"}


def apply(setup: Setup) -> None:
    duel = setup.duel
    for player, fields in enumerate(setup.scenario.players.values()):
        duel.used += tuple((key, player) for key in ("normal", "pendulum") if fields.get(f"{key}_summoned"))
        for entry in fields.get("used", ()):
            _spend_name(setup, player, entry)
        for entry in fields.get("in_force", ()):
            _in_force(setup, player, entry)
        duel.history += tuple(_events(setup, player, fields))
    for uid, entry in setup.stated:
        if len(entry) > 1 or duel.cards[uid].place == "monsters":
            _card_state(setup, duel.cards[uid], entry)
    for uid, entry in setup.stated:
        if duel.cards[uid].place == "monsters" and entry.keys() & {"atk", "def", "level"}:
            _stated_values(setup, duel.cards[uid], entry)
    duel.clock = max([duel.clock, *(item.stamp for item in (*duel.lingering, *duel.history))])  # type: ignore[attr-defined]
    if setup.scenario.turn.get("done") and not setup.mistakes:
        for duty in duties(duel):
            mark_done(duel, duty)
        duel.timing = "battle_end" if duel.phase == "battle" else ""


def _spend_name(setup: Setup, player: int, entry: Fields) -> None:
    card = setup.ghost(entry["card"], player)
    for effect in (*card.definition.own, *(effect for effect in card.definition.effects if effect.inherited)):
        if entry.get("effect") in (None, effect.number):
            setup.duel.used += tuple(
                use_key(player, card, effect, limit) for limit in effect.limits if limit.startswith(("name", "duel"))
            )


def _real(setup: Setup, word: str | None) -> Card | None:
    """The card with this id, or the likeliest with this name."""
    cards = [card for card in setup.duel.cards if word and word in (card.label, card.definition.name)]
    return min(cards, key=lambda card: (card.place != "monsters", card.hidden), default=None)


def _in_force(setup: Setup, player: int, entry: Fields) -> None:
    duel, holder = setup.duel, _real(setup, entry.get("on"))
    column = {"place": "spells", "zone": entry["column"]} if "column" in entry else {}
    source = _real(setup, entry.get("source")) or setup.ghost(entry["card"], player, **column)
    scope = Scope(duel, player, source)
    scope.bindings.update({"them": (holder,), "target": (holder,)} if holder else {})
    scope.bindings.update({"declared": _declared(entry["declare"])} if "declare" in entry else {})
    for key, words in entry.get("refers", {}).items():
        scope.bindings[str(key)] = _referred(setup, player, words)
    try:
        parts = _explicit(entry, holder) if "applies" in entry else list(_lasting_parts(setup, scope, entry, holder))
    except ScenarioError as error:
        setup.mistakes += error.mistakes
        return
    for duration, modifiers, card in parts:
        added = lingering.leave(scope, entry.get("until", duration), modifiers, card, entry.get("tag", ""))
        turns = entry.get("from_turn", added[0].turns[0]), entry.get("until_turn", added[0].turns[1])
        restated = [s._replace(step=0, turns=turns, stamp=entry.get("since", s.stamp)) for s in added]
        duel.linger((*duel.lingering[: -len(added)], *restated))


def _declared(word: str) -> str:
    kind = word.lower().removesuffix(" monsters").removesuffix(" monster")
    return kind if kind in ("ritual", "fusion", "synchro", "xyz", "link", "pendulum") else str(word)


def _referred(setup: Setup, player: int, words: tuple[str, ...]) -> tuple[Card, ...] | int:
    if len(words) == 1 and words[0].isdigit():
        return int(words[0])
    by_id = {card.label: card for card in setup.duel.cards if card.label}
    return tuple(by_id.get(word) or setup.ghost(word, player) for word in words)


Part = tuple[str, list[Node], Card | None]


def _explicit(entry: Fields, holder: Card | None) -> list[Part]:
    return [
        ("lasting" if "until_turn" not in entry else "turn", [read_expression(entry["applies"], "modifier")], holder)
    ]


def _lasting_parts(setup: Setup, scope: Scope, entry: Fields, holder: Card | None) -> Iterator[Part]:
    """What the card leaves in force when it resolves."""
    name, found = entry["card"], False
    for effect in scope.source.definition.own:
        nodes = [node for action in effect.actions() for node in action.walk()]
        imposed = [node for node in nodes if node.op == "impose" and ("column" in entry or not node.uses("in_column"))]
        given = [node for node in nodes if node.op in ("give", "take_control") and holder]
        if missing := _missing(imposed, scope):
            setup.mistake(
                entry.place, f"what {name} left in force depends on a card or a declaration.", f"Add `{missing}:`."
            )
        yield from ((node.args[0], list(node.args[1:]), None) for node in imposed)
        yield from ((node.args[1], list(node.args[2:]), holder) for node in given if node.op == "give")
        yield from (
            (node.args[1], [Node("control_returns")], holder) for node in given if node.op != "give" and node.args[1:]
        )
        if effect.oath:
            yield "turn", [Node("cannot", effect.oath)], None
        if imposed or given or effect.oath:
            found = True
            spend(setup.duel, scope.you, setup.ghost(name, scope.you), effect)
    if not found:
        fix = "Add `on:` with the card that it was applied to, or say what applies under `applies:`."
        setup.mistake(entry.place, f"{name} leaves nothing in force for the players, as far as judge can read it.", fix)


def _missing(nodes: list[Node], scope: Scope) -> str:
    ops = {part.op for node in nodes for part in node.walk(("once", "whenever"))}
    if "declared" in ops and "declared" not in scope.bindings:
        return "declare"
    return "on" if ops & {"them", "target"} and "them" not in scope.bindings else ""


def _events(setup: Setup, player: int, fields: Fields) -> Iterator[Event]:
    listed = [_event(setup, player, entry) for entry in fields.get("earlier", ())]
    if not any("earlier" in each for each in setup.scenario.players.values()):
        listed += _implied(setup, player, fields)
    yield from listed
    made = [
        e for e in listed if e.kind in ("summoned", "set") and e.card and "special" not in (e.card.summon.methods or ())
    ]
    methods = [_normal_summon(setup, player, fields)] if fields.get("normal_summoned") and not made else []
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
        yield Event(kind, monster, Cause(frozenset(), player), moment=-1, phase="main1", stamp=1)


def _normal_summon(setup: Setup, player: int, fields: Fields) -> str:
    """A Set spends the Normal Summon too, and a face-down monster suggests one."""
    duel = setup.duel
    if "summons" in fields or not any(card.face_down for card in duel.pile(player, "monsters")):
        return "normal"
    asked = prose(
        "The result depends on whether {player} has Normal Summoned or Set a monster.", player=duel.table.names[player]
    )
    return "set" if is_otherwise(duel, prose("{asked} Say which under `earlier`.", asked=asked)) else "normal"


def _came_specially(setup: Setup, card: Card, fields: Fields) -> bool:
    """A monster that arrived this turn is taken for the turn's Normal Summon."""
    if card.summon.methods or card.face_down or fields.get("normal_summoned"):
        return False
    asked = prose("The result depends on how {card} was Summoned.", card=mention(card))
    return is_otherwise(setup.duel, prose("{asked} Give it `summoned: normal` or `summoned: special`.", asked=asked))


def _implied(setup: Setup, player: int, fields: Fields) -> Iterator[Event]:
    """Where the file lists no events: the activations and Summons that the board itself tells of."""
    duel, normal = setup.duel, False
    for entry in fields.get("used", ()):
        yield _event(setup, player, {"event": "activate", "card": entry["card"], "effect": entry.get("effect", 1)})
    for card in duel.on_field(("monsters",)):
        if card.owner == player and card.turn == duel.turn:
            special = normal or _came_specially(setup, card, fields)
            usual = "special" if special else "set" if card.face_down else "normal"
            summon = card.summon if card.summon.methods else Summon(frozenset({usual}), "hand")
            normal |= "special" not in (summon.methods or ())
            came = card._replace(summon=summon, was=card._replace(place=summon.origin or "hand"))
            kind: EventKind = "set" if "set" in (summon.methods or ()) else "summoned"
            yield Event(kind, came, Cause(frozenset(), player), moment=-1, phase="main1", stamp=1)


def _event(setup: Setup, player: int, entry: Mapping[str, Any]) -> Event:
    kind, real = EVENTS.get(entry["event"]) or entry["event"], _real(setup, entry.get("id"))
    card = setup.ghost(entry.get("card", "Unknown"), player)._replace(uid=real.uid if real else NOBODY)
    usual = "field" if kind not in ("summoned", "set") else "extra" if card.definition.in_extra_deck else "hand"
    before = card._replace(place=_place(card, entry.get("from", usual)))
    method = entry.get("method", "set" if kind == "set" else "special")
    summon = Summon(frozenset({method, _BROAD.get(method, "special")}), before.place)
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
    return event._replace(moment=-1, stamp=entry.get("since", 1), phase=entry.get("phase", "main1"))


def _place(card: Card, word: str) -> Location:
    """On the field, a card lay in the zone for its kind."""
    if word != "field":
        return ZONES[word]
    kinds = card.printed.kinds
    return "field_zone" if "field" in kinds else "spells" if kinds & {"spell", "trap"} else "monsters"


def _card_state(setup: Setup, card: Card, entry: Fields) -> None:
    duel, scope = setup.duel, Scope(setup.duel, card.controller, card)
    if marks := [mark for mark in STATED_MARKS if entry.get(mark)]:
        card = duel.put(duel.cards[card.uid].marked(*marks))
    if "repeats" in entry:
        duel.gaps.repeating += ((card.uid, entry["repeats"]),)
    if gained := _inherited(setup, card, entry):
        card = duel.put(card._replace(gained=tuple(gained)))
        duel.cache.notable += (card.uid,) if card.uid not in duel.cache.notable else ()
    lent = (effect for effect in effects_of(duel, card) if effect.lender) if card.materials else ()
    for effect in (*card.definition.own, *lent):
        if entry.get("used") and "used_effects" not in entry:
            spend(
                duel,
                card.controller,
                card,
                effect._replace(limits=tuple(x for x in effect.limits if not x.startswith(("chain", "battle")))),
            )
        for _ in range(entry.get("used_effects", ()).count(effect.number)):
            spend(
                duel,
                card.controller,
                card,
                effect._replace(
                    limits=tuple(x for x in effect.limits if not x.startswith(("name", "duel", "chain", "battle")))
                ),
            )
    if entry.get("attacked"):
        duel.history += tuple(
            Event(kind, card, Cause(frozenset({"battle"}), card.controller), moment=-1)
            for kind in ("attack", "battled")
        )
    if entry.get("negated"):
        _leave(scope, "turn", Node("negated"), card)
    elif card.place == "monsters" and not card.face_down:
        _values_of_its_summon(scope, card, entry)


def _inherited(setup: Setup, card: Card, entry: Fields) -> list[Effect]:
    """What it has from the cards under `inherits`, or else from those that it is said to be made from."""
    duel = setup.duel
    if "inherits" in entry:
        definitions = map(setup.definition, entry["inherits"])
        return as_inherited((each.name, effect) for each in definitions for effect in each.effects if effect.inherited)
    held = tuple(duel.cards[uid] for uid in card.materials)
    if any(effect.inherited for material in held for effect in material.definition.effects):
        asked = prose("The result depends on whether {card} gained effects from its materials.", card=mention(card))
        if is_otherwise(duel, prose("{asked} Name those under `inherits`, or write `inherits: []`.", asked=asked)):
            card = card._replace(summon=card.summon._replace(materials=held))
        text = prose(
            "{card} has no effect for having been Summoned with its materials. `inherits` names them.",
            card=mention(card),
        )
        duel.door.assume("YGO-10.15", text)
    return inheritance(duel, card) if card.summon.materials and not card.face_down else []


def _leave(scope: Scope, duration: str, modifier: Node, card: Card, tag: str = "") -> None:
    added = lingering.leave(scope, duration, [modifier], card, tag)
    scope.duel.linger((*scope.duel.lingering[:-1], added[0]._replace(step=0)))


def _values_of_its_summon(scope: Scope, card: Card, entry: Fields) -> None:
    """A value that is fixed as a monster is Summoned is known only if the file gives it, or the materials."""
    actions = (node.args[0] for effect in card.definition.own for node in effect.applies if node.op == "on_arrival")
    modifiers = [node for action in actions for node in action.walk() if "stats" in node.word.flags]
    if "token" in card.printed.kinds and card.definition.known:
        modifiers += (Node(STAT_WORDS[stat][2], 0) for stat in _STATS.values() if getattr(card.printed, stat) is None)
    for modifier in modifiers if not entry.get("as_stated") else ():
        key, stat = next((key, stat) for key, stat in _STATS.items() if modifier.op in STAT_WORDS[stat])
        tag = "" if "token" in card.printed.kinds else "own"
        if key in entry and "materials" not in entry:
            _leave(
                scope, "lasting", Node(STAT_WORDS[stat][2], entry[key]), card, "" if negation(scope.duel, card) else tag
            )
        else:
            _leave(scope, "lasting", modifier if "materials" in entry else Node("unstated", stat), card, tag)


def _stated_values(setup: Setup, card: Card, entry: Fields) -> None:
    """A stated value is the one on show, so it differs from the worked-out one by a lasting change."""
    duel, scope = setup.duel, Scope(setup.duel, card.controller, card)
    if card.face_down:
        return
    if not card.definition.known:
        setup.mistake(entry.place, "an Unknown card has no stats.", "Give it a name and its stats under `cards:`.")
        return
    for key, stat in _STATS.items():
        if key in entry and (now := shown_stat(duel, card, stat)) is not None and now != entry[key]:
            _change(scope, entry, Node(STAT_WORDS[stat][0], entry[key] - now))
            if "until" not in entry:
                value = prose(
                    "The {number} {stat} of {card} comes from a lasting change of {change:+}.", card=mention(card)
                )
                duel.door.assume(
                    "YGO-9.32", value.filled(number=entry[key], stat=term(key.upper()), change=entry[key] - now)
                )
    if "level" in entry and level_of(duel, card) not in (None, entry["level"]):
        _change(scope, entry, Node("level_becomes", entry["level"]))


def _change(scope: Scope, entry: Fields, modifier: Node) -> None:
    """The file gives the value, but not how long it lasts, nor whether negating the monster would undo it."""
    duel, card = scope.duel, scope.source
    asked = prose(
        "The result depends on whether the stated values of {card} end with the turn. Give it `until: turn` "
        "or `until: lasting`.",
        card=mention(card),
    )
    duration = entry.get("until") or ("turn" if is_otherwise(duel, asked) else "lasting")
    own = entry.get("own_effect")
    if own is None and not negation(duel, card) and _changes_itself(card, modifier.op):
        own = is_otherwise(
            duel,
            prose(
                "The result depends on whether the stated values of {card} come from its own effect. Give it "
                "`own_effect: true` or `false`.",
                card=mention(card),
            ),
        )
    _leave(scope, duration, modifier, card, "own" if own else "")


def _changes_itself(card: Card, op: str) -> bool:
    nodes = (node for effect in card.definition.own for action in effect.actions() for node in action.walk())
    return any(node.op == "give" and node.args[0].op == "this" and node.uses(op) for node in nodes)
