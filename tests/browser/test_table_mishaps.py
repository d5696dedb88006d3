"""Whatever goes wrong, the page comes back to the right table."""

import signal
import time

from playwright.sync_api import expect

from tests.support.browsers import assert_usable
from tests.support.tables_by_touch import open_game, tap, top_speed

DUEL = "A field 017; A hand 019 001 078; B field 002 003; dice +1"


def answer(page, name):
    return page.locator("#answers").get_by_role("button", name=name)


def test_a_double_tap_reads_a_card_once_and_makes_one_move(site, open_page):
    page = open_page(site, has_touch=True)
    open_game(site, page, "me", "normal", position=DUEL)
    top_speed(page)
    fingers = page.context.new_cdp_session(page)
    # As on iOS, where every click is a first click.
    page.evaluate("Object.defineProperty(UIEvent.prototype, 'detail', {value: 1})")

    def double_tap(x, y, at):
        for kind, later in (("Start", 0), ("End", 0.05), ("Start", 0.2), ("End", 0.25)):
            points = [{"x": x + 20 * later, "y": y}] * (kind == "Start")
            touch = {"type": f"touch{kind}", "touchPoints": points, "timestamp": at + later}
            fingers.send("Input.dispatchTouchEvent", touch)

    card = page.locator('[data-at="card-001"]').bounding_box()
    x, y, now = card["x"] + card["width"] / 2, card["y"] + card["height"] - 10, time.time()
    double_tap(x, y, at=now)
    expect(answer(page, "Play it")).to_be_visible()
    expect(page.locator(".story-line")).to_have_count(0)
    # The button has come up under the finger, so the same place now plays the card.
    double_tap(x, y, at=now + 1)
    expect(page.locator(".story-line")).to_have_text(["You play Ember Kidd."])
    expect(page.locator("#held")).to_be_hidden()
    tap(page, "card-078")
    expect(page.locator(".spot.glow")).to_have_count(2)


def test_a_stale_tab_says_so_and_catches_up(site, page):
    address = open_game(site, page, "me", "normal", position=DUEL)
    top_speed(page)
    stale = page.context.new_page()
    stale.route("**/poll/**", lambda route: route.fulfill(status=204), times=1000)
    stale.goto(address)
    tap(page, "card-019", answer(page, "Play it"))
    expect(page.locator(".mine .creature")).to_have_count(2)
    tap(stale, "card-001", answer(stale, "Play it"))
    expect(stale.locator(".toast")).to_contain_text("has moved on")
    stale.unroute("**/poll/**")
    expect(stale.locator('[data-at="A2"]')).to_contain_text("Cube Kidd")


def test_a_reload_and_the_back_button_return_to_a_reaction(site, page):
    position = "turn B; A field 002; A hand 110; B field 024!; dice 2X"
    open_game(site, page, "me", "normal", position=position)
    prompt = expect(page.locator("#say"))
    prompt.to_have_text("14 damage is about to hit your Inkblot.")
    page.reload()
    page.goto("/")
    page.go_back()
    prompt.to_have_text("14 damage is about to hit your Inkblot.")
    assert_usable(page)
    tap(page, answer(page, "Attack Nope"), answer(page, "Play it"))
    expect(page.locator("#story")).to_contain_text("Inkblot blocks the hit!")


def test_a_lost_connection_and_a_killed_server_recover_by_themselves(start_site, open_page):
    site = start_site()
    page = open_page(site)
    open_game(site, page, "me", "normal", position=DUEL)
    top_speed(page)
    tap(page, "card-019")
    site.stop(signal.SIGKILL)
    tap(page, answer(page, "Play it"))
    expect(page.locator("#offline")).to_be_visible()
    site.start()
    expect(page.locator("#offline")).to_be_hidden()
    tap(page, "card-019", answer(page, "Play it"))
    expect(page.locator(".story-line")).to_have_text(["You play Cube Kidd."])


def test_a_move_whose_answer_is_lost_is_shown_once(site, page):
    def lose_the_answer(route):
        route.fetch()
        route.abort()

    open_game(site, page, "me", "normal", position=DUEL)
    page.route("**/move/", lose_the_answer)
    tap(page, "card-019", answer(page, "Play it"))
    expect(page.locator('[data-at="card-078"].glow')).to_be_visible()
    expect(page.locator(".story-line")).to_have_text(["You play Cube Kidd."])
