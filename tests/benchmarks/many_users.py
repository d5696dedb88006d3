"""A poll against an empty view, and the same pages over ten times the stored data.

python -m tests.benchmarks.many_users home|server
"""

import argparse
import contextlib
import statistics
import sys
import tempfile
import time
from collections import defaultdict

from tests.benchmarks.both import inside
from tests.support.players import Line, Player
from tests.support.servers import Deployment, PostgreSQL
from tests.support.sites import ROOT

INSIDE = (sys.executable, "-m", "tests.benchmarks.inside")
PAGES = ("/", "/games/", "/games/{id}/", "/api/v1/games/", "/api/v1/games/{id}/", "/drafts/")


def medians(line, paths, rounds):
    """Milliseconds, with the paths taking turns, one request at a time."""
    took = defaultdict(list)
    for _ in range(rounds):
        for path in paths:
            began = time.perf_counter()
            assert line.ask(path).status in (200, 204), path
            took[path].append((time.perf_counter() - began) * 1000)
    return [statistics.median(took[path]) for path in paths]


def poll_against_empty_view(site, game):
    poll = f"{inside(site, 'polls')[str(game['id'])]}?version={game['version']}"
    poll_ms, empty_ms = medians(Line(site), [poll, "/empty/"], 400)
    print(f"A poll: {poll_ms:.2f} ms, {poll_ms / empty_ms:.1f} x an empty view's {empty_ms:.2f} ms")


def with_ten_times_the_data(site, cookie, game):
    """In empty views, since the machine's speed may change between the two runs."""
    paths, runs = [page.format(**game) for page in PAGES], []
    for _ in range(2):
        stored = inside(site, "multiply", 10)
        *took, empty = medians(Line(site, Cookie=cookie), [*paths, "/empty/"], 40)
        runs.append([each / empty for each in took])
        print(f"Stored: {stored['users']} users and {stored['games']} games")
    for page, few, many in zip(PAGES, *runs, strict=True):
        print(f"  {page}: {few:.1f} empty views, then {many:.1f} ({many / few:.2f} x)")


def play_a_while(site, person):
    player = Player(site, person["token"])
    game = player.start_game("me", "normal")
    return player.play(game, until=lambda game: game["version"] > 12 and game["moves"])


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("deployment", choices=["home", "server"])
    parser.add_argument("--games", type=int, default=100)
    options = parser.parse_args()
    with (
        tempfile.TemporaryDirectory() as folder,
        PostgreSQL(durable=True)
        if options.deployment == "server"
        else contextlib.nullcontext() as postgresql,
        Deployment(folder, postgresql, command=INSIDE, PYTHONPATH=str(ROOT)) as deployment,
    ):
        people = inside(deployment.site, "people", options.games)
        games = [play_a_while(deployment.site, person) for person in people]
        poll_against_empty_view(deployment.site, games[0])
        with_ten_times_the_data(deployment.site, people[0]["cookie"], games[0])
