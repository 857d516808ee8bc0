"""What to say and show about a game: comparisons, their reasons, and replays."""
