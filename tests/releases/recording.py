"""Has a release's own code fill a site, and keeps its data beside all that it answered.

    python -m tests.releases.recording CHECKOUT

writes tests/releases/VERSION/. Keep every release's, and never record one again.
"""

import contextlib
import gzip
import json
import shutil
import sqlite3
import subprocess
import sys
import tempfile
import tomllib
from pathlib import Path
from urllib.parse import urlencode, urlsplit

from tests.releases.family import fill_family
from tests.releases.visiting import OWN_ADDRESS, RELEASES, story_of
from tests.running.stocking import SHORT_LAB, stock
from tests.support.players import Line, Player, browser_line, guest_cookie, login_cookie
from tests.support.servers import PostgreSQL
from tests.support.sites import Site


def fill(site):
    """Adds to `stock` whatever has a link, a second person or a game before it."""
    zoe, friend = stock(site), Player.sign_up(site, "Friend")
    cookies = {"Zoë": login_cookie(site, "Zoë"), "guest": guest_cookie(site)}
    pages, games = browser_line(site, cookies["Zoë"]), {}
    games["in a Reaction"] = zoe.call("games/")["results"][0]["id"]

    games["guided"] = int(pages.ask("/games/guided/", "").headers["Location"].split("/")[-2])
    zoe.send(zoe.call(f"games/{games['guided']}/"), {"move": "play 008"})
    first = zoe.play(zoe.start_game("me", "easy", mode="grandma"))
    rematch = zoe.call(f"games/{first['id']}/rematch/", {})
    games |= {"rematched": first["id"], "rematch": rematch["id"]}
    shared = {"seats": ["me", "me", "me"], "mode": "friendly", "first_game": True}
    zoe.play(zoe.call("games/", shared))
    draft = zoe.play(zoe.start_draft("me", "easy"))
    games["drafted"] = zoe.call(f"drafts/{draft['id']}/games/", {"mode": "standard"})["id"]
    joined, waiting = (zoe.start_game("me", "invite") for _ in range(2))
    friend.call(f"invitations/{_invitation(joined).split('/')[-2]}/", {"name": "Fred"})
    games |= {"with a friend": joined["id"], "waiting": waiting["id"]}

    sibling = zoe.call("binders/", {"name": "Max"})
    zoe.call("collection/gifts/", {"list": "017", "to": sibling["id"]})
    deck = zoe.call("decks/", {"name": "Built", "starter": True})
    deck = zoe.call(f"decks/{deck['id']}/", {"built": True, "shared": True}, "PATCH")
    binder = zoe.call(f"binders/{sibling['id']}/", {"shared": True}, "PATCH")
    pages.ask(f"/games/{first['id']}/share/", urlencode({"shared": "on"}))
    watch = pages.ask(f"/games/{first['id']}/players/").body.decode().split("/games/watch/")[1]
    links = {
        f"/decks/shared/{deck['share_token']}/": "Built",
        f"/collection/shared/{json.dumps(binder).split('/shared/')[1].split('/')[0]}/": "Cubeman",
        f"/games/watch/{watch.split('/')[0]}/": "Zoë",
        _invitation(waiting): "Join",
    }
    return zoe, {
        "tokens": {"Zoë": zoe.token, "Friend": friend.token},
        "cookies": cookies,
        "games": games,
        "finished draft": draft["id"],
        "links": links,
    }


def _invitation(table):
    return urlsplit(table["seats"][1]["invitation"]).path


def answers_of(site, player, cookie):
    """Once the bots are still, so that the stored data is what was answered."""
    paths, stories = ["collection/", "packs/", "ledger/", "lab/runs/1/", "cards/"], {}
    for kind in ("binders", "decks", "drafts", "games"):
        for thing in player.call(f"{kind}/")["results"]:
            paths.append(f"{kind}/{thing['id']}/")
            if kind == "games" and thing["status"] != "waiting":
                paths.append(f"games/{thing['id']}/log/")
                if thing["status"] == "finished":
                    stories[thing["id"]] = story_of(browser_line(site, cookie), thing["id"])
    answers = {path: player.call(path) for path in paths}
    return {"answers": json.loads(OWN_ADDRESS.sub("", json.dumps(answers))), "stories": stories}


def record(checkout, scratch):
    version = tomllib.loads((checkout / "pyproject.toml").read_text())["project"]["version"]
    folder, command = RELEASES / version, (sys.executable, checkout / "manage.py")
    folder.mkdir()
    site = Site(scratch / "home", command=command, **SHORT_LAB).start()
    try:
        player, seen = fill(site)
        family, paths, left = fill_family(site)
        answers = json.loads(OWN_ADDRESS.sub("", json.dumps({p: family.call(p) for p in paths})))
        seen["family"] = {"token": family.token, "answers": answers, **left}
        while (later := answers_of(site, player, seen["cookies"]["Zoë"])) | seen != seen:
            seen |= later
        schema = json.loads(Line(site, Accept="application/json").ask("/api/v1/schema/").body)
    finally:
        site.stop()
    (folder / "schema.json").write_text(json.dumps(schema, indent=1) + "\n")
    (folder / "seen.json.gz").write_bytes(gzip.compress(json.dumps(seen).encode()))
    with contextlib.closing(sqlite3.connect(site.folder / "data/cubecreatures.sqlite3")) as data:
        # Or the tests would begin to fail a year from now.
        data.executescript("UPDATE django_session SET expire_date = '2999-01-01 00:00:00'")
    for made_again in ("pictures", "backups"):
        shutil.rmtree(site.folder / "data" / made_again, ignore_errors=True)
    shutil.make_archive(folder / "data", "zip", site.folder / "data")
    site.run("backup", folder / "site.backup").check_returncode()

    with PostgreSQL() as postgresql:
        url = postgresql.new_database()
        server = Site(scratch / "server", command=command, DATABASE_URL=url)
        # With the same key, the logins hold on both databases.
        server.environment["CUBECREATURES_DATA"] = site.environment["CUBECREATURES_DATA"]
        server.run("restore", folder / "site.backup").check_returncode()
        dump = subprocess.check_output(["pg_dump", "--no-owner", "--inserts", url])
    # The lines that begin with a backslash are for psql alone.
    sql = b"".join(line for line in dump.splitlines(True) if not line.startswith(b"\\"))
    (folder / "postgresql.sql.gz").write_bytes(gzip.compress(sql))
    surface = [sys.executable, Path(__file__).with_name("surface.py")]
    (folder / "surface.json").write_bytes(subprocess.check_output(surface, cwd=checkout))


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        record(Path(sys.argv[1]).resolve(), Path(scratch))
