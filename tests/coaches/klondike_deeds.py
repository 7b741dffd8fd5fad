"""What a Klondike move does, and what a position allows, worked out by the plain rules."""

from collections import deque
from typing import NamedTuple

from tallydeck.cards import DECK, KING, Card
from tallydeck.games.klondike import KlondikePosition
from tallydeck.games.klondike.layout import UNSEEN


class Deed(NamedTuple):
    before: KlondikePosition
    move: str
    after: KlondikePosition
    card: Card | None  # the first that is moved
    onto: Card | None  # in a pile

    @property
    def goes_up(self):
        return self.move.endswith("f")

    @property
    def is_laid(self):
        return self.move[-2:-1] == "t"

    @property
    def source(self):
        return self.before.columns[int(self.move[1]) - 1] if self.move[0] == "t" else None

    @property
    def left_behind(self):
        return self.source.up[: self.source.up.index(self.card)] if self.source else ()

    @property
    def turns_a_card(self):
        return sum(hidden(self.after)) < sum(hidden(self.before))


def deed_of(game, position, move):
    after = game.apply(position, move)
    if move == "d":
        return Deed(position, move, after, None, None)
    if move.endswith("f"):
        (card,) = set(after.foundation_tops()) - set(position.foundation_tops())
        return Deed(position, move, after, card, None)
    was, now = (each.columns[int(move[-1]) - 1].up for each in (position, after))
    return Deed(position, move, after, now[len(was)], was[-1] if was else None)


def hidden(position):
    return [len(down) for down, _ in position.columns]


def unseen(position):
    return sum(hidden(position)) + position.as_seen().stock.count(UNSEEN)


def children(card):
    return [c for c in DECK if c.rank == card.rank - 1 and c.red != card.red]


def turnings(game, position):
    """The position, and each that turning the stock leads to in this pass and the next."""
    last = position.turnovers + 1
    yield position
    while "d" in game.legal_moves(position) and (position.stock or position.turnovers < last):
        yield (position := game.apply(position, "d"))


def with_on_top(game, position, card):
    return next((p for p in turnings(game, position) if p.waste[-1:] == (card,)), None)


def fits(position, card):
    return position.goes_up(card) or any(column.accepts(card) for column in position.columns)


def rearrangements(game, position):
    """What moves among the piles and foundations lead to, with no card turned up: nearest first."""
    todo, met = deque([position]), {frozenset(position.columns)}
    while todo:
        yield (position := todo.popleft())
        for move in game.legal_moves(position):
            after = game.apply(position, move)
            key = frozenset(after.columns)
            if move[0] in "tf" and hidden(after) == hidden(position) and key not in met:
                met.add(key)
                todo.append(after)


def deeds_in(game, position):
    return [deed_of(game, position, move) for move in game.legal_moves(position)]


def lacks_a_place(position, card):
    lies_on_a_card = any(card in up[1:] for _, up in position.columns)
    heads_a_pile = card.rank == KING and any(
        up[:1] == (card,) and not down for down, up in position.columns
    )
    is_up = card.rank <= position.height(card.suit)
    return not (is_up or position.goes_up(card) or lies_on_a_card or heads_a_pile)
