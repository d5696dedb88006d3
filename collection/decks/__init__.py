"""Decks and the builder."""
