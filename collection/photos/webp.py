"""Decodes a WebP straight to a small size.

Pillow holds four whole copies of one, 16 bytes for each pixel. The libwebp that it brings can
shrink a photo as it decodes, but Pillow doesn't offer that, so we call the library ourselves.
"""

import ctypes
from ctypes import Structure, byref, c_int, c_size_t, c_void_p
from importlib import import_module

from PIL import Image

# libwebp refuses a major version (the high byte) whose structures differ from those below.
ABI_VERSION = 0x0209
RGBA = 1


class _Output(Structure):
    """WebPDecBuffer, with its union as that for RGBA and then room for the longer one."""

    _fields_ = [
        ("colorspace", c_int),
        ("size", c_int * 2),
        ("is_external_memory", c_int),
        ("pixels", c_void_p),
        ("stride", c_int),
        ("length", c_size_t),
        ("rest_of_union", c_size_t * 5),
        ("rest_of_union_and_padding", c_int * 8),
        ("private_memory", c_void_p),
    ]


class _Config(Structure):
    """WebPDecoderConfig."""

    _fields_ = [
        ("features", c_int * 10),
        ("output", _Output),
        ("filtering_and_cropping", c_int * 7),
        ("use_scaling", c_int),
        ("scaled_size", c_int * 2),
        ("other_options", c_int * 9),
    ]


def decoded_to(size: tuple[int, int], data: bytes) -> Image.Image | None:
    """None if the library is out of reach, as it is on Windows."""
    try:
        library = ctypes.CDLL(import_module("PIL._webp").__file__)
        prepare, decode = library.WebPInitDecoderConfigInternal, library.WebPDecode
    except (OSError, AttributeError):
        return None
    config = _Config()
    if not prepare(byref(config), ABI_VERSION):
        return None
    width, height = size
    pixels = ctypes.create_string_buffer(4 * width * height)
    config.output = _Output(RGBA, size, True, ctypes.addressof(pixels), 4 * width, len(pixels))
    config.use_scaling, config.scaled_size = True, size
    if status := decode(data, c_size_t(len(data)), byref(config)):
        raise OSError(f"libwebp stopped with status {status}")
    return Image.frombytes("RGBA", size, pixels.raw)
