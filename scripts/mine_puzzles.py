"""Remakes the shipped puzzles: python -m scripts.mine_puzzles"""

from collections import defaultdict
from itertools import islice, zip_longest
from pathlib import Path
from typing import Any

from collection.cards.setfile import built_in_cards
from games.bots.mining import mine
from games.bots.puzzles import Puzzle

FILE = Path(__file__).parent.parent / "games" / "bots" / "puzzles.txt"
BY_LEVEL = {1: 60, 2: 60, 3: 60, 4: 40, 5: 20}
DIGS: list[tuple[int, dict[str, Any]]] = [
    (120, {"wordless": True}),
    (200, {"steps": 2}),
    (140, {"steps": 3}),
    (50, {"steps": 4}),
    (12, {"steps": 5}),
    (30, {"reactions": True}),
]


def main() -> None:
    found: dict[int, dict[str, dict[str, Puzzle]]] = {n: defaultdict(dict) for n in BY_LEVEL}
    for seed, (count, kind) in enumerate(DIGS):
        for puzzle in islice(mine(built_in_cards(), seed, **kind), count):
            found[puzzle.level][puzzle.idea][puzzle.id] = puzzle
    chosen: list[Puzzle] = []
    for level, count in BY_LEVEL.items():
        # The ideas take turns, so that the rare ones all get in and no two neighbours are alike.
        rounds = zip_longest(*(puzzles.values() for puzzles in found[level].values()))
        chosen += [puzzle for puzzles in rounds for puzzle in puzzles if puzzle][:count]
    scenarios = [puzzle.scenario for puzzle in chosen]
    FILE.write_text("\n".join(["# Made by scripts/mine_puzzles.py.\n", *scenarios]), "utf-8")


if __name__ == "__main__":
    main()
