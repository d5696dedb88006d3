"""A move's time while other people pile on heavy work, against its time just before.

Run as `python -m tests.benchmarks.piling_on`. Each pile is eight devices that send the same
request again as soon as it is answered, or half a second after a 429. The moves are made by the
API, 20 ms apart. Memory is the peak of all the site's processes together.
"""

import argparse
import contextlib
import io
import json
import statistics
import tempfile
import threading
import time
from collections import Counter
from concurrent.futures import ThreadPoolExecutor

import psutil
from PIL import Image

from tests.benchmarks.big_account import inside
from tests.support.players import PASSWORD, Line, Player
from tests.support.sites import Site

DEVICES = 8
IMPORTS = "/api/v1/collection/imports/"


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--share", type=float, default=1, help="of the big account's size")
    parser.add_argument("--seconds", type=float, default=10, help="of moves, for each figure")
    options = parser.parse_args()
    with tempfile.TemporaryDirectory() as folder:
        site = Site(folder).start()
        try:
            measure(site, options)
        finally:
            site.stop()


def measure(site, options):
    made, mover = inside(site, f"stock('Collector', {options.share})"), Player.sign_up(site)
    crowd = [Player.sign_up(site, f"Person {n}").token for n in range(DEVICES)]
    misspelt = "".join(f"{n % 3 + 1}x Cubbe Dragn {n}\n" for n in range(10_000))
    long_list = json.dumps({"list": misspelt, "preview": True})
    photo = form_with_photo()

    def sender(path, body=None, method=None, token=made["token"], kind="application/json"):
        line = Line(site, Authorization=f"Token {token}", Cookie=made["cookie"], Content_Type=kind)
        line.connection.timeout = 600
        return lambda: line.ask(path, body, method).status

    def photo_sender(token):
        kind = "multipart/form-data; boundary=edge"
        return sender("/api/v1/cards/017/photo/", photo, "PUT", token, kind)

    piles = {
        "previews of 10,000 lines": [sender(IMPORTS, long_list) for _ in crowd],
        "previews from 8 people": [sender(IMPORTS, long_list, token=t) for t in crowd],
        "48-megapixel WebPs": [photo_sender(made["token"]) for _ in crowd],
        "WebPs from 8 people": [photo_sender(token) for token in crowd],
        "downloads": [sender("/account/download/") for _ in crowd],
        "deleting the account": [
            sender("/api/v1/account/deletion/", json.dumps({"password": PASSWORD}))
        ],
    }
    for name, senders in piles.items():
        usual = moves(mover, options.seconds)
        with piling(site, senders) as (statuses, megabytes):
            piled = moves(mover, options.seconds)
        times = ", ".join(
            f"{what} {before:.0f} ms, then {after:.0f} ms: {after / before:.1f} times"
            for what, before, after in zip(("median", "p95"), usual, piled, strict=True)
        )
        print(
            f"{name}: {times} (the target is 3); {max(megabytes)} MB; {dict(statuses)}", flush=True
        )


def form_with_photo():
    file = io.BytesIO()
    Image.radial_gradient("L").convert("RGB").resize((8000, 6000)).save(file, "WEBP", method=0)
    start = b'--edge\r\nContent-Disposition: form-data; name="photo"; filename="a.webp"\r\n\r\n'
    return start + file.getvalue() + b"\r\n--edge--\r\n"


def moves(player, seconds):
    """Their median and p95, in milliseconds."""
    times, end, game = [], time.monotonic() + seconds, {"status": None}
    while time.monotonic() < end:
        if game["status"] != "playing":
            game = player.start_game("me", "me")
        started = time.perf_counter()
        game = player.send(game, player.choose(game))
        times.append(1000 * (time.perf_counter() - started))
        time.sleep(0.02)
    return statistics.median(times), statistics.quantiles(times, n=20)[-1]


@contextlib.contextmanager
def piling(site, senders):
    statuses, megabytes, enough = Counter(), [], threading.Event()
    server = psutil.Process(site.process.pid)

    def keep_sending(send):
        while not enough.is_set():
            statuses[status := send()] += 1
            enough.wait(0.5 if status in (401, 429) else 0)

    def weigh():
        while not enough.wait(0.2):
            with contextlib.suppress(psutil.NoSuchProcess):
                every = [server, *server.children()]
                megabytes.append(sum(one.memory_info().rss for one in every) // 2**20)

    with ThreadPoolExecutor(len(senders) + 1) as devices:
        running = [devices.submit(weigh), *(devices.submit(keep_sending, one) for one in senders)]
        try:
            yield statuses, megabytes
        finally:
            enough.set()
    for device in running:
        device.result()


if __name__ == "__main__":
    main()
