"""All that pages and the API do with a game. A refusal is a `Refusal` or a `Conflict`.

Get a game with `tables.turns.table_of(Game, pk, user)`, and its viewer with `viewing_seat`.
"""

from games.services.moves import can_undo, catch_up, hint, make_move, undo
from games.services.seeing import (
    Moment,
    events_between,
    log_of,
    moments_after,
    replay_step,
    view_for,
)
from games.services.starting import start_from, start_game

__all__ = [
    "Moment",
    "can_undo",
    "catch_up",
    "events_between",
    "hint",
    "log_of",
    "make_move",
    "moments_after",
    "replay_step",
    "start_from",
    "start_game",
    "undo",
    "view_for",
]
