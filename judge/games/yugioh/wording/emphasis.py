"""What the answer that is read aloud tells of a Yu-Gi-Oh! ruling, and which rule each step is shown with."""

from judge.ruling.emphasis import ANY, Brief, Emphasis, Reason
from judge.ruling.model import Step
from judge.ruling.phrases import Phrase

# A step with one of these reasons is weighed by the reason: it repeats an earlier step, or is a player's own choice.
_WEIGHED_APART = ("effect_was_negated", "trigger_declined", "trigger_unmet")


def _kind(step: Step) -> str:
    reason = step.phrase.values.get("reason")
    return reason.kind if isinstance(reason, Phrase) and reason.kind in _WEIGHED_APART else step.phrase.kind


def _ids(numbers: str) -> tuple[str, ...]:
    return tuple(f"YGO-{number}" for number in numbers.split())


_ACTIVATION = _ids("9.1 6.14 5.8 5.9 8.16 8.18 5.4")
_SUMMON = _ids("10.10 10.22 6.12 10.2 9.1")
_LEADS = {
    "activates": (*_ACTIVATION, *_ids("6.2 6.3 6.4 6.11")),
    "chains": _ACTIVATION,
    "triggers": _ids("8.13 8.12 5.20 9.36 5.10 8.7 8.15 8.5 8.11"),
    "targets": _ids("9.42 9.46"),
    "summons": _SUMMON,
    "summons_across": _SUMMON,
    "moved_by_effect": _ids("9.41"),
    "uses_materials": _ids("10.7"),
    "takes_control": _ids("7.8"),
    "given": _ids("9.26"),
    "link_idle": _ids("6.7 9.23 9.20"),
    "attaches": _ids("10.21"),
    "summon_negated": _ids("8.17"),
    "illegal": _ids("9.28 9.44 10.23 5.19"),
}
_REASONS = {
    ("link_resolves", "9.28"): Reason("it does not target, so it can pick a card that cannot be targeted", 7),
    ("link_outlives_card", "7.7"): Reason(),
    ("link_escapes", "9.21"): Reason(weight=5),
    ("link_outruns", "9.21"): Reason(weight=5),
    ("no_longer_fits", "9.37"): Reason(weight=2),
    ("unchanged", "9.22"): Reason(weight=3),
    ("target_changed_still", "9.10"): Reason(weight=2),
    ("part_not_applied", "9.37"): Reason(weight=-2),
    ("nothing_left", "9.10"): Reason(weight=0),
    ("moved_by_procedure", "9.27"): Reason("a Summon procedure is no effect, so being unaffected is no help", 7),
    ("moved_by_cost", "9.27"): Reason("a cost is no effect, so being unaffected is no help", 7),
    **{
        (f"moved_by_{why}", "9.29"): Reason("that is not destruction, so protection from destruction is no help", 6)
        for why in ("effect", "cost", "procedure")
    },
    ("link_idle", "9.23"): Reason(weight=3),
    ("link_idle", "9.22"): Reason(weight=3),
    ("targets", "9.42"): Reason("a card that is unaffected can still be targeted"),
    ("targets", "9.46"): Reason("a card that was paid as the cost may be the target", 7),
    ("triggers", "8.11"): Reason("only an optional “when” trigger misses the timing, and not for a negated link", 4),
    ("trigger_lost", "8.6"): Reason(weight=-3),
    ("triggers", "8.7"): Reason("a trigger in the hand has its normal place in the TCG, and comes last in the OCG", 6),
    ("triggers", "5.10"): Reason("a Flip effect waits until after damage calculation, even of a beaten monster", 6),
    ("triggers", "5.20"): Reason("it activates even if its card was destroyed by the battle", 7),
    ("triggers", "9.36"): Reason("being destroyed by battle counts as being destroyed by the opponent's card", 7),
    ("triggers_ordered", "8.5"): Reason(weight=1),
    ("activates", "6.14"): Reason("a Set Continuous Trap may be activated with its “if” trigger", 7),
    ("activates", "6.11"): Reason("a Continuous Trap may use an effect as it is activated", 3),
    ("activates", "6.2"): Reason("a Spell Speed 1 Spell may be activated in the turn in which it was Set", 6),
    ("activates", "5.9"): Reason("ATK and DEF may be changed until damage calculation begins", 6),
    ("given_stats", "9.33"): Reason("a value that is halved, doubled or set is fixed, whatever changed it before", 3),
    ("given_stats", "9.35"): Reason("gains and losses are applied again to a new original value"),
    ("new_values", "9.34"): Reason("a continuous effect sets the value, and continuous changes are added on top"),
    ("summons", "10.10"): Reason("a path of co-linked monsters opens the second Extra Monster Zone", 5),
    ("summons", "10.2"): Reason("it was properly Summoned before"),
    ("summons", "6.12"): Reason(weight=3),
    ("summons", "10.9"): Reason("a Link Monster points to that zone"),
    ("summons", "10.18"): Reason("contact Fusion starts no chain, and is not a Fusion Summon", 5),
    ("triggers", "8.12"): Reason("under Master Rule 4, a trigger is kept when its card moves", 8),
    ("triggers", "8.13"): Reason("Master Rule 4, or its own text, allows that from the Extra Deck", 8),
    ("uses_materials", "10.7"): Reason("a Link Monster counts as 1 or as its Link Rating", 5),
    ("moved_by_effect", "9.41"): Reason("that applies from the Summon, even to a monster that is unaffected", 5),
    ("destroys_itself_late", "5.40"): Reason(weight=7),
    ("equips", "6.13"): Reason("a negated Equip Spell is still equipped", 7),
    ("attaches", "10.21"): Reason("material can be attached to a face-down Xyz Monster"),
    ("summon_negated", "8.17"): Reason(weight=1),
    ("battle_damage", "5.15"): Reason("the attacker inflicts piercing damage", 3),
    ("negates_activation", "9.17"): Reason("a negated activation does not count as the one for the turn", 3),
    (ANY, "10.20"): Reason(weight=1),
    # After the reason for a refusal
    ("spent_name", "9.16"): Reason("a use counts even if it is negated"),
    ("spent_name_activation", "9.17"): Reason("only a negated activation would not count"),
    ("normal_summon_spent", "4.1"): Reason("it is spent even if it is negated"),
    ("attack_spent", "5.2"): Reason("an attack is spent even if it is negated"),
}
_REPLIES = {
    **dict.fromkeys([("moved_by_cost", "9.7"), ("pays", "9.7")], "a cost is paid on activation, and never refunded"),
    ("link_resolves", "9.9"): "its card is picked only now, which is not targeting",
    ("triggers_ordered", "8.5"): "",
}
_TERMS = {
    r"refund|get .* back|(?:still|stays?) pa(?:y|id)|cost back|how much .*(?:cost|pay)": _ids("9.7"),
    r"does .* target\?|non-?target|without target": _ids("9.9"),
    r"tim(?:ing|e)\b": _ids("8.10 8.11"),
    r"order\b|first\b|chain link|chain.?block": _ids("8.5 8.7 7.6"),
    r"once per turn|again\b|second\b|another\b": _ids("9.15 9.16 9.17"),
    r"damage step": _ids("5.8 5.9"),
    r"replay": _ids("5.5"),
    r"pierc": _ids("5.15"),
    r"unaffected": _ids("9.27"),
    r"draw": ("draws_cards", "no_draw"),
    r"damage\b(?! step| calc)|LP\b|life points": ("battle_damage", "effect_damage", "damage_prevented", "gains_lp"),
    r"summon|come back|revive": ("summons", "not_summoned"),
    r"destroy|surviv|die": ("destroyed_by_battle", "protected", "protects_itself", "standoff"),
    r"ATK\b|DEF\b": ("given_stats", "new_values"),
}

EMPHASIS = Emphasis(
    kind=_kind,
    leads=_LEADS,
    terms=_TERMS,
    replies={(kind, f"YGO-{number}"): wording for (kind, number), wording in _REPLIES.items()},
    plain=frozenset(
        _ids(
            "1.4 2.1 2.2 2.4 2.5 3.1 3.5 3.6 3.9 4.1 4.3 4.4 4.6 4.9 5.3 5.4 5.11 5.12 5.13 5.14 5.16 6.1 6.2 6.3 6.4 "
            "6.5 6.6 6.9 7.1 7.3 7.5 8.4 8.5 8.15 8.16 8.18 9.1 9.7 9.9 9.18 9.19 9.26 9.32 9.37 10.1 10.6 10.11 10.12 "
            "10.14 10.16 10.17 10.19"
        )
    ),
    bland=frozenset(_ids("9.37")),
    recitals=frozenset({"imposed", "given"}),
    textual=frozenset(_ids("6.14 8.10 8.11 9.5 9.10 9.11 9.12 9.13 9.14 9.36 9.41 9.48")),
    quiet=frozenset({"chain_cleared"}),
    lead_ins=frozenset({"link_resolves"}),
    tails={"targets": "{text}, targeting {cards}."},
    reasons={(kind, f"YGO-{number}"): reason for (kind, number), reason in _REASONS.items()},
    vital=frozenset(
        {"negates_activation", "negates_effect", "replaced", "banished_instead", "banishing_barred", "excess"}
        | {"own_boost_lost", "damage_changed", "deck_emptied", "replay", "pendulum_to_gy", "discards_down"}
        | {"no_longer_negates", "no_longer_stops", "no_longer_protects", "no_longer_banishes"}
    ),
    always=frozenset({"token_vanishes"}),
    spared=frozenset({"protected", "protects_itself", "standoff"}),
    deeds=frozenset({"control_returns", "returns_to_field", "compared", "summons", "draws_cards", "imposed", "given"}),
    idle=frozenset(
        {"chain_cleared", "phase_begins", "turn_begins", "link_resolves", "effect_ends", "pays", "oath"}
        | {
            "activates",
            "chains",
            "triggers",
            "targets",
            "applies_at_once",
            "attacks",
            "attacks_directly",
            "link_skipped",
            "effect_was_negated",
        }
    ),
    minor=frozenset({"attack_over", "attacker_gone", "continuous_negated", "trigger_declined"}),
    sources=frozenset(
        {"link_resolves", "link_escapes", "link_outruns", "link_outlives_card", "no_longer_negates", "applies_at_once"}
    ),
    worked=frozenset({"summons", "summons_across", "draws_cards", "repositioned", "takes_control", "gains_lp"}),
    paired=frozenset({"takes_control", "control_returns"}),
    briefs={
        "given_stats": Brief(one="{source} leaves {card} with {now}."),
        "summons": Brief("{player} {method} Summons {card}.", "{player} {method} Summons {card} to {zone}."),
        "summons_across": Brief(one="{player} {method} Summons {card} to {other}'s field."),
    },
    totals={"lp": "LP"},
)
