"""From the search's moves, which name only cards, to moves in our notation."""

from tallydeck.cards import KING
from tallydeck.games.klondike import Klondike, KlondikePosition
from tallydeck.solvers.klondike.masks import CARDS, NUMBERS
from tallydeck.solvers.klondike.moves import LAY, RAISE, STOCK_UP, WORRY_BACK


def spell(game: Klondike, position: KlondikePosition, line: list[int]) -> list[str]:
    """Play a line out, turning the stock and hopping runs only when its next move needs that."""
    table = _Table(game, position)
    for step, move in enumerate(line):
        kind, card = divmod(move, 64)
        if kind in (LAY, STOCK_UP):
            table.turn_to(card)
        if kind == RAISE:
            table.uncover(card)
        if kind in (RAISE, STOCK_UP):
            table.send_home(card)
        else:
            table.carry(card, _best_column(table, card, line, step), from_home=kind == WORRY_BACK)
    return table.moves


class _Table:
    """The real layout, in card numbers. The waste and stock are one list, `talon`."""

    def __init__(self, game: Klondike, position: KlondikePosition) -> None:
        self.draw = game.draw
        self.columns = [[NUMBERS[card] for card in down + up] for down, up in position.columns]
        self.column_of = {card: n for n, column in enumerate(self.columns) for card in column}
        self.talon = [NUMBERS[card] for card in position.waste + position.stock]
        self.waste = len(position.waste)
        self.moves: list[str] = []

    def turn_to(self, card: int) -> None:
        place, size = self.talon.index(card) + 1, len(self.talon)
        while self.waste != place:
            self.waste = min(self.waste + self.draw, size) if self.waste < size else 0
            self.moves.append("d")

    def uncover(self, card: int) -> None:
        column = self.columns[self.column_of[card]]
        if column[-1] != card:
            self.carry(column[column.index(card) + 1], self.column_of[card ^ 1])

    def send_home(self, card: int) -> None:
        source, _ = self._lift(card)
        self.moves.append(f"{source}-f")

    def carry(self, card: int, target: int, from_home: bool = False) -> None:
        source, run = (f"f{CARDS[card].suit}", [card]) if from_home else self._lift(card)
        self.columns[target] += run
        self.column_of.update(dict.fromkeys(run, target))
        self.moves.append(f"{source}-t{target + 1}")

    def _lift(self, card: int) -> tuple[str, list[int]]:
        if card not in self.column_of:
            self.waste -= 1
            return "w", [self.talon.pop(self.waste)]
        index = self.column_of.pop(card)
        column = self.columns[index]
        start = column.index(card)
        run = column[start:]
        del column[start:]
        return f"t{index + 1}", run


def _best_column(table: _Table, card: int, line: list[int], step: int) -> int:
    if CARDS[card].rank == KING:
        return table.columns.index([])
    twins = (card + 4 & ~1, card + 4 | 1)
    bare = [column[-1] for column in table.columns if column and column[-1] in twins]
    parent = bare[0] if len(bare) == 1 else _best_parent(card, twins, line[step + 1 :])
    return table.column_of[parent]


def _best_parent(card: int, twins: tuple[int, int], rest: list[int]) -> int:
    """Of two bare parents, the one that saves a hop later."""
    raised = [move & 63 for move in rest if move >> 6 == RAISE]
    first = next((other for other in raised if other in twins), twins[0])
    leaves_in_time = first in raised and card in raised[: raised.index(first)]
    return first if leaves_in_time else first ^ 1
