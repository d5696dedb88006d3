"""Lists that are typed, a card or a few to a line."""
