"""What a household's new War table is to be, and setting it."""

from collections.abc import Collection, Sequence
from dataclasses import asdict, dataclass, replace

from tallydeck.accounts import PICTURES, Household, Profile
from tallydeck.errors import bad_input
from tallydeck.games.solitaire import Options
from tallydeck.play.access import require_own_players
from tallydeck.play.war.deals import war_deal, war_rules
from tallydeck.play.war.seat_facts import facts_at, fitted
from tallydeck.play.war.seating import LoadedWar
from tallydeck.play.war.service import Wars
from tallydeck.records.learners import learner_of
from tallydeck.store import Transaction
from tallydeck.store.documents import Seat, WarSetup
from tallydeck.store.records import StoredWar


@dataclass(frozen=True, slots=True)
class TableSetup:
    """What a new table is to be."""

    options: Options
    seats: Sequence[Seat]
    highest: int = 10
    practice: bool = False
    number: int | None = None


def set_table(wars: Wars, transaction: Transaction, host: str, setup: TableSetup) -> LoadedWar:
    if setup.options.get("deck") == "twelve" and setup.highest == WarSetup().highest:
        setup = replace(setup, highest=12)
    game = fitted(war_rules(setup.options, len(setup.seats)), setup.highest, setup.seats)
    needs = None
    seated = [seat.profile for seat in setup.seats if seat.profile]
    if setup.practice:
        profiles = {each.id: each for each in transaction.profiles.with_ids(seated)}
        needs = [learner_of(transaction, profiles[each]) for each in seated if each in profiles]
    deal = war_deal(game, setup.highest, needs, setup.number, setup.seats)
    stored = WarSetup(setup.seats, setup.highest, setup.practice)
    new = StoredWar("war", asdict(game), deal, setup.number, host, setup=stored)
    table = wars.create(transaction, new)
    transaction.players.add(table.id, [host, *seated])
    return table


def setup_of(table: LoadedWar, kept: Collection[str]) -> TableSetup:
    """A table's rules and seats, with none but the `kept` profiles in them."""
    setup = table.record.setup
    seats = [seat if seat.profile in kept else replace(seat, profile=None) for seat in setup.seats]
    # Jacks and Queens will join again if they are needed, and only for the seats that need them.
    usual: Options = {"deck": "standard"} if table.game.deck == "twelve" else {}
    return TableSetup(table.record.options | usual, seats, setup.highest, setup.practice)


def is_mixed(setup: TableSetup) -> bool:
    game = war_rules(setup.options, len(setup.seats))
    return len(set(facts_at(game, setup.highest, setup.seats))) > 1


def common_tables(setup: TableSetup) -> Sequence[int]:
    """Those that were chosen for the whole table."""
    return () if is_mixed(setup) else setup.seats[0].tables or ()


def against_the_computer(household: Household, setup: TableSetup) -> TableSetup:
    """The present profile keeps the game and the facts that it had, or else the first seat's."""
    own = next((s for s in setup.seats if s.profile == household.present.id), setup.seats[0])
    seats = [
        replace(seat, variant=own.variant, highest=own.highest, tables=own.tables)
        for seat in first_seats(household)
    ]
    options = {**setup.options, "variant": own.variant or war_rules(setup.options, 2).variant}
    return replace(setup, options=options, seats=seats, highest=own.highest or setup.highest)


def first_seats(household: Household) -> list[Seat]:
    """The present profile against the computer."""
    return seats_for(household.present, household)


def seats_for(player: Profile, household: Household) -> list[Seat]:
    """Against the computer, which does not borrow a brother's or sister's picture."""
    mine = next(picture for picture in PICTURES if picture == player.picture)
    taken = [profile.picture for profile in household.profiles]
    other = min((picture for picture in PICTURES if picture != mine), key=taken.count)
    return [Seat(mine, profile=player.id), Seat(other, computer="easy")]


def check_seats(household: Household, seats: Sequence[Seat]) -> None:
    seated = [seat.profile for seat in seats if seat.profile]
    require_own_players(household, seated)
    if len(set(seated)) < len(seated):
        raise bad_input("a player can take only one seat")
    if any(sum(map(bool, (seat.profile, seat.computer, seat.remote))) > 1 for seat in seats):
        raise bad_input("a seat is for a player, the computer or another device: only one of them")
    if any(seat.extra and seat.computer for seat in seats):
        raise bad_input("extra questions are for people")
    if len({seat.picture for seat in seats}) < len(seats):
        raise bad_input("each seat needs a picture of its own")
