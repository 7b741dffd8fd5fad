"""Calculation: four foundations count on by 1, 2, 3 and 4, modulo 13."""

import re
from dataclasses import dataclass, replace

from tallydeck.cards import (
    DECK,
    KING,
    RANKS,
    Card,
    Face,
    Rank,
    Shuffler,
    read_faces,
    write_cards,
)
from tallydeck.errors import BadInput, IllegalMove, Reason, quoted, require_one_of
from tallydeck.games.solitaire import (
    Pile,
    Solitaire,
    SolitaireView,
    Transfer,
    pile_index,
    replaced,
    require_cards,
    shown,
)

STEPS = (1, 2, 3, 4)
SEQUENCES = {step: tuple((step * place - 1) % 13 + 1 for place in range(1, 14)) for step in STEPS}
_STARTERS = (Card(1, "S"), Card(2, "H"), Card(3, "C"), Card(4, "D"))
_MOVE = re.compile(r"(s|[wf][0-9])-([wf][0-9])")


@dataclass(frozen=True, slots=True)
class CalculationPosition:
    stock: Pile  # the first card is the turned one
    foundations: tuple[Pile, ...]
    wastes: tuple[Pile, ...]

    def needed(self, step: int) -> Rank | None:
        """The rank that a foundation takes next, if it is not complete."""
        height = len(self.foundations[step - 1])
        return SEQUENCES[step][height] if height < KING else None

    def steps_needing(self, card: Card) -> list[int]:
        return [step for step in STEPS if self.needed(step) == card.rank]


@dataclass(frozen=True, slots=True)
class CalculationView(SolitaireView):
    """Piles `stock`, `s` (the turned card), `f1` to `f4`, and `w1` onwards."""

    sequences: dict[str, tuple[Rank, ...]]


@dataclass(frozen=True, slots=True, kw_only=True)
class Calculation(Solitaire[CalculationPosition]):
    """The rules of Calculation.

    >>> game = Calculation(piles=2)
    >>> game.legal_moves(game.start(game.deal(1)))
    ['s-f2', 's-w1', 's-w2']
    """

    piles: int = 4
    starters: bool = True
    must_play: bool = False

    def __post_init__(self) -> None:
        require_one_of("piles", self.piles, range(1, 7))
        require_one_of("starters", self.starters, (True, False))
        require_one_of("must_play", self.must_play, (True, False))

    def deal(self, number: int) -> str:
        return write_cards(Shuffler.for_deal("calculation", number).shuffled(self._stock_cards()))

    def start(self, deal: str) -> CalculationPosition:
        faces = read_faces(deal)
        if self.starters and len(faces) == len(DECK):
            raise BadInput(
                "the deal has 52 cards, not 48: take out an A, 2, 3 and 4, or turn starters off"
            )
        require_cards(
            [RANKS[face.rank - 1] for face in faces],
            [RANKS[card.rank - 1] for card in self._stock_cards()],
        )
        stock, starters = _give_suits(faces)
        foundations = tuple(tuple(c for c in starters if c.rank == step) for step in STEPS)
        return CalculationPosition(stock, foundations, ((),) * self.piles)

    def view(self, position: CalculationPosition, seat: int = 1) -> CalculationView:
        piles = {"stock": (None,) * len(position.stock[1:]), "s": shown(position.stock[:1])}
        piles |= {f"f{n}": shown(pile) for n, pile in enumerate(position.foundations, 1)}
        piles |= {f"w{n}": shown(pile) for n, pile in enumerate(position.wastes, 1)}
        sequences = {f"f{step}": ranks for step, ranks in SEQUENCES.items()}
        return CalculationView(piles, tuple(self.transfers(position)), sequences)

    def transfers(self, position: CalculationPosition) -> list[Transfer]:
        pairs = []
        if position.stock:
            pairs += [("s", f"f{step}") for step in position.steps_needing(position.stock[0])]
            if not (pairs and self.must_play):
                pairs += [("s", f"w{n}") for n in range(1, self.piles + 1)]
        for n, waste in enumerate(position.wastes, 1):
            if waste:
                pairs += [(f"w{n}", f"f{step}") for step in position.steps_needing(waste[-1])]
        return [Transfer(f"{source}-{target}", source, target) for source, target in pairs]

    def move_for(self, position: CalculationPosition, card: Card, target: str) -> str:
        piles = self.view(position).piles
        source = next((name for name, pile in piles.items() if str(card) in pile), None)
        if source is None or piles[source][-1] != str(card):
            raise IllegalMove(Reason.CARD_COVERED)
        if not _MOVE.fullmatch(move := f"{source}-{target}"):
            raise IllegalMove(Reason.NOT_A_DESTINATION)
        self.apply(position, move)
        return move

    def _stock_cards(self) -> list[Card]:
        return [card for card in DECK if not (self.starters and card in _STARTERS)]

    def _won(self, position: CalculationPosition) -> bool:
        return not position.stock and not any(position.wastes)

    def _after(self, position: CalculationPosition, move: str) -> CalculationPosition:
        if not (match := _MOVE.fullmatch(move)):
            raise BadInput(f"{quoted(move)} is not a move: write it like s-f2, s-w3 or w3-f1")
        source, target = match.groups()
        card, rest = _take(position, source)
        if target.startswith("f"):
            return _build(rest, card, pile_index(target, len(STEPS)) + 1)
        index = pile_index(target, self.piles)
        if source != "s":
            raise IllegalMove(Reason.WASTE_GOES_UP_ONLY)
        if self.must_play and (steps := position.steps_needing(card)):
            raise IllegalMove(Reason.MUST_PLAY, rank=card.rank, step=steps[0])
        return replace(rest, wastes=replaced(rest.wastes, index, (*rest.wastes[index], card)))


def _give_suits(faces: list[Face]) -> tuple[Pile, Pile]:
    """The stock, with a free suit for each rank written alone, and the cards left over."""
    written = [Card(rank, suit) for rank, suit in faces if suit]
    if repeated := sorted({str(card) for card in written if written.count(card) > 1}):
        raise BadInput(f"the deal is not one deck: too many of {' '.join(repeated)}")
    free = [card for card in sorted(DECK, key=_STARTERS.__contains__) if card not in written]
    stock = []
    for rank, suit in faces:
        if suit is None:
            free.remove(card := next(card for card in free if card.rank == rank))
        else:
            card = Card(rank, suit)
        stock.append(card)
    return tuple(stock), tuple(free)


def _take(position: CalculationPosition, source: str) -> tuple[Card, CalculationPosition]:
    if source.startswith("f"):
        raise IllegalMove(Reason.FOUNDATION_KEEPS_CARDS)
    if source == "s":
        if not position.stock:
            raise IllegalMove(Reason.NO_CARD)
        return position.stock[0], replace(position, stock=position.stock[1:])
    index = pile_index(source, len(position.wastes))
    if not (waste := position.wastes[index]):
        raise IllegalMove(Reason.NO_CARD)
    return waste[-1], replace(position, wastes=replaced(position.wastes, index, waste[:-1]))


def _build(position: CalculationPosition, card: Card, step: int) -> CalculationPosition:
    needed, pile = position.needed(step), position.foundations[step - 1]
    if needed is None:
        raise IllegalMove(Reason.FOUNDATION_COMPLETE)
    if card.rank != needed:
        top = pile[-1].rank if pile else 0
        raise IllegalMove(Reason.WRONG_RANK, needed=needed, top=top, step=step)
    return replace(position, foundations=replaced(position.foundations, step - 1, (*pile, card)))
