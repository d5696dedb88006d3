"""Things to eat, the same size as other things."""

from collection.art.paths import spiked
from collection.art.pen import Pen
from collection.art.registry import Layer, part


@part(Layer.FRONT, "pink")
def ice_cream(p: Pen) -> None:
    with p.filled("-17,2 17,2 0,46", "tan") as inner:
        inner.lines("-14,8 8,28; 14,8 -8,28", "tan--", 2)
    p.puff("0,-8,18 -14,2,6 0,4,6 14,2,6")
    p.puff("0,-28,14", "mint")
    p.oval(2, -44, 5, "red")


@part(Layer.FRONT, "red")
def chilli(p: Pen) -> None:
    p.tube("4,-26 ~2,-40 14,-42", "green", 5)
    p.shape("-12,-22 ~4,-36 20,-20 ~26,30 -24,42 ~-4,16 -12,-22")
    p.line("10,-14 ~11,2 6,12", "++", 4)


@part(Layer.FRONT, "yellow")
def banana(p: Pen) -> None:
    p.shape("8,-40 16,-38 16,-28 ~42,34 -30,36 -34,28 ~14,16 7,-28")


@part(Layer.FRONT, "white")
def bone(p: Pen) -> None:
    p.puff("-30,-8,10 -30,8,10 30,-8,10 30,8,10 -18,0,7 -9,0,7 0,0,7 9,0,7 18,0,7")


@part(Layer.FRONT, "yellow")
def cheese(p: Pen) -> None:
    p.shape("-38,-2 14,-28 38,-2 38,26 -38,26")
    p.line("-38,-2 38,-2")
    p.dots("-18,12,6 8,16,5 24,7,4", "gold-")


@part(Layer.FRONT, "tan")
def biscuit(p: Pen) -> None:
    p.oval(0, 0, 36)
    p.dots("-14,-14,6 13,-17,5 0,3,5 -17,14,5 18,12,6 2,23,4", "brown--")


@part(Layer.FRONT, "red")
def apple(p: Pen) -> None:
    p.line("0,-18 ~0,-32 8,-40", width=5)
    p.shape("0,-20 ~36,-38 ~40,22 ~12,40 0,33 ~-12,40 ~-40,22 ~-36,-38 0,-20")
    p.line("-23,-2 ~-23,-14 -14,-15", "++", 5)


@part(Layer.FRONT, "orange")
def honey(p: Pen) -> None:
    p.box(-30, -20, 30, 36, r=16)
    p.box(-26, -32, 26, -16, "cream", 6)
    p.at(0, 10).shape(spiked(14, 3, 1), "yellow")


@part(Layer.FRONT, "brown")
def pit(p: Pen) -> None:
    p.oval(0, 0, 36)
    p.line("-21,-4 ~-19,-19 -5,-21", "+", 7)


@part(Layer.FRONT, "purple")
def potion(p: Pen) -> None:
    p.box(-9, -42, 9, -28, "tan")
    with p.filled("-10,-30 10,-30 10,-14 ~42,6 ~30,40 0,38 ~-30,40 ~-42,6 -10,-14", "ice") as inner:
        inner.patch("-40,4 ~0,-4 40,4 40,42 -40,42")
        inner.dots("-8,16,5 10,24,3.5", "++")
