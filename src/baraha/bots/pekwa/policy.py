"""Pekwa by rule of thumb. These kernels read only the rows and the cards of the seat to move."""

from baraha.bots.levels import EASY, RANDOM
from baraha.bots.noise import mix, pick
from baraha.core.kernel import Ints, kernel, lowest
from baraha.core.views import Move
from baraha.pekwa import PACK, PekwaView
from baraha.pekwa.hand import MOVES, new_state
from baraha.pekwa.kernel import FREES, HANDS, OPEN, TO_MOVE, legal

_NEEDED = 4
"""What it is worth to free another player's card that one of ours waits for, against 1 lost for any other freed."""


@kernel
def worth(state: Ints, mine: int, card: int) -> int:
    """Play toward your own far cards, and hold back a card that frees only other people's."""
    total = 0
    sides = state[FREES + card]
    while sides:
        step = sides & -sides
        sides ^= step
        others = needed = 0
        while step:
            if step & mine:
                needed = others
            else:
                others += 1
            step = state[FREES + lowest(step)]
        total += _NEEDED * needed - (others - needed)
    return total


@kernel
def choose(state: Ints, level: int, key: int) -> int:
    moves = legal(state)
    if moves & moves - 1 == 0:
        return lowest(moves)
    mine = state[HANDS + state[TO_MOVE]]
    noise = mix(key, mine | state[OPEN])
    if level == RANDOM:
        return pick(noise, moves)

    best, best_moves = -99, 0
    while moves:
        card = lowest(moves)
        moves &= moves - 1
        # A beginner looks one card ahead, and does not think of what a card does for the others.
        value = int(state[FREES + card] & mine != 0) if level == EASY else worth(state, mine, card)
        if value > best:
            best, best_moves = value, 0
        if value == best:
            best_moves |= 1 << card
    return pick(noise, best_moves)


def mask_of(cards: tuple[str, ...]) -> int:
    return sum([1 << PACK.numbers[card] for card in cards])


def state_of(view: PekwaView) -> list[int]:
    """A kernel state with the rows and this seat's cards, and the other hands empty."""
    assert view.seat is not None
    state = new_state(view.rules)
    state[TO_MOVE] = view.seat
    state[HANDS + view.seat] = mask_of(view.cards)
    state[OPEN] = mask_of(view.open_cards)
    return state


def choose_move(view: PekwaView, level: int, key: int) -> Move:
    return MOVES[choose(state_of(view), level, key)]
