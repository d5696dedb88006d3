"""Our own picture for every card and player, drawn with Pillow alone."""

from functools import cache, lru_cache
from io import BytesIO
from pathlib import Path
from zlib import crc32

from PIL import Image

from collection.art.casting import card_recipe, face_recipe, table
from collection.art.faces import read_face
from collection.art.moods import in_mood
from collection.art.pen import Pen
from collection.art.recipe import paint
from collection.cards.card import Card

CARD_SIZE = (480, 360)
FACE_SIZE = (192, 192)
SUPERSAMPLE = 3


@cache
def version() -> int:
    """Browsers keep a picture for good, so this changes with anything that draws one."""
    sources = (path for path in Path(__file__).parent.rglob("*") if path.suffix in (".py", ".toml"))
    return crc32(b"".join(path.read_bytes() for path in sorted(sources)))


def draw_card(card: Card) -> bytes:
    """A WebP of CARD_SIZE, whose subject survives a crop to a centred square or to 16:10."""
    return _draw(card_recipe(card), "RGB", CARD_SIZE, units_wide=160)


def is_face(name: str) -> bool:
    """Whether it is one of our characters, or a face that a person could put together."""
    return name in table("recipes")["faces"] or read_face(name) is not None


# People can make too many faces to keep them all on disk.
@lru_cache(maxsize=1000)
def draw_face(name: str, mood: str = "") -> bytes:
    """A WebP of FACE_SIZE with a clear background, for a Face, a bot, a seat or any other name."""
    face = read_face(name)
    recipe = face.recipe if face else face_recipe(name)
    return _draw(in_mood(recipe, mood) if mood else recipe, "RGBA", FACE_SIZE, units_wide=108)


def _draw(recipe: str, mode: str, size: tuple[int, int], units_wide: int) -> bytes:
    image = Image.new(mode, (size[0] * SUPERSAMPLE, size[1] * SUPERSAMPLE))
    paint(Pen.centred(image, units_wide), recipe)
    file = BytesIO()
    image.reduce(SUPERSAMPLE).save(file, "WEBP", quality=88, method=2)
    return file.getvalue()
