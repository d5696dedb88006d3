"""Backgrounds. The picture spans ±80 by ±60, and they are soft so that the subject stands out."""

from collection.art.paths import arc, polar, rounded, spiked, spiral
from collection.art.pen import Pen
from collection.art.registry import Layer, part


def _ground(p: Pen, colour: str) -> None:
    p.patch("-81,36 ~0,24 81,36 81,61 -81,61", colour)


def _clouds(p: Pen, colour: str = "white") -> None:
    for x, y, size in ((-60, -38, 1), (62, -26, -0.8)):
        p.at(x, y, size).dots("-12,3,6 -3,-1,9 8,2,7 15,4,4.5", colour)


def _stars(p: Pen) -> None:
    for x, y, r in ((-66, -42, 5), (-44, -51, 3), (52, -48, 4), (70, -16, 5), (-71, 4, 3.5)):
        p.twinkle(x, y, r, "cream")
    p.dots("-55,-20,1 -22,-54,1 28,-55,1.2 72,-44,1 62,14,1.2 -60,22,1 74,40,1 -70,46,1.2", "cream")


@part(Layer.SCENE, "cream")
def plain(p: Pen) -> None:
    p.patch("-81,-61 81,-61 81,61 -81,61")


@part(Layer.SCENE, "sky")
def glow(p: Pen) -> None:
    plain(p)
    p.dot(0, 0, 68, "white/16")
    p.dot(0, 0, 53, "white/20")


@part(Layer.SCENE, "gold")
def rays(p: Pen) -> None:
    plain(p)
    for ray in p.ring(12, 15):
        ray.patch("0,0 -14,-105 14,-105", "white/30")


@part(Layer.SCENE, "purple")
def glory(p: Pen) -> None:
    rays(p)
    p.dot(0, 0, 56, "white/25")
    p.line(arc(0, 0, 57, 57), "yellow", 2.5)
    for side in p.pair():
        for x, y, r in ((64, -42, 9), (72, -20, 4), (68, 38, 7), (48, -52, 4)):
            side.twinkle(x, y, r)


@part(Layer.SCENE, "pink+")
def polka(p: Pen) -> None:
    plain(p)
    for row in range(7):
        for column in range(8):
            p.dot(column * 24 - 84 + row % 2 * 12, row * 19 - 57, 4.5, "white/45")


@part(Layer.SCENE, "mint")
def bands(p: Pen) -> None:
    plain(p)
    for x in range(-120, 120, 28):
        p.at(x, 0, 1, 30).patch("0,-110 14,-110 14,110 0,110", "white/30")


@part(Layer.SCENE, "lilac")
def swirl(p: Pen) -> None:
    plain(p)
    p.line(spiral(112, 4), "+", 12)


@part(Layer.SCENE, "sky+")
def meadow(p: Pen) -> None:
    plain(p)
    _clouds(p)
    p.dots("-62,62,46 66,66,52", "green+")
    _ground(p, "lime")
    p.dots("-64,46,2.2 -54,53,2 58,50,2.2 70,43,2", "white")


@part(Layer.SCENE, "sky")
def clouds(p: Pen) -> None:
    glow(p)
    _clouds(p)
    p.dots("-74,52,20 -48,60,17 -20,68,17 14,68,18 46,60,16 74,50,20", "white")


@part(Layer.SCENE, "mint+")
def forest(p: Pen) -> None:
    plain(p)
    for x, y, size in ((-48, 12, 0.8), (52, 10, 0.8), (-68, 0, 1.2), (72, -2, 1.2)):
        fir = "0,-36 11,-14 6,-14 16,6 9,6 20,30 -20,30 -9,6 -16,6 -6,-14 -11,-14"
        p.at(x, y, size).patch(fir, "pine+" if size > 1 else "pine++")
    _ground(p, "green")


@part(Layer.SCENE, "night")
def space(p: Pen) -> None:
    glow(p)
    _stars(p)


@part(Layer.SCENE, "indigo")
def moonlit(p: Pen) -> None:
    space(p)
    _ground(p, "night")


@part(Layer.SCENE, "sky")
def sea(p: Pen) -> None:
    glow(p)
    for side in p.pair(68, 0):
        side.lines("0,60 ~-8,44 ~7,30 -1,14; 9,60 ~4,46 10,34", "teal", 5)
    p.dots("-64,-34,5 -56,-48,3 -70,-18,2.5 62,-40,4 70,-26,2.5", "white/60")
    p.patch("-81,52 ~-30,44 ~30,56 81,49 81,61 -81,61", "cream")


@part(Layer.SCENE, "mint+")
def pond(p: Pen) -> None:
    plain(p)
    for side in p.pair(66, 0):
        side.lines("0,40 0,-14; 8,40 9,0", "green", 2)
        side.lines("0,-22 0,-10; 9,-8 9,2", "brown+", 5)
    _ground(p, "sky")
    p.dot(0, 48, 48, "green", 9)


@part(Layer.SCENE, "peach+")
def desert(p: Pen) -> None:
    plain(p)
    p.dot(56, -36, 15, "white/70")
    p.lines("-66,36 -66,-6; -75,4 ~-76,16 -66,16; -57,0 ~-56,10 -66,10", "green+", 6)
    _ground(p, "tan+")


@part(Layer.SCENE, "wine")
def cave(p: Pen) -> None:
    glow(p)
    for side in p.pair():
        side.patch("30,-61 42,-46 48,-56 60,-30 68,-48 81,-18 81,-61", "-")
        side.patch("50,40 62,12 68,24 76,2 81,14 81,40", "-")
    _ground(p, "--")


@part(Layer.SCENE, "ice")
def peaks(p: Pen) -> None:
    plain(p)
    for side in p.pair(58, 0):
        side.patch("-42,40 0,-32 42,40", "lilac")
        side.patch("0,-32 12,-11 5,-15 0,-8 -5,-15 -12,-11", "white")
    _ground(p, "white")


@part(Layer.SCENE, "blue+")
def snow(p: Pen) -> None:
    glow(p)
    p.dots("-66,-44,3 -48,-30,2 -70,-10,2.5 -58,14,2 -30,-52,2 40,-50,3 66,-38,2.5", "white")
    p.dots("56,-16,2 72,6,3 62,22,2", "white")
    _ground(p, "white")


@part(Layer.SCENE, "peach")
def city(p: Pen) -> None:
    glow(p)
    for x, top in ((-82, -22), (-60, 0), (42, -6), (63, -32)):
        p.patch(rounded(x, top, x + 20, 60, 2), "-")
        for y in range(top + 7, 34, 11):
            p.at(x, y).lines("6,0 6,3; 14,0 14,3", "cream", 3)
    _ground(p, "--")


@part(Layer.SCENE, "peach+")
def room(p: Pen) -> None:
    plain(p)
    for x in range(-76, 80, 20):
        p.at(x).patch("0,-61 10,-61 10,40 0,40", "white/35")
    p.patch("-81,34 81,34 81,61 -81,61", "-")


@part(Layer.SCENE, "night")
def grid(p: Pen) -> None:
    glow(p)
    for n in range(-80, 81, 16):
        p.line([(n, -61), (n, 61)], "+", 0.8)
        p.line([(-81, n), (81, n)], "+", 0.8)


@part(Layer.SCENE, "gold")
def honeycomb(p: Pen) -> None:
    plain(p)
    for row in range(-3, 4):
        for column in range(-3, 4):
            cell = p.at(column * 28 + row % 2 * 14, row * 24)
            cell.patch(spiked(14, 3, 1), "+" if (row + column) % 3 else "++")


@part(Layer.SCENE, "cream")
def confetti(p: Pen) -> None:
    glow(p)
    for n in range(26):
        colour = ("red+", "sky", "gold", "mint", "magenta+")[n % 5]
        p.at(*polar(54 + n * 7 % 34, n * 137), 1, n * 50).line("-2,0 2,0", colour, 3)


@part(Layer.SCENE, "night")
def lamplight(p: Pen) -> None:
    space(p)
    p.patch("-38,0 38,0 74,61 -74,61", "yellow+")
