"""A party of twelve, from one paste to the results on the big screen."""

import random
import re
import signal

import pytest
from playwright.sync_api import expect

from tests.support.browsers import DESKTOP, assert_usable
from tests.support.drafting_by_touch import press, turn
from tests.support.parties import NAMES

WALL = {"width": 1920, "height": 1080}
COUNTS_TAPS = "addEventListener('pointerdown', () => localStorage.taps = 1 + +localStorage.taps)"


def call(page, path, body=None):
    """The API, as the person on this device. It stands in for a long run of their taps."""
    headers = {"X-CSRFToken": page.locator("body").get_attribute("data-csrf")} if body else {}
    method = "POST" if body else "GET"
    answer = page.request.fetch(f"/api/v1/{path}", method=method, data=body, headers=headers)
    assert answer.ok, answer.text()
    return answer.json()


def pick_the_rest(pk, devices):
    draft = call(devices["B"], f"drafts/{pk}/")
    while draft["turn"]:
        page = devices[draft["turn"]]
        pair = draft["suggestion"] or call(page, f"drafts/{pk}/")["suggestion"]
        draft = call(page, f"drafts/{pk}/picks/", {"version": draft["version"], **pair})


def play_out(pk, devices):
    luck, seat = random.Random(1), "A"
    game = call(devices[seat], f"games/{pk}/")
    while not game["winner"]:
        if moves := game["moves"]:
            move = luck.choice([move for move in moves if move.startswith("attack")] or moves)
            sent = {"version": game["version"], "move": move}
            game = call(devices[seat], f"games/{pk}/moves/", sent)
        else:
            seat = "B" if seat == "A" else "A"
            game = call(devices[seat], f"games/{pk}/")


@pytest.mark.slow
def test_a_party_of_twelve_runs_through_a_restart_to_its_results(start_site, open_page):
    site = start_site()
    host, ada, eli = open_page(site, DESKTOP), open_page(site), open_page(site)
    host.add_init_script(COUNTS_TAPS)
    host.evaluate("localStorage.taps = 0")
    host.reload()
    host.get_by_role("link", name="Draft", exact=True).click()
    host.get_by_role("link", name="Host a party").click()
    host.get_by_label("Names").click()
    host.keyboard.insert_text("\n".join(f"{n}. {name}" for n, name in enumerate(NAMES, 1)))
    assert_usable(host)
    press(host, "Seat everyone")
    with host.context.expect_page() as opened:
        press(host, "Big screen")
    opened.value.wait_for_url("**/screen/*/")
    wall = open_page(site, WALL)
    wall.goto(opened.value.url)
    opened.value.close()

    for phone, name in ((ada, "Ada"), (eli, "Eli")):
        phone.goto("/join")
        phone.get_by_label("What is the code?").fill(wall.locator(".screen-code").inner_text())
        press(phone, "Next")
        press(phone, name)
        expect(phone.get_by_role("heading", level=1)).to_have_text(f"You're in, {name}!")
    expect(wall.get_by_text("has joined")).to_have_count(2)
    expect(host.get_by_text("2 of 12 have joined")).to_be_visible()
    for page in (host, ada, wall):
        assert_usable(page)
    press(host, "Start the drafts")
    expect(wall.locator(".screen-turn bdi")).to_have_text(["Ada", "Eli", "Ivy"])
    assert int(host.evaluate("localStorage.taps")) == 6

    for phone in (ada, eli):
        turn(phone, 0)
        press(phone, "Help me pick")
        phone.locator("#confirm-pair").click()
        if phone is ada:
            expect(wall.locator(".screen-rare:visible")).to_contain_text("Ada")
            site.stop(signal.SIGKILL)
            expect(wall.get_by_text("No connection")).to_be_visible()
            site.start()
    expect(wall.locator(".screen-turn bdi")).to_have_text(["Ben", "Fay", "Ivy"])
    expect(wall.get_by_text("No connection")).to_be_hidden()
    assert_usable(wall)

    drafts = call(host, "parties/")["results"][0]["drafts"]
    seats = [dict.fromkeys("BCD", host) | {"A": page} for page in (ada, eli, host)]
    for pk, devices in zip(drafts, seats, strict=True):
        pick_the_rest(pk, devices)
    expect(wall.get_by_text("Deck done!")).to_have_count(3)

    host.get_by_role("link", name="Open table 3").click()
    for page, winner in ((eli, "Eli"), (host, "Kit")):
        press(page, "Standard scoreboard")
        press(page, "Menu")
        page.get_by_text("End the game").click()
        press(page, f"{winner} won")
    press(ada, "Play Standard")
    expect(ada.locator("#table")).to_be_visible()
    expect(wall.get_by_text("Playing")).to_have_count(1)
    play_out(re.search(r"games/(\d+)", ada.url)[1], seats[0])

    expect(wall.locator(".has-won bdi")).to_have_text(
        [re.compile("Ada|Ben|Cleo|Dev"), "Eli", "Kit"]
    )
    expect(wall.locator(".screen-leaders li")).to_have_count(3)
    assert_usable(wall)
    assert wall.evaluate("document.documentElement.scrollHeight") == WALL["height"]
