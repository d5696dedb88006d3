"""Long lists through the real site: upload, preview page and save. Each gets a fresh server.

python -m tests.benchmarks.importing
"""

import io
import random
import string
import tempfile
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress

import psutil
from openpyxl import Workbook
from playwright.sync_api import sync_playwright

from collection.cards.setfile import built_in_cards
from tests.support.sites import Site

SIZES = (5_000, 10_000, 20_000)
CARDS = [card for card in built_in_cards().values() if card.set == "main"]


def text(cards, luck):
    return "\n".join(f"{luck.randint(1, 3)}x {c.number} {c.name}" for c in cards).encode()


def typed(cards, luck):
    """Unlike `text`, not in the form that we export, which has a short cut."""
    return "\n".join(f"{card.name} {card.number} x{luck.randint(1, 3)}" for card in cards).encode()


def misspelt(cards, luck):
    """Every line is wrong, and nearly all in their own way, so that no cache can help."""

    def spoil(name):
        for _ in range(2):
            place = luck.randrange(1, len(name))
            name = name[:place] + luck.choice(string.ascii_lowercase) + name[place:]
        return name

    return "\n".join(["1x 017", *(f"2x {spoil(card.name)}" for card in cards[1:])]).encode()


def rows(cards):
    yield "Number", "Name", "Quantity", "Pack", "Date"
    for line, card in enumerate(cards[1:]):
        yield card.number, card.name, "1", str(line // 10), "2025-05-01"


def csv_of_packs(cards, luck):
    return "\n".join(",".join(row) for row in rows(cards)).encode()


def xlsx_of_packs(cards, luck):
    book, file = Workbook(), io.BytesIO()
    for row in rows(cards):
        book.active.append(row)
    book.save(file)
    return file.getvalue()


def bring_in(client, data):
    client.get("/collection/import/")
    cookies = {cookie["name"]: cookie["value"] for cookie in client.storage_state()["cookies"]}
    headers = {"X-CSRFToken": cookies["csrftoken"]}
    file = {"name": "cards", "mimeType": "application/octet-stream", "buffer": data}
    preview = client.post("/collection/import/", multipart={"file": file}, headers=headers)
    saved = client.post(
        f"{preview.url}save/", form={"leave_out": "on"}, headers=headers, max_redirects=0
    )
    assert (preview.status, saved.status) == (200, 302), saved.text()


def measure(playwright, data):
    with tempfile.TemporaryDirectory() as folder, ThreadPoolExecutor(1) as watcher:
        site = Site(folder).start()
        server, sizes = psutil.Process(site.process.pid), []

        def watch():
            while site.process.poll() is None:
                # A long list is read in a child of the server.
                with suppress(psutil.NoSuchProcess):
                    family = server, *server.children(recursive=True)
                    sizes.append([process.memory_info().rss for process in family])
                time.sleep(0.02)

        try:
            client = playwright.request.new_context(base_url=site.url, timeout=300_000)
            bring_in(client, b"001")
            watcher.submit(watch)
            start, cpu = time.perf_counter(), sum(server.cpu_times()[:4])
            bring_in(client, data)
            seconds, cpu = time.perf_counter() - start, sum(server.cpu_times()[:4]) - cpu
            return seconds, cpu, max(map(max, sizes)) / 1e6, max(map(sum, sizes)) / 1e6
        finally:
            site.stop()


def main():
    print("list            lines  seconds  server CPU  µs a line  peak MB  with children")
    with sync_playwright() as playwright:
        for make in (text, typed, misspelt, csv_of_packs, xlsx_of_packs):
            for lines in SIZES:
                luck = random.Random(1)
                data = make(luck.choices(CARDS, k=lines), luck)
                seconds, cpu, peak, together = measure(playwright, data)
                print(
                    f"{make.__name__:14}{lines:7}{seconds:9.2f}{cpu:12.2f}"
                    f"{1e6 * cpu / lines:11.0f}{peak:9.0f}{together:15.0f}"
                )


if __name__ == "__main__":
    main()
