"""All that pages and the API do with a game. A refusal is a `Refusal` or a `Conflict`.

Get a game with `tables.turns.table_of(Game, pk, user)`, and its viewer with `viewing_seat`.
"""

from games.services.moves import can_undo, hint, make_move, undo
from games.services.seeing import Moment, moments_after, replay_of, view_for
from games.services.starting import start_game

__all__ = [
    "Moment",
    "can_undo",
    "hint",
    "make_move",
    "moments_after",
    "replay_of",
    "start_game",
    "undo",
    "view_for",
]
