"""A database for the event loop: reads on a small pool, and writes on one thread that commits them in groups.

It knows nothing of card tables. Work is a plain function of a SQLAlchemy connection.
"""

import asyncio
import contextvars
import logging
import os
import queue
import threading
import time
from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from typing import Any, NamedTuple, TypeAlias, TypeVar

from sqlalchemy import URL, Connection
from sqlalchemy.exc import DBAPIError, IntegrityError, OperationalError

from baraha.core.i18n import _
from baraha.tables import engines, migrations
from baraha.tables.errors import Unavailable

T = TypeVar("T")

logger = logging.getLogger("baraha.database")

_READERS = 3
_SECONDS_BETWEEN_COMPLAINTS = 10

_Outcomes: TypeAlias = list[tuple[asyncio.Future[Any], Any]]
"""Each job's future, with its result or its exception."""


class Clash(Exception):
    """A write broke a key, because another writer got there first. Nothing of it was stored."""


class _Job(NamedTuple):
    store: Callable[[Connection, list[Any]], Sequence[Any] | None]
    item: Any
    future: asyncio.Future[Any]


def _run_each(connection: Connection, works: list[Callable[[Connection], Any]]) -> list[Any]:
    return [work(connection) for work in works]


class Database:
    """Making one connects and migrates. Use it from one event loop, and `close` it after."""

    def __init__(self, url: URL, timeout: float = 15) -> None:
        self.url = url
        self.engine = engines.connect(url)
        self.commits = 0
        self.failures = 0
        self.is_writable = True
        """Whether the last write was stored."""
        self._timeout = timeout
        self._quiet_until = 0.0
        with engines.explained(url), self.engine.begin() as connection:
            engines.begin_writing(connection)
            migrations.upgrade(connection)
        self._file = engines.file_of(url)
        self._file_stat = self._file and self._file.stat()
        self._waiting: list[_Job] = []
        self._is_writing = False
        self._watchdog: asyncio.TimerHandle | None = None
        self._groups: queue.SimpleQueue[list[_Job]] = queue.SimpleQueue()
        self._connection: Connection | None = None
        self._readers = ThreadPoolExecutor(_READERS, "baraha-read")
        self._writer = threading.Thread(target=self._write_forever, name="baraha-write", daemon=True)
        self._writer.start()

    async def read(self, work: Callable[[Connection], T]) -> T:
        """Run queries, which see every write that has returned. Raises `Unavailable` if the database fails."""
        context = contextvars.copy_context()
        try:
            async with asyncio.timeout(self._timeout):
                return await asyncio.get_running_loop().run_in_executor(self._readers, context.run, self._read, work)
        except (DBAPIError, OSError) as error:
            raise self._unavailable(error) from error

    async def write(self, work: Callable[[Connection], T]) -> T:
        """Run `work` in a transaction, and return once that is committed. It may be rolled back and run again.

        Raises `Clash` if it broke a key, `Unavailable` if the database fails, or whatever `work` raised.
        """
        context = contextvars.copy_context()
        result: T = await self.write_grouped(_run_each, lambda connection: context.run(work, connection))
        return result

    async def write_grouped(self, store: Callable[[Connection, list[T]], Sequence[Any] | None], item: T) -> Any:
        """Like `write`, but all the items that are waiting for the same `store` go to it in one call."""
        loop = asyncio.get_running_loop()
        future = loop.create_future()
        self._waiting.append(_Job(store, item, future))
        if not self._is_writing:
            self._is_writing = True
            loop.call_soon(self._hand_over)  # after all that arrived together has joined the group
        try:
            return await future
        except IntegrityError as error:
            raise Clash from error
        except (DBAPIError, OSError) as error:
            raise self._unavailable(error) from error

    def close(self) -> None:
        self._groups.put([])
        self._writer.join(self._timeout)
        self._readers.shutdown(wait=False, cancel_futures=True)
        self.engine.dispose()

    def _hand_over(self) -> None:
        """Give the writer all that is waiting. What comes meanwhile forms the next group."""
        group, self._waiting = self._waiting, []
        self._is_writing = bool(group)
        if group:
            self._watchdog = asyncio.get_running_loop().call_later(self._timeout, self._give_up, group)
            self._groups.put(group)

    def _hear_back(self, outcomes: _Outcomes) -> None:
        if self._watchdog:
            self._watchdog.cancel()
        _finish(outcomes)
        asyncio.get_running_loop().call_soon(self._hand_over)

    def _give_up(self, group: list[_Job]) -> None:
        """The database hangs. The group may yet be stored, and whoever cares finds that out by reading."""
        late, self._waiting = [*group, *self._waiting], []
        self.is_writable = False
        _finish([(job.future, TimeoutError()) for job in late])
        self._watchdog = asyncio.get_running_loop().call_later(self._timeout, self._give_up, [])

    def _unavailable(self, error: Exception) -> Unavailable:
        reason = engines.reason(error) or "no answer in time"
        self.failures += 1
        if time.monotonic() >= self._quiet_until:
            self._quiet_until = time.monotonic() + _SECONDS_BETWEEN_COMPLAINTS
            logger.error("The database failed (%d in all): %s", self.failures, reason)
        if "disk is full" in reason or "No space left" in reason:
            message = _("The server's disk is full, so that was not saved. Nothing before it is lost.")
        else:
            message = _("The server cannot use its database just now. Try again in a moment.")
        return Unavailable("unavailable", message)

    def _check_file(self) -> None:
        """SQLite would go on writing to a file that has been deleted or replaced, and lose it all."""
        if self._file and self._file_stat and not os.path.samestat(self._file.stat(), self._file_stat):
            raise FileNotFoundError(f"{self._file} has been replaced")

    def _read(self, work: Callable[[Connection], T], may_retry: bool = True) -> T:
        self._check_file()
        try:
            with self.engine.connect() as connection:
                return work(connection)
        except DBAPIError as error:
            if may_retry and error.connection_invalidated:
                return self._read(work, may_retry=False)
            raise

    def _write_forever(self) -> None:
        while group := self._groups.get():
            outcomes = self._commit(group)
            with suppress(RuntimeError):  # the loop has closed
                group[0].future.get_loop().call_soon_threadsafe(self._hear_back, outcomes)
        self._hang_up()

    def _commit(self, group: list[_Job], may_retry: bool = True) -> _Outcomes:
        by_store: dict[Any, list[_Job]] = {}
        for job in group:
            by_store.setdefault(job.store, []).append(job)
        outcomes: _Outcomes = []
        is_committing = False
        try:
            self._check_file()
            connection = self._connection = self._connection or self.engine.connect()
            engines.begin_writing(connection)
            for store, jobs in by_store.items():
                results = store(connection, [job.item for job in jobs]) or [None] * len(jobs)
                outcomes += zip([job.future for job in jobs], results, strict=True)
            is_committing = True
            connection.commit()
        except Exception as error:
            self._hang_up()
            if not is_committing:
                if may_retry and isinstance(error, DBAPIError) and error.connection_invalidated:
                    return self._commit(group, may_retry=False)
                if len(group) > 1 and not _is_outage(error):  # one job's fault must not fail the others
                    return [outcome for job in group for outcome in self._commit([job])]
            if _is_outage(error):
                self.is_writable = False
            return [(job.future, error) for job in group]
        self.commits += 1
        self.is_writable = True
        return outcomes

    def _hang_up(self) -> None:
        connection, self._connection = self._connection, None
        if connection:
            with suppress(DBAPIError):
                connection.close()


def _is_outage(error: Exception) -> bool:
    is_deadlock = getattr(getattr(error, "orig", None), "sqlstate", None) == "40P01"
    return isinstance(error, OperationalError | OSError) and not is_deadlock


def _finish(outcomes: _Outcomes) -> None:
    for future, outcome in outcomes:
        if future.done():
            continue
        if isinstance(outcome, Exception):
            future.set_exception(outcome)
        else:
            future.set_result(outcome)
