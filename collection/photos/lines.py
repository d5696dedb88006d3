"""Reads a photo's lines of print, and tells names and numbers from rules text."""

import re
from collections.abc import Iterator
from dataclasses import dataclass

import numpy as np

from collection.cards.card import CardType, Rarity
from collection.photos import ocr
from collection.photos.matching import Match, Matcher
from collection.photos.shapes import (
    Pixels,
    Quad,
    direction_of,
    facing,
    height_of,
    offset,
    part_of,
    turned,
    width_of,
)

MOST_LINES = 500
# Less sure of its letters than this, a line may be upside down.
LEGIBLE = 0.93
# A card's type or rarity may stand close to its name, and makes no sentence of it.
LABELS = re.compile("|".join(ocr.plain(label) for label in (*CardType, *Rarity)))


@dataclass(eq=False)
class Line:
    quad: Quad
    letters: ocr.Letters | None = None
    """None for a line that wasn't worth reading."""
    name: Match | None = None
    number: Match | None = None

    @property
    def legibility(self) -> float:
        if self.letters is None or len(steps := ocr.likeliest(self.letters)[1]) < 3:
            return 0
        return float(self.letters[steps].max(axis=1).mean())

    @property
    def is_sure(self) -> bool:
        return any(match and match.sure_of for match in (self.name, self.number))

    @property
    def is_prose(self) -> bool:
        if self.letters is None:
            return width_of(self.quad) > 3 * height_of(self.quad)
        words = LABELS.sub("", ocr.likeliest(self.letters)[0])
        return not (self.name or self.number) and len(re.findall("[a-z]", words)) > 4


class LineReader:
    def __init__(self, pixels: Pixels, matcher: Matcher) -> None:
        self.pixels, self.matcher = pixels, matcher
        # Most cards in a photo lie the same way up, so that way is tried first.
        self.usual_direction = np.array([1.0, 0.0])

    def read(self, quads: list[Quad]) -> list[Line]:
        lines = [Line(quad) for quad in sorted(quads, key=height_of, reverse=True)[:MOST_LINES]]
        near = _neighbours(lines)
        # A paragraph's inner lines are skipped, unless one turns out to be a pile of names.
        unread = [line for line in lines if not _is_inside_a_paragraph(line, near[line])]
        while unread:
            line = unread.pop(0)
            if line.letters is None and width_of(line.quad) > 1.3 * height_of(line.quad):
                self._read_either_way_up(line)
                unread += near[line] if line.name else []
        for line in lines:
            for other in near[line]:
                self._join(line, other)
        in_text = [line for line in lines if _is_in_text(line, near[line])]
        for line in in_text:
            line.name = None
        return lines

    def as_it_lies(self, quad: Quad) -> Line:
        letters = ocr.read_line(self.pixels, quad)
        return Line(quad, letters, self.matcher.name(letters), self.matcher.number(letters))

    def _read_either_way_up(self, line: Line) -> None:
        quad = line.quad
        quad = quad if direction_of(quad) @ self.usual_direction >= 0 else turned(quad, 2)
        best = self.as_it_lies(quad)
        if best.legibility < LEGIBLE:
            best = max(best, self.as_it_lies(turned(quad, 2)), key=_worth)
        if best.name and not best.name.sure_of:
            # The first or last letter is often clipped.
            spare = 0.7 * height_of(quad) / width_of(quad)
            wider = self.as_it_lies(part_of(best.quad, -spare, -0.05, 1 + spare, 1.05))
            best = max(best, wider, key=_worth)
        if best.legibility >= LEGIBLE:
            self.usual_direction = 0.8 * self.usual_direction + direction_of(best.quad)
        vars(line).update(vars(best))

    def _join(self, first: Line, second: Line) -> None:
        """A name may be set on two lines, or in two sizes."""
        if first.letters is None or second.letters is None:
            return
        right, down = offset(first.quad, second.quad)
        if (down if abs(down) > height_of(first.quad) / 2 else right) < 0:
            return
        letters = np.vstack([first.letters, second.letters])
        name = self.matcher.name(letters)
        halves = (ocr.likeliest(half)[0] for half in (first.letters, second.letters))
        if name and name.sure_of and all(re.search("[a-z]{2}", half) for half in halves):
            first.letters, first.name = letters, name
            second.letters, second.name = second.letters[:0], None


def _is_inside_a_paragraph(line: Line, near: list[Line]) -> bool:
    downs, half = [offset(line.quad, other.quad)[1] for other in near], height_of(line.quad) / 2
    return min(downs, default=0) < -half and max(downs, default=0) > half


def _is_in_text(line: Line, near: list[Line]) -> bool:
    """In a pile, a name's other neighbour may be one that can't be read."""
    in_a_pile = line.is_sure and any(other.name and other.name.sure_of for other in near)
    return not in_a_pile and any(other.is_prose for other in near)


def _worth(line: Line) -> tuple[bool, bool, float]:
    return line.is_sure, bool(line.name or line.number), line.legibility


def _neighbours(lines: list[Line]) -> dict[Line, list[Line]]:
    """For each line, those that could be the same run of text: above, below or beside it."""
    middles = np.array([line.quad.mean(axis=0) for line in lines])
    widths = np.array([width_of(line.quad) for line in lines])

    def around(line: Line, middle: np.ndarray, width: float) -> Iterator[Line]:
        for index in np.flatnonzero(np.linalg.norm(middles - middle, axis=1) < width + widths):
            if lines[index] is not line and _run_on(line.quad, lines[index].quad):
                yield lines[index]

    return {row[0]: list(around(*row)) for row in zip(lines, middles, widths, strict=True)}


def _run_on(quad: Quad, other: Quad) -> bool:
    other = facing(other, direction_of(quad))
    low, high = sorted((height_of(quad), height_of(other)))
    if high > 1.6 * low or direction_of(quad) @ direction_of(other) < 0.97:
        return False
    right, down = map(abs, offset(quad, other))
    space, height = right - (width_of(quad) + width_of(other)) / 2, (low + high) / 2
    return (space < 0 and down < 1.3 * height) or (space < 0.6 * height and down < 0.4 * height)
