"""Ears, horns, hair and whatever else grows on top."""

from collection.art.parts.body import MIDDLE
from collection.art.paths import spiked
from collection.art.pen import Pen
from collection.art.registry import Layer, part


def _both(p: Pen, gap: float = 21) -> tuple[Pen, Pen]:
    return p.pair(gap, -36, MIDDLE)


@part(Layer.BEHIND)
def round_ears(p: Pen) -> None:
    for ear in _both(p, 25):
        ear.oval(0, -3, 11)
        ear.dot(0, -4, 5.5, "++")


@part(Layer.BEHIND)
def big_ears(p: Pen) -> None:
    for ear in _both(p, 29):
        ear.oval(0, -4, 16)
        ear.dot(0, -4, 10.5, "pink")


@part(Layer.BEHIND)
def side_ears(p: Pen) -> None:
    for ear in p.pair(41, -7, MIDDLE):
        ear.oval(0, 0, 11)
        ear.dot(1, 0, 6, "peach")


@part(Layer.BEHIND)
def cat_ears(p: Pen) -> None:
    for ear in _both(p):
        ear.shape("-12,6 3,-19 ~5,-21 7,-17 13,8")
        ear.patch("-4,0 4,-12 7,0", "pink")


@part(Layer.BEHIND)
def bunny_ears(p: Pen) -> None:
    for ear in _both(p, 14):
        ear.shape("-5,5 ~-15,-26 3,-35 ~18,-22 6,5")
        ear.patch("0,0 ~-6,-20 3,-27 ~9,-18 0,0", "pink")


@part(Layer.FRONT, "brown")
def dog_ears(p: Pen) -> None:
    for ear in p.pair(29, -32, 4):
        ear.shape("-7,-2 ~10,-10 ~20,16 ~10,32 ~-2,22 -7,-2")


@part(Layer.BEHIND, "cream")
def horns(p: Pen) -> None:
    for horn in _both(p, 19):
        horn.shape("-7,3 ~3,-6 4,-20 ~18,-8 8,6")


@part(Layer.BEHIND, "yellow")
def v_horns(p: Pen) -> None:
    for horn in _both(p, 0):
        horn.shape("0,4 0,-8 26,-27 ~30,-28 28,-24 14,4")


@part(Layer.BEHIND, "gold")
def antlers(p: Pen) -> None:
    for antler in _both(p, 15):
        antler.tube("0,2 ~4,-12 18,-14 ~28,-15 31,-24; 6,-10 2,-23; 17,-14 16,-26", width=4.6)


@part(Layer.BEHIND)
def antennae(p: Pen) -> None:
    for feeler in _both(p, 13):
        feeler.line("0,2 ~0,-12 8,-17")
        feeler.oval(9, -17, 5)


@part(Layer.BEHIND, "yellow")
def zigzags(p: Pen) -> None:
    for feeler in _both(p, 14):
        feeler.tube("0,2 8,-8 0,-13 11,-22", width=3.2)


@part(Layer.FRONT, "red")
def aerial(p: Pen) -> None:
    p.tube("6,-34 6,-50", "silver", 3)
    p.oval(6, -53, 6)


@part(Layer.BEHIND, "gold")
def ear_bolts(p: Pen) -> None:
    for side in p.pair(34, -5, MIDDLE):
        side.box(-2, -10, 9, 10, r=3)


@part(Layer.BEHIND, "magenta")
def gills(p: Pen) -> None:
    for side in p.pair(30, -12, MIDDLE):
        for turn in (30, 65, 100):
            side.at(turn=turn).puff("0,-10,4 0,-16,5 0,-23,4.4")


@part(Layer.FRONT, "green")
def sprout(p: Pen) -> None:
    p.tube("6,-33 ~8,-40 6,-46", width=2.6)
    for leaf in p.pair(0, -45, MIDDLE):
        leaf.shape("0,0 ~4,-17 22,-12 ~17,3 0,0")


@part(Layer.FRONT, "red")
def comb(p: Pen) -> None:
    p.puff("-5,-41,7 6,-47,8.5 17,-42,7 2,-38,5 10,-38,5")


@part(Layer.BEHIND)
def crest(p: Pen) -> None:
    for turn, colour in ((-42, "magenta"), (42, "orange"), (0, "yellow")):
        p.at(MIDDLE, -32, 1, turn).shape("0,0 ~-15,-22 0,-31 ~15,-22 0,0", colour)


@part(Layer.FRONT)
def curl(p: Pen) -> None:
    p.line("5,-33 ~2,-50 ~16,-52 ~16,-42 10,-45", "ink", 2.8)


@part(Layer.BEHIND, "red")
def fire_hair(p: Pen) -> None:
    blaze = "-26,6 ~-36,-8 -26,-22 ~-22,-12 -15,-13 ~-14,-26 2,-34 ~0,-20 10,-15 ~18,-17 20,-26"
    for size, colour in ((1, ""), (0.62, "yellow")):
        top = p.at(MIDDLE + 3, -33, size)
        (top.shape if size == 1 else top.patch)(f"{blaze} ~42,-8 30,8", colour)


@part(Layer.BEHIND, "brown")
def spikes(p: Pen) -> None:
    p.at(MIDDLE, -10).shape([(x, min(y, 30)) for x, y in spiked(54, 15, 0.76)])


@part(Layer.BEHIND, "magenta")
def crystals(p: Pen) -> None:
    for x, size, turn in ((-14, 0.8, -25), (28, 0.85, 25), (7, 1.1, 0)):
        with p.at(x, -35, size, turn).filled("-6,4 -8,-14 0,-25 8,-14 6,4") as inner:
            inner.patch("0,5 0,-26 -9,-14 -9,5", "+")


@part(Layer.BEHIND, "brown")
def pigtails(p: Pen) -> None:
    for side in p.pair(34, -24, MIDDLE):
        side.shape("0,0 ~14,-16 ~26,6 17,26 ~14,12 ~2,14 0,0")
        side.oval(3, 1, 4.5, "yellow")


@part(Layer.BEHIND, "gold")
def bob(p: Pen) -> None:
    p.shape("-40,14 ~-46,-50 6,-50 ~58,-52 52,10 ~44,16 36,10 -28,10 ~-34,18 -40,14")


@part(Layer.FRONT, "magenta")
def mohawk(p: Pen) -> None:
    p.shape("-8,-31 -17,-49 -4,-43 -2,-60 7,-45 18,-59 17,-43 30,-48 20,-33")


@part(Layer.FRONT, "pine")
def fir(p: Pen) -> None:
    p.shape("-36,-23 -16,-42 26,-42 48,-27 ~30,-19 20,-25 ~6,-17 -8,-25 ~-22,-17 -36,-23")
    p.shape("-22,-39 -6,-54 17,-54 34,-40 ~20,-33 6,-39 ~-8,-33 -22,-39")
    p.shape("-11,-52 6,-72 23,-52 ~6,-46 -11,-52", "white")


@part(Layer.BEHIND, "yellow")
def petals(p: Pen) -> None:
    for petal in p.at(MIDDLE, -5).ring(12):
        petal.shape("0,-26 ~-19,-44 0,-57 ~19,-44 0,-26")


@part(Layer.FRONT, "slate-")
def topknot(p: Pen) -> None:
    p.oval(MIDDLE, -47, 10)
    p.box(-2, -40, 14, -33, "red", 3)


@part(Layer.BEHIND)
def elk_ears(p: Pen) -> None:
    for ear in p.pair(32, -24, MIDDLE):
        ear.shape("0,-4 ~12,-16 23,-8 ~14,8 0,5")
        ear.patch("4,-1 ~11,-9 17,-6 ~11,2 4,-1", "peach")
