"""The CPU time that it takes to make a puzzle, the bots' games included.

python -m tests.benchmarks.puzzles [--count N]
"""

import argparse
from statistics import mean, stdev
from time import process_time

from collection.cards.setfile import built_in_cards
from games.bots.mining import mine

if __name__ == "__main__":
    parser = argparse.ArgumentParser()
    parser.add_argument("--count", type=int, default=30)
    count = parser.parse_args().count
    for steps in (None, 2, 3, 4, 5):
        puzzles, seconds = mine(built_in_cards(), 1, steps), []
        for _ in range(count):
            start = process_time()
            next(puzzles)
            seconds.append(process_time() - start)
        margin = 1.96 * stdev(seconds) / count**0.5
        print(f"{steps or 'any'} steps: {mean(seconds):.3f} s ± {margin:.3f} over {count} puzzles")
