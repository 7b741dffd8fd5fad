"""What the solver, which sees the hidden cards, makes of a game."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from itertools import accumulate

from tallydeck.analysis.frames import Frame, frame
from tallydeck.catalogue import solve, solver_for
from tallydeck.games.solitaire import SolitairePosition
from tallydeck.kernels.budget import Budget
from tallydeck.play.solitaire.session import SolitaireSession
from tallydeck.solvers.finding import Blockage, Verdict


@dataclass(frozen=True, slots=True)
class Review:
    verdict: Verdict  # on the position as it stands
    deal: Verdict
    last_winnable: int | None = None  # in moves from the start
    first_lost: int | None = None  # the earliest place after it that is proved lost
    losing_move: Frame | None = None  # only where it is certain that this move lost
    win: tuple[Frame, ...] = ()  # from the last winnable position
    blockage: Blockage | None = None


def verdict_on(session: SolitaireSession, budget: Budget) -> Verdict:
    return solve(session.game, session.step.position, budget, shorten=False).verdict


def review(session: SolitaireSession, budget: Budget) -> Review:
    """The budget is for each of the few positions that have to be solved."""
    game, steps = session.game, session.steps

    verdicts: dict[int, Verdict] = {}

    def verdict_at(place: int) -> Verdict:
        if place not in verdicts:
            verdicts[place] = verdict_on(replace(session, cursor=place), budget.afresh())
        return verdicts[place]

    def is_winnable(place: int) -> bool:
        return verdict_at(place) == "winnable"

    def is_open(place: int) -> bool:
        return verdict_at(place) != "unwinnable"

    now = verdict_at(session.cursor)
    if now != "winnable" and verdict_at(0) != "winnable":
        lost_from_the_start = verdicts[0] == "unwinnable"
        start = steps[0].position
        blockage = solver_for(game).blockage(game, start) if lost_from_the_start else None
        return Review("unwinnable" if lost_from_the_start else now, verdicts[0], blockage=blockage)
    last = session.cursor if now == "winnable" else _boundary(0, session.cursor, is_winnable)
    lost = [place for place, verdict in verdicts.items() if verdict == "unwinnable"]
    first_lost = _boundary(last, min(lost), is_open) + 1 if lost else None
    position = steps[last].position
    lost_here = first_lost == last + 1
    return Review(
        verdict="unwinnable" if lost else now,
        deal="winnable",
        last_winnable=last,
        first_lost=first_lost,
        losing_move=frame(session.game, position, steps[last + 1].move) if lost_here else None,
        win=_frames(session, position, solve(game, position, replace(budget, seconds=None)).moves),
    )


def _boundary(known: int, end: int, holds: Callable[[int], bool]) -> int:
    """The last place before `end` where it holds. A lost game stays lost, so halving finds it."""
    while end - known > 1:
        middle = (known + end) // 2
        known, end = (middle, end) if holds(middle) else (known, middle)
    return known


def _frames(
    session: SolitaireSession, start: SolitairePosition, moves: list[str]
) -> tuple[Frame, ...]:
    positions = accumulate(moves, session.game.apply, initial=start)
    frames = (frame(session.game, *pair) for pair in zip(positions, [*moves, ""], strict=True))
    return tuple(frames) if moves else ()
