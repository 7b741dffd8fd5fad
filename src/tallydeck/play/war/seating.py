"""Who sits at a War, and at which browsers."""

from collections.abc import Sequence
from dataclasses import dataclass

from tallydeck.accounts.names import name_for
from tallydeck.games.war import War, WarPosition
from tallydeck.language import gettext
from tallydeck.play.access import require_place
from tallydeck.play.journal import Replayed
from tallydeck.play.war.session import WarSession
from tallydeck.store import Transaction, shared
from tallydeck.store.documents import Seat, WarSetup
from tallydeck.store.records import AT_HOME, PupilAtGame, StoredWar


@dataclass(frozen=True, slots=True)
class Occupant:
    seat: Seat
    own_name: str | None = None
    person: str | None = None  # the profile or pupil whose record gets the seat's answers
    browsers: frozenset[str] = frozenset()
    team: bool = False
    signed_in_at: float | None = None  # of a pupil

    @property
    def name(self) -> str:
        """Without one of their own they go by their picture, in the reader's language."""
        if self.own_name:
            return self.own_name
        picture = name_for(self.seat.picture)
        if self.team:
            return gettext("Team {picture}", picture=picture)
        return gettext("Robo {picture}", picture=picture) if self.seat.computer else picture

    @property
    def vacant(self) -> bool:
        return self.seat.remote and self.person is None


@dataclass(frozen=True, slots=True)
class LoadedWar(Replayed[StoredWar, WarSession]):
    """A War, with all that is needed to show it to any browser."""

    occupants: tuple[Occupant, ...]
    hosts: frozenset[str]  # the browsers that play every seat which is on no device of its own
    paused: bool = False

    @property
    def id(self) -> str:
        return self.record.id

    @property
    def game(self) -> War:
        return self.session.game

    @property
    def position(self) -> WarPosition:
        return self.session.position

    @property
    def over(self) -> bool:
        return self.position.phase == "over"

    @property
    def in_lesson(self) -> bool:
        return bool(self.record.class_id) and not self.hosts

    @property
    def shared(self) -> bool:
        return self.in_lesson or self.record.setup.has_remote_seat

    @property
    def moved_on(self) -> bool:
        """A friend has opened a rematch, so to play on here would part them."""
        return self.shared and bool(self.record.setup.rematch)

    def seats_of(self, browser: str) -> tuple[int, ...]:
        """Raises `NotFound` for a browser that has no place at the table."""
        require_place(self, browser)
        held = [(n, s) for n, s in enumerate(self.occupants, 1) if browser in s.browsers]
        # A browser may hold both friends' profiles. It plays the seats that were taken at it.
        taken_here = tuple(n for n, s in held if s.seat.browser == browser)
        remote = tuple(n for n, s in held if s.seat.remote)
        return taken_here or remote or tuple(n for n, _ in held)

    def profiles_at(self, browser: str) -> set[str]:
        """Those seated at a browser; or, where only guests are, the table's host."""
        seats = [self.occupants[seat - 1] for seat in self.seats_of(browser)]
        found = [occupant.person for occupant in seats if occupant.seat.profile]
        return set(filter(None, found or [self.record.profile_id]))

    def pupils_in(self, seats: Sequence[int]) -> list[str]:
        return [pupil for n in seats if (pupil := self.occupants[n - 1].seat.pupil)]

    def seat_key(self, seat: int) -> str:
        """Presence is by seat, since somebody who plays elsewhere is not at this table."""
        return f"{self.id} {seat}"

    def seat_keys(self, seats: Sequence[int]) -> list[str]:
        return list(map(self.seat_key, seats)) if self.shared else []


_Seating = tuple[tuple[Occupant, ...], frozenset[str]]  # and the hosts


def with_occupants(
    transaction: Transaction, games: Sequence[Replayed[StoredWar, WarSession]]
) -> list[LoadedWar]:
    of_classes = [game.record.id for game in games if game.record.class_id]
    pupils = shared(transaction).pupils_at(of_classes) if of_classes else []
    tables = []
    for game in games:
        here = {pupil.pupil_id: pupil for pupil in pupils if pupil.game_id == game.record.id}
        setup, owner = game.record.setup, game.record.profile_id
        if owner:
            seating = _among_profiles(transaction, setup.seats, owner)
        else:
            seating = _at_home(transaction, setup) if setup.homework else _in_class(setup, here)
        paused = any(pupil.paused for pupil in here.values())
        tables.append(LoadedWar(game.record, game.version, game.session, *seating, paused))
    return tables


def _in_class(setup: WarSetup, pupils: dict[str, PupilAtGame]) -> _Seating:
    if setup.host:  # On a teacher's projector.
        hosts = frozenset([setup.host])
        return tuple(Occupant(seat, browsers=hosts, team=True) for seat in setup.seats), hosts
    return tuple(_pupil(seat, pupils.get(seat.pupil or "")) for seat in setup.seats), frozenset()


def _at_home(transaction: Transaction, setup: WarSetup) -> _Seating:
    """A pupil's homework is open to each device at which they are signed in for it."""
    own, *computers = setup.seats
    label, browsers = shared(transaction).pupil_at_home(own.pupil or "")
    pupil = Occupant(own, label, own.pupil, browsers, signed_in_at=AT_HOME)
    return (pupil, *map(Occupant, computers)), browsers


def _pupil(seat: Seat, pupil: PupilAtGame | None) -> Occupant:
    if not pupil:
        return Occupant(seat)
    browsers = frozenset(filter(None, [pupil.browser]))
    return Occupant(seat, pupil.label, pupil.pupil_id, browsers, signed_in_at=pupil.signed_in_at)


def _among_profiles(transaction: Transaction, seats: Sequence[Seat], owner: str) -> _Seating:
    held = transaction.profiles.with_ids({owner, *(s.profile for s in seats if s.profile)})
    found = {profile.id: profile for profile in held}

    def browsers(profile_id: str | None) -> frozenset[str]:
        return frozenset(profile.browser for profile in held if profile.id == profile_id)

    # Whoever sat at the host's screen takes that screen's seats along to their other devices.
    hosts = browsers(owner).union(*(browsers(seat.profile) for seat in seats if not seat.remote))
    if any(seat.remote and seat.profile == owner for seat in seats):
        hosts = frozenset()  # The host was deleted, and a friend keeps the table.

    def occupant(seat: Seat) -> Occupant:
        profile = found.get(seat.profile or "")
        # Every browser's first profile is a Fox, and two friends should not both be one.
        named = profile and profile.name != profile.picture.title()
        own = profile and (named or not (seat.remote or seat.picture == profile.picture))
        name = profile.name if profile and own else None
        at = browsers(seat.profile) if seat.remote else hosts
        return Occupant(seat, name, profile.id if profile else None, at)

    return tuple(Occupant(seat) if seat.computer else occupant(seat) for seat in seats), hosts
