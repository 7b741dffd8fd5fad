"""How play stands, in every game."""

from typing import Literal

Outcome = Literal["playing", "won", "lost"]
"""A War that has ended is `won`, and its view names the winners."""
