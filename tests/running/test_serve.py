import json
import re
import signal
import socket
import sqlite3
from contextlib import closing

import psutil
import pytest

from tests.support.players import Line, Player
from tests.support.servers import are_gone, children_of, thinkers_of
from tests.support.sites import eventually

pytestmark = pytest.mark.server


def test_serve_says_where_it_is_and_how_to_become_its_owner(site):
    assert f"ready at {site.url}/" in site.output
    owner_link = re.search(rf"{site.url}(/account/owner/\S+)", site.output)[1]
    assert Line(site).ask(owner_link).status == 200
    assert json.loads(Line(site).ask("/health/").body)["database"] == "ok"


def test_without_lan_it_answers_this_computer_alone(site):
    listening = psutil.Process(site.process.pid).net_connections()
    assert [c.laddr.ip for c in listening if c.status == "LISTEN"] == ["127.0.0.1"]
    assert Line(site, Host="kitchen.home").ask("/").status == 400


def test_a_port_that_is_taken_is_named(new_site):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = taken.getsockname()[1]
        result = new_site().run("serve", "--port", port)
    assert result.returncode == 1
    assert f"Port {port} is already in use" in result.stderr


def test_ctrl_c_stops_everything_and_the_next_start_carries_on(start_site):
    site = start_site()
    player = Player.sign_up(site, seconds_to_retry=5)
    game = player.start_game("hard", "hard")
    eventually(lambda: thinkers_of(site))
    children, key = children_of(site), (site.folder / "data/secret-key").read_text()

    assert site.stop(signal.SIGINT) == 0
    eventually(lambda: are_gone(children), 10)
    assert site.output.endswith("Stopped. Everything is saved.\n")

    site.start()
    assert (site.folder / "data/secret-key").read_text() == key
    assert player.wait_for_bot(player.look(game))["version"] > game["version"]
    assert not list(site.folder.glob("data/before-upgrade*"))


def test_a_start_with_nothing_to_migrate_still_loads_new_built_in_cards(start_site):
    site = start_site()
    site.stop()
    with closing(sqlite3.connect(site.folder / "data/cubecreatures.sqlite3")) as database, database:
        assert database.execute("DELETE FROM catalogue_storedcard WHERE number = '017'").rowcount
    assert Line(site.start()).ask("/api/v1/cards/017/").status == 200


@pytest.mark.parametrize("path", ["/api/v1/decks/", "/cards/017/photo/"])
def test_a_huge_upload_is_refused_in_words_that_arrive(site, path):
    answer = Line(site).ask(path, b"x" * 40 * 2**20)
    assert answer.status == 413
    assert b"25 MB" in answer.body
    assert ("json" in answer.headers["Content-Type"]) == path.startswith("/api/")


def test_a_huge_upload_is_refused_before_it_is_sent(site):
    answer = Line(site, Content_Length=str(2**30)).ask("/api/v1/decks/", method="POST")
    assert (answer.status, json.loads(answer.body)["code"]) == (413, "too_big")


def test_a_damaged_database_is_named_and_left_alone(new_site):
    site = new_site()
    database = site.folder / "data/cubecreatures.sqlite3"
    database.parent.mkdir()
    database.write_bytes(b"not a database" * 100)
    result = site.run("serve", "--port", 0)
    assert f"{database} can't be used" in result.stderr
    assert "Traceback" not in result.stderr
    assert database.read_bytes() == b"not a database" * 100
