"""What Calculation's family shares: four foundations that each count on to the King, modulo 13."""

from dataclasses import dataclass
from functools import cache

from tallydeck.cards import DECK, KING, RANKS, Card, Face, Rank
from tallydeck.errors import IllegalMove, Reason, bad_input
from tallydeck.games.solitaire import Pile, SolitaireView, require_cards

FOUNDATIONS = (1, 2, 3, 4)
STARTERS = (Card(1, "S"), Card(2, "H"), Card(3, "C"), Card(4, "D"))


@dataclass(frozen=True, slots=True)
class CountingView(SolitaireView):
    """Piles `stock` and `f1` to `f4`; and either `s` (the turned card) and `w1` onwards, or `w`."""

    sequences: dict[str, tuple[Rank, ...]]


@cache
def sequence(step: int) -> tuple[Rank, ...]:
    return tuple((step * place - 1) % 13 + 1 for place in range(1, 14))


def sequences(steps: tuple[int, ...]) -> dict[str, tuple[Rank, ...]]:
    return {f"f{n}": sequence(step) for n, step in enumerate(steps, 1)}


def next_rank(pile: Pile, step: int) -> Rank | None:
    """What a foundation takes next, if it is not complete."""
    return sequence(step)[len(pile)] if len(pile) < KING else None


def built(pile: Pile, step: int, card: Card) -> Pile:
    if (needed := next_rank(pile, step)) is None:
        raise IllegalMove(Reason.FOUNDATION_COMPLETE)
    if card.rank != needed:
        top = pile[-1].rank if pile else 0
        raise IllegalMove(Reason.WRONG_RANK, needed=needed, top=top, step=step)
    return (*pile, card)


def stock_without(laid_out: Pile) -> list[Card]:
    return [card for card in DECK if card not in laid_out]


def read_stock(faces: list[Face], laid_out: Pile) -> tuple[Pile, Pile]:
    """The stock, with a free suit for each rank written alone, and the cards left over."""
    require_cards(
        [RANKS[face.rank - 1] for face in faces],
        [RANKS[card.rank - 1] for card in stock_without(laid_out)],
    )
    written = [Card(rank, suit) for rank, suit in faces if suit]
    if len(taken := set(written)) < len(written):
        repeated = sorted({str(card) for card in written if written.count(card) > 1})
        raise bad_input(
            "the deal is not one deck: too many of {repeated}", repeated=" ".join(repeated)
        )
    last = {*STARTERS, *laid_out}
    free = [card for card in sorted(DECK, key=last.__contains__) if card not in taken]
    stock = []
    for rank, suit in faces:
        if suit is None:
            free.remove(card := next(card for card in free if card.rank == rank))
        else:
            card = Card(rank, suit)
        stock.append(card)
    return tuple(stock), tuple(free)
