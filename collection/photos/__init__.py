"""Photos of cards. No Django."""
