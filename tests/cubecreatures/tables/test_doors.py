from datetime import timedelta

import pytest
from django.utils import timezone

from cubecreatures.common import limits
from cubecreatures.tables.doors import set_door
from cubecreatures.tables.models import Door, Status, Table
from cubecreatures.tables.seating import SeatPlan, change_seat
from games.services import start_game


@pytest.fixture
def game(parent, starter):
    seats = [SeatPlan("me"), SeatPlan("invite", "Ada"), SeatPlan("invite")]
    return start_game(parent, starter, "Ours", "standard", seats)


@pytest.fixture
def link(game):
    return game.door.get_absolute_url()


def sitting(table):
    return [seat.name for seat in Table.objects.get(pk=table.pk).seats.all() if seat.user_id]


def test_one_code_lets_in_whoever_taps_their_name_or_adds_it(game, link, pages, parent):
    assert game.door.code in pages(parent).get(game.get_absolute_url()).text
    ada = pages()
    assert ada.post("/join/", {"code": f" {game.door.code.lower()}"}).url == link
    assert 'value="Ada"' in ada.get(link).text
    assert ada.post(link, {"tapped": "Ada"}).url == game.get_absolute_url()
    pages().post(link, {"name": "Ben"})
    assert sitting(game) == ["Parent", "Ada", "Ben"]
    assert Table.objects.get().status == Status.PLAYING
    assert ada.get(link).url == game.get_absolute_url()
    assert "This game is full" in pages().get(link).text


def test_a_name_is_claimed_once_and_a_namesake_is_told_apart(game, link, pages):
    assert "ada is on the list" in pages().post(link, {"name": "ada"}).text
    pages().post(link, {"tapped": "Ada"})
    assert "Somebody has taken the name Ada" in pages().post(link, {"tapped": "Ada"}).text
    pages().post(link, {"name": "Ada"})
    assert sitting(game) == ["Parent", "Ada", "Ada 2"]


def test_a_stranger_cannot_take_a_seat_that_is_named(game, link, pages):
    pages().post(link, {"name": "Ben"})
    assert "Every seat has a name" in pages().post(link, {"name": "Cy"}).text
    assert sitting(game) == ["Parent", "Ben"]


@pytest.mark.parametrize("by_door", [True, False])
def test_a_second_seat_on_one_device_is_asked_about(game, link, pages, by_door):
    phone, second = pages(), link if by_door else game.seat("C").invitation_path
    phone.post(link, {"tapped": "Ada"})
    assert "You have joined already" in phone.get(second).text
    assert "You have joined already" in phone.post(second, {"name": "Ben"}).text
    assert sitting(game) == ["Parent", "Ada"]
    phone.post(second, {"name": "Ben", "sharing": "on"})
    assert sitting(game) == ["Parent", "Ada", "Ben"]


def test_a_closed_door_lets_nobody_in_and_opens_with_a_new_code(game, link, pages, parent):
    old = game.door.code
    set_door(game.pk, parent, False)
    assert "closed the door" in pages().post(link, {"tapped": "Ada"}).text
    assert pages().post(game.seat("C").invitation_path, {"name": "Ben"}).status_code == 302
    set_door(game.pk, parent, True)
    assert "or was replaced" in pages().get(link).text
    assert "or it has run out" in pages().post("/join/", {"code": old}).text
    pages().post(Door.objects.get().get_absolute_url(), {"tapped": "Ada"})
    assert sitting(game) == ["Parent", "Ada", "Ben"]


def test_a_code_runs_out_and_its_link_does_not(game, link, pages, parent):
    code = game.door.code
    Door.objects.update(expires=timezone.now() - timedelta(seconds=1))
    assert "or it has run out" in pages().post("/join/", {"code": code}).text
    assert "Make a new code" in pages(parent).get(game.get_absolute_url()).text
    set_door(game.pk, parent, True)
    assert pages().post("/join/", {"code": Door.objects.get().code}).url == link


def test_only_wrong_codes_are_counted(game, pages, monkeypatch):
    assert limits.WRONG_DOORS.most >= 40 * 10
    monkeypatch.setattr(limits, "WRONG_DOORS", limits.Limit("wrong codes", 2, 10**6))
    codes = [game.door.code] * 3 + ["wrong"] * 3
    answers = [pages().post("/join/", {"code": code}).status_code for code in codes]
    assert answers == [302, 302, 302, 200, 200, 429]


def test_a_removed_player_is_told_so_and_leaves_no_name(game, link, pages, parent, outsider):
    ben = pages()
    ben.post(link, {"name": "Ben"})
    change_seat(game.pk, parent, "C", "invite")
    answer = ben.get(game.get_absolute_url())
    assert (answer.status_code, "You no longer have a seat" in answer.text) == (404, True)
    assert "There is nothing here" in pages(outsider).get(game.get_absolute_url()).text
    assert "Ben" not in pages().get(link).text


def test_the_api_has_the_door_for_the_host_alone(game, api, parent, friend):
    door = f"/api/v1/tables/{game.pk}/door/"
    code = api(parent).get(door).json()["code"]
    for _ in range(2):
        joined = api(friend).post("/api/v1/join/", {"code": code, "name": "Ada"}).json()
        assert [seat["yours"] for seat in joined["seats"]] == [False, True, False]
    assert api(friend).get(door).json()["code"] == "not_host"
    assert api(friend).put(door, {"open": False}).json()["code"] == "not_host"
    closed = api(parent).put(door, {"open": False}).json()
    assert closed == {"open": False, "code": None, "link": None}
