import pytest
from django.http import Http404

from cubecreatures.common.refusals import Refusal
from cubecreatures.tables import seating
from cubecreatures.tables.forms import SeatsForm
from cubecreatures.tables.models import Table
from cubecreatures.tables.seating import SeatPlan
from games.services import start_game


@pytest.fixture
def start(parent, starter):
    return lambda *players: start_game(
        parent, starter, "Starter Set", "standard", [SeatPlan(player) for player in players]
    )


@pytest.fixture
def together(start, friend):
    return seating.accept_invitation(start("me", "invite").seat("B").invitation, friend, "Kim")


def test_an_invitation_needs_only_a_name_and_starts_the_game(start, pages):
    game = start("me", "invite")
    assert game.status == "waiting"
    pages().post(game.seat("B").invitation_path, {"name": "Kim"})
    game = Table.objects.get()
    assert (game.status, game.seat("B").name, game.seat("B").user.is_guest) == (
        "playing",
        "Kim",
        True,
    )


def test_a_used_invitation_says_so_but_leads_its_player_back(together, pages, friend, outsider):
    link = f"/join/{together.seat('B').invitation}/"
    assert "has been used" in pages(outsider).post(link, {"name": "Pat"}).text
    assert pages(friend).get(link).url == together.get_absolute_url()


def test_a_wrong_invitation_says_so(pages):
    assert "Ask the host for a new one" in pages().get("/join/guess/").text


def test_only_the_host_sees_an_invitation(start, api, parent, friend):
    game = start("me", "invite", "invite")
    joined = api(friend).post(f"/api/v1/invitations/{game.seat('B').invitation}/").json()
    assert joined["seats"][2]["invitation"] is None
    hosts = api(parent).put(f"/api/v1/tables/{game.pk}/seats/A/", {"player": "me"}).json()
    assert game.seat("C").invitation in hosts["seats"][2]["invitation"]


def test_a_bot_stands_in_until_the_player_is_back(together, parent, friend):
    away = seating.change_seat(together.pk, parent, "B", "normal")
    back = seating.change_seat(together.pk, friend, "B", "me")
    assert (away.seat("B").bot, back.seat("B").bot) == ("normal", "")
    assert together.version < away.version < back.version


@pytest.mark.parametrize("player", ["me", "invite"])
def test_the_host_cannot_get_at_a_players_hand(together, parent, player):
    with pytest.raises(Refusal, match="secret"):
        seating.change_seat(together.pk, parent, "B", player)


def test_only_the_host_changes_another_seat_or_ends_the_game(together, friend, outsider):
    with pytest.raises(Refusal, match="Only the host"):
        seating.change_seat(together.pk, friend, "A", "normal")
    with pytest.raises(Refusal, match="Only the host"):
        seating.abandon(together.pk, friend)
    with pytest.raises(Http404):
        seating.change_seat(together.pk, outsider, "A", "normal")


def test_a_deleted_hosts_game_carries_on_for_the_others(together, start, parent, friend, run_bots):
    start("me", "normal")
    parent.delete()
    run_bots()
    (game,) = Table.objects.all()
    assert (game.host, game.seat("A").name) == (friend, "Player 1")
    assert game.waits_for(friend)


def test_no_two_players_have_one_name(start):
    assert [str(seat) for seat in start("me", "normal", "normal", "me").seats.all()] == [
        *("Parent", "Bolt", "Bolt 2", "Player 4")
    ]


def test_the_host_keeps_their_name_when_their_child_starts(parent, starter):
    plans = [SeatPlan("me", "Mia"), SeatPlan("me"), SeatPlan("me")]
    game = start_game(parent, starter, "Starter Set", "standard", plans)
    assert [seat.name for seat in game.seats.all()] == ["Mia", "Parent", "Player 3"]


def test_a_person_who_replaces_a_bot_is_not_called_by_its_name(start, parent):
    game = seating.change_seat(start("easy", "invite").pk, parent, "A", "me")
    assert game.seat("A").name == "Player 1"


def test_unfinished_tables_are_limited(start, monkeypatch):
    monkeypatch.setattr(seating, "MAX_UNFINISHED", 1)
    start("me", "me")
    with pytest.raises(Refusal, match="Finish or end one"):
        start("me", "me")


def test_seats_go_clockwise_from_whoever_starts(db):
    chosen = {"player_0": "me", "player_1": "normal", "player_3": "here", "name_3": "Kim"}
    form = SeatsForm(chosen | {"starts": "3"})
    assert form.is_valid()
    assert form.cleaned_data["seats"] == [
        SeatPlan("me", "Kim", face="D"),
        SeatPlan("me", "Player 1"),
        SeatPlan("normal"),
    ]


def test_an_unchanged_poll_is_empty_and_one_query(start, pages, parent, django_assert_num_queries):
    game, client = start("me", "me"), pages(parent)
    with django_assert_num_queries(1):
        assert client.get(game.poll_url, {"version": game.version}).status_code == 204
    assert client.get(game.poll_url, {"version": 0}).json() == {"version": game.version}


def test_the_home_page_marks_whose_turn_it_is(together, pages, parent, friend):
    assert "Your turn" in pages(parent).get("/").text
    page = pages(friend).get("/").text
    assert together.get_absolute_url() in page and "Your turn" not in page


def test_a_name_given_with_a_seat_is_checked_like_any_other(together, friend):
    assert (
        seating.change_seat(together.pk, friend, "B", "me", "Parent").seat("B").name == "Parent 2"
    )
    with pytest.raises(Refusal, match="one line"):
        seating.change_seat(together.pk, friend, "B", "me", "Kim\nwins")


def test_an_invitation_offers_the_name_that_the_host_typed(parent, starter, pages):
    plans = [SeatPlan("invite", "Kim"), SeatPlan("invite")]
    seats = start_game(parent, starter, "Starter Set", "standard", plans).seats.all()
    forms = [pages().get(seat.invitation_path).context["form"] for seat in seats]
    assert [form["name"].value() for form in forms] == ["Kim", ""]


def test_a_list_of_tables_calls_a_persons_only_seat_you(together, start, pages, parent, friend):
    start("me", "me")
    assert "You and Parent" in pages(friend).get("/").text
    page = pages(parent).get("/").text
    assert "You and Kim" in page and "Parent and Player 2" in page
