"""The whole journey in Chromium, against `serve` and its real worker, as a new visitor."""

import re

from playwright.sync_api import expect

from tests.support.browsers import assert_usable
from tests.support.drafting_by_touch import enter, press, set_up, turn
from tests.support.tables_by_touch import tap_what_glows

NAME = "<u>Sam</u>"


def test_from_a_pack_to_the_end_of_a_game(start_site, open_page):
    page = open_page(start_site())
    assert_usable(page)
    play, tabs = (page.locator(part).bounding_box() for part in (".play-now", ".site-tabs"))
    assert play["y"] + play["height"] <= tabs["y"]

    page.get_by_role("link", name="Collect", exact=True).click()
    page.get_by_role("link", name="Log a pack").click()
    enter(page, "17", "15f", "78")
    page.get_by_role("button", name="Save", exact=False).first.click()

    page.get_by_role("link", name="Who's playing? You").click()
    page.get_by_role("link", name="My account").click()
    page.get_by_role("link", name="Sign up").click()
    page.get_by_label("Name").fill(NAME)
    page.get_by_label("Password").fill("secret words")
    press(page, "Sign up")
    page.goto("/cards/?owned=owned")
    expect(page.locator("#found .card-name")).to_have_text(
        ["Cubeman", "Fire Sword", "Chiggy Blinks"]
    )

    page.get_by_role("link", name="Build", exact=True).click()
    page.get_by_role("button", name="Starter Set").click()
    expect(page.locator(".meter b")).to_have_text([re.compile("^30/")] * 2)

    page.goto("/")
    set_up(page, ["me", "normal"], "simulated")
    press(page, "Start the draft")
    for picks in range(0, 32, 2):
        form = turn(page, picks)
        press(page, "Help me pick")
        form.locator("#confirm-pair").click()
    expect(page.locator(".pick-log .card")).to_have_count(64)

    press(page, "Play Standard")
    tap_what_glows(page)
    expect(page.locator("#result-title")).to_have_text(re.compile("wins?!"))
    page.get_by_role("link", name="Replay").click()
    expect(page.locator("#say")).to_contain_text("The cards are dealt.")


def test_the_account_pages_are_usable(start_site, open_page):
    site = start_site()
    page = open_page(site)
    for path in ("sign-in", "sign-up", "nothing-here"):
        page.goto(f"/account/{path}/")
        assert_usable(page)
    page.goto(re.search(r"http\S+/owner/\S+", site.output)[0])
    assert_usable(page)
    page.get_by_label("Name").fill(NAME)
    page.get_by_label("Password").fill("secret words")
    press(page, "Make me the owner")
    expect(page.get_by_role("heading", level=1)).to_have_text("Look after the site")
    for path in ("site/", "", "password/", "delete/"):
        page.goto(f"/account/{path}")
        assert_usable(page)
