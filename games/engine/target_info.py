"""One target of a move, as moves, events and views all describe it."""

from typing import TypedDict


class TargetInfo(TypedDict):
    type: str
    """spot, player, hand_card, discard_card, pile_card, slot, amount; and in a choice also
    drawn_card, roll and option (none, done, swap, weapon, armor)."""
    value: str
    """The word in the move's text."""
    card: str | None
    """The card meant, if any: the Creature on a spot, the Upgrade in a slot, or the card itself."""
    ask: str
    """Completes "Choose …"."""
