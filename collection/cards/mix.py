"""How the Starter Set shares its other half among Actions, Upgrades and Reactions."""

from collections import Counter

from collection.cards.card import CardType, Catalogue

OTHER_TYPES = (CardType.ACTION, CardType.UPGRADE, CardType.REACTION)


def starter_mix(catalogue: Catalogue) -> dict[CardType, float]:
    """Each type's share of the cards that aren't Creatures. The shares add up to 1."""
    copies: Counter[CardType] = Counter()
    for card in catalogue.values():
        if not card.is_creature:
            copies[card.type] += card.starter_copies
    shares = copies if copies.total() else Counter(OTHER_TYPES)
    return {kind: shares[kind] / shares.total() for kind in OTHER_TYPES}
