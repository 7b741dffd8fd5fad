"""What one screen is shown of a War."""

from dataclasses import dataclass, replace
from typing import Any

from tallydeck.accounts import Household, Picture
from tallydeck.arithmetic.legality import OPERATIONS
from tallydeck.arithmetic.tree import Expression
from tallydeck.coaches.war import Level, winning_hand
from tallydeck.games.war import Variant, WarView
from tallydeck.games.war.trumps import calls_in
from tallydeck.play.campaign import Campaign
from tallydeck.play.journal import Replayed
from tallydeck.tutor.extras import Extra
from tallydeck.tutor.help import Help, help_for


@dataclass(frozen=True, slots=True)
class SeatAtTable:
    name: str
    picture: Picture
    profile: str | None
    computer: Level | None
    pictures: bool
    extra: bool
    extra_question: Extra | None  # to be answered before the hand
    help: Help | None
    tree: Expression | None  # of a person's hand of three cards or more, for its picture


@dataclass(frozen=True, slots=True)
class WarTable:
    id: str
    version: int
    options: dict[str, Any]
    highest: int
    practice: bool
    variant: Variant
    pointing: bool  # the seats to act point at a hand, and give no value
    operations: tuple[str, ...]
    calls: list[str]  # in Trumps
    seats: tuple[SeatAtTable, ...]
    view: WarView
    elapsed_ms: int


def war_table(household: Household, replayed: Replayed[Campaign]) -> WarTable:
    campaign = replayed.state
    game, position = campaign.game, campaign.position
    view = game.view(position, seat=0)
    # One screen shows each person what their own seat may see, and nothing of the computer's.
    own = tuple(
        seen if seat.computer else game.view(position, seen.seat).seats[seen.seat - 1]
        for seat, seen in zip(campaign.seats, view.seats, strict=True)
    )
    view = replace(view, seats=own)
    pointing = view.phase == "compare" or (view.phase == "answer" and game.row.compare_only)
    missed = any(seat.hand.misses for seat in view.seats)
    winner = winning_hand(game.row, view) if pointing and missed else None
    seats = tuple(
        _seat_at_table(household, campaign, seat, help_for(game.row, view, seat, winner))
        for seat in range(1, game.players + 1)
    )
    return WarTable(
        id=replayed.record.id,
        version=replayed.version,
        options=replayed.record.options,
        highest=replayed.record.setup.get("highest", 10),
        practice=replayed.record.setup.get("practice", False),
        variant=game.row,
        pointing=pointing,
        operations=OPERATIONS[game.ops] if game.row.wild else (),
        calls=calls_in(game.row) if game.trumps else [],
        seats=seats,
        view=view,
        elapsed_ms=campaign.elapsed_ms,
    )


def _seat_at_table(
    household: Household, campaign: Campaign, number: int, help_: Help | None
) -> SeatAtTable:
    seat, hand = campaign.seats[number - 1], campaign.position.players[number - 1].hand
    profile, robot = household.find(seat.profile), "Robo " if seat.computer else ""
    return SeatAtTable(
        name=profile.name if profile else robot + seat.picture.title(),
        picture=seat.picture,
        profile=profile.id if profile else None,
        computer=seat.computer,
        pictures=seat.pictures,
        extra=seat.extra,
        extra_question=campaign.extra_for(number),
        help=help_,
        tree=hand.expression if len(hand.cards) > 2 and not seat.computer else None,
    )
