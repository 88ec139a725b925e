"""A small network's first opinion of each move, which the search starts from."""

import numpy as np

from baraha.bots.pekwa.tables import UNIT, Floats, weights, worth_of
from baraha.core.kernel import Ints, kernel, lowest, popcount
from baraha.pekwa.kernel import FREES, HANDS, OPEN, PLAYERS, STARTS, TO_MOVE

LAYERS = ("first", "second", "last")

# An arm is one half of a row, with the start card. A summary counts the arms that have each length of something.
_NEEDED = 0  # other people's cards before our farthest
_FARTHEST = 8  # all the cards up to our farthest
_WAITED = 16  # other people's cards before our nearest
_HELD_BACK = 24  # other people's cards behind one that we could play now
_FREE = 32  # other people's cards, in an arm with none of ours
# Then come totals over the arms.
_READY, _SUPPLY, _BEHIND, _NEEDS, _OUR_STARTS, _THEIR_STARTS, _STARTS_NEEDED, _SECOND_RUNS = range(40, 48)
_SUMMARY = 48

# A move's inputs are what it changes in the summary, the summary before it, and the table.
_PLAYERS = 2 * _SUMMARY
_LEADS = _PLAYERS + 4
_CHANCES = _LEADS + 5
_CARDS, _LEAST_LEAD, _WORTH, SLIP_RATE = range(_CHANCES + 5, _CHANCES + 9)
INPUTS = SLIP_RATE + 1


@kernel
def _add_arm(state: Ints, start: int, side: int, mine: int, unseen: int, row: Ints) -> None:
    theirs = ours = needed = farthest = nearest = ready = second_run = 0
    step, following = start, side
    while step:
        if step & unseen:
            theirs += 1
        elif step & mine:
            if ours == 0:
                nearest = theirs
            ours += 1
            needed, farthest = theirs, theirs + ours
            ready += theirs == 0 and step != start
            second_run += theirs == 1
        step = following
        following = state[FREES + lowest(step)] if step else 0
    if ours:
        row[_FARTHEST + min(farthest, 8) - 1] += 1
        row[_BEHIND] += (theirs - nearest) / 8
    if needed:
        row[_NEEDED + needed - 1] += 1
        row[_STARTS_NEEDED] += start & unseen != 0
    if nearest:
        row[_WAITED + nearest - 1] += 1
    elif theirs:
        row[(_HELD_BACK if ours else _FREE) + min(theirs, 8) - 1] += 1
    row[_READY] += ready / 2
    row[_SUPPLY] += (nearest if ours else theirs) / 8
    row[_NEEDS] += needed / 8
    row[_SECOND_RUNS] += second_run / 2


@kernel
def _summarize(state: Ints, starts: int, mine: int, unseen: int, row: Ints) -> None:
    """Add the rows of these start cards to the summary at the front of `row`."""
    row[_OUR_STARTS] += popcount(starts & mine)
    row[_THEIR_STARTS] += popcount(starts & unseen)
    while starts:
        start = starts & -starts
        starts ^= start
        sides = state[FREES + lowest(start)] & ~state[STARTS]
        _add_arm(state, start, sides & -sides, mine, unseen, row)
        _add_arm(state, start, sides & sides - 1, mine, unseen, row)


@kernel
def describe(state: Ints, unseen: int, counts: Ints, barred: Ints, learned: Ints, moves: int, rows: Ints) -> None:
    """Write the inputs for each card of `moves`, but for the slip rate, in rows of zeros. It reads no other hand."""
    me, players = state[TO_MOVE], state[PLAYERS]
    mine, shared = state[HANDS + me], rows[popcount(moves) - 1]
    _summarize(state, state[STARTS], mine, unseen, shared)
    for place in range(_SUMMARY):
        shared[_SUMMARY + place], shared[place] = shared[place], 0
    shared[_PLAYERS + players - 3] = 1
    shared[_CARDS] = counts[me] / 6
    shared[_LEAST_LEAD] = 2
    for turn in range(players - 1):
        seat = (me + 1 + turn) % players
        shared[_LEADS + turn] = (counts[seat] - counts[me]) / 2
        shared[_LEAST_LEAD] = min(shared[_LEAST_LEAD], shared[_LEADS + turn])
        shared[_CHANCES + turn] = popcount(state[OPEN] & unseen & ~barred[seat]) / 3
    for number in range(popcount(moves)):
        card, row = moves & -moves, rows[number]
        moves ^= card
        start = state[STARTS] & 0x1FFF << lowest(card) // 13 * 13
        _summarize(state, start, mine, unseen, row)
        for place in range(_SUMMARY):
            row[place] = -row[place]
        _summarize(state, start, mine ^ card, unseen, row)
        for place in range(_SUMMARY, INPUTS):
            row[place] = shared[place]
        row[_WORTH] = worth_of(learned, mine, lowest(card)) / (4 * UNIT)


def forward(layers: list[Floats], inputs: Floats) -> list[Floats]:
    """The inputs, and then each layer's outputs. A layer's last row is its bias."""
    outputs = [inputs]
    for layer in layers:
        sums = outputs[-1] @ layer[:-1]
        sums += layer[-1]
        outputs.append(sums if layer is layers[-1] else np.maximum(sums, 0, out=sums))
    return outputs


def opinion(inputs: Floats, penalties: bool) -> Floats:
    """How much better each move is than the average of them all."""
    outputs = forward([weights()[name] for name in LAYERS], inputs)[-1][:, int(penalties)]
    outputs -= outputs.sum() / len(outputs)
    return outputs
