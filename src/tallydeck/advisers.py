"""The library's solver and coach. They load when first asked, so that importing stays quick."""

from functools import cache
from typing import TYPE_CHECKING, cast

from tallydeck.errors import bad_input
from tallydeck.games.solitaire import AnySolitaire, Position, Solitaire, SolitairePosition

if TYPE_CHECKING:
    from tallydeck.coaches.advice import Advice
    from tallydeck.solvers.solving import Solution, Solver


def solve(
    game: Solitaire[Position], position: Position, *, seconds: float | None = None
) -> "Solution":
    """With every card known: the `verdict`, and the `moves` of a win if there is one.

    The verdict is `unknown` if the search outlasts `seconds`, which do not count compiling.
    """
    from tallydeck.catalogue import solver_for
    from tallydeck.kernels.budget import Budget

    _require_position(game, position)
    solver = solver_for(game)
    if seconds is not None:
        if not isinstance(seconds, int | float) or not seconds >= 0:
            raise bad_input("seconds must be a number, 0 or more, not {value}", value=repr(seconds))
        _warm_up(solver)
    return solver.solve(game, position, Budget(seconds=seconds))


def advise(game: Solitaire[Position], position: Position) -> "Advice":
    """From the cards seen so far: a `move`, its `reason`, and the `chances` after each move."""
    from tallydeck.analysis.choices import chances
    from tallydeck.kernels.budget import Budget

    _require_position(game, position)
    return chances(cast(AnySolitaire, game), position, position.cards_home(), Budget())


@cache
def _warm_up(solver: "Solver") -> None:
    solver.warm_up()


def _require_position(game: object, position: SolitairePosition) -> None:
    """The kernels trust what they are given, so a position of other rules must not reach them."""
    if isinstance(game, type):
        raise bad_input("make the rules first, as in {name}()", name=game.__name__)
    if not isinstance(game, Solitaire):
        raise bad_input("only a solitaire has a solver and a coach")
    game.require_own(position)
    if game.set_up(position.parts()) != position:
        raise bad_input("that position is of another game")
