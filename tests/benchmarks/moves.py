"""How long `serve` takes to answer a move, alone and while a hard bot thinks in another game.

python -m tests.benchmarks.moves [MOVES]
"""

import random
import sys
import tempfile
import threading
import time
from statistics import quantiles

import psutil

from tests.support.sites import Site, eventually


def sign_up(site, name):
    return site.call("accounts/", {"username": name, "password": "secret words"})[1]["token"]


def spread(seconds):
    cuts = quantiles(seconds, n=100)
    return f"median {cuts[49] * 1000:.1f} ms, p95 {cuts[94] * 1000:.1f} ms ({len(seconds)} timed)"


def time_moves(site, token, count):
    """Random legal moves in two-player games on one device, each on a new connection."""
    luck, game, seconds = random.Random(1), {"moves": []}, []
    while len(seconds) < count:
        if not game["moves"]:
            game = site.call("games/", {"seats": ["me", "me"]}, token)[1]
        move = {"version": game["version"], "move": luck.choice(game["moves"])}
        start = time.perf_counter()
        status, game = site.call(f"games/{game['id']}/moves/", move, token)
        seconds.append(time.perf_counter() - start)
        assert status == 200, game
    return seconds


def bot_moves(site, token):
    """About how many moves have been made in all of this person's games."""
    return sum(game["version"] for game in site.call("games/", token=token)[1]["results"])


def keep_bots_thinking(site, token, done):
    while not done.is_set():
        game = site.call("games/", {"seats": ["hard"] * 5}, token)[1]
        while game["status"] == "playing" and not done.wait(0.5):
            game = site.call(f"games/{game['id']}/", token=token)[1]


def main(count=1000):
    with tempfile.TemporaryDirectory() as folder:
        site, done = Site(folder).start(), threading.Event()
        try:
            player, watcher = sign_up(site, "Player"), sign_up(site, "Watcher")
            time_moves(site, player, 50)
            server = psutil.Process(site.process.pid)
            cpu = sum(server.cpu_times()[:2])
            print("Alone:", spread(time_moves(site, player, count)))
            cpu = sum(server.cpu_times()[:2]) - cpu
            print(f"  {cpu / count * 1000:.1f} ms of the server's CPU a move")
            bots = threading.Thread(target=keep_bots_thinking, args=(site, watcher, done))
            bots.start()
            before = eventually(lambda: (made := bot_moves(site, watcher)) > 3 and made)
            seconds = time_moves(site, player, count)
            made = bot_moves(site, watcher) - before
            print(f"While five hard bots made {made} moves in another game:", spread(seconds))
            done.set()
            bots.join()
        finally:
            done.set()
            site.stop()


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
