"""Which part of a person's photo shows on the card."""

import io
from typing import NamedTuple

from PIL import Image

from collection.photos.opening import as_webp

SIZE = 480, 360
MOST_ZOOM = 400


class Frame(NamedTuple):
    """In percent. At a zoom of 100 it is as large as fits, and it slides from 0 to 100."""

    zoom: int = 100
    across: int = 50
    down: int = 50


# Where a card's art tends to be, inside its border and under its name.
ART_OF_A_CARD = Frame(zoom=115, down=26)


def framed(image: bytes, frame: Frame | None = None) -> tuple[Frame, bytes]:
    """With no frame given, a tall photo is taken to be of a whole card."""
    with Image.open(io.BytesIO(image)) as photo:
        frame = frame or (ART_OF_A_CARD if photo.height > 1.2 * photo.width else Frame())
        scale = min(photo.width / SIZE[0], photo.height / SIZE[1]) * 100 / frame.zoom
        width, height = min(photo.width, scale * SIZE[0]), min(photo.height, scale * SIZE[1])
        left = (photo.width - width) * frame.across / 100
        top = (photo.height - height) * frame.down / 100
        box = left, top, min(photo.width, left + width), min(photo.height, top + height)
        return frame, as_webp(photo.resize(SIZE, Image.Resampling.LANCZOS, box))
