"""Which cards some words mean: by name, number, rarity, type, or what the card does."""

from collections.abc import Iterable
from functools import lru_cache
from typing import NamedTuple

from rapidfuzz import fuzz, process

from collection.cards.card import Card, CardType, Catalogue, Rarity
from collection.cards.wordforms import stem
from collection.cards.wording import Family, card_family, card_text
from collection.lists import find_cards
from collection.lists.names import CardIndex, squash, words_of

# What else people call each kind of effect.
KIND_WORDS = {
    Family.ATTACK: "boost buff strong strength",
    Family.DAMAGE: "hurt harm",
    Family.HEALTH: "cure",
    Family.PROTECT: "defend defence defense defensive protective",
    Family.REMOVE: "removal destroy",
    Family.STEAL: "thief theft rob",
    Family.SWAP: "switch exchange",
}
FILLERS = frozenset(words_of("a an the that which who can with card cards"))
RARITIES = {squash(rarity): rarity for rarity in Rarity} | {
    "ultra": Rarity.ULTRA_RARE,
    "limited": Rarity.LIMITED_EDITION,
}
# Out of 100: how alike a misspelt word must be to one that a card uses.
ALIKE = 75


class Matches(NamedTuple):
    cards: list[Card]
    near: bool = False
    """Nothing matched, and these are only like what was typed."""


class _Words(NamedTuple):
    name: list[str]
    kind: set[str]
    """The stems that stand for its kind of effect."""
    every: set[str]
    stems: set[str]


def matching(text: str, catalogue: Catalogue) -> Matches:
    """Names first, then cards that the words describe; near misses only if nothing else."""
    named, numbered = find_cards(text, catalogue), CardIndex(catalogue).numbered(text.strip())
    sure = [c for c in named if c is numbered or squash(text) in squash(c.name) + c.number.lower()]
    typed, cards = words_of(text), list(catalogue.values())
    if any(letter.isalpha() for letter in text):
        sure += _described(typed, cards)
    if sure:
        return Matches(list(dict.fromkeys(sure)))
    known = sorted({word for card in cards for word in _words(card).every})
    respelt = [_nearest(word, known) for word in typed]
    near = named + (_described(respelt, cards) if respelt != typed else [])
    return Matches(list(dict.fromkeys(near)), near=True)


def _described(typed: list[str], cards: list[Card]) -> list[Card]:
    rarity, words = _take_rarity([word for word in typed if word not in FILLERS] or typed)
    if not (rarity or words):
        return []
    whole = {form for card in cards for form in _words(card).stems}
    kinds = {form for card in cards for form in _words(card).kind}
    types = {stem(kind.lower()): kind for kind in CardType}

    def says(card: Card, word: str) -> bool:
        its = _words(card)
        if stem(word) in whole:
            # So that "heal" isn't taken for the start of "Health".
            return stem(word) in its.stems or _begins(word, its.name)
        return _begins(word, its.every)

    stems = {stem(word) for word in words}
    found = [c for c in cards if rarity in (None, c.rarity) and all(says(c, w) for w in words)]
    of_type = [c for c in found if all(types[form] is c.type for form in stems & types.keys())]
    of_type.sort(key=lambda card: not stems & _words(card).kind)
    # "Healing actions" are Actions, but "steal upgrade" and "discard creature" may be any type.
    return of_type if of_type and stems <= kinds | types.keys() else of_type + found


def _nearest(word: str, known: list[str]) -> str:
    for form in (word, stem(word)):
        if guess := process.extractOne(form, known, scorer=fuzz.ratio, score_cutoff=ALIKE):
            return guess[0]
    return word


def _take_rarity(words: list[str]) -> tuple[Rarity | None, list[str]]:
    for length in (2, 1):
        for start in range(len(words) - length + 1):
            if rarity := RARITIES.get("".join(words[start : start + length]).removesuffix("s")):
                return rarity, words[:start] + words[start + length :]
    return None, words


def _begins(start: str, words: Iterable[str]) -> bool:
    return any(word.startswith(start) for word in words)


@lru_cache(maxsize=1024)
def _words(card: Card) -> _Words:
    family = card_family(card)
    kind = words_of(f"{family} {KIND_WORDS.get(family, '')}") if family else []
    told = " ".join((card.name, card.type, card.rarity, card_text(card), *card.illustrators))
    every = {*words_of(told), *kind}
    return _Words(words_of(card.name), set(map(stem, kind)), every, set(map(stem, every)))
