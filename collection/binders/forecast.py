"""How many more packs the main set will take, worked out exactly from the pretend packs' odds."""

from bisect import bisect_left
from collections.abc import Iterable
from dataclasses import dataclass
from functools import cached_property
from math import comb, prod

from collection.cards.boosters import Odds, sheets_of
from collection.cards.card import Card, Catalogue, Rarity

ODDS = Odds()
# See `_chance_of_all`. What it leaves out is less than 1 in 10^15.
MOST_TERMS = 18
MOST_PACKS = 10**9


@dataclass(frozen=True, slots=True)
class _Sheet:
    """One rarity: how many cards it has, and how many of them are wanted."""

    size: int
    wanted: int

    def chance_to_miss(self, cards: int, drawn: int) -> float:
        """That so many particular cards are all left out of a draw, which repeats none."""
        drawn = min(drawn, self.size)
        return comb(self.size - cards, drawn) / comb(self.size, drawn)


class Forecast:
    """For the missing cards that a booster can hold. Either finish fills a pocket."""

    def __init__(self, missing: Iterable[Card], catalogue: Catalogue) -> None:
        wanted, sheets = set(missing), sheets_of(catalogue)
        self._sheets = {
            rarity: _Sheet(len(cards), len(wanted.intersection(cards)))
            for rarity, cards in sheets.items()
        }
        self.in_packs = sum(sheet.wanted for sheet in self._sheets.values())
        self.not_in_packs = len(wanted) - self.in_packs

    @property
    def chance_of_new(self) -> float:
        wanted = {rarity: sheet.wanted for rarity, sheet in self._sheets.items()}
        return 1 - self._chance_to_miss(wanted)

    @cached_property
    def median_packs(self) -> int:
        return self._packs_for(0.5)

    @property
    def packs_90(self) -> int:
        """Enough nine times in ten."""
        return self._packs_for(0.9)

    def still_missing(self, packs: int) -> float:
        """How many, on average, after so many more packs."""
        return sum(
            sheet.wanted * self._chance_to_miss({rarity: 1}) ** packs
            for rarity, sheet in self._sheets.items()
            if sheet.wanted
        )

    def _packs_for(self, chance: float) -> int:
        def is_enough(packs: int) -> bool:
            # The chance of having all lies between 1 - left and exp(-left).
            left = self.still_missing(packs)
            return 1 - left >= chance or (left < 1 and self._chance_of_all(packs) >= chance)

        return bisect_left(range(MOST_PACKS), True, key=is_enough)

    def _chance_of_all(self, packs: int) -> float:
        """By inclusion and exclusion over the cards that never come.

        Only for when `still_missing` is under 1. The nth term is then under 1/n!, so the first
        few are enough, and rounding can't swamp their sum.
        """

        def terms(rarity: Rarity) -> list[tuple[int, int]]:
            wanted = self._sheets[rarity].wanted
            return [(n, (-1) ** n * comb(wanted, n)) for n in range(min(wanted, MOST_TERMS) + 1)]

        apart = prod(
            sum(ways * self._chance_to_miss({rarity: n}) ** packs for n, ways in terms(rarity))
            for rarity in (Rarity.COMMON, Rarity.UNCOMMON)
        )
        # An Ultra-Rare takes a Rare's place, so those two depend on each other.
        return apart * sum(
            ways * more * self._chance_to_miss({Rarity.RARE: n, Rarity.ULTRA_RARE: m}) ** packs
            for n, ways in terms(Rarity.RARE)
            for m, more in terms(Rarity.ULTRA_RARE)
        )

    def _chance_to_miss(self, cards: dict[Rarity, int]) -> float:
        """That one pack holds none of so many particular cards of each rarity."""
        sheets = self._sheets
        # Summed as hits, so that missing no cards at all is exactly 1.
        return 1 - sum(
            chance * (1 - prod(sheets[r].chance_to_miss(n, drawn[r]) for r, n in cards.items()))
            for chance, drawn in _KINDS_OF_PACK
        )


def _kind_of_pack(ultra_rares: int) -> tuple[float, dict[Rarity, int]]:
    """Its chance, and how many cards of each rarity it has."""
    rares, each = ODDS.rares - ultra_rares, 1 / ODDS.ultra_rare_one_in
    return comb(ODDS.rares, rares) * each**ultra_rares * (1 - each) ** rares, {
        Rarity.COMMON: ODDS.commons,
        Rarity.UNCOMMON: ODDS.uncommons,
        Rarity.RARE: rares,
        Rarity.ULTRA_RARE: ultra_rares,
    }


_KINDS_OF_PACK = [_kind_of_pack(ultra_rares) for ultra_rares in range(ODDS.rares + 1)]
