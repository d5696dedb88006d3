"""Between a stored game and the engine's state."""

from collections.abc import Callable, Iterable, Iterator

from cubecreatures.common.luck import site_random
from cubecreatures.common.refusals import Refusal
from cubecreatures.tables.models import Status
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
    """The whole truth of a game in play, for the server's eyes only."""
    assert game.snapshot is not None
    return engine.from_json(game.snapshot, game.catalogue, luck_of(game))


def upgraded(rows: Iterable[MoveRow]) -> Iterator[MoveRow]:
    """The rows as this release would have written them."""
    for row in rows:
        if row.format > ROW_FORMAT:
            raise Refusal("This game was saved by a newer release of Cube Creatures.", "too_new")
        for older in range(row.format, ROW_FORMAT):
            ROW_UPGRADES[older](row)
        yield row


def record(
    game: Game,
    state: engine.Game,
    events: list[engine.Event],
    seat: str = "",
    bot: str = "",
    move: str = "",
) -> None:
    """Add the deal or a move, as a locked game's next version. The caller then saves the game."""
    if move != PASS:
        game.steps += 1
    _add(MoveRow(events=events, seat=seat, bot=bot, move=move, step=game.steps - 1), game, state)


def record_undo(game: Game, seat: str) -> None:
    """Go back to a locked game's last undo point, as its next version."""
    point = game.undo_points.pop()
    game.snapshot = point["snapshot"]
    taken_back = game.rows.filter(version__gt=point["version"], step__isnull=False)
    game.steps -= taken_back.exclude(move=PASS).count()
    taken_back.update(step=None)
    events: list[engine.Event] = [{"type": "undo", "seat": seat}]
    _add(MoveRow(events=events, seat=seat, back_to=point["version"]), game, state_of(game))


def _add(row: MoveRow, game: Game, state: engine.Game) -> None:
    game.snapshot = engine.to_json(state)
    game.decider, game.winner = state.decider or "", state.winner or ""
    game.status = Status.FINISHED if state.winner else Status.PLAYING
    row.game, row.version, row.format = game, game.version + 1, ROW_FORMAT
    row.view, row.hands = engine.view_of(state, None), state.hands
    row.save()
