"""Reading cards as people write them."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from tallydeck.cards.card import RANKS, Card, Rank
from tallydeck.errors import bad_input, quoted

_RANK_OF = {letter: rank for rank, letter in enumerate(RANKS, 1)} | {"10": 10, "1": 1}
_SUIT_LETTERS = str.maketrans("♣♦♥♠♧♢♡♤", "CDHSCDHS", "\ufe0e\ufe0f\ufeff\u200b")
_SEPARATORS = re.compile(r"""[\s,;|\[\]"'“”‘’]+""")
_SPACED_SUIT = re.compile(r"(?<=[0-9AJQKTajqkt]) (?=[♣♦♥♠♧♢♡♤](?![0-9AJQKTajqkt]))")
_FACE = re.compile(r"(10|[1-9ATJQK])([CDHS])?")


class Face(NamedTuple):
    """A card as it was written: in some games the suit may be left out."""

    rank: Rank
    suit: str | None


def read_faces(text: str) -> list[Face]:
    """Every card of a line, in order.

    >>> [tuple(face) for face in read_faces("7d, 10♥; q")]
    [(7, 'D'), (10, 'H'), (12, None)]
    """
    tokens = _SEPARATORS.split(_SPACED_SUIT.sub("", text).translate(_SUIT_LETTERS))
    faces = []
    for place, token in enumerate(filter(None, tokens), 1):
        if not (match := _FACE.fullmatch(token.upper())):
            raise bad_input(
                "card {place}, {token}, cannot be read: write a rank (A, 2 to 10, J, Q, K)"
                " and a suit (C, D, H, S), like 7D",
                place=place,
                token=quoted(token),
            )
        faces.append(Face(_RANK_OF[match[1]], match[2]))
    return faces


def suited(faces: Sequence[Face]) -> list[Card]:
    """These faces as cards, for a game in which every suit matters."""
    cards = []
    for place, (rank, suit) in enumerate(faces, 1):
        if suit is None:
            raise bad_input(
                'card {place}, "{rank}", has no suit: write it like {rank}S',
                place=place,
                rank=RANKS[rank - 1],
            )
        cards.append(Card(rank, suit))
    return cards


def read_card(text: str) -> Card:
    cards = suited(read_faces(text))
    if len(cards) != 1:
        raise bad_input("{text} is not one card", text=quoted(text))
    return cards[0]
