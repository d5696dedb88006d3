"""Mouths, noses and whiskers."""

from collection.art.paths import arc
from collection.art.pen import Pen
from collection.art.registry import Layer, part

GRIN = "-13,8 ~0,10 13,8 ~12,22 0,22 ~-12,22 -13,8"


@part(Layer.FACE)
def smile(p: Pen) -> None:
    p.line("-9,10 ~0,20 9,10", width=2.8)


@part(Layer.FACE)
def smirk(p: Pen) -> None:
    p.lines("-8,14 ~4,19 12,10; 10,8 14,11", width=2.6)


@part(Layer.FACE)
def frown(p: Pen) -> None:
    p.line("-8,17 ~0,8 8,17", width=2.8)


@part(Layer.FACE)
def wobble(p: Pen) -> None:
    p.line("-12,15 ~-8,9 ~-3,19 ~3,9 ~8,19 12,13", width=2.6)


@part(Layer.FACE)
def gasp(p: Pen) -> None:
    p.oval(0, 14, 4.5, "wine", 5.5)


@part(Layer.FACE)
def grin(p: Pen) -> None:
    with p.filled(GRIN, "wine-") as inner:
        inner.dot(2, 22, 8, "coral", 6)


@part(Layer.FACE)
def toothy(p: Pen) -> None:
    with p.filled("-16,8 ~0,11 16,8 ~14,21 0,21 ~-14,21 -16,8", "white") as inner:
        inner.lines("-7,8 -7,22; 0,8 0,22; 7,8 7,22", width=1.3)


@part(Layer.FACE)
def fangs(p: Pen) -> None:
    grin(p)
    for side in p.pair(7, 10):
        side.patch("-3,0 3,-.5 0,6", "white")


@part(Layer.FACE)
def buck(p: Pen) -> None:
    p.box(-5, 12, 5, 21, "white", 1.5)
    p.line("0,13 0,20", width=1.3)
    p.line("-11,9 ~-6,15 0,11 ~6,15 11,9")


@part(Layer.FACE, "coral")
def tongue(p: Pen) -> None:
    p.shape("-2,14 9,12 ~12,25 5,25 ~-1,25 -2,14")
    p.line("-11,10 ~0,18 12,10", width=2.8)


@part(Layer.FACE, "red")
def forked(p: Pen) -> None:
    p.tube("0,15 ~-3,22 1,27 -3,33; 1,27 7,31", width=1.8)
    p.line("-15,9 ~0,20 15,9", width=2.8)


@part(Layer.FACE, "orange")
def beak(p: Pen) -> None:
    p.shape("-6,11 0,20 6,11", "-")
    p.shape("-10,8 ~0,-3 10,8 0,14")


@part(Layer.FACE, "gold")
def hooked_beak(p: Pen) -> None:
    p.shape("-9,4 ~0,-6 9,4 ~8,15 0,23 ~-8,15 -9,4")
    p.dots("-3,5,1 3,5,1")


@part(Layer.FACE, "pink")
def nose(p: Pen) -> None:
    p.shape("~-7,2 ~7,2 ~0,12")


@part(Layer.FACE, "cream")
def muzzle(p: Pen) -> None:
    p.oval(0, 13, 14, "", 10.5)
    p.patch("~-8,4 ~8,4 ~0,15", "ink")
    p.lines("-7,15 ~-3,20 0,15 ~3,20 7,15; 0,11 0,15", width=2)


@part(Layer.FACE)
def kitten(p: Pen) -> None:
    p.patch("-3.5,4 3.5,4 0,9", "ink")
    p.line("-8,11 ~-4,17 0,10 ~4,17 8,11", width=2.2)


@part(Layer.FACE)
def whiskers(p: Pen) -> None:
    for side in p.pair(20, 9):
        side.lines("0,-1 15,-4; 0,4 15,6", width=1.6)


@part(Layer.FACE)
def snout(p: Pen) -> None:
    p.box(-20, 2, 20, 23, "+", 10)
    p.dots("-8,9,2.4 8,9,2.4")
    p.line("-11,15 ~0,21 11,15", width=2)


@part(Layer.FACE, "white")
def sabres(p: Pen) -> None:
    for side in p.pair(9, 18):
        side.shape("-3.5,1 4,-1 ~5,11 -1,19 ~-3,9 -3.5,1")


@part(Layer.FACE, "brown-")
def moustache(p: Pen) -> None:
    for side in p.pair(0, 8):
        side.shape("0,-2 ~7,-7 ~14,2 21,-2 ~18,9 ~5,8 0,3")


@part(Layer.FACE, "white")
def beard(p: Pen) -> None:
    p.shape("-22,5 ~0,10 22,5 ~24,26 9,32 0,41 -9,32 ~-24,26 -22,5")
    p.line("-5,17 ~0,21 5,17")
    moustache(p)


@part(Layer.FACE, "pink")
def dummy(p: Pen) -> None:
    p.oval(0, 15, 9, "", 6)
    p.tube(arc(0, 21, 4.5, 4.5), "yellow", 1.6)
    p.oval(0, 15, 3.4, "white")


@part(Layer.FACE, "white")
def grille(p: Pen) -> None:
    p.box(-12, 11, 12, 20, r=4)
    p.lines("-4,11 -4,20; 4,11 4,20", width=1.5)


@part(Layer.FACE, "red")
def lips(p: Pen) -> None:
    p.shape("-9,14 ~-4,7 0,11 ~4,7 9,14 ~0,24 -9,14")
    p.line("-8,14 ~0,16 8,14", width=1.4)


@part(Layer.FACE, "tan+")
def long_nose(p: Pen) -> None:
    p.shape("-9,2 ~0,-2 9,2 ~24,28 0,28 ~-24,28 -9,2")
    p.dots("-6,13,2 6,13,2")
    p.line("-7,20 ~0,25 7,20", width=2)
