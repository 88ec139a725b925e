from collections import Counter

import pytest

import baraha
from baraha import Result


def played(game, results, **options):
    match = baraha.new_match(game, hands=len(results), dealer=0, **options)
    dealers = []
    for winner, scores in results:
        assert match.winners == ()
        match.add(Result(winner, scores))
        dealers.append(match.dealer)
    return match, dealers


CUAJO = [(2, (0, -90, 180, -90)), (None, (-50, 100, -50, 0)), (1, (-70, 140, -70, 0))]


def test_in_cuajo_the_winner_deals_and_partners_add_up():
    match, dealers = played("cuajo", CUAJO)
    assert (dealers, match.totals, match.winners, match.is_tie) == ([2, 2, 1], (-120, 150, 60, -90), (1, 3), False)
    assert played("cuajo", CUAJO, partners=False)[0].winners == (1,)


def test_equal_partnerships_tie():
    match, _ = played("cuajo", [(0, (40, -20, 0, -20)), (1, (-20, 40, -20, 0))])
    assert (match.winners, match.is_tie) == ((0, 1, 2, 3), True)


def test_pekwa_goes_to_wins_or_to_penalties():
    results = [(0, (4, 1, 1)), (0, (4, 1, 1)), (1, (9, 0, 1))]
    match, dealers = played("pekwa", results, players=3)
    assert (match.winners, dealers) == ((0,), [1, 2, 0])
    match, dealers = played("pekwa", results, players=3, scoring="penalties", rotate_dealer=False)
    assert (match.winners, dealers) == ((1,), [0, 0, 0])
    match, _ = played("pekwa", results[1:], players=3)
    assert (match.winners, match.is_tie) == ((0, 1), True)


def test_default_lengths_and_the_lot():
    assert (baraha.new_match("cuajo").hands, baraha.new_match("pekwa", players=5).hands) == (8, 5)
    assert min(Counter(baraha.new_match("cuajo", seed=seed).dealer for seed in range(400)).values()) > 70


def test_each_hand_has_a_new_deal_and_a_finished_match_has_no_more():
    match = baraha.new_match("pekwa", hands=2, seed=1, rotate_dealer=False)
    first = match.new_hand()
    with pytest.raises(baraha.IllegalMove, match="not over"):
        match.add(first.result)
    match.add(Result(0, (0, 1, 1, 1)))
    assert match.new_hand().record() != first.record()
    match.add(Result(0, (0, 1, 1, 1)))
    with pytest.raises(baraha.IllegalMove, match="match is over"):
        match.new_hand()


@pytest.mark.parametrize("hands", [0, -1, 2.5, "many", 10**9])
def test_a_bad_length(hands):
    with pytest.raises(baraha.BadOption):
        baraha.new_match("cuajo", hands=hands)
