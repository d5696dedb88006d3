"""The pages: starting a deck, building it and looking at it."""
