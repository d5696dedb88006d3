import pytest

from collection.binders.services import binders_of, cards_in, first_binder, log_pack
from cubecreatures.accounts.models import User
from cubecreatures.accounts.services import make_guest, owner_link_token

SAM = {"username": "Sam", "password": "secret words"}


@pytest.fixture
def guest(db):
    guest = make_guest()
    log_pack(first_binder(guest), {"017": 2})
    return guest


def test_an_account_from_the_api_has_a_working_token(api):
    made = api().post("/api/v1/accounts/", SAM)
    token = {"Authorization": f"Token {made.json()['token']}"}
    assert made.status_code == 201
    assert api().delete("/api/v1/cards/017/photo/", headers=token).status_code == 204


@pytest.mark.parametrize(
    ("body", "code"),
    [
        (SAM | {"username": "PARENT"}, "name_taken"),
        (SAM | {"password": "abc"}, "weak_password"),
        (SAM | {"username": "x" * 41}, "invalid"),
        (SAM | {"username": "\u200b"}, "bad_name"),
        ([], "invalid"),
    ],
)
def test_a_bad_account_is_refused_in_the_error_shape(api, parent, body, code):
    answer = api().post("/api/v1/accounts/", body)
    assert (answer.status_code, answer.json()["code"]) == (400, code)
    assert isinstance(answer.json()["detail"], str) and User.objects.count() == 1


def test_a_guest_who_signs_up_keeps_everything(pages, guest):
    pages(guest).post("/account/sign-up/", SAM)
    assert cards_in(binders_of(User.objects.get(username="Sam"))) == {"017": 2}


def test_a_guest_who_signs_in_brings_everything(pages, guest, parent):
    log_pack(first_binder(parent), {"017": 1})
    pages(guest).post("/account/sign-in/", {"username": "parent", "password": "secret words"})
    assert cards_in(binders_of(parent)) == {"017": 3}
    # The guest's is the older, but the account's own stays first.
    assert [str(binder) for binder in binders_of(parent)] == ["My binder", "My binder 2"]


def test_looking_makes_no_guest(pages):
    assert pages().get("/").status_code == 200
    assert not User.objects.exists()


def test_the_owners_link_works_once(pages, outsider):
    link = f"/account/owner/{owner_link_token()}/"
    pages().post(link, SAM)
    assert "has been used" in pages(outsider).post(link).text
    assert [str(user) for user in User.objects.filter(is_owner=True)] == ["Sam"]


def test_a_wrong_owners_link_makes_no_owner(pages, outsider):
    assert pages(outsider).post("/account/owner/guess/").status_code == 400
    assert not User.objects.filter(is_owner=True).exists()


def test_a_login_lasts_a_year_and_is_renewed_once_a_day(pages, parent, settings):
    client = pages(parent)
    assert client.get("/").cookies[settings.SESSION_COOKIE_NAME]["max-age"] == 365 * 86400
    assert settings.SESSION_COOKIE_NAME not in client.get("/").cookies
