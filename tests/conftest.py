"""One cast for all tests: a parent who makes things, their friend, and an outsider."""

import pytest
from django.db import connection
from django.test import Client
from hypothesis import HealthCheck, settings
from rest_framework.authtoken.models import Token
from rest_framework.test import APIClient

from collection.cards.cardmap import starter_set
from collection.cards.setfile import built_in_cards
from cubecreatures.accounts.services import sign_up
from cubecreatures.tables.models import Table
from cubecreatures.tables.tasks import bot_turn

pytest_plugins = ["tests.support.sites", "tests.support.browsers"]

settings.register_profile(
    "seeded", derandomize=True, deadline=None, suppress_health_check=[HealthCheck.too_slow]
)
settings.load_profile("seeded")


def pytest_addoption(parser):
    parser.addoption("--slow", action="store_true", help="run the slow tests too")


@pytest.hookimpl(tryfirst=True)
def pytest_collection_modifyitems(config, items):
    if not config.getoption("slow"):
        config.hook.pytest_deselected(items=[it for it in items if it.get_closest_marker("slow")])
        items[:] = [item for item in items if not item.get_closest_marker("slow")]
    for item in items:
        # The shared site's tests keep to one process and one order, so it deals the same games.
        group = "site" if "site" in item.fixturenames else item.path.stem
        item.add_marker(pytest.mark.xdist_group(group))
        if {"browser", "site", "start_site"} & set(item.fixturenames):
            item.add_marker("server")


@pytest.fixture(autouse=True)
def same_luck(request):
    """Luck depends on a table's id, which would otherwise depend on the tests before."""
    if {"db", "transactional_db"} & set(request.fixturenames):
        request.getfixturevalue("db")
        with connection.cursor() as cursor:
            cursor.execute(
                "SELECT setval('tables_table_id_seq', 1, false)"
                if connection.vendor == "postgresql"
                else "DELETE FROM sqlite_sequence WHERE name = 'tables_table'"
            )


@pytest.fixture(scope="session")
def catalogue():
    return built_in_cards()


@pytest.fixture
def starter(catalogue):
    return starter_set(catalogue)


@pytest.fixture
def parent(db):
    return sign_up("Parent", "secret words")


@pytest.fixture
def friend(db):
    return sign_up("Friend", "secret words")


@pytest.fixture
def outsider(db):
    return sign_up("Outsider", "secret words")


@pytest.fixture
def api(db):
    """api(parent) is a client of the API with their token, and api() one with none."""

    def client_of(user=None):
        client = APIClient()
        if user:
            token, _ = Token.objects.get_or_create(user=user)
            client.credentials(HTTP_AUTHORIZATION=f"Token {token.key}")
        return client

    return client_of


@pytest.fixture
def pages(db):
    """pages(parent) is a client of the pages, signed in, and pages() a new visitor."""

    def client_of(user=None):
        client = Client()
        if user:
            client.force_login(user)
        return client

    return client_of


@pytest.fixture
def run_bots(db):
    """Runs the real bot task, here and now, until every table waits for a person."""

    def run():
        due = Table.objects.filter(wake_at__isnull=False).values_list("pk", "version")
        while turn := due.first():
            bot_turn(*turn)

    return run
