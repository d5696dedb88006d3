"""Between a stored game and the engine's state."""

from collections.abc import Callable, Iterable, Iterator
from typing import Any

from cubecreatures.common import prepared
from cubecreatures.common.luck import site_random
from cubecreatures.common.refusals import Refusal
from cubecreatures.tables.models import Seat, Status
from cubecreatures.tables.turns import save_version
from games import engine
from games.models import Game, MoveRow

ROW_FORMAT = 1
ROW_UPGRADES: dict[int, Callable[[MoveRow], None]] = {}
"""By format, what changes a row that has been read into one of the next format. It isn't saved."""
PASS = "pass"
"""The move that joins the step before it: one of its own would show who held a Reaction."""


def luck_of(game: Game) -> engine.Luck:
    return engine.SeededLuck(site_random("game", game.pk, game.version))


def state_of(game: Game) -> engine.Game:
    """The whole truth of a game in play, for the server's eyes only. Clone it to try a move."""
    assert game.snapshot is not None
    if game.loaded is None or game.loaded[0] is not game.snapshot:
        game.loaded = game.snapshot, engine.from_json(game.snapshot, game.catalogue, luck_of(game))
    return game.loaded[1]


def upgraded(rows: Iterable[MoveRow]) -> Iterator[MoveRow]:
    """The rows as this release would have written them."""
    for row in rows:
        if row.format > ROW_FORMAT:
            raise Refusal("This game was saved by a newer release of Cube Creatures.", "too_new")
        for older in range(row.format, ROW_FORMAT):
            ROW_UPGRADES[older](row)
        yield row


def record_deal(game: Game, state: engine.Game, events: list[engine.Event]) -> None:
    """Add a locked game's first row. The caller then saves the game as its next version."""
    game.steps = 1
    _next_row(game, state, events=events, step=0).save()


def record(
    game: Game, state: engine.Game, events: list[engine.Event], seat: Seat, move: str
) -> MoveRow:
    """Make a move the game's next version, in memory only. `save_rows` saves a run of them."""
    if move != PASS:
        game.steps += 1
    row = _next_row(
        game, state, events=events, seat=seat.letter, bot=seat.bot, move=move, step=game.steps - 1
    )
    game.version = row.version
    return row


def record_undo(game: Game, seat: str) -> MoveRow:
    """Go back to a locked game's last undo point, as its next version."""
    point = game.undo_points.pop()
    game.snapshot = point["snapshot"]
    taken_back = game.rows.filter(version__gt=point["version"], step__isnull=False)
    game.steps -= taken_back.exclude(move=PASS).count()
    taken_back.update(step=None)
    events: list[engine.Event] = [{"type": "undo", "seat": seat}]
    row = _next_row(game, state_of(game), events=events, seat=seat, back_to=point["version"])
    game.version = row.version
    return row


def save_rows(game: Game, rows: list[MoveRow]) -> None:
    """Save a locked game, with the rows that led to its version."""
    prepared.insert(rows)
    save_version(game, ("snapshot", "undo_points", "winner", "steps"))


def _next_row(game: Game, state: engine.Game, **fields: Any) -> MoveRow:
    snapshot = game.snapshot = engine.to_json(state)
    game.loaded = snapshot, state
    game.decider, game.winner = state.decider or "", state.winner or ""
    game.status = Status.FINISHED if state.winner else Status.PLAYING
    return MoveRow(
        game_id=game.pk,
        version=game.version + 1,
        format=ROW_FORMAT,
        view=engine.view_of(state, None),
        hands={seat: hand[:] for seat, hand in state.hands.items()},
        **fields,
    )
