"""The catalogue, binders, packs and decks."""
