"""One entry for each game."""
