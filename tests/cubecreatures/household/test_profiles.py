import pytest

from collection.binders.profiles import binder_for
from collection.binders.services import (
    binders_of,
    cards_in,
    first_binder,
    log_pack,
    make_binder,
    set_removed,
)
from cubecreatures.accounts.models import FIRST_FACES, Profile
from cubecreatures.accounts.services import make_guest
from cubecreatures.household.services import MAX_PROFILES, add_person, change_person
from cubecreatures.tables.models import Seat
from games.models import Game
from tests.support.households import pair, playing
from tests.support.results import finish

FACE = {"colour": "pink", "eyes": "wink", "mouth": "grin", "hat": "crown"}
SIGN_IN = "/account/sign-in/", {"username": "Parent", "password": "secret words"}


@pytest.fixture
def mia(parent):
    return add_person(parent, "Mia")


@pytest.fixture
def start(api):
    def start(user, *seats):
        return api(user).post("/api/v1/games/", {"seats": seats})

    return start


def me(profile):
    return {"player": "me", "profile": profile.pk}


def names(user):
    return [profile.name for profile in user.profiles.all()]


def test_a_new_person_has_a_binder_which_is_not_the_apis_default(api, parent):
    made = api(parent).post("/api/v1/profiles/", {"name": "Mia"}).json()
    first, listed = api(parent).get("/api/v1/profiles/").json()["results"]
    assert listed == made and made["record"] == {"played": 0, "won": 0}
    assert first["binder"] == first_binder(parent).pk != made["binder"]


@pytest.mark.parametrize("body", [{}, {"name": "\u200b"}, {"name": "A", "face": "red-hat"}, []])
def test_a_bad_person_is_refused_whole(api, parent, body):
    assert api(parent).post("/api/v1/profiles/", body).status_code == 400
    assert names(parent) == ["Parent"] and not binders_of(parent)


def test_a_class_fits_and_no_more(api, parent):
    for number in range(1, MAX_PROFILES):
        add_person(parent, f"Child {number}")
    assert api(parent).post("/api/v1/profiles/", {"name": "Late"}).json()["code"] == "too_many"
    assert parent.profiles.count() == binders_of(parent).count() == 40


def test_a_strangers_first_face_is_the_households_first_person_even_if_sent_twice(pages):
    phone = pages()
    for _ in range(2):
        phone.post("/people/new/", FACE | {"name": "Mia", "cannot_read": "on"})
    mia = Profile.objects.get()
    assert (mia.name, mia.face, mia.cannot_read) == ("Mia", "pink-wink-grin-crown", True)
    assert mia.binder.name == "Mia's binder"


def test_only_faces_that_can_be_made_are_drawn(pages):
    found = [pages().get(f"/cards/faces/{face}.webp") for face in (*FIRST_FACES, "red-a-b-c")]
    assert [answer.status_code for answer in found] == [200] * len(FIRST_FACES) + [404]


def test_each_device_remembers_its_own_person_who_takes_the_seat(pages, parent, mia):
    phone = pages(parent)
    tablet = pair(phone)
    assert tablet.post(f"/people/{mia.pk}/become/", {"next": "//elsewhere.test"}).url == "/"
    assert [playing(phone).name, playing(tablet).name] == ["Parent", "Mia"]
    assert tablet.get("/collection/").context["binder"] == binder_for(mia)
    tablet.post("/games/play-now/", {"mode": "standard"})
    seat = Seat.objects.get(user=parent)
    assert (seat.name, seat.profile, seat.face_url) == ("Mia", mia, mia.face_url)


def test_a_new_name_and_face_reach_the_binder_and_the_table(api, start, parent, mia):
    start(parent, me(mia), "easy")
    api(parent).patch(f"/api/v1/profiles/{mia.pk}/", {"name": "Mimi", "face": FIRST_FACES[0]})
    assert (binder_for(mia).name, mia.seats.get().face) == ("Mimi's binder", FIRST_FACES[0])


def test_a_seat_takes_only_your_own_people_and_each_once(start, parent, friend, mia):
    for seats in (
        [me(friend.profile), "easy"],
        [me(mia), me(mia)],
        ["me", me(mia) | {"player": "easy"}],
    ):
        assert start(parent, *seats).status_code == 400
    assert not Game.objects.exists()


def test_calls_that_name_no_profile_name_seats_as_before(start, parent, mia):
    seats = start(parent, "me", "me", "easy").json()["seats"]
    assert [seat["name"] for seat in seats] == ["Parent", "Player 2", "Pip"]
    assert [seat["profile"] for seat in seats] == [parent.profile.pk, None, None]


def test_a_draft_seats_profiles_too(api, parent, mia):
    seats = api(parent).post("/api/v1/drafts/", {"seats": [me(mia), "me"]}).json()["seats"]
    assert [(seat["name"], seat["profile"]) for seat in seats] == [
        ("Mia", mia.pk),
        ("Parent", parent.profile.pk),
    ]


def test_siblings_have_their_own_records(api, start, parent, mia):
    for _ in range(2):
        game = start(parent, me(parent.profile), me(mia)).json()
    finish(Game(pk=game["id"]), "B")
    records = [row["record"] for row in api(parent).get("/api/v1/profiles/").json()["results"]]
    assert records == [{"played": 1, "won": 0}, {"played": 1, "won": 1}]


def test_removing_a_person_asks_first_and_keeps_cards_and_games(pages, start, parent, mia):
    log_pack(binder_for(mia), {"017": 2})
    game, phone = start(parent, me(mia), "me").json(), pages(parent)
    phone.post(f"/people/{mia.pk}/become/")
    assert "Remove Mia?" in phone.get(f"/people/{mia.pk}/remove/").text and len(names(parent)) == 2
    phone.post(f"/people/{mia.pk}/remove/")
    assert playing(phone).name == "Parent" and cards_in(binders_of(parent)) == {"017": 2}
    seat = Seat.objects.get(table=game["id"], letter="A")
    assert (seat.name, seat.face, seat.user) == ("Mia", mia.face, parent)


def test_the_last_person_stays(api, parent):
    assert api(parent).delete(f"/api/v1/profiles/{parent.profile.pk}/").status_code == 400


def test_a_binder_becomes_a_person_in_one_tap_and_once(pages, parent):
    first_binder(parent)
    binder = make_binder(parent, "Leo’s cards")
    for _ in range(2):
        pages(parent).post("/people/from-binder/", {"binder": binder.pk})
    assert names(parent) == ["Parent", "Leo"] and binder_for(parent.profiles.last()) == binder


def test_a_person_whose_binder_is_removed_gets_another(api, parent, mia):
    old = binder_for(mia)
    set_removed(old, True)
    assert api(parent).get(f"/api/v1/profiles/{mia.pk}/").json()["binder"] != old.pk


def test_a_guests_people_come_along_on_signing_in(pages, parent, mia):
    guest = make_guest()
    change_person(guest.profile, "Leo")
    twin, phone = add_person(guest, "Mia"), pages(guest)
    log_pack(binder_for(twin), {"017": 2})
    phone.post(f"/people/{twin.pk}/become/")
    phone.post(*SIGN_IN)
    assert names(parent) == ["Parent", "Mia", "Leo", "Mia 2"] and playing(phone) == twin
    assert cards_in([binder_for(twin)]) == {"017": 2}


def test_someone_who_lives_alone_stays_one_person_on_signing_in(pages, start, parent):
    start(guest := make_guest(), "me", "easy")
    pages(guest).post(*SIGN_IN)
    assert names(parent) == ["Parent"] and parent.profile.seats.count() == 1
