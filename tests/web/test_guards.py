import sqlite3
from contextlib import closing

import pytest
from starlette.requests import Request
from websockets.exceptions import ConnectionClosed, InvalidStatus

from baraha import BadOption
from baraha.tables.errors import TooFast
from baraha.web import site, wire
from baraha.web.quotas import Rate, client_of
from baraha.web.site import Site
from tests.support.client import Client, refused, until
from tests.support.server import Server


def test_only_known_hosts_are_answered(client):
    table = client.open()
    assert refused(client.http.get(table.path, headers={"Host": "rebound.example"})) == (403, "wrong_host")
    assert client.http.get("/", headers={"Host": "localhost.example"}).status_code == 403
    for host in ("localhost:8000", "LOCALHOST", "[::1]:8000"):
        assert client.http.get(table.path, headers={"Host": host}).status_code == 200


def test_a_host_too_long_for_a_link_is_refused(client):
    table = client.open()
    for host in ("a" * 3000 + ".localhost", "localhost:" + "0" * 3000 + "80"):
        assert refused(client.http.get(f"{table.path}/invitation", headers={"Host": host})) == (403, "wrong_host")


@pytest.mark.parametrize("origin", ["https://other.example", "http://127.0.0.1:1", "null", ""])
def test_other_sites_can_neither_post_nor_open_a_socket(client, origin):
    response = client.http.post("/api/tables", json={"game": "pekwa"}, headers={"Origin": origin})
    assert refused(response) == (403, "wrong_origin")
    table = client.open()
    with pytest.raises(InvalidStatus, match="403"):
        table.socket(origin=origin)
    assert table.socket(origin=client.server.url).state["version"]


def test_pages_are_zipped_and_every_answer_has_the_policy(client):
    assert client.http.get("/").headers["content-encoding"] == "gzip"
    for path in ("/", "/nothing", "/api/nothing", "/healthz"):
        policy = client.http.get(path).headers["content-security-policy"]
        assert policy.startswith("default-src 'self'")
        assert "unsafe" not in policy


def test_a_large_body_is_refused_with_or_without_its_length(client):
    for body in (b" " * 70_000, iter([b" " * 10_000] * 7), b" " * 2_100_000):
        assert refused(client.http.post("/api/tables", content=body)) == (413, "too_large")


def test_secrets_are_in_neither_the_database_nor_the_log_nor_the_metrics(client):
    table = client.open()
    key = table.socket(0).ask("link")["key"]
    code = table.get("/invitation").json()["code"]
    client.http.get(f"/api/codes/{code}")
    client.http.get(f"/t/{table.id}")
    table.step()
    with closing(sqlite3.connect(client.server.database)) as database:
        stored = "".join(database.iterdump())
    told = client.server.log + client.http.get("/metrics").text
    assert table.id in stored
    assert "POST /api/tables/{id}/moves 200" in told
    assert 'baraha_requests_total{route="/api/tables/{id}/moves",status="200"}' in told
    assert not any(secret in stored + told for secret in (key, *table.tokens.values()))
    assert not any(invitation in told for invitation in (table.id, code))


def test_each_limit_holds_for_one_client_and_not_for_the_next(tmp_path):
    limits = {"tables_per_hour": 2, "wrong_codes_per_hour": 3, "sockets_per_client": 2, "sockets": 3}
    limits |= {"chat_per_minute": 3, "name_length": 5, "hands": 4, "history_tables": 1, "requests_per_second": 10}
    with Server(tmp_path, **limits) as server, Client(server) as client:
        http, neighbour = client.http, {"X-Forwarded-For": "192.0.2.7"}
        table = client.open(sit=False)
        assert refused(http.post("/api/tables", json={"game": "pekwa", "hands": 5})) == (422, "bad_option")
        assert refused(http.post("/api/tables", json={"game": "pekwa"})) == (429, "too_fast")
        assert http.post("/api/tables", json={"game": "pekwa"}, headers=neighbour).status_code == 201

        assert refused(table.sit(0, "Andres")) == (422, "bad_name")
        table.sit(0)
        assert [table.command(0, "chat", text="hi").status_code for _ in range(3)] == [200, 200, 429]
        assert http.post("/api/history", json={"tables": [{"id": "a", "token": "b"}] * 2}).status_code == 422

        right = f"/api/codes/{table.get('/invitation').json()['code']}"
        assert [http.get(right).status_code for _ in range(5)] == [200] * 5
        assert [http.get("/api/codes/AAAA-AAAA").status_code for _ in range(4)] == [404, 404, 404, 429]
        assert (http.get(right).status_code, http.get(right, headers=neighbour).status_code) == (429, 200)

        first, _second, third = table.socket(), table.socket(), table.socket(hello=False)
        assert third.next("error")["code"] == "too_many_sockets"
        with pytest.raises(ConnectionClosed, match=str(wire.TRY_LATER)):
            third.next()
        table.socket(additional_headers=neighbour)
        assert "full" in table.socket(hello=False, additional_headers=neighbour).next("error")["message"]
        first.connection.close()
        until(lambda: server.metric("baraha_sockets") == 2)
        socket = table.socket()

        assert any(socket.ask("ping").get("code") == "too_fast" for _ in range(2000))
        assert any(table.get().status_code == 429 for _ in range(2000))
        assert http.get(table.path, headers=neighbour).status_code == 200


def test_a_bucket_fills_again_but_never_past_its_brim():
    now = [0.0]
    rate = Rate(2, 10, "Wait.", lambda: now[0])
    for seconds, allowed in ((0, 2), (5, 1), (1000, 2)):
        now[0] += seconds
        for _ in range(allowed):
            rate.spend("a")
        with pytest.raises(TooFast):
            rate.spend("a")


def test_an_ipv6_network_is_one_client():
    hosts = ("2001:db8::1", "2001:db8::ff:2", "2001:db8:0:1::1", "::ffff:192.0.2.1", "192.0.2.1")
    a, b, c, mapped, plain = (client_of({"client": (host, 1)}) for host in hosts)
    assert a == b != c
    assert mapped == plain


def test_links_use_an_address_that_others_can_reach(monkeypatch):
    monkeypatch.setattr(site, "home_address", lambda: "192.168.1.20")

    def link(where, host):
        return where.base_url(Request({"type": "http", "path": "/", "headers": [(b"host", host.encode())]}))

    home, public = Site.of("0.0.0.0"), Site.of("127.0.0.1", "HTTPS://Cards.example.org:443/")
    assert link(home, "localhost:8000") == "http://192.168.1.20:8000"
    assert link(home, "10.0.0.5:8000") == "http://10.0.0.5:8000"
    assert link(public, "127.0.0.1:8000") == "https://cards.example.org"
    assert (Site.of("localhost").local_only, home.local_only, public.local_only) == (True, False, False)
    assert public.answers_to("cards.example.org")
    assert public.is_own("https://cards.example.org", "127.0.0.1:8000")
    assert not home.answers_to("cards.example.org")
    for bad in ("cards.example.org", "https://cards.example.org/games", "ftp://cards.example.org"):
        with pytest.raises(BadOption, match="public URL"):
            Site.of("127.0.0.1", bad)
