from collections import Counter
from dataclasses import replace
from random import Random
from statistics import mean

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from collection.cards.boosters import Odds, open_pack
from collection.cards.deckrules import judge_deck
from collection.cards.setfile import built_in_cards
from drafts.advice import suggest
from drafts.rules import Copy, Half, Pair, Position, Source, deal, equal_pairs, half_of

CARDS = built_in_cards()
KEYS = {half: [n for n, card in CARDS.items() if half_of(card) is half][:8] for half in Half}


def position_of(pools, pairs=32, first=0, cards=CARDS):
    entered = [Copy(key, seat, f"Owner {seat}") for seat, pool in enumerate(pools) for key in pool]
    return Position(cards, [Source.REAL] * len(pools), [], pairs, first, entered)


def after(position, pair):
    return replace(position, picks=[*position.picks, pair])


def pool_of(*kinds):
    keys = [key + finish for kind in kinds for key in KEYS[kind] for finish in ("", " foil")]
    return st.lists(st.sampled_from([*keys, "LE008"]), max_size=60)


ANY_POOL = st.one_of(pool_of(*Half), pool_of(Half.CREATURE), pool_of(Half.OTHER))
POOLS = st.one_of(
    *(st.lists(pool, min_size=2, max_size=5) for pool in (ANY_POOL, *map(pool_of, Half)))
)


@settings(max_examples=100)
@given(POOLS, st.integers(30, 45), st.integers(0, 4), st.integers())
def test_every_draft_ends_in_a_legal_deck_and_loses_no_card(pools, pairs, first, seed):
    luck, position = Random(seed), position_of(pools, pairs, first % len(pools))
    # Kept apart from the rules, as the cardboard would be.
    table = [Counter(pool) for pool in pools]
    owed = [Counter() for _ in pools]
    while not position.is_complete:
        turn = (first + len(position.picks)) % len(pools)
        while position.lacking:
            half = position.lacking[0]
            assert not any(half_of(position.card(key)) is half for pool in table for key in +pool)
            pack = open_pack(CARDS, Odds(), luck)
            table[turn].update(pack)
            opened = [Copy(key, turn, f"Owner {turn}") for key in pack]
            position = replace(position, entered=[*position.entered, *opened])
        pair = Pair(*(position.find(h, luck.choice(position.choices(h)).key) for h in Half))
        for half, copy in zip(Half, pair, strict=True):
            has_own = any(half_of(position.card(key)) is half for key in +table[turn])
            assert (copy.seat == turn) == has_own
            table[copy.seat][copy.key] -= 1
            owed[copy.seat][copy.key] += 1
        position = after(position, pair)
    verdict = judge_deck(position.centre, CARDS)
    assert (verdict.legal, verdict.total) == (True, 2 * pairs)
    assert [Counter(copy.key for copy in pool) for pool in position.pools] == table
    assert position.centre == sum(owed, Counter())
    assert position.sort_back() == {f"Owner {s}": cards for s, cards in enumerate(owed) if cards}


@pytest.mark.parametrize(
    ("pairs", "players", "equal"),
    [(32, 2, 32), (32, 3, 33), (32, 4, 32), (32, 5, 30), (30, 4, 32), (299, 5, 300)],
)
def test_equal_picks_are_the_nearest_legal_total(pairs, players, equal):
    assert equal_pairs(pairs, players) == equal


def test_a_deal_shares_out_both_halves_and_no_art(starter):
    hands = deal(starter | {"LE008": 9}, CARDS, 4, 15, Random(1))
    assert sum(map(Counter, hands), Counter()) == starter
    verdicts = [judge_deck(hand, CARDS) for hand in hands]
    assert [(v.creatures, v.others) for v in verdicts] == [(8, 8), (8, 8), (7, 7), (7, 7)]


def test_suggestions_make_a_more_varied_balanced_and_exciting_deck_than_chance():
    def scores(choose):
        for seed in range(10):
            luck = Random(seed)
            pools = [[k for _ in range(4) for k in open_pack(CARDS, Odds(), luck)] for _ in "ABCD"]
            position = position_of(pools)
            while not position.is_complete:
                position = after(position, choose(position, luck))
            deck = [position.card(copy.key) for copy in position.picked]
            types = Counter(card.type for card in deck)
            lopsided = abs(types["Action"] - 13) + abs(types["Upgrade"] - 13)
            yield len({c.name for c in deck}), -lopsided, sum(c.rarity.cubes > 2 for c in deck)

    advised = scores(lambda position, luck: suggest(position).pair)
    chance = scores(lambda position, luck: Pair(*(luck.choice(position.choices(h)) for h in Half)))
    for ours, theirs in zip(zip(*advised, strict=True), zip(*chance, strict=True), strict=True):
        assert mean(ours) > mean(theirs) + 2


def test_a_suggestion_says_why():
    suggestion = suggest(position_of([["001", "015", "091"], []]))
    assert suggestion.reason == (
        "Chiggy Blinks is an exciting Rare card. Legend Mirror isn't in the deck yet."
    )


def test_a_reason_for_both_cards_is_given_once():
    suggestion = suggest(position_of([["001", "091"], []]))
    assert suggestion.reason == "Ember Kidd isn't in the deck yet. Nor is Legend Mirror."
