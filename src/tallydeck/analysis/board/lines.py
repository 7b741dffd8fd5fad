"""A line of play: a position, and the moves that follow it."""

from collections.abc import Sequence
from dataclasses import dataclass

from tallydeck.analysis.coaching import demonstration
from tallydeck.analysis.frames import transfer_for
from tallydeck.catalogue import AnyView, solve
from tallydeck.errors import bad_input
from tallydeck.formats.recorded import MOST_MOVES
from tallydeck.games.outcome import Outcome
from tallydeck.games.solitaire import AnySolitaire, SolitairePosition, Transfer
from tallydeck.kernels.budget import Budget
from tallydeck.play.solitaire.session import SolitaireSession, Step

LONGEST_LINE = MOST_MOVES
"""So that whatever is on the board can be exported, and read again."""


@dataclass(frozen=True, slots=True)
class Point:
    """A position on a line."""

    move: Transfer | None  # that led here
    position: str  # as the rules write it, so it names the hidden cards
    most_home: int  # the most cards that the foundations have held on the way here
    view: AnyView
    outcome: Outcome
    stuck: bool


def line_from(
    game: AnySolitaire, start: SolitairePosition, moves: Sequence[str] = (), most_home: int = 0
) -> SolitaireSession:
    """As a game that belongs to nobody, which stands at its last move."""
    if len(moves) > LONGEST_LINE:
        raise bad_input("a line can have at most {most:,} moves", most=LONGEST_LINE)
    steps = [Step(start, "", 0, max(most_home, start.cards_home()))]
    for number, move in enumerate(moves, 1):
        position = game.apply(steps[-1].position, move)
        most_home = max(steps[-1].most_home, position.cards_home())
        steps.append(Step(position, move.strip().lower(), number, most_home))
    return SolitaireSession(game, False, tuple(steps), len(moves))


def points_of(line: SolitaireSession) -> tuple[Point, ...]:
    game, points = line.game, list[Point]()
    for before, (position, move, _, most_home) in zip(
        (None, *line.steps), line.steps, strict=False
    ):
        outcome = game.outcome(position)
        points.append(
            Point(
                move=transfer_for(game, before.position, move) if before else None,
                position=game.write(position),
                most_home=most_home,
                view=game.view(position),
                outcome=outcome,
                stuck=outcome != "won" and line.entry.is_stuck(game, position, most_home),
            )
        )
    return tuple(points)


def points_after(line: SolitaireSession, moves: Sequence[str]) -> tuple[Point, ...]:
    """Those that these moves lead to, from where the line stands."""
    return points_of(line_from(line.game, line.step.position, moves, line.step.most_home))[1:]


def coachs_line(line: SolitaireSession, budget: Budget) -> tuple[Point, ...]:
    """The coach plays on, until it wins, gives up or runs out of time."""
    frames = demonstration(line, budget)
    return points_after(line, [frame.move.move for frame in frames if frame.move])


def solvers_line(line: SolitaireSession, budget: Budget) -> tuple[Point, ...]:
    """A win, or nothing if the solver finds none."""
    return points_after(line, solve(line.game, line.step.position, budget).moves)
