"""The chance that the next unseen card can be played, by counting what has not been seen."""

from dataclasses import dataclass

from tallydeck.cards import DECK, KING, SUITS, Card, read_card
from tallydeck.games.counting import CountingView
from tallydeck.games.klondike import KlondikePosition


@dataclass(frozen=True, slots=True)
class NextCard:
    helpful: int  # of the unseen cards, those that could be played as the table stands
    unseen: int


def in_counting(view: CountingView) -> NextCard:
    seen = {read_card(card) for pile in view.piles.values() for card in pile if card}
    heights = {pile: len(view.piles[pile]) for pile in view.sequences}
    needed = {view.sequences[pile][height] for pile, height in heights.items() if height < KING}
    unseen = [card for card in DECK if card not in seen]
    return NextCard(sum(card.rank in needed for card in unseen), len(unseen))


def in_klondike(seen: KlondikePosition) -> NextCard:
    home = (Card(rank + 1, suit) for suit in SUITS for rank in range(seen.height(suit)))
    known = {*home, *seen.stock, *seen.waste, *(card for c in seen.columns for card in c.up)}
    unseen = [card for card in DECK if card not in known]
    plays = [seen.goes_up(card) or any(c.accepts(card) for c in seen.columns) for card in unseen]
    return NextCard(sum(plays), len(unseen))
