"""Reading the other hands: from public clues to the chances of what each seat holds, needs and can spare."""

import math

from baraha.bots.cuajo import clues, network
from baraha.bots.cuajo.mind import Mind
from baraha.bots.cuajo.network import Floats, flag, put
from baraha.core.kernel import Ints, kernel
from baraha.cuajo import memory
from baraha.cuajo import state as s
from baraha.cuajo.cards import KINDS, KINGS

INPUTS = clues.MARKS + 2 * KINDS + 8

# The reader's outputs, all chances. For each card:
HOLDS = 0  # that a given unseen copy is in this seat's hand
NEEDS = KINDS  # that it would bring the seat closer
SPARES = 2 * KINDS  # that the seat holds it and can do without it
# and for the hand:
TWO_AWAY = 3 * KINDS  # at most
THREE_AWAY = TWO_AWAY + 1
PORBIS = TWO_AWAY + 2  # that it waits for a porbis
OUTPUTS = TWO_AWAY + 3

NEXT, OPPOSITE, PREVIOUS = range(3)


@kernel
def describe_seat(state: Ints, seen: Ints, unseen: Ints, place: int, inputs: Floats) -> None:
    """The reader's inputs for the NEXT, OPPOSITE or PREVIOUS seat."""
    other = (state[s.TO_MOVE] + 1 + place) % 4
    at = clues.clues_of(other)
    for mark in range(clues.MARKS):
        inputs[mark] = seen[at + mark] / clues.FRESH
    known = 0
    for card in range(KINDS):
        copies = seen[memory.KNOWN + other * KINDS + card]
        inputs[clues.MARKS + card] = copies
        inputs[clues.MARKS + KINDS + card] = (4 - unseen[card]) / 3
        known += copies
    facts = (
        flag(state[s.PURRO] >> other & 1),
        state[s.PENALTY + other] / 2,
        min(seen[at + clues.TURNS], 12) / 4,
        min(seen[at + clues.CHANGES], 12) / 4,
        flag(seen[at + clues.TURNS] == 0),
        float(seen[at + clues.SECRETS]),
        known / 4,
        flag(place == OPPOSITE),
    )
    put(inputs, clues.MARKS + 2 * KINDS, facts)


@kernel
def _normalise(chances: Floats) -> None:
    total = 1e-9
    for card in range(KINDS):
        total += chances[card]
    for card in range(KINDS):
        chances[card] /= total


@kernel
def read_table(mind: Mind) -> None:
    """Fill in the mind's `unseen`, `guesses`, `draws` and `gifts` from its `table` and `seen`."""
    state, unseen, guesses = mind.table, mind.unseen, mind.guesses
    seat = state[s.TO_MOVE]
    memory.count_unseen(mind.seen, seat, state, s.holding_of(seat), state[s.SOWEE], unseen)
    for place in range(3):
        guess = guesses[place]
        describe_seat(state, mind.seen, unseen, place, mind.inputs)
        network.run(mind.reader, mind.inputs, mind.hidden, guess, OUTPUTS)
        for output in range(OUTPUTS):
            guess[output] = 1 / (1 + math.exp(min(-guess[output], 30.0)))

    for card in range(KINDS):
        held = guesses[NEXT][HOLDS + card] + guesses[OPPOSITE][HOLDS + card] + guesses[PREVIOUS][HOLDS + card]
        mind.draws[card] = unseen[card] * max(1 - held, 0.03)
    _normalise(mind.draws)
    previous = guesses[PREVIOUS]
    for card in range(KINDS):
        unwanted = previous[SPARES + card] + mind.draws[card] * (1 - previous[NEEDS + card])
        mind.gifts[card] = unwanted if card < KINGS else 0.0
    _normalise(mind.gifts)
