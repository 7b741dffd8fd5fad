"""What a seat may see of a War table."""

from dataclasses import dataclass
from functools import lru_cache

from tallydeck.arithmetic.goals import Call
from tallydeck.arithmetic.tree import write
from tallydeck.arithmetic.values import write_value
from tallydeck.games.war.dealing import SHORT_GAME
from tallydeck.games.war.mixed import meter, variant_of
from tallydeck.games.war.position import (
    Ending,
    Hand,
    Phase,
    Player,
    Result,
    SeatFacts,
    Status,
    WarPosition,
)
from tallydeck.games.war.trumps import held
from tallydeck.games.war.variants import Variant


@dataclass(frozen=True, slots=True)
class HandView:
    """Once all have answered it shows `value`, `counts`, `struck_out` and a wild `expression`."""

    cards: tuple[str, ...]  # these two leave out a card that is still face down
    numbers: tuple[int, ...]
    face_down: int
    expression: str | None
    value: str | None
    answered: bool
    counts: bool
    misses: int
    wrong: str | None
    struck_out: str | None  # under strict rules, the wrong value given or the wrong hand chosen
    meter: float | None  # from 0 to 1, at a mixed table, once all have answered


@dataclass(frozen=True, slots=True)
class SeatView:
    """A player's piles as counts of cards, and their hand."""

    seat: int
    status: Status
    deck: int
    prisoners: int
    down: int
    tally: int
    reshuffled: bool
    hand: HandView
    held: tuple[str, ...]  # in Trumps, one's own cards to choose from
    asked: int | None  # these two show when the game is over
    right_first: int | None


@dataclass(frozen=True, slots=True)
class ShowdownView:
    round: int
    hands: tuple[HandView, ...]
    best: tuple[int, ...]
    result: Result
    cards: int


@dataclass(frozen=True, slots=True)
class WarView:
    phase: Phase
    round: int
    skirmish: int
    skirmishes: int | None  # how many the game will have if no more battles use up cards
    battles: int
    ending: Ending
    hand_size: int
    call: Call | None
    seats: tuple[SeatView, ...]
    to_act: tuple[int, ...]
    stake: int
    centre: int
    gone: int
    unplayed: int  # cards still in the decks that count for nobody
    last: ShowdownView | None
    winners: tuple[int, ...]
    can_play_on: bool


def view_of(
    position: WarPosition, variant: Variant, size: int, seat: int, to_act: tuple[int, ...]
) -> WarView:
    return WarView(
        phase=position.phase,
        round=position.round,
        skirmish=position.skirmish,
        skirmishes=_skirmishes(position, size),
        battles=position.battles,
        ending=position.ending,
        hand_size=size,
        call=position.call,
        seats=tuple(
            _seat(position, p, variant, size, own=p.seat == seat) for p in position.players
        ),
        to_act=to_act,
        stake=len(position.stake),
        centre=len(position.centre),
        gone=len(position.gone),
        unplayed=sum(len(p.deck) + len(p.prisoners) - position.tally(p) for p in position.players),
        last=_showdown(position, variant),
        winners=position.winners,
        can_play_on=position.counted,
    )


def _skirmishes(position: WarPosition, size: int) -> int | None:
    if position.ending == "play-on":
        return None
    possible = position.skirmish + min(len(player.deck) for player in position.playing) // size
    possible -= position.phase in ("call", "choose")  # This one's cards are still in the decks.
    return min(possible, SHORT_GAME) if position.ending == "short" else possible


def _seat(
    position: WarPosition, player: Player, variant: Variant, size: int, own: bool
) -> SeatView:
    over, deciding = position.phase == "over", position.phase in ("call", "choose")
    return SeatView(
        seat=player.seat,
        status=player.status,
        deck=len(player.deck),
        prisoners=len(player.prisoners),
        down=len(player.down),
        tally=position.tally(player),
        reshuffled=player.reshuffled,
        hand=_hand(player.hand, variant_of(player, variant), own, position.phase == "compare"),
        held=tuple(map(str, held(player, size))) if own and deciding else (),
        asked=player.asked if over else None,
        right_first=player.right_first if over else None,
    )


def _showdown(position: WarPosition, variant: Variant) -> ShowdownView | None:
    if (last := position.last) is None:
        return None
    hands = tuple(
        _hand(hand, variant_of(p, variant), False, True, p.facts if position.mixed else None)
        for p, hand in zip(position.players, last.hands, strict=True)
    )
    return ShowdownView(last.round, hands, last.best, last.result, last.cards)


@lru_cache(maxsize=8192)  # Each hand is shown many times, to several screens.
def _hand(
    hand: Hand, variant: Variant, own: bool, revealed: bool, metered: SeatFacts | None = None
) -> HandView:
    expression = hand.expression
    if expression and not (revealed or own):
        expression = variant.expression(hand.cards)  # Others know only what the cards say.
    named = revealed or (own and hand.answered and hand.counts)
    shown = hand.cards if named else variant.face_up(hand.cards)
    return HandView(
        cards=tuple(map(str, shown)),
        numbers=tuple(variant.numbers(shown)),
        face_down=len(hand.cards) - len(shown),
        expression=write(expression) if expression else None,
        value=write_value(hand.value) if revealed and hand.value is not None else None,
        answered=hand.answered,
        counts=hand.counts or not revealed,
        misses=hand.misses if own else 0,
        wrong=hand.wrong if own and hand.misses else None,
        struck_out=hand.struck_out if revealed else None,
        meter=float(meter(metered, hand.value)) if metered and hand.value is not None else None,
    )
