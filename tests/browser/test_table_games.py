"""Whole games, played by tapping only what glows."""

import re

import pytest
from playwright.sync_api import expect

from tests.support.browsers import HOME_NAME, TABLET, assert_usable
from tests.support.seats import seat_players
from tests.support.tables_by_touch import open_game, tap_what_glows, top_speed

WON = re.compile(r"wins?!")
BOARD = """() => [...document.querySelectorAll("#board *")].map((part) => [
  part.tagName, part.textContent, [...part.classList].sort(),
  [...part.attributes].filter(({name}) => !["class", "style"].includes(name))
    .map(({name, value}) => `${name}=${value}`).sort()])"""


@pytest.mark.slow
@pytest.mark.parametrize(
    ("mode", "bots", "first_game"),
    [("standard", 1, False), ("friendly", 2, True), ("team", 3, False), ("grandma", 1, False)],
)
def test_each_way_to_play(site, page, mode, bots, first_game):
    open_game(site, page, "me", *["normal"] * bots, mode=mode, first_game=first_game)
    assert tap_what_glows(page) > 3
    expect(page.locator("#result-title")).to_have_text(WON)
    page.get_by_role("button", name="Play again").click()
    expect(page.locator(".glow").first).to_be_visible()


def test_the_guided_game_is_won_and_can_be_replayed_both_ways(page):
    page.get_by_role("button", name="Teach me to play").click()
    told = set()
    tap_what_glows(page, before_tap=lambda page: told.add(page.locator("#say").inner_text()))
    expect(page.locator("#result-title")).to_have_text("You win!")
    for idea in ("Guard", "Victory Pile", "Action", "Upgrade", "Reaction", "Power"):
        assert any(idea in lesson for lesson in told)
    assert_usable(page)

    page.get_by_role("link", name="Replay").click()
    expect(page.locator("#say")).to_contain_text("The cards are dealt.")
    page.get_by_label("Step forward").click()
    expect(page.locator(".mine .guard")).to_contain_text("The Bobs")
    assert_usable(page)
    page.get_by_label("Step back").click()
    expect(page.locator(".mine .creature")).to_have_count(0)
    page.get_by_label("Step", exact=True).press("End")
    expect(page.locator("#say")).to_contain_text("You win!")
    page.get_by_label("Step back").click()
    expect(page.locator("#story")).not_to_contain_text("You win!")
    expect(page.locator("#story")).to_contain_text("You play The Bobs")


def test_a_board_that_was_redrawn_move_by_move_is_the_one_that_a_reload_draws(site, page):
    open_game(site, page, "me", "me", open_hands=True)
    taps = []
    tap_what_glows(
        page, before_tap=taps.append, until=lambda page: len(taps) > 20 and page.is_hidden("#back")
    )
    redrawn = page.evaluate(BOARD)
    page.reload()
    page.locator("#table:not([data-busy])").wait_for()
    assert page.evaluate(BOARD) == redrawn


@pytest.mark.slow
def test_two_browsers_joined_by_an_invitation(start_site, open_page):
    site = start_site(CUBECREATURES_URL=f"http://{HOME_NAME}")
    at_home = f"http://{HOME_NAME}:{site.port}"
    host, guest = (open_page(site, base_url=at_home) for _ in "12")
    open_game(site, host, "me", "invite")
    assert not host.evaluate("isSecureContext")
    assert_usable(host)
    guest.goto(host.get_by_label("Invitation for Player 2", exact=True).input_value())
    guest.get_by_label("What is your name?").fill("Kim")
    guest.get_by_role("button", name="Join").click()
    tap_what_glows(host, guest)
    results = {page.locator("#result-title").inner_text() for page in (host, guest)}
    assert results in ({"You win!", "Kim wins!"}, {"You win!", "Player 1 wins!"})


@pytest.mark.slow
def test_one_device_passed_round_holds_no_hand_behind_the_curtain(site, open_page):
    page, curtains = open_page(site, TABLET), []

    def look_behind_the_curtain(page):
        if page.locator(".curtain").count():
            curtains.append(page.locator(":is(.hand, #held, #tray, dialog) .card").count())

    open_game(site, page, "me", "me")
    expect(page.get_by_role("button", name="I am Player 1")).to_be_visible()
    assert_usable(page)
    tap_what_glows(page, before_tap=look_behind_the_curtain)
    assert len(curtains) > 8
    assert not any(curtains)


def test_a_whole_game_by_keyboard(site, page):
    open_game(site, page, "me", "normal")
    top_speed(page)
    for presses in range(2000):
        page.wait_for_selector("#table:not([data-busy]) :is(.glow, .result) >> visible=true")
        if page.locator(".result").count():
            break
        for _ in range(1 + presses % 3):
            page.keyboard.press("ArrowRight")
        page.keyboard.press("Enter")
    expect(page.locator("#result-title")).to_be_focused()


def test_markup_in_names_stays_text_through_a_whole_game(page):
    page.goto("/games/new/")
    seat_players(page, "here", "here")
    for index, name in enumerate(("<u>Sam</u>", "<u>Kim</u>")):
        page.fill(f"[name=name_{index}]", name)
    page.check("[name=mode][value=grandma]")
    page.locator("main button.big").last.click()
    marked = []
    tap_what_glows(page, before_tap=lambda page: marked.append(page.locator("u").count()))
    expect(page.locator("#result-title")).to_contain_text("</u> wins")
    assert marked and not any(marked) and page.locator("u").count() == 0
