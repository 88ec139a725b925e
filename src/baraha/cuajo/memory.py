"""Counting cards: what anybody who watches the table can know of where they are."""

from baraha.core.kernel import Ints, kernel
from baraha.cuajo import holding
from baraha.cuajo import state as s
from baraha.cuajo.cards import KINDS

# Places in a memory.
PILES = 0  # for each card, the copies that lie among the discards
KNOWN = KINDS  # for each seat and card, the copies that it was seen to receive and has not discarded since
SIZE = KNOWN + 4 * KINDS

KINDS_OF_EVENT = {"show": s.DRAW, "take": s.TAKE, "claim": s.CLAIM, "discard": s.DISCARD}


@kernel
def note(seen: Ints, kind: int, seat: int, card: int, drawer: int) -> None:
    """Remember a shown DRAW, a TAKE, a CLAIM from `drawer` or a DISCARD."""
    known = KNOWN + seat * KINDS + card
    if kind == s.DISCARD:
        seen[PILES + card] += 1
        seen[known] = max(0, seen[known] - 1)
        return
    seen[known] += 1
    if kind == s.TAKE:
        seen[PILES + card] -= 1
    elif kind == s.CLAIM:
        seen[KNOWN + drawer * KINDS + card] -= 1


@kernel
def follow(seen: Ints, state: Ints, seat: int, move: int) -> None:
    """Remember what was public about the move that has just led to `state`."""
    if s.DISCARD <= move < s.SECRET:
        note(seen, s.DISCARD, seat, move - s.DISCARD, seat)
    elif move == s.TAKE or move == s.CLAIM or (move == s.DRAW and state[s.SHOWN]):
        note(seen, move, seat, state[s.CARD], state[s.TURN])


@kernel
def count_unseen(seen: Ints, seat: int, cards: Ints, at: int, sowee: int, unseen: Ints) -> None:
    """Fill `unseen` with the copies of each card that the seat with this holding cannot place."""
    for card in range(KINDS):
        placed = holding.owned(cards, at, card) + seen[PILES + card] + (card == sowee)
        for other in range(4):
            if other != seat:
                placed += seen[KNOWN + other * KINDS + card]
        unseen[card] = 4 - placed
