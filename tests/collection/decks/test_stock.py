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
