"""How long `serve` takes to answer a move, alone and while a hard bot thinks in another game.

python -m tests.benchmarks.moves [MOVES]
"""

import random
import sys
import tempfile
import threading
import time
from http.cookiejar import CookieJar
from statistics import quantiles
from urllib.parse import urlencode
from urllib.request import HTTPCookieProcessor, ProxyHandler, Request, build_opener

from tests.support.sites import Site, eventually

PASSWORD = "secret words"


def sign_up(site, name):
    return site.call("accounts/", {"username": name, "password": PASSWORD})[1]["token"]


def spread(seconds):
    cuts = quantiles(seconds, n=100)
    return f"median {cuts[49] * 1000:.1f} ms, p95 {cuts[94] * 1000:.1f} ms ({len(seconds)} timed)"


class Player:
    """Makes random legal moves in two-player games on one device, each on a new connection."""

    def __init__(self, site):
        self.site, self.token, self.cookies = site, sign_up(site, "Player"), CookieJar()
        self.browser = build_opener(ProxyHandler({}), HTTPCookieProcessor(self.cookies))
        self.browser.open(f"{site.url}/account/sign-in/").close()
        self.post("account/sign-in/", {"username": "Player", "password": PASSWORD})

    def post(self, path, fields):
        csrf = next(cookie.value for cookie in self.cookies if cookie.name == "csrftoken")
        body = urlencode(fields).encode()
        with self.browser.open(
            Request(f"{self.site.url}/{path}", body, {"X-CSRFToken": csrf})
        ) as r:
            r.read()

    def by_api(self, game, move):
        assert self.site.call(f"games/{game}/moves/", move, self.token)[0] == 200

    def at_the_table(self, game, move):
        self.post(f"games/{game}/move/", move)

    def time(self, send, count):
        luck, game, seconds = random.Random(1), {"moves": []}, []
        while len(seconds) < count:
            if not game["moves"]:
                new = {"seats": ["me", "me"], "open_hands": True}
                game = self.site.call("games/", new, self.token)[1]
            move = {"version": game["version"], "move": luck.choice(game["moves"])}
            start = time.perf_counter()
            send(game["id"], move)
            seconds.append(time.perf_counter() - start)
            game = self.site.call(f"games/{game['id']}/", token=self.token)[1]
            assert game["version"] > move["version"]
        return spread(seconds)

    def report(self, count):
        print("  at the table:", self.time(self.at_the_table, count))
        print("  by the API:  ", self.time(self.by_api, count))


def bot_moves(site, token):
    """About how many moves have been made in all of this person's games."""
    return sum(game["version"] for game in site.call("games/", token=token)[1]["results"])


def keep_bots_thinking(site, token, done):
    while not done.is_set():
        game = site.call("games/", {"seats": ["hard"] * 5}, token)[1]
        while game["status"] == "playing" and not done.wait(0.5):
            game = site.call(f"games/{game['id']}/", token=token)[1]


def main(count=500):
    with tempfile.TemporaryDirectory() as folder:
        site, done = Site(folder).start(), threading.Event()
        try:
            player, watcher = Player(site), sign_up(site, "Watcher")
            player.time(player.at_the_table, 50)
            print("Alone")
            player.report(count)
            bots = threading.Thread(target=keep_bots_thinking, args=(site, watcher, done))
            bots.start()
            before = eventually(lambda: (made := bot_moves(site, watcher)) > 3 and made)
            print("While five hard bots play another game")
            player.report(count)
            print(f"  the bots made {bot_moves(site, watcher) - before} moves meanwhile")
            done.set()
            bots.join()
        finally:
            done.set()
            site.stop()


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
