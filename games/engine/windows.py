"""Reaction windows: who is asked, and with what they can answer."""

from typing import Final, cast

from games.engine.effects.declare import Use, moves_of
from games.engine.pending import DEFLECTED, HIT, ROLL, Declared, Hit, Roll, Window
from games.engine.state import Game, Move

PASS: Final[Move] = ("pass",)


def window_of(pending: Window) -> tuple[str, str]:
    """What there is to answer, and the player it concerns."""
    if type(pending) is Hit:
        return DEFLECTED if pending.deflected else HIT, pending.target[0]
    if type(pending) is Declared:
        return pending.kind, pending.seat
    return ROLL, cast(Roll, pending).attacker[0]


def reactions(game: Game, seat: str, cards: list[str], window: str) -> list[Move]:
    """The moves that these cards would give a player in the window on top of the stack."""
    moves: list[Move] = []
    answers, seen = game.answers[window], []
    for card in cards:
        if card in answers and card not in seen:
            seen.append(card)
            spec = game.specs[card]
            if spec.effect.targets:
                moves += moves_of(game, spec.effect, Use(seat, "", card, spec.amount))
            else:
                moves.append(("play", card))
    return moves


def _can_be_aimed(game: Game, seat: str, card: str) -> bool:
    spec = game.specs[card]
    return not spec.effect.targets or bool(
        moves_of(game, spec.effect, Use(seat, "", card, spec.amount))
    )


def ask(game: Game, window: str, about: str) -> str | None:
    """The next player who holds a Reaction that fits. With none, the window is closed."""
    answers = game.answers[window]
    seats = game.rules.asked[window][game.turn][about]
    for seat in seats[game.passed :] if game.passed else seats:
        for card in game.hands[seat]:
            if card in answers and _can_be_aimed(game, seat, card):
                game.passed = seats.index(seat)
                return seat
    game.passed = 0
    return None
