"""Remakes the README's pictures from a seeded site: python -m scripts.screenshots"""

import io
import tempfile
from pathlib import Path

from PIL import Image
from playwright.sync_api import Page, sync_playwright

from tests.support.browsers import DESKTOP, launch
from tests.support.drafting_by_touch import press, set_up, turn
from tests.support.sites import Site
from tests.support.tables_by_touch import open_game, tap

PICTURES = Path(__file__).parent.parent / "docs" / "pictures"
PHONE = {"width": 375, "height": 720}
POSITION = (
    "A field 017+078 022:4! 040; A hand 025 076 091 094 009; A pile 002 029;"
    "B field 015+082:12 045 013; B hand 001 001 085 110; B pile 023; discard 093 088"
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
    page.get_by_role("link", name="Who's playing? Me").wait_for()
    page.goto("/collection/")
    page.get_by_role("button", name="No", exact=True).click()
    keep(page, "collect")

    page.goto("/decks/")
    press(page, "Starter Set")
    page.wait_for_url("**/build/")
    keep(page, "build")

    page.goto("/")
    set_up(page, ["me", "normal", "normal", "normal"], "simulated")
    press(page, "Let's draft!")
    turn(page, 0)
    press(page, "Help me pick")
    keep(page, "draft")

    page.goto("/")
    open_game(site, page, "me", "normal", position=POSITION, moves=["play 076 A1"])
    tap(page, "A1")
    keep(page, "play")
    page.set_viewport_size(DESKTOP)
    page.reload()
    keep(page, "table")


def main() -> None:
    PICTURES.mkdir(exist_ok=True)
    with tempfile.TemporaryDirectory() as folder, sync_playwright() as playwright:
        site = Site(folder).start()
        try:
            options = {"base_url": site.url, "viewport": PHONE, "reduced_motion": "reduce"}
            photograph(site, launch(playwright).new_page(**options))
        finally:
            site.stop()


if __name__ == "__main__":
    main()
