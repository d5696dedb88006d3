import re

import pytest
from playwright.sync_api import expect

from tests.support.browsers import assert_usable
from tests.support.seats import seat_players


def test_a_word_of_the_rules_explains_itself_by_keyboard(page):
    page.goto("/games/rules/#what-cards-can-do")
    meaning = page.get_by_text("Your Creature at the front").first
    expect(meaning).to_be_hidden()
    page.get_by_role("button", name="Guard").first.press("Enter")
    expect(meaning).to_be_visible()
    page.keyboard.press("Escape")
    expect(meaning).to_be_hidden()
    page.get_by_text("Protects", exact=True).click()
    assert_usable(page)


def test_team_brawl_fills_four_seats_and_the_game_waits_in_my_games(page):
    page.goto("/games/")
    assert_usable(page)
    page.get_by_role("link", name="Start a game").click()
    expect(page.get_by_label("Open hands")).to_be_hidden()
    seat_players(page, "me", "here")
    page.get_by_label("Name of player 2").fill("Mia")
    page.get_by_label("Open hands").check()
    page.get_by_role("radio", name="Team Brawl").check()
    assert_usable(page)
    page.get_by_role("button", name="Start the game").click()
    page.wait_for_url(re.compile(r"/games/\d+/"))
    page.goto("/games/")
    expect(page.get_by_role("link", name="Mia, Bolt and Bolt 2")).to_be_visible()
    assert_usable(page)


@pytest.mark.slow
def test_a_lab_test_is_cancelled_carries_on_and_ends_in_a_report(start_site, open_page):
    page = open_page(start_site(CUBECREATURES_LAB_GAMES="400"))
    page.goto("/lab/")
    assert_usable(page)
    page.get_by_role("button", name="Test this deck").click()
    page.get_by_role("button", name="Cancel").click()
    expect(page.get_by_text("You stopped this test")).to_be_visible()
    assert_usable(page)
    page.get_by_role("button", name="Carry on").click()
    expect(page.get_by_role("progressbar")).to_be_visible()
    expect(page.get_by_text("What the bots found in 400 games")).to_be_visible(timeout=240_000)
    for fold in page.locator(".figures summary").all():
        fold.click()
    expect(page.locator(".spotlights .card").first).to_be_visible()
    assert_usable(page)
