from itertools import product

from baraha.pads.settling import settle


def fewest(totals):
    """Try every way of clearing the first open balance against another."""
    first, *rest = [total for total in totals if total] or [0]
    tries = [fewest([*rest[:i], other + first, *rest[i + 1 :]]) for i, other in enumerate(rest)]
    return 1 + min(tries) if first else 0


def test_payments_clear_the_totals_and_none_could_be_saved():
    for some in [*product(range(-5, 6), repeat=3), *product((-4, -3, 2, 5), repeat=4)]:
        totals = [*some, -sum(some)]
        debts, left = settle(totals), totals.copy()
        for payer, payee, cents in debts:
            assert totals[payer] < 0 < totals[payee]
            assert cents > 0
            left[payer] += cents
            left[payee] -= cents
        assert not any(left)
        assert len(debts) == fewest(totals), totals
