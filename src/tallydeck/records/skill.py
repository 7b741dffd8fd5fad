"""Skill: how much of the chance of winning a player's decisions kept, from 0 to 100.

It is read from each game's stored rating, so no log and no coach is needed. Figures compare only
within one game and one set of rules.

To word it, put `label()` beside `shown(figure)`, as in "Skill 72". It is a score and takes no
percent sign. `meaning()` explains it, and `Skill.margin` says how sure a figure is.
"""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from math import sqrt
from operator import attrgetter

from tallydeck.language import gettext, ngettext, pgettext
from tallydeck.store.documents import Mistake, Rating
from tallydeck.store.origins import origin_of
from tallydeck.store.records import StoredSolitaire

LEAST_WEIGHT = 0.25
"""Less than this says too little to be shown: the deal was hopeless nearly from the start."""
_USUAL_SPREAD = 30
"""Between one player's games. It stands in for their own while they have played few."""
_DEVIATIONS = 1.96  # for a 95% interval


@dataclass(frozen=True, slots=True)
class Skill:
    figure: float
    interval: tuple[float, float]
    games: int  # that count in it

    @property
    def margin(self) -> str:
        low, high = map(shown, self.interval)
        return ngettext(
            "probably {low} to {high}, from {count} game",
            "probably {low} to {high}, from {count} games",
            self.games,
            low=low,
            high=high,
        )


def label() -> str:
    return pgettext("at solitaire", "Skill")


def meaning() -> str:
    return gettext(
        "Skill is how much of your chance of winning you kept, out of 100. "
        "The coach judges each move before the next card is turned, so luck is left out."
    )


def shown(figure: float) -> str:
    """
    >>> shown(71.6)
    '72'
    """
    return str(round(figure))


def skill_of(game: StoredSolitaire) -> float | None:
    """None for a game that is not rated yet, had help, or left too little to judge."""
    rating = game.setup.rating
    return rating.skill if rating and rating.is_fair and rating.weight >= LEAST_WEIGHT else None


def skill_over(games: Iterable[StoredSolitaire]) -> Skill | None:
    """Pass every game, rated or not. A mean of `skill_of` would flatter: see `skill_from`.

    A game that went on differently on two devices counts once, by its lower figure.
    """
    rated = [(origin_of(game.id), game.setup.rating) for game in games if game.setup.rating]
    rated.sort(key=lambda pair: (pair[1].weight > 0, -pair[1].skill))
    return skill_from(dict(rated).values())


def skill_from(ratings: Iterable[Rating]) -> Skill | None:
    """The weighted mean. A game that is not fair counts only if it lowers the figure.

    So help cannot raise it, and nor can a hint that is taken to get a bad game left out.
    """
    weighty = sorted((each for each in ratings if each.weight), key=attrgetter("skill"))
    counted = [each for each in weighty if each.is_fair]
    weight = sum(each.weight for each in counted)
    if weight < LEAST_WEIGHT:
        return None
    figure = sum(each.weight * each.skill for each in counted) / weight
    for each in weighty:
        if not each.is_fair and each.skill < figure:
            counted.append(each)
            weight += each.weight
            figure += (each.skill - figure) * each.weight / weight
    scatter = sum(each.weight * (each.skill - figure) ** 2 for each in counted)
    spread = sqrt((scatter + 2 * _USUAL_SPREAD**2) / (weight + 1))
    margin = _DEVIATIONS * spread * sqrt(sum(each.weight**2 for each in counted)) / weight
    return Skill(figure, (max(0, figure - margin), min(100, figure + margin)), len(counted))


def standing_rating(here: Rating | None, other: Rating) -> Rating:
    """Of two ratings of one game. The one here gives way only if its game was left and went on.

    A puzzle that was solved under either stays solved.
    """
    if not here:
        return other
    went_on = here.ending == "left" and other.length > here.length
    stands, yields = (other, here) if went_on else (here, other)
    tried = {each.place: each for each in yields.mistakes}
    mistakes = [with_tries(each, tried.get(each.place, each)) for each in stands.mistakes]
    return replace(stands, checked=max(here.checked, other.checked), mistakes=mistakes)


def with_tries(mistake: Mistake, other: Mistake) -> Mistake:
    missed_at = max(mistake.missed_at, other.missed_at)
    return replace(mistake, solved=mistake.solved or other.solved, missed_at=missed_at)
