"""How each effect is put to a young reader."""

from enum import StrEnum
from typing import NamedTuple

from collection.cards.card import Card


class Family(StrEnum):
    """What an effect does, broadly: for filters, charts and pictures."""

    ATTACK = "Attacks harder"
    DAMAGE = "Deals damage"
    HEALTH = "Heals"
    PROTECT = "Protects"
    REMOVE = "Removes cards"
    STEAL = "Steals"
    SWAP = "Swaps things"
    DRAW = "Gets cards"
    POWERS = "Changes Powers"
    CREW = "More Creatures"


class Wording(NamedTuple):
    family: Family
    template: str
    ruling: str = ""


_PAST_MAXIMUM = "This is not healing, so Health can go past the maximum."
_DEFLECTED = (
    "Bounced damage is still part of the attack, so it can be blocked or bounced back, "
    "but not redirected."
)

# fmt: off
WORDINGS: dict[str, Wording] = {
    "boost": Wording(Family.ATTACK, "Gets +{n} Attack this turn."),
    "boost_per_upgrade": Wording(Family.ATTACK,
        "Gets +{n} Attack this turn for each Upgrade on your Battlefield."),
    "double": Wording(Family.ATTACK, "Doubles its Attack this turn.",
        "A Weapon is doubled too, before the die is rolled."),
    "swap_stats": Wording(Family.ATTACK,
        "Swaps its Attack and Health. The Attack goes back after this turn."),
    "best_of_two": Wording(Family.ATTACK,
        "Rolls twice when it attacks this turn, and uses the better roll."),
    "attack_any": Wording(Family.ATTACK, "{attacker} can attack past the Guard this turn."),
    "attack_twice": Wording(Family.ATTACK,
        "{attacker} attacks the same Creature twice this turn.",
        "The second attack happens even after a miss. There is never a third."),
    "split_attack": Wording(Family.ATTACK,
        "Can share this turn's hit between two of an opponent's Creatures."),
    "carry_over": Wording(Family.ATTACK,
        "If it defeats a Creature this turn, the leftover damage hits another."),
    "damage_guard": Wording(Family.DAMAGE, "Deal {n} damage to a Guard."),
    "damage_any": Wording(Family.DAMAGE, "Deal {n} damage to any Creature."),
    "damage_opponent": Wording(Family.DAMAGE,
        "Deal {n} damage to each of one opponent's Creatures."),
    "damage_both_guards": Wording(Family.DAMAGE,
        "Deal {n} damage to an opponent's Guard, and to yours."),
    "damage_both_fields": Wording(Family.DAMAGE,
        "Deal {n} damage to all of one opponent's Creatures, and all of yours."),
    "heal": Wording(Family.HEALTH, "Heal any Creature all the way."),
    "heal_both": Wording(Family.HEALTH, "Heals itself and an opponent's Creature all the way."),
    "add_health": Wording(Family.HEALTH, "Give any Creature +{n} Health.",
        _PAST_MAXIMUM),
    "add_health_all": Wording(Family.HEALTH,
        "Give every Creature in play +{n} Health.", _PAST_MAXIMUM),
    "underdog_health": Wording(Family.HEALTH,
        "Only if you are in last place, alone: give each of your Creatures +{n} Health.",
        _PAST_MAXIMUM),
    "move_health": Wording(Family.HEALTH,
        "Move up to {n} Health from one friendly Creature to another.",
        f"The giver keeps at least 1 Health. {_PAST_MAXIMUM}"),
    "swap_health": Wording(Family.SWAP,
        "{friend} swaps Health with an opponent's Creature.", _PAST_MAXIMUM),
    "discard_guard": Wording(Family.REMOVE, "Send a Guard to the discard pile."),
    "discard_creature": Wording(Family.REMOVE, "Send any Creature to the discard pile."),
    "discard_self": Wording(Family.REMOVE, "Then this Creature is discarded."),
    "capture_creature": Wording(Family.STEAL,
        "Take an opponent's Creature into your hand. They keep its Upgrades."),
    "change_guard": Wording(Family.SWAP, "Choose a new Guard for an opponent."),
    "swap_creatures": Wording(Family.SWAP,
        "Trade a friendly Creature for an opponent's, Upgrades and all."),
    "swap_fields": Wording(Family.SWAP,
        "Trade your whole Battlefield with an opponent.", "A fourth spot is traded too."),
    "rearrange": Wording(Family.SWAP,
        "Mix up an opponent's Creatures and their Upgrades.",
        "You make up to 9 swaps, and no Creature's Health changes, even if its Armor moves."),
    "fourth_spot": Wording(Family.CREW,
        "Your Battlefield gets room for a fourth Creature.",
        "The spot stays for good, even when a Power made it."),
    "extra_creature": Wording(Family.CREW, "You can play one more Creature this turn."),
    "discard_weapon": Wording(Family.REMOVE, "Send an opponent's Weapon to the discard pile."),
    "discard_armor": Wording(Family.REMOVE,
        "Send an opponent's Armor or Shield to the discard pile."),
    "steal_upgrade": Wording(Family.STEAL,
        "Take an Upgrade from an opponent's Creature.", "The Upgrade goes to your hand."),
    "salvage_upgrade": Wording(Family.DRAW, "Puts on an Upgrade from the discard pile."),
    "draw": Wording(Family.DRAW, "Draw {cards}."),
    "draw_keep": Wording(Family.DRAW, "Draw {cards} and keep one. Shuffle the rest back."),
    "recover_action": Wording(Family.DRAW, "Take an Action from the discard pile."),
    "recover_any": Wording(Family.DRAW, "Take any card from the discard pile."),
    "resurrect": Wording(Family.SWAP,
        "Trade a Creature in your hand for one in an opponent's Victory Pile."),
    "discard_random": Wording(Family.REMOVE,
        "An opponent discards a surprise card from their hand."),
    "steal_random": Wording(Family.STEAL, "Take a surprise card from an opponent's hand."),
    "steal_non_creature": Wording(Family.STEAL,
        "Take a surprise card from an opponent's hand, but never a Creature."),
    "swap_hands": Wording(Family.SWAP, "Trade hands with an opponent."),
    "redraw_hands": Wording(Family.DRAW,
        "You and an opponent discard your hands and draw {cards} each."),
    "reset_power": Wording(Family.POWERS, "Give another Creature its used Power back."),
    "spend_power": Wording(Family.POWERS, "Use up the Power of an opponent's Creature."),
    "copy_power": Wording(Family.POWERS,
        "Copies the Power of another of your Creatures.",
        "The other Creature's Power may be used or unused, and stays that way."),
    "weapon": Wording(Family.ATTACK, "Weapon: a Creature gets +{n} Attack."),
    "armor": Wording(Family.PROTECT, "Armor: a Creature gets +{n} Health."),
    "shield": Wording(Family.PROTECT,
        "Shield: stops the next damage to a Creature, then breaks.",
        "A hit of 0 damage leaves the Shield alone."),
    "cancel_card": Wording(Family.PROTECT, "Stop an opponent's Action or Reaction.",
        "The stopped card is discarded, and still counts as played."),
    "cancel_power": Wording(Family.POWERS, "Stop an opponent's Power."),
    "reroll": Wording(Family.PROTECT,
        "Roll an opponent's die {n} more times, and pick one of the new rolls.",
        "You answer after seeing their roll."),
    "block_attack": Wording(Family.PROTECT, "Block a hit. It does no damage.",
        "You answer after seeing the roll, and only for your own side."),
    "deflect_all": Wording(Family.PROTECT, "Bounce all of a hit back at the attacker.", _DEFLECTED),
    "deflect": Wording(Family.PROTECT, "Bounce up to {n} damage back at the attacker.", _DEFLECTED),
    "redirect": Wording(Family.PROTECT,
        "Move an attack to another Creature on the same Battlefield."),
}
# fmt: on


def card_text(card: Card) -> str:
    """What the card does, in plain words; empty for a Creature with no Power."""
    if not card.playable:
        return "An art card: for collecting, not for playing."
    return " ".join(
        WORDINGS[name].template.format(
            n=amount,
            cards="a card" if amount == 1 else f"{amount} cards",
            attacker="This Creature" if card.is_creature else "Your attacker",
            friend="This Creature" if card.is_creature else "A friendly Creature",
        )
        for name, amount in card.effects
    )


def card_family(card: Card) -> Family | None:
    return WORDINGS[card.effects[0].name].family if card.effects else None


def card_rulings(card: Card) -> list[str]:
    """What this project decided where the publisher is silent."""
    return [ruling for name, _ in card.effects if (ruling := WORDINGS[name].ruling)]
