"""Gathers lines of print into cards, and says how sure each is."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, field
from itertools import product
from math import inf
from statistics import median

import numpy as np

from collection.photos.lines import Line
from collection.photos.matching import Match
from collection.photos.shapes import (
    Quad,
    area_of,
    direction_of,
    facing,
    height_of,
    holds,
    offset,
    turned,
    width_of,
)

# A card's number is at most this many of its name's heights below it, and to one side.
DOWN, ACROSS = 24, 12


@dataclass(eq=False)
class Sighting:
    lines: list[Line] = field(default_factory=list)
    outline: Quad | None = None
    name: Match | None = None
    number: Match | None = None
    is_suspect: bool = False
    """A name in small print may be an artist's, and a lone number may belong to a lone name."""

    def add(self, line: Line) -> None:
        if _is_better(line.name, self.name):
            self.name, self.lines = line.name, [line, *self.lines]
        if _is_better(line.number, self.number):
            self.number, self.lines = line.number, [*self.lines, line]

    @property
    def place(self) -> Quad:
        return self.lines[0].quad if self.outline is None else self.outline

    @property
    def suggestions(self) -> tuple[str, ...]:
        name, number = (match.misfits if match else {} for match in (self.name, self.number))
        both = sorted(name.keys() & number.keys(), key=lambda card: name[card] + number[card])
        sure = [card for match in (self.name, self.number) if match for card in match.sure_of]
        return tuple(dict.fromkeys([*both, *sure, *name, *number]))

    @property
    def is_sure(self) -> bool:
        names, numbers = (match.sure_of if match else () for match in (self.name, self.number))
        if self.name and self.number:
            agreed = self.name.misfits.keys() & self.number.misfits.keys()
            if numbers:
                return numbers[0] in agreed and (not names or numbers[0] in names)
            if len(agreed) == 1 and (not names or agreed <= {*names}):
                # Unless the number chooses between namesakes, each vouches for the other.
                return len(names) <= 1 or self.number.best == self.number.misfits[agreed.pop()]
        return len(numbers or names) == 1 and not self.is_suspect


def _is_better(match: Match | None, than: Match | None) -> bool:
    if not match or not than:
        return bool(match)
    return (not match.sure_of, match.best) < (not than.sure_of, than.best)


def sightings_in(lines: list[Line], shapes: list[Quad]) -> list[Sighting]:
    sightings = []
    for line in lines:
        if line.name or line.number:
            sightings.append(Sighting())
            sightings[-1].add(line)
    # An outline is the best witness, but one round a number alone may be a frame on its card.
    _outline(sightings, shapes, least_lines=2)
    _pair(sightings)
    _outline(sightings, shapes, least_lines=1)
    _doubt(sightings)
    return sightings + _like_the_others(shapes, sightings, lines)


def _outline(sightings: list[Sighting], shapes: list[Quad], least_lines: int) -> None:
    for shape in shapes:
        inside = [s for s in sightings if any(holds(shape, line.quad) for line in s.lines)]
        if sum(len(s.lines) for s in inside) >= least_lines and _are_one_card(inside, shape):
            for other in inside[1:]:
                _merge(other, inside[0], sightings)
            inside[0].outline = facing(shape, direction_of(inside[0].lines[0].quad))


def _merge(part: Sighting, whole: Sighting, sightings: list[Sighting]) -> None:
    sightings.remove(part)
    for line in part.lines:
        whole.add(line)


def _halves(sightings: list[Sighting]) -> Iterator[tuple[bool, Sighting, Sighting]]:
    """Each lone name with each lone number, and whether they could be the same card's."""
    for named, numbered in product(sightings, repeat=2):
        if named.name and numbered.number and not (named.number or numbered.name):
            yield bool(named.name.misfits.keys() & numbered.number.misfits.keys()), named, numbered


def _pair(sightings: list[Sighting]) -> None:
    """Each number with the nearest name that agrees with it, or else the nearest, if it is free."""
    while pairs := [
        (distance, named, numbered)
        for agree, named, numbered in _halves(sightings)
        if agree and (distance := _distance_on_a_card(named, numbered)) < inf
    ]:
        # Between copies side by side, one with no other choice goes first.
        choices = Counter(half for pair in pairs for half in pair[1:])
        _, named, numbered = min(pairs, key=lambda p: (min(choices[p[1]], choices[p[2]]), p[0]))
        _merge(numbered, named, sightings)
    for numbered in [s for s in sightings if not s.name]:
        distances = {s: _distance_on_a_card(s, numbered) for s in sightings if s.name}
        nearest = min(distances, key=distances.__getitem__, default=None)
        if nearest and distances[nearest] < inf and not nearest.number:
            _merge(numbered, nearest, sightings)


def _doubt(sightings: list[Sighting]) -> None:
    heights = [height_of(s.lines[0].quad) for s in sightings if s.name and s.name.sure_of]
    for sighting in sightings:
        # Print further from the camera is smaller too, but not by half.
        if sighting.name and not sighting.number and heights:
            sighting.is_suspect = height_of(sighting.lines[0].quad) < median(heights) / 2
    for agree, _, numbered in _halves(sightings):
        numbered.is_suspect |= agree


def _distance_on_a_card(named: Sighting, numbered: Sighting) -> float:
    name, number = named.lines[0].quad, numbered.lines[0].quad
    right, down = np.array(offset(name, number)) / height_of(name)
    if abs(direction_of(name) @ direction_of(number)) < 0.9 or abs(right) > ACROSS:
        return inf
    # The number of the card above is often nearer, so one below is preferred.
    return float(abs(right) + (down / 4 if down > -1 else DOWN)) if -3 < down < DOWN else inf


def _are_one_card(inside: list[Sighting], shape: Quad) -> bool:
    """Not a page of cards or a pile, and not a frame that holds part of a card."""
    if any(s.outline is not None for s in inside):
        return False
    if not all(holds(shape, line.quad) for sighting in inside for line in sighting.lines):
        return False
    counted = sum(bool(s.name) for s in inside), sum(bool(s.number) for s in inside)
    card = facing(shape, direction_of(inside[0].place))
    return max(counted) == 1 and height_of(card) < 60 * height_of(inside[0].place)


def _like_the_others(
    shapes: list[Quad], sightings: list[Sighting], lines: list[Line]
) -> list[Sighting]:
    """Cards on which nothing was read: as large as those that were, and with print on them."""
    areas = [area_of(s.outline) for s in sightings if s.outline is not None]
    unread: list[Sighting] = []
    for shape in shapes:
        if (
            areas
            and 0.7 < area_of(shape) / median(areas) < 1.4
            and not any(holds(s.place, shape) or holds(shape, s.place) for s in sightings + unread)
            and (print_on_it := [line for line in lines if holds(shape, line.quad)])
        ):
            clearest = max(print_on_it, key=lambda line: line.legibility * width_of(line.quad))
            upright = facing(shape, direction_of(clearest.quad))
            is_tall = height_of(upright) > 0.8 * width_of(upright)
            unread.append(Sighting(outline=upright if is_tall else turned(upright, 1)))
    return unread
