"""Playing given decks to the end with every answer right."""

from dataclasses import dataclass

from tallydeck.arithmetic.tree import write
from tallydeck.arithmetic.wild_best import best_expression
from tallydeck.coaches.war import choose_move
from tallydeck.games.war import War


@dataclass(frozen=True, slots=True)
class Verdict:
    prisoners: list[int]
    unclaimed: int
    winners: list[int]
    proved: bool


def referee(game: War, deal: str) -> Verdict:
    """A wild hand plays its best expression. The verdict is proved if each of those is."""
    position, proved = game.start(deal), True
    while seats := game.to_act(position):
        view = game.view(position, seats[0])
        if (hand := view.seats[seats[0] - 1].hand).expression is None:
            best = best_expression(hand.numbers, game.variant_rules.goal, game.ops)
            move, proved = f"build {write(best.expression)}", proved and best.proved
        else:
            move = choose_move(game.variant_rules, view, seats[0], "top")
        position = game.apply(position, move, seats[0])
    return Verdict(
        prisoners=[len(player.prisoners) for player in position.players],
        unclaimed=len(position.centre) + sum(len(player.deck) for player in position.players),
        winners=list(position.winners),
        proved=proved,
    )
