"""What a class or a pupil has learned: first tries only, always with how many there were."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from datetime import date, timedelta
from typing import NamedTuple

from tallydeck.accounts import Caller
from tallydeck.classroom.ownership import own_class, pupil_of
from tallydeck.games.war import VARIANTS
from tallydeck.language import gettext
from tallydeck.play.challenges import Result
from tallydeck.play.histories import Histories, as_first_try, pupil_histories
from tallydeck.store import Database, classes, games, tries
from tallydeck.store.classes import ClassRecord, PupilRecord
from tallydeck.store.tries import TryRecord
from tallydeck.tutor.curriculum import PATH
from tallydeck.tutor.facts import Learning, Tally, learning, written
from tallydeck.tutor.practice import weak_facts

ENOUGH_TRIES, IN_NEED = 8, 0.75
"""With fewer tries than this a share says little. Below that share, a pupil may need help."""


@dataclass(frozen=True, slots=True)
class Topic:
    variant: str
    name: str
    codes: str
    tally: Tally
    learning: Learning


class Played(NamedTuple):
    day: date
    game: str
    number: int | None
    result: Result


@dataclass(frozen=True, slots=True)
class Work:
    """Of one pupil, or of all."""

    tries: list[TryRecord]
    tally: Tally
    topics: list[Topic]
    weeks: dict[date, Tally]  # by Monday


@dataclass(frozen=True, slots=True)
class PupilReport:
    pupil: PupilRecord
    work: Work
    histories: Histories
    weak: list[str]  # facts that were missed and are not yet back, the worst first
    mistakes: dict[str, int]
    solitaires: list[Played]

    @property
    def in_need(self) -> bool:
        tally = self.work.tally
        return bool(self.mistakes) or (
            tally.asked >= ENOUGH_TRIES and tally.right < IN_NEED * tally.asked
        )


@dataclass(frozen=True, slots=True)
class Report:
    record: ClassRecord
    work: Work
    pupils: list[PupilReport]  # by name


def report(
    database: Database, caller: Caller, class_id: str, pupil_id: str | None, last_lesson: bool
) -> Report:
    with database.read() as transaction:
        record = own_class(transaction, caller, class_id)
        since = record.lesson["started_at"] if last_lesson else 0
        pupils = classes.pupils_where(transaction, class_id=class_id)
        pupils = [pupil_of(transaction, class_id, pupil_id)] if pupil_id else pupils
        everyone = tries.of_class(transaction, class_id, since)
        stored = games.where(transaction, class_id=class_id)
    tried, played = defaultdict(list), defaultdict(list)
    for each in everyone:
        tried[each.pupil_id].append(each)
    for game in stored:
        if game.created_at >= since and game.summary.get("started"):
            day = date.fromtimestamp(game.created_at)
            played[game.pupil_id].append(
                Played(day, game.kind, game.number, Result.of(game.summary))
            )
    return Report(
        record,
        _work(tried[pupil_id] if pupil_id else everyone),
        [_pupil_report(pupil, tried[pupil.id], played[pupil.id]) for pupil in pupils],
    )


def _pupil_report(pupil: PupilRecord, tried: list[TryRecord], played: list[Played]) -> PupilReport:
    histories = pupil_histories(tried)
    weak = [written(VARIANTS[variant], numbers) for variant, numbers in weak_facts(histories)]
    mistakes = learning(map(as_first_try, tried)).possible_mistakes
    return PupilReport(pupil, _work(tried), histories, weak, mistakes, played)


def _work(tried: list[TryRecord]) -> Work:
    topics, weeks = defaultdict(list), defaultdict(list)
    for each in tried:
        day = date.fromtimestamp(each.at)
        topics[each.variant].append(each)
        weeks[day - timedelta(day.weekday())].append(each)
    return Work(
        tried,
        _tally(tried),
        [_topic(variant, topics[variant]) for variant in PATH if variant in topics],
        {monday: _tally(week) for monday, week in weeks.items()},
    )


def _topic(variant: str, tried: list[TryRecord]) -> Topic:
    learned = learning(map(as_first_try, tried))
    name = gettext(VARIANTS[variant].name)
    return Topic(variant, name, PATH[variant].codes, _tally(tried), learned)


def _tally(tried: Sequence[TryRecord]) -> Tally:
    return Tally(sum(each.is_right for each in tried), len(tried))
