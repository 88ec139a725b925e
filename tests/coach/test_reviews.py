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
    hand, number, better = plant()
    found = coach.review(hand, 0)
    assert found.worst[0] == number
    (mistake,) = [decision for decision in found.decisions if decision.number == number]
    assert (mistake.grade, mistake.move, mistake.best) == ("mistake", hand.moves[number - 1], better)
    assert mistake.loss > max(found.trifle, 3 * mistake.error)
    assert mistake.cost
    assert mistake.better.move == better
    assert mistake.move.split()[-1] in [point.facts.get("other") for point in mistake.better.points]


@pytest.mark.parametrize("game", GAMES)
def test_the_experts_own_play_is_hardly_ever_called_a_mistake(game):
    """It plays from another seed than the coach thinks with, so their noise differs."""
    hand = finish(baraha.new_hand(game, seed=11), "expert")
    grades = [decision.grade for seat in range(4) for decision in coach.review(hand, seat).decisions]
    assert len(grades) >= 15
    assert grades.count("mistake") <= 1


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
        (Value(60, 20), "close"),  # large, but within the noise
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


def test_a_long_hand_gets_no_more_thought_than_a_short_one(monkeypatch):
    hand = baraha.new_hand("cuajo", seed=1)
    while len(hand.moves) < 400:
        moves = hand.legal_moves()
        back = f"discard {hand.view(hand.to_move).received}"
        hand.play("take" if "take" in moves else back if back in moves else moves[0])
    efforts = []

    def weigh(view, effort):
        efforts.append(effort)
        return {move: Value(-100.0 * place, 1) for place, move in enumerate(view.legal_moves)}

    monkeypatch.setattr(reviews, "weigh", weigh)
    reviewer = coach.Reviewer(hand, 0)
    steps = list(reviewer.steps())
    assert steps == list(range(1, reviewer.total + 1))
    assert sum(efforts) <= hints.subject("cuajo").THOUGHTS / 4 + reviews.SECOND_LOOKS + 1e-6
    found = reviewer.result()
    assert len(found.worst) == reviews.WORST
    assert sum(decision.better is not None for decision in found.decisions) == reviews.EXPLAINED


def test_a_hand_without_choices_and_a_seat_that_is_not_there():
    hand = baraha.new_hand("pekwa", seed=1)
    assert coach.review(hand, 0).summary == "There was no choice to make."
    with pytest.raises(baraha.BadOption):
        coach.review(hand, 4)
