"""Reaction windows: who is asked, and with what they can answer."""

from games.engine.effects.declare import Use, moves_of
from games.engine.pending import DEFLECTED, HIT, ROLL, Declared, Hit, Window
from games.engine.state import Game, Move
from games.engine.table import Seats

PASS = ("pass",)


def window_of(game: Game, pending: Window) -> tuple[str, Seats]:
    """What there is to answer, and the players it is for, in the order they are asked."""
    if isinstance(pending, Declared):
        return pending.kind, game.table.opponents_from[game.turn][pending.seat]
    if isinstance(pending, Hit):
        window = DEFLECTED if pending.deflected else HIT
        return window, game.table.friends_from[game.turn][pending.target[0]]
    return ROLL, game.table.opponents[game.turn]


def reactions(game: Game, seat: str, cards: list[str], window: str) -> list[Move]:
    """The moves that these cards would give a player in the window on top of the stack."""
    moves = []
    for card in dict.fromkeys(cards):
        spec = game.specs[card]
        if window in spec.windows:
            moves += moves_of(game, spec.effect, Use(seat, "", card, spec.amount))
    return moves


def ask(game: Game, pending: Window) -> str | None:
    """The next player who holds a Reaction that fits. With none, the window is closed."""
    window, seats = window_of(game, pending)
    specs = game.specs
    for seat in seats[game.passed :]:
        for card in game.hands[seat]:
            if window in specs[card].windows and (
                not specs[card].effect.targets or reactions(game, seat, [card], window)
            ):
                game.passed = seats.index(seat)
                return seat
    game.passed = 0
    return None
