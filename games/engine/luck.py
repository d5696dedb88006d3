"""All of a game's luck comes through one of these. A saved game holds none of it."""

from collections.abc import Sequence
from functools import partial
from itertools import repeat, starmap
from math import floor
from random import Random
from typing import Protocol

FACES = ("+2", "+1", "-1", "-2", "2X", "miss")


class Luck(Protocol):
    def roll(self) -> str:
        """One of FACES."""

    def shuffle(self, deck: list[str]) -> None:
        """Shuffle in place. The top card is the last."""

    def pick(self, cards: Sequence[str]) -> str:
        """One of the cards."""


class SeededLuck:
    """The same seed gives the same luck, in any process. A real game hands in a generator that
    can't be guessed."""

    def __init__(self, seed: int | str | Random) -> None:
        self.random = (seed if isinstance(seed, Random) else Random(seed)).random

    def roll(self) -> str:
        return FACES[floor(self.random() * 6)]

    def shuffle(self, deck: list[str]) -> None:
        # Sorting by random keys is as fair as random.shuffle, and three times as fast.
        deck.sort(key=partial(next, starmap(self.random, repeat(()))))

    def pick(self, cards: Sequence[str]) -> str:
        return cards[floor(self.random() * len(cards))]


class OutOfDice(Exception):
    """A scripted game needed a roll that its script doesn't have."""


class ScriptedLuck:
    """No luck at all: the lowest number comes first, and only the game's fixed dice are rolled."""

    def roll(self) -> str:
        raise OutOfDice("The die must be rolled, but the dice have run out.")

    def shuffle(self, deck: list[str]) -> None:
        deck.sort(reverse=True)

    def pick(self, cards: Sequence[str]) -> str:
        return min(cards)


class LoadedDie(ScriptedLuck):
    """Always rolls one face, and notes that it was rolled."""

    def __init__(self, face: str) -> None:
        self.face, self.rolled = face, False

    def roll(self) -> str:
        self.rolled = True
        return self.face
