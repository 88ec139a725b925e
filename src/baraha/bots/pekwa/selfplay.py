"""Whole hands of Pekwa between rule-of-thumb bots, without leaving compiled code."""

from baraha.bots import outcomes as out
from baraha.bots.entry import entry
from baraha.bots.noise import shuffle_pack
from baraha.bots.pekwa.policy import choose
from baraha.core.kernel import NONE, Ints
from baraha.pekwa import PekwaHand, kernel
from baraha.pekwa.hand import new_state

__all__ = ["WAYS", "WORK", "new_state", "play_deals", "way_of"]

WAYS = ("after_passing", "without_passing")
WORK = kernel.CARDS


@entry(out.SIGNATURE)
def play_deals(state: Ints, levels: Ints, keys: Ints, seed: int, first: int, work: Ints, outcomes: Ints) -> None:
    """Play each deal from number `first` once for each seating, which is a row of `levels` and of `keys`."""
    for row in range(len(outcomes)):
        deal, seating = divmod(row, len(levels))
        if seating == 0:
            shuffle_pack(work, 1, seed, first + deal)
        kernel.deal(state, work, 0)
        decisions = 0
        while state[kernel.TO_MOVE] != NONE:
            seat = state[kernel.TO_MOVE]
            kernel.play(state, choose(state, levels[seating, seat], keys[seating, seat]))
            decisions += 1
        outcomes[row, out.WINNER] = state[kernel.WINNER]
        outcomes[row, out.DECISIONS] = decisions
        outcomes[row, out.WAY] = state[kernel.PASSES + state[kernel.WINNER]] == 0
        for seat in range(state[kernel.PLAYERS]):
            outcomes[row, out.SCORES + seat] = kernel.score(state, seat)


def way_of(hand: PekwaHand) -> int:
    assert hand.result
    assert hand.result.winner is not None
    return int(hand.result.scores[hand.result.winner] == 0)
