"""Wings, tails and the marks that trail around a figure."""

from collection.art.parts.body import MIDDLE
from collection.art.pen import Pen
from collection.art.registry import Layer, part


def _sides(p: Pen) -> tuple[Pen, Pen]:
    return p.pair(32, -6, MIDDLE)


@part(Layer.BEHIND)
def bat_wings(p: Pen) -> None:
    for wing in _sides(p):
        wing.shape("0,-4 ~6,-24 26,-30 ~25,-16 32,-4 ~22,-8 21,5 ~12,-1 8,12 0,10")
        wing.lines("24,-26 20,2; 22,-25 8,8", width=1.3)


@part(Layer.BEHIND, "ice")
def bug_wings(p: Pen) -> None:
    for wing in _sides(p):
        wing.shape("0,2 ~28,-2 ~20,22 0,8")
        wing.shape("0,0 ~4,-34 ~34,-28 ~26,-2 0,2")
        wing.line("7,-6 18,-19", "white", 2.4)


@part(Layer.BEHIND, "white")
def wings(p: Pen) -> None:
    for wing in _sides(p):
        wing.shape("0,-4 ~10,-24 32,-26 ~33,-14 24,-10 ~33,-2 19,3 ~24,13 0,14")
        wing.lines("24,-10 14,-6; 19,3 10,3", width=1.4)


@part(Layer.BEHIND, "magenta")
def jet_wings(p: Pen) -> None:
    for wing in _sides(p):
        with wing.filled("0,-12 33,-32 25,-4 14,1 20,16 0,14") as inner:
            inner.patch("0,4 33,-32 25,-4 14,1 20,16 0,14", "-")
            inner.line("2,2 28,-26", "white", 1.6)


@part(Layer.BEHIND)
def flippers(p: Pen) -> None:
    for wing in _sides(p):
        wing.shape("0,-2 ~18,4 22,22 ~6,22 0,16")


@part(Layer.BEHIND, "red")
def fins(p: Pen) -> None:
    for fin in _sides(p):
        fin.shape("0,2 ~22,14 20,40 -6,28")


@part(Layer.BEHIND, "orange")
def exhaust(p: Pen) -> None:
    p.shape("-16,24 ~-22,44 -12,52 -7,45 2,64 11,45 16,52 ~26,42 20,24")
    p.patch("-8,26 ~-10,40 2,52 ~14,40 12,26", "yellow")


@part(Layer.BEHIND)
def wrapper(p: Pen) -> None:
    for end in _sides(p):
        end.shape("0,0 22,-20 ~28,-10 23,-6 ~30,2 23,8 ~28,16 20,22 0,6")
        end.lines("8,0 21,-6; 8,5 20,8", width=1.4)


@part(Layer.BACK)
def fan(p: Pen) -> None:
    for n, turn in enumerate((-90, 90, -60, 60, -30, 30, 0)):
        with p.at(MIDDLE, 0, 1, turn).filled("0,0 ~-28,-58 0,-61 ~28,-58 0,0", "red") as inner:
            inner.dot(0, 0, 51, "gold" if n % 4 < 2 else "orange")


@part(Layer.BEHIND)
def hood(p: Pen) -> None:
    with p.filled("~6,-58 ~68,-42 ~56,14 ~6,40 ~-44,14 ~-56,-42", "-") as inner:
        inner.dots("-38,-22,4 -35,-6,3 50,-24,4 49,-8,3 6,-46,3.5", "yellow")


@part(Layer.FRONT)
def coils(p: Pen) -> None:
    p.tube("-22,40 36,40 ~58,40 55,18", width=9)
    p.tube("-24,31 30,31", width=9)
    p.dots("-16,31,2 0,31,2 16,31,2 -8,41,2 8,41,2 24,41,2 40,40,2", "yellow")


@part(Layer.BEHIND)
def tail(p: Pen) -> None:
    p.tube("36,14 ~60,18 ~46,-6 56,-12", width=5.5)


@part(Layer.BEHIND)
def ringed_tail(p: Pen) -> None:
    with p.filled("36,16 ~68,14 58,-26 ~40,-20 38,0") as inner:
        inner.lines("38,-18 66,-13; 38,-3 66,4", "slate-", 6)


@part(Layer.BEHIND)
def dragon_tail(p: Pen) -> None:
    p.shape("50,14 60,2 63,18", "gold")
    p.shape("34,6 ~44,22 57,13 ~54,32 28,26")


@part(Layer.BEHIND, "lime")
def stink(p: Pen) -> None:
    for x, y in ((-42, 12), (-56, -4), (54, 8), (66, -10)):
        p.at(x, y).tube("0,0 ~-6,-7 ~6,-15 ~-5,-23 1,-29", width=2.8)


@part(Layer.BEHIND, "white")
def speed(p: Pen) -> None:
    p.lines("-38,-18 -60,-18; -40,-4 -68,-4; -38,10 -56,10", "", 3.4)


@part(Layer.BEHIND, "white")
def whirl(p: Pen) -> None:
    for y, r in ((44, 9), (37, 19), (29, 32)):
        p.oval(2, y, r, "", 6)
    for side in p.pair(0, -4, MIDDLE):
        side.lines("44,-20 ~56,-4 46,12; 55,-14 ~62,-4 56,6", "", 3)


@part(Layer.BEHIND)
def puddle(p: Pen) -> None:
    p.puff("-30,28,10 -14,32,9 6,33,10 26,30,10 42,24,9 -48,32,4 58,30,3.4")


@part(Layer.BEHIND)
def splat(p: Pen) -> None:
    p.shape(
        "~-30,-30 ~-58,-44 ~-56,-18 ~-30,-12 ~-44,6 ~-66,14 ~-52,30 ~-30,20 ~-30,46 ~-8,44 ~0,28"
        " ~22,50 ~38,38 ~36,20 ~66,30 ~68,4 ~40,-2 ~40,-36 ~14,-38 ~6,-58 ~-14,-52 ~-10,-34"
    )
    p.dots("-46,42,3.5 -34,-48,3 56,42,2.5 -62,-4,2.5", "")


@part(Layer.BACK, "white")
def pillow(p: Pen) -> None:
    p.shape("-48,-46 ~6,-38 60,-46 ~52,-10 60,28 ~6,22 -48,28 ~-40,-10 -48,-46")


@part(Layer.BEHIND, "green")
def pod(p: Pen) -> None:
    p.shape("-52,2 ~-44,44 6,42 ~56,44 64,-2 ~48,22 6,20 ~-36,22 -52,2")
    p.puff("-37,18,7 49,15,7", "lime")


@part(Layer.BEHIND)
def hem(p: Pen) -> None:
    p.shape("-30,10 -32,40 ~-22,28 ~-14,48 ~-3,28 ~8,48 ~18,28 ~30,44 44,26 42,0")


@part(Layer.BEHIND, "green")
def stalk(p: Pen) -> None:
    p.tube("4,30 ~10,60 2,92", width=7)
    for side in p.pair(0, 80, 5):
        side.shape("0,0 ~8,-26 36,-18 ~28,4 0,0")
