"""Which spots hold a Creature, and what follows from that alone.

The same few layouts come up in game after game, so each is worked out once and shared.
"""

from __future__ import annotations

from functools import lru_cache
from itertools import chain
from typing import TYPE_CHECKING, Final

from games.engine.ruleset import GUARD, SPOTS, Ruleset

if TYPE_CHECKING:
    from games.engine.effects.declare import Rule
    from games.engine.specs import Spec
    from games.engine.state import Move

BIT: Final = {spot: 1 << n for n, spot in enumerate(chain(*SPOTS.values()))}
END: Final[Move] = ("end",)
MAX_LAYOUTS: Final = 512

Spots = tuple[str, ...]


class Reach:
    """A layout from one seat: where its Creatures and everyone else's are, and the moves that
    need nothing more. `anywhere` is what it may attack with `attack_any`."""

    __slots__ = (
        "actions", "anywhere", "attackable", "attacks", "field", "friendly", "guards", "opposing",
        "powers",
    )  # fmt: skip

    def __init__(self, rules: Ruleset, fields: dict[str, Spots], seat: str) -> None:
        self.field = fields[seat]
        self.friendly: Spots = ()
        self.opposing: Spots = ()
        self.attackable: Spots = ()
        self.anywhere: Spots = ()
        for friend in rules.friends[seat]:
            self.friendly += fields[friend]
        for opponent in rules.opponents[seat]:
            theirs = fields[opponent]
            self.opposing += theirs
            if not rules.attacks_next_only or not self.anywhere:
                self.anywhere += theirs
                self.attackable += theirs[:1] if GUARD[opponent] in theirs else theirs
        self.guards: list[Move] = [("guard", spot) for spot in self.field if spot != GUARD[seat]]
        self.attacks: list[Move] = [
            ("attack", spot, target) for spot in self.field for target in self.attackable
        ]
        self.attacks = self.attacks or [END]
        # The moves of effects with fixed targets, as they come to be needed; Powers by spot.
        self.actions: dict[Spec, list[Move]] = {}
        self.powers: dict[str, dict[Rule, list[Move]]] = {spot: {} for spot in self.field}


Layout = dict[str, Reach]
"""By seat."""


class Layouts:
    """One ruleset's layouts by the BITs of their filled spots, each made when first needed."""

    def __init__(self, rules: Ruleset) -> None:
        self.rules = rules
        self.known: dict[int, Layout] = {}

    def at(self, filled: int) -> Layout:
        layout = self.known.get(filled)
        return self._make(filled) if layout is None else layout

    def _make(self, filled: int) -> Layout:
        if len(self.known) >= MAX_LAYOUTS:
            self.known.clear()
        seats = self.rules.seats
        fields = {seat: tuple([s for s in SPOTS[seat] if filled & BIT[s]]) for seat in seats}
        layout = self.known[filled] = {seat: Reach(self.rules, fields, seat) for seat in seats}
        return layout


layouts_for = lru_cache(maxsize=4)(Layouts)
