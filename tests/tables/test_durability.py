import asyncio
import resource
import sqlite3
import threading
from contextlib import ExitStack, closing
from pathlib import Path

import pytest
from sqlalchemy import event, text

from baraha.tables import commands, log
from baraha.tables.database import Clash, Database
from baraha.tables.engines import read_url
from baraha.tables.errors import Unavailable
from tests.support.client import Client, refused
from tests.support.crashing import crash_under_load
from tests.support.server import ForkedServer
from tests.support.tables import Recorder, in_loop, seated, service, step, until

QUICK = {"lease_seconds": 0.2, "poll_seconds": 0.05, "offer_seconds": 0.01, "wait_seconds": 1}


async def agrees_with_its_log(tables, live):
    stored = await tables.database.read(lambda connection: log.load(connection, live.table.id))
    return (stored.entries, stored.hand.record()) == (live.table.entries, live.table.hand.record())


def test_kill_9_under_load_loses_no_move_and_stalls_no_table(tmp_path, database_url):
    count = 2 if database_url.startswith("postgresql") else 1
    with ExitStack() as stack:
        servers = [stack.enter_context(ForkedServer(tmp_path, database=database_url, **QUICK)) for _ in range(count)]
        report = crash_under_load(servers, kills=4, scripts=3)
    assert report.acknowledged >= 120
    assert (report.lost, report.stalled) == (0, 0)


@in_loop
async def test_nobody_hears_of_a_move_until_it_is_committed(tmp_path):
    async with service(tmp_path / "db") as tables:
        live, tokens = await seated(tables)
        told, before, reached, go = Recorder(live), live.table, threading.Event(), threading.Event()
        event.listen(tables.database.engine, "commit", lambda connection: (reached.set(), go.wait()))
        moving = asyncio.create_task(step(live, tokens))
        await until(reached.is_set)
        try:
            assert (told.steps, live.table is before, moving.done()) == ([], True, False)
        finally:
            go.set()
        await moving
        assert told.steps


@in_loop
async def test_writes_share_a_commit_and_a_bad_one_fails_alone(database_url):
    def insert(number):
        return database.write(lambda connection: connection.execute(text(f"INSERT INTO t VALUES ({number})")).rowcount)

    with closing(Database(read_url(database_url))) as database:
        await database.write(lambda connection: connection.execute(text("CREATE TABLE t (n INT PRIMARY KEY)")).close())
        assert await asyncio.gather(*map(insert, range(50))) == [1] * 50
        assert database.commits == 2
        results = await asyncio.gather(
            insert(50), insert(7), database.write(lambda _: 1 / 0), insert(51), return_exceptions=True
        )
        assert [type(result) for result in results] == [int, Clash, ZeroDivisionError, int]
        assert await database.read(lambda connection: connection.scalar(text("SELECT count(*) FROM t"))) == 52


@in_loop
async def test_a_full_disk_is_named_as_the_cause(tmp_path):
    async with service(tmp_path / "db", chat_length=20_000) as tables:
        live, tokens = await seated(tables)
        await tables.database.write(lambda connection: connection.scalar(text("PRAGMA max_page_count = 1")))
        with pytest.raises(Unavailable, match="disk is full"):
            await live.command(commands.Chat("x" * 20_000), tokens[0])
        assert await agrees_with_its_log(tables, live)


@pytest.mark.skipif(not hasattr(resource, "prlimit"), reason="needs Linux")
def test_a_server_that_cannot_write_refuses_moves_and_then_recovers(tmp_path):
    with ForkedServer(tmp_path) as server, Client(server) as client:
        table = client.open()
        socket, state = table.socket(0), table.turn()
        size = Path(f"{server.database}-wal").stat().st_size
        soft, hard = resource.prlimit(server.process.pid, resource.RLIMIT_FSIZE)
        resource.prlimit(server.process.pid, resource.RLIMIT_FSIZE, (size + 100, hard))
        assert refused(table.move(state["seat"], state["legal_moves"][0])) == (503, "unavailable")
        assert refused(client.http.get("/healthz")) == (503, "unavailable")
        assert table.turn() == state
        assert [message["type"] for message in socket.drain()] == ["state"]

        resource.prlimit(server.process.pid, resource.RLIMIT_FSIZE, (soft, hard))
        assert client.http.get("/healthz").status_code == 200
        assert table.step()["version"] == socket.drain()[-1]["version"]


@in_loop
async def test_a_database_file_that_goes_missing_refuses_moves(tmp_path):
    async with service(tmp_path / "db") as tables:
        live, tokens = await seated(tables)
        (tmp_path / "db").rename(tmp_path / "away")
        with pytest.raises(Unavailable, match="cannot use its database"):
            await step(live, tokens)
        (tmp_path / "away").rename(tmp_path / "db")
        assert await agrees_with_its_log(tables, live)
        await step(live, tokens)


@in_loop
async def test_a_commit_whose_answer_comes_too_late_is_found_in_the_log(tmp_path):
    async with service(tmp_path / "db") as tables:
        live, tokens = await seated(tables)
        told = Recorder(live)
        tables.database._timeout = 0.05
        with closing(sqlite3.connect(tmp_path / "db")) as other:
            other.execute("BEGIN IMMEDIATE")
            with pytest.raises(Unavailable):
                await step(live, tokens)
            tables.database._timeout = 60
        await until(lambda: told.steps)
        assert await agrees_with_its_log(tables, live)


@in_loop
async def test_play_stops_while_postgresql_is_down_and_goes_on_after(cluster):
    async with service(cluster.new_database()) as tables:
        live, tokens = await seated(tables)
        bots_only, _ = await seated(tables, seats=["easy"] * 4, hands=2)
        told = Recorder(live)
        cluster.stop()
        try:
            with pytest.raises(Unavailable, match="cannot use its database"):
                await step(live, tokens)
        finally:
            cluster.start()
        assert told.steps == []
        assert await agrees_with_its_log(tables, live)
        await step(live, tokens)
        await until(lambda: bots_only.table.phase == "over")
        assert await agrees_with_its_log(tables, bots_only)
