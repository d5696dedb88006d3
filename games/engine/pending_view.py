"""What a game is in the middle of, as a view shows it. pending.py says what each means."""

from typing import Literal, TypedDict

from games.engine.target_info import TargetInfo


class Setup(TypedDict):
    type: Literal["setup"]
    seat: str


class Declared(TypedDict):
    type: Literal["declared"]
    kind: str
    seat: str
    card: str
    spot: str
    targets: list[str]
    described: list[TargetInfo]


class Resolving(TypedDict):
    type: Literal["resolving"]
    kind: str
    seat: str
    card: str
    spot: str


class Attack(TypedDict):
    type: Literal["attack"]
    attacker: str
    target: str
    again: bool


class Roll(TypedDict):
    type: Literal["roll"]
    attacker: str
    target: str
    face: str
    damage: int


class Hit(TypedDict):
    type: Literal["hit"]
    source: str
    source_card: str
    target: str
    damage: int
    deflected: bool


class Keep(TypedDict):
    type: Literal["keep"]
    seat: str
    count: int
    cards: list[str] | None
    """None unless the viewer may see that player's hand."""


class Reroll(TypedDict):
    type: Literal["reroll"]
    seat: str
    faces: list[str]


class Split(TypedDict):
    type: Literal["split"]
    seat: str
    source: str
    target: str
    damage: int


class Carry(TypedDict):
    type: Literal["carry"]
    seat: str
    source: str
    opponent: str
    damage: int


class Rearrange(TypedDict):
    type: Literal["rearrange"]
    seat: str
    opponent: str
    swaps_left: int


Window = Declared | Roll | Hit
PendingView = Window | Setup | Resolving | Attack | Keep | Reroll | Split | Carry | Rearrange
