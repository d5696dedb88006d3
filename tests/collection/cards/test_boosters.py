from collections import Counter
from dataclasses import replace
from random import Random

import pytest

from collection.cards.boosters import Odds, odds_problem, open_pack
from collection.cards.card import MAIN_SET, Rarity
from collection.cards.cardmap import by_number, is_foil, is_printed

PACKS = 10_000


@pytest.mark.parametrize("odds", [Odds(), Odds(2, 4, 2, ultra_rare_one_in=3, foils=3)])
def test_packs_match_the_odds(catalogue, odds):
    luck, numbers, ultra_rares = Random(1), Counter(), 0
    for _ in range(PACKS):
        pack = open_pack(catalogue, odds, luck)
        rarities = Counter(catalogue[number].rarity for number in by_number(pack))
        assert sum(pack.values()) == rarities.total() == odds.size
        assert (rarities[Rarity.COMMON], rarities[Rarity.UNCOMMON]) == (
            odds.commons,
            odds.uncommons,
        )
        assert rarities[Rarity.RARE] + rarities[Rarity.ULTRA_RARE] == odds.rares >= 1
        assert sum(map(is_foil, pack)) == odds.foils
        ultra_rares += rarities[Rarity.ULTRA_RARE]
        numbers.update(pack)
    assert ultra_rares == pytest.approx(PACKS * odds.rares / odds.ultra_rare_one_in, rel=0.06)
    assert set(by_number(numbers)) == {n for n, card in catalogue.items() if card.set == MAIN_SET}
    assert all(is_printed(key, catalogue) for key in numbers)


def test_the_usual_odds_are_the_documented_ones():
    assert Odds() == Odds(commons=6, uncommons=3, rares=1, ultra_rare_one_in=6, foils=1)


def test_a_card_with_no_foil_is_never_one(catalogue):
    plain = {n: replace(card, finishes=("standard",)) for n, card in catalogue.items()}
    assert not any(map(is_foil, open_pack(plain, Odds(foils=10), Random(1))))


@pytest.mark.parametrize(
    ("odds", "words"),
    [
        (Odds(rares=0), "at least one Rare"),
        (Odds(rares=6), "5 Rares at most"),
        (Odds(commons=66), "65 Commons at most"),
        (Odds(uncommons=-1), "Uncommons"),
        (Odds(ultra_rare_one_in=0), "one time in 1"),
        (Odds(foils=11), "0 to 10 foils"),
    ],
)
def test_impossible_odds_say_why(catalogue, odds, words):
    assert words in odds_problem(odds, catalogue)
