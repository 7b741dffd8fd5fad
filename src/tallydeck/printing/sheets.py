"""Sheets to write on: a record of a War, and one player's weak facts with their key."""

from collections.abc import Sequence

from reportlab.lib.units import mm
from reportlab.platypus import Flowable, PageBreak, Table

from tallydeck.arithmetic.evaluation import evaluate
from tallydeck.arithmetic.tree import Expression, display
from tallydeck.arithmetic.values import write_value
from tallydeck.errors import bad_input, require_one_of
from tallydeck.games.war import VARIANTS
from tallydeck.language import gettext
from tallydeck.printing.paper import BOLD, PLAIN, can_print, document, ruled, words
from tallydeck.tutor.facts import question_on
from tallydeck.tutor.forms import TUTORS
from tallydeck.tutor.learner import Fact
from tallydeck.tutor.variant_notes import worded

ROWS, MOST_FACTS = 13, 24
_BLANK = "_" * 30


def record_sheet(variant_id: str, paper: str) -> bytes:
    require_one_of(gettext("the variant"), variant_id, VARIANTS)
    variant = worded(VARIANTS[variant_id])
    *mine, theirs = map(gettext, TUTORS[variant.form].headings)
    heads = [*mine, gettext("Nearer 0") if variant.goal == "nearest-zero" else "<  =  >", theirs]
    widths = [68, 28, 68] if len(heads) == 3 else [72, 34, 24, 34]
    rows = [["", *heads], *([str(n), *[""] * len(heads)] for n in range(1, ROWS + 1))]
    style = [*ruled(BOLD, 10), ("VALIGN", (0, 0), (-1, -1), "MIDDLE")]
    heights = [9 * mm] + [15.5 * mm] * ROWS
    table = Table(rows, [10 * mm, *(w * mm for w in widths)], heights, style, spaceBefore=10)
    story = [
        words(variant.name, "title"),
        words(gettext("Name {blank}   Date {short_blank}", blank=_BLANK, short_blank=_BLANK[:16])),
        table,
    ]
    return document(gettext("{game}: record sheet", game=variant.name), paper, story)


def practice_sheets(players: Sequence[tuple[str, Sequence[Fact]]], paper: str) -> bytes:
    """A page of questions for each player who has missed any, and then a key for each."""
    sheets: list[Flowable] = []
    keys: list[Flowable] = []
    for name, weak in players:
        if facts := weak[:MOST_FACTS]:
            questions = [question_on(VARIANTS[variant], numbers) for variant, numbers in facts]
            answers = [write_value(evaluate(tree)).replace("-", "−") for tree in questions]
            unnamed = gettext("Name {blank}", blank=_BLANK)
            owner = gettext("For {name}", name=name) if can_print(name) else unnamed
            sheets += [words(gettext("Facts to practise"), "title"), words(owner)]
            blanks = _columns(questions, ["______"] * len(questions))
            sheets += [words(gettext("Take your time. Draw if it helps.")), blanks, PageBreak()]
            key = _columns(questions, answers)
            keys += [words(gettext("Key"), "title"), words(owner), key, PageBreak()]
    if not sheets:
        who = players[0][0] if len(players) == 1 else gettext("this class")
        raise bad_input(
            "{who} has no missed facts to practise. They come from the Wars in which "
            "a hand of two cards is worked out",
            who=who,
        )
    return document(gettext("Facts to practise"), paper, sheets + keys[:-1])


def _columns(questions: Sequence[Expression], answers: Sequence[str]) -> Flowable:
    lines = [f"{display(tree)} = {answer}" for tree, answer in zip(questions, answers, strict=True)]
    rows = [[*lines[n : n + 2], ""][:2] for n in range(0, len(lines), 2)]
    return Table(rows, 87 * mm, 17.5 * mm, [("FONT", (0, 0), (-1, -1), PLAIN, 18)])
