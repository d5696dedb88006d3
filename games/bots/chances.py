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
    if game.winner:
        return 1 / len(game.piles) if game.winner == DRAW else game.winner == rules.side[seat]
    strengths = dict.fromkeys(game.piles, 0.0)
    for player in rules.seats:
        weight = (_TO_MOVE if player == game.turn else _WAITING).get
        strength = sum(
            [weight(name, 0.0) * value for name, value in features(game, player).items()]
        )
        strengths[rules.side[player]] += strength / len(rules.friends[player])
    ours = strengths[rules.side[seat]]
    return 1 / sum(exp(min(50.0, strength - ours)) for strength in strengths.values())
