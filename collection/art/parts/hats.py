"""Hats and other things to wear."""

from collection.art.parts.body import MIDDLE
from collection.art.paths import arc
from collection.art.pen import Pen
from collection.art.registry import Layer, part


def on_top(p: Pen, turn: float = 0) -> Pen:
    return p.at(MIDDLE, -32, 1, turn)


@part(Layer.FRONT, "gold")
def crown(p: Pen) -> None:
    top = on_top(p)
    top.shape("-16,0 -20,-22 -9,-13 0,-26 9,-13 20,-22 16,0 ~0,4 -16,0")
    top.oval(0, -7, 3.6, "red")
    top.puff("-20,-22,1.6 0,-26,1.6 20,-22,1.6", "white")


@part(Layer.FRONT, "slate-")
def top_hat(p: Pen) -> None:
    top = on_top(p, 6)
    top.oval(0, 0, 24, "", 5)
    with top.filled("-14,-1 -16,-26 ~0,-30 16,-26 14,-1 ~0,2 -14,-1") as inner:
        inner.line("-16,-6 ~0,-3 16,-6", "red", 6)


@part(Layer.FRONT, "brown-")
def bowler(p: Pen) -> None:
    top = on_top(p, -8)
    top.shape("-15,0 ~-17,-21 0,-21 ~17,-21 15,0")
    top.tube("-22,-2 ~0,4 22,-2", width=3.5)


@part(Layer.FRONT, "indigo")
def wizard_hat(p: Pen) -> None:
    top = on_top(p)
    top.oval(0, 0, 39, "", 7)
    top.shape("-21,-1 ~-12,-24 2,-33 ~16,-36 27,-23 12,-23 22,-1 ~0,5 -21,-1")
    top.twinkle(-2, -13, 8, "yellow")


@part(Layer.FRONT, "blue")
def nightcap(p: Pen) -> None:
    top = on_top(p)
    with top.filled("-29,0 ~-16,-32 12,-27 ~38,-22 44,2 32,-6 30,0") as inner:
        inner.lines("-16,2 -8,-30; 2,2 10,-30; 20,2 28,-26", "white/60", 5)
    top.tube("-30,3 ~0,-1 29,1", "white", 7)
    top.oval(44, 5, 6, "white")


@part(Layer.FRONT, "red")
def bobble_hat(p: Pen) -> None:
    top = on_top(p)
    top.oval(0, -24, 6.5, "white")
    top.shape("-27,0 ~-24,-22 0,-21 ~24,-22 27,0")
    top.tube("-28,2 ~0,-1 28,1", "white", 7)


@part(Layer.FRONT, "red")
def cap(p: Pen) -> None:
    top = on_top(p)
    top.shape("-19,1 ~-20,-20 2,-20 ~23,-20 22,1")
    top.shape("4,1 ~-14,-8 -36,1 ~-20,8 4,1", "-")
    top.dot(1, -11, 4, "white")


@part(Layer.FRONT, "red")
def propeller(p: Pen) -> None:
    top = on_top(p)
    top.line("0,-12 0,-22")
    with top.filled("-18,1 ~-17,-15 0,-15 ~17,-15 18,1 ~0,4 -18,1") as inner:
        inner.patch("0,-16 -8,5 8,5", "yellow")
    for blade, colour in zip(top.pair(0, -23), ("", "yellow"), strict=True):
        blade.shape("0,0 ~26,-10 ~32,3 0,0", colour)


@part(Layer.FRONT, "slate-")
def mortarboard(p: Pen) -> None:
    top = on_top(p)
    top.box(-15, -12, 15, 2)
    top.shape("-31,-14 0,-24 31,-14 0,-5", "+")
    top.tube("0,-15 25,-11 26,1", "gold", 1.8)


@part(Layer.FRONT, "pine")
def feather_cap(p: Pen) -> None:
    top = on_top(p)
    top.shape("8,-8 ~10,-30 34,-28 ~30,-10 8,-8", "red")
    top.shape("-32,3 -2,-20 ~18,-16 26,2")
    top.shape("-32,3 24,-8 27,3", "+")


@part(Layer.FRONT, "magenta")
def party_hat(p: Pen) -> None:
    top = on_top(p, 10)
    with top.filled("-14,0 0,-27 14,0 ~0,5 -14,0") as inner:
        inner.lines("-14,-1 14,-9; -14,-12 14,-20", "yellow", 4)
    top.oval(0, -27, 4, "white")


@part(Layer.FRONT, "gold+")
def straw_hat(p: Pen) -> None:
    top = on_top(p, -4)
    top.oval(0, 0, 39, "", 6)
    with top.filled("-18,0 ~-18,-21 0,-20 ~18,-21 18,0") as inner:
        inner.line("-20,-4 20,-4", "red", 5)


@part(Layer.FRONT, "magenta")
def plume(p: Pen) -> None:
    top = on_top(p)
    top.shape("-3,-4 ~-10,-30 14,-28 ~36,-26 38,-6 ~28,-16 24,-9 ~14,-18 4,-4")
    top.box(-6, -7, 7, 1, "gold")


@part(Layer.FRONT, "green")
def bottle_top(p: Pen) -> None:
    top = on_top(p)
    top.shape("-19,0 ~-8,-6 -8,-17 8,-17 ~8,-6 19,0 ~0,4 -19,0", "red")
    top.box(-10, -27, 10, -15)
    top.lines("-4,-24 -4,-18; 4,-24 4,-18", width=1.3)


@part(Layer.FRONT, "red")
def nose_cone(p: Pen) -> None:
    top = on_top(p)
    top.shape("-35,4 ~-22,-20 2,-31 ~26,-22 36,-5 23,5")
    top.oval(0, -11, 6.5, "sky")


@part(Layer.FRONT, "silver")
def bin_lid(p: Pen) -> None:
    top = on_top(p, -9).at(0, -4)
    top.tube("-7,-9 -6,-17 6,-17 7,-9", width=2.4)
    top.shape("-30,0 ~0,-22 30,0")
    top.box(-34, -2, 34, 4)


@part(Layer.FRONT, "silver")
def bin(p: Pen) -> None:
    p.shape("-33,20 44,20 40,44 -29,44")
    p.lines("-18,28 -17,39; -2,28 -2,39; 14,28 14,39; 30,28 29,39", "--")
    p.box(-37, 17, 48, 24, "+", 3)


@part(Layer.FRONT, "magenta")
def straw(p: Pen) -> None:
    p.tube("8,-34 12,-55 26,-59", width=6)


@part(Layer.FRONT, "yellow")
def butter(p: Pen) -> None:
    on_top(p, -6).box(-11, -12, 11, 1, r=3)


@part(Layer.FRONT, "yellow")
def halo(p: Pen) -> None:
    p.tube(arc(MIDDLE, -51, 19, 5), width=3)


@part(Layer.FRONT, "red")
def headphones(p: Pen) -> None:
    p.tube("-34,-10 ~-36,-52 6,-50 ~48,-52 44,-14", "slate", 4)
    p.box(-41, -19, -28, 7, r=6)
    p.box(35, -22, 49, 4, r=6)


@part(Layer.BACK, "white")
def veil(p: Pen) -> None:
    p.shape("6,-48 ~-44,-50 -52,30 ~-42,38 -32,32 44,32 ~54,38 64,28 ~56,-52 6,-48")
    p.lines("-36,-10 -42,26; 49,-10 54,24", "silver", 1.5)


@part(Layer.BACK, "red")
def cape(p: Pen) -> None:
    p.shape("-26,-14 ~-42,6 -53,30 ~-36,26 -26,33 36,33 ~48,24 66,27 ~54,-2 38,-22")


@part(Layer.BEHIND, "red")
def ribbons(p: Pen) -> None:
    p.shape("40,-33 ~52,-48 64,-40 ~54,-32 40,-33")
    p.shape("40,-33 ~58,-32 60,-18 ~46,-20 40,-33")


@part(Layer.FRONT, "red")
def bow(p: Pen) -> None:
    for side in p.pair():
        side.shape("0,0 12,-8 ~17,0 12,8")
    p.oval(0, 0, 3.8, "+")


@part(Layer.FRONT, "red")
def tie(p: Pen) -> None:
    p.shape("0,24 -6,37 0,43 6,37")
    p.shape("-5,21 5,21 3,27 -3,27")


@part(Layer.FRONT, "gold")
def medal(p: Pen) -> None:
    p.tube("-29,21 ~0,31 28,21", "red", 3.6)
    p.oval(0, 33, 8)
    p.twinkle(0, 33, 5.5)


@part(Layer.FRONT, "red")
def scarf(p: Pen) -> None:
    p.tube("20,26 24,38", "-", 8)
    p.tube("-28,24 ~4,30 29,24 40,14", width=7)


@part(Layer.FRONT, "slate-")
def belt(p: Pen) -> None:
    p.tube("-29,24 29,24 41,13; -8,35 0,25 9,35", width=4)


@part(Layer.FRONT, "white")
def necklace(p: Pen) -> None:
    for x in range(-24, 25, 8):
        p.oval(x, 30 - x * x / 90, 3.8)


@part(Layer.FRONT, "tan")
def rope(p: Pen) -> None:
    p.tube("-30,22 29,22 44,6", width=5)
    p.tube("46,4 ~52,22 50,32; 46,4 ~62,12 64,22", width=5)
    p.tube("46,4 ~36,-24 ~58,-26 46,4 ~72,-16 ~72,6 46,4", width=5)
    p.oval(46, 4, 6.5)
    for x in range(-24, 28, 8):
        p.at(x, 22).line("1.5,-2 -1.5,2", "--", 1.3)
