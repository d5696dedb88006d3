"""How cost grows with the data: a site with a big account, against one with a tenth of it.

Run as `python -m tests.benchmarks.growth`. A page's cost is the server's CPU for many requests,
made to the two sites in turn so that the machine's moods fall on both. Each is the best of 3.
"""

import argparse
import contextlib
import tempfile
from functools import partial

import psutil

from tests.benchmarks.big_account import inside
from tests.support.players import browser_line
from tests.support.sites import Site

PAGES = {
    "a deck": "/decks/{deck}/",
    "a built deck": "/decks/{built}/",
    "the builder": "/decks/{deck}/build/",
    "a deck, to print": "/decks/{deck}/print/",
    "a deck, by the API": "/api/v1/decks/{deck}/",
    "a binder": "/collection/?binder={binder}",
    "its checklist": "/collection/checklist/?binder={binder}",
    "its packs": "/collection/packs/?binder={binder}",
    "its history": "/collection/history/?binder={binder}",
    "its settings": "/collection/more/?binder={binder}",
    "a pack": "/collection/packs/{pack}/",
    "a binder, by the API": "/api/v1/binders/{binder}/",
    "a replay": "/games/{game}/replay/",
    "a replay's step": "/games/{game}/replay/?step=20",
}
ROUNDS = 3


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--share", type=float, default=1, help="of the big account's size")
    parser.add_argument("--requests", type=int, default=30, help="for each page, in each round")
    options = parser.parse_args()
    with contextlib.ExitStack() as stack:
        sites = []
        for share in (options.share / 10, options.share):
            site = Site(stack.enter_context(tempfile.TemporaryDirectory())).start()
            stack.callback(site.stop)
            sites.append((site, inside(site, f"stock('Collector', {share})")))
        report(
            "the download", 12, sites, lambda site, _: inside(site, "seconds_to_pack('Collector')")
        )
        for name, path in PAGES.items():
            report(name, 2, sites, partial(cpu, path, options.requests))


def cpu(path, requests, site, made):
    line, server = browser_line(site, made["cookie"]), psutil.Process(site.process.pid)
    before = sum(server.cpu_times()[:2])
    for _ in range(requests):
        answer = line.ask(path.format(**made))
        assert answer.status == 200, (path, answer.status)
    return (sum(server.cpu_times()[:2]) - before) / requests


def report(name, target, sites, measure):
    rounds = [[measure(*one) for one in sites] for _ in range(ROUNDS)]
    small, big = map(min, zip(*rounds, strict=True))
    print(
        f"{name}: {1000 * small:.0f} ms, then {1000 * big:.0f} ms: "
        f"{big / small:.1f} times (the target is {target})",
        flush=True,
    )


if __name__ == "__main__":
    main()
