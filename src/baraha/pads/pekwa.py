"""Pekwa on a pad: passes and cards left."""

from collections.abc import Sequence

from baraha.core.errors import BadHand
from baraha.core.i18n import _
from baraha.pads.entries import Entry, Scored, for_each_seat
from baraha.pekwa import PACK, PekwaHand, PekwaRules, kernel
from baraha.pekwa.hand import new_state


def most_noted(rules: PekwaRules) -> int:
    """Somebody plays a card in every round, so nobody passes more often than there are cards."""
    return PACK.size


def noted_scores(rules: PekwaRules, passes: Sequence[int]) -> tuple[int, ...]:
    return _points(rules, passes, (0,) * rules.seats)


def score_entry(rules: PekwaRules, entry: Entry) -> Scored:
    passes, left = for_each_seat(entry.noted, rules.seats), for_each_seat(entry.left, rules.seats)
    if entry.win or entry.amount is not None:
        raise BadHand(_("Pekwa is scored from passes and cards left."))
    if entry.winner is None:
        raise BadHand(_("Who won the hand?"))
    if left[entry.winner]:
        raise BadHand(_("The winner has no cards left."))
    dealt = max(map(len, PekwaHand.layout(rules, 0).hands))
    if not all(0 <= count <= dealt for count in left):
        raise BadHand(_("With {players} players, a hand has at most {most} cards.", players=rules.seats, most=dealt))
    if left.count(0) > 1 and (any(left) or rules.scoring == "penalties"):
        raise BadHand(_("Everyone but the winner has at least one card left."))
    return Scored(Entry(entry.winner, passes, left=left), _points(rules, passes, left))


def _points(rules: PekwaRules, passes: Sequence[int], left: Sequence[int]) -> tuple[int, ...]:
    state = new_state(rules)
    for seat in range(rules.seats):
        state[kernel.PASSES + seat] = passes[seat]
        state[kernel.HANDS + seat] = (1 << left[seat]) - 1  # which cards they are makes no difference
    return tuple(kernel.score(state, seat) for seat in range(rules.seats))
