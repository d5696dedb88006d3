"""The sums of a hit, which need no game."""

from typing import NamedTuple

from collection.cards.card import Card


class Landing(NamedTuple):
    shielded: bool
    """A Shield stopped it, and broke."""
    health: int
    """What is left. 0 is a defeat."""


class Deflection(NamedTuple):
    bounced: int
    left: int


def landing(health: int, shield: bool, damage: int) -> Landing:
    if shield and damage:
        return Landing(True, health)
    return Landing(False, max(0, health - damage))


def bounced(most: int, damage: int) -> int:
    """`most` is the effect's amount, and 0 for one that bounces it all."""
    return min(most or damage, damage)


def deflection(card: Card, damage: int) -> Deflection:
    """What a deflecting Reaction does to a hit."""
    back = bounced(card.effects[0].amount, damage)
    return Deflection(back, damage - back)
