from datetime import timedelta

import pytest
from django.contrib.sessions.models import Session
from django.test import Client
from django.utils import timezone

from collection.binders.services import binders_of, cards_in, first_binder, log_pack
from cubecreatures.accounts import codes, services
from cubecreatures.accounts.models import Code, Device, User
from cubecreatures.common import limits
from cubecreatures.tables.seating import SeatPlan
from games.services import start_game
from tests.support.households import enter, is_in, pair, show_code

PASSWORD = {"password": "secret words"}


@pytest.fixture
def guest(db):
    guest = services.make_guest()
    log_pack(first_binder(guest), {"017": 2})
    return guest


@pytest.fixture
def owner(pages, friend):
    services.become_owner(friend, services.owner_link_token())
    return pages(friend)


def way_back(owner, household):
    return owner.post(f"/people/households/{household.pk}/", follow=True).context["code"]


def test_a_device_is_let_in_only_once_the_first_says_yes(pages, parent):
    first, tablet = pages(parent), pages()
    page, code = show_code(first)
    assert first.post(page, {"agree": ""}).status_code == 400
    enter(tablet, f" {code} ".lower(), HTTP_USER_AGENT="Mozilla (iPad) Safari")
    assert not is_in(tablet) and "iPad, Safari" in first.get(page).text
    first.post(page, {"agree": ""})
    assert is_in(tablet)


def test_saying_no_lets_nobody_in(pages, parent):
    first, tablet = pages(parent), pages()
    page, code = show_code(first)
    enter(tablet, code)
    first.post(page)
    assert not is_in(tablet)


def test_a_code_serves_one_device_however_often_that_one_sends_it(pages, parent):
    first, tablet, second, third = pages(parent), pages(), pages(), pages()
    page, code = show_code(first)
    second.get(code.get_absolute_url())
    for device in (tablet, tablet, second):
        enter(device, code)
    first.post(page, {"agree": ""})
    assert [is_in(second), is_in(tablet)] == [False, True]
    assert "has been used" in enter(third, code).text and not is_in(third)


@pytest.mark.parametrize("steps_in_time", [0, 1, 2])
def test_a_code_that_runs_out_at_any_step_lets_nobody_in(pages, parent, steps_in_time):
    first, tablet = pages(parent), pages()
    page, code = show_code(first)
    assert len(code.letters) >= 8 and code.expires <= timezone.now() + timedelta(minutes=10)
    steps = [lambda: enter(tablet, code), lambda: first.post(page, {"agree": ""})]
    steps.insert(steps_in_time, lambda: Code.objects.update(expires=timezone.now()))
    for step in steps:
        step()
    assert not is_in(tablet)


def test_wrong_codes_from_anywhere_stop_even_the_right_one(pages, parent, monkeypatch):
    monkeypatch.setattr(
        limits, "ALL_WRONG_CODES", limits.ALL_WRONG_CODES._replace(most=2, minutes=10**6)
    )
    first = pages(parent)
    for _ in range(3):
        pair(first)
    _, code = show_code(first)
    tries = enumerate(["CCCC-CCCC", "\0", "DDDD-DDDD", code])
    answers = [enter(pages(), typed, REMOTE_ADDR=f"192.0.2.{n}") for n, typed in tries]
    assert [answer.status_code for answer in answers] == [200, 200, 200, 429]


def test_only_a_device_with_nothing_to_lose_asks_without_a_tap(pages, guest):
    link = "/account/join/CCCC-CCCC/"
    assert ["send-at-once" in pages(user).get(link).text for user in (None, guest)] == [True, False]


def test_a_tablets_own_cards_join_the_household(pages, parent, guest):
    pair(pages(parent), pages(guest))
    assert cards_in(binders_of(parent)) == {"017": 2}


def test_a_device_that_is_signed_out_is_a_stranger(pages, parent):
    first = pages(parent)
    tablet = pair(first)
    first.post(f"/account/devices/{Device.objects.get(is_paired=True).pk}/sign-out/")
    assert tablet.get("/api/v1/profiles/").status_code == 401
    assert first.get("/api/v1/devices/").json()["count"] == 1


def test_a_paired_device_may_sign_itself_out_but_a_guests_first_may_not(pages, guest):
    first = pages(guest)
    devices = first, pair(first)
    for device, row in zip(devices, Device.objects.all(), strict=True):
        device.post(f"/account/devices/{row.pk}/sign-out/")
    assert [is_in(device) for device in devices] == [True, False]


def test_a_paired_device_cannot_sign_another_out(pages, parent):
    tablet = pair(first := pages(parent))
    url = f"/account/devices/{Device.objects.get(is_paired=False).pk}/sign-out/"
    assert (tablet.post(url).status_code, is_in(first)) == (403, True)


def test_a_new_password_ends_a_code_that_was_agreed_to(pages, parent):
    first, tablet = pages(parent), pages()
    page, code = show_code(first)
    enter(tablet, code)
    first.post(page, {"agree": ""})
    services.reset_password("Parent", "new words")
    assert not is_in(tablet)


def test_a_password_set_from_outside_the_site_ends_a_listed_devices_login(pages, parent):
    assert is_in(device := pages(parent))
    User.objects.filter(pk=parent.pk).update(password="another hash")
    assert not is_in(device)


def test_a_login_that_has_run_out_is_a_stranger(pages, parent):
    assert is_in(device := pages(parent))
    Session.objects.update(expire_date=timezone.now())
    assert not is_in(device)


def test_a_paired_device_cannot_sign_a_guest_up_or_carry_it_off(pages, guest, parent):
    tablet, sam = pair(pages(guest)), PASSWORD | {"username": "Sam"}
    for url in ("/account/sign-up/", f"/account/owner/{services.owner_link_token()}/"):
        assert tablet.post(url, sam).status_code == 403
    assert tablet.post("/api/v1/accounts/", sam, "application/json").status_code == 403
    pair(pages(parent), pair(pages(guest)))
    tablet.post("/account/sign-in/", PASSWORD | {"username": "Parent"})
    assert User.objects.get(pk=guest.pk).is_guest and cards_in(binders_of(guest)) == {"017": 2}


def test_the_password_makes_a_paired_device_a_full_one(pages, parent):
    tablet = pair(pages(parent))
    tablet.post("/account/sign-in/", PASSWORD | {"username": "Parent"})
    assert tablet.get("/account/password/").status_code == 200 and Device.objects.count() == 2


def test_signing_up_keeps_every_device_and_a_new_password_ends_the_others(pages, guest):
    first = pages(guest)
    tablet = pair(first)
    first.post("/account/sign-up/", PASSWORD | {"username": "Sam"})
    assert tablet.get("/api/v1/devices/").json()["count"] == 2
    assert tablet.get("/account/password/").status_code == 403
    first.post("/account/password/", PASSWORD | {"new_password": "new words"})
    assert [is_in(first), is_in(tablet)] == [True, False]


def test_what_opened_a_guest_does_not_open_the_account_that_it_joins(pages, owner, guest, parent):
    first, stranger = pages(guest), pages()
    tablet, code = pair(first), way_back(owner, guest)
    first.post("/account/sign-in/", PASSWORD | {"username": "Parent"})
    enter(stranger, code)
    assert [is_in(device) for device in (first, tablet, stranger)] == [True, False, False]


def test_a_guests_token_does_not_become_the_households_by_pairing(api, pages, guest, parent):
    program = api(guest)
    pair(pages(parent), pages(guest))
    assert program.post("/api/v1/pairings/").status_code == 401


def test_a_program_can_add_a_device(api, parent):
    program, tablet = api(parent), Client()
    made = program.post("/api/v1/pairings/").json()
    enter(tablet, made["code"])
    assert program.put(f"/api/v1/pairings/{made['id']}/").json()["stage"] == "agreed"
    assert is_in(tablet)


def test_the_owners_code_gives_a_guest_back_its_cards_and_seats_once(pages, owner, guest, starter):
    game = start_game(guest, starter, "Ours", "standard", [SeatPlan("me"), SeatPlan("easy")])
    phone, stranger, code = pages(), pages(), way_back(owner, guest)
    assert "Cards: 2. Games and drafts: 1." in owner.get("/people/households/?name=me").text
    enter(phone, code), enter(stranger, code)
    assert phone.get(f"/api/v1/games/{game.pk}/").json()["seats"][0]["yours"]
    assert phone.get("/account/sign-up/").status_code == 200
    assert not is_in(stranger)


def test_the_owners_code_runs_out(pages, owner, guest):
    phone, code = pages(), way_back(owner, guest)
    assert code.expires <= timezone.now() + codes.LIFETIMES[code.kind]
    Code.objects.update(expires=timezone.now())
    enter(phone, code)
    assert not is_in(phone)


def test_whoever_uses_the_owners_code_cannot_hide_it(pages, owner, parent):
    own, other = pages(parent), pages()
    enter(other, way_back(owner, parent))
    other.post("/people/saw-way-back/")
    told = ["let a device back in" in device.get("/").text for device in (own, other)]
    assert told == [True, False]


def test_a_guest_with_something_to_lose_is_asked_until_they_answer(pages, guest):
    ask, phone = "Keep them safe", pages(guest)
    assert ask not in pages(services.make_guest()).get("/").text
    assert ask in phone.get("/").text
    phone.post("/people/keep-safe/")
    assert ask not in phone.get("/").text


def test_a_child_who_cannot_read_is_not_asked_to_sign_up(pages, guest):
    guest.profiles.update(cannot_read=True)
    assert "Keep them safe" not in pages(guest).get("/").text


def test_a_new_code_ends_the_last_and_its_page(pages, parent):
    first = pages(parent)
    page, old = show_code(first)
    show_code(first)
    assert "has run out" in enter(pages(), old).text
    assert first.get(f"{page}?stage=shown")["HX-Redirect"] == "/account/devices/"


def test_a_signed_out_visitor_is_offered_sign_in_whether_or_not_the_thing_exists(pages, parent):
    pack = log_pack(first_binder(parent), {"017": 1})
    for url in (pack.get_absolute_url(), "/games/999/"):
        answer = pages().get(url)
        assert answer.status_code == 404 and f"/account/sign-in/?next={url}" in answer.text
    assert "/account/sign-in/" not in pages(parent).get("/games/999/").text
