import pytest

from collection.binders import changes
from collection.binders import services as binders
from collection.trades import services


def stocked(user, cards, name="My binder"):
    """Shared, and taking offers."""
    binder = binders.make_binder(user, name)
    changes.adjust(binder, cards)
    binders.set_shared(binder, True)
    binders.set_takes_offers(binder, True)
    return binder


@pytest.fixture
def stock(db):
    return stocked


@pytest.fixture
def ours(parent):
    return stocked(parent, {"001": 3, "017": 1}, "Mia's binder")


@pytest.fixture
def theirs(friend):
    return stocked(friend, {"002": 2, "015 foil": 1}, "Sam's binder")


@pytest.fixture
def trade(ours, theirs):
    return services.offer(ours, theirs, {"001": 2}, {"002": 1}, theirs.share_token)
