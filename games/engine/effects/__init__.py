"""Every effect, declared once by name: its targets, and what it does."""

from games.engine.effects import attacking, battlefield, hands, health, reactions  # noqa: F401
from games.engine.effects.declare import EFFECTS

__all__ = ["EFFECTS"]
