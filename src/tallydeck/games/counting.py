"""What Calculation's family shares: four foundations that each count on to the King, modulo 13."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache

from tallydeck.cards import DECK, KING, RANKS, Card, Face, Rank
from tallydeck.errors import IllegalMove, Reason, bad_input
from tallydeck.games.diagram import Parts, faces_in, require_one_deck
from tallydeck.games.solitaire import Pile, SolitaireView, require_cards

FOUNDATIONS = (1, 2, 3, 4)
FOUNDATION_NAMES = tuple(f"f{n}" for n in FOUNDATIONS)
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
    if len(pile) == KING:
        raise IllegalMove(Reason.FOUNDATION_COMPLETE)
    if card.rank != (needed := sequence(step)[len(pile)]):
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


def read_piles(parts: Parts, names: Sequence[str]) -> dict[str, Pile]:
    """These piles, which must make one deck, with a free suit for each rank written alone."""
    faces = {name: faces_in(name, parts.get(name, "")) for name in names}
    every = [face for pile in faces.values() for face in pile]
    written = [Card(rank, suit) for rank, suit in every if suit]
    if len(written) == len(every):
        require_one_deck(map(str, written))
    require_one_deck((RANKS[face.rank - 1] for face in every), RANKS * 4)
    require_one_deck(map(str, written), map(str, set(written)))
    cards = iter(read_stock(every, ())[0])
    return {name: tuple(next(cards) for _ in pile) for name, pile in faces.items()}


def checked_foundations(
    piles: dict[str, Pile], steps: tuple[int, ...], laid_out: int
) -> tuple[Pile, ...]:
    """Each must follow its sequence, and hold at least the cards that are laid out on it."""
    for name, step in zip(FOUNDATION_NAMES, steps, strict=True):
        ranks, wanted = tuple(card.rank for card in piles[name]), sequence(step)
        letters = [RANKS[rank - 1] for rank in wanted]
        if ranks != wanted[: len(ranks)]:
            raise bad_input(
                "{pile} is out of sequence: from its first card it goes {ranks}",
                pile=name,
                ranks=" ".join(letters),
            )
        if len(ranks) < laid_out:
            raise bad_input(
                "{pile} must begin with {ranks}, which these rules lay out",
                pile=name,
                ranks=" ".join(letters[:laid_out]),
            )
    return tuple(piles[name] for name in FOUNDATION_NAMES)
