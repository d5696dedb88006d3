"""Play games and drafts on a deployment while its processes are killed at seeded moments."""

import contextlib
import json
import random
import signal
import threading
import time
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass

import psutil

from tests.running.stocking import database_in
from tests.support.players import Player
from tests.support.servers import are_gone, children_of, thinkers_of
from tests.support.sites import eventually

SECONDS_TO_CARRY_ON = 15
TABLES = [
    ("game", "me", "hard"),
    ("game", "me", "normal"),
    ("game", "easy", "me", "random"),
    ("game", "normal", "me"),
    ("draft", "me", "normal"),
    ("draft", "normal", "me", "normal"),
]


def _kill_and_start(command):
    children = children_of(command)
    command.stop(signal.SIGKILL)
    command.start()
    eventually(lambda: are_gone(children), 10)


def kill_site(deployment):
    _kill_and_start(deployment.site)


def kill_worker(deployment):
    _kill_and_start(deployment.worker)


def kill_thinker(deployment):
    def killed_in_thought():
        for thinker in thinkers_of(deployment.bots):
            with contextlib.suppress(psutil.NoSuchProcess):
                if thinker.status() == psutil.STATUS_RUNNING:
                    thinker.kill()
                    return True

    eventually(killed_in_thought)


def restart_redis(deployment):
    deployment.redis.kill()
    time.sleep(1)
    deployment.redis.start()


def empty_redis(deployment):
    # The worker is held for a moment, so that there are messages to lose.
    deployment.worker.process.send_signal(signal.SIGSTOP)
    time.sleep(0.5)
    deployment.redis.client.flushall()
    deployment.worker.process.send_signal(signal.SIGCONT)


FAULTS = {
    "home": [kill_site, kill_thinker],
    "server": [kill_site, kill_worker, kill_thinker, restart_redis, empty_redis],
}


class Witness(Player):
    """Remembers what the site acknowledged, and how long each bot kept them waiting."""

    def __init__(self, *arguments, **options):
        super().__init__(*arguments, seconds_to_retry=120, **options)
        self.acknowledged, self.waits, self.finished = [], [], 0

    def send(self, table, choice):
        later = super().send(table, choice)
        self.acknowledged.append((table["id"], table["version"], *choice.values()))
        # A bot has mostly moved by the next look, and that is a wait too.
        if not self.choose(later) and later["status"] == "playing":
            return self.wait_for_bot(later)
        time.sleep(0.03)
        return later

    def wait_for_bot(self, table):
        began = time.monotonic()
        later = super().wait_for_bot(table)
        self.waits.append((began, time.monotonic()))
        return later

    def play_until(self, enough, kind, *seats):
        while not enough.is_set():
            table = self.start_game(*seats) if kind == "game" else self.start_draft(*seats)
            assert self.play(table)["status"] == "finished"
            self.finished += 1

    def saw_a_bot_move_after(self, moment):
        return self.waits and self.waits[-1][0] > moment


@dataclass
class Outcome:
    tables: int
    acknowledged: list
    recorded: list
    # Each fault's name, and the longest that any table then waited for its bot.
    recoveries: list


def play_through_faults(deployment, kills, seed):
    """The kinds of fault take turns, in a seeded order."""
    chance, kinds = random.Random(seed), FAULTS[deployment.name]
    faults = [kinds[number % len(kinds)] for number in range(kills)]
    chance.shuffle(faults)
    token = Player.sign_up(deployment.site).token
    witnesses = [Witness(deployment.site, token, seed + n) for n in range(len(TABLES))]
    enough, recoveries = threading.Event(), []
    with ThreadPoolExecutor(len(TABLES)) as pool:
        playing = [
            pool.submit(witness.play_until, enough, *table)
            for witness, table in zip(witnesses, TABLES, strict=True)
        ]
        try:
            for fault in faults:
                time.sleep(chance.uniform(0.1, 0.8))
                fault(deployment)
                recoveries.append((fault.__name__, _longest_wait(witnesses, playing)))
        finally:
            enough.set()
        for future in playing:
            future.result()
    acknowledged = sorted(move for witness in witnesses for move in witness.acknowledged)
    tables = sum(witness.finished for witness in witnesses)
    return Outcome(tables, acknowledged, _recorded(deployment), recoveries)


def _longest_wait(witnesses, playing):
    """From now, until every table has seen a bot begin and make a move."""
    now = time.monotonic()

    def all_carried_on():
        for future in playing:
            if future.done():
                future.result()
        return all(witness.saw_a_bot_move_after(now) for witness in witnesses)

    eventually(all_carried_on, 120)
    waits = [wait for witness in witnesses for wait in witness.waits]
    return max(ended - max(began, now) for began, ended in waits)


def _recorded(deployment):
    """Every move and pick that is stored as a person's."""
    backup = deployment.folder / "afterwards.backup"
    result = deployment.site.run("backup", backup)
    assert result.returncode == 0, result.stderr
    with database_in(backup) as database:
        moves = database.execute(
            "SELECT game_id, version - 1, move FROM games_moverow WHERE move != '' AND bot = ''"
        ).fetchall()
        picks = database.execute(
            "SELECT draft_id, version, creature, other FROM drafts_pick WHERE NOT by_bot"
        ).fetchall()
    picks = [(*pick[:2], *(json.loads(copy)[0] for copy in pick[2:])) for pick in picks]
    return sorted(moves + picks)
