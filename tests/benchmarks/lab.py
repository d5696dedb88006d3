"""The deck lab's speed and memory under `serve`, and how well it tells a card from chance.

python -m tests.benchmarks.lab [speed] [turns] [planted] [chance]      by default, all
"""

import sys
import tempfile
import time
from contextlib import suppress
from dataclasses import replace

import psutil

from collection.cards.cardmap import starter_set
from collection.cards.setfile import built_in_cards
from games.lab.findings import report_of
from tests.benchmarks.moves import spread
from tests.support.lab import match_of, play_and_total
from tests.support.made_up import false_alarms
from tests.support.players import Player
from tests.support.servers import children_of
from tests.support.sites import Site, eventually

GAMES = 2000
CATALOGUE = dict(built_in_cards())
STARTER = starter_set(CATALOGUE)


def speed():
    for games in (GAMES, 10 * GAMES):
        with tempfile.TemporaryDirectory() as folder:
            site = Site(folder, CUBECREATURES_LAB_GAMES=str(games)).start()
            try:
                time_a_run(site, games)
            finally:
                site.stop()


def time_a_run(site, games):
    """The Starter Set, Standard, two players. Once a second, a live bot is asked to move too."""
    player, server = Player.sign_up(site), psutil.Process(site.process.pid)
    peaks, cpu, waits = {}, {}, []
    bot_wait(player)
    before, start = server.memory_info().rss / 1e6, time.perf_counter()
    run = player.call("lab/runs/", {})
    while run["status"] == "running":
        waits.append(bot_wait(player))
        for process in (server, *server.children()):
            with suppress(psutil.Error):
                peaks[process] = max(peaks.get(process, 0), process.memory_info().rss / 1e6)
                cpu[process] = sum(process.cpu_times()[:2])
        time.sleep(1)
        run = player.call(f"lab/runs/{run['id']}/")
    seconds = time.perf_counter() - start
    assert run["report"]["games"] == games, run
    in_children = sum(cpu.values()) - cpu[server]
    print(f"{games:,} games: {seconds:.1f} s, with {in_children:.1f} s of CPU in the children")
    print(f"  serve's memory: {before:.0f} MB before, and at most {peaks.pop(server):.0f} MB")
    print(f"  a child's memory: at most {max(peaks.values()):.0f} MB")
    print(f"  from a new game to its live bot's first move: {spread(waits)}")
    time.sleep(2)
    left = sum(child.memory_info().rss for child in server.children()) / 1e6
    print(f"  memory still held by children afterwards: {left:.0f} MB")


def bot_wait(player):
    start = time.perf_counter()
    game = player.call("games/", {"seats": ["normal", "me"], "mode": "grandma"})
    eventually(lambda: player.call(f"games/{game['id']}/")["moves"])
    seconds = time.perf_counter() - start
    # One person can have only so many unfinished games.
    player.call(f"tables/{game['id']}/abandon/", {})
    return seconds


def turns():
    """One person's deck has games of 500 turns, and another person tests the Starter Set."""
    with tempfile.TemporaryDirectory() as folder:
        site = Site(folder, CUBECREATURES_LAB_GAMES="200").start()
        try:
            slow, other = Player.sign_up(site, "Slow"), Player.sign_up(site, "Other")
            deck = slow.call("decks/", {"name": "Endless", "list": "30x 018, 30x 073"})
            endless = slow.call("lab/runs/", {"deck": deck["id"], "players": 5})
            start, run = time.perf_counter(), other.call("lab/runs/", {})
            eventually(lambda: other.call(f"lab/runs/{run['id']}/")["report"])
            print(f"200 games beside an endless deck's: {time.perf_counter() - start:.1f} s")
            playing = [c for c in children_of(site) if c.nice() > 0]
            start = time.perf_counter()
            slow.call(f"lab/runs/{endless['id']}/cancel/", {})
            eventually(lambda: not any(child.is_running() for child in playing))
            print(f"From Cancel until the children have gone: {time.perf_counter() - start:.1f} s")
        finally:
            site.stop()


def planted():
    """In the whole Starter Set, whose cards can steal or remove it."""
    catalogue = CATALOGUE | {"001": replace(CATALOGUE["001"], attack=60, health=150)}
    totals = play_and_total(match_of(catalogue, STARTER), range(GAMES))
    rows = report_of(totals, totals, catalogue, 2).cards
    found = {row.card.number: f"{row.wins.deck.value:.0%}" for row in rows if row.wins.finding > 0}
    print(f"With 001 made 60/150, found stronger in {GAMES:,} games, with win rates: {found}")


def chance():
    alarms = false_alarms(STARTER, CATALOGUE, GAMES)
    print(f"Of 500 sets of {GAMES:,} made-up games where no card matters, {alarms} had a finding")


if __name__ == "__main__":
    parts = {"speed": speed, "turns": turns, "planted": planted, "chance": chance}
    for name in sys.argv[1:] or parts:
        parts[name]()
