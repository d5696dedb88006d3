"""A game that is played with real cards, followed step by step. docs/engine.md has the steps.

It has no deck and no hands, and it takes the players' word: only nonsense is refused.
"""

from games.engine.cardboard.following import Cardboard
from games.engine.cardboard.reading import WithBareDials

__all__ = ["Cardboard", "WithBareDials"]
