"""What a page is sent about a game: events as a story, and moves as taps. It knows no rule."""
