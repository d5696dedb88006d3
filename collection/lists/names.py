"""Finding cards by what people call them."""

import re
import unicodedata
from collections import defaultdict
from collections.abc import Iterator
from functools import lru_cache

from rapidfuzz import fuzz, process

from collection.cards.card import MAIN_SET, MAIN_SET_SIZE, Card, Catalogue

_SAME = str.maketrans(
    dict.fromkeys("'‘’`´ʼ\"“”„™®", "")
    | dict.fromkeys("‐‑‒–—−", "-")
    | dict.fromkeys("×✕✖", "x")
    | {"&": " and ", "№": "#"}
)
_PLAIN = re.compile(r"[A-Za-z0-9 ,.]*")
_RUN = re.compile(r"[^\W\d_]+|\d+")
_NUMBER = re.compile(r"=?(?:#|no\.?)? ?([a-z]{0,6})[ -]?([0-9]{1,9})(?:[.,]00?)?(?: ?/ ?(\d+))?")
# Similarities out of 100: enough to offer a name, and to think that a line was meant as a card.
_NEAR, _CLOSE = 62, 75


def fold(text: str) -> str:
    """The text without case, accents, quotes or invisible marks."""
    if _PLAIN.fullmatch(text):
        return text.lower().strip()
    text = text.translate(_SAME)
    if not text.isascii():
        letters = unicodedata.normalize("NFKD", text)
        text = "".join(c for c in letters if unicodedata.category(c) not in ("Mn", "Cf"))
    return text.casefold().strip()


def words_of(text: str) -> list[str]:
    return _RUN.findall(fold(text))


def squash(text: str) -> str:
    """Only the letters and digits, so that "Mr. Too Comfy" and "mr toocomfy" are one name."""
    return _squash_short(text) if len(text) < 60 else "".join(words_of(text))


@lru_cache(maxsize=1024)
def _squash_short(text: str) -> str:
    # A name is looked up at each step from its cell to its card.
    return "".join(words_of(text))


def printable(text: str) -> str:
    """One line that any database can store. The joiners belong to emoji and to some scripts."""
    if not text.isprintable():
        text = "".join(c if c.isprintable() or c in "\u200c\u200d" else " " for c in text)
    return " ".join(text.split())


def exported_name(name: str) -> str:
    return printable(name) or "?"


def prefix_of(card: Card) -> str:
    return card.number.rstrip("0123456789").lower()


class CardIndex:
    def __init__(self, catalogue: Catalogue) -> None:
        self.catalogue = catalogue
        self.named: dict[str, list[Card]] = {}
        self._numbered: dict[tuple[str, int], Card] = {}
        self._with_word: dict[str, list[str]] = defaultdict(list)
        for card in sorted(catalogue.values(), key=lambda card: card.set != MAIN_SET):
            name, prefix = squash(card.name), prefix_of(card)
            self.named.setdefault(name, []).append(card)
            self._numbered.setdefault((prefix, int(card.number[len(prefix) :])), card)
            for word in words_of(card.name):
                self._with_word[word].append(name)
        self.prefixes = {prefix for prefix, _ in self._numbered}
        # What people call a set (its name, or its numbers' letters), and those letters.
        self.sets = {
            squash(card.set): prefix_of(card) for card in reversed(self._numbered.values())
        }
        self.sets |= {prefix: prefix for prefix in self.prefixes if prefix}
        self._names = [name for name in self.named if name]
        self._words = [word for word in self._with_word if len(word) > 3]
        self._starts = {name[:end] for name in self._names for end in range(1, len(name) + 1)}

    def numbered(self, text: str) -> Card | None:
        """The card that 017, 17, #17, 17.0, 017/110 or le5 stands for."""
        if card := self.catalogue.get(text.upper()):
            return card
        if not (match := _NUMBER.fullmatch(fold(text))):
            return None
        prefix, digits, out_of = match.groups()
        if not prefix and out_of not in (None, str(MAIN_SET_SIZE)):
            return None
        if prefix == "cc" and prefix not in self.prefixes:
            prefix = ""
        return self._numbered.get((prefix, int(digits)))

    def names_in(self, folded: str) -> Iterator[tuple[int, int, str]]:
        """The start, end and name of each whole name in the text, preferring the longest."""
        runs, done = list(_RUN.finditer(folded)), 0
        for first, run in enumerate(runs):
            if run.start() < done:
                continue
            name = found = ""
            for last in range(first, len(runs)):
                name += runs[last][0]
                if name not in self._starts:
                    break
                if name in self.named and len(name) > 1 and not name.isdigit():
                    found, done = name, runs[last].end()
            if found:
                yield run.start(), done, found

    def has_a_name(self, cell: str) -> bool:
        return any(self.names_in(fold(cell[:200])))

    def like(self, text: str) -> list[Card]:
        """The cards whose names start with the text, else hold it, else look like it."""
        if not (typed := squash(text[:200])):
            return []
        names = [name for name in self._names if typed in name]
        names.sort(key=lambda name: (name != typed, not name.startswith(typed)))
        if not names:
            names = _similar(typed, self._names, _NEAR)
            for word in _similar(typed, self._words, _CLOSE):
                names += self._with_word[word]
        return [card for name in dict.fromkeys(names) for card in self.named[name]]

    def hints_at(self, text: str) -> bool:
        """Whether it may be a try at a card. "Leo" is like too many names to be one."""
        typed = squash(text)
        if len(typed) > 4:
            return bool(self.like(text))
        return typed in self._with_word or self.resembles_a_name(text)

    def resembles_a_name(self, text: str) -> bool:
        return any(self.names_in(fold(text))) or bool(_similar(squash(text), self._names, _CLOSE))


def _similar(typed: str, choices: list[str], cutoff: int) -> list[str]:
    found = process.extract(typed, choices, scorer=fuzz.ratio, score_cutoff=cutoff, limit=4)
    return [choice for choice, score, _ in found if score > found[0][1] - 15]


def find_cards(text: str, catalogue: Catalogue) -> list[Card]:
    """The cards that a number, or a whole, partial or misspelt name, may mean, best first."""
    index, typed = CardIndex(catalogue), squash(text)
    if card := index.numbered(text.strip()):
        return [card, *(other for other in index.named.get(typed, ()) if other is not card)]
    numbered = [c for c in catalogue.values() if typed and c.number.lower().startswith(typed)]
    words = words_of(text)
    in_any_order = [
        card
        for card in catalogue.values()
        if len(words) > 1 and all(word in squash(card.name + card.number) for word in words)
    ]
    exact = index.named.get(typed, []) if typed else []
    return list(dict.fromkeys([*exact, *(in_any_order or index.like(text)), *numbered]))
