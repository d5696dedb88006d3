"""The data of a bar chart, which `{% bars %}` draws."""

from typing import NamedTuple


class Bar(NamedTuple):
    label: str
    value: float
    text: str = ""
    """Shown in place of the bare value."""
    tone: str = ""
    """A `tone-…` class's ending, such as a card type or rarity as a slug."""
    out_of: float = 0
    """What fills this bar. By default, the chart's largest value does."""
    interval: tuple[float, float] | None = None
