"""Playing a hand out quickly. Each seat follows a table, but for a share of random moves: its slips."""

from baraha.bots.noise import mix
from baraha.bots.pekwa.tables import LEARNED, THUMB, worth_of
from baraha.core.kernel import NONE, Ints, kernel, lowest, popcount
from baraha.pekwa.kernel import HANDS, STARTS, TO_MOVE, WINNER, legal, play, score

ALWAYS = 1 << 32
"""A slip rate is a share of this."""


@kernel
def quick_move(state: Ints, me: int, tables: Ints, slips: Ints, noise: int) -> int:
    """`me` follows the learned table, and the others the rule of thumb.

    Each card has its own luck on each turn, so playouts of different moves stay alike for as long as they can.
    """
    moves = legal(state)
    if moves & moves - 1 == 0:
        return lowest(moves)
    seat = state[TO_MOVE]
    cards, table = state[HANDS + seat], tables[LEARNED if seat == me else THUMB]
    noise = mix(noise, popcount(cards) << 3 | seat)
    care = ALWAYS if noise >= slips[seat] else 0
    best = -1 << 60
    while moves:
        card = lowest(moves)
        moves &= moves - 1
        best = max(best, (care * worth_of(table, cards, card) + mix(noise, card)) * 64 + card)
    return best & 63


@kernel
def play_out(root: Ints, state: Ints, move: int, tables: Ints, slips: Ints, noise: int) -> None:
    """Leave in `state`, which has the same rules as `root`, the end of the hand after this move."""
    for place in range(STARTS):
        state[place] = root[place]
    me = root[TO_MOVE]
    play(state, move)
    while state[TO_MOVE] != NONE:
        play(state, quick_move(state, me, tables, slips, noise))


@kernel
def payoff(state: Ints, seat: int, penalties: int) -> int:
    return -score(state, seat) if penalties else int(state[WINNER] == seat)
