"""Betsy Ross's entry."""

from collections.abc import Callable

from tallydeck.catalogue.calculation import TIPS
from tallydeck.catalogue.entry import Entry
from tallydeck.catalogue.options import Option, numbers
from tallydeck.coaches import betsy_ross, next_card, random_play
from tallydeck.coaches.advice import Advice
from tallydeck.coaches.next_card import NextCard
from tallydeck.games.betsy_ross import BetsyRoss, BetsyRossPosition, BetsyRossView
from tallydeck.games.calculation import SEQUENCES
from tallydeck.language import N_
from tallydeck.solvers.solving import Solver
from tallydeck.tutor.guide import Guide

_OWN_TIPS = {
    "fits": N_("Only the top card of the waste can be played. Playing it shows any card beneath."),
    "turn": N_("A card that does not fit stays in the waste, under the next one."),
    "turn-over": N_("You go through the cards three times in all, always in the same order."),
    "stuck": N_("Undo a few moves and choose differently, or start the guide again."),
}
_DEAL_TABLES = {"betsy-ross": BetsyRoss()}


class BetsyRossEntry(Entry[BetsyRoss, BetsyRossPosition, BetsyRossPosition]):
    rules, view, guided_rules = BetsyRoss, BetsyRossView, BetsyRoss()
    sequences = SEQUENCES
    solver = Solver("betsy_ross", effort=5_000_000, simple_player="simple_betsy_ross")
    deal_tables = _DEAL_TABLES
    coach = "betsy_ross"
    options = (
        Option(
            "passes",
            N_("Passes through the stock"),
            numbers(1, 5, {3: N_("usual")}),
            flag_help="Betsy Ross: times through the stock, 1 to 5 (3).",
        ),
    )
    guide = Guide(
        deal=2,
        opening=N_(
            "Build all four foundations up to the King. They count on in 1s, 2s, 3s and 4s, "
            "and suits never matter. Tap the stock to turn a card."
        ),
        tips=TIPS | _OWN_TIPS,
    )

    def seen(self, game: BetsyRoss, position: BetsyRossPosition) -> BetsyRossPosition:
        return position.as_seen()

    def hint(self, game: BetsyRoss, seen: BetsyRossPosition, most_home: int) -> Advice:
        return betsy_ross.advise(game.view(seen))

    def remembered_cards(self, position: BetsyRossPosition) -> set[str]:
        return set(map(str, position.stock if position.turnovers else ()))

    def random_player(
        self, game: BetsyRoss, seed: int
    ) -> Callable[[BetsyRossPosition], str | None]:
        return lambda seen: random_play.any_move(seed, game.view(seen))

    def next_card(self, game: BetsyRoss, position: BetsyRossPosition) -> NextCard | None:
        return None if position.turnovers else next_card.in_counting(game.view(position))
