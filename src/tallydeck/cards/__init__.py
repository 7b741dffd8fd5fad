"""Cards, their notation and the shuffle."""

from tallydeck.cards.card import ACE, DECK, KING, RANKS, SUITS, Card, Rank, rank_name, write_cards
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
    "rank_name",
    "read_card",
    "read_faces",
    "suited",
    "write_cards",
]
