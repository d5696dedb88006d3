import pytest

from tests.support.drafting import Drafting


@pytest.fixture
def create(api, parent):
    """create("me", "easy", pairs=30) is a draft that the parent hosts."""
    return lambda *seats, **settings: Drafting.create(api(parent), seats, **settings)
