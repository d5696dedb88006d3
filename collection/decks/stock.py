"""What a deck's binders can give it, once the physically built decks have taken their copies."""

import json
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from functools import lru_cache
from typing import NamedTuple

from django.db.models import TextField
from django.db.models.functions import Cast

from collection.binders.models import Binder, Count
from collection.cards.card import Card, Catalogue
from collection.cards.cardmap import CardMap, by_number, key_of, number_of
from collection.decks.models import Deck


class Lack(NamedTuple):
    card: Card
    not_owned: int
    set_aside: int
    held_by: tuple[str, ...]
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
        return Lack(card, not_owned, set_aside, tuple(holders))

    def missing(self, cards: CardMap, catalogue: Catalogue) -> list[Lack]:
        counts = by_number(cards)
        lacks = (self.lack(card, counts[n]) for n, card in catalogue.items() if counts[n])
        return [lack for lack in lacks if lack.copies]


class _Built(NamedTuple):
    pk: int
    name: str
    wanted: CardMap
    binders: list[int] | None


def stock_for(deck: Deck) -> Stock:
    """Two queries, however many binders and decks there are."""
    shelves = _shelves(deck.owner_id)
    drawn_on = {pk for pk in shelves if deck.draws_on(pk)}
    owned = sum((shelves[pk] for pk in drawn_on), Counter[str]())
    stock = Stock(owned, owned.copy(), {})
    for other, binder_id, number, copies in _claims(deck.owner_id, shelves):
        if other.pk != deck.pk and binder_id in drawn_on:
            stock.free[number] -= copies
            stock.held_by.setdefault(number, {})[other.pk] = other.name
    return stock


def set_aside_from(binder: Binder) -> CardMap:
    taken: Counter[str] = Counter()
    for _, binder_id, number, copies in _claims(binder.owner_id, _shelves(binder.owner_id)):
        if binder_id == binder.pk:
            taken[number] += copies
    return taken


def finishes_owned(deck: Deck, numbers: Iterable[str]) -> CardMap:
    """What the deck's binders hold of some cards, by key."""
    keys = [key_of(number, foil) for number in numbers for foil in (False, True)]
    owned: Counter[str] = Counter()
    for binder_id, key, copies in _counts(deck.owner_id, key__in=keys):
        owned[key] += copies if deck.draws_on(binder_id) else 0
    return owned


def _counts(owner_id: int, **only: list[str]) -> Iterable[tuple[int, str, int]]:
    counts = Count.objects.filter(
        binder__owner=owner_id, binder__removed=False, copies__gt=0, **only
    )
    return counts.values_list("binder", "key", "copies")


def _shelves(owner_id: int) -> dict[int, Counter[str]]:
    """Each binder's cards by number."""
    shelves: dict[int, Counter[str]] = defaultdict(Counter)
    for binder_id, key, copies in _counts(owner_id):
        shelves[binder_id][number_of(key)] += copies
    return shelves


def _claims(
    owner_id: int, shelves: dict[int, Counter[str]]
) -> Iterator[tuple[_Built, int, str, int]]:
    """Which deck takes, from which binder, which number, and how many copies."""
    built = Deck.objects.filter(owner=owner_id, built__isnull=False).order_by("built", "pk")
    rows = built.values_list("pk", "name", Cast("cards", TextField()), "binders")
    decks = [_Built(pk, name, _wanted(cards), binders) for pk, name, cards, binders in rows]
    # A deck turns first to the binders that the fewest decks depend on.
    chosen_by = Counter(pk for deck in decks for pk in deck.binders or ())
    left = {pk: dict(shelves[pk]) for pk in sorted(shelves, key=lambda pk: (chosen_by[pk], pk))}
    for deck in decks:
        found: dict[str, int] = {}
        for pk, shelf in left.items():
            if deck.binders is not None and pk not in deck.binders:
                continue
            for number in shelf.keys() & deck.wanted.keys():
                if copies := min(shelf[number], deck.wanted[number] - found.get(number, 0)):
                    found[number] = found.get(number, 0) + copies
                    shelf[number] -= copies
                    if not shelf[number]:
                        del shelf[number]
                    yield deck, pk, number, copies


# Built decks seldom change, and every edit of any other deck needs them all.
@lru_cache(maxsize=1024)
def _wanted(cards: str) -> CardMap:
    return by_number(json.loads(cards))
