"""Reading, changing one's mind, getting help, and fitting the screen."""

import pytest
from playwright.sync_api import expect

from tests.support.browsers import DESKTOP, PHONE, TABLET, assert_usable
from tests.support.tables_by_touch import open_game, tap, top_speed

DUEL = "A field 017+078 001; A hand 019 094 110; B field 002 003; dice 2X"
FULLEST = """
    A field 008+078+082:9 017! 048 025; A pile 001 002 003 004
    A hand 019 094 110 082 085 076 001 002 087 088 089 097 091 086 103
    B field 022+076 015+071+079:11 001 002; C field 030 031! 032 033
    D field - 040 041+084 042; E field 050+072+071 051 052 053!; discard 084 093
"""
ON_ITS_SIDE = {"width": 640, "height": 360}
# The names of the buttons that no finger can land on, even after scrolling the hand.
UNREACHABLE = """() => [...document.querySelectorAll("#table button")].filter((button) => {
  if (!button.offsetParent || getComputedStyle(button).visibility === "hidden") return false;
  if (button.closest(".hand")) button.scrollIntoView({block: "nearest", inline: "center"});
  const {x, y, width, height} = button.getBoundingClientRect();
  const at = (across) => document.elementFromPoint(x + width * across, y + height / 2);
  return ![0.25, 0.5].some((across) => button.contains(at(across)));
}).map((button) => button.dataset.at ?? button.id)"""
COVERED_OR_TINY = """(parts) => parts.filter((part) => {
  const {left, right, top, bottom, height} = part.getBoundingClientRect();
  const middle = [(left + right) / 2, (top + bottom) / 2];
  const edges = [[left + 3, middle[1]], [right - 3, middle[1]], [middle[0], top + 3],
    [middle[0], bottom - 3]];
  return height < 15 || edges.some((edge) => !part.contains(document.elementFromPoint(...edge)));
}).map((part) => part.outerHTML)"""
VOICES = """
  window.spoken = [];
  window.SpeechSynthesisUtterance = class { constructor(text) { this.text = text; } };
  speechSynthesis.getVoices = () => [{lang: "en-GB", localService: %s}];
  speechSynthesis.speak = (words) => { spoken.push(words.text); words.onend?.(); };
"""


def button(page, name):
    return page.get_by_role("button", name=name, exact=True)


def test_reading_cancelling_why_not_hint_and_undo(site, page):
    open_game(site, page, "me", "normal", position=DUEL)
    top_speed(page)
    tap(page, "die")
    expect(page.locator("#say")).to_contain_text("first tap one of your own Creatures")
    tap(page, "card-094")
    expect(page.locator("#about")).to_contain_text("Heal any Creature")
    expect(page.locator(".spot.glow")).to_have_count(4)
    assert_usable(page)
    tap(page, button(page, "Go back"), "card-110")
    expect(page.locator("#say")).to_contain_text("Attack Nope is a Reaction")
    button(page, "Reaction").click()
    expect(page.get_by_text("A surprise card that answers")).to_be_visible()
    button(page, "Got it").click()
    tap(page, "A1", "B2")
    expect(page.locator("#say")).to_contain_text("is in the way")
    expect(page.locator("#story")).to_be_empty()

    tap(page, button(page, "Go back"), "card-019", button(page, "Play it"))
    expect(page.locator(".mine .creature")).to_have_count(3)
    tap(page, button(page, "Undo"))
    expect(page.locator(".mine .creature")).to_have_count(2)
    tap(page, button(page, "Hint"))
    expect(page.locator("#say")).to_contain_text("because")
    expect(page.locator(".hinted")).to_have_count(1)


def test_an_attack_is_shown_a_step_at_a_time_and_can_be_skipped(site, open_page):
    page = open_page(site, reduced_motion="no-preference")
    open_game(site, page, "me", "me", position=DUEL)
    tap(page, page.locator(".curtain button"), "A1", "B1", "die")
    expect(page.locator(".sum-line")).to_have_text(["6 + 5 = 11", "11 × 2 = 22"])
    # Looked for at every frame, as the card breaks soon after.
    page.wait_for_function("() => document.querySelector('[data-at=B1] .dial').textContent === '0'")
    button(page, "Skip ahead").click()
    expect(page.locator("#say")).to_have_text("Pass the screen to Player 2.")
    expect(page.get_by_role("log")).to_contain_text("Inkblot is defeated!")
    expect(page.locator('[data-at="pile-A"] img')).to_have_count(1)


def test_the_fullest_table_fits_every_screen(site, page):
    open_game(site, page, "me", *["normal"] * 4, position=FULLEST)
    expect(page.locator(".in-hand")).to_have_count(15)
    for size in (PHONE, ON_ITS_SIDE, TABLET, DESKTOP):
        page.set_viewport_size(size)
        whole = "[document.documentElement.scrollWidth, document.documentElement.scrollHeight]"
        assert page.evaluate(whole) == [size["width"], size["height"]]
        assert page.evaluate(UNREACHABLE) == []
        for opponent in "CDEB":
            if not page.locator(f'[data-at="{opponent}2"]').is_visible():
                tap(page, f"player-{opponent}")
                expect(page.locator(f'[data-at="{opponent}2"]')).to_be_visible()
                assert page.evaluate(UNREACHABLE) == []
        narrowest = "(all) => Math.min(...all.map((button) => button.offsetWidth))"
        assert page.locator("button.spot, .in-hand").evaluate_all(narrowest) >= 44
    assert_usable(page)


def test_ten_cards_on_a_phone_show_every_number_and_sign(site, page):
    hand = "A hand 019 094 110 082 085 076 001 025 087 071"
    open_game(site, page, "me", "normal", position=f"A field 017; B field 002; {hand}")
    expect(page.locator(".hand .glow").first).to_be_visible()
    parts = page.locator(".hand :is(.card-attack, .card-health, .card-signs)")
    assert parts.count() == 15
    assert parts.evaluate_all(COVERED_OR_TINY) == []


def test_the_result_is_put_aside_and_comes_back_with_news_of_a_rematch(site, page):
    position = "A field 017+078; A pile 001 002 003 004; B field 002; dice 2X"
    address = open_game(site, page, "me", "normal", position=position, moves=["attack A1 B1"])
    tap(page, button(page, "See the table"), "player-A")
    expect(page.locator("#sheet")).to_contain_text("Your Victory Pile: 5 of 5")
    page.keyboard.press("Escape")
    assert_usable(page)
    other = page.context.new_page()
    other.goto(address)
    button(other, "Play again").click()
    other.wait_for_url(lambda url: not url.endswith(address))
    tap(page, button(page, "Join the rematch"))
    page.wait_for_url(other.url)

    tap(page, button(page, "Menu"))
    page.get_by_role("link", name="Rules").click()
    page.get_by_role("link", name="Back to the game").click()
    page.wait_for_url(other.url)


def test_the_menu_gives_a_link_for_watching_that_shows_no_hand(site, page, open_page):
    open_game(site, page, "me", "normal", position=DUEL)
    button(page, "Menu").click()
    page.get_by_text("Let someone watch").click()
    button(page, "Make a link").click()
    link = page.get_by_label("Link for watching", exact=True).input_value()
    assert_usable(page)
    watcher = open_page(site)
    watcher.goto(link)
    page.keyboard.press("Escape")
    tap(page, "card-019", button(page, "Play it"))
    expect(watcher.locator(".mine .creature")).to_have_count(3)
    expect(watcher.locator(".hand .back")).to_have_count(2)
    assert "Big Heart" not in watcher.content()
    # With nothing to go back from, this is no script error.
    watcher.keyboard.press("Escape")
    assert_usable(watcher)


def test_a_player_can_leave_their_seat_to_a_bot_and_take_it_back(site, page, open_page):
    open_game(site, page, "me", "invite")
    expect(page.get_by_role("heading", name="Waiting for players")).to_be_visible()
    page.locator("#seat-A summary").click()
    button(page, "Leave, and let a bot play").click()
    expect(button(page, "Take my seat back")).to_be_visible()
    guest = open_page(site)
    guest.goto(page.get_by_label("Invitation for Player 2", exact=True).input_value())
    guest.get_by_label("What is your name?").fill("Kim")
    button(guest, "Join").click()
    expect(page.locator("#say")).to_have_text("Waiting for Kim…")
    expect(page.locator(".mine .creature")).to_have_count(2)
    button(page, "Take my seat back").click()
    button(page, "Menu").click()
    expect(page.locator("#seat-A")).to_contain_text("On this device")


@pytest.mark.parametrize("on_device", [True, False])
def test_only_a_voice_on_the_device_reads_aloud(site, page, on_device):
    page.add_init_script(VOICES % str(on_device).lower())
    open_game(site, page, "me", "normal", position=DUEL)
    expect(page.locator(".glow").first).to_be_visible()
    expect(button(page, "Read aloud")).to_be_visible(visible=on_device)
    if on_device:
        tap(page, button(page, "Read aloud"), "card-019", button(page, "Play it"))
        page.wait_for_function("() => spoken.includes('You play Cube Kidd.')")
        assert any("Heal any Creature" in text for text in page.evaluate("spoken"))
