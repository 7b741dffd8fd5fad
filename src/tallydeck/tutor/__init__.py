"""Help for a player whose answer was wrong."""
