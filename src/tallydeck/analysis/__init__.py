"""Reviews and verdicts on a game."""
