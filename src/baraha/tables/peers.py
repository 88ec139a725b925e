"""News between servers, by PostgreSQL's NOTIFY. It only saves waiting: the log is the truth, and is polled too."""

import logging
import threading
from collections.abc import Callable, Iterable
from contextlib import suppress
from itertools import islice
from typing import Any, TypeAlias

import msgspec
from sqlalchemy import Connection, Engine, text

from baraha.tables.engines import reason

logger = logging.getLogger("baraha.peers")

_CHANNEL = "baraha"
_NOTIFY = text(f"SELECT pg_notify('{_CHANNEL}', :news)")
_AT_ONCE = 80  # a payload must stay under 8,000 bytes


class Grown(msgspec.Struct, frozen=True, array_like=True, tag=True):
    """A table's log now has this length."""

    table_id: str
    length: int


class Present(msgspec.Struct, frozen=True, array_like=True, tag=True):
    """Who is connected to a table through one server. With `asks`, the others answer with their own."""

    table_id: str
    server: str
    seats: frozenset[int]
    watchers: int
    asks: bool


News: TypeAlias = Grown | Present

_decode = msgspec.json.Decoder(list[News]).decode


def can_notify(database: Engine | Connection) -> bool:
    return database.dialect.name == "postgresql"


def tell(connection: Connection, news: Iterable[News]) -> None:
    """Send news to every server when the transaction commits."""
    if can_notify(connection):
        rest = iter(news)
        while some := list(islice(rest, _AT_ONCE)):
            connection.execute(_NOTIFY, {"news": msgspec.json.encode(some).decode()})


class Listener(threading.Thread):
    """Listens on a connection of its own, connecting again whenever that is lost. `hear` runs on this thread."""

    def __init__(self, engine: Engine, hear: Callable[[list[News]], object]) -> None:
        super().__init__(name="baraha-listen", daemon=True)
        self._engine = engine
        self._hear = hear
        self.tried = threading.Event()
        self.stopping = threading.Event()

    def run(self) -> None:
        was_listening = True
        while not self.stopping.is_set():
            try:
                with self._engine.connect().execution_options(isolation_level="AUTOCOMMIT") as connection:
                    try:
                        connection.exec_driver_sql(f"LISTEN {_CHANNEL}")
                        was_listening = True
                        self.tried.set()
                        self._listen(connection.connection.driver_connection)
                    finally:
                        connection.invalidate()  # never back into the pool, still listening
            except Exception as error:
                if was_listening and not self.stopping.is_set():
                    logger.warning("Cannot hear other servers, so polling until it can: %s", reason(error))
                was_listening = False
                self.tried.set()
                self.stopping.wait(0.5)

    def _listen(self, driver: Any) -> None:
        while not self.stopping.is_set():
            for notice in driver.notifies(timeout=0.5):
                with suppress(msgspec.DecodeError):  # from a server of another version
                    self._hear(_decode(notice.payload))
