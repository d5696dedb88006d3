from datetime import UTC, datetime

import pytest
from django.utils import timezone

from cubecreatures.accounts import zones
from cubecreatures.accounts.models import User
from drafts.models import Draft
from tests.support.drafting import Drafting
from tests.support.households import pair

EVENING_IN_CHICAGO = datetime(2026, 3, 10, 1, 30, tzinfo=UTC)


@pytest.fixture
def evening(monkeypatch):
    monkeypatch.setattr(timezone, "now", lambda: EVENING_IN_CHICAGO)


def visit_from(device, zone):
    device.cookies[zones.COOKIE] = zone
    device.get("/")
    return User.objects.get().time_zone


def test_a_household_learns_its_zone_but_not_from_nonsense_or_a_far_paired_device(pages, parent):
    phone = pages(parent)
    assert visit_from(phone, "../../etc") == ""
    assert visit_from(phone, "America/Chicago") == "America/Chicago"
    assert visit_from(pair(phone), "Asia/Tokyo") == "America/Chicago"
    assert visit_from(phone, "Europe/Oslo") == "Europe/Oslo"


def test_pages_use_the_households_zone_on_every_device(pages, parent):
    visit_from(pages(parent), "America/Chicago")
    parent.devices.update(joined=EVENING_IN_CHICAGO)
    assert "Here since 9 Mar 2026" in pages(parent).get("/account/devices/").text


def test_the_api_stays_utc_unless_a_call_names_a_zone(api, pages, parent, evening):
    def log_pack(**headers):
        return api(parent).post("/api/v1/packs/", {"list": "017"}, headers=headers).json()

    visit_from(pages(parent), "America/Chicago")
    assert log_pack()["date"] == "2026-03-10"
    assert log_pack(time_zone="America/Chicago")["date"] == "2026-03-09"
    assert log_pack(time_zone="Mars")["code"] == "bad_time_zone"


def test_an_evening_drafts_deck_is_named_for_that_evening(api, pages, parent):
    visit_from(pages(parent), "America/Chicago")
    draft = Drafting.create(api(parent), pairs=30)
    Draft.objects.update(created=EVENING_IN_CHICAGO)
    while (state := draft.state)["status"] == "playing":
        draft.pick(state=state)
    assert parent.decks.get().name == "Draft deck, 9 March 2026"
