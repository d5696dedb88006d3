"""Hats that the adventure's rivals wear, and give away."""

from collection.art.parts.hats import on_top
from collection.art.pen import Pen
from collection.art.registry import Layer, part


@part(Layer.FRONT, "mint")
def flower_hat(p: Pen) -> None:
    top = on_top(p, -7)
    top.oval(0, 0, 35, "", 6)
    with top.filled("-19,0 ~-19,-21 0,-20 ~19,-21 19,0") as inner:
        inner.line("-21,-3 21,-3", "magenta", 5)
    for x, y, colour in ((-15, -11, "pink"), (13, -14, "white")):
        bloom = top.at(x, y)
        bloom.puff("0,-5,4 5,-1.5,4 3,4,4 -3,4,4 -5,-1.5,4", colour)
        bloom.dot(0, 0, 3, "gold")


@part(Layer.FRONT, "red")
def toadstool(p: Pen) -> None:
    with on_top(p, -4).filled("-42,5 ~-38,-29 0,-29 ~38,-29 42,5 ~0,11 -42,5") as inner:
        inner.dots("-24,-8,6.5 -3,-19,6 20,-9,7.5 -2,-1,4 35,1,3.5", "white")


@part(Layer.FRONT, "white")
def chef_hat(p: Pen) -> None:
    top = on_top(p, 5)
    top.puff("-17,-17,10 0,-22,12 17,-17,10")
    top.box(-18, -10, 18, 2)
    top.lines("-6,-11 -7,-18; 6,-11 7,-18", "silver-", 1.6)


@part(Layer.FRONT, "brown")
def cowboy_hat(p: Pen) -> None:
    top = on_top(p, -4)
    with top.filled("-20,0 ~-19,-31 -7,-25 ~0,-21 7,-25 ~19,-31 20,0") as inner:
        inner.line("-22,-6 22,-6", "--", 5)
    top.shape("-43,-13 ~-28,0 0,-2 ~28,0 43,-13 ~40,8 0,7 ~-40,8 -43,-13", "+")
    top.star(0, -12, 6.5, "gold")


@part(Layer.FRONT, "slate--")
def pirate_hat(p: Pen) -> None:
    top = on_top(p, -4)
    with top.filled("-41,2 ~-38,-13 -25,-12 ~0,-46 25,-12 ~38,-13 41,2 ~0,8 -41,2") as inner:
        inner.line("-41,0 ~0,6 41,0", "gold", 4)
    top.lines("-9,-13 9,-4; 9,-13 -9,-4", "white", 2.6)
    top.dot(0, -15, 6.5, "white")
    top.dots("-2.5,-15.5,1.6 2.5,-15.5,1.6")


@part(Layer.FRONT, "white")
def sailor_hat(p: Pen) -> None:
    top = on_top(p, 8)
    top.shape("-18,-8 ~0,-36 18,-8")
    with top.filled("-22,2 -28,-12 ~0,-16 28,-12 22,2 ~0,5 -22,2") as inner:
        inner.line("-28,-5 ~0,-7 28,-5", "blue", 4)


@part(Layer.FRONT, "yellow")
def tiara(p: Pen) -> None:
    top = on_top(p)
    top.shape("-25,2 -23,-12 ~-14,-4 -12,-17 ~-5,-11 0,-24 ~5,-11 12,-17 ~14,-4 23,-12 25,2")
    top.puff("-23,-13,2 -12,-18,2 0,-25,2.6 12,-18,2 23,-13,2", "white")
    top.shape("0,-13 5,-6 0,0 -5,-6", "magenta")


@part(Layer.FRONT, "purple")
def jester_hat(p: Pen) -> None:
    top = on_top(p)
    top.shape("-12,0 ~-9,-20 0,-27 ~9,-20 12,0", "teal")
    for side, colour in zip(top.pair(), ("", "red"), strict=True):
        side.shape("0,2 ~12,-34 40,-12 ~24,-14 25,2", colour)
        side.oval(40, -9, 4.5, "gold")
    top.oval(0, -27, 4.5, "gold")
    top.tube("-25,2 25,2", "gold", 4)


@part(Layer.FRONT, "silver")
def viking_helmet(p: Pen) -> None:
    top = on_top(p)
    for side in top.pair():
        side.shape("20,-2 ~46,-3 39,-30 ~33,-14 16,-14", "cream")
    with top.filled("-27,2 ~-25,-23 0,-23 ~25,-23 27,2") as inner:
        inner.line("0,-25 0,2", "gold", 7)
    top.box(-29, -3, 29, 5, "gold", 3)


@part(Layer.FRONT, "pink")
def candle(p: Pen) -> None:
    top = on_top(p)
    top.oval(0, 0, 18, "gold", 5)
    top.box(-7, -15, 7, 1)
    top.shape("0,-16 ~-13,-20 1,-35 ~11,-20 0,-16", "yellow")


@part(Layer.FRONT, "yellow")
def unicorn_horn(p: Pen) -> None:
    top = on_top(p)
    with top.filled("-9,0 0,-34 9,0") as inner:
        inner.lines("-9,-7 9,-12; -9,-16 9,-21", "orange", 2.4)
    for x, colour in ((-21, "sky"), (16, "purple"), (-9, "magenta"), (4, "pink")):
        top.oval(x, 2, 8, colour)


@part(Layer.FRONT, "gold")
def royal_crown(p: Pen) -> None:
    top = on_top(p)
    top.shape("-22,-3 ~-30,-28 0,-25 ~30,-28 22,-3", "red")
    top.shape("-25,0 -31,-21 -14,-9 0,-25 14,-9 31,-21 25,0")
    top.puff("-31,-22,2.4 0,-28,3.4 31,-22,2.4", "sky")
    top.oval(0, -10, 4, "teal")
    top.tube("-26,2 26,2", "white", 6)
    top.dots("-18,2,1.3 -6,2,1.3 6,2,1.3 18,2,1.3")
