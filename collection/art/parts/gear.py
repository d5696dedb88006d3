"""Weapons, Armor and Shields. Weapons point up and reach about ±50."""

from collection.art.paths import arc, rounded, spiked
from collection.art.pen import Pen
from collection.art.registry import Layer, part


def _hilt(p: Pen, colour: str = "gold") -> None:
    p.tube("0,26 0,42", "brown", 6)
    p.oval(0, 45, 5.5, colour)
    p.box(-19, 21, 19, 29, colour, 4)


def _blade(p: Pen, outline: str) -> None:
    with p.filled(outline) as inner:
        inner.patch("0,-130 20,-130 20,30 0,30", "-")


@part(Layer.FRONT, "silver+")
def sword(p: Pen) -> None:
    _blade(p, "-9,24 -10,-36 0,-52 10,-36 9,24")
    _hilt(p)


@part(Layer.FRONT, "silver+")
def long_blade(p: Pen) -> None:
    _blade(p, "-8,24 -8,-112 0,-128 8,-112 8,24")
    _hilt(p)


@part(Layer.FRONT, "silver")
def broken_sword(p: Pen) -> None:
    _blade(p, "-10,24 -11,-12 -4,-5 2,-14 11,-6 10,24")
    _blade(p.at(6, -12, 1, 24), "-11,-10 -11,-30 0,-45 11,-30 11,-4 2,-12 -4,-3")
    _hilt(p, "grey")


@part(Layer.FRONT, "purple")
def mace(p: Pen) -> None:
    p.tube("0,-10 0,46", "indigo", 7)
    p.oval(0, 47, 6, "gold")
    p.star(0, -20, 33, "gold", 8, 0.6)
    p.oval(0, -20, 22)
    p.twinkle(0, -20, 15)


@part(Layer.FRONT, "grey")
def spear(p: Pen) -> None:
    p.tube("0,-14 0,54", "brown", 7)
    _blade(p, "0,-58 17,-24 8,-10 -8,-10 -17,-24")
    p.tube("-7,-8 7,-6; -7,-2 7,0", "green", 3.5)


@part(Layer.FRONT, "silver")
def hammer(p: Pen) -> None:
    p.tube("0,-10 0,46", "brown", 9)
    with p.filled(rounded(-34, -42, 34, -2, 7)) as inner:
        inner.box(-38, -46, -23, 2, "blue")
        inner.box(23, -46, 38, 2, "blue")


@part(Layer.FRONT, "silver")
def axe(p: Pen) -> None:
    p.tube("0,-40 0,46", "brown", 7)
    p.shape("-6,-30 ~12,-30 24,-44 ~42,-20 24,4 ~12,-12 -6,-12")


@part(Layer.FRONT, "silver")
def scythe(p: Pen) -> None:
    p.tube("0,-42 0,50", "brown", 5)
    p.shape("-5,-46 ~34,-54 46,-16 ~26,-36 -5,-32")


@part(Layer.FRONT, "brown")
def longbow(p: Pen) -> None:
    p.line("-48,8 0,34 48,8", width=1.8)
    p.tube("-52,2 ~-48,10 -40,2 ~0,-36 40,2 ~48,10 52,2", width=7)
    for side in p.pair():
        side.shape("0,26 9,33 9,46 0,39", "red")
    p.tube("0,38 0,-36", "cream", 3.4)
    p.shape("0,-54 11,-32 0,-36 -11,-32", "silver")


@part(Layer.FRONT, "silver")
def armor(p: Pen) -> None:
    for y, half in ((34, 31), (24, 28)):
        p.at(0, y).shape([(4 - half, -8), (half - 4, -8), (half, 5), (0, 13), (-half, 5)], "silver")
    chest = "-15,-34 ~0,-24 15,-34 31,-30 ~36,6 22,21 0,27 -22,21 ~-36,6 -31,-30"
    with p.filled(chest) as inner:
        inner.patch("0,-40 40,-40 40,50 0,50", "night/16")
        inner.line("-25,-6 ~-25,6 -19,13", "++", 3)
    p.tube("-16,-35 ~0,-22 16,-35", "gold", 5)
    for side in p.pair(35, -22):
        side.at(3, 12, 1, 35).shape(arc(0, 0, 14, 13, -90, 90), "silver")
        plate = side.at(0, 0, 1, 28)
        plate.shape(arc(0, 0, 18, 17, -90, 90), "+")
        plate.box(-19, -3, 19, 3, "gold", 3)
        plate.dot(0, -9, 2)


@part(Layer.FRONT, "silver")
def helmet(p: Pen) -> None:
    for side in p.pair():
        side.shape("20,4 38,4 ~40,32 22,38", "-")
    with p.filled("-38,8 ~-38,-38 0,-38 ~38,-38 38,8") as inner:
        inner.patch("0,-40 40,-40 40,50 0,50", "night/16")
        inner.line("-27,-8 ~-25,-24 -13,-28", "white", 4)
    p.box(-42, 0, 42, 13, "gold", 5)
    p.shape("-6,-40 6,-40 5,20 0,26 -5,20", "gold")
    p.dots("-32,6.5,2 -18,6.5,2 18,6.5,2 32,6.5,2")


def _shield(p: Pen, outline: str | list[tuple[float, float]], rim: str) -> None:
    p.shape(outline, rim)
    with p.at(size=0.8).filled(outline) as inner:
        inner.patch("0,-60 60,-60 60,60 0,60", "night/16")


@part(Layer.FRONT, "blue")
def shield(p: Pen) -> None:
    _shield(p, "0,-45 ~18,-34 39,-36 ~44,26 0,47 ~-44,26 -39,-36 ~-18,-34 0,-45", "silver")


@part(Layer.FRONT, "tan")
def round_shield(p: Pen) -> None:
    _shield(p, arc(0, 0, 45, 45), "brown")
    for rivet in p.ring(10):
        rivet.dot(0, -40.5, 2, "cream")


@part(Layer.FRONT, "green")
def slab_shield(p: Pen) -> None:
    _shield(p, "-26,-44 26,-44 39,-30 36,30 0,47 -36,30 -39,-30", "grey")


@part(Layer.FRONT, "indigo")
def star_shield(p: Pen) -> None:
    _shield(p, spiked(50, 8, 0.8), "gold")


@part(Layer.FRONT, "blue")
def kite_shield(p: Pen) -> None:
    _shield(p, "0,-47 42,-28 30,16 0,50 -30,16 -42,-28", "white")


@part(Layer.FRONT, "ice")
def mirror(p: Pen) -> None:
    p.tube("0,26 0,48", "gold", 9)
    p.star(0, -10, 42, "gold", 14, 0.88)
    with p.filled(arc(0, -10, 29, 29)) as inner:
        inner.line("-26,0 10,-36", "white", 9)
        inner.line("-14,12 24,-26", "white", 4)


@part(Layer.FRONT, "slate")
def cannon(p: Pen) -> None:
    with p.filled("-30,-18 34,-13 34,13 -30,18 ~-48,0 -30,-18") as inner:
        inner.line("-28,-9 26,-6", "+", 4)
    p.box(30, -18, 41, 18, "gold", 4)
    p.oval(-6, 21, 17, "brown")
    for spoke in p.at(-6, 21).ring(6):
        spoke.line("0,0 0,-15")
    p.oval(-6, 21, 5, "gold")
