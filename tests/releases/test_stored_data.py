"""What each release stored opens in this one: in place and from a backup, on both databases."""

import gzip
import itertools
import json
import re
import shutil

import psycopg
import pytest

from collection.cards.setfile import built_in_cards
from tests.releases.visiting import OWN_ADDRESS, RECORDED, story_of
from tests.running.stocking import SHORT_LAB, in_a_reaction
from tests.support.players import Line, Player, browser_line, is_signed_in, login_cookie
from tests.support.servers import PostgreSQL
from tests.support.sites import Site

pytestmark = pytest.mark.server
# A picture's address has a checksum of the code that draws it, or of the static files.
CHECKSUM = re.compile(r"(?<=\.webp)\?v=\w+|(?<=/static/)[0-9a-f]{10}/")
# An upgrade at home is checked on every run, and the other three ways by CI.
CASES = [
    pytest.param(case, marks=[] if case[1:] == ("in place", "SQLite") else pytest.mark.slow)
    for case in itertools.product(RECORDED, ("in place", "restored"), ("SQLite", "PostgreSQL"))
]


@pytest.fixture(scope="module")
def postgresql():
    with PostgreSQL() as server:
        yield server


@pytest.fixture(scope="module", params=CASES, ids=lambda case: " ".join((case[0].name, *case[1:])))
def upgraded(request, tmp_path_factory):
    """A running site, with what its release answered as `seen`. The tests that play come last."""
    release, how, database = request.param
    url = request.getfixturevalue("postgresql").new_database() if database != "SQLite" else ""
    site = Site(tmp_path_factory.mktemp("upgraded"), DATABASE_URL=url, **SHORT_LAB)
    if how == "restored":
        site.run("restore", release / "site.backup").check_returncode()
    else:
        shutil.unpack_archive(release / "data.zip", site.folder / "data")
    if how == "in place" and url:
        (site.folder / "data/cubecreatures.sqlite3").unlink()
        with psycopg.connect(url) as connection:
            connection.execute(gzip.decompress((release / "postgresql.sql.gz").read_bytes()))
    site.seen = json.loads(gzip.decompress((release / "seen.json.gz").read_bytes()))
    yield site.start()
    site.stop()
    assert "Traceback" not in site.output, site.output


@pytest.fixture
def zoe(upgraded):
    return Player(upgraded, upgraded.seen["tokens"]["Zoë"])


def as_before(now, before):
    """`now` without the fields that have been added since."""
    if isinstance(now, dict) and isinstance(before, dict) and not is_card_map(before):
        return {key: as_before(now[key], before[key]) for key in before.keys() & now.keys()}
    if isinstance(now, list) and isinstance(before, list) and len(now) == len(before):
        return [*map(as_before, now, before)]
    if isinstance(now, str) and isinstance(before, str):
        return before if CHECKSUM.sub("", now) == CHECKSUM.sub("", before) else now
    return now


def is_card_map(value):
    return all(key[:3].isdigit() or key.startswith("LE") for key in value)


def without(newer, answer):
    """Less the cards that have come out since, and the totals that count them."""
    if isinstance(answer, list):
        kept = (one for one in answer if not (isinstance(one, dict) and one.get("number") in newer))
        return [without(newer, one) for one in kept]
    if isinstance(answer, dict) and newer:
        gone = {"of", "count", *newer, *(f"{number} foil" for number in newer)}
        return {key: without(newer, value) for key, value in answer.items() if key not in gone}
    return answer


def test_the_api_answers_as_the_release_did(upgraded, zoe):
    answers = upgraded.seen["answers"]
    newer = built_in_cards().keys() - {card["number"] for card in answers["cards/"]["results"]}
    for path, before in without(newer, answers).items():
        now = without(newer, json.loads(OWN_ADDRESS.sub("", json.dumps(zoe.call(path)))))
        if path.startswith("lab/runs/"):
            # A run rightly says so when the bots or the rules have changed since.
            before.pop("changed", None)
        assert as_before(now, before) == before, path
    assert zoe.line.ask("/api/v1/cards/017/photo/").body[8:12] == b"WEBP"


def test_an_account_has_a_first_profile_with_its_binder_seats_and_record(zoe):
    (profile,) = zoe.call("profiles/")["results"]
    games = zoe.call("games/")["results"]
    seated = [game for game in games if any(seat["yours"] for seat in game["seats"])]
    assert (
        profile["name"] == "Zoë" and profile["binder"] == zoe.call("binders/")["results"][0]["id"]
    )
    assert all(
        [seat["profile"] for seat in game["seats"]].count(profile["id"]) == 1 for game in seated
    )
    assert profile["record"]["played"] == sum(game["status"] == "finished" for game in seated) > 0


def without_its_sum(say):
    """A roll now shows its working, which must come to the damage that it always told."""
    working = re.search(r" \d+ [+−×] \d+ [^.]*?(?:= (\d+)|leaves nothing)\.(?= )", say)
    if not working:
        return say
    assert say.endswith(f" {working[1]} damage!" if int(working[1] or 0) else " No damage."), say
    return say.replace(working[0], "")


def test_finished_games_replay_with_the_same_story(upgraded):
    pages = browser_line(upgraded, upgraded.seen["cookies"]["Zoë"])
    for game, story in upgraded.seen["stories"].items():
        now = story_of(pages, game)
        assert story in (now, [[without_its_sum(say) for say in step] for step in now])


def test_logins_passwords_and_shared_links_still_work(upgraded):
    cookies = [*upgraded.seen["cookies"].values(), login_cookie(upgraded, "Friend")]
    assert all(is_signed_in(upgraded, cookie) for cookie in cookies)
    for link, words in upgraded.seen["links"].items():
        answer = Line(upgraded).ask(link)
        assert (answer.status, words in answer.body.decode()) == (200, True), link


def test_a_rematch_and_a_drafts_game_are_still_linked(upgraded, zoe):
    games, draft = upgraded.seen["games"], upgraded.seen["finished draft"]
    assert zoe.call(f"games/{games['rematched']}/rematch/", {})["id"] == games["rematch"]
    assert zoe.call(f"drafts/{draft}/games/", {"mode": "standard"})["id"] == games["drafted"]


def test_the_guided_game_carries_on_with_its_lessons(upgraded):
    pages = browser_line(upgraded, upgraded.seen["cookies"]["Zoë"])
    assert b"one more" in pages.ask(f"/games/{upgraded.seen['games']['guided']}/").body
    assert b"one more" not in pages.ask(f"/games/{upgraded.seen['games']['rematch']}/").body


def test_an_open_invitation_seats_a_friend(upgraded, zoe):
    path = f"games/{upgraded.seen['games']['waiting']}/"
    token = upgraded.seen["answers"][path]["seats"][1]["invitation"].split("/")[-2]
    Player(upgraded, upgraded.seen["tokens"]["Friend"]).call(f"invitations/{token}/", {})
    assert zoe.call(path)["status"] == "playing"


def test_unfinished_games_and_drafts_play_to_their_end(upgraded, zoe):
    games = [zoe.call(f"games/{upgraded.seen['games'][n]}/") for n in ("in a Reaction", "guided")]
    assert in_a_reaction(games[0])
    assert [zoe.play(game)["status"] for game in games] == ["finished", "finished"]
    (draft,) = (draft for draft in zoe.call("drafts/")["results"] if draft["status"] == "playing")
    assert zoe.call(f"decks/{zoe.play(zoe.look(draft))['deck']}/")["total"] == 64


def test_a_familys_trades_scoreboard_stars_and_party_carry_on(upgraded):
    if not (seen := upgraded.seen.get("family")):
        pytest.skip("The first release had none of these.")
    family = Player(upgraded, seen["token"])
    for path, before in seen["answers"].items():
        now = json.loads(OWN_ADDRESS.sub("", json.dumps(family.call(path))))
        if path.startswith("lab/runs/"):
            # A run rightly says so when the bots or the rules have changed since.
            before.pop("changed", None)
        assert as_before(now, before) == before, path
    assert family.call(f"trades/{seen['trade']}/accept/", {})["status"] == "done"
    board = f"scoreboards/{seen['scoreboard']}/"
    before = family.call(board)
    undone = family.call(f"{board}steps/", {"version": before["version"], "step": "undo"})
    assert undone["players"] != before["players"]
    drafts = [
        family.call(f"drafts/{id}/") for id in family.call(f"parties/{seen['party']}/")["drafts"]
    ]
    assert [family.play(draft)["status"] for draft in drafts] == ["finished", "finished"]
