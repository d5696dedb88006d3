"""“Win this turn” on the site. docs/puzzles.md says how it works."""
