"""Gathering rows into packs by their Pack and Date cells."""

import datetime
from collections import Counter, defaultdict
from dataclasses import replace

from collection.cards.cardmap import tidy
from collection.lists.claims import Claim, shortened
from collection.lists.dates import read_dates
from collection.lists.reading import Pack, Unread


def packs_of(settled: list[tuple[Claim, str | Unread]]) -> tuple[list[Pack], list[Unread]]:
    """Takes each claim with its card-map key or its question. A question is given its pack."""
    dates = read_dates({claim.date for claim, _ in settled if claim.date})
    places: dict[tuple[str, datetime.date | str, int | None], int] = {}
    held: dict[int, Counter[str]] = defaultdict(Counter)
    last_date: dict[str, str] = {}
    unread = []
    for claim, key in settled:
        place = None
        if claim.pack or claim.date:
            # People write a pack's date on its first row only.
            written = last_date[claim.pack] = claim.date or last_date.get(claim.pack, "")
            date = dates.get(written)
            pack = claim.pack, date if isinstance(date, datetime.date) else written, claim.binder
            place = places.setdefault(pack, len(places))
        if isinstance(key, Unread):
            unread.append(key if place is None else replace(key, pack=place))
        elif place is not None:
            held[place][key] += claim.count
    packs = []
    for (label, when, binder), at in places.items():
        day, problem = None, ""
        if isinstance(when, str):
            label, problem = f"{label} {when}".strip(), str(dates.get(when, ""))
        else:
            day = when
        packs.append(Pack(shortened(label, 60), day, tidy(held[at]), problem, binder))
    return packs, unread
