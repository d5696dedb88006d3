"""What the site costs a family's computer: memory after many games, idle CPU and a second start.

    python -m tests.benchmarks.home [--games 200]

The games are between bots, through the real worker. Two of them have a hard bot, so that its
process counts too.
"""

import argparse
import statistics
import tempfile
import time

import psutil

from tests.support.players import Line, Player
from tests.support.servers import Deployment, children_of

IDLE_SECONDS = 15
GAMES_AT_ONCE = 4


def play(site, count):
    player, running = Player.sign_up(site), []
    waiting = [("hard" if number < 2 else "normal", "normal") for number in range(count)]
    while waiting or running:
        while waiting and len(running) < GAMES_AT_ONCE:
            running.append(player.start_game(*waiting.pop(0)))
        time.sleep(0.2)
        running = [game for game in running if player.look(game)["status"] == "playing"]
    for page in ("/", "/cards/", *(card["picture"] for card in player.call("cards/")["results"])):
        assert Line(site).ask(page).status == 200


def cpu_seconds(processes):
    return sum(sum(process.cpu_times()[:2]) for process in processes)


def second_start(site):
    site.stop()
    began = time.perf_counter()
    assert Line(site.start()).ask("/").status == 200
    return time.perf_counter() - began


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=200)
    games = parser.parse_args().games
    with tempfile.TemporaryDirectory() as folder, Deployment(folder) as deployment:
        site = deployment.site
        play(site, games)
        processes = [psutil.Process(site.process.pid), *children_of(site)]
        resident = [process.memory_info().rss / 1e6 for process in processes]
        each = " + ".join(f"{megabytes:.0f}" for megabytes in resident)
        print(f"Resident memory after {games} games: {sum(resident):.0f} MB ({each})")

        before = cpu_seconds(processes)
        time.sleep(IDLE_SECONDS)
        print(f"Idle: {(cpu_seconds(processes) - before) / IDLE_SECONDS:.1%} of a core")

        starts = [second_start(site) for _ in range(3)]
        print(f"A later start, to the home page: {statistics.median(starts):.2f} s (median of 3)")
