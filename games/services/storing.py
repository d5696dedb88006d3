"""Between a stored game and the engine's state."""

from typing import Any

from cubecreatures.common.luck import site_random
from cubecreatures.tables.models import Status
from games import engine
from games.models import Game, MoveRow


def luck_of(game: Game) -> engine.Luck:
    return engine.SeededLuck(site_random("game", game.pk, game.version))


def state_of(game: Game) -> engine.Game:
    """The whole truth of a game that has been dealt, for the server's eyes only."""
    assert game.snapshot is not None
    return engine.from_json(game.snapshot, game.catalogue, luck_of(game))


def record(game: Game, state: engine.Game, events: list[engine.Event], **row: Any) -> None:
    """Add the row of a locked game's next version. The caller then saves the game."""
    game.snapshot = engine.to_json(state)
    game.decider, game.winner = state.decider or "", state.winner or ""
    game.status = Status.FINISHED if state.winner else Status.PLAYING
    MoveRow.objects.create(
        game=game,
        version=game.version + 1,
        events=events,
        view=engine.view_of(state, None),
        hands=state.hands,
        **row,
    )
