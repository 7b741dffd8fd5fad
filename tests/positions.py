"""Positions and deals written out by hand, and the recorded wins."""

import csv
from pathlib import Path

from tallydeck import Calculation, Klondike
from tallydeck.cards import read_card, read_faces, suited
from tallydeck.games.klondike.layout import Column, KlondikePosition


def cards(text):
    return tuple(suited(read_faces(text)))


def klondike(columns, stock="", waste="", home="", turnovers=0):
    """Columns are parted by `/`, and a column's face-down cards end at a `|`."""
    piles = [text.rpartition("|") for text in (columns.split("/") + [""] * 7)[:7]]
    tops = {card.suit: card.rank for card in map(read_card, home.split())}
    return KlondikePosition(
        tuple(Column(cards(down), cards(up)) for down, _, up in piles),
        cards(stock),
        cards(waste),
        tuple(tops.get(suit, 0) for suit in "CDHS"),
        turnovers,
    )


def klondike_deal(columns, stock):
    piles = [text.split() for text in columns.split("/")]
    return " ".join([pile[row] for row in range(7) for pile in piles[row:]] + stock.split())


def play(game, position, moves):
    for move in moves.split():
        position = game.apply(position, move)
    return position


def recorded_wins():
    with (Path(__file__).parent / "data" / "wins.tsv").open(newline="") as file:
        return list(csv.DictReader(file, delimiter="\t"))


def rules_of(win):
    flags = win["options"].split()
    if win["game"] == "klondike":
        return Klondike(draw=int(flags[1]))
    return Calculation(piles=int(flags[1]), must_play="--must-play" in flags)


IMPOSSIBLE = " ".join("333444" + "".join(rank * 4 for rank in "56789TJQK") + "AAA222")
"""A Calculation deal that the first foundation alone refutes."""
