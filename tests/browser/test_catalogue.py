import re

from playwright.sync_api import expect

from tests.support.browsers import assert_usable


def test_searching_narrows_the_cards_and_lives_in_the_address(page):
    page.goto("/cards/")
    page.get_by_role("searchbox").fill("chigy blinks")
    page.get_by_role("radio", name="Ultra-Rare").check()
    expect(page.locator("#count")).to_have_text("1 card")
    expect(page).to_have_url(re.compile("rarity=Ultra-Rare"))
    page.reload()
    page.get_by_text("More ways to look").click()
    assert_usable(page)
    page.locator("#found").get_by_role("link").click()
    expect(page.get_by_role("heading", name="Also called Chiggy Blinks")).to_be_visible()
    assert_usable(page)
