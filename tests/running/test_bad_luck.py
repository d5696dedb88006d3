"""Each mishap is brought about for real, and the advice that the site gives is followed."""

import contextlib
import json
import os
import pty
import re
import shlex
import shutil
import signal
import sqlite3
import subprocess

import psutil
import pytest

from tests.running.isolation import isolated, shell
from tests.running.stocking import PACK, database_in, refuses, succeeds
from tests.support.players import Line, Player, browser_line, guest_cookie, is_signed_in
from tests.support.sites import MANAGE, Site, eventually

pytestmark = pytest.mark.server

DATABASE = "data/cubecreatures.sqlite3"
LIST = {"list": "2x 017\n1x 015 foil"}


@pytest.fixture(scope="module")
def lived_in(tmp_path_factory):
    """A stopped site, with a player's `token` and a guest's `cookie`."""
    site = Site(tmp_path_factory.mktemp("lived-in")).start()
    try:
        player, site.cookie = Player.sign_up(site), guest_cookie(site)
        player.call("packs/", LIST)
        site.token = player.token
    finally:
        site.stop()
    return site


@pytest.fixture
def home(lived_in, new_site):
    """A copy of it."""
    site = new_site()
    shutil.copytree(lived_in.folder / "data", site.folder / "data")
    site.token, site.cookie = lived_in.token, lived_in.cookie
    return site


def advice(result, what):
    """The arguments of the command that the message gives for `what`."""
    line = shlex.split(re.search(rf"To {what}.*:\n +(.+)", result.stderr)[1])
    assert tuple(line[:2]) == MANAGE
    return line[2:]


def has_everything(site):
    cards = Player(site, site.token).call("collection/")["cards"]
    return cards == PACK and is_signed_in(site, site.cookie)


def health_of(site):
    answer = Line(site).ask("/health/")
    return answer.status, json.loads(answer.body)["database"]


def scribble_on(database):
    with database.open("r+b") as file:
        file.seek(8192)
        file.write(b"\xff" * 40960)


def test_once_stopped_the_database_file_alone_has_everything(home, tmp_path):
    Player(home.start(), home.token).call("packs/", LIST)
    assert home.stop(signal.SIGHUP) == 0
    assert home.output.endswith("Stopped. Everything is saved.\n")
    with contextlib.closing(
        sqlite3.connect(shutil.copy(home.folder / DATABASE, tmp_path))
    ) as alone:
        assert alone.execute("SELECT count(*) FROM binders_pack").fetchone() == (2,)
    (backup,) = home.folder.glob("data/backups/*")
    with database_in(backup) as saved:
        assert saved.execute("SELECT count(*) FROM binders_pack").fetchone() == (2,)


@pytest.mark.slow
@pytest.mark.parametrize(
    ("mishap", "words"),
    [
        (lambda database: database.unlink(), "missing or empty"),
        (lambda database: os.truncate(database, 0), "missing or empty"),
        (lambda database: os.truncate(database, 50_000), "damaged"),
        (scribble_on, "damaged"),
    ],
    ids=["deleted", "emptied", "cut short", "scribbled on"],
)
def test_a_lost_database_stops_the_site_and_its_advice_gets_everything_back(home, mishap, words):
    mishap(home.folder / DATABASE)
    refuses(result := home.run("serve", "--port", 0), words)
    restored = home.run(*advice(result, "restore the latest backup"))
    assert restored.returncode == 0, restored.stderr
    assert has_everything(home.start())
    assert bool(list(home.folder.glob("data/set-aside-*/*.sqlite3"))) == (words == "damaged")


def test_starting_afresh_destroys_none_of_the_old_sites_backups(home, tmp_path):
    succeeds(home.run("backup", file := tmp_path / "cards.backup"))
    good, (automatic,) = file.read_bytes(), home.folder.glob("data/backups/*")
    os.truncate(home.folder / DATABASE, 0)
    refuses(result := home.run("backup", file), "had a site's data")

    home.arguments = advice(result, "start afresh")[1:]
    guest_cookie(home.start())
    assert "set aside" in home.run("backup", file).stdout
    assert "set aside" not in home.run("backup", file).stdout
    assert [aside.read_bytes() for aside in tmp_path.glob("cards-*.backup")] == [good]
    home.stop()
    assert automatic.exists()


def test_a_database_with_tables_but_no_rows_is_noticed_too(home):
    succeeds(home.run("flush", "--no-input"))
    refuses(home.run("serve", "--port", 0), "had a site's data")


def test_in_a_terminal_a_number_restores_and_the_browser_opens(home, tmp_path):
    (home.folder / DATABASE).unlink()
    ours, theirs = pty.openpty()
    browser = {"BROWSER": f"sh -c 'echo $0 > {tmp_path}/opened' %s"}
    home.process = subprocess.Popen(
        home.line(), env=home.environment | browser, stdin=theirs, stdout=theirs
    )
    os.write(ours, b"1\n")
    opened = eventually(lambda: "".join(file.read_text() for file in tmp_path.glob("opened")), 120)
    home.port = int(re.fullmatch(r"http://127\.0\.0\.1:(\d+)/\n", opened)[1])
    assert has_everything(home)


def test_a_lost_key_comes_back_from_a_backup(home):
    key = (file := home.folder / "data/secret-key").read_text()
    file.unlink()
    assert has_everything(home.start())
    assert "recovered" in home.output
    assert file.read_text() == key


def test_with_no_backup_an_empty_key_stops_the_site_and_a_new_one_keeps_its_guests(home):
    shutil.rmtree(home.folder / "data/backups")
    (home.folder / "data/secret-key").write_text("")
    refuses(result := home.run("serve", "--port", 0), "secret key")
    home.arguments = advice(result, "make a new key")[1:]
    assert has_everything(home.start())


def test_an_interrupted_backup_leaves_no_copy_behind(home, tmp_path):
    with contextlib.closing(sqlite3.connect(home.folder / DATABASE)) as database:
        database.execute("CREATE TABLE ballast AS SELECT randomblob(20000000)")
    (folder := tmp_path / "backups").mkdir()
    for how in (signal.SIGKILL, signal.SIGTERM):
        left = set(folder.glob(".*/draft"))
        backup = subprocess.Popen([*MANAGE, "backup", folder / "site"], env=home.environment)
        eventually(lambda left=left: set(folder.glob(".*/draft")) - left, 120)
        backup.send_signal(how)
        assert backup.wait() != 0
    assert list(folder.iterdir()) == []


def test_damage_is_noticed_while_the_site_runs(home):
    assert health_of(home.start()) == (200, "ok")
    scribble_on(home.folder / DATABASE)
    eventually(lambda: health_of(home) == (503, "damaged"), 60)
    (backup,) = home.folder.glob("data/backups/*")
    refuses(home.run("restore", backup), "Stop it first")
    home.stop()
    assert "Everything is saved" not in home.output
    assert list(home.folder.glob("data/backups/*")) == [backup]


def test_a_limit_on_file_size_is_called_a_full_disk(home):
    limit = (psutil.RLIMIT_FSIZE, (100_000, psutil.RLIM_INFINITY))
    psutil.Process(home.start().process.pid).rlimit(*limit)
    line = Player(home, home.token).line
    answers = (line.ask("/api/v1/packs/", json.dumps(LIST)) for _ in range(50))
    refusal = next(answer for answer in answers if answer.status != 201)
    assert (refusal.status, json.loads(refusal.body)["code"]) == (507, "disk_full")
    assert health_of(home) == (503, "disk_full")


def fill(disk):
    with contextlib.suppress(OSError), (disk / "film").open("wb", 0) as film:
        while True:
            film.write(bytes(4096))


@pytest.mark.slow
@isolated
def test_a_full_disk_or_a_read_only_one_is_named_and_loses_nothing(new_site, tmp_path):
    (disk := tmp_path / "disk").mkdir()
    shell(f"mount -t tmpfs -o size=12m none {disk}")
    site = new_site(CUBECREATURES_DATA=str(disk)).start()
    player, site.cookie = Player.sign_up(site), guest_cookie(site)
    site.token, logged = player.token, 0
    eventually(lambda: list(disk.glob("backups/*.backup")) and not list(disk.glob("backups/.*")))
    fill(disk)
    while (answer := player.line.ask("/api/v1/packs/", '{"list": "017"}')).status == 201:
        logged += 1
    assert (answer.status, json.loads(answer.body)["code"]) == (507, "disk_full")
    guest = browser_line(site, site.cookie)
    assert b"The disk is full" in guest.ask("/games/play-now/", "mode=standard").body
    assert health_of(site) == (503, "disk_full")
    for path in ("/", "/collection/", "/games/1/", "/cards/017.webp"):
        assert guest.ask(path).status == 200, path
    assert list(disk.glob("picture-cache/*")) == []
    refuses(site.run("backup", disk / "site.backup"), "disk is full")

    (disk / "film").unlink()
    player.call("packs/", {"list": "017"})
    assert health_of(site) == (200, "ok")
    site.stop()

    def commands_say(words):
        for line in (["serve", "--port", 0], ["backup", disk / "site.backup"]):
            refuses(result := site.run(*line), words)
            assert "damaged" not in result.stderr

    fill(disk)
    commands_say("disk is full")
    (disk / "film").unlink()
    shell(f"mount -o remount,ro {disk}")
    commands_say("read-only")
    shell(f"mount -o remount,rw {disk}")
    assert Player(site.start(), site.token).call("collection/")["cards"] == {"017": logged + 1}
