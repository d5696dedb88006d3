import pytest
from django.db import OperationalError, connection

from collection.binders.services import binders_of, cards_in
from collection.decks.models import Deck
from cubecreatures.accounts.models import User
from cubecreatures.common.models import Receipt
from games.models import Game

PLUS = {"key": "017", "by": 1}


@pytest.fixture
def device(pages):
    def opened(user=None):
        client = pages(user)
        client.cookies["csrftoken"] = "c" * 32
        return client

    return opened


def by_script(client, url, fields, key="first"):
    return client.post(url, fields, headers={"X-Once": key, "HX-Request": "true"})


@pytest.mark.parametrize(("url", "model"), [("/decks/new/", Deck), ("/games/play-now/", Game)])
def test_a_form_sent_twice_is_done_once_and_leads_to_the_same_place(device, parent, url, model):
    client = device(parent)
    places = [client.post(url, {"start": "starter", "once": key})["Location"] for key in "aab"]
    assert places[0] == places[1] != places[2]
    assert model.objects.count() == 2


@pytest.mark.parametrize("cookie_arrived", [False, True])
def test_a_new_visitor_whose_answer_is_lost_gets_the_guest_that_it_made(device, cookie_arrived):
    by_script(first := device(), "/collection/step/", PLUS)
    again = first if cookie_arrived else device()
    assert '<b class="some">1</b>' in by_script(again, "/collection/step/", PLUS).text
    assert again.get("/api/v1/collection/").json()["cards"] == {"017": 1}
    assert User.objects.count() == 1


def test_the_same_key_is_another_write_with_other_fields_or_another_login(device, parent, friend):
    for user in (parent, friend):
        client = device(user)
        for key in ("017", "001"):
            by_script(client, "/collection/step/", PLUS | {"key": key})
        assert cards_in(binders_of(user)) == {"001": 1, "017": 1}


def test_a_refused_write_can_be_tried_again(device, parent):
    client, minus = device(parent), PLUS | {"by": -1}
    assert by_script(client, "/collection/step/", minus).status_code == 400
    by_script(client, "/collection/step/", PLUS, "second")
    by_script(client, "/collection/step/", minus)
    assert cards_in(binders_of(parent)) == {}


def test_a_write_that_was_cut_off_is_not_repeated_and_nothing_is_claimed(device, parent):
    by_script(client := device(parent), "/collection/step/", PLUS)
    Receipt.objects.update(answer=None)
    assert "may have been saved" in by_script(client, "/collection/step/", PLUS).text
    assert cards_in(binders_of(parent)) == {"017": 1}


def test_a_write_goes_ahead_when_its_receipt_cannot_be_kept(device, parent):
    def fail_receipts(execute, sql, *rest):
        if "common_receipt" in sql:
            raise OperationalError("database or disk is full")
        return execute(sql, *rest)

    with connection.execute_wrapper(fail_receipts):
        assert by_script(device(parent), "/collection/step/", PLUS).status_code == 200
