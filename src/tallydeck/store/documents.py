"""What is stored as JSON, as dataclasses. The names of their fields are the stored keys."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, Literal, NamedTuple, TypeVar

from tallydeck.games.solitaire import Options

Picture = Literal["fox", "owl", "frog", "cat", "whale", "bear", "bee", "rabbit"]
Stage = Literal["closed", "gathering", "playing", "ending"]
Pairing = Literal["chance", "level"]
Ending = Literal["won", "lost", "restarted", "left"]
Document = TypeVar("Document")


@dataclass(frozen=True, slots=True)
class Settings:
    theme: Literal["auto", "light", "dark"] = "auto"
    clock: bool = False
    score: bool = True
    sequences: bool = True
    auto_finish: bool = False
    verdict: bool = False
    chances: bool = False
    next_card: bool = False
    mirrored: bool = False
    stock_low: bool = True  # on an upright screen, the stock lies at the foot of the table
    felt: str = ""  # empty for the usual one
    deck: str = ""  # likewise: the solitaires' faces
    vibrate: bool = True
    shortcuts: bool = True  # keys of one character work wherever the focus is
    lessons: Sequence[str] = ()  # of the Calculation course, finished
    puzzles: Sequence[str] = ()  # of that course, solved
    sound: bool = True  # the one switch for every sound, and for speech that nobody asked for
    speak: bool = False  # each question is read aloud
    use_pace: bool = True  # the time to the first key helps to tell what is known by heart
    utc_offset: int = 0  # minutes east of Greenwich, where the player's days begin and end
    school_year: int | None = None  # 0 is kindergarten
    practice_step: str = ""  # the variant that Today's practice has reached; none until placed
    focus_variant: str = ""  # what a grown-up has chosen for Today's practice instead
    focus_tables: Sequence[int] = ()  # of that variant; none stands for all
    companion: str = ""
    card_back: str = ""
    rewards: Sequence[str] = ()  # those that have been handed over

    def __post_init__(self) -> None:
        """JSON gives lists, and settings that were stored must equal those that were not."""
        for name in ("lessons", "puzzles", "focus_tables", "rewards"):
            object.__setattr__(self, name, list(getattr(self, name)))


@dataclass(frozen=True, slots=True)
class OwnPreference:
    winnable: bool
    grade: int | None
    of: str  # a profile, since a challenge gives every friend a copy of one setup


class SignedIn(NamedTuple):
    """A pupil at one tap on their name. It is stored as a pair."""

    pupil_id: str
    at: float


@dataclass(frozen=True, slots=True)
class Mistake:
    """A clear one, which comes back as a puzzle."""

    place: int  # how many events of the log came before its move
    cost: float  # the chance of winning that it gave away
    solved: bool = False
    missed_at: float = 0


@dataclass(frozen=True, slots=True)
class Rating:
    """What a coach made of a game's first attempt."""

    coach: int  # the version of this game's coach
    ending: Ending  # a game that was only left is rated again, if it goes on
    length: int  # of the log, to the attempt's end
    checked: int  # the length of the whole log, when it was last looked at
    skill: float  # from 0 to 100
    weight: float  # from 0 to 1: how much of the game was played, or thrown away, with hope left
    is_fair: bool  # it was played without help, and for long enough to judge
    mistakes: Sequence[Mistake] = ()

    def __post_init__(self) -> None:
        object.__setattr__(self, "mistakes", list(self.mistakes))


@dataclass(frozen=True, slots=True)
class SolitaireSetup:
    daily: str | None = None
    guided: bool = False
    timed: bool = False
    winnable: bool = False
    grade: int | None = None
    preference: OwnPreference | None = None  # for the next shuffle
    pupils: Sequence[SignedIn] | None = None
    host: str | None = None  # the browser of a teacher's projector
    rating: Rating | None = None  # not in the summary, since the log cannot give it again
    homework: str | None = None  # the key in that homework's link


@dataclass(frozen=True, slots=True)
class SolitaireSummary:
    """The first six are of the attempt that counts: the first win, or else the furthest."""

    moves: int = 0
    home: int = 0  # cards on the foundations
    seconds: int = 0
    score: int | None = None
    hints: int = 0
    peeked: bool = False
    started: bool = False
    won: bool = False
    lost: bool = False  # and not yet won
    no_move_now: bool = False
    started_at: float | None = None  # the times of the first move, and of the last before any win
    moved_at: float | None = None


@dataclass(frozen=True, slots=True)
class Seat:
    """A profile, a guest, a pupil, or the computer at some level."""

    picture: Picture
    profile: str | None = None
    computer: Literal["easy", "medium", "top"] | None = None
    pictures: bool = False  # shown with every question
    extra: bool = False  # a harder question comes before each hand
    remote: bool = False  # on a device of its own; it has a profile once somebody has joined
    pupil: str | None = None
    browser: str | None = None  # where it was taken, at a table that is shared
    variant: str | None = None  # its own, which makes the table a mixed one
    highest: int | None = None  # likewise
    tables: Sequence[int] | None = None  # every hand has one of these


@dataclass(frozen=True, slots=True)
class WarSetup:
    seats: Sequence[Seat] = ()
    highest: int = 10
    practice: bool = False
    host: str | None = None  # the browser of a teacher's projector
    rematch: str | None = None  # that table's id
    is_leg: bool | None = None  # of Today's practice, or of homework
    homework: str | None = None  # the key in that homework's link

    @property
    def has_remote_seat(self) -> bool:
        return any(seat.remote for seat in self.seats)


@dataclass(frozen=True, slots=True)
class WarSummary:
    over: bool = False
    skirmish: int = 0
    due: Sequence[int] = ()  # the seats to act
    misses: Sequence[int] = ()  # of each seat, in this round
    away: Sequence[int] = ()


Summary = SolitaireSummary | WarSummary


@dataclass(frozen=True, slots=True)
class Plan:
    game: str = "war"
    options: Options = field(default_factory=lambda: {"variant": "addition"})
    highest: int = 10
    practice: bool = False
    pictures: bool = False  # for everybody
    pairing: Pairing = "chance"
    tables: Sequence[int] | None = None


@dataclass(frozen=True, slots=True)
class Lesson:
    stage: Stage = "closed"
    started_at: float = 0  # of this lesson, or of the last
    paused: bool = False
    resumed_at: float = 0
    locked: bool = False
    games: int = 0  # times that the teacher has dealt
    number: int | None = None  # the solitaire deal that everybody gets
    plan: Plan | None = None  # as it was last dealt, whatever has been saved since
    made_up_names: bool = False  # it began with no account, and has been kept
    game_chosen: bool | None = None  # the saved plan is for this lesson; once closed, the next


@dataclass(frozen=True, slots=True)
class Aids:
    pictures: bool = False
    extra: bool = False
    highest: int = 10
    apart: Sequence[str] = ()  # pupils never to share a table with


_LEFT_OUT_IF_NONE = frozenset(
    {"preference", "pupils", "host", "rating", "rematch", "is_leg", "variant", "highest", "tables"}
    | {"homework", "game_chosen"}
)
_NESTED: dict[str, Callable[[Any], object]] = {
    "settings": lambda stored: from_json(Settings, stored) if stored else None,
    "preference": lambda stored: from_json(OwnPreference, stored),
    "rating": lambda stored: from_json(Rating, stored),
    "mistakes": lambda stored: [from_json(Mistake, mistake) for mistake in stored],
    "pupils": lambda stored: [SignedIn(*pair) for pair in stored],
    "seats": lambda stored: [from_json(Seat, seat) for seat in stored],
    "plan": lambda stored: from_json(Plan, stored),
    "lesson": lambda stored: from_json(Lesson, stored),
    "aids": lambda stored: from_json(Aids, stored),
}


def from_json(kind: type[Document], stored: Mapping[str, Any]) -> Document:
    """A document, or a record that holds some. Keys that another release wrote are passed over."""
    known, names = dict(stored), kind.__dataclass_fields__  # type: ignore[attr-defined]
    for name, value in stored.items():
        if name not in names:
            del known[name]
        elif name in _NESTED and value is not None:
            known[name] = _NESTED[name](value)
    return kind(**known)


def to_json(value: object) -> Any:
    if value is None or isinstance(value, (int, str, float)):
        return value
    if names := getattr(value, "__dataclass_fields__", None):
        parts = ((name, getattr(value, name)) for name in names)
        return {k: to_json(v) for k, v in parts if v is not None or k not in _LEFT_OUT_IF_NONE}
    if isinstance(value, dict):
        return {key: to_json(part) for key, part in value.items()}
    return list(map(to_json, value)) if isinstance(value, list | tuple) else value
