"""The old home of the ruleset."""

from games.engine.ruleset import Ruleset as Table
from games.engine.ruleset import ruleset_for as table_for
from games.engine.ruleset import side_of

__all__ = ["Table", "side_of", "table_for"]
