"""Moves for each second of server CPU, beside boardgame.io: `python -m benchmarks.server_moves`.

One client plays whole hands of Pekwa on both, four sockets a table, as fast as the answers come. Only cards played
count as moves, and only the server's CPU during play counts as their cost. Baraha also stores and sends each forced
pass, and syncs every move to disk before it answers; FlatFile never syncs.
"""

import asyncio
import os
import shutil
import statistics
import subprocess
import sys
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

import httpx

from benchmarks.server_clients import BarahaPlayers, PeerPlayers, Players, cpu_seconds
from tests.support.server import Server

# Later versions of node-persist, which FlatFile writes with, hold each write back for up to a second.
PEER = ["boardgame.io@0.50.2", "node-persist@3.1.0"]
INSTALLED = Path(__file__).parent / "results" / "boardgame.io"
TABLES = 50
ROUNDS = 3


@contextmanager
def peer_server(folder: str) -> Iterator[tuple[int, int]]:
    """boardgame.io's process id and port."""
    if not (shutil.which("node") and shutil.which("npm")):
        sys.exit("This benchmark needs Node and npm.")
    if not (INSTALLED / "node_modules" / "node-persist").exists():
        INSTALLED.mkdir(parents=True, exist_ok=True)
        flags = ["--no-package-lock", "--no-save", "--no-audit", "--no-fund", "--ignore-scripts", "--silent"]
        subprocess.run(["npm", "install", "--prefix", INSTALLED, *flags, *PEER], check=True)
    command = ["node", Path(__file__).parent / "server_peer" / "sevens.cjs", Path(folder) / "flatfile"]
    settings = os.environ | {"NODE_PATH": str(INSTALLED / "node_modules"), "NODE_ENV": "production"}
    with subprocess.Popen(command, env=settings, stdin=subprocess.PIPE, stdout=subprocess.PIPE) as process:
        yield process.pid, int(process.stdout.readline())


async def play(players: Players) -> int:
    moves = 0
    while not players.is_over:
        await players.move()
        moves += 1
    return moves


async def cost(kind: type[BarahaPlayers | PeerPlayers], pid: int, port: int, tables: int, at_once: int) -> float:
    """Seconds of CPU a move, over one hand at each of `tables`."""
    moves, spent = 0, 0.0
    async with httpx.AsyncClient(base_url=f"http://127.0.0.1:{port}", timeout=60, trust_env=False) as http:
        for _ in range(tables // at_once):
            seated = [await kind.sit(http) for _ in range(at_once)]
            before = cpu_seconds(pid)
            moves += sum(await asyncio.wait_for(asyncio.gather(*map(play, seated)), 120))
            spent += cpu_seconds(pid) - before
            await asyncio.gather(*[players.close() for players in seated])
    return spent / moves


async def compare(ours: tuple[int, int], theirs: tuple[int, int]) -> None:
    sides = [(BarahaPlayers, *ours), (PeerPlayers, *theirs)]
    for side in sides:  # let Node compile, and both fill their caches
        await cost(*side, TABLES, TABLES)
    print(f"{'moves a CPU-second':20}{'Baraha':>10}{'boardgame.io':>14}{'ratio':>8}")
    for at_once, tables in ((TABLES, TABLES), (1, 6)):
        rounds = [[await cost(*side, tables, at_once) for side in sides] for _ in range(ROUNDS)]
        baraha, peer = (statistics.median(costs) for costs in zip(*rounds, strict=True))
        label = f"{at_once} tables at once" if at_once > 1 else "1 table at a time"
        print(f"{label:20}{1 / baraha:10,.0f}{1 / peer:14,.0f}{peer / baraha:8.1f}", flush=True)


def main() -> None:
    with tempfile.TemporaryDirectory() as folder, Server(folder) as server, peer_server(folder) as peer:
        asyncio.run(compare((server.process.pid, server.port), peer))


if __name__ == "__main__":
    main()
