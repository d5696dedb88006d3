"""The cube and its limbs.

Its face spans ±30 by ±28 around the origin. With the top and side it reaches y=-39 and x=42, so
whatever sits on top or sticks out on both sides is centred on x=MIDDLE.
"""

from collection.art.pen import Pen
from collection.art.registry import Layer, part

OUTLINE = (
    "-30,-23 ~-30,-27 -27,-30 -20,-36.5 ~-17,-39 -13,-39 36,-39 ~42,-39 42,-33 42,12 ~42,16 39,19"
    " 32,25.5 ~29,28 25,28 -23,28 ~-30,28 -30,21"
)
MIDDLE = 6
STANCE = (-6, 12, 1.08)


@part(Layer.BODY)
def cube(p: Pen) -> None:
    p.patch(OUTLINE)


@part(Layer.EDGES, of="cube")
def cube_edges(p: Pen) -> None:
    with p.inside(OUTLINE) as inner:
        inner.patch("-32,-27 29,-27 43,-40 -32,-40", "white/38")
        inner.patch("29,-27 43,-40 43,30 29,30", "night/30")
        inner.patch("-31,23 22,23 ~29,23 29,17 29,29 -31,29", "night/12")
    p.lines("-28,-27 23,-27 ~29,-27 29,-21 29,26; 27.5,-25.5 39.5,-37", width=1.5)
    p.edge(OUTLINE)


@part(Layer.BEHIND)
def feet(p: Pen) -> None:
    for foot in p.pair(15, 30, 2):
        foot.shape("-8,-6 7,-6 ~13,5 5,5 -5,5 ~-9,5 -8,-6", "-")


@part(Layer.BEHIND, "orange")
def bird_feet(p: Pen) -> None:
    for foot in p.pair(14, 27, 2):
        foot.tube("0,0 0,6; -6,8 0,5 6,8; 0,5 0,9", width=2.6)


@part(Layer.BEHIND)
def arms(p: Pen) -> None:
    for arm in p.pair(33, 4, MIDDLE):
        arm.tube("0,0 ~9,2 11,11", width=7)


@part(Layer.BEHIND)
def cheer(p: Pen) -> None:
    for arm in p.pair(33, 4, MIDDLE):
        arm.tube("0,0 ~12,-1 14,-13", width=7)


@part(Layer.BEHIND)
def wave(p: Pen) -> None:
    p.tube("-28,6 ~-40,4 -42,-9; 40,3 ~48,5 50,14", width=7)


@part(Layer.BEHIND)
def muscles(p: Pen) -> None:
    for arm in p.pair(34, 4, MIDDLE):
        arm.tube("0,2 15,2 17,-12", width=8)
        arm.oval(16, -15, 7)


@part(Layer.FRONT)
def hand(p: Pen) -> None:
    p.oval(0, 0, 5.5)


@part(Layer.BEHIND)
def tentacles(p: Pen) -> None:
    for side in p.pair(0, 0, 4):
        side.tube("27,14 ~44,28 ~56,16 50,8", "-", 7)
        side.tube("20,22 ~24,40 ~40,40 41,32; 6,22 ~4,38 13,40", width=7)


@part(Layer.BEHIND)
def streamers(p: Pen) -> None:
    for x in (-22, -8, 6, 20, 33):
        p.at(x, 20).tube("0,0 ~-6,10 ~6,18 -1,27", "+", 4)


@part(Layer.FRONT, "red")
def skates(p: Pen) -> None:
    for boot in p.pair(16, 28, 1):
        boot.box(-11, -4, 11, 5, r=4)
        boot.puff("-7,9,3.4 7,9,3.4", "yellow")


@part(Layer.BEHIND, "silver")
def spring(p: Pen) -> None:
    p.tube("-8,28 12,32 -9,36 12,40 -9,44 10,47", width=2.6)


@part(Layer.BEHIND)
def shadow(p: Pen) -> None:
    p.dot(0, 49, 44, "ink/20", 6)
