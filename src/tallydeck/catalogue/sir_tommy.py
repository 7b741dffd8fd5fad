"""Sir Tommy's entry. It shares Calculation's hints and solver."""

from tallydeck.catalogue.calculation import PILES, TIPS, CalculationFamilyEntry
from tallydeck.games.sir_tommy import SirTommy
from tallydeck.language import N_
from tallydeck.solvers.solving import Solver
from tallydeck.tutor.guide import Guide

_DEAL_TABLES = {"sir-tommy": SirTommy()}


class SirTommyEntry(CalculationFamilyEntry):
    rules, guided_rules = SirTommy, SirTommy()
    solver = Solver("calculation", simple_player="simple_calculation", finds_blockages=True)
    deal_tables = _DEAL_TABLES
    coach = "sir_tommy"
    options = (PILES,)
    guide = Guide(
        deal=6,
        opening=N_(
            "Build four foundations from Ace to King, in any suits. Cards that do not fit yet "
            "wait on the waste piles. Drag the glowing card, or tap where it should go."
        ),
        tips=TIPS | {"fits": N_("Each foundation takes the next rank up.")},
    )
