"""The cards that a game, draft or lab experiment was played with, stored once by content."""
