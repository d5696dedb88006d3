from datetime import timedelta

import pytest
from django.utils import timezone

from cubecreatures.accounts import services
from cubecreatures.accounts.models import User

PASSWORD = {"password": "secret words"}


def signs_in(client, name, password):
    answer = client.post("/account/sign-in/", {"username": name, "password": password})
    return answer.status_code == 302


@pytest.fixture
def owner(friend):
    services.become_owner(friend, services.owner_link_token())
    return friend


def test_changing_a_password_needs_the_old_one(pages, parent):
    client = pages(parent)
    wrong = client.post("/account/password/", {"password": "guess", "new_password": "new words"})
    assert "isn&#x27;t your password" in wrong.text
    client.post("/account/password/", PASSWORD | {"new_password": "new words"})
    assert signs_in(pages(), "Parent", "new words")
    assert client.get("/account/").status_code == 200


def test_a_replaced_token_stops_working(api, parent):
    old = api(parent)
    assert old.post("/api/v1/account/token/").status_code == 201
    assert old.post("/api/v1/account/token/").status_code == 401


def test_deleting_an_account_needs_its_password(api, parent):
    assert api(parent).post("/api/v1/account/deletion/", {"password": "guess"}).status_code == 400
    assert api(parent).post("/api/v1/account/deletion/", PASSWORD).status_code == 204
    assert not User.objects.exists()


def test_the_owner_resets_a_password_and_old_logins_end(api, pages, owner, parent):
    browser, program = pages(parent), api(parent)
    pages(owner).post("/account/site/", {"username": "parent", "new_password": "new words"})
    assert signs_in(pages(), "Parent", "new words")
    assert browser.get("/account/").status_code == 302
    assert program.post("/api/v1/account/token/").status_code == 401


def test_the_owner_closes_sign_ups(api, pages, owner):
    pages(owner).post("/account/site/sign-ups/")
    answer = api().post("/api/v1/accounts/", PASSWORD | {"username": "Sam"})
    assert answer.json()["code"] == "sign_ups_closed"


def test_signing_up_as_the_owner_is_greeted_once(pages, db):
    link = f"/account/owner/{services.owner_link_token()}/"
    page = pages().post(link, PASSWORD | {"username": "Sam"}, follow=True)
    assert list(map(str, page.context["messages"])) == ["You are the owner of this site now."]


def test_the_owners_link_stays_dead_after_the_owner_leaves(pages, parent, outsider):
    link = f"/account/owner/{services.owner_link_token()}/"
    pages(parent).post(link)
    parent.delete()
    assert pages(outsider).post(link).status_code == 400


@pytest.mark.parametrize(("days", "left"), [(0, 3), (30, 2)])
def test_idle_guests_are_cleared_only_where_that_is_set(settings, parent, days, left):
    settings.GUEST_DAYS = days
    services.make_guest()
    User.objects.update(last_seen=timezone.now() - timedelta(days=40))
    services.make_guest()
    services.clear_idle_guests()
    assert User.objects.count() == left


def test_guests_are_told_that_they_may_be_cleared(pages, settings):
    client = pages(services.make_guest())
    assert "clears away" not in client.get("/").text
    settings.GUEST_DAYS = 30
    assert "stay away for 30 days" in client.get("/").text


def test_a_changed_password_offers_to_replace_a_token_if_there_is_one(pages, parent):
    client, same = pages(parent), PASSWORD | {"new_password": "secret words"}
    assert "Replace my token" not in client.post("/account/password/", same, follow=True).text
    services.replace_token(parent)
    assert "Replace my token" in client.post("/account/password/", same, follow=True).text
