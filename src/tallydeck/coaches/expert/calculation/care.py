"""How much search each set of rules gets."""

from tallydeck.coaches.expert.calculation.foresight import Care
from tallydeck.coaches.expert.calculation.turns import Effort
from tallydeck.games.calculation_family import CalculationFamily

_BRISK = Care(
    width=48,
    now=Effort(least=3, most=48, hope=0.15, rounds=2, slack=0.2, rescues=6),
    ahead=Effort(least=1, most=12, hope=-0.05, rounds=0, slack=0.01, rescues=0),
    polish=1,
    rivals=3,
    doubt=0.05,
    trifle=3e-4,
)
THOROUGH = _BRISK._replace(
    width=256,
    now=Effort(least=8, most=256, hope=0.5, rounds=24, slack=1.0, rescues=16),
    polish=2,
    doubt=0.08,
)


def has_few_piles(game: CalculationFamily) -> bool:
    return game.piles <= 3


def care_for(game: CalculationFamily) -> Care:
    """With few piles, many games turn on finding better labels for the cards already parked."""
    return THOROUGH if has_few_piles(game) else _BRISK
