"""All the tables of one server: opening, loading and forgetting them, and the rounds that keep them going."""

import asyncio
import contextvars
import logging
import secrets
import time
from collections.abc import AsyncIterator, Coroutine, Iterable
from contextlib import asynccontextmanager, suppress
from typing import Any

from baraha.core.match import Match
from baraha.tables import log, peers, play, tokens
from baraha.tables.commands import NewTable
from baraha.tables.database import Clash, Database
from baraha.tables.errors import NoTable, Unavailable
from baraha.tables.limits import Limits
from baraha.tables.live import LiveTable
from baraha.tables.opening import open_table
from baraha.tables.presence import NOBODY, REPEAT_SECONDS, Crowd
from baraha.tables.table import Draft, Table
from baraha.tables.thinking import Thinkers

logger = logging.getLogger("baraha.tables")


class Tables:
    """Any number of these, in any number of processes, may share one database."""

    def __init__(self, database: Database, limits: Limits, dealing: play.Dealing = Match.new_hand) -> None:
        self.database = database
        self.limits = limits
        self.thinkers = Thinkers(limits.bot_threads)
        self.loaded: dict[str, LiveTable] = {}
        self.opened = 0
        self.moves = 0
        self.is_closing = False
        self._dealing = dealing
        self._name = secrets.token_hex(4)
        self._loading: dict[str, asyncio.Task[Table | None]] = {}
        self._tasks: set[asyncio.Task[None]] = set()

    @asynccontextmanager
    async def running(self) -> AsyncIterator[None]:
        """Bots, clocks and news from other servers run inside this block."""
        loop = asyncio.get_running_loop()
        listener = peers.Listener(self.database.engine, lambda news: loop.call_soon_threadsafe(self._hear, news))
        if peers.can_notify(self.database.engine):
            listener.start()
            await asyncio.to_thread(listener.tried.wait)
            self.spawn(self._repeat_presence())
        self.spawn(self._make_rounds())
        try:
            yield
        finally:
            self.begin_closing()
            listener.stopping.set()
            for task in self._tasks:
                task.cancel()
            await asyncio.gather(*self._tasks, return_exceptions=True)
            self.thinkers.close()

    def begin_closing(self) -> None:
        """Stop the timers, and let go of requests that are waiting for a move."""
        self.is_closing = True
        for live in self.loaded.values():
            live.unschedule()
            live.wake_waiters()

    async def create(self, wanted: NewTable) -> LiveTable:
        while True:
            draft = open_table(wanted, self.limits.hands, time.time())
            with suppress(Clash):  # the short code is in use
                await self.commit(draft, None)
                return self._adopt(draft.table)

    async def get(self, table_id: str, fresh: bool = True) -> LiveTable:
        """A table as its log stands now. Without `fresh` it may lag another server, which commands allow for."""
        live = self.loaded.get(table_id)
        if live is None:
            live = await self._load(table_id)
        live.touched = time.monotonic()
        if fresh:
            await live.refresh()
        return live

    async def find_code(self, code: str) -> str | None:
        return await self.database.read(lambda connection: log.find_code(connection, tokens.read_code(code)))

    async def briefs(self, ids: Iterable[str]) -> list[log.Brief]:
        wanted = set(filter(tokens.is_id, ids))
        return await self.database.read(lambda connection: log.briefs(connection, wanted))

    async def commit(self, draft: Draft, before: Table | None) -> None:
        """Settle a draft and store it, taking the lease on whatever it leaves due."""
        appends = [self._rows(draft, before)]
        if draft.sequel:
            appends.append(self._rows(draft.sequel, None))
        await self.database.write_grouped(log.store, appends)
        self.moves += draft.table.version - (before.version if before else 0)
        if draft.sequel:
            self._adopt(draft.sequel.table)

    def forget(self, live: LiveTable) -> None:
        live.unschedule()
        if self.loaded.get(live.table.id) is live:
            del self.loaded[live.table.id]

    def spawn(self, work: Coroutine[Any, Any, Any]) -> None:
        """Run work that nobody waits for. What the database fails is picked up by a later round."""
        if self.is_closing:
            work.close()
            return
        task = asyncio.get_running_loop().create_task(work, context=contextvars.Context())
        self._tasks.add(task)
        task.add_done_callback(self._reap)

    def announce(self, tables: Iterable[LiveTable], asks: bool = False) -> None:
        """Tell other servers who is connected to these tables through this one."""
        if peers.can_notify(self.database.engine):
            news = [peers.Present(live.table.id, self._name, *live.presence.here, asks) for live in tables]
            if news:
                self.spawn(self.database.write(lambda connection: peers.tell(connection, news)))

    def _reap(self, task: asyncio.Task[None]) -> None:
        self._tasks.discard(task)
        error = None if task.cancelled() else task.exception()
        if error and not isinstance(error, Unavailable | NoTable):
            logger.error("Background work failed", exc_info=error)

    def _rows(self, draft: Draft, before: Table | None) -> log.Append:
        play.settle(draft, self._dealing)
        due = play.due(draft.table, self.limits.offer_seconds)
        return log.rows_of(draft, before, None if due is None else due + self.limits.lease_seconds)

    def _adopt(self, table: Table) -> LiveTable:
        self.opened += 1
        live = self.loaded.setdefault(table.id, LiveTable(self, table))
        live.schedule()
        return live

    async def _load(self, table_id: str) -> LiveTable:
        """Replay a table's log, once however many ask for it together."""
        if not tokens.is_id(table_id):
            raise NoTable
        loading = self._loading.get(table_id)
        if loading is None:
            loading = asyncio.create_task(self.database.read(lambda connection: log.load(connection, table_id)))
            self._loading[table_id] = loading
            loading.add_done_callback(lambda _task: self._loading.pop(table_id))
        table = await asyncio.shield(loading)
        if table is None:
            raise NoTable
        return self.loaded.setdefault(table_id, LiveTable(self, table))

    def _hear(self, news: list[peers.News]) -> None:
        for item in news:
            live = self.loaded.get(item.table_id)
            if live is None:
                continue
            if isinstance(item, peers.Grown):
                if item.length > live.table.entries:
                    self.spawn(live.refresh(item.length))
            elif item.server != self._name:
                live.presence.hear(item.server, Crowd(item.seats, item.watchers), time.monotonic())
                live.show_crowd()
                if item.asks and live.presence.here != NOBODY:
                    self.announce([live])

    async def _repeat_presence(self) -> None:
        while True:
            await asyncio.sleep(REPEAT_SECONDS)
            self.announce(live for live in self.loaded.values() if live.watchers)
            for live in list(self.loaded.values()):
                live.show_crowd()

    async def _make_rounds(self) -> None:
        while True:
            self._evict()
            try:
                await self._take_overdue()
                await self._poll()
            except Unavailable:
                pass
            except Exception:
                logger.exception("A round of the tables failed")
            await asyncio.sleep(self.limits.poll_seconds)

    def _evict(self) -> None:
        idle_since = time.monotonic() - self.limits.idle_seconds
        for live in [live for live in self.loaded.values() if live.touched < idle_since and not live.is_in_use]:
            self.forget(live)

    async def _take_overdue(self) -> None:
        """Resume the tables of a server that crashed, or whose timers left memory with them."""
        now = time.time()
        if late := await self.database.read(lambda connection: log.overdue(connection, now)):
            until = now + self.limits.lease_seconds
            for table_id in await self.database.write(lambda connection: log.lease(connection, late, now, until)):
                self.spawn(self._resume(table_id))

    async def _resume(self, table_id: str) -> None:
        (await self.get(table_id)).schedule()

    async def _poll(self) -> None:
        """The backstop for a wake-up that never came, and for a commit whose answer was lost."""
        followed = {table_id: live for table_id, live in self.loaded.items() if live.is_in_use}
        if followed:
            lengths = await self.database.read(lambda connection: log.lengths(connection, followed))
            for table_id, live in followed.items():
                length = lengths.get(table_id)
                if length is None or length > live.table.entries:
                    self.spawn(live.refresh(length))
