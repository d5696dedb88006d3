"""Any face, thinking, cheering or wincing: its own eyes and mouth give way to the mood's."""

from collection.art.parts.eyes import GAP, LEVEL
from collection.art.pen import Pen
from collection.art.registry import Layer, part

MOODS = {
    "think": ("pondering", "pursed"),
    "cheer": ("happy", "grin"),
    "wince": ("squeezed", "wobble"),
}
"""The eyes and the mouth."""

# Masks, beaks, beards and the like are who someone is, and stay.
_EYES = {
    *("eyes", "beady", "shiny", "happy", "asleep", "wink", "cyclops", "three_eyes", "odd_eyes"),
    *("dizzy", "sly", "sad", "fierce", "owl_eyes", "screen", "shades", "visor", "frog_eyes"),
}
_MOUTHS = {
    *("smile", "smirk", "frown", "wobble", "gasp", "grin", "toothy", "fangs", "buck", "tongue"),
    *("forked", "kitten", "grille", "lips"),
}


def in_mood(recipe: str, mood: str) -> str:
    eyes, mouth = MOODS[mood]
    swaps = dict.fromkeys(_EYES, eyes) | dict.fromkeys(_MOUTHS, mouth)

    def swapped(word: str) -> str:
        coloured, at, place = word.partition("@")
        name = coloured.partition(":")[0]
        return f"{swaps[name]}{at}{place}" if name in swaps else word

    return " ".join(map(swapped, recipe.split()))


@part(Layer.FACE)
def pondering(p: Pen) -> None:
    for x in (-GAP, GAP):
        p.oval(x, LEVEL, 8.5, "white", 9.4)
        p.dot(x + 3, LEVEL - 4, 4.2, "ink", 4.6)


@part(Layer.FACE)
def pursed(p: Pen) -> None:
    p.line("-2,15 11,12", width=2.8)


@part(Layer.FACE)
def squeezed(p: Pen) -> None:
    for side in p.pair(GAP, LEVEL):
        side.line("7,-6 -6,0 7,6", width=3.4)
