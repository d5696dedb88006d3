import contextlib
import json
import shutil
import sqlite3
import subprocess
import threading
import zipfile

import psycopg
import pytest

from tests.running.stocking import (
    PACK,
    SHORT_LAB,
    database_in,
    refuses,
    stock,
    succeeds,
)
from tests.support.players import Player, guest_cookie, is_signed_in
from tests.support.sites import Site

pytestmark = pytest.mark.server

FROM_THE_FUTURE = "INSERT INTO django_migrations VALUES (999, 'games', '9999_more', '2099-01-01')"


@pytest.fixture(scope="module")
def stocked(tmp_path_factory):
    """A stopped site with its `backup`, its player's `token` and a guest's `cookie`."""
    site = Site(tmp_path_factory.mktemp("stocked"), **SHORT_LAB).start()
    try:
        site.token, site.cookie = stock(site).token, guest_cookie(site)
        site.backup = site.folder / "site.backup"
        result = site.run("backup", site.backup)
        assert (result.returncode, result.stderr) == (0, "")
    finally:
        site.stop()
    return site


def rows_in(backup):
    """All but what a restore rightly changes: the migrations' dates, and the logins' signatures."""

    def plain(value):
        return json.loads(value) if str(value)[:1] in ("{", "[") else value

    with database_in(backup) as database:
        tables = {name for (name,) in database.execute("SELECT tbl_name FROM sqlite_schema")}
        rows = {
            table: [
                [*map(plain, row)] for row in database.execute(f"SELECT * FROM {table} ORDER BY 1")
            ]
            for table in tables - {"django_migrations", "django_session", "sqlite_sequence"}
        }
        last_ids = "SELECT * FROM sqlite_sequence WHERE seq AND name != 'django_migrations'"
        return rows | {"last ids": dict(database.execute(last_ids))}


def altered(backup, folder, sql="", **about):
    """A copy of a backup with sound checksums and other contents."""
    with zipfile.ZipFile(backup) as old, zipfile.ZipFile(folder / "altered", "w") as new:
        new.writestr(
            "cubecreatures.json", json.dumps(json.loads(old.read("cubecreatures.json")) | about)
        )
        change(old.extract("data.sqlite3", folder), sql)
        new.write(folder / "data.sqlite3", "data.sqlite3")
    return folder / "altered"


def change(database, sql):
    with contextlib.closing(sqlite3.connect(database)) as opened:
        opened.executescript(sql)


@pytest.mark.slow
def test_every_row_and_login_survives_moving_from_database_to_database(
    stocked, new_site, postgresql, tmp_path
):
    backup = altered(stocked.backup, tmp_path, "UPDATE sqlite_sequence SET seq = seq + 50")
    original = rows_in(backup)
    for url in (postgresql.new_database(), postgresql.new_database(), ""):
        site = new_site(DATABASE_URL=url)
        succeeds(site.run("restore", backup))
        backup = site.folder / "next.backup"
        succeeds(site.run("backup", backup))
        assert rows_in(backup) == original
    assert is_signed_in(site.start(), stocked.cookie)


@pytest.mark.slow
def test_restoring_into_a_running_server_keeps_logins_and_numbers_on(stocked, new_site, postgresql):
    site = new_site(DATABASE_URL=postgresql.new_database()).start()
    line = [*site.command, "restore", "-"]
    subprocess.run(line, env=site.environment, input=stocked.backup.read_bytes(), check=True)
    assert is_signed_in(site, stocked.cookie)
    player = Player(site, stocked.token)
    assert player.call("decks/", {"name": "New", "list": "1x 017"})["id"] == 2
    refuses(site.run("restore", stocked.backup), "not empty")
    assert player.call("decks/2/")["name"] == "New"
    other_key = site.run("backup", site.folder / "a", CUBECREATURES_SECRET_KEY="another")
    assert "would sign everyone out" in other_key.stderr


@pytest.mark.slow
def test_a_backup_taken_during_play_shows_one_moment(deployment, tmp_path):
    player, done = Player.sign_up(deployment.site), threading.Event()

    def keep_playing():
        while not done.is_set():
            player.play(player.start_game("me", "me"), until=lambda _: done.is_set())

    playing = threading.Thread(target=keep_playing)
    playing.start()
    line = [*deployment.site.command, "backup", "-"]
    with (tmp_path / "sent").open("wb") as sent:
        subprocess.run(line, env=deployment.site.environment, stdout=sent, timeout=120)
    done.set()
    playing.join()
    with database_in(tmp_path / "sent") as database:
        games = dict(database.execute("SELECT id, version FROM tables_table"))
        rows = dict(database.execute("SELECT game_id, max(version) FROM games_moverow GROUP BY 1"))
    assert games == rows != {}


def test_a_row_that_postgresql_refuses_leaves_the_site_empty(
    stocked, new_site, postgresql, tmp_path
):
    site = new_site(DATABASE_URL=postgresql.new_database())
    bad = altered(stocked.backup, tmp_path, "UPDATE games_moverow SET seat = 'too long'")
    refuses(site.run("restore", bad), "Nothing was restored")
    with psycopg.connect(site.environment["DATABASE_URL"]) as database:
        assert database.execute("SELECT count(*) FROM accounts_user").fetchone() == (0,)


@pytest.mark.parametrize(
    ("fault", "words"),
    [
        ("missing", "No such file"),
        ("another file", "not a backup"),
        ("cut short", "damaged"),
        ("one byte", "damaged"),
        ("newer format", "newer release"),
        ("newer tables", "newer release"),
    ],
)
def test_a_bad_backup_is_refused_before_anything_is_made(stocked, new_site, tmp_path, fault, words):
    good, path = stocked.backup.read_bytes(), tmp_path / "altered"
    middle = len(good) // 2
    {
        "missing": lambda: None,
        "another file": lambda: path.write_text("2x Inkblot"),
        "cut short": lambda: path.write_bytes(good[:middle]),
        "one byte": lambda: path.write_bytes(
            good[:middle] + bytes([good[middle] ^ 1]) + good[middle + 1 :]
        ),
        "newer format": lambda: altered(stocked.backup, tmp_path, format=2),
        "newer tables": lambda: altered(stocked.backup, tmp_path, FROM_THE_FUTURE),
    }[fault]()
    site = new_site()
    refuses(site.run("restore", path), words)
    assert not (site.folder / "data").exists()


def test_backup_replaces_nothing_but_a_backup_and_leaves_nothing_behind(
    stocked, new_site, tmp_path
):
    folder = tmp_path / "backups"
    folder.mkdir()
    (folder / "homework.txt").write_text("mine")
    refuses(stocked.run("backup", folder / "homework.txt"), "was not replaced")
    refuses(stocked.run("backup", folder / "nowhere/site.backup"), "can't be written")
    refuses(new_site().run("backup", folder / "site.backup"), "nothing to back up")
    assert [path.read_text() for path in folder.iterdir()] == ["mine"]
    assert stocked.backup.stat().st_mode & 0o077 == 0


def test_an_empty_site_never_replaces_a_backup(stocked, start_site, tmp_path):
    precious = shutil.copy(stocked.backup, tmp_path)
    refuses(start_site().run("backup", precious), "This site is empty")


@pytest.fixture
def same_data(stocked, new_site):
    site = new_site()
    shutil.copytree(stocked.folder / "data", site.folder / "data")
    return site


def test_serve_keeps_a_copy_before_it_migrates_and_the_copy_restores(stocked, same_data, new_site):
    # The site as it was before it had a deck lab.
    succeeds(same_data.run("migrate", "lab", "zero"))
    same_data.start()
    (copy,) = same_data.folder.glob("data/before-upgrade-*")
    assert copy.name in same_data.output
    assert "lab_run" not in rows_in(copy)

    restored = new_site()
    succeeds(restored.run("restore", copy))
    for site in (same_data, restored.start()):
        player = Player(site, stocked.token)
        assert player.call("collection/")["cards"] == PACK
        assert player.call("lab/runs/")["results"] == []


def test_a_migration_that_fails_changes_nothing(same_data):
    database = same_data.folder / "data/cubecreatures.sqlite3"
    succeeds(same_data.run("migrate", "lab", "zero"))
    # Django finds the sessions' table in its way, after it has made the lab's.
    change(database, "DELETE FROM django_migrations WHERE app = 'sessions'")
    refuses(same_data.run("serve", "--port", 0), "already exists")
    with contextlib.closing(sqlite3.connect(database)) as opened:
        assert not opened.execute("SELECT * FROM sqlite_schema WHERE name = 'lab_run'").fetchall()


def test_serve_refuses_data_from_a_newer_release(same_data):
    change(same_data.folder / "data/cubecreatures.sqlite3", FROM_THE_FUTURE)
    refuses(same_data.run("serve", "--port", 0), "newer release")
