"""What a deck's binders can give it, once the physically built decks have taken their copies."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass
from typing import NamedTuple

from collection.binders.models import Binder, Count
from collection.cards.card import Card, Catalogue
from collection.cards.cardmap import CardMap, by_number, number_of
from collection.decks.models import Deck


class Lack(NamedTuple):
    card: Card
    not_owned: int
    set_aside: int
    held_by: list[str]
    """The names of the built decks that have the copies which are set aside."""

    @property
    def copies(self) -> int:
        return self.not_owned + self.set_aside


@dataclass(frozen=True)
class Stock:
    """Both counts are by number, since either finish fills a place."""

    owned: Counter[str]
    free: Counter[str]
    held_by: dict[str, dict[int, str]]

    def lack(self, card: Card, wanted: int) -> Lack:
        not_owned = max(0, wanted - self.owned[card.number])
        set_aside = max(0, wanted - not_owned - self.free[card.number])
        holders = self.held_by.get(card.number, {}).values() if set_aside else ()
        return Lack(card, not_owned, set_aside, list(holders))

    def missing(self, cards: CardMap, catalogue: Catalogue) -> list[Lack]:
        counts = by_number(cards)
        lacks = (self.lack(card, counts[n]) for n, card in catalogue.items() if counts[n])
        return [lack for lack in lacks if lack.copies]


class _Claim(NamedTuple):
    deck: Deck
    binder_id: int
    number: str
    copies: int


def stock_for(deck: Deck) -> Stock:
    """Two queries, however many binders and decks there are."""
    shelves = _shelves(deck.owner_id)
    owned = sum((cards for pk, cards in shelves.items() if deck.draws_on(pk)), Counter[str]())
    stock = Stock(owned, owned.copy(), {})
    for claim in _claims(deck.owner_id, shelves):
        if claim.deck != deck and deck.draws_on(claim.binder_id):
            stock.free[claim.number] -= claim.copies
            stock.held_by.setdefault(claim.number, {})[claim.deck.pk] = claim.deck.name
    return stock


def set_aside_from(binder: Binder) -> CardMap:
    taken: Counter[str] = Counter()
    for claim in _claims(binder.owner_id, _shelves(binder.owner_id)):
        if claim.binder_id == binder.pk:
            taken[claim.number] += claim.copies
    return taken


def _shelves(owner_id: int) -> dict[int, Counter[str]]:
    """Each binder's cards by number."""
    shelves: dict[int, Counter[str]] = {}
    counts = Count.objects.filter(binder__owner=owner_id, binder__removed=False)
    for binder_id, key, copies in counts.values_list("binder", "key", "copies"):
        shelves.setdefault(binder_id, Counter())[number_of(key)] += copies
    return shelves


def _claims(owner_id: int, shelves: dict[int, Counter[str]]) -> Iterable[_Claim]:
    built = Deck.objects.filter(owner=owner_id, built__isnull=False).order_by("built", "pk")
    decks = list(built.only("name", "cards", "binders"))
    # A deck turns first to the binders that the fewest decks depend on.
    order = sorted(shelves, key=lambda pk: (sum(deck.draws_on(pk) for deck in decks), pk))
    left = {pk: +shelves[pk] for pk in order}
    for deck in decks:
        stocked = [pk for pk in order if left[pk] and deck.draws_on(pk)]
        wanted = by_number(deck.cards if stocked else {})
        for pk in stocked:
            taken = wanted & left[pk]
            wanted -= taken
            left[pk] -= taken
            yield from (_Claim(deck, pk, number, copies) for number, copies in taken.items())
