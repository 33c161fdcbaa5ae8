from typing import NamedTuple

from judge.ruling.phrases import Mention, Phrase, Text, prose, reading


class Omission(NamedTuple):
    """`others` are the values to try in place of 0, which stands for the default."""

    default: Phrase
    fact: Phrase
    fix: Phrase
    others: tuple[int, ...] = (1,)
    rules: tuple[str, ...] = ()

    @property
    def question(self) -> Phrase:
        return prose("The verdict or the winner depends on {fact}. {fix}", fact=self.fact, fix=self.fix)

    @property
    def key(self) -> str:
        return repr(reading(self.fact))


_SOME_OR_MANY = (1, 30)


def history(player: str, deaths: bool) -> Omission:
    default = prose("Nothing that a card asks about happened in earlier turns, unless `history` says so.")
    if deaths:
        fact = prose("which minions of {player} died in earlier turns", player=player)
        return Omission(default, fact, prose("List them under `died`, or write `died: []`."), _SOME_OR_MANY)
    fact = prose("what {player} did in earlier turns", player=player)
    return Omission(default, fact, prose("List it under `history`, or write `history: []`."), _SOME_OR_MANY)


def corpses(player: str) -> Omission:
    default = prose("{player} starts with no Corpses, since the file does not give `corpses`.", player=player)
    fact = prose("how many Corpses {player} has", player=player)
    return Omission(default, fact, prose("Give `corpses`."), (1, 2, 3, 5, 30))


def origin(card: Text) -> Omission:
    default = prose("The cards that the file lists started in their player's deck, unless they say `created`.")
    fact = prose("whether {card} started in the deck", card=card)
    return Omission(default, fact, prose("Give it `created: true` or `created: false`."))


def memory(card: Mention) -> Omission:
    default = prose("{card} has no card to bring back, since the file gives it no `remembers`.", card=card)
    return Omission(
        default, prose("what {card} brings back", card=card), prose("Give it `remembers`, which may be `[]`.")
    )


def sleep(card: Mention) -> Omission:
    default = prose("{card} is awake, since the file does not give `dormant`.", card=card)
    fact = prose("whether {card} is still Dormant", card=card)
    return Omission(default, fact, prose("Give it `dormant: false`, or `wakes_in`."), (1, 2), ("HS-K36",))


def waking(card: Mention, turns: int) -> Omission:
    default = prose("{card} has all its {turns} Dormant turns left, since the file does not give `wakes_in`.")
    fact, fix = prose("when {card} wakes", card=card), prose("Give it `wakes_in`.")
    return Omission(default.filled(card=card, turns=turns), fact, fix, tuple(range(1, turns)), ("HS-K36",))


def order(card: Mention, count: int) -> Omission:
    """Each minion is tried first, with the rest going round either way."""
    default = prose("{card} takes minions of unknown order from left to right.", card=card)
    fact, fix = prose("the order in which {card} takes the minions", card=card), prose("Give each its `played`.")
    return Omission(default, fact, fix, tuple(range(1, 2 * count if count > 2 else 2)), ("HS-2b",))


def counter(card: Mention, name: str) -> Omission:
    key = "progress" if name == "progress" else f"counters: {{{name}: N}}"
    default = prose("{card} has counted nothing yet, since the file does not give `{key}`.", card=card, key=key)
    fact = prose("what {card} has counted so far", card=card)
    return Omission(default, fact, prose("Give it `{key}`.", key=key), (1, 2, 3, 30), ("HS-K45",))


def start(card: Mention) -> Omission:
    default = prose("The Start of Game effect of {card} has happened.", card=card)
    fact = prose("whether the Start of Game effect of {card} happened", card=card)
    return Omission(
        default, fact, prose("Give it `counters: {key}`, or 0 if it did not.", key="{met: 1}"), (1,), ("HS-K53",)
    )


def saved(card: Mention, key: str, others: tuple[int, ...], rule: str) -> Omission:
    """For a key that a saved state lists under `assumed`."""
    default = prose("The `{key}` of {card} rests on a default from before the state was saved.", card=card, key=key)
    fact = prose("the `{key}` of {card}", card=card, key=key)
    return Omission(default, fact, prose("Correct it, and take it out of `assumed`."), others, (rule,))
