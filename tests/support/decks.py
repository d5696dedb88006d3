from collections import Counter

from collection.cards.setfile import built_in_cards

PLAYABLE = [number for number, card in built_in_cards().items() if card.playable]
CREATURES = [number for number in PLAYABLE if built_in_cards()[number].is_creature]
OTHERS = [number for number in PLAYABLE if number not in CREATURES]


def random_deck(chance):
    """A legal deck of 60 different cards, drawn evenly from all that can be played."""
    return Counter(chance.sample(CREATURES, 30) + chance.sample(OTHERS, 30))
