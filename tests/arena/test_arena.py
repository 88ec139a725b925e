from concurrent.futures import ThreadPoolExecutor
from itertools import pairwise

import msgspec
import pytest

import baraha
from baraha import arena


class First:
    def choose(self, view):
        return view.legal_moves[0]


class Restless:
    """Its play depends on how many moves it has made before."""

    moves = 0

    def choose(self, view):
        self.moves += 1
        return view.legal_moves[self.moves % len(view.legal_moves)]


def timeless(report):
    return msgspec.structs.replace(report, seconds=0)


@pytest.mark.parametrize(("game", "hands"), [("cuajo", 1000), ("pekwa", 20_000)])
def test_each_level_beats_the_one_below(game, hands):
    for weaker, stronger in pairwise(["random", "easy", "normal"]):
        report = arena.run(game, stronger, weaker, hands=hands, seed=1)
        assert report.win_share.low > report.even_share


def test_paired_deals_cancel_the_luck_between_twins():
    report = arena.run("pekwa", First, First(), hands=60, seed=1, players=3)
    assert report.win_share == arena.Estimate(1 / 3, 1 / 3, 1 / 3)
    assert report.score.mean == report.rival_score.mean


def test_the_figures_add_up():
    report = arena.run("cuajo", "normal", "random", hands=301, seed=1, preset="traditional")
    assert (report.hands, report.rules["go_with"]) == (302, "sequence")
    assert report.score.mean == -report.rival_score.mean > 0
    assert sum(report.ways.values()) + report.drawn == pytest.approx(1)
    assert sum(report.seat_wins) + report.drawn == pytest.approx(1)
    assert report.length * report.hands == pytest.approx(report.decisions)


def test_about_nineteen_intervals_in_twenty_hold_the_truth():
    shares = [arena.run("pekwa", "random", "random", hands=800, seed=seed).win_share for seed in range(300)]
    assert 272 <= sum(share.low <= 0.25 <= share.high for share in shares) <= 296


@pytest.mark.parametrize(("a", "hands"), [("normal", 30_000), (Restless(), 200)])
def test_the_result_does_not_depend_on_the_workers(a, hands):
    with ThreadPoolExecutor(3) as pool:
        ways = [{"jobs": 1}, {"jobs": 3}, {"executor": pool}]
        reports = [timeless(arena.run("pekwa", a, "easy", hands=hands, seed=2, **way)) for way in ways]
    assert reports[0] == reports[1] == reports[2]


def test_processes_give_the_same_result():
    bot = baraha.bot("normal", seed=1)
    one, two = (timeless(arena.run("pekwa", bot, "easy", hands=100, seed=2, jobs=jobs)) for jobs in (1, 2))
    assert one == two


def test_progress_is_reported():
    told = []
    arena.run("pekwa", First, "random", hands=100, seed=1, progress=lambda *counts: told.append(counts))
    assert told == [(40, 100), (80, 100), (100, 100)]


@pytest.mark.parametrize("player", [lambda view: view.legal_moves[0], lambda: "6h", First.choose, object])
def test_what_makes_no_bot_is_refused(player):
    with pytest.raises(baraha.BadOption, match=r"choose\(view\)"):
        arena.run("pekwa", player, "easy", hands=4)


@pytest.mark.parametrize("change", [{"a": "expret"}, {"a": 5}, {"hands": 0}, {"jobs": -1}, {"players": 2}])
def test_bad_input(change):
    with pytest.raises(baraha.BadOption):
        arena.run("pekwa", **{"a": "normal", "b": "easy"} | change)
