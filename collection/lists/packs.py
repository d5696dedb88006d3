"""Gathering rows into packs by their Pack and Date cells."""

import datetime
from collections import Counter, defaultdict

from collection.cards.cardmap import tidy
from collection.lists.claims import Claim, shortened
from collection.lists.dates import read_dates
from collection.lists.reading import Pack


def packs_of(packed: list[tuple[Claim, str]]) -> list[Pack]:
    """Takes each row's claim with its card-map key."""
    dates = read_dates({claim.date for claim, _ in packed if claim.date})
    held: dict[tuple[str, datetime.date | str], Counter[str]] = defaultdict(Counter)
    last_date: dict[str, str] = {}
    for claim, key in packed:
        # People write a pack's date on its first row only.
        written = last_date[claim.pack] = claim.date or last_date.get(claim.pack, "")
        date = dates.get(written)
        held[claim.pack, date if isinstance(date, datetime.date) else written][key] += claim.count
    return [
        Pack(shortened(label, 60), date, tidy(cards))
        if isinstance(date, datetime.date)
        else Pack(
            shortened(f"{label} {date}".strip(), 60), None, tidy(cards), str(dates.get(date, ""))
        )
        for (label, date), cards in held.items()
    ]
