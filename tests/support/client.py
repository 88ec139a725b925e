"""Scripts' and browsers' ways of talking to a test server."""

import json
import time
from contextlib import ExitStack

import httpx
from websockets.sync.client import connect

PATIENCE = 60
NAMES = ("Ana", "Ben", "Cora", "Dan", "Eva", "Fe")

# Seat 2 deals and discards the ace of cups, and seat 3 draws the five of coins. Seats 0 and 1 are both waiting for it.
TWO_CLAIMS = {
    "dealer": 2,
    "deal": {
        "hands": [
            "3o 4o Ao Ae Ab Jo Jc Jb Ho Hc He 3e 3b 3o Kb",
            "3o 4o Ao Ae Ab Jo Jc Jb Ho Hc He Ko Kc Ke Kb",
            "Ac 3c 3c 4e 4e 5b 5b Je Je Hb Hb Ac 3c 4e 5b",
            "",
        ],
        "sowee": "5e",
        "stock": "5o",
    },
}


def until(condition):
    """Wait for something that another process does in its own time, and return it."""
    give_up = time.monotonic() + PATIENCE
    while not (result := condition()):
        assert time.monotonic() < give_up, "it never happened"
        time.sleep(0.01)
    return result


def refused(response):
    body = response.json()
    assert body["message"]
    return response.status_code, body["code"]


class Client(ExitStack):
    def __init__(self, server, trust=False):
        super().__init__()
        self.server = server
        self.http = self.enter_context(
            httpx.Client(base_url=server.url, timeout=PATIENCE, verify=trust, trust_env=False)
        )

    def open(self, game="pekwa", seats=("open",) * 4, sit=True, **settings):
        """A new table, by default with somebody in each open seat."""
        created = self.http.post("/api/tables", json={"game": game, "seats": seats, **settings})
        assert created.status_code == 201, created.text
        table = Table(self, created.json()["id"])
        for seat, kind in enumerate(seats):
            if sit and kind == "open":
                assert table.sit(seat).status_code == 200
        return table


class Table:
    """Wherever a seat is asked for, None is an onlooker."""

    def __init__(self, client, table_id, tokens=None):
        self.client = client
        self.id = table_id
        self.path = f"/api/tables/{table_id}"
        self.tokens = {} if tokens is None else tokens

    def get(self, path="", seat=None):
        return self.client.http.get(self.path + path, headers=self._headers(seat))

    def post(self, path, body, seat=None):
        return self.client.http.post(self.path + path, json=body, headers=self._headers(seat))

    def state(self, seat=None):
        return self.get(seat=seat).raise_for_status().json()

    def sit(self, seat, name=None, **more):
        response = self.post(f"/seats/{seat}", {"name": NAMES[seat] if name is None else name, **more})
        if response.status_code == 200:
            self.tokens[seat] = response.json()["token"]
        return response

    def move(self, seat, move, version=None):
        return self.post(
            "/moves", {"move": move, "version": self.state()["version"] if version is None else version}, seat
        )

    def command(self, by, kind, **fields):
        return self.post("/commands", {"type": kind, **fields}, by)

    def turn(self):
        """The state for the next of our people to move, or for an onlooker once the match is over."""
        state = self.state()
        while state["to_move"] not in self.tokens and not state["is_over"]:
            state = self.get(f"?after={state['version']}").json()
        return state if state["is_over"] else self.state(state["to_move"])

    def step(self):
        state = self.turn()
        return self.move(state["seat"], state["legal_moves"][0], state["version"]).raise_for_status().json()

    def play_until(self, phase):
        while (state := self.turn())["phase"] != phase:
            if state["legal_moves"]:
                assert self.move(state["seat"], state["legal_moves"][0], state["version"]).status_code in (200, 409)
        return state

    def socket(self, seat=None, hello=True, **options):
        url = f"{self.client.server.url.replace('http', 'ws')}{self.path}/socket"
        options = {"proxy": None, "max_queue": None, "open_timeout": PATIENCE, "close_timeout": 0.1} | options
        socket = Socket(self.client.enter_context(connect(url, **options)))
        if hello:
            socket.send("hello", token=self.tokens.get(seat))
            socket.state = socket.next("state")
        return socket

    def _headers(self, seat):
        return {} if seat is None else {"Authorization": f"Bearer {self.tokens[seat]}"}


class Socket:
    def __init__(self, connection):
        self.connection = connection
        self.heard = []

    def send(self, kind, **fields):
        self.connection.send(json.dumps({"type": kind, **fields}))

    def next(self, *kinds, where=lambda message: True):
        """The next message of one of these kinds. Those before it are kept in `heard`."""
        while True:
            self.heard.append(json.loads(self.connection.recv(PATIENCE)))
            if self.heard[-1]["type"] in kinds and where(self.heard[-1]):
                return self.heard[-1]

    def ask(self, kind, **fields):
        self.send(kind, id=7, **fields)
        return self.next("reply", "error")

    def drain(self):
        """All that the server has sent since the last call."""
        self.ask("ping")
        heard, self.heard = self.heard[:-1], []
        return heard
