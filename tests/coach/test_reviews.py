import random
from functools import partial

import pytest

import baraha
from baraha import coach
from baraha.bots import Value
from baraha.coach import hints, reviews
from baraha.games import GAMES
from tests.coach.positions import cuajo_blunder, finish, pekwa_blunder
from tests.test_contract import reshuffled


@pytest.mark.parametrize("plant", [cuajo_blunder, pekwa_blunder, partial(pekwa_blunder, scoring="penalties")])
def test_a_planted_blunder_is_found_and_explained(plant):
    hand, number, _sound = plant()
    found = coach.review(hand, 0)
    assert found.worst[0] == number
    (mistake,) = [decision for decision in found.decisions if decision.number == number]
    assert (mistake.grade, mistake.move) == ("mistake", hand.moves[number - 1])
    assert mistake.loss > max(found.trifle, reviews.ERRORS * mistake.error)
    assert mistake.cost
    assert mistake.better.move == mistake.best != mistake.move
    assert mistake.move.split()[-1] in [point.facts.get("other") for point in mistake.better.points]


@pytest.mark.parametrize("game", GAMES)
def test_the_experts_own_play_is_hardly_ever_called_a_mistake(game):
    """It plays from another seed than the coach thinks with, so their noise differs."""
    hands = [finish(baraha.new_hand(game, seed=seed), "expert") for seed in range(6)]
    grades = [each.grade for hand in hands for seat in range(4) for each in coach.review(hand, seat).decisions]
    assert len(grades) >= 100
    assert grades.count("mistake") <= len(grades) / 50


@pytest.mark.parametrize("game", GAMES)
def test_a_choice_is_judged_without_the_hidden_cards_or_what_came_after(game):
    whole = finish(baraha.new_hand(game, seed=5), "random")
    part = whole.rewound(6)
    twin = reshuffled(random.Random(1), part, 1)
    assert twin.record() != part.record()
    assert coach.review(part, 1).decisions
    assert coach.review(part, 1) == coach.review(twin, 1)


@pytest.mark.parametrize(
    ("played", "grade"),
    [
        (Value(100, 0), "best"),
        (Value(95, 0), "close"),  # sure, but trifling
        (Value(60, 25), "close"),  # large, but within the noise
        (Value(60, 10), "mistake"),
    ],
)
def test_noise_and_trifles_are_not_mistakes(played, grade):
    assert reviews.grade_of(Value(100, 0), played, trifle=10) == grade


def test_a_trifle_grows_with_the_prices():
    trifle, rules = hints.subject("cuajo").trifle, GAMES["cuajo"].rules
    ways = ("porbis", "self_drawn", "both_pairs", "sowee_pair", "bounit_pair", "no_pair")
    dear = {way: 100 * getattr(rules({}), way) for way in ways}
    assert trifle(rules(dear)) == pytest.approx(100 * trifle(rules({})))
    assert trifle(rules(dict.fromkeys(ways, 0))) > 0


def test_only_the_dearest_of_many_mistakes_are_singled_out_and_explained(monkeypatch):
    hand = finish(baraha.new_hand("cuajo", seed=2), "random")

    def weigh(view, effort):
        return {move: Value(-20.0 * place, 1) for place, move in enumerate(view.legal_moves)}

    monkeypatch.setattr(reviews, "weigh", weigh)
    reviewer = coach.Reviewer(hand, 0)
    assert list(reviewer.steps()) == list(range(1, reviewer.total + 1))
    found = reviewer.result()
    dearest = sorted(found.decisions, key=lambda decision: -decision.loss)
    assert found.worst == tuple(decision.number for decision in dearest[: reviews.WORST])
    assert dearest[reviews.EXPLAINED].grade == "mistake"
    assert [decision for decision in dearest if decision.better] == dearest[: reviews.EXPLAINED]


def test_cuajo_is_judged_alike_before_the_compiler_is_done(monkeypatch):
    hand = finish(baraha.new_hand("cuajo", seed=4), "easy").rewound(30)
    monkeypatch.setattr(reviews, "is_warm", lambda: False)
    assert reviews.quickest_effort(hand) == 0
    plain, compiled = (
        [(each.best, each.grade) for each in coach.review(hand, 0, effort).decisions] for effort in (0, 1)
    )
    assert plain == compiled


def test_a_hand_without_choices_and_a_seat_that_is_not_there():
    hand = baraha.new_hand("pekwa", seed=1)
    assert coach.review(hand, 0).summary == "There was no choice to make."
    with pytest.raises(baraha.BadOption):
        coach.review(hand, 4)
