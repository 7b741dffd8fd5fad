"""`tallydeck analyse`."""

from textwrap import fill
from typing import TYPE_CHECKING, Annotated

import typer

from tallydeck.catalogue import solver_for
from tallydeck.cli import options
from tallydeck.cli.deal_files import Game
from tallydeck.cli.given_games import DEAL_HELP, Moves, given_game
from tallydeck.coaches.advice import Advice
from tallydeck.errors import bad_input
from tallydeck.games.solitaire import AnySolitaire, OptionValue, SolitairePosition
from tallydeck.kernels.budget import Budget
from tallydeck.language import N_, gettext

if TYPE_CHECKING:
    from tallydeck.analysis.choices import Survey

_STUDIED_DEALS = 50
"""Without a timeout, the solver may search as much as a study allows for this many deals."""
_WIDTH = 78
_VERDICTS = {
    "winnable": N_("With every card known, it can be won:"),
    "unwinnable": N_("Even with every card known, it cannot be won."),
    "unknown": N_("The solver stopped before it could tell. Allow it longer with --timeout."),
}


@options.with_rule_flags()
def analyse(
    game: Game,
    deal: Annotated[str | None, typer.Option(help=DEAL_HELP)] = None,
    position: Annotated[
        str | None, typer.Option(help="A position, as this command prints it; or - as for --deal.")
    ] = None,
    moves: Moves = "",
    timeout: Annotated[
        float | None, typer.Option(metavar="SECONDS", help="Stop the solver after this long.")
    ] = None,
    as_json: options.Json = False,
    **flags: OptionValue,
) -> None:
    """Show a position, with the coach's chance and the solver's verdict for each move."""
    from tallydeck.analysis.choices import chances, survey

    rules = options.solitaire_from(game, **flags)
    solver = solver_for(rules)
    if (deal is None) == (position is None):
        raise bad_input("give either --deal or --position")
    options.require_timeout(timeout)
    flag = "--position" if deal is None else "--deal"
    played = given_game(rules, flag, deal or position or "", moves).positions()
    end, most_home = played[-1], max(each.cards_home() for each in played)
    advice = chances(rules, end, most_home, Budget())
    solver.warm_up()
    states = None if timeout else _STUDIED_DEALS * solver.effort
    found = survey(rules, end, Budget(states, timeout))
    result = {
        "position": rules.write(end),
        "outcome": rules.outcome(end),
        "verdict": found.verdict,
        "moves": found.win,
        "advice": advice.move,
        "choices": [
            {"move": move, "verdict": verdict, "chance": advice.chances.get(move)}
            for move, verdict in found.after.items()
        ],
    }
    options.report(as_json, result, "\n\n".join(_paragraphs(rules, end, advice, found)))


def _paragraphs(
    rules: AnySolitaire, position: SolitairePosition, advice: Advice, found: "Survey"
) -> list[str]:
    line = f"--position '{rules.write(position)}'"
    if not found.after:
        return [str(position), advice.reason, line]
    hint = f"{advice.move}: {advice.reason}" if advice.move else advice.reason
    win = [fill(" ".join(found.win), _WIDTH, break_on_hyphens=False)] if found.win else []
    solved = "\n".join([gettext(_VERDICTS[found.verdict]), *win])
    return [str(position), _choices(advice, found), fill(hint, _WIDTH), solved, line]


def _choices(advice: Advice, found: "Survey") -> str:
    """The coach's move is first and starred, and the others follow from the best chance down."""
    order = sorted(found.after, key=lambda m: (m != advice.move, -advice.chances.get(m, 0)))
    rows = [("", gettext("move"), gettext("chance") if advice.chances else "", gettext("solver"))]
    for move in order:
        chance = f"{advice.chances[move]:.1%}" if advice.chances else ""
        rows.append(("*" * (move == advice.move), move, chance, found.after[move]))
    moves, chances = (max(len(row[column]) for row in rows) for column in (1, 2))
    return "\n".join(
        f"{star:1} {move:{moves}}  {chance.rjust(chances)}  {verdict}"
        for star, move, chance, verdict in rows
    )
