"""The targets that several effects share."""

from collections.abc import Callable, Iterable

from games.engine.effects.declare import Target, Use
from games.engine.state import Creature, Game
from games.engine.table import GUARD, SPOTS


def spots_of(game: Game, seats: Iterable[str]) -> list[str]:
    board = game.board
    return [spot for seat in seats for spot in SPOTS[seat] if spot in board]


def distinct(cards: Iterable[str]) -> list[str]:
    return sorted(set(cards))


def friendly(game: Game, use: Use, *_: str) -> list[str]:
    return spots_of(game, game.table.friends[use.seat])


def opposing(game: Game, use: Use, *_: str) -> list[str]:
    return spots_of(game, game.table.opponents[use.seat])


def opposing_that(ask: str, test: Callable[[Game, Creature], object]) -> Target:
    return Target(
        "spot", ask, lambda game, use: [s for s in opposing(game, use) if test(game, game.board[s])]
    )


def opponent_that(ask: str, test: Callable[[Game, str], object]) -> Target:
    return Target(
        "player",
        ask,
        lambda game, use: [seat for seat in game.table.opponents[use.seat] if test(game, seat)],
    )


ANY_CREATURE = Target("spot", "any Creature", lambda game, use: sorted(game.board))
ANY_GUARD = Target(
    "spot", "a Guard", lambda game, use: [s for s in GUARD.values() if s in game.board]
)
FRIENDLY = Target("spot", "a Creature on your side", friendly)
OPPOSING = Target("spot", "an opponent's Creature", opposing)
OPPONENT = Target("player", "an opponent", lambda game, use: game.table.opponents[use.seat])
