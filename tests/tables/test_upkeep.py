"""Migrations, the stored format, backups and pruning."""

import asyncio
import shutil
import sqlite3
import subprocess
import sys
from contextlib import closing
from pathlib import Path
from typing import get_args

import pytest
from alembic.autogenerate import compare_metadata
from alembic.migration import MigrationContext
from sqlalchemy import func, select

import baraha
from baraha.tables import commands, log, schema, upkeep
from baraha.tables.database import Database
from baraha.tables.engines import describe, read_url
from baraha.tables.entries import Entry
from baraha.tables.errors import NoTable, Unavailable
from baraha.tables.limits import read_limits
from tests.support.tables import Recorder, in_loop, seated, service, step, until

GOLDEN = Path(__file__).parents[1] / "golden" / "tables-v1.sqlite3"


def test_servers_that_start_together_migrate_once_to_the_schema_in_the_code(database_url):
    script = """if True:
        import sys, alembic.command
        from baraha.tables.database import Database
        from baraha.tables.engines import connect, read_url
        url = read_url(sys.argv[1])
        connect(url)
        print(flush=True)
        input()
        Database(url).close()
    """
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "bufsize": 0}
    starting = [subprocess.Popen([sys.executable, "-c", script, database_url], **pipes) for _ in range(2)]
    for process in starting:
        process.stdout.readline()
    for process in starting:
        process.stdin.write(b"\n")
    assert [process.communicate() and process.returncode for process in starting] == [0, 0]
    with closing(Database(read_url(database_url))) as database, database.engine.connect() as connection:
        ours = {"include_name": lambda name, kind, _parents: kind != "table" or name in schema.metadata.tables}
        assert compare_metadata(MigrationContext.configure(connection, opts=ours), schema.metadata) == []


@in_loop
async def test_the_first_stored_format_still_opens_and_plays_on(tmp_path):
    async with service(shutil.copy(GOLDEN, tmp_path)) as tables:
        over = await tables.get(await tables.find_code("GDEN-0001"))
        entries = await tables.database.read(lambda connection: log.entries_from(connection, over.table.id, 0))
        assert {type(entry) for entry, _ in entries} == set(get_args(Entry))
        assert (over.table.phase, over.table.names[:2]) == ("over", ("Lola Iska", "Ben"))
        records = [await over.record(number) for number in (1, 2)]
        scores = [baraha.replay(record).result.scores for record in records]
        (brief,) = await tables.briefs([over.table.id])
        assert tuple(map(sum, zip(*scores, strict=True))) == brief.summary.totals == over.table.match.totals
        assert all(remark.words() for remark in over.table.chat)

        playing = await tables.get(await tables.find_code("GDEN-0003"))
        assert (playing.table.game, playing.table.rules.extra_draws, playing.table.version) == ("cuajo", 15, 6)
        await step(playing, {seat: f"token-{seat}" for seat in range(4)})


def test_a_database_that_cannot_be_used_is_named_and_left_alone(tmp_path):
    newer = shutil.copy(GOLDEN, tmp_path / "newer")
    with closing(sqlite3.connect(newer)) as connection, connection:
        connection.execute("UPDATE alembic_version SET version_num = '9999'")
    with pytest.raises(Unavailable, match="newer Baraha"):
        Database(read_url(str(newer)))
    (tmp_path / "notes").write_text("Not a database, but somebody's notes. " * 10)
    with pytest.raises(Unavailable, match="notes cannot be used: file is not a database"):
        Database(read_url(str(tmp_path / "notes")))
    assert (tmp_path / "notes").read_text().startswith("Not a database")


def test_database_names_and_limits_are_read_as_people_write_them(tmp_path):
    assert read_url(f"sqlite:///{tmp_path}/a.db") == read_url(f" {tmp_path}/a.db")
    assert "secret" not in describe(read_url("postgres://ana:secret@db/cards?password=secret"))
    for bad in ("mysql://db/cards", "sqlite://", "sqlite:///:memory:", "postgresql://db:port/cards"):
        with pytest.raises(baraha.BadOption, match="A database is"):
            read_url(bad)
    limits = read_limits(["Chat-Length = 200", "offer_seconds=0.5"])
    assert (limits.chat_length, limits.offer_seconds) == (200, 0.5)
    for bad, cause in (("socket=1", "Did you mean sockets?"), ("hands=0", "hands"), ("hands", "NAME=NUMBER")):
        with pytest.raises(baraha.BadOption, match=cause):
            read_limits([bad])


@in_loop
async def test_a_backup_taken_during_play_is_whole_and_can_be_restored(tmp_path, database_url, cluster):
    copy, restored = read_url(str(tmp_path / "new" / "copy.sqlite3")), cluster.new_database()
    async with service(database_url) as tables:
        busy = [(await seated(tables, seats=["random"] * 4, hands=1000))[0] for _ in range(3)]
        live, tokens = await seated(tables)
        await step(live, tokens)
        counts = await asyncio.to_thread(upkeep.back_up, read_url(database_url), copy)
        assert all(each.table.phase != "over" for each in busy)
    assert [path.name for path in (tmp_path / "new").iterdir()] == ["copy.sqlite3"]
    with closing(sqlite3.connect(copy.database)) as connection:
        assert connection.execute("SELECT count(*), sum(entries) FROM tables").fetchone() == (4, counts["log"])

    assert upkeep.back_up(copy, read_url(restored)) == counts
    for taken, cause in ((copy, "already exists"), (read_url(restored), "not empty")):
        with pytest.raises(baraha.BadOption, match=cause):
            upkeep.back_up(read_url(database_url), taken)
    async with service(restored) as tables:
        again = await tables.get(live.table.id)
        assert again.table.hand.record() == live.table.hand.record()
        await step(again, tokens)


@in_loop
async def test_pruning_deletes_only_what_it_is_asked_to(database_url):
    url = read_url(database_url)
    async with service(database_url) as tables:
        lobby, (playing, tokens) = await tables.create(commands.NewTable("cuajo")), await seated(tables)
        over, _ = await seated(tables, seats=["random"] * 3, hands=1)
        await until(lambda: over.table.phase == "over")
        told = Recorder(lobby)
        assert upkeep.prune(url, days=1, unfinished=True, dry_run=False) == 0
        assert upkeep.prune(url, days=0, unfinished=True, dry_run=True) == 3
        assert upkeep.prune(url, days=0, unfinished=False, dry_run=False) == 2
        await until(lambda: told.is_gone)
        await step(playing, tokens)
        assert upkeep.prune(url, days=0, unfinished=True, dry_run=False) == 1
        with pytest.raises(NoTable):
            await step(playing, tokens)
        assert await tables.database.read(lambda c: c.scalar(select(func.count()).select_from(schema.log))) == 0
