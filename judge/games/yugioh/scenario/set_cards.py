"""Whether a lasting Spell or Trap with no `position` lay Set, as the actions that name it tell."""

from __future__ import annotations

from collections.abc import Iterator, Sequence

from judge.games.yugioh.effects.model import LASTING_KINDS, Effect
from judge.games.yugioh.rules.chain.picks import names_of
from judge.games.yugioh.rules.continuous.modifiers import active_zone_of
from judge.games.yugioh.state import Card, Duel
from judge.games.yugioh.terms import FIELD
from judge.scenario.schema import Action
from judge.scenario.shapes import Fields

_VERBS = ("activate", "chain", "trigger")
_IN_USE = ("position", "equipped_to", "counters", "used", "used_effects", "negated")
_FREE_KINDS = ("ignition", "quick")


def turn_face_down(duel: Duel, stated: Sequence[tuple[int, Fields]]) -> None:
    """Set each card that an action activates. Where it may as well use the face-up card, note the doubt."""
    claimed: set[int] = set()  # the actions that have found their card
    for uid, entry in stated:
        card = duel.cards[uid]
        kinds = card.printed.kinds
        if card.place not in FIELD[1:] or "monster" in kinds or not kinds & LASTING_KINDS:
            continue
        if any(key in entry and key not in entry.get("assumed", ()) for key in _IN_USE) or card.face_down:
            continue
        duel.gaps.unstated_positions += (card.ref,)
        naming = [action for action in duel.table.actions if _names(duel, action, card)]
        spare = sum(map(_is_playable, _copies(duel, card, stated)))
        first = next((action for action in naming[spare:] if action.number not in claimed), None)
        if first is None or first.verb == "trigger":
            continue
        claimed.add(first.number)
        opens = _opens(duel, first, card)
        if opens:
            duel.put(card._replace(position="set"))
        elif opens is None:
            duel.gaps.perhaps_set += ((card.ref, first.number),)


def _names(duel: Duel, action: Action, card: Card) -> bool:
    by_its_player = action.by in (None, duel.table.names[card.controller])
    return action.verb in _VERBS and by_its_player and action.fields[action.verb] in names_of(card)


def _copies(duel: Duel, card: Card, stated: Sequence[tuple[int, Fields]]) -> Iterator[Card]:
    """The player's other copies that the same word means, but for those whose position is open too."""
    for uid, entry in stated if not card.label else ():
        other = duel.cards[uid]
        alike = (other.definition.name, other.controller) == (card.definition.name, card.controller)
        if alike and (other.place not in FIELD or "position" in entry):
            yield other


def _is_playable(card: Card) -> bool:
    if card.position == "set" or (card.place == "hand" and "spell" in card.printed.kinds):
        return True
    return card.place not in FIELD and any(
        e.number > 0 and active_zone_of(card) in e.active_zones for e in card.definition.own
    )


def _opens(duel: Duel, action: Action, card: Card) -> bool | None:
    """Whether the action activates the card itself. None if it may as well mean an effect of the face-up card."""
    opening, fields = card.definition.opening, action.fields
    others = [effect for effect in card.definition.own if effect.number > 0 and effect.kind != "activation"]
    if "effect" in fields:
        return fields["effect"] in (0, opening.number) or not others
    if action.verb == "activate" and _acted_on(duel, action, card):
        return None
    usable = [e for e in others if "field" in e.active_zones and (e.kind in _FREE_KINDS or not e.mandatory)]
    if not usable or ("target" in fields and _targets(opening) and not any(map(_targets, usable))):
        return True
    # A Trap can use a trigger as it is activated, so that reading loses nothing.
    if "trap" in card.printed.kinds and not opening.number and not any(e.kind in _FREE_KINDS for e in usable):
        return None if action.verb == "activate" or any(e.unread for e in usable) else True
    return None


def _targets(effect: Effect) -> bool:
    return effect.unread or any(each.target for each in (effect, *effect.modes))


def _acted_on(duel: Duel, action: Action, card: Card) -> bool:
    """An earlier action names the card, which may so have left the field."""
    values = (
        earlier.fields.get(key, ())
        for earlier in duel.table.actions[: action.number - 1]
        for key in ("target", "cost", "choose")
    )
    return any(word in names_of(card) for value in values if isinstance(value, tuple) for word in value)
