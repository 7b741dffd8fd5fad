"""The shapes of request bodies."""

from datetime import date
from time import time
from typing import Annotated, Any, Literal

from pydantic import BaseModel, ConfigDict, Field, StrictBool, StrictInt

from tallydeck.accounts import Picture
from tallydeck.accounts.household import MOST_PUZZLES
from tallydeck.catalogue import SOLITAIRES
from tallydeck.coaches.war import Level
from tallydeck.language import language
from tallydeck.play.war import commands as war_commands
from tallydeck.store.records import Event

Text = Annotated[str, Field(max_length=250)]
# JavaScript holds whole numbers exactly only up to here.
DealNumber = Annotated[int, Field(ge=0, le=2**53 - 1)]
Options = dict[Text, StrictBool | StrictInt | Text | None]


class Body(BaseModel):
    model_config = ConfigDict(extra="forbid")


class Refusal(BaseModel):
    code: str
    message: str


REFUSALS: dict[int | str, dict[str, Any]] = {
    status: {"model": Refusal, "description": meaning}
    for status, meaning in {
        400: "The body is not JSON",
        403: "It comes from another site, or is not the caller's to do",
        404: "There is no such thing, or it is somebody else's",
        409: "The rules refuse it",
        413: "It is too large",
        422: "It cannot be read",
        429: "Too many requests, or too many wrong codes",
        503: "It could not be saved",
    }.items()
}


class OpenSolitaire(Body):
    game: Literal[tuple(SOLITAIRES)]  # type: ignore[valid-type]
    options: Options | None = Field(None, description="Left out: as in the profile's last game.")
    number: DealNumber | None = None
    cards: str | None = Field(None, max_length=8000, description="A deal, in any known format.")
    cards_of: str | None = Field(
        None, pattern=r"^\w{1,32}$", description="Deal the cards of this game of the browser's."
    )
    daily: date | None = Field(None, description="The deal of this day.")
    guided: bool = False
    timed: bool = False
    winnable: bool | None = Field(None, description="Shuffle until the deal can be won.")
    grade: int | None = Field(None, ge=1, le=5, description="A winnable deal this hard.")
    resume: bool = Field(False, description="Go back to a stored game that fits, if there is one.")


class Command(Body):
    # PostgreSQL refuses a NUL, and with it every command in the same commit.
    id: str = Field(pattern=r"^[^\x00]{1,64}$", description="A resent id counts once.")
    action: Annotated[Text, Field(pattern=r"^[^\x00]*$")]
    spent_ms: int = Field(0, ge=0, le=3_600_000, description="Time since the last command.")

    def event(self, seat: int = 1) -> Event:
        return Event(" ".join(self.action.lower().split()), seat, self.spent_ms, self.id, time())


class SolitaireCommand(Command):
    version: int | None = Field(None, description="Refuse it if the game has moved on from this.")


class WarCommand(Command):
    seat: int = Field(1, ge=1, le=8)
    round: int
    first_key_ms: int | None = Field(
        None, ge=0, le=3_600_000, description="From the question to the first key of this try."
    )

    def for_table(self, browser: str, game_id: str) -> war_commands.Command:
        event, game_id = self.event(self.seat), game_id.replace("\0", "?")
        return war_commands.Command(
            browser, game_id, event, self.round, language(), self.first_key_ms
        )


class SeatBody(Body):
    picture: Picture
    profile: Text | None = None
    computer: Level | None = None
    pictures: bool = Field(False, description="Show a picture with every question.")
    extra: bool = Field(False, description="Ask a harder question before each hand.")
    remote: bool = Field(False, description="Keep it for a friend on another device.")


class OpenWar(Body):
    options: Options
    seats: list[SeatBody] = Field(min_length=2, max_length=8)
    number: DealNumber | None = None
    highest: int = Field(10, ge=2, le=10, description="Leave out the cards above this.")
    practice: bool = Field(False, description="Bring back the players' missed and due facts.")


class Joining(BaseModel):
    """Without a name, it is the present profile that joins."""

    name: Text | None = Field(
        None,
        description="A profile of this browser, or a new one. It becomes the present one.",
    )


class NewProfile(Body):
    name: Text
    picture: Picture


class SettingsChange(Body):
    theme: Literal["auto", "light", "dark"] | None = None
    clock: bool | None = None
    score: bool | None = None
    sequences: bool | None = None
    auto_finish: bool | None = None
    verdict: bool | None = None
    chances: bool | None = None
    next_card: bool | None = None
    mirrored: bool | None = None
    shortcuts: bool | None = None
    lessons: list[Annotated[str, Field(max_length=24)]] | None = Field(None, max_length=40)
    puzzles: list[Annotated[str, Field(max_length=32)]] | None = Field(
        None, max_length=MOST_PUZZLES, description="Solved ones, which are added to those stored."
    )


class ProfileChange(Body):
    name: Text | None = None
    picture: Picture | None = None
    settings: SettingsChange | None = None
    present: bool = Field(False, description="Make this the profile that is playing.")
