"""Four-cornered shapes in a photo: lines of print, and cards."""

import cv2
import numpy as np

Pixels = np.ndarray
"""Rows of blue, green and red."""
Quad = np.ndarray
"""Four corners as (x, y), clockwise from the top left of whatever they enclose."""


def width_of(quad: Quad) -> float:
    return float(np.linalg.norm(quad[1] - quad[0]) + np.linalg.norm(quad[2] - quad[3])) / 2


def height_of(quad: Quad) -> float:
    return width_of(turned(quad, 1))


def area_of(quad: Quad) -> float:
    return cv2.contourArea(quad)


def direction_of(quad: Quad) -> np.ndarray:
    along: np.ndarray = quad[1] - quad[0] + quad[2] - quad[3]
    return along / (np.linalg.norm(along) or 1)


def turned(quad: Quad, quarters: int) -> Quad:
    return np.roll(quad, quarters, axis=0)


def facing(quad: Quad, direction: np.ndarray) -> Quad:
    """Turned so that its top edge runs that way, as nearly as it can."""
    return max((turned(quad, n) for n in range(4)), key=lambda q: direction_of(q) @ direction)


def holds(outer: Quad, inner: Quad) -> bool:
    return cv2.pointPolygonTest(outer, inner.mean(axis=0).tolist(), False) >= 0


def offset(start: Quad, other: Quad) -> tuple[float, float]:
    """From middle to middle: how far to the right, and how far down, as `start` reads."""
    (x, y), step = direction_of(start), other.mean(axis=0) - start.mean(axis=0)
    return float(step @ (x, y)), float(step @ (-y, x))


def _corners(left: float, top: float, right: float, bottom: float) -> Quad:
    return np.array([[left, top], [right, top], [right, bottom], [left, bottom]], np.float32)


def within(quad: Quad, part: Quad) -> Quad:
    """Where a part lies in the photo, given its corners as shares of the quad's sides."""
    mapping = cv2.getPerspectiveTransform(_corners(0, 0, 1, 1), quad)
    placed: Quad = cv2.perspectiveTransform(part[None].astype(np.float32), mapping)[0]
    return placed


def part_of(quad: Quad, left: float, top: float, right: float, bottom: float) -> Quad:
    return within(quad, _corners(left, top, right, bottom))


def cut_out(pixels: Pixels, quad: Quad, width: int, height: int) -> Pixels:
    # Warping skips pixels as it shrinks, so it goes to a larger size first.
    times = int(np.clip(height_of(quad) / height + 0.5, 1, 3))
    size = width * times, height * times
    mapping = cv2.getPerspectiveTransform(quad, _corners(0, 0, *size))
    large = cv2.warpPerspective(
        pixels, mapping, size, flags=cv2.INTER_CUBIC, borderMode=cv2.BORDER_REPLICATE
    )
    return cv2.resize(large, (width, height), interpolation=cv2.INTER_AREA)
