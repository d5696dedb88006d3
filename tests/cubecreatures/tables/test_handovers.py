import pytest

from cubecreatures.common.refusals import Refusal
from cubecreatures.tables.seating import SeatPlan, accept_invitation, change_seat
from tests.support.tables import at_position, fresh, start, update

POSITION = "A field 001 - -; B field 002 - -; A hand 078; B hand 086; deck 003 003 003"


def offer(game, host, letter):
    return change_seat(game.pk, host, letter, "invite").seat(letter).invitation


def test_a_host_cannot_accept_a_bots_seat_but_a_friend_can(parent, friend):
    game = start(parent, parent, "hard")
    token = offer(game, parent, "B")
    with pytest.raises(Refusal, match="seen another player's hand"):
        accept_invitation(token, parent, "Me again")
    assert accept_invitation(token, friend, "Kim").seat("B").user == friend


def test_giving_up_ones_own_seat_first_gains_nothing(parent):
    game = start(parent, parent, "hard")
    own, other = offer(game, parent, "A"), offer(game, parent, "B")
    with pytest.raises(Refusal, match="seen another"):
        accept_invitation(other, parent, "Me")
    assert accept_invitation(own, parent, "Me").seat("A").user == parent


def test_a_teammates_seat_may_be_taken(parent):
    game = start(parent, parent, "easy", "easy", "easy", mode="team")
    assert accept_invitation(offer(game, parent, "C"), parent, "Mia").seat("C").user == parent


def test_leaving_a_shared_device_to_a_bot_keeps_the_curtain(pages, parent):
    game, client = at_position(POSITION, parent, "me", SeatPlan("me", "Kim")), pages(parent)
    page = client.post(f"/tables/{game.pk}/seats/A/", {"player": "normal"}, follow=True)
    assert page.status_code == 200 and '"086"' not in page.text
    assert "086" not in update(client, game, bottom="A", lifted=True)["cards"]
    assert "086" in update(client, game, bottom="B", lifted=True)["cards"]


def test_each_change_of_seat_in_play_is_told_once(api, parent, friend):
    game = start(parent, parent, "easy")
    for letter, player in (("A", "hard"), ("A", "me"), ("A", "me"), ("B", "hard")):
        change_seat(game.pk, parent, letter, player)
    accept_invitation(offer(game, parent, "B"), friend, "Kim")
    told = api(friend).get(f"/api/v1/tables/{game.pk}/seat-changes/").json()["results"]
    assert [change["sentence"] for change in told] == [
        "Sage is playing for Parent.",
        "Parent is back.",
        "Sage takes over from Pip.",
        "Kim takes over from Sage.",
    ]
    assert told[-1]["version"] == fresh(game).version
