"""How long a pick takes to answer: python -m tests.benchmarks.picks

Five whole drafts of four seats, through the API of a real `serve`, and five more as a browser sends
them: the form, then the page that it leads to. Exits 1 if either p95 is over 50 ms.
"""

import re
import sys
import tempfile
import time
from statistics import median, quantiles
from urllib.parse import urlencode
from urllib.request import HTTPCookieProcessor, ProxyHandler, build_opener

import psutil

from tests.support.players import Player
from tests.support.sites import Site

DRAFTS = 5
SEATS = 4
TARGET_MS = 50
ODDS = {"commons": 6, "uncommons": 3, "rares": 1, "ultra_rare_one_in": 6, "foils": 1}


def timed(times, action, *arguments):
    start = time.perf_counter()
    answer = action(*arguments)
    times.append(1000 * (time.perf_counter() - start))
    return answer


def through_the_api(site, times):
    player = Player.sign_up(site)
    for _ in range(DRAFTS):
        draft = player.start_draft(*["me"] * SEATS)
        while draft["status"] == "playing":
            pick = {half: keys[0] for half, keys in draft["choices"].items()}
            draft = timed(times, player.send, draft, pick)


def through_the_pages(site, times):
    browser = build_opener(ProxyHandler({}), HTTPCookieProcessor())

    def visit(url, fields=None):
        with browser.open(url, fields and urlencode(fields).encode()) as response:
            return response.url, response.read().decode()

    def values(page, *names):
        return {name: re.search(f'name="{name}" value="([^"]+)"', page)[1] for name in names}

    new = f"{site.url}/drafts/new/"
    form = {f"player_{seat}": "me" for seat in range(SEATS)} | ODDS
    form |= {"starts": 0, "source": "simulated", "pairs": 32}
    for _ in range(DRAFTS):
        url, page = visit(new, form | values(visit(new)[1], "csrfmiddlewaretoken"))
        while "data-picker" in page:
            pick = values(page, "csrfmiddlewaretoken", "version", "creature", "other")
            _, page = timed(times, visit, f"{url}picks/", pick)


def main():
    slowest = 0
    with tempfile.TemporaryDirectory() as folder:
        site = Site(folder).start()
        try:
            server = psutil.Process(site.process.pid)
            for way in (through_the_api, through_the_pages):
                times, before = [], sum(server.cpu_times()[:2])
                way(site, times)
                cpu = 1000 * (sum(server.cpu_times()[:2]) - before) / len(times)
                p95 = quantiles(times, n=20)[-1]
                slowest = max(slowest, p95)
                print(
                    f"{len(times)} picks {way.__name__.replace('_', ' ')}: "
                    f"median {median(times):.1f} ms, p95 {p95:.1f} ms; "
                    f"the server's CPU, with setting up, {cpu:.1f} ms a pick"
                )
        finally:
            site.stop()
    return int(slowest > TARGET_MS)


if __name__ == "__main__":
    sys.exit(main())
