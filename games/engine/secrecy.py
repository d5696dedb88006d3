"""Who may see an event, and whether it gives away something that can't be taken back."""

from collections.abc import Iterable
from typing import Any, assert_never, cast

from games.engine.events import Event


def visible_events(events: Iterable[Event], seat: str | None) -> list[Event]:
    """The events as one seat may see them; None is a spectator."""
    seen = []
    for event in events:
        shown: dict[str, Any] = dict(event)
        if seat not in shown.get("audience", [seat]):
            continue
        secret = shown.pop("secret", None)
        if secret and seat in secret["audience"]:
            shown |= secret
        shown.pop("audience", None)
        seen.append(cast(Event, shown))
    return seen


def blocks_undo(events: Iterable[Event]) -> bool:
    return any(map(reveals, events))


def reveals(event: Event) -> bool:
    """Whether it rolled, shuffled, or showed a card from the deck or from another's hand.

    Putting down a card from one's own hand doesn't count: its player has learnt nothing.
    """
    match event["type"]:
        case (
            "roll" | "reroll" | "shuffle" | "draw" | "turn_up" | "steal" | "discard_hand"
            | "swap_hands"
        ):  # fmt: skip
            return True
        case (
            "turn" | "keep" | "redraw" | "creature" | "attach" | "action" | "reaction" | "power"
            | "cancel" | "pass" | "attack" | "block" | "deflect" | "redirect" | "deflection_lost"
            | "hit" | "shield" | "health" | "defeat" | "discard_creature" | "capture" | "detach"
            | "move" | "move_upgrades" | "boost" | "effect" | "copy" | "power_used" | "power_reset"
            | "fourth_spot" | "recover" | "resurrect" | "end" | "win" | "undo"
        ):  # fmt: skip
            return False
        case _:
            assert_never(event)
