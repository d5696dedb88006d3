import pytest

from tests.support.servers import Deployment, PostgreSQL
from tests.support.sites import Site


@pytest.fixture(scope="session")
def postgresql():
    with PostgreSQL() as server:
        yield server


@pytest.fixture
def new_site(tmp_path):
    """Makes a site that has not been started yet."""
    sites = []

    def make(*arguments, **options):
        sites.append(Site(tmp_path / f"new-{len(sites)}", *arguments, **options))
        return sites[-1]

    yield make
    for site in sites:
        site.stop()


@pytest.fixture(params=["home", "server"])
def deployment(request, tmp_path):
    postgresql = request.getfixturevalue("postgresql") if request.param == "server" else None
    with Deployment(tmp_path, postgresql, processes=2 if postgresql else 1) as running:
        yield running
