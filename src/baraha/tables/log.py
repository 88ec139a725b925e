"""The append-only log in SQL. Its primary key settles every race, between tabs and between servers."""

from collections.abc import Iterable, Iterator, Sequence
from typing import Any, NamedTuple

import msgspec
from sqlalchemy import Connection, bindparam, func, insert, select, update

from baraha.tables import peers
from baraha.tables.entries import Dealt, Entry, Opened, Played
from baraha.tables.schema import log, tables
from baraha.tables.summary import Summary, same_summary
from baraha.tables.table import Draft, Finished, Table

_decode = msgspec.json.Decoder(Entry).decode
_decode_summary = msgspec.json.Decoder(Summary).decode

_IDS_AT_ONCE = 500

_INSERT_TABLE = insert(tables)
_INSERT_ENTRY = insert(log)
_UPDATE_TABLE = (
    update(tables)
    .where(tables.c.id == bindparam("table_id"))
    .values(summary=func.coalesce(bindparam("new_summary", type_=tables.c.summary.type), tables.c.summary))
)
_LENGTH = select(tables.c.entries).where(tables.c.id == bindparam("table_id"))
_ENTRIES = (
    select(log.c.entry, log.c.at)
    .where(log.c.table_id == bindparam("table_id"), log.c.number >= bindparam("first"))
    .order_by(log.c.number)
)


class Append(NamedTuple):
    """The rows that store one draft."""

    table_id: str
    length: int
    entries: list[dict[str, Any]]
    head: dict[str, Any]
    is_new: bool


def _json(value: object) -> str:
    return msgspec.json.encode(value).decode()


def rows_of(draft: Draft, before: Table | None, overdue: float | None) -> Append:
    """`before` is the table that the draft started from, or None if the draft opens it."""
    table = draft.table
    entries = [
        {"table_id": table.id, "number": after.entries - 1, "at": draft.at, "entry": _json(entry)}
        for entry, after in draft.steps
    ]
    to_move = table.to_move
    awaited = 0 if to_move is None else sum([1 << seat for seat in table.waiting or (to_move,)])
    head: dict[str, Any] = {"entries": table.entries, "updated": draft.at, "awaited": awaited, "overdue": overdue}
    if before is None:
        head.update(id=table.id, code=table.code, summary=_json(Summary.of(table)))
    else:
        head.update(table_id=table.id, new_summary=None if same_summary(before, table) else _json(Summary.of(table)))
    return Append(table.id, table.entries, entries, head, before is None)


def store(connection: Connection, writes: list[list[Append]]) -> None:
    """Store many drafts at once, in order of id, so that two servers never wait for each other's rows."""
    appends = sorted([append for write in writes for append in write], key=lambda append: append.table_id)
    if opened := [append.head for append in appends if append.is_new]:
        connection.execute(_INSERT_TABLE, opened)
    connection.execute(_INSERT_ENTRY, [entry for append in appends for entry in append.entries])
    if changed := [append.head for append in appends if not append.is_new]:
        connection.execute(_UPDATE_TABLE, changed)
    peers.tell(connection, (peers.Grown(append.table_id, append.length) for append in appends))


def entries_from(connection: Connection, table_id: str, first: int) -> list[tuple[Entry, float]] | None:
    """A table's entries from number `first`, each with its time; None if there is no such table."""
    length = connection.scalar(_LENGTH, {"table_id": table_id})
    if length is None:
        return None
    if length <= first:
        return []
    return [(_decode(entry), at) for entry, at in connection.execute(_ENTRIES, {"table_id": table_id, "first": first})]


def load(connection: Connection, table_id: str) -> Table | None:
    entries = entries_from(connection, table_id, 0)
    if not entries:
        return None
    (opened, at), *rest = entries
    assert isinstance(opened, Opened)
    table = Table.open(table_id, opened, at)
    for entry, at in rest:
        table.apply(entry, at)
    return table


def read_hand(connection: Connection, table_id: str, hand: Finished) -> tuple[Dealt, list[str]] | None:
    """The deal and the moves of a finished hand."""
    found = connection.scalars(_ENTRIES.where(log.c.number <= hand.last), {"table_id": table_id, "first": hand.first})
    entries = [_decode(entry) for entry in found]
    if not entries or not isinstance(entries[0], Dealt):
        return None
    return entries[0], [entry.move for entry in entries if isinstance(entry, Played)]


def find_code(connection: Connection, code: str) -> str | None:
    table_id: str | None = connection.scalar(select(tables.c.id).where(tables.c.code == code))
    return table_id


def overdue(connection: Connection, now: float) -> Sequence[str]:
    """The tables that have work due and no server seeing to it."""
    late = select(tables.c.id).where(tables.c.overdue <= now).order_by(tables.c.overdue).limit(_IDS_AT_ONCE)
    return connection.scalars(late).all()


def lease(connection: Connection, ids: Sequence[str], now: float, until: float) -> Sequence[str]:
    """Take those of these tables that are still overdue. Of several servers that try, one gets each."""
    free = select(tables.c.id).where(tables.c.id.in_(ids), tables.c.overdue <= now).with_for_update(skip_locked=True)
    taken = connection.scalars(free).all()
    connection.execute(update(tables).where(tables.c.id.in_(taken)).values(overdue=until))
    return taken


def _rows(connection: Connection, ids: Iterable[str], *columns: Any) -> Iterator[Any]:
    wanted = list(ids)
    for start in range(0, len(wanted), _IDS_AT_ONCE):
        some = wanted[start : start + _IDS_AT_ONCE]
        yield from connection.execute(select(tables.c.id, *columns).where(tables.c.id.in_(some))).all()


def lengths(connection: Connection, ids: Iterable[str]) -> dict[str, int]:
    return dict(_rows(connection, ids, tables.c.entries))


class Brief(NamedTuple):
    id: str
    updated: float
    awaited: int
    summary: Summary


def briefs(connection: Connection, ids: Iterable[str]) -> list[Brief]:
    rows = _rows(connection, ids, tables.c.updated, tables.c.awaited, tables.c.summary)
    return [Brief(row.id, row.updated, row.awaited, _decode_summary(row.summary)) for row in rows]
