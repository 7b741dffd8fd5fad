"""What the solitaires have in common."""

import re
from abc import ABC, abstractmethod
from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import asdict, dataclass
from functools import cache
from typing import Any, ClassVar, Generic, TypeVar, cast, get_args

from tallydeck.cards import Card
from tallydeck.errors import BadInput, IllegalMove, Reason, bad_input
from tallydeck.games.diagram import Parts, as_board, as_line, read_parts
from tallydeck.games.outcome import Outcome
from tallydeck.language import gettext

Pile = tuple[Card, ...]
"""Cards from the buried one to the exposed one."""

OptionValue = int | str | bool | None
Options = dict[str, OptionValue]

T = TypeVar("T")


@dataclass(frozen=True, slots=True)
class Transfer:
    """A legal move, and what it does: `count` cards go from the top of one pile to another."""

    move: str
    source: str
    target: str
    count: int = 1


@dataclass(frozen=True, slots=True)
class SolitaireView:
    """Each pile by name, from its buried card to its exposed one. A face-down card is `None`."""

    piles: dict[str, tuple[str | None, ...]]
    moves: tuple[Transfer, ...]


class SolitairePosition(ABC):
    """Where the cards lie: a frozen value. Only its own game's code looks inside it."""

    __slots__ = ()

    @abstractmethod
    def cards_home(self) -> int:
        """Progress, which reaches 52 with a win: usually the cards on the foundations."""

    def parts(self) -> Parts:
        """All of the position, for its game's `set_up`. Without any, it has no text."""
        return {}

    def __str__(self) -> str:
        return as_board(self.parts()) or repr(self)


Position = TypeVar("Position", bound=SolitairePosition)


class Solitaire(ABC, Generic[Position]):
    """The rules of a game for one seat: a frozen dataclass, whose fields are its options."""

    __slots__ = ()
    name: ClassVar[str]
    title: ClassVar[str]
    names: ClassVar[tuple[str, ...]] = ()  # of every subclass, by which a file may label a deal
    by_name: ClassVar[dict[str, type["AnySolitaire"]]] = {}
    _position_type: ClassVar[type]

    def __init_subclass__(cls) -> None:
        super().__init_subclass__()
        for base in vars(cls).get("__orig_bases__", ()):
            (cls._position_type,) = get_args(base)
        if "name" in vars(cls):
            Solitaire.names = tuple(sorted({*Solitaire.names, cls.name}))
            Solitaire.by_name[cls.name] = cast(Any, cls)

    @abstractmethod
    def deal(self, number: int) -> str:
        """The deal with this number, the same in every release."""

    @abstractmethod
    def start(self, deal: str) -> Position:
        """The first position of a deal, or `BadInput`."""

    @abstractmethod
    def view(self, position: Position, seat: int = 1) -> SolitaireView:
        """What the player may see."""

    @abstractmethod
    def transfers(self, position: Position) -> list[Transfer]:
        """The legal moves of a game not yet won, in a fixed order."""

    @abstractmethod
    def move_for(self, position: Position, card: Card, target: str) -> str:
        """The move that carries a face-up card to a pile, or `IllegalMove` saying why none does."""

    @abstractmethod
    def _after(self, position: Position, move: str) -> Position: ...

    @abstractmethod
    def _won(self, position: Position) -> bool: ...

    def apply(self, position: Position, move: str, seat: int = 1) -> Position:
        """The position after a move; `BadInput` if it is unreadable, `IllegalMove` if refused."""
        if self._won(position):
            raise IllegalMove(Reason.GAME_OVER)
        if seat != 1:
            raise IllegalMove(Reason.NOT_YOUR_TURN)
        return self._after(position, move.strip().lower())

    def set_up(self, parts: Parts) -> Position:
        """The position with these parts, or `BadInput` saying why it is impossible."""
        raise self._has_no_text()

    def write(self, position: Position) -> str:
        """The position as one line, with its hidden cards, from which `read` makes an equal one."""
        self.require_own(position)
        if not (parts := position.parts()):
            raise self._has_no_text()
        return f"{self.name} | {as_line(parts)}"

    def read(self, text: str) -> Position:
        """The position of a line from `write`, or of a printed board; or `BadInput`."""
        if not isinstance(text, str):
            raise bad_input("read takes a position's text, such as write gives")
        name, *rest = re.split(r"[|\n]", text.lstrip(), maxsplit=1)
        if (named := self.by_name.get(name.strip().lower())) is None:
            return self.set_up(read_parts(text))
        if named.name != self.name:
            raise bad_input(
                "this position is for {named}, not for {game}",
                named=gettext(named.title),
                game=gettext(self.title),
            )
        return self.set_up(read_parts("".join(rest)))

    def require_own(self, position: object) -> None:
        if not isinstance(position, SolitairePosition):
            raise bad_input("that is not a solitaire's position: make one with start or read")
        if not isinstance(position, self._position_type):
            raise bad_input("that position is of another game")

    def _has_no_text(self) -> BadInput:
        return bad_input("{game} has no notation for its positions", game=gettext(self.title))

    def options(self) -> Options:
        return asdict(cast(Any, self))

    def legal_moves(self, position: Position) -> list[str]:
        return [transfer.move for transfer in self.transfers(position)]

    def outcome(self, position: Position) -> Outcome:
        if self._won(position):
            return "won"
        return "playing" if self._has_a_move(position) else "lost"

    def _has_a_move(self, position: Position) -> bool:
        return bool(self.transfers(position))

    def to_act(self, position: Position) -> tuple[int, ...]:
        return (1,) if self.outcome(position) == "playing" else ()


AnySolitaire = Solitaire[SolitairePosition]
"""A solitaire as shared code holds it, without knowing which it is."""


def split_moves(text: str) -> list[str]:
    """The moves in a list such as `d, w-f t3-t5`."""
    return re.findall(r"[^\s,;]+", text)


def replaced(row: tuple[T, ...], index: int, new: T) -> tuple[T, ...]:
    items = list(row)
    items[index] = new
    return tuple(items)


def shown(cards: Iterable[Card]) -> tuple[str | None, ...]:
    return tuple(map(str, cards))


@cache  # Only the piles that exist are kept.
def pile_index(name: str, count: int) -> int:
    """Where a pile such as `w3` stands among `count` piles."""
    if not 1 <= (number := int(name[1:])) <= count:
        raise IllegalMove(Reason.NO_SUCH_PILE, pile=name)
    return number - 1


def require_cards(given: Sequence[str], wanted: Sequence[str]) -> None:
    """Refuse a deal that is not the wanted cards in some order, naming those at fault."""
    extra, missing = Counter(given) - Counter(wanted), Counter(wanted) - Counter(given)
    faults = []
    if len(given) != len(wanted):
        size = gettext("it has {count} cards, not {wanted}", count=len(given), wanted=len(wanted))
        faults.append(size)
    if extra:
        faults.append(gettext("too many of {cards}", cards=" ".join(extra)))
    if missing and given:
        faults.append(gettext("missing {cards}", cards=" ".join(missing.elements())))
    if faults:
        raise bad_input("the deal is not one deck: {faults}", faults="; ".join(faults))
