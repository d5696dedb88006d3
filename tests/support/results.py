from cubecreatures.tables.turns import save_change
from tests.support.tables import fresh


def finish(game, winner):
    """Ends a game where it stands."""
    game = fresh(game)
    game.status, game.winner = "finished", winner
    save_change(game)
