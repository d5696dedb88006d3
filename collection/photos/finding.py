"""Finds the cards in a photo. A name and a number on one card are one card."""

from collections.abc import Callable, Iterable, Iterator
from statistics import median

import cv2
import numpy as np
from PIL import Image

from collection.cards.card import Catalogue
from collection.photos import ocr
from collection.photos.lines import LineReader
from collection.photos.matching import Matcher
from collection.photos.outlines import card_shapes
from collection.photos.reading import Findings, Found
from collection.photos.shapes import (
    Pixels,
    Quad,
    area_of,
    cut_out,
    direction_of,
    facing,
    height_of,
    holds,
    part_of,
    turned,
    width_of,
    within,
)
from collection.photos.sightings import Sighting, sightings_in

# The memory needed grows with this: about 280 MB for each million pixels.
LOOKING_AREA = 2_000_000
CLOSE_UP = 416, 576
MOST_CLOSE_UPS = 8
CUT_OUT = 515, 720


def find_cards(
    photo: Image.Image, catalogue: Catalogue, progress: Callable[[int], object] = lambda _: None
) -> Findings:
    """`progress` is told the percentage done."""
    pixels = _pixels(photo)
    reader = LineReader(pixels, Matcher(catalogue))
    progress(15)
    quads = ocr.find_print(pixels, LOOKING_AREA)
    progress(45)
    lines = reader.read(quads)
    progress(75)
    sightings = sightings_in(lines, card_shapes(pixels))
    doubtful = [each for each in sightings if each.outline is not None and not each.is_sure]
    for done, sighting in enumerate(doubtful[:MOST_CLOSE_UPS]):
        progress(80 + 20 * done // len(doubtful))
        _look_closer(sighting, reader, [line.quad for line in lines if line.legibility > 0.95])
    found = tuple(_found(sighting, pixels) for sighting in _in_reading_order(sightings))
    return Findings(found, "" if any(each.suggestions for each in found) else _advice(pixels))


def pictures_of(photo: Image.Image, cards: Iterable[Found]) -> Iterator[Image.Image]:
    """Cards that lie apart, cut out and straightened."""
    pixels = np.asarray(photo)
    for found in cards:
        quad = np.array(found.corners, np.float32) * np.array(photo.size, np.float32)
        yield Image.fromarray(cut_out(pixels, quad, *CUT_OUT))


def _pixels(photo: Image.Image) -> Pixels:
    return cv2.cvtColor(np.asarray(photo), cv2.COLOR_RGB2BGR)


def _look_closer(sighting: Sighting, reader: LineReader, already_read: list[Quad]) -> None:
    """Straightened and enlarged, a card shows print that was too small or faint before."""
    assert sighting.outline is not None
    card = sighting.outline
    close_up = cut_out(reader.pixels, card, *CLOSE_UP)
    quads = [within(card, q / CLOSE_UP) for q in ocr.find_print(close_up, close_up.size // 3)]
    known = [quad for quad in already_read if holds(card, quad)]
    margins = [quad for quad in quads if not holds(part_of(card, 0, 0.18, 1, 0.85), quad)]
    for line in reader.read([q for q in margins if not any(holds(old, q) for old in known)]):
        sighting.add(line)
    # Faint print isn't found as print, but can be read by one who knows where to look.
    for way_up in (card, turned(card, 2)):
        for top in (0.045, 0.03):
            if not (sighting.is_sure or (sighting.name and sighting.name.sure_of)):
                sighting.add(reader.as_it_lies(part_of(way_up, 0.06, top, 0.72, top + 0.06)))


def _in_reading_order(sightings: list[Sighting]) -> list[Sighting]:
    row = median(height_of(sighting.place) for sighting in sightings) if sightings else 1
    return sorted(sightings, key=lambda s: (s.place[:, 1].mean() // row, s.place[:, 0].mean()))


def _found(sighting: Sighting, pixels: Pixels) -> Found:
    place, whole = sighting.place, False
    if sighting.outline is not None and sighting.lines:
        place = facing(place, direction_of(sighting.lines[0].quad))
        whole = height_of(place) > 0.9 * width_of(place)
        whole &= area_of(place) > 8 * area_of(sighting.lines[0].quad)
    corners = tuple((round(x, 4), round(y, 4)) for x, y in (place / pixels.shape[1::-1]).tolist())
    return Found(sighting.suggestions, sighting.is_sure, corners, whole)


def _advice(pixels: Pixels) -> str:
    small = cv2.resize(pixels, (800, 800), interpolation=cv2.INTER_AREA)
    grey = cv2.cvtColor(small, cv2.COLOR_BGR2GRAY)
    if np.percentile(grey, 99) < 60:
        return "This photo is too dark to read. Turn on a light, and take it again."
    if grey.std() > 12 and np.percentile(np.abs(cv2.Laplacian(grey, cv2.CV_32F)), 99.5) < 12:
        return "This photo is too blurry to read. Tap the cards to focus, hold still and try again."
    return "No cards were found. Lay them face up with their names showing, and come closer."
