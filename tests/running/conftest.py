import pytest

from tests.support.servers import Deployment, PostgreSQL


@pytest.fixture(scope="session")
def postgresql():
    with PostgreSQL() as server:
        yield server


@pytest.fixture(params=["home", "server"])
def deployment(request, tmp_path):
    postgresql = request.getfixturevalue("postgresql") if request.param == "server" else None
    with Deployment(tmp_path, postgresql, processes=2 if postgresql else 1) as running:
        yield running
