"""Tests on what a card is and where it lies."""

from __future__ import annotations

from judge.games.yugioh.cards.archetypes import by_name
from judge.games.yugioh.cards.printed import ATTRIBUTES, MONSTER_KINDS, TYPES
from judge.games.yugioh.effects.nodes import (
    Aspect,
    Attribute,
    Method,
    MonsterType,
    Node,
    Place,
    Player,
    Test,
    Text,
    word,
)
from judge.games.yugioh.effects.scope import Hidden, Scope
from judge.games.yugioh.rules import zones
from judge.games.yugioh.rules.chain.events import as_at_activation
from judge.games.yugioh.rules.continuous.characteristics import (
    aspect_of,
    attributes_of,
    kinds_of,
    known,
    name_of,
    require_gemini_state,
    type_of,
)
from judge.games.yugioh.rules.continuous.modifiers import negation
from judge.games.yugioh.rules.defaults import assume_zones, is_otherwise
from judge.games.yugioh.rules.summons.summon_rules import OWN_METHODS
from judge.games.yugioh.state import Card
from judge.games.yugioh.terms import FIELD, LEFT
from judge.games.yugioh.wording.messages import mention
from judge.ruling.phrases import Mention, prose


def legible(scope: Scope, card: Card) -> bool:
    """A face-down card on the field or banished is nothing in particular, except to its controller's own costs."""
    return (
        not card.face_down
        or card.place == "extra"
        or (scope.peeks and card.controller == scope.you and card.place in FIELD)
    )


def word_for(text: str) -> str:
    return text.lower().replace("-", "_").replace(" ", "_")


def _kind(kind: str, name: str, says: str) -> None:
    @word("test", says, name=name)
    def has_kind(scope: Scope, card: Card) -> bool:
        if not legible(scope, card):
            return False
        if kind in ("normal", "effect"):
            require_gemini_state(scope.duel, card)
        if card.definition.known or kind == "token":
            return kind in kinds_of(scope.duel, card)
        if kind in ("spell", "trap") and "monster" in card.printed.kinds:
            return False
        return kind in known(scope.duel, card).printed.kinds


def _attribute(attribute: str) -> None:
    @word("test", f"~{attribute}", name=word_for(attribute))
    def has_attribute(scope: Scope, card: Card) -> bool:
        return legible(scope, card) and attribute in attributes_of(scope.duel, card)

    @word("test", f"~non-{attribute}", name=f"non_{word_for(attribute)}")
    def has_another(scope: Scope, card: Card) -> bool:
        """It has another Attribute, with this one or without."""
        return legible(scope, card) and bool(attributes_of(scope.duel, card) - {attribute})


def _type(type_: str) -> None:
    @word("test", f"~{type_}", name=word_for(type_))
    def has_type(scope: Scope, card: Card) -> bool:
        return legible(scope, card) and type_of(scope.duel, card) == type_


def _place(name: str, says: str, *places: str) -> None:
    @word("test", says, name=name, places=name if name == "field" else " ".join(places))
    def lies_in(scope: Scope, card: Card) -> bool:
        return card.place in places


for _each in MONSTER_KINDS:
    _kind(_each, _each, f"~{_each.title()}")
_kind("spell", "spell", "=Spell")
_kind("trap", "trap", "=Trap")
_kind("quick-play", "quick_play", "~Quick-Play")
_kind("continuous", "continuous", "~Continuous")
_kind("equip", "equip_card", "~Equip")
_kind("field", "field_spell", "=Field Spell")
_kind("counter", "counter_trap", "=Counter Trap")
for _name in ATTRIBUTES:
    _attribute(_name)
for _name in TYPES:
    _type(_name)
_place("field", "on the field", *FIELD)
_place("hand", "in the hand", "hand")
_place("deck", "in the Deck", "deck")
_place("extra", "in the Extra Deck", "extra")
_place("gy", "in the GY", "gy")
_place("banishment", "that is banished", "banishment")
_place("spell_zone", "in a Spell & Trap Zone", "spells")
_place("field_zone", "in a Field Zone", "field_zone")


@word("test", "=card")
def card(scope: Scope, card: Card) -> bool:
    return True


@word("test", "=monster")
def monster(scope: Scope, card: Card) -> bool:
    if card.place in FIELD:
        return card.place == "monsters"
    if card.place == "banishment" and card.face_down:
        return False
    return "monster" in (card.printed.kinds if card.printed.kinds else known(scope.duel, card).printed.kinds)


@word("test", "=Monster Card")
def monster_card(scope: Scope, card: Card) -> bool:
    return "monster" in known(scope.duel, card).definition.printed.kinds and legible(scope, card)


@word("test", "=Spell/Trap")
def spell_trap(scope: Scope, card: Card) -> bool:
    if card.place in FIELD:
        return card.place != "monsters" or "trap" in card.printed.kinds
    return legible(scope, card) and not monster(scope, card)


@word("test", "of its user")
def yours(scope: Scope, card: Card) -> bool:
    return card.controller == scope.you


@word("test", "of the opponent")
def theirs(scope: Scope, card: Card) -> bool:
    return card.controller != scope.you


@word("test", "controlled by {0}")
def controlled_by(scope: Scope, card: Card, player: Player) -> bool:
    return card.controller in scope.players(player)


@word("test", "owned by {0}")
def owned_by(scope: Scope, card: Card, player: Player) -> bool:
    return card.owner in scope.players(player, card)


@word("test", "~face-up")
def face_up(scope: Scope, card: Card) -> bool:
    return not card.hidden


@word("test", "~face-down")
def face_down(scope: Scope, card: Card) -> bool:
    return card.face_down


@word("test", "~Attack Position")
def attack_position(scope: Scope, card: Card) -> bool:
    return card.position == "attack"


@word("test", "~Defense Position")
def defense_position(scope: Scope, card: Card) -> bool:
    return card.position == "defense" or (card.position, card.place) == ("set", "monsters")


@word("test", "in a Pendulum Zone", places="spells")
def pendulum_zone(scope: Scope, card: Card) -> bool:
    return "scale" in card.marks and card.place != "limbo"  # a negated activation never got there


@word("test", "in an Extra Monster Zone", places="monsters")
def extra_monster_zone(scope: Scope, card: Card) -> bool:
    return card.zone >= LEFT


@word("test", "attached as material")
def attached(scope: Scope, card: Card) -> bool:
    return card.place == "material"


@word("test", "named {0} {rest}")
def named(scope: Scope, card: Card, name: Text, *others: Text) -> bool:
    return legible(scope, card) and name_of(scope.duel, card) in (name, *others)


@word("test", "~“{0}”")
def archetype(scope: Scope, card: Card, part: Text) -> bool:
    if not legible(scope, card):
        return False
    name = name_of(scope.duel, card)
    # A card that takes another's name has that card's archetypes (Q&A 23798).
    bearer = card.definition if name == card.definition.counts_as else scope.duel.table.definition_of(name)
    if (member := bearer.archetypes.has(name, part)) is not None:
        return member
    question = prose(
        "Is {card} a “{archetype}” card? Its name and the card data disagree. Give it `{key}` or `no` under `cards:`.",
        card=Mention(bearer.name, hidden=True),  # one question for all its copies, wherever they lie
        archetype=part,
        key=f"archetypes: {{{part}: yes}}",
    )
    return by_name(name, part) != is_otherwise(scope.duel, question, strict=True)


@word("test", "that lists {0} as material")
def lists_material(scope: Scope, card: Card, name: Text) -> bool:
    line = known(scope.duel, card).definition.materials
    if line and line.unread:
        return f'"{name}"' in line.text
    return bool(line and line.target) and any(n.op == "named" and name in n.args for n in line.target.walk())  # type: ignore[union-attr]


@word("test", "that is originally {0}")
def originally(scope: Scope, card: Card, attribute: Attribute) -> bool:
    return legible(scope, card) and known(scope.duel, card).printed.attribute == attribute


@word("test", "with the same {0} as {1}")
def shares(scope: Scope, card: Card, aspect: Aspect, others: Test) -> bool:
    if scope.lost and aspect == "original_name":  # a face-down target shows it as this effect removes it (Q&A 21662)
        removed = {each.uid for deed in ("destroy", "send") for each in scope.bindings.cards(deed)}
        scope = scope.but(lost=tuple(uid for uid in scope.lost if uid not in removed))
    models = scope.valued(others)
    if aspect == "name" and others == Node("those", "destroy"):  # Q&A 14024
        models = [each.was if each.was and each.was.look else each for each in models]
    elif aspect == "name":  # a Tribute goes by the name that it had on the field (Q&A 11928, 22878)
        gone = {(each.uid, each.life): each.was for each in scope.bindings.cards("tribute")}
        models = [gone.get((each.uid, each.life)) or each for each in models]
    theirs_ = {value for other in models for value in aspect_of(scope.duel, other, aspect)}
    return legible(scope, card) and not theirs_.isdisjoint(aspect_of(scope.duel, card, aspect))


@word("test", "of the declared kind", reads="declared")
def declared(scope: Scope, card: Card) -> bool:
    duel, said = scope.duel, scope.value("declared")
    if not legible(scope, card):
        return False
    facts = (
        known(duel, card).definition.counts_as,
        type_of(duel, card),
        *attributes_of(duel, card),
        *kinds_of(duel, card),
    )
    return said in facts or all(part in facts for part in str(said).split("/"))


@word("test", "whose effects are negated")
def is_negated(scope: Scope, card: Card) -> bool:
    return negation(scope.duel, card) is not None


@word("test", "that was {0} Summoned")
def was_summoned(scope: Scope, card: Card, method: Method) -> bool:
    if card.place != "monsters":
        return False
    if card.summon.methods is None:
        if method in ("ritual", "fusion", "synchro", "xyz", "link") and method not in card.printed.kinds:
            return False
        question = prose(
            "The result depends on how {card} was Summoned. Add `summoned: special` or `normal` to it.",
            card=mention(card),
        )
        raise Hidden(scope.duel, card, question)
    return method in card.summon.methods


@word("test", "with a number printed for both its ATK and its DEF")
def printed_values(scope: Scope, card: Card) -> bool:
    printed = known(scope.duel, card).printed
    return printed.atk is not None and printed.defense is not None and "link" not in printed.kinds


@word("test", "that was Normal Summoned or Set")
def normal_summoned_or_set(scope: Scope, card: Card) -> bool:
    """A Gemini monster's second Summon counts, however it came to the field (Q&A 7610)."""
    if card.place != "monsters":
        return False
    return was_summoned(scope, card, "normal") or not was_summoned(scope, card, "special")


@word("test", "that was Summoned from the {0}")
def summoned_from(scope: Scope, card: Card, place: Place) -> bool:
    if "was_set" in card.marks:
        return False
    if card.place == "monsters" and not card.summon.origin and (place != "extra" or card.definition.in_extra_deck):
        question = prose(
            "The result depends on where {card} was Summoned from. Add `summoned_from` to it.", card=mention(card)
        )
        raise Hidden(scope.duel, card, question)
    return card.summon.origin == place


@word("test", "Summoned using a {0}", flags="counts")
def made_with(scope: Scope, card: Card, test: Test) -> bool:
    """A monster that has been turned face-down has lost this (Q&A 19376)."""
    return "was_set" not in card.marks and any(
        scope.holds(test, (material.was or material)._replace(position="attack")) for material in card.summon.materials
    )


@word("test", "holding as material a {0}", flags="counts")
def has_material(scope: Scope, card: Card, test: Test) -> bool:
    return any(scope.holds(test, scope.duel.cards[uid]) for uid in card.materials)


@word("test", "that this card points to")
def pointed(scope: Scope, card: Card) -> bool:
    assume_zones(scope.duel)
    return zones.points_to(scope.this, card)


@word("test", "~linked")
def linked(scope: Scope, card: Card) -> bool:
    assume_zones(scope.duel)
    return any(
        zones.points_to(card, other) or zones.points_to(other, card) for other in scope.duel.on_field(("monsters",))
    )


@word("test", "~co-linked")
def co_linked(scope: Scope, card: Card) -> bool:
    assume_zones(scope.duel)
    return any(zones.co_linked(card, other) for other in scope.duel.on_field(("monsters",)))


@word("test", "co-linked to this card")
def co_linked_to_this(scope: Scope, card: Card) -> bool:
    assume_zones(scope.duel)
    return zones.co_linked(card, scope.this)


@word("test", "in this card's column")
def in_column(scope: Scope, card: Card) -> bool:
    assume_zones(scope.duel)
    this, event = scope.this, scope.event
    if event and event.kind == "resolved" and event.link:
        this = as_at_activation(scope.duel, this, event.link) or this
    return zones.column(card) is not None and zones.column(card) == zones.column(this)


@word("test", "that came after this card began to apply")
def newer(scope: Scope, card: Card) -> bool:
    return card.stamp > scope.this.stamp


@word("test", "Set, while this card applied, less than two turns ago")
def set_too_lately(scope: Scope, card: Card) -> bool:
    return newer(scope, card) and scope.duel.turn - card.turn < 2


@word("test", "that is not hidden by being face-down")
def readable(scope: Scope, card: Card) -> bool:
    """A face-down monster is not a "non-Tuner" either."""
    return legible(scope, card)


@word("test", "=this card, since it last moved")
def this_as_it_lies(scope: Scope, card: Card) -> bool:
    return card.ref == scope.this.ref


@word("test", "in a Main Monster Zone", places="monsters")
def main_monster_zone(scope: Scope, card: Card) -> bool:
    return card.place == "monsters" and card.zone < LEFT


@word("test", "that has been Normal Summoned again")
def resummoned(scope: Scope, card: Card) -> bool:
    require_gemini_state(scope.duel, card)
    return "resummoned" in card.marks


@word("test", "that cannot be Normal Summoned or Set")
def special_summon_only(scope: Scope, card: Card) -> bool:
    if not legible(scope, card):
        return False
    kinds, definition = known(scope.duel, card).printed.kinds, card.definition
    if kinds & OWN_METHODS or card.guise:  # Q&A 22590
        return True
    if "token" in kinds or any(effect.kind == "restriction" for effect in definition.unread):
        asked = prose(
            "The result depends on whether {card} counts as a monster that can be Normal Summoned.",
            card=Mention(definition.name),
        )
        raise Hidden(scope.duel, card, prose("{asked} Define it under `cards:`.", asked=asked))
    always = (node for e in definition.own if e.kind == "restriction" and not e.provided for node in e.applies)
    bans = (part.args[0] for node in always for part in node.walk() if part.op == "cannot")
    return any(ban.op == "or" and Node("summoned", "normal") in ban.args for ban in bans)


@word("test", "that mentions {0}")
def mentions(scope: Scope, card: Card, name: Text) -> bool:
    if not legible(scope, card):
        return False
    printed = known(scope.duel, card).definition.printed
    if printed.text is None and not printed.kinds >= {"monster", "normal"}:
        raise Hidden(
            scope.duel,
            card,
            prose("The result depends on the text of {card}. Import the card data.", card=Mention(printed.name)),
        )
    # An archetype is quoted too, but a kind of card follows it.
    after = f"{printed.text} {printed.pendulum_text}".split(f'"{name}"')[1:]
    return any(not rest.startswith((" card", " monster", " Spell", " Trap")) for rest in after)


@word("test", "equipped with a {0}", flags="counts")
def equipped_with(scope: Scope, card: Card, test: Test) -> bool:
    if test.op == "and" and Node("monster") in test.args:  # an equipped monster is only a Monster Card
        test = Node("and", *(Node("monster_card") if part.op == "monster" else part for part in test.args))
    equips = (other for other in scope.duel.on_field(("spells",)) if other.host == card.ref)
    return any(scope.holds(test, e) for e in equips if "equipping" in e.marks or "equip" in e.printed.kinds)


@word("test", "that points to a {0}", flags="counts")
def points_to(scope: Scope, card: Card, test: Test) -> bool:
    assume_zones(scope.duel)
    return any(zones.points_to(card, m) and scope.holds(test, m) for m in scope.duel.on_field(("monsters",)))


@word("test", "that was {0}")
def formerly(scope: Scope, card: Card, test: Test) -> bool:
    """For a card that has left the field, what it was there. A face-down one is known once it has left."""
    was = card.was if card.was and card.was.place in FIELD and card.place not in FIELD else card
    return scope.holds(test, was._replace(position="face-up") if was.face_down and not card.face_down else was)


@word("test", "that is originally {0}")
def originally_type(scope: Scope, card: Card, type_: MonsterType) -> bool:
    return legible(scope, card) and known(scope.duel, card).printed.type == type_


@word("test", "whose name is mentioned on {0}")
def mentioned_on(scope: Scope, card: Card, cards: Test) -> bool:
    name = name_of(scope.duel, card)
    return legible(scope, card) and any(mentions(scope, other, name) for other in scope.find(cards, moved=True))


@word("test", "that is listed as material on {0}")
def listed_on(scope: Scope, card: Card, cards: Test) -> bool:
    name = name_of(scope.duel, card)
    return legible(scope, card) and any(lists_material(scope, other, name) for other in scope.find(cards, moved=True))


@word("test", "that can be Set as a Spell")
def settable_as_spell(scope: Scope, card: Card) -> bool:
    return any(node.op == "set_as_spell" for node in known(scope.duel, card).definition.conditions)


@word("test", "whose original name is {0} {rest}")
def originally_named(scope: Scope, card: Card, name: Text, *others: Text) -> bool:
    return legible(scope, card) and known(scope.duel, card).definition.counts_as in (name, *others)


@word("test", "that lists a “{0}” monster as material")
def lists_archetype(scope: Scope, card: Card, part: Text) -> bool:
    line = known(scope.duel, card).definition.materials
    if line and line.unread:
        return part in line.text
    nodes = line.target.walk(("not",)) if line and line.target else ()
    return any(part in name for node in nodes if node.op in ("named", "archetype") for name in node.args)


@word("test", "that is printed as a {0} card")
def printed_kind(scope: Scope, card: Card, kind: Text) -> bool:
    """Such as "fusion" for a Fusion Monster Card, which it stays in a Spell & Trap Zone."""
    return legible(scope, card) and kind in known(scope.duel, card).definition.printed.kinds
