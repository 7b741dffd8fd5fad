"""Positions for the page to show that are not the game's present one."""

from dataclasses import dataclass
from typing import Any

from tallydeck.games.betsy_ross import BetsyRossView
from tallydeck.games.counting import CountingView
from tallydeck.games.klondike import KlondikeView
from tallydeck.games.solitaire import Solitaire, Transfer

AnyView = BetsyRossView | CountingView | KlondikeView


@dataclass(frozen=True, slots=True)
class Frame:
    """A position, and the move made from it."""

    view: AnyView
    move: Transfer | None
    reason: str = ""


def frame(game: Solitaire[Any], position: Any, move: str | None, reason: str = "") -> Frame:
    view: Any = game.view(position)
    return Frame(view, transfer_for(game, position, move), reason)


def transfer_for(game: Solitaire[Any], position: Any, move: str | None) -> Transfer | None:
    """The log has moves in lower case, and the rules write `fH-t2`."""
    wanted = (move or "").lower()
    return next((legal for legal in game.transfers(position) if legal.move.lower() == wanted), None)
