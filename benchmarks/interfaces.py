"""The engine's features through Python, the command line and HTTP: usual and large, cold and warm."""

import json
import os
import random
import resource
import socket
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable, Iterable
from contextlib import suppress
from functools import partial
from pathlib import Path
from statistics import median
from typing import Any

import httpx

import baraha
from baraha import cuajo
from baraha.core.kernel import REMEMBERED
from tests.oracle.generators import complete_hand

COMMAND = [sys.executable, "-m", "baraha"]
WIN = "3o 4o 5o 4o 4c 4e 4o 4c 4b Ao Ac Ae Jc Hc Kc Ko"


def show(what: str, *seconds: float) -> None:
    print(f"{what:<58}" + "".join(f"{1000 * value:>11.3f}" for value in seconds), flush=True)


def timed(action: Callable[..., object], *arguments: object) -> float:
    started = time.perf_counter()
    action(*arguments)
    return time.perf_counter() - started


def cold_and_warm(what: str, action: Callable[[Any], object], inputs: Iterable[Any]) -> None:
    """Cold is the first call with empty tables; warm is the median over inputs that were not seen before."""
    for table in REMEMBERED:
        table.cache_clear()
    first, *rest = (timed(action, item) for item in inputs)
    show(what, first, median(rest))


def record_of(choose: Callable[[baraha.Hand], str]) -> dict[str, Any]:
    hand = baraha.new_hand("cuajo", seed=7)
    while not hand.is_over:
        hand.play(choose(hand))
    return hand.record()


def records() -> list[dict[str, Any]]:
    """A usual hand, and one in which everybody takes the discard whenever that is allowed."""
    bot = baraha.bot("normal", seed=1)
    usual = record_of(lambda hand: bot.choose(hand.view(hand.to_move)))
    return [usual, record_of(lambda hand: "take" if "take" in hand.legal_moves() else hand.legal_moves()[0])]


def python() -> None:
    rng = random.Random(1)
    dealt = [baraha.new_hand("cuajo", seed=seed) for seed in range(1000)]
    wins = [[card for part in complete_hand(rng, "5e", None) for card in part] for _ in range(1000)]
    cold_and_warm("Python: distance", cuajo.distance, [hand.cards(1) for hand in dealt])
    cold_and_warm("Python: waits", cuajo.waits, [cards[1:] for cards in wins])
    cold_and_warm("Python: score", lambda cards: cuajo.score(cards, sowee="5e", bounit=cards[0], source="claim"), wins)
    cold_and_warm("Python: analyze 16 cards", cuajo.analyze, [hand.cards(0) for hand in dealt[:200]])
    cold_and_warm("Python: view", lambda hand: hand.view(0), dealt)
    cold_and_warm("Python: a discard by normal", baraha.bot("normal").choose, [hand.view(0) for hand in dealt[:200]])
    for record in records():
        cold_and_warm(f"Python: replay {len(record['moves'])} moves", baraha.replay, [record] * 20)


def command(what: str, *words: object, status: int = 0, **options: Any) -> None:
    def run() -> None:
        done = subprocess.run([*COMMAND, *map(str, words)], text=True, capture_output=True, **options)
        assert done.returncode == status, done.stderr

    first, *rest = (timed(run) for _ in range(6))
    show(f"command: {what}", first, median(rest))


def command_line(folder: Path) -> None:
    command("score", "score", WIN, "--sowee", "5e", "--bounit", "Ae", "--from", "claim")
    command("analyze", "analyze", WIN)
    file = folder / "record.json"
    for record in records():
        file.write_text(json.dumps(record))
        command(f"replay {len(record['moves'])} moves", "replay", file)
    for what, text in (("100 MB", "[1," * 35_000_000), ("500,000 levels", "[" * 500_000)):
        file.write_text(text)
        limit = partial(resource.setrlimit, resource.RLIMIT_AS, (100 << 20, 100 << 20))
        command(f"refuse a record of {what}, in 100 MB of memory", "replay", file, status=2, preexec_fn=limit)
    env = os.environ | {"BARAHA_CACHE": str(folder / "cache")}
    for hands in (1000, 10_000):
        command(f"arena, {hands} hands of Cuajo", "arena", "cuajo", "--bots", "normal,easy", "--hands", hands, env=env)


def first_page(client: httpx.Client) -> None:
    for _ in range(3000):
        with suppress(httpx.TransportError):
            client.get("/").raise_for_status()
            return
        time.sleep(0.01)
    raise TimeoutError


def match_over_http(client: httpx.Client, game: str, hands: int) -> None:
    """Four scripted people play, and each move is committed before it is answered."""
    order = {"game": game, "hands": hands, "seats": ["open"] * 4}
    url = "/api/tables/" + client.post("/api/tables", json=order).json()["id"]
    tokens = [client.post(f"{url}/seats/{seat}", json={"name": f"P{seat}"}).json()["token"] for seat in range(4)]
    table, times = client.get(url).json(), []
    while not table["is_over"]:
        headers = {"Authorization": f"Bearer {tokens[table['to_move']]}"}
        table = client.get(url, headers=headers).json()
        if table["legal_moves"]:
            move = {"move": table["legal_moves"][0], "version": table["version"]}
            answer = client.post(f"{url}/moves", json=move, headers=headers)
            times.append(answer.elapsed.total_seconds())
            table = answer.json() if answer.is_success else client.get(url).json()
    show(f"HTTP: a move, in a match of {hands} hands of {game}", times[0], median(times[1:]))


def http(folder: Path) -> None:
    starts = []
    for turn in range(4):
        with socket.create_server(("127.0.0.1", 0)) as probe:
            port = probe.getsockname()[1]
        serve = [*COMMAND, "serve", "--port", str(port), "--database", str(folder / "tables.db")]
        with httpx.Client(base_url=f"http://127.0.0.1:{port}") as client:
            server = subprocess.Popen(serve, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL)
            try:
                starts.append(timed(first_page, client))
                if turn == 3:
                    show("command: from serve to the first page", starts[0], median(starts[1:]))
                    for path in ("/learn", "/rules/cuajo", "/scorepad"):
                        cold_and_warm(f"HTTP: {path}", lambda path: client.get(path).raise_for_status(), [path] * 20)
                    for game, hands in (("pekwa", 4), ("pekwa", 40), ("cuajo", 2), ("cuajo", 20)):
                        match_over_http(client, game, hands)
            finally:
                server.terminate()
                server.wait()


def main() -> None:
    print(f"{'milliseconds':<58}{'first':>11}{'later':>11}")
    python()
    with tempfile.TemporaryDirectory() as folder:
        command_line(Path(folder))
        http(Path(folder))


if __name__ == "__main__":
    main()
