"""A bot of any skill from 0 to 3, where `easy` is 1, `normal` 2 and `hard` 3.

Between two levels it makes each decision as one or the other, so its mistakes are always those
of `easy`. Below `easy` it only forgets more. Above `normal` it has only `hard`'s quick thought, for
which the rivals' skills were chosen.
"""

from random import Random

from collection.cards.cardmap import CardMap
from games.bots import easy, hard, normal
from games.engine import Move, View
from games.engine.specs import Specs

EASY, NORMAL, HARD = 1, 2, 3
LEAST_MEMORY = 0.4
"""How much of what `easy` remembers is left at skill 0."""


def think(skill: float, view: View, deck: CardMap, specs: Specs, chance: Random) -> Move:
    if chance.random() < skill - NORMAL:
        return hard.think_quickly(view, deck, specs, chance)
    game = normal.imagine(view, specs)
    if chance.random() < skill - EASY:
        return normal.best_move(game)
    return easy.think(game, chance, LEAST_MEMORY + (1 - LEAST_MEMORY) * min(skill, EASY))
