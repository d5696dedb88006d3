"""The edges of cards that lie apart."""

from collections.abc import Iterator

import cv2
import numpy as np

from collection.photos.shapes import Pixels, Quad, area_of, height_of, width_of

SIDE = 1000


def card_shapes(pixels: Pixels) -> list[Quad]:
    """Whatever is shaped like a card, largest first: also pages, and the frames on a card."""
    scale = SIDE / max(pixels.shape[:2])
    size = [max(1, round(side * scale)) for side in pixels.shape[1::-1]]
    small = cv2.GaussianBlur(cv2.resize(pixels, size, interpolation=cv2.INTER_AREA), (3, 3), 0)
    found = [
        quad / scale
        for mask in _masks(small)
        for contour in cv2.findContours(mask, cv2.RETR_LIST, cv2.CHAIN_APPROX_SIMPLE)[0]
        if 0.003 < cv2.contourArea(contour) / mask.size < 0.95
        and (quad := _four_sides(contour)) is not None
    ]
    return sorted(found, key=area_of, reverse=True)


def _masks(small: Pixels) -> Iterator[np.ndarray]:
    """No one way of looking suits every card on every table."""
    for strength in (40, 100):
        edges = cv2.Canny(small, strength, 2.5 * strength)
        yield cv2.morphologyEx(edges, cv2.MORPH_CLOSE, np.ones((3, 3), np.uint8))
    grey = cv2.cvtColor(small, cv2.COLOR_BGR2GRAY)
    for level in range(40, 240, 32):
        yield (grey > level).astype(np.uint8)


def _four_sides(contour: np.ndarray) -> Quad | None:
    hull = cv2.convexHull(contour, returnPoints=True)
    if len(hull) < 4 or cv2.contourArea(contour) < 0.9 * cv2.contourArea(hull):
        return None
    # It extends the sides until they meet, so a card's round corners cost nothing.
    quad: Quad = cv2.approxPolyN(hull.astype(np.float32), 4).reshape(-1, 2)
    if len(quad) != 4 or cv2.contourArea(hull) < 0.96 * area_of(quad):
        return None
    quad = quad if cv2.contourArea(quad, oriented=True) > 0 else quad[::-1].copy()
    short, long = sorted((width_of(quad), height_of(quad)))
    return quad if short > 0.55 * long else None
