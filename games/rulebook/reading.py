"""Reading a question: its words respelt, and then turned into the ideas that they stand for."""

import re
import tomllib
from collections import Counter
from collections.abc import Iterable
from pathlib import Path

from rapidfuzz import fuzz, process
from rapidfuzz.distance import OSA

from collection.cards.card import Card, Catalogue
from collection.cards.wordforms import stem
from collection.lists.names import squash, words_of

WORDS = tomllib.loads((Path(__file__).parent / "words.toml").read_text(encoding="utf-8"))
FILLERS = frozenset(WORDS["fillers"].split())
SMALL = frozenset(map(stem, WORDS["small"].split()))
EVERYDAY = frozenset(WORDS["everyday"].split())
ELSEWHERE = frozenset(map(stem, WORDS["elsewhere"].split()))
_LISTS = ("fillers", "small", "everyday", "elsewhere")
LONGEST_PHRASE = 5
# Out of 100: how alike a misspelling must be to a word, and to a card's name.
ALIKE_WORD = 76
ALIKE_NAME = 84
SOUNDS = {
    "^kn": "n",
    "^wr": "r",
    "wh": "w",
    "ph": "f",
    "igh": "i",
    "[ts]ion": "shn",
    "c(?=[eiy])|z": "s",
    "dg|g(?=[ei])": "j",
    "c(?!h)|q": "k",
    "x": "ks",
    "(?<=.)[aeiouy]": "",
    r"(.)\1+": r"\1",
}


def split(text: str) -> list[str]:
    text = re.sub(r"['’`]", "", text.lower().replace("×", "x"))
    text = text.replace("+", " plus ")
    # A collector number has three digits, but "card 76" is one, and "100 cards" is only many.
    text = re.sub(r"(?:\bcard|\bnumber|#) ?(\d{1,3})\b", lambda n: f" {n[1]:0>3}", text)
    text = re.sub(r"\b1\d\d(?= (cards|damage|health|attack|turns))", "lots", text)
    text = re.sub(r"(?<!\w)[-−](?=\d)", " minus ", text)
    # "Reeeally" is "reeally", which is near enough.
    return words_of(re.sub(r"([a-z])\1\1+", r"\1\1", text))


def sound(word: str) -> str:
    """The same for most ways that a child would spell it by ear."""
    for pattern, replacement in SOUNDS.items():
        word = re.sub(pattern, replacement, word)
    return word


def _forms(phrase: tuple[str, ...]) -> tuple[str, ...]:
    """Its stems, except that a player is not "play", nor a counter "count"."""
    return tuple(
        word.removesuffix("s") if word.endswith(("er", "ers")) else stem(word) for word in phrase
    )


class Reader:
    def __init__(self, texts: Iterable[str]) -> None:
        """`texts` show how words are spelt."""
        self.spellings: dict[str, list[str]] = {
            wrong: right.split()
            for right, wrongs in WORDS["spellings"].items()
            for wrong in wrongs.split()
        }
        self.phrases = {
            tuple(split(phrase)): idea.split()
            for idea, phrases in WORDS["ideas"].items()
            for phrase in phrases.split(",")
        }
        self.forms = {_forms(phrase): ideas for phrase, ideas in reversed(self.phrases.items())}
        self.known = Counter(word for text in texts for word in split(text))
        self.known.update(word for phrase in self.phrases for word in phrase)
        self.known.update(word for kind in _LISTS for word in WORDS[kind].split())
        self.stems = set(map(stem, self.known))
        self.sounds = {word: sound(word) for word in self.known}

    def knows(self, word: str) -> bool:
        return word in self.spellings or stem(word) in self.stems or word.isdigit()

    def ideas(self, words: list[str]) -> list[str]:
        words = [right for word in words for right in self._respelt(word)]
        found: list[str] = []
        while words:
            length, ideas = self._opening(words)
            found += ideas
            words = words[length:]
        return found

    def _opening(self, words: list[str]) -> tuple[int, list[str]]:
        """The length of the longest phrase that the words start with, and its ideas."""
        for length in range(min(LONGEST_PHRASE, len(words)), 0, -1):
            phrase = tuple(words[:length])
            if length == 1 and words[0] in FILLERS:
                return 1, []
            if length == 1 and words[0] in EVERYDAY and phrase not in self.phrases:
                break
            if ideas := self.phrases.get(phrase) or self.forms.get(_forms(phrase)):
                return length, ideas
        return 1, ["lots" if words[0].isdigit() else stem(words[0])]

    def _respelt(self, word: str) -> list[str]:
        if self.knows(word) or len(word) < 3:
            return self.spellings.get(word, [word])
        heard = sound(word)

        def likeness(known: str) -> float:
            slip = len(word) > 3 and word[0] == known[0] and OSA.distance(word, known) == 1
            starts_alike = heard[0] == self.sounds[known][0] or word[0] == known[0]
            return (
                max(fuzz.ratio(word, known), 80 * slip)
                + 18 * (heard == self.sounds[known])
                - 12 * (not starts_alike)
                - 12 * (word.startswith(known) and len(word) > len(known) + 1)
                + min(self.known[known], 20) / 4
            )

        near = process.extract(word, list(self.known), scorer=fuzz.ratio, limit=40, score_cutoff=50)
        best = max((known for known, _, _ in near), key=likeness, default="")
        if best and likeness(best) >= ALIKE_WORD:
            return [best]
        halves = ([word[:cut], word[cut:]] for cut in range(2, len(word) - 2))
        return next((pair for pair in halves if all(self.known[half] > 3 for half in pair)), [word])

    def cards(self, words: list[str], catalogue: Catalogue) -> list[Card | str]:
        """The words, with each card's name or number replaced by the card."""
        names: dict[str, Card] = {}
        nicknames: dict[str, Card] = {}
        for card in catalogue.values():
            names.setdefault(squash(card.name), card)
            for word in words_of(card.name):
                if len(word) > 3 and not self.knows(word):
                    nicknames.setdefault(word, card)
        heard = {sound(name): card for name, card in names.items()}

        def named(run: list[str]) -> tuple[float, Card | None]:
            text = "".join(run)
            if exact := names.get(text) or catalogue.get(text.upper()):
                return 100 + len(run), exact
            if all(map(self.knows, run)):
                return 0, names.get(text.removesuffix("s")) or names.get(f"the{text}")
            choices = names | nicknames if len(run) == 1 else names
            if guess := process.extractOne(
                text, list(choices), scorer=fuzz.ratio, score_cutoff=ALIKE_NAME
            ):
                return guess[1] + 10 * (len(run) > 1) - 10, choices[guess[0]]
            return 0, heard.get(sound(text)) if len(sound(text)) > 4 else None

        spans = [
            (*named(words[start:end]), start, end)
            for start in range(len(words))
            for end in range(start + 1, min(start + LONGEST_PHRASE, len(words)) + 1)
        ]
        parts: list[Card | str | None] = list(words)
        for _, found, start, end in sorted(spans, key=lambda span: -span[0]):
            if found and parts[start:end] == words[start:end]:
                parts[start:end] = [found, *[None] * (end - start - 1)]
        return [part for part in parts if part]
