"""Positions written as a line or printed as a board, and read back."""

import re
from dataclasses import replace

import pytest

from tallydeck import BadInput, BetsyRoss, Calculation, Klondike, SirTommy
from tallydeck.cards import DECK, write_cards
from tests.positions import play, recorded_wins, rules_of
from tests.rules.test_conformance import SOLITAIRES, random_game

KLONDIKE, CALCULATION, BETSY = Klondike(), Calculation(), BetsyRoss()
MOVES = "t2-f t6-f t5-t2 t2-t4 d w-f d"
MIDDLE = play(KLONDIKE, KLONDIKE.start(KLONDIKE.deal(141)), MOVES)
LINE = (
    "klondike | stock: 9D 4C 2C QH JS KD KC JD QC KH 9S 2D 8D 4D 4S 5H 3S TD"
    " | waste: 7S AC 5C 4H TS | foundations: AD AH AS | t1: 8S | t2: - | t3: <6H> <9H> QD"
    " | t4: <5S> <7C> <KS> 8C 7D 6C | t5: <2H> <TH> <6D> TC | t6: <6S> <JH> <8H> <2S> QS"
    " | t7: <3H> <7H> <9C> <JC> <5D> <3D> 3C | pass: 1"
)
BOARD = """\
stock:       9D 4C 2C QH JS KD KC JD QC KH 9S 2D 8D 4D 4S 5H 3S TD
waste:       7S AC 5C 4H TS
foundations: AD AH AS
pass:        1

 t1   t2   t3   t4   t5   t6   t7
 8S   .   <6H> <5S> <2H> <6S> <3H>
 .    .   <9H> <7C> <TH> <JH> <7H>
 .    .    QD  <KS> <6D> <8H> <9C>
 .    .    .    8C   TC  <2S> <JC>
 .    .    .    7D   .    QS  <5D>
 .    .    .    6C   .    .   <3D>
 .    .    .    .    .    .    3C"""
ENDING = (
    "stock: K Q | f1: A 2 3 4 5 6 7 8 9 T J | f2: 2 4 6 8 T Q A 3 5 7 9 J K"
    " | f3: 3 6 9 Q 2 5 8 J A 4 7 T K | f4: 4 8 Q 3 7 J 2 6 T A 5 9"
    " | w1: K | w2: | w3: - | w4: -"
)
BETSY_LINE = BETSY.write(BETSY.start(BETSY.deal(1)))
MORE_RULES = [Klondike(scoring="standard", passes=5), Klondike(draw=1, scoring="vegas", passes=3)]


@pytest.mark.parametrize("game", [*SOLITAIRES, *MORE_RULES, BetsyRoss(passes=5)], ids=repr)
def test_every_position_of_a_game_reads_back(game):
    for seed in range(3):
        for _, position in random_game(game, seed, most=250):
            assert "\n" not in (line := game.write(position))
            assert game.read(line) == position == game.read(str(position))


@pytest.mark.parametrize("scoring", ["standard", "vegas"])
def test_every_score_on_the_way_to_a_win_reads_back(scoring):
    for win in [win for win in recorded_wins() if win["game"] == "klondike"][::6]:
        game = replace(rules_of(win), scoring=scoring, passes="unlimited")
        position = game.start(win["deal"])
        for move in win["moves"].split():
            position = game.apply(position, move)
            assert game.read(game.write(position)) == position
        assert game.outcome(game.read(str(position))) == "won"


def test_the_line_and_the_board_never_change():
    assert (KLONDIKE.write(MIDDLE), str(MIDDLE)) == (LINE, BOARD)


@pytest.mark.parametrize(
    "text",
    [
        LINE.lower(),
        LINE.upper(),
        LINE.replace(" | ", "\r\n"),
        LINE.replace(":", "").replace(" - ", " "),
        LINE.replace("T", "10").translate(str.maketrans("CDHS", "♣♦♥♠")),
        LINE.replace("> <", " ").replace("klondike | ", "").replace(" | pass: 1", ""),
        LINE.replace(" QH", "\nQH"),
        re.sub(" +", " ", BOARD),
        "\n\n".join(f"    {row}\t" for row in BOARD.splitlines()),
    ],
)
def test_a_position_may_be_typed_in_many_ways(text):
    assert KLONDIKE.read(text) == MIDDLE


def test_ranks_alone_will_do_where_suits_do_not_matter():
    position = CALCULATION.read(ENDING)
    assert CALCULATION.outcome(play(CALCULATION, position, "s-f4 s-f1 w1-f1")) == "won"


def test_the_stock_has_been_seen_from_the_second_pass_on():
    again = KLONDIKE.read(LINE.replace("pass: 1", "pass: 2"))
    assert (MIDDLE.as_seen().stock == MIDDLE.stock, again.as_seen().stock) == (False, MIDDLE.stock)


def test_what_is_left_out_is_the_least_that_it_can_be():
    text = LINE.replace(" | pass: 1", "").replace("9D ", "").replace("4H TS", "4H TS 9D")
    assert (KLONDIKE.read(text).turnovers, Klondike(draw=1).read(text).turnovers) == (1, 0)
    assert Klondike(scoring="vegas").read(LINE).points == -37


def changed(*pairs, text=LINE):
    for old, new in zip(pairs[::2], pairs[1::2], strict=True):
        assert old in text
        text = text.replace(old, new, 1)
    return text


FULL_STOCK = KLONDIKE.write(KLONDIKE.start(KLONDIKE.deal(141)))
REFUSALS = [
    (KLONDIKE, "", "is not a position"),
    (KLONDIKE, KLONDIKE.deal(1), "is not a position"),
    (KLONDIKE, "t1: " + "AS " * 2000, "at most 5,000 characters"),
    (KLONDIKE, changed("8S", "9D"), "too many of 9D; missing 8S"),
    (KLONDIKE, changed("8S", "8X"), 't1: card 1, "8X"'),
    (KLONDIKE, changed("8S", "8"), "t1: .*has no suit"),
    (KLONDIKE, changed("<9H>", "<9H"), 't3: card 1, "<9H"'),
    (KLONDIKE, changed("7D 6C", "6C 7D"), "in t4, 6C cannot lie on 8C"),
    (KLONDIKE, changed("8C 7D", "8C 7S", "7S AC", "7D AC"), "7S cannot lie on 8C"),
    (KLONDIKE, changed("8C 7D", "8C <7D>"), "in t4, a face-down card lies on a face-up"),
    (KLONDIKE, changed("QD", "<QD>"), "t3 has too many face-down cards: 3, where 2"),
    (KLONDIKE, changed("TC", "<TC>"), "t5 ends in a face-down card"),
    (KLONDIKE, changed("AD AH", "3D AH"), "reach 3D, but 2D is still in play"),
    (KLONDIKE, changed("AD AH", "AD 3D AH"), "AD 3D is out of sequence"),
    (KLONDIKE, changed("t1: 8S", "t1: -", "waste: -", "waste: 8S", text=FULL_STOCK), "25 cards"),
    (KLONDIKE, changed("9D ", "", "4H TS", "4H TS 9D"), "cannot leave 17 cards"),
    (KLONDIKE, changed(" | t2: -", ""), "also need t2"),
    (KLONDIKE, LINE + " | t8: -", 'no "t8"'),
    (KLONDIKE, LINE + " | t2: -", '"t2" is given twice'),
    (KLONDIKE, changed("pass: 1", "pass: 0"), "counted from 1"),
    (KLONDIKE, changed("pass: 1", "pass: ²"), "pass must be a whole number"),
    (KLONDIKE, BOARD.replace(" .    .    QD", " QD"), "a card or a dot for each of the 7"),
    (KLONDIKE, LINE + " | points: 10", "scoring none.* only 0"),
    (Klondike(scoring="vegas"), LINE + " | points: 3", "only -37"),
    (Klondike(scoring="standard"), LINE + " | points: -5", "only 0–50"),
    (Klondike(passes=2), changed("pass: 1", "pass: 3"), "pass 3 .* allow only 2"),
    (Klondike(scoring="vegas"), changed("pass: 1", "pass: 4"), "allow only 3"),
    (CALCULATION, LINE, r"is for Solitaire \(Klondike\), not for Calculation"),
    (Calculation(piles=3), ENDING, "the position has 4, but these rules have 3"),
    (CALCULATION, changed("K Q", "K J", text=ENDING), "too many of J; missing Q"),
    (CALCULATION, changed("K Q", "KS Q", "w1: K", "w1: KS", text=ENDING), "too many of KS"),
    (CALCULATION, changed("2 4 6", "2 6 4", text=ENDING), "f2 is out of sequence.* 2 4 6 8"),
    (CALCULATION, changed("stock", "turned", text=ENDING), "only one card is turned"),
    (SirTommy(), ENDING, "f2 is out of sequence.* A 2 3"),
    (
        CALCULATION,
        Calculation(starters=False).write(Calculation(starters=False).start(KLONDIKE.deal(1))),
        "f1 must begin with A,",
    ),
    (BETSY, changed("AS 2S", "AS", "waste: -", "waste: 2S", text=BETSY_LINE), "begin with A 2"),
    (BETSY, changed("pass: 1", "pass: 4", text=BETSY_LINE), "allow only 3"),
]


@pytest.mark.parametrize(("game", "text", "cause"), REFUSALS, ids=[each[2] for each in REFUSALS])
def test_an_impossible_position_is_refused_with_the_cause(game, text, cause):
    with pytest.raises(BadInput, match=cause):
        game.read(text)


def test_a_foundation_may_be_listed_in_full():
    columns = " | ".join(f"t{n}: -" for n in range(1, 8))
    home = write_cards(DECK)
    assert KLONDIKE.outcome(KLONDIKE.read(f"foundations: {home} | {columns}")) == "won"


@pytest.mark.parametrize(
    ("slip", "cause"),
    [
        (lambda game: game.write(Calculation().start(Calculation().deal(1))), "another game"),
        (lambda game: game.write(game.deal(1)), "not a solitaire's position"),
        (lambda game: game.read(game.start(game.deal(1))), "a position's text"),
    ],
)
def test_the_wrong_kind_of_argument_is_named(slip, cause):
    with pytest.raises(BadInput, match=cause):
        slip(Klondike())
