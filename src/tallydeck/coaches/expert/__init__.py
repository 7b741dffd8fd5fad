"""The strong coaches. Only the subpackages load Numba."""

from importlib import import_module
from types import ModuleType
from typing import Any, Protocol, cast

from tallydeck.coaches.advice import Advice
from tallydeck.errors import BadInput
from tallydeck.games.calculation import Calculation
from tallydeck.games.klondike import Klondike
from tallydeck.games.solitaire import Solitaire
from tallydeck.language import gettext

_PACKAGES: dict[type, str] = {Calculation: "calculation", Klondike: "klondike"}


class Coach(Protocol):
    """It serves one game, and is only ever handed what `seen_of` gives."""

    def move(self, seen: Any) -> str | None:
        """The next move, or `None` to give up."""

    def advise(self, seen: Any, also: str | None = None) -> Advice:
        """The move with its reason, and the chances after it and after the move `also`."""


def seen_of(game: Solitaire[Any], position: Any) -> Any:
    """A position cut down to what a player with a perfect memory knows of it."""
    return position.as_seen() if isinstance(game, Klondike) else game.view(position)


def has_coach(game: Solitaire[Any]) -> bool:
    return type(game) in _PACKAGES


def coach_for(game: Solitaire[Any], seed: int = 0) -> Coach:
    return cast(Coach, _package(type(game)).Coach(game, seed))


def warm_up(*games: type[Solitaire[Any]]) -> None:
    """Compile the kernels for these games, or for both, or load them from the cache."""
    for game in games or _PACKAGES:
        _package(game).warm_up()


def _package(game: type[Solitaire[Any]]) -> ModuleType:
    if game not in _PACKAGES:
        raise BadInput(
            gettext("{game} has no coach: only a rule of thumb, the folk player", game=game.title)
        )
    return import_module(f"{__name__}.{_PACKAGES[game]}")
