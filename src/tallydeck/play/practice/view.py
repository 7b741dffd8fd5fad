"""What the page of Today's practice is told."""

from dataclasses import dataclass

from tallydeck.games.war import Variant
from tallydeck.play.war.view import WarTable


@dataclass(frozen=True, slots=True)
class Game:
    """A variant, as it is introduced."""

    variant: Variant
    rule: str
    example: list[str]  # cards, with a question mark for one that lies face down
    expression: str  # of those cards


@dataclass(frozen=True, slots=True)
class LegAtTable:
    table: WarTable
    game: Game
    cards: int  # in each deck at the start
    is_review: bool
    unfinished_numbers: list[str] | None  # see `tutor/daily/keys.py`


@dataclass(frozen=True, slots=True)
class DaysWork:
    right: int
    asked: int
    by_heart: list[str]  # facts that rose to this stage today, written out
    worked_out: list[str]
    next_game: Game | None  # if the child has moved on to one that they have not played today


@dataclass(frozen=True, slots=True)
class Practice:
    """With neither a leg nor the day's work, the school year has yet to be asked."""

    is_placing: bool = False
    legs: int = 0
    legs_finished: int = 0
    leg: LegAtTable | None = None
    work: DaysWork | None = None
