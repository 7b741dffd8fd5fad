"""Games in which each turned card is built or parked on a waste pile, once through the stock."""

import re
from dataclasses import dataclass
from functools import cache
from typing import ClassVar

from tallydeck.cards import DECK, Card, Rank, Shuffler, read_faces, write_cards
from tallydeck.errors import IllegalMove, Reason, bad_input, quoted
from tallydeck.games import counting
from tallydeck.games.counting import FOUNDATION_NAMES, FOUNDATIONS, STARTERS, CountingView
from tallydeck.games.diagram import Parts, faces_in, require_parts
from tallydeck.games.solitaire import (
    Pile,
    Solitaire,
    SolitairePosition,
    Transfer,
    pile_index,
    replaced,
    shown,
)

_MOVE = re.compile(r"(s|[wf][0-9])-([wf][0-9])")


@dataclass(frozen=True, slots=True)
class CalculationPosition(SolitairePosition):
    stock: Pile  # the first card is the turned one
    foundations: tuple[Pile, ...]
    wastes: tuple[Pile, ...]
    steps: tuple[int, ...] = (1, 2, 3, 4)  # by which each foundation counts

    def cards_home(self) -> int:
        return sum(map(len, self.foundations))

    def parts(self) -> Parts:
        piles = {"turned": self.stock[:1], "stock": self.stock[1:]}
        piles |= zip(FOUNDATION_NAMES, self.foundations, strict=True)
        piles |= {f"w{n}": pile for n, pile in enumerate(self.wastes, 1)}
        return {name: write_cards(cards) for name, cards in piles.items()}

    def needed(self, foundation: int) -> Rank | None:
        return counting.next_rank(self.foundations[foundation - 1], self.steps[foundation - 1])

    def foundations_needing(self, card: Card) -> list[int]:
        return [number for number in FOUNDATIONS if self.needed(number) == card.rank]


class CalculationFamily(Solitaire[CalculationPosition]):
    __slots__ = ()
    steps: ClassVar[tuple[int, ...]]
    piles: int
    starters: bool
    must_play: bool

    def deal(self, number: int) -> str:
        stock = counting.stock_without(STARTERS if self.starters else ())
        return write_cards(Shuffler.for_deal(self.name, number).shuffled(stock))

    def start(self, deal: str) -> CalculationPosition:
        faces = read_faces(deal)
        if self.starters and len(faces) == len(DECK):
            raise bad_input(
                "the deal has 52 cards, not 48: take out an A, 2, 3 and 4, or turn starters off"
            )
        stock, starters = counting.read_stock(faces, STARTERS if self.starters else ())
        foundations = tuple(tuple(c for c in starters if c.rank == step) for step in self.steps)
        return CalculationPosition(stock, foundations, ((),) * self.piles, self.steps)

    def set_up(self, parts: Parts) -> CalculationPosition:
        names = [f"w{n}" for n in range(1, self.piles + 1)]
        if (count := sum(bool(re.fullmatch("w[0-9]+", name)) for name in parts)) != self.piles:
            raise bad_input(
                "waste piles: the position has {count}, but these rules have {piles}",
                count=count,
                piles=self.piles,
            )
        require_parts(parts, [*FOUNDATION_NAMES, *names], ("turned", "stock"))
        if len(faces_in("turned", parts.get("turned", ""))) > 1:
            raise bad_input("only one card is turned at a time")
        piles = counting.read_piles(parts, ["turned", "stock", *FOUNDATION_NAMES, *names])
        foundations = counting.checked_foundations(piles, self.steps, int(self.starters))
        wastes = tuple(piles[name] for name in names)
        return CalculationPosition(
            piles["turned"] + piles["stock"], foundations, wastes, self.steps
        )

    def view(self, position: CalculationPosition, seat: int = 1) -> CountingView:
        piles = {"stock": (None,) * len(position.stock[1:]), "s": shown(position.stock[:1])}
        piles |= {f"f{n}": shown(pile) for n, pile in enumerate(position.foundations, 1)}
        piles |= {f"w{n}": shown(pile) for n, pile in enumerate(position.wastes, 1)}
        return CountingView(piles, tuple(self.transfers(position)), counting.sequences(self.steps))

    def transfers(self, position: CalculationPosition) -> list[Transfer]:
        pairs = []
        if position.stock:
            pairs += [("s", f"f{n}") for n in position.foundations_needing(position.stock[0])]
            if not (pairs and self.must_play):
                pairs += [("s", f"w{n}") for n in range(1, self.piles + 1)]
        for pile, waste in enumerate(position.wastes, 1):
            if waste:
                pairs += [(f"w{pile}", f"f{n}") for n in position.foundations_needing(waste[-1])]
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

    def _won(self, position: CalculationPosition) -> bool:
        return not position.stock and not any(position.wastes)

    def _after(self, position: CalculationPosition, move: str) -> CalculationPosition:
        source, target = _read_move(move)
        (card, stock, wastes), foundations = _take(position, source), position.foundations
        if target[0] == "f":
            index = pile_index(target, len(FOUNDATIONS))
            pile = counting.built(foundations[index], self.steps[index], card)
            return CalculationPosition(
                stock, replaced(foundations, index, pile), wastes, self.steps
            )
        index = pile_index(target, self.piles)
        if source != "s":
            raise IllegalMove(Reason.WASTE_GOES_UP_ONLY)
        if self.must_play and (fitting := position.foundations_needing(card)):
            raise IllegalMove(Reason.MUST_PLAY, rank=card.rank, step=self.steps[fitting[0] - 1])
        wastes = replaced(wastes, index, (*wastes[index], card))
        return CalculationPosition(stock, foundations, wastes, self.steps)


@cache  # Only moves that can be read are kept, and they are few.
def _read_move(move: str) -> tuple[str, str]:
    if not (match := _MOVE.fullmatch(move)):
        raise bad_input(
            "{move} is not a move: write it like s-f2, s-w3 or w3-f1", move=quoted(move)
        )
    return match[1], match[2]


def _take(position: CalculationPosition, source: str) -> tuple[Card, Pile, tuple[Pile, ...]]:
    """The card, and the stock and the waste piles without it."""
    if source[0] == "f":
        raise IllegalMove(Reason.FOUNDATION_KEEPS_CARDS)
    if source == "s":
        if not position.stock:
            raise IllegalMove(Reason.NO_CARD)
        return position.stock[0], position.stock[1:], position.wastes
    index = pile_index(source, len(position.wastes))
    if not (waste := position.wastes[index]):
        raise IllegalMove(Reason.NO_CARD)
    return waste[-1], position.stock, replaced(position.wastes, index, waste[:-1])
