from collections import Counter

import pytest

from collection.binders import services
from collection.binders.ledger import counts_of
from collection.binders.models import Binder
from collection.cards.cardmap import tidy


@pytest.fixture
def binder(parent):
    return services.first_binder(parent)


@pytest.fixture
def sisters(parent, binder):
    return services.make_binder(parent, "Sister's")


@pytest.fixture(autouse=True)
def counts_equal_the_ledger(db):
    """Checked after every test in this folder."""
    yield
    for binder in Binder.objects.all():
        total = Counter()
        for entry in binder.entries.all():
            total.update(entry.cards)
        assert counts_of(binder) == tidy(total)
        pulled = sum((Counter(pack.cards) for pack in binder.packs.all()), Counter())
        assert tidy(dict(binder.counts.values_list("key", "pulled"))) == pulled
