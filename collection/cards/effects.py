"""Every effect that a card can have, as data without words. wording.py has the words.

Stored cards name their effects, so a name here never changes or goes.
"""

from typing import NamedTuple

from collection.cards.card import Card, CardType

MOST_POINTS = 999
"""Of printed Attack or Health."""
SPLITTABLE = 30
"""Each point of a split hit is a move to offer, so whatever adds to one is kept to this."""


class Amounts(NamedTuple):
    least: int
    most: int


class Sign(NamedTuple):
    """What an effect does, for someone who can't read. Pictures are files in static/signs/."""

    picture: str
    detail: str = ""
    """A second picture: to what, or how."""
    number: str = ""
    """`{n}` stands for the card's amount."""

    @property
    def pictures(self) -> list[str]:
        return [self.picture, self.detail] if self.detail else [self.picture]


class Shape(NamedTuple):
    """What every card with an effect has in common, within what the engine and bots can play."""

    sign: Sign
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
    "boost": Shape(Sign("sword", number="+{n}"), POWER, POINTS),
    "boost_per_upgrade": Shape(Sign("sword", "upgrade", number="+{n}"), POWER, POINTS),
    "double": Shape(Sign("sword", number="×2"), POWER),
    "swap_stats": Shape(Sign("swap", "sword"), POWER),
    "best_of_two": Shape(Sign("die", "die"), POWER),
    "attack_any": Shape(Sign("bow"), POWER_OR_ACTION),
    "attack_twice": Shape(Sign("sword", "sword"), POWER_OR_ACTION),
    "split_attack": Shape(Sign("sword", "fork"), POWER, most_attack=SPLITTABLE),
    "carry_over": Shape(Sign("sword", "onward"), POWER),
    "damage_guard": Shape(Sign("burst", "tower", number="{n}"), POWER_OR_ACTION, POINTS),
    "damage_any": Shape(Sign("burst", number="{n}"), POWER_OR_ACTION, POINTS),
    "damage_opponent": Shape(Sign("burst", "crowd", number="{n}"), POWER_OR_ACTION, POINTS),
    "damage_both_guards": Shape(Sign("burst", "both", number="{n}"), POWER_OR_ACTION, POINTS),
    "damage_both_fields": Shape(Sign("burst", "world", number="{n}"), POWER_OR_ACTION, POINTS),
    "heal": Shape(Sign("mend"), POWER_OR_ACTION),
    "heal_both": Shape(Sign("mend", "both"), POWER),
    "add_health": Shape(Sign("heart", number="+{n}"), POWER_OR_ACTION, POINTS),
    "add_health_all": Shape(Sign("heart", "world", number="+{n}"), POWER_OR_ACTION, POINTS),
    "underdog_health": Shape(Sign("heart", "crowd", number="+{n}"), POWER_OR_ACTION, POINTS),
    "move_health": Shape(Sign("heart", "onward", number="{n}"), POWER_OR_ACTION, FEW),
    "swap_health": Shape(Sign("swap", "heart"), POWER_OR_ACTION),
    "discard_guard": Shape(Sign("bin", "tower"), POWER_OR_ACTION),
    "discard_creature": Shape(Sign("bin", "cube"), POWER_OR_ACTION),
    "discard_self": Shape(Sign("bin"), POWER),
    "capture_creature": Shape(Sign("magnet", "cube"), POWER_OR_ACTION),
    "change_guard": Shape(Sign("swap", "tower"), POWER_OR_ACTION),
    "swap_creatures": Shape(Sign("swap", "cube"), POWER_OR_ACTION),
    "swap_fields": Shape(Sign("swap", "crowd"), POWER_OR_ACTION),
    "rearrange": Shape(Sign("tornado"), POWER_OR_ACTION),
    "fourth_spot": Shape(Sign("spot"), POWER_OR_ACTION),
    "extra_creature": Shape(Sign("cube", number="+1"), POWER_OR_ACTION),
    "discard_weapon": Shape(Sign("bin", "sword"), POWER_OR_ACTION),
    "discard_armor": Shape(Sign("bin", "shield"), POWER_OR_ACTION),
    "steal_upgrade": Shape(Sign("magnet", "upgrade"), POWER_OR_ACTION),
    "salvage_upgrade": Shape(Sign("back", "upgrade"), POWER),
    "draw": Shape(Sign("card", number="+{n}"), POWER_OR_ACTION, FEW),
    "draw_keep": Shape(Sign("card", "eye", number="{n}"), POWER_OR_ACTION, FEW),
    "recover_action": Shape(Sign("back", "bolt"), POWER_OR_ACTION),
    "recover_any": Shape(Sign("back", "card"), POWER_OR_ACTION),
    "resurrect": Shape(Sign("swap", "trophy"), POWER_OR_ACTION),
    "discard_random": Shape(Sign("bin", "card"), POWER_OR_ACTION),
    "steal_random": Shape(Sign("magnet", "card"), POWER_OR_ACTION),
    "steal_non_creature": Shape(Sign("magnet", "bolt"), POWER_OR_ACTION),
    "swap_hands": Shape(Sign("swap", "card"), POWER_OR_ACTION),
    "redraw_hands": Shape(Sign("card", "both", number="{n}"), POWER_OR_ACTION, FEW),
    "reset_power": Shape(Sign("back", "star"), POWER_OR_ACTION),
    "spend_power": Shape(Sign("sleep", "star"), POWER_OR_ACTION),
    "copy_power": Shape(Sign("star", "star"), POWER, most_attack=SPLITTABLE),
    "weapon": Shape(Sign("sword", number="+{n}"), UPGRADE, Amounts(1, SPLITTABLE)),
    "armor": Shape(Sign("heart", number="+{n}"), UPGRADE, POINTS),
    "shield": Shape(Sign("shield"), UPGRADE),
    "cancel_card": Shape(Sign("stop", "card"), REACTION),
    "cancel_power": Shape(Sign("stop", "star"), REACTION),
    "reroll": Shape(Sign("die", "back", number="{n}"), REACTION, FEW),
    "block_attack": Shape(Sign("stop", "sword"), REACTION),
    "deflect_all": Shape(Sign("bounce"), REACTION),
    "deflect": Shape(Sign("bounce", number="{n}"), REACTION, POINTS),
    "redirect": Shape(Sign("onward", "cube"), REACTION),
}


def card_signs(card: Card) -> list[Sign]:
    """One for each of its effects, with the card's own numbers."""
    signs = ((SHAPES[name].sign, amount) for name, amount in card.effects)
    return [sign._replace(number=sign.number.format(n=amount)) for sign, amount in signs]
