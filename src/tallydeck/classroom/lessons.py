"""What a teacher does in a lesson."""

import secrets
from collections.abc import Sequence
from dataclasses import replace
from time import time
from typing import Literal

from tallydeck.accounts import Caller
from tallydeck.accounts.guesses import forgive
from tallydeck.catalogue import SOLITAIRES
from tallydeck.classroom.ownership import changing, held_games, own_class, pupil_of
from tallydeck.classroom.pairing import Constraints, Group, make_tables
from tallydeck.classroom.tables import Tables, by_device, check_plan
from tallydeck.classroom.wrong_names import exchange, give
from tallydeck.errors import BadInput, IllegalMove, Reason, Refused
from tallydeck.jobs.runner import JobRunner
from tallydeck.language import gettext
from tallydeck.play.solitaire.new_game import DealRequest
from tallydeck.play.war.session import AWAY, LAST_SKIRMISH
from tallydeck.store.classes import ClassRecord, PupilRecord
from tallydeck.store.database import Database
from tallydeck.store.documents import Lesson, Plan
from tallydeck.store.records import GameRecord, StoredWar, only
from tallydeck.store.transaction import SqlTransaction

Signal = Literal["start", "pause", "resume", "lock", "unlock", "wind-down", "stop", "close"]
SeatChange = Literal["free", "stand-in", "exchange", "give", "computer"]
MOST_AT_A_TABLE = 4
_TRIES_FOR_A_LEVEL = 40


class Lessons:
    def __init__(self, database: Database, tables: Tables, runner: JobRunner) -> None:
        self._database, self._tables, self._runner = database, tables, runner

    def signal(self, caller: Caller, class_id: str, signal: Signal) -> None:
        """Sending one again changes nothing."""
        with changing(self._database, caller, class_id) as (transaction, record):
            lesson = record.lesson
            if signal == "close":
                close(transaction, record)
                return
            if lesson.stage == "closed":
                if signal != "start":
                    raise IllegalMove(Reason.NO_LESSON)
                lesson = Lesson("gathering", time())
            elif signal in ("pause", "resume"):
                lesson = replace(lesson, paused=signal == "pause", resumed_at=time())
            elif signal in ("lock", "unlock"):
                lesson = replace(lesson, locked=signal == "lock")
            elif signal != "start":
                lesson = replace(lesson, stage="ending", paused=False)
                pupils = transaction.classes.pupils_where(class_id=class_id)
                self._tables.tell(
                    transaction, pupils, "stop" if signal == "stop" else LAST_SKIRMISH
                )
            transaction.classes.change(class_id, lesson=lesson)

    def save_plan(self, caller: Caller, class_id: str, plan: Plan) -> None:
        with changing(self._database, caller, class_id) as (transaction, _):
            check_plan(plan)
            transaction.classes.change(class_id, plan=plan)

    def deal(self, caller: Caller, class_id: str, dealt: int, by_hand: Sequence[Group]) -> None:
        """A new game for all who are present. `dealt` counts those so far, so a resend is idle."""
        with self._database.read() as transaction:
            plan = own_class(transaction, caller, class_id).plan
        number = self._solitaire_deal(class_id, plan)  # This may search: hold no lock.
        with changing(self._database, caller, class_id) as (transaction, record):
            lesson = record.lesson
            if lesson.stage == "closed":
                raise IllegalMove(Reason.NO_LESSON)
            if dealt != lesson.games:
                return
            lesson = replace(lesson, stage="playing", paused=False, games=dealt + 1, number=number)
            record = replace(record, lesson=replace(lesson, plan=plan))
            pupils = transaction.classes.pupils_where(class_id=class_id)
            groups = _groups(transaction, record, pupils, by_hand)
            self._tables.tell(transaction, pupils, "stop")
            transaction.classes.change(class_id, lesson=record.lesson)
            transaction.classes.change_pupils(class_id, game_id=None)
            for group in groups:
                self._tables.deal(transaction, record, [p for p in pupils if p.id in group])

    def change_seat(
        self,
        caller: Caller,
        class_id: str,
        pupil_id: str,
        change: SeatChange,
        other: str | None,
        signed_in_at: float | None = None,
    ) -> None:
        """`signed_in_at` says whose work is meant, so that a resent change is not made again."""
        with changing(self._database, caller, class_id) as (transaction, record):
            pupil = pupil_of(transaction, class_id, pupil_id)
            if change in ("exchange", "give"):
                if (right := pupil_of(transaction, class_id, other or "")) == pupil:
                    return
                if change == "give":
                    give(self._tables, transaction, record, pupil, right, signed_in_at)
                    self._tables.deal_to_the_idle(transaction, record)
                elif signed_in_at in (None, pupil.signed_in.at):
                    exchange(self._tables, transaction, record, pupil, right)
                return
            moving = [pupil]
            if change == "computer" and pupil.browser:
                moving = transaction.classes.pupils_where(class_id=class_id, browser=pupil.browser)
            self._tables.tell(transaction, moving, AWAY)
            if change == "free":
                transaction.classes.change_pupil(pupil_id, browser=None)
                forgive(transaction, f"pictures {pupil_id}")
                self._tables.deal_to_the_idle(transaction, record)
            elif change == "computer" and pupil.browser and record.lesson.stage == "playing":
                self._tables.deal(transaction, record, moving)

    def project(self, caller: Caller, class_id: str, demonstration: bool) -> GameRecord:
        with changing(self._database, caller, class_id) as (transaction, record):
            return self._tables.for_the_projector(
                transaction, record, caller.browser, demonstration
            )

    def _solitaire_deal(self, class_id: str, plan: Plan) -> int | None:
        """One that can be won, if the solver can find it."""
        if plan.game == "war":
            return None
        request = DealRequest(plan.game, plan.options)
        try:
            winnable = SOLITAIRES[plan.game].solver is not None
            return replace(request, winnable=winnable).deal(self._runner, class_id)[1]
        except Refused:
            return request.deal(self._runner, class_id)[1]


def close(transaction: SqlTransaction, record: ClassRecord) -> None:
    """Sign every device out. The pupils' solitaires are kept, and of their Wars the answers."""
    stored = held_games(transaction, record.id)
    transaction.games.remove([game.id for game in stored if not game.pupil_id])
    transaction.classes.change_pupils(record.id, browser=None, game_id=None, signed_in_at=None)
    transaction.classes.change(record.id, lesson=Lesson("closed", record.lesson.started_at))
    transaction.announce("class", record.id)


def _groups(
    transaction: SqlTransaction,
    record: ClassRecord,
    pupils: list[PupilRecord],
    by_hand: Sequence[Group],
) -> list[Group]:
    plan = record.in_play
    devices = [tuple(pupil.id for pupil in device) for device in by_device(pupils)]
    if plan.game != "war":
        return devices
    fixed = []
    for wanted in by_hand:  # A device goes, with all who share it, to the first table to name one.
        seated = [device for device in devices if set(device) & set(wanted)]
        devices = [device for device in devices if device not in seated]
        fixed.append(sum(seated, ()))
    if any(len(table) > MOST_AT_A_TABLE for table in fixed):
        raise BadInput(
            gettext(
                "a table in a lesson seats {most_at_a_table} at most",
                most_at_a_table=MOST_AT_A_TABLE,
            )
        )
    wars = only(StoredWar, transaction.games.where(class_id=record.id, kind="war"))
    constraints = Constraints(
        apart={pupil.id: pupil.aids.apart for pupil in pupils},
        earlier=[tuple(s.pupil for s in war.setup.seats if s.pupil) for war in wars],
        levels=_levels(transaction, pupils) if plan.pairing == "level" else {},
    )
    return [*filter(None, fixed), *make_tables(devices, constraints, secrets.SystemRandom())]


def _levels(transaction: SqlTransaction, pupils: list[PupilRecord]) -> dict[str, float]:
    """The number range, and recent accuracy. With few tries, that leans towards three in four."""
    recent = {
        p.id: [t.is_right for t in transaction.answers.of_pupil(p.id, last=_TRIES_FOR_A_LEVEL)]
        for p in pupils
    }
    return {
        p.id: p.aids.highest / 10 + (sum(recent[p.id]) + 3) / (len(recent[p.id]) + 4)
        for p in pupils
    }
