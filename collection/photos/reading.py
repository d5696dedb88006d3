"""Reading the cards in a photo. This module works without the `photos` extra, and says why."""

from collections import Counter
from collections.abc import Callable
from dataclasses import dataclass
from importlib.util import find_spec
from typing import Any

from collection.cards.card import Catalogue
from collection.cards.cardmap import CardMap, plainest_key
from collection.photos.opening import PhotoRefused, open_photo

LONGEST_SIDE = 4000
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


def is_installed() -> bool:
    return all(map(find_spec, ("cv2", "onnxruntime", "rapidocr")))


def read_photo(
    data: bytes, catalogue: Catalogue, progress: Callable[[int], object] = lambda percent: None
) -> Findings:
    photo = open_photo(data, LONGEST_SIDE).convert("RGB")
    if not is_installed():
        raise PhotoRefused(NOT_INSTALLED)
    from collection.photos.finding import find_cards

    return find_cards(photo, catalogue, progress)
