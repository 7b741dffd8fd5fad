"""Playing given decks to the end with every answer right."""

from dataclasses import dataclass

from tallydeck.coaches.war import choose_move
from tallydeck.games.war import War


@dataclass(frozen=True, slots=True)
class Verdict:
    prisoners: list[int]
    unclaimed: int
    winners: list[int]
    proved: bool


def referee(game: War, deal: str) -> Verdict:
    """A wild hand plays its best `basic` expression, which is proved best only at that level."""
    position = game.start(deal)
    while seats := game.to_act(position):
        move = choose_move(game.row, game.view(position, seats[0]), seats[0], "top")
        position = game.apply(position, move, seats[0])
    return Verdict(
        prisoners=[len(player.prisoners) for player in position.players],
        unclaimed=len(position.centre) + sum(len(player.deck) for player in position.players),
        winners=list(position.winners),
        proved=not game.row.wild or game.ops == "basic",
    )
