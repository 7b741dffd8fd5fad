"""Advice and computer seats. They are handed only what a player has seen."""
