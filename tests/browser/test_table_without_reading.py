"""Games played with every letter hidden, by tapping only where the hand points."""

from playwright.sync_api import expect

from tests.support.browsers import assert_usable
from tests.support.tables_by_touch import follow_the_hand, open_game, top_speed

HIDE_TEXT = """() => {
  const sheet = new CSSStyleSheet();
  sheet.replaceSync("* { -webkit-text-fill-color: transparent !important; }");
  document.adoptedStyleSheets = [sheet];
}"""


def play_without_reading(page):
    top_speed(page)
    page.reload()
    page.evaluate(HIDE_TEXT)
    return follow_the_hand(page)


def test_the_guided_game_is_won(site, page):
    page.get_by_role("button", name="Teach me to play").click()
    play_without_reading(page)
    expect(page.locator("#result-title")).to_have_text("You win!")


def test_grandmas_rules_take_one_tap_a_turn_and_show_no_power(site, page):
    open_game(site, page, "me", "normal", mode="grandma", cannot_read=True)
    expect(page.locator("#pointer")).to_be_visible()
    expect(page.locator(".card-text, .card-signs").filter(visible=True)).to_have_count(0)
    assert_usable(page)
    taps = play_without_reading(page)
    assert taps == page.locator(".story-line", has_text="Your turn.").count() > 2


def test_the_hand_finds_opponents_who_are_tucked_away(site, page):
    position = "A field 017; A pile 004 005 006 007; B field 015; C field 002:1; dice +1"
    open_game(site, page, "me", "easy", "easy", position=position, cannot_read=True)
    assert play_without_reading(page) == 4
    expect(page.locator("#result-title")).to_have_text("You win!")
