"""Playing at the table in a browser, as a child would: by tapping what glows."""

import random

_READY = """() => document.querySelector("#table:not([data-busy])")"""
# Cards overlap, so a finger goes where this one is on top.
_POINT = """(glow) => {
  glow.scrollIntoView({block: "nearest", inline: "nearest"});
  const {x, y, width, height} = glow.getBoundingClientRect();
  for (const across of [0.5, 0.25, 0.75]) {
    const point = [x + width * across, y + height / 2];
    if (glow.contains(document.elementFromPoint(...point))) return point;
  }
  throw new Error("A finger can't reach " + glow.outerHTML.slice(0, 200));
}"""
# Where to tap one of the glowing things; "over" at the result; null while there is a wait.
_LOOK = """(luck) => {
  if (!document.querySelector("#table:not([data-busy])")) return null;
  if (document.querySelector(".result")) return "over";
  const glows = [...document.querySelectorAll(".glow")].filter(
    (glow) => getComputedStyle(glow).visibility === "visible");
  return glows.length ? (POINT)(glows[Math.floor(luck * glows.length)]) : null;
}""".replace("POINT", _POINT)
_FINGERTIP = """() => {
  if (!document.querySelector("#table:not([data-busy])")) return null;
  if (document.querySelector(".result")) return "over";
  const hand = document.getElementById("pointer");
  return !hand.hidden && [hand.offsetLeft, hand.offsetTop];
}"""


def _touch(page, point):
    """A key in between keeps a test's quick taps from being taken for a double tap."""
    page.keyboard.press("Shift")
    page.mouse.click(*point)


def top_speed(page):
    """Chooses the Instant speed in the table's menu. The browser remembers it."""
    # A page that was waiting for players may be about to load again.
    page.locator("#table").wait_for()
    if page.evaluate("localStorage.pace") == "0":
        return
    page.get_by_role("button", name="Menu").click()
    page.get_by_label("Instant").check()
    page.keyboard.press("Escape")


def tap(page, *things):
    """Taps each in turn, once the table is ready. A thing is a locator, or a place such as `A1`."""
    for thing in things:
        page.wait_for_function(_READY)
        found = page.locator(f'[data-at="{thing}"]') if isinstance(thing, str) else thing
        if isinstance(thing, str) and thing[0] in "ABCDE" and not found.is_visible():
            tap(page, f"player-{thing[0]}")
        _touch(page, found.first.evaluate(_POINT))


def tap_what_glows(*pages, seed=0, until=None, before_tap=None):
    """Taps glowing things at random, on whichever page has some, until every page shows the result.

    `until(page)` stops it sooner. Returns how many taps it took.
    """
    chance, taps = random.Random(seed), 0
    for page in pages:
        top_speed(page)
    playing, waits, luck = list(pages), 0, chance.random()
    while playing:
        for page in playing[:]:
            point = page.evaluate(_LOOK, luck)
            if point == "over":
                playing.remove(page)
            elif point:
                if until and until(page):
                    return taps
                if before_tap:
                    before_tap(page)
                _touch(page, point)
                taps, waits, luck = taps + 1, 0, chance.random()
            else:
                page.wait_for_timeout(15)
                waits += 1
                assert waits < 2000, f"Nothing glows: {page.locator('#say').inner_text()}"
        assert taps < 5000, "The game goes on for ever."
    return taps


def follow_the_hand(page):
    """Taps under the pointing hand's fingertip until the game ends. Returns how many times."""
    for taps in range(1000):
        point = page.wait_for_function(_FINGERTIP).json_value()
        if point == "over":
            return taps
        _touch(page, point)
    raise AssertionError("The game goes on for ever.")


def prepare(site, page, *games):
    """Makes games on a running site, signs the page in as their host, and returns their addresses.

    A game is a dict: `players`, and perhaps a scenario's `position`, `moves` already made,
    `cannot_read` for the host, and start_game's options.
    """
    cookie, addresses = site.prepare(games)
    page.context.add_cookies([cookie | {"url": page.evaluate("origin")}])
    return addresses


def open_game(site, page, *players, **game):
    (address,) = prepare(site, page, {"players": players, **game})
    page.goto(address)
    return address
