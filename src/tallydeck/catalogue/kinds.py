"""The solitaires that can be played, each with its rules and its coach."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from typing import Any, Generic, TypeVar

from tallydeck.cards import write_cards
from tallydeck.coaches import betsy_ross, calculation, klondike, next_card
from tallydeck.coaches.advice import Advice
from tallydeck.coaches.next_card import NextCard
from tallydeck.games.betsy_ross import BetsyRoss, BetsyRossPosition
from tallydeck.games.calculation import Calculation
from tallydeck.games.calculation_family import CalculationFamily, CalculationPosition
from tallydeck.games.klondike import Klondike, KlondikePosition
from tallydeck.games.sir_tommy import SirTommy
from tallydeck.games.solitaire import Position, Solitaire

Rules = TypeVar("Rules", bound=Solitaire[Any])


@dataclass(frozen=True, slots=True)
class Kind(Generic[Rules, Position]):
    """Here a position is cut down to what the player has seen, before any coach gets it.

    `advise` and `is_stuck` also take the most cards that have been `home` so far.
    """

    rules: type[Rules]
    home: Callable[[Position], int]
    advise: Callable[[Rules, Position, int], Advice]
    is_stuck: Callable[[Rules, Position, int], bool]
    finish: Callable[[Rules, Position], list[str] | None]
    next_card: Callable[[Rules, Position], NextCard | None]
    guided_rules: Rules
    guided_deal: int  # one that the coach's own advice wins
    same_cards: Callable[[Rules, Rules, str], str] = lambda before, after, deal: deal
    """A deal under one set of rules, written for another."""

    def __reduce__(self) -> tuple[Any, ...]:
        """Pickled by name, for it holds lambdas."""
        return _named, (self.rules.name,)


def _named(name: str) -> Kind[Any, Any]:
    return KINDS[name]


def _finish_klondike(game: Klondike, position: KlondikePosition) -> list[str] | None:
    # Turning one card at a time without limit, every order of the stock wins: no peeking.
    any_order_wins = game.draw == 1 and game.pass_limit is None
    seen = position.as_seen()
    if any_order_wins and not any(column.down for column in seen.columns):
        return klondike.finish(game, position)
    return klondike.finish(game, seen)


def _with_starters_moved(before: CalculationFamily, after: CalculationFamily, deal: str) -> str:
    """Starters go back on top of the stock, or are the first of their ranks to come out of it."""
    if before.starters == after.starters:
        return deal
    start = before.start(deal)
    if before.starters:
        return write_cards([*(pile[0] for pile in start.foundations), *start.stock])
    starters = [next(card for card in start.stock if card.rank == step) for step in after.steps]
    return write_cards([card for card in start.stock if card not in starters])


_CALCULATION: Kind[CalculationFamily, CalculationPosition] = Kind(
    rules=Calculation,
    home=lambda position: sum(map(len, position.foundations)),
    advise=lambda game, position, _: calculation.advise(game.view(position)),
    is_stuck=lambda game, position, _: game.outcome(position) == "lost",
    finish=lambda game, position: calculation.finish(game.view(position)),
    next_card=lambda game, position: next_card.in_counting(game.view(position)),
    guided_rules=Calculation(must_play=True),
    guided_deal=174,
    same_cards=_with_starters_moved,
)
_KLONDIKE: Kind[Klondike, KlondikePosition] = Kind(
    rules=Klondike,
    home=lambda position: sum(position.heights),
    advise=lambda game, position, most: klondike.advise(game, position.as_seen(), most),
    is_stuck=lambda game, position, most: klondike.is_stuck(game, position.as_seen(), most),
    finish=_finish_klondike,
    next_card=lambda game, position: next_card.in_klondike(position.as_seen()),
    guided_rules=Klondike(draw=1),
    guided_deal=133,
)
_SIR_TOMMY = replace(_CALCULATION, rules=SirTommy, guided_rules=SirTommy(), guided_deal=6)
_BETSY_ROSS: Kind[BetsyRoss, BetsyRossPosition] = Kind(
    rules=BetsyRoss,
    home=lambda position: sum(map(len, position.foundations)),
    advise=lambda game, position, _: betsy_ross.advise(game.view(position)),
    is_stuck=lambda game, position, _: game.outcome(position) == "lost",
    finish=lambda game, position: None,
    next_card=lambda game, p: None if p.turnovers else next_card.in_counting(game.view(p)),
    guided_rules=BetsyRoss(),
    guided_deal=2,
)
KINDS: dict[str, Kind[Any, Any]] = {
    kind.rules.name: kind for kind in (_CALCULATION, _KLONDIKE, _SIR_TOMMY, _BETSY_ROSS)
}
