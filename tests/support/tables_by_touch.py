"""Playing at the table in a browser, as a child would: by tapping what glows."""

import json
import random

# Which of the glowing things can be tapped now; "over" at the result; null while there is a wait.
_LOOK = """() => {
  if (!document.querySelector("#table:not([data-busy])")) return null;
  if (document.querySelector(".result")) return "over";
  const held = document.querySelector("#held:not([hidden])");
  const glows = [...document.querySelectorAll(".glow")].map((glow, index) => {
    return held && glow.closest(".hand") ? null : index;
  }).filter((index) => index !== null);
  return glows.length ? glows : null;
}"""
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


def top_speed(page):
    """Chooses the Instant speed in the table's menu. The browser remembers it."""
    page.get_by_role("button", name="Menu").click()
    page.get_by_label("Instant").check()
    page.keyboard.press("Escape")


def tap(page, locator):
    page.mouse.click(*locator.evaluate(_POINT))


def tap_what_glows(*pages, seed=0, until=None, before_tap=None):
    """Taps glowing things at random, on whichever page has some, until every page shows the result.

    `until(page)` stops it sooner. Returns how many taps it took.
    """
    chance, taps = random.Random(seed), 0
    for page in pages:
        top_speed(page)
    playing, waits = list(pages), 0
    while playing:
        for page in playing[:]:
            glows = page.evaluate(_LOOK)
            if glows == "over":
                playing.remove(page)
            elif glows:
                if until and until(page):
                    return taps
                if before_tap:
                    before_tap(page)
                tap(page, page.locator(".glow").nth(chance.choice(glows)))
                taps, waits = taps + 1, 0
            else:
                page.wait_for_timeout(15)
                waits += 1
                assert waits < 2000, f"Nothing glows: {page.locator('#say').inner_text()}"
        assert taps < 5000, "The game goes on for ever."
    return taps


def prepare(site, page, *games):
    """Makes games on a running site, signs the page in as their host, and returns their addresses.

    A game is a dict: `players`, and either a scenario's `position` or start_game's options.
    """
    made = site.run("shell", "--no-imports", "-c", _PREPARE.format(games=json.dumps(games)))
    assert made.returncode == 0, made.stderr
    cookie, addresses = json.loads(made.stdout)
    page.context.add_cookies([cookie | {"url": page.url}])
    return addresses


_PREPARE = """
import json
from django.test import Client
from cubecreatures.accounts.services import make_guest
from tests.support import tables
host, client = make_guest(), Client()
client.force_login(host)
addresses = []
for game in json.loads({games!r}):
    players, position = game.pop("players"), game.pop("position", None)
    where = (position, host) if position else (host,)
    made = (tables.at_position if position else tables.start)(*where, *players, **game)
    addresses.append(made.get_absolute_url())
(cookie,) = client.cookies.values()
print(json.dumps([dict(name=cookie.key, value=cookie.value), addresses]))
"""
