import re

import pytest
from hypothesis import given
from hypothesis import strategies as st

from collection.cards.deckrules import MAX_PAIRS, MIN_PAIRS, judge_deck

CREATURE, OTHER, ART = "017", "078", "LE008"
HALF = "Exactly half of the cards must be Creatures."
sizes = st.integers(0, 40) | st.integers(290, 310) | st.integers(0, 700)


def cures(problem):
    """Each way that a problem offers, read from its words as changes to (Creatures, others)."""
    for way in problem.split(". ")[-1].lower().split(", or "):
        change, sign = {"creature": 0, "other": 0}, 0
        for verb, count, half in re.findall(r"(add|take out|and) (\d+) (creature|other)", way):
            sign = {"add": 1, "take out": -1, "and": sign}[verb]
            change[half] += sign * int(count)
        yield change["creature"], change["other"]


def assert_advice_is_right(creatures, others, catalogue):
    problems = judge_deck({CREATURE: creatures, OTHER: others}, catalogue).problems
    shortest = min(abs(creatures - n) + abs(others - n) for n in range(MIN_PAIRS, MAX_PAIRS + 1))
    assert len(problems) == (shortest > 0)
    for more_creatures, more_others in cures(problems[0]) if problems else ():
        cured = {CREATURE: creatures + more_creatures, OTHER: others + more_others}
        assert judge_deck(cured, catalogue).legal
        assert abs(more_creatures) + abs(more_others) == shortest


@given(sizes, sizes)
def test_following_the_advice_gives_a_legal_deck_by_the_shortest_way(catalogue, creatures, others):
    assert_advice_is_right(creatures, others, catalogue)


def test_the_advice_is_right_for_every_deck_near_a_limit(catalogue):
    near = [0, 1, *range(27, 34), *range(298, 303), 570, 600]
    for creatures in near:
        for others in near:
            assert_advice_is_right(creatures, others, catalogue)


@given(st.data())
def test_only_the_size_of_each_half_matters_once_art_cards_are_out(catalogue, data):
    keys = st.sampled_from([*catalogue, "017 foil", "078 foil", ART])
    cards = data.draw(st.dictionaries(keys, st.integers(1, 40), max_size=12))
    verdict = judge_deck(cards, catalogue)
    held = [(catalogue[key.removesuffix(" foil")], count) for key, count in cards.items()]
    art = [card for card, _ in held if not card.playable]
    plain = {
        CREATURE: sum(count for card, count in held if card.health),
        OTHER: sum(count for card, count in held if not card.is_creature),
    }
    assert verdict.problems[len(art) :] == judge_deck(plain, catalogue).problems
    assert all(card.name in problem for card, problem in zip(art, verdict.problems, strict=False))
    assert len(verdict.problems) >= len(art)


@pytest.mark.parametrize(
    ("creatures", "others", "advice"),
    [
        (29, 29, "Add 1 Creature and 1 other card."),
        (29, 30, f"{HALF} Add 1 Creature."),
        (30, 29, f"{HALF} Add 1 other card."),
        (30, 30, None),
        (31, 30, f"{HALF} Add 1 other card, or take out 1 Creature."),
        (30, 31, f"{HALF} Add 1 Creature, or take out 1 other card."),
        (31, 31, None),
        (32, 32, None),
        (29, 31, f"{HALF} Add 2 Creatures."),
        (31, 29, f"{HALF} Add 2 other cards."),
        (30, 33, f"{HALF} Add 3 Creatures, or take out 3 other cards."),
        (300, 300, None),
        (301, 301, "Take out 1 Creature and 1 other card."),
    ],
)
def test_the_edges_with_any_number_of_copies_of_two_cards(catalogue, creatures, others, advice):
    verdict = judge_deck({CREATURE: creatures, OTHER: others}, catalogue)
    assert (verdict.total, verdict.creatures) == (creatures + others, creatures)
    assert verdict.legal == (advice is None)
    assert advice is None or verdict.problems[0].endswith(advice)


def test_an_art_only_card_is_named_and_fills_no_place(catalogue):
    assert judge_deck({CREATURE: 29, ART: 1, OTHER: 30}, catalogue).problems == (
        "Chiggy's Cousin Greg (LE008) is an art-only card and can't be played. Take it out.",
        f"{HALF} Add 1 Creature.",
    )


def test_the_starter_set_is_legal(catalogue, starter):
    assert judge_deck(starter, catalogue).legal
