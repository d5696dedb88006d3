"""What two binders could do for each other. It uses only what a share link shows."""

from dataclasses import dataclass

from collection.binders.models import Binder
from collection.binders.progress import Pocket, pockets_of
from collection.cards.card import Rarity
from collection.cards.cardmap import is_foil
from collection.catalogue.services import current_catalogue

MOST_SUGGESTED = 10


@dataclass(frozen=True)
class Match:
    """Both lists hold every card, in the same order."""

    ours: list[Pocket]
    theirs: list[Pocket]

    @property
    def we_need(self) -> list[Pocket]:
        return _needed(self.theirs, by=self.ours)

    @property
    def they_need(self) -> list[Pocket]:
        return _needed(self.ours, by=self.theirs)

    @property
    def their_spares(self) -> list[Pocket]:
        return [pocket for pocket in self.we_need if pocket.spare]

    @property
    def our_spares(self) -> list[Pocket]:
        return [pocket for pocket in self.they_need if pocket.spare]

    def fair_swap(self) -> dict[str, list[str]]:
        """Spare for spare of the same rarity, rarest first: the keys to `give` and to `get`."""
        pairs = [
            pair
            for rarity in reversed(Rarity)
            for pair in zip(
                _one_of_each(self.our_spares, rarity),
                _one_of_each(self.their_spares, rarity),
                strict=False,
            )
        ][:MOST_SUGGESTED]
        return {"give": [ours for ours, _ in pairs], "get": [theirs for _, theirs in pairs]}


def match_of(ours: Binder | None, theirs: Binder | None) -> Match:
    catalogue = current_catalogue()
    return Match(pockets_of(ours, catalogue), pockets_of(theirs, catalogue))


def _needed(pockets: list[Pocket], by: list[Pocket]) -> list[Pocket]:
    return [held for held, gap in zip(pockets, by, strict=True) if held.total and not gap.total]


def _one_of_each(pockets: list[Pocket], rarity: Rarity) -> list[str]:
    """Standard cards first, so that a foil goes only when it must."""
    keys = [min(p.listed("spare"), key=is_foil) for p in pockets if p.card.rarity is rarity]
    return sorted(keys, key=is_foil)
