from playwright.sync_api import expect

from tests.support.browsers import assert_usable


def test_the_referee_answers_words_and_then_two_cards(page):
    page.goto("/games/rules/")
    box, found = page.get_by_role("searchbox"), page.locator("#referee-found")
    box.fill("do thay hit bak")
    expect(found.get_by_text("never hits back")).to_be_visible()
    page.get_by_label("Pick cards").check()
    for picked, number in enumerate(("076", "051"), 1):
        found.locator(f".referee-choices [data-number='{number}']").click()
        expect(found.get_by_text("Put back")).to_have_count(picked)
    expect(found.get_by_text("stops the next damage of any kind")).to_be_visible()
    assert_usable(page)
