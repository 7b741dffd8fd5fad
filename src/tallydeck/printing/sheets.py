"""Sheets to write on: a record of a War, and one player's weak facts with their key."""

from collections.abc import Mapping, Sequence
from typing import Any

from reportlab.lib.units import mm
from reportlab.platypus import Flowable, PageBreak, Table

from tallydeck.arithmetic.evaluation import evaluate
from tallydeck.arithmetic.tree import Expression, display
from tallydeck.arithmetic.values import write_value
from tallydeck.errors import BadInput, require_one_of
from tallydeck.games.war import VARIANTS
from tallydeck.printing.paper import BOLD, GREY, PLAIN, can_print, document, words
from tallydeck.tutor.facts import question_on
from tallydeck.tutor.practice import History, weak_facts

ROWS, MOST_FACTS = 13, 24
_BLANK = "_" * 30


def record_sheet(variant_id: str, paper: str) -> bytes:
    require_one_of("the variant", variant_id, VARIANTS)
    variant = VARIANTS[variant_id]
    if variant.compare_only:
        noun = "card" if variant.form == "card" else "fraction"
        heads, widths = [f"My {noun}", "<  =  >", f"Their {noun}"], [68, 28, 68]
    else:
        heads = [
            "My expression" if variant.wild else "My cards",
            "My value",
            "<  =  >",
            "Their value",
        ]
        widths = [72, 34, 24, 34]
    if variant.goal == "nearest-zero":
        heads[2] = "Nearer 0"
    rows = [["", *heads], *([str(n), *[""] * len(heads)] for n in range(1, ROWS + 1))]
    style: list[Any] = [
        ("FONT", (0, 0), (-1, -1), BOLD, 10),
        ("ALIGN", (0, 0), (-1, -1), "CENTER"),
        ("VALIGN", (0, 0), (-1, -1), "MIDDLE"),
        ("GRID", (0, 0), (-1, -1), 0.4, GREY),
    ]
    heights = [9 * mm] + [15.5 * mm] * ROWS
    table = Table(rows, [10 * mm, *(w * mm for w in widths)], heights, style, spaceBefore=10)
    story = [words(variant.name, "title"), words(f"Name {_BLANK}   Date {_BLANK[:16]}"), table]
    return document(f"{variant.name}: record sheet", paper, story)


def practice_sheets(players: Sequence[tuple[str, Mapping[str, History]]], paper: str) -> bytes:
    """A page of questions for each player who has missed any, and then a key for each."""
    sheets: list[Flowable] = []
    keys: list[Flowable] = []
    for name, histories in players:
        if facts := weak_facts(histories)[:MOST_FACTS]:
            questions = [question_on(VARIANTS[variant], numbers) for variant, numbers in facts]
            answers = [write_value(evaluate(tree)).replace("-", "−") for tree in questions]
            owner = f"For {name}" if can_print(name) else f"Name {_BLANK}"
            sheets += [words("Facts to practise", "title"), words(owner)]
            blanks = _columns(questions, ["______"] * len(questions))
            sheets += [words("Take your time. Draw if it helps."), blanks, PageBreak()]
            keys += [words("Key", "title"), words(owner), _columns(questions, answers), PageBreak()]
    if not sheets:
        raise BadInput(
            f"{players[0][0] if len(players) == 1 else 'this class'} has no missed facts to "
            "practise. They come from Addition, Subtraction and Product War, and from the two "
            "integer games"
        )
    return document("Facts to practise", paper, sheets + keys[:-1])


def _columns(questions: Sequence[Expression], answers: Sequence[str]) -> Flowable:
    lines = [f"{display(tree)} = {answer}" for tree, answer in zip(questions, answers, strict=True)]
    rows = [[*lines[n : n + 2], ""][:2] for n in range(0, len(lines), 2)]
    style: list[Any] = [("FONT", (0, 0), (-1, -1), PLAIN, 18)]
    return Table(rows, 87 * mm, 17.5 * mm, style)
