"""War's decks, and reading a player's cards."""

from collections.abc import Sequence
from typing import Literal

from tallydeck.cards import DECK, RANKS, Card, read_faces, suited
from tallydeck.errors import BadInput, bad_input
from tallydeck.language import N_

DeckName = Literal["standard", "challenge", "twelve"]
SEATS = range(2, 9)
_SUIT_SIGNS = set("CDHS♣♦♥♠♧♢♡♤")
LONGEST_DECK = 10_000

DECKS: dict[DeckName, tuple[Card, ...]] = {
    "standard": tuple(card for card in DECK if card.rank <= 10),
    "challenge": tuple(card for card in DECK if 3 <= card.rank <= 9) * 2,
    "twelve": tuple(card for card in DECK if card.rank <= 12),
}


def cards_up_to(deck: DeckName, highest: int) -> tuple[Card, ...]:
    """The deck without its higher cards, repeated to about its usual length."""
    cards = tuple(card for card in DECKS[deck] if card.rank <= highest)
    if len({card.rank for card in cards}) < 2:
        raise bad_input("that deck has too few different cards up to {highest}", highest=highest)
    return cards * round(len(DECKS[deck]) / len(cards))


def read_war_cards(text: str, deck: DeckName, with_suits: bool) -> tuple[Card, ...]:
    """Some of the deck's cards. A card may repeat, as it can once prisoners are mixed in."""
    faces = read_faces(text)
    if len(faces) > LONGEST_DECK:
        raise bad_input("a deck may have at most {most:,} cards", most=LONGEST_DECK)
    cards = suited(faces) if with_suits else [Card(rank, suit or "S") for rank, suit in faces]
    lowest, highest = min(DECKS[deck]).rank, max(DECKS[deck]).rank
    for place, (rank, suit) in enumerate(faces, 1):
        if not lowest <= rank <= highest:
            raise bad_input(
                "card {place}, {rank}{suit}, is not in the {deck} deck, which runs from"
                " {lowest} to {highest}",
                place=place,
                rank=RANKS[rank - 1],
                suit=suit or "",
                deck=deck,
                lowest=RANKS[lowest - 1],
                highest=RANKS[highest - 1].replace("T", "10"),
            )
    return tuple(cards)


def read_war_lines(
    lines: Sequence[str], deck: DeckName, signed: bool
) -> dict[int, tuple[Card, ...]]:
    """The cards on each line that has any, by its number."""
    # Among cards with suits, a bare number is likelier a row or column label than a card.
    with_suits = signed or not _SUIT_SIGNS.isdisjoint("".join(lines).upper())
    found = {}
    for number, line in enumerate(lines, 1):
        try:
            if cards := read_war_cards(line, deck, with_suits):
                found[number] = cards
        except BadInput as error:
            raise bad_input("line {line}: {error}", line=number, error=error) from None
    return found


def read_war_decks(deal: str, deck: DeckName, signed: bool) -> list[tuple[Card, ...]]:
    lines = read_war_lines(deal.splitlines(), deck, signed)
    decks = list(lines.values())
    for number, cards in lines.items():
        if len(cards) != len(decks[0]):
            message = N_(
                "line {line}: this deck has {count} cards and the first has {first};"
                " decks must be equally long"
            )
            raise bad_input(message, line=number, count=len(cards), first=len(decks[0]))
    if len(decks) not in SEATS:
        raise bad_input("a War needs 2 to 8 decks, one on each line, not {count}", count=len(decks))
    return decks
