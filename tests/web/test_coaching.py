import asyncio
import json
import threading

import pytest

import baraha
from baraha import coach
from baraha.core.record import MAX_BYTES
from baraha.tables.errors import TooFast
from baraha.tables.thinking import Thinkers
from baraha.web.coaching import desk, replays
from tests.coach.positions import cuajo_blunder, finish, pekwa_blunder
from tests.support.client import TWO_CLAIMS, refused

BOTS = ("open", "normal", "normal", "normal")


def post(client, path, record, **query):
    body = record if isinstance(record, bytes) else json.dumps(record)
    return client.http.post(f"/api/review{path}", params=query, content=body)


def test_a_hint_is_for_the_seat_to_move_at_a_table_that_allows_it(client):
    alone = client.open("cuajo", BOTS)
    found = alone.get("/hint", 0).raise_for_status().json()
    assert found["move"] in alone.state(0)["legal_moves"]
    assert found["reason"] == " ".join(point["text"] for point in found["points"])
    assert alone.get("/hint", 0).json() == found
    assert refused(alone.get("/hint")) == (401, "no_seat")

    assert refused(client.open("cuajo").get("/hint", 0)) == (403, "no_hints")
    assert refused(client.open("cuajo", BOTS, hints=False).get("/hint", 0)) == (403, "no_hints")
    together = client.open("cuajo", hints=True)
    assert together.get("/hint", 0).json() == found
    assert refused(together.get("/hint", 1)) == (409, "not_your_turn")

    lobby = client.open("cuajo", sit=False, hints=True)
    lobby.sit(0)
    assert refused(lobby.get("/hint", 0)) == (409, "not_your_turn")


def test_a_hint_on_a_shown_card(client):
    client.server.set_deals([TWO_CLAIMS])
    table = client.open("cuajo", hints=True)
    table.move(2, "discard Ac")
    table.move(3, "draw")
    table.move(0, "pass")
    wins = table.get("/hint", 1).json()["points"][0]
    assert (wins["kind"], wins["facts"]) == ("wins", {"card": "5o", "cents": 130})


def test_a_review_comes_with_its_progress(client):
    hand, number, _sound = cuajo_blunder()
    *progress, last = map(json.loads, post(client, "", hand.record(), seat=0).raise_for_status().iter_lines())
    steps = [news for news in progress if "waking" not in news]
    assert [news["done"] for news in steps] == list(range(1, len(steps) + 1))
    assert len(last["review"]["decisions"]) == len(steps) == steps[0]["total"]
    assert last["review"]["worst"][0] == number
    assert last["review"]["decisions"][0]["better"]["move"] == coach.hint(hand.rewound(0).view(0), effort=0).move


def test_a_name_cut_in_the_middle_of_an_emoji_is_still_shown(client):
    record = baraha.new_hand("pekwa", seed=1).record() | {"names": ["Ana", "Ben \ud83d", "Cora", "Dan"]}
    assert post(client, "/replay", record).raise_for_status().json()["record"]["names"][1] == "Ben ?"
    assert "Ben ?" in post(client, "/retry", record).raise_for_status().text


def test_a_replay_shows_what_one_seat_saw_or_everything(client):
    hand = finish(baraha.new_hand("cuajo", seed=3), "random")
    record = hand.record() | {"names": ["Ana", "You", "", "Dan"]}
    own = post(client, "/replay", b"\xef\xbb\xbf" + json.dumps(record).encode()).json()
    assert (own["seat"], own["record"]["names"][2]) == (1, "Seat 2")
    assert len(own["beats"]) == len(hand.moves) + 1 > len(own["scenes"]) == replays.PAGE
    assert [beat["card"] for step in own["beats"] for beat in step] == [event.card for event in hand.events(1)]
    assert all(scene["hands"] is None for scene in own["scenes"])

    late = post(client, "/replay", record, seat=2, open="true", start=len(hand.moves) - 5).json()
    assert all(beat["card"] for step in late["beats"] for beat in step if beat["kind"] == "draw")
    for moves, scene in enumerate(late["scenes"][:-1], late["start"]):
        for seat, groups in enumerate(scene["hands"]):
            held = [card for group in groups if not group.get("laid") for card in group["cards"]]
            assert sorted(held) == sorted(hand.rewound(moves).cards(seat))
    assert late["scenes"][-1]["result"]["scores"] == list(hand.result.scores)


@pytest.mark.parametrize("plant", [cuajo_blunder, pekwa_blunder])
def test_a_retry_is_played_to_its_end_from_the_record_alone(client, plant):
    hand, _number, move = plant()
    record = hand.rewound(0).record()
    assert post(client, "/hint", record).json()["move"] in hand.rewound(0).legal_moves()
    assert refused(post(client, "/retry", record, seat=0, move="pass")) == (422, "illegal_move")
    assert refused(post(client, "/retry", record, seat=1, move=move)) == (422, "illegal_move")
    while move:
        played = post(client, "/retry", record, seat=0, move=move).raise_for_status().json()
        assert set(played) == {"moves", "frames"}
        assert len(played["frames"]) == len(played["moves"]) + 1
        record["moves"] += played["moves"]
        now = baraha.replay(record)
        assert played["frames"][-1]["scene"]["legal"] == list(now.legal_moves())
        move = None if now.is_over else baraha.bot("normal", 1).choose(now.view(0))
    assert played["frames"][-1]["scene"]["result"]["scores"] == list(now.result.scores)
    assert refused(post(client, "/hint", record)) == (409, "not_your_turn")


@pytest.mark.parametrize("path", ["", "/replay", "/retry", "/hint"])
def test_bad_records_and_questions_are_refused(client, path):
    record = baraha.new_hand("pekwa", seed=1).record()
    for bad in (b"", b"\xff\xfe\x00", b"[" * 100_000, json.dumps(record).encode()[:-9], record | {"moves": ["Kh"]}):
        assert refused(post(client, path, bad)) == (422, "bad_record")
    assert refused(post(client, path, b" " * (MAX_BYTES + 1))) == (413, "too_large")
    assert refused(post(client, path, record, seat=4)) == (422, "bad_option")
    assert refused(post(client, path, record, seat="<b>")) == (422, "bad_request")


def test_a_replay_and_a_retry_check_their_own_questions(client):
    record = baraha.new_hand("pekwa", seed=1).record()
    assert refused(post(client, "/replay", record, start=1)) == (422, "bad_option")
    assert refused(post(client, "/retry", record, bots="wizard")) == (422, "bad_option")


def test_the_desk_leaves_the_bots_a_thread_and_lets_clients_take_turns():
    async def main():
        thinkers, go_on, order = Thinkers(2), threading.Event(), []
        shared = desk.Desk(thinkers)

        async def ask(client):
            with shared.visit(client) as visit:
                await visit.run(lambda: go_on.wait(60) and order.append(client))

        crowd = [asyncio.create_task(ask("greedy")) for _ in range(desk.VISITS_PER_CLIENT)]
        while not thinkers.jobs:
            await asyncio.sleep(0)
        crowd.append(asyncio.create_task(ask("other")))
        with pytest.raises(TooFast):
            await ask("greedy")
        assert await thinkers.run(lambda effort: effort) == 1
        assert order == []
        go_on.set()
        await asyncio.gather(*crowd)
        assert order.index("other") == 1
        await ask("greedy")
        thinkers.close()

    asyncio.run(main())
