"""Who owes whom, in the fewest payments."""

from collections.abc import Sequence
from itertools import combinations
from typing import NamedTuple


class Debt(NamedTuple):
    payer: int
    payee: int
    cents: int


def settle(totals: Sequence[int]) -> list[Debt]:
    """Payments that clear totals which sum to zero.

    A circle of k people who are square among themselves needs k − 1 payments, so the most circles need the fewest.
    """
    debts = []
    for circle in _circles(totals, tuple(seat for seat, total in enumerate(totals) if total)):
        due = {seat: totals[seat] for seat in circle}
        while any(due.values()):
            payer, payee = min(due, key=due.__getitem__), max(due, key=due.__getitem__)
            cents = min(-due[payer], due[payee])
            due[payer] += cents
            due[payee] -= cents
            debts.append(Debt(payer, payee, cents))
    return sorted(debts)


def _circles(totals: Sequence[int], seats: tuple[int, ...]) -> list[tuple[int, ...]]:
    """The split of `seats` into the most groups that each sum to zero."""
    if not seats:
        return []
    first, *others = seats
    splits = [
        [(first, *group), *_circles(totals, tuple(seat for seat in others if seat not in group))]
        for size in range(1, len(seats))
        for group in combinations(others, size)
        if totals[first] + sum(totals[seat] for seat in group) == 0
    ]
    return max(splits, key=len)
