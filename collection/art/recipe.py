"""Paints a recipe. The top of recipes.toml says how one is written."""

import re
from typing import NamedTuple

from collection.art.parts import PARTS
from collection.art.parts.body import OUTLINE, STANCE
from collection.art.pen import Pen
from collection.art.registry import Layer

WORD = re.compile(r"(\^?)(\w+)(?::([a-z]+[+-]*))?(?:@([-\d.,]+))?")


class Word(NamedTuple):
    behind: bool
    name: str
    colour: str
    place: tuple[float, ...]


def read_word(text: str) -> Word:
    match = WORD.fullmatch(text)
    if not match or match[2] not in PARTS:
        raise ValueError(f"“{text}” is not a part")
    place = tuple(map(float, match[4].split(","))) if match[4] else ()
    return Word(bool(match[1]), match[2], match[3] or "", place)


def paint(pen: Pen, recipe: str) -> None:
    for figure in recipe.split("|"):
        _paint_figure(pen, [read_word(text) for text in figure.split()])


def _paint_figure(pen: Pen, words: list[Word]) -> None:
    first, *others = words
    place = first.place or (STANCE if first.name == "cube" else ())
    pen = pen.at(*place).dipped(first.colour or PARTS[first.name][0].colour)
    coats = [
        (Layer.BEHIND if word.behind else coat.layer, coat, word)
        for word in (first._replace(place=()), *others)
        for coat in PARTS[word.name]
    ]
    for layer, coat, word in sorted(coats, key=lambda entry: entry[0]):
        colour = word.colour or coat.colour
        if layer is Layer.SKIN:
            with pen.inside(OUTLINE) as inner:
                coat.paint(inner.at(*word.place).dipped(colour))
        else:
            coat.paint(pen.at(*word.place).dipped(colour))
