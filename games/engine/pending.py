"""What a game can be in the middle of. These plain values make up its stack, newest last.

Clones share them, so replace one rather than change it. (Freezing them triples their cost.)
The busiest have their own `__init__`, because a generated one is never compiled.
"""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any, Final

# What a Reaction can answer. The first three are also the kinds of Declared.
ACTION: Final = "action"
REACTION: Final = "reaction"
POWER: Final = "power"
ROLL: Final = "roll"
HIT: Final = "hit"
DEFLECTED: Final = "deflected"
WINDOWS: Final = ACTION, REACTION, POWER, ROLL, HIT, DEFLECTED


@dataclass(slots=True)
class Opening:
    """This player is putting down their first two Creatures."""

    seat: str


@dataclass(slots=True, init=False)
class Declared:
    """An Action, Reaction or Power that may yet be cancelled. A Power has its Creature's spot."""

    kind: str
    seat: str
    card: str
    spot: str
    targets: tuple[str, ...]

    def __init__(
        self, kind: str, seat: str, card: str, spot: str, targets: tuple[str, ...]
    ) -> None:
        self.kind, self.seat, self.card = kind, seat, card
        self.spot, self.targets = spot, targets


@dataclass(slots=True)
class Resolving:
    """An Action or Power that has taken effect, and ends once its choices are made."""

    kind: str
    seat: str
    card: str
    spot: str


@dataclass(slots=True, init=False)
class Attack:
    """Lies under everything that the turn's attack sets off."""

    attacker: str
    target: str
    again: bool

    def __init__(self, attacker: str, target: str, again: bool) -> None:
        self.attacker, self.target, self.again = attacker, target, again


@dataclass(slots=True, init=False)
class Roll:
    attacker: str
    target: str
    face: str
    damage: int

    def __init__(self, attacker: str, target: str, face: str, damage: int) -> None:
        self.attacker, self.target, self.face = attacker, target, face
        self.damage = damage


@dataclass(slots=True, init=False)
class Hit:
    """Damage on its way. The source of a deflected hit may have left its spot."""

    source: str
    source_card: str
    target: str
    damage: int
    deflected: bool

    def __init__(
        self, source: str, source_card: str, target: str, damage: int, deflected: bool
    ) -> None:
        self.source, self.source_card, self.target = source, source_card, target
        self.damage, self.deflected = damage, deflected


@dataclass(slots=True)
class Keep:
    seat: str
    cards: tuple[str, ...]


@dataclass(slots=True)
class Reroll:
    seat: str
    faces: tuple[str, ...]


@dataclass(slots=True)
class Split:
    seat: str
    source: str
    target: str
    damage: int


@dataclass(slots=True)
class Carry:
    seat: str
    source: str
    opponent: str
    damage: int


@dataclass(slots=True)
class Rearrange:
    seat: str
    opponent: str
    swaps_left: int


Window = Declared | Roll | Hit
Choice = Opening | Keep | Reroll | Split | Carry | Rearrange
Pending = Window | Choice | Resolving | Attack
_TYPES: dict[str, Any] = {
    "setup": Opening, "declared": Declared, "resolving": Resolving, "attack": Attack, "roll": Roll,
    "hit": Hit, "keep": Keep, "reroll": Reroll, "split": Split, "carry": Carry,
    "rearrange": Rearrange,
}  # fmt: skip
"""By the names that they are stored under."""
_NAMES = {kind: name for name, kind in _TYPES.items()}


def type_of(pending: Pending) -> str:
    return _NAMES[type(pending)]


def pending_to_json(pending: Pending) -> dict[str, Any]:
    data: dict[str, Any] = {"type": type_of(pending)}
    for name in pending.__match_args__:
        value = getattr(pending, name)
        data[name] = list(value) if isinstance(value, tuple) else value
    return data


def pending_from_json(data: Mapping[str, Any]) -> Pending:
    kind = _TYPES[data["type"]]
    values = [data[name] for name in kind.__match_args__]
    pending: Pending = kind(*[tuple(v) if isinstance(v, list) else v for v in values])
    return pending
