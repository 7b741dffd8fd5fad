"""Klondike, which most people call Solitaire."""

from tallydeck.games.klondike.layout import KlondikePosition
from tallydeck.games.klondike.rules import Klondike, KlondikeView

__all__ = ["Klondike", "KlondikePosition", "KlondikeView"]
