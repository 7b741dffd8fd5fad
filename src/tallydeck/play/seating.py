"""Who sits at a stored game, and at which browsers."""

from dataclasses import dataclass

from tallydeck.accounts import NotFound
from tallydeck.errors import IllegalMove, Reason
from tallydeck.play.campaign import Campaign, Seat
from tallydeck.play.journal import NO_SUCH_GAME, Replayed
from tallydeck.store import Transaction, classes, profiles
from tallydeck.store.games import GameRecord


@dataclass(frozen=True, slots=True)
class Sitter:
    seat: Seat
    name: str
    who: str | None = None  # the profile or pupil whose presence keeps the seat
    browsers: frozenset[str] = frozenset()

    @property
    def vacant(self) -> bool:
        return self.seat.remote and self.who is None


@dataclass(frozen=True, slots=True)
class Seated:
    """A War, with all that is needed to show it to any browser."""

    game: Replayed[Campaign]
    sitters: tuple[Sitter, ...]
    hosts: frozenset[str]  # the browsers that play every seat which is on no device of its own
    paused: bool = False

    @property
    def in_lesson(self) -> bool:
        return any(sitter.seat.pupil for sitter in self.sitters)

    @property
    def shared(self) -> bool:
        return any(sitter.seat.pupil or sitter.seat.remote for sitter in self.sitters)

    def seats_of(self, browser: str) -> tuple[int, ...]:
        """Raises `NotFound` for a browser that has no place at the table."""
        held = [(n, s) for n, s in enumerate(self.sitters, 1) if browser in s.browsers]
        if not held and browser not in self.hosts:
            raise NotFound(NO_SUCH_GAME)
        return tuple(n for n, s in held if s.seat.remote) or tuple(n for n, _ in held)

    def who_is_at(self, browser: str) -> list[str]:
        return [who for seat in self.seats_of(browser) if (who := self.sitters[seat - 1].who)]


def seated(transaction: Transaction, game: Replayed[Campaign]) -> Seated:
    record = game.record
    seats = [Seat(**seat) for seat in record.setup["seats"]]
    if record.profile_id:
        return _among_profiles(transaction, game, seats, record.profile_id)
    if host := record.setup.get("host"):  # On a teacher's projector.
        teams = (Sitter(s, f"Team {_nameless(s)}", None, frozenset([host])) for s in seats)
        return Seated(game, tuple(teams), frozenset([host]))
    rows = classes.at_game(transaction, record.class_id or "", record.id)
    pupils = {pupil: (label, frozenset(filter(None, [key]))) for pupil, label, key, _ in rows}
    sitters = tuple(
        Sitter(seat, pupils[seat.pupil][0], seat.pupil, pupils[seat.pupil][1])
        if seat.pupil in pupils
        else Sitter(seat, _nameless(seat))
        for seat in seats
    )
    return Seated(game, sitters, frozenset(), any(lesson["paused"] for *_, lesson in rows))


def require_player(
    transaction: Transaction, record: GameRecord, browser: str, to_move: bool
) -> None:
    """Of a solitaire: its profile's browsers, or the device of the pupil who is playing it."""
    if record.profile_id:
        browsers = [held.browser for held in profiles.with_ids(transaction, [record.profile_id])]
        paused = False
    else:
        rows = classes.at_game(transaction, record.class_id or "", record.id)
        browsers = [device for _, _, device, _ in rows if device]
        paused = any(lesson["paused"] for *_, lesson in rows)
    if browser not in browsers:
        raise NotFound(NO_SUCH_GAME)
    if to_move and paused:
        raise IllegalMove(Reason.PAUSED)


def _among_profiles(
    transaction: Transaction, game: Replayed[Campaign], seats: list[Seat], owner: str
) -> Seated:
    held = profiles.with_ids(transaction, {owner, *(s.profile for s in seats if s.profile)})
    found = {profile.id: profile for profile in held}

    def browsers(profile_id: str | None) -> frozenset[str]:
        return frozenset(profile.browser for profile in held if profile.id == profile_id)

    def sitter(seat: Seat) -> Sitter:
        profile = found.get(seat.profile or "")
        # Every browser's first profile is a Fox, and two friends should not both be one.
        unnamed = not profile or (seat.remote and profile.name == profile.picture.title())
        name = profile.name if profile and not unnamed else _nameless(seat)
        who = (profile.id if profile else None) if seat.remote else owner
        return Sitter(seat, name) if seat.computer else Sitter(seat, name, who, browsers(who))

    return Seated(game, tuple(map(sitter, seats)), browsers(owner))


def _nameless(seat: Seat) -> str:
    return ("Robo " if seat.computer else "") + seat.picture.title()
