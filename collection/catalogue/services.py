from collections.abc import Iterable
from functools import lru_cache
from types import MappingProxyType

from django.db.models import Count, Max

from collection.cards.card import MAIN_SET, Card, Catalogue
from collection.cards.setfile import built_in_cards, card_from_row, row_from_card
from collection.catalogue.models import StoredCard


def current_catalogue() -> Catalogue:
    """One cheap query, while no process has changed a card."""
    return _catalogue(*StoredCard.objects.aggregate(Count("pk"), Max("changed")).values())


@lru_cache(maxsize=1)
def _catalogue(*revision: object) -> Catalogue:
    cards = [card_from_row(row) for row in StoredCard.objects.values_list("row", flat=True)]
    cards.sort(key=lambda card: (card.set != MAIN_SET, card.set, card.number))
    return MappingProxyType({card.number: card for card in cards})


def load_built_in_cards() -> None:
    stored = StoredCard.objects.in_bulk()
    _store(
        card
        for number, card in built_in_cards().items()
        if number not in stored
        or not (stored[number].edited or stored[number].row == row_from_card(card))
    )


def _store(cards: Iterable[Card], edited: bool = False) -> None:
    StoredCard.objects.bulk_create(
        [StoredCard(number=card.number, row=row_from_card(card), edited=edited) for card in cards],
        update_conflicts=True,
        unique_fields=["number"],
        update_fields=["row", "edited", "changed"],
    )
