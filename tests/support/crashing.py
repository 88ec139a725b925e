"""Kill servers while scripts play on them, then check every acknowledged move against what was stored."""

import json
import random
import threading
import time
from collections import defaultdict
from concurrent.futures import ThreadPoolExecutor
from http.client import HTTPConnection, HTTPException
from typing import NamedTuple

from baraha.tables import engines, log
from baraha.tables.entries import Dealt, Played, Ready

PATIENCE = 60
"""Seconds without progress after which a table counts as stalled."""


class Report(NamedTuple):
    kills: int
    tables: int
    acknowledged: int
    lost: int
    stalled: int


class _Script:
    """Plays matches, two people with two bots, and sends each request to any of the servers."""

    def __init__(self, servers, number):
        self.acknowledged = defaultdict(list)
        self.finished = set()
        self._servers = servers
        self._game = ("pekwa", "cuajo")[number % 2]
        self._random = random.Random(number)

    def play_until(self, stopping):
        while not stopping.is_set():
            seats = ["open", "normal", "open", "random"]
            table = self._ask("POST", "/api/tables", {"game": self._game, "hands": 2, "seats": seats})[1]["id"]
            answers = {seat: self._ask("POST", f"/api/tables/{table}/seats/{seat}", {"name": "A"}) for seat in (0, 2)}
            if all(status == 200 for status, _ in answers.values()):  # else a token died with its server
                self._play(table, {seat: body["token"] for seat, (_, body) in answers.items()})

    def _play(self, table, tokens):
        moves, path = self.acknowledged[table], f"/api/tables/{table}"
        version, give_up = 0, time.monotonic() + PATIENCE
        state = self._ask("GET", path)[1]
        while not state["is_over"]:
            assert state["version"] >= version, "a table went back in time"
            if state["version"] > version:
                version, give_up = state["version"], time.monotonic() + PATIENCE
            elif time.monotonic() > give_up:
                return
            seat = state["to_move"]
            if seat not in tokens:
                state = self._ask("GET", f"{path}?after={version}")[1]
            elif state["seat"] != seat:
                state = self._ask("GET", path, token=tokens[seat])[1]
            else:
                move = "claim" if "claim" in state["legal_moves"] else self._random.choice(state["legal_moves"])
                status, state = self._ask("POST", f"{path}/moves", {"move": move, "version": version}, tokens[seat])
                assert status in (200, 409), state
                if status == 200:
                    moves.append((version + 1, seat, move))
                else:
                    state = self._ask("GET", path)[1]
        self.finished.add(table)

    def _ask(self, method, path, body=None, token=None):
        """Send a request until some server answers it, as a client does that cannot know whether it arrived."""
        give_up = time.monotonic() + 2 * PATIENCE
        while time.monotonic() < give_up:
            connection = HTTPConnection("127.0.0.1", self._random.choice(self._servers).port, timeout=PATIENCE)
            try:
                headers = {"Authorization": f"Bearer {token}"} if token else {}
                connection.request(method, path, body and json.dumps(body), headers)
                answer = connection.getresponse()
                return answer.status, json.loads(answer.read())
            except (OSError, HTTPException):
                time.sleep(0.05)
            finally:
                connection.close()
        raise TimeoutError("no server answers")


def stored_moves(connection, table):
    """The seat and move that made each version of a table."""
    plays = [
        entry for entry, _ in log.entries_from(connection, table, 0) or [] if type(entry) in (Dealt, Played, Ready)
    ]
    return {
        version: (entry.seat, getattr(entry, "move", "next"))
        for version, entry in enumerate(plays, 1)
        if not isinstance(entry, Dealt)
    }


def crash_under_load(servers, kills, scripts=6, moves_between=30):
    """Kill the running `servers` in turn, each time in the thick of play, and start them again."""
    players, stopping = [_Script(servers, number) for number in range(scripts)], threading.Event()

    def acknowledged():
        return sum(len(moves) for player in players for moves in list(player.acknowledged.values()))

    with ThreadPoolExecutor(scripts) as pool:
        playing = [pool.submit(player.play_until, stopping) for player in players]
        try:
            for kill in range(kills):
                enough, give_up = acknowledged() + moves_between, time.monotonic() + PATIENCE
                while acknowledged() < enough and time.monotonic() < give_up:
                    time.sleep(0.005)
                servers[kill % len(servers)].kill()
                servers[kill % len(servers)].start()
        finally:
            stopping.set()
        for each in playing:
            each.result()

    tables = {table: moves for player in players for table, moves in player.acknowledged.items()}
    engine, lost = engines.connect(engines.read_url(servers[0].database)), 0
    with engine.connect() as connection:
        for table, moves in tables.items():
            stored = stored_moves(connection, table)
            lost += sum(stored.get(version) != (seat, move) for version, seat, move in moves)
    engine.dispose()
    return Report(kills, len(tables), acknowledged(), lost, len(tables) - sum(len(each.finished) for each in players))
