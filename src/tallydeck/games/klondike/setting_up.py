"""A Klondike position from its parts, if play could lead to one like it."""

import re
from itertools import pairwise

from tallydeck.cards import DECK, SUITS, Card, suited
from tallydeck.errors import BadInput, bad_input
from tallydeck.games import diagram
from tallydeck.games.diagram import Parts
from tallydeck.games.klondike.layout import COLUMN_NAMES, COLUMNS, Column, KlondikePosition
from tallydeck.games.klondike.scoring import TARIFFS, Scoring
from tallydeck.games.solitaire import Pile

_DEALT_FACE_DOWN = sum(range(COLUMNS))
_DEALT_TO_STOCK = len(DECK) - _DEALT_FACE_DOWN - COLUMNS
_FACE_DOWN = re.compile(r"(?:[\s,;]*+<[^<>]*+>)*+")


def set_up(parts: Parts, draw: int, pass_limit: int | None, scoring: Scoring) -> KlondikePosition:
    optional = ("stock", "waste", "foundations", "pass", "points")
    diagram.require_parts(parts, COLUMN_NAMES, optional)
    columns = tuple(_column(name, parts[name]) for name in COLUMN_NAMES)
    stock, waste, home = (_cards(name, parts.get(name, "")) for name in optional[:3])
    heights = tuple(_height([card for card in home if card.suit == suit]) for suit in SUITS)
    _require_each_card_once([*stock, *waste, *(c for d, u in columns for c in d + u)], heights)
    for place, column in enumerate(columns):
        _require_possible(column, place)
    if (left := len(stock + waste)) > _DEALT_TO_STOCK:
        raise bad_input(
            "the stock and the waste hold {count} cards, but only {most} are dealt there",
            count=left,
            most=_DEALT_TO_STOCK,
        )
    # Until it is first turned over, the stock only ever loses a whole draw at a time.
    earliest = 2 if len(stock) % draw else 1
    if diagram.number_in(parts, "pass", 1 if pass_limit == 1 else earliest) == 1 < earliest:
        raise bad_input(
            "turning three at a time cannot leave {count} cards in the stock on pass 1",
            count=len(stock),
        )
    turnovers = diagram.turnovers_in(parts, pass_limit, earliest)
    points = _points(parts, scoring, sum(heights), left, sum(len(down) for down, _ in columns))
    return KlondikePosition(columns, stock, waste, heights, turnovers, points)


def _cards(name: str, text: str) -> Pile:
    faces = diagram.faces_in(name, text)
    try:
        return tuple(suited(faces))
    except BadInput as error:
        raise BadInput(f"{name}: {error}") from None


def _column(name: str, text: str) -> Column:
    marked = _FACE_DOWN.match(text)
    down, up = (marked[0], text[marked.end() :]) if marked else ("", text)
    if re.search("<[^<>]*>", up):
        raise bad_input("in {pile}, a face-down card lies on a face-up one", pile=name)
    return Column(_cards(name, re.sub("[<>]", " ", down)), _cards(name, up))


def _height(cards: list[Card]) -> int:
    """Of a foundation that is given by its top card, or in full."""
    if len(cards) > 1:
        for rank, card in enumerate(cards, 1):
            if card.rank != rank:
                raise bad_input(
                    "the foundation {cards} is out of sequence: it builds up by one from the Ace",
                    cards=" ".join(map(str, cards)),
                )
    return cards[-1].rank if cards else 0


def _require_each_card_once(in_play: list[Card], heights: tuple[int, ...]) -> None:
    height = dict(zip(SUITS, heights, strict=True))
    for card in in_play:
        if card.rank < height[card.suit]:
            raise bad_input(
                "the foundations reach {top}, but {card} is still in play",
                top=Card(height[card.suit], card.suit),
                card=card,
            )
    home = [card for card in DECK if card.rank <= height[card.suit]]
    diagram.require_one_deck(map(str, in_play + home))


def _require_possible(column: Column, dealt_face_down: int) -> None:
    name = COLUMN_NAMES[dealt_face_down]
    if len(column.down) > dealt_face_down:
        raise bad_input(
            "{pile} has too many face-down cards: {count}, where {most} are dealt",
            pile=name,
            count=len(column.down),
            most=dealt_face_down,
        )
    if column.down and not column.up:
        raise bad_input("{pile} ends in a face-down card, which would have turned up", pile=name)
    for below, card in pairwise(column.up):
        if not Column((), (below,)).accepts(card):
            raise bad_input(
                "in {pile}, {card} cannot lie on {below}: face-up cards go down by one, in"
                " alternate colours",
                pile=name,
                card=card,
                below=below,
            )


def _points(parts: Parts, scoring: Scoring, home: int, in_stock: int, hidden: int) -> int:
    tariff = TARIFFS[scoring]
    most = (
        tariff.start
        + tariff.to_foundation * home
        + tariff.waste_to_column * (_DEALT_TO_STOCK - in_stock)
        + tariff.turn_up * (_DEALT_FACE_DOWN - hidden)
    )
    least = 0 if scoring == "standard" else most
    if not least <= (points := diagram.number_in(parts, "points", least)) <= most:
        raise bad_input(
            "with scoring {scoring}, these cards cannot have earned {points} points, only {range}",
            scoring=scoring,
            points=points,
            range=most if least == most else f"{least}–{most}",
        )
    return points
