"""One record of answers for profiles and pupils, and a list of the profiles at each War.

A profile's first tries come out of its games' summaries, and a pupil's out of `tries`. A game's
log, where there still is one, adds when each was made, what was asked and what was given.
"""

from collections.abc import Iterator, Sequence
from typing import Any

import sqlalchemy as sa
from alembic import op

from tallydeck.arithmetic.tree import write
from tallydeck.arithmetic.values import read_value
from tallydeck.errors import TallydeckError
from tallydeck.games.war import War, WarPosition

revision = "0002"
down_revision = "0001"

ID = sa.String(32)
Row = dict[str, Any]


def upgrade() -> None:
    _add_tables()
    connection, stored = op.get_bind(), sa.MetaData()
    stored.reflect(connection)
    _move_pupils_tries(stored)
    _keep_lessons_plans(connection, stored.tables["classes"])
    games = stored.tables["games"]
    _name_sharers(connection, games, stored.tables["pupils"])
    profiles = set(connection.execute(sa.select(stored.tables["profiles"].c.id)).scalars())
    for game_id in connection.execute(sa.select(games.c.id).filter_by(kind="war")).scalars().all():
        game = connection.execute(sa.select(games).filter_by(id=game_id)).one()
        _move_war(connection, stored, game, profiles)
    op.drop_table("tries")
    op.drop_table("guests")


def _belongs_to(table: str, column: str, owners: str) -> sa.ForeignKeyConstraint:
    name = f"fk_{table}_{column}"
    return sa.ForeignKeyConstraint([column], [f"{owners}.id"], name, ondelete="CASCADE")


def _index(table: str, *columns: str) -> None:
    op.create_index("_".join(["ix", table, *columns]), table, list(columns))


def _add_tables() -> None:
    op.create_table(
        "answers",
        sa.Column("game_id", ID, nullable=False),
        sa.Column("place", sa.Integer, nullable=False, autoincrement=False),
        sa.Column("at", sa.Double, nullable=False),
        sa.Column("variant", ID, nullable=False),
        sa.Column("skill", ID, nullable=False),
        sa.Column("fact", ID, nullable=False),
        sa.Column("is_right", sa.Boolean, nullable=False),
        sa.Column("mistake", ID),
        sa.Column("question", sa.Text),
        sa.Column("given", sa.Text),
        sa.Column("first_key_ms", sa.Integer),
        sa.Column("profile_id", ID),
        sa.Column("pupil_id", ID),
        sa.Column("signed_in_at", sa.Double),
        sa.PrimaryKeyConstraint("game_id", "place", name="pk_answers"),
        _belongs_to("answers", "profile_id", "profiles"),
        _belongs_to("answers", "pupil_id", "pupils"),
        sa.CheckConstraint("(profile_id IS NULL) <> (pupil_id IS NULL)", "ck_answers_one_owner"),
    )
    op.create_table(
        "players",
        sa.Column("profile_id", ID, nullable=False),
        sa.Column("game_id", ID, nullable=False),
        sa.Column("played_at", sa.Double, nullable=False),
        sa.Column("seen_length", sa.Integer, nullable=False),
        sa.PrimaryKeyConstraint("profile_id", "game_id", name="pk_players"),
        _belongs_to("players", "profile_id", "profiles"),
        _belongs_to("players", "game_id", "games"),
    )
    op.add_column("pupils", sa.Column("signed_in_at", sa.Double))
    op.add_column(
        "games", sa.Column("summary_version", sa.Integer, nullable=False, server_default="1")
    )
    op.drop_index("ix_games_profile_id", "games")
    _index("games", "profile_id", "kind", "opened_at")
    _index("answers", "profile_id", "variant", "at")
    _index("answers", "pupil_id", "at")
    _index("players", "game_id")
    _index("players", "profile_id", "played_at")


def _move_pupils_tries(stored: sa.MetaData) -> None:
    tries = stored.tables["tries"]
    op.execute(sa.insert(stored.tables["answers"]).from_select(tries.c.keys(), sa.select(tries)))


def _keep_lessons_plans(connection: sa.Connection, classes: sa.Table) -> None:
    """A lesson that has been dealt holds the plan that it was dealt by."""
    for row in connection.execute(sa.select(classes)).all():
        if row.lesson.get("games"):
            lesson = row.lesson | {"plan": row.plan}
            connection.execute(sa.update(classes).filter_by(id=row.id).values(lesson=lesson))


def _name_sharers(connection: sa.Connection, games: sa.Table, pupils: sa.Table) -> None:
    """Of two pupils at one solitaire, only the first was named. The other may still be at it."""
    at_it = sa.select(games, pupils.c.id.label("sharer")).join(
        pupils, pupils.c.game_id == games.c.id
    )
    for game in connection.execute(at_it.where(pupils.c.id != games.c.pupil_id)).all():
        setup = game.setup | {"pupils": [[game.pupil_id, 0], [game.sharer, 0]]}
        connection.execute(sa.update(games).filter_by(id=game.id).values(setup=setup))


def _move_war(
    connection: sa.Connection, stored: sa.MetaData, game: sa.Row[Any], profiles: set[str]
) -> None:
    answers, events, games = (stored.tables[name] for name in ("answers", "events", "games"))
    log = connection.execute(sa.select(events).filter_by(game_id=game.id).order_by("place")).all()
    logged = _first_tries(game, log)
    if game.class_id:
        for _, found in logged:
            same = sa.update(answers).filter_by(game_id=game.id, place=found["place"])
            connection.execute(same.values(question=found["question"], given=found["given"]))
        return
    if rows := [row for row in _profiles_answers(game, logged) if row["profile_id"] in profiles]:
        connection.execute(sa.insert(answers), rows)
    seated = {game.profile_id, *(seat["profile"] for seat in game.setup["seats"])} & profiles
    played = {"game_id": game.id, "played_at": game.opened_at, "seen_length": game.length}
    rows = [played | {"profile_id": each} for each in seated]
    connection.execute(sa.insert(stored.tables["players"]), rows)
    summary = {key: value for key, value in game.summary.items() if key != "tries"}
    changes = {"summary": summary, "summary_version": 2}
    connection.execute(sa.update(games).filter_by(id=game.id).values(changes))


def _profiles_answers(game: sa.Row[Any], logged: list[tuple[int, Row]]) -> Iterator[Row]:
    """The summary is what a player was shown, so it stands even where the log is damaged."""
    tries = game.summary.get("tries", [])
    if [seat for seat, *_ in tries] != [seat for seat, _ in logged]:
        unknown = {"at": game.opened_at, "question": None, "given": None}
        logged = [(0, unknown | {"place": place}) for place in range(-len(tries), 0)]
    for (seat, skill, fact, right, mistake), (_, found) in zip(tries, logged, strict=True):
        yield found | {
            "game_id": game.id,
            "profile_id": game.setup["seats"][seat - 1]["profile"],
            "variant": game.options["variant"],
            "skill": skill,
            "fact": fact,
            "is_right": right,
            "mistake": mistake,
        }


def _first_tries(game: sa.Row[Any], log: Sequence[sa.Row[Any]]) -> list[tuple[int, Row]]:
    try:
        return list(_replayed(game, log))
    except TallydeckError:
        return []


def _replayed(game: sa.Row[Any], log: Sequence[sa.Row[Any]]) -> Iterator[tuple[int, Row]]:
    """Each first try by a person, with their seat."""
    rules = War(**game.options)
    position, away, ending = rules.start(game.deal), set[int](), False
    for event in log:
        verb, _, given = event.action.partition(" ")
        if verb in ("away", "back"):
            away = away | {event.seat} if verb == "away" else away - {event.seat}
        elif verb == "last-skirmish":
            ending = True
        elif verb != "extra":
            move = f"answer {read_value(given)}" if verb == "answer" else event.action
            before, position = position, rules.apply(position, move, event.seat)
            if ending and position.skirmish > before.skirmish:
                position = rules.apply(position, "stop", event.seat)
            was, now = (each.players[event.seat - 1] for each in (before, position))
            by_computer = event.seat in away or game.setup["seats"][event.seat - 1]["computer"]
            if now.asked > was.asked and not by_computer:
                asked = _question(before, event.seat, pointing=verb == "point")
                found = {"place": event.place, "at": event.at, "question": asked, "given": given}
                yield event.seat, found


def _question(position: WarPosition, seat: int, pointing: bool) -> str:
    hands = [p.hand if p.status == "in" else None for p in position.players]
    shown = hands if pointing else [hands[seat - 1]]
    return ";".join(write(hand.expression) if hand and hand.expression else "" for hand in shown)
