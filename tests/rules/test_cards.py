from collections import Counter

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tallydeck import BadInput, Calculation, Klondike, War
from tallydeck.cards import DECK, Shuffler, read_faces, suited, write_cards


@pytest.mark.parametrize(
    "text",
    ["7D TH AS", "7d,10h,as", "7♦ 10♥ A♠", "7♦️; 10♥️; 1♠️", '"7D"\t"TH"\t"AS"', "7 ♦, 10 ♥, A ♠"],
)
def test_cards_are_read_as_people_write_them(text):
    assert write_cards(suited(read_faces(text))) == "7D TH AS"


@pytest.mark.parametrize("token", ["7X", "11H", "0S", "D7", "7DH", "-7D", "7.0"])
def test_an_unreadable_card_is_named(token):
    with pytest.raises(BadInput, match=f'card 2, "{token}"'):
        read_faces(f"AS {token}")


@given(st.lists(st.sampled_from(DECK)))
def test_notation_round_trips(cards):
    assert suited(read_faces(write_cards(cards))) == cards


def test_the_generator_is_splitmix64():
    shuffler = Shuffler(0)
    assert [shuffler.word(), shuffler.word()] == [0xE220A8397B1DCDAF, 0x6E789E6AA1B965F4]


def test_every_order_is_about_as_likely():
    counts = Counter(Shuffler.for_deal("test", n).shuffled("abcd") for n in range(12_000))
    assert len(counts) == 24
    assert sum((count - 500) ** 2 / 500 for count in counts.values()) < 50  # chi-squared, p = 0.001


def test_deal_numbers_never_change():
    assert Klondike().deal(1) == (
        "5C 2D 4C 9S 3D 3H 2S QH 6D JD 8D 7D 9H 2H TC QC 3S JS 5D 4D 7S 6C KC AD 4S 9D "
        "6H TH KS AS KH JH 2C KD 9C 4H QD AC 8C 5S AH 5H 3C TS 7H TD 8S 6S JC 8H 7C QS"
    )
    assert Calculation().deal(1) == (
        "4H 3D TH QC JC QD 9C 9D 3H 8H 6D 5D AH TS 3S TD TC 6H 2C KH KC JS 9H JH 6S AD "
        "2S QH AC 5C 7C QS JD KD 4S 8C 7H 2D KS 6C 7D 7S 8S 5H 5S 8D 9S 4C"
    )
    assert Calculation(starters=False).deal(1).startswith("6C 7C TH AC TD 2S TS QS")
    assert [deck[:14] for deck in War().deal(1).splitlines()] == [
        "TS 5H 3D 6S 8H",
        "7D 4H 3C 6H 6D",
    ]
    assert War(deck="challenge").deal(1).startswith("5D 3H 6D 6D 8C 3H 9S 3C")


@pytest.mark.parametrize("number", [-1, 2**64, 1.0, "1", True])
def test_a_deal_number_is_a_whole_number_in_range(number):
    with pytest.raises(BadInput, match="deal number"):
        Klondike().deal(number)
