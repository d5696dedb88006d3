"""Things to hold or to show alone. Each fills about ±40 around the origin."""

from collection.art.paths import arc, spiked
from collection.art.pen import Pen
from collection.art.registry import Layer, part


@part(Layer.FRONT, "yellow")
def star(p: Pen) -> None:
    p.star(0, 3, 42)


@part(Layer.FRONT, "yellow")
def burst(p: Pen) -> None:
    p.star(0, 0, 44, tips=10, dent=0.66)
    p.patch(spiked(27, 10, 0.66), "++")


@part(Layer.FRONT, "white")
def sparkle(p: Pen) -> None:
    p.shape("0,-40 ~7,-7 40,0 ~7,7 0,40 ~-7,7 -40,0 ~-7,-7 0,-40")


@part(Layer.FRONT, "red")
def heart(p: Pen) -> None:
    outline = "0,-20 ~10,-40 ~42,-34 ~44,4 0,37 ~-44,4 ~-42,-34 ~-10,-40 0,-20"
    with p.filled(outline) as inner:
        inner.patch("44,-30 ~34,10 -10,30 0,44 50,10", "-")
        inner.line("-31,-12 ~-31,-25 -20,-26", "++", 4)


@part(Layer.FRONT, "yellow")
def bolt(p: Pen) -> None:
    p.shape("-4,-40 21,-40 8,-11 25,-11 -13,42 -4,6 -23,6")


@part(Layer.FRONT, "orange")
def flame(p: Pen) -> None:
    p.shape("0,40 ~-36,38 ~-32,0 -21,-16 ~-18,-6 -12,-5 ~-14,-28 6,-42 ~6,-22 ~36,0 ~32,38 0,40")
    p.patch("0,35 ~-22,30 ~-10,10 2,-4 ~6,10 ~22,28 0,35", "yellow")


@part(Layer.FRONT, "yellow")
def moon(p: Pen) -> None:
    p.shape([*arc(0, 0, 38, 38, 110, 360), *reversed(arc(14, -10, 28, 28, 140, 330))])


@part(Layer.FRONT, "green")
def leaf(p: Pen) -> None:
    p.shape("0,36 ~-44,0 0,-40 ~44,0 0,36")
    p.lines("0,42 0,-20; 0,16 -12,3; 0,4 11,-8")


@part(Layer.FRONT, "sky")
def drop(p: Pen) -> None:
    p.shape("0,-38 ~46,36 0,36 ~-46,36 0,-38")


@part(Layer.FRONT, "white")
def cloud(p: Pen) -> None:
    p.puff("-28,8,14 -10,-4,20 14,0,17 31,9,12 -8,11,12 12,11,12")


@part(Layer.FRONT)
def rainbow(p: Pen) -> None:
    for n, colour in enumerate(("red", "orange", "yellow", "green", "blue")):
        p.line(arc(0, 20, 44 - n * 4, 44 - n * 4, -100, 100), colour, 4.4)


@part(Layer.FRONT, "pink")
def flower(p: Pen) -> None:
    for petal in p.ring(6):
        petal.oval(0, -24, 16)
    p.oval(0, 0, 15, "yellow")


@part(Layer.FRONT, "magenta")
def gem(p: Pen) -> None:
    with p.filled("-20,-28 20,-28 38,-8 0,36 -38,-8") as inner:
        inner.patch("-14,-8 0,-28 14,-8 0,36", "+")
        inner.line("-38,-8 38,-8", "++", 2)


@part(Layer.FRONT, "slate")
def peak(p: Pen) -> None:
    with p.filled("-38,28 -10,-30 4,-4 15,-16 38,28") as inner:
        inner.patch("-10,-32 4,-4 -6,-10 -12,-2 -22,-8", "white")


@part(Layer.FRONT)
def meteor(p: Pen) -> None:
    p.shape("-20,6 -8,-34 2,-20 24,-50 22,-22 42,-28 18,24", "orange")
    p.patch("-12,6 12,-22 12,-6 24,-10 12,20", "yellow")
    p.oval(-2, 14, 21, "brown")
    p.dots("-9,9,5 5,22,4 7,6,2.6", "brown--")


@part(Layer.FRONT, "silver")
def saucer(p: Pen) -> None:
    p.oval(0, 5, 20, "-", 8)
    p.shape("-46,0 ~-30,-14 0,-14 ~30,-14 46,0 ~30,10 0,10 ~-30,10 -46,0")
    p.dots("-30,0,3 -11,4,3 11,4,3 30,0,3", "magenta")


@part(Layer.FRONT, "white")
def snore(p: Pen) -> None:
    for x, y, size in ((-22, 22, 0.65), (12, -12, 1)):
        p.at(x, y, size).tube("-16,-18 16,-18 -16,18 16,18", width=8)


@part(Layer.FRONT, "yellow")
def question(p: Pen) -> None:
    p.tube("-17,-18 ~-14,-36 ~18,-36 ~20,-10 ~0,-4 0,12", width=11)
    p.oval(0, 33, 8)


@part(Layer.FRONT, "magenta")
def note(p: Pen) -> None:
    p.tube("-10,22 -10,-26 26,-34 26,14", width=6)
    p.puff("-20,24,12 16,16,12")


@part(Layer.FRONT, "green")
def plus(p: Pen) -> None:
    p.tube("0,-26 0,26; -26,0 26,0", width=20)


@part(Layer.FRONT, "red")
def times(p: Pen) -> None:
    plus(p.at(turn=45))


@part(Layer.FRONT, "blue")
def equals(p: Pen) -> None:
    p.tube("-26,-15 26,-15; -26,15 26,15", width=15)


@part(Layer.FRONT, "white")
def speech(p: Pen) -> None:
    p.shape("~-42,-34 ~42,-34 ~42,26 -4,24 -26,42 -20,22 ~-42,18")
    p.line("0,-20 0,0", "red", 10)
    p.dot(0, 14, 5.5, "red")


@part(Layer.FRONT, "silver")
def tombstone(p: Pen) -> None:
    p.shape("-28,40 -28,-10 ~-28,-40 0,-40 ~28,-40 28,-10 28,40")
    p.lines("-19,-2 -19,-22 ~-4,-20 -18,-12 -10,-2; 0,-22 0,-2; 9,-2 9,-22 ~28,-18 10,-11", width=3)


@part(Layer.FRONT, "gold")
def pencil(p: Pen) -> None:
    p.box(-9, -46, 9, -28, "pink", 5)
    p.box(-9, -32, 9, 24, r=1)
    p.lines("-3,-30 -3,22; 3,-30 3,22", "-", 1.5)
    p.shape("-9,24 9,24 0,46", "cream")
    p.patch("-4,36 4,36 0,46", "ink")


@part(Layer.FRONT, "white")
def quill(p: Pen) -> None:
    p.shape("0,24 ~-26,-10 6,-44 ~22,-8 0,24")
    p.line("-2,44 3,-22")


@part(Layer.FRONT, "red")
def magnet(p: Pen) -> None:
    p.tube("-22,-26 -22,2 ~-22,28 0,28 ~22,28 22,2 22,-26", width=17)
    for side in p.pair(22):
        side.box(-10, -38, 10, -20, "white")


@part(Layer.FRONT, "red")
def guitar(p: Pen) -> None:
    p.tube("0,10 0,-38", "tan", 6)
    p.box(-6, -48, 6, -34, "cream")
    p.puff("0,27,17 0,8,12")
    p.dot(0, 15, 5.5)
    p.line("-6,31 6,31")


@part(Layer.FRONT, "teal")
def mug(p: Pen) -> None:
    p.tube(arc(24, 12, 14, 14), width=6)
    p.box(-26, -12, 24, 38, r=10)
    p.lines("-10,-22 ~-18,-30 ~-4,-36 -10,-44; 8,-22 ~0,-30 ~14,-36 8,-44", "white", 5)


@part(Layer.FRONT, "brown")
def paw(p: Pen) -> None:
    for turn in (-32, 0, 32):
        p.at(turn=turn).shape("-8,-22 2,-48 8,-22", "white")
    p.oval(0, 4, 31)
    p.dots("0,14,13 -16,-5,6 0,-12,6 16,-5,6", "peach")


@part(Layer.FRONT, "red")
def glove(p: Pen) -> None:
    p.box(-18, 18, 18, 38, "white", 4)
    p.puff("2,-8,29 -25,6,12")
    p.line("2,-26 ~18,-26 21,-12", "++", 5)


@part(Layer.FRONT, "green")
def gift(p: Pen) -> None:
    p.box(-30, -16, 30, 36, r=4)
    p.box(-6, -16, 6, 36, "gold", 1)
    for side in p.pair():
        side.shape("0,-16 ~12,-48 ~36,-22 0,-16", "gold")


@part(Layer.FRONT, "tan")
def sack(p: Pen) -> None:
    p.shape("-14,-38 0,-32 14,-38 8,-20 ~44,6 ~36,40 0,38 ~-36,40 ~-44,6 -8,-20")
    p.tube("-10,-20 10,-20", "red", 4)
    p.star(0, 12, 16, "yellow")


@part(Layer.FRONT, "wine")
def volcano(p: Pen) -> None:
    p.puff("-13,-27,9 0,-33,12 13,-27,9 0,-20,9 -30,-33,3.5 30,-36,3.5", "orange")
    p.dots("0,-29,7 -10,-25,4 10,-25,4", "yellow")
    with p.filled("-48,34 ~-26,14 -17,-16 17,-16 ~26,14 48,34") as inner:
        inner.shape("-26,-18 26,-18 24,0 ~15,22 ~8,-10 ~0,30 ~-8,-10 ~-16,16 -24,-2", "orange")


@part(Layer.FRONT, "gold")
def cage(p: Pen) -> None:
    p.tube(arc(0, -42, 6, 6), width=3)
    for bar in p.pair():
        bar.tube("0,-35 ~30,-34 30,-6 30,30; 0,-35 ~17,-30 17,-6 17,30", width=2.4)
    p.tube("-29,-14 29,-14", width=2.4)
    p.box(-35, 27, 35, 36, r=4)
