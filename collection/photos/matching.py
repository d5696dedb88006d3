"""How well a line of print fits each card's name or number.

A misfit is the log of how much less likely that spelling is than the likeliest letters. So a
smudged letter costs little, and a clearly different one costs `WRONG_LETTER`.
"""

import re
from collections import defaultdict
from collections.abc import Iterable
from typing import NamedTuple

import numpy as np
from rapidfuzz import fuzz, process

from collection.cards.card import Catalogue
from collection.photos.ocr import ALPHABET, GAP, Letters, likeliest, plain

WRONG_LETTER = 7.0
# A sure match is this much better than the next.
CLEAR_LEAD = 3.5
MOST_SUGGESTIONS = 3
# Out of 100. A smear fits every spelling a little, so its likeliest letters must agree too.
LEAST_LIKENESS = 65


class Match(NamedTuple):
    misfits: dict[str, float]
    """For each card that it may be, best first."""
    sure_of: tuple[str, ...]
    """The cards that have this very name or number, or none if it is in doubt."""

    @property
    def best(self) -> float:
        return min(self.misfits.values())


class Spellings:
    """Scores a line against many spellings at once."""

    def __init__(self, spellings: Iterable[tuple[str, str]]) -> None:
        self.cards: dict[str, list[str]] = defaultdict(list)
        for text, number in spellings:
            if plain(text):
                self.cards[plain(text)].append(number)
        self.lengths = np.array([len(text) for text in self.cards])
        # Each spelling's letters, with a gap before, between and after.
        self.states = np.full((len(self.cards), 2 * self.lengths.max() + 1), GAP)
        for row, text in zip(self.states, self.cards, strict=True):
            row[1 : 2 * len(text) : 2] = [ALPHABET.index(letter) for letter in text]
        # Only a doubled letter needs its gap.
        self.leap = np.where(self.states[:, 2:] != self.states[:, :-2], 0, np.inf)

    def misfits(self, letters: Letters, *, among_other_print: bool = False) -> np.ndarray:
        shares = letters / letters.max(axis=1, keepdims=True)
        costs = -np.log(np.maximum(shares, np.exp(-WRONG_LETTER)))
        rows, last = np.arange(len(self.states)), 2 * self.lengths
        totals = np.full(self.states.shape, np.inf)
        totals[:, 0] = 0
        for step in costs:
            before, paid = totals.copy(), step[self.states]
            totals[:, 1:] = np.minimum(totals[:, 1:], before[:, :-1])
            totals[:, 2:] = np.minimum(totals[:, 2:], before[:, :-2] + self.leap)
            if among_other_print:
                paid[:, 0] = paid[rows, last] = 0
            totals += paid
        found: np.ndarray = np.minimum(totals[rows, last], totals[rows, last - 1])
        return found

    def match(self, misfits: np.ndarray, sure: np.ndarray, maybe: np.ndarray) -> Match | None:
        """`sure` and `maybe` are each spelling's limits."""
        cards, order = list(self.cards.values()), misfits.argsort(kind="stable")
        near = [i for i in order if misfits[i] <= maybe[i]][:MOST_SUGGESTIONS]
        if not near:
            return None
        lead = misfits[order[1]] - misfits[near[0]] if len(order) > 1 else np.inf
        is_sure = misfits[near[0]] <= sure[near[0]] and lead >= CLEAR_LEAD
        return Match(
            {number: float(misfits[i]) for i in near for number in cards[i]},
            tuple(cards[near[0]]) if is_sure else (),
        )


class Matcher:
    def __init__(self, catalogue: Catalogue) -> None:
        cards = catalogue.values()
        self.names = Spellings((card.name, card.number) for card in cards)
        self.numbers = Spellings((card.printed_number, card.number) for card in cards)

    def name(self, letters: Letters) -> Match | None:
        """A name must be the whole line, but for a number or a sign at either end."""
        text, steps = likeliest(letters)
        if not (words := max(re.finditer("[a-z]+", text), key=lambda m: len(m[0]), default=None)):
            return None
        misfits = self.names.misfits(letters)
        if len(words[0]) < len(text) and len(re.findall("[a-z]", text)) <= len(words[0]) + 3:
            start = steps[words.start()] if words.start() else 0
            end = steps[words.end()] if words.end() < len(text) else len(letters)
            misfits = np.minimum(misfits, self.names.misfits(letters[start:end]))
        likeness = process.cdist([words[0], text], [*self.names.cards], scorer=fuzz.ratio)
        misfits[likeness.max(axis=0) < LEAST_LIKENESS] = np.inf
        # One wrong letter makes another word of a short name, but not of a long one.
        lengths = self.names.lengths
        sure = np.clip(0.9 * (lengths - 3), 0.5, 1.5 * WRONG_LETTER)
        return self.names.match(misfits, sure, np.maximum(2.2 * (lengths - 2), 4))

    def number(self, letters: Letters) -> Match | None:
        if len(re.findall(r"\d", text := likeliest(letters)[0])) < 2:
            return None
        misfits = self.numbers.misfits(letters, among_other_print=True)
        likeness = process.cdist([text], [*self.numbers.cards], scorer=fuzz.partial_ratio)[0]
        misfits[likeness < LEAST_LIKENESS] = np.inf
        # A short number, with no "/110" to vouch for it, could be part of anything.
        lengths = self.numbers.lengths
        maybe = np.where(lengths > 6, WRONG_LETTER + 1, 3)
        return self.numbers.match(misfits, np.where(lengths > 4, 1.5, -1), maybe)
