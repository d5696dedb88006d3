"""Paints a recipe. The top of recipes.toml says how one is written."""

import re
from typing import NamedTuple

from PIL import Image

from collection.art.parts import PARTS
from collection.art.parts.body import OUTLINE, STANCE
from collection.art.pen import Pen
from collection.art.registry import Layer

WORD = re.compile(r"(\^?)(\w+)(?::([a-z]+[+-]*))?(?:@([-\d.,]+))?")
SAFE_WIDTH, SAFE_HEIGHT = 134, 98
MARGIN = 5
MAX_ZOOM = 1.1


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
    figures = [[read_word(text) for text in figure.split()] for figure in recipe.split("|")]
    if PARTS[figures[0][0].name][0].layer is Layer.SCENE:
        _paint_figure(pen, figures.pop(0))
    pen = _fitted(pen, figures)
    for figure in figures:
        _paint_figure(pen, figure)


def _fitted(pen: Pen, figures: list[list[Word]]) -> Pen:
    """Measures a rough sketch, so that hats and feet fill the height that a wide crop keeps."""
    sketch = Image.new("RGBA", (160, 128))
    for figure in figures:
        _paint_figure(Pen.centred(sketch, sketch.width), figure)
    left, top, right, bottom = sketch.getbbox() or (0, 0, *sketch.size)
    width = min(SAFE_WIDTH, pen.image.width / abs(pen.right) - 2 * MARGIN)
    zoom = min(MAX_ZOOM, SAFE_HEIGHT / (bottom - top), width / (right - left))
    # Half the lean is kept, so that a long tail doesn't push its owner out of the middle.
    lean = (sketch.width - left - right) / 2
    return pen.at(size=zoom).at(lean / 2, (sketch.height - top - bottom) / 2)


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
