"""How much faster `simulate --jobs 2` is than one job. It needs two idle cores.

python -m tests.benchmarks.engine_jobs
"""

import json
import statistics
import subprocess
import sys

RUNS = {"random,random": 10_000, "normal,normal": 600}


def simulate(bots, games, jobs):
    options = f"--bots {bots} --games {games} --seed 1 --jobs {jobs} --json"
    command = [sys.executable, "manage.py", "simulate", *options.split()]
    report = json.loads(subprocess.check_output(command))
    return report.pop("seconds"), report


if __name__ == "__main__":
    for bots, games in RUNS.items():
        ratios = []
        for _ in range(3):
            (one, alone), (two, shared) = simulate(bots, games, 1), simulate(bots, games, 2)
            if alone != shared:
                sys.exit(f"The games differ:\n{alone}\n{shared}")
            ratios.append(one / two)
        each = ", ".join(f"{ratio:.2f}" for ratio in ratios)
        print(f"{bots}, {games:,} games, the same: {statistics.median(ratios):.2f}× ({each})")
