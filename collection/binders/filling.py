"""The chart of the main set filling up: pack by pack so far, and as it is likely to go on."""

from collections import Counter
from math import ceil
from typing import Any

from collection.binders.forecast import Forecast
from collection.binders.models import Binder
from collection.binders.progress import MainSet
from collection.cards.cardmap import number_of

# In SVG units, with the origin at the top left.
WIDTH, HEIGHT = 280, 150
MOST_POINTS = 70


def found_by_packs(binder: Binder | None, main: MainSet) -> list[tuple[int, int]]:
    """How many packs had been logged, and how much of the set the binder then had."""
    numbers = {card.number for card in main.cards}
    copies: Counter[str] = Counter()
    points, packs, have = [(0, 0)], 0, 0
    lines = binder.entries.reverse().values_list("cards", "packs").iterator() if binder else ()
    for cards, changed in lines:
        for key, count in cards.items():
            if (number := number_of(key)) in numbers:
                have += (copies[number] + count > 0) - (copies[number] > 0)
                copies[number] += count
        packs += sum(bool(now["cards"]) - bool(was["cards"]) for was, now in changed.values())
        # Whatever came between two packs joins the first, and a removed pack takes its point away.
        while points and points[-1][0] >= packs:
            points.pop()
        points.append((packs, have))
    return points


def chart_of(so_far: list[tuple[int, int]], main: MainSet, forecast: Forecast) -> dict[str, Any]:
    opened, more = so_far[-1][0], forecast.median_packs
    packs = max(1, opened + more)
    likely = [
        (opened + n, main.have + forecast.in_packs - forecast.still_missing(n))
        for n in _thinned(list(range(more + 1)))
    ]

    def place(opened: int, have: float) -> tuple[str, str]:
        return f"{WIDTH * opened / packs:.1f}", f"{HEIGHT * (1 - have / max(1, main.of)):.1f}"

    return {
        "so_far": " ".join(",".join(place(*point)) for point in _thinned(so_far)),
        "likely": " ".join(",".join(place(*point)) for point in likely),
        "now": place(opened, main.have),
        "opened": opened,
        "packs": packs,
    }


def _thinned(points: list[Any]) -> list[Any]:
    return [*points[: -1 : ceil(len(points) / MOST_POINTS)], points[-1]]
