"""Card maps count cards by number and finish: {"017": 2, "015 foil": 1}."""

from collections import Counter
from collections.abc import Mapping

from collection.cards.card import FOIL, STANDARD, Card, Catalogue

CardMap = Mapping[str, int]


def key_of(number: str, foil: bool) -> str:
    return f"{number} {FOIL}" if foil else number


def plainest_key(card: Card) -> str:
    """The key to use when nobody names a finish: standard, unless the card is only a foil."""
    return key_of(card.number, STANDARD not in card.finishes)


def number_of(key: str) -> str:
    return key.partition(" ")[0]


def is_foil(key: str) -> bool:
    return key.endswith(f" {FOIL}")


def is_printed(key: str, catalogue: Catalogue) -> bool:
    """Whether the key names a real card in a finish that it was printed in."""
    card = catalogue.get(number_of(key))
    return card is not None and key in {key_of(card.number, f == FOIL) for f in card.finishes}


def by_number(cards: CardMap) -> Counter[str]:
    """The same cards with both finishes counted together."""
    counts: Counter[str] = Counter()
    for key, count in cards.items():
        counts[number_of(key)] += count
    return counts


def tidy(cards: CardMap) -> dict[str, int]:
    """The map in number order, without its zeros."""
    return {key: count for key, count in sorted(cards.items()) if count}


def starter_set(catalogue: Catalogue) -> dict[str, int]:
    return {
        key_of(card.number, card.starter_finish == FOIL): card.starter_copies
        for card in catalogue.values()
        if card.starter_copies
    }
