"""Profiles, classes, games and their logs."""

from typing import Any

import sqlalchemy as sa
from alembic import op

revision = "0001"
down_revision = None

ID, HASH = sa.String(32), sa.String(64)


def _table(name: str, key: str, /, indexed: str = "", unique: str = "", **columns: Any) -> None:
    """A column is a type, or the table that its row belongs to. In a list, it is optional."""
    parts: list[Any] = [sa.PrimaryKeyConstraint(*key.split(), name=f"pk_{name}")]
    for column, given in columns.items():
        kind = given[0] if isinstance(given, list) else given
        stored = ID if isinstance(kind, str) else kind
        parts.append(sa.Column(column, stored, nullable=kind is not given, autoincrement=False))
        if isinstance(kind, str):
            label = f"fk_{name}_{column}"
            parts.append(sa.ForeignKeyConstraint([column], [f"{kind}.id"], label, None, "CASCADE"))
    if unique:
        label = f"uq_{name}_{unique.replace(' ', '_')}"
        parts.append(sa.UniqueConstraint(*unique.split(), name=label))
    op.create_table(name, *parts)
    for column in indexed.split():
        op.create_index(f"ix_{name}_{column}", name, [column])


def upgrade() -> None:
    _people()
    _games()
    _table(
        "codes",
        "code",
        "target",
        code=sa.String(16),
        kind=sa.String(16),
        target=HASH,
        expires_at=[sa.Double],
    )
    _table("strikes", "subject guess", subject=HASH, guess=ID, at=sa.Double)
    _table("sightings", "subject", subject=ID, at=sa.Double)


def _people() -> None:
    _table(
        "profiles",
        "id",
        id=ID,
        name=sa.Text,
        picture=sa.String(16),
        settings=sa.JSON,
        created_at=sa.Double,
    )
    _table(
        "households",
        "browser profile_id",
        "profile_id",
        browser=HASH,
        profile_id="profiles",
        chosen_at=sa.Double,
    )
    _table("teachers", "id", unique="login", id=ID, login=sa.Text, name=sa.Text, password=sa.Text)
    _table(
        "sign_ins",
        "teacher_id browser",
        "ticket",
        teacher_id="teachers",
        browser=HASH,
        ticket=HASH,
        expires_at=sa.Double,
    )
    _table(
        "classes",
        "id",
        "teacher_id host",
        "room",
        id=ID,
        teacher_id=["teachers"],
        host=[HASH],
        room=ID,
        name=sa.Text,
        passwords=sa.Boolean,
        keep_days=sa.Integer,
        plan=sa.JSON,
        lesson=sa.JSON,
        created_at=sa.Double,
    )
    _table(
        "pupils",
        "id",
        "class_id browser game_id",
        id=ID,
        class_id="classes",
        name=sa.Text,
        label=sa.Text,
        identifier=[sa.Text],
        password=sa.Text,
        aids=sa.JSON,
        browser=[HASH],
        game_id=[ID],
    )


def _games() -> None:
    _table(
        "games",
        "id",
        "profile_id class_id pupil_id challenge",
        id=ID,
        kind=ID,
        rules_version=sa.Integer,
        options=sa.JSON,
        deal=sa.Text,
        number=[sa.BigInteger],
        setup=sa.JSON,
        summary=sa.JSON,
        created_at=sa.Double,
        opened_at=sa.Double,
        length=sa.Integer,
        profile_id=["profiles"],
        class_id=["classes"],
        pupil_id=["pupils"],
        challenge=[ID],
    )
    _table("guests", "profile_id game_id", "game_id", profile_id="profiles", game_id="games")
    _table(
        "events",
        "game_id place",
        unique="game_id command_id",
        game_id="games",
        place=sa.Integer,
        command_id=[HASH],
        seat=sa.Integer,
        action=sa.Text,
        spent_ms=sa.Integer,
        at=sa.Double,
    )
    _table(
        "tries",
        "game_id place",
        game_id=ID,
        place=sa.Integer,
        pupil_id="pupils",
        at=sa.Double,
        variant=ID,
        skill=ID,
        fact=ID,
        is_right=sa.Boolean,
        mistake=[ID],
    )
    op.create_index("ix_tries_pupil_id_at", "tries", ["pupil_id", "at"])
