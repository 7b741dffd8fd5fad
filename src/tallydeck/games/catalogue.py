"""Every solitaire, by the name that commands, addresses and stored games use."""

from typing import Any

from tallydeck.games.betsy_ross import BetsyRoss
from tallydeck.games.calculation import Calculation
from tallydeck.games.klondike import Klondike
from tallydeck.games.sir_tommy import SirTommy
from tallydeck.games.solitaire import Solitaire

SOLITAIRES: dict[str, type[Solitaire[Any]]] = {
    game.name: game for game in (Calculation, Klondike, SirTommy, BetsyRoss)
}
