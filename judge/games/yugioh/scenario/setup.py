"""Sets a Duel up as a scenario describes it, and finds what is impossible about the board."""

from __future__ import annotations

from functools import lru_cache
from typing import Literal

from judge.engine.door import Door
from judge.games.yugioh.cards.library import Library, unknown, waived
from judge.games.yugioh.cards.printed import TOKEN_KINDS, Kind, PrintedCard
from judge.games.yugioh.effects.model import LASTING_KINDS, CardDefinition, Effect
from judge.games.yugioh.effects.words.actions.summon_actions import guise_of
from judge.games.yugioh.rules.continuous.characteristics import is_plain_gemini
from judge.games.yugioh.rules.continuous.holds import note_hold
from judge.games.yugioh.rules.summons.summon_rules import OWN_METHODS, conditions
from judge.games.yugioh.rules.zones import MAIN_ZONES, PENDULUM_ZONES, Square, square, zone_number
from judge.games.yugioh.scenario.impossibilities import impossible
from judge.games.yugioh.scenario.omissions import provide_extra_decks
from judge.games.yugioh.scenario.places import misplacement, positions
from judge.games.yugioh.scenario.set_cards import turn_face_down
from judge.games.yugioh.state import NOBODY, ZONES, Card, Duel, Summon, Table
from judge.games.yugioh.terms import FIELD, LEFT, RIGHT, Location, Mark
from judge.ruling.phrases import Mention, prose
from judge.scenario.mistakes import Mistake, Place, ScenarioError
from judge.scenario.names import UNKNOWN
from judge.scenario.schema import Scenario
from judge.scenario.shapes import Fields

DECK_SIZE, STARTING_LP = 30, 8000
_UNKNOWN_KINDS: dict[Location, tuple[Kind, ...]] = {"monsters": ("monster",), "extra": ("monster",)}
_WIDER = {"tribute": "normal", "normal": "normal", "flip": "flip", "set": "set"}
_NAMING_KEYS = ("target", "cost", "choose", "materials", "tributes")


def methods_of(word: str) -> frozenset[str]:
    """A way to Summon, with the wider one that it belongs to."""
    return frozenset({word, _WIDER.get(word, "special")})


@lru_cache(maxsize=256)
def _blank_deck(first: int, count: int, player: int) -> tuple[Card, ...]:
    return tuple(Card(uid, unknown(), player, player, "deck") for uid in range(first, first + count))


@lru_cache(maxsize=256)
def _stated_token(printed: PrintedCard, effects: tuple[Effect, ...]) -> CardDefinition:
    """Like Tokens share a design, so that they are interchangeable."""
    return CardDefinition(printed, effects)


class Setup:
    """After `build`, `stated` pairs each listed card's uid with what the file says of it."""

    def __init__(self, scenario: Scenario, library: Library, table: Table, door: Door) -> None:
        self.scenario, self.library = scenario, library
        self.duel = Duel(table, door)
        self.mistakes: list[Mistake] = []
        self.stated: list[tuple[int, Fields]] = []
        self._absent: dict[tuple[str, str], Card] = {}

    def mistake(self, place: Place, cause: str, fix: str) -> None:
        self.mistakes.append(Mistake(place, cause, fix))

    def definition(self, key: str, text: str | None = None) -> CardDefinition:
        try:
            return self.library.definition(key, text)
        except ScenarioError as error:
            self.mistakes += error.mistakes
            return unknown()

    def ghost(self, key: str, player: int, place: Location = "gone", **fields: object) -> Card:
        """A card that the file speaks of, but that need not lie anywhere."""
        return Card(NOBODY, self.definition(key), player, player, place)._replace(**fields)

    def find(self, word: str | None) -> Card | None:
        """The card of the board with this id, or the likeliest with this name."""
        cards = [self.duel.cards[uid] for uid in self.duel.cache.copies.get(word, ())] if word else []
        return min(cards, key=lambda card: (card.place != "monsters", card.hidden), default=None)

    def by_id(self, id_: str, key: str, player: int) -> Card:
        """The card with this id. One that is not on the board is the same card wherever the file speaks of it."""
        card = self.find(id_)
        if card and card.definition.name in (key, self.definition(key).name):
            return card
        if (id_, key) not in self._absent:
            self._absent[id_, key] = self.absent(key, player)
        return self._absent[id_, key]

    def absent(self, key: str, player: int, **fields: object) -> Card:
        """A ghost that can be told from any other."""
        card = self.ghost(key, player)._replace(uid=len(self.duel.cards), **fields)
        self.duel.cards.append(self.ghost(key, player, uid=card.uid, life=1))
        return card

    def side(self, name: str) -> int:
        return self.duel.table.names.index(name)

    def build(self) -> None:
        duel, turn = self.duel, self.scenario.turn
        duel.turn, duel.phase = turn.get("number", duel.turn), turn.get("phase", duel.phase)
        duel.player = self.side(turn["player"]) if "player" in turn else 0
        if duel.turn == 1 and duel.phase in ("battle", "main2"):
            self.mistake(
                turn.where("phase"), "turn 1 has no Battle Phase or Main Phase 2.", "Change `number` or `phase`."
            )
        players = list(self.scenario.players.values())
        duel.lp = (players[0].get("lp", STARTING_LP), players[1].get("lp", STARTING_LP))
        for player, fields in enumerate(players):
            for key, place in ZONES.items():
                for entry in fields.get(key, ()):
                    self._card(player, place, entry)
            self._fill_deck(player, fields)
            self._shuffle(player, fields)
            duel.gaps.provided += tuple((player, zone) for zone in fields.get("provided", ()))
            duel.gaps.unlisted_extra += (player,) if fields.get("more_extra", "extra" not in fields) else ()
            if len(duel.piles[player, "field_zone"]) > 1:
                self.mistake(fields.where("field"), "a player has one Field Zone.", "Keep one card under `field`.")
        turn_face_down(duel, self.stated)
        self._seat()
        provide_extra_decks(duel)
        for uid, entry in self.stated:
            self._tie(duel.cards[uid], entry)
        duel.clock = max((duel.cards[uid].stamp for uid, _ in self.stated), default=0)
        self._check_names()

    def _fill_deck(self, player: int, fields: Fields) -> None:
        duel, listed = self.duel, fields.get("deck", ())
        counted = bool(listed) and all(entry["card"] == UNKNOWN for entry in listed)
        size = fields.get("deck_size", len(listed) if counted else max(DECK_SIZE, len(listed)))
        if "deck_size" in fields.get("assumed", ()) or ("deck_size" not in fields and size != len(listed)):
            duel.gaps.unstated_deck_sizes += (player,)
        if size < len(listed):
            self.mistake(
                fields.where("deck_size"),
                f"the Deck lists {len(listed)} cards, more than its size.",
                "Raise `deck_size`.",
            )
        blanks = _blank_deck(len(duel.cards), max(0, size - len(listed)), player)
        duel.piles[player, "deck"] += tuple(range(len(duel.cards), len(duel.cards) + len(blanks)))
        duel.cards += blanks

    def _shuffle(self, player: int, fields: Fields) -> None:
        duel, deck = self.duel, self.duel.piles[player, "deck"]
        if fields.get("shuffled"):
            duel.shuffle(player)
        for run in fields.get("shuffled_runs", ()):
            uids = frozenset(deck[run["from"] - 1 : run["to"]])
            if not run["from"] <= run["to"] <= len(deck) or any(uids & other for other in duel.shuffled):
                fix = f"Give places from 1 to {len(deck)}, in runs that do not overlap, and without `shuffled`."
                self.mistake(run.place, "this is no separate run of the Deck's cards.", fix)
            duel.shuffled |= {uids}

    def _card(self, player: int, place: Location, entry: Fields) -> Card:
        duel, known = self.duel, entry["card"] != UNKNOWN
        definition = (
            self.definition(entry["card"], entry.get("text")) if known else unknown(*_UNKNOWN_KINDS.get(place, ()))
        )
        if "unread" in entry:
            definition = waived(definition)
        if facts := entry.get("token"):
            stats = {"atk": facts.get("atk", 0), "defense": facts.get("def", 0)}
            printed = PrintedCard(
                definition.name, TOKEN_KINDS, facts["attribute"], facts["type"], facts["level"], **stats
            )
            definition = _stated_token(printed, definition.effects)
        if definition.reworded:
            text = prose(
                "{card} is ruled by its built-in definition, although the imported wording differs.",
                card=Mention(definition.name),
            )
            duel.door.assume("YGO-9.37", text)
        guise, lies_as_spell = self._guise(definition, place), "equipped_to" in entry or "treated_as" in entry
        if definition.name != UNKNOWN and not guise:
            self._check_place(definition, place, entry, lies_as_spell)
        position, fresh = self._position(definition, place, entry, lies_as_spell), entry.get("this_turn", False)
        owner = self.side(entry["owner"]) if "owner" in entry else player
        proper = (
            entry.get("proper", True) and place not in ("hand", "deck") and (place, position) != ("extra", "face-down")
        )
        values: dict[str, object] = {
            "controller": player,
            "position": position,
            "label": str(entry.get("id", "")),
            "proper": proper,
        }
        if place in FIELD or fresh:
            values |= {
                "turn": duel.turn if fresh else entry.get("set_on_turn", -9),
                "stamp": entry.get("since", int(fresh)),
                "counters": tuple(sorted((str(name), n) for name, n in entry.get("counters", {}).items() if n)),
                "guise": guise,
            }
        card = duel.create(definition, owner, place, **values)
        if place == "monsters":
            card = self._monster(card, entry)
        elif entry.get("materials"):
            self.mistake(
                entry.where("materials"), "only a monster on the field has materials.", "Take `materials` out."
            )
        if place == "spells" and "monster" in definition.printed.kinds and position == "face-up":
            lies_as = entry.get("treated_as", "").replace("continuous-", "as_")
            card = duel.put(card.marked(lies_as or ("equipping" if "equipped_to" in entry else "scale")))
        if len(entry) > 1:
            self.mistakes += impossible(card, entry)
        self.stated.append((card.uid, entry))
        return card

    def _guise(self, definition: CardDefinition, place: Location) -> PrintedCard | None:
        """A Trap in a Monster Zone is the monster that it Summons itself as."""
        if place != "monsters" or "monster" in definition.printed.kinds:
            return None
        nodes = (node for effect in definition.effects for action in effect.actions() for node in action.walk())
        return next(
            (guise_of(definition.name, *node.args[:6]) for node in nodes if node.op == "summon_as_monster"), None
        )

    def _check_place(self, definition: CardDefinition, place: Location, entry: Fields, lies_as_spell: bool) -> None:
        if fix := misplacement(definition, place, lies_as_spell):
            key = next((key for key, each in ZONES.items() if each == place), "materials")
            self.mistake(entry.place, f"{definition.name} cannot be under `{key}`.", fix)

    def _position(self, definition: CardDefinition, place: Location, entry: Fields, lies_as_spell: bool) -> str:
        spellings, stated = positions(definition, place, lies_as_spell), entry.get("position")
        if not spellings:
            return ""
        if stated not in spellings:
            allowed = ", ".join(dict.fromkeys(spellings.values()))
            cause = f"{definition.name} cannot be in position `{stated}` there."
            self.mistake(entry.where("position"), cause, f"Write one of {allowed}.")
        return spellings.get(stated, spellings[None])

    def _monster(self, card: Card, entry: Fields) -> Card:
        duel, summon, held = self.duel, self._summon(card, entry), entry.get("materials", ())
        if "xyz" in card.printed.kinds or not card.definition.known:
            if entry.get("more_materials", "materials" not in entry and card.definition.known):
                duel.gaps.unlisted_materials += (card.ref,)
            for each in held:
                material = self._card(card.controller, "material", each)
                duel.put(material._replace(host=card.ref, controller=material.owner))
                card = card._replace(materials=(*card.materials, material.uid))
        elif held:  # for any other monster they are what it was made from
            summon = summon._replace(materials=tuple(self.ghost(each["card"], card.controller) for each in held))
        if "trap_zone" in entry:
            card = card._replace(was=card._replace(place="spells", position="face-up", zone=entry["trap_zone"]))
        marks = ["repositioned"] if entry.get("changed_position") else []
        if "gemini" in card.printed.kinds and is_plain_gemini(card) and entry.get("gemini_summoned", True):
            marks.append("resummoned" if "gemini_summoned" in entry else "perhaps_resummoned")
        return duel.put(card._replace(summon=summon, attacks=int(entry.get("attacked", 0)), marks=frozenset(marks)))

    def _summon(self, card: Card, entry: Fields) -> Summon:
        """Unless the file says otherwise, a properly Summoned monster is taken to have come by its own method."""
        kinds, stated = card.printed.kinds, entry.get("summoned", "").removeprefix("normal-")
        origin: Location | Literal[""] = ZONES.get(entry.get("summoned_from", ""), "")
        if stated:
            return Summon(methods_of(stated), origin or ("extra" if stated in OWN_METHODS - {"ritual"} else ""))
        if kinds & OWN_METHODS:
            return Summon(
                frozenset({"special", *(kinds & OWN_METHODS if card.proper else ())}),
                origin or ("extra" if card.definition.in_extra_deck else "hand"),
            )
        sure = "token" in kinds or card.guise or conditions(card, "must_first", "must_be")
        return Summon(frozenset({"special"}) if sure else None, origin)

    def _seat(self) -> None:
        """Stated zones first, then each other card in the first free zone."""
        taken: set[tuple[Location, Square]] = set()
        seated = [
            (self.duel.cards[uid], entry) for uid, entry in self.stated if self.duel.cards[uid].place in FIELD[:2]
        ]
        assumed = any("zones" in fields.get("assumed", ()) for fields in self.scenario.players.values())
        self.duel.gaps.unlisted_zones = assumed or any("zone" not in entry for _, entry in seated)
        for card, entry in sorted(seated, key=lambda pair: ("zone" not in pair[1], "scale" not in pair[0].marks)):
            zones: tuple[int, ...] = PENDULUM_ZONES if "scale" in card.marks else MAIN_ZONES
            if card.place == "monsters" and (
                card.definition.in_extra_deck or "pendulum" in card.printed.kinds or not card.definition.known
            ):
                zones += (LEFT, RIGHT)
            wanted = [zone_number(entry["zone"])] if "zone" in entry else zones
            free = [
                zone for zone in wanted if zone in zones and (card.place, square(card.controller, zone)) not in taken
            ]
            if not free:
                cause = f"zone {entry['zone']} is taken, or not open to" if "zone" in entry else "no zone is left for"
                self.mistake(
                    entry.where("zone"),
                    f"{cause} {card.definition.name}.",
                    "Give it another `zone`, or take a card out.",
                )
                continue
            taken.add((card.place, square(card.controller, free[0])))
            self.duel.put(card._replace(zone=free[0]))

    def _tie(self, card: Card, entry: Fields) -> None:
        equips = "equip" in card.printed.kinds and card.place == "spells" and not card.face_down
        if "equipped_to" not in entry and not equips:
            return
        actions = (action for effect in card.definition.own for action in effect.actions())
        ties = card.place == "monsters" and any(action.uses("tie") for action in actions)
        hosts = [host for host in self.duel.on_field(FIELD if ties else ("monsters",)) if not host.face_down]
        if "equipped_to" in entry:
            hosts = [host for host in hosts if entry["equipped_to"] in (host.label, host.definition.name)]
        kinds = {(host.definition, host.controller, host.position) for host in hosts}
        if len(kinds) != 1 or not (ties or card.place in FIELD[1:]):
            cause = f"it is not clear which face-up monster {card.definition.name} is equipped or tied to."
            self.mistake(
                entry.where("equipped_to"),
                cause,
                "Give `equipped_to` the name or `id` of one, on a card under `spells`.",
            )
        else:
            marks: list[Mark] = ["equipping"] if not (ties or card.printed.kinds & LASTING_KINDS) else []
            self.duel.put(card._replace(host=hosts[0].ref).marked(*marks))
            note_hold(self.duel, hosts[0])

    def _check_names(self) -> None:
        """A card that an action names must be in the file, unless it is a Token."""
        duel = self.duel
        present = {name for uid, _ in self.stated for name in (duel.cards[uid].label, duel.cards[uid].definition.name)}
        present |= {entry["card"] for _, entry in self.stated}  # also where its definition is faulty
        present |= {UNKNOWN, "direct", "stop", *duel.table.names}
        for action in self.scenario.actions:
            for key, value in action.fields.items():
                if key not in _NAMING_KEYS and (key != action.verb or key == "phase"):
                    continue
                for item in value if isinstance(value, tuple) else (value,):
                    word = item["card"] if isinstance(item, dict) else item
                    if not (word in present or word.isdigit() or word.endswith(" Token")):
                        place = getattr(word, "place", action.place)
                        self.mistake(
                            place, f"{word} is nowhere in this file.", "List it in a player's hand, Deck or other zone."
                        )
