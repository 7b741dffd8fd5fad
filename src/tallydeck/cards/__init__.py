"""Cards, their notation and the shuffle."""

from tallydeck.cards.card import ACE, DECK, KING, RANKS, SUITS, Card, Rank, write_cards
from tallydeck.cards.notation import Face, read_card, read_faces, suited
from tallydeck.cards.shuffle import Shuffler

__all__ = [
    "ACE",
    "DECK",
    "KING",
    "RANKS",
    "SUITS",
    "Card",
    "Face",
    "Rank",
    "Shuffler",
    "read_card",
    "read_faces",
    "suited",
    "write_cards",
]
