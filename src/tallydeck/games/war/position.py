"""The state of a War table. Every card dealt is in exactly one of its piles."""

from dataclasses import dataclass, replace
from typing import Literal, Self

from tallydeck.arithmetic.goals import Call
from tallydeck.arithmetic.huge import Value
from tallydeck.arithmetic.tree import Expression
from tallydeck.cards import Card
from tallydeck.games.war.decks import DeckName

Cards = tuple[Card, ...]
Ending = Literal["count", "short", "play-on"]
Phase = Literal["call", "choose", "answer", "compare", "over"]
Status = Literal["in", "out", "conceded"]
Result = Literal["taken", "battle", "centre"]


@dataclass(frozen=True, slots=True)
class Hand:
    """The cards that a player has turned up, and their work on them."""

    cards: Cards = ()
    expression: Expression | None = None  # in a wild game, None until the player builds one
    value: Value | None = None
    answered: bool = False
    counts: bool = True  # False after a wrong answer under strict rules
    misses: int = 0  # wrong tries at the present question
    wrong: str | None = None  # the last of them, as it was given
    struck_out: str | None = None  # the try that stopped the hand from counting


@dataclass(frozen=True, slots=True)
class SeatFacts:
    """What one seat is asked, at a table that is mixed or has chosen its facts."""

    variant: str
    deck: DeckName = "standard"
    highest: int = 10
    tables: tuple[int, ...] = ()  # every hand has one of these; with none, any two cards
    practice: Cards = ()  # a practice deck as it was dealt: its hands are the only ones


@dataclass(frozen=True, slots=True)
class Player:
    seat: int
    deck: Cards  # the first card is turned first
    prisoners: Cards = ()
    down: Cards = ()  # laid face down in the present battle
    hand: Hand = Hand()
    status: Status = "in"
    reshuffled: bool = False  # for the present hand
    chosen: bool = False  # in Trumps, which cards to play next
    asked: int = 0  # questions tried in the whole game
    right_first: int = 0
    facts: SeatFacts | None = None  # None at a traditional table


@dataclass(frozen=True, slots=True)
class Showdown:
    """How the hands of one round came out."""

    round: int
    hands: tuple[Hand, ...]  # by seat
    best: tuple[int, ...]  # seats
    result: Result
    cards: int  # how many were at stake


@dataclass(frozen=True, slots=True)
class WarPosition:
    players: tuple[Player, ...]
    ending: Ending  # becomes play-on if the table goes on after a count
    shuffle_key: int  # drawn from the deal; it orders every reshuffle
    phase: Phase = "answer"
    round: int = 0  # hands turned up so far, in skirmishes and battles alike
    skirmish: int = 0
    battles: int = 0  # fought so far in this skirmish
    stake: Cards = ()  # on the table, but in no player's present hand
    centre: Cards = ()
    gone: Cards = ()  # left with players who conceded
    pointer: int = 0  # the seat that last had the turn to point
    trumps: bool = False
    caller: int = 0  # in Trumps, the seat that last had the turn to call
    call: Call | None = None
    last: Showdown | None = None
    winners: tuple[int, ...] = ()
    counted: bool = False  # the game ended in a count, and the table may play on
    mixed: bool = False  # the seats have different facts, so meters decide

    @property
    def playing(self) -> list[Player]:
        return [player for player in self.players if player.status == "in"]

    def seat_after(self, last: int) -> int:
        """The next round the table that is still in."""
        return next((p.seat for p in self.playing if p.seat > last), self.playing[0].seat)

    def with_player(self, player: Player) -> Self:
        players = tuple(player if p.seat == player.seat else p for p in self.players)
        return replace(self, players=players)

    def tally(self, player: Player) -> int:
        """The cards that count for a player.

        In play-on the deck holds reshuffled prisoners, so it counts too.
        """
        return len(player.prisoners) + (len(player.deck) if self.ending == "play-on" else 0)
