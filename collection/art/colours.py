"""The palette. A colour is written as a name: `red`, lighter `red+`, darker `red--`, `red/40`."""

from functools import cache

from PIL import ImageColor

PALETTE = {
    "ink": "#2b2140",
    "white": "#ffffff",
    "cream": "#fff1cf",
    "silver": "#cfd8e8",
    "grey": "#9aa0b8",
    "slate": "#5d6285",
    "red": "#f5484f",
    "wine": "#a32b57",
    "coral": "#ff8570",
    "peach": "#ffc399",
    "orange": "#ff9330",
    "gold": "#ffc21f",
    "yellow": "#ffe44d",
    "tan": "#e5ad68",
    "brown": "#a96a3f",
    "olive": "#93a53c",
    "lime": "#a8e445",
    "green": "#45c060",
    "pine": "#1f8a62",
    "mint": "#96efc8",
    "teal": "#1fc4b8",
    "ice": "#c4f0ff",
    "sky": "#6fd0ff",
    "blue": "#3f8cf5",
    "indigo": "#5b59d6",
    "night": "#3c3a8c",
    "purple": "#9d5ce8",
    "lilac": "#cfb0ff",
    "magenta": "#ee54b4",
    "pink": "#ffa3cb",
}
BRIGHT = ("red", "orange", "gold", "lime", "green", "teal", "sky", "blue", "purple", "pink")


@cache
def rgba(colour: str) -> tuple[int, ...]:
    """The number after a slash is opacity, in percent."""
    shade, _, opacity = colour.partition("/")
    channels = [float(part) for part in ImageColor.getrgb(PALETTE[shade.rstrip("+-")])]
    for step in shade:
        if step == "+":
            channels = [part + (255 - part) * 0.36 for part in channels]
        elif step == "-":
            # Shadows lean to violet, since plain darkening looks muddy.
            channels = [p * k for p, k in zip(channels, (0.84, 0.79, 0.87), strict=True)]
    return (*map(round, channels), int(opacity or 100) * 255 // 100)
