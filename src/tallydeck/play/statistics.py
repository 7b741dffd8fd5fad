"""A profile's results, from the summaries of its games."""

from collections.abc import Iterable
from dataclasses import dataclass
from itertools import chain, groupby

from tallydeck.accounts import Household
from tallydeck.games.war import VARIANTS
from tallydeck.language import gettext
from tallydeck.play.histories import Stored, histories, stored_wars
from tallydeck.play.kinds import KINDS
from tallydeck.store import Database, games
from tallydeck.tutor.facts import Learning, learning


@dataclass(frozen=True, slots=True)
class SolitaireRecord:
    played: int
    won: int
    won_unhelped: int  # with no hint, and without asking the solver
    streak: int
    best_streak: int
    fewest_moves: int | None
    best_seconds: int | None
    best_score: int | None  # under standard scoring
    vegas_total: int | None
    daily_wins: list[str]  # dates


@dataclass(frozen=True, slots=True)
class WarRecord:
    """The shuffle decides who wins a War, so only the answers are counted."""

    variant: str
    name: str
    finished: int
    asked: int
    right_first: int
    learning: Learning


@dataclass(frozen=True, slots=True)
class Statistics:
    solitaires: dict[str, SolitaireRecord]
    wars: list[WarRecord]
    unfinished: list[str]  # the kinds of game that can be taken up again
    tried: list[str]


def statistics(database: Database, household: Household) -> Statistics:
    """The present profile's results."""
    me = household.present.id
    with database.read() as transaction:
        mine = {kind: games.summaries(transaction, [me], kind) for kind in (*KINDS, "war")}
        wars = stored_wars(transaction, household)
    latest = {kind: stored[-1][2] for kind, stored in mine.items() if stored}
    return Statistics(
        solitaires={kind: _solitaire_record(mine[kind]) for kind in KINDS},
        wars=_war_records(me, wars),
        unfinished=[
            kind
            for kind, summary in latest.items()
            if summary and not (summary.get("won") or summary.get("over"))
        ],
        tried=list(latest),
    )


def _solitaire_record(stored: list[Stored]) -> SolitaireRecord:
    """A game counts once won, lost, or left for another after a move. Guided ones never do."""
    if stored and not (stored[-1][2].get("won") or stored[-1][2].get("lost")):
        stored = stored[:-1]
    counted = [game for game in stored if game[2].get("started") and not game[1]["guided"]]
    results = [summary["won"] for _, _, summary in counted]
    wins = [summary for _, _, summary in counted if summary["won"]]
    runs = [len(list(run)) for won, run in groupby(results) if won]
    vegas = _scores(counted, "vegas")
    return SolitaireRecord(
        played=len(results),
        won=len(wins),
        won_unhelped=sum(not (win["hints"] or win.get("peeked")) for win in wins),
        streak=runs[-1] if results and results[-1] else 0,
        best_streak=max(runs, default=0),
        fewest_moves=min((win["moves"] for win in wins), default=None),
        best_seconds=min((win["seconds"] for win in wins), default=None),
        best_score=max(_scores(counted, "standard"), default=None),
        vegas_total=sum(vegas) if vegas else None,
        daily_wins=sorted({s["daily"] for _, s, end in counted if s["daily"] and end["won"]}),
    )


def _scores(stored: Iterable[Stored], scoring: str) -> list[int]:
    return [end["score"] for options, _, end in stored if options.get("scoring") == scoring]


def _war_records(profile_id: str, stored: list[Stored]) -> list[WarRecord]:
    finished = histories(profile_id, [war for war in stored if war[2].get("over")])
    return [
        WarRecord(
            variant,
            gettext(VARIANTS[variant].name),
            finished=len(finished[variant]),
            asked=len(tries),
            right_first=sum(tried.right for tried in tries),
            learning=learning(tries),
        )
        for variant, history in histories(profile_id, stored).items()
        if (tries := list(chain.from_iterable(history)))
    ]
