"""1,000 tables with 4,000 sockets, each table moving every two seconds: `python -m benchmarks.server_crowd`.

A move's time runs from when it was due to be sent until the last of its table's four sockets has been told, so a
stall counts against every move that it delays. The client shares the machine with the server.
"""

import argparse
import asyncio
import gc
import random
import resource
import statistics
import tempfile
import time

import httpx
import uvloop

from benchmarks.server_clients import BarahaPlayers, cpu_seconds, peak_megabytes
from tests.support.server import Server

PERIOD = 2.0


async def keep_playing(players: BarahaPlayers, start: float, seconds: float, times: list[float]) -> None:
    due = start + random.uniform(0, PERIOD)
    while due < start + seconds:
        await asyncio.sleep(due - time.perf_counter())
        await players.move()
        times.append(time.perf_counter() - due)
        due += PERIOD


async def part_played(http: httpx.AsyncClient) -> BarahaPlayers:
    """So that the tables are at every stage of a hand, and some reach its end and deal again."""
    players = await BarahaPlayers.sit(http, "pekwa", hands=20)
    for _ in range(random.randrange(40)):
        await players.move()
    return players


async def measure(server: Server, tables: int, seconds: float) -> None:
    seated: list[BarahaPlayers] = []
    async with httpx.AsyncClient(base_url=server.url, timeout=60, trust_env=False) as http:
        while len(seated) < tables:
            seated += await asyncio.gather(*[part_played(http) for _ in range(min(10, tables - len(seated)))])
    gc.collect()
    gc.disable()  # the client's pauses are not the server's
    times: list[float] = []
    start, before = time.perf_counter(), cpu_seconds(server.process.pid)
    await asyncio.gather(*[keep_playing(players, start, seconds, times) for players in seated])
    cuts = statistics.quantiles(times, n=100)
    rows = {
        "tables": f"{tables:,}",
        "sockets": f"{server.metric('baraha_sockets'):,.0f}",
        "moves": f"{len(times):,}",
        "median": f"{cuts[49] * 1e3:.1f} ms",
        "p99": f"{cuts[98] * 1e3:.1f} ms",
        "slowest": f"{max(times) * 1e3:.1f} ms",
        "server CPU": f"{(cpu_seconds(server.process.pid) - before) / seconds:.0%} of a core",
        "server memory, peak": f"{peak_megabytes(server.process.pid):.0f} MB",
    }
    for name, figure in rows.items():
        print(f"{name:22}{figure:>16}")
    await asyncio.gather(*[players.close() for players in seated])


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--tables", type=int, default=1000)
    parser.add_argument("--seconds", type=float, default=30)
    wanted = parser.parse_args()
    _soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
    resource.setrlimit(resource.RLIMIT_NOFILE, (hard, hard))
    with tempfile.TemporaryDirectory() as folder, Server(folder, sockets_per_client=4 * wanted.tables) as server:
        uvloop.run(measure(server, wanted.tables, wanted.seconds))


if __name__ == "__main__":
    main()
