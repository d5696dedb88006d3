"""The lab's 2,000 games, in CPU time, beside the first release's.

    python -m tests.benchmarks.lab_release [GAMES]
    python -m tests.running.on_compiled tests.benchmarks.lab_release [GAMES]

Each version has a process that plays and totals games as its lab's children do: the Starter Set,
two `normal` bots. The two take turns of 40 games, so that a busy machine slows both alike, and
they must play the same games.
"""

import json
import subprocess
import sys
from pathlib import Path

from games.engine import COMPILED
from tests.benchmarks.release import first_release

TURN = 40
CHILD = """
import json, sys, time
from collection.cards.cardmap import starter_set
from collection.cards.setfile import built_in_cards
from games.lab.measures import combine
from games.simulation import Match
cards, bots = dict(built_in_cards()), ("normal", "normal")
{parts}
for line in sys.stdin:
    start = time.process_time()
    totals = combine(parts(*json.loads(line)))
    print(json.dumps([time.process_time() - start, totals["games"], totals["lengths"]]), flush=True)
"""
THEN = """
from games.lab.measures import play_and_total
match = Match(cards, starter_set(cards), bots)
def parts(start, end):
    return [play_and_total(match, range(at, at + 4)) for at in range(start, end, 4)]
"""
NOW = """
from games.engine import Deal, Setup, ruleset_for
from games.lab.lanes import LANES, Lane, play_lane
match = Match(cards, Setup(ruleset_for("standard", 2), Deal(starter_set(cards))), bots)
def parts(start, end):
    return [play_lane(match, Lane(start + lane), end, 60)[1] for lane in range(LANES)]
"""


def child(folder, parts):
    line, pipe = [sys.executable, "-c", CHILD.format(parts=parts)], subprocess.PIPE
    return subprocess.Popen(line, cwd=folder, stdin=pipe, stdout=pipe, text=True)


def play(process, start):
    print([start, start + TURN], file=process.stdin, flush=True)
    return json.loads(process.stdout.readline())


if __name__ == "__main__":
    starts, before, after = range(0, int(sys.argv[1]) if sys.argv[1:] else 2000, TURN), 0, 0
    root = Path(__file__).parents[2]
    with first_release() as folder, child(folder, THEN) as then, child(root, NOW) as now:
        for start in starts:
            (old, *theirs), (new, *ours) = play(then, start), play(now, start)
            if ours != theirs:
                sys.exit(f"The games differ:\n{theirs}\n{ours}")
            before, after = before + old, after + new
    print(
        f"{len(starts) * TURN:,} games, the same: the release {before:.1f} s, "
        f"{'compiled' if COMPILED else 'plain'} {after:.1f} s, {before / after:.2f}× as fast"
    )
