"""The targets that several effects share."""

from collections.abc import Callable

from games.engine.effects.declare import Target, Use
from games.engine.layout import Spots
from games.engine.ruleset import GUARD
from games.engine.state import Creature, Game, Move


def distinct(cards: list[str]) -> list[str]:
    return sorted(set(cards)) if len(cards) > 1 else cards[:]


def friendly(game: Game, use: Use, _: Move = ()) -> Spots:
    return game.layout[use.seat].friendly


def opposing(game: Game, use: Use, _: Move = ()) -> Spots:
    return game.layout[use.seat].opposing


def opposing_that(ask: str, test: Callable[[Game, Creature], object]) -> Target:
    return Target(
        "spot",
        ask,
        lambda game, use, _: [s for s in opposing(game, use) if test(game, game.board[s])],
    )


def opponent_that(ask: str, test: Callable[[Game, str], object], fixed: bool = False) -> Target:
    return Target(
        "player",
        ask,
        lambda game, use, _: [seat for seat in game.rules.opponents[use.seat] if test(game, seat)],
        fixed,
    )


def _guards(game: Game, use: Use, _: Move) -> list[str]:
    return [spot for spot in GUARD.values() if spot in game.board]


ANY_CREATURE = Target("spot", "any Creature", lambda game, use, _: sorted(game.board), fixed=True)
ANY_GUARD = Target("spot", "a Guard", _guards, fixed=True)
FRIENDLY = Target("spot", "a Creature on your side", friendly, fixed=True)
OPPOSING = Target("spot", "an opponent's Creature", opposing, fixed=True)
OPPONENT = opponent_that("an opponent", lambda game, seat: True, fixed=True)
