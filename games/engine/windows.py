"""Reaction windows: who is asked, and with what they can answer."""

from games.engine.effects.declare import Use, moves_of
from games.engine.pending import DEFLECTED, HIT, ROLL, Declared, Hit, Window
from games.engine.state import Game, Move
from games.engine.table import Seats

PASS = ("pass",)


def window_of(game: Game, pending: Window) -> tuple[str, Seats]:
    """What there is to answer, and the players it is for, in the order they are asked."""
    if type(pending) is Hit:
        window = DEFLECTED if pending.deflected else HIT
        return window, game.table.friends_from[game.turn][pending.target[0]]
    if type(pending) is Declared:
        return pending.kind, game.table.opponents_from[game.turn][pending.seat]
    return ROLL, game.table.opponents[game.turn]


def reactions(game: Game, seat: str, cards: list[str], window: str) -> list[Move]:
    """The moves that these cards would give a player in the window on top of the stack."""
    moves = []
    for card in sorted(game.answers[window].intersection(cards)):
        spec = game.specs[card]
        if spec.effect.targets:
            moves += moves_of(game, spec.effect, Use(seat, "", card, spec.amount))
        else:
            moves.append(("play", card))
    return moves


def ask(game: Game, pending: Window) -> str | None:
    """The next player who holds a Reaction that fits. With none, the window is closed."""
    window, seats = window_of(game, pending)
    for seat in seats[game.passed :] if game.passed else seats:
        hand = game.hands[seat]
        if not game.answers[window].isdisjoint(hand) and reactions(game, seat, hand, window):
            game.passed = seats.index(seat)
            return seat
    game.passed = 0
    return None
