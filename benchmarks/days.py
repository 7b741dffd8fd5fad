"""The calendar of a player with 10,000 games and a two-year streak: `python -m benchmarks.days`.

Both stores are read in this process, so the keyed one is quicker here than in a browser.
"""

from collections.abc import Callable
from contextlib import closing
from datetime import date, timedelta
from functools import partial
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory
from time import time
from timeit import repeat

from tallydeck.records.days import Dailies
from tallydeck.store import Store
from tallydeck.store.database import Database, default_url
from tests.daily_wins import daily_win
from tests.store.families import Family
from tests.store.keyed import empty_store
from tests.store.past_games import add_past_games

GAMES, DAYS, TIMES = 10_000, 730, 7


def ms(work: Callable[[], object]) -> float:
    return 1000 * median(repeat(work, number=1, repeat=TIMES))


def calendar(store: Store, me: str, today: date) -> None:
    with store.read() as transaction:
        shown = Dailies(transaction.games.dailies(me)).calendar(me, today, today, time())
    assert shown.streak >= DAYS


def every_game(store: Store, me: str) -> None:
    with store.read() as transaction:
        assert len(transaction.games.of_profile(me)) == GAMES


def measure(name: str, store: Store) -> None:
    me, today = Family(store, "this browser").id_of("Fox"), date.today()
    add_past_games(store, me, GAMES - 2 * DAYS, time(), with_logs=False)
    with store.write(me) as transaction:
        for ago in range(DAYS):
            for game in ("calculation", "klondike"):
                transaction.games.add(daily_win(today - timedelta(ago), game=game, profile_id=me))
    own, baseline = ms(partial(calendar, store, me, today)), ms(partial(every_game, store, me))
    print(f"{name}: the calendar {own:.0f} ms; baseline, reading every game, {baseline:.0f} ms")


def main() -> None:
    with TemporaryDirectory() as folder, closing(Database(default_url(Path(folder)))) as database:
        measure("SQLite", database)
    measure("keyed store", empty_store())


if __name__ == "__main__":
    main()
