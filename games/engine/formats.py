"""Whatever the engine writes for storing says its format, and is upgraded as it is read."""

from collections.abc import Callable
from typing import Any

from games.engine.ruleset import SetupError

Upgrade = Callable[[dict[str, Any]], dict[str, Any]]
"""From one format to the next. It leaves its argument as it was."""


class Formats:
    """The formats of one kind of thing: 1, and one more for each upgrade."""

    def __init__(self, what: str, *upgrades: Upgrade) -> None:
        self.what = what
        self.upgrades = upgrades
        self.latest = len(upgrades) + 1

    def upgrade(self, data: dict[str, Any]) -> dict[str, Any]:
        """The same thing in the latest format. Raises SetupError for an unknown one."""
        saved = data.get("format")
        if type(saved) is not int or not 1 <= saved <= self.latest:
            raise SetupError(
                f"This {self.what} was saved in format {saved}, "
                f"and this release reads up to {self.latest}."
            )
        for upgrade in self.upgrades[saved - 1 :]:
            data = upgrade(data)
        return data
