"""The table service without HTTP, inside the test's own process."""

import asyncio
import functools
import time
from contextlib import asynccontextmanager, closing

from baraha.tables import commands
from baraha.tables.database import Database
from baraha.tables.engines import read_url
from baraha.tables.limits import Limits
from baraha.tables.service import Tables
from tests.support.client import NAMES, PATIENCE
from tests.support.server import set_dealing


def in_loop(test):
    """Let a test be a coroutine."""
    return functools.wraps(test)(lambda *args, **kwargs: asyncio.run(test(*args, **kwargs)))


@asynccontextmanager
async def service(url, deals=({"dealer": 0},), **limits):
    limits = Limits(**{"poll_seconds": 0.02, "lease_seconds": 0.05} | limits)
    with closing(Database(read_url(str(url)), limits.database_seconds)) as database:
        tables = Tables(database, limits, set_dealing(lambda: deals))
        async with tables.running():
            yield tables


async def seated(tables, game="pekwa", seats=("open",) * 4, **settings):
    """A table in play, and its people's tokens by seat."""
    live = await tables.create(commands.NewTable(game, seats=list(seats), **settings))
    people = [seat for seat, kind in enumerate(seats) if kind == "open"]
    return live, {seat: (await live.command(commands.Sit(seat, NAMES[seat]), None)).token for seat in people}


async def step(live, tokens, move=None):
    """The person to move makes this move, or else their first legal one."""
    table = live.table
    move = move or table.legal_moves(table.to_move)[0]
    await live.command(commands.Move(move, table.version), tokens[table.to_move])


async def until(condition):
    give_up = time.monotonic() + PATIENCE
    while not condition():
        assert time.monotonic() < give_up, "it never happened"
        await asyncio.sleep(0.005)


class Recorder:
    """A watcher that keeps what it is told."""

    def __init__(self, live, seat=None):
        self.seat = seat
        self.steps = []
        self.is_gone = False
        live.watchers.add(self)
        live.count_crowd()

    def see(self, steps):
        self.steps += steps

    def see_crowd(self):
        pass

    def see_gone(self):
        self.is_gone = True
