"""Dials, a die and the score, for games that are played with real cards."""
