import pytest

from cubecreatures.accounts.services import make_guest
from cubecreatures.household.services import add_person, remove_person
from cubecreatures.tables.records import record_of
from cubecreatures.tables.seating import SeatPlan, accept_invitation
from games.models import Game
from tests.support.households import pair, playing
from tests.support.results import finish
from tests.support.tables import at_position, fresh

# Only A holds 031, and only B 037.
POSITION = "A field 001 - -; B field 002 - -; A hand 031; B hand 037; deck 003 003; dice miss"


@pytest.fixture
def leo(parent):
    return add_person(parent, "Leo")


@pytest.fixture
def computer(pages, parent):
    return pages(parent)


@pytest.fixture
def tablet(computer, leo):
    device = pair(computer)
    device.post(f"/people/{leo.pk}/become/")
    return device


@pytest.fixture
def game(parent, leo):
    seats = SeatPlan("me"), SeatPlan("me", profile=leo.pk, own_device=True)
    return at_position(POSITION, parent, *seats)


def take_turn(device, game):
    for text in ("attack A1 B1", "end"):
        device.post(f"/games/{game.pk}/move/", {"version": fresh(game).version, "move": text})


def all_sent_to(device, game):
    page, call = f"/games/{game.pk}/", f"/api/v1/games/{game.pk}/"
    asks = [f"?version={v}&lifted=1&bottom={seat}" for v in (0, game.version) for seat in "AB"]
    paths = [page, f"{page}replay/", f"{page}players/", game.poll_url, "/", "/games/"]
    paths += [page + part + ask for part in ("", "hint/", "replay/") for ask in asks]
    paths += [call + p + ask for p in ("", "log/", "hint/") for ask in ("", "?seat=A", "?seat=B")]
    return " ".join(device.get(path).text for path in paths)


@pytest.mark.parametrize("stage", ["first turn", "second turn", "over"])
def test_each_device_is_sent_only_its_own_persons_hand(computer, tablet, game, stage):
    if stage != "first turn":
        take_turn(computer, game)
        assert fresh(game).decider == "B"
    if stage == "over":
        finish(game, "A")
    for device, own, other in ((computer, "031", "037"), (tablet, "037", "031")):
        sent = all_sent_to(device, fresh(game))
        assert f'"{own}"' in sent
        assert f'"{other}"' not in sent and game.catalogue[other].name not in sent


def test_nobody_moves_for_someone_on_another_device(tablet, game):
    take_turn(tablet, game)
    assert fresh(game).version == game.version


def test_a_third_person_at_home_only_watches(computer, parent, game):
    computer.post(f"/people/{add_person(parent, 'Mia').pk}/become/")
    sent = all_sent_to(computer, game)
    assert '"001"' in sent and '"031"' not in sent and '"037"' not in sent


def test_a_program_with_the_token_plays_every_seat(api, parent, game):
    seats = api(parent).get(f"/api/v1/games/{game.pk}/").json()["seats"]
    assert [(seat["yours"], seat["own_device"]) for seat in seats] == [(True, False), (True, True)]


def test_the_game_comes_to_the_others_home_page_with_no_invitation(computer, tablet, leo):
    assert computer.get("/games/new/").context["form"].picks[f"profile-{leo.pk}"].is_elsewhere
    assert tablet.get("/?seen=", headers={"HX-Request": "true"}).status_code == 204
    seats = {"player_0": "me", "player_1": f"profile-{leo.pk}", "apart_1": "on", "starts": 1}
    link = computer.post("/games/new/", seats | {"deck": "starter", "mode": "standard"}).url
    news = tablet.get("/?seen=", headers={"HX-Request": "true"}).text
    assert link in news and "You and Parent" in news and "Your turn" in news
    assert "Leo's turn" in computer.get("/").text


def test_a_rematch_keeps_everyone_on_their_own_device(tablet, game):
    finish(game, "A")
    tablet.post(f"/games/{game.pk}/rematch/")
    assert [seat.is_apart for seat in Game.objects.get(origin=game).seats.all()] == [False, True]


def test_a_parent_who_only_sets_up_leaves_the_device_to_its_player(computer, parent, leo):
    mia = add_person(parent, "Mia")
    seats = {"player_0": f"profile-{mia.pk}", "player_1": f"profile-{leo.pk}", "apart_1": "on"}
    computer.post("/games/new/", seats | {"starts": 0, "deck": "starter", "mode": "standard"})
    assert playing(computer) == mia


@pytest.mark.parametrize("removed", [False, True])
def test_a_seat_can_come_back_to_the_shared_device(computer, game, leo, removed):
    if removed:
        remove_person(leo)
    else:
        computer.post(f"/tables/{game.pk}/seats/B/", {"player": "me", "own_device": "False"})
    take_turn(computer, game)
    page = computer.get(f"/games/{game.pk}/").text
    assert "I am Leo" in page and '"037"' not in page


def test_an_invited_guest_whose_device_is_added_keeps_their_own_hand_and_record(
    pages, computer, parent
):
    guest, game = make_guest(), at_position(POSITION, parent, "me", "invite")
    accept_invitation(game.seat("B").invitation, guest, "Leo")
    tablet = pair(computer, pages(guest))
    seen = [device.get(f"/api/v1/games/{game.pk}/").json() for device in (computer, tablet)]
    assert [[seat["yours"] for seat in one["seats"]] for one in seen] == [
        [True, False],
        [False, True],
    ]
    finish(game, "B")
    records = {person.name: record_of(person) for person in parent.profiles.all()}
    assert records == {"Parent": (1, 0, 1), "Leo": (1, 1, 0)}
