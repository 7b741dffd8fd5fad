"""The strong coaches. Only the subpackages load Numba, which takes most of a second."""

from collections.abc import Callable
from importlib import import_module
from typing import Protocol, cast

from tallydeck.coaches.advice import Advice


class Coach(Protocol):
    """It serves one game, and is only ever handed what that game's entry says has been seen."""

    def move(self, seen: object) -> str | None:
        """The next move, or `None` to give up."""

    def advise(self, seen: object, also: str | None = None) -> Advice:
        """The move with its reason, and the chances after it and after the move `also`."""


class Package(Protocol):
    """What each subpackage exports."""

    Coach: Callable[[object, int], Coach]  # from the rules and a seed

    def warm_up(self) -> None:
        """Compile its kernels, or load them from the cache."""


def load(name: str) -> Package:
    return cast(Package, import_module(f"{__name__}.{name}"))
