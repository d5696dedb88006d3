import re

import pytest

from collection.binders.services import SET_ASIDE
from collection.decks import editing
from collection.decks.services import create_deck
from collection.decks.stock import stock_for
from cubecreatures.common.refusals import Refusal


@pytest.fixture
def missing(catalogue):
    """missing(deck) is, by number, how many copies are not owned and how many are set aside."""
    return lambda deck: {
        lack.card.number: (lack.not_owned, lack.set_aside)
        for lack in stock_for(deck).missing(deck.cards, catalogue)
    }


def built(owner, cards, **details):
    deck = create_deck(owner, "Built", cards)
    editing.describe(deck, built=True, **details)
    return deck


def set_aside(binder):
    return {number: n for claims in SET_ASIDE for number, n in claims(binder).items()}


def test_either_finish_fills_a_place(deck, binder_with, missing):
    binder_with({"017 foil": 1})
    assert missing(deck) == {"017": (1, 0)}
    binder_with({"017": 1})
    assert missing(deck) == {}


def test_a_deck_draws_only_on_its_chosen_binders(deck, binder_with, missing):
    mine, sams = binder_with({"017": 1}), binder_with({"017": 1})
    editing.draw_on(deck, sams.pk, False)
    binder_with({"017": 5})
    assert (deck.binders, missing(deck)) == ([mine.pk], {"017": (1, 0)})


def test_a_removed_binder_gives_nothing(deck, parent, binder_with, missing):
    binder_with({"017": 2})
    parent.binders.update(removed=True)
    assert missing(deck) == {"017": (2, 0)}


def test_someone_elses_binder_is_refused(deck, outsider):
    with pytest.raises(Refusal, match="isn't yours"):
        editing.draw_on(deck, outsider.binders.create(name="Theirs").pk, True)


def test_only_a_built_deck_sets_copies_aside(deck, parent, binder_with, missing):
    binder, other = binder_with({"017": 3}), create_deck(parent, "Other", {"017 foil": 2, "078": 1})
    assert (missing(deck), set_aside(binder)) == ({}, {})
    editing.describe(other, built=True)
    assert (missing(deck), set_aside(binder)) == ({"017": (0, 1)}, {"017": 2})
    other.delete()
    assert (missing(deck), set_aside(binder)) == ({}, {})


def test_the_deck_built_first_keeps_a_copy_that_two_want(parent, binder_with, missing):
    binder = binder_with({"017": 3})
    first, second = built(parent, {"017": 2}), built(parent, {"017": 4})
    assert (missing(first), missing(second)) == ({}, {"017": (1, 2)})
    assert set_aside(binder) == {"017": 3}


def test_a_built_deck_leaves_alone_the_binder_that_another_needs(parent, binder_with, missing):
    sams, _ = binder_with({"017": 1}), binder_with({"017": 1})
    decks = built(parent, {"017": 1}), built(parent, {"017": 1}, binders=[sams.pk])
    assert [missing(deck) for deck in decks] == [{}, {}]


def test_finishing_takes_nothing_from_a_built_deck(deck, parent, catalogue, starter, binder_with):
    binder_with(starter)
    built(parent, {"001": 2, "078": 1})
    with pytest.raises(Refusal, match="2 more Creatures and 1 more other card"):
        editing.finish(deck, catalogue, only_owned=True)


def printed(pages, deck):
    return re.findall("<small><b>(.*?)</b>", pages(deck.owner).get(f"/decks/{deck.pk}/print/").text)


@pytest.mark.parametrize(
    ("owned", "in_built_deck", "wanted", "mark"),
    [
        ({"017": 1}, {"017": 1}, {"017": 2}, "1 missing, 1 set aside"),
        ({"017": 1}, {}, {"017 foil": 1}, "1 foil missing, take 1 standard instead"),
        ({"017": 1}, {}, {"017": 1, "017 foil": 1}, "1 missing"),
        ({"017 foil": 1}, {}, {"017": 1}, "take 1 as foil"),
        (
            {"017": 1, "017 foil": 1},
            {"017 foil": 1},
            {"017 foil": 1},
            "1 foil set aside, take 1 standard instead",
        ),
    ],
)
def test_the_printed_list_says_how_each_copy_stands(
    pages, parent, binder_with, owned, in_built_deck, wanted, mark
):
    binder_with(owned)
    built(parent, in_built_deck)
    assert printed(pages, create_deck(parent, "", wanted)) == [mark]


@pytest.mark.parametrize(
    ("in_built_deck", "spare"),
    [({"017": 1}, {"017 foil": 1}), ({"017 foil": 1}, {"017": 1}), ({"017": 2}, {})],
)
def test_spares_are_never_the_copies_in_a_built_deck(
    api, parent, binder_with, in_built_deck, spare
):
    binder = binder_with({"017": 1, "017 foil": 2})
    built(parent, in_built_deck)
    assert api(parent).get(f"/api/v1/binders/{binder.pk}/").json()["spare"] == spare


def test_a_tap_adds_the_foil_when_only_that_is_free(parent, catalogue, binder_with):
    binder_with({"017": 1, "017 foil": 1})
    built(parent, {"017": 1})
    editing.add_copy(deck := create_deck(parent, "", {}), catalogue["017"])
    assert deck.cards == {"017 foil": 1}


def test_a_built_deck_takes_its_own_finish_from_any_binder_first(parent, binder_with):
    binders = binder_with({"017": 1}), binder_with({"017 foil": 1})
    built(parent, {"017 foil": 1})
    assert [set_aside(binder) for binder in binders] == [{}, {"017 foil": 1}]
