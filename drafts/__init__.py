"""Group drafts that build one shared deck."""
