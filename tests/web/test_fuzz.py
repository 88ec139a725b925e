"""Whatever is sent, the answer is a clear refusal or a success, and never a crash."""

import json
import random
from typing import get_args

from baraha.web import wire

ODD = [None, True, 0, 1, 3, -1, 2**63, 10**30, 1.5, 1e308, "", " ", "next", "pass", "6h", "open", "easy", "hello"]
ODD += ["\0", "\ud800", "{0}", "%s", "💥" * 50, "x" * 3000, "secret 5e", [], [[]], {}, {"a": None}, ["open"] * 4]
RAW = [
    b"",
    b"\xff\xfe",
    b"{",
    b"null",
    b"NaN",
    b"1" * 5000,
    b"[" * 30_000,
    b'{"game":"cuajo","options":{"a":' + b"[" * 30_000,
]
RAW += [b'{"type":"move","move":"6h","version":1e999}', b'{"id":' + b"[" * 30_000, b'{"type":"chat","text":"\xc3"}']


def commands(chance, count):
    for _ in range(count):
        kind = chance.choice(get_args(wire.Incoming))
        fields = {name: chance.choice(ODD) for name in kind.__struct_fields__ if name != "id" and chance.random() < 0.8}
        if kind.__name__ != "Leave":
            yield {"type": kind.__struct_config__.tag, **fields}


def test_fuzzed_requests_never_cause_a_500(client):
    chance, statuses = random.Random(1), set()
    table = client.open("cuajo")
    options = ["preset", "players", "currency", "secret", "opening_card", "go_with", "extra_draws", "\0"]
    requests = [(f"{table.path}/commands", command) for command in commands(chance, 200)]
    for value in ODD:
        requests += [("/api/tables", {"game": "pekwa", field: value}) for field in ("game", "hands", "seats", "clock")]
        requests += [
            ("/api/tables", {"game": game, "options": {chance.choice(options): value}}) for game in ("cuajo", "pekwa")
        ]
        requests += [(f"{table.path}/moves", {"move": value, "version": 1})]
        requests += [("/api/history", {"tables": [{"id": value, "token": value}]})]
    paths = ["/api/tables", "/api/history", *(table.path + end for end in ("/moves", "/commands", "/seats/0"))]
    bodies = [(path, json.dumps(body)) for path, body in requests] + [(path, raw) for path in paths for raw in RAW]
    for path, body in bodies:
        token = table.tokens[chance.randrange(4)]
        response = client.http.post(path, content=body, headers={"Authorization": f"Bearer {token}"})
        assert response.status_code < 300 or response.json()["code"] != "server_error", (path, body[:200])
        statuses.add(response.status_code)
    assert {200, 201, 400, 403, 409, 422} <= statuses

    for odd in ("-1", "9" * 5000, "%00", "%ff", "1.5", "%D9%A3"):
        for path in (f"{table.path}/hands/{odd}", f"/api/codes/{odd}", f"/api/tables/{odd}", f"/t/{odd}"):
            assert client.http.get(path).status_code in (404, 422)
        assert table.post(f"/seats/{odd}", {"name": "A"}).status_code in (409, 422)
    for header in ("Authorization", "Host", "Origin", "Cookie", "Accept-Language", "X-Forwarded-For"):
        for odd in (b"", b"Bearer \xff", b"[::", b"localhost:99999999", b"=;=", b"a" * 3000):
            assert client.http.get(f"{table.path}/invitation", headers={header: odd}).status_code < 500


def test_every_fuzzed_message_on_a_socket_gets_one_answer(client):
    chance = random.Random(2)
    for table in (client.open("cuajo"), client.open(seats=["open", "easy", "easy"]), client.open(sit=False)):
        table.tokens or table.sit(0)
        socket = table.socket(0)
        messages = [json.dumps(command) for command in commands(chance, 400) if command["type"] != "hello"]
        for message in [*messages, *RAW]:
            socket.connection.send(message)
            assert socket.next("reply", "error").get("code") != "server_error", message[:200]
        assert table.get().status_code == 200
