"""The arrays that the expert thinks in. Each call has its own, since kernels cannot allocate."""

from typing import NamedTuple

from baraha.bots.cuajo import clues
from baraha.bots.cuajo.network import Floats
from baraha.core.kernel import Ints, kernel
from baraha.cuajo import state as s

OPINIONS = 9
"""The row of the floats at which the opinions start."""

INTS = (6, clues.SIZE)
FLOATS = (OPINIONS + 2 * (s.MOVES + 1), 192)
"""The shapes of the two blocks that a mind is cut from. No network may be wider, or have more inputs, than a row."""


class Mind(NamedTuple):
    reader: Floats
    """The network that guesses at other hands."""
    judges: Floats
    """The networks that value a position. They were trained apart, so their disagreement measures their error."""
    seen: Ints
    unseen: Ints
    counts: Ints
    """Room for another count of cards."""
    table: Ints
    """The state as the seat knows it."""
    midway: Ints
    """The state after a take or a secret, with the discard to come."""
    after: Ints
    """The state after the seat's turn."""
    draws: Floats
    """For each card, the chance that it is the next of the stock."""
    gifts: Floats
    """For each card, the chance that it is the previous player's next discard."""
    guesses: Floats
    """The reader's outputs for each other seat, in order of play."""
    inputs: Floats
    hidden: Floats
    outputs: Floats
    setting: Floats
    """The inputs of the judges that are the same for every move."""
    opinions: Floats
    """For each move, and one more for trials, the cents that each judge expects."""
    positions: Floats
    """For each move, and one more for trials, the inputs of the judges."""


@kernel
def mind_of(reader: Floats, judges: Floats, ints: Ints, floats: Floats) -> Mind:
    """Call this from a kernel only. An entry counts references, and would free these arrays once too often."""
    positions = OPINIONS + s.MOVES + 1
    return Mind(
        reader,
        judges,
        ints[0],
        ints[1],
        ints[2],
        ints[3],
        ints[4],
        ints[5],
        floats[0],
        floats[1],
        floats[2:5],
        floats[5],
        floats[6],
        floats[7],
        floats[8],
        floats[OPINIONS:positions],
        floats[positions:],
    )
