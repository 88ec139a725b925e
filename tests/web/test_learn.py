"""The lessons' HTTP side: what it gives away, and what it refuses."""

import pytest

from baraha.coach.lessons import LESSONS, Run
from baraha.coach.puzzles import PUZZLES
from tests.support.client import refused


def ask(client, name, **body):
    return client.http.post(f"/api/learn/{name}", json=body)


@pytest.mark.parametrize("exercise", [*LESSONS, *PUZZLES], ids=lambda exercise: exercise.name)
def test_each_has_a_page_and_starts_from_the_learners_seat(client, exercise):
    assert f'href="/learn/{exercise.name}"' in client.http.get("/learn").text
    assert client.http.get(f"/learn/{exercise.name}").status_code == 200
    reply, run = ask(client, exercise.name, seed=3).json(), Run(exercise, 3)
    (frame,) = reply["frames"]
    scene = frame["scene"]
    assert sorted(card for group in scene["groups"] for card in group["cards"]) == sorted(run.table.cards)
    assert [seat["bot"] for seat in frame["seats"]] == [seat != scene["seat"] for seat in range(4)]
    assert scene["hands"] is None or scene["result"]


def test_a_move_is_followed_by_a_frame_for_each_move_after_it(client):
    reply = ask(client, "turn", answers=["draw"], answer="discard Jo").json()
    assert not reply["cut"]
    assert [beat["kind"] for frame in reply["frames"] for beat in frame["beats"]] == [
        "discard",
        *["draw", "discard"] * 3,
    ]
    assert [beat["card"] for frame in reply["frames"] for beat in frame["beats"] if beat["kind"] == "draw"] == [
        None
    ] * 3


def test_a_puzzles_board_does_not_show_its_answer(client):
    scene = ask(client, "price").json()["frames"][0]["scene"]
    assert (scene["payment"]["total"], scene["money"], scene["result"]["scores"]) == (0, [0] * 4, [0] * 4)
    for name in ("discard", "waits", "card"):
        scene = ask(client, name).json()["frames"][0]["scene"]
        assert scene["legal"] == []
        assert not any("label" in group for group in scene["groups"])


def test_hints_are_for_whole_hands_only(client):
    hint = client.http.post("/api/learn/cuajo-hand/hint", json={"seed": 1}).json()
    assert hint["reason"]
    assert "step" in ask(client, "cuajo-hand", seed=1, answer=hint["move"]).json()
    assert refused(client.http.post("/api/learn/card/hint", json={}))[0] == 409


@pytest.mark.parametrize(
    "body",
    [
        {"deal": {"hands": []}},
        {"seed": -1},
        {"seed": "x"},
        {"answers": ["take"]},
        {"answers": ["draw"] * 401},
        {"answer": "x" * 61},
    ],
)
def test_bad_requests_are_refused(client, body):
    assert refused(ask(client, "turn", **body))[0] == 422


def test_an_unknown_lesson(client):
    assert refused(ask(client, "bridge")) == (404, "no_lesson")
    assert client.http.get("/learn/bridge").status_code == 404
