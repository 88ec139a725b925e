"""Puzzles' answers against the oracle, which shares no code with the engine."""

from collections import Counter

import pytest

from baraha.coach.lessons import Run
from baraha.coach.puzzles import PUZZLES
from tests.oracle import cuajo as oracle
from tests.oracle.referees import REFEREES

BY_NAME = {puzzle.name: puzzle for puzzle in PUZZLES}
SEEDS = range(30)


def posed(name, seed):
    """A puzzle, and a referee who has followed its hand from the deal."""
    run = Run(BY_NAME[name], seed)
    record = run.table.hand.record()
    referee = REFEREES[record["game"]](record)
    for move in record["moves"]:
        referee.play(move)
    return run, referee, referee.hands[run.table.seat]


def ending(name, seed, answer):
    step = Run(BY_NAME[name], seed, [answer]).step
    assert step.kind == "end"
    assert step.text
    return step


def test_which_discard():
    for seed in SEEDS:
        run, _referee, cards = posed("discard", seed)
        left = {card: oracle.distance(oracle.without(cards, [card])[0]) for card in set(cards) - set(oracle.KINGS)}
        best = {card for card in left if left[card] == min(left.values())}
        assert set(run.step.right) == best != set(left)
        worst = max(sorted(left), key=left.get)
        missed = ending("discard", seed, worst)
        assert not missed.solved
        assert f"leaves you {min(left.values())} card" in missed.text
        assert f"you would need {left[worst]}." in missed.text
        assert all(ending("discard", seed, card).solved for card in best)


def test_what_are_you_waiting_for():
    for seed in SEEDS:
        run, _referee, cards = posed("waits", seed)
        waits, shown = oracle.waits(cards), [choice.value for choice in run.step.choices]
        assert set(waits) < set(shown)
        solved = ending("waits", seed, " ".join(reversed(waits)))
        assert solved.solved
        assert ("any king wins" in solved.text) == oracle.is_complete(cards)
        assert not ending("waits", seed, " ".join(shown)).solved
        assert len(waits) == 1 or not ending("waits", seed, waits[0]).solved


def test_what_does_this_pay():
    places = Counter()
    for seed in SEEDS:
        run, referee, cards = posed("price", seed)
        total = oracle.payment(cards, referee.sowee, referee.card, referee.source)
        shown = [int(choice.value) for choice in run.step.choices]
        assert len(set(shown)) == 4
        assert [cents for cents in shown if ending("price", seed, str(cents)).solved] == [total]
        assert ending("price", seed, str(shown[0])).text.endswith(f"${total / 100:.2f}.")
        places[shown.index(total)] += 1
    assert max(places.values()) < len(SEEDS) * 0.6, "the place of a button gives the answer away"


def test_which_card():
    for seed in SEEDS:
        _run, referee, cards = posed("card", seed)
        ranks, six = referee.ranks, referee.ranks.index("6")

        def beyond(card, ranks=ranks, six=six):
            at = ranks.index(card[:-1])
            return {rank + card[-1] for rank in ranks[:at] * (at <= six) + ranks[at + 1 :] * (at >= six)}

        legal = referee.legal_moves()
        (best,) = [card for card in legal if beyond(card) & set(cards)]
        assert all(len(beyond(card) - set(cards)) >= 2 for card in legal)
        assert len(legal) >= 3
        assert [card for card in cards if ending("card", seed, card).solved] == [best]


@pytest.mark.parametrize("name", BY_NAME)
def test_seeds_give_different_puzzles(name):
    assert len({Run(BY_NAME[name], seed).table.cards for seed in SEEDS}) == len(SEEDS)
