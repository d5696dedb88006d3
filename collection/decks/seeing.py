"""Ways to look at a deck: by type, in figures, and as a hand."""

from collections import Counter
from random import Random
from typing import NamedTuple

from collection.cards.card import Card, CardType, Catalogue, Rarity
from collection.cards.cardmap import CardMap, by_number, key_of, number_of
from collection.cards.deckrules import HAND_SIZE, MAX_CARDS, STARTING_CREATURES
from collection.cards.wording import Family, card_family
from collection.decks.stock import Lack, Stock

UNPLAYABLE = "Art only"


class Line(NamedTuple):
    """A card, in both of its finishes, and how it stands in a deck."""

    card: Card
    copies: int
    foils: int
    added: int
    stock: Stock | None

    @property
    def all_foil(self) -> bool:
        return 0 < self.copies == self.foils

    @property
    def short(self) -> bool:
        """Whether these copies, or even a first one, can't be taken from the binders to play."""
        free = self.stock.free[self.card.number] if self.stock else MAX_CARDS
        return free < max(1, self.copies) or not self.card.playable

    @property
    def marks(self) -> tuple[str, ...]:
        """What is wrong with these copies, if anything."""
        if not self.card.playable:
            return (UNPLAYABLE,)
        lack = self._lack()
        return tuple(
            words.format(count)
            for count, words in (
                (lack.not_owned, "{} missing"),
                (lack.set_aside, "{} set aside"),
                (lack.foils_not_owned, "{} foil missing"),
                (lack.foils_set_aside, "{} foil set aside"),
            )
            if count
        )

    @property
    def directions(self) -> str:
        """For whoever takes the real cards out: the marks, and which finish to take instead."""
        lack = self._lack()
        instead = ((lack.foils, "take {} standard instead"), (lack.as_foils, "take {} as foil"))
        return ", ".join([*self.marks, *(words.format(n) for n, words in instead if n)])

    def _lack(self) -> Lack:
        if not self.stock:
            return Lack(self.card)
        number, standards = self.card.number, self.copies - self.foils
        return self.stock.lack(self.card, {number: standards, key_of(number, True): self.foils})

    @property
    def note(self) -> str:
        """What the binders hold, however many are in the deck."""
        if not self.card.playable:
            return UNPLAYABLE
        if not self.stock:
            return ""
        owned, free = self.stock.owned[self.card.number], self.stock.free[self.card.number]
        if free == owned:
            return f"You have {owned}" if owned else "You have none"
        return f"{free} of {owned} free" if free else "Set aside"


class Shelf(NamedTuple):
    type: CardType
    lines: list[Line]

    @property
    def copies(self) -> int:
        return sum(line.copies for line in self.lines)


class Figures(NamedTuple):
    """Counts of copies."""

    types: dict[CardType, int]
    rarities: dict[Rarity, int]
    effects: dict[Family, int]
    strengths: dict[tuple[int, int], int]
    """By Attack and Health."""


def lines_of(
    cards: CardMap, catalogue: Catalogue, stock: Stock | None = None, added: CardMap | None = None
) -> dict[str, Line]:
    """A line for every card of the catalogue, in the deck or not."""
    copies, new = by_number(cards), by_number(added or {})
    # Someone who has logged no cards has no use for a mark on every one.
    stock = stock if stock and stock.owned else None
    return {
        number: Line(card, copies[number], cards.get(key_of(number, True), 0), new[number], stock)
        for number, card in catalogue.items()
    }


def shelves_of(lines: list[Line]) -> list[Shelf]:
    shelves = (Shelf(kind, [line for line in lines if line.card.type is kind]) for kind in CardType)
    return [shelf for shelf in shelves if shelf.lines]


def figures_of(cards: CardMap, catalogue: Catalogue) -> Figures:
    held = [catalogue[number] for number in by_number(cards).elements()]
    types, rarities = Counter(c.type for c in held), Counter(c.rarity for c in held)
    effects = Counter(filter(None, map(card_family, held)))
    return Figures(
        {kind: types[kind] for kind in CardType},
        {rarity: rarities[rarity] for rarity in Rarity if rarities[rarity]},
        dict(effects.most_common()),
        dict(sorted(Counter((c.attack or 0, c.health) for c in held if c.health).items())),
    )


def sample_hand(cards: CardMap, catalogue: Catalogue, luck: Random) -> list[str]:
    """Keys, dealt as a game deals them: over again, until there are Creatures to start with."""
    keys = list(Counter(cards).elements())
    creatures = {key for key in cards if catalogue[number_of(key)].is_creature}
    needed = min(STARTING_CREATURES, sum(cards[key] for key in creatures))
    while True:
        hand = luck.sample(keys, min(HAND_SIZE, len(keys)))
        if sum(key in creatures for key in hand) >= needed:
            return sorted(hand)


def cover_of(cards: CardMap, catalogue: Catalogue) -> list[Card]:
    """The three cards that a deck is known by: Creatures first, then the most copies and might."""
    copies = by_number(cards)
    return sorted(
        (catalogue[number] for number in copies),
        key=lambda c: (not c.health, -copies[c.number], -(c.attack or 0) - (c.health or 0)),
    )[:3]
