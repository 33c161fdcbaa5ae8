"""What a scenario says has already happened: spent effects, changed values, lingering effects."""

from __future__ import annotations

from collections.abc import Iterator, Sequence

from judge.games.yugioh.effects.definitions import read_expression
from judge.games.yugioh.effects.model import BARE_ACTIVATION, Effect
from judge.games.yugioh.effects.nodes import Node
from judge.games.yugioh.effects.scope import Scope
from judge.games.yugioh.rules.chain.limits import spend, use_key
from judge.games.yugioh.rules.continuous import lingering
from judge.games.yugioh.rules.continuous.characteristics import STAT_WORDS, level_of, shown_stat
from judge.games.yugioh.rules.continuous.modifiers import effects_of, negation
from judge.games.yugioh.rules.defaults import is_otherwise, rely_on
from judge.games.yugioh.rules.summons.summon_rules import as_inherited, inheritance
from judge.games.yugioh.rules.turn.phases import duties, mark_done
from judge.games.yugioh.scenario.earlier import recall_events
from judge.games.yugioh.scenario.past import record_of, restore_card
from judge.games.yugioh.scenario.record_schema import NAME_LIMITS
from judge.games.yugioh.scenario.setup import Setup
from judge.games.yugioh.state import Card, Cause, Duel, Event
from judge.games.yugioh.terms import STATED_MARKS
from judge.games.yugioh.wording.messages import mention
from judge.ruling.phrases import Phrase, prose, term
from judge.scenario.mistakes import ScenarioError
from judge.scenario.shapes import Fields

_STATS = {"atk": "atk", "def": "defense"}
_ENDS = prose(
    "The result depends on whether the stated values of {card} end with the turn. Give it `until: turn` "
    "or `until: lasting`."
)
_OWN = prose(
    "The result depends on whether the stated values of {card} come from its own effect. Give it "
    "`own_effect: true` or `false`."
)
LEFT_OPEN = prose("This was left open in the file that the state was saved from. {question}")


def apply(setup: Setup) -> None:
    duel, players = setup.duel, list(enumerate(setup.scenario.players.values()))
    saved = setup.scenario.more
    for entry in saved.get("past_cards", ()):
        restore_card(setup, entry)
    for question in saved.get("guesses", ()):
        rely_on(duel, LEFT_OPEN.filled(question=str(question)))
    duel.gaps.doubtful_picks = tuple(LEFT_OPEN.filled(question=str(each)) for each in saved.get("doubtful_picks", ()))
    for player, fields in players:
        _summons_spent(duel, player, fields)
        for entry in fields.get("used", ()):
            _spend_name(setup, player, entry)
    standing = [(player, entry) for player, fields in players for entry in fields.get("in_force", ())]
    for player, entry in sorted(standing, key=lambda each: each[1].get("since", 0)):  # a later one may mask it
        _in_force(setup, player, entry)
    recall_events(setup)
    for uid, entry in setup.stated:
        if len(entry) > 1 or duel.cards[uid].place == "monsters":
            _card_state(setup, duel.cards[uid], entry)
    for uid, entry in setup.stated:
        if duel.cards[uid].place == "monsters" and entry.keys() & {"atk", "def", "level"}:
            _stated_values(setup, duel.cards[uid], entry)
    for item in (*duel.lingering, *duel.history, *duel.last_turn):
        duel.clock = max(duel.clock, item.stamp)  # type: ignore[attr-defined]
    if setup.scenario.turn.get("done") and not setup.mistakes:
        for duty in duties(duel):
            mark_done(duel, duty)
        duel.timing = "battle_end" if duel.phase == "battle" else ""
    if setup.scenario.turn.get("discarded") and duel.phase == "end":
        duel.timing = "discard"


def _summons_spent(duel: Duel, player: int, fields: Fields) -> None:
    duel.used += (("normal", player),) * (fields.get("normal_summons", 1) if fields.get("normal_summoned") else 0)
    duel.used += (("extra normal", player),) if fields.get("extra_normal_summoned") else ()
    duel.used += (("pendulum", player),) if fields.get("pendulum_summoned") else ()


def _spend_name(setup: Setup, player: int, entry: Fields) -> None:
    card, number = setup.ghost(entry["card"], player), entry.get("effect")
    effects = (*card.definition.own, *(effect for effect in card.definition.effects if effect.inherited))
    meant = [effect for effect in effects if number in (None, effect.number)]
    if "limit" in entry:  # a saved state names each use, also that of an effect which the card has copied
        used = meant[0] if meant else BARE_ACTIVATION._replace(number=number or 0)
        meant = [used._replace(limits=(entry["limit"],))]
    for effect in meant:
        modes = effect.modes[entry["mode"] - 1 : entry["mode"]] if "mode" in entry else effect.modes
        ways = list(map(effect.with_mode, modes)) or [effect]
        keys = (use_key(player, card, way, limit) for limit in effect.limits if limit in NAME_LIMITS for way in ways)
        setup.duel.used += tuple(dict.fromkeys(keys))


def _source(setup: Setup, player: int, entry: Fields) -> Card:
    if "as" in entry:
        return record_of(setup, player, entry["as"])
    column = {"place": "spells", "zone": entry["column"]} if "column" in entry else {}
    return setup.find(entry.get("source")) or setup.absent(entry["card"], player, **column)


def _in_force(setup: Setup, player: int, entry: Fields) -> None:
    duel, holder = setup.duel, setup.find(entry.get("on"))
    scope = Scope(duel, player, _source(setup, player, entry))
    scope.bindings.update({"them": (holder,), "target": (holder,)} if holder else {})
    scope.bindings.update({"declared": _declared(entry["declare"])} if "declare" in entry else {})
    for key, words in entry.get("refers", {}).items():
        scope.bindings[str(key)] = _referred(setup, player, words)
    for key, records in entry.get("recalls", {}).items():
        scope.bindings[str(key)] = tuple(record_of(setup, player, each) for each in records)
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
        if holder and entry.get("assumed"):
            stated = next(fields for uid, fields in setup.stated if uid == holder.uid)
            _suppose_terms(duel, holder, stated, entry["assumed"])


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
    if entry.get("attacked") and not any(_is_attack_by(card, event) for event in duel.history):
        duel.history += tuple(
            Event(kind, card, Cause(frozenset({"battle"}), card.controller), moment=-1)
            for kind in ("attack", "battled")
        )
    if entry.get("negated"):
        _leave(scope, "turn", Node("negated"), card)
    elif card.place == "monsters" and not card.face_down:
        _values_of_its_summon(scope, card, entry)


def _is_attack_by(card: Card, event: Event) -> bool:
    return event.kind == "attack" and event.card is not None and event.card.ref == card.ref


def _inherited(setup: Setup, card: Card, entry: Fields) -> list[Effect]:
    """What it has from the cards under `inherits`, or else from those that it is said to be made from."""
    duel = setup.duel
    if "inherits" in entry:
        definitions = map(setup.definition, entry["inherits"])
        return as_inherited((each.name, effect) for each in definitions for effect in each.effects if effect.inherited)
    held = tuple(duel.cards[uid] for uid in card.materials)
    if "may_inherit" in entry:
        held = tuple(setup.ghost(name, card.controller, "material") for name in entry["may_inherit"])
    if lenders := tuple(each.definition.name for each in held if any(e.inherited for e in each.definition.effects)):
        duel.gaps.unstated_lenders += ((card.ref, lenders),)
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
    could_be_own = "own_effect" in entry or (not negation(duel, card) and _changes_itself(card, modifier.op))
    _leave(scope, "lasting", modifier, card)
    _suppose_terms(duel, card, entry, ("until", "own_effect") if could_be_own else ("until",))


def _suppose_terms(duel: Duel, card: Card, entry: Fields, keys: Sequence[str]) -> None:
    """Settle these keys for the last lingering effect, which is a stated value of the card."""
    *others, modifier = duel.lingering
    duel.gaps.unstated_terms += tuple((modifier.stamp, key) for key in keys if key not in entry)

    def holds(key: str, value: object, wording: Phrase) -> bool:
        if key not in keys or key in entry:
            return key in keys and entry[key] == value
        return is_otherwise(duel, wording.filled(card=mention(card)))

    if holds("until", "turn", _ENDS):
        modifier = modifier._replace(until="turn", turns=(modifier.turns[0],) * 2)
    if holds("own_effect", True, _OWN):
        modifier = modifier._replace(tag="own")
    duel.linger((*others, modifier) if modifier.turns[1] >= duel.turn else others)


def _changes_itself(card: Card, op: str) -> bool:
    nodes = (node for effect in card.definition.own for action in effect.actions() for node in action.walk())
    return any(node.op == "give" and node.args[0].op == "this" and node.uses(op) for node in nodes)
