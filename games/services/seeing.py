"""What a viewer may see of a game. A viewer is a seat's letter, or None for a spectator."""

from collections.abc import Iterable
from typing import NamedTuple

from games import engine
from games.models import Game, MoveRow
from games.services.storing import state_of

MOST_ROWS_AT_ONCE = 60


class Moment(NamedTuple):
    """What happened, and the table afterwards. It never says who moved, or at which version."""

    events: list[engine.Event]
    view: engine.View


def view_for(game: Game, seat: str | None) -> engine.View | None:
    """The table now, with the viewer's legal moves as `moves`. None before the deal."""
    if game.snapshot is None:
        return None
    view = engine.view_of(state_of(game), seat)
    if game.is_over:
        view["moves"], view["decider"] = [], None
    return view


def moments_after(game: Game, seat: str | None, version: int) -> list[Moment]:
    """The latest of what has happened since that version, in one query."""
    rows = game.rows.filter(
        version__gt=min(max(version, 0), game.version), version__lte=game.version
    )
    return _seen(game, list(rows.reverse()[:MOST_ROWS_AT_ONCE])[::-1], seat)


def replay_of(game: Game, seat: str | None) -> list[Moment]:
    """The whole game from its rows alone, without whatever was taken back."""
    rows: list[MoveRow] = []
    for row in game.rows.all():
        if row.back_to is None:
            rows.append(row)
        else:
            while rows[-1].version > row.back_to:
                rows.pop()
    return _seen(game, rows, seat)


def _seen(game: Game, rows: Iterable[MoveRow], seat: str | None) -> list[Moment]:
    """The one audience filter for rows."""
    moments: list[Moment] = []
    for row in rows:
        view: engine.View = row.view
        view["you"] = seat
        for player in view["players"]:
            if seat and player["side"] == game.side_of(seat):
                player["hand"] = row.hands[player["seat"]]
        events = engine.visible_events(row.events, seat)
        if row.move == "pass" and moments:
            # A step of its own would show that somebody held a Reaction.
            events = moments.pop().events + events
        moments.append(Moment(events, view))
    return moments
