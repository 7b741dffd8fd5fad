"""The facts that one game has taught one of its players."""

from collections.abc import Sequence
from dataclasses import dataclass

from tallydeck.arithmetic.evaluation import evaluate
from tallydeck.games.war import VARIANTS
from tallydeck.store import Transaction, shared
from tallydeck.store.documents import Seat, Settings
from tallydeck.store.records import Answer, StoredWar
from tallydeck.tutor.facts import question_on, written
from tallydeck.tutor.learner import Fact, Learner
from tallydeck.tutor.learner.facts import difficulty


@dataclass(frozen=True, slots=True)
class NewlyLearned:
    """Each fact is written with its answer. The hardest come first."""

    seat: int
    by_heart: list[str]
    worked_out: list[str]


def newly_learned(transaction: Transaction, game: StoredWar, number: int) -> NewlyLearned:
    """As the player stood at their last answer in the game, so later games change nothing."""
    answers, settings = _record_of(transaction, game.setup.seats[number - 1])
    own = [answer for answer in answers if answer.game_id == game.id]
    if not own:
        return NewlyLearned(number, [], [])
    until_then = (answer for answer in answers if answer.at <= own[-1].at)
    learner = Learner.of(until_then, settings.use_pace, settings.utc_offset)
    asked = {(answer.variant, *map(int, answer.fact.split())) for answer in own}
    risen = [f for f in learner.risen_since(own[0].at) if (f.variant, *f.numbers) in asked]
    return NewlyLearned(number, *by_stage(learner, risen))


def by_stage(learner: Learner, facts: Sequence[Fact]) -> tuple[list[str], list[str]]:
    """Those known by heart, and those worked out, with their answers. The hardest come first."""
    hardest_first = sorted(facts, key=difficulty, reverse=True)
    by_heart, worked_out = (
        [with_answer(fact) for fact in hardest_first if learner.stage(fact) == stage]
        for stage in ("by-heart", "worked-out")
    )
    return by_heart, worked_out


def with_answer(fact: Fact) -> str:
    """As its keypad asks it.

    >>> with_answer(Fact("division", (7, 8))), with_answer(Fact("missing-addend", (7, 8)))
    ('56 ÷ 7 = 8', '7 + 8 = 15')
    """
    variant = VARIANTS["addition" if fact.variant == "missing-addend" else fact.variant]
    answer = str(evaluate(question_on(variant, fact.numbers))).replace("-", "−")
    return f"{written(variant, fact.numbers)} = {answer}"


def _record_of(transaction: Transaction, seat: Seat) -> tuple[Sequence[Answer], Settings]:
    """A guest has none."""
    if seat.pupil:
        return shared(transaction).answers_of_pupil(seat.pupil), Settings()
    for profile in transaction.profiles.with_ids([seat.profile] if seat.profile else []):
        return transaction.answers.all_of_profile(profile.id), profile.settings or Settings()
    return [], Settings()
