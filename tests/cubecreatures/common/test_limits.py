from concurrent.futures import ThreadPoolExecutor

import pytest
from django.db import OperationalError, connection

from cubecreatures.common import limits
from cubecreatures.common.refusals import TooMany


@pytest.fixture(autouse=True)
def one_window(monkeypatch):
    monkeypatch.setattr(limits, "time", type("Clock", (), {"time": lambda: 3600 * 500_000 + 60}))


@pytest.mark.parametrize(
    ("limit", "url"),
    [
        ("SIGN_INS", "/account/sign-in/"),
        ("PASSWORD_TRIES", "/account/sign-in/"),
        ("SIGN_UPS", "/account/sign-up/"),
        ("SIGN_UPS", "/api/v1/accounts/"),
        ("GUESTS", "/cards/017/photo/"),
        ("INVITATIONS", "/join/guess/"),
    ],
)
def test_too_many_requests_are_told_when_to_come_back(pages, monkeypatch, limit, url):
    monkeypatch.setattr(limits, limit, limits.Limit("things", 2, 10))
    body = {"username": "Sam", "password": "x"}
    answers = [pages().post(url, body) for _ in range(3)]
    assert [answer.status_code == 429 for answer in answers] == [False, False, True]
    assert answers[2]["Retry-After"] == "540"
    assert pages().post(url, body, REMOTE_ADDR="127.0.0.2").status_code != 429


def test_on_a_full_disk_tries_are_allowed_and_still_limited(rf, db):
    def full(*statement):
        raise OperationalError("database or disk is full")

    limit = limits.Limit("tries on a full disk", 1, 10)
    with connection.execute_wrapper(full):
        limits.spend(rf.post("/"), limit)
        with pytest.raises(TooMany):
            limits.spend(rf.post("/"), limit)


@pytest.mark.django_db(transaction=True)
def test_racing_requests_get_exactly_the_limit(rf):
    def allowed(_):
        try:
            return limits.spend(rf.get("/"), limits.Limit("things", 25, 10)) is None
        except TooMany:
            return False
        finally:
            connection.close()

    with ThreadPoolExecutor(8) as pool:
        assert sum(pool.map(allowed, range(60))) == 25


@pytest.mark.parametrize(
    ("body", "limit"),
    [("[" * 21 + "]" * 21, "20 levels"), ("[" * 99_999, "20 levels"), (" " * 9 * 2**20, "8 MB")],
    ids=["deep", "very deep", "long"],
)
def test_an_outsized_body_is_refused_with_its_limit(api, body, limit):
    answer = api().post("/api/v1/accounts/", body, content_type="application/json")
    assert answer.status_code == 400 and limit in answer.json()["detail"]
