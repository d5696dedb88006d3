"""People: a name and a password, or a guest with neither."""
