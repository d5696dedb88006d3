"""What a move costs the first release and today's code: CPU, bytes sent and bytes stored.

    python -m tests.benchmarks.move_cost home|server [--rounds 10]

The two sites take turns, a game at a time, so that the machine's moods fall on both. The CPU is
that of the site's processes, with its web server, Celery and idling, but not PostgreSQL's.
"""

import argparse
import asyncio
import contextlib
import random
import sqlite3
import time
from collections import Counter

import psycopg

from tests.benchmarks.both import RELEASE, TODAY, both_deployed, cpu_seconds, inside
from tests.benchmarks.crowd import Browser, Page
from tests.benchmarks.load import p95
from tests.support.players import Player

API, TABLE, BOT = "A person's move by the API", "A move at the table", "A normal bot's move"
BOTS_GAMES_AT_ONCE = 4


class Costs:
    def __init__(self, deployment):
        self.deployment, self.site = deployment, deployment.site
        (self.person,) = inside(self.site, "people", 1)
        self.player, self.random = Player(self.site, self.person["token"]), random.Random(1)
        self.cpu, self.moves, self.sent, self.stored = Counter(), Counter(), [], Counter()

    @contextlib.contextmanager
    def measuring(self, what):
        before = cpu_seconds(self.deployment)
        yield
        self.cpu[what] += cpu_seconds(self.deployment) - before

    def by_the_api(self):
        game = self.player.start_game("me", "me")
        with self.measuring(API):
            self.moves[API] += self.player.play(game)["version"] - game["version"]

    async def at_the_table(self):
        game = self.player.call("games/", {"seats": ["me", "me"], "open_hands": True})
        page = Page(Browser(self.site.port, self.person["cookie"]))
        await page.open(game["id"])
        with self.measuring(TABLE):
            while page.moves:
                await page.move(self.random.choice(page.moves))
                self.sent.append(page.browser.bytes)
        self.moves[TABLE] += page.screen["version"] - game["version"]
        page.browser.close()

    def by_bots(self):
        """This counts the few requests that start the games and look for their end."""
        before = self.bytes_stored()
        with self.measuring(BOT):
            games = [self.player.start_game("normal", "normal") for _ in range(BOTS_GAMES_AT_ONCE)]
            for game in games:
                while (now := self.player.look(game))["status"] == "playing":
                    time.sleep(0.5)
                self.moves[BOT] += now["version"] - 1
        self.stored["bytes"] += self.bytes_stored() - before
        self.stored["games"] += len(games)

    def bytes_stored(self):
        if self.deployment.postgresql:
            with psycopg.connect(self.site.environment["DATABASE_URL"]) as database:
                return database.execute("SELECT pg_database_size(current_database())").fetchone()[0]
        path = self.deployment.folder / "data" / "cubecreatures.sqlite3"
        with contextlib.closing(sqlite3.connect(path)) as database:
            size = "SELECT page_count * page_size FROM pragma_page_count, pragma_page_size"
            return database.execute(size).fetchone()[0]

    def round(self):
        self.by_the_api()
        asyncio.run(self.at_the_table())
        self.by_bots()

    def figures(self):
        return {
            **{f"{what}, ms of CPU": 1000 * self.cpu[what] / self.moves[what] for what in self.cpu},
            "A move's answer at the table, kB at p95": p95(self.sent) / 1000,
            "The same, at most": max(self.sent) / 1000,
            "Stored for a game between bots, kB": self.stored["bytes"]
            / self.stored["games"]
            / 1000,
        }


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("deployment", choices=["home", "server"])
    parser.add_argument("--rounds", type=int, default=10)
    options = parser.parse_args()
    with both_deployed(options.deployment) as deployments:
        sites = [Costs(deployments[name]) for name in (RELEASE, TODAY)]
        for number in range(options.rounds + 1):
            for costs in sites:
                costs.round()
                if number == 0:  # It only warms them up.
                    costs.cpu.clear()
                    costs.moves.clear()
        release, today = (costs.figures() for costs in sites)
    for name, then in release.items():
        print(f"{name}: {then:.2f}, and today {today[name]:.2f} ({today[name] / then:.2f} times)")
