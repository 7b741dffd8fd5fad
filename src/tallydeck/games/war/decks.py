"""War's two decks, and reading a player's cards."""

from typing import Literal

from tallydeck.cards import DECK, RANKS, Card, read_faces, suited
from tallydeck.errors import BadInput
from tallydeck.language import gettext

DeckName = Literal["standard", "challenge"]
LONGEST_DECK = 10_000

DECKS: dict[DeckName, tuple[Card, ...]] = {
    "standard": tuple(card for card in DECK if card.rank <= 10),
    "challenge": tuple(card for card in DECK if 3 <= card.rank <= 9) * 2,
}


def read_war_cards(text: str, deck: DeckName, with_suits: bool) -> tuple[Card, ...]:
    """Some of the deck's cards. A card may repeat, as it can once prisoners are mixed in."""
    faces = read_faces(text)
    if len(faces) > LONGEST_DECK:
        raise BadInput(gettext("a deck may have at most {most:,} cards", most=LONGEST_DECK))
    cards = suited(faces) if with_suits else [Card(rank, suit or "S") for rank, suit in faces]
    lowest, highest = min(DECKS[deck]).rank, max(DECKS[deck]).rank
    for place, (rank, suit) in enumerate(faces, 1):
        if not lowest <= rank <= highest:
            raise BadInput(
                gettext(
                    "card {place}, {rank}{suit}, is not in the {deck} deck, which runs from"
                    " {lowest} to {highest}",
                    place=place,
                    rank=RANKS[rank - 1],
                    suit=suit or "",
                    deck=deck,
                    lowest=RANKS[lowest - 1],
                    highest=highest,
                )
            )
    return tuple(cards)
