"""How many cards are read from photos, and at what cost.

    python -m tests.benchmarks.photos [FOLDER] [--made-up 40]

FOLDER holds real photos, `expected.json` (each photo's card map) and `cards.csv` (their set file).
"""

import argparse
import json
import os
import subprocess
import tempfile
from collections import Counter
from pathlib import Path

import numpy as np

from collection.cards.cardmap import by_number
from collection.cards.setfile import built_in_cards
from tests.support.made_up_photos import PAPERS, TYPEFACES, photo_of, printed
from tests.support.sites import MANAGE

TURNS = ([0], [0, 180], [0, 90, 180, 270])


def made_up(count, folder):
    cards = [*built_in_cards().values()]
    for seed in range(1000, 1000 + count):
        luck, turns = np.random.default_rng(seed), TURNS[seed % len(TURNS)]
        pack = [cards[index] for index in luck.integers(len(cards), size=10)]
        faces = [printed(c, TYPEFACES[seed % len(TYPEFACES)], luck.choice(PAPERS)) for c in pack]
        path = folder / f"{seed}.jpg"
        path.write_bytes(photo_of(faces, luck, columns=4 if 90 in turns else 5, turns=turns))
        yield path, Counter(card.number for card in pack)


def measure(title, photos, *flags):
    totals, seconds, megabytes = Counter(), [], []
    for path, truth in photos:
        command = subprocess.Popen([*MANAGE, "read_photo", path, "--json", *flags], stdout=-1)
        answer = json.load(command.stdout)
        usage = os.wait4(command.pid, 0)[2]
        seconds.append(usage.ru_utime + usage.ru_stime)
        megabytes.append(usage.ru_maxrss // 1024)
        sure = by_number(answer["cards"])
        totals.update(
            cards=truth.total(), read=(sure & truth).total(), wrong=(sure - truth).total()
        )
        totals.update(asked=len(answer["unsure"]))
        if sure != truth:
            print(f"  {path.name}: missed {[*truth - sure]}, wrong {[*sure - truth]}", flush=True)
    print(f"{title}: {dict(totals)}; at most {max(seconds):.1f} s of CPU and {max(megabytes)} MB")


if __name__ == "__main__":
    parser = argparse.ArgumentParser()
    parser.add_argument("folder", nargs="?", type=Path)
    parser.add_argument("--made-up", type=int, default=40)
    options = parser.parse_args()
    if folder := options.folder:
        expected = json.loads((folder / "expected.json").read_text())
        real = ((folder / name, by_number(cards)) for name, cards in expected.items())
        measure("Real photos", real, "--cards", folder / "cards.csv")
    if options.made_up:
        with tempfile.TemporaryDirectory() as scratch:
            measure("Made-up photos", made_up(options.made_up, Path(scratch)))
