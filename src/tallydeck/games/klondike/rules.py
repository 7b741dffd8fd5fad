"""Klondike's moves."""

import re
from dataclasses import dataclass, replace
from functools import cache
from typing import Literal

from tallydeck.cards import ACE, DECK, KING, SUITS, Card, Shuffler, read_faces, suited, write_cards
from tallydeck.errors import IllegalMove, Reason, bad_input, quoted, require_one_of
from tallydeck.games.diagram import Parts
from tallydeck.games.klondike.layout import COLUMN_NAMES, COLUMNS, Column, KlondikePosition
from tallydeck.games.klondike.scoring import TARIFFS, Scoring, add_points, turnover_points
from tallydeck.games.klondike.setting_up import set_up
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
from tallydeck.language import N_

_MOVE = re.compile(r"(w|t[0-9]|f[cdhs](?=-t))-(f|t[0-9])")
_ALL_HOME = (KING,) * len(SUITS)
_FOUNDATIONS = {f"f{suit}": suit for suit in SUITS}


@dataclass(frozen=True, slots=True)
class KlondikeView(SolitaireView):
    """Piles `stock`, `w`, `fC`, `fD`, `fH`, `fS`, and `t1` to `t7`."""

    turnovers_left: int | None  # None when there is no limit
    score: int | None  # None when the game is not scored


@dataclass(frozen=True, slots=True, kw_only=True)
class Klondike(Solitaire[KlondikePosition]):
    """The rules of Klondike. `passes=None` is unlimited, except under Vegas scoring.

    >>> Klondike(draw=3, scoring="vegas").pass_limit
    3
    """

    name, title = "klondike", N_("Solitaire (Klondike)")
    draw: int = 3
    passes: int | Literal["unlimited"] | None = None
    scoring: Scoring = "none"

    def __post_init__(self) -> None:
        require_one_of("draw", self.draw, (1, 3))
        require_one_of("scoring", self.scoring, TARIFFS)
        counted = type(self.passes) is int and self.passes >= 1
        if not counted and self.passes not in (None, "unlimited"):
            raise bad_input(
                "passes must be 1 or more, or unlimited, not {passes}",
                passes=quoted(str(self.passes)),
            )

    @property
    def pass_limit(self) -> int | None:
        if self.passes is None and self.scoring == "vegas":
            return self.draw
        return self.passes if isinstance(self.passes, int) else None

    def deal(self, number: int) -> str:
        return write_cards(Shuffler.for_deal("klondike", number).shuffled(DECK))

    def start(self, deal: str) -> KlondikePosition:
        cards = suited(read_faces(deal))
        require_cards([str(card) for card in cards], [str(card) for card in DECK])
        return replace(KlondikePosition.dealt(cards), points=TARIFFS[self.scoring].start)

    def set_up(self, parts: Parts) -> KlondikePosition:
        return set_up(parts, self.draw, self.pass_limit, self.scoring)

    def view(self, position: KlondikePosition, seat: int = 1) -> KlondikeView:
        piles = {"stock": (None,) * len(position.stock), "w": shown(position.waste)}
        for name, suit in _FOUNDATIONS.items():
            piles[name] = shown(Card(rank + 1, suit) for rank in range(position.height(suit)))
        for name, (down, up) in zip(COLUMN_NAMES, position.columns, strict=True):
            piles[name] = (None,) * len(down) + shown(up)
        score = None if self.scoring == "none" else position.points
        moves = tuple(self.transfers(position))
        return KlondikeView(piles, moves, self._turnovers_left(position), score)

    def transfers(self, position: KlondikePosition) -> list[Transfer]:
        if self._won(position):
            return []
        columns = list(zip(COLUMN_NAMES, position.columns, strict=True))
        tops = [(name, column.up[-1]) for name, column in columns if column.up]
        singles = [("w", card) for card in position.waste[-1:]]
        found = [
            Transfer(f"{source}-f", source, f"f{card.suit}")
            for source, card in singles + tops
            if position.goes_up(card)
        ]
        singles += [(f"f{card.suit}", card) for card in position.foundation_tops()]
        for target, column in columns:
            runs = [(source, other.run_for(column)) for source, other in columns]
            runs += [(source, 1) for source, card in singles if column.accepts(card)]
            found += [Transfer(f"{source}-{target}", source, target, n) for source, n in runs if n]
        if position.stock:
            found.append(Transfer("d", "stock", "w", min(self.draw, len(position.stock))))
        elif self._can_turn_over(position):
            found.append(Transfer("d", "w", "stock", len(position.waste)))
        return found

    def move_for(self, position: KlondikePosition, card: Card, target: str) -> str:
        piles = self.view(position).piles
        source = next((name for name, pile in piles.items() if str(card) in pile), None)
        if source is None:
            raise IllegalMove(Reason.CARD_COVERED)
        may_carry_a_run = source in COLUMN_NAMES and target in COLUMN_NAMES
        if piles[source][-1] != str(card) and not may_carry_a_run:
            raise IllegalMove(Reason.CARD_COVERED)
        if target in _FOUNDATIONS and source not in _FOUNDATIONS:
            _require_next_up(position, card)
            return f"{source}-f"
        if target not in COLUMN_NAMES:
            raise IllegalMove(Reason.NOT_A_DESTINATION)
        if not (column := position.columns[COLUMN_NAMES.index(target)]).accepts(card):
            raise _refusal_of(column)
        return f"{source}-{target}"

    def _won(self, position: KlondikePosition) -> bool:
        return position.heights == _ALL_HOME

    def _has_a_move(self, position: KlondikePosition) -> bool:
        """Asked after each move of a replay, so it lists the moves only if the stock is spent."""
        return bool(position.stock or self._can_turn_over(position) or self.transfers(position))

    def _can_turn_over(self, position: KlondikePosition) -> bool:
        return bool(position.waste) and self._turnovers_left(position) != 0

    def _turnovers_left(self, position: KlondikePosition) -> int | None:
        return None if self.pass_limit is None else self.pass_limit - 1 - position.turnovers

    def _after(self, position: KlondikePosition, move: str) -> KlondikePosition:
        if move == "d":
            return self._turn(position)
        source, target = _read_move(move)
        columns, waste, heights = list(position.columns), position.waste, position.heights
        tariff, change, turned_up = TARIFFS[self.scoring], 0, 0
        if isinstance(source, int):
            column = columns[source]
            cards = column.up[-1:] if target is None else _run_for(column, columns[target])
            columns[source] = column.without(len(cards))
            turned_up = tariff.turn_up if column.down and cards == column.up else 0
        elif source == "w":
            cards, waste = waste[-1:], waste[:-1]
            change = tariff.waste_to_column
        else:
            height = position.height(source)
            cards = (Card(height, source),) if height else ()
            heights = replaced(heights, SUITS.index(source), height - 1)
            change = tariff.from_foundation
        if not cards:
            raise IllegalMove(Reason.NO_CARD)
        if target is None:
            heights, change = _raised(position, cards[0]), tariff.to_foundation
        else:
            columns[target] = _laid(columns[target], cards)
        points = add_points(self.scoring, position.points, change + turned_up)
        return KlondikePosition(
            tuple(columns), position.stock, waste, heights, position.turnovers, points
        )

    def _turn(self, position: KlondikePosition) -> KlondikePosition:
        stock, waste = position.stock, position.waste
        turnovers, points = position.turnovers, position.points
        if stock:
            stock, waste = stock[self.draw :], waste + stock[: self.draw]
        elif not waste:
            raise IllegalMove(Reason.NOTHING_TO_TURN)
        elif self._turnovers_left(position) == 0:
            raise IllegalMove(Reason.NO_PASSES_LEFT)
        else:
            change = turnover_points(self.scoring, self.draw, turnovers)
            points = add_points(self.scoring, points, change)
            stock, waste, turnovers = waste, (), turnovers + 1
        return KlondikePosition(position.columns, stock, waste, position.heights, turnovers, points)


@cache  # Only the 92 moves that can be read are kept.
def _read_move(move: str) -> tuple[int | str, int | None]:
    """The source (a column's index, `w` or a suit), and the target column, if it has one."""
    if not (match := _MOVE.fullmatch(move)):
        raise bad_input(
            "{move} is not a move: write it like d, w-f, w-t3, t3-f, t3-t5 or fH-t2",
            move=quoted(move),
        )
    source, target = match.groups()
    index = None if target == "f" else pile_index(target, COLUMNS)
    if source.startswith("t"):
        return pile_index(source, COLUMNS), index
    return source if source == "w" else source[1].upper(), index


def _run_for(column: Column, target: Column) -> Pile:
    """The run of a column that fits the target. An empty column has none."""
    count = column.run_for(target)
    if column.up and not count:
        raise _refusal_of(target)
    return column.up[-count:]


def _raised(position: KlondikePosition, card: Card) -> tuple[int, ...]:
    _require_next_up(position, card)
    return replaced(position.heights, SUITS.index(card.suit), card.rank)


def _laid(column: Column, cards: Pile) -> Column:
    if not column.accepts(cards[0]):
        raise _refusal_of(column)
    return Column(column.down, column.up + cards)


def _require_next_up(position: KlondikePosition, card: Card) -> None:
    if not position.goes_up(card):
        needed = Card(position.height(card.suit) + 1, card.suit)
        raise IllegalMove(Reason.FOUNDATION_NEEDS, needed=needed.label)


def _refusal_of(column: Column) -> IllegalMove:
    if not column.up:
        return IllegalMove(Reason.GAP_NEEDS_KING)
    if (top := column.up[-1]).rank == ACE:
        return IllegalMove(Reason.NOTHING_ON_ACE)
    return IllegalMove(Reason.PILE_NEEDS, needed=top.rank - 1, colour="black" if top.red else "red")
