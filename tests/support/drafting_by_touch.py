"""Drafting in a browser."""

from playwright.sync_api import expect

from tests.support.seats import seat_players


def tap(thing, **where):
    """A key in between keeps a test's quick taps from being taken for a double tap."""
    thing.page.keyboard.press("Shift")
    thing.click(**where)


def press(page, name):
    tap(page.get_by_role("button", name=name))


def set_up(page, players, source, names=()):
    page.get_by_role("link", name="Draft", exact=True).click()
    page.get_by_role("link", name="Start a draft").click()
    seat_players(page, *players)
    for index, name in enumerate(names):
        page.fill(f"[name=name_{index}]", name)
    page.check(f"[name=source][value={source}]")


def enter(page, *numbers):
    page.locator(".entry-choices li").first.wait_for()
    for number in numbers:
        page.get_by_label("Card number or name").fill(number)
        page.keyboard.press("Enter")


def turn(page, picks):
    """The picking form, once this many pairs are in the deck."""
    form = page.locator(f'[data-picker="{picks}"]')
    form.wait_for()
    page.wait_for_load_state()  # The packs are opened by a script.
    if page.locator("#ceremony").is_visible():
        page.keyboard.press("Escape")
    return form


def open_settings(page):
    if page.locator(".deck-count").is_visible():
        page.locator(".deck-count").click()
    page.get_by_text("Players and settings").click()


def tap_a_pair(page, picks):
    form = turn(page, picks)
    for half in ("creature", "other"):
        tap(form.locator(f"[name={half}]").first, position={"x": 15, "y": 60})
    expect(form.locator(".slot .card")).to_have_count(2)
    tap(form.locator("#confirm-pair"))
