import json
import re

import pytest

import baraha
from baraha.coach import hints
from tests.coach.positions import cuajo_blunder, pekwa_blunder


@pytest.fixture(autouse=True)
def no_compiler(monkeypatch):
    monkeypatch.setattr(baraha.bots, "warm_up", lambda: None)
    hints._ready_pick.cache_clear()


@pytest.fixture
def saved(tmp_path):
    def save(hand, *names):
        path = tmp_path / "a hand.json"
        path.write_text(json.dumps(hand.record() | ({"names": names} if names else {})))
        return path

    return save


def test_a_review_shows_the_blunder_its_chart_and_the_way_to_try_again(run, saved):
    path = saved(cuajo_blunder()[0], "Ana\x1b[2J", "Ben", "Cora", "Dan")
    ran = run("review", path, "--seat", 0)
    assert ran.status == 0
    assert re.search(r"Chosen Discard the ace of coins Better Discard the .*? Why .*?purro", ran.words)
    assert "Move 1. On average it costs about $" in ran.words
    assert "#" in ran.out.partition("the coach's move\n")[2].partition(" move ")[0]
    assert f"baraha review '{path}' --retry 1" in ran.out
    assert "\x1b" not in ran.out
    assert "Ben" not in ran.out


def test_json_has_every_seat_unless_one_is_yours(run, saved):
    hand = pekwa_blunder()[0].rewound(5)
    everyone = run("review", "--json", stdin=json.dumps(hand.record())).json
    assert [found["seat"] for found in everyone["reviews"]] == [0, 1, 2, 3]
    assert everyone["reviews"][0]["worst"][0] == 1
    own = run("review", saved(hand, "You", "B", "C", "D"), "--json").json
    assert own["reviews"] == everyone["reviews"][:1]


def test_a_retry_takes_hints_and_is_saved_like_any_game(run, saved):
    path = saved(cuajo_blunder()[0], "Ana", "Ana", "", "")
    before = path.read_bytes()
    ran = run("review", path, "--retry", 1, stdin=["hint", "quit"])
    assert ran.status == 0
    card, choice = re.search(r"Hint: Discard the (.*?) \(choice (\d+)\)\. \w", ran.words).groups()
    assert f"You discarded the {card}." in run("play", "--resume", stdin=[choice]).words
    assert path.read_bytes() == before


def test_hints_are_off_with_several_people_unless_asked_for(run):
    game = ("play", "cuajo", "--new", "--people", 4, "--seed", 1)
    assert "Hints are off" in run(*game, stdin=["", "hint"]).out
    allowed = run(*game, "--hints", stdin=["hint", "", "hint"]).out
    assert allowed.index("Hints come on your turn.") < allowed.index("Hint: ")


def test_bad_questions_are_refused(run, saved):
    path = saved(baraha.new_hand("cuajo", seed=1))
    run("review", path, "--retry", 1).refused("no moves")
    path = saved(pekwa_blunder()[0].rewound(5))
    run("review", path, "--retry", 6).refused("1 to 5")
    run("review", path, "--retry", 1, "--json").refused("--json")
    run("review", path, "--seat", 7).refused("seat")
    run("review", path, "--bots", "wizard").refused("wizard")
    run("review", stdin="{").refused("not JSON")
