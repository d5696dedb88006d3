"""How many cards are read from photos, and at what cost.

    python -m tests.benchmarks.photos [FOLDER] [--made-up 40] [--piles 4]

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
from tests.support.made_up_photos import PAPERS, TYPEFACES, photo_of, photo_of_piles, printed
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


def piles(count, folder):
    """60 cards in six columns. Namesakes are left out, since their numbers would be hidden."""
    names = Counter(card.name for card in built_in_cards().values())
    cards = [card for card in built_in_cards().values() if names[card.name] == 1]
    for seed in range(2000, 2000 + count):
        luck, typeface = np.random.default_rng(seed), TYPEFACES[seed % len(TYPEFACES)]
        deck = [cards[index] for index in luck.integers(len(cards), size=60)]
        faces = [printed(card, typeface, luck.choice(PAPERS)) for card in deck]
        path = folder / f"{seed}.jpg"
        path.write_bytes(photo_of_piles(faces, luck, (4000, 3000), step=0.17, askew=1))
        yield path, Counter(card.number for card in deck)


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
    parser.add_argument("--piles", type=int, default=4)
    options = parser.parse_args()
    if folder := options.folder:
        expected = json.loads((folder / "expected.json").read_text())
        real = ((folder / name, by_number(cards)) for name, cards in expected.items())
        measure("Real photos", real, "--cards", folder / "cards.csv")
    with tempfile.TemporaryDirectory() as scratch:
        if options.made_up:
            measure("Made-up photos", made_up(options.made_up, Path(scratch)))
        if options.piles:
            measure("60 overlapping cards", piles(options.piles, Path(scratch)))
