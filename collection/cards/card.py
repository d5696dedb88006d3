"""The facts of one card."""

from collections.abc import Mapping
from dataclasses import dataclass
from enum import StrEnum
from typing import NamedTuple

MAIN_SET = "main"
MAIN_SET_SIZE = 110
STANDARD = "standard"
FOIL = "foil"


class CardType(StrEnum):
    CREATURE = "Creature"
    ACTION = "Action"
    UPGRADE = "Upgrade"
    REACTION = "Reaction"


class Rarity(StrEnum):
    COMMON = "Common"
    UNCOMMON = "Uncommon"
    RARE = "Rare"
    ULTRA_RARE = "Ultra-Rare"
    LIMITED_EDITION = "Limited Edition"
    CUBE_RARE = "Cube Rare"

    @property
    def cubes(self) -> int:
        """How many cubes are printed on the card: none for rarities that boosters never hold."""
        return BOOSTER_RARITIES.index(self) + 1 if self in BOOSTER_RARITIES else 0


BOOSTER_RARITIES = (Rarity.COMMON, Rarity.UNCOMMON, Rarity.RARE, Rarity.ULTRA_RARE)


class Effect(NamedTuple):
    name: str
    amount: int = 0

    def __str__(self) -> str:
        return f"{self.name} {self.amount}" if self.amount else self.name


@dataclass(frozen=True, slots=True)
class Card:
    """The collector number is the identity: names repeat, often with other stats."""

    number: str
    set: str
    name: str
    type: CardType
    rarity: Rarity
    attack: int | None = None
    health: int | None = None
    effects: tuple[Effect, ...] = ()
    finishes: tuple[str, ...] = (STANDARD, FOIL)
    starter_copies: int = 0
    starter_finish: str = ""
    illustrators: tuple[str, ...] = ()
    inspired_by: str = ""
    source: str = ""

    def __hash__(self) -> int:
        # Cards are keys in many caches, and hashing every field is slow.
        return hash(self.number)

    @property
    def is_creature(self) -> bool:
        return self.type is CardType.CREATURE

    @property
    def is_rare(self) -> bool:
        """Rare or rarer, and so worth a cheer."""
        return self.rarity not in (Rarity.COMMON, Rarity.UNCOMMON)

    @property
    def playable(self) -> bool:
        """False for art-only Creatures, which have no Attack or Health."""
        return not self.is_creature or self.health is not None

    @property
    def printed_number(self) -> str:
        return f"{self.number}/{MAIN_SET_SIZE}" if self.set == MAIN_SET else self.number


Catalogue = Mapping[str, Card]
"""Cards by collector number, in the order of a binder."""
