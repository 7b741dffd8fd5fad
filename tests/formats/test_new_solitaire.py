"""A solitaire that `formats/` has never heard of needs nothing but its rules."""

from dataclasses import dataclass

import pytest

from tallydeck.cards import DECK, Shuffler, read_faces, suited, write_cards
from tallydeck.errors import BadInput
from tallydeck.formats.deals import read_deals
from tallydeck.games.solitaire import Solitaire, require_cards
from tests.formats.test_deals import BOARD, DEAL, DIGITS, KLONDIKE, solvitaire

CARDS = [card for card in DECK if card.rank <= 10]


@dataclass(frozen=True)
class ShortRow(Solitaire):
    """Forty cards. Reading a deal makes no move, so it has none."""

    name, title = "short-row", "Short Row"
    view = transfers = move_for = _after = _won = None
    suits: bool = True

    def deal(self, number):
        return write_cards(Shuffler.for_deal(self.name, number).shuffled(CARDS))

    def start(self, deal):
        faces = read_faces(deal)
        if self.suits:
            require_cards([*map(str, suited(faces))], [*map(str, CARDS)])
        else:
            require_cards([str(rank) for rank, _ in faces], [str(card.rank) for card in CARDS])


@pytest.mark.parametrize("game", [ShortRow(), ShortRow(suits=False)])
@pytest.mark.parametrize(
    "form",
    [
        "{0}",
        "Short Row for Tuesday\n{0}",
        "game,deal\nshort-row,{0}",
        '{{"game": "short-row", "deal": "{0}"}}',
        "Tallydeck 7",
        "Short Row deal #7",
    ],
)
def test_our_own_notation_is_read(game, form):
    assert read_deals(game, form.format(game.deal(7))) == [game.deal(7)]


def test_ranks_alone_are_read_only_where_the_rules_take_them():
    ranks = [card[0] for card in ShortRow().deal(7).split()]
    assert read_deals(ShortRow(suits=False), "\n".join(ranks)) == [" ".join(ranks)]
    with pytest.raises(BadInput, match="suit"):
        read_deals(ShortRow(), " ".join(ranks))


@pytest.mark.parametrize(
    "text",
    [BOARD, DIGITS, solvitaire(), "PySolFC 5", f"Klondike deals\n{DEAL}"],
    ids=["board", "digits", "solvitaire", "pysolfc", "title"],
)
def test_another_game_s_format_is_refused_by_name(text):
    with pytest.raises(BadInput, match=r"not (a|for) Short Row"):
        read_deals(ShortRow(), text)


@pytest.mark.parametrize("text", [f"Short Row deals\n{DEAL}", "Short Row deal 7"])
def test_a_deal_labelled_for_it_is_refused_by_other_games(text):
    with pytest.raises(BadInput, match="this deal is for Short Row, not for Klondike"):
        read_deals(KLONDIKE, text)
