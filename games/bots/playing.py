"""One game between bots, from its first decision to its end."""

from collections.abc import Callable, Sequence
from random import Random

from collection.cards.cardmap import CardMap
from games.bots.levels import LEVELS, Thinker
from games.engine.flow import apply
from games.engine.moves import legal_moves
from games.engine.specs import Specs
from games.engine.state import Game, Move
from games.engine.view import view_with_moves

Watcher = Callable[[Game, Move | None], None]
"""Called before each move, and with None once the game is over. At the first call `game.hands`
holds the deal; `game.decider`, `game.turn_number` and `game.piles` follow the play."""

_UNUSED_CHANCE = Random(0)
"""For `normal`, which leaves nothing to chance. Seeding one would be a twentieth of its time."""


def play_game(
    game: Game,
    thinkers: dict[str, Thinker],
    deck: CardMap,
    specs: Specs,
    seed: str,
    uniform: Callable[[], float],
    watch: Watcher | None,
    begun: Sequence[Move],
) -> int:
    """Returns how many decisions it took. A seat with no thinker moves by `uniform`."""
    decisions, to_replay = 0, len(begun)
    while moves := legal_moves(game):
        think = thinkers.get(game.decider or "") if thinkers and len(moves) > 1 else None
        if think is None:
            # There is nothing to think about, so no view is built.
            share: float = uniform()
            move = moves[int(share * len(moves))]
        elif decisions < to_replay:
            move = begun[decisions]
        else:
            chance = _UNUSED_CHANCE if think is LEVELS["normal"] else Random(f"{seed} {decisions}")
            move = think(view_with_moves(game, game.decider, moves), deck, specs, chance)
        if watch is not None:
            watch(game, move)
        apply(game, move)
        decisions += 1
    if watch is not None:
        watch(game, None)
    return decisions
