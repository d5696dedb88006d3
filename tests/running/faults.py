"""Play games and drafts on a deployment while its processes are killed at seeded moments."""

import contextlib
import http.client
import json
import random
import signal
import threading
import time
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass

import psutil

from tests.running.stocking import database_in
from tests.support.players import Line, Player, login_cookie, poll_url
from tests.support.servers import are_gone, children_of, other_web_processes, thinkers_of
from tests.support.sites import eventually

SECONDS_TO_CARRY_ON = 15
# A lost announcement is made up for by a look at the database, every two seconds.
SECONDS_TO_HEAR = 5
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


def kill_web_process(deployment):
    killed = eventually(lambda: other_web_processes(deployment.site))[0]
    killed.kill()
    eventually(lambda: set(other_web_processes(deployment.site)) - {killed})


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
    "server": [kill_site, kill_web_process, kill_worker, kill_thinker, restart_redis, empty_redis],
}


def _despite_kills(ask):
    def answered():
        with contextlib.suppress(OSError, http.client.HTTPException):
            return [ask()]
        time.sleep(0.1)

    return eventually(answered, 120)[0]


class WaitingPage:
    """Follows a table by its poll alone, and is told by the player what it should have heard."""

    def __init__(self, site, cookie, table):
        self.line, self.url = Line(site), _despite_kills(lambda: poll_url(site, cookie, table))
        self.version, self.last_version = table["version"], None
        self.known, self.polls = {}, []

    def should_hear_of(self, table):
        self.known.setdefault(table["version"], time.monotonic())
        if table["status"] != "playing":
            self.last_version = table["version"]

    def follow(self):
        while self.version != self.last_version:
            # It may hear of the end before the player does, and every later poll be cut short.
            _despite_kills(lambda: self.version == self.last_version or self.poll())

    def poll(self):
        held, asked = self.version, time.monotonic()
        try:
            answer = self.line.ask(f"{self.url}?version={held}&wait={2 * SECONDS_TO_HEAR}")
        finally:
            self.polls.append((held, asked, time.monotonic()))
        assert answer.status in (200, 204), answer
        if answer.status == 200:
            self.version = json.loads(answer.body)["version"]
            assert self.version > held

    def delays(self, restarts):
        """How long each poll was still held once the player knew of a later version. A site takes
        connections as it starts, so the time until it is ready doesn't count."""
        for held, asked, ended in self.polls:
            if later := [moment for version, moment in self.known.items() if version > held]:
                ready = [moment for killed, moment in restarts if killed < asked < moment]
                yield max(0, ended - max(asked, min(later), *ready))


class Witness(Player):
    """Remembers what the site acknowledged, and how long each bot kept them waiting."""

    def __init__(self, site, cookie, *arguments):
        super().__init__(site, *arguments, seconds_to_retry=120)
        self.site, self.cookie = site, cookie
        self.acknowledged, self.waits, self.pages = [], [], []

    def look(self, table):
        later = self.call(f"{table['kind']}s/{table['id']}/?after={table['version']}")
        self.pages[-1].should_hear_of(later)
        return later

    def send(self, table, choice):
        later = super().send(table, choice)
        self.acknowledged.append((table["id"], table["version"], *choice.values()))
        self.pages[-1].should_hear_of(later)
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
            self.pages.append(page := WaitingPage(self.site, self.cookie, table))
            threading.Thread(target=page.follow, daemon=True).start()
            assert self.play(table)["status"] == "finished"

    def saw_a_bot_move_after(self, moment):
        return self.waits and self.waits[-1][0] > moment


@dataclass
class Outcome:
    tables: int
    acknowledged: list
    recorded: list
    # Each fault's name, and the longest that any table then waited for its bot.
    recoveries: list
    delays: list


def play_through_faults(deployment, kills, seed):
    """The kinds of fault take turns, in a seeded order."""
    chance, kinds = random.Random(seed), FAULTS[deployment.name]
    faults = [kinds[number % len(kinds)] for number in range(kills)]
    chance.shuffle(faults)
    token = Player.sign_up(deployment.site).token
    cookie = login_cookie(deployment.site, "Parent")
    witnesses = [Witness(deployment.site, cookie, token, seed + n) for n in range(len(TABLES))]
    enough, recoveries, restarts = threading.Event(), [], []
    with ThreadPoolExecutor(len(TABLES)) as pool:
        playing = [
            pool.submit(witness.play_until, enough, *table)
            for witness, table in zip(witnesses, TABLES, strict=True)
        ]
        try:
            for fault in faults:
                time.sleep(chance.uniform(0.1, 0.8))
                began = time.monotonic()
                fault(deployment)
                if fault is kill_site:
                    restarts.append((began, time.monotonic()))
                recoveries.append((fault.__name__, _longest_wait(witnesses, playing)))
        finally:
            enough.set()
        for future in playing:
            future.result()
    acknowledged = sorted(move for witness in witnesses for move in witness.acknowledged)
    pages = [page for witness in witnesses for page in witness.pages]
    eventually(lambda: all(page.version == page.last_version for page in pages), 30)
    delays = [delay for page in pages for delay in page.delays(restarts)]
    return Outcome(len(pages), acknowledged, _recorded(deployment), recoveries, delays)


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
