"""Whole hands of Cuajo between rule-of-thumb bots, without leaving compiled code."""

from baraha.bots import outcomes as out
from baraha.bots.cuajo.policy import choose
from baraha.bots.entry import entry
from baraha.bots.noise import shuffle_pack
from baraha.core.kernel import NONE, Ints
from baraha.cuajo import PACK, CuajoHand, kernel, memory
from baraha.cuajo import state as s
from baraha.cuajo.cards import KINDS
from baraha.cuajo.loading import new_state
from baraha.cuajo.scoring import SOURCES

__all__ = ["WAYS", "WORK", "new_state", "play_deals", "way_of"]

WAYS = (*SOURCES, "porbis")
_PORBIS = WAYS.index("porbis")
_SEEN = PACK.size
_UNSEEN = _SEEN + memory.SIZE
WORK = _UNSEEN + KINDS


@entry(out.SIGNATURE)
def play_deals(state: Ints, levels: Ints, keys: Ints, seed: int, first: int, work: Ints, outcomes: Ints) -> None:
    """Play each deal from number `first` once for each seating, which is a row of `levels` and of `keys`."""
    order, seen, unseen = work[:_SEEN], work[_SEEN:_UNSEEN], work[_UNSEEN:]
    for row in range(len(outcomes)):
        deal, seating = divmod(row, len(levels))
        if seating == 0:
            shuffle_pack(order, 4, seed, first + deal)
        kernel.deal(state, order, 0)
        seen[:] = 0
        decisions = 0
        while state[s.TO_MOVE] != NONE:
            seat = state[s.TO_MOVE]
            move = choose(state, seen, unseen, levels[seating, seat], keys[seating, seat])
            kernel.play(state, move)
            memory.follow(seen, state, seat, move)
            decisions += 1
        outcomes[row, out.WINNER] = state[s.WINNER]
        outcomes[row, out.DECISIONS] = decisions
        outcomes[row, out.WAY] = _PORBIS if state[s.WAY] == s.PORBIS else state[s.SOURCE]
        for seat in range(4):
            outcomes[row, out.SCORES + seat] = kernel.score(state, seat)


def way_of(hand: CuajoHand) -> int:
    assert hand.result
    assert hand.result.payment
    payment = hand.result.payment
    return _PORBIS if payment.lines[0].kind == "porbis" else WAYS.index(payment.source)
