"""The starting position, with all that is impossible about it."""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from functools import lru_cache
from itertools import count, islice

from judge.games.gunandgun.cards.catalogue import (
    DECK_KINDS,
    SKILL_KINDS,
    STARTING_LIFE,
    UNKNOWN_CARD,
    Definition,
    cards,
)
from judge.games.gunandgun.effects.nodes import Kind, Span, Timing, Zone, walk
from judge.games.gunandgun.rules.lasting_effects import WAITING_SPANS
from judge.games.gunandgun.state import PILES, Card, Cards, Gun, LastingEffect, Player, Slot, State, Use
from judge.locale import gettext
from judge.ruling.phrases import Mention, Phrase, Text, prose, term
from judge.scenario.mistakes import Mistake, Place
from judge.scenario.names import UNKNOWN, Word
from judge.scenario.schema import Action, Scenario
from judge.scenario.shapes import Fields

DECK_SIZE, FULL_DECK = 10, 20
_NEEDED: dict[Kind, tuple[str, ...]] = {
    Kind.GUNNER: ("speed", "hand_size"),
    Kind.GUN: ("weight", "max_load", "load_limit"),
}
_DRAFT_STAGES = ((0, 0), (1, 0), (1, 1), (2, 0), (2, 1), (2, 2))
_KINDS_IN = {Zone.GADGETS: (Kind.GADGET,), Zone.SET: (Kind.REACTION,)}
_VERB_OF = {
    Kind.SKILL: "skill",
    Kind.REACTION: "react",
    Kind.REACTION_SKILL: "react",
    Kind.GUNNER: "ability",
    Kind.GUN: "shoot",
}
_PLAIN_KEYS = ("life", "skill_used", "burst", "burn", "shock", "actions_played", "double_edge_used", "had_turn", "lost")


@lru_cache(maxsize=4096)
def _blank(uid: int, deck: str) -> Card:
    return Card(uid, UNKNOWN_CARD, "", deck)


def a(kind: str) -> Phrase:
    return term(f"an {kind}" if kind[0] in "aeiou" else f"a {kind}")


class Setup:
    """Builds `state`. It is of no use if there are `mistakes`, and rests on a guess if there are `doubts`."""

    def __init__(self, scenario: Scenario, variants: frozenset[str]) -> None:
        self.scenario, self.variants = scenario, variants
        self.mistakes: list[Mistake] = []
        self.doubts: list[Text] = []
        self._uids = count()
        self._present = {UNKNOWN}
        self.definitions: Mapping[str, Definition] = cards().definitions | self._own_cards()
        opens_setup = bool(scenario.actions) and scenario.actions[0].verb in ("draft", "exchange", "begin")
        self.turn = {key: value for key, value in scenario.turn.items() if key not in scenario.turn.get("assumed", ())}
        self._in_setup = self.turn.get("phase", "setup" if opens_setup else "") == "setup"
        self.state = State(tuple(self._player(name, fields) for name, fields in scenario.players.items()))
        self.actions = tuple(map(self._with_own_verb, scenario.actions))
        self._set_turn()
        self._add_spares()
        self._check_draft()
        for player, fields in enumerate(scenario.players.values()):
            for effect in fields.get("effects", ()):
                self._add_lasting(player, effect)
        for action in self.actions:
            self._check_names(action)

    def _mistake(self, place: Place, cause: str, fix: str) -> None:
        self.mistakes.append(Mistake(place, cause, fix))

    def _with_own_verb(self, action: Action) -> Action:
        """`use` stands for the verb that its card takes."""
        if action.verb != "use":
            return action
        word = action.fields["use"]
        held = (card for own in self.state.players for card in (own.gunner, own.skill, *own.cards()) if card)
        printed = next((card.printed for card in held if word in (card.id, card.name)), self.definitions.get(word))
        verb = _VERB_OF.get(printed.kind, "play") if printed else "play"
        if printed and any(ability.when is Timing.FROM_HAND for ability in printed.script.abilities):
            verb = "react"
        fields = Fields(action.place, **{verb if key == "use" else key: value for key, value in action.fields.items()})
        fields.places = action.fields.places
        return action._replace(verb=verb, fields=fields)

    def _own_cards(self) -> dict[str, Definition]:
        own = {UNKNOWN: UNKNOWN_CARD}
        for name, fields in self.scenario.cards.items():
            known = cards().definitions.get(name)
            own[name] = (known or Definition(str(name), set="")).amended(fields)
            if known is None or known.kind != own[name].kind:
                for key in ("kind", *_NEEDED.get(own[name].kind, ())):
                    if key not in fields:
                        self._mistake(
                            fields.place,
                            gettext("{name} has no `{key}`.", name=name, key=key),
                            gettext("Add `{key}:` to its definition.", key=key),
                        )
            if own[name].cost is None and own[name].kind not in SKILL_KINDS:
                self._mistake(fields.where("cost"), gettext("only a skill can cost X."), gettext("Write a number."))
        return own

    def _printed(self, word: Word, kinds: tuple[Kind, ...], where: Phrase) -> Definition:
        printed = self.definitions.get(cards().gunner_key(word) if kinds == (Kind.GUNNER,) else word, UNKNOWN_CARD)
        self._present.add(word)
        if printed.kind and printed.kind not in kinds:
            self._mistake(
                word.place,
                gettext(
                    "{name} is {kind}, which cannot be {where}.",
                    name=Mention(printed.name),
                    kind=a(printed.kind),
                    where=where,
                ),
                _fix(kinds),
            )
        elif word == UNKNOWN and kinds in ((Kind.GUN,), (Kind.GUNNER,)):
            self._mistake(
                word.place,
                gettext("{kinds} cannot be Unknown.", kinds=a(kinds[0])),
                gettext("Name it, or leave it out."),
            )
        return printed

    def _card(self, fields: Fields, kinds: tuple[Kind, ...], where: Phrase, decks: tuple[str, ...] = ()) -> Card:
        """`decks` are those that it may have come from."""
        printed = self._printed(fields["card"], kinds, where)
        if "text" in fields or "unread" in fields:
            printed = printed.amended({key: fields[key] for key in ("text", "unread") if key in fields})
        if "id" in fields:
            self._present.add(fields["id"])
        homes = [deck for deck, _ in printed.decks if deck in decks] if printed.decks else ()
        home = fields.get("deck_of") or (homes[0] if len(homes) == 1 else "")
        return Card(next(self._uids), printed, str(fields.get("id", "")), str(home))

    def _player(self, name: str, fields: Fields) -> Player:
        player = Player(str(name))
        if "gunner" in fields:
            player.gunner = self._card(fields["gunner"], (Kind.GUNNER,), a("gunner"))
        if "skill" in fields and fields["skill"]["card"] != UNKNOWN:
            player.skill = self._card(fields["skill"], SKILL_KINDS, a("skill"))
        player.life = (
            player.gunner.printed.starting_life(1 + ("bainagan" in self.variants)) if player.gunner else STARTING_LIFE
        )
        for key in _PLAIN_KEYS:
            if key in fields:
                setattr(player, key, fields[key])
        player.used = {str(card): times for card, times in fields.get("used", {}).items()}
        player.used_in_game = {str(card): times for card, times in fields.get("used_in_game", {}).items()}
        guns = fields.get("guns", ())
        decks = tuple(gun.get("deck_of", gun["card"]) for gun in guns)
        player.guns = tuple(self._gun(gun, decks) for gun in guns)
        for zone in filter(fields.__contains__, PILES):
            kinds, where = _KINDS_IN.get(zone, DECK_KINDS), prose("in `{zone}`", zone=zone)
            player.piles[zone] = tuple(self._card(card, kinds, where, decks) for card in fields[zone])
        self._check_player(player, fields)
        _infer_seal(player)
        return player

    def _check_player(self, player: Player, fields: Fields) -> None:
        names = [gun.card.name for gun in player.guns]
        if len(names) > 2:
            self._mistake(
                fields.where("guns"),
                gettext("{name} has {names} guns.", name=player.name, names=len(names)),
                gettext("A player has two (GNG-1.1)."),
            )
        elif len(set(names)) < len(names):
            self._mistake(
                fields.where("guns"),
                gettext("{name} has {names} twice.", name=player.name, names=Mention(names[0])),
                gettext("The two guns must differ."),
            )
        owner = player.skill.printed.gunner if player.skill else ""
        if player.skill and player.gunner and owner and self.definitions[owner].name != player.gunner.name:
            cause = gettext(
                "{mention} is a skill of {owner}, not of {other_mention}.",
                mention=player.skill.mention(),
                owner=Mention(owner),
                other_mention=player.gunner.mention(),
            )
            self._mistake(
                fields.where("skill"), cause, gettext("A player picks one of their own gunner's skills (GNG-1.3).")
            )

    def _gun(self, fields: Fields, decks: tuple[str, ...] = ()) -> Gun:
        card = self._card(fields, (Kind.GUN,), a("gun"))
        deck_of = (
            self._printed(fields["deck_of"], (Kind.GUN,), prose("a deck")).name if "deck_of" in fields else card.name
        )
        deck = self._deck(fields, deck_of)
        stated = "deck_size" in fields or isinstance(fields.get("deck"), int) or len(deck) > DECK_SIZE
        return Gun(
            Card(card.uid, card.printed, card.id),
            deck_of,
            deck,
            tuple(self._round(loaded, decks) for loaded in fields.get("loaded", ())),
            up=fields.get("face") != "down",
            **{key: fields[key] for key in ("fired", "sealed", "loads") if key in fields},
            mixed=self._mixed(fields, len(deck)),
            sized=self._in_setup or (stated and not fields.get("assumed")),
        )

    def _mixed(self, fields: Fields, size: int) -> tuple[tuple[int, int], ...]:
        if fields.get("shuffled"):
            return ((0, size),) if size > 1 else ()
        runs = fields.get("mixed", ())
        ends = [end for run in runs for end in run]
        if any(len(run) != 2 for run in runs) or ends != sorted(set(ends)) or any(end > size for end in ends):
            fix = gettext("Give the first and last place of each stretch, from the top: `mixed: [[2, 10]]`.")
            self._mistake(fields.where("mixed"), gettext("these are not stretches of this deck."), fix)
            return ()
        return tuple((first - 1, last) for first, last in runs)

    def _deck(self, fields: Fields, deck_of: str) -> Cards:
        listed = fields.get("deck", ())
        usual = FULL_DECK if self._in_setup else DECK_SIZE
        listed, least, usual = ((), listed, listed) if isinstance(listed, int) else (listed, len(listed), usual)
        size = max(least, usual)
        size = size if self._in_setup and fields.get("assumed") else fields.get("deck_size", size)
        if size < least:
            cause = gettext("`deck_size` is {size}, but `deck` has {least} cards.", size=size, least=least)
            self._mistake(fields.where("deck_size"), cause, gettext("Raise it, or leave it out."))
        top = [self._card(card, DECK_KINDS, prose("in a deck")) for card in listed]
        rest = [_blank(uid, deck_of) for uid in islice(self._uids, max(size - len(top), 0))]
        return (*(Card(card.uid, card.printed, card.id, card.home or deck_of) for card in top), *rest)

    def _round(self, fields: Fields, decks: tuple[str, ...]) -> Card:
        up = fields.get("face") == "up"
        card = self._card(
            fields, (Kind.BULLET,) if up else DECK_KINDS, prose("loaded face up") if up else prose("loaded"), decks
        )
        counts = card.printed.script.standing("counts as") if up else None
        if counts is None:
            if fields.get("rounds", 1) != 1:
                self._mistake(
                    fields.where("rounds"),
                    gettext("this {mention} is one round.", mention=card.mention()),
                    gettext("Leave `rounds` out."),
                )
            return card.turned(up)
        number = counts.amount[0]
        if "toss" in self.variants and number.printed and "rounds" not in fields:
            self.doubts.append(
                prose("What did the toss for the loaded {card} give? Add `rounds:` to it.", card=card.mention())
            )
        doubled = "bainagan" in self.variants and number.printed
        return card.turned(up, fields.get("rounds", number.number * (1 + doubled)))

    def _set_turn(self) -> None:
        state, turn, actions = self.state, self.turn, self.actions
        state.turn = list(self.scenario.players).index(turn["player"]) if "player" in turn else 0
        opens_game = bool(actions) and turn.get("number") == 1 and self._is_before_first_turn(actions[0])
        state.phase = turn.get("phase", "setup" if self._in_setup else "opening" if opens_game else "main")
        state.number = turn.get("number", 1 if state.phase in ("setup", "opening") else 3)
        for number, (player, fields) in enumerate(zip(state.players, self.scenario.players.values(), strict=True)):
            player.had_turn = fields.get("had_turn", had_turn_by_default(state, number))

    def _is_before_first_turn(self, action: Action) -> bool:
        on_turn = self.state.players[self.state.turn]
        player = next((player for player in self.state.players if player.name == action.by), on_turn)
        abilities = player.gunner.printed.script.abilities if player.gunner and action.verb == "ability" else ()
        return any(ability.when is Timing.GAME_START for ability in abilities)

    def _add_spares(self) -> None:
        """A gun that a player has is no spare, even if it is listed as one. Without a list, any other may be."""
        taken = {name for player in self.state.players for gun in player.guns for name in (gun.card.name, gun.deck_of)}
        place = self.scenario.players.place
        needed = self._in_setup or any(action.verb in ("draft", "exchange") for action in self.scenario.actions)
        guns = [key for key, card in self.definitions.items() if card.kind == Kind.GUN] if needed else []
        for fields in self.scenario.more.get("spare_guns", [Fields(place, card=Word.at(gun, place)) for gun in guns]):
            gun = self._gun(fields)
            if gun.card.name not in taken:
                taken.add(gun.card.name)
                self.state.spares += (gun,)

    def _check_draft(self) -> None:
        counts = tuple(len(player.guns) for player in self.state.players)
        if "blind-draft" in self.variants and self.state.phase == "setup" and counts not in _DRAFT_STAGES:
            cause = gettext(
                "at no point of the draft do the players have {counts} and {other_counts} guns.",
                counts=counts[0],
                other_counts=counts[1],
            )
            self._mistake(self.scenario.players.place, cause, gettext("List only the guns picked so far, or none."))

    def _add_lasting(self, player: int, fields: Fields) -> None:
        card = self._card(fields, (*DECK_KINDS, *SKILL_KINDS, Kind.GUN, Kind.GUNNER), prose("an effect"))
        effects, number = card.printed.script.lasting(), fields.get("effect")
        if not effects or (number or 1) > len(effects):
            cause = gettext(
                "{card} has {count} lasting {count:effect|effects}.", card=card.mention(), count=len(effects)
            )
            self._mistake(fields.place, cause, gettext("`effects` lists only what outlasts the card's resolution."))
            return
        for effect in effects[number - 1 : number] if number else effects:
            assert effect.ability and effect.span
            rule = effect.ability.effects[0]
            gun = (
                self._slot(1 - player if rule.enemy else player, fields, effect.span is not Span.MAIN_PHASE)
                if rule.gun
                else None
            )
            use = Use(card, player, effect.ability, gun=gun, x=fields.get("x", 0), made_by=-1)
            lasting = LastingEffect(use, effect.span)
            waiting = effect.span in WAITING_SPANS and fields.get("waiting", lasting.ends_with != self.state.turn)
            self.state.lasting += (lasting._replace(waiting=waiting),)

    def _slot(self, player: int, fields: Fields, needed: bool) -> Slot | None:
        for slot in self.state.slots(player):
            if self.state.gun(slot).card.name == fields.get("gun"):
                return slot
        if needed or "gun" in fields:
            cause = gettext(
                "this effect of {fields} needs one of {name}'s guns.",
                fields=Mention(fields["card"]),
                name=self.state.players[player].name,
            )
            self._mistake(fields.where("gun"), cause, gettext("Name it under `gun:`."))
        return None

    def _check_names(self, action: Action) -> None:
        coins = [word for word in action.fields.get("random", ()) if word in ("self", "opponent") or word.isdecimal()]
        if coins and not self.variants & {"toss", "double-edge"} and "double_edge" not in action.fields:
            fix = gettext("Add `toss` or `double-edge` to `options: {{variants: [...]}}`, or take `random` out.")
            self._mistake(
                action.fields.where("random"), gettext("no coin is tossed without a variant that has coins."), fix
            )
        for word in _card_words(action):
            if word in self.definitions and word not in self._present:
                cause = gettext("{name} is nowhere in this file.", name=Mention(self.definitions[word].name))
                self._mistake(
                    word.place, cause, gettext("Put it where it was: in a hand, a gun, a deck or `spare_guns`.")
                )


def _fix(kinds: tuple[Kind, ...]) -> str:
    return (
        gettext("Only the cards of a deck go there.")
        if len(kinds) > 2
        else gettext("Only {kinds} goes there.", kinds=a(kinds[0]))
    )


def _card_words(action: Action) -> Iterator[Word]:
    """The words that must stand for something in the file. A skill need not: the file may leave it unstated."""
    verb = action.fields.get(action.verb)
    printed = cards().definitions.get(verb or "")
    if (
        isinstance(verb, Word)
        and action.verb not in ("skill", "ability")
        and not (printed and printed.kind in SKILL_KINDS)
    ):
        yield verb
    for key in ("cost", "choose", "target", "from", "gun", "order"):
        yield from action.fields.get(key, ())


def had_turn_by_default(state: State, player: int) -> bool:
    return state.number > (2 if player == state.turn else 1)


def _infer_seal(player: Player) -> None:
    """A gunner who seals a gun on using her skill has done so, if the skill is face up."""
    if not (player.gunner and player.skill_used) or len(player.guns) != 2 or any(gun.sealed for gun in player.guns):
        return
    on_skill = [ability for ability in player.gunner.printed.script.abilities if ability.when is Timing.USES_SKILL]
    if any(effect.kind == "seal" for ability in on_skill for effect in walk(ability.effects)):
        if any(gun.deck for gun in player.guns) and not all(gun.deck for gun in player.guns):
            player.guns = tuple(gun._replace(sealed=not gun.deck) for gun in player.guns)  # or she would have lost
        else:
            player.seal_unknown = True
