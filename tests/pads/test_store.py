"""Pads in each kind of database: the stored format, backups, several servers, and limits."""

import asyncio
import shutil
from contextlib import closing
from pathlib import Path

import pytest
from sqlalchemy import update

from baraha.pads.edits import Add
from baraha.pads.entries import FORMAT, Entry, Setup
from baraha.pads.sheet import sheet
from baraha.pads.store import Pads, pad_log
from baraha.tables import upkeep
from baraha.tables.database import Database
from baraha.tables.engines import read_url
from baraha.tables.errors import Conflict, Unavailable
from baraha.tables.limits import Limits
from tests.support.client import Client, refused
from tests.support.pads import NAMES, Phone
from tests.support.server import Server

GOLDEN = Path(__file__).parents[1] / "golden" / "pads-v1.sqlite3"
CUAJO, PEKWA = "c" * 20, "p" * 20


async def read(pads, pad_id):
    async with pads.open(pad_id) as pad:
        return sheet(pad_id, pad, 100)


def test_pads_of_format_1_come_through_a_backup_and_go_on(database_url, tmp_path):
    golden = read_url(str(shutil.copy(GOLDEN, tmp_path / "golden.sqlite3")))
    assert upkeep.back_up(golden, read_url(database_url))["pad_log"] == 12

    async def check(database):
        pads = Pads(database, Limits())
        cuajo, pekwa = await read(pads, CUAJO), await read(pads, PEKWA)
        assert cuajo.setup.names == ("Lola", "Ben", "Niño", "Dan")
        assert [hand.number for hand in cuajo.hands] == [3, None, 2, 1]
        assert [total.text for total in cuajo.totals] == ["₱3.90", "−₱3.90", "₱4.90", "−₱4.90"]
        assert ([total.value for total in pekwa.totals], pekwa.dealer) == ([4, 2, 7], 2)
        await pads.edit(CUAJO, Add(cuajo.version, Entry(None)))
        assert (await read(pads, CUAJO)).hands[0].entry.noted == (0, 0, 1, 0)

        await database.write(lambda connection: connection.execute(update(pad_log).values(format=FORMAT + 1)))
        with pytest.raises(Unavailable, match="newer Baraha"):
            await read(Pads(database, Limits()), CUAJO)

    with closing(Database(read_url(database_url))) as database:
        asyncio.run(check(database))


def test_two_servers_lose_and_double_nothing(database_url):
    async def write(pads, pad_id, amounts):
        for cents in amounts:
            while True:
                try:
                    await pads.edit(pad_id, Add((await read(pads, pad_id)).version, Entry(0, amount=f"{cents}¢")))
                    break
                except Conflict:
                    pass

    async def race(one, other):
        pad_id = await one.create(Setup("cuajo", tuple(NAMES)))
        await asyncio.gather(write(one, pad_id, range(10)), write(other, pad_id, range(10, 20)))
        assert await read(one, pad_id) == await read(other, pad_id)
        assert sorted(hand.cents for hand in (await read(one, pad_id)).hands) == list(range(20))

    with closing(Database(read_url(database_url))) as one, closing(Database(read_url(database_url))) as other:
        asyncio.run(race(Pads(one, Limits()), Pads(other, Limits())))


def test_the_servers_limits_hold(tmp_path):
    with Server(tmp_path, pad_bytes=1000, tables_per_hour=1) as server, Client(server) as client:
        phone = Phone.start(client.http)
        assert refused(client.http.post("/api/pads", json={"game": "cuajo", "names": NAMES})) == (429, "too_fast")
        assert refused(phone.send("add", entry={"winner": 0, "amount": "1" * 70_000})) == (413, "too_large")
        answers = [phone.send("add", entry={"winner": 0, "amount": "1.00"}) for _ in range(5)]
        assert refused(answers[-1]) == (422, "pad_full")
        assert 0 < phone.look()["played"] == sum(answer.is_success for answer in answers)
        assert phone.id not in server.log
