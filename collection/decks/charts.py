"""A deck's figures, laid out for drawing."""

from math import ceil, sqrt
from typing import Any

from collection.decks.seeing import Figures
from cubecreatures.common.charts import Bar

# The plot is a square of this many SVG units, with its origin at the bottom left.
SIDE = 240


def charts_of(figures: Figures) -> dict[str, Any]:
    return {
        "types": [Bar(f"{kind}s", n, tone=kind) for kind, n in figures.types.items()],
        "rarities": [Bar(rarity, n, tone=rarity) for rarity, n in figures.rarities.items()],
        "effects": [Bar(family, n, tone="coral") for family, n in figures.effects.items()],
        "plot": _plot(figures.strengths) if figures.strengths else None,
    }


def _plot(strengths: dict[tuple[int, int], int]) -> dict[str, Any]:
    step = 5 * ceil(max(map(max, strengths)) / 20)
    unit, creatures = SIDE / (4 * step), sum(strengths.values())
    return {
        "ticks": [(n * step, n * SIDE // 4, SIDE - n * SIDE // 4) for n in range(5)],
        "dots": [
            {
                "x": round(attack * unit),
                "y": round(SIDE - health * unit),
                "radius": round(min(16, 6 * sqrt(copies))),
                "attack": attack,
                "health": health,
                "copies": copies,
            }
            # Small dots are drawn last, so that none is hidden.
            for (attack, health), copies in sorted(strengths.items(), key=lambda dot: -dot[1])
        ],
        "attack": sum(attack * n for (attack, _), n in strengths.items()) / creatures,
        "health": sum(health * n for (_, health), n in strengths.items()) / creatures,
    }
