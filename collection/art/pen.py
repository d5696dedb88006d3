"""A pen that draws outlined shapes, in units of its own that can be moved, scaled and turned."""

from cmath import rect
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, replace
from itertools import pairwise
from math import radians

from PIL import Image, ImageDraw

from collection.art.colours import rgba
from collection.art.paths import Path, Point, arc, points, rounded, spiked

OUTLINE = 2.5


@dataclass(frozen=True, slots=True)
class Pen:
    """A fill of "" is the pen's own colour, and "+" or "-" a lighter or darker shade of it."""

    image: Image.Image
    origin: complex
    right: complex
    down: complex
    outline: float
    colour: str = "white"

    @classmethod
    def centred(cls, image: Image.Image, units_wide: float) -> "Pen":
        unit = image.width / units_wide
        return cls(image, complex(*image.size) / 2, unit, unit * 1j, OUTLINE * unit)

    def at(self, x: float = 0, y: float = 0, size: float = 1, turn: float = 0) -> "Pen":
        """A negative size mirrors. Outlines shrink less than shapes, so small things stay bold."""
        spin = rect(1, radians(turn))
        return replace(
            self,
            origin=self.origin + self.right * x + self.down * y,
            right=(self.right * spin.real + self.down * spin.imag) * size,
            down=(self.down * spin.real - self.right * spin.imag) * abs(size),
            outline=self.outline * abs(size) ** 0.45,
        )

    def dipped(self, colour: str) -> "Pen":
        return replace(self, colour=self._named(colour))

    def pair(self, gap: float = 0, y: float = 0, middle: float = 0) -> tuple["Pen", "Pen"]:
        """Two mirrored pens: what is drawn for the right side appears on the left too."""
        return self.at(middle - gap, y, -1), self.at(middle + gap, y)

    def ring(self, count: int, start: float = 0) -> list["Pen"]:
        return [self.at(turn=start + n * 360 / count) for n in range(count)]

    def patch(self, path: Path, fill: str = "") -> None:
        """A shape with no outline."""
        self._draw().polygon(self._pixels(path, True), rgba(self._named(fill)))

    def edge(self, path: Path) -> None:
        pixels = self._pixels(path, True)
        self._stroke([*pixels, pixels[0]], "ink", self.outline)

    def shape(self, path: Path, fill: str = "") -> None:
        self.patch(path, fill)
        self.edge(path)

    def line(self, path: Path, colour: str = "ink", width: float = 0) -> None:
        self._stroke(self._pixels(path, False), colour, width * abs(self.right) or self.outline)

    def tube(self, path: Path, fill: str = "", width: float = 5) -> None:
        """A thick line with an outline. Branches, joined by `;`, melt together."""
        branches: list[Path] = [*path.split(";")] if isinstance(path, str) else [path]
        for colour, extra in (("ink", 2 * self.outline / abs(self.right)), (fill, 0)):
            for branch in branches:
                self.line(branch, colour, width + extra * 0.9)

    def lines(self, paths: str, colour: str = "ink", width: float = 0) -> None:
        for path in paths.split(";"):
            self.line(path, colour, width)

    def dot(self, x: float, y: float, r: float, fill: str = "ink", ry: float = 0) -> None:
        self.patch(arc(x, y, r, ry or r), fill)

    def dots(self, circles: str, fill: str = "ink", grow: float = 0) -> None:
        """Circles are written `"x,y,radius x,y,radius"`."""
        for circle in circles.split():
            x, y, r = map(float, circle.split(","))
            self.dot(x, y, r + grow, fill)

    def puff(self, circles: str, fill: str = "") -> None:
        """Circles that share one outline, like a cloud."""
        self.dots(circles, "ink", self.outline / abs(self.right) * 0.9)
        self.dots(circles, fill)

    def oval(self, x: float, y: float, r: float, fill: str = "", ry: float = 0) -> None:
        half = self.outline / abs(self.right) * 0.45
        self.dot(x, y, r + half, "ink", (ry or r) + half)
        self.dot(x, y, r - half, fill, (ry or r) - half)

    def box(self, x: float, y: float, x2: float, y2: float, fill: str = "", r: float = 2) -> None:
        self.shape(rounded(x, y, x2, y2, r), fill)

    def star(
        self, x: float, y: float, r: float, fill: str = "", tips: int = 5, dent: float = 0.52
    ) -> None:
        self.at(x, y).shape(spiked(r, tips, dent), fill)

    def twinkle(self, x: float, y: float, r: float, fill: str = "white") -> None:
        self.at(x, y, r).patch("0,-1 ~.14,-.14 1,0 ~.14,.14 0,1 ~-.14,.14 -1,0 ~-.14,-.14", fill)

    @contextmanager
    def inside(self, path: Path) -> Iterator["Pen"]:
        """A pen whose marks stay within the path."""
        pixels = self._pixels(path, True)
        xs, ys = zip(*pixels, strict=True)
        left, top = int(min(xs)), int(min(ys))
        window = self.image.crop((left, top, int(max(xs)) + 1, int(max(ys)) + 1)).convert("RGB")
        yield replace(self, image=window, origin=self.origin - complex(left, top))
        mask = Image.new("1", window.size)
        ImageDraw.Draw(mask).polygon([(x - left, y - top) for x, y in pixels], 1)
        self.image.paste(window, (left, top), mask)

    @contextmanager
    def filled(self, path: Path, fill: str = "") -> Iterator["Pen"]:
        """An outlined shape, and a pen to decorate it with."""
        self.patch(path, fill)
        with self.inside(path) as inner:
            yield inner
        self.edge(path)

    def _named(self, colour: str) -> str:
        return colour if colour[:1].isalpha() else self.colour + colour

    def _draw(self) -> ImageDraw.ImageDraw:
        return ImageDraw.Draw(self.image, "RGBA")

    def _pixels(self, path: Path, closed: bool) -> list[Point]:
        placed = (self.origin + self.right * x + self.down * y for x, y in points(path, closed))
        return [(point.real, point.imag) for point in placed]

    def _stroke(self, pixels: list[Point], colour: str, width: float) -> None:
        # Pillow's own thick lines wobble and crack at their joints.
        draw, ink, r = self._draw(), rgba(self._named(colour)), max(width - 1, 0) / 2
        knots = [complex(*pixel) for pixel in pixels]
        for start, end in pairwise(knots):
            if start != end:
                side = (end - start) / abs(end - start) * 1j * r
                corners = (start + side, end + side, end - side, start - side)
                draw.polygon([(corner.real, corner.imag) for corner in corners], ink)
        for x, y in pixels:
            draw.ellipse((x - r, y - r, x + r, y + r), ink)
