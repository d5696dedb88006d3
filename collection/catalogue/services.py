from collections.abc import Iterable
from functools import lru_cache
from types import MappingProxyType

from django.db.models import Count, Max
from django.http import Http404

from collection.cards.card import MAIN_SET, Card, Catalogue
from collection.cards.setfile import (
    SetFileError,
    built_in_cards,
    read_set,
    row_from_card,
    stored_card,
)
from collection.catalogue.models import StoredCard
from collection.lists import MAX_BYTES
from cubecreatures.common.refusals import Refusal


def current_catalogue() -> Catalogue:
    """One cheap query, while no process has changed a card."""
    return _catalogue(*StoredCard.objects.aggregate(Count("pk"), Max("changed")).values())


@lru_cache(maxsize=1)
def _catalogue(*revision: object) -> Catalogue:
    cards = [stored_card(row) for row in StoredCard.objects.values_list("row", flat=True)]
    cards.sort(key=lambda card: (card.set != MAIN_SET, card.set, card.number))
    return MappingProxyType({card.number: card for card in cards})


def card_numbered(number: str) -> Card:
    if card := current_catalogue().get(number):
        return card
    raise Http404


def load_built_in_cards() -> None:
    stored = StoredCard.objects.in_bulk()
    store_cards(
        card
        for number, card in built_in_cards().items()
        if number not in stored
        or not (stored[number].edited or stored[number].row == row_from_card(card))
    )


def load_set(data: bytes) -> str:
    """Add or correct every card of a set file, or none. Says what changed."""
    if len(data) > MAX_BYTES:
        raise Refusal(f"A set file can be {MAX_BYTES // 2**20} MB at most.", "too_big")
    if b"\0" in data:
        raise Refusal("This isn't a set file. Save it as CSV, in UTF-8.", "bad_set")
    known = current_catalogue()
    try:
        cards = read_set(data.decode("utf-8-sig"), known)
    except UnicodeDecodeError as error:
        raise Refusal("This file isn't in UTF-8. Save it as CSV, in UTF-8.", "bad_set") from error
    except SetFileError as error:
        raise Refusal(
            f"Nothing was loaded.\n{error}", "bad_set", problems=error.problems
        ) from error
    changed = [card for card in cards.values() if card != known.get(card.number)]
    store_cards(changed)
    added = sum(card.number not in known for card in changed)
    return (
        f"{added} added, {len(changed) - added} corrected, {len(cards) - len(changed)} unchanged."
    )


def store_cards(cards: Iterable[Card]) -> None:
    """Cards are added and corrected but never deleted, since someone may hold them."""
    built_in = built_in_cards()
    StoredCard.objects.bulk_create(
        [
            StoredCard(card.number, row_from_card(card), edited=card != built_in.get(card.number))
            for card in cards
        ],
        update_conflicts=True,
        unique_fields=["number"],
        update_fields=["row", "edited", "changed"],
    )
