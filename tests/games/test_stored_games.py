"""What a game stores, and that it can be read whatever changes later."""

import json
import zlib

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext

from collection.cardsets.models import CardSet
from cubecreatures.common.refusals import Refusal
from cubecreatures.tables.seating import SeatPlan, abandon
from games import engine, packing, services
from games.models import Game, MoveRow
from games.services import storing
from games.services.guide import start_guided_game
from games.services.sequels import rematch
from tests.support.tables import at_position, fresh, move, start, update

ONE_HIT = "A field 017 001; A hand 019; B field 002:1 003; B hand 015; dice +1"
TWO = [SeatPlan("me"), SeatPlan("easy")]


@pytest.fixture
def won(parent):
    setup = engine.Setup.from_position(ONE_HIT.replace(";", "\n"), goals={"A": 1})
    return move(services.start_from(setup, parent, TWO, "Puzzle"), parent, "attack A1 B1")


def test_a_game_from_a_position_is_won_at_a_goal_of_its_own(won, api, pages, parent):
    answer = api(parent).get(f"/api/v1/games/{won.pk}/").json()
    assert (answer["status"], answer["winner"]) == ("finished", "A")
    assert answer["goals"] == {"A": 1, "B": 5}
    board = update(pages(parent), won)["html"]
    assert all(words in board for words in ("You win!", "1 of 1", "0 of 5"))


def test_a_rematch_of_a_position_begins_there_again(won, api, parent):
    again = api(parent).post(f"/api/v1/games/{won.pk}/rematch/").json()
    assert (again["origin"], again["goals"]["A"]) == (won.pk, 1)
    assert again["players"][0]["hand"] == ["019"]


def test_deleting_a_game_keeps_its_rematch(won, parent):
    again, _ = rematch(won.pk, parent)
    won.delete()
    assert fresh(again).origin is None


@pytest.mark.parametrize(
    ("position", "says"),
    [
        ("A field 017\nB field 002\nC field 001", "for 3 players, not 2"),
        ("A field 999\nB field 002", "no playable card numbered “999”"),
    ],
)
def test_a_setup_that_cannot_begin_is_refused(parent, position, says):
    with pytest.raises(Refusal, match=says):
        services.start_from(engine.Setup.from_position(position), parent, TWO, "Puzzle")
    assert not Game.objects.exists()


def test_the_home_page_tells_the_same_players_games_apart(pages, parent):
    guided = start_guided_game(parent)
    services.start_from(guided.setup, parent, TWO, "Starter Set")
    page = pages(parent).get("/").text
    assert (page.count("Learning to play ·"), page.count("Standard ·")) == (1, 1)


def test_only_a_game_that_says_so_is_guided(pages, parent):
    guided = start_guided_game(parent)
    same_deal = services.start_from(guided.setup, parent, TWO, "Starter Set")
    abandon(start_guided_game(parent).pk, parent)
    afterwards, _ = rematch(Game.objects.latest("pk").pk, parent)
    games = (guided, same_deal, afterwards)
    assert ["Hello!" in update(pages(parent), game)["step"]["say"] for game in games] == [1, 0, 0]
    assert not afterwards.setup.start.top


def test_a_finished_game_needs_no_engine(won, api, pages, parent, monkeypatch):
    Game.objects.update(snapshot={"format": "unreadable"})
    monkeypatch.delattr(engine.Setup, "begin")
    won.set_shared(True)
    for path in ("", f"?version={won.version}", "?version=1", "replay/?step=1", "players/"):
        assert pages(parent).get(f"/games/{won.pk}/{path}").status_code == 200
    assert "wins!" in pages().get(f"/games/watch/{won.share_token}/").text
    assert api(parent).get(f"/api/v1/games/{won.pk}/log/").json()["events"][-1]["type"] == "win"
    players = api(parent).get(f"/api/v1/games/{won.pk}/").json()["players"]
    assert [player["hand"] for player in players] == [["019"], None]


def test_older_rows_are_upgraded_wherever_they_are_read(won, monkeypatch):
    def read():
        moments = [services.replay_step(won, "A", 1), services.moments_after(won, "A", 0)]
        return moments, services.log_of(won, "A"), services.view_for(won, "A")

    def unwrap(row):
        row.events, row.view = row.events["old"], row.view["old"]

    before = read()
    for row in won.rows.all():
        row.format, row.events, row.view = 0, {"old": row.events}, {"old": row.view}
        row.save()
    monkeypatch.setitem(storing.ROW_UPGRADES, 0, unwrap)
    assert read() == before


def test_newer_rows_are_refused(won):
    MoveRow.objects.update(format=storing.ROW_FORMAT + 1)
    with pytest.raises(Refusal, match="newer release"):
        services.log_of(won, "A")


def test_games_share_their_cards_and_a_move_leaves_them_alone(parent):
    game, _ = (start(parent, "me", "me") for _ in "12")
    first = services.view_for(game, "A")["moves"][0]
    with CaptureQueriesContext(connection) as queries:
        move(game, parent, first)
    assert CardSet.objects.count() == 1
    assert not any("Cubeman" in query["sql"] or "cardsets_" in query["sql"] for query in queries)


def test_a_step_of_a_replay_reads_its_own_row_alone(pages, parent, monkeypatch):
    game, read = at_position(ONE_HIT, parent, "me", "me"), []
    move(game, parent, "guard A2", "play 019", "attack A1 B1")
    monkeypatch.setattr(
        MoveRow, "from_db", lambda *row, real=MoveRow.from_db: read.append(row) or real(*row)
    )
    step = pages(parent).get(f"/games/{game.pk}/replay/?step=2", HTTP_ACCEPT="application/json")
    assert (step.json()["index"], step.json()["last"], len(read)) == (2, 3, 1)


def test_a_replay_step_that_has_just_been_taken_back_gives_the_one_before(parent):
    game = move(at_position(ONE_HIT, parent, "me", "me"), parent, "guard A2")
    services.undo(game.pk, parent, game.version)
    assert services.replay_step(game, "A", 1)[0] == 0


def test_a_replay_on_a_shared_device_shows_other_hands_once_the_game_is_over(pages, parent):
    game = at_position(ONE_HIT, parent, "me", "me")

    def cards():
        replay = pages(parent).get(f"/games/{game.pk}/replay/", HTTP_ACCEPT="application/json")
        return {"015", "019"} & set(replay.json()["cards"])

    assert cards() == set()
    abandon(game.pk, parent)
    assert cards() == {"015", "019"}


def test_packed_rows_stay_readable():
    assert zlib.crc32(packing.SAMPLE) == 650917776
    assert packing.unpack(bytes.fromhex("028b26aa888a0500")) == [
        {"type": "turn", "seat": "A", "number": 9}
    ]


def test_rows_that_are_plain_json_are_read_beside_packed_ones(won):
    before = services.moments_after(won, "A", 0)
    row = won.rows.first()
    with connection.cursor() as cursor:
        plain = [json.dumps(part).encode() for part in (row.events, row.view, row.hands)]
        sql = "UPDATE games_moverow SET events = %s, view = %s, hands = %s WHERE id = %s"
        cursor.execute(sql, [*plain, row.pk])
    assert services.moments_after(won, "A", 0) == before
    assert len(packing.pack(row.view)) < len(plain[1]) / 5
