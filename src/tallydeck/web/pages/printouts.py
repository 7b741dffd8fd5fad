"""The PDFs. ReportLab is loaded by the first request for one."""

from fastapi import APIRouter
from fastapi.responses import Response

from tallydeck.web.server.services import Visiting


class Pdf(Response):
    media_type = "application/pdf"


router = APIRouter(prefix="/print", include_in_schema=False)


@router.get("/deck.pdf")
def deck(name: str = "standard", signed: bool = False, paper: str = "a4") -> Pdf:
    from tallydeck.printing import decks

    return Pdf(decks.deck(name, signed, paper))


@router.get("/rules.pdf")
def rules(game: str = "all", paper: str = "a4") -> Pdf:
    from tallydeck.printing.rules import rule_cards

    return Pdf(rule_cards(game, paper))


@router.get("/record.pdf")
def record(variant: str = "addition", paper: str = "a4") -> Pdf:
    from tallydeck.printing.sheets import record_sheet

    return Pdf(record_sheet(variant, paper))


@router.get("/practice.pdf")
def practice(visit: Visiting, paper: str = "a4", player: str | None = None) -> Pdf:
    from tallydeck.printing.sheets import practice_sheets

    whose = visit.player(player)
    return Pdf(practice_sheets([(whose.name, visit.services.lobby.histories(whose.id))], paper))
