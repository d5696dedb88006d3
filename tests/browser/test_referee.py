from playwright.sync_api import expect

from tests.support.browsers import assert_usable
from tests.support.tables_by_touch import open_game


def test_the_referee_answers_words_and_then_two_cards_over_a_game(site, page):
    address = open_game(site, page, "me", "normal", position="A field 017; B field 002")
    page.get_by_role("button", name="Menu").click()
    page.get_by_role("button", name="Ask the referee").click()
    found = page.locator("#referee-found")
    page.get_by_role("searchbox").fill("do thay hit bak")
    page.keyboard.press("Enter")
    expect(found.get_by_text("never hits back")).to_be_visible()
    page.get_by_label("Pick cards").check()
    for picked, number in enumerate(("076", "051"), 1):
        found.locator(f".referee-choices [data-number='{number}']").click()
        expect(found.get_by_text("Put back")).to_have_count(picked)
    expect(found.get_by_text("stops the next damage of any kind")).to_be_visible()
    assert_usable(page)
    page.locator("#referee").get_by_role("button", name="Close").click()
    expect(found).to_be_hidden()
    assert page.url.endswith(address)
