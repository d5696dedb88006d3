"""Outlines as lists of points.

A path is written `"0,0 ~5,-9 10,0"`: the line passes through plain points and bends towards those
marked `~`, so a closed path of `~` points alone is a smooth blob.
"""

from collections.abc import Sequence
from functools import cache
from math import cos, radians, sin

Point = tuple[float, float]
Path = str | Sequence[Point]
STEPS = 8


def points(path: Path, closed: bool) -> Sequence[Point]:
    return _trace(path, closed) if isinstance(path, str) else path


@cache
def _trace(path: str, closed: bool) -> tuple[Point, ...]:
    words = path.split()
    knots = [complex(*map(float, word.lstrip("~").split(","))) for word in words]
    traced = []
    for index, knot in enumerate(knots):
        if words[index][0] != "~" or not (closed or 0 < index < len(knots) - 1):
            traced.append(knot)
            continue
        start, end = (
            (knots[near] + knot) / 2 if words[near][0] == "~" else knots[near]
            for near in (index - 1, (index + 1) % len(knots))
        )
        for t in (step / STEPS for step in range(STEPS + 1)):
            traced.append((1 - t) ** 2 * start + 2 * t * (1 - t) * knot + t * t * end)
    return tuple((point.real, point.imag) for point in traced)


def polar(radius: float, degrees: float) -> Point:
    """Angles run clockwise from straight up."""
    return radius * sin(radians(degrees)), -radius * cos(radians(degrees))


def arc(x: float, y: float, rx: float, ry: float, start: int = 0, end: int = 360) -> list[Point]:
    step = 5 if max(rx, ry) > 25 else 10 if max(rx, ry) > 6 else 20
    rim = (polar(1, angle) for angle in (*range(start, end, step), end))
    return [(x + across * rx, y + down * ry) for across, down in rim]


def rounded(left: float, top: float, right: float, bottom: float, r: float) -> list[Point]:
    return [
        *arc(right - r, top + r, r, r, 0, 90),
        *arc(right - r, bottom - r, r, r, 90, 180),
        *arc(left + r, bottom - r, r, r, 180, 270),
        *arc(left + r, top + r, r, r, 270, 360),
    ]


def spiked(radius: float, tips: int, dent: float) -> list[Point]:
    return [polar(radius * (dent if n % 2 else 1), n * 180 / tips) for n in range(tips * 2)]


def spiral(radius: float, turns: float) -> list[Point]:
    count = round(turns * 45)
    return [polar(radius * n / count, n * 8) for n in range(count + 1)]
