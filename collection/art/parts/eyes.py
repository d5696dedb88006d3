"""Eyes, and what is worn over them."""

from collection.art.paths import arc, rounded, spiral
from collection.art.pen import Pen
from collection.art.registry import Layer, part

GAP, LEVEL = 13, -7


def eye(p: Pen, x: float, y: float, r: float = 8.5, look: float = 0) -> None:
    p.oval(x, y, r, "white", r * 1.1)
    p.dot(x + look, y + r * 0.08, r * 0.6, "ink", r * 0.68)
    p.dot(x + look - r * 0.2, y - r * 0.22, r * 0.23, "white")


@part(Layer.FACE)
def eyes(p: Pen) -> None:
    eye(p, -GAP, LEVEL, look=1)
    eye(p, GAP, LEVEL, look=-1)


@part(Layer.FACE)
def beady(p: Pen) -> None:
    for x in (-GAP, GAP):
        p.dot(x, -5, 4.6, "ink", 5.8)
        p.dot(x - 1.3, -7.2, 1.7, "white")


@part(Layer.FACE)
def shiny(p: Pen) -> None:
    for x in (-14, 14):
        p.dot(x, -5, 8, "ink", 9)
        p.at(x, -5).dots("-2.4,-3.4,3.1 3,3.2,1.5", "white")


@part(Layer.FACE)
def happy(p: Pen) -> None:
    for side in p.pair(GAP, LEVEL):
        side.line("-6.5,3 ~0,-8 6.5,3", width=3.2)


@part(Layer.FACE)
def asleep(p: Pen) -> None:
    for side in p.pair(GAP, LEVEL):
        side.line("-7,0 ~0,8 7,0", width=3)


@part(Layer.FACE)
def wink(p: Pen) -> None:
    eye(p, -GAP, LEVEL, 10.5, 1)
    p.line("20,-12 8,-6 21,-2", width=3.4)


@part(Layer.FACE)
def cyclops(p: Pen) -> None:
    eye(p, 0, -8, 13.5)


@part(Layer.FACE)
def three_eyes(p: Pen) -> None:
    for x, y, r in ((-18, -4, 7), (17, -4, 7), (-0.5, -12, 9)):
        eye(p, x, y, r)


@part(Layer.FACE)
def odd_eyes(p: Pen) -> None:
    eye(p, -12, -8, 11.5, -2)
    eye(p, 15, -5, 6.5, 1)


@part(Layer.FACE)
def dizzy(p: Pen) -> None:
    for side in p.pair(14, LEVEL):
        side.oval(0, 0, 12, "white")
        side.line(spiral(9, 2), width=2)


def _lidded(p: Pen, lid: str) -> None:
    eyes(p)
    for side in p.pair(GAP, LEVEL):
        with side.inside(arc(0, 0, 8.5, 9.4)) as inner:
            inner.shape(f"{lid} 12,-14 -12,-14", "-")
        side.edge(arc(0, 0, 8.5, 9.4))


@part(Layer.FACE)
def sly(p: Pen) -> None:
    _lidded(p, "-12,-2 12,-2")


@part(Layer.FACE)
def sad(p: Pen) -> None:
    _lidded(p, "-12,-9 12,0")


@part(Layer.FACE)
def fierce(p: Pen) -> None:
    eyes(p)
    for side in p.pair(GAP, LEVEL):
        side.line("-8,-6.5 8,-12.5", width=4.4)


@part(Layer.FACE)
def frog_eyes(p: Pen) -> None:
    for x in (-15, 19):
        p.oval(x, -32, 13)
        eye(p, x, -32)


@part(Layer.FACE, "cream")
def owl_eyes(p: Pen) -> None:
    p.puff("-13,-8,13 13,-8,13")
    p.dots("-13,-8,9 13,-8,9", "orange")
    p.dots("-13,-8,6.6 13,-8,6.6")
    p.dots("-15,-10.5,2.4 11,-10.5,2.4", "white")


@part(Layer.FACE, "mint")
def screen(p: Pen) -> None:
    p.box(-24, -19, 23, 5, "ink", 8)
    for side in p.pair(11, -7, -0.5):
        side.line("-5,3 ~0,-8 5,3", "", 4)


@part(Layer.FACE)
def lashes(p: Pen) -> None:
    for side in p.pair(GAP, LEVEL):
        side.lines("7,-4 12,-7; 4,-8 8,-12", width=2.2)


@part(Layer.FACE, "ink")
def brows(p: Pen) -> None:
    for side in p.pair(GAP, -20):
        side.line("-6,0 ~0,-3 7,1", "", 3.6)


@part(Layer.FACE, "pink")
def blush(p: Pen) -> None:
    for x in (-21, 21):
        p.dot(x, 8, 5, "", 3.4)


@part(Layer.FACE)
def freckles(p: Pen) -> None:
    for side in p.pair(20, 8):
        side.dots("-3,0,1.1 1,-1.5,1.1 1.5,2.5,1.1", "--")


@part(Layer.FACE, "slate-")
def mask(p: Pen) -> None:
    p.shape("-30,-17 ~-14,-23 0,-17 ~14,-23 29,-17 29,2 ~14,9 0,1 ~-14,9 -30,2")


@part(Layer.FACE, "ink")
def glasses(p: Pen) -> None:
    for side in p.pair(14, LEVEL):
        side.line(rounded(-11, -10, 11, 11, 7), "", 3)
    p.line("-3,-8 3,-8", "", 3)


@part(Layer.FACE, "ink")
def shades(p: Pen) -> None:
    p.line("-29,-13 28,-13", width=3)
    for x in (-13, 13):
        p.at(x, LEVEL).shape("-11,-7 11,-7 ~11,9 0,9 ~-11,9 -11,-7")
        p.at(x, LEVEL).lines("-6,2 -2,-3; -1,3 3,-3", "white", 1.6)


@part(Layer.FACE, "gold")
def monocle(p: Pen) -> None:
    p.line("23,-3 ~31,12 25,22", "gold-", 1.5)
    p.tube(arc(GAP, LEVEL, 10.5, 10.5), width=1.6)


@part(Layer.FACE, "sky")
def tear(p: Pen) -> None:
    p.at(-21, 3).shape("0,0 ~9,13 0,13 ~-9,13 0,0")


@part(Layer.FACE, "night-")
def visor(p: Pen) -> None:
    p.box(-24, -20, 23, 8, r=9)
    for side in p.pair(11, -8):
        side.dot(0, 0, 5, "yellow", 6.5)
        side.dot(0, 0, 2, "white", 3)
    p.shape("-33,-4 -1,4 30,-4 38,-14 38,2 29,17 -1,28 -33,17", "silver+")
    p.lines("-1,5 -1,27; -21,5 -21,14; -12,8 -12,18; 10,8 10,18; 19,5 19,14", width=2.4)
    p.oval(36, -9, 4.6, "gold")
