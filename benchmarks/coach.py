"""Hints and reviews through Python, the command line and HTTP, on usual and very long hands."""

import json
import os
import subprocess
import tempfile
import time
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from pathlib import Path
from statistics import median
from threading import Event

import httpx

import baraha
from baraha import coach
from baraha.bots.entry import load_experts
from benchmarks.interfaces import COMMAND, timed
from tests.support.client import Client
from tests.support.server import Server

HANDS = 5
CROWD = 8
"""Reviews of the longest hand that run at once, while a table's moves are timed."""


def show(what: str, seconds: Sequence[float]) -> None:
    print(f"{what:<62}{len(seconds):>6}{1000 * median(seconds):>11.1f}{1000 * max(seconds):>11.1f}", flush=True)


def usual_hand(game: str, seed: int) -> baraha.Hand:
    """Beginners play it, so that there are mistakes to explain."""
    hand = baraha.new_hand(game, seed=seed)
    while not hand.is_over:
        hand.play(baraha.bot("easy", seed).choose(hand.view(hand.to_move)))
    return hand


def longest_hand() -> baraha.Hand:
    """Everyone takes the discard whenever that is allowed, and throws it straight back."""
    hand = baraha.new_hand("cuajo", seed=1)
    while not hand.is_over:
        moves, back = hand.legal_moves(), f"discard {hand.view(hand.to_move).received}"
        hand.play("take" if "take" in moves else back if back in moves else moves[0])
    return hand


def choices(hand: baraha.Hand, most: int = 20) -> Iterator[baraha.Hand]:
    """Positions with a choice, spread over the hand."""
    length = len(hand.moves)
    for moves in range(0, length, max(1, length // most) | 1):
        if len((position := hand.rewound(moves)).legal_moves()) > 1:
            yield position


def every_seat(hand: baraha.Hand) -> None:
    for seat in range(hand.rules.seats):
        coach.review(hand, seat)


def through_python(label: str, hands: list[baraha.Hand]) -> None:
    views = [position.view(position.to_move) for hand in hands for position in choices(hand)]
    show(f"Python: hint, {label}", [timed(coach.hint, view) for view in views])
    show(f"Python: hint at effort 0, {label}", [timed(coach.hint, view, 0) for view in views])
    show(f"Python: review of one seat, {label}", [timed(coach.review, hand, 0) for hand in hands])
    show(f"Python: review of every seat, {label}", [timed(every_seat, hand) for hand in hands])


def through_command(label: str, hands: list[baraha.Hand], folder: str) -> None:
    def run(hand: baraha.Hand, *words: str, typed: str = "") -> None:
        path = Path(folder) / "hand.json"
        path.write_text(json.dumps(hand.record()))
        settings = os.environ | {"XDG_DATA_HOME": folder}
        command = [*COMMAND, "review", path, *words]
        subprocess.run(command, input=typed, text=True, env=settings, check=True, capture_output=True)

    show(f"baraha review --seat 0, {label}", [timed(run, hand, "--seat", "0") for hand in hands])
    show(f"baraha review, every seat, {label}", [timed(run, hand) for hand in hands])
    hinted = partial(run, typed="hint\nabandon\nyes\n")
    show(f"baraha review --retry 1, with one hint, {label}", [timed(hinted, hand, "--retry", "1") for hand in hands])


def asker(http: httpx.Client, path: str, **query: object) -> Callable[[baraha.Hand], object]:
    return lambda hand: http.post(f"/api/review{path}", params=query, json=hand.record()).raise_for_status()


def through_http(label: str, hands: list[baraha.Hand], http: httpx.Client) -> None:
    positions = [position for hand in hands for position in choices(hand)]
    show(f"HTTP: hint, {label}", [timed(asker(http, "/hint"), position) for position in positions])
    retries = [timed(asker(http, "/retry", seat=at.to_move, move=at.legal_moves()[0]), at) for at in positions]
    show(f"HTTP: a move in a retry, {label}", retries)
    show(f"HTTP: replay with all cards open, {label}", [timed(asker(http, "/replay", open=1), hand) for hand in hands])
    show(f"HTTP: review of one seat, {label}", [timed(asker(http, "", seat=0), hand) for hand in hands])


def table_moves(client: Client) -> list[float]:
    """The time that each move of a hand takes to be stored and answered."""
    table, seconds = client.open("pekwa", hands=1), []
    while not (state := table.state())["is_over"]:
        own = table.state(state["to_move"])
        seconds.append(timed(table.move, own["seat"], own["legal_moves"][0], own["version"]))
    return seconds


def beside_live_tables(client: Client, longest: baraha.Hand) -> None:
    tables = [client.open("cuajo", hints=True) for _ in range(HANDS)]
    asked = [partial(table.get, "/hint", table.state()["to_move"]) for table in tables]
    show("HTTP: hint at a table", [timed(lambda ask: ask().raise_for_status(), ask) for ask in asked])
    show("HTTP: a move at a table", table_moves(client))
    enough = Event()

    def keep_reviewing() -> None:
        while not enough.is_set():
            asker(client.http, "", seat=0)(longest)

    with ThreadPoolExecutor(CROWD) as pool:
        crowd = [pool.submit(keep_reviewing) for _ in range(CROWD)]
        try:
            show(f"HTTP: a move at a table, during {CROWD} reviews", table_moves(client))
        finally:
            enough.set()
        for reviewer in crowd:
            reviewer.result()


def main() -> None:
    print(f"{'':<62}{'runs':>6}{'median ms':>11}{'worst ms':>11}")
    started = time.perf_counter()
    load_experts()
    show("Loading the experts", [time.perf_counter() - started])
    longest = longest_hand()
    sets = {f"usual {game}": [usual_hand(game, seed) for seed in range(HANDS)] for game in ("cuajo", "pekwa")}
    sets[f"cuajo of {len(longest.moves):,} moves"] = [longest]
    with tempfile.TemporaryDirectory() as folder:
        for label, hands in sets.items():
            through_python(label, hands)
            through_command(label, hands[:3], folder)
        with Server(folder) as server, Client(server) as client:
            for game in ("cuajo", "pekwa"):  # Pekwa's waits for the experts to load
                first = timed(asker(client.http, "", seat=0), usual_hand(game, 0))
                show(f"HTTP: the first review of {game} after the server starts", [first])
            for label, hands in sets.items():
                through_http(label, hands, client.http)
            beside_live_tables(client, longest)


if __name__ == "__main__":
    main()
