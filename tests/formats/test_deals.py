import json
import re
import textwrap
from pathlib import Path

import pytest

from tallydeck.errors import BadInput
from tallydeck.formats.deals import read_deals
from tallydeck.formats.text import read_text
from tallydeck.games.betsy_ross import BetsyRoss
from tallydeck.games.calculation import Calculation
from tallydeck.games.klondike import Klondike
from tallydeck.games.sir_tommy import SirTommy

KLONDIKE, CALCULATION, NO_STARTERS = Klondike(), Calculation(), Calculation(starters=False)
DEAL, OTHER = KLONDIKE.deal(141), KLONDIKE.deal(142)
CARDS = DEAL.split()
RANKS_ALONE = " ".join(card[0] for card in CALCULATION.deal(1).split())

# Deal 141 as the rules lay it out, so that no reader is checked against itself.
START = KLONDIKE.start(DEAL)
PILES = [[str(card) for card in column.down + column.up] for column in START.columns]
STOCK = [str(card) for card in START.stock]
OPEN_PILES = "\n".join(" ".join(pile) for pile in PILES)
MARKED_PILES = "\n".join(" ".join([*(f"<{c}>" for c in pile[:-1]), pile[-1]]) for pile in PILES)
TALON = f"Talon: {' '.join(STOCK)}\n"
BOARD = f"{TALON}{MARKED_PILES}\n"
DIGITS = "".join(f"{' A23456789TJQK'.index(r):02}{' CDHS'.index(s)}" for r, s in CARDS)

PYSOLFC_KLONDIKE_1 = """\
Stock: 4H AC 4D 7S 3S TD 4S TH 8H 2C JH 7D 6D 8S 8D QS 6C 3D 8C TC 6S 9C 2H 6H
QH | <7H> TS | <5D> <9S> 5C | <JC> <KC> <KH> 4C | <9H> <KD> <QC> <KS> 3C
<2D> <5H> <AD> <2S> <QD> AH | <JD> <7C> <5S> <3H> <9D> <JS> AS
"""
PYSOLFC_CALCULATION_100000 = """\
Foundations: AC 2S 3D 4C
Stock: 5C 2D 9H 6D TH 4S TD 4H 5S 2H 6S 4D JS 9S QD TS JD 8H 5H QS 2C 5D 8C 7H
       8S 7C JH 6H AD KC QC AH 9C 7S KH JC TC 8D 3S 9D 7D KS AS 6C QH KD 3H 3C
"""


def solvitaire(**changes):
    piles = [[*(card.lower() for card in pile[:-1]), pile[-1]] for pile in PILES]
    fields = {"tableau piles": piles, "stock": STOCK[::-1]} | changes
    return re.sub('"[Tt](?=.")', '"10', json.dumps(fields, indent=1))


def spread(words, lengths):
    order = iter(words)
    return "\n".join(" ".join(next(order) for _ in range(length)) for length in lengths)


SPELLINGS = {
    "plain": DEAL,
    "typed": DEAL.lower().replace("t", "10").replace(" ", ", "),
    "symbols": DEAL.translate(str.maketrans("CDHS ", "♣♦♥♠\t")),
    "unspaced": DEAL.replace(" ", ""),
    "comments": f"\ufeffsep=,\n# mine\n\n,,,\n{DEAL} # hard\r\n",
    "wrapped": spread(CARDS, [13] * 4),
    "rows": spread(CARDS, [7, 6, 5, 4, 3, 2, 1, 24]),
    "column": "\n".join(CARDS),
    "tsv": f"verdict\tdeal\nwinnable\t{DEAL}",
    "csv": f'Our deals,,\n\n#,Deal,note\n1,"{", ".join(CARDS)}","a #1,\nreally"\n,,',
    "markdown": f"| deal | note |\n| --- | --- |\n| {DEAL} | |",
    "one column": f"deal\n{DEAL}",
    "numbers in a table": "name;deal\nAnn;Tallydeck #141",
    "json line": json.dumps({"number": 141, "deal": DEAL}),
    "fenced": f"```json\n// mine\n{json.dumps({'deal': DEAL})}\n```",
    "json cards": json.dumps(CARDS, indent=1),
    "json list": json.dumps([{"deal": DEAL}], indent=1),
    "solvitaire": solvitaire(),
    "solvitaire open": solvitaire(**{"tableau piles": PILES}),
    "solvitaire empty piles": solvitaire(waste="", foundations=["", "", [], []]),
    "solvitaire numbered ranks": solvitaire().replace('"K', '"13').replace('"A', '"1'),
    "digits": DIGITS,
    "digits in threes": " ".join(DIGITS[n : n + 3] for n in range(0, 156, 3)),
    "digits wrapped": f"{DIGITS[:70]}\n{DIGITS[70:140]}\n{DIGITS[140:]}",
    "board": BOARD,
    "board with 10": BOARD.replace("T", "10").replace("10alon", "Talon"),
    "board open": TALON + OPEN_PILES,
    "board with colons": f"Foundations: H-0 C-0 D-0 S-0\n{TALON}: "
    + MARKED_PILES.replace("\n", "\n: "),
    "our number": "Tallydeck 141",
    "deal number": "Klondike deal #141 # hard",
}


@pytest.mark.parametrize("text", SPELLINGS.values(), ids=SPELLINGS)
def test_every_spelling_gives_the_same_deal(text):
    assert read_deals(KLONDIKE, text) == [DEAL]


@pytest.mark.parametrize("name", sorted(SPELLINGS.keys() - {"csv"}))
def test_a_text_may_hold_many_deals(name):
    assert read_deals(KLONDIKE, "\n".join([SPELLINGS[name]] * 3)) == [DEAL] * 3


def test_plain_formats_mix_and_keep_their_order():
    text = f"{BOARD}{OTHER}\n{DIGITS}\nTallydeck 142\n{SPELLINGS['wrapped']}"
    assert read_deals(KLONDIKE, text) == [DEAL, OTHER, DEAL, OTHER, DEAL]


@pytest.mark.parametrize("gap", [" ", "", ",", "\n"])
def test_calculation_ranks_stay_alone(gap):
    text = RANKS_ALONE.lower().replace("t", "10").replace(" ", gap)
    assert read_deals(CALCULATION, text) == [RANKS_ALONE]


def test_a_column_of_ranks_may_start_with_a_digit():
    ranks = sorted(RANKS_ALONE.split())
    assert read_deals(CALCULATION, "\n".join(ranks)) == [" ".join(ranks)]


@pytest.mark.parametrize(
    ("game", "number", "board"),
    [
        (KLONDIKE, "PySolFC 1", PYSOLFC_KLONDIKE_1),
        (KLONDIKE, "pysolfc Klondike # 00001", PYSOLFC_KLONDIKE_1),
        (KLONDIKE, "PySolFC ms1", PYSOLFC_KLONDIKE_1),
        (CALCULATION, "PySolFC 100000", PYSOLFC_CALCULATION_100000),
        (CALCULATION, "PySol FC: 100,000", PYSOLFC_CALCULATION_100000),
    ],
)
def test_pysolfc_numbers_give_its_boards(game, number, board):
    assert read_deals(game, number) == read_deals(game, board)


def test_pysolfc_changes_generator_at_32000():
    columns = KLONDIKE.start(*read_deals(KLONDIKE, "PySolFC 32000")).columns
    assert " ".join(str(column.up[0]) for column in columns) == "QS 5H 7D 6H QD KD 9H"


def test_pysolfc_takes_the_last_starters():
    position = CALCULATION.start(*read_deals(CALCULATION, "PySolFC 1"))
    assert [str(pile[0]) for pile in position.foundations] == ["AC", "2H", "3D", "4S"]


REFUSALS = [
    (KLONDIKE, "", "no deal"),
    (KLONDIKE, "# nothing\ndeal\tverdict\n", "no deal"),
    (KLONDIKE, f"{OTHER}\n{DEAL[3:]}\n{DEAL[3:]}", "line 2: .*51 cards.*missing 8S"),
    (KLONDIKE, DEAL.replace("8S", "7D"), "line 1: .*too many of 7D; missing 8S"),
    (KLONDIKE, "\n" + DEAL.replace("7D", "7X"), 'line 2: card 2, "7X"'),
    (KLONDIKE, spread(CARDS[1:], [13, 12, 13, 13]), "lines 1 to 4: .*missing 8S"),
    (KLONDIKE, RANKS_ALONE, "looks like a Calculation deal"),
    (CALCULATION, CALCULATION.deal(1).replace("KS", "KH"), "too many of KH"),
    (KLONDIKE, spread(CARDS, [7, 7, 7, 7, 6, 6, 6, 6]), "FreeCell"),
    (KLONDIKE, f"{OPEN_PILES}\n{' '.join(STOCK)}", "starts with its stock"),
    (KLONDIKE, f"{' '.join(STOCK)}\n{OPEN_PILES}", "starts with its stock"),
    (KLONDIKE, f"{MARKED_PILES}\n{TALON}", "starts with its stock"),
    (KLONDIKE, "141", 'line 1: .*"Tallydeck 141" or "PySolFC 141"'),
    (CALCULATION, "7", '"Tallydeck 7" or "PySolFC 7"'),
    (KLONDIKE, "Game: 37", "Klondike-Solver's own shuffle"),
    (KLONDIKE, spread(CARDS, [4] * 13), "Baker's Dozen.*on one line"),
    (KLONDIKE, "PySol 100000", "ambiguous"),
    (KLONDIKE, f"Deal 1\n{DEAL}", "line 1: .*heading"),
    (KLONDIKE, "PySolFC 0", "from 1 to"),
    (KLONDIKE, "PySolFC " + "9" * 5000, "too long"),
    (KLONDIKE, f"Tallydeck {2**64}", "a deal number is"),
    (KLONDIKE, "PySolFC Calculation 5", "not for Klondike"),
    (NO_STARTERS, "PySolFC 5", "turn starters on"),
    (NO_STARTERS, PYSOLFC_CALCULATION_100000, "turn starters on"),
    (CALCULATION, PYSOLFC_CALCULATION_100000.replace("AC", "AH"), "too many of AH"),
    (KLONDIKE, PYSOLFC_CALCULATION_100000, "Calculation deal"),
    (NO_STARTERS, BOARD, "Klondike deal"),
    (NO_STARTERS, TALON + OPEN_PILES, "Klondike deal"),
    (NO_STARTERS, DIGITS, "Klondike deal"),
    (NO_STARTERS, solvitaire(), "Klondike deal"),
    (NO_STARTERS, f"game,deal\nklondike,{DEAL}", "line 2: .*not for Calculation"),
    (KLONDIKE, DIGITS[1:], "this has 155"),
    (KLONDIKE, DIGITS[3:], "missing 8S"),
    (KLONDIKE, "145" + DIGITS[3:], 'card 1, "145"'),
    (KLONDIKE, BOARD.replace(" TD", ""), "lines 1 to 8: .*missing TD"),
    (KLONDIKE, BOARD.replace("<7D> ", ""), "missing 7D"),
    (KLONDIKE, BOARD.replace("<7D>", "<7X>"), 'line 3: card 1, "7X"'),
    (KLONDIKE, BOARD.replace("<7D>", "7D"), "7D is face up in pile 2"),
    (KLONDIKE, BOARD.replace(" TD", "").replace("8S", "8S TD"), "hold 2 2 3 .*in progress"),
    (KLONDIKE, "Foundations: H-A\n" + BOARD, "in progress"),
    (KLONDIKE, "Freecells: - -\n" + OPEN_PILES, "free cells"),
    (KLONDIKE, solvitaire(waste=["TD"], stock=STOCK[:-1]), '"waste".*in progress'),
    (KLONDIKE, solvitaire(stock=STOCK[:-1]), "missing TD"),
    (KLONDIKE, solvitaire(stock=[None]), "stock: a pile must be"),
    (KLONDIKE, solvitaire().replace("7d", "##"), "pile 2: .*face-down"),
    (KLONDIKE, solvitaire().replace('"8S"', "8S"), "line 4: the JSON is broken"),
    (KLONDIKE, f'{{"deal": "{DEAL}"}}\n\n{{"deal": "{DEAL[3:]}"}}', "line 3: .*missing 8S"),
    (KLONDIKE, json.dumps([DEAL, DEAL[3:]]), "line 1: item 2: .*missing 8S"),
    (KLONDIKE, json.dumps({"deal": [DEAL[:77], DEAL[78:]]}), "one string"),
    (KLONDIKE, f'{{"deal": "{DEAL}", "deal": "{OTHER}"}}', "given twice"),
    (KLONDIKE, "[" * 100_000, "nested too deeply"),
    (KLONDIKE, '{"deal": ' + "9" * 5000 + "}", "line 1"),
    (KLONDIKE, f"deal,note\n{DEAL},\n,lost", "line 3: expected one deal"),
    (KLONDIKE, f'deal,note\n{DEAL},"open\n{OTHER},', "line 2: the row cannot be read"),
    (KLONDIKE, f"{DEAL}\ndeal,note\n{OTHER},", "line 2"),
    (KLONDIKE, spread(CARDS, [1, 6, 7, 8, 9, 10, 11]), "Yukon"),
    (KLONDIKE, spread(CARDS, [7] * 7 + [3]), "Scorpion"),
    (KLONDIKE, spread(CARDS, [8] * 6 + [4]), "look like a FreeCell"),
    (KLONDIKE, spread(CARDS, [24, 7, 6, 5, 4, 3, 2, 1]), "may be piles"),
    (KLONDIKE, spread(CARDS, [24, 28]), "lines 1 to 2: .*may be piles"),
    (KLONDIKE, f"From MinimalKlondike\n{DEAL}", "line 2: .*another order"),
    (KLONDIKE, f"Sir Tommy deals\n{DEAL}", "line 1: this deal is for Sir Tommy"),
    (KLONDIKE, f"game,deal\nsir-tommy,{DEAL}", "line 2: this deal is for Sir Tommy"),
    (KLONDIKE, f"Talydeck 141\n{DEAL}", 'line 1: card 1, "Talydeck"'),
    (KLONDIKE, f"Anna: {DEAL}\n{DEAL}", 'line 1: card 1, "Anna:"'),
    (KLONDIKE, f"Deal: {DIGITS[1:]}\n{DEAL}", "line 1"),
    (KLONDIKE, f"{DEAL}\nHarder ones\n{DEAL}", "line 2: .*put # before a heading"),
    (KLONDIKE, f"{DEAL}\n#N/A\n{DEAL}", 'line 2: card 1, "#N/A"'),
    (SirTommy(), BOARD, "board .*not a Sir Tommy deal"),
    (SirTommy(), DIGITS, "not a Sir Tommy deal"),
    (BetsyRoss(), "PySolFC 5", "not for Betsy Ross"),
]


@pytest.mark.parametrize(("game", "text", "message"), REFUSALS, ids=[r[2] for r in REFUSALS])
def test_a_refusal_names_the_place_and_the_cause(game, text, message):
    with pytest.raises(BadInput, match=message):
        read_deals(game, text)


@pytest.mark.parametrize("title", ["Deals for Class 3C\n,,\nSaved 2026-03-04", "Card 1,Card 2,…"])
@pytest.mark.parametrize("name", ["plain", "wrapped", "digits", "board", "our number"])
def test_a_title_may_stand_above_plain_deals(title, name):
    assert read_deals(KLONDIKE, f"{title}\n{SPELLINGS[name]}") == [DEAL]


@pytest.mark.parametrize("width", [30, 40, 72, 80])
def test_an_editor_may_wrap_a_deal(width):
    assert read_deals(KLONDIKE, textwrap.fill(DEAL.replace("T", "10"), width)) == [DEAL]


@pytest.mark.parametrize("game", [SirTommy(), BetsyRoss()], ids=repr)
@pytest.mark.parametrize(
    "form", ["{0}\n,,,", "Mine\n{0}", "name;deal\nAnn;{0}", '{{"deal": "{0}"}}', "Tallydeck 7"]
)
def test_our_own_formats_serve_every_solitaire(game, form):
    assert read_deals(game, form.format(game.deal(7))) == [game.deal(7)]


def test_a_row_labelled_with_a_number_sign_is_no_comment():
    assert read_deals(KLONDIKE, f"name,deal\n#1,{DEAL}\n# Ben,{DEAL}\nCy,{OTHER}") == [DEAL, OTHER]


def test_read_text_keeps_comments_and_has_its_own_limit(tmp_path: Path):
    path = tmp_path / "deals.txt"
    path.write_text("7♥ # mine\n", encoding="utf-16")
    assert read_text(str(path), 100).strip() == "7♥ # mine"
    with pytest.raises(BadInput, match="larger than 10 bytes"):
        read_text(str(path), 10)


def test_the_documented_examples_are_deal_141():
    page = (Path(__file__).parents[2] / "docs/developers/deal-formats.md").read_text("utf-8")
    examples = re.findall(r"```text\n(.*?)```", page, re.DOTALL)
    assert [read_deals(KLONDIKE, example) for example in examples] == [[DEAL]] * 6
