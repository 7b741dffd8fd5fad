"""What can go wrong with a user's input. `tallydeck.wording` turns a reason into a sentence."""

from collections.abc import Collection
from enum import StrEnum, auto

from tallydeck.language import N_, gettext


class TallydeckError(ValueError):
    """Any input that Tallydeck turns down."""


class BadInput(TallydeckError):
    """Text that cannot be read, or a deal or an option that does not exist."""


class Reason(StrEnum):
    """Why a move or a request is refused."""

    GAME_OVER = auto()
    NO_SUCH_PILE = auto()
    NO_CARD = auto()
    CARD_COVERED = auto()
    NOT_A_DESTINATION = auto()
    FOUNDATION_COMPLETE = auto()
    # Calculation
    WRONG_RANK = auto()
    MUST_PLAY = auto()
    WASTE_GOES_UP_ONLY = auto()
    FOUNDATION_KEEPS_CARDS = auto()
    # Klondike
    FOUNDATION_NEEDS = auto()
    PILE_NEEDS = auto()
    GAP_NEEDS_KING = auto()
    NOTHING_ON_ACE = auto()
    NOTHING_TO_TURN = auto()
    NO_PASSES_LEFT = auto()
    # War
    NOT_YOUR_TURN = auto()
    NO_SUCH_HAND = auto()
    CALL_FIRST = auto()
    CHOOSE_FIRST = auto()
    NOTHING_TO_DECIDE = auto()
    EXTRA_FIRST = auto()
    POINT_INSTEAD = auto()
    ANSWER_INSTEAD = auto()
    EXPRESSION_FIRST = auto()
    NOT_WILD = auto()
    CANNOT_PLAY_ON = auto()
    LOWEST_TERMS = auto()
    # Wild expressions
    OPERATION_NOT_ALLOWED = auto()
    FACTORIAL_NEEDS_CARD = auto()
    CARD_NOT_IN_HAND = auto()
    CARD_USED_TWICE = auto()
    CARD_HAS_OTHER_SIGN = auto()
    CARDS_UNUSED = auto()
    DIVISION_BY_ZERO = auto()
    ZERO_TO_THE_ZERO = auto()
    EXPONENT_NOT_WHOLE = auto()
    ROOT_NOT_RATIONAL = auto()
    TOO_LARGE = auto()
    CANNOT_ORDER = auto()
    # A game in progress
    NOTHING_TO_UNDO = auto()
    NOTHING_TO_REDO = auto()
    CANNOT_FINISH = auto()
    OUT_OF_DATE = auto()
    GAME_TOO_LONG = auto()
    # Tables across devices, and lessons
    TABLE_FULL = auto()
    PAUSED = auto()
    TEACHER_DECIDES = auto()
    NO_LESSON = auto()
    ROOM_LOCKED = auto()
    NAME_TAKEN = auto()
    DEVICE_FULL = auto()
    # The solver and the coach
    NOT_ASKED = auto()
    NO_WINNABLE_DEAL = auto()
    # `Unavailable`
    WARMING_UP = auto()
    BUSY = auto()
    FAILED_TO_START = auto()
    SAVED_BY_NEWER = auto()


class Refused(TallydeckError):
    """A request that was understood, and turned down for a `Reason`.

    A game that the reason's usual words do not suit gives its own `sentence`, from `gettext`.
    """

    def __init__(self, reason: Reason, sentence: str = "", **details: int | str) -> None:
        super().__init__(reason)
        self.reason = reason
        self.sentence = sentence
        self.details = details

    def __str__(self) -> str:
        facts = ", ".join(f"{name}={value}" for name, value in self.details.items())
        return f"{self.reason} ({facts})" if facts else str(self.reason)


class IllegalMove(Refused):
    """A move that the rules refuse."""


class Unavailable(Refused):
    """Nothing is wrong with the request, but Tallydeck cannot serve it just now."""


def bad_input(message: str, /, **values: object) -> BadInput:
    """In the reader's language. Like `gettext`, it marks the message for the catalogues."""
    return BadInput(gettext(message, **values))


def quoted(text: str, limit: int = 30) -> str:
    """A user's text, made short and printable enough to stand in a message."""
    shown = text if len(text) <= limit else text[:limit] + "…"
    return '"' + "".join(c if c.isprintable() else "?" for c in shown) + '"'


def require_one_of(name: str, value: object, allowed: Collection[object]) -> None:
    """Refuse an option that is not among `allowed`. `True` does not pass for 1."""
    if not any(type(value) is type(choice) and value == choice for choice in allowed):
        *others, last = (str(choice) for choice in allowed)
        either = gettext("{some} or {last}", some=", ".join(others), last=last) if others else last
        message = N_("{name} must be {choices}, not {value}")
        raise bad_input(message, name=name, choices=either, value=quoted(str(value)))


def require_whole(name: str, value: object, least: int, most: int) -> None:
    if type(value) is not int or not least <= value <= most:
        message = N_("{name} must be a whole number from {least} to {most:,}")
        raise bad_input(message, name=name, least=least, most=most)
