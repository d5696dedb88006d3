"""A player's chance of winning as a turn starts, from weights fitted to the bots' own games."""

import json
from importlib.resources import files
from math import exp

from games.bots.features import features
from games.engine import DRAW, Game

_FITTED: dict[str, list[float]] = json.loads(
    files("games.bots").joinpath("weights.json").read_text("utf-8")
)
_TO_MOVE = {name: weights[0] for name, weights in _FITTED.items()}
_WAITING = {name: weights[1] for name, weights in _FITTED.items()}


def win_chance(game: Game, seat: str) -> float:
    rules = game.rules
    if game.winner == DRAW:
        return 1 / len(game.piles)
    if game.winner:
        return 1.0 if game.winner == rules.side[seat] else 0.0
    strengths = dict.fromkeys(game.piles, 0.0)
    for player in rules.seats:
        weights, strength = _TO_MOVE if player == game.turn else _WAITING, 0.0
        for name, value in features(game, player).items():
            strength += weights.get(name, 0.0) * value
        strengths[rules.side[player]] += strength / len(rules.friends[player])
    ours, odds = strengths[rules.side[seat]], 0.0
    for strength in strengths.values():
        odds += exp(min(50.0, strength - ours))
    return 1 / odds
