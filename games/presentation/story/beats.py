"""A beat, and what it can show.

A place is where something is on the page: a spot, `on-A1` for that spot's Upgrades, `deck`,
`discard`, `die`, `hand-A`, `pile-A`, `player-A`, or `card-017` in the viewer's hand.
"""

from typing import TypedDict, Unpack

from django.utils.text import capfirst

Flight = tuple[str | None, str, str]
"""A card (None is face down), from a place, to a place."""


class Show(TypedDict, total=False):
    fly: list[Flight]
    card: str
    """Held up for all to read."""
    dice: list[str]
    sum: str
    lunge: tuple[str, str]
    at: str
    pop: str
    """A word or number that pops up `at` a place."""
    hurts: bool
    health: int
    turn: bool
    quick: bool
    """Needs no time for reading."""


class Beat(Show):
    say: str


def beat(say: str, **show: Unpack[Show]) -> Beat:
    return {"say": capfirst(say), **show}
