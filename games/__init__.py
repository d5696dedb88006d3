"""Games, replays and the deck lab."""
