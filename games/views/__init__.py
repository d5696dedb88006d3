"""The pages around the table: rules, starting a game, and history."""
