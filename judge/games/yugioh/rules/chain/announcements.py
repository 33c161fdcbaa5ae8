"""Tells an activation, with the rules that allowed it."""

from __future__ import annotations

from collections.abc import Iterator

from judge.games.yugioh.rules.chain.legality import EVENT_RULES, damage_step_rule, word_rules
from judge.games.yugioh.rules.chain.limits import limit_rules
from judge.games.yugioh.state import Duel, Link
from judge.games.yugioh.wording.messages import shown, tell, untold
from judge.ruling.phrases import prose

_ANSWER_RULES = {"activated": "YGO-7.6", **EVENT_RULES}


def tell_allowed(duel: Duel, link: Link) -> None:
    """The checks that the activation has passed, as routine steps."""
    if duel.door.findings.silent:
        return
    effect, last = link.effect, duel.chain[-1] if duel.chain else None
    if last and effect.kind != "trigger" and not effect.mandatory:
        rules = ("YGO-7.4", "YGO-8.6") if last.effect.kind == "trigger" else ("YGO-7.4",)
        kind = "no_answer" if last.player == link.player else "may_answer"
        tell(duel, rules, kind, [last.step], player=1 - last.player, routine=True)
    needs = ("YGO-8.9" if effect.mandatory else "YGO-9.6", *(["YGO-9.5"] if effect.provided or effect.event else []))
    values = {"card": shown(link.card), "speed": link.speed, "routine": True}
    tell(duel, ("YGO-7.2", *needs, *_moment_rules(duel, link)), "may_activate", **values)


def _moment_rules(duel: Duel, link: Link) -> Iterator[str]:
    effect = link.effect
    if effect.kind == "trigger":
        yield "YGO-8.10" if effect.can_miss and not effect.mandatory else "YGO-8.11"
        yield "YGO-8.14"
    elif not duel.chain:
        yield "YGO-2.4" if link.speed == 1 else "YGO-8.1" if duel.window is None else "YGO-8.2"
        yield from ["YGO-5.4"] if duel.timing == "attack" else []
    if link.opens:
        yield "YGO-3.2"
    elif link.before.position == "defense":
        yield "YGO-4.5"


def tell_activation(duel: Duel, link: Link, placing: tuple[str, ...], node: str) -> int:
    """`placing` holds the rules that gave a trigger its link."""
    if duel.door.findings.silent:
        return untold(duel)
    rules = (*(placing or _answer_rules(duel, link)), *_opening_rules(link), *_text_rules(duel, link))
    kind = "triggers" if placing else "chains" if duel.chain else "activates"
    answered = [last.step for last in duel.chain[-1:]]
    after = [*(e.step for e in link.events), duel.narration.last_on(link.before.uid), *(() if placing else answered)]
    values = {
        "player": link.player,
        "card": shown(link.card),
        "label": prose("Link {number}", number=link.number),
        "node": node,
    }
    return tell(duel, rules, kind, after, quote=link.effect.text, **values)


def _answer_rules(duel: Duel, link: Link) -> tuple[str, ...]:
    answered = tuple(_ANSWER_RULES[event.kind] for event in link.events[:1] if event.kind in _ANSWER_RULES)
    return ("YGO-7.3", *answered) if duel.chain else answered or (() if link.opens else ("YGO-7.1",))


def _opening_rules(link: Link) -> tuple[str, ...]:
    kinds, from_hand = link.before.printed.kinds, link.before.place == "hand"
    if not link.opens:
        return ("YGO-6.1",) if link.before.place in ("spells", "field_zone") else ()
    if "monster" in kinds:
        return "YGO-10.11", "YGO-3.4"
    if "trap" in kinds:
        with_effect = ["YGO-6.11"] if "continuous" in kinds and link.effect.number else []
        with_effect += ["YGO-6.14"] if link.effect.kind == "trigger" and not link.effect.can_miss else []
        return "YGO-9.1" if from_hand else "YGO-6.1", "YGO-6.4", *with_effect
    if "quick-play" in kinds:
        return ("YGO-6.3",)
    return "YGO-6.9" if "equip" in kinds else "YGO-6.1", *([] if from_hand else ["YGO-6.2"])


def _text_rules(duel: Duel, link: Link) -> Iterator[str]:
    effect = link.effect
    if duel.in_damage_step:
        yield damage_step_rule(link)
    if effect.bars:
        yield "YGO-7.9"
    if effect.do and effect.do.word.moves == "summon":
        yield from word_rules(effect.do)
    yield from limit_rules(effect)
    if link.events and link.events[0].link and effect.event and effect.event.uses("includes"):
        yield "YGO-9.24"
