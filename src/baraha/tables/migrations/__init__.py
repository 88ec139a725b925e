"""Alembic migrations. Each is `versions/NNNN_name.py`, and its revision is its NNNN."""

from pathlib import Path

from sqlalchemy import Connection, inspect, text

from baraha.core.i18n import _
from baraha.tables.errors import Unavailable

_FOLDER = Path(__file__).parent
_LOCK = int.from_bytes(b"baraha")


def revisions() -> list[str]:
    return sorted(path.name[:4] for path in _FOLDER.glob("versions/[0-9][0-9][0-9][0-9]_*.py"))


def revision_of(connection: Connection) -> str | None:
    """How far a database has been migrated; None for one that Baraha has never used."""
    if not inspect(connection).has_table("alembic_version"):
        return None
    revision: str | None = connection.scalar(text("SELECT version_num FROM alembic_version"))
    if revision is not None and revision not in revisions():
        raise Unavailable("newer_database", _("This database was written by a newer Baraha, or by another program."))
    return revision


def upgrade(connection: Connection, revision: str | None = None) -> None:
    """Migrate inside a write transaction, one server at a time. On SQLite that transaction is itself the lock."""
    if connection.dialect.name == "postgresql":
        connection.execute(text("SELECT pg_advisory_xact_lock(:key)"), {"key": _LOCK})
    revision = revision or revisions()[-1]
    if revision_of(connection) == revision:
        return
    from alembic import command, config  # slow to import, and seldom needed

    settings = config.Config(attributes={"connection": connection})
    settings.set_main_option("script_location", str(_FOLDER).replace("%", "%%"))
    command.upgrade(settings, revision)
