"""Which real copies the built decks have taken, by binder and finish.

Built decks seldom change, and every page about a deck or a binder needs them all. So the answer
is cached under everything that it depends on, and a change shares out only its own cards again.
"""

import json
from collections import Counter, defaultdict
from collections.abc import Mapping
from functools import lru_cache
from typing import NamedTuple

from django.db.models import TextField
from django.db.models.functions import Cast

from collection.binders.models import Binder, Count
from collection.cards.cardmap import CardMap, is_foil, key_of, number_of
from collection.decks.models import Deck

Place = tuple[int, str]
"""A binder's id, and a key of a card map."""
Want = tuple[int, tuple[int, ...] | None, int, int]
"""A built deck's id, its binders, and how many standard and foil copies of a card it has."""
_Row = tuple[int, str, str, str | None]
"""A built deck's id and name, and its cards and binders as JSON."""


class Share(NamedTuple):
    """How one card's copies are shared out."""

    owned: Mapping[Place, int]
    left: Mapping[Place, int]
    taken: Mapping[int, Mapping[Place, int]]
    """By deck, the first built first."""


class Claims(NamedTuple):
    shares: Mapping[str, Share]
    """By number, for each card that is owned."""
    names: Mapping[int, str]
    """Of the built decks."""


class _Built(NamedTuple):
    names: dict[int, str]
    wants: dict[str, tuple[Want, ...]]
    chosen_by: Counter[int]
    """How many of them name each binder."""


def claims_of(owner_id: int) -> Claims:
    counts = Count.objects.filter(binder__owner=owner_id, binder__removed=False, copies__gt=0)
    held = counts.order_by("binder", "key").values_list("binder", "key", "copies")
    built = Deck.objects.filter(owner=owner_id, built__isnull=False).order_by("built", "pk")
    texts = Cast("cards", TextField()), Cast("binders", TextField())
    return _claims(tuple(built.values_list("pk", "name", *texts)), tuple(held))


def set_aside_from(binder: Binder) -> CardMap:
    return {
        key: copies - share.left[pk, key]
        for share in claims_of(binder.owner_id).shares.values()
        for (pk, key), copies in share.owned.items()
        if pk == binder.pk and copies > share.left[pk, key]
    }


@lru_cache(maxsize=16)
def _claims(decks: tuple[_Row, ...], held: tuple[tuple[int, str, int], ...]) -> Claims:
    built = _read_built(decks)
    owned: dict[str, list[tuple[Place, int]]] = defaultdict(list)
    # A deck turns first to the binders that the fewest decks depend on.
    for pk, key, copies in sorted(held, key=lambda count: built.chosen_by[count[0]]):
        owned[number_of(key)].append(((pk, key), copies))
    shares = {n: _share_out(tuple(places), built.wants.get(n, ())) for n, places in owned.items()}
    return Claims(shares, built.names)


@lru_cache(maxsize=16)
def _read_built(decks: tuple[_Row, ...]) -> _Built:
    names, wants, chosen_by = {}, defaultdict(list), Counter[int]()
    for pk, name, cards, binders in decks:
        names[pk] = name
        chosen = None if binders is None else tuple(json.loads(binders))
        chosen_by.update(chosen or ())
        for number, want in _wants_of(pk, chosen, cards):
            wants[number].append(want)
    return _Built(names, {number: tuple(some) for number, some in wants.items()}, chosen_by)


@lru_cache(maxsize=1024)
def _wants_of(pk: int, binders: tuple[int, ...] | None, text: str) -> list[tuple[str, Want]]:
    cards = json.loads(text)
    return [
        (number, (pk, binders, cards.get(number, 0), cards.get(key_of(number, True), 0)))
        for number in {number_of(key) for key in cards}
    ]


@lru_cache(maxsize=1024)
def _share_out(owned: tuple[tuple[Place, int], ...], wants: tuple[Want, ...]) -> Share:
    """Each deck takes the finishes that it lists, and then either finish for what it lacks."""
    left, taken = dict(owned), defaultdict[int, Counter[Place]](Counter)
    for deck, binders, *lacking in wants:
        for other_finish in (False, True):
            for place, copies in left.items():
                finish = is_foil(place[1]) != other_finish
                found = min(copies, lacking[finish])
                if found and (binders is None or place[0] in binders):
                    lacking[finish] -= found
                    left[place] -= found
                    taken[deck][place] += found
    return Share(dict(owned), left, dict(taken))
