"""The fault test with many kills, shared between the two deployments, which run side by side.

python -m tests.benchmarks.faults [--kills 200] [--seed 1]
"""

import argparse
import signal
import statistics
import tempfile
import time
from concurrent.futures import ThreadPoolExecutor

from tests.running.faults import SECONDS_TO_CARRY_ON, SECONDS_TO_HEAR, play_through_faults
from tests.support.players import Player
from tests.support.servers import Deployment, PostgreSQL


def moves_while_redis_hangs(deployment):
    """The milliseconds of each move that hands the game to a bot."""
    player, took = Player.sign_up(deployment.site, "Patient"), []
    deployment.redis.process.send_signal(signal.SIGSTOP)
    for _ in range(20):
        game = player.start_game("me", "normal")
        while choice := player.choose(game):
            began = time.perf_counter()
            game = player.send(game, choice)
        took.append((time.perf_counter() - began) * 1000)
    deployment.redis.process.send_signal(signal.SIGCONT)
    return took


def measure(postgresql, kills, seed):
    with (
        tempfile.TemporaryDirectory() as folder,
        Deployment(folder, postgresql, processes=2 if postgresql else 1) as deployment,
    ):
        outcome = play_through_faults(deployment, kills, seed)
        hanging = moves_while_redis_hangs(deployment) if postgresql else None
    right = outcome.recorded == outcome.acknowledged
    lines = [
        f"{deployment.name}: {kills} kills; all {outcome.tables} games and drafts finished; "
        f"{len(outcome.acknowledged)} acknowledged moves and picks, "
        + ("each recorded exactly once" if right else "NOT THE SAME AS THE RECORD")
    ]
    missed = sum(delay >= SECONDS_TO_HEAR for delay in outcome.delays)
    right &= not missed
    lines.append(
        f"  waiting pages: {len(outcome.delays)} polls, {missed} missed a change, "
        f"and the latest heard after {max(outcome.delays):.1f} s"
    )
    for fault in sorted(dict(outcome.recoveries)):
        waits = [seconds for name, seconds in outcome.recoveries if name == fault]
        right &= max(waits) < SECONDS_TO_CARRY_ON
        lines.append(
            f"  {fault} x{len(waits)}: the slowest bot carried on in "
            f"{statistics.median(waits):.1f} s (median), {max(waits):.1f} s (worst)"
        )
    if hanging:
        lines.append(
            f"  a move while Redis hangs: {statistics.median(hanging):.0f} ms (median), "
            f"{max(hanging):.0f} ms (worst)"
        )
    print("\n".join(lines), flush=True)
    return right


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--kills", type=int, default=200)
    parser.add_argument("--seed", type=int, default=1)
    options = parser.parse_args()
    with PostgreSQL() as postgresql, ThreadPoolExecutor() as pool:
        home = pool.submit(measure, None, options.kills // 2, options.seed)
        server = pool.submit(measure, postgresql, options.kills - options.kills // 2, options.seed)
        raise SystemExit(not (home.result() and server.result()))
