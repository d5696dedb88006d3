"""A site with one of everything in it, and what its backup holds."""

import contextlib
import io
import sqlite3
import tempfile
import zipfile

from PIL import Image

from tests.support.players import Player
from tests.support.sites import eventually

PACK = {"017": 2, "015 foil": 1}
SHORT_LAB = {"CUBECREATURES_LAB_GAMES": "4"}


def stock(site):
    player = Player.sign_up(site, "Zoë")
    player.call("packs/", {"list": "2x 017\n1x 015 foil"})
    player.call("decks/", {"name": "Zoë’s deck", "list": "3x 017"})

    photo = io.BytesIO()
    Image.new("RGB", (60, 80), "orange").save(photo, "PNG")
    part = b'--cut\r\nContent-Disposition: form-data; name="photo"; filename="photo.png"\r\n\r\n'
    form = part + photo.getvalue() + b"\r\n--cut--\r\n"
    headers = {"Content-Type": "multipart/form-data; boundary=cut"}
    assert player.line.ask("/api/v1/cards/017/photo/", form, "PUT", headers).status == 204

    run = player.call("lab/runs/", {})
    eventually(lambda: player.call(f"lab/runs/{run['id']}/")["report"])
    player.play(player.start_game("me", "normal", "normal", "normal", mode="team"))
    while player.play(player.call("rivals/dozy/games/", {}))["winner"] != "A":
        pass
    draft = player.start_draft("me", "normal")
    player.play(draft, until=lambda draft: len(draft["picks"]) >= 16 and draft["turn"] == "A")
    while True:
        game = player.play(player.start_game("me", "normal"), until=in_a_reaction)
        if in_a_reaction(game):
            return player


def in_a_reaction(game):
    return "pass" in game["moves"]


@contextlib.contextmanager
def database_in(backup):
    with tempfile.TemporaryDirectory() as folder, zipfile.ZipFile(backup) as archive:
        path = archive.extract("data.sqlite3", folder)
        with contextlib.closing(sqlite3.connect(path)) as opened:
            yield opened


def succeeds(result):
    assert (result.returncode, result.stderr) == (0, "")


def refuses(result, words):
    assert result.returncode == 1
    assert words in result.stderr
    assert "Traceback" not in result.stderr
