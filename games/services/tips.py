"""A rival's line of teaching, said when its idea is first on offer and until it has been tried."""

from collections import Counter

from games.engine import View
from games.models import Game
from games.services.rivals import rival_of


def tip_for(game: Game, view: View) -> str:
    rival = rival_of(game)
    if not (rival and rival.tips and view["moves"]):
        return ""
    made = game.rows.filter(seat=view["you"], step__isnull=False).values_list("move", flat=True)
    tried = Counter(_kind(game, move) for move in made)
    offered = {_kind(game, move) for move in view["moves"]}
    for kind, text in rival.tips:
        if kind in offered and tried[kind] == 0:
            return text
        tried[kind] -= 1
    return ""


def _kind(game: Game, move: str) -> str:
    verb, *rest = move.split()
    return game.catalogue[rest[0]].type.lower() if verb == "play" else verb
