"""How the adventure's difficulty rises, against its four targets.

    python -m tests.benchmarks.adventure [RIVAL ...] [--games N] [--jobs J]

Each rival meets `normal` and a player of middling skill, on the same seeds. With rivals named, it
gives only their rows.
"""

import argparse
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from itertools import pairwise

from collection.cards.setfile import built_in_cards
from games.bots.rivals import RIVALS, YOU
from games.simulation import play_games, rival_match, wilson_interval

SEED = 1
MIDDLING = 1.5


def wins(key, player, numbers):
    rival = RIVALS[key]
    match = rival_match(dict(built_in_cards()), rival, player, SEED)
    return sum(rival.seats.index(YOU) in game.winning_bots for game in play_games(match, numbers))


def rate(won, games):
    low, high = wilson_interval(won, games)
    return f"{won / games:5.1%} ({low:.1%} to {high:.1%})"


def report_targets(random, normal, middling, games):
    def say(is_met, text):
        print("met   " if is_met else "MISSED", text)

    say(random / games >= 0.75, f"random against the first rival: {rate(random, games)}")
    counts, size = list(normal.values()), len(normal) // 4
    quarters = [sum(counts[n * size : (n + 1) * size]) for n in range(4)]
    rates = ", ".join(rate(won, games * size) for won in quarters)
    say(all(a > b for a, b in pairwise(quarters)), f"normal against each quarter: {rates}")
    say(counts[-1] / games <= 0.38, f"normal against the last rival: {rate(counts[-1], games)}")
    drop, at = max((middling[a] - middling[b], b) for a, b in pairwise(middling))
    say(drop / games <= 0.15, f"the middling player's biggest drop: {drop / games:.1%}, at {at}")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("rivals", nargs="*", default=list(RIVALS))
    parser.add_argument("--games", type=int, default=200, help="for each rival and player")
    parser.add_argument("--jobs", type=int, default=1)
    options = parser.parse_args()
    games, jobs = options.games, options.jobs
    shares = [range(job, games, jobs) for job in range(jobs)]
    normal, middling = {}, {}
    print(f"Wins in {games} games each, with 95% intervals: normal, then skill {MIDDLING}")
    with ProcessPoolExecutor(jobs) as pool:
        for key in options.rivals:
            for player, won in (("normal", normal), (MIDDLING, middling)):
                won[key] = sum(pool.map(partial(wins, key, player), shares))
            print(f"{key:16} {rate(normal[key], games):26}{rate(middling[key], games)}", flush=True)
    if list(normal) == list(RIVALS):
        report_targets(wins(next(iter(RIVALS)), "random", range(games)), normal, middling, games)
