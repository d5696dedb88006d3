"""Binders sit above the catalogue, so they register here to say what a person owns."""

from collections import Counter
from collections.abc import Callable

from collection.cards.cardmap import CardMap
from cubecreatures.accounts.models import Visitor

SOURCES: list[Callable[[Visitor], CardMap]] = []


def cards_owned(user: Visitor) -> Counter[str]:
    return sum((Counter(source(user)) for source in SOURCES), Counter())
