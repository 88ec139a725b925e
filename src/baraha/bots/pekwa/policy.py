"""Pekwa by rule of thumb. These kernels read only the rows and the cards of the seat to move."""

from baraha.bots.levels import EASY, RANDOM
from baraha.bots.noise import mix, pick
from baraha.core.kernel import Ints, kernel, lowest
from baraha.core.views import Move
from baraha.pekwa import PACK, PekwaView
from baraha.pekwa.hand import MOVES, new_state
from baraha.pekwa.kernel import FREES, HANDS, OPEN, TO_MOVE, legal


@kernel
def worth(state: Ints, mine: int, card: int, level: int) -> int:
    """Play toward your own far cards, and hold back a card that frees only other people's.

    Each way that the card opens counts the steps to our farthest card there, or else minus the cards that it frees.
    A beginner sees only whether it leads to a card of ours: not how far off that is, nor what it does for the others.
    """
    total = 0
    sides = state[FREES + card]
    while sides:
        step = sides & -sides
        sides ^= step
        steps = farthest = 0
        while step:
            steps += 1
            if step & mine:
                farthest = steps
            step = state[FREES + lowest(step)]
        if level == EASY:
            total |= farthest > 0
        else:
            total += farthest if farthest else -steps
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
        value = worth(state, mine, card, level)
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
