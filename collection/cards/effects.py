"""Every effect that a card can have, as data without words. wording.py has the words.

Stored cards name their effects, so a name here never changes or goes.
"""

from typing import NamedTuple

from collection.cards.card import CardType

MOST_POINTS = 999
"""Of printed Attack or Health."""
SPLITTABLE = 30
"""Each point of a split hit is a move to offer, so whatever adds to one is kept to this."""


class Amounts(NamedTuple):
    least: int
    most: int


class Shape(NamedTuple):
    """What every card with an effect has in common, within what the engine and bots can play."""

    types: frozenset[CardType]
    amounts: Amounts | None = None
    """None if it takes no amount."""
    most_attack: int = MOST_POINTS
    """Of a Creature with this Power."""


POWER = frozenset({CardType.CREATURE})
POWER_OR_ACTION = frozenset({CardType.CREATURE, CardType.ACTION})
UPGRADE = frozenset({CardType.UPGRADE})
REACTION = frozenset({CardType.REACTION})

POINTS = Amounts(1, 99)
FEW = Amounts(1, 10)
"""For cards, dice, and points that are each a move to choose from."""

SHAPES: dict[str, Shape] = {
    "boost": Shape(POWER, POINTS),
    "boost_per_upgrade": Shape(POWER, POINTS),
    "double": Shape(POWER),
    "swap_stats": Shape(POWER),
    "best_of_two": Shape(POWER),
    "attack_any": Shape(POWER_OR_ACTION),
    "attack_twice": Shape(POWER_OR_ACTION),
    "split_attack": Shape(POWER, most_attack=SPLITTABLE),
    "carry_over": Shape(POWER),
    "damage_guard": Shape(POWER_OR_ACTION, POINTS),
    "damage_any": Shape(POWER_OR_ACTION, POINTS),
    "damage_opponent": Shape(POWER_OR_ACTION, POINTS),
    "damage_both_guards": Shape(POWER_OR_ACTION, POINTS),
    "damage_both_fields": Shape(POWER_OR_ACTION, POINTS),
    "heal": Shape(POWER_OR_ACTION),
    "heal_both": Shape(POWER),
    "add_health": Shape(POWER_OR_ACTION, POINTS),
    "add_health_all": Shape(POWER_OR_ACTION, POINTS),
    "underdog_health": Shape(POWER_OR_ACTION, POINTS),
    "move_health": Shape(POWER_OR_ACTION, FEW),
    "swap_health": Shape(POWER_OR_ACTION),
    "discard_guard": Shape(POWER_OR_ACTION),
    "discard_creature": Shape(POWER_OR_ACTION),
    "discard_self": Shape(POWER),
    "capture_creature": Shape(POWER_OR_ACTION),
    "change_guard": Shape(POWER_OR_ACTION),
    "swap_creatures": Shape(POWER_OR_ACTION),
    "swap_fields": Shape(POWER_OR_ACTION),
    "rearrange": Shape(POWER_OR_ACTION),
    "fourth_spot": Shape(POWER_OR_ACTION),
    "extra_creature": Shape(POWER_OR_ACTION),
    "discard_weapon": Shape(POWER_OR_ACTION),
    "discard_armor": Shape(POWER_OR_ACTION),
    "steal_upgrade": Shape(POWER_OR_ACTION),
    "salvage_upgrade": Shape(POWER),
    "draw": Shape(POWER_OR_ACTION, FEW),
    "draw_keep": Shape(POWER_OR_ACTION, FEW),
    "recover_action": Shape(POWER_OR_ACTION),
    "recover_any": Shape(POWER_OR_ACTION),
    "resurrect": Shape(POWER_OR_ACTION),
    "discard_random": Shape(POWER_OR_ACTION),
    "steal_random": Shape(POWER_OR_ACTION),
    "steal_non_creature": Shape(POWER_OR_ACTION),
    "swap_hands": Shape(POWER_OR_ACTION),
    "redraw_hands": Shape(POWER_OR_ACTION, FEW),
    "reset_power": Shape(POWER_OR_ACTION),
    "spend_power": Shape(POWER_OR_ACTION),
    "copy_power": Shape(POWER, most_attack=SPLITTABLE),
    "weapon": Shape(UPGRADE, Amounts(1, SPLITTABLE)),
    "armor": Shape(UPGRADE, POINTS),
    "shield": Shape(UPGRADE),
    "cancel_card": Shape(REACTION),
    "cancel_power": Shape(REACTION),
    "reroll": Shape(REACTION, FEW),
    "block_attack": Shape(REACTION),
    "deflect_all": Shape(REACTION),
    "deflect": Shape(REACTION, POINTS),
    "redirect": Shape(REACTION),
}
