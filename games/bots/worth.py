"""What a card is worth to a bot, from its stats and its effect and never from its number.

The unit is one card in a Victory Pile.
"""

from typing import Final

from games.engine.specs import Spec

BODY: Final = 0.2
PER_ATTACK: Final = 0.025
PER_HEALTH: Final = 0.03
SHIELD: Final = 0.22
UNSEEN_CARD: Final = 0.2
IN_HAND: Final = 0.35
"""The share of its worth in play that a Creature has while it waits in a hand."""

# What holding each effect is worth: a fixed part, and a part for each point of its amount.
# A bot spends an effect when that gains more than this.
# fmt: off
EFFECT_WORTH: dict[str, tuple[float, float]] = {
    "": (0, 0), "discard_self": (0, 0),
    "boost": (0.02, 0.015), "boost_per_upgrade": (0, 0.02), "double": (0.12, 0),
    "swap_stats": (0.05, 0), "best_of_two": (0.06, 0), "attack_any": (0.15, 0),
    "attack_twice": (0.15, 0), "split_attack": (0.05, 0), "carry_over": (0.05, 0),
    "damage_guard": (0.02, 0.02), "damage_any": (0.08, 0.02), "damage_opponent": (0.05, 0.05),
    "damage_both_guards": (0.05, 0.03), "damage_both_fields": (0.1, 0.04),
    "heal": (0.12, 0), "heal_both": (0.04, 0), "add_health": (0, 0.015),
    "add_health_all": (0, 0.01), "underdog_health": (0, 0.04), "move_health": (0, 0.01),
    "swap_health": (0.2, 0), "discard_guard": (0.25, 0), "discard_creature": (0.4, 0),
    "capture_creature": (0.5, 0), "change_guard": (0.12, 0), "swap_creatures": (0.5, 0),
    "swap_fields": (0.5, 0), "rearrange": (0.2, 0), "fourth_spot": (0.01, 0),
    "extra_creature": (0.08, 0), "discard_weapon": (0.05, 0), "discard_armor": (0.05, 0),
    "steal_upgrade": (0.1, 0), "salvage_upgrade": (0.1, 0), "draw": (0, 0.1),
    "draw_keep": (0.1, 0.01), "recover_action": (0.2, 0), "recover_any": (0.3, 0),
    "resurrect": (0.12, 0), "discard_random": (0.08, 0), "steal_random": (0.15, 0),
    "steal_non_creature": (0.2, 0), "swap_hands": (0.25, 0), "redraw_hands": (0.15, 0),
    "reset_power": (0.05, 0), "spend_power": (0.04, 0), "copy_power": (0.12, 0),
    "weapon": (0.02, 0.02), "armor": (0.02, 0.015), "shield": (0.12, 0),
    "cancel_card": (0.35, 0), "cancel_power": (0.2, 0), "reroll": (0.25, 0.03),
    "block_attack": (0.5, 0), "deflect_all": (0.8, 0), "deflect": (0.15, 0.05),
    "redirect": (0.25, 0),
}
# fmt: on
USUAL_WORTH = (0.12, 0.02)
"""For an effect that has no line above yet."""


def effect_worth(spec: Spec) -> float:
    if not spec.effect_worth:
        fixed, each = EFFECT_WORTH.get(spec.effect.name, USUAL_WORTH)
        spec.effect_worth = fixed + each * spec.amount
    return spec.effect_worth


def body_worth(spec: Spec) -> float:
    return BODY + PER_ATTACK * spec.attack + PER_HEALTH * spec.health


def hand_worth(spec: Spec) -> float:
    if spec.kind == "unseen":
        spec.hand_worth = UNSEEN_CARD
    elif spec.kind == "creature":
        spec.hand_worth = IN_HAND * (body_worth(spec) + effect_worth(spec))
    else:
        spec.hand_worth = effect_worth(spec)
    return spec.hand_worth
