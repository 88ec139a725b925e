"""Backing up and pruning. Both are safe while servers are running."""

import tempfile
import time
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

import msgspec
from sqlalchemy import URL, Connection, MetaData, delete, insert, select

from baraha.core.errors import BadOption
from baraha.core.i18n import _
from baraha.tables import engines, migrations
from baraha.tables.schema import tables
from baraha.tables.summary import Summary

_ROWS_AT_ONCE = 2_000
_TABLES_AT_ONCE = 50  # short transactions, so that play never waits long


@contextmanager
def _connected(url: URL, create: bool = False) -> Iterator[Connection]:
    file = engines.file_of(url)
    if file and not create and not file.is_file():
        raise BadOption(_("There is no Baraha database at {database}.", database=engines.describe(url)))
    engine = engines.connect(url, create)
    try:
        with engines.explained(url), engine.connect() as connection:
            yield connection
    finally:
        engine.dispose()


def _revision(connection: Connection, url: URL) -> str:
    revision = migrations.revision_of(connection)
    if revision is None:
        raise BadOption(_("There is no Baraha database at {database}.", database=engines.describe(url)))
    return revision


def back_up(source: URL, target: URL) -> dict[str, int]:
    """Copy a database as it is at one moment into a new one of either kind. Gives the rows of each SQL table."""
    file = engines.file_of(target)
    if file is None:
        return _copy(source, target)
    if file.exists():
        raise BadOption(_("{path} already exists, and a backup never overwrites anything.", path=file))
    file.parent.mkdir(parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory(dir=file.parent) as folder:  # a backup that is cut short leaves no file
        partial = Path(folder) / file.name
        counts = _copy(source, target.set(database=str(partial)))
        partial.replace(file)
    return counts


def _copy(source: URL, target: URL) -> dict[str, int]:
    with _connected(source) as reading:
        engines.begin_snapshot(reading)
        revision = _revision(reading, source)
        with _connected(target, create=True) as writing:
            engines.begin_writing(writing)
            found = MetaData()
            found.reflect(writing)
            if found.tables:
                raise BadOption(_("{database} is not empty.", database=engines.describe(target)))
            migrations.upgrade(writing, revision)
            found.reflect(writing, only=lambda name, _metadata: name != "alembic_version")
            counts = dict.fromkeys(found.tables, 0)
            for table in found.sorted_tables:
                rows = reading.execute(select(table).execution_options(yield_per=_ROWS_AT_ONCE)).mappings()
                for some in rows.partitions():
                    writing.execute(insert(table), [dict(row) for row in some])
                    counts[table.name] += len(some)
            writing.commit()
    return counts


def prune(url: URL, days: float, unfinished: bool, dry_run: bool) -> int:
    """Delete the tables that nobody has touched for `days`, and count them. Matches in play go only if asked."""
    is_old = tables.c.updated < time.time() - days * 86_400
    phases = {"lobby", "over"} | ({"playing", "pause"} if unfinished else set())
    with _connected(url) as connection:
        _revision(connection, url)
        old = connection.execute(select(tables.c.id, tables.c.summary).where(is_old))
        doomed = [row.id for row in old if msgspec.json.decode(row.summary, type=Summary).phase in phases]
        if dry_run:
            return len(doomed)
        deleted = 0
        for start in range(0, len(doomed), _TABLES_AT_ONCE):
            engines.begin_writing(connection)
            some = tables.c.id.in_(doomed[start : start + _TABLES_AT_ONCE])
            deleted += connection.execute(delete(tables).where(some, is_old)).rowcount
            connection.commit()
        return deleted
