"""What a game can be in the middle of. These plain values make up its stack, newest last."""

from typing import Any, NamedTuple

# What a Reaction can answer. The first three are also the kinds of Declared.
ACTION, REACTION, POWER, ROLL, HIT, DEFLECTED = (
    "action", "reaction", "power", "roll", "hit", "deflected",
)  # fmt: skip


class Setup(NamedTuple):
    """This player is putting down their first two Creatures."""

    seat: str


class Declared(NamedTuple):
    """An Action, Reaction or Power that may yet be cancelled. A Power has its Creature's spot."""

    kind: str
    seat: str
    card: str
    spot: str
    targets: tuple[str, ...]


class Resolving(NamedTuple):
    """An Action or Power that has taken effect, and ends once its choices are made."""

    kind: str
    seat: str
    card: str
    spot: str


class Attack(NamedTuple):
    """Lies under everything that the turn's attack sets off."""

    attacker: str
    target: str
    again: bool


class Roll(NamedTuple):
    attacker: str
    target: str
    face: str
    damage: int


class Hit(NamedTuple):
    """Damage on its way. The source of a deflected hit may have left its spot."""

    source: str
    source_card: str
    target: str
    damage: int
    deflected: bool


class Keep(NamedTuple):
    seat: str
    cards: tuple[str, ...]


class Reroll(NamedTuple):
    seat: str
    faces: tuple[str, ...]


class Split(NamedTuple):
    seat: str
    source: str
    target: str
    damage: int


class Carry(NamedTuple):
    seat: str
    source: str
    opponent: str
    damage: int


class Rearrange(NamedTuple):
    seat: str
    opponent: str
    swaps_left: int


Window = Declared | Roll | Hit
Choice = Setup | Keep | Reroll | Split | Carry | Rearrange
Pending = Window | Choice | Resolving | Attack
_TYPES: dict[str, Any] = {kind.__name__.lower(): kind for kind in Pending.__args__}


def type_of(pending: Pending) -> str:
    return type(pending).__name__.lower()


def pending_to_json(pending: Pending) -> dict[str, Any]:
    fields = {k: list(v) if isinstance(v, tuple) else v for k, v in pending._asdict().items()}
    return {"type": type_of(pending), **fields}


def pending_from_json(data: dict[str, Any]) -> Pending:
    kind = _TYPES[data["type"]]
    values = (data[name] for name in kind._fields)
    pending: Pending = kind(*(tuple(v) if isinstance(v, list) else v for v in values))
    return pending
