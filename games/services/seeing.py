"""What a viewer may see of a game. A viewer is a seat's letter, or None for a spectator.

`open_seats` are other seats whose hands they may see, such as the rest on their device.
Only a game in play needs the engine: all else is read from the rows.
"""

from collections.abc import Collection, Iterable
from typing import NamedTuple

from django.db.models import QuerySet

from cubecreatures.common.prepared import Prepared
from games import engine
from games.models import Game, MoveRow
from games.services.storing import PASS, state_of, upgraded


class Moment(NamedTuple):
    """What happened, and the view afterwards. It never says who moved, or at which version."""

    events: list[engine.Event]
    view: engine.View


def view_for(game: Game, seat: str | None, open_seats: Collection[str] = ()) -> engine.View | None:
    """The game now, with the viewer's legal moves as `moves`. None before the deal."""
    if not game.is_dealt:
        return None
    if game.is_over:
        view = _seen(game, game.rows.reverse()[:1], seat, open_seats)[0].view
        view["decider"] = None
        return view
    state = state_of(game)
    view = engine.view_of(state, seat)
    _show_hands(view, state.hands, open_seats)
    return view


def moments_after(
    game: Game, seat: str | None, version: int, open_seats: Collection[str] = ()
) -> list[Moment]:
    """What has happened since that version, in one query."""
    rows = _whole_rows(game.pk, max(version, 0), game.version) if version < game.version else []
    return _seen(game, rows, seat, open_seats)


@Prepared
def _whole_rows(game: int, after: int, until: int) -> QuerySet[MoveRow]:
    return MoveRow.objects.filter(game=game, version__gt=after, version__lte=until)


def events_between(game: Game, seat: str | None, after: int, until: int) -> list[engine.Event]:
    """What happened between two versions, with what was taken back. It reads no view."""
    return _events_in(_rows_between(game, after, until), seat)


def _rows_between(game: Game, after: int, until: int) -> QuerySet[MoveRow]:
    if after >= until:
        return game.rows.none()
    return game.rows.filter(version__gt=max(after, 0), version__lte=until)


def replay_step(
    game: Game, seat: str | None, step: int, open_seats: Collection[str] = ()
) -> tuple[int, Moment]:
    """The nearest step of a dealt game's replay, counted from 0, read from its own rows alone."""
    # The last steps may have been taken back since the game was read.
    for nearest in range(max(0, min(step, game.steps - 1)), -1, -1):
        # Sorted here, or SQLite would choose the index of versions and read the whole game.
        rows = sorted(game.rows.filter(step=nearest).order_by(), key=lambda row: row.version)
        if rows:
            return nearest, _seen(game, rows, seat, open_seats)[0]
    raise MoveRow.DoesNotExist(f"{game} has no deal.")


def versions_of_step(game: Game, step: int) -> tuple[int, int]:
    """Those at which the step before it ended, and at which it did."""
    rows = game.rows.filter(step__in=(step - 1, step)).order_by().values_list("step", "version")
    last = dict(sorted(rows))
    return last.get(step - 1, 0), last.get(step, 0)


def log_of(
    game: Game, seat: str | None, after: int = 0, until: int | None = None
) -> list[engine.Event]:
    """All that has happened, or all between two versions, less what was taken back."""
    rows = game.rows.all() if until is None else _rows_between(game, after, until)
    return _events_in(rows.filter(step__isnull=False), seat)


def _events_in(rows: QuerySet[MoveRow], seat: str | None) -> list[engine.Event]:
    light_rows = upgraded(rows.only("game", "format", "events"))
    return engine.visible_events((event for row in light_rows for event in row.events), seat)


def _seen(
    game: Game, rows: Iterable[MoveRow], seat: str | None, open_seats: Collection[str]
) -> list[Moment]:
    """The one audience filter for the rows' views."""
    shown = {*open_seats, *(game.ruleset.friends[seat] if seat else ())}
    moments: list[Moment] = []
    for row in upgraded(rows):
        view: engine.View = row.view
        view["you"] = seat
        _show_hands(view, row.hands, shown)
        events = engine.visible_events(row.events, seat)
        if row.move == PASS and moments:
            events = moments.pop().events + events
        moments.append(Moment(events, view))
    return moments


def _show_hands(view: engine.View, hands: dict[str, list[str]], seats: Collection[str]) -> None:
    for player in view["players"]:
        if player["seat"] in seats:
            player["hand"] = hands[player["seat"]]
