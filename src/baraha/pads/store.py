"""Pads in the database. The key of the log settles every race, between phones and between servers."""

import asyncio
import time
from collections import OrderedDict
from collections.abc import AsyncIterator, Sequence
from contextlib import asynccontextmanager, suppress
from typing import Any
from weakref import WeakValueDictionary

import msgspec
from sqlalchemy import Column, Connection, Double, Integer, String, Table, Text, insert, select

from baraha.core.i18n import _
from baraha.pads.edits import Configure, Edit, decide, fingerprint, read_setup
from baraha.pads.entries import FORMAT, Change, Setup
from baraha.pads.pad import Pad
from baraha.tables import tokens
from baraha.tables.database import Clash, Database
from baraha.tables.errors import NotFound, Refusal, Unavailable
from baraha.tables.limits import Limits
from baraha.tables.schema import metadata

pad_log = Table(
    "pad_log",
    metadata,
    Column("pad_id", String(20), primary_key=True),
    Column("version", Integer, primary_key=True, autoincrement=False),
    Column("at", Double, nullable=False),
    Column("format", Integer, nullable=False),
    Column("edit", String(32), nullable=False),  # the fingerprint of the edit that made the change
    Column("change", Text, nullable=False),
    sqlite_with_rowid=False,
)

_ROW_BYTES = 100  # what a row takes beside its change
_KEPT_BYTES = 8_000_000  # of log, for the pads kept in memory
_read_change = msgspec.json.Decoder(Change).decode


class NoPad(NotFound):
    def __init__(self) -> None:
        super().__init__("no_pad", _("There is no score pad at this link. Check that the whole link was copied."))


def log_row(pad_id: str, version: int, change: Change, edit: str = "") -> dict[str, Any]:
    text = msgspec.json.encode(change).decode()
    return {"pad_id": pad_id, "version": version, "at": time.time(), "format": FORMAT, "edit": edit, "change": text}


class Pads:
    """The pads last used stay in memory, and catch up with the log each time that they are opened."""

    def __init__(self, database: Database, limits: Limits) -> None:
        self._database = database
        self._limits = limits
        self._kept: OrderedDict[str, Pad] = OrderedDict()
        self._kept_bytes = 0
        self._locks: WeakValueDictionary[str, asyncio.Lock] = WeakValueDictionary()

    async def create(self, setup: Setup) -> str:
        pad_id = tokens.new_id()
        await self._append(log_row(pad_id, 1, Change(read_setup(setup, self._limits.name_length))))
        return pad_id

    @asynccontextmanager
    async def open(self, pad_id: str) -> AsyncIterator[Pad]:
        """The pad as it is stored now, which nothing else on this server touches until the block ends."""
        if not tokens.is_id(pad_id):
            raise NoPad
        async with self._locks.setdefault(pad_id, asyncio.Lock()):
            yield await self._catch_up(pad_id)

    async def edit(self, pad_id: str, edit: Edit) -> None:
        """Return once the edit is stored, now or before."""
        key, name_length = fingerprint(edit), self._limits.name_length
        async with self.open(pad_id) as pad:
            while key not in pad.edits:
                if isinstance(edit, Configure):  # it may score thousands of hands again
                    change = await asyncio.to_thread(decide, pad, edit, name_length)
                else:
                    change = decide(pad, edit, name_length)
                row = log_row(pad_id, pad.version + 1, change, key)
                if pad.size + len(row["change"]) + _ROW_BYTES > self._limits.pad_bytes:
                    raise Refusal("pad_full", _("This pad is full. It is all still here; start a new one to go on."))
                with suppress(Clash):  # another server wrote first: read that, and decide again
                    await self._append(row)
                    return
                pad = await self._catch_up(pad_id)

    async def _append(self, row: dict[str, Any]) -> None:
        await self._database.write_grouped(_insert, row)

    async def _catch_up(self, pad_id: str) -> Pad:
        pad = self._kept.get(pad_id)
        is_new = (pad_log.c.pad_id == pad_id) & (pad_log.c.version > (pad.version if pad else 0))
        query = select(pad_log.c.format, pad_log.c.edit, pad_log.c.change).where(is_new).order_by(pad_log.c.version)
        rows: Sequence[Any] = await self._database.read(lambda connection: connection.execute(query).all())
        if any(row.format > FORMAT for row in rows):
            raise Unavailable("newer_pad", _("This pad was written by a newer Baraha."))
        if forgotten := self._kept.pop(pad_id, None):
            self._kept_bytes -= forgotten.size
        for _format, edit, text in rows:
            change = _read_change(text)
            if pad is None and change.setup:
                pad = Pad(change.setup)
            if pad:
                pad.apply(change, edit, len(text) + _ROW_BYTES)
        if pad is None:
            raise NoPad
        while self._kept and self._kept_bytes + pad.size > _KEPT_BYTES:
            self._kept_bytes -= self._kept.popitem(last=False)[1].size
        self._kept[pad_id] = pad
        self._kept_bytes += pad.size
        return pad


def _insert(connection: Connection, rows: list[dict[str, Any]]) -> None:
    connection.execute(insert(pad_log), rows)
