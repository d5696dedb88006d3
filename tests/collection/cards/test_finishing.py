from collections import Counter
from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from collection.cards.cardmap import by_number
from collection.cards.deckrules import judge_deck
from collection.cards.finishing import CannotFinish, Short, finish_deck, group_of
from collection.cards.setfile import built_in_cards

CARDS = built_in_cards()
PLAYABLE = [number for number, card in CARDS.items() if card.playable]
# Few enough that the chosen and the owned often overlap.
SOME = ["001", "015", "017", "029", "065", "LE006", "071", "078", "085", "086", "091", "LE024"]
seeds = st.integers(0, 1000)


def piles(numbers, most):
    return st.dictionaries(st.sampled_from(numbers), st.integers(1, most), max_size=12)


def halves(cards):
    creatures = sum(count for number, count in cards.items() if CARDS[number].health)
    return creatures, sum(count for n, count in cards.items() if not CARDS[n].is_creature)


def groups(cards):
    return Counter(group_of(CARDS[number]) for number in Counter(cards).elements())


@given(piles(SOME, 12), piles([*SOME, "LE008"], 40), seeds)
def test_it_finishes_from_owned_cards_whenever_that_is_possible(chosen, owned, seed):
    chosen, spare = Counter(chosen), Counter(owned) - Counter(chosen)
    least, most = halves(chosen), halves(chosen + spare)
    sizes = [n for n in range(30, 301) if max(least) <= n <= min(most)]
    try:
        added = finish_deck(chosen, CARDS, owned, Random(seed))
    except Short as short:
        assert not sizes
        needed = max(30, *least)
        assert (short.creatures, short.others) == tuple(max(0, needed - n) for n in most)
    else:
        assert judge_deck(chosen + added, CARDS).legal
        assert (chosen + added).total() == 2 * sizes[0]
        assert added <= spare
        assert all(count > 0 for count in added.values())


@given(piles(PLAYABLE, 25), seeds)
def test_it_always_finishes_from_all_cards_by_adding_alone(chosen, seed):
    added = finish_deck(chosen, CARDS, None, Random(seed))
    assert judge_deck(Counter(chosen) + added, CARDS).legal
    assert all(count > 0 for count in added.values())


@given(piles(SOME, 6), piles(SOME, 9), seeds)
def test_a_second_offer_differs_whenever_another_exists(chosen, extra, seed):
    owned = Counter(extra) + Counter(chosen) + Counter({"017": 72, "078": 72})
    first = finish_deck(chosen, CARDS, owned, Random(seed))
    second = finish_deck(chosen, CARDS, owned, Random(seed), unlike=first)
    assert judge_deck(Counter(chosen) + second, CARDS).legal
    assert Counter(chosen) + second <= owned
    choice = any(CARDS[n].is_creature == CARDS[m].is_creature for n in extra for m in first
                 if n not in ("017", "078"))  # fmt: skip
    assert (second != first) == choice


@pytest.mark.parametrize("seed", range(5))
def test_it_aims_for_the_starter_mix_variety_and_a_spread_of_strengths(starter, seed):
    added = finish_deck({}, CARDS, None, Random(seed))
    wanted = groups(by_number(starter))
    assert groups(added) == {
        **{kind: wanted[kind] for kind in ("Action", "Upgrade", "Reaction")},
        **dict.fromkeys(("small", "middling", "big"), 10),
    }
    assert max(added.values()) <= 2
    assert len(added) >= 55
    assert not {CARDS[number].rarity for number in added} & {"Limited Edition", "Cube Rare"}


def test_it_makes_up_for_what_the_chosen_cards_lack():
    added = groups(finish_deck({"078": 15, "016": 12}, CARDS, None, Random(1)))
    assert added["Upgrade"] == added["big"] == 0


def test_it_says_exactly_what_is_short():
    with pytest.raises(Short, match=r"you need 3 more Creatures and 1 more other card\."):
        finish_deck({}, CARDS, {"017": 27, "LE008": 5, "078": 29}, Random(1))


@pytest.mark.parametrize(
    ("chosen", "why"), [({"LE008": 1}, "Greg .* art-only"), ({"017": 301}, "up to 600")]
)
def test_it_refuses_rather_than_drop_a_chosen_card(chosen, why):
    with pytest.raises(CannotFinish, match=why):
        finish_deck(chosen, CARDS, None, Random(1))
