"""CPU time and peak memory of reading lists: python -m tests.benchmarks.reading_lists

Each case runs in a process of its own. Exits 1 if 10,000 lines take over 2 s or 150 MB, or if
twice the lines take over three times as long.
"""

import io
import itertools
import multiprocessing
import random
import resource
import string
import sys
import time

from collection.cards.setfile import built_in_cards
from collection.lists import MAX_BYTES, ListRefused, read_list

CARDS = built_in_cards()
SIZES = (5_000, 10_000, 19_999)
HEADER = ("Number", "Name", "Quantity", "Condition")


def cards(count):
    return itertools.islice(itertools.cycle(CARDS.values()), count)


def typed(count):
    return "\n".join(f"2 {card.name.lower()} ({card.number})" for card in cards(count)).encode()


def misspelt(count):
    luck, lines = random.Random(1), set()
    for card in cards(10 * count):
        at = luck.randrange(len(card.name))
        typo = "".join(luck.choices(string.ascii_lowercase, k=2))
        lines.add(f"2x {card.name[:at]}{typo}{card.name[at + 1 :]}")
        if len(lines) == count:
            break
    return "\n".join(sorted(lines)).encode()


def table(count):
    rows = (f'{card.number},"{card.name}",2,good' for card in cards(count))
    return "\n".join([",".join(HEADER), *rows]).encode()


def workbook(count):
    from openpyxl import Workbook

    book, file = Workbook(write_only=True), io.BytesIO()
    sheet = book.create_sheet()
    for row in [HEADER, *((card.number, card.name, 2, "good") for card in cards(count))]:
        sheet.append(row)
    book.save(file)
    return file.getvalue()


def repeated(piece, width, header=""):
    """A file of the largest size, in lines of this width."""
    line = piece * (width // len(piece)) + "\n"
    return (header + line * (MAX_BYTES // len(line) + 1)).encode()[:MAX_BYTES]


def measure(make, *arguments):
    data = make(*arguments)
    start = time.process_time()
    try:
        reading = read_list(data, CARDS)
        outcome = f"{sum(reading.cards.values())} cards, {len(reading.unread)} unread"
    except ListRefused:
        outcome = "refused"
    peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss
    megabytes = peak / (2**20 if sys.platform == "darwin" else 2**10)
    return time.process_time() - start, megabytes, outcome


def main():
    missed = False
    with multiprocessing.get_context("spawn").Pool(1, maxtasksperchild=1) as pool:
        for make in (typed, misspelt, table, workbook):
            results = [pool.apply(measure, (make, size)) for size in SIZES]
            for size, (seconds, megabytes, outcome) in zip(SIZES, results, strict=True):
                print(f"{make.__name__:9}{size:7} {seconds:5.2f} s {megabytes:4.0f} MB  {outcome}")
            seconds, megabytes, _ = results[1]
            missed |= seconds > 2 or megabytes > 150 or results[2][0] > 3 * seconds
        for piece in ("a", "1", "17 ", ",", '","', "- ", "(", "Roly,", "é ", "✓ 17 ", "1-110,"):
            shapes = itertools.product((MAX_BYTES, 4_000, 150), ("", "Name,Qty\n"))
            seconds, megabytes, _ = zip(
                *(pool.apply(measure, (repeated, piece, *shape)) for shape in shapes), strict=True
            )
            print(f"2 MB of {piece!r:8} at worst {max(seconds):5.2f} s {max(megabytes):4.0f} MB")
    return missed


if __name__ == "__main__":
    sys.exit(main())
