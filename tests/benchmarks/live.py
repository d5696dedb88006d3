"""What waiting pages cost, how soon a move shows on another device, and a second visit.

    python -m tests.benchmarks.live [waiting] [appearing] [visit] [--pages 2000] [--moves 200]

All are at home, or with --server on PostgreSQL and Redis with two web processes.
"""

import argparse
import asyncio
import contextlib
import json
import random
import resource
import sqlite3
import statistics
import tempfile
import time

import psutil
import psycopg
from playwright.sync_api import sync_playwright

from cubecreatures.common.live import MOST_SECONDS_FOR_A_POLL as SECONDS_TO_WAIT
from tests.support.browsers import PHONE, launch
from tests.support.players import Player, login_cookie
from tests.support.requests_made import requests_made
from tests.support.servers import Deployment, PostgreSQL, children_of

TABLES_FOR_A_HOST = 400
BROWSERS_HEADERS = (
    "Host: localhost\r\nConnection: keep-alive\r\nPragma: no-cache\r\nCache-Control: no-cache\r\n"
    f"User-Agent: {'x' * 120}\r\nAccept: application/json\r\nReferer: http://localhost/games/1/\r\n"
    f"Accept-Encoding: gzip, deflate\r\nAccept-Language: en-GB,en\r\nCookie: {'x' * 130}\r\n\r\n"
)
# The first frame after the table has gained or lost anything.
NOTE_WHEN_DRAWN = """() => {
  window.drawn = new Promise((resolve) => new MutationObserver((_, observer) => {
    observer.disconnect();
    requestAnimationFrame(() => resolve(Date.now()));
  }).observe(document.getElementById("table"), {childList: true, subtree: true}));
}"""


def tokens_and_versions(deployment):
    if deployment.postgresql:
        database = psycopg.connect(deployment.site.environment["DATABASE_URL"])
    else:
        database = sqlite3.connect(deployment.folder / "data/cubecreatures.sqlite3")
    with contextlib.closing(database):
        return database.execute("SELECT poll_token, version FROM tables_table").fetchall()


def usage(site):
    processes = [psutil.Process(site.process.pid), *children_of(site)]
    cpu = sum(sum(process.cpu_times()[:2]) for process in processes)
    return cpu, sum(process.memory_info().rss for process in processes) / 1e6


async def cost(site, seconds):
    """The share of a core, and the megabytes."""
    before, _ = usage(site)
    await asyncio.sleep(seconds)
    after, megabytes = usage(site)
    return (after - before) / seconds, megabytes


async def keep_waiting(site, tables, pages):
    idle, idle_megabytes = await cost(site, 10)
    chance, answers = random.Random(1), []

    async def ask(reader, writer, poll, seconds):
        writer.write(f"GET {poll}&wait={seconds} HTTP/1.1\r\n{BROWSERS_HEADERS}".encode())
        answers.append((await reader.readuntil(b"\r\n\r\n")).split()[1])

    async def wait(*page):
        # The first wait is cut short, so that pages ask again evenly, as real ones do.
        await ask(*page, chance.randint(1, SECONDS_TO_WAIT))
        while True:
            await ask(*page, SECONDS_TO_WAIT)

    waits = []
    for number in range(pages):
        token, version = tables[number // 2]
        connection = await asyncio.open_connection("127.0.0.1", site.port)
        poll = f"/poll/{token}/?version={version}"
        # A page's arrival goes through Django, and is no part of its waiting.
        await ask(*connection, poll, 0)
        waits.append(asyncio.create_task(wait(*connection, poll)))
    await asyncio.sleep(3)
    answers.clear()
    busy, megabytes = await cost(site, SECONDS_TO_WAIT)
    assert set(answers) == {b"204"} and not any(task.done() for task in waits)
    print(
        f"{pages} waiting pages asked {len(answers)} times in {SECONDS_TO_WAIT} s: "
        f"{busy:.1%} of a core ({idle:.1%} with none), and {megabytes - idle_megabytes:.0f} MB more"
    )


def waiting(deployment, options):
    """Two pages at each table. The site's whole CPU is counted, its idle bots' too."""
    site = deployment.site
    for number in range((options.pages + 1) // 2):
        if number % TABLES_FOR_A_HOST == 0:
            host = Player.sign_up(site, f"Host {number}")
        host.start_game("me", "me")
    _, ceiling = resource.getrlimit(resource.RLIMIT_NOFILE)
    resource.setrlimit(resource.RLIMIT_NOFILE, (min(options.pages + 200, ceiling), ceiling))
    asyncio.run(keep_waiting(site, tokens_and_versions(deployment), options.pages))


@contextlib.contextmanager
def phone_of(site, name):
    cookie = dict(zip(("name", "value"), login_cookie(site, name).split("="), strict=True))
    with sync_playwright() as playwright:
        phone = launch(playwright).new_context(viewport=PHONE, base_url=site.url)
        phone.add_cookies([cookie | {"url": site.url}])
        # The Instant speed, so that there is no story to sit through between moves.
        phone.add_init_script("localStorage.pace = '0'")
        yield phone


def appearing(deployment, options):
    """From just before a friend sends a move, to the frame that shows it in Chromium."""
    site, took = deployment.site, []
    me, friend = Player.sign_up(site, "Watcher"), Player.sign_up(site, "Friend")
    with phone_of(site, "Watcher") as phone:
        page = phone.new_page()
        while len(took) < options.moves:
            game = me.start_game("me", "invite")
            friend.call(f"invitations/{game['seats'][1]['invitation'].split('/')[-2]}/", {})
            page.goto(f"/games/{game['id']}/")
            while len(took) < options.moves and (game := friend.look(game))["status"] == "playing":
                page.wait_for_timeout(150)
                page.locator("#table:not([data-busy])").wait_for()
                if choice := friend.choose(game):
                    page.evaluate(NOTE_WHEN_DRAWN)
                    sent = time.time() * 1000
                    friend.send(game, choice)
                    took.append(page.evaluate("drawn") - sent)
                elif choice := me.choose(mine := me.look(game)):
                    # Unchecked, since the page may just have made a forced move itself.
                    move = json.dumps({"version": mine["version"], **choice})
                    me.line.ask(f"/api/v1/games/{game['id']}/moves/", move)
    print(
        f"{len(took)} moves showed on the other device in {statistics.median(took):.0f} ms "
        f"(median), {statistics.quantiles(took, n=20)[-1]:.0f} ms (p95)"
    )


def visit(deployment, options):
    site = deployment.site
    address = f"/games/{Player.sign_up(site, 'Visitor').start_game('me', 'normal')['id']}/"
    with phone_of(site, "Visitor") as phone:
        for name in ("first", "second"):
            page = phone.new_page()
            page.goto(address)
            page.locator("#table:not([data-busy]) .glow").first.wait_for()
            page.wait_for_timeout(1000)
            made = requests_made(page)
            kilobytes = sum(size for _, size in made) / 1000
            print(f"A {name} visit: {len(made)} requests, {kilobytes:.0f} kB, and a held poll")
            page.close()


if __name__ == "__main__":
    parts = {part.__name__: part for part in (waiting, appearing, visit)}
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("parts", nargs="*", default=list(parts))
    parser.add_argument("--pages", type=int, default=2000)
    parser.add_argument("--moves", type=int, default=200)
    parser.add_argument("--server", action="store_true")
    options = parser.parse_args()
    with PostgreSQL() if options.server else contextlib.nullcontext() as postgresql:
        for part in options.parts:
            with (
                tempfile.TemporaryDirectory() as folder,
                Deployment(folder, postgresql, processes=2 if postgresql else 1) as deployment,
            ):
                parts[part](deployment, options)
