"""The pages. Looking at one changes no game: a table's script opens its game through the API."""

from dataclasses import asdict

from fastapi import APIRouter, HTTPException
from fastapi.responses import HTMLResponse

from tallydeck.accounts import LONGEST_NAME, PICTURES
from tallydeck.accounts.names import name_for
from tallydeck.cards import RANKS
from tallydeck.catalogue import SOLITAIRES
from tallydeck.catalogue.entry import AnyEntry
from tallydeck.games.war import VARIANTS
from tallydeck.lab.experiments import EXPERIMENTS
from tallydeck.play.war.deals import war_rules
from tallydeck.records.statistics import lately, statistics
from tallydeck.tutor.course import course
from tallydeck.tutor.practice import has_facts, weak_facts
from tallydeck.tutor.variant_notes import notes, worded
from tallydeck.web.pages.rendering import page
from tallydeck.web.server.services import Visiting

router = APIRouter(include_in_schema=False, default_response_class=HTMLResponse)
_PRIVATE = "pupil", "browser"


@router.get("/")
def home(visit: Visiting) -> str:
    room, local = visit.services.rooms.joined_by(visit.browser), visit.caller.local
    present = visit.household().present
    with visit.services.database.read() as transaction:
        recent = lately(transaction, present.id)
    return page("home.html", visit, lately=recent, local=local, room=room)


def _add_solitaire(name: str, entry: AnyEntry) -> None:
    @router.get(f"/{name}")
    def table(visit: Visiting) -> str:
        return page(f"solitaires/{name}.html", visit, game=name, entry=entry)

    @router.get(f"/learn/{name}")
    def rules(visit: Visiting) -> str:
        sequences = {
            step: [RANKS[rank - 1].replace("T", "10") for rank in ranks]
            for step, ranks in entry.sequences.items()
        }
        return page(f"learn/{name}.html", visit, sequences=sequences)


for _name, _entry in SOLITAIRES.items():
    _add_solitaire(_name, _entry)


@router.get("/calculation/course")
def calculation_course(visit: Visiting) -> str:
    return page("course.html", visit, lessons=[asdict(lesson) for lesson in course()])


@router.get("/war")
def war(visit: Visiting) -> str:
    return page("war.html", visit)


def offered_variants() -> dict[str, dict[str, object]]:
    return {v.id: asdict(worded(v)) | {"practised": has_facts(v)} for v in VARIANTS.values()}


@router.get("/war/new")
def choose_war(visit: Visiting) -> str:
    household = visit.household()
    last = visit.services.lobby.last_setup(household)
    setup = {
        "variants": offered_variants(),
        "pictures": [(picture, name_for(picture)) for picture in PICTURES],
        "options": asdict(war_rules(last.options, len(last.seats))),
        "deck": {"highest": last.highest, "practice": last.practice},
        "seats": [
            {k: v for k, v in asdict(seat).items() if k not in _PRIVATE} for seat in last.seats
        ],
    }
    suggested = visit.services.lobby.suggest(household)
    return page("choose_war.html", visit, setup=setup, notes=notes(), suggested=suggested)


@router.get("/learn/war")
def learn_war(visit: Visiting) -> str:
    return page("learn/war.html", visit, notes=notes())


@router.get("/learn/war/{variant}")
def learn_variant(visit: Visiting, variant: str) -> str:
    if variant not in VARIANTS:
        raise HTTPException(404)
    return page("learn/variant.html", visit, note=notes()[variant])


@router.get("/print")
def printouts(visit: Visiting, player: str | None = None) -> str:
    whose = visit.player(player)
    weak = weak_facts(visit.services.lobby.histories(whose.id))
    return page("print.html", visit, notes=notes(), has_weak_facts=bool(weak), player=whose)


@router.get("/statistics")
def show_statistics(visit: Visiting, player: str | None = None) -> str:
    whose = visit.player(player)
    found = statistics(visit.services.database, whose.id)
    return page("statistics.html", visit, statistics=found, player=whose)


@router.get("/players")
def players(visit: Visiting) -> str:
    return page("players.html", visit, pictures=PICTURES, longest_name=LONGEST_NAME)


@router.get("/join")
def join(visit: Visiting) -> str:
    return page("join.html", visit)


@router.get("/war/join/{game_id}")
def join_war(visit: Visiting, game_id: str) -> str:
    table = visit.services.lobby.invitation(game_id)
    note, host = notes()[table.game.variant], table.occupants[0].name
    return page("join_war.html", visit, table=game_id, note=note, host=host, longest=LONGEST_NAME)


@router.get("/challenge/{challenge_id}")
def challenge(visit: Visiting, challenge_id: str) -> str:
    found = visit.services.challenges.show(visit.household(), challenge_id)
    return page("challenge.html", visit, challenge=found, longest=LONGEST_NAME)


@router.get("/room/{key}")
def room(visit: Visiting, key: str) -> str:
    name = visit.services.rooms.name_at(key)
    return page("room.html", visit, key=key, name=name, pictures=PICTURES)


@router.get("/mathematics")
@router.get("/mathematics/{topic}")
def mathematics(visit: Visiting, topic: str = "index") -> str:
    if topic not in ("index", "experiments", "patience", "clock", "next-card"):
        raise HTTPException(404)
    return page(f"mathematics/{topic}.html", visit, experiments=EXPERIMENTS)
