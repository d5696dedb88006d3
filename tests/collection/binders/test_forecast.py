from dataclasses import replace
from random import Random
from statistics import mean

import pytest

from collection.binders.forecast import ODDS, Forecast
from collection.cards import boosters
from collection.cards.card import BOOSTER_RARITIES, MAIN_SET, Rarity
from collection.cards.cardmap import number_of

COLLECTORS = 2000


def of_rarity(catalogue, rarity):
    return [card for card in catalogue.values() if card.rarity is rarity]


@pytest.fixture(scope="module")
def packs(catalogue):
    luck = Random(1)
    return [
        {number_of(key) for key in boosters.open_pack(catalogue, ODDS, luck)} for _ in range(10_000)
    ]


@pytest.mark.parametrize("wanted", [(65, 30, 10, 5), (2, 1, 2, 1), (20, 0, 0, 0), (0, 0, 3, 1)])
def test_the_forecast_agrees_with_simulated_packs(catalogue, packs, wanted):
    counts = zip(BOOSTER_RARITIES, wanted, strict=True)
    missing = [card for rarity, n in counts for card in of_rarity(catalogue, rarity)[:n]]
    forecast, numbers = Forecast(missing, catalogue), {card.number for card in missing}
    luck, took, left_after_ten = Random(2), [], []
    for _ in range(COLLECTORS):
        left, opened = set(numbers), 0
        while left:
            left -= luck.choice(packs)
            opened += 1
        took.append(opened)
        left_after_ten.append(len(numbers.difference(*luck.choices(packs, k=10))))

    for enough, chance in ((forecast.median_packs, 0.5), (forecast.packs_90, 0.9)):
        sooner, by_then = mean(n < enough for n in took), mean(n <= enough for n in took)
        assert sooner - 0.03 < chance < by_then + 0.03
    new = mean(bool(pack & numbers) for pack in packs)
    assert forecast.chance_of_new == pytest.approx(new, abs=0.015)
    assert forecast.still_missing(10) == pytest.approx(mean(left_after_ten), rel=0.03)


def test_one_ultra_rare_comes_once_in_thirty_packs(catalogue):
    forecast = Forecast(of_rarity(catalogue, Rarity.ULTRA_RARE)[:1], catalogue)
    assert forecast.chance_of_new == pytest.approx(1 / 30)
    assert (forecast.median_packs, forecast.packs_90) == (21, 68)


def test_cards_that_no_booster_holds_are_left_out(catalogue):
    promo = replace(catalogue["LE001"], number="111", set=MAIN_SET)
    forecast = Forecast([promo], {**catalogue, "111": promo})
    assert (forecast.not_in_packs, forecast.packs_90, forecast.chance_of_new) == (1, 0, 0)


def test_a_rarity_too_short_for_a_pack_comes_whole_in_the_first(catalogue):
    few = {card.number: card for card in of_rarity(catalogue, Rarity.COMMON)[:4]}
    forecast = Forecast(few.values(), few)
    assert (forecast.median_packs, forecast.packs_90, forecast.chance_of_new) == (1, 1, 1)


def test_a_huge_set_is_not_lost_to_rounding(catalogue):
    huge = {str(n): replace(catalogue["001"], number=str(n)) for n in range(3000)}
    # So many cards are all but independent, which gives (1 - 0.998 ** packs) ** 3000.
    assert Forecast(huge.values(), huge).median_packs == pytest.approx(4183, abs=2)
