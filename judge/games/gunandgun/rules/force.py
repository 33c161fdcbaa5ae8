"""Which abilities are in force, and which of them are void."""

from __future__ import annotations

from collections.abc import Iterator

from judge.engine.stops import Question
from judge.games.gunandgun.cards.catalogue import DECK_KINDS, SKILL_KINDS
from judge.games.gunandgun.effects.nodes import EffectKind, Kind, Timing, Zone
from judge.games.gunandgun.rules.table import Table
from judge.games.gunandgun.state import Card, Player, Slot, Use
from judge.games.gunandgun.text.topics import moment_of, works_out_of_play
from judge.ruling.phrases import prose, quote

_OF_A_SHOT = (Timing.ON_SHOT, Timing.ROW, Timing.AFTER_SHOT)


def doubt_text(t: Table, card: Card, when: Timing | None) -> None:
    """Ask about the card's unread sentences that are for this moment, or that name none."""
    for sentence in card.printed.script.unread:
        if moment_of(sentence) in (None, when):
            t.door.doubt(unread(card, sentence, in_view=card.kind == Kind.GADGET))


def doubt_out_of_play(t: Table) -> None:
    """Ask about unread sentences that work wherever their card lies."""
    for player in t.players:
        for card in player.cards():
            for sentence in filter(works_out_of_play, card.printed.script.unread) if card.printed.text else ():
                t.door.doubt(unread(card, sentence))


def unread(card: Card, sentence: str, in_view: bool = False) -> Question:
    text = prose(
        "This sentence of {card} is not in the card notation{text} "
        "Reword it, or add `unread: ignore` to the card if it plays no part.",
        card=card.mention(),
        text=quote(sentence, closing=True),
    )
    return Question.about(text, in_view, (card.id, card.name))


def in_force(t: Table, player: int, when: Timing) -> Iterator[Use]:
    """A player's abilities for this moment, void or not: those of gunner, skill, guns, gadgets and lasting effects."""
    own = t.players[player]
    skill = own.skill if own.skill_used else None
    for card in (None if skill and is_silenced(own) else own.gunner, skill, *own.piles[Zone.GADGETS]):
        if card and card.printed.text:
            yield from uses_of(t, card, player, when)
    for number, gun in enumerate(own.guns):
        if gun.up and gun.card.printed.text:
            yield from uses_of(t, gun.card, player, when, Slot(player, number))
    for lasting in t.state.lasting:
        if lasting.use.ability.when is when and lasting.use.you == player and lasting.active:
            yield lasting.use


def is_silenced(player: Player) -> bool:
    """Whether their skill has taken away their gunner's abilities."""
    return bool(player.skill and player.skill_used and player.skill.printed.script.standing("gunner silenced"))


def uses_of(t: Table, card: Card, player: int, when: Timing, gun: Slot | None = None) -> list[Use]:
    script = card.printed.script
    if script.unread:
        idle_gun = gun and when in _OF_A_SHOT and all(attack.gun != gun for attack in t.state.attacks)
        doubt_text(t, card, None if idle_gun else when)
    return [Use(card, player, ability, gun=gun) for ability in script.abilities if ability.when is when]


def _standing(t: Table, player: int, kind: EffectKind) -> Iterator[Use]:
    """The standing rules of this kind that are aimed at the player."""
    for owner in (player, 1 - player):
        for use in in_force(t, owner, Timing.ALWAYS):
            effect = use.ability.effects[0]
            if effect.kind == kind and effect.enemy == (owner != player):
                yield use


def binding(t: Table, player: int, kind: EffectKind, gun: Slot | None = None) -> list[Use]:
    """The standing rules of this kind that hold for the player, or for one of their guns."""
    return [
        use
        for use in _standing(t, player, kind)
        if (not use.ability.effects[0].gun or use.gun == gun) and not voider(t, use.card, use.you) and not jam(t, use)
    ]


def voiding(t: Table, player: int) -> list[Use]:
    """What makes this player's cards void."""
    lasting = (item.use for item in t.state.lasting if item.active and item.use.you != player)
    gadgets = t.players[1 - player].piles[Zone.GADGETS]
    lying = (use for card in gadgets for use in uses_of(t, card, 1 - player, Timing.ALWAYS))
    return [use for use in (*lasting, *lying) if use.ability.effects[0].kind == "void" and not jam(t, use)]


def voider(t: Table, card: Card, player: int) -> Use | None:
    if card.kind not in DECK_KINDS:
        return None
    return next((use for use in voiding(t, player) if use.ability.effects[0].how != card.kind), None)


def jam(t: Table, use: Use) -> Use | None:
    """What has jammed the gun or skill that this ability comes from."""
    for lasting in t.state.lasting:
        jammer = lasting.use
        if jammer.you != use.you and jammer.ability.effects[0].kind == "jammed":
            hit = t.state.gun(jammer.gun).card == use.card if jammer.gun else use.card.kind in SKILL_KINDS
            if hit:
                return jammer
    return None


def rounds(t: Table, slot: Slot) -> int:
    return sum(worth(t, card, slot.player) for card in t.state.gun(slot).loaded)


def room(t: Table, slot: Slot) -> int:
    return t.state.gun(slot).card.printed.max_load - rounds(t, slot)


def worth(t: Table, card: Card, player: int) -> int:
    """How many rounds a loaded card is. A void bullet is one, like any other card."""
    return card.rounds if card.rounds == 1 or not voider(t, card, player) else 1


def hand_size(t: Table, player: int) -> int:
    own = t.gunner(player).printed
    if not own.script.standing("hand size above enemy"):
        return own.hand_size
    enemy = t.gunner(1 - player).printed
    return own.hand_size if enemy.script.standing("hand size above enemy") else enemy.hand_size + 1
