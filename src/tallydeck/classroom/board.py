"""The teacher's view of a lesson, those who need help first; and what the projector may show."""

from collections import Counter, defaultdict
from collections.abc import Mapping
from dataclasses import dataclass
from time import time
from typing import Literal, NamedTuple, get_args

from tallydeck.accounts import Caller, codes
from tallydeck.classroom.ownership import own_class
from tallydeck.classroom.rooms import SECONDS_UNTIL_OFFLINE
from tallydeck.live.presence import Presence
from tallydeck.records.results import Result
from tallydeck.store.answers import Count
from tallydeck.store.classes import PupilRecord
from tallydeck.store.database import Database
from tallydeck.store.documents import Aids, Lesson, Plan, SignedIn
from tallydeck.store.lessons import Period
from tallydeck.store.records import GameRecord, StoredSolitaire, StoredWar
from tallydeck.tutor.facts import REPEATED
from tallydeck.tutor.mistakes import NAMES, name_of

Status = Literal[
    "stuck", "offline", "erring", "idle", "away", "finished", "waiting", "playing", "missing"
]
"""In order of need."""
_BY_NEED = get_args(Status)
SECONDS_UNTIL_IDLE, SECONDS_UNTIL_UNREACHED = 45, 90
MISSES_UNTIL_STUCK = 2


@dataclass(frozen=True, slots=True)
class SignIn:
    """One tap on a name in this lesson, and the work done after it. Each may be another child's."""

    at: float
    asked: int
    solitaires: int


@dataclass(frozen=True, slots=True)
class PupilAtWork:
    id: str
    name: str
    label: str
    identifier: str | None
    aids: Aids
    status: Status
    partners: list[str]
    asked: int  # in this lesson
    right: int
    mistake: str | None  # a repeated one, in words
    solitaire: Result | None
    signed_in_at: float  # the latest
    sign_ins: list[SignIn]  # those with work or a device, the oldest first


@dataclass(frozen=True, slots=True)
class Board:
    id: str
    name: str
    room: str
    code: str | None
    kept: bool  # under an account
    passwords: bool
    keep_days: int
    plan: Plan  # as saved, for the next deal
    in_play: Plan
    game_chosen: bool  # by the teacher; until then both plans are only what would be offered
    lesson: Lesson
    pupils: list[PupilAtWork]
    total: int  # questions answered
    cards_home: int  # in this lesson's solitaires
    unreached: bool  # no device has come, so the network may be keeping them apart


@dataclass(frozen=True, slots=True)
class Stumble:
    """The class's commonest error. It names nobody."""

    variant: str
    mistake: str | None
    numbers: list[int]  # of a hand that was missed, if it had two


class _Work(NamedTuple):
    counts: Mapping[str, list[Count]]  # by pupil
    solitaires: Counter[SignedIn]


def board(database: Database, presence: Presence, caller: Caller, class_id: str) -> Board:
    with database.read() as transaction:
        record = own_class(transaction, caller, class_id)
        lesson, pupils = record.lesson, transaction.classes.pupils_where(class_id=class_id)
        playing = transaction.games.with_ids({pupil.game_id for pupil in pupils if pupil.game_id})
        counts = transaction.answers.counts(class_id, lesson.started_at)
        dealt = transaction.games.solitaires_of_class(class_id, Period(lesson.started_at))
        unseen = presence.unseen_for(transaction, [class_id, *(pupil.id for pupil in pupils)])
        code = codes.standing(transaction, "room", record.room)
    tables, waited = {game.id: game for game in playing}, time() - lesson.started_at
    begun = [game for game in dealt if game.summary.started]
    by_pupil = defaultdict(list)
    for count in counts:
        by_pupil[count.pupil_id].append(count)
    work = _Work(by_pupil, Counter(player for game in begun for player in game.pupils))
    rows = [
        _at_work(pupil, pupils, tables.get(pupil.game_id or ""), work, lesson, unseen[pupil.id])
        for pupil in pupils
    ]
    return Board(
        id=class_id,
        name=record.name,
        room=record.room,
        code=code,
        kept=record.host is None,
        passwords=record.passwords,
        keep_days=record.keep_days,
        plan=record.plan,
        in_play=record.in_play,
        game_chosen=bool(lesson.game_chosen or lesson.plan),
        lesson=lesson,
        pupils=sorted(rows, key=lambda row: _BY_NEED.index(row.status)),
        total=sum(count.times for count in counts),
        cards_home=sum(Result.of(game).home for game in begun),
        unreached=lesson.stage == "gathering"
        and SECONDS_UNTIL_UNREACHED < waited < unseen[class_id],
    )


def stumble(database: Database, caller: Caller, class_id: str) -> Stumble | None:
    with database.read() as transaction:
        since = own_class(transaction, caller, class_id).lesson.started_at
        missed = [t for t in transaction.answers.of_class(class_id, since) if not t.is_right]
    if not missed:
        return None
    kinds = Counter((tried.variant, tried.mistake) for tried in missed if tried.mistake in NAMES)
    variant, mistake = kinds.most_common(1)[0][0] if kinds else (missed[-1].variant, None)
    alike = [t for t in missed if t.variant == variant and (not mistake or t.mistake == mistake)]
    fact = Counter(tried.fact for tried in alike).most_common(1)[0][0]
    return Stumble(variant, name_of(mistake), list(map(int, fact.split())))


def _at_work(
    pupil: PupilRecord,
    pupils: list[PupilRecord],
    game: GameRecord | None,
    work: _Work,
    lesson: Lesson,
    unseen: float,
) -> PupilAtWork:
    own = work.counts.get(pupil.id, [])
    mistake = _repeated_mistake(own)
    status = _status(pupil, game, lesson, unseen)
    return PupilAtWork(
        id=pupil.id,
        name=pupil.name,
        label=pupil.label,
        identifier=pupil.identifier,
        aids=pupil.aids,
        status="erring" if mistake and status in ("playing", "idle") else status,
        partners=[p.label for p in pupils if game and p.game_id == game.id and p is not pupil],
        asked=sum(count.times for count in own),
        right=sum(count.times for count in own if count.is_right),
        mistake=mistake,
        solitaire=Result.of(game) if isinstance(game, StoredSolitaire) else None,
        signed_in_at=pupil.signed_in.at,
        sign_ins=_sign_ins(pupil, own, work.solitaires),
    )


def _repeated_mistake(own: list[Count]) -> str | None:
    times = Counter[str]()
    for count in own:
        if count.mistake and count.mistake in NAMES:
            times[count.mistake] += count.times
    return next((name_of(kind) for kind, n in times.most_common(1) if n >= REPEATED), None)


def _sign_ins(pupil: PupilRecord, own: list[Count], solitaires: Counter[SignedIn]) -> list[SignIn]:
    players = [*solitaires, pupil.signed_in] if pupil.browser else solitaires
    times = {at for who, at in players if who == pupil.id} | {count.signed_in_at for count in own}
    return [
        SignIn(
            at,
            sum(c.times for c in own if c.signed_in_at == at),
            solitaires[SignedIn(pupil.id, at)],
        )
        for at in sorted(times)
    ]


def _status(pupil: PupilRecord, game: GameRecord | None, lesson: Lesson, unseen: float) -> Status:
    if not pupil.browser:
        return "missing"
    if unseen > SECONDS_UNTIL_OFFLINE:
        return "offline"
    if not game:
        return "waiting"
    due = True
    if isinstance(game, StoredWar) and (seat := game.seat_of(pupil.id)):
        due = seat in game.summary.due
        if game.summary.over:
            return "finished"
        if seat in game.summary.away:
            return "away"
        if due and game.summary.misses[seat - 1] >= MISSES_UNTIL_STUCK:
            return "stuck"
    elif lesson.stage == "ending" or (isinstance(game, StoredSolitaire) and game.summary.won):
        return "finished"
    elif isinstance(game, StoredSolitaire) and game.summary.no_move_now:
        return "stuck"
    quiet = time() - max(game.opened_at, lesson.resumed_at)
    return "idle" if due and not lesson.paused and quiet > SECONDS_UNTIL_IDLE else "playing"
