import json
import socket

import pytest
from websockets.exceptions import ConnectionClosed

from baraha.web import wire
from tests.support.client import Table, until


def test_everyone_gets_each_move_before_its_sender_gets_the_reply(client):
    table = client.open("cuajo")
    sockets = {seat: table.socket(seat) for seat in (0, 1, 2, 3, None)}
    state = table.turn()
    mover, move = sockets[state["seat"]], state["legal_moves"][0]
    assert mover.ask("check", move="draw")["code"] == "illegal_move"
    assert mover.ask("check", move=move) == {"type": "reply", "id": 7}
    assert sockets[None].ask("move", move=move, version=1)["code"] == "no_seat"
    assert mover.ask("move", move=move, version=1) == {"type": "reply", "id": 7}
    assert mover.heard[-2]["version"] == 2
    again = mover.ask("move", move=move, version=1)
    assert (again["code"], again["id"]) == ("stale_version", 7)
    for each in sockets.values():
        assert [message["version"] for message in each.drain() if message["type"] == "update"] == [2]


@pytest.mark.parametrize("game", ["pekwa", "cuajo"])
def test_updates_add_up_to_the_state_that_a_new_socket_gets(client, game):
    table = client.open(game, ["open", "normal", "normal", "normal"], hands=2)
    table.play_until("pause")
    following = table.socket(0)
    assert following.state["waiting"] == [0]
    table.play_until("over")
    heard, fresh = following.drain(), table.socket(0).state
    updates = [message for message in heard if message["type"] == "update"]
    assert [beat for update in updates for beat in update["beats"]] == fresh["beats"]
    assert (updates[-1]["scene"], updates[-1]["match"]) == (fresh["scene"], fresh["match"])
    assert sum("match" in update for update in updates) <= 2
    assert [message["phase"] for message in heard if message["type"] == "room"][-1] == "over"


def test_one_socket_can_speak_for_one_seat_after_another(client):
    table = client.open()
    device = table.socket(0)
    for token, seat in ((table.tokens[2], 2), ("no good", None)):
        device.send("hello", token=token)
        assert device.next("state")["scene"]["seat"] == seat


def test_the_table_sees_who_comes_and_goes(client):
    table = client.open()
    ana, ben, _onlooker = table.socket(0), table.socket(1), table.socket()
    room = ana.next("room", where=lambda room: room["watchers"] == 1)
    assert [seat["online"] for seat in room["seats"]] == [True, True, False, False]
    ben.connection.close()
    assert not ana.next("room")["seats"][1]["online"]


def test_each_socket_is_spoken_to_in_its_own_way(client):
    table = client.open("cuajo")
    plain, own = table.socket(), table.socket(additional_headers={"Cookie": "card_names=table"})
    state = table.turn()
    table.move(state["seat"], state["legal_moves"][0])
    table.command(0, "chat", phrase="thanks")
    assert " of " in plain.next("update")["beats"][0]["text"]
    assert " of " not in own.next("update")["beats"][0]["text"]
    line = plain.next("said")["line"]
    assert (line["key"], line["text"], line["name"]) == ("thanks", "Thank you!", "Ana")


def test_a_socket_to_no_table_is_told_so(client):
    nowhere = Table(client, "a" * 20).socket(hello=False)
    assert nowhere.next("error")["code"] == "no_table"
    with pytest.raises(ConnectionClosed) as closed:
        nowhere.next()
    assert closed.value.rcvd.code == wire.GONE


def test_an_oversized_message_closes_the_socket_and_nothing_is_compressed(client):
    loud = client.open().socket(0, compression="deflate")
    assert "Sec-WebSocket-Extensions" not in loud.connection.response.headers
    with pytest.raises(ConnectionClosed):
        loud.ask("chat", text="x" * 70_000)


def test_a_client_that_stops_reading_is_dropped_while_the_others_play_on(client):
    table = client.open()
    for _ in range(50):
        table.command(0, "chat", text="ñ" * 500)
    narrow = socket.socket()
    narrow.setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, 4096)
    narrow.connect(("127.0.0.1", client.server.port))
    slow, others = table.socket(3, sock=narrow, max_queue=1), table.socket(0)
    dropped = client.server.metric("baraha_slow_sockets_total")

    def ask_for_more_and_read_none():
        for _ in range(5):
            slow.connection.send(json.dumps({"type": "hello", "token": table.tokens[3]}))
        assert others.ask("ping")["type"] == "reply"
        return client.server.metric("baraha_slow_sockets_total") > dropped

    until(ask_for_more_and_read_none)
    until(lambda: not table.state()["seats"][3]["online"])
    version = table.step()["version"]
    others.next("update", where=lambda update: update["version"] == version)
