from playwright.sync_api import expect

from games.bots.rivals import RIVALS
from tests.support.browsers import assert_usable
from tests.support.tables_by_touch import tap_what_glows


def play_until_won(page):
    """The die is fair, so it may take another go."""
    page.get_by_role("button", name="Play", exact=True).tap()
    for _ in range(6):
        tap_what_glows(page)
        if page.locator(".next-rival").count():
            return
        with page.expect_navigation():
            page.get_by_role("button", name="Try again").tap()
    raise AssertionError("Six games in a row were lost.")


def test_a_new_player_beats_two_rivals_and_wears_a_hat(open_page, site):
    page = open_page(site, has_touch=True)
    page.get_by_role("link", name="Adventure").tap()
    expect(page.locator(".stop")).to_have_count(len(RIVALS))
    assert_usable(page)
    page.get_by_role("link", name="Dozy").tap()
    expect(page.get_by_text("3 Creatures to win")).to_be_visible()
    assert_usable(page)
    play_until_won(page)
    expect(page.locator(".result .star.new").first).to_be_visible()
    assert_usable(page)

    page.get_by_role("link", name="Next: Granny Plum").tap()
    play_until_won(page)
    page.get_by_role("button", name="A new hat").tap()
    expect(page.locator("[aria-current=step]")).to_contain_text("Button")
    assert "flower_hat" in page.locator(".walker").get_attribute("src")
