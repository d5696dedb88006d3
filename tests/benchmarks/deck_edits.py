"""How long the builder waits for an edit, with 500 decks saved by the same person.

Run as `python -m tests.benchmarks.deck_edits`. Each time is a whole request to the real server,
as the builder's page sends it, with the redrawn deck in its answer.
"""

import argparse
import json
import statistics
import tempfile
import time
from http.client import HTTPConnection
from random import Random
from urllib.parse import urlencode

import psutil

from collection.cards.setfile import built_in_cards
from tests.support.sites import Site

CSRF = "x" * 32
SET_UP = """
from random import Random
from django.test import Client
from django.utils import timezone
from collection.binders.services import log_pack
from collection.cards.finishing import finish_deck
from collection.catalogue.services import current_catalogue
from cubecreatures.accounts.services import sign_up

user, catalogue, luck = sign_up("Collector", "secret words"), current_catalogue(), Random(1)
for name in "ABC":
    cards = dict((number, luck.randint(1, 3)) for number in list(catalogue)[:110])
    log_pack(user.binders.create(name=name), cards)
for n in range({decks}):
    cards = finish_deck(dict(), catalogue, None, luck)
    deck = user.decks.create(name=n, cards=cards, built=timezone.now() if n < {built} else None)
client = Client()
client.force_login(user)
print(deck.pk, client.cookies.output(attrs=["none"], header=""))
"""


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--decks", type=int, default=500)
    parser.add_argument("--built", type=int, default=20, help="how many are physically built")
    parser.add_argument("--edits", type=int, default=400)
    options = parser.parse_args()
    with tempfile.TemporaryDirectory() as folder:
        site = Site(folder).start()
        try:
            measure(site, options)
        finally:
            site.stop()


def measure(site, options):
    made = site.run("shell", "-v0", "-c", SET_UP.format(**vars(options)))
    assert made.returncode == 0, made.stderr
    deck, cookie = made.stdout.split()
    connection = HTTPConnection("127.0.0.1", site.port)
    headers = {
        "Accept": "application/json",
        "Content-Type": "application/x-www-form-urlencoded",
        "Cookie": f"{cookie}; csrftoken={CSRF}",
        "X-CSRFToken": CSRF,
    }

    def edit(action, number):
        start = time.perf_counter()
        connection.request(
            "POST", f"/decks/{deck}/build/{action}/", urlencode({"value": number}), headers
        )
        response = connection.getresponse()
        body = response.read()
        took = 1000 * (time.perf_counter() - start)
        assert response.status == 200 and json.loads(body)["said"], body
        return took

    edit("add", "017")
    server = psutil.Process(site.process.pid)
    before = sum(server.cpu_times()[:2])
    numbers = Random(1).choices(list(built_in_cards()), k=options.edits // 2)
    times = [edit(action, number) for number in numbers for action in ("add", "remove")]
    cpu = 1000 * (sum(server.cpu_times()[:2]) - before) / len(times)
    print(f"{len(times)} edits, with {options.decks} decks saved and {options.built} of them built")
    print(
        f"p50 {statistics.median(times):.1f} ms, p95 {statistics.quantiles(times, n=20)[-1]:.1f} ms"
        f" (the target is 50), server CPU {cpu:.1f} ms an edit"
    )


if __name__ == "__main__":
    main()
