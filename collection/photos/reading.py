"""Reading the cards in a photo. This module works without the `photos` extra, and says why."""

import sys
from collections import Counter
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass
from importlib.util import find_spec
from pathlib import Path
from typing import Any

from PIL import Image

from collection.cards.card import Catalogue
from collection.cards.cardmap import CardMap, plainest_key
from collection.photos.opening import PhotoRefused, as_webp, open_photo

LONGEST_SIDE = 4000
SHOWN_SIDE = 1600
# scripts/extra.py leaves it while it installs the packages, or if it couldn't.
INSTALLER_NOTE = Path(sys.prefix, "why-no-photos.txt")
NOT_INSTALLED = (
    "Reading photos needs some extra packages, which aren't installed. "
    'In the project\'s folder, `pip install ".[photos]"` adds them.'
)


@dataclass(frozen=True)
class Found:
    suggestions: tuple[str, ...]
    """Cards' numbers, best first. There are none for a card that can't be read."""
    is_sure: bool
    corners: tuple[tuple[float, float], ...]
    """As shares of the photo's width and height: round the card, or else round its name."""
    lies_apart: bool
    """Then the corners are the whole card's, and it can be cut out."""


@dataclass(frozen=True)
class Findings:
    found: tuple[Found, ...]
    advice: str
    """What to try, when nothing could be read."""

    @property
    def unsure(self) -> list[Found]:
        return [found for found in self.found if not found.is_sure]

    def sure_cards(self, catalogue: Catalogue) -> CardMap:
        numbers = sorted(found.suggestions[0] for found in self.found if found.is_sure)
        return dict(Counter(plainest_key(catalogue[number]) for number in numbers))

    def as_json(self, catalogue: Catalogue) -> dict[str, Any]:
        unsure = [{"suggestions": f.suggestions, "corners": f.corners} for f in self.unsure]
        return {"cards": self.sure_cards(catalogue), "unsure": unsure, "advice": self.advice}


def why_unavailable() -> str:
    """Empty if photos can be read."""
    with suppress(OSError):
        return INSTALLER_NOTE.read_text("utf-8")
    return "" if all(map(find_spec, ("cv2", "onnxruntime", "rapidocr"))) else NOT_INSTALLED


def read_photo(data: bytes, catalogue: Catalogue) -> Findings:
    photo = _opened(data)
    from collection.photos.finding import find_cards

    return find_cards(photo, catalogue)


def read_with_pictures(
    data: bytes, catalogue: Catalogue, progress: Callable[[int], object]
) -> tuple[Findings, dict[int, bytes]]:
    """Picture 0 is a small copy of the photo, and picture N is the Nth card found, cut out."""
    photo = _opened(data)
    progress(5)
    from collection.photos.finding import find_cards, pictures_of

    findings = find_cards(photo, catalogue, progress)
    apart = {number: found for number, found in enumerate(findings.found, 1) if found.lies_apart}
    cut_outs = dict(zip(apart, map(as_webp, pictures_of(photo, apart.values())), strict=True))
    photo.thumbnail((SHOWN_SIDE, SHOWN_SIDE))
    return findings, {0: as_webp(photo), **cut_outs}


def _opened(data: bytes) -> Image.Image:
    photo = open_photo(data, LONGEST_SIDE).convert("RGB")
    if reason := why_unavailable():
        raise PhotoRefused(reason)
    return photo
