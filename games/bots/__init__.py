"""Computer players. A bot gets its player's view and the deck's list, never the state.

    LEVELS                                      by level, the function that chooses a move
    bot_move(level, view, deck, catalogue, seed) -> move text
        `level` is a name in LEVELS, or a skill from 0 to 3.
        To call it in another process, pass the catalogue as a plain dict, which pickles.
    hint(view, deck, catalogue) -> Hint(move, reason)
    VERSION                                     rises whenever a bot's play changes

`deck` is the card map that the game began with, or `games.engine.cards_in_game(game)`.
"""

from games.bots.hints import Hint, hint
from games.bots.levels import LEVELS, bot_move

VERSION = 2

__all__ = ["LEVELS", "VERSION", "Hint", "bot_move", "hint"]
