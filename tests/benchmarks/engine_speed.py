"""Random legal moves a second, beside RLCard's UNO, and clones a second.

    python -m pip install rlcard numpy      (for this benchmark only; it needs no Django)
    python -m tests.benchmarks.engine_speed
    python -m tests.running.on_compiled tests.benchmarks.engine_speed

Ours is what `simulate --bots random,random` runs. UNO's is the bare `game.step` loop, which takes
its legal moves from the state that `step` returns. Both include the deal. The two take short turns,
timed in CPU time, so that a busy machine slows both alike.
"""

import random
import statistics
from time import process_time

from rlcard.games.uno.game import UnoGame

from collection.cards.cardmap import starter_set
from collection.cards.setfile import built_in_cards
from games.engine import COMPILED, Deal, Setup, ruleset_for
from games.simulation import Match, play_games, simulate

ROUNDS = 31
GAMES = 400
CARDS = dict(built_in_cards())


def match(seed):
    setup = Setup(ruleset_for("standard", 2), Deal(starter_set(CARDS)))
    return Match(CARDS, setup, ("random", "random"), seed)


def ours(seed):
    return simulate(match(seed), GAMES).decisions


def uno(seed):
    game, choice, decisions = UnoGame(), random.Random(seed).choice, 0
    game.np_random.seed(seed)
    random.seed(seed)
    for _ in range(GAMES):
        state, _ = game.init_game()
        while not game.is_over():
            state, _ = game.step(choice(state["legal_actions"]))
            decisions += 1
    return decisions


def clones(positions):
    for _ in range(20):
        for position in positions:
            position.clone()
    return 20 * len(positions)


def rate(work, argument):
    start = process_time()
    return work(argument) / (process_time() - start)


if __name__ == "__main__":
    rounds = [(rate(ours, seed), rate(uno, seed)) for seed in range(ROUNDS)]
    low, middle, high = statistics.quantiles(a / b for a, b in rounds)
    build = "compiled" if COMPILED else "plain"
    print(f"Medians of {ROUNDS} rounds of {GAMES} games each, {build}")
    print(f"Cube Creatures  {statistics.median(a for a, _ in rounds):9,.0f} decisions a second")
    print(f"RLCard UNO      {statistics.median(b for _, b in rounds):9,.0f} decisions a second")
    print(f"Ratio           {middle:9.2f} (quartiles {low:.2f} and {high:.2f})")
    positions = []
    list(play_games(match(0), range(50), lambda game, move: positions.append(game.clone())))
    print(f"Clones          {rate(clones, positions):9,.0f} a second")
