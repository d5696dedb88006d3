"""Games that follow on from another table: a rematch, or the game after a draft."""
