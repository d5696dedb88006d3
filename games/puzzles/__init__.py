"""“Win this turn” on the site. docs/bots.md says how its puzzles are made."""
