"""Remakes the README's pictures from a seeded site: python -m scripts.screenshots"""

import base64
import io
import tempfile
from functools import partial
from itertools import count, pairwise
from pathlib import Path
from typing import Any

from PIL import Image
from playwright.sync_api import Page, sync_playwright

from tests.support.browsers import DESKTOP, launch
from tests.support.drafting_by_touch import press, set_up, turn
from tests.support.sites import Site
from tests.support.tables_by_touch import open_game, tap

PICTURES = Path(__file__).parent.parent / "docs" / "pictures"
PHONE = {"width": 375, "height": 720}
FILM_SIZE = (800, 500)
# The turn is filmed in slow motion, so that a busy machine drops fewer frames.
SLOWNESS = 4
MOST_FILM_BYTES = 700_000
POSITION = (
    "A field 017+078 022:4! 040; A hand 025 076 091 094 009; A pile 002 029;"
    "B field 015:12 045+082 013; B hand 001 001 085 002; B pile 023; discard 093 088; dice +2"
)


def keep(page: Page, name: str) -> None:
    page.wait_for_function(
        "() => [...document.images].every(i => i.complete || i.loading == 'lazy')"
    )
    page.wait_for_timeout(2500)
    Image.open(io.BytesIO(page.screenshot())).save(PICTURES / f"{name}.webp", quality=80)


def photograph(site: Site, page: Page) -> None:
    page.goto("/collection/")
    press(page, "Add the Starter Set")
    page.get_by_role("link", name="Who's playing? You").wait_for()
    page.goto("/collection/")
    keep(page, "collect")

    page.goto("/decks/")
    press(page, "Starter Set")
    page.wait_for_url("**/build/")
    keep(page, "build")

    page.goto("/")
    set_up(page, ["me", "normal", "normal", "normal"], "simulated")
    press(page, "Start the draft")
    turn(page, 0)
    press(page, "Help me pick")
    keep(page, "draft")

    page.goto("/")
    open_game(site, page, "me", "normal", position=POSITION, moves=["play 076 A1"])
    tap(page, "A1")
    keep(page, "play")


def film_a_turn(site: Site, page: Page) -> None:
    page.add_init_script(f"localStorage.pace = {SLOWNESS}")
    page.goto("/")
    open_game(site, page, "me", "normal", position=POSITION)
    page.wait_for_timeout(3000)

    shots: list[dict[str, Any]] = []
    camera = page.context.new_cdp_session(page)

    def take(shot: dict[str, Any]) -> None:
        shots.append(shot)
        camera.send("Page.screencastFrameAck", {"sessionId": shot["sessionId"]})

    camera.on("Page.screencastFrame", take)
    camera.send("Page.startScreencast", {"everyNthFrame": 3})
    for place in ("A1", "B1", "die"):
        page.wait_for_timeout(600 * SLOWNESS)
        tap(page, place)
    page.locator("#caption", has_text="Bolt's turn").wait_for(timeout=20_000 * SLOWNESS)
    camera.send("Page.stopScreencast")

    # They can arrive out of order.
    shots.sort(key=lambda shot: shot["metadata"]["timestamp"])
    films = (as_webp(shots, ms_a_frame) for ms_a_frame in count(80, 40))
    film = next(film for film in films if len(film) <= MOST_FILM_BYTES)
    (PICTURES / "turn.webp").write_bytes(film)


def as_webp(shots: list[dict[str, Any]], ms_a_frame: int) -> bytes:
    by_frame = {
        round(shot["metadata"]["timestamp"] * 1000 / SLOWNESS / ms_a_frame): shot for shot in shots
    }
    first, *rest = (
        Image.open(io.BytesIO(base64.b64decode(shot["data"]))).resize(FILM_SIZE)
        for shot in by_frame.values()
    )
    durations = [(later - now) * ms_a_frame for now, later in pairwise(by_frame)] + [700]
    film = io.BytesIO()
    first.save(
        film, "webp", save_all=True, append_images=rest, duration=durations, quality=50, kmax=0
    )
    return film.getvalue()


def main() -> None:
    PICTURES.mkdir(exist_ok=True)
    with tempfile.TemporaryDirectory() as folder, sync_playwright() as playwright:
        site = Site(folder).start()
        try:
            open_page = partial(launch(playwright).new_page, base_url=site.url)
            with open_page(viewport=PHONE, reduced_motion="reduce") as page:
                photograph(site, page)
            with open_page(viewport=DESKTOP) as page:
                film_a_turn(site, page)
        finally:
            site.stop()


if __name__ == "__main__":
    main()
