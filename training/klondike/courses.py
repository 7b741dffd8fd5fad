"""What each network is trained on. Rules that are listed more often are played more often."""

from tallydeck.coaches.expert.klondike.goals import MOST_PAID_TURNOVERS, STANDARD, VEGAS, WIN
from tallydeck.solvers.klondike.states import UNLIMITED
from training.klondike.self_play import Rules


def _rules(goal: int, draw: int, *turnovers: int) -> tuple[Rules, ...]:
    return tuple(Rules(draw, each, goal, int(each == UNLIMITED)) for each in turnovers)


COURSES = {
    "draw-3": _rules(WIN, 3, UNLIMITED),
    "draw-1": _rules(WIN, 1, UNLIMITED),
    "limited": (*_rules(WIN, 3, 0, 1, *[2] * 18, 3, 4, 7), *_rules(WIN, 1, 0, 0, 1, 2, 5)),
    "vegas": (
        *_rules(VEGAS, 3, 0, 1, *[2] * 18, 4, UNLIMITED),
        *_rules(VEGAS, 1, *[0] * 8, 2, UNLIMITED),
    ),
    "standard": (
        *_rules(STANDARD, 3, 0, 2, 5),
        *_rules(STANDARD, 1, 0, 2, MOST_PAID_TURNOVERS, MOST_PAID_TURNOVERS),
        *[Rules(3, MOST_PAID_TURNOVERS, STANDARD, leafed=1)] * 16,
        *[Rules(1, MOST_PAID_TURNOVERS, STANDARD, leafed=1)] * 10,
    ),
}
