from concurrent.futures import ThreadPoolExecutor

import pytest

from tests.support.players import Player, browser_line, login_cookie
from tests.support.servers import PostgreSQL


@pytest.fixture
def postgresql():
    with PostgreSQL() as server:
        yield server


def test_deleting_a_deck_while_other_devices_write_to_it_is_no_error(postgresql, start_site):
    site = start_site(DATABASE_URL=postgresql.new_database())
    player = Player.sign_up(site, "Many devices")
    cookie = login_cookie(site, "Many devices")
    writes = ["build/add/", "share/", "build/undo/", "delete/", "build/add/", "delete/", "share/"]

    def send(path):
        return browser_line(site, cookie).ask(path, "value=017&shared=on").status

    with ThreadPoolExecutor(len(writes)) as devices:
        for _ in range(15):
            deck = player.call("decks/", {"starter": True})["id"]
            send(f"/decks/{deck}/build/add/")
            statuses = devices.map(send, [f"/decks/{deck}/{write}" for write in writes])
            assert set(statuses) <= {302, 404}
    assert player.call("decks/")["count"] == 0
