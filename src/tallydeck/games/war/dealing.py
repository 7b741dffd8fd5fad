"""How cards move at a War table: turning up hands, taking the stake, and the end."""

from dataclasses import replace

from tallydeck.arithmetic.evaluation import evaluate
from tallydeck.arithmetic.goals import best_of
from tallydeck.cards import Shuffler
from tallydeck.games.war.chosen_facts import fresh_cards
from tallydeck.games.war.mixed import meter, variant_of
from tallydeck.games.war.position import Cards, Hand, Player, Result, Showdown, WarPosition
from tallydeck.games.war.trumps import with_next_caller
from tallydeck.games.war.variants import Variant

SHORT_GAME = 10
"""Skirmishes in a short game."""


def best_seats(position: WarPosition, variant: Variant, everyone: bool = False) -> tuple[int, ...]:
    """The seats with the best value, among the hands that count or among `everyone`'s."""
    values = {
        player.seat: meter(player.facts, value) if position.mixed and player.facts else value
        for player in position.playing
        if (value := player.hand.value) is not None and (everyone or player.hand.counts)
    }
    return best_of(values, position.call or variant.goal)


def settle(position: WarPosition, variant: Variant, size: int) -> WarPosition:
    """Decide the round, and turn up the next hands."""
    best = best_seats(position, variant)
    result: Result = "centre"
    if len(best) == 1:
        result = "taken"
    elif best and variant.battle_cards:
        result = "battle"
    hands = tuple(player.hand for player in position.players)
    position = _hands_to_stake(position)
    at_stake = len(position.stake) + len(position.centre)
    position = replace(position, last=Showdown(position.round, hands, best, result, at_stake))
    if result == "battle":
        return turn_up(position, variant, size, battle=True)
    position = _take_stake(position, best[0]) if result == "taken" else _stake_to_centre(position)
    return turn_up(position, variant, size)


def turn_up(
    position: WarPosition, variant: Variant, size: int, battle: bool = False
) -> WarPosition:
    """Begin a skirmish or a battle, or end the game if there can be none."""
    down = (variant.battle_cards or 0) if battle else 0
    if position.ending == "play-on":
        before = position.playing
        position = _restock(position, down + size, size)
        if len(position.playing) < 2:
            return end_by_survival(position, last_in=position.playing or before)
    elif any(len(player.deck) < size for player in position.playing) or (
        position.ending == "short" and position.skirmish >= SHORT_GAME and not battle
    ):
        return end_by_count(position)
    position = replace(
        position,
        round=position.round + 1,
        skirmish=position.skirmish + (0 if battle else 1),
        battles=position.battles + 1 if battle else 0,
    )
    if position.trumps and not battle:
        return with_next_caller(position)
    return draw_hands(position, variant, size, down)


def draw_hands(position: WarPosition, variant: Variant, size: int, down: int = 0) -> WarPosition:
    for player in position.playing:
        position = position.with_player(_draw(player, variant_of(player, variant), down, size))
    return replace(position, phase="answer")


def end_by_count(position: WarPosition) -> WarPosition:
    """The most prisoners win. Cards still on the table belong to nobody."""
    position = _stake_to_centre(_hands_to_stake(position))
    most = max(map(position.tally, position.playing))
    winners = tuple(p.seat for p in position.playing if position.tally(p) == most)
    return replace(position, phase="over", winners=winners, counted=True)


def end_by_survival(position: WarPosition, last_in: list[Player]) -> WarPosition:
    position = _hands_to_stake(position)
    winners = tuple(player.seat for player in last_in)
    cleared = _take_stake(position, winners[0]) if position.playing else _stake_to_centre(position)
    return replace(cleared, phase="over", winners=winners)


def leave(position: WarPosition, player: Player) -> WarPosition:
    """A player concedes, and their cards leave play."""
    cards = player.deck + player.prisoners + player.down + player.hand.cards
    left = replace(player, deck=(), prisoners=(), down=(), hand=Hand(), status="conceded")
    return replace(position.with_player(left), gone=position.gone + cards)


def _draw(player: Player, variant: Variant, down: int, size: int) -> Player:
    down = min(down, len(player.deck) - size)
    cards = player.deck[down : down + size]
    expression = variant.expression(cards)
    hand = Hand(cards, expression, None if expression is None else evaluate(expression))
    return replace(player, down=player.deck[:down], hand=hand, deck=player.deck[down + size :])


def _restock(position: WarPosition, asked: int, size: int) -> WarPosition:
    """Put prisoners under each deck that is short. Whoever still lacks a hand is out."""
    for player in position.playing:
        if len(player.deck) < asked and player.prisoners:
            key = f"{position.shuffle_key} {position.round} {player.seat}"
            deck = player.deck + _reshuffled(player, Shuffler.from_text(key))
            player = replace(player, deck=deck, prisoners=(), reshuffled=True)
        if len(player.deck) < size:
            position = replace(position, stake=position.stake + player.deck)
            player = replace(player, deck=(), status="out", reshuffled=False)
        position = position.with_player(player)
    return position


def _reshuffled(player: Player, shuffler: Shuffler) -> Cards:
    """A seat with facts of its own changes its prisoners for as many cards that ask them."""
    if player.facts:
        return fresh_cards(player.facts, len(player.prisoners), shuffler)
    return shuffler.shuffled(player.prisoners)


def _hands_to_stake(position: WarPosition) -> WarPosition:
    laid: Cards = tuple(c for player in position.players for c in player.down + player.hand.cards)
    players = tuple(
        replace(p, down=(), hand=Hand(), reshuffled=False, chosen=False) for p in position.players
    )
    return replace(position, players=players, stake=position.stake + laid)


def _stake_to_centre(position: WarPosition) -> WarPosition:
    return replace(position, centre=position.centre + position.stake, stake=())


def _take_stake(position: WarPosition, seat: int) -> WarPosition:
    player = position.players[seat - 1]
    richer = replace(player, prisoners=player.prisoners + position.centre + position.stake)
    return replace(position.with_player(richer), stake=(), centre=())
