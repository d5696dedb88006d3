"""Signs for what an Action or a Reaction does, the same size as other things."""

from collection.art.paths import arc, rounded, spiked
from collection.art.pen import Pen
from collection.art.registry import Layer, part


@part(Layer.FRONT, "blue")
def card(p: Pen) -> None:
    p.box(-25, -35, 25, 35, "white", 6)
    p.patch(rounded(-19, -29, 19, 29, 3))
    p.at(-2, 2).shape("-11,-7 -5,-13 14,-13 14,5 8,11 -11,11", "++")
    p.at(-2, 2).lines("-11,-7 8,-7 8,11; 8,-7 14,-13", width=1.5)


@part(Layer.FRONT)
def cards(p: Pen) -> None:
    for turn, colour in ((-26, "red"), (0, "gold"), (26, "blue")):
        card(p.at(0, 50, 1, turn).at(0, -52, 0.85).dipped(colour))


@part(Layer.FRONT, "yellow")
def swoop(p: Pen) -> None:
    p.shape("-40,10 ~-10,-30 24,-10 31,-20 42,12 8,14 15,4 ~-10,-12 -32,16")


@part(Layer.FRONT)
def swap(p: Pen) -> None:
    swoop(p.at(0, -32).dipped("yellow"))
    swoop(p.at(0, 32, 1, 180).dipped("white"))


@part(Layer.FRONT, "yellow")
def u_turn(p: Pen) -> None:
    p.shape(
        "-14,-38 -14,-26 ~40,-30 40,6 ~40,38 -6,36 -6,20 ~23,22 23,6 ~23,-11 -14,-9 -14,3 -42,-17"
    )


@part(Layer.FRONT, "red")
def nope(p: Pen) -> None:
    p.tube(arc(0, 0, 41, 41), width=9)
    p.tube("-27,-27 27,27", width=9)
    p.line(arc(0, 0, 41, 41), "", 9)


@part(Layer.FRONT, "red")
def stop(p: Pen) -> None:
    p.at(turn=22.5).shape(spiked(50, 4, 1), "white")
    p.at(turn=22.5).patch(spiked(44, 4, 1))


@part(Layer.FRONT, "peach")
def palm(p: Pen) -> None:
    p.tube("-15,4 -19,-24; -5,0 -6,-32; 6,0 8,-30; 15,6 21,-18; -12,22 -30,6", width=9)
    p.shape("-20,8 ~-22,36 2,34 ~24,34 21,2")
    p.dot(0, 8, 18.5, "", 13)
    p.line("-14,19 -22,13", "", 8)


@part(Layer.FRONT, "red")
def target(p: Pen) -> None:
    for r, colour in ((40, ""), (27, "white"), (14, "")):
        p.oval(0, 0, r, colour)


@part(Layer.FRONT, "white")
def die(p: Pen) -> None:
    p.box(-32, -32, 32, 32, r=11)
    p.dots("-16,-16,6.5 16,-16,6.5 0,0,6.5 -16,16,6.5 16,16,6.5")


@part(Layer.FRONT, "silver")
def trap(p: Pen) -> None:
    for x, size in ((-36, 0.75), (36, 0.75), (-18, 0.95), (18, 0.95), (0, 1.15)):
        with p.at(x, 28, size).filled("-12,0 0,-46 12,0") as inner:
            inner.patch("0,-46 12,0 0,0", "-")
    p.box(-50, 26, 50, 40, "brown", 4)
    p.dots("-40,33,2 -14,33,2 14,33,2 40,33,2", "cream")


@part(Layer.FRONT, "lime")
def lamp(p: Pen) -> None:
    p.tube("0,0 0,36", "gold", 6)
    p.shape("-22,44 ~0,22 22,44", "gold")
    p.line("24,4 24,20")
    p.oval(24, 22, 3.5, "gold")
    p.shape(arc(0, 4, 46, 46, -90, 90), "green")
    p.patch(arc(0, 2, 39, 38, -90, 90), "cream")
    for turn in (-67, -22, 22, 67):
        p.at(0, 1, 1, turn).patch("0,-4 -11,-32 ~0,-37 11,-32")


@part(Layer.FRONT, "silver")
def tornado(p: Pen) -> None:
    for n in range(5, -1, -1):
        p.oval((0, 3, 7, 4, -3, -8)[n], n * 14 - 32, 44 - n * 7, "+" if n % 2 else "-", 11)
    p.dot(0, -33, 31, "--", 5)


@part(Layer.FRONT, "gold")
def frame(p: Pen) -> None:
    p.box(-46, -42, 46, 42, r=4)
    p.box(-37, -33, 37, 33, "sky+")


@part(Layer.FRONT, "brown")
def strings(p: Pen) -> None:
    p.lines("-38,-42 -38,4; 38,-46 38,-8; 2,-44 2,-10", "ink", 1.4)
    p.tube("-40,-42 40,-47; -14,-51 18,-38", width=5)


@part(Layer.FRONT, "slate")
def decks(p: Pen) -> None:
    p.box(-54, -14, 54, 26, r=6)
    for x, colour in ((-27, "red"), (27, "sky")):
        p.oval(x, 4, 23, "ink", 15)
        p.line(arc(x, 4, 16, 10, 290, 350), "white", 1.4)
        p.dot(x, 4, 8, colour, 5.5)


@part(Layer.FRONT, "white")
def jaws(p: Pen) -> None:
    with p.filled(rounded(-24, 0, 23, 25, 7), "wine-") as inner:
        inner.dot(0, 26, 13, "coral", 9)
        inner.shape("-26,-2 -18,11 -12,1 -6,11 0,1 6,11 12,1 18,11 26,-2")
        inner.shape("-26,27 -18,17 -12,27 12,27 18,17 26,27")


@part(Layer.FRONT, "white")
def spot(p: Pen) -> None:
    p.patch(rounded(-30, -34, 30, 34, 8), "white/45")
    for corner in (*p.pair(), *p.at(turn=180).pair()):
        corner.tube("14,-34 ~30,-34 30,-18", width=4)
