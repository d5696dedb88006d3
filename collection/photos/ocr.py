"""RapidOCR's two models, run directly: its own pipeline keeps only the likeliest letters, and
fetches any model that it misses."""

import string
import unicodedata
from functools import cache
from importlib.resources import files
from typing import Any

import cv2
import numpy as np
import onnxruntime
from rapidocr.ch_ppocr_det.utils import DBPostProcess

from collection.photos.shapes import Pixels, Quad, cut_out, height_of, turned, width_of

ALPHABET = string.ascii_lowercase + string.digits + "/"
# The columns of `Letters` after the alphabet's. Spaces and marks count as gaps.
GAP = len(ALPHABET)
STRIP_HEIGHT = 48
WIDEST_STRIP = 720

Letters = np.ndarray
"""For each step along a line of print, the chance of each letter and of a gap."""


def plain(text: str) -> str:
    return "".join(c for c in unicodedata.normalize("NFKD", text).lower() if c in ALPHABET)


@cache
def _model(task: str) -> Any:
    (path,) = (f for f in files("rapidocr").joinpath("models").iterdir() if f"_{task}_" in f.name)
    options = onnxruntime.SessionOptions()
    # More threads take more CPU in all, and would take it from the site.
    options.intra_op_num_threads = 1
    cv2.setNumThreads(1)
    options.enable_cpu_mem_arena = False
    return onnxruntime.InferenceSession(str(path), options, ["CPUExecutionProvider"])


def _run(task: str, pixels: Pixels) -> np.ndarray:
    batch = pixels.transpose(2, 0, 1)[None].astype(np.float32) / 127.5 - 1
    answer: np.ndarray = _model(task).run(None, {"x": batch})[0]
    return answer


def find_print(pixels: Pixels, area: int) -> list[Quad]:
    """Where the lines of print are, looking at the photo as if it had `area` pixels."""
    found = _find_print(pixels, area)
    runs = sum((np.abs(quad[1] - quad[0]) for quad in found), np.zeros(2))
    if runs[1] <= 2 * runs[0]:
        return found
    # Sideways print is found in pieces, so a photo that is mostly sideways is turned first.
    found = _find_print(cv2.rotate(pixels, cv2.ROTATE_90_CLOCKWISE), area)
    return [np.column_stack([quad[:, 1], len(pixels) - quad[:, 0]]) for quad in found]


def _find_print(pixels: Pixels, area: int) -> list[Quad]:
    height, width = pixels.shape[:2]
    scale = (area / (height * width)) ** 0.5
    size = [max(32, round(side * scale / 32) * 32) for side in (width, height)]
    seen = cv2.resize(pixels, size, interpolation=cv2.INTER_AREA if scale < 1 else cv2.INTER_CUBIC)
    boxes = DBPostProcess(thresh=0.2, box_thresh=0.3, unclip_ratio=1.6, use_dilation=True)
    quads, _ = boxes(_run("det", seen), (height, width))
    found = [np.array(quad, np.float32) for quad in quads]
    # A line of print runs along its longer side.
    return [turned(quad, -1) if height_of(quad) > width_of(quad) else quad for quad in found]


@cache
def _characters() -> list[list[int]]:
    """For each of our letters, which of the model's thousands of characters count as it."""
    known = _model("rec").get_modelmeta().custom_metadata_map["character"].splitlines()
    spelt = ["", *map(plain, known)]
    return [[at for at, text in enumerate(spelt) if text == letter] for letter in ALPHABET]


def read_line(pixels: Pixels, quad: Quad) -> Letters:
    width = np.clip(STRIP_HEIGHT * width_of(quad) / max(1, height_of(quad)), 16, WIDEST_STRIP)
    strip = cut_out(pixels, quad, int(width), STRIP_HEIGHT)
    # Not a matrix product, whose threads would burn more CPU waiting than the model uses.
    chances = _run("rec", strip)[0]
    letters = np.column_stack([chances[:, each].sum(axis=1) for each in _characters()])
    return np.column_stack([letters, np.maximum(0, 1 - letters.sum(axis=1))])


def likeliest(letters: Letters) -> tuple[str, np.ndarray]:
    """The text, and the step at which each of its letters begins."""
    path = letters.argmax(axis=1)
    steps = np.flatnonzero((np.diff(path, prepend=GAP) != 0) & (path != GAP))
    return "".join(ALPHABET[column] for column in path[steps]), steps
