"""How long `serve` takes to answer a move, alone and while a hard bot thinks in another game.

python -m tests.benchmarks.moves [MOVES]
"""

import random
import sys
import tempfile
import threading
import time
from statistics import quantiles
from urllib.parse import urlencode

from tests.support.players import Player, browser_line, login_cookie
from tests.support.sites import Site, eventually


def spread(seconds):
    cuts = quantiles(seconds, n=100)
    return f"median {cuts[49] * 1000:.1f} ms, p95 {cuts[94] * 1000:.1f} ms ({len(seconds)} timed)"


class Mover:
    """Makes random legal moves in two-player games on one device."""

    def __init__(self, site):
        self.api = Player.sign_up(site, "Mover")
        self.browser = browser_line(site, login_cookie(site, "Mover"))

    def by_api(self, game, move):
        self.api.call(f"games/{game}/moves/", move)

    def at_the_table(self, game, move):
        assert self.browser.ask(f"/games/{game}/move/", urlencode(move).encode()).status == 200

    def time(self, send, count):
        luck, game, seconds = random.Random(1), {"moves": []}, []
        while len(seconds) < count:
            if not game["moves"]:
                new = {"seats": ["me", "me"], "open_hands": True}
                game = self.api.call("games/", new)
            move = {"version": game["version"], "move": luck.choice(game["moves"])}
            start = time.perf_counter()
            send(game["id"], move)
            seconds.append(time.perf_counter() - start)
            game = self.api.look(game)
            assert game["version"] > move["version"]
        return spread(seconds)

    def report(self, count):
        print("  at the table:", self.time(self.at_the_table, count))
        print("  by the API:  ", self.time(self.by_api, count))


def bot_moves(player):
    """About how many moves have been made in all of this person's games."""
    return sum(game["version"] for game in player.call("games/")["results"])


def keep_bots_thinking(player, done):
    while not done.is_set():
        game = player.start_game(*["hard"] * 5)
        while game["status"] == "playing" and not done.wait(0.5):
            game = player.look(game)


def main(count=500):
    with tempfile.TemporaryDirectory() as folder:
        site, done = Site(folder).start(), threading.Event()
        try:
            player, watcher = Mover(site), Player.sign_up(site, "Watcher")
            player.time(player.at_the_table, 50)
            print("Alone")
            player.report(count)
            host = Player(site, watcher.token)  # Two threads can't share a connection.
            bots = threading.Thread(target=keep_bots_thinking, args=(host, done))
            bots.start()
            before = eventually(lambda: (made := bot_moves(watcher)) > 3 and made)
            print("While five hard bots play another game")
            player.report(count)
            print(f"  the bots made {bot_moves(watcher) - before} moves meanwhile")
            done.set()
            bots.join()
        finally:
            done.set()
            site.stop()


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
