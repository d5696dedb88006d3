"""What happened: the public log and the permanent record, so an event's JSON may only grow.

`spot` and `card` name the Creature concerned, and `seat` the player who acts. An event with an
`audience` reaches only those seats. One with a `secret` reaches everyone, and `visible_events`
lifts the secret's fields into it for the secret's own audience.
"""

from typing import Literal, NotRequired, TypedDict

from games.engine.target_info import TargetInfo

ShuffleReason = Literal["start", "discard", "return"]
DrawReason = Literal["deal", "turn", "effect", "look", "dig"]
Origin = Literal["hand", "discard"]
HitCause = Literal["attack", "deflected", "split", "carry_over", "effect"]
HealthCause = Literal["heal", "add", "move", "swap", "armor_lost"]
MoveCause = Literal["guard", "change_guard", "swap_creatures", "swap_fields", "rearrange"]
DiscardCause = Literal["discard_random", "redraw_hands"]
WinReason = Literal["goal", "stalled", "turn_limit"]

CreatureMoved = TypedDict("CreatureMoved", {"card": str, "from": str, "to": str})
UpgradeMoved = TypedDict("UpgradeMoved", {"upgrade": str, "from": str, "to": str, "card": str})


class Secret(TypedDict, total=False):
    audience: list[str]
    card: str
    cards: list[str]
    given: list[str]
    taken: list[str]


class ByPlayer(TypedDict):
    seat: str


class OnCreature(TypedDict):
    spot: str
    card: str


class Deed(ByPlayer, OnCreature):
    """What a player does with, or to, a Creature."""


class Aimed(Deed):
    target: str
    target_card: str


class Declaration(Deed):
    """Not yet resolved. `card` is the card played, and `spot` is empty unless it is a Power."""

    effect: str
    targets: list[TargetInfo]


class Damage(Deed):
    damage: int
    cause: HitCause
    source: str
    """A spot, or empty for an Action."""


class Turn(ByPlayer):
    type: Literal["turn"]
    number: int


class Shuffle(TypedDict):
    type: Literal["shuffle"]
    reason: ShuffleReason
    count: int


class Draw(ByPlayer):
    type: Literal["draw"]
    count: int
    reason: DrawReason
    cards: NotRequired[list[str]]
    secret: NotRequired[Secret]


class Keep(ByPlayer):
    type: Literal["keep"]
    card: NotRequired[str]
    secret: NotRequired[Secret]


class Redraw(ByPlayer):
    type: Literal["redraw"]
    count: int


class Creature(Deed):
    type: Literal["creature"]


class TurnUp(Deed):
    type: Literal["turn_up"]


class Attach(Deed):
    type: Literal["attach"]
    upgrade: str
    slot: str
    origin: Origin
    attack: int
    before: int
    after: int


class Action(Declaration):
    type: Literal["action"]


class Reaction(Declaration):
    type: Literal["reaction"]


class Power(Declaration):
    type: Literal["power"]


class Cancel(Deed):
    type: Literal["cancel"]
    kind: str
    by: str
    by_card: str


class Pass(ByPlayer):
    type: Literal["pass"]
    audience: NotRequired[list[str]]


class Attack(Aimed):
    type: Literal["attack"]
    second: bool


class Roll(Aimed):
    type: Literal["roll"]
    printed: int
    weapon: int
    weapon_card: str | None
    boost: int
    double: bool
    points: int
    faces: list[str]
    face: str
    damage: int
    chosen_by: str | None


class Reroll(ByPlayer):
    type: Literal["reroll"]
    faces: list[str]


class Block(Deed):
    type: Literal["block"]
    damage: int


class Deflect(Aimed):
    type: Literal["deflect"]
    damage: int
    left: int


class Redirect(Aimed):
    type: Literal["redirect"]
    damage: int


class DeflectionLost(OnCreature):
    type: Literal["deflection_lost"]
    damage: int


class Hit(Damage):
    type: Literal["hit"]
    before: int
    after: int


class Shield(Damage):
    type: Literal["shield"]
    shield: str


class Health(OnCreature):
    type: Literal["health"]
    before: int
    after: int
    cause: HealthCause


class Defeat(Deed):
    type: Literal["defeat"]
    upgrades: list[str]
    pile: str | None


class DiscardCreature(OnCreature):
    type: Literal["discard_creature"]
    upgrades: list[str]


class Capture(Deed):
    type: Literal["capture"]
    upgrades: list[str]


class Detach(Deed):
    type: Literal["detach"]
    upgrade: str
    slot: str
    to: Origin


class Move(ByPlayer):
    type: Literal["move"]
    cause: MoveCause
    moves: list[CreatureMoved]


class MoveUpgrades(ByPlayer):
    type: Literal["move_upgrades"]
    slot: str
    moves: list[UpgradeMoved]


class Boost(OnCreature):
    type: Literal["boost"]
    amount: int
    attack: int


class Effect(Deed):
    type: Literal["effect"]
    effect: str
    attack: int | None


class Copy(OnCreature):
    type: Literal["copy"]
    model: str
    model_card: str
    effect: str


class PowerUsed(OnCreature):
    type: Literal["power_used"]


class PowerReset(OnCreature):
    type: Literal["power_reset"]


class FourthSpot(ByPlayer):
    type: Literal["fourth_spot"]
    spot: str


class Recover(ByPlayer):
    type: Literal["recover"]
    card: str


class Resurrect(ByPlayer):
    type: Literal["resurrect"]
    pile: str
    given: str
    taken: str


class DiscardHand(ByPlayer):
    type: Literal["discard_hand"]
    cards: list[str]
    cause: DiscardCause


class Steal(ByPlayer):
    type: Literal["steal"]
    opponent: str
    count: int
    cards: NotRequired[list[str]]
    secret: NotRequired[Secret]


class SwapHands(ByPlayer):
    type: Literal["swap_hands"]
    opponent: str
    given_count: int
    taken_count: int
    given: NotRequired[list[str]]
    taken: NotRequired[list[str]]
    secret: NotRequired[Secret]


class End(ByPlayer):
    type: Literal["end"]


class Win(TypedDict):
    type: Literal["win"]
    winner: str
    reason: WinReason


class Undo(ByPlayer):
    """Told by whoever stores the game, never by the rules."""

    type: Literal["undo"]


Event = (
    Turn | Shuffle | Draw | Keep | Redraw | Creature | TurnUp | Attach | Action | Reaction | Power
    | Cancel | Pass | Attack | Roll | Reroll | Block | Deflect | Redirect | DeflectionLost | Hit
    | Shield | Health | Defeat | DiscardCreature | Capture | Detach | Move | MoveUpgrades | Boost
    | Effect | Copy | PowerUsed | PowerReset | FourthSpot | Recover | Resurrect | DiscardHand
    | Steal | SwapHands | End | Win | Undo
)  # fmt: skip
