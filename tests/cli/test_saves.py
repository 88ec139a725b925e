import errno
import json
import os
import shutil
import signal
from pathlib import Path

import pytest

from baraha.cli.terminal import saves

GOLDEN = Path(__file__).parent.parent / "golden" / "saved-game-v1.json"
FIRST_CHOICES = ["1"] * 2000


@pytest.fixture
def saved(data):
    return lambda: sorted((data / "saves").glob("*"))


@pytest.fixture
def golden(data):
    (data / "saves").mkdir(parents=True)
    return Path(shutil.copy(GOLDEN, data / "saves"))


@pytest.fixture
def full_disk(monkeypatch):
    def fsync(descriptor):
        raise OSError(errno.ENOSPC, "No space left on device")

    monkeypatch.setattr(os, "fsync", fsync)


@pytest.mark.parametrize("game", ["cuajo", "pekwa"])
def test_a_match_played_in_many_sittings_is_the_same_match(run, saved, game):
    start = ("play", game, "--seed", 3, "--hands", 2, "--people", "Ana,Ben", "--json")
    whole = run(*start, stdin=FIRST_CHOICES).json
    match, sittings = run(*start, stdin=["quit"]).json, 0
    while not match["is_over"]:
        assert [str(path) for path in saved()] == [match["saved"]]
        match, sittings = run("play", "--resume", "--json", stdin=["1"] * 17).json, sittings + 1
    assert sittings > 1
    assert (match["results"][-1], match["totals"]) == (whole["results"][-1], whole["totals"])
    assert not saved()


def test_the_golden_save_resumes(run, golden):
    sitting = saves.load(golden)
    assert (sitting.number, sitting.match.hands, sitting.people, sitting.hints) == (2, 3, [0], True)
    assert sitting.match.totals == tuple(json.loads(GOLDEN.read_text())["results"][0]["scores"])
    assert sitting.hand.moves
    sitting.save()
    assert json.loads(sitting.path.read_text()) == json.loads(GOLDEN.read_text())
    sitting.forget()
    match = run("play", "cuajo", "--resume", "--json", stdin=FIRST_CHOICES).json
    assert (match["is_over"], match["names"][0], match["rules"]["go_with"]) == (True, "Ana", "sequence")


def test_a_new_game_never_replaces_an_unfinished_one(run, golden, saved):
    assert "Your unfinished game is kept" in run("play", "cuajo", "--seed", 1).out
    assert "Your 2 unfinished games are kept" in run("play", "cuajo", "--new").out
    assert len(saved()) == 3
    assert golden.read_bytes() == GOLDEN.read_bytes()


def test_the_menu(run, golden, saved):
    menu = run("play", stdin=["7", "what", "quit"]).words
    assert "1) Resume Cuajo at hand 2 of 3: Ana, Maya" in menu
    assert "2) Start a new match of Cuajo 3) Start a new match of Pekwa" in menu
    assert "There is no choice 7" in menu
    assert saved() == [golden]
    assert "Cuajo, hand 2 of 3" in run("play", "cuajo", stdin=[""]).out
    assert "Cuajo, hand 1 of 8" in run("play", "cuajo", stdin=["2"]).out
    assert "Resume" not in run("play", "pekwa").out


def test_a_game_open_in_two_terminals_becomes_two_games(run, saved):
    run("play", "pekwa", "--seed", 1)
    [path] = saved()
    first_terminal = saves.load(path)
    first_terminal.path = path
    run("play", "--resume", stdin=["1"])
    first_terminal.save()
    assert len({path.read_text() for path in saved()}) == 2


def test_a_second_signal_does_not_cut_the_save_short(run, golden, saved, monkeypatch):
    monkeypatch.setattr(os, "fsync", lambda descriptor: signal.raise_signal(signal.SIGINT))
    ran = run("play", "--resume")
    assert ran.status == 130
    assert "The game is saved" in ran.out
    assert [path.suffix for path in saved()] == [".json"]


def test_abandon_asks_first(run, golden, saved):
    run("play", "--resume", stdin=["abandon", "no"])
    assert len(saved()) == 1
    assert "abandoned" in run("play", "--resume", stdin=["abandon", "Yes"]).out
    assert not saved()


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        ({"format": 2}, "format 2"),
        ({"players": "x"}, "not a saved game"),
        ({"players": [{}]}, "do not fit"),
        ({"players": [{"bot": "wizard"}] * 4}, "no bot 'wizard'"),
        ({"players": [{"name": "\ud800"}, {}, {}, {}]}, "printable"),
        ({"results": [{"winner": 9, "scores": [0] * 4}]}, "do not fit"),
        ({"hands": 1}, "do not fit"),
        ({"record": {}}, "not a Baraha record"),
    ],
)
def test_a_damaged_save_is_reported_and_left_alone(run, golden, change, cause):
    damaged = json.dumps(json.loads(GOLDEN.read_text()) | change)
    golden.write_text(damaged)
    ran = run("play", "cuajo")
    assert str(golden) in ran.err
    assert cause in ran.err
    assert "hand 1 of 8" in ran.out
    assert golden.read_text() == damaged


@pytest.mark.usefixtures("full_disk")
def test_a_full_disk_keeps_the_last_save_and_asks_before_leaving(run, golden, saved):
    ran = run("play", "--resume", stdin=["1", "quit", "no", "quit", "yes"])
    ran.refused("No space left on device")
    assert ran.err.count("could not be saved") == 1
    assert ran.out.count("Leave all the same?") == 2
    assert "The game is saved" not in ran.out
    assert [path.read_bytes() for path in saved()] == [GOLDEN.read_bytes()]


@pytest.mark.usefixtures("full_disk")
def test_a_match_can_be_played_with_nowhere_to_save(run):
    ran = run("play", "pekwa", "--hands", 1, "--seed", 1, stdin=FIRST_CHOICES)
    assert ran.status == 0
    assert "won the match" in ran.out
    assert "could not be kept" in ran.err
