"""The bots by level, behind one function."""

from collections.abc import Callable
from functools import partial
from random import Random

from collection.cards.card import Catalogue
from collection.cards.cardmap import CardMap
from games.bots import easy, hard, normal, skill
from games.engine import Move, SetupError, View, move_text, parse_move
from games.engine.specs import Specs, specs_of

Thinker = Callable[[View, CardMap, Specs, Random], Move]
Level = str | float
"""The name of a level, or a skill."""


def _random(view: View, deck: CardMap, specs: Specs, chance: Random) -> Move:
    return parse_move(chance.choice(view["moves"]))


def _easy(view: View, deck: CardMap, specs: Specs, chance: Random) -> Move:
    return easy.think(normal.imagine(view, specs), chance)


def _normal(view: View, deck: CardMap, specs: Specs, chance: Random) -> Move:
    return normal.best_move(normal.imagine(view, specs))


LEVELS: dict[str, Thinker] = {
    "random": _random,
    "easy": _easy,
    "normal": _normal,
    "hard": hard.think,
}


def thinker(level: Level) -> Thinker:
    if not isinstance(level, str):
        return partial(skill.think, level)
    if level not in LEVELS:
        raise SetupError(f"There is no bot called “{level}”. Use {', '.join(LEVELS)}.")
    return LEVELS[level]


def bot_move(level: Level, view: View, deck: CardMap, catalogue: Catalogue, seed: int | str) -> str:
    """One of the view's moves. The same arguments give the same move."""
    think = thinker(level)
    if not view["moves"]:
        raise ValueError("The bot has no move to make.")
    if len(view["moves"]) == 1:
        return view["moves"][0]
    return move_text(think(view, deck, specs_of(catalogue), Random(seed)))
