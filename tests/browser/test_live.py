import pytest
from playwright.sync_api import expect

from tests.support.requests_made import requests_made
from tests.support.tables_by_touch import open_game, tap, top_speed

pytestmark = pytest.mark.server

POSITION = "turn A; A field 002; A hand 019 001; B field 024"


def ready(page):
    page.locator("#table:not([data-busy]) .glow").first.wait_for()


def play_a_card(page):
    tap(page, "card-019", page.get_by_role("button", name="Play it"))


def test_a_second_visit_fetches_the_page_alone(site, page):
    address = open_game(site, page, "me", "normal", position=POSITION)
    ready(page)
    again = page.context.new_page()
    again.goto(address)
    ready(again)
    assert [path for path, _ in requests_made(again)] == [address]


def test_a_page_whose_waits_are_cut_off_polls_plainly_and_says_nothing(site, page):
    address = open_game(site, page, "me", "normal", position=POSITION)
    top_speed(page)
    other = page.context.new_page()
    other.route("**/poll/*/*wait=*", lambda route: route.fulfill(status=504))
    with other.expect_response(lambda answer: answer.status == 504):
        other.goto(address)
    assert other.locator("#offline").is_hidden()
    play_a_card(page)
    expect(other.locator(".mine .creature")).to_have_count(2)


@pytest.mark.slow
def test_seven_open_tabs_leave_connections_to_play_with(site, page):
    address = open_game(site, page, "me", "normal", position=POSITION)
    top_speed(page)
    tabs = [page.context.new_page() for _ in range(6)]
    for tab in tabs:
        tab.goto(address, timeout=15_000)
    play_a_card(page)
    for tab in (page, *tabs):
        expect(tab.locator(".mine .creature")).to_have_count(2)
    polls = [path for path, _ in requests_made(page) if path.startswith("/poll/")]
    assert len(polls) > 2, "The first tab should have gone over to plain polling."
