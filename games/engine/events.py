"""What happened, as data with an audience. docs/engine.md lists every type and its fields."""

from collections.abc import Iterable
from typing import Any

Event = dict[str, Any]
"""Has a `type`. With `audience`, only those seats get it. With `secret`, everyone gets it, but
only the seats in `secret["audience"]` get the other fields of `secret`."""

_LUCK_OR_NEW_CARD = frozenset(
    {"roll", "reroll", "shuffle", "draw", "turn_up", "steal", "discard_hand", "swap_hands"}
)


def visible_events(events: Iterable[Event], seat: str | None) -> list[Event]:
    """The events as one seat may see them; None is a spectator."""
    seen = []
    for event in events:
        if "audience" in event and seat not in event["audience"]:
            continue
        secret = event.get("secret")
        shown = event | secret if secret and seat in secret["audience"] else dict(event)
        shown.pop("secret", None)
        shown.pop("audience", None)
        seen.append(shown)
    return seen


def blocks_undo(events: Iterable[Event]) -> bool:
    """Whether a move rolled, shuffled, or showed a card from the deck or from another's hand.

    Putting down a card from one's own hand doesn't count: its player has learnt nothing.
    """
    return any(event["type"] in _LUCK_OR_NEW_CARD for event in events)
