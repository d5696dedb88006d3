import pytest

from collection.binders.services import log_pack
from collection.decks.services import create_deck


@pytest.fixture
def deck(parent):
    return create_deck(parent, "Dragons", {"017": 2})


@pytest.fixture
def binder_with(parent):
    """binder_with(cards) is one more binder of the parent's."""

    def make(cards):
        binder = parent.binders.create(name="Shoebox")
        log_pack(binder, cards)
        return binder

    return make
