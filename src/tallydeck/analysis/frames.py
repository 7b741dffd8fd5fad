"""Positions for the page to show that are not the game's present one."""

from dataclasses import dataclass

from tallydeck.catalogue import AnyView
from tallydeck.games.solitaire import Position, Solitaire, Transfer


@dataclass(frozen=True, slots=True)
class Frame:
    """A position, and the move made from it."""

    view: AnyView
    move: Transfer | None
    reason: str = ""


def frame(
    game: Solitaire[Position], position: Position, move: str | None, reason: str = ""
) -> Frame:
    return Frame(game.view(position), transfer_for(game, position, move), reason)


def transfer_for(
    game: Solitaire[Position], position: Position, move: str | None
) -> Transfer | None:
    """The log has moves in lower case, and the rules write `fH-t2`."""
    wanted = (move or "").lower()
    return next((legal for legal in game.transfers(position) if legal.move.lower() == wanted), None)
