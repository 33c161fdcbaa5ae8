"""The kinds of once-per-turn."""

from __future__ import annotations

from collections.abc import Hashable

from judge.games.yugioh.effects.model import Effect
from judge.games.yugioh.state import Card, Duel, Refusal
from judge.games.yugioh.wording.messages import NEVER, refuse

_PER_COPY = {"turn": 1, "twice": 2, "thrice": 3, "face-up": 1}
_FURTHER_USES = {"name-twice": 1, "name-activation-twice": 1, "name-thrice": 2}
_RULES = {
    **dict.fromkeys(
        ("name", "name-twice", "name-thrice", "chain-shared", "name-shared", "name-bullet", "duel"), "YGO-9.16"
    ),
    **dict.fromkeys(("name-activation", "name-activation-twice"), "YGO-9.17"),
}


def _keeper(duel: Duel, card: Card, effect: Effect) -> tuple[Card, int]:
    """The card that counts the effect's uses, and its number there. A lent one's go with its material (Q&A 24020)."""
    return (duel.cards[effect.lender[0]], effect.lender[1]) if effect.lender else (card, effect.number)


def uses(duel: Duel, card: Card, effect: Effect, limit: str) -> int:
    """How often the effect has been used, under a limit for each copy."""
    keeper, number = _keeper(duel, card, effect)
    return keeper.used.count((limit, number))


def phase_key(duel: Duel, card: Card, effect: Effect) -> tuple[Hashable, ...]:
    """What the activation of a trigger for this phase is noted under."""
    return "phase", card.ref, effect.lender or effect.number, duel.phase


def use_key(player: int, card: Card, effect: Effect, limit: str) -> tuple[Hashable, ...]:
    """What a use is counted under, for the limits that do not belong to one copy."""
    if limit in ("chain", "battle"):
        return limit, card.ref, effect.lender or effect.number
    if limit == "chain-shared":
        return "chain", player, card.definition.name
    if limit == "name-bullet":
        return limit, player, card.definition.name, effect.number, effect.do
    name, number = effect.counted_as or (card.definition.name, effect.number)
    return limit, player, name, 0 if limit == "name-shared" else number


def spent(duel: Duel, player: int, card: Card, effect: Effect) -> str:
    """The limit that has been reached, if any."""
    for limit in effect.limits:
        if limit in _PER_COPY:
            if uses(duel, card, effect, limit) >= _PER_COPY[limit]:
                return limit
        elif duel.used.count(use_key(player, card, effect, limit)) > _FURTHER_USES.get(limit, 0):
            return limit
    return ""


def over_limit(duel: Duel, player: int, card: Card, effect: Effect) -> Refusal | None:
    if limit := spent(duel, player, card, effect):
        kind = {"twice": "turn", "thrice": "turn", "name-bullet": "name", "name-activation-twice": "name-twice"}.get(
            limit, limit
        )
        kind = kind.replace("-", "_")
        return refuse(duel, _RULES.get(limit, "YGO-9.15"), f"spent_{kind}", NEVER, card=card, player=player)
    return None


def spend(duel: Duel, player: int, card: Card, effect: Effect) -> None:
    for limit in effect.limits:
        if limit not in _PER_COPY:
            duel.used += (use_key(player, card, effect, limit),)
        elif now := duel.live(card.ref):
            keeper, number = _keeper(duel, now, effect)
            if keeper is now or keeper.host == now.ref:
                duel.put(keeper._replace(used=(*keeper.used, (limit, number))))


def refund(duel: Duel, player: int, card: Card, effect: Effect) -> bool:
    """An activation was negated. True if that gives a limit back."""
    keys = [use_key(player, card, effect, limit) for limit in effect.limits if limit.startswith("name-activation")]
    for at in [duel.used.index(key) for key in keys if key in duel.used]:
        duel.used = duel.used[:at] + duel.used[at + 1 :]
        return True
    return False


def limit_rules(effect: Effect) -> tuple[str, ...]:
    return tuple(_RULES.get(limit, "YGO-9.15") for limit in effect.limits)


def renew(duel: Duel) -> None:
    """A new turn begins."""
    duel.used = tuple(use for use in duel.used if use[0] == "duel")
    for card in duel.cards:
        if card.used or card.attacks or "repositioned" in card.marks:
            kept = tuple(use for use in card.used if use[0] == "face-up")
            duel.put(card._replace(used=kept, attacks=0).unmarked("repositioned", "replayed"))
