"""Other programs' printouts, deal numbers, games in progress and moves."""

import json
import re

import pytest

from run import ROOT
from tallydeck import BadInput, Calculation, Klondike
from tallydeck.formats.deals import read_deals
from tallydeck.formats.recorded import read_game
from tests.formats.test_deals import DEAL, DIGITS, KLONDIKE, START, solvitaire
from tests.positions import klondike_deal
from tests.rules.test_positions_as_text import MIDDLE, MOVES

PRINTED = {p.name: p.read_text("utf-8") for p in (ROOT / "tests/data/printed-deals").iterdir()}
MANUAL = (ROOT / "docs/developers/deal-formats.md").read_text("utf-8")
ARROWS, NUMBERED, LETTERED = re.findall(r"```board\n(.*?)```", MANUAL, re.DOTALL)
PILES = ARROWS.split("\n", 2)[2]
STOCK, WASTE = [str(card) for card in MIDDLE.stock], [str(card) for card in MIDDLE.waste]
PYSOL = f"Founds: D-A H-A S-A\nTalon: {' '.join(STOCK)}\nWaste: {' '.join(WASTE)}\n"


def in_json(**foundations):
    piles = [[*(str(c).lower() for c in down), *map(str, up)] for down, up in MIDDLE.columns]
    return json.dumps({"tableau piles": piles, "stock": STOCK[::-1], "waste": WASTE} | foundations)


IN_PROGRESS = {
    "arrows": ARROWS,
    "arrows under a title": f"Move TS from waste on to tableau 3\n\n{ARROWS}\n{'-' * 40}",
    "numbered": NUMBERED + "Minimum Moves Needed: 71\n",
    "lettered": LETTERED,
    "lettered from a web page": LETTERED.replace(" ", "\xa0"),
    "lettered and trimmed": LETTERED.strip(),
    "lettered and indented": "".join(f"    {row}\r\n" for row in LETTERED.splitlines()),
    "lettered under its deal": f"Deal: {DIGITS}\n\n{LETTERED}",
    "pysol": PYSOL + PILES,
    "pysol without colons": PYSOL + PILES.replace(": ", ""),
    "solvitaire": in_json(foundations=["AD", "AH", "AS"]),
    "lonelybot": in_json(foundation=[["AH"], ["AD"], [], ["AS"]]),
}
WITH_MOVES = {
    "klondike-solver": PRINTED["ks-numbered.txt"]
    + "Minimum Moves Needed: 85\n\nSolved in 8 moves. Took 12 ms.\n"
    + "2S F2 6D F6 52 F5 24-2\nDR1 WH DR1 \n",
    "minimalklondike": f"Deal: {DIGITS}\n\n{LETTERED}\nMoves: GD KC JG GI @AE @\n\n"
    "(Deal Result: Solved Foundation: 3 Moves: 7 Rounds: 1 States: 9 Took: 00:00:00.1)\n"
    "Done 00:00:00.2\n",
    "lonelybot": solvitaire() + "\nA♠:2▸♠  A♦:6▸♦  6♣:5▸2  7♦:2▸4  =  A♥:D▸♥  =  \n",
}


@pytest.mark.parametrize("name", sorted(PRINTED))
def test_a_printed_deal_is_read(name):
    assert read_deals(KLONDIKE, PRINTED[name]) == [DEAL]
    assert read_game(KLONDIKE, PRINTED[name]).deal == DEAL


def test_printouts_mix_in_one_file():
    texts = [*PRINTED.values(), WITH_MOVES["klondike-solver"], WITH_MOVES["minimalklondike"]]
    assert read_deals(KLONDIKE, "\n".join(texts * 2)) == [DEAL] * 10


@pytest.mark.parametrize("text", IN_PROGRESS.values(), ids=IN_PROGRESS)
def test_a_game_in_progress_is_a_position_and_no_deal(text):
    recorded = read_game(KLONDIKE, text)
    assert (recorded.start, recorded.deal, recorded.moves) == (MIDDLE, None, ())
    with pytest.raises(BadInput, match="opens on the analysis board"):
        read_deals(KLONDIKE, text)


def test_a_long_first_pile_is_not_taken_for_more_of_the_stock():
    piles = PILES.replace(": ", "").replace("8S", "8S 7D 6C").replace("8C 7D 6C", "8C")
    text = f"Founds: D-A H-A S-A\nWaste: {' '.join(WASTE)}\nTalon: {' '.join(STOCK)}\n{piles}"
    assert read_game(KLONDIKE, text).start == KLONDIKE.apply(MIDDLE, "t4-t1")


@pytest.mark.parametrize("text", WITH_MOVES.values(), ids=WITH_MOVES)
def test_a_printed_list_of_moves_is_read(text):
    recorded = read_game(KLONDIKE, text)
    assert (recorded.start, recorded.moves) == (START, tuple(MOVES.split()))


@pytest.mark.parametrize("moves", ["DR8 NEW DR1 WH", "@@@@@@@@@AE", "= " * 10 + "A♥:D▸♥"])
def test_each_program_turns_the_waste_over_in_its_own_way(moves):
    assert read_game(KLONDIKE, "141").followed_by(moves).moves == (*"d" * 10, "w-f")


# What MinimalKlondike and lonelybot dealt, when they were run on these numbers.
GREEN_FELT_123 = klondike_deal(
    "QH / 3H 8S / 2C TH QC / 9D KC 2D 9S / 4S 2S 8D TC TS / 6C QS 9C 7H 7C 9H"
    " / 6S 3C JH 3D TD 8H 5H",
    "KD 3S AS 5S 5D QD JD 4C AD AC 2H AH 4H 6D 6H 8C KS 7D 4D JC KH 5C 7S JS",
)
LONG = "1234567890" * 6 + "12345678"
MICROSOFT_LONG = klondike_deal(
    "8D / 6D KS / TH QC 2H / 4D AD KD 8S / 7D 9C AH QH TS / JH JD JS 9H TC 3H"
    " / 4H 6C QD 4S 5H 7S AC",
    "6H KH TD JC 9D 2C 5D 9S 2S 6S 4C AS 3D 5S QS 3C 5C 7C 3S 8C 7H 8H KC 2D",
)


@pytest.mark.parametrize(
    ("text", "deal"),
    [
        ("Green Felt 123", GREEN_FELT_123),
        ("greenfelt klondike game #123", GREEN_FELT_123),
        ("Tuesday’s deals\nGreen-Felt: 123", GREEN_FELT_123),
        ("https://greenfelt.net/klondike3?game=123", GREEN_FELT_123),
        (f"Microsoft {LONG}", MICROSOFT_LONG),
        (f"Microsoft Solitaire Collection Klondike seed {int(LONG):,}", MICROSOFT_LONG),
    ],
)
def test_a_number_gives_that_program_s_deal(text, deal):
    assert read_deals(KLONDIKE, text) == [deal] == [read_game(KLONDIKE, text).deal]
    assert read_deals(KLONDIKE, f"{text}\n{DEAL}") == [deal, DEAL]


REFUSALS = [
    (KLONDIKE, f"Green Felt {2**32}", "at most 4294967295"),
    (KLONDIKE, "Microsoft " + "9" * 68, "below 52!"),
    (KLONDIKE, LONG, 'write "Microsoft" before it'),
    (KLONDIKE, "Microsoft Green Felt 5", "ambiguous"),
    (KLONDIKE, f"Green Felt 12x\n{DEAL}", "line 1"),
    (Calculation(), "Green Felt 5", "not a Calculation deal"),
    (Calculation(), PRINTED["ks-numbered.txt"], "Klondike deal"),
    (KLONDIKE, NUMBERED.replace(" 4: ", " 5: "), "lines 1 to 4: .*pile 4 is missing"),
    (KLONDIKE, NUMBERED.replace("-KS", "-KX"), 'line 5: .*"KX"'),
    (KLONDIKE, ARROWS.replace("7D 6C", "6C 7D"), "lines 1 to 9: in t4, 6C cannot lie on 8C"),
    (KLONDIKE, ARROWS.replace("H-A", "H-0"), "missing AH"),
    (KLONDIKE, ARROWS.replace("\n:\n", "\n"), "has 6 piles, not 7"),
    (KLONDIKE, ARROWS + ARROWS, "line 10: .*give that board alone"),
    (KLONDIKE, re.sub(" +", " ", LETTERED), "lost the spaces"),
    (KLONDIKE, LETTERED.replace("+8S ", "+8S"), "line 4: .*not a row"),
    (KLONDIKE, in_json(foundations=["AD", "3D", "AH", "AS"]), "out of sequence"),
    (KLONDIKE, in_json(cells=["AD"]), "not Klondike"),
    (Klondike(draw=1), WITH_MOVES["klondike-solver"], 'move 6, "w-f".*how many cards are drawn'),
    (KLONDIKE, "deal: 141\nmoves: 2S F2 DRX", '"DRX" is not a move of Klondike-Solver'),
    (KLONDIKE, "\n".join(PRINTED.values()), "that is 3 deals"),
]


@pytest.mark.parametrize(("game", "text", "cause"), REFUSALS, ids=[each[2] for each in REFUSALS])
def test_a_refusal_names_the_cause(game, text, cause):
    with pytest.raises(BadInput, match=cause):
        read_game(game, text)
