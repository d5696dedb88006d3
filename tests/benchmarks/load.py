"""Many games at once on loopback, then the same pages over ten times the stored data.

    python -m tests.benchmarks.load home
    python -m tests.benchmarks.load server

Each game is a person against the normal bot, with two open pages that poll at a quiet table's pace
and fetch the game when it has changed. The load comes from this computer too.
"""

import argparse
import contextlib
import json
import random
import statistics
import sys
import tempfile
import threading
import time
from collections import defaultdict
from pathlib import Path

import psutil

from tests.support.players import Line, Player
from tests.support.servers import Deployment, PostgreSQL

SECONDS_BETWEEN_POLLS = 0.8
INSIDE = (sys.executable, "-m", "tests.benchmarks.inside")
PAGES = ("/", "/games/", "/games/{id}/", "/api/v1/games/", "/api/v1/games/{id}/", "/drafts/")


def inside(site, *arguments):
    result = site.run(*arguments)
    assert result.returncode == 0, result.stderr
    return json.loads(result.stdout)


class Crowd:
    def __init__(self, site, people, pace):
        self.site, self.pace, self.over = site, pace, threading.Event()
        self.players = [Player(site, person["token"], n) for n, person in enumerate(people)]
        self.games = [player.start_game("me", "normal") for player in self.players]
        for player in self.players:
            player.line.connection.close()
        self.polls = inside(site, "polls")
        self.took, self.errors = defaultdict(list), []

    def timed(self, what, action, *arguments):
        began = time.perf_counter()
        answer = action(*arguments)
        self.took[what].append((time.perf_counter() - began) * 1000)
        return answer

    def page(self, number, plays):
        """An open page. If its game ends, it goes on polling."""
        chance, game = random.Random(f"{number} {plays}"), self.games[number]
        player = Player(self.site, self.players[number].token, number)
        line, url, move_at = player.line, self.polls[str(game["id"])], None
        self.over.wait(chance.uniform(0, SECONDS_BETWEEN_POLLS))
        while not self.over.wait(SECONDS_BETWEEN_POLLS):
            try:
                status = self.timed("poll", line.ask, f"{url}?version={game['version']}").status
                assert status in (200, 204), status
                if status == 200:
                    game = self.timed("look", player.look, game)
                if plays and game["moves"]:
                    move_at = move_at or time.monotonic() + chance.uniform(0.4, 1.6) * self.pace
                    if time.monotonic() + SECONDS_BETWEEN_POLLS / 2 >= move_at:
                        game = self.timed("move", player.send, game, player.choose(game))
                        move_at = None
            except Exception as error:
                self.errors.append(error)

    def play(self, seconds):
        pages = [
            threading.Thread(target=self.page, args=[number, plays], daemon=True)
            for number in range(len(self.games))
            for plays in (True, False)
        ]
        for page in pages:
            page.start()
        self.over.wait(seconds)
        self.over.set()
        for page in pages:
            page.join()


def medians(line, paths, rounds):
    """Milliseconds, with the paths taking turns, one request at a time."""
    took = defaultdict(list)
    for _ in range(rounds):
        for path in paths:
            began = time.perf_counter()
            assert line.ask(path).status in (200, 204), path
            took[path].append((time.perf_counter() - began) * 1000)
    return [statistics.median(took[path]) for path in paths]


def cpu_seconds(command):
    return sum(psutil.Process(command.process.pid).cpu_times()[:2])


def under_load(deployment, crowd, seconds):
    commands = {"site": deployment.site}
    if deployment.postgresql:
        commands["worker"] = deployment.worker
    before = {name: cpu_seconds(command) for name, command in commands.items()}
    crowd.play(seconds)
    games = len(crowd.games)
    print(f"{games} games and {2 * games} pollers for {seconds} s, a move in about {crowd.pace} s:")
    print(f"  {len(crowd.errors)} errors")
    for error in crowd.errors[:3]:
        print(f"  {error!r}")
    for what, took in sorted(crowd.took.items()):
        p95 = statistics.quantiles(took, n=20)[-1]
        print(
            f"  {what}: {len(took) / seconds:.0f} a second, "
            f"median {statistics.median(took):.1f} ms, p95 {p95:.1f} ms"
        )
    for name, command in commands.items():
        print(f"  the {name} used {(cpu_seconds(command) - before[name]) / seconds:.0%} of a core")


def poll_against_empty_view(crowd):
    game = crowd.players[0].play(crowd.players[0].look(crowd.games[0]))
    poll = f"{crowd.polls[str(game['id'])]}?version={game['version']}"
    poll_ms, empty_ms = medians(Line(crowd.site), [poll, "/empty/"], 400)
    print(f"A poll: {poll_ms:.2f} ms, {poll_ms / empty_ms:.1f} x an empty view's {empty_ms:.2f} ms")


def with_ten_times_the_data(site, cookie, game):
    paths, runs = [page.format(**game) for page in PAGES], []
    for _ in range(2):
        stored = inside(site, "multiply", 10)
        runs.append(medians(Line(site, Cookie=cookie), paths, 40))
        print(f"Stored: {stored['users']} users and {stored['games']} games")
    for page, few, many in zip(PAGES, *runs, strict=True):
        print(f"  {page}: {few:.1f} ms, then {many:.1f} ms ({many / few:.2f} x)")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("deployment", choices=["home", "server"])
    parser.add_argument("--games", type=int, default=100)
    parser.add_argument("--seconds", type=int, default=45)
    parser.add_argument("--pace", type=float, default=5, help="a person's mean seconds a move")
    options = parser.parse_args()
    with (
        tempfile.TemporaryDirectory() as folder,
        PostgreSQL(durable=True)
        if options.deployment == "server"
        else contextlib.nullcontext() as postgresql,
        Deployment(
            folder, postgresql, command=INSIDE, PYTHONPATH=str(Path(__file__).parents[2])
        ) as deployment,
    ):
        people = inside(deployment.site, "people", options.games)
        crowd = Crowd(deployment.site, people, options.pace)
        under_load(deployment, crowd, options.seconds)
        poll_against_empty_view(crowd)
        with_ten_times_the_data(deployment.site, people[1]["cookie"], crowd.games[1])
    raise SystemExit(bool(crowd.errors))
