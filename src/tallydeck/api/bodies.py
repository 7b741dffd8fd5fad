"""The shapes of request bodies."""

from datetime import date
from time import time
from typing import Annotated, Literal

from tallydeck.accounts import Picture
from tallydeck.accounts.household import MOST_LESSONS, MOST_PUZZLES
from tallydeck.api.fields import Body, Limits, Options, Text, described
from tallydeck.catalogue import SOLITAIRES
from tallydeck.coaches.war import Level
from tallydeck.games.war import VARIANTS
from tallydeck.games.war.mixed import MIXABLE
from tallydeck.language import language
from tallydeck.play.war import commands as war_commands
from tallydeck.records.looks import BACKS, DECKS, FELTS
from tallydeck.store.records import Event

# JavaScript holds whole numbers exactly only up to here.
DealNumber = Annotated[int, Limits(ge=0, le=2**53 - 1)]
Milliseconds = Annotated[int, Limits(ge=0, le=3_600_000)]
Table = Annotated[int, Limits(ge=1, le=12)]
Tables = Annotated[list[Table], Limits(max_length=12)]
Highest = Annotated[int, Limits(ge=2, le=12)]
UnitName = Annotated[str, Limits(max_length=24)]
PuzzleName = Annotated[str, Limits(max_length=32)]


class OpenSolitaire(Body):
    game: Literal[tuple(SOLITAIRES)]  # type: ignore[valid-type]
    options: Options | None = described("Left out: as in the profile's last game.", None)
    number: DealNumber | None = None
    cards: Annotated[str, Limits(max_length=8000)] | None = described(
        "A deal, in any known format.", None
    )
    cards_of: Annotated[str, Limits(pattern=r"^\w{1,32}$")] | None = described(
        "Deal the cards of this game of the browser's.", None
    )
    daily: date | None = described(
        "The deal of this day. With a `number` that is not this day's, an ordinary deal.", None
    )
    guided: bool = False
    timed: bool = False
    winnable: bool | None = described("Shuffle until the deal can be won.", None)
    grade: Annotated[int, Limits(ge=1, le=5)] | None = described("A winnable deal this hard.", None)
    resume: bool = described("Go back to a stored game that fits, if there is one.", False)


class Command(Body):
    # PostgreSQL refuses a NUL, and with it every command in the same commit.
    id: Annotated[str, Limits(pattern=r"^[^\x00]{1,64}$")] = described("A resent id counts once.")
    action: Annotated[Text, Limits(pattern=r"^[^\x00]*$")]
    spent_ms: Milliseconds = described("Time since the last command.", 0)

    def event(self, seat: int = 1) -> Event:
        return Event(" ".join(self.action.lower().split()), seat, self.spent_ms, self.id, time())


class SolitaireCommand(Command):
    version: int | None = described("Refuse it if the game has moved on from this.", None)


class WarCommand(Command):
    seat: Annotated[int, Limits(ge=1, le=8)] = 1
    round: int
    first_key_ms: Milliseconds | None = described(
        "From the question to the first key of this try.", None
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
    pictures: bool = described("Show a picture with every question.", False)
    extra: bool = described("Ask a harder question before each hand.", False)
    remote: bool = described("Keep it for a friend on another device.", False)
    variant: Literal[tuple(MIXABLE)] | None = described(  # type: ignore[valid-type]
        "Its own, instead of the table's.", None
    )
    highest: Highest | None = described("Its own, instead of the table's.", None)
    tables: Tables | None = described("Every hand of this seat's has one of these.", None)


class OpenWar(Body):
    options: Options
    seats: Annotated[list[SeatBody], Limits(min_length=2, max_length=8)]
    number: DealNumber | None = None
    highest: Highest = described(
        "Leave out the cards above this. Past 10, the deck becomes `twelve`.", 10
    )
    practice: bool = described("Bring back the players' missed and due facts.", False)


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
    stock_low: bool | None = None
    felt: Literal[tuple(FELTS)] | None = None  # type: ignore[valid-type]
    deck: Literal[tuple(DECKS)] | None = None  # type: ignore[valid-type]
    card_back: Literal[BACKS] | None = described(  # type: ignore[valid-type]
        "A free one, or one that has been earned.", None
    )
    vibrate: bool | None = None
    shortcuts: bool | None = None
    sound: bool | None = None
    speak: bool | None = None
    use_pace: bool | None = None
    utc_offset: Annotated[int, Limits(ge=-720, le=840)] | None = described(
        "Minutes east of Greenwich.", None
    )
    school_year: Annotated[int, Limits(ge=0, le=7)] | None = described("0 is kindergarten.", None)
    focus_variant: Literal[("", *VARIANTS)] | None = described(  # type: ignore[valid-type]
        "What Today's practice deals. Empty: Tallydeck chooses.", None
    )
    focus_tables: Tables | None = None
    lessons: Annotated[list[UnitName], Limits(max_length=MOST_LESSONS)] | None = None
    puzzles: Annotated[list[PuzzleName], Limits(max_length=MOST_PUZZLES)] | None = described(
        "Solved ones, which are added to those stored.", None
    )


class ProfileChange(Body):
    name: Text | None = None
    picture: Picture | None = None
    settings: SettingsChange | None = None
    present: bool = described("Make this the profile that is playing.", False)


class Step(Body):
    seed: Annotated[int, Limits(ge=0, le=10**9)]
    counts: dict[Annotated[str, Limits(max_length=7)], Annotated[int, Limits(ge=1)]]
