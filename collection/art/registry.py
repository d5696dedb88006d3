"""Parts by name, and the order in which a figure's parts are painted."""

from collections.abc import Callable
from enum import IntEnum, auto
from typing import NamedTuple

from collection.art.pen import Pen

Painter = Callable[[Pen], None]


class Layer(IntEnum):
    SCENE = auto()
    BACK = auto()
    BEHIND = auto()
    BODY = auto()
    SKIN = auto()
    EDGES = auto()
    FACE = auto()
    FRONT = auto()


class Coat(NamedTuple):
    layer: Layer
    paint: Painter
    colour: str


PARTS: dict[str, list[Coat]] = {}


def part(layer: Layer, colour: str = "", of: str = "") -> Callable[[Painter], Painter]:
    """Registers a part under its function's name, or as one more coat `of` another part.

    A part with no colour of its own takes its figure's.
    """

    def register(paint: Painter) -> Painter:
        if not of and paint.__name__ in PARTS:
            raise ValueError(f"two parts are called {paint.__name__}")
        PARTS.setdefault(of or paint.__name__, []).append(Coat(layer, paint, colour))
        return paint

    return register
