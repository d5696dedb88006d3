"""Opens a photo at the size that is wanted, with as few whole copies of it as can be."""

import io
import struct
from collections.abc import Callable

import pi_heif
from PIL import Image, ImageOps, UnidentifiedImageError

from collection.photos import webp

MAX_MEGABYTES = 20
MAX_BYTES = MAX_MEGABYTES * 2**20
MAX_MEGAPIXELS = 64
MAX_SIDE = 65_535
# For a WebP that only Pillow can decode.
MAX_WHOLE_WEBP_MEGAPIXELS = 24
ROWS_IN_A_STRIP = 64
FORMATS = ("JPEG", "PNG", "WEBP", "AVIF", "HEIF", "GIF", "BMP")
# Marks near the start of a file, by which to name a format that we don't read.
OTHER_FORMATS = {
    b"ftyphei": "a damaged or unusual HEIC photo",
    b"ftypmif1": "a damaged or unusual HEIC photo",
    b"ftyp": "a video",
    b"%PDF": "a PDF",
    b"<svg": "an SVG drawing",
    b"II*\0": "a TIFF or raw photo",
    b"MM\0*": "a TIFF or raw photo",
    b"8BPS": "a Photoshop file",
    b"JXL ": "a JPEG XL photo",
}

pi_heif.register_heif_opener()


class PhotoRefused(Exception):
    """Its text is for the person who sent the photo."""


class PhotoTooBig(PhotoRefused):
    pass


def re_encoded(data: bytes, longest_side: int) -> bytes:
    return as_webp(open_photo(data, longest_side))


def as_webp(image: Image.Image) -> bytes:
    file = io.BytesIO()
    image.save(file, "WEBP", quality=82, method=2)
    return file.getvalue()


def check_size(data: bytes) -> None:
    if len(data) > MAX_BYTES:
        raise PhotoTooBig(f"A photo can be {MAX_MEGABYTES} MB at most.")


def open_photo(data: bytes, longest_side: int) -> Image.Image:
    """RGBA, upright, and with nothing but its pixels: a photo can say where it was taken."""
    check_size(data)
    try:
        with Image.open(io.BytesIO(data), formats=FORMATS) as photo:
            if _megapixels(photo) > MAX_MEGAPIXELS:
                raise Image.DecompressionBombError
            if max(photo.size) > MAX_SIDE:
                raise PhotoTooBig(f"A photo can be {MAX_SIDE:,} pixels long at most.")
            # Twice the size, so that the last step, which is the finest, has enough to work on.
            small = _decoded(photo, data, 2 * longest_side)
            small.info = {"exif": photo.getexif().tobytes()}
        small.thumbnail((longest_side, longest_side))
        ImageOps.exif_transpose(small, in_place=True)
    except Image.DecompressionBombError as error:
        raise PhotoTooBig(f"A photo can have {MAX_MEGAPIXELS} megapixels at most.") from error
    except UnidentifiedImageError as error:
        what = next((name for mark, name in OTHER_FORMATS.items() if mark in data[:300]), None)
        cause = f"This is {what}, which we can't read." if what else "This file isn't a photo."
        raise PhotoRefused(f"{cause} Use a JPEG, HEIC, PNG or WebP.") from error
    except (OSError, ValueError, SyntaxError, EOFError, RuntimeError, struct.error) as error:
        raise PhotoRefused("This photo is damaged. Try taking it again.") from error
    small.info.clear()
    return small


def _megapixels(photo: Image.Image) -> float:
    return photo.width * photo.height / 10**6


def _decoded(photo: Image.Image, data: bytes, side: int) -> Image.Image:
    """Shrunk by a whole number, to no less than that side."""
    if photo.format == "HEIF":
        return _decoded_heic(data, side)
    if photo.format == "WEBP":
        size = _divided(photo.size, _factor(photo.size, side))
        if not getattr(photo, "is_animated", False) and (small := webp.decoded_to(size, data)):
            return small
        if _megapixels(photo) > MAX_WHOLE_WEBP_MEGAPIXELS:
            raise PhotoTooBig(
                f"A WebP like this can have {MAX_WHOLE_WEBP_MEGAPIXELS} megapixels at most. "
                "Save it as a JPEG."
            )
    photo.draft(None, _divided(photo.size, _factor(photo.size, side)))
    photo.load()
    return _shrunk(photo.size, side, lambda top, end: photo.crop((0, top, photo.width, end)))


def _decoded_heic(data: bytes, side: int) -> Image.Image:
    """Straight from the decoder's own pixels, which Pillow would first copy."""
    heic = pi_heif.open_heif(io.BytesIO(data), remove_stride=False)
    pixels, stride = heic.data, heic.stride

    def strip(top: int, end: int) -> Image.Image:
        rows = bytes(pixels[top * stride : end * stride])
        return Image.frombytes(heic.mode, (heic.size[0], end - top), rows, "raw", heic.mode, stride)

    return _shrunk(heic.size, side, strip)


def _shrunk(
    size: tuple[int, int], side: int, strip: Callable[[int, int], Image.Image]
) -> Image.Image:
    """A strip at a time, since converting or shrinking the whole would copy the whole."""
    factor, height = _factor(size, side), size[1]
    small = Image.new("RGBA", _divided(size, factor))
    for top in range(0, height, factor * ROWS_IN_A_STRIP):
        part = strip(top, min(height, top + factor * ROWS_IN_A_STRIP))
        if part.mode.startswith("I"):  # Pillow would turn all but the darkest 16-bit greys white.
            part = part.convert("I").point(lambda grey: grey / 257).convert("L")
            part.info.clear()
        small.paste(part.convert("RGBA").reduce(factor), (0, top // factor))
    return small


def _factor(size: tuple[int, int], side: int) -> int:
    return max(1, max(size) // side)


def _divided(size: tuple[int, int], factor: int) -> tuple[int, int]:
    return -(-size[0] // factor), -(-size[1] // factor)
