"""What each seat's choices give away: a table's memory, followed by the cards that each seat wanted or did not."""

from baraha.core.kernel import NONE, Ints, kernel
from baraha.cuajo import PACK, CuajoView, memory
from baraha.cuajo import state as s
from baraha.cuajo.cards import KINDS

# Places in one seat's clues. The first four have a mark for each card, which fades whenever the seat's hand changes.
THROWN = 0
DECLINED = KINDS  # the seat drew when it could have taken this card
PASSED = 2 * KINDS
TAKEN = 3 * KINDS
MARKS = 4 * KINDS
TURNS = MARKS
CHANGES = MARKS + 1
SECRETS = MARKS + 2
_SEAT_SIZE = MARKS + 3

FRESH = 256
"""A mark that has not faded."""

_LAST_CARD = memory.SIZE  # the card last received or discarded, or NONE if it was hidden
_SEATS = _LAST_CARD + 1
SIZE = _SEATS + 4 * _SEAT_SIZE

_KINDS_OF_EVENT = {**memory.KINDS_OF_EVENT, "draw": s.DRAW, "pass": s.PASS, "secret": s.SECRET}


@kernel
def clues_of(seat: int) -> int:
    """Where a seat's clues start."""
    return _SEATS + seat * _SEAT_SIZE


@kernel
def forget(seen: Ints) -> None:
    for place in range(SIZE):
        seen[place] = 0
    seen[_LAST_CARD] = NONE


@kernel
def note(seen: Ints, kind: int, seat: int, card: int) -> None:
    """Remember a DRAW, TAKE, PASS, DISCARD or SECRET. The card is NONE unless the whole table saw it."""
    at, last = clues_of(seat), seen[_LAST_CARD]
    if kind == s.SECRET:
        seen[at + SECRETS] += 1
        return
    if kind == s.PASS:
        seen[at + PASSED + last] = FRESH
        return
    if kind == s.DRAW:
        seen[at + DECLINED + last] += FRESH
    elif kind == s.TAKE:
        seen[at + TAKEN + card] += FRESH
    else:
        seen[at + TURNS] += 1
        if card != last:
            seen[at + CHANGES] += 1
            for place in range(at, at + MARKS):
                seen[place] -= seen[place] >> 2
        seen[at + THROWN + card] += FRESH
    seen[_LAST_CARD] = card
    if card != NONE:
        memory.note(seen, kind, seat, card, seat)


def story(view: CuajoView) -> list[int]:
    """The arguments of `note` for each event of a hand in play, one after another."""
    numbers: list[int] = []
    for event in view.events:
        if event.kind in _KINDS_OF_EVENT:
            is_public = event.kind in memory.KINDS_OF_EVENT
            card = PACK.numbers[event.card] if event.card and is_public else NONE
            numbers += (_KINDS_OF_EVENT[event.kind], event.seat, card)
    return numbers
