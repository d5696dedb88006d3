"""Which spots hold a Creature, and what follows from that alone.

The same few layouts come up in game after game, so each is worked out once and shared.
"""

from functools import lru_cache
from typing import Any

from games.engine.table import FRIENDLY, GUARD, SPOTS, Table

BIT = {spot: 1 << n for n, spot in enumerate(spot for spots in SPOTS.values() for spot in spots)}

Spots = tuple[str, ...]


class Layout:
    __slots__ = (
        "anywhere",
        "attackable",
        "fields",
        "filled",
        "friendly",
        "guard_moves",
        "moves",
        "opposing",
    )

    def __init__(self, table: Table, filled: int) -> None:
        self.filled = filled
        fields = self.fields = {
            seat: tuple([spot for spot in SPOTS[seat] if filled & BIT[spot]])
            for seat in table.seats
        }
        self.friendly: dict[str, Spots] = {}
        self.opposing: dict[str, Spots] = {}
        # Whom each seat may attack, and whom it may with `attack_any`.
        self.attackable: dict[str, Spots] = {}
        self.anywhere: dict[str, Spots] = {}
        for seat in table.seats:
            friendly: Spots = ()
            opposing = exposed = anywhere = friendly
            for friend in table.friends[seat]:
                friendly += fields[friend]
            for opponent in table.opponents[seat]:
                field = fields[opponent]
                opposing += field
                if table.mode != FRIENDLY or not anywhere:
                    anywhere += field
                    exposed += field[:1] if GUARD[opponent] in field else field
            self.friendly[seat], self.opposing[seat] = friendly, opposing
            self.attackable[seat], self.anywhere[seat] = exposed, anywhere
        self.guard_moves = {
            seat: [("guard", spot) for spot in field if spot != GUARD[seat]]
            for seat, field in fields.items()
        }
        # Moves that depend on nothing else, kept by the seat or spot that makes them.
        self.moves: dict[str, dict[Any, list[tuple[str, ...]]]] = {
            key: {} for seat, field in fields.items() for key in (seat, *field)
        }


layout_of = lru_cache(maxsize=512)(Layout)
