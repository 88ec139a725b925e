"""The luck of a draw, worked out with all hands open. It averages zero, so taking it off a result leaves less noise."""

from baraha.bots.cuajo.network import Floats
from baraha.bots.cuajo.position import typical_win
from baraha.bots.cuajo.weighing import copy_state, side_money
from baraha.core.kernel import Ints, kernel
from baraha.cuajo import state as s
from baraha.cuajo.cards import KINDS
from baraha.cuajo.kernel import legal, play

# What is known of each seat's fifteen cards.
DISTANCE, USEFUL, SPARE, PORBIS = range(4)

ENDING = 4
"""The place in the luck, after one for each seat's cents, of how much more the hand ended than it was likely to."""

_OWN_STEP = (0.0, 0.0, 0.35, 0.22, 0.15)
_OTHER_STEP = (0.0, 0.0, 0.27, 0.1, 0.05)
"""Roughly what a useful card is worth at each distance, in typical wins. Other values would add noise, but no bias."""


@kernel
def add_luck(state: Ints, truths: Ints, trial: Ints, counts: Ints, luck: Floats) -> None:
    """Add the luck of the draw that is about to be made."""
    drawer, top, unit = state[s.TO_MOVE], s.STOCK + state[s.DRAWN], typical_win(state)
    counts[:KINDS] = 0
    for place in range(top, s.SIZE):
        counts[state[place]] += 1
    waits = 0
    for seat in range(4):
        if state[s.PURRO] >> seat & 1:
            waits |= truths[seat, USEFUL]
    distance = min(truths[drawer, DISTANCE], 4)
    for card in range(KINDS):
        surprise = (card == state[top]) - counts[card] / (s.SIZE - top)
        if counts[card] and waits >> card & 1:
            copy_state(state, trial)
            trial[top], trial[s.EXTRA_DRAWS] = card, 0
            play(trial, s.DRAW)
            while trial[s.PHASE] == s.OFFERING:
                play(trial, s.CLAIM if legal(trial) >> s.CLAIM & 1 else s.PASS)
            luck[ENDING] += surprise
            for seat in range(4):
                luck[seat] += surprise * (side_money(trial, seat) - side_money(state, seat))
        elif truths[drawer, USEFUL] >> card & 1:
            for seat in range(4):
                if seat == drawer:
                    luck[seat] += surprise * unit * _OWN_STEP[distance] * (1 if state[s.PARTNERS] else 2)
                else:
                    is_partner = state[s.PARTNERS] and seat == drawer ^ 2
                    luck[seat] += surprise * unit * _OTHER_STEP[distance] * (1 if is_partner else -1)
