"""What a deck's binders can give it, once the physically built decks have taken their copies."""

from collections import Counter
from itertools import islice
from typing import NamedTuple

from collection.cards.card import Card, Catalogue
from collection.cards.cardmap import CardMap, by_number, key_of
from collection.decks.claims import Claims, claims_of
from collection.decks.models import Deck

HOLDERS_NAMED = 3


class Lack(NamedTuple):
    """Either finish fills a place, so only `not_owned` and `set_aside` leave one empty."""

    card: Card
    not_owned: int = 0
    set_aside: int = 0
    foils_not_owned: int = 0
    """Foils for which a standard copy stands in. So are `foils_set_aside`."""
    foils_set_aside: int = 0
    as_foils: int = 0
    """Standard copies for which a foil stands in."""
    held_by: tuple[str, ...] = ()
    """The built decks that have what is set aside: HOLDERS_NAMED, and one more if there is one."""

    @property
    def copies(self) -> int:
        return self.not_owned + self.set_aside

    @property
    def foils(self) -> int:
        return self.foils_not_owned + self.foils_set_aside


class Stock:
    """`owned_keys` and `free_keys` are card maps. `owned` and `free` are the same by number."""

    def __init__(self, deck: Deck, claims: Claims) -> None:
        self._deck, self._claims = deck, claims
        self.owned_keys, self.free_keys = Counter[str](), Counter[str]()
        for share in claims.shares.values():
            its_own = share.taken.get(deck.pk, {})
            for place, copies in share.owned.items():
                binder_id, key = place
                if deck.draws_on(binder_id):
                    self.owned_keys[key] += copies
                    self.free_keys[key] += share.left[place] + its_own.get(place, 0)
        self.owned, self.free = by_number(self.owned_keys), by_number(self.free_keys)

    def lack(self, card: Card, cards: CardMap) -> Lack:
        """How the copies of one card among `cards` stand."""
        number, foil_key = card.number, key_of(card.number, True)
        standards, foils = cards.get(number, 0), cards.get(foil_key, 0)
        not_owned = max(0, standards + foils - self.owned[number])
        set_aside = max(0, standards + foils - not_owned - self.free[number])
        standards_over = self.free_keys[number] - standards
        foils_over = self.free_keys[foil_key] - foils
        as_standards = max(0, min(-foils_over, standards_over))
        foils_not_owned = max(0, min(as_standards, foils - self.owned_keys[foil_key]))
        foils_set_aside = as_standards - foils_not_owned
        as_foils = max(0, min(-standards_over, foils_over))
        holders = self._holders(number) if set_aside or foils_set_aside else ()
        return Lack(card, not_owned, set_aside, foils_not_owned, foils_set_aside, as_foils, holders)

    def missing(self, cards: CardMap, catalogue: Catalogue, foils_too: bool = False) -> list[Lack]:
        numbers = by_number(cards)
        lacks = (self.lack(card, cards) for number, card in catalogue.items() if number in numbers)
        return [lack for lack in lacks if lack.copies or (foils_too and lack.foils)]

    def _holders(self, number: str) -> tuple[str, ...]:
        names = (
            self._claims.names[pk]
            for pk, taken in self._claims.shares[number].taken.items()
            if pk != self._deck.pk and any(self._deck.draws_on(binder) for binder, _ in taken)
        )
        return tuple(islice(names, HOLDERS_NAMED + 1))


def stock_for(deck: Deck) -> Stock:
    return Stock(deck, claims_of(deck.owner_id))
