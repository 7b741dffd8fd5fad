"""The tables as they are today. A change here needs a migration and a new `REVISION`."""

from sqlalchemy import (
    JSON,
    BigInteger,
    Column,
    Double,
    ForeignKey,
    Index,
    Integer,
    MetaData,
    String,
    Table,
    Text,
    UniqueConstraint,
)

REVISION = "0001"

metadata = MetaData(
    naming_convention={
        "pk": "pk_%(table_name)s",
        "fk": "fk_%(table_name)s_%(column_0_name)s",
        "uq": "uq_%(table_name)s_%(column_0_N_name)s",
    }
)

# Times are seconds since 1970, in UTC.
profiles = Table(
    "profiles",
    metadata,
    Column("id", String(32), primary_key=True),
    Column("browser", String(64), nullable=False),  # a hash of the browser's cookie
    Column("name", Text, nullable=False),
    Column("picture", String(16), nullable=False),
    Column("settings", JSON, nullable=False),
    Column("created_at", Double, nullable=False),
    Column("chosen_at", Double, nullable=False),  # the latest is the browser's present profile
    Index("ix_profiles_browser", "browser"),
)

games = Table(
    "games",
    metadata,
    Column("id", String(32), primary_key=True),
    Column("profile_id", ForeignKey("profiles.id", ondelete="CASCADE"), nullable=False),
    Column("kind", String(32), nullable=False),
    Column("rules_version", Integer, nullable=False),
    Column("options", JSON, nullable=False),
    Column("deal", Text, nullable=False),
    Column("number", BigInteger),
    Column("setup", JSON, nullable=False),  # what is no rule: the seats, a guide, a daily date
    Column("summary", JSON, nullable=False),  # derived from the log, to keep statistics quick
    Column("created_at", Double, nullable=False),
    Column("opened_at", Double, nullable=False),
    Index("ix_games_profile", "profile_id", "kind", "opened_at"),
)

events = Table(
    "events",
    metadata,
    Column("game_id", ForeignKey("games.id", ondelete="CASCADE"), primary_key=True),
    Column("place", Integer, primary_key=True, autoincrement=False),  # from 1
    Column("command_id", String(64)),
    Column("seat", Integer, nullable=False),
    Column("action", Text, nullable=False),
    Column("spent_ms", Integer, nullable=False),
    Column("at", Double, nullable=False),
    UniqueConstraint("game_id", "command_id"),
)
