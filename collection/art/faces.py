"""The faces that people put together. A face is written `colour-eyes-mouth-hat`."""

from collections.abc import Container
from random import Random
from typing import NamedTuple

from collection.art.casting import PORTRAIT, table


class Face(NamedTuple):
    colour: str
    eyes: str
    mouth: str
    hat: str

    def __str__(self) -> str:
        return "-".join(self)

    @property
    def recipe(self) -> str:
        colour, *others = (_every(kind)[name] for kind, name in self._asdict().items())
        return " ".join([f"cube:{colour}{PORTRAIT}", *others])


def choices(kind: str) -> dict[str, str]:
    """The names for one of a Face's fields, each with its words in a recipe. No prizes."""
    return dict(table("faces")[kind])


def _every(kind: str) -> dict[str, str]:
    return choices(kind) | (table("faces")["prize"] if kind == "hat" else {})


def read_face(text: str) -> Face | None:
    names = text.split("-")
    if len(names) != len(Face._fields):
        return None
    known = all(name in _every(kind) for kind, name in zip(Face._fields, names, strict=True))
    return Face(*names) if known else None


def random_face(random: Random, colours_taken: Container[str] = ()) -> Face:
    """In a colour of its own, while there is one."""
    face = Face(*(random.choice(list(choices(kind))) for kind in Face._fields))
    free = [colour for colour in choices("colour") if colour not in colours_taken]
    return face._replace(colour=random.choice(free)) if free else face
