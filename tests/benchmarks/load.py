"""The most games that the first release and today's code hold, with a move under 150 ms at p95.

    python -m tests.benchmarks.load home|server

Each game is a person against the normal bot, with two open pages (crowd.py). The two sites take
turns at trials: the games are doubled until a trial fails, and then the gap is halved. A trial also
fails on any error, or if the bots fall behind, which would slow the people and flatter the site.
The load comes from this computer too.
"""

import argparse
import asyncio
import resource
import statistics
import time

from tests.benchmarks.both import RELEASE, TODAY, both_deployed, cpu_seconds, inside
from tests.benchmarks.crowd import Crowd

SECONDS_FOR_A_MOVE = 0.15
SECONDS_FOR_A_BOT = 2
CLOSE_ENOUGH = 1.1


def p95(times):
    return statistics.quantiles(times, n=20)[-1] if len(times) > 1 else float("inf")


class Search:
    def __init__(self, name, deployment, first, options):
        self.name, self.deployment, self.first, self.options = name, deployment, first, options
        people = inside(deployment.site, "people", options.most)
        self.crowd = Crowd(deployment.site.port, [person["cookie"] for person in people])
        self.held, self.failed = 0, None

    def next_count(self):
        if self.failed is None:
            return min(2 * self.held or self.first, self.options.most) * (
                self.held < self.options.most
            )
        is_found = self.failed <= max(self.held * CLOSE_ENOUGH, self.held + 2)
        return 0 if is_found else (self.held + self.failed) // 2

    async def trial(self, count):
        seconds = self.options.seconds
        await self.crowd.grow_to(count)
        async with self.crowd.playing(count, self.options.pace) as (took, errors):
            site, client = cpu_seconds(self.deployment), time.process_time()
            await asyncio.sleep(seconds)
            site, client = cpu_seconds(self.deployment) - site, time.process_time() - client
        moves, move, bot = len(took["move"]), p95(took["move"]), p95(took["bot"])
        holds = move < SECONDS_FOR_A_MOVE and bot < SECONDS_FOR_A_BOT and not errors
        self.held, self.failed = (count, self.failed) if holds else (self.held, count)
        print(
            f"{self.name} {'holds' if holds else 'fails with'} {count} games: {moves} moves, "
            f"p95 {move * 1000:.0f} ms, bots {bot:.2f} s, {len(errors)} errors; "
            f"the site used {site / seconds:.0%} of a core ({1000 * site / max(moves, 1):.0f} ms "
            f"for each person's move), and the pages {client / seconds:.0%}",
            *map(repr, errors[:2]),
            flush=True,
        )


async def main(searches, trials):
    for _ in range(trials):
        for search in searches:
            if count := search.next_count():
                await search.trial(count)
    release, today = (search.held for search in searches)
    ratio = f"{today / release:.1f} times" if release else "no ratio"
    print(f"Games held: {release}, and today {today} ({ratio})")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("deployment", choices=["home", "server"])
    parser.add_argument("--first", type=int, nargs=2, default=[40, 160], help="each one's games")
    parser.add_argument("--most", type=int, default=640, help="games")
    parser.add_argument("--trials", type=int, default=5, help="for each, at most")
    parser.add_argument("--seconds", type=int, default=15, help="timed in each trial")
    parser.add_argument("--pace", type=float, default=5, help="a person's mean seconds a move")
    options = parser.parse_args()
    _, most_files = resource.getrlimit(resource.RLIMIT_NOFILE)
    resource.setrlimit(resource.RLIMIT_NOFILE, (min(most_files, 10_000), most_files))
    with both_deployed(options.deployment) as deployments:
        firsts = zip((RELEASE, TODAY), options.first, strict=True)
        searches = [Search(name, deployments[name], first, options) for name, first in firsts]
        asyncio.run(main(searches, options.trials))
