"""A database for the event loop: reads on a small pool, and writes on one thread that commits them in groups.

It knows nothing of card tables. Work is a plain function of a SQLAlchemy connection.
"""

import asyncio
import contextvars
import logging
import os
import queue
import threading
from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from typing import Any, NamedTuple, TypeVar

from sqlalchemy import URL, Connection
from sqlalchemy.exc import DBAPIError, IntegrityError, OperationalError

from baraha.core.i18n import _
from baraha.tables import engines, migrations
from baraha.tables.errors import Unavailable

T = TypeVar("T")

logger = logging.getLogger("baraha.database")

_READERS = 3
_LARGEST_GROUP = 500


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
        with engines.explained(url), self.engine.begin() as connection:
            engines.begin_writing(connection)
            migrations.upgrade(connection)
        self._file = engines.file_of(url)
        self._file_stat = self._file and self._file.stat()
        self._jobs: queue.SimpleQueue[_Job | None] = queue.SimpleQueue()
        self._connection: Connection | None = None
        self._readers = ThreadPoolExecutor(_READERS, "baraha-read")
        self._writer = threading.Thread(target=self._write_forever, name="baraha-write", daemon=True)
        self._writer.start()

    async def read(self, work: Callable[[Connection], T]) -> T:
        """Run queries, which see every write that has returned. Raises `Unavailable` if the database fails."""
        loop = asyncio.get_running_loop()
        return await self._wait(loop.run_in_executor(self._readers, contextvars.copy_context().run, self._read, work))

    async def write(self, work: Callable[[Connection], T]) -> T:
        """Run `work` in a transaction, and return once that is committed. It may be rolled back and run again.

        Raises `Clash` if it broke a key, `Unavailable` if the database fails, or whatever `work` raised.
        """
        context = contextvars.copy_context()
        result: T = await self.write_grouped(_run_each, lambda connection: context.run(work, connection))
        return result

    async def write_grouped(self, store: Callable[[Connection, list[T]], Sequence[Any] | None], item: T) -> Any:
        """Like `write`, but all the items that are waiting for the same `store` go to it in one call."""
        future = asyncio.get_running_loop().create_future()
        self._jobs.put(_Job(store, item, future))
        return await self._wait(future)

    def close(self) -> None:
        self._jobs.put(None)
        self._writer.join(self._timeout)
        self._readers.shutdown(wait=False, cancel_futures=True)
        self.engine.dispose()

    async def _wait(self, future: asyncio.Future[T]) -> T:
        timer = future.get_loop().call_later(self._timeout, _finish, [(future, TimeoutError("no answer in time"))])
        try:
            return await future
        except IntegrityError as error:
            raise Clash from error
        except (DBAPIError, OSError) as error:
            self.failures += 1
            if self.failures & (self.failures - 1) == 0 or self.failures % 100 == 0:
                logger.error("The database failed (%d times so far): %s", self.failures, engines.reason(error))
            if "full" in engines.reason(error).lower() or "no space" in engines.reason(error).lower():
                message = _("The server's disk is full, so that was not saved. Nothing before it is lost.")
            else:
                message = _("The server cannot use its database just now. Try again in a moment.")
            raise Unavailable("unavailable", message) from error
        finally:
            timer.cancel()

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
        while job := self._jobs.get():
            group = [job]
            while len(group) < _LARGEST_GROUP and not self._jobs.empty() and (job := self._jobs.get()):
                group.append(job)
            outcomes = self._commit([each for each in group if not each.future.done()])
            with suppress(RuntimeError):  # the loop has closed
                group[0].future.get_loop().call_soon_threadsafe(_finish, outcomes)
            if job is None:
                break
        self._hang_up()

    def _commit(self, group: list[_Job], may_retry: bool = True) -> list[tuple[asyncio.Future[Any], Any]]:
        """Each job's future, with its result or its exception."""
        by_store: dict[Any, list[_Job]] = {}
        for job in group:
            by_store.setdefault(job.store, []).append(job)
        outcomes: list[tuple[asyncio.Future[Any], Any]] = []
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


def _finish(outcomes: list[tuple[asyncio.Future[Any], Any]]) -> None:
    for future, outcome in outcomes:
        if future.done():
            continue
        if isinstance(outcome, Exception):
            future.set_exception(outcome)
        else:
            future.set_result(outcome)
