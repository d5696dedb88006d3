"""A path of rivals for each person, with stars and hats to win."""
