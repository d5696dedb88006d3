"""Polls and `?after=` that the web server holds until a version rises."""

import contextlib
import json
import select
import sqlite3

import pytest

from tests.support.players import Line, Player, login_cookie, poll_url

pytestmark = pytest.mark.server


@pytest.fixture(scope="module")
def player(site):
    host = Player.sign_up(site, "Waiter")
    host.cookie = login_cookie(site, "Waiter")
    return host


@pytest.fixture
def game(site, player):
    game = player.start_game("me", "me")
    return game | {"poll": f"{poll_url(site, player.cookie, game)}?version={game['version']}"}


def are_held(*lines):
    return not select.select([line.connection.sock for line in lines], [], [], 0.2)[0]


def behind_the_sites_back(site, statement, *values):
    file = site.folder / "data/cubecreatures.sqlite3"
    with contextlib.closing(sqlite3.connect(file, 20)) as database, database:
        database.execute(statement, values)


def test_more_pages_wait_than_there_are_threads_and_all_hear_of_a_move(site, player, game):
    pages = [Line(site).send(f"{game['poll']}&wait=25") for _ in range(30)]
    assert are_held(*pages)
    assert Line(site).ask(game["poll"]).status == 204
    later = player.send(game, player.choose(game))
    for page in pages:
        assert json.loads(page.answer().body) == {"version": later["version"]}


def test_a_poll_answers_the_same_however_it_is_held(site, player, game):
    def both(poll):
        page = Line(site, Accept="application/json")
        plain, _, held = (page.ask(poll + wait) for wait in ("", "&wait=0", "&wait=0"))
        assert (held.status, held.body) == (plain.status, plain.body)
        for header in ("Cache-Control", "Content-Security-Policy", "X-Content-Type-Options"):
            assert held.headers[header] == plain.headers[header]
        return held.status

    address = game["poll"].split("=")[0]
    assert both(game["poll"]) == 204
    assert {both(f"{address}={version}") for version in (0, 999, "unsure", "")} == {200}
    assert both("/poll/nothing/?version=1") == 404
    assert Line(site, Host="elsewhere.test").ask(f"{game['poll']}&wait=0").status == 400


def test_a_change_that_nobody_announced_is_found_and_so_is_a_withdrawal(site, player, game):
    other = player.start_game("me", "me")
    moved = Line(site).send(f"{game['poll']}&wait=25")
    address = poll_url(site, player.cookie, other)
    withdrawn = Line(site).send(f"{address}?version={other['version']}&wait=25")
    assert are_held(moved, withdrawn)
    behind_the_sites_back(site, "UPDATE tables_table SET version = 9 WHERE id = ?", game["id"])
    behind_the_sites_back(site, "UPDATE tables_table SET poll_token = id WHERE id = ?", other["id"])
    assert json.loads(moved.answer().body) == {"version": 9}
    assert withdrawn.answer().status == 404


@pytest.mark.parametrize("kind", ["games", "drafts", "scoreboards"])
def test_after_waits_for_a_later_version_then_answers_as_usual(site, player, kind):
    table = player.call(f"{kind}/", {"mode": "standard", "seats": ["me", "me"]})
    path, asker = f"{kind}/{table['id']}/", Player(site, player.token)
    assert asker.call(f"{path}?after={table['version'] - 1}") == player.call(path)
    assert are_held(asker.line.send(f"/api/v1/{path}?after={table['version']}"))
    player.call(f"tables/{table['id']}/abandon/", {})
    assert json.loads(asker.line.answer().body) == player.call(path)


def test_after_checks_who_asks_and_what_before_it_waits(site, player, game):
    path, stranger = f"/api/v1/games/{game['id']}/?after=", Player.sign_up(site, "Not waiting")
    for line, after, status in (
        (Line(site), "99", 401),
        (stranger.line, "99", 404),
        (player.line, "soon", 400),
        (player.line, "-1", 400),
    ):
        assert select.select([line.send(path + after).connection.sock], [], [], 20)[0]
        assert line.answer().status == status


def test_stopping_answers_whoever_waits(start_site):
    site = start_site()
    player = Player.sign_up(site)
    game = player.start_game("me", "me")
    assert are_held(player.line.send(f"/api/v1/games/{game['id']}/?after=99"))
    assert site.stop() == 0
    assert json.loads(player.line.answer().body) == game
    assert site.output.endswith("Stopped. Everything is saved.\n")
