"""The pages: starting a game, playing, watching and replaying it, history and the rules."""
