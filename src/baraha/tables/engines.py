"""Connecting to SQLite or PostgreSQL: nearly all that differs between the two is here."""

import os
import sqlite3
import time
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from sqlalchemy import URL, Connection, Engine, create_engine, event, make_url
from sqlalchemy.exc import ArgumentError, DBAPIError

from baraha.core.errors import BadOption
from baraha.core.i18n import _
from baraha.tables.data import data_path
from baraha.tables.errors import Unavailable

_BUSY_SECONDS = 10


def read_url(text: str | None) -> URL:
    """A database's URL, from a URL or the path of a SQLite file. The default is in the user's data folder."""
    text = (text or "").strip() or str(data_path("baraha.sqlite3"))
    try:
        url = make_url(text) if "://" in text else URL.create("sqlite", database=text)
    except (ArgumentError, ValueError):
        url = URL.create("unreadable")
    backend = url.get_backend_name().lower()
    if backend in ("postgres", "postgresql"):
        return url.set(drivername="postgresql+psycopg")
    if backend == "sqlite" and url.database and url.database != ":memory:":
        # As a shell does, and unlike Path.expanduser, this leaves a ~name that is no user's as it is.
        return URL.create("sqlite", database=str(Path(os.path.expanduser(url.database)).absolute()))  # noqa: PTH111
    raise BadOption(_("A database is a file's path, sqlite:///PATH or postgresql://USER:PASSWORD@HOST/NAME."))


def file_of(url: URL) -> Path | None:
    return Path(url.database or "") if url.drivername == "sqlite" else None


def describe(url: URL) -> str:
    """A database's name for people, without its password."""
    return str(file_of(url) or url.set(drivername="postgresql", query={}))


def connect(url: URL, create: bool = True) -> Engine:
    if file := file_of(url):
        if create and not file.exists():
            file.parent.mkdir(parents=True, exist_ok=True)
            file.touch(mode=0o600)  # it holds the cards of hands in play
        # With mode=rw, a file that has gone missing is an error and not a new, empty database.
        engine = create_engine(url, creator=lambda: _open_sqlite(file), hide_parameters=True)
        event.listen(engine, "connect", _prepare_sqlite)
        return engine
    patience = {"connect_timeout": 5, "keepalives_idle": 10, "keepalives_interval": 2, "tcp_user_timeout": 15_000}
    settings = {name: value for name, value in patience.items() if name not in url.query}
    try:
        return create_engine(url, connect_args=settings, hide_parameters=True)
    except ImportError:
        raise BadOption(_("PostgreSQL needs its driver: install Baraha with its postgres extra.")) from None


def _open_sqlite(file: Path) -> sqlite3.Connection:
    uri = f"{file.as_uri()}?mode=rw"
    return sqlite3.connect(uri, uri=True, timeout=_BUSY_SECONDS, isolation_level=None, check_same_thread=False)


def _prepare_sqlite(connection: sqlite3.Connection, _record: Any) -> None:
    # SQLite does not wait for the lock that this needs, and two servers may start on one new file together.
    give_up = time.monotonic() + _BUSY_SECONDS
    while True:
        try:
            connection.execute("PRAGMA journal_mode=WAL")
            break
        except sqlite3.OperationalError as error:
            if error.sqlite_errorcode != sqlite3.SQLITE_BUSY or time.monotonic() > give_up:
                raise
            time.sleep(0.01)
    connection.execute("PRAGMA synchronous=FULL")
    connection.execute("PRAGMA foreign_keys=ON")


def begin_writing(connection: Connection) -> None:
    """Start a transaction that will write, so that on SQLite it waits for the lock now and cannot fail on it later."""
    if connection.dialect.name == "sqlite":
        connection.exec_driver_sql("BEGIN IMMEDIATE")


def begin_snapshot(connection: Connection) -> None:
    """Start a transaction in which every query sees the database as it was at one moment."""
    if connection.dialect.name == "sqlite":
        connection.exec_driver_sql("BEGIN")
    else:
        connection.execution_options(isolation_level="REPEATABLE READ")


def reason(error: BaseException) -> str:
    """The driver's own words, on one line."""
    return " ".join(str(getattr(error, "orig", None) or error).split())


@contextmanager
def explained(url: URL) -> Iterator[None]:
    """For start-up and commands: turn a driver's error into one that names the database and the cause."""
    try:
        yield
    except DBAPIError as error:
        facts = {"database": describe(url), "reason": reason(error)}
        raise Unavailable("unavailable", _("The database {database} cannot be used: {reason}", **facts)) from None
