"""Cards, decks and boosters as plain Python, with no Django."""
