"""A table in memory. It changes only by entries that are in the log: commit, then tell."""

import asyncio
import logging
import time
from collections.abc import Callable, Sequence
from contextlib import suppress
from typing import TYPE_CHECKING, Any, Protocol, TypeVar

from baraha.core.errors import BarahaError
from baraha.core.i18n import _
from baraha.core.record import seal_deal
from baraha.tables import log, play, tokens
from baraha.tables.commands import Command
from baraha.tables.database import Clash
from baraha.tables.decide import Decision, Outcome
from baraha.tables.entries import Played
from baraha.tables.errors import NoTable, NotFound, Unavailable
from baraha.tables.presence import NOBODY, Crowd, Presence
from baraha.tables.table import Draft, Step, Table

if TYPE_CHECKING:
    from baraha.tables.service import Tables

T = TypeVar("T")

logger = logging.getLogger("baraha.tables")

_TRIES = 50


class Watcher(Protocol):
    """Someone who follows a table. None of these may wait."""

    @property
    def seat(self) -> int | None: ...

    def see(self, steps: Sequence[Step]) -> None:
        """These entries have been committed."""

    def see_crowd(self) -> None:
        """Somebody has connected or gone."""

    def see_gone(self) -> None:
        """The table has been deleted."""


class LiveTable:
    def __init__(self, service: "Tables", table: Table) -> None:
        self.table = table
        self.presence = Presence()
        self.watchers: set[Watcher] = set()
        self.touched = time.monotonic()
        self._service = service
        self._lock = asyncio.Lock()
        self._waiters: set[asyncio.Future[None]] = set()
        self._timer: asyncio.TimerHandle | None = None
        self._is_acting = False

    @property
    def is_in_use(self) -> bool:
        return bool(self.watchers or self._waiters or self._is_acting or self._lock.locked())

    def seat_of(self, token: str | None) -> int | None:
        return self.table.seat_of(tokens.hashed(token))

    async def command(self, command: Command, token: str | None) -> Outcome:
        """Carry out a command for the holder of `token`, and return once it is stored and the watchers are told."""
        online, limits = self.presence.everywhere.seats, self._service.limits
        return await self._change(lambda draft: Decision(draft, token, online, limits).carry_out(command))

    async def refresh(self, length: int | None = None) -> None:
        """Take in what other servers have written, unless the log is known to be no longer than `length`."""
        async with self._lock:
            if length is None or length > self.table.entries:
                await self._catch_up()

    async def wait_past(self, version: int, seconds: float) -> None:
        """Return when the version is greater than `version`, or after `seconds`."""
        with suppress(TimeoutError):
            async with asyncio.timeout(seconds):
                while self.table.version <= version and not self._service.is_closing:
                    waiter = asyncio.get_running_loop().create_future()
                    self._waiters.add(waiter)
                    waiter.add_done_callback(self._waiters.discard)
                    await waiter

    def wake_waiters(self) -> None:
        for waiter in self._waiters:
            if not waiter.done():
                waiter.set_result(None)

    async def record(self, number: int) -> dict[str, Any]:
        """The record of hand `number`, from 1, with its names and its opened seal. Only a finished hand has one."""
        table = self.table
        if not 1 <= number <= len(table.finished):
            raise NotFound("no_record", _("A hand's record can be had once that hand is over."))
        finished = table.finished[number - 1]
        found = await self._service.database.read(lambda connection: log.read_hand(connection, table.id, finished))
        if found is None:
            raise NoTable
        dealt, moves = found
        record = table.match.game.new_hand(table.rules, dealt.dealer, deal=dealt.deal).record()
        seal = seal_deal(record, dealt.salt)
        return record | {"moves": moves, "names": list(finished.names), "seal": {"hash": seal.hash, "salt": seal.salt}}

    def count_crowd(self) -> None:
        """Call when a watcher has come, gone or changed seat."""
        seats = [watcher.seat for watcher in self.watchers]
        here = Crowd(frozenset(seat for seat in seats if seat is not None), seats.count(None))
        before, self.presence.here = self.presence.here, here
        self.touched = time.monotonic()
        if here != before:
            self._service.announce([self], asks=before == NOBODY)
            self.show_crowd()

    def show_crowd(self) -> None:
        if self.presence.recount(time.monotonic()):
            for watcher in list(self.watchers):
                watcher.see_crowd()

    def schedule(self) -> None:
        """See to whatever is due next. The server that wrote the last entry does this, or one that took the lease."""
        self.unschedule()
        when = play.due(self.table, self._service.limits.offer_seconds)
        if when is None or self._is_acting:
            return
        if (delay := when - time.time()) > 0:
            self._timer = asyncio.get_running_loop().call_later(delay + 0.001, self.schedule)
        else:
            self._is_acting = True
            self._service.spawn(self._act())

    def unschedule(self) -> None:
        if self._timer:
            self._timer.cancel()
            self._timer = None

    async def _act(self) -> None:
        """Make one bot's move or one time-out. If it fails, the lease runs out and it is tried again."""
        try:
            table = self.table
            if (level := play.bot_to_move(table)) and table.hand and (seat := table.hand.to_move) is not None:
                move = await self._service.thinkers.choose(level, table.hand.view(seat), bool(table.people))

                def play_if_still_due(draft: Draft) -> None:
                    if draft.table.version == table.version and play.bot_to_move(draft.table):
                        draft.add(Played(seat, move, automatic=True))

                await self._change(play_if_still_due)
            else:
                await self._change(lambda draft: play.time_out(draft, self._service.limits.offer_seconds))
        finally:
            self._is_acting = False
        self.schedule()

    async def _change(self, decide: Callable[[Draft], T]) -> T:
        """Decide on the table as it is known here. If the log turns out to be longer, decide again."""
        async with self._lock:
            for _attempt in range(_TRIES):
                draft = Draft(self.table, time.time())
                try:
                    result = decide(draft)
                except BarahaError:
                    if await self._catch_up():
                        continue
                    raise
                if not draft.steps:
                    if await self._catch_up():
                        continue
                    return result
                try:
                    await self._service.commit(draft, self.table)
                except Clash:
                    await self._catch_up()
                    continue
                self._publish(draft.steps)
                self.schedule()
                return result
        raise Unavailable("unavailable", _("The table is too busy just now. Try again in a moment."))

    async def _catch_up(self) -> bool:
        table = self.table
        database = self._service.database
        entries = await database.read(lambda connection: log.entries_from(connection, table.id, table.entries))
        if entries is None:
            self._service.forget(self)
            for watcher in list(self.watchers):
                watcher.see_gone()
            raise NoTable
        steps = []
        for entry, at in entries:
            table = table.after(entry, at)
            steps.append(Step(entry, table))
        if steps:
            self.unschedule()
            self._publish(steps)
        return bool(steps)

    def _publish(self, steps: Sequence[Step]) -> None:
        before, self.table = self.table, steps[-1].table
        self.touched = time.monotonic()
        for watcher in list(self.watchers):
            try:
                watcher.see(steps)
            except Exception:  # the move is stored, and the others must hear of it
                logger.exception("A watcher could not be told of a move")
        if before.seats is not self.table.seats:
            self.count_crowd()
        self.wake_waiters()
