"""What a search may be after, and the points that it counts. A test holds them to the rules."""

from tallydeck.kernels.compiling import kernel

WIN, VEGAS, STANDARD = range(3)
"""The best chance of winning, or the best mean score under that scoring."""

CARD_HOME, CARD_TURNED, CARD_LAID = 10, 5, 5
FULL_SCORE = 52 * CARD_HOME + 21 * CARD_TURNED + 24 * CARD_LAID
MOST_PAID_TURNOVERS = 30
"""Under STANDARD, a limit keeps the search counting passes, and sees that every game ends."""


@kernel
def pass_price(draw: int) -> int:
    return 100 if draw == 1 else 20
