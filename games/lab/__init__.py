"""The deck lab: thousands of bot games, and what they say of a deck."""
