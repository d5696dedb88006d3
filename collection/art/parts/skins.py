"""Patterns and clothes, which are painted within the cube."""

from collection.art.paths import rounded
from collection.art.pen import Pen
from collection.art.registry import Layer, part


@part(Layer.SKIN, "ink+")
def stripes(p: Pen) -> None:
    for y in (7, 21):
        p.line([(-32, y), (29, y), (44, y - 13)], "", 7)
    p.lines("-14,-29 -3,-39; 8,-29 19,-39; 31,-10 44,-21", "", 5)


@part(Layer.SKIN, "ink")
def tiger_stripes(p: Pen) -> None:
    for side in p.pair(30, 0):
        for y in (-17, 2, 15):
            side.at(0, y).patch("1,-4 -11,0 1,4")
    p.patch("-5,-28 0,-16 5,-28 14,-39 8,-39")
    p.lines("31,1 42,-9; 31,15 42,5; -16,-29 -8,-37; 18,-29 26,-37", "", 3)


@part(Layer.SKIN, "brown-")
def spots(p: Pen) -> None:
    p.dots("-24,-21,3 0,-21,2.6 23,-21,2.6 -24,9,3.4 -16,21,3 22,10,3 15,22,3.2 36,-16,3.2", "")
    p.dots("36,3,3.4 -8,-33,2.8 24,-33,3", "")


@part(Layer.SKIN)
def craters(p: Pen) -> None:
    for x, y, r in ((-22, -20, 6), (21, 19, 7), (-21, 20, 4), (12, -21, 3.5), (37, -8, 5)):
        p.dot(x, y, r, "--")
        p.dot(x + r * 0.2, y + r * 0.2, r * 0.75, "-")


@part(Layer.SKIN)
def cracks(p: Pen) -> None:
    p.lines(
        "-30,12 -22,15 -20,22 -14,27; 14,-39 8,-31 12,-26 7,-20; 42,-6 34,2 36,9 24,17", "--", 2
    )


@part(Layer.SKIN, "orange")
def lava(p: Pen) -> None:
    p.lines("-30,10 -22,14 -19,22 -12,28; 42,-4 34,3 35,10 22,16 20,28", "", 3.4)
    icing(p)


@part(Layer.SKIN)
def icing(p: Pen) -> None:
    p.shape(
        "-34,-44 46,-44 46,-22 ~40,-4 ~35,-24 ~28,-8 ~22,-26 ~8,-18 ~1,-8 ~-4,-24 ~-18,-22"
        " ~-26,-6 -34,-22"
    )


@part(Layer.SKIN, "cream")
def belly(p: Pen) -> None:
    p.dot(0, 22, 23, "", 21)


@part(Layer.SKIN, "peach")
def face_patch(p: Pen) -> None:
    p.dots("-12,-7,14 12,-7,14", "")
    p.dot(0, 12, 24, "", 14)


@part(Layer.SKIN, "brown")
def eye_patch(p: Pen) -> None:
    p.dot(15, -9, 13, "", 14)


@part(Layer.SKIN, "lime+")
def flesh(p: Pen) -> None:
    p.shape("~0,-34 ~26,-20 ~30,27 ~-30,27 ~-27,-20")
    p.dots("-20,13,2.5 19,16,3 15,20,1.5", "olive")


@part(Layer.SKIN)
def waffle(p: Pen) -> None:
    for x in range(-27, 28, 14):
        for y in range(-24, 24, 13):
            p.patch(rounded(x, y, x + 10, y + 9, 2), "-")
    p.lines("35,-22 35,-16; 35,-8 35,-2; 35,6 35,12", "-", 5)


@part(Layer.SKIN)
def facets(p: Pen) -> None:
    p.patch("-30,-27 -8,-27 -30,2", "++")
    p.patch("29,-27 29,6 8,-27", "+")
    p.patch("-30,2 0,28 -30,28", "-")
    p.patch("29,6 0,28 29,28", "+")
    p.lines("-8,-27 -30,2 0,28 29,6 8,-27; -8,-27 14,-39 8,-27; 29,6 42,-14", "white", 1.2)


@part(Layer.SKIN)
def scales(p: Pen) -> None:
    for x, y in ((-22, 20), (22, 20), (-5, -22), (5, -22), (36, -14), (36, 2), (-24, 10)):
        p.at(x, y).line("-4,0 ~0,6 4,0", "--", 1.8)


@part(Layer.SKIN)
def patchwork(p: Pen) -> None:
    p.patch("0,-27 12,-40 44,-40 44,-10 29,2 0,2", "yellow")
    p.patch("-31,2 0,2 0,30 -31,30", "teal")
    p.patch("0,2 29,2 44,-10 44,30 0,30", "orange")


@part(Layer.SKIN)
def stitches(p: Pen) -> None:
    p.lines("-26,-21 -6,-23; -21,-25 -20,-18; -13,-26 -12,-19; 17,22 26,10", width=1.6)
    p.lines("17,16 23,21; 21,11 27,16", width=1.6)


@part(Layer.SKIN, "white")
def candy(p: Pen) -> None:
    for x in range(-66, 70, 24):
        p.at(x).patch("20,-42 31,-42 ~24,0 -9,30 -20,30 ~13,0 20,-42")


@part(Layer.SKIN)
def gloss(p: Pen) -> None:
    p.lines("-24,-10 ~-25,-22 -15,-22; 35,-22 35,-10", "white/80", 3)
    p.dots("-22,19,3 22,18,2.4 17,23,1.4", "white/50")


@part(Layer.SKIN)
def bark(p: Pen) -> None:
    p.lines("-24,-20 -24,-4; -21,12 -21,26; 23,8 23,22; 35,-20 35,6; 0,-24 0,-18", "--", 1.8)


@part(Layer.SKIN, "brown--")
def pearls(p: Pen) -> None:
    p.patch("-31,15 29,15 43,3 43,30 -31,30", "tan")
    p.dots("-23,22,3.8 -13,23,3.8 -3,23,3.8 7,23,3.8 17,22,3.8 25,21,3 36,15,3.6", "")


@part(Layer.SKIN, "blue")
def shirt(p: Pen) -> None:
    p.shape("-33,18 29,18 45,4 45,32 -33,32")


@part(Layer.SKIN, "red")
def blanket(p: Pen) -> None:
    with p.filled("-33,4 ~-10,24 4,20 ~20,20 45,-8 45,32 -33,32") as inner:
        for x in range(-26, 44, 12):
            inner.line([(x, -10), (x, 30)], "white/50", 4)
        inner.line("-33,23 45,23", "white/50", 4)


@part(Layer.SKIN, "red")
def headband(p: Pen) -> None:
    p.shape("-33,-26 29,-26 45,-39 45,-30 29,-17 -33,-17")


@part(Layer.SKIN, "brown")
def fringe(p: Pen) -> None:
    p.shape("-34,-44 46,-44 46,-14 29,-12 ~14,-14 4,-24 ~-12,-13 -34,-12")


@part(Layer.SKIN)
def shell(p: Pen) -> None:
    p.lines("-30,-19 29,-19 42,-31; -8,-27 4,-39; 12,-27 24,-39; 29,-3 42,-15; 29,13 42,1", "--", 2)
    p.lines("-12,-27 -12,-19; 8,-27 8,-19", "--", 2)


@part(Layer.SKIN, "cream")
def carton(p: Pen) -> None:
    p.patch("-5,-18 -5,-27 7,-40 17,-40 5,-27 5,-18 2,-20 0,-18 -2,-20")
    p.lines("35,6 35,-8; 32,-2 35,-8 38,-6", "--", 1.6)


@part(Layer.SKIN, "cream")
def label(p: Pen) -> None:
    p.shape("-33,-18 29,-18 45,-31 45,10 29,23 -33,23")
