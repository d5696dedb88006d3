"""Fit the hard bot's weights to games between normal bots, and write games/bots/weights.json.

    python -m pip install numpy
    python -m tests.benchmarks.bots_fit [--games 20000]

The model is a logistic regression on the features of both players as each turn starts. Its targets
are TD(λ) returns, which are far less noisy than who won in the end.
"""

import argparse
import json
from array import array
from pathlib import Path
from random import Random

import numpy as np

from collection.cards.cardmap import starter_set
from collection.cards.setfile import built_in_cards
from games import bots, engine
from games.bots.features import features
from games.bots.normal import best_move
from tests.support.decks import random_deck

SLIPS = 0.05  # Random moves, so that the games also show positions that normal avoids.
LAMBDA = 0.5
SHRINK = 3  # Pulls each weight to 0 ...
TIE = 20  # ... and a feature's two weights, for the player to move and the other, together.


def turn_starts(number):
    """Each turn's (mover's features, other's features, mover), then the winner."""
    chance, cards = Random(number), built_in_cards()
    deck = starter_set(cards) if number % 2 else random_deck(chance)
    game = engine.new_game(cards, deck, "standard", 2, False, engine.SeededLuck(f"fit {number}"))
    game.events, turns = None, []
    while moves := engine.legal_moves(game):
        if game.turn_number > len(turns):
            other = game.rules.next[game.turn]
            turns.append((features(game, game.turn), features(game, other), game.turn))
        engine.apply(game, chance.choice(moves) if chance.random() < SLIPS else best_move(game))
    return turns, game.winner


def gather(games):
    names, results = {}, []
    rows, columns, values = array("i"), array("i"), array("f")
    for number in range(games):
        turns, winner = turn_starts(number)
        for turn, (*both, mover) in enumerate(turns, 1):
            for role, found in enumerate(both):
                rows.extend([len(results)] * len(found))
                columns.extend(2 * names.setdefault(name, len(names)) + role for name in found)
                values.extend(-value if role else value for value in found.values())
            won = 0.5 if winner == engine.DRAW else float(winner == mover)
            results.append(won if turn == len(turns) else None)
    table = np.zeros((len(results), 2 * len(names)), np.float32)
    table[rows, columns] = values
    return names, table, results


def returns(results, chances, blend):
    """Each turn's target: the result if it is the last, else the next turn's, turned round."""
    targets = list(results)
    for turn in reversed(range(len(targets))):
        if targets[turn] is None:
            targets[turn] = 1 - blend * targets[turn + 1] - (1 - blend) * chances[turn + 1]
    return np.array(targets, np.float32)


def fit(table, results):
    pair = SHRINK * np.eye(2) + TIE * np.array([[1, -1], [-1, 1]])
    penalty = np.kron(np.eye(table.shape[1] // 2), pair)
    weights = np.zeros(table.shape[1])
    for step in range(14):
        chances = 1 / (1 + np.exp(-(table @ weights.astype(np.float32))))
        targets = returns(results, chances.tolist(), 1 if step < 3 else LAMBDA)
        if step < 3:
            curvature = (table.T * (chances * (1 - chances))) @ table + penalty
        weights += np.linalg.solve(curvature, table.T @ (targets - chances) - penalty @ weights)
    return weights.round(3).reshape(-1, 2).tolist()


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=20_000)
    names, table, results = gather(parser.parse_args().games)
    weights = fit(table, results)
    lines = (f"  {json.dumps(name)}: {weights[index]}" for name, index in sorted(names.items()))
    path = Path(bots.__file__).with_name("weights.json")
    path.write_text("{\n" + ",\n".join(lines) + "\n}\n", encoding="utf-8")
    print(f"Fitted {2 * len(names)} weights to {len(results):,} turns.")
