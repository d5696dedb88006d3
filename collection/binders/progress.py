"""What a binder has, needs and can spare."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass
from typing import NamedTuple

from collection.binders import services
from collection.binders.ledger import counts_of
from collection.binders.models import Binder
from collection.cards.card import FOIL, MAIN_SET, STANDARD, Card, Catalogue, Rarity
from collection.cards.cardmap import CardMap, is_foil, key_of, number_of, plainest_key, tidy

SHOWS = ("all", "have", "need", "spare")


class Copies(NamedTuple):
    card: Card
    key: str
    number: int

    @property
    def foil(self) -> bool:
        return is_foil(self.key)


class Progress(NamedTuple):
    name: str
    have: int
    of: int


class MainSet(NamedTuple):
    """The headline of a binder's progress. Other sets don't count, since no booster holds them."""

    cards: list[Card]
    missing: list[Card]

    @property
    def of(self) -> int:
        return len(self.cards)

    @property
    def have(self) -> int:
        return len(self.cards) - len(self.missing)

    @property
    def needs(self) -> dict[str, int]:
        return {plainest_key(card): 1 for card in self.missing}


@dataclass(frozen=True, slots=True)
class Pocket:
    """A card's place in a binder."""

    card: Card
    standard: int
    foil: int
    standard_set_aside: int = 0
    foil_set_aside: int = 0

    @property
    def total(self) -> int:
        return self.standard + self.foil

    @property
    def spare(self) -> int:
        return max(0, self.total - 1 - self.standard_set_aside - self.foil_set_aside)

    @property
    def spare_foils(self) -> int:
        return self.listed("spare").get(key_of(self.card.number, True), 0)

    @property
    def finishes(self) -> list[Copies]:
        return [
            Copies(self.card, key_of(self.card.number, finish == FOIL), count)
            for finish, count in ((STANDARD, self.standard), (FOIL, self.foil))
            if count or finish in self.card.finishes
        ]

    def listed(self, show: str) -> dict[str, int]:
        """Its part of one of the SHOWS. A foil is the last copy to be called spare."""
        if show == "need":
            return {} if self.total else {plainest_key(self.card): 1}
        standard, foil = self.standard, self.foil
        if show == "spare":
            standard = min(self.spare, max(0, standard - self.standard_set_aside))
            foil = self.spare - standard
        return tidy({self.card.number: standard, key_of(self.card.number, True): foil})


def pocket_of(card: Card, cards: CardMap, set_aside: CardMap | None = None) -> Pocket:
    keys, set_aside = (card.number, key_of(card.number, True)), set_aside or {}
    return Pocket(card, *(counts.get(key, 0) for counts in (cards, set_aside) for key in keys))


def pockets_of(binder: Binder | None, catalogue: Catalogue) -> list[Pocket]:
    cards = counts_of(binder) if binder else {}
    kept: Counter[str] = Counter()
    if binder:
        for set_aside in services.SET_ASIDE:
            kept.update(set_aside(binder))
    return [pocket_of(card, cards, kept) for card in catalogue.values()]


def listed(pockets: Iterable[Pocket], show: str) -> dict[str, int]:
    return {key: count for pocket in pockets for key, count in pocket.listed(show).items()}


def spread(cards: CardMap, catalogue: Catalogue) -> list[Copies]:
    return [Copies(catalogue[number_of(key)], key, count) for key, count in tidy(cards).items()]


def choices(keys: Iterable[str], count: int, catalogue: Catalogue) -> list[Copies]:
    """What an unread line may mean, in the order suggested."""
    return [Copies(catalogue[number_of(key)], key, count) for key in keys]


def best_first(cards: CardMap, catalogue: Catalogue) -> list[Copies]:
    order = list(Rarity)
    return sorted(spread(cards, catalogue), key=lambda c: (-order.index(c.card.rarity), not c.foil))


def main_set_of(cards: CardMap, catalogue: Catalogue) -> MainSet:
    return main_set_in(pocket_of(card, cards) for card in catalogue.values())


def main_set_in(pockets: Iterable[Pocket]) -> MainSet:
    main = [pocket for pocket in pockets if pocket.card.set == MAIN_SET]
    return MainSet([p.card for p in main], [p.card for p in main if not p.total])


def progress_of(pockets: list[Pocket]) -> dict[str, list[Progress]]:
    def of(name: str, some: list[Pocket]) -> Progress:
        return Progress(name, sum(pocket.total > 0 for pocket in some), len(some))

    sets = dict.fromkeys(pocket.card.set for pocket in pockets)
    rarities = [of(rarity, [p for p in pockets if p.card.rarity is rarity]) for rarity in Rarity]
    foils = [pocket.foil > 0 for pocket in pockets if FOIL in pocket.card.finishes]
    return {
        "rarities": [rarity for rarity in rarities if rarity.of],
        "sets": [of(name, [p for p in pockets if p.card.set == name]) for name in sets],
        "foils": [Progress(FOIL, sum(foils), len(foils))],
    }


def pulls_of(binder: Binder | None, catalogue: Catalogue) -> dict[str, int]:
    """How many cards of each rarity the binder's packs held."""
    pulls: Counter[Rarity] = Counter()
    for key, count in binder.counts.values_list("key", "pulled") if binder else ():
        pulls[catalogue[number_of(key)].rarity] += count
    return {rarity: pulls[rarity] for rarity in Rarity if rarity.cubes or pulls[rarity]}
