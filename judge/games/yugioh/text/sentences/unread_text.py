"""What is safely known of a sentence that could not be read, so that it is asked about only where it could matter.

Every guess here errs towards asking: a post too many or an event too wide costs a question, never a wrong ruling.
"""

from __future__ import annotations

from functools import partial

from judge.games.yugioh.effects.model import ANYWHERE, ActiveZone, Effect, EffectKind, about_itself, zones_among
from judge.games.yugioh.effects.nodes import Node
from judge.games.yugioh.effects.topics import Subject
from judge.games.yugioh.text.binding import Discourse
from judge.games.yugioh.text.cues import mentions, named, opens, starts
from judge.games.yugioh.text.phrasebook import rule
from judge.games.yugioh.text.sentences.activated_effects import clauses
from judge.games.yugioh.text.source import Source, meanings, only_meaning
from judge.games.yugioh.text.tokens import Sentence, Tokens, cut
from judge.games.yugioh.text.topics import subject_of, trigger_subject
from judge.games.yugioh.text.trees import Tree, events_of, has, make, node, op_of, parts_of
from judge.text.combinators import Declined, Input

_OWN_SUMMON = Subject(frozenset(), frozenset({"unnamed_materials"}), frozenset({"own_summon"}))


def active_zones_of(source: Source, words: Tokens) -> frozenset[ActiveZone]:
    found = zones_among(named("post", words) - (frozenset() if source.is_monster else {"equipped"}))
    return found | (frozenset() if source.is_passing else source.home)


def unread_activated(source: Source, sentence: Sentence, opened: bool) -> Effect:
    text, words = sentence.whole, source.words(sentence.text)
    parts = clauses(words, bool(sentence.bullets))
    head = (cut(words, ":")[0] or parts.condition) if parts.condition else ()
    active_zones, moved = active_zones_of(source, source.words(text)), mentions("_moved", head)
    optional = "OPTIONAL" in parts.remarks or mentions("_may", head)
    if not source.is_monster and not opened and _opens(source, words, optional, moved, active_zones):
        return Effect("activation", text=text, unread=True)
    quick = "QUICK" in parts.remarks or mentions("_either_turn", head)
    delayed = opens("_own_fate", head) and mentions("_later_time", head)
    event = (
        None
        if (quick and optional) or delayed
        else _event(source._replace(declines=[]), parts.condition) or _wide_event(head)
    )
    kind: EffectKind
    if event is None and optional:
        follows = moved and not quick and not active_zones - source.home
        kind = "trigger" if follows else "quick" if quick or source.is_trap else "ignition"
    elif event and (optional or "chain" in head) and "when" in head and event.events & {"activated", "summoning"}:
        kind, event = "quick", None
    elif event and quick and "activated" in event.events:
        kind = "quick"  # it must answer, within the chain
    else:
        kind = "trigger" if event or mentions("_happens", head) else "ignition"
    moved = moved or (event is not None and about_itself(event) and "move" in event.events)
    active_zones = ANYWHERE if moved and (event or optional) else active_zones or ANYWHERE
    if moved:  # a trigger works from a Deck only if its condition says that it does
        active_zones |= zones_among(named("post", head) & {"deck", "extra"})
    if moved and event is None and not optional:
        active_zones |= {"gy", "banishment"}
    mandatory = (kind == "trigger" or event is not None) and not optional
    subject = trigger_subject(head) if mandatory and event is None else None
    return Effect(kind, active_zones, event, mandatory=mandatory, text=text, unread=True, subject=subject)


def _opens(source: Source, words: Tokens, optional: bool, moved: bool, active_zones: frozenset[ActiveZone]) -> bool:
    """Whether the sentence is the activation of a Spell or Trap Card."""
    if opens("_activates_card", words) or (
        "equip" in source.printed.kinds and not (optional or moved) and mentions("_equips_with_itself", words)
    ):
        return True
    if source.is_passing:
        return not (opens("_own_fate", words) or (optional and (moved or active_zones)))
    timed = opens("_timed", words) or (not source.is_trap and words[:1] in (("if",), ("when",)))
    return not (optional or moved or timed or source.pendulum)


def _event(source: Source, condition: Tokens | None) -> Node | None:
    """An event that must have happened, from as much of the condition as can be read."""
    words = condition or ()
    ends = [len(words), *(at for at in reversed(range(len(words))) if words[at] in (",", "while", "and", "by", "("))]
    for end in ends:
        if not {"or", "also"} & set(words[end:]) and (
            found := only_meaning(source, (partial(_happening, said) for said in meanings("conditions", words[:end])))
        ):
            return found
    return None


def _wide_event(head: Tokens) -> Node | None:
    """An event without which the condition is not met, from how it opens."""
    opening = head[4:] if head[:4] == ("once", "per", "turn", ",") else head
    found = () if mentions("_second_event", opening) else rule("wide_event").read(Input(opening), 0)
    return node(found[0][0], "test") if found else None


def _happening(said: Tree) -> Node:
    marks = {
        op_of(part): part[1] for part in parts_of(said, "LIST") if op_of(part) in ("WHEN", "IF", "PHASE", "TIMING")
    }
    event = marks.get("WHEN") or marks.get("IF")
    if event and not events_of(event) & {"summoning"} and not has(event, "banished"):
        return node(Discourse(True).settle(event), "test")
    if event and len(marks) == 1 and has(event, "banished") and op_of(said) != "LIST":
        return node(Discourse(True).settle(event), "test")
    if event or not marks:
        raise Declined("it names no event that is sure")
    return node(make("phase", marks["PHASE"]) if "PHASE" in marks else make("reaches", marks["TIMING"]), "test")


def unread_static(source: Source, sentence: Sentence) -> list[Effect]:
    """A sentence with no colon or semicolon. In an older printing it may be an activated effect as well."""
    words = source.words(sentence.whole)
    unread = partial(Effect, text=sentence.whole, unread=True)
    if source.is_monster and _is_summon_rule(source, words):
        # In an older printing the same words may be an effect that is activated.
        way = _OWN_SUMMON if source.is_modern else _OWN_SUMMON._replace(permits=frozenset({"own_summon", "activation"}))
        found = [unread("procedure", ANYWHERE, subject=way)] if mentions("_procedure", words) else []
        if not mentions("_optional_procedure", words):
            found.append(unread("restriction", ANYWHERE, Node("summoned"), subject=_OWN_SUMMON))
        if mentions("_outlasts_summon", words) and words[0] != "must":
            found.append(unread("continuous", subject=_after_summon(words)))
        return found
    subject = subject_of(words)
    if mentions("_as_material", words) and "material" not in subject.permits:
        return [unread("continuous", inherited=Node("card")), unread("continuous", lent=Node("card"))]
    active_zones = ANYWHERE if mentions("_always_treated", words) else active_zones_of(source, words)
    if source.is_monster and source.is_modern and opens("_only_equipped", words):
        active_zones = frozenset({"equipped"})
    names_monsters = "equip" in source.printed.kinds and opens("_names_its_monsters", words)
    if names_monsters or mentions("_restricts_use", words) or words[:1] in (("activate",), ("equip",)):
        return [unread("restriction", ANYWHERE), unread("continuous", active_zones, subject=subject)]
    lasting = unread("continuous", active_zones, subject=subject)
    if source.is_modern and not source.is_passing:
        return [lasting]
    if mentions("_moved", words):
        active_zones |= {"gy", "banishment"}
    may = unread("quick", active_zones or ANYWHERE, subject=_OWN_SUMMON if mentions("_summons_itself", words) else None)
    first = words[: next(starts("_second_deed", words), len(words))] if opens("_old_trigger", words) else words
    if mentions("_may", first):
        return [may, lasting] if mentions("_may_last", words) else [may]
    if not opens("_old_trigger", words):
        return [may, lasting] if opens("_old_cost", words) else [lasting]
    return [unread("trigger", active_zones or ANYWHERE, mandatory=True, subject=subject)]


def _is_summon_rule(source: Source, words: Tokens) -> bool:
    old_trigger = not source.is_modern and (words[:1] == ("when",) or words[:2] == ("if", "this"))
    return not old_trigger and (opens("_opens_summon_rule", words) or mentions("_summon_rule", words))


def _after_summon(words: Tokens) -> Subject:
    """What a rule for the card's own Summon goes on to say."""
    rest = next((words[at:] for at, word in enumerate(words) if word in ("but", ".")), None)
    if rest is None and {"atk", "def", "level"} & set(words) and mentions("_changes_values", words):
        return Subject()
    return subject_of(rest) if rest else _OWN_SUMMON
