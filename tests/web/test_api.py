from concurrent.futures import ThreadPoolExecutor

import pytest

import baraha
from tests.support.client import TWO_CLAIMS, Table, refused

ONE_PERSON = ["open", "normal", "easy", "random"]


def test_play_starts_when_no_seat_is_open(client):
    table = client.open(seats=["open", "open", "normal", "easy"], sit=False, options={}, hands=4)
    assert table.sit(0).status_code == 200
    state = table.state(0)
    assert [state[key] for key in ("to_move", "legal_moves", "is_over", "view")] == [None, [], False, None]
    assert refused(table.move(0, "6h")) == (422, "illegal_move")
    assert refused(table.sit(0)) == refused(table.sit(2)) == (409, "seat_taken")
    table.sit(1)
    state = table.turn()
    assert set(state["legal_moves"]) <= set(state["view"]["cards"])
    assert table.state(1 - state["seat"])["legal_moves"] == table.state()["legal_moves"] == []
    assert table.state()["view"]["cards"] == []


def test_each_refusal_of_a_move_has_its_status_and_changes_nothing(client):
    table, elsewhere = client.open(), client.open()
    state = table.turn()
    seat, move, version = state["seat"], state["legal_moves"][0], state["version"]
    table.tokens |= {"wrong": "x" * 40, "elsewhere": elsewhere.tokens[seat]}
    for stranger in (None, "wrong", "elsewhere"):
        assert refused(table.move(stranger, move)) == (401, "no_seat")
    assert refused(table.get(seat="wrong")) == (401, "no_seat")
    assert refused(table.move((seat + 1) % 4, move)) == (403, "not_your_turn")
    assert refused(table.move(seat, move, version - 1)) == (409, "stale_version")
    assert refused(table.move(seat, move, version + 1)) == (409, "stale_version")
    for illegal in ("pass", "next", "", "Zz", "Ah"):
        assert refused(table.move(seat, illegal)) == (422, "illegal_move")
    assert refused(table.post("/moves", {"move": move}, seat)) == (422, "bad_request")
    assert table.state(seat) == state

    after = table.move(seat, f" {move.upper()} ").json()
    assert after.keys() == state.keys()
    assert after["version"] > version
    assert move in after["view"]["played"]
    assert refused(table.move(seat, move, version)) == (409, "stale_version")


def test_unknown_things_are_json_errors(client):
    for table in (Table(client, "nope"), Table(client, "a" * 20), Table(client, "%00")):
        answers = table.get(), table.sit(0), table.move(None, "6h", 1), table.get("/hands/1")
        assert {refused(answer) for answer in answers} == {(404, "no_table")}
    assert refused(client.http.get("/api/nothing")) == (404, "not_found")
    assert refused(client.http.delete("/api/tables")) == (405, "wrong_method")
    assert refused(client.open(sit=False).sit(4)) == (422, "bad_option")


@pytest.mark.parametrize(
    ("body", "cause"),
    [
        ({"game": "pekwah"}, "Did you mean pekwa?"),
        ({"game": "pekwa", "options": {"start_rnak": 7}}, "Did you mean start_rank?"),
        ({"game": "pekwa", "seats": ["open", "open"]}, "3"),
        ({"game": "pekwa", "options": {"players": 5}, "seats": ["open"] * 4}, "5 seats, not 4"),
        ({"game": "cuajo", "seats": ["open"] * 3}, "4 seats, not 3"),
        ({"game": "cuajo", "seats": ["open", "open", "open", "exprt"]}, "Did you mean expert?"),
        ({"game": "cuajo", "hands": 0}, "1 to 1000 hands"),
        ({"game": "cuajo", "clock": -5}, "turn clock"),
        ({"game": "cuajo", "seed": 1}, "unknown field `seed`"),
        ({"game": "cuajo", "options": {"seed": 1}}, "no option 'seed'"),
        ({"game": "cuajo", "options": {"deal": {}}}, "no option 'deal'"),
    ],
)
def test_a_bad_table_is_refused_with_the_cause(client, body, cause):
    response = client.http.post("/api/tables", json=body)
    assert response.status_code == 422
    assert cause in response.json()["message"]


def test_a_table_is_read_as_people_write_it(client):
    body = b'\xef\xbb\xbf{"game": " Pekwa", "seats": ["OPEN", "Easy", "easy", "easy", "easy"]}\r\n'
    table = Table(client, client.http.post("/api/tables", content=body).json()["id"].upper())
    assert [seat["bot"] for seat in table.state()["seats"]] == [None, "easy", "easy", "easy", "easy"]


@pytest.mark.parametrize("game", ["pekwa", "cuajo"])
def test_one_person_plays_a_match_and_every_record_replays_with_its_seal(client, game):
    table = client.open(game, ONE_PERSON, hands=2)
    seal = table.turn()["match"]["seal"]
    table.play_until("pause")
    assert table.get("/hands/1").json()["seal"]["hash"] == seal
    assert refused(table.get("/hands/2")) == (404, "no_record")
    state = table.play_until("over")
    assert (state["is_over"], state["to_move"], table.state(0)["legal_moves"]) == (True, None, [])
    assert refused(table.move(0, "next")) == (422, "illegal_move")
    for number, row in enumerate(state["match"]["rows"], 1):
        download = table.get(f"/hands/{number}")
        assert download.headers["content-disposition"].startswith("attachment")
        assert download.json()["names"][0] == "Ana"
        assert list(baraha.replay(download.text).result.scores) == row["scores"]


@pytest.mark.parametrize("game", ["pekwa", "cuajo"])
def test_bots_alone_play_to_the_end(client, game):
    assert len(client.open(game, ["easy", "normal"] * 2, hands=3).turn()["match"]["rows"]) == 3


def test_next_comes_in_any_order_with_any_version_of_the_pause(client):
    table = client.open(seats=["random", "open", "open", "open"], hands=2)
    start = table.play_until("pause")["version"]
    assert [table.state(seat)["legal_moves"] for seat in (1, 2, 3, None)] == [["next"]] * 3 + [[]]
    assert refused(table.move(2, "next", start - 1)) == (409, "stale_version")
    assert refused(table.move(2, "6h")) == (422, "illegal_move")

    state = table.move(3, "next", start).json()
    assert (state["version"], state["to_move"], state["legal_moves"]) == (start + 1, 1, [])
    assert refused(table.move(3, "next", start)) == (409, "stale_version")
    assert refused(table.move(3, "next", start + 1)) == (422, "illegal_move")
    assert table.move(1, "Next", start).json()["to_move"] == 2
    state = table.move(2, "next", start + 1).json()
    assert (state["phase"], state["match"]["hand"], state["match"]["salt"]) == ("playing", 2, None)
    assert refused(table.move(2, "next", start + 1)) == (409, "stale_version")


def test_people_never_have_to_send_a_forced_pass_in_pekwa(client):
    client.server.set_deals([{"dealer": 0, "deal": {"hands": ["6c 6d 6h 6s", "", "", ""]}}])
    state = client.open().state()
    assert (state["to_move"], state["view"]["passes"]) == (0, [0, 1, 1, 1])


def test_a_move_from_many_tabs_at_once_counts_once(client):
    table = client.open("cuajo")
    with ThreadPoolExecutor(8) as pool:
        for _ in range(3):
            state = table.turn()
            tabs = [
                pool.submit(table.move, state["seat"], state["legal_moves"][-1], state["version"]) for _ in range(8)
            ]
            assert sorted(tab.result().status_code for tab in tabs) == [200] + [409] * 7
            assert table.state()["version"] == state["version"] + 1


def test_claims_go_by_seat_order_and_not_by_who_asks_first(client):
    client.server.set_deals([TWO_CLAIMS])
    table = client.open("cuajo")
    table.move(2, "discard Ac")
    version = table.move(3, "draw").json()["version"]
    assert table.state()["to_move"] == table.state(1)["to_move"] == 0
    assert refused(table.move(1, "claim", version)) == (403, "not_your_turn")
    assert table.move(0, "claim", version).json()["view"]["result"]["winner"] == 0


def test_waiting_for_a_move_ends_with_the_move(client):
    table = client.open()
    version = table.state()["version"]
    with ThreadPoolExecutor() as pool:
        waiting = pool.submit(table.get, f"?after={version}")
        assert table.step()["version"] == waiting.result().json()["version"] > version
    assert refused(table.get("?after=soon")) == (422, "bad_request")


def test_an_invitation_has_a_code_that_is_read_loosely_and_looking_takes_no_seat(client):
    table = client.open(sit=False)
    invitation = table.get("/invitation").json()
    assert (invitation["url"], invitation["local_only"]) == (f"{client.server.url}/t/{table.id}", True)
    assert invitation["qr"].startswith("data:image/svg+xml")
    code = invitation["code"]
    for typed in (code, code.lower().replace("-", " "), code.replace("0", "O").replace("1", "l")):
        assert client.http.get(f"/api/codes/{typed}").json() == {"id": table.id}
    assert client.http.get(invitation["url"]).status_code == 200
    table.socket()
    assert all(seat["open"] for seat in table.state()["seats"])


def test_a_history_counts_only_the_tables_whose_tokens_work(client):
    over, theirs = client.open(seats=ONE_PERSON, hands=2), client.open()
    match = over.play_until("over")["match"]
    playing = client.open(seats=ONE_PERSON)
    playing.turn()
    tickets = [(over.id, over.tokens[0]), (playing.id, playing.tokens[0]), (theirs.id, ""), ("gone", "x")]
    found = client.http.post("/api/history", json={"tables": [{"id": i, "token": t} for i, t in tickets]}).json()
    assert [(each["id"], each["phase"], each["your_turn"]) for each in found["tables"]] == [
        (playing.id, "playing", True),
        (over.id, "over", False),
    ]
    won = match["winners"] == [0]
    figures = {"matches": 1, "matches_won": won, "hands": 2, "hands_won": match["wins"][0], "total": match["totals"][0]}
    assert found["statistics"] == {"pekwa": figures}


def test_a_rematch_is_one_table_where_the_same_tokens_work(client):
    table = client.open(seats=["open", "open", "easy"], hands=1, options={"start_rank": 7})
    assert refused(table.command(0, "rematch")) == (409, "not_over")
    table.play_until("over")
    assert refused(table.command(None, "rematch")) == (401, "no_seat")
    with ThreadPoolExecutor() as pool:
        (new_id,) = set(pool.map(lambda seat: table.command(seat, "rematch").json()["table"], (0, 1, 0, 1)))
    assert table.state()["rematch"] == new_id
    rematch = Table(client, new_id, table.tokens)
    assert rematch.state(1)["view"]["rules"]["start_rank"] == 7
    assert rematch.play_until("over")["match"]["hands"] == 1
