"""A math deck to cut out: nine cards to a page, at the size of playing cards."""

from io import BytesIO

from reportlab.lib import colors
from reportlab.lib.units import mm
from reportlab.pdfgen.canvas import Canvas

from tallydeck.cards import Card
from tallydeck.errors import require_one_of
from tallydeck.games.war.decks import DECKS
from tallydeck.language import gettext
from tallydeck.printing.paper import BOLD, GREY, size_of

WIDTH, HEIGHT = 63 * mm, 88 * mm
_RED = colors.HexColor("#d21f31")
_THIRD = 1 / 3
# By rank: the heights of the pips at the sides, and of those in the middle, from -1 to 1.
_PIPS: dict[int, tuple[tuple[float, ...], tuple[float, ...]]] = {
    1: ((), (0,)),
    2: ((), (-1, 1)),
    3: ((), (-1, 0, 1)),
    4: ((-1, 1), ()),
    5: ((-1, 1), (0,)),
    6: ((-1, 0, 1), ()),
    7: ((-1, 0, 1), (0.5,)),
    8: ((-1, 0, 1), (-0.5, 0.5)),
    9: ((-1, -_THIRD, _THIRD, 1), (0,)),
    10: ((-1, -_THIRD, _THIRD, 1), (-2 * _THIRD, 2 * _THIRD)),
    11: ((-1, -_THIRD, _THIRD, 1), (-2 * _THIRD, 0, 2 * _THIRD)),
    12: ((-1, -_THIRD, _THIRD, 1), (-1, -_THIRD, _THIRD, 1)),
}
# Each suit, in a square from -10 to 10, is some discs (x, y, radius) and some polygons.
_STEM = ((0, 2), (-3.5, -10), (3.5, -10))
_SUITS: dict[str, tuple[list[tuple[float, ...]], list[tuple[tuple[float, float], ...]]]] = {
    "C": ([(0, 5, 4.7), (-4.9, -2, 4.7), (4.9, -2, 4.7), (0, 0, 2.5)], [_STEM]),
    "D": ([], [((0, 10), (8, 0), (0, -10), (-8, 0))]),
    "H": ([(-4.6, 4.2, 5), (4.6, 4.2, 5)], [((-8.5, 1.05), (0, -9.6), (8.5, 1.05), (0, 4))]),
    "S": ([(-4.4, -2, 4.6), (4.4, -2, 4.6)], [((-7.9, 1), (0, 10), (7.9, 1), (0, -2)), _STEM]),
}


def deck(name: str, signed: bool, paper: str) -> bytes:
    """With `signed`, a red card shows its minus."""
    require_one_of(gettext("the deck"), name, DECKS)
    cards = next(cards for key, cards in DECKS.items() if key == name)
    (page_width, page_height), output = size_of(paper), BytesIO()
    canvas = Canvas(output, pagesize=(page_width, page_height))
    canvas.setTitle(gettext("A math deck"))
    canvas.setAuthor("Tallydeck")
    for place, card in enumerate(cards):
        if place and place % 9 == 0:
            canvas.showPage()
        row, column = divmod(place % 9, 3)
        canvas.saveState()
        canvas.translate(
            page_width / 2 + (column - 1) * WIDTH, page_height / 2 + (1 - row) * HEIGHT
        )
        _draw_card(canvas, card, signed)
        canvas.restoreState()
    canvas.save()
    return output.getvalue()


def _draw_card(canvas: Canvas, card: Card, signed: bool) -> None:
    canvas.setStrokeColor(GREY)
    canvas.setLineWidth(0.3)
    canvas.rect(-WIDTH / 2, -HEIGHT / 2, WIDTH, HEIGHT)
    canvas.setFillColor(_RED if card.red else colors.black)
    sides, middle = _PIPS[card.rank]
    for x, y in [*((x, y) for y in sides for x in (-1, 1)), *((0, y) for y in middle)]:
        _draw_pip(canvas, card.suit, x * 13 * mm, y * 21 * mm)
    # The corners have no suit sign, which a child would count as a pip.
    canvas.setFont(BOLD, 28)
    label = f"{'−' if signed and card.red else ''}{card.rank}"
    left, line = -WIDTH / 2 + 4 * mm, HEIGHT / 2 - 11.5 * mm
    for _ in range(2):
        canvas.drawString(left, line, label)
        if card.rank in (6, 9):
            right = left + canvas.stringWidth(label)
            canvas.rect(right - 6.3 * mm, line - 1.7 * mm, 5.8 * mm, 0.7 * mm, stroke=0, fill=1)
        canvas.rotate(180)


def _draw_pip(canvas: Canvas, suit: str, x: float, y: float) -> None:
    canvas.saveState()
    canvas.translate(x, y)
    canvas.scale(0.58 * mm, 0.58 * mm)
    discs, polygons = _SUITS[suit]
    for across, up, radius in discs:
        canvas.circle(across, up, radius, stroke=0, fill=1)
    for first, *corners in polygons:
        path = canvas.beginPath()
        path.moveTo(*first)
        for corner in corners:
            path.lineTo(*corner)
        canvas.drawPath(path, stroke=0, fill=1)
    canvas.restoreState()
